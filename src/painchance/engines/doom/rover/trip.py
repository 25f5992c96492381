"""Following a route, and working the doors and lifts on it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.rover.ground import (
    BARREL,
    NOTHING,
    STEP_HEIGHT,
    Ground,
    Place,
    is_opening,
)
from painchance.engines.doom.rover.search import Search
from painchance.engines.doom.rover.ways import Gate, Opener
from painchance.engines.doom.sim.map import sides
from painchance.engines.doom.sim.map.geometry import Line
from painchance.model.player.maths import length

GOING: Final = 0
ARRIVED: Final = 1
LOST: Final = 2

_AHEAD: Final = 12  # places that he looks along
_OFF_ROUTE: Final = 96
_STUCK: Final = 35  # tics without getting a place further
_LONGEST_WAIT: Final = 15 * 35
_LONGEST_TRY: Final = 50
_FURTHEST_SWITCH: Final = 900
_RETRY: Final = 10 * 35


@final
class Trip:
    def __init__(self, ground: Ground, search: Search, goal: Place) -> None:
        """The search has just come to the goal."""
        places, teleports = search.route(goal)
        self.cost = goal.cost
        # What he should do now.
        self.way_x = 0.0
        self.way_y = 0.0
        self.runs_on = False  # past that point, at full speed
        self.is_careful = False
        self.uses = False  # a line, at this point:
        self.use_x = 0.0
        self.use_y = 0.0
        self.barrel: Place | None = None  # one stands in his way there

        self._ground = ground
        self._search = search
        self._places = places
        self._teleports = teleports
        self._at: i64 = 0
        self._moved_at = ground.world.time
        self._gate: Gate | None = None  # that he is trying to open
        self._opener: Opener | None = None
        self._errand: Trip | None = None  # to that line
        self._tries_until: i64 = 0

    def is_busy(self) -> bool:
        """With a door or a lift, so that a new plan would be the same one."""
        return self._gate is not None or self._ground.world.time - self._moved_at > 8

    def follow(self, x: i64, y: i64, z: i64) -> i64:
        ground, places = self._ground, self._places
        self.uses = self.runs_on = False
        gate = self._gate
        if gate is not None:
            return self._open(gate, x, y, z)
        last: i64 = len(places) - 1
        if not self._advance(x, y, z):
            return LOST
        at = end = self._at
        self.barrel = None
        while end < min(last, at + _AHEAD):
            there = ground.place(places[end + 1].index)
            if not ground.steps(ground.place(places[end].index), there):
                break
            if there.clutter == BARREL and self.barrel is None:
                self.barrel = there
            end += 1
        is_barred = end < min(last, at + _AHEAD)
        if at == last and not self._teleports:
            return ARRIVED
        if is_barred and end - at <= 1:
            return self._meet_gate(places[end], ground.place(places[end + 1].index), x, y, z)
        if ground.world.time - self._moved_at > _STUCK:
            for index in range(at + 1, min(at + 3, last + 1)):
                ground.snag(places[index])
            return LOST
        aim = self._furthest_straight(x, y, z, end)
        self._head_for(places[aim])
        self.is_careful = places[aim].patch.is_edge or places[at].patch.is_edge
        self.runs_on = aim == at + _AHEAD
        if aim == last and self._teleports and last - at <= 2:
            self.way_x += float(places[last].x - places[last - 1].x) * 2.0
            self.way_y += float(places[last].y - places[last - 1].y) * 2.0
        return GOING

    def _head_for(self, place: Place) -> None:
        self.way_x, self.way_y = float(place.x), float(place.y)

    def _advance(self, x: i64, y: i64, z: i64) -> bool:
        """Finds how far along he is, and says whether he is still on the route."""
        ground, places = self._ground, self._places
        least: i64 = _OFF_ROUTE * _OFF_ROUTE
        best: i64 = -1
        for index in range(max(self._at - 4, i64(0)), min(self._at + _AHEAD, i64(len(places)))):
            it = ground.place(places[index].index)
            rise = it.patch.floor - z
            cost = (it.x - x) * (it.x - x) + (it.y - y) * (it.y - y)
            if rise <= STEP_HEIGHT and it.patch.ceiling - it.patch.floor >= ground.height:
                cost += 400 if rise < -STEP_HEIGHT else 0
                if cost < least:
                    best, least = index, cost
        if best > self._at:
            self._moved_at = ground.world.time
        self._at = max(self._at, best) if best > self._at - 3 else best
        return best >= 0

    def _furthest_straight(self, x: i64, y: i64, z: i64, end: i64) -> i64:
        start = self._ground.near(x, y, z)
        for index in range(end, self._at + 1, -1):
            if is_straight(self._ground, start, self._places[index]):
                return index
        return min(self._at + 1, end)

    def _meet_gate(self, here: Place, there: Place, x: i64, y: i64, z: i64) -> i64:
        ground, world = self._ground, self._ground.world
        gate = there.patch.gate or here.patch.gate
        if gate is None or not ground.steps_by_gate(here, there):
            return LOST
        ours = here.patch.gate
        is_carried = ours is not None and is_opening(world.sectors[ours.sector])
        if is_carried or is_opening(world.sectors[gate.sector]):
            self._head_for(here)
            if world.time - self._moved_at <= _LONGEST_WAIT:
                return GOING
            ground.snag(there)
            return self._give_up(gate)
        self._gate = gate
        return self._open(gate, x, y, z) if self._find_opener(gate, x, y, z) else LOST

    def _find_opener(self, gate: Gate, x: i64, y: i64, z: i64) -> bool:
        ground, search = self._ground, self._search
        search.begin(ground.near(x, y, z), False)
        spots: dict[int, Opener] = {}
        for opener in gate.openers:
            if opener.works(ground.world):
                for place in _beside(ground, opener):
                    place.wanted = search.stamp
                    spots[place.index] = opener
        while (found := search.next()) is not None and found.cost < _FURTHEST_SWITCH:
            if found.wanted == search.stamp:
                self._opener, self._errand = spots[found.index], Trip(ground, search, found)
                return True
        self._give_up(gate)
        return False

    def _open(self, gate: Gate, x: i64, y: i64, z: i64) -> i64:
        world, errand, opener = self._ground.world, self._errand, self._opener
        if opener is None or is_opening(world.sectors[gate.sector]):
            gate.failures += 1  # or he could go back and forth to a lift that he always misses
            if gate.failures > 12:
                self._give_up(gate)
            return LOST
        line = opener.line
        if errand is not None:
            state = errand.follow(x, y, z)
            self.way_x, self.way_y = errand.way_x, errand.way_y
            if state != ARRIVED:
                return GOING if state == GOING else self._give_up(gate)
            self._errand, self._tries_until = None, world.time + _LONGEST_TRY
            self.use_x, self.use_y = _nearest_on(line, float(x), float(y))
            if opener.is_walked:
                beyond = (-24.0 if sides.is_behind(x << 16, y << 16, line) else 24.0) / _span(line)
                self.way_x = self.use_x - float(line.dy >> 16) * beyond
                self.way_y = self.use_y + float(line.dx >> 16) * beyond
        self.uses = not opener.is_walked
        return GOING if world.time < self._tries_until else self._give_up(gate)

    def _give_up(self, gate: Gate) -> i64:
        gate.failures += 4
        gate.given_up_until = self._ground.world.time + _RETRY * gate.failures * gate.failures // 16
        self._ground.look_again()
        return LOST


def is_straight(ground: Ground, start: Place, end: Place) -> bool:
    """Whether he can run from one to the other, with no edge or hazard that the ends lack."""
    dx, dy = end.x - start.x, end.y - start.y
    count = max(abs(dx), abs(dy)) >> 3
    here = start
    for step in range(i64(1), count + 1):
        there = ground.at(start.x + dx * step // count, start.y + dy * step // count)
        if there is here:
            continue
        patch = there.patch
        if not ground.steps(here, there) or there.clutter != NOTHING or there.snags != 0:
            return False
        if here.patch.floor - patch.floor > STEP_HEIGHT and there is not end:
            return False
        if patch.hurts and not (start.patch.hurts or end.patch.hurts):
            return False
        if (patch.is_edge and not (start.patch.is_edge and end.patch.is_edge)) and step > 2:
            return False
        if there is not end and ground.teleporter(here, there) is not None:
            return False
        here = there
    return start is not ground.wall


def _span(line: Line) -> float:
    return length(float(line.dx >> 16), float(line.dy >> 16))


def _nearest_on(line: Line, x: float, y: float) -> tuple[float, float]:
    """A little way in from its ends."""
    span = _span(line)
    dx, dy = float(line.dx >> 16) / span, float(line.dy >> 16) / span
    from_x, from_y = float(line.x1 >> 16), float(line.y1 >> 16)
    inset = min(span * 0.5, 12.0)
    along = max(inset, min((x - from_x) * dx + (y - from_y) * dy, span - inset))
    return from_x + dx * along, from_y + dy * along


def _beside(ground: Ground, opener: Opener) -> list[Place]:
    """The places from which he can use a line, or step over it."""
    line = opener.line
    span = _span(line)
    dx, dy = float(line.dx >> 16) / span, float(line.dy >> 16) / span
    count = max(i64(span / 12.0), i64(1))
    found: list[Place] = []
    for step in range(count):
        along = (float(step) + 0.5) * span / float(count)
        for out in (-28.0, -12.0, 12.0, 28.0) if opener.is_walked else (20.0, 28.0, 36.0, 44.0):
            x = float(line.x1 >> 16) + dx * along + dy * out
            y = float(line.y1 >> 16) + dy * along - dx * out
            found.append(ground.at(i64(x), i64(y)))
    return found
