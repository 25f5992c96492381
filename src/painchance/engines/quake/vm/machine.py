"""Calls of QuakeC functions, and their faults. The stack is the machine's own."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.quake.sim.watch import Watch
from painchance.engines.quake.vm import interpreter
from painchance.engines.quake.vm.cvars import starting_cvars
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import MAX_ENTITIES, State, empty_state
from painchance.engines.quake.vm.strings import Strings
from painchance.engines.quake.vm.words import Stop

MAX_DEPTH: Final = 1024
PORTS_DEPTH: Final = 64  # QuakeSpasm's stack; DarkPlaces has as much as we do
MAX_SAVED_LOCALS: Final = 1 << 16
MAX_NESTED: Final = 33  # the engine's call, and those of builtins, which use up the real stack
CALLERS_SHOWN: Final = 3
MOST_PROBLEMS: Final = 50


class Machine:
    def __init__(self, program: Program, watch: Watch) -> None:
        self.program = program
        self.state = empty_state(program, starting_cvars({}), True)
        self.strings = Strings(program.progs.strings)
        self.watch = watch
        self.work: i64 = 0  # statements run, and other effort counted in statements
        self.problems: list[Problem] = []  # that DarkPlaces plays through, each once
        self._met: set[tuple[str, str, int]] = set()

        # For each entity, the last function to set its think or nextthink, for error messages.
        self.schedulers = vec[i64]([0] * MAX_ENTITIES)

        self.depth: i64 = 0
        self.nested: i64 = 0
        self.functions = vec[i64]([0] * (MAX_DEPTH + 1))  # the one running at each depth
        self.return_to = vec[i64]([0] * (MAX_DEPTH + 1))
        self.saved_locals = vec[float]([0.0] * MAX_SAVED_LOCALS)
        self.saved_count: i64 = 0

    def call_builtin(self, state: State, function: i64, count: i64) -> None:
        raise NotImplementedError

    def call(self, function: i64) -> None:
        """PR_ExecuteProgram. Runs a function to its end. A Fault spoils the state."""
        state = self.state
        self.nested += 1
        if self.nested > 1:  # `depth` would not tell, since a think or a touch may be a builtin
            if self.nested > MAX_NESTED:
                raise Stop("stack-overflow", "its recursion is too deep: touches cause touches")
            interpreter.run(self, state, function)
            self.nested -= 1
            return
        fuel: i64 = state.fuel
        try:
            state.fuel -= 10
            interpreter.run(self, state, function)
        except Stop as stop:
            self.work += fuel - state.fuel
            raise self.fault(stop.args[0], stop.args[1], 0) from None
        self.work += fuel - state.fuel
        self.nested = 0

    def fault(self, code: str, cause: str, culprit: i64) -> Fault:
        """PR_RunError. Ends all calls. With no `culprit`, the running function is to blame."""
        problem = self._problem(code, cause, culprit)
        self.state.spoilt = True
        self.depth = self.nested = self.saved_count = 0
        self.watch.forget()
        return Fault(problem)

    def warn(self, code: str, cause: str, culprit: i64 = 0) -> None:
        """Notes a fault that some engines play through, as we then do."""
        key = code, cause, int(culprit or self.running())
        if key not in self._met and len(self.problems) < MOST_PROBLEMS:
            self._met.add(key)
            self.problems.append(self._problem(code, cause, culprit))

    def forget_problems(self) -> None:
        if self.problems:
            self.problems = []
            self._met.clear()

    def running(self) -> i64:
        return self.functions[self.depth]

    def _problem(self, code: str, cause: str, culprit: i64) -> Problem:
        """PR_StackTrace. The function's name is the problem's `field`."""
        program = self.program
        callers: list[str] = []
        if culprit == 0:
            culprit = self.running()
            for depth in range(self.depth - 1, 0, -1):
                name = program.name(self.functions[depth])
                if name not in callers and len(callers) < CALLERS_SHOWN:
                    callers.append(name)
        if culprit == 0:
            return Problem(code, cause, position=program.progs.position)
        if callers:
            cause += f" (called from {', from '.join(callers)})"
        subject = f"in QuakeC function {program.describe(culprit)}"
        name = program.name(culprit)
        return Problem(code, cause, subject, field=name, position=program.progs.position)

    def enter_any(self, state: State, function: i64, count: i64, return_to: i64) -> i64:
        """Starts a call of whatever a word names, and gives the statement to run next."""
        if not 0 < function < self.program.function_count:
            wrong = "does not exist" if function else "is null"
            raise Stop("null-function", f"it calls a function that {wrong}")
        if self.program.first_statement[function] > 0:
            return self.enter(state, function, return_to)
        self.call_builtin(state, function, count)
        return return_to

    def enter(self, state: State, function: i64, return_to: i64) -> i64:
        """PR_EnterFunction."""
        program = self.program
        depth: i64 = self.depth + 1
        if self.watch.is_alert or function == self.watch.damage_function:
            if not self.watch.calling(state, function, depth):
                return return_to
        size: i64 = program.local_count[function]
        saved: i64 = self.saved_count
        if depth >= PORTS_DEPTH or saved + size > MAX_SAVED_LOCALS:
            self._check_depth(depth, saved + size)
        if size > 0:
            # Locals are globals, so a call puts aside what they held.
            g, aside = state.globals, self.saved_locals
            base: i64 = program.first_local[function]
            for index in range(size):
                aside[saved + index] = g[base + index]
            self.saved_count = saved + size
            state.fuel -= size >> 2
            following: i64 = function + 1
            last: i64 = program.first_argument[following]
            for index in range(program.first_argument[function], last):
                g[base] = g[program.argument_slots[index]]
                base += 1
        self.depth = depth
        self.functions[depth] = function
        self.return_to[depth] = return_to
        return program.first_statement[function]

    def _check_depth(self, depth: i64, saved: i64) -> None:
        if depth > MAX_DEPTH or saved > MAX_SAVED_LOCALS:
            cause = f"its recursion is too deep: {self.depth} calls have not returned"
            raise Stop("stack-overflow", cause)
        if depth == PORTS_DEPTH:
            self.warn("stack-overflow", f"its calls go {depth} deep, which stops QuakeSpasm")

    def leave(self, state: State) -> i64:
        """PR_LeaveFunction."""
        depth: i64 = self.depth
        function: i64 = self.functions[depth]
        size: i64 = self.program.local_count[function]
        if size > 0:
            base: i64 = self.program.first_local[function]
            saved: i64 = self.saved_count - size
            g, aside = state.globals, self.saved_locals
            for index in range(size):
                g[base + index] = aside[saved + index]
            self.saved_count = saved
        if self.watch.depth == depth:
            self.watch.leaving(state)
        self.depth = depth - 1
        return self.return_to[depth]
