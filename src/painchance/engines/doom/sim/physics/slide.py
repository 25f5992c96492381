"""A player who runs into a wall slides along it, or on ice rebounds from it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.map import geometry, path, sides
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import (
    UNIT,
    magnitude,
    mul,
    quotient,
    rough_distance,
    unsigned,
    wrap,
)
from painchance.engines.doom.sim.physics import friction, moves, stacking
from painchance.engines.doom.sim.sector import NORMAL_FRICTION
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_CLEARANCE: Final = 0x800  # the share of the move by which it stops short of the wall


def slide(world: World, thing: Thing) -> None:
    """P_SlideMove."""
    for _ in range(i64(2)):
        wall, fraction = _nearest_wall(world, thing)
        if wall is None:
            break
        approach = fraction - _CLEARANCE
        if approach > 0 and not _drift(
            world, thing, mul(thing.momx, approach), mul(thing.momy, approach)
        ):
            break
        rest = UNIT - fraction
        if rest <= 0:
            return
        _deflect(world, thing, wall, mul(thing.momx, rest), mul(thing.momy, rest))
        _limit_effort(world, thing)
        if _drift(world, thing, thing.momx, thing.momy):
            return
    # No wall explains the stop, so try each axis alone.
    if not _drift(world, thing, 0, thing.momy):
        _drift(world, thing, thing.momx, 0)


def _drift(world: World, thing: Thing, dx: i64, dy: i64) -> bool:
    return moves.try_move(world, thing, thing.x + dx, thing.y + dy, moves.DRIFTING)


def _nearest_wall(world: World, thing: Thing) -> tuple[Line | None, i64]:
    """PTR_SlideTraverse. The first wall that the three leading corners meet, and how soon."""
    lead_x = thing.radius if thing.momx > 0 else -thing.radius
    lead_y = thing.radius if thing.momy > 0 else -thing.radius
    nearest: Line | None = None
    soonest: i64 = UNIT + 1
    for corner in range(i64(3)):
        x = thing.x + (-lead_x if corner == 1 else lead_x)
        y = thing.y + (-lead_y if corner == 2 else lead_y)
        if path.stays_in_empty_cell(world, x, y, x + thing.momx, y + thing.momy):
            continue
        ahead = path.trace(world, x, y, x + thing.momx, y + thing.momy, False)
        for index in range(ahead.count):
            line = path.line_at(world, index)
            if _is_wall(world, thing, line):
                if ahead.fractions[index] < soonest:
                    soonest = ahead.fractions[index]
                    nearest = line
                break
    return nearest, soonest


def _is_wall(world: World, thing: Thing, line: Line) -> bool:
    if not line.flags & geometry.TWO_SIDED or line.back < 0:
        return not sides.is_behind(thing.x, thing.y, line)
    front = world.sectors[line.front]
    back = world.sectors[line.back]
    floor = max(front.floor, back.floor)
    ceiling = min(front.ceiling, back.ceiling)
    if world.rules.things_have_height and thing.z < floor:
        if stacking.obstacle_at(world, thing, floor) is not None:
            return True
    return (
        wrap(ceiling - floor) < thing.height
        or wrap(ceiling - thing.z) < thing.height
        or wrap(floor - thing.z) > moves.STEP
    )


def _is_skating(world: World, thing: Thing, dx: i64, dy: i64) -> bool:
    if not world.rules.friction_for_all:
        return world.player.on_ground and thing.friction > NORMAL_FRICTION
    return (
        rough_distance(dx, dy) > 4 * UNIT
        and thing.z <= thing.floor
        and friction.friction_under(world, thing) > NORMAL_FRICTION
    )


def _deflect(world: World, thing: Thing, wall: Line, dx: i64, dy: i64) -> None:
    """P_HitSlideLine. Turns the rest of the move along or off the wall, as its momentum."""
    skating = _is_skating(world, thing, dx, dy)
    if wall.slope == geometry.HORIZONTAL:
        rebounds = skating and magnitude(dy) > magnitude(dx)
        thing.momx = quotient(dx, 2) if rebounds else dx
        thing.momy = quotient(-dy, 2) if rebounds else 0
        return
    if wall.slope == geometry.VERTICAL:
        rebounds = skating and magnitude(dx) > magnitude(dy)
        thing.momx = quotient(-dx, 2) if rebounds else 0
        thing.momy = quotient(dy, 2) if rebounds else dy
        return
    angle = trig.direction(wall.dx, wall.dy)
    if sides.is_behind(thing.x, thing.y, wall):
        angle += trig.DEG180
    nudge: i64 = 10 if world.rules.slide_angle_nudge else 0  # so rounding cannot reverse it
    incidence = unsigned(trig.direction(dx, dy) + nudge - angle)
    speed = rough_distance(dx, dy)
    if skating and trig.DEG45 < incidence < trig.DEG90 + trig.DEG45:
        angle -= incidence
        speed = quotient(speed, 2)
    else:
        if incidence > trig.DEG180:
            incidence += trig.DEG180
        speed = mul(speed, trig.cosine(incidence))
    thing.momx = mul(speed, trig.cosine(angle))
    thing.momy = mul(speed, trig.sine(angle))


def _limit_effort(world: World, thing: Thing) -> None:
    player = world.player
    if thing is player.body:
        if magnitude(player.effort_x) > magnitude(thing.momx):
            player.effort_x = thing.momx
        if magnitude(player.effort_y) > magnitude(thing.momy):
            player.effort_y = thing.momy
