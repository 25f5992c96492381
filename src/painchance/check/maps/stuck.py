"""Things that are stuck from the start, and things outside the map.

A monster moves by whole steps in eight directions, and only to where it fits. So one that overlaps
something is stuck only if no step takes it clear.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from painchance.check.maps.bodies import Blocked, Body, Point, blocked, body_of
from painchance.check.maps.level import Flaw, Level, Placed
from painchance.check.maps.space import VOID
from painchance.model.map_rules import CARRIES, CEILING, DOOR, FLOOR
from painchance.results.check import ERROR, NOTE, WARNING

_SLANT = 47000 / 65536
_WAYS = [(x, y) for x, y in product((1, 0, -1), repeat=2) if x or y]
_STRIDES = [(x * _SLANT, y * _SLANT) if x and y else (x, y) for x, y in _WAYS]
# Where a player can get to in a tic.
_LUNGES = [(x, y) for x, y in product(range(-24, 25, 4), repeat=2) if x or y]
_SEARCH_MARGIN = 32  # the engine may overlook a thing whose centre is further from the box
_CELL = 128
_MOVING = FLOOR | CEILING | DOOR | CARRIES


class Stuck:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._against_map = cache(self._try_map)
        self._known: dict[tuple[object, ...], list[Flaw]] = {}

    def check(self, skill: int) -> list[Flaw]:
        placed = self._level.placed(skill)
        key = tuple((it.number, it.kind.name) for it in placed)
        if key not in self._known:
            self._known[key] = list(self._check(placed))
        return self._known[key]

    def _check(self, placed: list[Placed]) -> Iterator[Flaw]:
        level = self._level
        walkers = [it for it in placed if self._walks(it)]
        solids = _Solids(level, placed)
        trapped: dict[int, tuple[Placed, Blocked | None, list[list[Placed]]]] = {}
        for it in walkers:
            near, (obstacle, _) = solids.near(it, it.thing[:2]), self._tried(it, False)
            if (obstacle or near) and (ways := self._tried(it, True)[1]) is not None:
                held = [solids.near(it, way) for way in ways]
                if all(held) and (it.is_sure or obstacle):
                    trapped.setdefault(it.number, (it, obstacle, [near, *held]))
        # One that is in the way only holds another if it is stuck itself.
        while free := [
            number
            for number, (_, _, held) in trapped.items()
            if any(
                all(self._walks(it) and it.number not in trapped for it in way) for way in held[1:]
            )
        ]:
            level.space.charge(len(trapped))
            for number in free:
                del trapped[number]
        for it, obstacle, (near, *held) in trapped.values():
            near = [each for each in near if not self._walks(each) or each.number in trapped]
            if obstacle or near:
                yield self._flaw(it, obstacle, near, held)
        for it in placed:
            if it.is_sure and it.number not in trapped:
                yield from self._outside(it)

    def _walks(self, it: Placed) -> bool:
        kind = it.kind
        if kind.purpose == "player-start":
            return it.number == self._level.start
        return kind.is_monster and not kind.no_clip and bool(self._level.rules.traits(kind).steps)

    def _tried(self, it: Placed, moves: bool) -> tuple[Blocked | None, list[Point] | None]:
        steps = self._level.rules.traits(it.kind).steps if it.kind.is_monster else ()
        return self._against_map(it.number, body_of(self._level, it), steps, moves)

    def _try_map(
        self, number: int, body: Body, steps: tuple[float, ...], moves: bool
    ) -> tuple[Blocked | None, list[Point] | None]:
        """What it overlaps; and if it `moves`, the places that the map lets it step to."""
        level, space = self._level, self._level.space
        x, y = level.layout.things[number][:2]
        edges = space.touching(x, y, body.radius)
        obstacle = blocked(level, body, edges, level.sector_of(number))
        if not moves:
            return obstacle, None
        starts = level.sectors_of(number)
        if starts == {VOID}:
            return obstacle, None
        if (
            not steps
            and level.physics.player_leaves_walls
            and obstacle
            and obstacle.by != "ceiling"
        ):
            return obstacle, None
        if not level.physics.ledges_hold:
            body = body._replace(leaves_ledges=True)
        shifts = [(dx * it, dy * it) for it in steps for dx, dy in _STRIDES] or _LUNGES
        ways = []
        for to in ((x + dx, y + dy) for dx, dy in shifts):
            there = space.touching(*to, body.radius)
            if not there and edges:  # it may have stepped into another sector
                sector = space.sector_at(*to)
                there = [edges[0]._replace(front=sector, back=sector)] if sector != VOID else []
                if not there or not blocked(level, body._replace(barred_by=0), there, min(starts)):
                    ways.append(to)
            elif not all(blocked(level, body, there, it) for it in starts):
                ways.append(to)
        return obstacle, ways

    def _flaw(
        self, it: Placed, obstacle: Blocked | None, near: list[Placed], held: list[list[Placed]]
    ) -> Flaw:
        level, kind = self._level, it.kind
        fixed = [each for each in near if self._is_fixed(each)]
        is_lasting = all(any(map(self._is_fixed, way)) for way in held)
        other = (fixed or near or [it])[0]
        if obstacle and (obstacle.by != "ledge" or not near):
            where, culprit = _where(obstacle, kind.height), it
            is_lasting &= obstacle.by in ("wall", "ceiling")
        else:
            where = f"in {level.name(other)}"
            is_lasting &= bool(fixed)
            culprit = other if other.kind.position and not level.smaller_stock(it) else it
        is_lasting &= not (level.scripts or level.rules.traits(kind).is_scripted)
        severity = ERROR if is_lasting and not self._needs_ledges(it, held) else WARNING
        severity = NOTE if obstacle and obstacle.by == "ledge" and not near else severity
        if doubt := self._doubt(it, [each for way in held for each in way]):
            severity, where = NOTE, f"{where}, unless {doubt}"
        who = "the player" if kind.purpose == "player-start" else level.name(it)
        message = f"{who} is stuck {where}{level.growth(culprit)}"
        position = level.layout.position_of(it.thing)
        return Flaw(
            "stuck-thing",
            severity,
            it.number,
            message,
            it.thing[:2],
            position,
            culprit.kind.position,
        )

    def _needs_ledges(self, it: Placed, held: list[list[Placed]]) -> bool:
        """A port's options can let a monster step along a ledge."""
        level = self._level
        steps = level.rules.traits(it.kind).steps if it.kind.is_monster else ()
        body = body_of(level, it)._replace(leaves_ledges=True)
        return len(self._against_map(it.number, body, steps, True)[1] or ()) > len(held)

    def _is_fixed(self, it: Placed) -> bool:
        return not it.kind.is_shootable and self._level.rules.traits(it.kind).is_steady

    def _doubt(self, it: Placed, holders: list[Placed]) -> str:
        """What could free it, or show that it is meant to stay."""
        level = self._level
        sectors = level.sectors_of(it.number)
        edges = level.space.touching(*it.thing[:2], it.kind.radius)
        around = {*sectors, *(each for edge in edges for each in (edge.front, edge.back))} - {VOID}
        if not it.is_sure:
            return "its spawner picks something else"
        if any(each.thing.tid for each in (it, *holders)):
            return "a special or a script moves it"
        if any(level.moves[each] & CARRIES for each in around):
            return "the floor carries it free"
        if holders and any(level.moves[each] & _MOVING for each in around):
            return "a moving floor or ceiling frees it"
        if it.kind.is_monster and not level.rules.traits(it.kind).is_steady:
            return "its own code frees it"
        if any(not level.rules.traits(each.kind).is_steady for each in holders):
            return "what holds it goes away"
        if level.rules.refusal(level.layout):
            return "the map's own port frees it"
        return "its sector's faulty lines mislead us" if len(sectors) > 1 and not edges else ""

    def _outside(self, it: Placed) -> Iterator[Flaw]:
        level, kind, (x, y) = self._level, it.kind, it.thing[:2]
        is_player = kind.purpose == "player-start" and it.number == level.start
        if not (kind.counts_as_kill or kind.is_pickup or is_player) or it.thing.tid:
            return
        if level.sector_of(it.number) == VOID and level.sectors_of(it.number) == {VOID}:
            # A pickup can be touched through a wall.
            reach = kind.radius if kind.is_pickup else 0
            if not (reach and level.space.touching(x, y, reach)):
                severity = WARNING if kind.counts_as_kill or kind.gives.keys or is_player else NOTE
                who = "the player's start" if is_player else level.name(it)
                position = level.layout.position_of(it.thing)
                message = f"{who} is outside the map"
                yield Flaw("thing-outside", severity, it.number, message, (x, y), position)


