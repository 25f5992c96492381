"""From a call of a builtin to the module that answers it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from painchance.engines.quake.sim.builtins import entities, kinds, numbers, space, texts
from painchance.engines.quake.vm.cvars import REMEMBERED
from painchance.engines.quake.vm.opcodes import FIRST, RESULT
from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import Stop, reference

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server


def call(server: Server, state: State, function: i64, count: i64) -> None:
    kind: i64 = server.builtin_kind[function]
    if kind == kinds.NOTHING:
        state.globals[RESULT] = 0.0
    elif kind == kinds.RANDOM:
        state.globals[RESULT] = server.rng.roll()
    elif kind == kinds.CVAR:
        state.globals[RESULT] = _cvar(server, state, state.globals[FIRST])
    elif kind >= kinds.ECHO:
        texts.call(server, state, kind, count)
    elif kind >= kinds.SPAWN:
        entities.call(server, state, kind)
    elif kind >= kinds.TRACE_LINE:
        space.call(server, state, kind)
    elif kind >= kinds.MAKE_VECTORS:
        numbers.call(state, server.rng, server.rules, kind, count)
    else:
        first: i64 = state.program.first_statement[function]
        number = f"#{-first} " if first else ""
        cause = f"it calls the unknown builtin {number}({state.program.name(function)})"
        raise Stop("unknown-builtin", cause)


def _cvar(server: Server, state: State, name: float) -> float:
    cvars = state.cvars
    offset: i64 = reference(name)
    slot: i64 = offset & (REMEMBERED - 1)
    if cvars.asked[slot] != offset or offset < 0:
        cvars.answers[slot] = cvars.numbers.get(server.strings.text(state, name), 0.0)
        cvars.asked[slot] = offset if offset < len(server.strings.table) else -1
    return cvars.answers[slot]
