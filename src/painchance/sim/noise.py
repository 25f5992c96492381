"""Gunfire spreading through the map, to wake the monsters that hear it."""

from __future__ import annotations

from painchance.sim import geometry
from painchance.sim.sector import Sector
from painchance.sim.thing import Thing
from painchance.sim.world import World


def alert(world: World, culprit: Thing, origin: Thing) -> None:
    """Every sector in earshot of `origin` remembers `culprit`. A second muffling line stops it."""
    world.stamp += 1
    world.visit += 1
    beyond_a_muffler = _flood(world, culprit, [origin.sector])
    if beyond_a_muffler:
        _flood(world, culprit, beyond_a_muffler)


def _flood(world: World, culprit: Thing, waiting: list[Sector]) -> list[Sector]:
    muffled: list[Sector] = []
    while waiting:
        sector = waiting.pop()
        if sector.noise_stamp == world.visit:
            continue
        sector.noise_stamp = world.visit
        sector.noise_maker = culprit
        for line in sector.plan.lines:
            if line.flags & geometry.TWO_SIDED and line.back >= 0:
                beyond = world.sectors[line.back if line.front == sector.index else line.front]
                if beyond.noise_stamp != world.visit and world.is_open(line):
                    (muffled if line.flags & geometry.BLOCKS_SOUND else waiting).append(beyond)
    return muffled
