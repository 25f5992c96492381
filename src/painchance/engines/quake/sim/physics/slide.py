"""Moves that go on along whatever is in the way: a player's, and a falling monster's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.layout import (
    MOVE_MISSILE,
    MOVE_WALK,
    ON_GROUND,
    SOLID_NOT,
    SOLID_TRIGGER,
    WATER_JUMP,
)
from painchance.engines.quake.sim.physics import links
from painchance.engines.quake.sim.physics import trace as traces
from painchance.engines.quake.sim.physics.trace import GAP, NOTHING, UP
from painchance.engines.quake.vm.state import WORLD, State
from painchance.engines.quake.vm.words import word

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

STEP_HEIGHT: Final = 18.0
_BUMPS: Final = 4
_CRAWL: Final = 0.1  # STOP_EPSILON

# A face that stopped a move is twice its axis, and one more if it looks up that axis.
FLOOR: Final = 2 * UP + 1
NO_FACE: Final = -1


def slowed(speed: float) -> float:
    return 0.0 if -_CRAWL < speed < _CRAWL else speed


def land(state: State, entity: i64, ground: i64) -> None:
    state.set_flags(entity, state.flags(entity) | ON_GROUND)
    state.put(entity, state.program.fields.groundentity, word(ground))


def push(server: Server, entity: i64, x: float, y: float, z: float) -> i64:
    """SV_PushEntity. As far as it can go, with the touches. Gives the face that stopped it."""
    state = server.state
    at = state.program.fields
    solid = state.get(entity, at.solid)
    meets: i64 = traces.EVERYTHING
    if state.get(entity, at.movetype) == MOVE_MISSILE:
        meets = traces.AS_MISSILE
    elif solid == SOLID_NOT or solid == SOLID_TRIGGER:
        meets = traces.WALLS_ONLY
    trace = traces.shift(server, entity, x, y, z, meets)
    obstacle: i64 = trace.entity
    face: i64 = _face(trace.axis, trace.sign)
    state.put_vector(entity, at.origin, trace.x, trace.y, trace.z)
    links.link_and_touch(server, entity)
    if obstacle != NOTHING:
        links.impact(server, entity, obstacle)
    server.last_obstacle = obstacle
    return face


def _face(axis: i64, sign: float) -> i64:
    if axis == NOTHING:
        return NO_FACE
    return 2 * axis + 1 if sign > 0.0 else 2 * axis


def slide(server: Server, entity: i64, seconds: float) -> i64:
    """SV_FlyMove. Gives the last upright face that it met.

    Each face takes away the speed along one axis.
    """
    state = server.state
    velocity: i64 = state.program.fields.velocity
    origin: i64 = state.program.fields.origin
    x, y, z = _vector(state, entity, velocity)
    wall: i64 = NO_FACE
    for _ in range(i64(_BUMPS)):
        if x == 0.0 and y == 0.0 and z == 0.0:
            break
        trace = traces.shift(
            server, entity, x * seconds, y * seconds, z * seconds, traces.EVERYTHING
        )
        if trace.all_solid:
            state.put_vector(entity, velocity, 0.0, 0.0, 0.0)
            break
        if trace.fraction > 0.0:
            state.put_vector(entity, origin, trace.x, trace.y, trace.z)
        axis: i64 = trace.axis
        if axis == NOTHING:
            break
        seconds -= seconds * trace.fraction
        if axis != UP:
            wall = _face(axis, trace.sign)
        elif trace.sign > 0.0 and (trace.entity == WORLD or server.rules.lands_on_entities):
            land(state, entity, trace.entity)
        has_moved = trace.fraction >= 0.001
        links.impact(server, entity, trace.entity)
        if not state.in_use(entity):
            break
        if has_moved and server.rules.touch_can_push_mover:
            x, y, z = _vector(state, entity, velocity)
        x, y = 0.0 if axis == 0 else slowed(x), 0.0 if axis == 1 else slowed(y)
        z = 0.0 if axis == UP else slowed(z)
        state.put_vector(entity, velocity, x, y, z)
    return wall


def walk(server: Server, entity: i64, seconds: float) -> None:
    """SV_WalkMove. A player who meets a wall tries the same move a step higher."""
    state = server.state
    at = state.program.fields
    flags: i64 = state.flags(entity)
    state.set_flags(entity, flags & ~ON_GROUND)
    x, y = state.get(entity, at.origin), state.get(entity, at.origin + 1)
    z = state.get(entity, at.origin + 2)
    speed_x, speed_y = state.get(entity, at.velocity), state.get(entity, at.velocity + 1)
    speed_z = state.get(entity, at.velocity + 2)
    if slide(server, entity, seconds) == NO_FACE or flags & (ON_GROUND | WATER_JUMP) != ON_GROUND:
        return
    if state.get(entity, at.movetype) != MOVE_WALK:
        return
    plain_place, plain_speed = (
        _vector(state, entity, at.origin),
        _vector(state, entity, at.velocity),
    )
    state.put_vector(entity, at.origin, x, y, z)
    push(server, entity, 0.0, 0.0, STEP_HEIGHT)
    state.put_vector(entity, at.velocity, speed_x, speed_y, 0.0)
    wall: i64 = slide(server, entity, seconds)
    if wall != NO_FACE:
        moved = max(
            abs(state.get(entity, at.origin) - x), abs(state.get(entity, at.origin + 1) - y)
        )
        if moved < GAP:
            state.put_vector(entity, at.velocity, 0.0, 0.0, 0.0)
        _wall_friction(state, entity, wall)
    if push(server, entity, 0.0, 0.0, speed_z * seconds - STEP_HEIGHT) != FLOOR:
        state.put_vector(entity, at.origin, plain_place[0], plain_place[1], plain_place[2])
        state.put_vector(entity, at.velocity, plain_speed[0], plain_speed[1], plain_speed[2])


def _vector(state: State, entity: i64, field: i64) -> tuple[float, float, float]:
    return state.get(entity, field), state.get(entity, field + 1), state.get(entity, field + 2)


def _wall_friction(state: State, entity: i64, wall: i64) -> None:
    """SV_WallFriction. The more squarely he looks at a wall, the more it slows him."""
    at = state.program.fields
    axis: i64 = wall >> 1
    pitch = state.get(entity, at.v_angle) * vectors.RADIANS_PER_DEGREE
    yaw = state.get(entity, at.v_angle + 1) * vectors.RADIANS_PER_DEGREE
    along = vectors.cosine(pitch) * (vectors.cosine(yaw) if axis == 0 else vectors.sine(yaw))
    kept = 1.5 + (along if wall & 1 else -along)
    if kept < 1.0:
        state.put(entity, at.velocity + axis, 0.0)
        state.put(entity, at.velocity + 1 - axis, state.get(entity, at.velocity + 1 - axis) * kept)


def free(server: Server, entity: i64) -> None:
    """SV_CheckStuck. A player inside something goes back to where he was, or somewhere near."""
    state = server.state
    at = state.program.fields
    x, y, z = _vector(state, entity, at.origin)
    if not traces.is_stuck(server, entity):
        state.put_vector(entity, at.oldorigin, x, y, z)
        return
    old = _vector(state, entity, at.oldorigin)
    state.put_vector(entity, at.origin, old[0], old[1], old[2])
    tried: i64 = 0
    while traces.is_stuck(server, entity):
        if tried == 9 * 18:
            state.put_vector(entity, at.origin, x, y, z)
            return
        east, north = float(tried // 3 % 3 - 1), float(tried % 3 - 1)
        state.put_vector(entity, at.origin, x + east, y + north, z + float(tried // 9))
        tried += 1
    links.link_and_touch(server, entity)
