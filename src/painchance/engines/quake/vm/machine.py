"""Runs QuakeC. Calls use a stack of the machine's own, so no mod can overflow the real one."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.quake.sim import builtins
from painchance.engines.quake.sim.layout import SPARE_WORDS
from painchance.engines.quake.sim.rng import Rng
from painchance.engines.quake.sim.watch import Watch
from painchance.engines.quake.vm import opcodes as op
from painchance.engines.quake.vm.program import EXTENDED, Program
from painchance.engines.quake.vm.state import MAX_ENTITIES, WORLD, State, empty_state
from painchance.engines.quake.vm.strings import Strings
from painchance.engines.quake.vm.words import Fault, quotient, reference, single, whole, word

MAX_DEPTH: Final = 1024
MAX_SAVED_LOCALS: Final = 1 << 16
CALLERS_SHOWN: Final = 3


@final
class Machine:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.state = empty_state(program)
        self.rng = Rng()
        self.strings = Strings(program.progs.strings)
        self.builtins = builtins.Builtins(program, self.strings, self.rng)
        self.builtin_kind = vec[i64](
            [builtins.kind_of(item.name, item.first_statement) for item in program.progs.functions]
        )
        self.watch = Watch(program)
        self.work: i64 = 0  # statements run, and other effort counted in statements

        # For each entity, the last function to set its think or nextthink, for error messages.
        self.schedulers = vec[i64]([0] * MAX_ENTITIES)

        self.depth: i64 = 0
        self.functions = vec[i64]([0] * (MAX_DEPTH + 1))  # the one running at each depth
        self.return_to = vec[i64]([0] * (MAX_DEPTH + 1))
        self.saved_locals = vec[float]([0.0] * MAX_SAVED_LOCALS)
        self.saved_count: i64 = 0

    def call(self, function: i64) -> None:
        """PR_ExecuteProgram. Runs a function to its end. An error spoils the state."""
        self.depth = self.saved_count = 0
        state = self.state
        fuel: i64 = state.fuel
        try:
            state.fuel -= 10
            start: i64 = self._enter(state, function, 0, 0)
            if self.depth > 0:
                self._run(state, start)
        except Fault as fault:
            state.spoilt = True
            self.watch.hitting = False
            self.watch.pain_depth = -1
            raise self._error(str(fault)) from None
        finally:
            self.work += fuel - state.fuel

    def _error(self, cause: str) -> InputError:
        """PR_RunError, PR_StackTrace."""
        program = self.program
        if self.depth == 0:
            return InputError(cause, program.progs.position)
        callers: list[str] = []
        for depth in range(self.depth - 1, 0, -1):
            name = program.name(self.functions[depth])
            if name not in callers and len(callers) < CALLERS_SHOWN:
                callers.append(name)
        text = f"in QuakeC function {program.describe(self.functions[self.depth])}: {cause}"
        if callers:
            text += f" (called from {', from '.join(callers)})"
        return InputError(text, program.progs.position)

    def _enter(self, state: State, function: i64, arguments: i64, return_to: i64) -> i64:
        """PR_EnterFunction. Starts a call, and gives the statement to run next."""
        program = self.program
        if not 0 < function < program.function_count:
            raise Fault("it calls a function that " + ("does not exist" if function else "is null"))
        first: i64 = program.first_statement[function]
        if first <= 0:
            kind: i64 = self.builtin_kind[function]
            if kind == builtins.UNKNOWN:
                number = f"#{-first} " if first else ""
                raise Fault(f"it calls the unknown builtin {number}({program.name(function)})")
            self.builtins.call(state, kind, arguments)
            return return_to

        g = state.globals
        depth: i64 = self.depth + 1
        if state.monster != WORLD and g[program.globals.me] == word(state.monster):
            if not self.watch.calling(state, function, depth):
                return return_to
        base: i64 = program.first_local[function]
        size: i64 = program.local_count[function]
        saved: i64 = self.saved_count
        if depth > MAX_DEPTH or saved + size > MAX_SAVED_LOCALS:
            raise Fault(f"its recursion is too deep: {self.depth} calls have not returned")
        # Locals are globals, so a call puts aside what they held.
        for index in range(size):
            self.saved_locals[saved + index] = g[base + index]
        self.saved_count = saved + size
        state.fuel -= size >> 2
        for index in range(program.first_argument[function], program.first_argument[function + 1]):
            g[base] = g[program.argument_slots[index]]
            base += 1
        self.depth = depth
        self.functions[depth] = function
        self.return_to[depth] = return_to
        return first

    def _leave(self, state: State) -> i64:
        """PR_LeaveFunction."""
        g = state.globals
        depth: i64 = self.depth
        function: i64 = self.functions[depth]
        base: i64 = self.program.first_local[function]
        size: i64 = self.program.local_count[function]
        saved: i64 = self.saved_count - size
        for index in range(size):
            g[base + index] = self.saved_locals[saved + index]
        self.saved_count = saved
        if self.watch.pain_depth == depth:
            self.watch.pain_depth = -1
        self.depth = depth - 1
        return self.return_to[depth]

    def _address(self, state: State, entity: float, field: float) -> i64:
        size: i64 = self.program.entity_words
        offset: i64 = reference(field)
        if not 0 <= offset < size - SPARE_WORDS:
            raise Fault("it uses a field that does not exist")
        return state.entity(entity) * size + offset

    def _pointer(self, state: State, entity: float, field: float) -> float:
        address: i64 = self._address(state, entity, field)
        at = self.program.fields
        if field == word(at.think) or field == word(at.nextthink):
            self.schedulers[reference(entity)] = self.functions[self.depth]
        return word(address)

    def _store(self, state: State, pointer: float, source: i64, size: i64) -> None:
        address: i64 = reference(pointer)
        if not 0 <= address <= len(state.fields) - size:
            raise Fault("it writes through a pointer that is out of range")
        for part in range(size):
            state.fields[address + part] = state.globals[source + part]
            if self.watch.pain_depth >= 0:
                field: i64 = address + part - state.monster * self.program.entity_words
                self.watch.written(field, self.functions[self.depth])

    def _frame(self, state: State, frame: float, think: float) -> None:
        at = self.program.fields
        me: i64 = state.entity(state.globals[self.program.globals.me])
        state.put(me, at.nextthink, state.globals[self.program.globals.time] + 0.1)
        state.put(me, at.frame, frame)
        state.put(me, at.think, think)
        self.schedulers[me] = self.functions[self.depth]
        if me == state.monster:
            self.watch.framed(self.functions[self.depth])

    def _run(self, state: State, at: i64) -> None:
        code = self.program.code
        g = state.globals
        while True:
            statement: i64 = code[at]
            at += 1
            opcode: i64 = statement & 0xFF
            a: i64 = (statement >> 8) & 0xFFFF
            b: i64 = (statement >> 24) & 0xFFFF
            c: i64 = statement >> 40
            state.fuel -= 1
            if state.fuel < 0:
                raise Fault("it runs for too long: a runaway loop?")

            # The commonest instructions come first.
            if opcode == op.IFNOT or opcode == op.IF:
                # The engine tests the bits, so minus zero is true.
                x = g[a]
                if (x != 0.0 or math.copysign(1.0, x) < 0.0) == (opcode == op.IF):
                    at += (b ^ 0x8000) - 0x8001
            elif opcode == op.LOAD_F:
                g[c] = state.fields[self._address(state, g[a], g[b])]
            elif opcode == op.STORE_F:
                g[b] = g[a]
            elif op.CALL0 <= opcode <= op.CALL8:
                at = self._enter(state, reference(g[a]), opcode - op.CALL0, at)
            elif opcode == op.RETURN:
                g[op.RESULT] = g[a]
                g[op.RESULT + 1] = g[a + 1]
                g[op.RESULT + 2] = g[a + 2]
                at = self._leave(state)
                if self.depth == 0:
                    return
            elif opcode == op.ADDRESS:
                g[c] = self._pointer(state, g[a], g[b])
            elif opcode == op.STOREP_F:
                self._store(state, g[b], a, 1)
            elif opcode == op.EQ_F:
                g[c] = 1.0 if g[a] == g[b] else 0.0
            elif opcode == op.NE_F:
                g[c] = 1.0 if g[a] != g[b] else 0.0
            elif opcode == op.NOT_F:
                g[c] = 1.0 if g[a] == 0.0 else 0.0
            elif opcode == op.STORE_V:
                g[b] = g[a]
                g[b + 1] = g[a + 1]
                g[b + 2] = g[a + 2]
            elif opcode == op.BITAND:
                g[c] = single(float(whole(g[a]) & whole(g[b])))
            elif opcode == op.ADD_F:
                g[c] = single(g[a] + g[b])
            elif opcode == op.SUB_F:
                g[c] = single(g[a] - g[b])
            elif opcode == op.MUL_F:
                g[c] = single(g[a] * g[b])
            elif opcode == op.LT:
                g[c] = 1.0 if g[a] < g[b] else 0.0
            elif opcode == op.GT:
                g[c] = 1.0 if g[a] > g[b] else 0.0
            elif opcode == op.LE:
                g[c] = 1.0 if g[a] <= g[b] else 0.0
            elif opcode == op.GE:
                g[c] = 1.0 if g[a] >= g[b] else 0.0
            elif opcode == op.AND:
                g[c] = 1.0 if g[a] != 0.0 and g[b] != 0.0 else 0.0
            elif opcode == op.OR:
                g[c] = 1.0 if g[a] != 0.0 or g[b] != 0.0 else 0.0
            elif opcode == op.GOTO:
                at += (a ^ 0x8000) - 0x8001
            elif opcode == op.STATE:
                self._frame(state, g[a], g[b])
            elif opcode == op.DIV_F:
                g[c] = quotient(g[a], g[b])
            elif opcode == op.BITOR:
                g[c] = single(float(whole(g[a]) | whole(g[b])))
            elif opcode == op.EQ_S or opcode == op.NE_S:
                same = self.strings.text(state, g[a]) == self.strings.text(state, g[b])
                g[c] = 1.0 if same == (opcode == op.EQ_S) else 0.0
            elif opcode == op.NOT_S:
                g[c] = 1.0 if g[a] == 0.0 or not self.strings.text(state, g[a]) else 0.0
            else:
                self._vector_step(state, opcode, a, b, c)

    def _vector_step(self, state: State, opcode: i64, a: i64, b: i64, c: i64) -> None:
        g = state.globals
        if opcode == op.LOAD_V:
            address: i64 = self._address(state, g[a], g[b])
            for axis in range(i64(3)):
                g[c + axis] = state.fields[address + axis]
        elif opcode == op.STOREP_V:
            self._store(state, g[b], a, 3)
        elif opcode == op.ADD_V:
            state.set_vector(c, g[a] + g[b], g[a + 1] + g[b + 1], g[a + 2] + g[b + 2])
        elif opcode == op.SUB_V:
            state.set_vector(c, g[a] - g[b], g[a + 1] - g[b + 1], g[a + 2] - g[b + 2])
        elif opcode == op.MUL_V:
            flat = single(single(g[a] * g[b]) + single(g[a + 1] * g[b + 1]))
            g[c] = single(flat + single(g[a + 2] * g[b + 2]))
        elif opcode == op.MUL_FV:
            state.set_vector(c, g[a] * g[b], g[a] * g[b + 1], g[a] * g[b + 2])
        elif opcode == op.MUL_VF:
            state.set_vector(c, g[a] * g[b], g[a + 1] * g[b], g[a + 2] * g[b])
        elif opcode == op.EQ_V or opcode == op.NE_V:
            same = g[a] == g[b] and g[a + 1] == g[b + 1] and g[a + 2] == g[b + 2]
            g[c] = 1.0 if same == (opcode == op.EQ_V) else 0.0
        elif opcode == op.NOT_V:
            g[c] = 1.0 if g[a] == 0.0 and g[a + 1] == 0.0 and g[a + 2] == 0.0 else 0.0
        elif opcode == EXTENDED:
            raise Fault(
                f"it runs opcode {a}, which standard Quake lacks: "
                "compile the mod with no extended instructions"
            )
        else:
            raise Fault("it runs past the last statement of the program")
