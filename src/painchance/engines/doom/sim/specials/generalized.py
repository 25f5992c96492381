"""Boom's generalized line specials, whose numbers are sets of bit fields."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.player import player
from painchance.engines.doom.sim.specials import (
    doors,
    floors,
    goals,
    lifts,
    planes,
    sound_sequences,
    stairs,
)
from painchance.engines.doom.sim.specials.ceilings import MoveCeiling, StartCrusher
from painchance.engines.doom.sim.specials.effect import DOWN, GUN, UP, WALK, Effect, Special

# Where each family starts.
CRUSHERS: Final = 0x2F80
STAIRS: Final = 0x3000
LIFTS: Final = 0x3400
LOCKED_DOORS: Final = 0x3800
DOORS: Final = 0x3C00
CEILINGS: Final = 0x4000
FLOORS: Final = 0x6000
END: Final = 0x8000

_FLOOR_GOALS: Final = [
    *(goals.HIGHEST_FLOOR, goals.LOWEST_FLOOR, goals.NEXT_FLOOR, goals.LOWEST_CEILING),
    *(goals.OWN_CEILING, goals.BY_LOWER_TEXTURE, goals.OWN_FLOOR, goals.OWN_FLOOR),
]
_CEILING_GOALS: Final = [
    *(goals.HIGHEST_CEILING, goals.LOWEST_CEILING, goals.NEXT_CEILING, goals.HIGHEST_FLOOR),
    *(goals.OWN_FLOOR, goals.BY_UPPER_TEXTURE, goals.OWN_CEILING, goals.OWN_CEILING),
]
_PLANE_OFFSETS: Final = [0, 0, 0, 0, 0, 0, 24, 32]
_LIFT_GOALS: Final = [goals.LOWEST_FLOOR, goals.NEXT_FLOOR, goals.LOWEST_CEILING]
_LIFT_WAITS: Final = [35, 105, 175, 350]
_DOOR_WAITS: Final = [35, 150, 300, 1050]
_STAIR_RISES: Final = [4, 8, 16, 24]
_STAIR_SPEEDS: Final = [UNIT // 4, UNIT // 2, 2 * UNIT, 4 * UNIT]
_CARDS: Final = [player.RED_CARD, player.BLUE_CARD, player.YELLOW_CARD]


def is_generalized(number: i64) -> bool:
    return CRUSHERS <= number < END


def decode(number: i64) -> Special:
    how = number >> 1 & 3
    special = Special(how, number & 1 == 0, _effect(number))
    if number >= CEILINGS:  # one bit means "monsters" only where there is no change to make
        special.for_monsters = number & 0xC20 == 0x20  # FloorChange and FloorModel
    elif number >= DOORS:
        special.for_monsters = number & 0x80 != 0  # DoorMonster
    elif number >= LOCKED_DOORS:
        special.keys = _keys(number >> 6 & 7, number & 0x200 != 0)  # LockedKey and LockedNKeys
        special.needs_tag = how != WALK
    else:
        special.for_monsters = number & 0x20 != 0  # LiftMonster, StairMonster or CrusherMonster
        special.needs_tag = how != GUN or number < LIFTS
    return special


def wants_three_keys(number: i64) -> bool:
    return LOCKED_DOORS <= number < DOORS and number & 0x3C0 == 0x3C0


def _effect(number: i64) -> Effect:
    pace = number >> 3 & 3
    if number >= CEILINGS:
        return _plane(number, UNIT << pace)
    if number >= DOORS:
        return doors.MoveDoor(number >> 5 & 3, doors.SLOW << pace, _DOOR_WAITS[number >> 8 & 3])
    if number >= LOCKED_DOORS:
        return doors.MoveDoor(number >> 5 & 1, doors.SLOW << pace)
    if number >= LIFTS:
        goal = number >> 8 & 3
        wait = _LIFT_WAITS[number >> 6 & 3]
        if goal == 3:
            return lifts.PerpetualLift(2 * UNIT << pace, wait, streams.GENERALIZED_LIFT)
        return lifts.LowerLift(2 * UNIT << pace, wait, _LIFT_GOALS[goal])
    if number >= STAIRS:
        direction = UP if number & stairs.GOES_UP else DOWN
        rise = _STAIR_RISES[number >> 6 & 3]
        any_flat = number & 0x200 != 0  # StairIgnore
        return stairs.BuildGeneralizedStairs(direction, rise, _STAIR_SPEEDS[pace], any_flat)
    sequence = sound_sequences.SILENT_CRUSHER if number & 0x40 else sound_sequences.CEILING
    return StartCrusher(UNIT << pace, pace < 2, sequence)


def _plane(number: i64, speed: i64) -> Effect:
    from_neighbour = number & 0x20 != 0  # FloorModel; a ceiling's fields are the same
    direction = UP if number & 0x40 else DOWN  # FloorDirection
    target = number >> 7 & 7
    offset = direction * _PLANE_OFFSETS[target]
    takes = number >> 10 & 3
    force = planes.CRUSHING if number & 0x1000 else planes.GENTLE  # FloorCrush
    if number < FLOORS:
        goal = _CEILING_GOALS[target]
        return MoveCeiling(direction, goal, offset, speed, force, False, takes, from_neighbour)
    goal = _FLOOR_GOALS[target]
    model = floors.TRIGGER
    if takes == goals.NO_CHANGE:
        model = floors.NO_MODEL
    elif from_neighbour:
        by_ceiling = goal in (goals.LOWEST_CEILING, goals.OWN_CEILING)
        model = floors.NEIGHBOUR_BY_CEILING if by_ceiling else floors.NEIGHBOUR
    return floors.MoveFloor(direction, goal, offset, speed, force, model, takes)


def _keys(lock: int, skull_is_card: bool) -> list[int]:
    """Lock 0 takes any key, 1 to 6 one key, and 7 all of them."""
    if lock == 0:
        return [0x3F]
    skulls = [card << player.SKULL_SHIFT for card in _CARDS]
    each = [*_CARDS, *skulls]
    if skull_is_card:
        each = [card | card << player.SKULL_SHIFT for card in _CARDS] * 2
    return each if lock == 7 else [each[lock - 1]]
