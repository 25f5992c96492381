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

GOING: Final = 0
ARRIVED: Final = 1
LOST: Final = 2

_AHEAD: Final = 12  # places that he looks along
_OFF_ROUTE: Final = 96
_STUCK: Final = 35  # tics without getting a place further
_LONGEST_WAIT: Final = 15 * 35
_LONGEST_TRY: Final = 50
_FURTHEST_SWITCH: Final = 900
_MOST_MISSES: Final = 12
_RETRY: Final = 10 * 35


@final
class Trip:
    def __init__(self, ground: Ground, search: Search, goal: Place, line: Opener | None) -> None:
        """The search has just come to the goal. There he sets the line off, if there is one."""
        places, teleports = search.route(goal)
        self.cost = goal.cost
        self.line = line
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
        self._errand: Trip | None = None  # to a line that opens it
        self._waits = False
        self._tries_until: i64 = 0  # to set it off

    def is_busy(self) -> bool:
        """With a door or a lift, so that a new plan would be the same one."""
        return self._gate is not None or self._waits

    def stop_pressing(self) -> None:
        """A door would shut again at a second press."""
        if self._errand is None:
            self._tries_until = min(self._tries_until, self._ground.world.time)

    def follow(self, x: i64, y: i64, z: i64) -> i64:
        ground, places = self._ground, self._places
        self.uses = self.runs_on = self._waits = False
        line = self.line
        if line is not None and self._tries_until != 0:
            self.uses = not line.is_walked
            return GOING if ground.world.time < self._tries_until else ARRIVED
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
            return ARRIVED if line is None else self._start_on(line, x, y)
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
            self._waits = True
            if world.time - self._moved_at <= _LONGEST_WAIT:
                return GOING
            ground.snag(there)
            return self._give_up(gate)
        start = ground.near(x, y, z)
        self._errand = to_a_line(ground, self._search, start, gate.openers, _FURTHEST_SWITCH)
        self._gate = gate
        return self._open(gate, x, y, z)

    def _start_on(self, opener: Opener, x: i64, y: i64) -> i64:
        self._tries_until = self._ground.world.time + _LONGEST_TRY
        along = opener.nearest(x, y)
        self.use_x, self.use_y = opener.point(along, 0.0)
        self._head_for(self._places[-1])
        if opener.is_walked:
            beyond = 24.0 if sides.is_behind(x << 16, y << 16, opener.line) else -24.0
            self.way_x, self.way_y = opener.point(along, beyond)
        return GOING

    def _open(self, gate: Gate, x: i64, y: i64, z: i64) -> i64:
        errand = self._errand
        if is_opening(self._ground.world.sectors[gate.sector]):
            gate.failures += 1  # or he could go back and forth to a lift that he always misses
            return self._give_up(gate) if gate.failures > _MOST_MISSES else LOST
        if errand is None or errand.follow(x, y, z) != GOING:
            return self._give_up(gate)
        self.way_x, self.way_y = errand.way_x, errand.way_y
        self.uses, self.use_x, self.use_y = errand.uses, errand.use_x, errand.use_y
        return GOING

    def _give_up(self, gate: Gate) -> i64:
        gate.failures += 4
        gate.given_up_until = self._ground.world.time + _RETRY * gate.failures * gate.failures // 16
        self._ground.look_again()
        return LOST


def to_a_line(
    ground: Ground, search: Search, start: Place, lines: list[Opener], most: i64
) -> Trip | None:
    """To the nearest of these that works, by a way that is open now."""
    search.begin(start, False)
    spots: dict[int, Opener] = {}
    for line in lines:
        for x, y in line.stands() if line.works(ground.world) else []:
            place = ground.at(i64(x), i64(y))
            place.wanted, spots[place.index] = search.stamp, line
    while spots and (found := search.next()) is not None and found.cost < most:
        if found.wanted == search.stamp:
            return Trip(ground, search, found, spots[found.index])
    return None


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