class _Solids:
    """The things that block others, by the cell of their centres."""

    def __init__(self, level: Level, placed: list[Placed]) -> None:
        self._level = level
        self._cells: defaultdict[tuple[float, float], list[Placed]] = defaultdict(list)
        for it in placed if level.physics.monsters_stick_together else ():
            if it.kind.is_solid and it.is_sure and it.kind.purpose is None:
                self._cells[it.thing.x // _CELL, it.thing.y // _CELL].append(it)

    def near(self, mover: Placed, to: Point) -> list[Placed]:
        """Those that its box would overlap there."""
        if not mover.kind.is_solid:
            return []
        (x, y), radius = to, mover.kind.radius
        reach, found = radius + _SEARCH_MARGIN, []
        rows = range(int((y - reach) // _CELL), int((y + reach) // _CELL) + 1)
        for column in range(int((x - reach) // _CELL), int((x + reach) // _CELL) + 1):
            for row in rows:
                cell = self._cells.get((column, row), ())
                self._level.space.charge(1 + len(cell))
                for it in cell:
                    apart = max(abs(it.thing.x - x), abs(it.thing.y - y))
                    if apart < min(reach, radius + it.kind.radius) and it.number != mover.number:
                        found += [it] if self._meet(mover, it) else []
        return found

    def _meet(self, one: Placed, other: Placed) -> bool:
        """Where things have height, only those that surely stand on one floor."""
        level = self._level
        if not level.physics.things_have_height:
            return True
        is_aloft = any(it.thing.z or it.kind.floats or it.kind.hangs for it in (one, other))
        is_low = min(one.kind.height, other.kind.height) <= 24
        return not (is_aloft or is_low) and level.sectors_of(one.number) == level.sectors_of(
            other.number
        )


def _where(obstacle: Blocked, height: float) -> str:
    if obstacle.by == "wall":
        return f"in a wall (line {obstacle.number})"
    if obstacle.by == "ceiling":
        room = f"{height:g} tall where there is room for {max(obstacle.room, 0):g}"
        return f"in the ceiling of sector {obstacle.number}, being {room}"
    edge = "in the raised floor" if obstacle.by == "step" else "over the edge"
    return f"{edge} of sector {obstacle.number}"
