"""Instructions for statements, and for a whole function."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.compiler.declare.layout import fresh
from painchance.engines.zdoom.compiler.emit.values import Values
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Code, Function
from painchance.engines.zdoom.vm.objects import INTS, NO_BANK, REFS


def emit_function(function: Function, parameters: list[Local], body: Term) -> Code:
    emitter = Emitter(function)
    for local in parameters:
        emitter.add_parameter(local)
    emitter.set_aside(body)
    emitter.statement(body)
    emitter.line = function.last_line or function.line
    emitter.give_back([])
    return emitter.finish()


@final
class Emitter(Values):
    def __init__(self, function: Function) -> None:
        super().__init__(function)
        self._breaks: list[list[int]] = []
        self._continues: list[list[int]] = []
        # The engine clears a variable with no value only if its register was used before. One
        # that was not keeps its value from a loop's last pass, so its registers are counted too.
        self._in_use = [0, 0, 0, 0]
        self._ever_used = [0, 0, 0, 0]

    def note_use(self, term: Term) -> None:
        bank = term.type.bank
        if bank != NO_BANK:
            self._ever_used[bank] = max(self._ever_used[bank], self._in_use[bank] + term.type.width)

    def _count(self, bank: i64, width: i64) -> None:
        self._in_use[bank] += width
        self._ever_used[bank] = max(self._ever_used[bank], self._in_use[bank])

    def add_parameter(self, local: Local) -> None:
        if local.slot is not None:
            local.register, local.slot.register = self.take(REFS), self.take(INTS)
            self._count(REFS, 1)
        elif local.type.width:
            local.register = self.take(local.type.bank, local.type.width)
            self._count(local.type.bank, local.type.width)

    def set_aside(self, term: Term, may_be_skipped: bool = False) -> None:
        """A variable that may be read before it is written has registers for the whole call.

        Otherwise it could hold a pointer of another type, left there by an earlier call.
        """
        local = term.local
        if term.form == terms.DECLARE and local is not None and (may_be_skipped or not term.parts):
            type = local.type
            if type.is_value:
                local.register = self.take(type.bank, type.width)
                self._clear(local.register, type)
            elif type.width:
                local.register = self.take(REFS)
                self.emit(op.COPY, local.register, 0, self.pointer(fresh(type)))
        elif term.form >= terms.BLOCK and term.form != terms.RESULTS:
            for part in term.parts:
                is_open = may_be_skipped and term.form == terms.SEQUENCE
                self.set_aside(part, is_open or term.form == terms.SWITCH)

    def _clear(self, register: i64, type: types.Type) -> None:
        for offset in range(type.width):
            self.load_constant(register + offset, terms.whole(0, self.line, type))

    def statement(self, term: Term) -> None:
        form, parts = term.form, term.parts
        if form == terms.SEQUENCE or form == terms.BLOCK:
            taken, in_use = self.taken, self._in_use[:]
            for part in parts:
                self.statement(part)
            if form == terms.BLOCK:
                self.taken, self._in_use = taken, in_use
            return
        self.line = term.line
        if form == terms.UNKNOWN:
            self.unsupported(term.text or "a declaration that the built-in library lacks")
            self.give_back([])
        elif form < terms.BLOCK:
            self.discard(term)
        elif form == terms.DECLARE:
            self._declare(term)
        elif form == terms.IF:
            self._if(term)
        elif form == terms.LOOP:
            self._loop(term)
        elif form == terms.SWITCH:
            self._switch(term)
        elif form == terms.RETURN:
            self.give_back(parts)
        elif form == terms.RESULTS:
            self._results(term)
        else:
            (self._breaks if form == terms.BREAK else self._continues)[-1].append(
                self.emit(op.JUMP)
            )

    def _declare(self, term: Term) -> None:
        local = term.local
        assert local is not None
        type = local.type
        if term.parts and local.register >= 0:
            self.into(term.parts[0], local.register)
        elif term.parts:
            local.register = self.push(term.parts[0])
        elif type.form == types.DYNAMIC_ARRAY:
            self.emit(op.EMPTY, local.register, 0, type.of.bank)
        elif type.is_value and self._ever_used[type.bank] > self._in_use[type.bank]:
            self._clear(local.register, type)
        if type.is_value:
            self._count(type.bank, type.width)

    def _if(self, term: Term) -> None:
        skip = self.jump_if(term.parts[0], False)
        self.statement(term.parts[1])
        otherwise = term.parts[2]
        if otherwise.form == terms.SEQUENCE and not otherwise.parts:
            self.land(skip)
            return
        end = self.emit(op.JUMP)
        self.land(skip)
        self.statement(otherwise)
        self.land([int(end)])

    def _loop(self, term: Term) -> None:
        condition, start = term.parts[0], self.here
        self._breaks.append([] if term.detail else self.jump_if(condition, False))
        self._continues.append([])
        self.statement(term.parts[1])
        self.land(self._continues.pop())
        self.statement(term.parts[2])
        self.line = term.line
        ends = self.jump_if(condition, False) if term.detail else []
        self.emit(op.LOOP, 0, 0, start)
        self.land(self._breaks.pop() + ends)

    def _switch(self, term: Term) -> None:
        taken, value = self.taken, self.value(term.parts[0])
        number = self.take(INTS)
        jumps: dict[int, int] = {}
        for index, part in enumerate(term.parts):
            if part.form == terms.CASE and not part.detail:
                self.load_constant(number, terms.whole(part.whole, term.line))
                jumps[index] = self.emit(op.IF_EQUAL, value, number)
        otherwise = [int(self.emit(op.JUMP))]
        self.taken = taken
        defaults = [at for at, it in enumerate(term.parts) if it.form == terms.CASE and it.detail]
        self._breaks.append([] if defaults else otherwise)
        for index in range(1, len(term.parts)):
            part = term.parts[index]
            if part.form != terms.CASE:
                self.statement(part)
            elif not part.detail:
                self.land([jumps[index]])
            elif index == defaults[-1]:
                self.land(otherwise)
        self.land(self._breaks.pop())

    def _results(self, term: Term) -> None:
        taken = self.taken
        self.call(term.parts[0])
        for part in term.parts[1:-1]:
            assert part.local is not None
            part.local.register = self.take(part.local.type.bank, part.local.type.width)
        self.statement(term.parts[-1])
        self.taken = taken

    def give_back(self, values: list[Term]) -> None:
        """Results that are not given are zero."""
        returns, taken = self.code.function.returns, self.taken
        if not returns:
            for value in values:
                self.discard(value)
            values = []
        # A single result cannot overwrite what another still needs.
        sources = [self.value(it) if len(returns) == 1 else self.push(it) for it in values]
        places = [0, 0, 0, 0]
        for index, type in enumerate(returns):
            if type.width:
                if index < len(sources):
                    self.move(type.bank, places[type.bank], sources[index], type.width)
                else:
                    self.take(type.bank, type.width)
                    self._clear(places[type.bank], type)
                places[type.bank] += type.width
        self.emit(op.RETURN)
        self.taken = taken
