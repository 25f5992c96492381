"""What a special line is: how it is set off, by whom, and to what effect."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# How a line is set off, numbered as in a generalized special.
WALK: Final = 0
SWITCH: Final = 1
GUN: Final = 2
PUSH: Final = 3  # used like a switch, but it works the sector behind the line and needs no tag

UP: Final = 1
DOWN: Final = -1


@final
class Trigger:
    """One activation of a line. An effect may change `special`, and the line then keeps that."""

    def __init__(self, thing: Thing, line: Line, special: i64, tag: i64) -> None:
        self.thing = thing
        self.line = line
        self.special = special
        self.tag = tag
        self.from_behind = False
        self.by_boss = False
        self.pushed = False

    def sectors(self, world: World) -> list[Sector]:
        if not self.pushed:
            return world.sectors_tagged(self.tag)
        return [world.sectors[self.line.back]] if self.line.back >= 0 else []

    def front(self, world: World) -> Sector:
        return world.sectors[self.line.front]


class Effect:
    def run(self, world: World, trigger: Trigger) -> bool:
        """False if nothing started, so that a once-only line may be tried again."""
        raise NotImplementedError


class SectorEffect(Effect):
    """An effect that tries each of the trigger's sectors in turn."""

    def run(self, world: World, trigger: Trigger) -> bool:
        started = False
        for sector in trigger.sectors(world):
            if self.start(world, trigger, sector):
                started = True
        return started

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        raise NotImplementedError


@final
class Special:
    """The meaning of a line's special number."""

    def __init__(self, how: i64, once: bool, effect: Effect) -> None:
        self.how = how
        self.once = once
        self.effect = effect
        self.for_monsters = False
        self.only_for_monsters = False
        self.needs_tag = True
        self.needs_boom = False
        self.keys: list[int] = []  # masks; the player needs a key out of each


def floor_is_busy(world: World, sector: Sector) -> bool:
    shared = world.rules.one_mover_per_sector
    return sector.floor_mover is not None or (shared and sector.ceiling_mover is not None)


def ceiling_is_busy(world: World, sector: Sector) -> bool:
    shared = world.rules.one_mover_per_sector
    return sector.ceiling_mover is not None or (shared and sector.floor_mover is not None)
