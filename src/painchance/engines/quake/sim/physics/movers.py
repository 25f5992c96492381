"""What one frame does to an entity, by its `movetype`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.sim import layout
from painchance.engines.quake.sim.layout import HELD_UP, MONSTER, ON_GROUND
from painchance.engines.quake.sim.physics import links, slide
from painchance.engines.quake.sim.physics import trace as traces
from painchance.engines.quake.vm.state import PLAYER, WORLD, State
from painchance.engines.quake.vm.words import reference

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

_SLOWEST_BOUNCE: Final = 60.0
_BOUNCE: Final = -0.5


def run_entity(server: Server, state: State, entity: i64) -> None:
    movetype = state.get(entity, state.program.fields.movetype)
    if movetype == layout.MOVE_NONE:
        think(server, state, entity)
    elif movetype == layout.MOVE_STEP:
        _step(server, state, entity)
    elif is_tossed(movetype):
        toss(server, state, entity)
    elif movetype == layout.MOVE_PUSH:
        _push(server, state, entity)
    elif movetype == layout.MOVE_NOCLIP:
        if think(server, state, entity):
            advance(state, entity, state.program.fields.angles, server.seconds)
            advance(state, entity, state.program.fields.origin, server.seconds)
            links.link(state, entity)
    else:
        cause = f"it leaves an entity with the movetype {movetype:g}, which stops most ports"
        server.warn("bad-movetype", cause, server.schedulers[entity])
        if movetype == layout.MOVE_WALK:
            _step(server, state, entity)
        else:
            think(server, state, entity)


def is_tossed(movetype: float) -> bool:
    return (
        layout.MOVE_MISSILE <= movetype <= layout.MOVE_GIB
        or movetype == layout.MOVE_TOSS
        or movetype == layout.MOVE_FLY
    )


def is_moving(state: State, entity: i64) -> bool:
    """Whether a frame could change its place."""
    at = state.program.fields
    movetype = state.get(entity, at.movetype)
    if movetype == layout.MOVE_NONE:
        return False
    if movetype == layout.MOVE_STEP:
        return state.flags(entity) & HELD_UP == 0
    if is_tossed(movetype) and state.flags(entity) & ON_GROUND:
        return False
    return (is_tossed(movetype) and _falls(movetype)) or has_speed(state, entity)


def has_speed(state: State, entity: i64) -> bool:
    at: i64 = state.program.fields.velocity
    return (
        state.get(entity, at) != 0.0
        or state.get(entity, at + 1) != 0.0
        or state.get(entity, at + 2) != 0.0
    )


def _falls(movetype: float) -> bool:
    return movetype != layout.MOVE_FLY and movetype != layout.MOVE_MISSILE


def think(server: Server, state: State, entity: i64) -> bool:
    """SV_RunThink. If that is due in this frame. False if the entity is gone."""
    due = state.get(entity, state.program.fields.nextthink)
    if not 0.0 < due <= state.clock + server.seconds:
        return True
    _call_think(server, state, entity, max(due, state.clock))
    return state.in_use(entity)


def _call_think(server: Server, state: State, entity: i64, time: float) -> None:
    at = state.program.fields
    state.put(entity, at.nextthink, 0.0)
    function: i64 = reference(state.get(entity, at.think))
    if not 0 < function < state.program.function_count:
        cause = (
            "it leaves an entity due to think, with a think function that is null or does not exist"
        )
        raise server.fault("null-think", cause, server.schedulers[entity])
    state.act_as(entity, time)
    server.call(function)


def advance(state: State, entity: i64, field: i64, seconds: float) -> None:
    """`origin` by `velocity`, or `angles` by `avelocity`."""
    at = state.program.fields
    rate: i64 = at.velocity if field == at.origin else at.avelocity
    for axis in range(i64(3)):
        change = state.get(entity, rate + axis)
        if change != 0.0:
            state.put(entity, field + axis, state.get(entity, field + axis) + change * seconds)


def limit_speed(server: Server, state: State, entity: i64) -> None:
    """SV_CheckVelocity. Pinned, the player and the monsters go only up and down."""
    at = state.program.fields
    most = state.cvars.max_velocity
    for axis in range(i64(3)):
        speed = state.get(entity, at.velocity + axis)
        if not -most <= speed <= most:
            limited = most if speed > most else -most if speed < -most else 0.0
            state.put(entity, at.velocity + axis, limited)
        if math.isnan(state.get(entity, at.origin + axis)):
            state.put(entity, at.origin + axis, 0.0)
    if server.is_pinned and (entity == PLAYER or state.flags(entity) & MONSTER):
        state.put(entity, at.velocity, 0.0)
        state.put(entity, at.velocity + 1, 0.0)


def fall(server: Server, state: State, entity: i64) -> None:
    """SV_AddGravity."""
    at = state.program.fields
    weight = state.get(entity, at.gravity)
    pull = (weight if weight != 0.0 else 1.0) * state.cvars.gravity * server.seconds
    state.put(entity, at.velocity + 2, state.get(entity, at.velocity + 2) - pull)


def _step(server: Server, state: State, entity: i64) -> None:
    """SV_Physics_Step. A monster's speed counts only while it is in the air."""
    if state.flags(entity) & HELD_UP == 0:
        fall(server, state, entity)
        limit_speed(server, state, entity)
        slide.slide(server, entity, server.seconds)
        links.link_and_touch(server, entity)
    think(server, state, entity)
    _note_air(state, entity)


