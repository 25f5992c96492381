"""Where the server takes an entity to be, and the touches that follow from a move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.sim.layout import ITEM, SOLID_NOT, SOLID_TRIGGER
from painchance.engines.quake.vm.state import BLOCKS, TRIGGERS, UNLINKED, WORLD, State
from painchance.engines.quake.vm.words import reference, word

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

_ITEM_REACH: Final = 15.0


def link(state: State, entity: i64) -> None:
    """SV_LinkEdict."""
    if entity == WORLD or not state.in_use(entity):
        return
    at = state.program.fields
    is_item = state.flags(entity) & ITEM != 0
    fields = state.fields
    base: i64 = entity * state.words
    for axis in range(i64(3)):
        margin = 1.0 if not is_item else _ITEM_REACH if axis < 2 else 0.0
        place = fields[base + at.origin + axis]
        fields[base + at.absmin + axis] = state.fit(place + fields[base + at.mins + axis] - margin)
        fields[base + at.absmax + axis] = state.fit(place + fields[base + at.maxs + axis] + margin)
    solid = state.get(entity, at.solid)
    role: i64 = UNLINKED if solid == SOLID_NOT else TRIGGERS if solid == SOLID_TRIGGER else BLOCKS
    state.link_as(entity, role)


def resize(state: State, entity: i64) -> None:
    """SetMinMaxSize. After `mins` or `maxs` has changed."""
    at = state.program.fields
    for axis in range(i64(3)):
        size = state.get(entity, at.maxs + axis) - state.get(entity, at.mins + axis)
        state.put(entity, at.size + axis, size)
    link(state, entity)


def are_within(state: State, one: i64, other: i64, gap: float) -> bool:
    """SV_CloseEnough. Along every axis, as they were last linked."""
    at = state.program.fields
    for axis in range(i64(3)):
        if (
            state.get(other, at.absmin + axis) > state.get(one, at.absmax + axis) + gap
            or state.get(other, at.absmax + axis) < state.get(one, at.absmin + axis) - gap
        ):
            return False
    return True


def link_and_touch(server: Server, entity: i64) -> None:
    link(server.state, entity)
    if len(server.state.triggers) > 0 and server.state.linked_as[entity] != UNLINKED:
        _touch_triggers(server, server.state, entity)


def _touch_triggers(server: Server, state: State, entity: i64) -> None:
    """SV_TouchLinks. A touch may move or remove any of them, so each is looked at again."""
    state.fuel -= len(state.triggers)
    for trigger in state.triggers[:]:
        if trigger != entity and state.get(trigger, state.program.fields.solid) == SOLID_TRIGGER:
            if are_within(state, entity, trigger, 0.0):
                _touch(server, state, trigger, entity)


def impact(server: Server, mover: i64, obstacle: i64) -> None:
    """SV_Impact."""
    state = server.state
    _touch(server, state, mover, obstacle)
    if server.rules.removed_things_touch or state.in_use(mover):
        _touch(server, state, obstacle, mover)


def _touch(server: Server, state: State, me: i64, other: i64) -> None:
    at = state.program.fields
    if state.get(me, at.touch) != 0.0 and state.get(me, at.solid) != SOLID_NOT:
        call_about(server, state, reference(state.get(me, at.touch)), me, other)


def call_about(server: Server, state: State, function: i64, me: i64, other: i64) -> None:
    """Perhaps in the middle of another's think, so `self` and `other` are put back."""
    at = state.program.globals
    my_word, other_word = state.globals[at.me], state.globals[at.other]
    state.act_as(me, state.clock)
    state.globals[at.other] = word(other)
    server.call(function)
    state.globals[at.me], state.globals[at.other] = my_word, other_word
