"""Facing a target, and the checks before a melee or missile attack."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import hitscan
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance, unsigned, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.thing import KEEPS_FACING, Thing
from painchance.engines.doom.sim.world import World


def distance_between(one: Thing, other: Thing) -> i64:
    return rough_distance(one.x - other.x, one.y - other.y)


def bearing_of(thing: Thing, other: Thing) -> i64:
    return trig.direction(other.x - thing.x, other.y - thing.y)


def face(world: World, monster: Thing, target: Thing | None) -> None:
    if target is None or monster.marks & KEEPS_FACING:
        return
    monster.flags &= ~flags.AMBUSH
    monster.angle = bearing_of(monster, target)
    shift = blur_of(world, target, 21)
    if shift >= 0:
        monster.angle = unsigned(monster.angle + (world.rng.spread(streams.FACE) << shift))


def blur_of(world: World, target: Thing, usual: i64) -> i64:
    """P_GetAimShift. How many bits to shift a random error in aiming at a thing, or -1 for none."""
    if target.kind.aim_shift >= 0:
        return target.kind.aim_shift if target.kind.aim_shift <= 24 else i64(-1)
    if target.flags3 & flags.GHOST:
        return 21
    if world.rules.old_pointers and target.flags2 & flags.DONTDRAW:
        return usual
    if target.flags & flags.SHADOW or target.flags3 & flags.TOTALINVISIBLE:
        return usual
    return -1


def face_target(world: World, monster: Thing) -> Thing | None:
    """Faces the target, if there is one, and gives it."""
    face(world, monster, monster.target)
    return monster.target


def can_reach(world: World, monster: Thing, target: Thing, reach: i64) -> bool:
    """P_CheckRange. Whether a melee attack of this range would hit."""
    if world.rules.things_have_height:
        if target.z > monster.z + monster.height or monster.z > target.z + target.height:
            return False
    return (
        not rosters.are_friends(monster, target)
        and distance_between(monster, target) < wrap(reach + target.kind.radius - 20 * UNIT)
        and sight.check_sight(world, monster, target)
    )


def is_in_melee_range(world: World, monster: Thing, target: Thing) -> bool:
    """P_CheckMeleeRange."""
    return can_reach(world, monster, target, monster.kind.melee_range)


def would_hit_friend(world: World, monster: Thing) -> bool:
    """P_HitFriend."""
    target = monster.target
    if not monster.flags & flags.FRIEND or target is None:
        return False
    reach = distance_between(monster, target)
    hitscan.aim(world, monster, bearing_of(monster, target), reach, False)
    first = world.aimed_at
    if first is None or first is target or first.flags3 & flags.NOFRIENDDMG:
        return False
    return not rosters.are_opposed(monster, first)


def decides_to_shoot(world: World, monster: Thing, target: Thing) -> bool:
    """P_CheckMissileRange."""
    if not sight.check_sight(world, monster, target):
        return False
    if monster.flags & flags.JUSTHIT:
        monster.flags &= ~flags.JUSTHIT
        return _hits_back(world, monster, target)
    if rosters.are_friends(monster, target) or monster.reaction_time:
        return False
    # The further the target, the less likely the shot.
    head_start: i64 = 64 * UNIT if monster.kind.melee_frame.number != 0 else 192 * UNIT
    distance = wrap(distance_between(monster, target) - head_start) >> 16
    if monster.flags2 & flags.SHORTMRANGE and distance > 896:  # the arch-vile's limit
        return False
    if monster.flags2 & flags.LONGMELEE and distance < 196:  # the revenant's
        return False
    if monster.flags2 & flags.RANGEHALF:
        distance >>= 1
    if monster.flags3 & flags.RANGEEIGHTH:
        distance >>= 3
    distance = min(distance, i64(160 if monster.flags2 & flags.HIGHERMPROB else 200))
    if world.rng.draw(streams.MISSILE_RANGE) < distance:
        return False
    return not would_hit_friend(world, monster)


def _hits_back(world: World, monster: Thing, target: Thing) -> bool:
    if not monster.flags & flags.FRIEND:
        return True
    if target.health <= 0:
        return False
    if not target.flags & flags.FRIEND:
        return True
    if target.player is not None:
        return world.rules.infighting or world.rng.draw(streams.DEFECT) > 128
    return not target.flags & flags.JUSTHIT and world.rng.draw(streams.DEFECT) > 128
