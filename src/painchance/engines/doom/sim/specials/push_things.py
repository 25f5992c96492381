"""A moving plane among things with height: each passes the push on to those stacked on it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import collision, moves, stacking
from painchance.engines.doom.sim.specials import planes
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_FITS: Final = 0
_MEETS_PLANE: Final = 1
_MEETS_THING: Final = 2
_TALLEST_STACK: Final = 200


def follow(world: World, thing: Thing, is_floor: bool, rise: i64) -> None:
    """P_ChangeSector3D. Fits one thing to a plane that has just moved by `rise`."""
    old_floor = thing.floor
    is_clear = _measure(world, thing)
    if not is_floor:
        if rise < 0:
            _duck(world, thing, thing.z <= old_floor)
        else:
            _stretch(world, thing, is_clear, rise)
    elif rise < 0:
        _sink(thing, old_floor, -rise)
    else:
        _lift(world, thing, old_floor)


def _measure(world: World, thing: Thing) -> bool:
    is_clear = collision.check_position(world, thing, thing.x, thing.y)
    moves.take_heights(thing, world.probe)
    return is_clear


def _sink(thing: Thing, old_floor: i64, drop: i64) -> None:
    weightless = thing.flags & flags.NOGRAVITY != 0
    if thing.momz != 0 or (weightless and thing.z != old_floor):
        return
    if thing.flags2 & flags.FLOATBOB:
        thing.z += thing.floor - old_floor
    elif weightless or thing.z - thing.floor <= drop:
        thing.z = thing.floor


def _lift(world: World, thing: Thing, old_floor: i64) -> None:
    bobs = thing.flags2 & flags.FLOATBOB != 0
    if thing.z > thing.floor and not (bobs and not thing.flags & flags.NOGRAVITY):
        return
    old_z = thing.z
    thing.z = thing.z + thing.floor - old_floor if bobs else thing.floor
    outcome = _push_up(world, thing, 0)
    if outcome != _FITS:
        planes.squeeze(world, thing)
    if outcome == _MEETS_THING:
        thing.z = old_z


def _duck(world: World, thing: Thing, was_on_floor: bool) -> None:
    if thing.z + thing.height > thing.ceiling:
        thing.z = max(thing.ceiling - thing.height, thing.floor)
        if not _push_down(world, thing, 0):
            if was_on_floor:
                thing.z = thing.floor
            planes.squeeze(world, thing)


def _stretch(world: World, thing: Thing, is_clear: bool, rise: i64) -> None:
    highest = thing.ceiling - thing.height
    if thing.z < thing.floor and thing.z >= highest - rise:
        thing.z = min(thing.floor, highest)
    elif not is_clear and thing.z < highest:
        under = stacking.obstacle_at(world, thing, thing.z)
        if under is not None and under.z <= thing.z:
            thing.z = min(highest, under.z + under.height)


def _neighbours(world: World, thing: Thing) -> list[Thing]:
    if thing.flags & (flags.SOLID | flags.NOCLIP) != flags.SOLID:
        return []
    return stacking.solids_round(world, thing)


def _is_too_heavy(world: World, load: Thing, thing: Thing) -> bool:
    return not rosters.is_monster(world, load) and load.kind.mass > thing.kind.mass


def _push_up(world: World, thing: Thing, depth: i64) -> i64:
    """P_PushUp."""
    top = thing.z + thing.height
    if top > thing.ceiling or depth > _TALLEST_STACK:
        return _MEETS_PLANE
    for load in [other for other in _neighbours(world, thing) if thing.z <= other.z <= top]:
        if _is_too_heavy(world, load, thing):
            return _MEETS_THING
        old_z = load.z
        _measure(world, load)
        load.z = top + 1
        if _push_up(world, load, depth + 1) != _FITS:
            planes.squeeze(world, load)
            load.z = old_z
            return _MEETS_THING
    return _FITS


def _push_down(world: World, thing: Thing, depth: i64) -> bool:
    """P_PushDown."""
    if thing.z <= thing.floor or depth > _TALLEST_STACK:
        return False
    top = thing.z + thing.height
    for under in [it for it in _neighbours(world, thing) if thing.z < it.z + it.height <= top]:
        if _is_too_heavy(world, under, thing):
            return False
        old_z = under.z
        _measure(world, under)
        if old_z > thing.z - under.height:
            under.z = thing.z - under.height
            if not _push_down(world, under, depth + 1):
                planes.squeeze(world, under)
                under.z = old_z
                return False
    return True
