"""Builtins that look about the room, or move in it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.builtins import kinds
from painchance.engines.quake.sim.layout import DAMAGE_AIM
from painchance.engines.quake.sim.physics import steps
from painchance.engines.quake.sim.physics import trace as traces
from painchance.engines.quake.sim.physics.trace import Trace
from painchance.engines.quake.vm.opcodes import FIRST, FOURTH, RESULT, SECOND, THIRD
from painchance.engines.quake.vm.state import PLAYER, WORLD, State
from painchance.engines.quake.vm.words import whole, word

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

_AIM_HEIGHT: Final = 20.0
_AIM_RANGE: Final = 2048.0


def call(server: Server, state: State, kind: i64) -> None:
    g = state.globals
    if kind == kinds.TRACE_LINE:
        server.trace.size_as_point()
        _trace(server, state, SECOND)
    elif kind == kinds.TRACE_BOX:
        trace = server.trace
        trace.low_x, trace.low_y, trace.low_z = g[SECOND], g[SECOND + 1], g[SECOND + 2]
        trace.high_x, trace.high_y, trace.high_z = g[THIRD], g[THIRD + 1], g[THIRD + 2]
        _trace(server, state, FOURTH)
    elif kind == kinds.POINT_CONTENTS:
        g[RESULT] = server.room.contents(g[FIRST], g[FIRST + 1], g[FIRST + 2])
    elif kind == kinds.CHECK_CLIENT:  # PF_checkclient. All of the room can be seen from all of it.
        g[RESULT] = word(PLAYER if state.has_client and state.is_alive(PLAYER) else WORLD)
    elif kind == kinds.CHECK_BOTTOM:
        g[RESULT] = 1.0 if steps.has_footing(server, state.entity(g[FIRST])) else 0.0
    elif kind == kinds.AIM:
        _aim(server, state, state.entity(g[FIRST]))
    else:
        at = state.program.fields
        me: i64 = state.entity(g[state.program.globals.me])
        if kind == kinds.CHANGE_YAW:
            steps.change_yaw(state, me)
        elif kind == kinds.MOVE_TO_GOAL:
            steps.move_to_goal(server, me, g[FIRST])
        elif kind == kinds.WALK_MOVE:
            g[RESULT] = 1.0 if steps.walk_move(server, me, g[FIRST], g[SECOND]) else 0.0
        elif kind == kinds.DROP_TO_FLOOR:
            g[RESULT] = 1.0 if steps.drop_to_floor(server, me) else 0.0
        else:
            steps.turn(state, state.entity(g[FIRST]), at.angles, at.idealpitch, at.pitch_speed)


def _trace(server: Server, state: State, end: i64) -> None:
    """PF_traceline. After the goal come what it can meet, and the entity to pass through."""
    g = state.globals
    state.fuel -= 10
    _drop_nonsense(state, FIRST)
    _drop_nonsense(state, end)
    server.trace.start_at(g[FIRST], g[FIRST + 1], g[FIRST + 2])
    mover: i64 = state.entity(g[end + 6])
    _publish(state, traces.move(server, g[end], g[end + 1], g[end + 2], whole(g[end + 3]), mover))


def _drop_nonsense(state: State, slot: i64) -> None:
    g = state.globals
    if math.isnan(g[slot]) or math.isnan(g[slot + 1]) or math.isnan(g[slot + 2]):
        state.set_vector(slot, 0.0, 0.0, 0.0)


def _publish(state: State, trace: Trace) -> None:
    g = state.globals
    at = state.program.globals
    g[at.trace_allsolid] = 1.0 if trace.all_solid else 0.0
    g[at.trace_startsolid] = 1.0 if trace.starts_solid else 0.0
    g[at.trace_inopen] = 0.0 if trace.all_solid else 1.0
    g[at.trace_inwater] = g[at.trace_plane_dist] = 0.0
    g[at.trace_fraction] = state.fit(trace.fraction)
    g[at.trace_ent] = word(max(trace.entity, i64(WORLD)))
    g[at.trace_endpos], g[at.trace_endpos + 1], g[at.trace_endpos + 2] = trace.x, trace.y, trace.z
    g[at.trace_plane_normal] = g[at.trace_plane_normal + 1] = g[at.trace_plane_normal + 2] = 0.0
    if trace.axis != traces.NOTHING:
        g[at.trace_plane_normal + trace.axis] = trace.sign
        g[at.trace_plane_dist] = state.fit(
            trace.sign * g[at.trace_endpos + trace.axis] - traces.GAP
        )


def _aim(server: Server, state: State, shooter: i64) -> None:
    """PF_aim. Straight ahead, or up or down to the target that is within sv_aim of that."""
    g, at = state.globals, state.program.fields
    forward: i64 = state.program.globals.v_forward
    x, y, z = g[forward], g[forward + 1], g[forward + 2]
    state.set_vector(RESULT, x, y, z)
    best = state.cvars.numbers["sv_aim"]
    if best >= 1.0:
        return
    from_x, from_y = state.get(shooter, at.origin), state.get(shooter, at.origin + 1)
    from_z = state.get(shooter, at.origin + 2) + _AIM_HEIGHT
    server.trace.size_as_point()
    server.trace.start_at(from_x, from_y, from_z)
    met: i64 = _first_met(server, shooter, x * _AIM_RANGE, y * _AIM_RANGE, z * _AIM_RANGE)
    if met != traces.NOTHING and state.get(met, at.takedamage) == DAMAGE_AIM:
        return
    target: i64 = WORLD
    state.fuel -= len(state.freed_at)
    for other in range(i64(1), i64(len(state.freed_at))):
        if other != shooter and state.get(other, at.takedamage) == DAMAGE_AIM:
            dx, dy = (
                vectors.centre(state, other, 0) - from_x,
                vectors.centre(state, other, 1) - from_y,
            )
            dz = vectors.centre(state, other, 2) - from_z
            size = vectors.length(dx, dy, dz)
            cosine = (dx * x + dy * y + dz * z) / size if size > 0.0 else 0.0
            if cosine >= best and _first_met(server, shooter, dx, dy, dz) == other:
                best, target = cosine, other
    if target != WORLD:
        dx, dy = state.get(target, at.origin) - from_x, state.get(target, at.origin + 1) - from_y
        dz = state.get(target, at.origin + 2) - from_z + _AIM_HEIGHT
        ahead = dx * x + dy * y + dz * z
        size = vectors.length(x * ahead, y * ahead, dz)
        scale = 1.0 / size if size != 0.0 else 0.0
        state.set_vector(RESULT, x * ahead * scale, y * ahead * scale, dz * scale)


def _first_met(server: Server, shooter: i64, dx: float, dy: float, dz: float) -> i64:
    trace = server.trace
    x, y, z = trace.start_x + dx, trace.start_y + dy, trace.start_z + dz
    return traces.move(server, x, y, z, traces.EVERYTHING, shooter).entity
