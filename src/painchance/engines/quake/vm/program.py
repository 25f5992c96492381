"""A progs.dat, checked and laid out for the machine. It never changes, so trials share it."""

import struct
from typing import Final, final

from librt.strings import read_u16_le
from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.quake.progs import Definition, Progs, Type
from painchance.engines.quake.sim.layout import SPARE_WORDS, Fields, Globals
from painchance.engines.quake.vm import opcodes as op
from painchance.engines.quake.vm.quicken import quicken
from painchance.engines.quake.vm.words import reference

JUMP: Final = -1


@final
class Program:
    def __init__(self, progs: Progs) -> None:
        self.progs = progs
        self.global_count: i64 = len(progs.globals) // 4
        self.statement_count: i64 = len(progs.statements) // 8
        self.function_count: i64 = len(progs.functions)
        self.entity_words: i64 = progs.entity_words + SPARE_WORDS
        if self.global_count < op.RESERVED_GLOBALS:
            raise InputError("it has too few globals to make a call", progs.position)
        values = struct.unpack(f"<{self.global_count}f", progs.globals)
        self.initial_globals = vec[float](list(values) + [0.0] * SPARE_WORDS)
        self.blank_entity = vec[float]([0.0] * self.entity_words)
        self.global_named = _by_name(progs.global_names)
        self.field_named = _by_name(progs.field_names)
        self.globals = Globals(self.global_named, self.global_count, progs.position)
        self.fields = Fields(self.field_named, progs.entity_words, progs.position)

        self.function_named: dict[str, int] = {}
        self.first_statement = vec[i64]()
        self.first_local = vec[i64]()
        self.local_count = vec[i64]()
        # Function f takes its parameters from the globals argument_slots[a:b], where a and b
        # are first_argument[f] and first_argument[f + 1].
        self.first_argument = vec[i64]([0])
        self.argument_slots = vec[i64]()
        # A statement is one integer: the opcode in 8 bits, then three operands of 16.
        self.code = vec[i64]()
        self._lay_out_functions()
        self._lay_out_statements()
        self.variables = self._find_variables()
        self.quick_code = vec[i64]()
        self.quick_code = quicken(self)

    def name(self, function: i64) -> str:
        return self.progs.functions[function].name or f"function {function}"

    def describe(self, function: i64) -> str:
        source = self.progs.functions[function].source
        return self.name(function) + (f" ({source})" if source else "")

    def find(self, name: str) -> i64:
        """ED_FindFunction. The QuakeC function of that name, or 0."""
        return self.function_named.get(name, 0)

    def owner(self, statement: i64) -> i64:
        """The function that a statement belongs to, or 0."""
        best: i64 = 0
        start: i64 = 0
        for function in range(self.function_count):
            if start < self.first_statement[function] <= statement:
                best = function
                start = self.first_statement[function]
        return best

    def mentioned_functions(self) -> set[int]:
        """The functions that some statement calls, stores or passes on."""
        named = {item.offset for item in self.progs.global_names if item.type == Type.FUNCTION}
        found: set[int] = set()
        for index in range(self.statement_count):
            opcode: i64 = i64(read_u16_le(self.progs.statements, index * 8))
            slot: i64 = i64(read_u16_le(self.progs.statements, index * 8 + 2))
            if (
                op.CALL0 <= opcode <= op.CALL8
                or opcode == op.STORE_FNC
                or opcode == op.STOREP_FNC
                or ((opcode == op.STORE_F or opcode == op.STORE_V) and slot in named)
            ):
                found.add(reference(self.initial_globals[slot]))
        return found

    def functions_that_set(self, field: i64) -> set[int]:
        """The functions that assign to a field of some entity."""
        starts = {self.first_statement[f]: f for f in range(self.function_count)}
        found: set[int] = set()
        function = 0
        for index in range(self.statement_count):
            function = starts.get(index, function)
            statement: i64 = self.code[index]
            if statement & 0xFF == op.ADDRESS:
                if reference(self.initial_globals[(statement >> 24) & 0xFFFF]) == field:
                    found.add(function)
        return found

    def _lay_out_functions(self) -> None:
        for number, function in enumerate(self.progs.functions):
            size = 0
            if function.first_statement > 0 and number > 0:
                size = max(function.locals, sum(function.parameters))
                if function.first_statement >= self.statement_count:
                    raise self._refusal(number, "it starts after the last statement")
                if min(function.first_local, function.locals) < 0 or (
                    size > 0 and function.first_local + size > self.global_count
                ):
                    raise self._refusal(number, "its locals lie outside the globals")
                for place, words in enumerate(function.parameters):
                    if words > 3:
                        raise self._refusal(number, f"it has a parameter of {words} words")
                    for part in range(words):
                        slot: i64 = op.ARGUMENTS + 3 * place + part
                        self.argument_slots = append(self.argument_slots, slot)
                self.function_named.setdefault(function.name, number)
            first: i64 = function.first_statement if number > 0 else 0
            self.first_statement = append(self.first_statement, first)
            self.first_local = append(self.first_local, function.first_local)
            self.local_count = append(self.local_count, size)
            self.first_argument = append(self.first_argument, len(self.argument_slots))

    def _lay_out_statements(self) -> None:
        known = range(op.BITOR + 1)
        sizes = vec[i64]([JUMP if c == "j" else int(c) for code in known for c in op.shape(code)])
        plain = vec[i64]([op.run_as(code) for code in known])
        raw = self.progs.statements
        code = vec[i64](capacity=self.statement_count + 1)
        for index in range(self.statement_count):
            opcode: i64 = i64(read_u16_le(raw, index * 8))
            if opcode > op.BITOR:
                # fteqcc puts one in the code for every array, behind a test of the engine.
                code = append(code, op.EXTENDED | opcode << 8)
                continue
            statement: i64 = plain[opcode]
            for place in range(i64(3)):
                operand: i64 = i64(read_u16_le(raw, index * 8 + 2 + 2 * place))
                size: i64 = sizes[opcode * 3 + place]
                if size == JUMP:
                    if not 0 <= index + (operand ^ 0x8000) - 0x8000 < self.statement_count:
                        raise self._refusal(
                            self.owner(index), f"statement {index} jumps out of the program"
                        )
                elif size > 0 and operand + size > self.global_count:
                    raise self._refusal(
                        self.owner(index),
                        f"statement {index} has an operand out of range: "
                        f"global {operand}, of {self.global_count}",
                    )
                statement |= operand << (8 + 16 * place)
            code = append(code, statement)
        self.code = append(code, op.PAST_THE_END)

    def _find_variables(self) -> vec[i64]:
        """The globals that can differ between calls. A function's locals are put back."""
        found = set(range(op.RESERVED_GLOBALS))
        found.update(range(self.global_count, self.global_count + SPARE_WORDS))
        found.update([slot + part for slot in self.globals.all for part in range(3)])
        targets = [op.target(code) for code in range(op.BITOR + 1)]
        starts = {self.first_statement[f]: f for f in range(self.function_count)}
        function: i64 = 0
        for index in range(self.statement_count):
            function = starts.get(index, function)
            statement: i64 = self.code[index]
            if statement & 0xFF == op.EXTENDED:
                continue
            place, size = targets[statement & 0xFF]
            first: i64 = (statement >> (8 + 16 * place)) & 0xFFFF
            for slot in range(first, first + size):
                if not (
                    function and 0 <= slot - self.first_local[function] < self.local_count[function]
                ):
                    found.add(slot)
        return vec[i64](sorted(found))

    def _refusal(self, function: i64, cause: str) -> InputError:
        where = f"in QuakeC function {self.describe(function)}: " if function else ""
        return InputError(where + cause, self.progs.position)


def _by_name(definitions: tuple[Definition, ...]) -> dict[str, Definition]:
    """The first of each name: a later one is some function's local."""
    return {item.name: item for item in reversed(definitions)}
