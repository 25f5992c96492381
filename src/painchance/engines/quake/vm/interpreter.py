"""Runs the statements of QuakeC, in the forms that `quicken` gives them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from mypy_extensions import i64

from painchance.engines.quake.sim.layout import SPARE_WORDS
from painchance.engines.quake.vm import opcodes as op
from painchance.engines.quake.vm.state import WORLD, State
from painchance.engines.quake.vm.words import Stop, quotient, reference, whole, word

if TYPE_CHECKING:
    from painchance.engines.quake.vm.machine import Machine


def run(machine: Machine, state: State, function: i64) -> None:
    """One function, to its end.

    The state's fuel is charged for a run of statements where that ends, at a jump or a call.
    """
    outermost: i64 = machine.depth
    at: i64 = machine.enter_any(state, function, 0, 0)
    if machine.depth == outermost:
        return
    code = machine.program.quick_code
    g = state.globals
    began: i64 = at
    # Most statements are about the same entity as the last, so its place in `fields` is kept.
    known = word(WORLD)
    base: i64 = 0
    while True:
        statement: i64 = code[at]
        at += 1
        opcode: i64 = statement & 0xFF
        a: i64 = (statement >> 8) & 0xFFFF
        b: i64 = (statement >> 24) & 0xFFFF
        c: i64 = statement >> 40
        goal: i64 = 0

        # The build makes a switch of these tests, as far as nothing comes between two of them.
        # For other builds, the commonest come first.
        if opcode == op.GET_F:
            if g[a] != known:
                known, base = g[a], state.entity(g[a]) * state.words
            address: i64 = base + b
            g[c] = state.fields[address]
            continue
        if opcode == op.STORE_F:
            g[b] = g[a]
            continue
        if opcode == op.IFNOT:
            if _is_true(g[a]):
                continue
            goal = statement >> 24
        elif opcode == op.CALL:
            goal = machine.enter(state, c, at)
        elif opcode == op.RETURN:
            g[op.RESULT] = g[a]
            g[op.RESULT + 1] = g[a + 1]
            g[op.RESULT + 2] = g[a + 2]
            goal = machine.leave(state)
            if machine.depth == outermost:
                state.fuel -= at - began
                return
        elif opcode == op.CALL_BUILTIN:
            machine.call_builtin(state, c, b)
            goal = at
        elif opcode == op.POINT:
            if g[a] != known:
                known, base = g[a], state.entity(g[a]) * state.words
            if base == 0:
                _note_world(machine, state)
            g[c] = word(base + b)
            continue
        elif opcode == op.STOREP_F:
            _store(machine, state, g[b], g[a], 0)
            continue
        elif opcode == op.EQ_IFNOT:
            if g[a] == g[b]:
                g[c] = 1.0
                at += 1
                continue
            g[c] = 0.0
            goal = code[at] >> 24
        elif opcode == op.LT_IFNOT:
            if g[a] < g[b]:
                g[c] = 1.0
                at += 1
                continue
            g[c] = 0.0
            goal = code[at] >> 24
        elif opcode == op.GET_IFNOT:
            if g[a] != known:
                known, base = g[a], state.entity(g[a]) * state.words
            address = base + b
            x = g[c] = state.fields[address]
            if _is_true(x):
                at += 1
                continue
            goal = code[at] >> 24
        elif opcode == op.NOT_IFNOT:
            if g[a] == 0.0:
                g[c] = 1.0
                at += 1
                continue
            g[c] = 0.0
            goal = code[at] >> 24
        elif opcode == op.BITAND_IFNOT:
            bits: i64 = whole(g[a]) & whole(g[b])
            if bits != 0:
                g[c] = state.fit(float(bits))
                at += 1
                continue
            g[c] = 0.0
            goal = code[at] >> 24
        elif opcode == op.NE_IFNOT:
            if g[a] != g[b]:
                g[c] = 1.0
                at += 1
                continue
            g[c] = 0.0
            goal = code[at] >> 24
        elif opcode == op.LE_IFNOT:
            if g[a] <= g[b]:
                g[c] = 1.0
                at += 1
                continue
            g[c] = 0.0
            goal = code[at] >> 24
        elif opcode == op.GOTO:
            goal = statement >> 24
        elif opcode == op.IF:
            if not _is_true(g[a]):
                continue
            goal = statement >> 24
        elif opcode == op.CALL0:
            goal = machine.enter_any(state, reference(g[a]), b, at)
        else:
            if opcode == op.STORE_V:
                g[b] = g[a]
                g[b + 1] = g[a + 1]
                g[b + 2] = g[a + 2]
            elif opcode == op.GET_V:
                if g[a] != known:
                    known, base = g[a], state.entity(g[a]) * state.words
                address = base + b
                fields = state.fields
                g[c], g[c + 1], g[c + 2] = fields[address], fields[address + 1], fields[address + 2]
            elif opcode == op.CVAR:
                g[op.RESULT] = machine.strings.cvar(state, g[op.FIRST])
            elif opcode == op.ADD_F:
                g[c] = state.fit(g[a] + g[b])
            elif opcode == op.SUB_F:
                g[c] = state.fit(g[a] - g[b])
            elif opcode == op.MUL_F:
                g[c] = state.fit(g[a] * g[b])
            elif opcode == op.EQ_F:
                g[c] = 1.0 if g[a] == g[b] else 0.0
            elif opcode == op.NE_F:
                g[c] = 1.0 if g[a] != g[b] else 0.0
            elif opcode == op.NOT_F:
                g[c] = 1.0 if g[a] == 0.0 else 0.0
            elif opcode == op.LT:
                g[c] = 1.0 if g[a] < g[b] else 0.0
            elif opcode == op.LE:
                g[c] = 1.0 if g[a] <= g[b] else 0.0
            elif opcode == op.AND:
                g[c] = 1.0 if g[a] != 0.0 and g[b] != 0.0 else 0.0
            elif opcode == op.OR:
                g[c] = 1.0 if g[a] != 0.0 or g[b] != 0.0 else 0.0
            elif opcode == op.BITAND:
                g[c] = state.fit(float(whole(g[a]) & whole(g[b])))
            elif opcode == op.BITOR:
                g[c] = state.fit(float(whole(g[a]) | whole(g[b])))
            elif opcode == op.STATE:
                _frame(machine, state, g[a], g[b])
            elif opcode == op.ADD_V:
                state.set_vector(c, g[a] + g[b], g[a + 1] + g[b + 1], g[a + 2] + g[b + 2])
            elif opcode == op.SUB_V:
                state.set_vector(c, g[a] - g[b], g[a + 1] - g[b + 1], g[a + 2] - g[b + 2])
            elif opcode == op.MUL_FV:
                state.set_vector(c, g[a] * g[b], g[a] * g[b + 1], g[a] * g[b + 2])
            else:
                _rarer_step(machine, state, opcode, a, b, c)
            continue

        state.fuel -= at - began
        if state.fuel < 0:
            raise Stop("runaway-loop", "it runs for too long: a runaway loop?")
        began = at = goal


def _is_true(x: float) -> bool:
    """The engine tests the bits, so minus zero is true."""
    return x != 0.0 or math.copysign(1.0, x) < 0.0


def _rarer_step(machine: Machine, state: State, opcode: i64, a: i64, b: i64, c: i64) -> None:
    g = state.globals
    if opcode == op.EQ_S or opcode == op.NE_S:
        same = machine.strings.same(state, g[a], g[b])
        g[c] = 1.0 if same == (opcode == op.EQ_S) else 0.0
    elif opcode == op.ADDRESS:
        g[c] = _pointer(machine, state, g[a], g[b])
    elif opcode == op.STOREP_V:
        pointer = g[b]
        for axis in range(i64(3)):
            _store(machine, state, pointer, g[a + axis], axis)
    elif opcode == op.DIV_F:
        g[c] = state.fit(quotient(g[a], g[b]))
    elif opcode == op.MUL_V:
        flat = state.fit(state.fit(g[a] * g[b]) + state.fit(g[a + 1] * g[b + 1]))
        g[c] = state.fit(flat + state.fit(g[a + 2] * g[b + 2]))
    elif opcode == op.EQ_V or opcode == op.NE_V:
        same = g[a] == g[b] and g[a + 1] == g[b + 1] and g[a + 2] == g[b + 2]
        g[c] = 1.0 if same == (opcode == op.EQ_V) else 0.0
    elif opcode == op.NOT_V:
        g[c] = 1.0 if g[a] == 0.0 and g[a + 1] == 0.0 and g[a + 2] == 0.0 else 0.0
    elif opcode == op.NOT_S:
        g[c] = 1.0 if g[a] == 0.0 or not machine.strings.text(state, g[a]) else 0.0
    elif opcode == op.LOAD_F or opcode == op.LOAD_V:
        address: i64 = _address(state, g[a], g[b])
        for axis in range(i64(1) if opcode == op.LOAD_F else i64(3)):
            g[c + axis] = state.fields[address + axis]
    elif opcode == op.EXTENDED:
        raise Stop(
            "bad-statement",
            f"it runs opcode {a}, which standard Quake lacks: "
            "compile the mod with no extended instructions",
        )
    else:
        raise Stop("bad-statement", "it runs past the last statement of the program")


def _address(state: State, entity: float, field: float) -> i64:
    offset: i64 = reference(field)
    if not 0 <= offset < state.words - SPARE_WORDS:
        raise Stop("bad-reference", "it uses a field that does not exist")
    return state.entity(entity) * state.words + offset


def _pointer(machine: Machine, state: State, entity: float, field: float) -> float:
    address: i64 = _address(state, entity, field)
    at = state.program.fields
    if address < state.words:
        _note_world(machine, state)
    if field == word(at.think) or field == word(at.nextthink):
        machine.schedulers[reference(entity)] = machine.running()
    return word(address)


def _note_world(machine: Machine, state: State) -> None:
    if not state.is_loading:
        machine.warn(
            "writes-to-world", "it assigns to a field of the world, which stops most ports"
        )


def _store(machine: Machine, state: State, pointer: float, value: float, part: i64) -> None:
    address: i64 = reference(pointer)
    if not 0 <= address < len(state.fields) - part:
        raise Stop("bad-reference", "it writes through a pointer that is out of range")
    address += part
    state.fields[address] = value
    if machine.watch.is_in_pain:
        machine.watch.written(state, address, machine.running())


def _frame(machine: Machine, state: State, frame: float, think: float) -> None:
    at = state.program.fields
    me: i64 = state.entity(state.globals[state.program.globals.me])
    state.put(me, at.nextthink, state.globals[state.program.globals.time] + 0.1)
    state.put(me, at.frame, frame)
    state.put(me, at.think, think)
    machine.schedulers[me] = machine.running()
    machine.watch.framed(state, me, machine.running())
