"""The places that he can walk to, nearest first. A cost is in units of easy walking."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.doom.rover.ground import BARREL, FIXTURE, STEP_HEIGHT, Ground, Place

_STRAIGHT: Final = 16
_DIAGONAL: Final = 23
_BY_A_WALL: Final = 8
_ON_AN_EDGE: Final = 24
_ON_A_HAZARD: Final = 128
_PAST_A_BARREL: Final = 200
_DROP: Final = 400  # he may not get back up
_GATE: Final = 48
_TELEPORT: Final = 256
_SNAG: Final = 300
_MOST_SNAGS: Final = 3
_INDEX_BITS: Final = 26


@final
class Search:
    def __init__(self, ground: Ground) -> None:
        self.stamp: i64 = 0
        self._ground = ground
        self._uses_gates = True
        self._heap = vec[i64]()  # each is a cost, above a place's index
        self._count: i64 = 0
        self._entrances: dict[int, Place] = {}  # the step that leads to each landing

    def begin(self, start: Place, uses_gates: bool) -> None:
        self.stamp += 1
        self._uses_gates = uses_gates
        self._count = 0
        self._entrances.clear()
        if start is not self._ground.wall:
            self._offer(start, 0, -1)

    def next(self) -> Place | None:
        while self._count > 0:
            entry = self._take()
            place = self._ground.place(entry & (1 << _INDEX_BITS) - 1)
            if place.cost == entry >> _INDEX_BITS:
                self._spread(place)
                return place
        return None

    def route(self, goal: Place) -> tuple[list[Place], bool]:
        """From the start, and whether it is cut short by a teleporter, which its last step is."""
        places = [goal]
        teleports = False
        while goal.parent >= 0:
            entrance = self._entrances.get(goal.index)
            if entrance is not None:
                places, teleports = [entrance], True
            goal = self._ground.place(goal.parent)
            places.append(goal)
        places.reverse()
        return places, teleports

    def _spread(self, here: Place) -> None:
        ground = self._ground
        index, up = here.index, ground.columns
        east, west = ground.place(index + 1), ground.place(index - 1)
        north, south = ground.place(index + up), ground.place(index - up)
        goes_east, goes_west = self._is_level(here, east), self._is_level(here, west)
        goes_north, goes_south = self._is_level(here, north), self._is_level(here, south)
        cost = here.cost
        if not (goes_east and goes_west and goes_north and goes_south):
            cost += _BY_A_WALL
        self._try(here, east, cost + _STRAIGHT)
        self._try(here, west, cost + _STRAIGHT)
        self._try(here, north, cost + _STRAIGHT)
        self._try(here, south, cost + _STRAIGHT)
        # A slanting passage may have no two places side by side, and he slides round a corner.
        self._slant(here, index + up + 1, cost, goes_north, goes_east)
        self._slant(here, index + up - 1, cost, goes_north, goes_west)
        self._slant(here, index - up + 1, cost, goes_south, goes_east)
        self._slant(here, index - up - 1, cost, goes_south, goes_west)

    def _slant(self, here: Place, index: i64, cost: i64, one: bool, other: bool) -> None:
        if one == other:
            there = self._ground.place(index)
            if self._is_level(here, there):
                self._try(here, there, cost + _DIAGONAL + (0 if one else _SNAG))

    def _is_level(self, here: Place, there: Place) -> bool:
        if there.clutter == FIXTURE or here.patch.floor - there.patch.floor > STEP_HEIGHT:
            return False
        return self._ground.steps(here, there)

    def _try(self, here: Place, there: Place, cost: i64) -> None:
        ground, patch = self._ground, there.patch
        if there.stamp == self.stamp and there.cost <= cost and not patch.teleporters:
            return
        if there.clutter == FIXTURE or there.snags >= _MOST_SNAGS:
            return
        drops = here.patch.low - patch.high > STEP_HEIGHT
        if not ground.steps(here, there):
            if not (self._uses_gates and ground.steps_by_gate(here, there)):
                return
            cost += _GATE
        teleporter = ground.teleporter(here, there) if patch.teleporters else None
        if teleporter is not None:
            landing = ground.near(teleporter.x, teleporter.y, 1 << 16)
            cost += _TELEPORT + there.snags * _SNAG
            if landing is not ground.wall and self._offer(landing, cost, here.index):
                self._entrances[landing.index] = there
            return
        if drops and patch.hurts and not here.patch.hurts:
            return
        cost += (_DROP if drops else 0) + (_ON_A_HAZARD if patch.hurts else 0)
        cost += (_ON_AN_EDGE if patch.is_edge else 0) + there.snags * _SNAG
        cost += _PAST_A_BARREL if there.clutter == BARREL else 0
        if self._offer(there, cost, here.index) and self._entrances:
            self._entrances.pop(there.index, None)

    def _offer(self, place: Place, cost: i64, parent: i64) -> bool:
        if place.stamp == self.stamp and place.cost <= cost:
            return False
        place.stamp, place.cost, place.parent = self.stamp, cost, parent
        entry = cost << _INDEX_BITS | place.index
        if self._count == len(self._heap):
            self._heap = append(self._heap, entry)
        heap = self._heap
        at = self._count
        self._count += 1
        while at > 0:
            above = (at - 1) >> 1
            if heap[above] <= entry:
                break
            heap[at] = heap[above]
            at = above
        heap[at] = entry
        return True

    def _take(self) -> i64:
        heap = self._heap
        count = self._count = self._count - 1
        least, last = heap[0], heap[count]
        at: i64 = 0
        while 2 * at + 1 < count:
            below = 2 * at + 1
            beside = below + 1
            if beside < count and heap[beside] < heap[below]:
                below = beside
            if heap[below] >= last:
                break
            heap[at] = heap[below]
            at = below
        heap[at] = last
        return least
