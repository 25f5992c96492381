"""One function's instructions, constants and registers, as they are laid down."""

from __future__ import annotations

from typing import Final

from librt.vecs import append
from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.code.terms import Term
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.functions import Call, Code, Function
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, REFS, TEXTS, Obj

_BITS: Final = 15


class Assembler:
    def __init__(self, function: Function) -> None:
        self.code = Code(function)
        self.line: i64 = function.line
        # Registers are taken like a stack. The four counts share a number, to save and restore.
        self.taken: i64 = 0
        self.peaks = [0, 0, 0, 0]

    def top(self, bank: i64) -> i64:
        return self.taken >> (_BITS * bank) & ((1 << _BITS) - 1)

    def take(self, bank: i64, count: i64 = 1) -> i64:
        first = self.top(bank)
        if first + count >= op.MOST_REGISTERS:
            raise self.too_large()
        self.taken += count << (_BITS * bank)
        self.peaks[bank] = max(self.peaks[bank], int(first + count))
        return first

    def too_large(self) -> LimitError:
        function = self.code.function
        return LimitError(f"{function.title} is too large", Position(function.file, self.line))

    @property
    def here(self) -> i64:
        return len(self.code.words)

    def emit(self, opcode: i64, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> i64:
        code, place = self.code, self.here
        if place >= op.MOST_OPERAND or c > op.MOST_OPERAND:
            raise self.too_large()
        code.words = append(code.words, op.word(opcode, a, b, c))
        code.lines = append(code.lines, self.line)
        return place

    def land(self, jumps: list[int]) -> None:
        """Makes these go to the next instruction."""
        for place in jumps:
            self.code.words[place] |= op.word(0, 0, 0, self.here)

    def move(self, bank: i64, to: i64, source: i64, count: i64 = 1) -> None:
        if to != source:
            for index in range(count):
                self.emit(op.MOVE + bank, to + index, source + index)

    def load_constant(self, to: i64, constant: Term) -> None:
        pool, bank = self.code.constants, constant.type.bank
        if bank == INTS and is_small(constant.whole):
            self.emit(op.SMALL, to, 0, constant.whole)
            return
        index = pool.length(bank)
        if bank == INTS:
            pool.ints = append(pool.ints, constant.whole)
        elif bank == FLOATS:
            pool.floats = append(pool.floats, constant.real)
        elif bank == TEXTS:
            pool.texts = append(pool.texts, constant.text)
        else:
            self.pointer(constant.ref)
        self.emit(op.CONSTANT + bank, to, 0, index)

    def pointer(self, value: Obj | None) -> i64:
        pool = self.code.constants
        pool.refs = append(pool.refs, value)
        return len(pool.refs) - 1

    def call_site(self, function: Function) -> i64:
        """For a call whose arguments will take the next registers."""
        site = Call(function, self.top(INTS), self.top(FLOATS), self.top(TEXTS), self.top(REFS))
        self.code.calls = append(self.code.calls, site)
        return len(self.code.calls) - 1

    def finish(self) -> Code:
        code = self.code
        code.ints, code.floats = self.peaks[INTS], self.peaks[FLOATS]
        code.texts, code.refs = self.peaks[TEXTS], self.peaks[REFS]
        return code


def is_small(value: i64) -> bool:
    return -op.MOST_OPERAND <= value <= op.MOST_OPERAND
