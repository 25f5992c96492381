"""Where the player can stand: a grid of places, each surveyed when he first thinks of it.

Lengths are in whole units. One `Ground` serves every fight on its map, one after another.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.rover.ways import Gate, Teleporter, Ways
from painchance.engines.doom.sim.map import geometry, sides
from painchance.engines.doom.sim.physics import collision
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import hazards
from painchance.engines.doom.sim.specials.ceilings import CeilingMover
from painchance.engines.doom.sim.specials.doors import Door
from painchance.engines.doom.sim.specials.effect import UP
from painchance.engines.doom.sim.specials.lifts import Lift
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

SPACING: Final = 16
STEP_HEIGHT: Final = 24

# What stands on a place.
NOTHING: Final = 0
BARREL: Final = 1  # anything that he could shoot out of his way
FIXTURE: Final = 2

_FAR: Final = 1 << 20


@final
class Patch:
    """The sectors that his box touches at some places, and their heights as last looked at."""

    def __init__(self, sectors: list[int]) -> None:
        self.sectors = vec[i64](sectors)  # that of his centre is first; a wall has none
        self.teleporters: list[Teleporter] = []
        self.stamp: i64 = 0
        self.floor: i64 = _FAR
        self.ceiling: i64 = -_FAR
        self.is_edge = False  # part of his box hangs over a drop
        self.hurts = False
        # With the doors and lifts that he can work.
        self.gate: Gate | None = None
        self.low: i64 = _FAR
        self.high: i64 = _FAR
        self.top: i64 = -_FAR


@final
class Place:
    def __init__(self, index: i64, x: i64, y: i64, patch: Patch) -> None:
        self.index = index
        self.x = x
        self.y = y
        self.patch = patch
        self.clutter: i64 = NOTHING
        self.snags: i64 = 0  # how often he got stuck on his way here, in this fight
        # A search's.
        self.stamp: i64 = 0
        self.cost: i64 = 0
        self.parent: i64 = -1
        self.wanted: i64 = 0  # the stamp of the search whose goal it is


@final
class Ground:
    def __init__(self, world: World, ways: Ways, radius: i64, height: i64) -> None:
        blockmap = world.blockmap
        self.world = world
        self.ways = ways
        self.radius = radius
        self.height = height
        # Walls mostly lie on multiples of 16, so places lie halfway between those.
        self.left: i64 = (blockmap.x >> 16 & -SPACING) - 2 * SPACING
        self.bottom: i64 = (blockmap.y >> 16 & -SPACING) - 2 * SPACING
        self.columns: i64 = blockmap.columns * 8 + 5
        self.rows: i64 = blockmap.rows * 8 + 5
        self.wall = Place(-1, 0, 0, Patch([]))
        self._places = vec[Place | None]([None] * (self.columns * self.rows))
        self._patches: dict[tuple[int, ...], Patch] = {}
        self._stamp: i64 = 1
        self._cluttered: list[Place] = []
        self._snagged: list[Place] = []

    def enter(self, world: World) -> None:
        """A new fight begins."""
        self.world = world
        for place in self._snagged:
            place.snags = 0
        self._snagged.clear()
        for gate in self.ways.gates.values():
            gate.failures = gate.given_up_until = 0
        self.look_again()

    def look_again(self) -> None:
        self._stamp += 1

    def snag(self, place: Place) -> None:
        place.snags += 1
        self._snagged.append(place)

    def note_clutter(self, things: list[Thing], barrels: list[Thing]) -> None:
        for place in self._cluttered:
            place.clutter = NOTHING
        self._cluttered.clear()
        for thing in barrels:
            self._clutter(thing, BARREL)
        for thing in things:
            self._clutter(thing, FIXTURE)

    def _clutter(self, thing: Thing, kind: i64) -> None:
        x, y = thing.x >> 16, thing.y >> 16
        reach = min(thing.radius >> 16, i64(256)) + self.radius
        for up in range(y - reach, y + reach + SPACING, SPACING):
            for across in range(x - reach, x + reach + SPACING, SPACING):
                place = self.at(across, up)
                if place is not self.wall and max(abs(place.x - x), abs(place.y - y)) < reach:
                    place.clutter = kind
                    self._cluttered.append(place)

    def at(self, x: i64, y: i64) -> Place:
        column, row = (x - self.left) >> 4, (y - self.bottom) >> 4
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return self.place(row * self.columns + column)
        return self.wall

    def place(self, index: i64) -> Place:
        """With its patch up to date. The grid's rim is all wall, so a neighbour's index is good."""
        place = self._places[index]
        if place is None:
            place = self._places[index] = self._survey(index)
        if place.patch.stamp != self._stamp:
            self._measure(place.patch)
        return place

    def near(self, x: i64, y: i64, z: i64) -> Place:
        """The nearest place at which he could stand at this height; or else `wall`."""
        best = self.wall
        least: i64 = _FAR
        for up in range(y - SPACING, y + SPACING + 1, SPACING):
            for across in range(x - SPACING, x + SPACING + 1, SPACING):
                it = self.at(across, up)
                patch = it.patch
                if patch.ceiling - patch.floor >= self.height and patch.floor - z <= STEP_HEIGHT:
                    cost = (it.x - x) * (it.x - x) + (it.y - y) * (it.y - y)
                    cost += (1000 if z - patch.floor > STEP_HEIGHT else 0) + 2000 * it.clutter
                    if cost < least:
                        best, least = it, cost
        return best

    def steps(self, here: Place, there: Place) -> bool:
        """Whether he can go from a place to the next as things stand, but for any clutter."""
        floor, patch = here.patch.floor, there.patch
        headroom = patch.ceiling - max(floor, patch.floor)
        return patch.floor - floor <= STEP_HEIGHT and headroom >= self.height

    def steps_by_gate(self, here: Place, there: Place) -> bool:
        ours, theirs = here.patch, there.patch
        headroom = theirs.top - max(ours.low, theirs.low)
        return theirs.low - ours.high <= STEP_HEIGHT and headroom >= self.height

    def teleporter(self, here: Place, there: Place) -> Teleporter | None:
        """The one that this step would set off."""
        for it in there.patch.teleporters:
            line = it.line
            if self.world.line_specials[line.index] != 0:
                if sides.is_behind(there.x << 16, there.y << 16, line):
                    if not sides.is_behind(here.x << 16, here.y << 16, line):
                        return it
        return None

    def _survey(self, index: i64) -> Place:
        world, blockmap = self.world, self.world.blockmap
        column, row = index % self.columns, index // self.columns
        if min(column, row) == 0 or column == self.columns - 1 or row == self.rows - 1:
            return self.wall
        x = self.left + column * SPACING + SPACING // 2
        y = self.bottom + row * SPACING + SPACING // 2
        left, right = (x - self.radius) << 16, (x + self.radius) << 16
        bottom, top = (y - self.radius) << 16, (y + self.radius) << 16
        sectors: list[int] = [sides.leaf_at(world.geometry, x << 16, y << 16).sector]
        teleporters: list[int] = []
        first_column = max((left - blockmap.x) >> 23, i64(0))
        last_column = min((right - blockmap.x) >> 23, blockmap.columns - 1)
        last_row = min((top - blockmap.y) >> 23, blockmap.rows - 1)
        for each_row in range(max((bottom - blockmap.y) >> 23, i64(0)), last_row + 1):
            for each_column in range(first_column, last_column + 1):
                cell = each_row * blockmap.columns + each_column
                for entry in range(blockmap.starts[cell], blockmap.starts[cell + 1]):
                    line = blockmap.lines[entry]
                    if not sides.box_straddles(left, right, bottom, top, line):
                        continue
                    bars = geometry.BLOCKS_ALL | geometry.BLOCKS_PLAYERS
                    if line.back < 0 or collision.flags_of(world, line) & bars:
                        return self.wall
                    if line.index in self.ways.exits:
                        return self.wall
                    if line.front not in sectors:
                        sectors.append(line.front)
                    if line.back not in sectors:
                        sectors.append(line.back)
                    if line.index in self.ways.teleporters and line.index not in teleporters:
                        teleporters.append(line.index)
        key = (*sectors, -1, *teleporters)
        patch = self._patches.get(key)
        if patch is None:
            patch = self._patches[key] = Patch(sectors)
            patch.teleporters = [self.ways.teleporters[it] for it in teleporters]
        return Place(index, x, y, patch)

    def _measure(self, patch: Patch) -> None:
        patch.stamp = self._stamp
        if len(patch.sectors) == 0:
            return
        world = self.world
        lowest: i64 = _FAR
        patch.floor = patch.low = patch.high = -_FAR
        patch.ceiling = patch.top = _FAR
        patch.gate = None
        patch.hurts = False
        for index in patch.sectors:
            sector = world.sectors[index]
            low = high = sector.floor >> 16
            top = sector.ceiling >> 16
            lowest = min(lowest, low)
            patch.floor, patch.ceiling = max(patch.floor, low), min(patch.ceiling, top)
            gate = self.ways.gates.get(index)
            if gate is not None and (is_opening(sector) or gate.may_open(world)):
                # Of two, the one that is in his way.
                if patch.gate is None or gate.low < low or top - low < self.height:
                    patch.gate = gate
                lift = sector.floor_mover
                high = lift.high >> 16 if isinstance(lift, Lift) else high
                low, top = min(low, gate.low), max(top, gate.top)
            patch.low, patch.high = max(patch.low, low), max(patch.high, high)
            patch.top = min(patch.top, top)
            patch.hurts = patch.hurts or isinstance(sector.ceiling_mover, CeilingMover)
        patch.is_edge = patch.floor - lowest > STEP_HEIGHT
        under = world.sectors[patch.sectors[0]]
        if under.floor >> 16 == patch.floor and hazards.hurts(world, under):
            patch.hurts = True


def is_opening(sector: Sector) -> bool:
    """Whether a gate needs no more than waiting for."""
    door, lift = sector.ceiling_mover, sector.floor_mover
    if isinstance(lift, Lift):
        return not lift.stopped
    return isinstance(door, Door) and door.direction == UP
