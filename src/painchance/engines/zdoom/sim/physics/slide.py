"""Sliding along a wall."""

from __future__ import annotations

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level.exposure import FRICTION
from painchance.engines.zdoom.sim.level.geometry import TWO_SIDED, Line, intercept
from painchance.engines.zdoom.sim.level.path import Crossing, lines_along
from painchance.engines.zdoom.sim.physics.heights import friction_of
from painchance.engines.zdoom.sim.physics.moves import MAY_DROP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot, is_blocked_by
from painchance.engines.zdoom.sim.physics.stacking import has_room_at
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import atan2, cosine, deltaangle, length2, sine


def slide(world: World, actor: Actor, dx: float, dy: float, steps: float) -> None:
    """P_SlideMove, for one of so many steps."""
    player = actor.own_player
    if player is not None and actor.ints[at.REACTION_TIME] > 0:
        return
    for _ in range(2):
        hit = _first_wall(world, actor, dx, dy)
        if hit is None:
            break
        part = hit.fraction - 1 / 32
        if part > 0:
            vel_x, vel_y = actor.vel_x, actor.vel_y
            if not _step(world, actor, dx * part, dy * part):
                break
            if actor.vel_x != vel_x or actor.vel_y != vel_y:
                return
        rest = min(1.0 - (part + 1 / 32), 1.0)
        if rest <= 0:
            return
        dx, dy = dx * rest, dy * rest
        along_x, along_y = _along(actor, hit.line, dx, dy)
        actor.vel_x, actor.vel_y = along_x * steps, along_y * steps
        if player is not None:
            if abs(player.floats[player_slots.VEL]) > abs(actor.vel_x):
                player.floats[player_slots.VEL] = actor.vel_x
            if abs(player.floats[player_slots.VEL + 1]) > abs(actor.vel_y):
                player.floats[player_slots.VEL + 1] = actor.vel_y
        if _step(world, actor, along_x, along_y):
            return
    if not _step(world, actor, 0.0, dy):
        _step(world, actor, dx, 0.0)


def _step(world: World, actor: Actor, dx: float, dy: float) -> bool:
    return try_move(world, actor, actor.x + dx, actor.y + dy, MAY_DROP, Spot(actor))


def _first_wall(world: World, actor: Actor, dx: float, dy: float) -> Crossing | None:
    """That one of its three leading corners meets."""
    ahead_x = actor.radius if dx > 0 else -actor.radius
    ahead_y = actor.radius if dy > 0 else -actor.radius
    best: Crossing | None = None
    for corner in range(3):
        x = actor.x - ahead_x if corner == 1 else actor.x + ahead_x
        y = actor.y - ahead_y if corner == 2 else actor.y + ahead_y
        for it in lines_along(world.level, x, y, x + dx, y + dy):
            if _is_wall(world, actor, it.line):
                if best is None or it.fraction < best.fraction:
                    best = it
                break
    return best


def _is_wall(world: World, actor: Actor, line: Line) -> bool:
    if line.back is None or not line.flags & TWO_SIDED:
        return line.side_of(actor.x, actor.y) == 0
    top, bottom = line.opening_top(), line.opening_bottom()
    return (
        is_blocked_by(actor, line)
        or top - bottom < actor.height
        or top < actor.top
        or bottom - actor.z > actor.floats[at.MAX_STEP_HEIGHT]
        or (actor.z < bottom and not has_room_at(world, actor, bottom))
    )


def _along(actor: Actor, line: Line, dx: float, dy: float) -> tuple[float, float]:
    """HitSlideLine. On ice, a steep approach rebounds."""
    is_icy = (
        not actor.has(flags.NOFRICTIONBOUNCE)
        and dx * dx + dy * dy > 16
        and actor.z <= actor.floor_z
        and friction_of(actor) > FRICTION
    )
    if line.dx == 0:
        return (-dx / 2, dy / 2) if is_icy and abs(dx) > abs(dy) else (0.0, dy)
    if line.dy == 0:
        return (dx / 2, -dy / 2) if is_icy and abs(dy) > abs(dx) else (dx, 0.0)
    x, y = actor.x, actor.y
    if is_icy:
        wall = atan2(line.dy, line.dx) + 180 * float(line.side_of(x, y))
        approach = deltaangle(wall, atan2(dy, dx) + 3600)
        if 45 < approach < 135:
            heading, speed = deltaangle(approach, wall), length2(dx, dy) / 2
            return speed * cosine(heading), speed * sine(heading)
    foot = intercept(line.x1, line.y1, line.dx, line.dy, x, y, line.dy, -line.dx)
    meeting = intercept(line.x1, line.y1, line.dx, line.dy, x, y, dx, dy)
    part = intercept(x, y, dx, dy, line.x1, line.y1, line.dx, line.dy)
    if part == 0:
        return 0.0, 0.0
    return (meeting - foot) * line.dx / part, (meeting - foot) * line.dy / part
