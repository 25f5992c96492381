"""Lights. Nothing is drawn, but some draw random numbers, at times that the level decides."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT, short, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import neighbours
from painchance.engines.doom.sim.specials.effect import Effect, Trigger
from painchance.engines.doom.sim.thinker import Thinker
from painchance.engines.doom.sim.world import World

FAST_STROBE: Final = 15
SLOW_STROBE: Final = 35

BRIGHTEST_NEIGHBOUR: Final = 0
DIMMEST_NEIGHBOUR: Final = -1

_GLOW_STEP: Final = 8
_LIGHT_BITS: Final = 31  # of a sector's special


def _dimmest(world: World, sector: Sector) -> i64:
    return min([sector.light, *[other.light for other in neighbours.around(world, sector)]])


def _brightest(world: World, sector: Sector) -> i64:
    return max([0, *[other.light for other in neighbours.around(world, sector)]])


class Light(Thinker):
    """Varies between its sector's own level and its dimmest neighbour's."""

    def __init__(self, world: World, sector: Sector) -> None:
        super().__init__()
        self.sector = sector
        self.bright = sector.light
        self.dim: i64 = _dimmest(world, sector)
        self.tics = 1
        self.is_idle = True

    def think(self, world: World) -> None:
        self.tics -= 1
        if self.tics == 0:
            self.tics = self.change(world)

    def change(self, world: World) -> i64:
        """Sets the level, and gives the tics until the next change."""
        raise NotImplementedError


def install(world: World, light: Light) -> None:
    light.sector.special &= ~_LIGHT_BITS
    world.add(light)


@final
class Fire(Light):
    def __init__(self, world: World, sector: Sector) -> None:
        super().__init__(world, sector)
        self.dim += 16
        self.tics = 4

    def change(self, world: World) -> i64:
        """T_FireFlicker."""
        dip = (world.rng.draw(streams.LIGHTS) & 3) * 16
        self.sector.light = self.dim if self.sector.light - dip < self.dim else self.bright - dip
        return 4


@final
class Flicker(Light):
    def __init__(self, world: World, sector: Sector) -> None:
        super().__init__(world, sector)
        self.tics = (world.rng.draw(streams.LIGHTS) & 64) + 1

    def change(self, world: World) -> i64:
        """T_LightFlash."""
        dims = self.sector.light == self.bright
        self.sector.light = self.dim if dims else self.bright
        return (world.rng.draw(streams.LIGHTS) & (7 if dims else 64)) + 1


@final
class Strobe(Light):
    def __init__(self, world: World, sector: Sector, dark_tics: i64, in_step: bool) -> None:
        super().__init__(world, sector)
        self.dark_tics = dark_tics
        if self.dim == self.bright:
            self.dim = 0
        if not in_step:
            self.tics = (world.rng.draw(streams.LIGHTS) & 7) + 1

    def change(self, world: World) -> i64:
        """T_StrobeFlash."""
        brightens = self.sector.light == self.dim
        self.sector.light = self.bright if brightens else self.dim
        return i64(5) if brightens else self.dark_tics


@final
class Glow(Light):
    def __init__(self, world: World, sector: Sector) -> None:
        super().__init__(world, sector)
        self.step: i64 = -_GLOW_STEP

    def change(self, world: World) -> i64:
        """T_Glow."""
        level = self.sector.light + self.step
        if level <= self.dim if self.step < 0 else level >= self.bright:
            self.step = -self.step
        else:
            self.sector.light = level
        return 1


def blend(world: World, tag: i64, share: i64) -> None:
    """EV_LightTurnOnPartway. `share` runs from 0, the dimmest neighbour, to UNIT, the brightest."""
    share = max(i64(0), min(share, i64(UNIT)))
    for sector in world.sectors_tagged(tag):
        mixed = share * _brightest(world, sector) + (UNIT - share) * _dimmest(world, sector)
        sector.light = short(wrap(mixed) >> 16)


@final
class SetLight(Effect):
    def __init__(self, level: i64) -> None:
        self.level = level

    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_LightTurnOn, EV_TurnTagLightsOff."""
        level = self.level
        for sector in trigger.sectors(world):
            if level == DIMMEST_NEIGHBOUR:
                sector.light = _dimmest(world, sector)
            elif level == BRIGHTEST_NEIGHBOUR:
                sector.light = _brightest(world, sector)
                if world.rules.loose_neighbours:  # the first answer serves for the rest
                    level = sector.light
            else:
                sector.light = level
        return True


@final
class StartStrobe(Effect):
    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_StartLightStrobing."""
        for sector in trigger.sectors(world):
            moving = sector.floor_mover is not None or sector.ceiling_mover is not None
            if not (moving and world.rules.one_mover_per_sector):
                install(world, Strobe(world, sector, SLOW_STROBE, False))
        return True
