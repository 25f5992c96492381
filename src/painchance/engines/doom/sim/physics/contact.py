"""What happens when a moving thing runs into another.

The mover is read from the probe again after each effect, since an effect can replace it.
"""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.doom.sim import content, frames
from painchance.engines.doom.sim.combat import damage, effects, puffs
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.player import pickups
from painchance.engines.doom.sim.thing import CHARGE_ENDS_AWAKE, Thing
from painchance.engines.doom.sim.world import World


def passes(world: World, other: Thing, in_reach: bool) -> bool:
    """PIT_CheckThing. Lets the probe's thing hit `other`, and says whether it gets through."""
    mover = world.probe.thing
    if other.flags & flags.TOUCHY and sets_off(world, mover, other):
        return True
    if mover.flags & flags.SKULLFLY:
        _ram(world, mover, other)
        return False
    if mover.flags & flags.MISSILE or mover.flags & (flags.BOUNCES | flags.SOLID) == flags.BOUNCES:
        return _projectile_passes(world, mover, other)
    _shove(mover, other)
    if other.flags & flags.SPECIAL and in_reach:
        return passes_item(world, mover, other)
    solid = other.flags & flags.SOLID != 0
    if world.rules.ghosts_pass_solids:
        return not solid or other.flags & flags.NOCLIP != 0 or not mover.flags & flags.SOLID
    return not solid


def passes_item(world: World, mover: Thing, item: Thing) -> bool:
    solid = item.flags & flags.SOLID != 0
    if mover.flags & flags.PICKUP:
        pickups.touch(world, item, mover)
    return not solid


def sets_off(world: World, mover: Thing, mine: Thing) -> bool:
    """P_Touched. Kills a TOUCHY thing if the mover can set it off."""
    if not _disturbs(mover, mine):
        return False
    damage.damage_thing(world, mine, None, None, mine.health)
    return True


def end_charge(world: World, thing: Thing) -> None:
    thing.flags &= ~flags.SKULLFLY
    thing.stop()
    awake = thing.marks & CHARGE_ENDS_AWAKE != 0
    frames.set_state(world, thing, thing.kind.see_frame if awake else thing.kind.spawn_frame)
    thing.marks &= ~CHARGE_ENDS_AWAKE


def _shove(mover: Thing, other: Thing) -> None:
    if other.flags2 & flags.PUSHABLE and not mover.flags3 & flags.CANNOTPUSH:
        other.is_idle = False
        other.momx += mover.momx >> 2
        other.momy += mover.momy >> 2


def _disturbs(mover: Thing, mine: Thing) -> bool:
    if not mover.flags & flags.SOLID or mine.health <= 0 or not (mine.armed or mine.is_sentient()):
        return False
    one = mover.kind.number
    other = mine.kind.number
    if one == other and one != kinds.PLAYER:
        return False
    if min(one, other) == kinds.LOST_SOUL and max(one, other) == kinds.PAIN_ELEMENTAL:
        return False
    return mover.z <= mine.z + mine.height and mover.z + mover.height >= mine.z


def _ram(world: World, mover: Thing, other: Thing) -> None:
    amount = world.rng.roll(streams.CHARGE, 8) * mover.damage
    damage.damage_thing(world, other, mover, mover, amount)
    end_charge(world, world.probe.thing)
    world.probe.blocker = None


def _is_immune(victim: Thing, shooter: Thing) -> bool:
    """P_ProjectileImmune."""
    if victim.kind is shooter.kind:
        if shooter.flags3 & flags.HARMSPECIESMISSILE:
            return False
        if shooter.flags3 & flags.FRIENDFOEMISSILE and rosters.are_opposed(victim, shooter):
            return False
    elif victim.kind.alliances & shooter.kind.alliances:
        return True
    group = victim.kind.projectile_group
    if group == content.GROUPLESS:
        return False
    if group == content.NO_GROUP:
        return victim.kind is shooter.kind
    return group == shooter.kind.projectile_group


def _projectile_passes(world: World, missile: Thing, other: Thing) -> bool:
    shooter = missile.target
    height = other.kind.height if other.flags3 & flags.DECORATION3D else other.height
    if other is shooter or missile.z > other.z + height or missile.z + missile.height < other.z:
        return True
    if other.flags3 & flags.GHOST and missile.flags3 & flags.THRUGHOST:
        return True
    if (
        shooter is not None
        and _is_immune(other, shooter)
        and other.kind.number != kinds.PLAYER
        and other.player is None
        and not world.content.tuning.species_infight
    ):
        return False
    solid = other.flags & flags.SOLID != 0
    if not missile.flags & flags.MISSILE:
        if solid:
            _rebound(missile)
        return not solid
    if not other.flags & flags.SHOOTABLE:
        return not solid
    if missile.flags2 & flags.RIP:
        _rip(world, missile, other)
        return True
    amount = world.rng.roll(streams.MISSILE_DAMAGE, missile.kind.damage_dice) * missile.damage
    if amount != 0 or not missile.flags3 & flags.NOZERODAMAGE:
        if missile.flags3 & flags.DRAWSBLOOD and _bleeds(other):
            if world.rng.draw(streams.DRAW_BLOOD) < 192:
                _wound(world, missile, other, effects.IMPACT, amount)
        damage.damage_thing(world, other, missile, shooter, amount)
    return False


def _bleeds(thing: Thing) -> bool:
    return not (
        thing.flags & flags.NOBLOOD or thing.flags2 & (flags.REFLECTIVE | flags.INVULNERABLE)
    )


def _wound(world: World, missile: Thing, victim: Thing, cause: i64, amount: i64) -> None:
    puffs.bleed(world, victim, missile, cause, missile.x, missile.y, missile.z, amount)


def _rebound(thing: Thing) -> None:
    thing.momx = -thing.momx
    thing.momy = -thing.momy
    if not thing.flags & flags.NOGRAVITY:
        thing.momx >>= 2
        thing.momy >>= 2


def _rip(world: World, missile: Thing, victim: Thing) -> None:
    careful = world.rules.careful_movement
    amount = (world.rng.roll(streams.RIP if careful else streams.MBF21, 4) + 1) * missile.damage
    if _bleeds(victim):
        _wound(world, missile, victim, effects.RIP, amount)
    missile = world.probe.thing
    world.sound(missile, missile.kind.rip_sound)
    damage.damage_thing(world, victim, missile, missile.target, amount)
    _shove(missile, victim)
    if not careful:
        world.probe.special_lines.clear()
