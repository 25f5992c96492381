"""Gunfire spreading through the map, to wake the monsters that hear it."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import NO_SECTOR
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def alert(world: World, culprit: Thing, origin: Thing) -> None:
    """P_NoiseAlert, P_RecursiveSound. Sound stops at the second line that blocks sound."""
    world.stamp += 1
    world.visit += 1
    first = origin.sector.index
    origin.sector.noise_stamp = world.visit
    origin.sector.heard_next = NO_SECTOR
    last_near = last = _flood(world, first, first)
    index = first
    while index != NO_SECTOR:
        sector = world.sectors[index]
        last = _pass_on(world, sector, sector.plan.muffled, last)
        index = i64(NO_SECTOR) if index == last_near else sector.heard_next
    _flood(world, world.sectors[last_near].heard_next, last)
    index = first
    while index != NO_SECTOR:
        if world.sectors[index].noise_maker is not culprit:
            world.sectors[index].noise_maker = culprit
        index = world.sectors[index].heard_next


def _flood(world: World, index: i64, last: i64) -> i64:
    """The sectors that hear it form a chain, which grows as it is walked. Gives its new end."""
    while index != NO_SECTOR:
        sector = world.sectors[index]
        last = _pass_on(world, sector, sector.plan.adjoining, last)
        index = sector.heard_next
    return last


def _pass_on(world: World, sector: Sector, neighbours: vec[i64], last: i64) -> i64:
    for index in neighbours:
        beyond = world.sectors[index]
        if beyond.noise_stamp != world.visit and sector.opens_on(beyond):
            beyond.noise_stamp = world.visit
            beyond.heard_next = NO_SECTOR
            world.sectors[last].heard_next = index
            last = index
    return last
