"""Gunfire spreading through the map, to wake the monsters that hear it."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def alert(world: World, culprit: Thing, origin: Thing) -> None:
    """P_NoiseAlert, P_RecursiveSound. Sound stops at the second line that blocks sound."""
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
        _pass_on(world, sector, sector.plan.adjoining, waiting)
        _pass_on(world, sector, sector.plan.muffled, muffled)
    return muffled


def _pass_on(world: World, sector: Sector, neighbours: vec[i64], reached: list[Sector]) -> None:
    for index in neighbours:
        beyond = world.sectors[index]
        if beyond.noise_stamp != world.visit and sector.opens_on(beyond):
            reached.append(beyond)