def _note_air(state: State, entity: i64) -> None:
    """SV_CheckWaterTransition. Out of water, the engine makes the level 1 and from then on -1."""
    at = state.program.fields
    if state.get(entity, at.waterlevel) != layout.EMPTY:
        is_new = state.get(entity, at.watertype) == 0.0
        state.put(entity, at.waterlevel, 1.0 if is_new else layout.EMPTY)
        state.put(entity, at.watertype, layout.EMPTY)


def toss(server: Server, state: State, entity: i64) -> None:
    """SV_Physics_Toss. What stops it takes the rest of its frame."""
    if not think(server, state, entity) or state.flags(entity) & ON_GROUND:
        return
    at = state.program.fields
    seconds = server.seconds
    limit_speed(server, state, entity)
    if _falls(state.get(entity, at.movetype)):
        fall(server, state, entity)
    advance(state, entity, at.angles, seconds)
    x, y = state.get(entity, at.velocity) * seconds, state.get(entity, at.velocity + 1) * seconds
    face: i64 = slide.push(server, entity, x, y, state.get(entity, at.velocity + 2) * seconds)
    if face == slide.NO_FACE or not state.in_use(entity):
        return
    bounces = state.get(entity, at.movetype) == layout.MOVE_BOUNCE
    for axis in range(i64(3)):
        speed = state.get(entity, at.velocity + axis)
        if axis == face >> 1:
            speed = speed * _BOUNCE if bounces else 0.0
        state.put(entity, at.velocity + axis, slide.slowed(speed))
    if face == slide.FLOOR and not state.get(entity, at.velocity + 2) >= _SLOWEST_BOUNCE:
        slide.land(state, entity, server.last_obstacle)
        state.put_vector(entity, at.velocity, 0.0, 0.0, 0.0)
        state.put_vector(entity, at.avelocity, 0.0, 0.0, 0.0)
    _note_air(state, entity)


def _push(server: Server, state: State, pusher: i64) -> None:
    """SV_Physics_Pusher. It has a clock of its own, `ltime`, which stands while it is blocked."""
    at = state.program.fields
    before, due = state.get(pusher, at.ltime), state.get(pusher, at.nextthink)
    seconds = min(max(due - before, 0.0), server.seconds)
    if not seconds > 0.0:
        return
    if has_speed(state, pusher) and pusher != WORLD and not _shove(server, state, pusher, seconds):
        return
    state.put(pusher, at.ltime, before + seconds)
    if due <= state.fit(before + seconds):
        _call_think(server, state, pusher, state.clock)


def _shove(server: Server, state: State, pusher: i64, seconds: float) -> bool:
    """SV_PushMove. It moves, with all that is in its way, or else calls its `blocked`."""
    at = state.program.fields
    solid = state.get(pusher, at.solid)
    x, y = state.get(pusher, at.velocity) * seconds, state.get(pusher, at.velocity + 1) * seconds
    z = state.get(pusher, at.velocity + 2) * seconds
    advance(state, pusher, at.origin, seconds)
    links.link(state, pusher)
    if solid == layout.SOLID_NOT or solid == layout.SOLID_TRIGGER:
        return True
    state.fuel -= len(state.solids)
    for other in state.solids[:]:
        movetype = state.get(other, at.movetype)
        is_fixed = movetype in (layout.MOVE_NONE, layout.MOVE_PUSH, layout.MOVE_NOCLIP)
        if is_fixed or not links.are_within(state, pusher, other, 0.0):
            continue
        if traces.is_stuck(server, other):
            state.put(pusher, at.solid, layout.SOLID_NOT)
            slide.push(server, other, x, y, z)
            state.put(pusher, at.solid, solid)
            if traces.is_stuck(server, other):
                advance(state, pusher, at.origin, -seconds)
                links.link(state, pusher)
                if blocked := reference(state.get(pusher, at.blocked)):
                    links.call_about(server, state, blocked, pusher, other)
                return False
    return True
