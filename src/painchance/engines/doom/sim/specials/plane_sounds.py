"""Plays the sound sequences of moving planes to an observer. No monster hears them."""

from __future__ import annotations

from typing import Final

from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials.sound_sequences import Playing, SoundSequence
from painchance.engines.doom.sim.world import World

_REST: Final = 8
_MOVES_SILENTLY_BIT: Final = 0x800


def start(world: World, sector: Sector, sequence: SoundSequence) -> None:
    """S_StartSectorSequenceName. Its first sound comes in the next tic."""
    if world.observer is None or not world.rules.sound_sequences:
        return
    if not sector.plan.special & _MOVES_SILENTLY_BIT:
        stop(world, sector, sequence.on_ceiling)
        world.playing.insert(0, Playing(sector, sequence))


def stop(world: World, sector: Sector, on_ceiling: bool, abruptly: bool = False) -> None:
    for playing in world.playing:
        if playing.sector is sector and playing.sequence.on_ceiling == on_ceiling:
            world.playing.remove(playing)
            if not abruptly:
                _sound(world, sector, playing.sequence.last)
            return


def play_on(world: World) -> None:
    """S_RunSequences."""
    for playing in world.playing:
        if playing.rest > 0:
            playing.rest -= 1
        elif playing.rest == 0:
            _sound(world, playing.sector, playing.sequence.sound)
            playing.rest = _REST if playing.sequence.repeats else -1


def _sound(world: World, sector: Sector, name: str) -> None:
    if name and world.observer is not None:
        world.observer.sector_sounded(sector, name)
