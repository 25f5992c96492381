"""Brings things into the world and takes them out."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.eternity import terrain, thinking
from painchance.engines.doom.sim.fault import fault, name_kind
from painchance.engines.doom.sim.ids import flags, kinds, sounds
from painchance.engines.doom.sim.map import placement, sides
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import INT_MAX, INT_MIN, UNIT, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.settings import NIGHTMARE
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import MAX_THINKERS, World

ON_FLOOR: Final[i64] = INT_MIN
ON_CEILING: Final[i64] = INT_MAX
AT_RANDOM_HEIGHT: Final[i64] = INT_MAX - 1


def spawn(world: World, kind: ThingType, x: i64, y: i64, z: i64) -> Thing:
    """P_SpawnMobj. A new thing, in its spawn frame. That frame's action does not run."""
    if not kind.defined:
        raise Fault(
            Problem(
                "undefined-thing",
                f"{name_kind(kind)} is spawned, but does not exist",
                thing=kind.number,
            )
        )
    x = wrap(x)
    y = wrap(y)
    leaf = sides.leaf_at(world.geometry, x, y)
    world.serial += 1
    thing = Thing(world.serial, kind, x, y, leaf, world.sectors[leaf.sector])
    if not thing.frame.defined:
        raise fault(thing, "undefined-frame", "its spawn frame does not exist", "spawn_frame")
    if len(world.thinkers) >= MAX_THINKERS:
        raise fault(
            thing,
            "endless-spawning",
            f"things multiply past {MAX_THINKERS}, so the engine would choke",
        )
    thing.height = world.height_of(kind)
    if not world.rules.bouncing_things:
        thing.flags &= ~(flags.BOUNCES | flags.TOUCHY)
    if not world.rules.friends:
        thing.flags &= ~flags.FRIEND
    elif kind.number == kinds.PLAYER or kind is world.content.tuning.player:
        thing.flags |= flags.FRIEND
    if world.settings.skill != NIGHTMARE:
        thing.reaction_time = kind.reaction_time
    # The engine picks which of four players to look at first, and stops one short of a full round.
    thing.overlooks_player = world.rng.draw(streams.FIRST_LOOK) & 3 == 1
    thing.tics = world.tics_of(thing.frame)
    placement.link(world, thing)
    z = wrap(z)
    if z == ON_FLOOR:
        z = thing.floor
    elif z == ON_CEILING:
        z = thing.ceiling - thing.height
    elif z == AT_RANDOM_HEIGHT:
        z = _random_height(world, thing)
    thing.z = z
    if thing.flags2 & flags.FLOATBOB:
        thing.float_phase = world.rng.draw(streams.FLOAT_PHASE)
        thing.z += thinking.bob_height(world, thing, 1)
    if world.rules.terrain:
        terrain.adjust_feet(world, thing)
    world.add(thing)
    rosters.enlist(world, thing)
    if kind.number == kinds.TELEPORT_LANDING:
        world.landings.append(thing)
    if world.observer is not None:
        world.observer.spawned(thing)
    return thing


def _random_height(world: World, thing: Thing) -> i64:
    room = thing.ceiling - thing.height - thing.floor
    if room <= 48 * UNIT:
        return thing.floor
    # In a tall room the product overflows, and the thing starts under the floor.
    rise = wrap((room - 40 * UNIT) * world.rng.draw(streams.SPAWN_HEIGHT)) >> 8
    return thing.floor + 40 * UNIT + rise


def spawn_stock(world: World, number: i64, x: i64, y: i64, z: i64) -> Thing:
    return spawn(world, world.content.kind(number), x, y, z)


def spawn_standing(world: World, kind: ThingType, x: i64, y: i64) -> Thing:
    """On the floor, or under the ceiling with SPAWNCEILING."""
    return spawn(world, kind, x, y, ON_CEILING if kind.flags & flags.SPAWNCEILING else ON_FLOOR)


def remove(world: World, thing: Thing) -> None:
    """P_RemoveMobj."""
    thing.is_idle = False
    placement.unlink(world, thing)
    if world.rules.removal_forgets_targets:
        thing.target = None
        thing.tracer = None
        thing.last_enemy = None
    if not thing.removed:
        thing.removed = True
        rosters.enlist(world, thing)
        if world.observer is not None:
            world.observer.removed(thing)


def hasten(world: World, thing: Thing, stream: i64, most: i64 = 3) -> None:
    """Takes a random few tics off the current frame, so that things do not move in step."""
    thing.tics -= world.rng.draw(stream) & most
    if thing.tics < 1:
        thing.tics = 1


def fog(world: World, x: i64, y: i64, z: i64) -> None:
    world.sound(spawn_stock(world, kinds.TELEPORT_FOG, x, y, z), sounds.TELEPORT)
