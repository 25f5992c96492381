"""An entity as it is shown to a user. Its fields may hold anything."""

from __future__ import annotations

from pathlib import PurePosixPath

from painchance.engines.quake.sim.server import Server
from painchance.engines.quake.vm.state import State

_LARGEST = 1e9


def number(state: State, entity: int, field: int) -> float:
    value = state.get(entity, field)
    return value if abs(value) < _LARGEST else 0.0


def name(server: Server, entity: int) -> str:
    """Most missiles have no class, and go by their model."""
    state, at = server.state, server.program.fields
    classname, model = (
        server.strings.label(state, state.get(entity, it)) for it in (at.classname, at.model)
    )
    return classname or PurePosixPath(model).stem or "entity"


def animation(server: Server, entity: int) -> str:
    """Its last frame function, such as ogre_run3, or else its name."""
    function = server.watch.last_frame_function[entity]
    return server.program.name(function) if function else name(server, entity)
