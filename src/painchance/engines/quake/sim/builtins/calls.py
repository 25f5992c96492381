"""From a call of a builtin to the module that answers it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from painchance.engines.quake.sim.builtins import entities, kinds, numbers, space, texts
from painchance.engines.quake.vm.opcodes import FIRST, RESULT
from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import Stop

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server


def call(server: Server, state: State, function: i64, count: i64) -> None:
    kind: i64 = server.builtin_kind[function]
    if kind == kinds.NOTHING:
        state.globals[RESULT] = 0.0
    elif kind == kinds.RANDOM:
        state.globals[RESULT] = server.rng.roll()
    elif kind == kinds.CVAR:
        state.globals[RESULT] = server.strings.cvar(state, state.globals[FIRST])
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
