"""Whether a thing of some size can be at a place, with every door open and every lift at hand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import Literal, NamedTuple

from painchance.check.maps.level import STEP, Level, Placed
from painchance.check.maps.space import VOID, Edge, passing_through
from painchance.formats import layout as bits

PACE = 16  # of a search
MOST_PLACES = 6000  # that one goes to: a room of about 1200 by 1200

Point = tuple[float, float]
Obstacle = Literal["wall", "ceiling", "step", "ledge"]


class Body(NamedTuple):
    radius: float
    height: float
    barred_by: int  # the flags of the lines that stop it
    floats: bool
    leaves_ledges: bool


class Blocked(NamedTuple):
    by: Obstacle
    number: int  # a wall's line, or else a sector
    room: float = 0  # under a ceiling


def body_of(level: Level, it: Placed) -> Body:
    kind, physics = it.kind, level.physics
    barred_by = bits.BLOCKING | bits.BLOCKS_EVERYTHING
    if kind.purpose == "player-start":
        barred_by |= bits.BLOCKS_PLAYERS
    elif not (physics.has_friends and (kind.is_friendly or it.thing.friendly)):
        barred_by |= bits.BLOCKS_MONSTERS | (0 if kind.floats else bits.BLOCKS_LAND_MONSTERS)
    leaves_ledges = level.rules.traits(kind).leaves_ledges or not kind.is_monster
    return Body(
        kind.radius, kind.height, barred_by & physics.line_flags, kind.floats, leaves_ledges
    )


def blocked(level: Level, body: Body, edges: list[Edge], start: int = VOID) -> Blocked | None:
    """P_TryMove, to where its box touches these lines, from the floor of the sector `start`.

    With no lines it stays in `start`.
    """
    lines, floors, tops = level.layout.lines, level.floors, level.tops
    sectors = set()
    for edge in edges:
        if edge.front == VOID or edge.back == VOID or lines[edge.number].flags & body.barred_by:
            if edge.number in level.portals:
                return None
            is_fence = edge.front != VOID != edge.back
            if not (is_fence and lines[edge.number].flags & bits.WALKABLE_MIDDLE):
                return Blocked("wall", edge.number)
        sectors.add(edge.front)
        sectors.add(edge.back)
    if not sectors and start == VOID:
        return None
    low, high, highest, top, lowest = inf, -inf, VOID, inf, VOID
    bottom, bottoms = -inf, level.bottoms
    for sector in sectors or (start,):
        bottom = max(bottom, bottoms[sector])
        if (floor := floors[sector]) is not None:
            low = min(low, floor)
            if floor > high:
                high, highest = floor, sector
        if tops[sector] < top:
            top, lowest = tops[sector], sector
    z = None if start == VOID or body.floats else floors[start]
    if z is not None and high - z > STEP:
        return Blocked("step", highest)
    room = top - (bottom if z is None else max(bottom, z))
    if room < body.height:
        return Blocked("ceiling", lowest, room)
    if high - low > STEP and not body.leaves_ledges:
        return Blocked("ledge", highest)
    return None


def roam(
    level: Level, body: Body, firsts: list[Point], goal: Point | None = None
) -> Iterator[tuple[float, float, list[Edge]]]:
    """The places that a body can come to, and the lines that it touches at each.

    Those nearest to `goal` come first or, with none, those furthest from the first.
    """
    waiting = [(0.0, *it) for it in firsts]
    tried, (x0, y0) = set(firsts), goal or firsts[0]
    waiting.sort()
    is_wall = cache(lambda line: blocked(level, body, [level.space.edges[line]]) is not None)
    while waiting:
        _, x, y = heappop(waiting)
        level.space.charge(20)
        near = level.space.touching(x, y, body.radius + PACE)
        edges = passing_through(near, x, y, body.radius)
        if not blocked(level, body, edges):
            yield x, y, edges
            for to in (
                _next_places(body.radius, x, y, [it for it in near if is_wall(it.number)]) - tried
            ):
                tried.add(to)
                across, up = abs(to[0] - x0), abs(to[1] - y0)
                heappush(waiting, (across + up if goal else -max(across, up), *to))


def _next_places(radius: float, x: float, y: float, walls: list[Edge]) -> set[Point]:
    """Those on a grid, and those that just clear a corner, so as to find a narrow gap."""
    xs = {-(-x // PACE + 1) * PACE, (x // PACE + 1) * PACE}
    ys = {-(-y // PACE + 1) * PACE, (y // PACE + 1) * PACE}
    found = {(a, b) for a in xs for b in ys}
    for left, right, bottom, top, *_ in walls:
        xs.update([it for it in (left - radius, right + radius) if -PACE < it - x < PACE])
        ys.update([it for it in (bottom - radius, top + radius) if -PACE < it - y < PACE])
    return found | {(it, y) for it in xs} | {(x, it) for it in ys}
