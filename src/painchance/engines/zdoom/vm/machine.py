"""What natives see of the machine: their arguments and results, and calls back into scripts.

A native takes all its arguments first, in order, and later gives its results. A vector is its
numbers one by one. To call a script, push the arguments, `call`, and take the results.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import Position
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.functions import Code, Function
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, REFS, TEXTS, Obj
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.rng import Generators
from painchance.engines.zdoom.vm.stack import FRAME_WORDS, NO_STACK, SPARE_REGISTERS, new_stack

MOST_NESTING: Final = 100  # of natives that call scripts, which uses the real stack
FUEL: Final = 200_000_000  # instructions, for one tic or one `run`
LONGEST_TEXT: Final = 1 << 24


class Machine:
    def __init__(self, program: Program, seed: i64, run: Callable[[Machine, Code], None]) -> None:
        self.program = program
        self.globals = program.globals.defaults.copy()
        self.generators = Generators(program.generators, seed)
        self.fuel: i64 = FUEL
        self.printed: list[str] = []
        self.addresses: dict[Obj, int] = {}  # of what scripts have turned into text
        self.unsupported: dict[str, Position | None] = {}
        self.stops_at_unsupported = False
        self._run = run

        stack = program.spare_stacks.pop() if len(program.spare_stacks) > 0 else new_stack()
        self._stack = stack
        self.registers, self.running, self.frames = stack.registers, stack.running, stack.frames
        self.reached: i64 = 0  # the most registers that scripts have had in any bank
        self.depth: i64 = 0
        self.nesting: i64 = 0
        # In each bank, the next argument or result to take, and the next free register. Results
        # are given, and arguments pushed, from where the native's own arguments began.
        self.int_in: i64 = 0
        self.float_in: i64 = 0
        self.text_in: i64 = 0
        self.ref_in: i64 = 0
        self.int_out: i64 = 0
        self.float_out: i64 = 0
        self.text_out: i64 = 0
        self.ref_out: i64 = 0

    def release(self) -> None:
        """Gives up its stack, after which it can run nothing."""
        if self._stack is not NO_STACK:
            self._stack.wipe(self.reached + SPARE_REGISTERS)
            self.program.spare_stacks.append(self._stack)
            self._stack = stack = NO_STACK
            self.registers, self.running, self.frames = stack.registers, stack.running, stack.frames
            self.depth = 0

    def take_int(self) -> i64:
        at = self.int_in
        self.int_in = at + 1
        return self.registers.ints[at]

    def take_bool(self) -> bool:
        return self.take_int() != 0

    def take_float(self) -> float:
        at = self.float_in
        self.float_in = at + 1
        return self.registers.floats[at]

    def take_text(self) -> str:
        at = self.text_in
        self.text_in = at + 1
        return self.registers.texts[at]

    def take_ref(self) -> Obj | None:
        at = self.ref_in
        self.ref_in = at + 1
        return self.registers.refs[at]

    def take_object(self) -> Obj:
        """A pointer that must not be null, such as `self`."""
        found = self.take_ref()
        if found is None:
            raise self.abort("tried to read from address zero")
        return found

    def push_int(self, value: i64) -> None:
        """An argument for `call`, or a native's result."""
        self.registers.ints[self.int_out] = value
        self.int_out += 1

    def push_bool(self, value: bool) -> None:
        self.push_int(1 if value else 0)

    def push_float(self, value: float) -> None:
        self.registers.floats[self.float_out] = value
        self.float_out += 1

    def push_text(self, value: str) -> None:
        if len(value) > 256:
            self.check_text(len(value))
        self.registers.texts[self.text_out] = value
        self.text_out += 1

    def push_ref(self, value: Obj | None) -> None:
        self.registers.refs[self.ref_out] = value
        self.ref_out += 1

    def call(self, function: Function) -> None:
        """Runs it on the arguments last pushed, which must be all of them, defaults included."""
        if not function.is_measured:
            function.measure()
        ints = self.int_out - function.int_arguments
        floats = self.float_out - function.float_arguments
        texts = self.text_out - function.text_arguments
        refs = self.ref_out - function.ref_arguments
        self.fuel -= 20
        self.nesting += 1
        if self.nesting > MOST_NESTING or self.fuel < 0:
            raise self.out_of_fuel() if self.fuel < 0 else self.too_deep()
        self.point_at(ints, floats, texts, refs)
        if function.body is None:
            self.call_native(function)
        else:
            self._run(self, function.code or self.compiled(function))
        self.nesting -= 1
        self.point_at(ints, floats, texts, refs)

    def call_native(self, function: Function) -> None:
        native = function.native
        if native is None:
            self.lacks(function)
        else:
            native(self)

    def point_at(self, ints: i64, floats: i64, texts: i64, refs: i64) -> None:
        self.int_in = self.int_out = ints
        self.float_in = self.float_out = floats
        self.text_in = self.text_out = texts
        self.ref_in = self.ref_out = refs

    def compiled(self, function: Function) -> Code:
        errors = self.program.log.errors
        known = len(errors)
        code = self.program.compile(self.program, function)
        del errors[known:]  # what a fight finds out must not change what later ones are told
        error = code.error
        if error is not None:
            stack = [(function.title, error.position), *self.stack()]
            raise Abort(error.cause, stack, "compile-error")
        function.code = code
        return code

    def lacks(self, function: Function) -> None:
        """In place of a native that is not simulated: its results are zero, empty or null."""
        if not function.is_cosmetic:
            self.cannot(function.title)
        for type in function.returns:
            for _ in range(type.width):
                if type.bank == INTS:
                    self.push_int(0)
                elif type.bank == FLOATS:
                    self.push_float(0.0)
                elif type.bank == TEXTS:
                    self.push_text("")
                elif type.bank == REFS:
                    self.push_ref(None)

    def cannot(self, what: str) -> None:
        """Reports that a script reached something that is not simulated."""
        if self.stops_at_unsupported:
            raise self.abort(f"{what} is not simulated", "unsupported")
        if what not in self.unsupported:
            self.unsupported[what] = self._mods_place()

    def _mods_place(self) -> Position | None:
        """The innermost line that is the mod's, or else the innermost."""
        for depth in range(self.depth, 0, -1):
            code = self.running[depth]
            if code is not None and not code.function.namespace.is_library:
                return self._place(code, depth)
        stack = self.stack()
        return stack[0][1] if stack else None

    def _place(self, code: Code, depth: i64) -> Position:
        return Position(
            code.function.file, code.lines[max(self.frames[depth * FRAME_WORDS] - 1, 0)]
        )

    def spend(self, work: i64) -> None:
        """A native's own loops and allocations count as instructions. Call this before them."""
        self.fuel -= work
        if self.fuel < 0:
            raise self.out_of_fuel()

    def check_text(self, length: i64) -> None:
        if length > LONGEST_TEXT:
            raise self.abort(f"a string would be longer than {LONGEST_TEXT} bytes", "endless")
        self.spend(length >> 2)

    def abort(self, cause: str, code: str = "vm-abort") -> Abort:
        """To raise. The machine cannot be used after that."""
        return Abort(cause, self.stack(), code)

    def out_of_fuel(self) -> Abort:
        return self.abort("the script does not end, so the engine would hang", "endless")

    def too_deep(self) -> Abort:
        return self.abort("the calls nest without end, so the engine would crash", "endless")

    def stack(self) -> list[tuple[str, Position]]:
        found: list[tuple[str, Position]] = []
        for depth in range(self.depth, 0, -1):
            code = self.running[depth]
            if code is not None:
                found.append((code.function.title, self._place(code, depth)))
        return found
