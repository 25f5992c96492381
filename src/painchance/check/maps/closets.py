"""Monsters that a mod has made too wide or too tall to get out of where the map puts them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from painchance.check.maps.bodies import MOST_PLACES, PACE, Body, Point, blocked, body_of, roam
from painchance.check.maps.level import Flaw, Level, Placed
from painchance.check.maps.space import VOID, Edge
from painchance.model.graph import reachable
from painchance.results.check import NOTE, WARNING

_ROOM = 448  # one that gets this far from its place is in no closet
_PEN = 1024  # likewise, with a teleporter at hand
_BEYOND = 96  # how much further the stock monster must get, for there to be a way out


class _Range(NamedTuple):
    """Where a body can go."""

    way_out: str  # "teleporter" or "far"; empty if it is shut in, and "stuck" if it has no room
    box: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, right, bottom, top


class Closets:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._ranges: dict[tuple[Body, float, float], _Range] = {}
        self._flaws: dict[tuple[int, str], Flaw | None] = {}
        self._exits: dict[int, tuple[Point, ...]] = {}

    def check(self, skill: int) -> Iterator[Flaw]:
        for it in self._level.placed(skill):
            kind = it.kind
            is_free = kind.is_monster and not kind.no_clip
            if is_free and (was := self._level.smaller_stock(it)):
                if (it.number, kind.name) not in self._flaws:
                    self._flaws[it.number, kind.name] = self._judge(it, was.radius, was.height)
                yield from filter(None, [self._flaws[it.number, kind.name]])

    def _judge(self, it: Placed, radius: float, height: float) -> Flaw | None:
        level, kind = self._level, it.kind
        traits, body = level.rules.traits(kind), body_of(level, it)
        if not traits.steps:
            return None
        exits = self._exits_near(level.sector_of(it.number))
        own = self._range(body, it.thing[:2], exits, max(traits.steps))
        if own.way_out:
            return None
        stock = body._replace(radius=radius, height=height)
        usual = self._range(stock, it.thing[:2], exits, 8)
        if usual.way_out == "stuck":
            return None
        growth = max(abs(a - b) for a, b in zip(own.box, usual.box, strict=True))
        if not usual.way_out and (exits or growth < _BEYOND + kind.radius - radius):
            return None
        wider = self._range(stock._replace(radius=kind.radius), it.thing[:2], exits, 8)
        why = "wide" if kind.height <= height or wider.box == own.box else "tall"
        goal = "reach its teleporter" if usual.way_out == "teleporter" else "leave its closet"
        is_sure = it.is_sure and traits.is_steady and not it.thing.tid and not level.scripts
        return Flaw(
            "monster-trapped",
            WARNING if is_sure else NOTE,
            it.number,
            f"{level.name(it)} is too {why} to {goal}{level.growth(it)}",
            it.thing[:2],
            level.layout.position_of(it.thing),
            kind.position,
        )

    @cached_property
    def _teleporters(self) -> set[int]:
        return {
            it.number
            for it in self._level.triggers
            if it.action.teleport and it.action.for_monsters
        }

    @cached_property
    def _reached(self) -> set[int]:
        return self._level.reached(4)

    def _exits_near(self, sector: int) -> tuple[Point, ...]:
        """The teleporters of a closet that the player cannot come into."""
        level = self._level
        if sector == VOID or sector in self._reached:
            return ()
        if sector not in self._exits:
            closet = set(reachable([sector], level.neighbours))
            lines = (it for it in self._teleporters if level.space.edges[it].front in closet)
            self._exits |= dict.fromkeys(closet, tuple(map(level.middle, sorted(lines))))
        return self._exits[sector]

    def _range(self, body: Body, start: Point, exits: tuple[Point, ...], step: float) -> _Range:
        """Searches towards the nearest exit or, with none, away from the start."""
        x0, y0 = start
        goal = min(exits, key=lambda it: abs(it[0] - x0) + abs(it[1] - y0), default=None)
        firsts = [(x0 + dx * step, y0 + dy * step) for dx in (0, 1, -1) for dy in (0, 1, -1)]
        pads = map(self._level.middle, self._teleporters)
        room = _PEN if any(max(abs(x - x0), abs(y - y0)) < _ROOM for x, y in pads) else _ROOM
        self._level.space.charge(len(self._teleporters))
        places: list[Point] = []
        found = None
        for x, y, edges in roam(self._level, body, firsts, goal):
            places.append((x, y))
            found = self._ranges.get((body, x, y))
            if not found and any(self._leads_out(it, body, x, y) for it in edges):
                found = _Range("teleporter")
            is_far = not goal and max(abs(x - x0), abs(y - y0)) > room
            if found := found or (_Range("far") if is_far or len(places) > MOST_PLACES else None):
                break
        if not places:
            return _Range("stuck")
        if found is None:
            xs, ys = zip(*places, strict=True)
            found = _Range("", (min(xs), max(xs), min(ys), max(ys)))
        self._ranges |= dict.fromkeys(((body, *it) for it in places), found)
        return found

    def _leads_out(self, edge: Edge, body: Body, x: float, y: float) -> bool:
        """Its centre has to cross a teleporter's line."""
        level = self._level
        if edge.number not in self._teleporters:
            return edge.number in level.portals
        length = (edge.dx**2 + edge.dy**2) ** 0.5
        behind = ((y - edge.y) * edge.dx - (x - edge.x) * edge.dy) / length
        if not -PACE <= behind <= PACE:
            return False
        over = x + (behind - 1) * edge.dy / length, y - (behind - 1) * edge.dx / length
        return not blocked(level, body, level.space.touching(*over, body.radius))
