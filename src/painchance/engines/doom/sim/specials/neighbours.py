"""Heights and models taken from neighbouring sectors."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.map import geometry
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.math.fixed import INT_MAX, UNIT
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.world import World

LIMIT: Final = 32000 << 16  # Boom keeps every goal within this


def has_two_sides(world: World, line: Line) -> bool:
    if world.rules.loose_neighbours and not line.flags & geometry.TWO_SIDED:
        return False
    return line.back >= 0


def across(world: World, sector: Sector, line: Line) -> Sector | None:
    loose = world.rules.loose_neighbours
    if loose and not line.flags & geometry.TWO_SIDED:
        return None
    if line.front != sector.index:
        return world.sectors[line.front]
    if line.back < 0 or (line.back == sector.index and not loose):
        return None
    return world.sectors[line.back]


def around(world: World, sector: Sector) -> list[Sector]:
    """The neighbour across each of a sector's lines, repeats and all."""
    beyond = [across(world, sector, line) for line in sector.plan.lines]
    return [other for other in beyond if other is not None]


def lowest_floor(world: World, sector: Sector) -> i64:
    """P_FindLowestFloorSurrounding. Counts the sector's own floor too."""
    return min([sector.floor, *_floors(world, sector)])


def highest_floor(world: World, sector: Sector) -> i64:
    """P_FindHighestFloorSurrounding."""
    return max([-500 * UNIT if world.rules.loose_neighbours else -LIMIT, *_floors(world, sector)])


def lowest_ceiling(world: World, sector: Sector) -> i64:
    """P_FindLowestCeilingSurrounding."""
    return min([INT_MAX if world.rules.loose_neighbours else LIMIT, *_ceilings(world, sector)])


def highest_ceiling(world: World, sector: Sector) -> i64:
    """P_FindHighestCeilingSurrounding."""
    return max([0 if world.rules.loose_neighbours else -LIMIT, *_ceilings(world, sector)])


def next_floor(world: World, sector: Sector, direction: i64) -> i64:
    """P_FindNextHighestFloor, P_FindNextLowestFloor."""
    floors = _floors(world, sector)
    if direction > 0 and world.rules.buffer_overruns:
        floors = _listed_by_vanilla(floors, sector.floor)
    return _next(floors, sector.floor, direction)


def next_ceiling(world: World, sector: Sector, direction: i64) -> i64:
    """P_FindNextHighestCeiling, P_FindNextLowestCeiling."""
    return _next(_ceilings(world, sector), sector.ceiling, direction)


def shortest_texture(world: World, sector: Sector, upper: bool, count_blanks: bool) -> i64:
    """P_FindShortestTextureAround, P_FindShortestUpperAround."""
    shortest: i64 = INT_MAX if world.rules.loose_neighbours else LIMIT
    for line in sector.plan.lines:
        if not has_two_sides(world, line):
            continue
        for side in [line.front_side, line.back_side]:
            if side is not None:
                height = side.upper_height if upper else side.lower_height
                if height != geometry.NO_TEXTURE:
                    shortest = min(shortest, height)
                elif count_blanks:
                    shortest = min(shortest, world.geometry.first_texture_height)
    return shortest


def shifted(height: i64, by: i64) -> i64:
    """A sum of heights, in whole units and within Boom's limit."""
    return max(i64(-LIMIT), min(((height >> 16) + (by >> 16)) << 16, i64(LIMIT)))


def model(world: World, sector: Sector, height: i64, by_ceiling: bool) -> Sector | None:
    """P_FindModelFloorSector, P_FindModelCeilingSector. The first neighbour at `height`."""
    lines = sector.plan.lines
    latest = sector
    for index in range(len(lines)):
        # Vanilla bounds its search by the line count of the neighbour that it last looked at.
        if world.rules.buffer_overruns and index >= len(latest.plan.lines):
            break
        line = lines[index]
        if has_two_sides(world, line):
            latest = world.sectors[line.back if line.front == sector.index else line.front]
            if (latest.ceiling if by_ceiling else latest.floor) == height:
                return latest
    return None


def _floors(world: World, sector: Sector) -> list[int]:
    return [other.floor for other in around(world, sector)]


def _ceilings(world: World, sector: Sector) -> list[int]:
    return [other.ceiling for other in around(world, sector)]


def _next(heights: list[int], current: int, direction: i64) -> i64:
    if direction > 0:
        return min([height for height in heights if height > current], default=current)
    return max([height for height in heights if height < current], default=current)


def _listed_by_vanilla(floors: list[int], height: int) -> list[int]:
    """Vanilla has room for twenty. The 22nd overwrites the height that the rest must exceed."""
    listed: list[int] = []
    for floor in floors:
        if floor > height:
            listed.append(floor)
            if len(listed) == 22:
                height = floor
    return listed
