"""Ice and mud. Boom copies a sector's friction to the player each tic; MBF looks it up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import rough_distance
from painchance.engines.doom.sim.sector import NORMAL_FRICTION, NORMAL_GRIP, SLIPPERY, Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_MUD_SPEED: Final = 15000  # MORE_FRICTION_MOMENTUM


def friction_under(world: World, thing: Thing) -> i64:
    """P_GetFriction."""
    sector = _sector_underfoot(world, thing)
    return i64(NORMAL_FRICTION) if sector is None else sector.friction


def grip_under(world: World, thing: Thing) -> i64:
    """P_GetMoveFactor."""
    sector = _sector_underfoot(world, thing)
    return i64(NORMAL_GRIP) if sector is None else _grip(thing, sector.friction, sector.grip)


def take_handed_grip(world: World, thing: Thing) -> i64:
    """P_GetMoveFactor. Boom's version: the factor that a sector gave it, good for one move."""
    if not _feels_friction(world, thing) or thing.friction == NORMAL_FRICTION:
        return NORMAL_GRIP
    grip = _grip(thing, thing.friction, thing.grip)
    thing.grip = NORMAL_GRIP
    return grip


def _feels_friction(world: World, thing: Thing) -> bool:
    return world.has_friction and not thing.flags & (flags.NOCLIP | flags.NOGRAVITY)


def _grip(thing: Thing, friction: i64, grip: i64) -> i64:
    """In mud, it is hard to get going and then easier."""
    if friction >= NORMAL_FRICTION:
        return grip
    speed = rough_distance(thing.momx, thing.momy)
    if speed > 4 * _MUD_SPEED:
        return grip * 8
    if speed > 2 * _MUD_SPEED:
        return grip * 4
    return grip * 2 if speed > _MUD_SPEED else grip


def _sector_underfoot(world: World, thing: Thing) -> Sector | None:
    """The muddiest of the special floors that the thing stands on."""
    if not _feels_friction(world, thing):
        return None
    found: Sector | None = None
    friction: i64 = NORMAL_FRICTION
    for index in range(len(thing.touching) - 1, -1, -1):
        sector = thing.touching[index]
        if sector.traits & SLIPPERY and (sector.friction < friction or friction == NORMAL_FRICTION):
            water = sector.water
            if thing.z <= sector.floor or (water is not None and thing.z <= water.floor):
                found = sector
                friction = sector.friction
    return found
