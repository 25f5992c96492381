"""How monsters walk, fly and turn: by whole steps, which their QuakeC asks for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.layout import (
    EMPTY,
    FLYING,
    HELD_UP,
    ON_GROUND,
    PARTIAL_GROUND,
    SOLID,
    SWIMMING,
)
from painchance.engines.quake.sim.physics import links
from painchance.engines.quake.sim.physics import trace as traces
from painchance.engines.quake.sim.physics.slide import STEP_HEIGHT, land
from painchance.engines.quake.vm.state import WORLD, State
from painchance.engines.quake.vm.words import whole, word

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

_NO_WAY: Final = -1.0
_LONGEST_DROP: Final = 256.0


def turn(state: State, entity: i64, angle: i64, ideal: i64, speed: i64) -> None:
    """PF_changeyaw. The three are fields."""
    now, goal = vectors.wrapped(state.get(entity, angle)), state.get(entity, ideal)
    if now == goal:
        return
    change = goal - now
    if abs(change) >= 180.0:
        change += -360.0 if change > 0.0 else 360.0
    most = state.get(entity, speed)
    change = min(change, most) if change > 0.0 else max(change, -most)
    state.put(entity, angle, vectors.wrapped(now + change))


def change_yaw(state: State, entity: i64) -> None:
    at = state.program.fields
    turn(state, entity, at.angles + 1, at.ideal_yaw, at.yaw_speed)


def drop_to_floor(server: Server, entity: i64) -> bool:
    """PF_droptofloor."""
    state = server.state
    trace = traces.shift(server, entity, 0.0, 0.0, -_LONGEST_DROP, traces.EVERYTHING)
    if trace.fraction == 1.0 or trace.all_solid:
        return False
    state.put_vector(entity, state.program.fields.origin, trace.x, trace.y, trace.z)
    links.link(state, entity)
    land(state, entity, trace.entity)
    return True


def has_footing(server: Server, entity: i64) -> bool:
    """SV_CheckBottom. The floor is level, so it is under every corner if it is under the middle."""
    state = server.state
    x, y = vectors.centre(state, entity, 0), vectors.centre(state, entity, 1)
    at = state.program.fields
    feet = state.get(entity, at.origin + 2) + state.get(entity, at.mins + 2)
    return feet < 2.0 * STEP_HEIGHT or server.room.contents(x, y, feet - 1.0) == SOLID


def walk_move(server: Server, entity: i64, yaw: float, distance: float) -> bool:
    """PF_walkmove."""
    if server.state.flags(entity) & HELD_UP == 0 or not _step(server, entity, yaw, distance):
        return False
    links.link_and_touch(server, entity)
    return True


def _step(server: Server, entity: i64, yaw: float, distance: float) -> bool:
    """SV_movestep."""
    if server.is_pinned:
        return True
    state = server.state
    state.fuel -= 10
    # Rounded, so a step due north drifts west. vectoyaw then cuts the way back by a whole degree.
    angle = state.fit(yaw * vectors.RADIANS_PER_DEGREE)
    x, y = state.fit(vectors.cosine(angle) * distance), state.fit(vectors.sine(angle) * distance)
    if state.flags(entity) & (FLYING | SWIMMING):
        return _glide(server, entity, x, y)
    return _stride(server, entity, x, y)


def _glide(server: Server, entity: i64, x: float, y: float) -> bool:
    """It tries to keep from 30 to 40 units above its enemy."""
    state = server.state
    at = state.program.fields
    enemy: i64 = state.entity_in(entity, at.enemy)
    above = state.get(entity, at.origin + 2) - state.get(enemy, at.origin + 2)
    climb = 0.0 if enemy == WORLD else -8.0 if above > 40.0 else 8.0 if above < 30.0 else 0.0
    trace = traces.shift(server, entity, x, y, climb, traces.EVERYTHING)
    if trace.fraction < 1.0 and climb != 0.0:
        trace = traces.shift(server, entity, x, y, 0.0, traces.EVERYTHING)
    if trace.fraction < 1.0:
        return False
    if state.flags(entity) & SWIMMING and server.room.contents(trace.x, trace.y, trace.z) == EMPTY:
        return False
    state.put_vector(entity, at.origin, trace.x, trace.y, trace.z)
    return True


def _stride(server: Server, entity: i64, x: float, y: float) -> bool:
    """It is set down at the new place from a step above. What lies between is not looked at."""
    state, trace = server.state, server.trace
    at = state.program.fields
    trace.start_as(state, entity)
    old_x, old_y, z = trace.start_x, trace.start_y, trace.start_z
    x, y = state.fit(old_x + x), state.fit(old_y + y)
    trace.start_at(x, y, z + STEP_HEIGHT)
    traces.move(server, x, y, z - STEP_HEIGHT, traces.EVERYTHING, entity)
    if trace.all_solid:
        return False
    if trace.starts_solid:
        trace.start_at(x, y, z)
        if traces.move(server, x, y, z - STEP_HEIGHT, traces.EVERYTHING, entity).starts_solid:
            return False
    flags: i64 = state.flags(entity)
    is_slipping = flags & PARTIAL_GROUND != 0
    if trace.fraction == 1.0:
        if is_slipping:
            state.put_vector(entity, at.origin, x, y, z)
            state.set_flags(entity, flags & ~ON_GROUND)
        return is_slipping
    # The trace is made where the hull lies. For a box of another size, that rounds the drift away.
    east, north = trace.low_x + 0.5 * trace.hull_width(), trace.low_y + 0.5 * trace.hull_width()
    x, y = state.fit(x + east) - east, state.fit(y + north) - north
    state.put_vector(entity, at.origin, x, y, trace.z)
    if has_footing(server, entity):
        state.set_flags(entity, flags & ~PARTIAL_GROUND)
        state.put(entity, at.groundentity, word(trace.entity))
        return True
    if not is_slipping:
        state.put_vector(entity, at.origin, old_x, old_y, z)
    return is_slipping


def move_to_goal(server: Server, entity: i64, distance: float) -> None:
    """SV_MoveToGoal."""
    state = server.state
    at = state.program.fields
    goal: i64 = state.entity_in(entity, at.goalentity)
    if server.is_pinned or state.flags(entity) & HELD_UP == 0:
        return
    if state.get(entity, at.enemy) != 0.0 and links.are_within(state, entity, goal, distance):
        return
    wanders = server.rng.draw() & 3 == 1
    if wanders or not _step_direction(server, entity, state.get(entity, at.ideal_yaw), distance):
        _new_chase_dir(server, entity, goal, distance)


def _step_direction(server: Server, entity: i64, yaw: float, distance: float) -> bool:
    """SV_StepDirection. It turns that way, and steps unless it still has far to turn right."""
    state = server.state
    at = state.program.fields
    state.put(entity, at.ideal_yaw, yaw)
    change_yaw(state, entity)
    x, y = state.get(entity, at.origin), state.get(entity, at.origin + 1)
    z = state.get(entity, at.origin + 2)
    is_open = _step(server, entity, yaw, distance)
    if is_open and 45.0 < state.get(entity, at.angles + 1) - yaw < 315.0:
        state.put_vector(entity, at.origin, x, y, z)
    links.link_and_touch(server, entity)
    return is_open


def _new_chase_dir(server: Server, entity: i64, goal: i64, distance: float) -> None:
    """SV_NewChaseDir. The first open way, from the straightest to the way back."""
    state = server.state
    at = state.program.fields
    old = vectors.wrapped(float(whole(state.get(entity, at.ideal_yaw) / 45.0) * 45))
    back = vectors.wrapped(old - 180.0)
    dx = state.get(goal, at.origin) - state.get(entity, at.origin)
    dy = state.get(goal, at.origin + 1) - state.get(entity, at.origin + 1)
    first = 0.0 if dx > 10.0 else 180.0 if dx < -10.0 else _NO_WAY
    second = 90.0 if dy > 10.0 else 270.0 if dy < -10.0 else _NO_WAY
    if first != _NO_WAY and second != _NO_WAY:
        # South-west is 215 in every engine, and not 225.
        diagonal = (45.0 if dx > 0.0 else 135.0) if dy > 0.0 else (315.0 if dx > 0.0 else 215.0)
        if _try_dir(server, entity, diagonal, back, distance):
            return
    if server.rng.draw() & 1 or abs(float(whole(dy))) > abs(float(whole(dx))):
        first, second = second, first
    if (
        _try_dir(server, entity, first, back, distance)
        or _try_dir(server, entity, second, back, distance)
        or _step_direction(server, entity, old, distance)
    ):
        return
    turns_left = server.rng.draw() & 1 != 0
    for eighth in range(i64(8)):
        yaw = 45.0 * float(eighth if turns_left else 7 - eighth)
        if _try_dir(server, entity, yaw, back, distance):
            return
    if not _step_direction(server, entity, back, distance):
        state.put(entity, at.ideal_yaw, old)
        if not has_footing(server, entity):
            state.set_flags(entity, state.flags(entity) | PARTIAL_GROUND)


def _try_dir(server: Server, entity: i64, yaw: float, back: float, distance: float) -> bool:
    return yaw != _NO_WAY and yaw != back and _step_direction(server, entity, yaw, distance)
