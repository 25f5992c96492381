"""The lines and actors along a straight path."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level.blockmap import Nearby
from painchance.engines.zdoom.sim.level.geometry import EPSILON, Line, intercept
from painchance.engines.zdoom.sim.level.path import blocks_along
from painchance.engines.zdoom.sim.world import World


@final
class Intercept:
    def __init__(self, fraction: float, line: Line | None, actor: Actor | None) -> None:
        self.fraction = fraction
        self.line = line
        self.actor = actor


def intercepts(
    world: World, x: float, y: float, dx: float, dy: float, with_actors: bool
) -> list[Intercept]:
    """FPathTraverse: the nearest first."""
    level, plan = world.level, world.level.plan
    blocks = blocks_along(level, x, y, x + dx, y + dy)
    world.spend(20 + len(blocks))
    level.valid_count += 1
    actors = Nearby(level, 0, 0, 0, 0)
    found: list[Intercept] = []
    for index in range(len(blocks) // 2):
        column, row = blocks[2 * index], blocks[2 * index + 1]
        if not (0 <= column < plan.columns and 0 <= row < plan.rows):
            continue
        block = row * plan.columns + column
        for place in range(plan.block_starts[block], plan.block_starts[block + 1]):
            line = level.lines[plan.block_lines[place]]
            if line.valid_count != level.valid_count:
                line.valid_count = level.valid_count
                if line.straddles(x, y, dx, dy):
                    fraction = intercept(x, y, dx, dy, line.x1, line.y1, line.dx, line.dy)
                    _add(world, found, fraction, line, None)
        if with_actors and level.blocks[block] is not None:
            actors.switch_to(column, row)
            actor = actors.next()
            while actor is not None:
                world.spend(20)
                _add(world, found, box_crossing(actor, x, y, dx, dy, True), None, actor)
                actor = actors.next()
    return found


def _add(
    world: World, found: list[Intercept], fraction: float, line: Line | None, actor: Actor | None
) -> None:
    if 0 <= fraction <= 1:
        place = len(found)
        world.spend(place)
        while place > 0 and found[place - 1].fraction > fraction:
            place -= 1
        found.insert(place, Intercept(fraction, line, actor))


def box_crossing(actor: Actor, x: float, y: float, dx: float, dy: float, is_entry: bool) -> float:
    """How far along the path it enters the actor's box, or else leaves it. Negative for a miss."""
    radius = actor.radius
    left, right = actor.x - radius, actor.x + radius
    bottom, top = actor.y - radius, actor.y + radius
    is_inside = is_entry
    for edge in range(i64(4)):
        if edge == 0:
            outward, x1, y1, across, up = y - top, right, top, -radius * 2, 0.0
        elif edge == 1:
            outward, x1, y1, across, up = x - right, right, bottom, 0.0, radius * 2
        elif edge == 2:
            outward, x1, y1, across, up = bottom - y, left, bottom, radius * 2, 0.0
        else:
            outward, x1, y1, across, up = left - x, left, top, 0.0, radius * -2
        if outward < 0 if is_entry else outward > 0:
            continue
        is_inside = False
        is_behind = (y1 - y) * dx + (x - x1) * dy > EPSILON
        if is_behind != ((y1 + up - y) * dx + (x - (x1 + across)) * dy > EPSILON):
            fraction = intercept(x, y, dx, dy, x1, y1, across, up)
            if fraction >= 0 or not is_entry:
                return fraction
    return 0.0 if is_inside else -1.0
