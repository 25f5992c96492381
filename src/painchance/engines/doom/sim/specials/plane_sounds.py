"""Plays the tunes of moving planes to an observer. No monster hears them."""

from __future__ import annotations

from typing import Final

from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials.sound_sequences import Playing, Tune
from painchance.engines.doom.sim.world import World

_REST: Final = 8
_MOVES_SILENTLY_BIT: Final = 0x800


def start(world: World, sector: Sector, tune: Tune) -> None:
    """Its first sound comes in the next tic."""
    if world.observer is None or not world.rules.sound_sequences:
        return
    if not sector.plan.special & _MOVES_SILENTLY_BIT:
        stop(world, sector, tune.on_ceiling)
        world.playing.insert(0, Playing(sector, tune))


def stop(world: World, sector: Sector, on_ceiling: bool, abruptly: bool = False) -> None:
    for playing in world.playing:
        if playing.sector is sector and playing.tune.on_ceiling == on_ceiling:
            world.playing.remove(playing)
            if not abruptly:
                _sound(world, sector, playing.tune.last)
            return


def play_on(world: World) -> None:
    for playing in world.playing:
        if playing.rest > 0:
            playing.rest -= 1
        elif playing.rest == 0:
            _sound(world, playing.sector, playing.tune.sound)
            playing.rest = _REST if playing.tune.repeats else -1


def _sound(world: World, sector: Sector, name: str) -> None:
    if name and world.observer is not None:
        world.observer.sector_sounded(sector, name)
