"""What happens when a moving thing runs into another.

The mover is read from the probe again after each effect, since an effect can replace it.
"""

from __future__ import annotations

from mypy_extensions import i64

from painchance.sim import content, damage, flags, frames, kinds, pickups, spawning, streams
from painchance.sim.thing import Thing
from painchance.sim.world import World


def passes(world: World, other: Thing) -> bool:
    """Lets the probe's thing hit `other`, and says whether it gets through."""
    mover = world.probe.thing
    if other.flags & flags.TOUCHY and _sets_off(mover, other):
        damage.hurt(world, other, None, None, other.health)
        return True
    if mover.flags & flags.SKULLFLY:
        _ram(world, mover, other)
        return False
    if mover.flags & flags.MISSILE or mover.flags & (flags.BOUNCES | flags.SOLID) == flags.BOUNCES:
        return _projectile_passes(world, mover, other)
    solid = other.flags & flags.SOLID != 0
    if other.flags & flags.SPECIAL:
        if mover.flags & flags.PICKUP:
            pickups.touch(world, other, mover)
        return not solid
    if world.rules.ghosts_pass_solids:
        return not solid or other.flags & flags.NOCLIP != 0 or not mover.flags & flags.SOLID
    return not solid


def impact(world: World, missile: Thing, faces: i64, stream: i64) -> i64:
    model = world.content.damage_model
    if model is not None:
        return model.missile_damage(world, missile, faces, stream)
    return world.dice.roll(stream, faces) * missile.damage


def _heights_overlap(one: Thing, other: Thing) -> bool:
    return one.z <= other.z + other.height and one.z + one.height >= other.z


def _sets_off(mover: Thing, mine: Thing) -> bool:
    if not mover.flags & flags.SOLID or mine.health <= 0 or not (mine.armed or mine.is_sentient()):
        return False
    one = mover.kind.number
    other = mine.kind.number
    if one == other and one != kinds.PLAYER:
        return False
    if min(one, other) == kinds.LOST_SOUL and max(one, other) == kinds.PAIN_ELEMENTAL:
        return False
    return _heights_overlap(mover, mine)


def _ram(world: World, mover: Thing, other: Thing) -> None:
    damage.hurt(world, other, mover, mover, impact(world, mover, 8, streams.CHARGE))
    mover = world.probe.thing
    mover.flags &= ~flags.SKULLFLY
    mover.stop()
    frames.enter(world, mover, mover.kind.spawn_frame)


def _is_immune(victim: Thing, shooter: Thing) -> bool:
    group = victim.kind.projectile_group
    if group == content.GROUPLESS:
        return False
    if group == content.NO_GROUP:
        return victim.kind is shooter.kind
    return group == shooter.kind.projectile_group


def _projectile_passes(world: World, missile: Thing, other: Thing) -> bool:
    shooter = missile.target
    if other is shooter or not _heights_overlap(missile, other):
        return True
    if (
        shooter is not None
        and _is_immune(other, shooter)
        and other.kind.number != kinds.PLAYER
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
    amount = impact(world, missile, missile.kind.damage_dice, streams.MISSILE_DAMAGE)
    damage.hurt(world, other, missile, shooter, amount)
    return False


def _rebound(thing: Thing) -> None:
    thing.momx = -thing.momx
    thing.momy = -thing.momy
    if not thing.flags & flags.NOGRAVITY:
        thing.momx >>= 2
        thing.momy >>= 2


def _rip(world: World, missile: Thing, victim: Thing) -> None:
    amount = ((world.dice.draw(streams.MBF21) & 3) + 2) * missile.kind.damage
    if not victim.flags & flags.NOBLOOD:
        spawning.blood(world, missile.x, missile.y, missile.z, amount)
    missile = world.probe.thing
    world.sound(missile, missile.kind.rip_sound)
    damage.hurt(world, victim, missile, missile.target, amount)
    world.probe.special_lines.clear()
