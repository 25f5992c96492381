"""Moves a floor or a ceiling by one step, and deals with the things in the way."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import damage, effects, puffs
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import quotient, wrap
from painchance.engines.doom.sim.physics import collision, ledges, moves
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import push_things
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# What a plane does to a thing that no longer fits.
GENTLE: Final = 0
CRUSHING: Final = 1
BRUISING: Final = 2  # hurts, yet gives way: vanilla's stairs leave the choice uninitialised

# What came of a step.
MOVED: Final = 0
BLOCKED: Final = 1
ARRIVED: Final = 2

_CRUSH_DAMAGE: Final = 10


@final
class Change:
    """A new flat for a plane, and perhaps a new special for its sector."""

    def __init__(self, flat: i64, special: i64, traits: i64, keeps_special: bool) -> None:
        self.flat = flat
        self.special = special
        self.traits = traits
        self.keeps_special = keeps_special

    def apply(self, sector: Sector, to_ceiling: bool) -> None:
        if to_ceiling:
            sector.ceiling_flat = self.flat
        else:
            sector.floor_flat = self.flat
        if not self.keeps_special:
            sector.special = self.special
            sector.traits = self.traits


def move(
    world: World, sector: Sector, is_floor: bool, direction: i64, speed: i64, goal: i64, force: i64
) -> i64:
    """T_MovePlane."""
    old_way = world.rules.floors_check_by_blockmap
    closes = (direction > 0) == is_floor
    if closes and not old_way:
        goal = min(goal, sector.ceiling) if is_floor else max(goal, sector.floor)
    before = sector.floor if is_floor else sector.ceiling
    after = wrap(before + direction * speed)
    arrives = after > goal if direction > 0 else after < goal
    rise = (goal if arrives else after) - before
    if not _shift(world, sector, force, is_floor, rise):
        return ARRIVED if arrives else MOVED
    if not arrives:
        if not closes and not (is_floor and old_way):
            return MOVED
        if closes and force == CRUSHING and (old_way or not is_floor):
            return BLOCKED
    _shift(world, sector, force, is_floor, -rise)
    return ARRIVED if arrives else BLOCKED


def _shift(world: World, sector: Sector, force: i64, is_floor: bool, rise: i64) -> bool:
    """P_ChangeSector, P_CheckSector. Moves a plane, and says whether any thing is in its way."""
    if is_floor:
        sector.floor += rise
    else:
        sector.ceiling += rise
    world.probe.squeezed = False
    world.probe.squeeze_hurts = force != GENTLE
    if world.rules.floors_check_by_blockmap:
        _fit_nearby(world, sector)
    else:
        _fit_touching(world, sector, is_floor, rise)
    return world.probe.squeezed


def _fit_nearby(world: World, sector: Sector) -> None:
    plan = sector.plan
    for column in range(plan.first_column, plan.last_column + 1):
        for row in range(plan.first_row, plan.last_row + 1):
            thing = world.first_in(column, row)
            while thing is not None:
                _fit(world, thing)
                thing = thing.next_in_cell


def _fit_touching(world: World, sector: Sector, is_floor: bool, rise: i64) -> None:
    world.visit += 1
    visit = world.visit
    index: i64 = len(sector.touching)
    while index > 0:
        index -= 1
        thing = sector.touching[index]
        if thing.squeeze_stamp == visit:
            continue
        thing.squeeze_stamp = visit
        if not thing.flags & flags.NOBLOCKMAP:
            changes = sector.touching_changes
            if world.rules.things_have_height:
                push_things.follow(world, thing, is_floor, rise)
            else:
                _fit(world, thing)
            if changes != sector.touching_changes:
                index = len(sector.touching)


def _fit(world: World, thing: Thing) -> None:
    """PIT_ChangeSector, P_ThingHeightClip."""
    was_on_floor = thing.z == thing.floor
    collision.check_position(world, thing, thing.x, thing.y)
    moves.take_heights(thing, world.probe)
    if was_on_floor:
        thing.z = thing.floor
        ledges.jolt(thing)
    elif wrap(thing.z + thing.height) > thing.ceiling:
        thing.z = wrap(thing.ceiling - thing.height)
    if wrap(thing.ceiling - thing.floor) < thing.height:
        squeeze(world, thing)


def squeeze(world: World, thing: Thing) -> None:
    if thing.health <= 0:
        labels = thing.kind.labels
        own = labels.get("crunch") or labels.get("crush")
        frames.set_state(world, thing, own or world.content.frame(frames.CRUSHED))
        thing.flags &= ~flags.SOLID
        thing.height = 0
        thing.radius = 0
    elif thing.flags & flags.DROPPED:
        spawning.remove(world, thing)
    elif thing.flags & flags.TOUCHY and (thing.armed or thing.is_sentient()):
        damage.damage_thing(world, thing, None, None, thing.health, "crush")
    elif thing.flags & flags.SHOOTABLE:
        world.probe.squeezed = True
        unhurt = thing.flags2 & (flags.INVULNERABLE | flags.DORMANT) != 0
        if world.probe.squeeze_hurts and world.time & 3 == 0 and not unhurt:
            damage.damage_thing(world, thing, None, None, _CRUSH_DAMAGE, "crush")
            if not (thing.flags & flags.NOBLOOD and world.rules.typed_damage):
                z = thing.z + quotient(thing.height, 2)
                puffs.bleed(world, thing, thing, effects.CRUSH, thing.x, thing.y, z, _CRUSH_DAMAGE)
