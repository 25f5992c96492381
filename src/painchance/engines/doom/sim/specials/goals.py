"""Where a moving floor or ceiling is headed, and what it takes on when it gets there."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import neighbours
from painchance.engines.doom.sim.specials.planes import Change
from painchance.engines.doom.sim.world import World

HIGHEST_FLOOR: Final = 0
LOWEST_FLOOR: Final = 1
NEXT_FLOOR: Final = 2
OWN_FLOOR: Final = 3
HIGHEST_CEILING: Final = 4
LOWEST_CEILING: Final = 5
NEXT_CEILING: Final = 6
OWN_CEILING: Final = 7
LOWEST_CEILING_OR_OWN: Final = 8
ABOVE_HIGHEST_FLOOR: Final = 9  # by 8, unless that floor is level with this one
BY_LOWER_TEXTURE: Final = 10
BY_UPPER_TEXTURE: Final = 11
BY_ANY_LOWER_TEXTURE: Final = 12  # vanilla's, which counts a missing texture as the first one

# What a generalized plane takes from its model.
NO_CHANGE: Final = 0
FLAT_AND_NO_SPECIAL: Final = 1
FLAT_ONLY: Final = 2
FLAT_AND_SPECIAL: Final = 3


def height(world: World, sector: Sector, goal: i64, direction: i64) -> i64:
    if goal == HIGHEST_FLOOR:
        return neighbours.highest_floor(world, sector)
    if goal == LOWEST_FLOOR:
        return neighbours.lowest_floor(world, sector)
    if goal == NEXT_FLOOR:
        return neighbours.next_floor(world, sector, direction)
    if goal == OWN_FLOOR:
        return sector.floor
    if goal == HIGHEST_CEILING:
        return neighbours.highest_ceiling(world, sector)
    if goal == LOWEST_CEILING:
        return neighbours.lowest_ceiling(world, sector)
    if goal == NEXT_CEILING:
        return neighbours.next_ceiling(world, sector, direction)
    if goal == OWN_CEILING:
        return sector.ceiling
    if goal == LOWEST_CEILING_OR_OWN:
        return min(neighbours.lowest_ceiling(world, sector), sector.ceiling)
    if goal == ABOVE_HIGHEST_FLOOR:
        floor = neighbours.highest_floor(world, sector)
        return floor if floor == sector.floor else floor + 8 * UNIT
    return _by_texture(world, sector, goal, direction)


def change_from(model: Sector, what: i64, of_ceiling: bool) -> Change:
    flat = model.ceiling_flat if of_ceiling else model.floor_flat
    if what == FLAT_AND_SPECIAL:
        return Change(flat, model.special, model.traits, False)
    return Change(flat, 0, 0, what == FLAT_ONLY)


def _by_texture(world: World, sector: Sector, goal: i64, direction: i64) -> i64:
    if goal == BY_ANY_LOWER_TEXTURE and world.rules.loose_neighbours:
        return wrap(sector.floor + neighbours.shortest_texture(world, sector, False, True))
    upper = goal == BY_UPPER_TEXTURE
    size = neighbours.shortest_texture(world, sector, upper, False) >> 16 << 16
    return neighbours.shifted(sector.ceiling if upper else sector.floor, direction * size)
