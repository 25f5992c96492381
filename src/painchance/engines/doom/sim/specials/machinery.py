"""Spawns the thinkers that a map has from its first tic."""

from __future__ import annotations

from typing import Final

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.sector import PUSHING, SECRET, SLIPPERY, Sector
from painchance.engines.doom.sim.specials import doors, forces, hazards, lights
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_SLIPPERY_BIT: Final = 0x100
_PUSHING_BIT: Final = 0x200

_STEADY_CONVEYORS: Final = (252, 253)
_DISPLACED_CONVEYORS: Final = (247, 248)
_GATHERING_CONVEYORS: Final = (216, 217)
_TAGGED_WALL_SCROLLERS: Final = (1024, 1025, 1026)
_FRICTION: Final = 223
_WIND: Final = 224
_POINT_PUSHER: Final = 226
_WATER: Final = 242


def start(world: World) -> None:
    """P_SpawnSpecials."""
    for sector in world.sectors:
        if sector.special != 0:
            _start_sector(world, sector)
    if not world.rules.boom_specials:
        return
    lines = [line for line in world.geometry.lines if line.special != 0]
    for line in lines:
        _start_conveyors(world, line)
    for line in lines:
        if line.special == _FRICTION and world.rules.variable_friction:
            forces.set_friction(world, line)
    for line in lines:
        if _WIND <= line.special <= _POINT_PUSHER and world.rules.pushers:
            _start_pushers(world, line)
        elif line.special == _WATER:
            for sector in world.sectors_tagged(line.tag):
                sector.water = world.sectors[line.front]


def _start_sector(world: World, sector: Sector) -> None:
    special = sector.special
    if special & hazards.SECRET_BIT or special == hazards.SECRET_SPECIAL:
        sector.traits |= SECRET
        world.total_secrets += 1
    if special & hazards.KILLS_MONSTERS_BIT and world.rules.deadly_sectors:
        world.has_deadly_floor = True  # play can copy the bit to other sectors, but never make it
    if special & _SLIPPERY_BIT:
        sector.traits |= SLIPPERY
    if special & _PUSHING_BIT:
        sector.traits |= PUSHING
    if world.rules.boom_specials:
        special &= hazards.FIRST_GENERALIZED - 1
    if special == 1:
        lights.install(world, lights.Flicker(world, sector))
    elif special in (2, 3, 4, 12, 13):
        dark = lights.SLOW_STROBE if special in (3, 12) else lights.FAST_STROBE
        lights.install(world, lights.Strobe(world, sector, dark, special >= 12))
        if special == 4:
            sector.special |= 3 << hazards.DAMAGE_SHIFT  # this strobe also hurts
    elif special == 8:
        lights.install(world, lights.Glow(world, sector))
    elif special == 17:
        lights.install(world, lights.Fire(world, sector))
    elif special == 10:
        sector.special = 0
        doors.close_soon(world, sector)
    elif special == 14:
        sector.special = 0
        doors.open_much_later(world, sector)


def _start_conveyors(world: World, line: Line) -> None:
    """P_SpawnScrollers. Scrollers that move only a picture are left out."""
    special = line.special
    if special in _TAGGED_WALL_SCROLLERS and line.tag == 0 and world.rules.wall_scrollers_need_tags:
        raise Fault(
            Problem(
                "bad-line",
                f"line {line.index} scrolls tagged walls but has no tag, so the engine quits",
            )
        )
    steady = special in _STEADY_CONVEYORS
    gathers = special in _GATHERING_CONVEYORS
    if steady or gathers or special in _DISPLACED_CONVEYORS:
        control = None if steady else world.sectors[line.front]
        for sector in world.sectors_tagged(line.tag):
            world.add(forces.Conveyor(sector, line, control, gathers))


def _start_pushers(world: World, line: Line) -> None:
    """P_SpawnPushers."""
    for sector in world.sectors_tagged(line.tag):
        if line.special != _POINT_PUSHER:
            world.add(forces.Flow(sector, line, line.special == _WIND))
            continue
        source = _newest_source(sector)
        if source is not None:
            world.add(forces.PointPusher(sector, line, source))


def _newest_source(sector: Sector) -> Thing | None:
    for thing in reversed(sector.touching):
        if thing.sector is sector and thing.kind.number in (kinds.PUSHER, kinds.PULLER):
            return thing
    return None
