"""Moving an actor among the others. Walls are left to the shared code.

ZDoom finds a thing anywhere under its box, and not only in the cell of its centre. So its things
stay out of the blockmap, and the few that can be touched are searched as a list.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import rough_distance
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import harm, marks, states, units
from painchance.engines.zdoom.fixed.sim.actor import (
    Actor,
    Scene,
    actor_of,
    are_friends,
    are_one_species,
    are_opposed,
    scene_of,
    search_bodies,
)
from painchance.engines.zdoom.fixed.vm import code

_LOOKS_AT_WALLS: Final = 50  # about what the walls cost, counted in bodies


def try_move(world: World, thing: Thing, x: i64, y: i64) -> bool:
    """On failure the scene's `blocker` is the thing in the way, or None for a wall."""
    scene = scene_of(world)
    scene.blocker = None
    world.looks += len(scene.bodies) + _LOOKS_AT_WALLS
    states.check_looks(world, thing.frame)
    if not thing.flags & flags.NOCLIP:
        for other in scene.bodies:
            reach = other.radius + thing.radius
            if (
                other.flags & (flags.SOLID | flags.SHOOTABLE)
                and -reach < other.x - x < reach
                and -reach < other.y - y < reach
                and other is not thing
                and not _passes(world, scene, thing, other, x, y)
            ):
                scene.blocker = other
                return False
    scene.blocker = None
    world.probe.blocking_line = None
    return not thing.removed and moves.try_move(world, thing, x, y, moves.DRIFTING)


def stands_in_way(world: World, thing: Thing, z: i64) -> Thing | None:
    """The solid thing that it would be inside at this height."""
    actor = actor_of(thing)
    if actor.has(marks.THRUACTORS) or thing.flags & flags.NOCLIP:
        return None
    for other in search_bodies(world):
        reach = other.radius + thing.radius
        if (
            other is not thing
            and other.flags & (flags.SOLID | flags.CORPSE | flags.NOCLIP) == flags.SOLID
            and -reach < other.x - thing.x < reach
            and -reach < other.y - thing.y < reach
            and other.z - thing.height < z < other.z + other.height
            and not actor_of(other).has(marks.THRUACTORS)
            and not (actor.has(marks.THRUSPECIES) and are_one_species(thing, other))
        ):
            return other
    return None


def _passes(world: World, scene: Scene, mover: Thing, other: Thing, x: i64, y: i64) -> bool:
    actor = actor_of(mover)
    met = actor_of(other)
    if actor.has(marks.THRUACTORS) or met.has(marks.THRUACTORS):
        return True
    if actor.has(marks.THRUSPECIES) and actor.species == met.species:
        return True
    apart = mover.z >= other.z + other.height or mover.z + mover.height <= other.z
    if apart and actor.has(marks.CANPASS):
        return True
    if mover.flags & flags.SKULLFLY:
        _ram(world, mover, other)
        return False
    if mover.flags & flags.MISSILE:
        return _missile_passes(world, scene, mover, other)
    if other.flags & (flags.SOLID | flags.NOCLIP) != flags.SOLID or not mover.flags & flags.SOLID:
        return True
    # Two that are stuck in each other may move apart.
    reach = other.radius + mover.radius
    dx = other.x - mover.x
    dy = other.y - mover.y
    stuck = -reach < dx < reach and -reach < dy < reach
    return stuck and rough_distance(other.x - x, other.y - y) > rough_distance(dx, dy)


def impact(world: World, thing: Thing, faces: i64, bonus: i64) -> i64:
    formula = actor_of(thing).traits.damage
    if formula is not None:
        return units.whole(code.value_for(world, thing, formula))
    return thing.damage * (world.rng.roll(units.DAMAGE, faces) + bonus) if thing.damage else 0


def end_charge(world: World, thing: Thing) -> None:
    thing.flags &= ~flags.SKULLFLY
    thing.stop()
    if thing.kind.see_frame.number != 0:
        states.enter(world, thing, thing.kind.see_frame)
    else:
        states.idle(world, thing)


def _ram(world: World, mover: Thing, other: Thing) -> None:
    mover.flags &= ~flags.SKULLFLY
    mover.stop()
    if mover.health > 0:
        harm.hurt(world, other, mover, mover, impact(world, mover, 8, 0), "melee", 0)
        if mover.health > 0:
            end_charge(world, mover)


def _missile_passes(world: World, scene: Scene, missile: Thing, other: Thing) -> bool:
    actor = actor_of(missile)
    met = actor_of(other)
    shooter = missile.target
    height = met.traits.pass_height if met.traits.pass_height > 0 else other.height
    if other is shooter or missile.z > other.z + height or missile.z + missile.height < other.z:
        return True
    if met.has(marks.NONSHOOTABLE) or (met.has(marks.GHOST) and actor.has(marks.THRUGHOST)):
        return True
    if shooter is not None and actor.has(marks.MTHRUSPECIES) and are_one_species(shooter, other):
        return True
    shootable = other.flags & flags.SHOOTABLE != 0
    if other.flags & flags.CORPSE and actor.has(marks.RIPPER) and not shootable:
        return True
    harmless = missile.damage == 0 and actor.traits.damage is None
    if harmless and actor.has(marks.ALLOWBOUNCEONACTORS):
        return not other.flags & flags.SOLID
    if shooter is not None and not can_hurt(shooter, other):
        return False
    if not shootable:
        return not other.flags & flags.SOLID
    if met.has(marks.SPECTRAL) and not actor.has(marks.SPECTRAL):
        return True
    if _rips(actor, met):
        if other not in scene.ripped:
            scene.ripped.append(other)
            amount = impact(world, missile, 4, 1)
            harm.hurt(world, other, missile, shooter, amount, actor.damage_type, 0)
        return True
    amount = impact(world, missile, 4 if actor.has(marks.STRIFEDAMAGE) else 8, 0)
    harm.strike(world, other, actor, missile, shooter, amount, actor.damage_type)
    if amount < 0:
        harm.heal(other, -amount, 0)
    return False


def can_hurt(shooter: Thing, victim: Thing) -> bool:
    if shooter.player is not None or victim.player is not None or are_opposed(shooter, victim):
        return True
    if are_friends(shooter, victim):
        return actor_of(shooter).has(marks.HARMFRIENDS)
    return not are_one_species(shooter, victim) or actor_of(victim).has(marks.DOHARMSPECIES)


def _rips(missile: Actor, victim: Actor) -> bool:
    level = missile.traits.ripper_level
    traits = victim.traits
    return (
        missile.has(marks.RIPPER)
        and not victim.has(marks.DONTRIP)
        and not (missile.has(marks.NOBOSSRIP) and victim.has(marks.BOSS))
        and not 0 < traits.least_ripper > level
        and not 0 < traits.most_ripper < level
    )
