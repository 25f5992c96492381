"""A missile that meets an actor, and its explosion."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors import relations
from painchance.engines.zdoom.sim.actors.inventory import give_body
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.states import push_defaults, set_state
from painchance.engines.zdoom.sim.combat.common import FORCED
from painchance.engines.zdoom.sim.physics.harm import hurt, poison, rip_blood, splatter
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.functions import FunctionPointer
from painchance.engines.zdoom.vm.maths import LEAST_INT, wrap
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

if TYPE_CHECKING:
    from painchance.engines.zdoom.sim.physics.position import Spot

CHECK_THING: Final = handles.generator("CheckThing")
EXPLODE_MISSILE: Final = handles.generator("ExplodeMissile")
MISSILE_DAMAGE: Final = handles.generator("MissileDamage")
SPECIAL_MISSILE_HIT: Final = handles.hook("Actor.SpecialMissileHit")
CRUSH: Final = handles.name("Crush")
CRASH: Final = label_keys("Crash")
DEATH: Final = label_keys("Death")
EXTREME_DEATH: Final = label_keys("Death.Extreme")
SKY_DEATH: Final = label_keys("Death.Sky")


def is_projectile(actor: Actor) -> bool:
    return actor.has(flags.MISSILE) or (actor.has(flags.MBFBOUNCER) and not actor.has(flags.SOLID))


def rips(missile: Actor, victim: Actor) -> bool:
    return missile.has(flags.RIPPER) and can_be_ripped(missile, victim)


def can_be_ripped(missile: Actor, victim: Actor) -> bool:
    is_spared = missile.has(flags.NOBOSSRIP) and victim.has(flags.BOSS)
    return not is_spared and not victim.has(flags.DONTRIP)


def has_rip_level(missile: Actor, victim: Actor) -> bool:
    """CheckRipLevel."""
    level = missile.ints[at.RIPPER_LEVEL]
    least, most = victim.ints[at.RIP_LEVEL_MIN], victim.ints[at.RIP_LEVEL_MAX]
    return (least <= 0 or level >= least) and (most <= 0 or level <= most)


def ignores(world: World, missile: Actor, victim: Actor) -> bool:
    """Whether it goes through or over it."""
    if victim.has(flags.NONSHOOTABLE) or (victim.has(flags.GHOST) and missile.has(flags.THRUGHOST)):
        return True
    if missile.has(flags.MTHRUSPECIES):
        shooter = missile.target
        if shooter is not None and relations.is_same_species(world, shooter, victim):
            return True
    height = victim.floats[at.PROJECTILE_PASS_HEIGHT]
    return missile.z > victim.z + (height if height > 0 else victim.height)


def special_hit(world: World, missile: Actor, victim: Actor) -> i64:
    """SpecialMissileHit: 0 to be stopped, 1 to go on, and -1 for the usual."""
    function = world.override(missile, SPECIAL_MISSILE_HIT)
    if function is None:
        return -1
    world.push_ref(missile)
    world.push_ref(victim)
    world.call(function)
    return world.take_int()


def missile_passes(world: World, missile: Actor, victim: Actor, spot: Spot) -> bool:
    """The part of PIT_CheckThing that is for missiles."""
    if ignores(world, missile, victim) or missile.top < victim.z:
        return True
    if victim.has(flags.CORPSE) and missile.has(flags.RIPPER) and not victim.has(flags.SHOOTABLE):
        return True
    if missile.has(flags.ALLOWBOUNCEONACTORS):
        if missile.is_zero_damage or not missile.has(flags.MISSILE):
            is_soft = _spares_owner(missile, victim) or not victim.has(flags.SOLID)
            return is_soft and special_hit(world, missile, victim) != 0
    verdict = special_hit(world, missile, victim)
    if verdict == 0 or verdict == 1:
        return verdict == 1
    if _spares_owner(missile, victim):
        return True
    shooter = missile.target
    if shooter is not None and not can_hurt(world, shooter, victim):
        return False
    if not victim.has(flags.SHOOTABLE):
        return not victim.has(flags.SOLID)
    if victim.has(flags.SPECTRAL) and not missile.has(flags.SPECTRAL):
        return True
    if spot.is_ripping and can_be_ripped(missile, victim) and has_rip_level(missile, victim):
        ripped = spot.ripped or []
        if victim not in ripped:
            ripped.append(victim)
            spot.ripped = ripped
            do_missile_damage(world, missile, victim)
            push(missile, victim, spot)
        return True
    do_missile_damage(world, missile, victim)
    if lets_through(victim) and missile.has(flags.MISSILE):
        turn_against_shooter(missile, victim)
        return True
    return False


def lets_through(actor: Actor) -> bool:
    return actor.has(flags.THRUREFLECT) and actor.has(flags.REFLECTIVE)


def turn_against_shooter(missile: Actor, reflector: Actor) -> None:
    if missile.has(flags.SEEKERMISSILE):
        missile.tracer = missile.target
    missile.target = reflector


def _spares_owner(missile: Actor, victim: Actor) -> bool:
    return missile.target is victim and not missile.has(flags.HITOWNER)


def push(mover: Actor, other: Actor, spot: Spot) -> None:
    if other.has(flags.PUSHABLE) and not mover.has(flags.CANNOTPUSH):
        if other.ints[at.LAST_PUSH] != spot.push_time:
            other.vel_x += mover.vel_x * other.floats[at.PUSH_FACTOR]
            other.vel_y += mover.vel_y * other.floats[at.PUSH_FACTOR]
            other.ints[at.LAST_PUSH] = spot.push_time


def can_hurt(world: World, shooter: Actor, victim: Actor) -> bool:
    """CanAttackHurt."""
    infighting = world.game.settings.infighting
    if victim.player is not None or shooter.player is not None or infighting > 0:
        return True
    hated = shooter.ints[at.TID_TO_HATE]
    is_foe = relations.is_hostile(victim, shooter) or (hated != 0 and hated == victim.ints[at.TID])
    if infighting < 0 and not victim.has(flags.FORCEINFIGHTING):
        return is_foe or not (shooter.has(flags.SHOOTABLE) and victim.has(flags.ISMONSTER))
    if relations.is_friend(victim, shooter):
        return shooter.has(flags.HARMFRIENDS)
    if hated != 0 and hated == victim.ints[at.TID_TO_HATE]:
        return False
    return not _is_immune(world, victim, shooter) or is_foe


def _is_immune(world: World, victim: Actor, shooter: Actor) -> bool:
    """P_ProjectileImmune."""
    own, other = victim.kind.info, shooter.kind.info
    if own is None or other is None or own.projectile_group == 0:
        is_kin = relations.is_same_species(world, shooter, victim)
        return is_kin and not victim.has(flags.DOHARMSPECIES)
    if own.projectile_group == -1:
        return victim is shooter
    return own.projectile_group == other.projectile_group


def missile_damage(world: World, missile: Actor, mask: i64, add: i64) -> i64:
    """AActor::GetMissileDamage."""
    damage = missile.ints[at.DAMAGE]
    if damage >= 0:
        faces: i64 = 8 if mask & ~7 == 0 else 256
        roll = world.rng(MISSILE_DAMAGE).bits(faces) & mask & 255 if mask else 0
        return wrap((roll + add) * damage)
    pointer = missile.refs[at.DAMAGE_FUNCTION]
    if not isinstance(pointer, FunctionPointer):
        return 0
    world.push_ref(missile)
    if pointer.function.modifiers & mod.ACTION:
        world.push_ref(missile)
        world.push_ref(None)
    push_defaults(world, pointer.function)
    world.call(pointer.function)
    return world.take_int()


def do_missile_damage(world: World, missile: Actor, victim: Actor) -> None:
    """P_DoMissileDamage."""
    is_ripper = missile.has(flags.RIPPER)
    if missile.ints[at.POISON_DAMAGE] > 0 and missile.ints[at.POISON_DURATION] != LEAST_INT:
        poison(world, victim, missile)
    mask: i64 = 3 if is_ripper or missile.has(flags.STRIFEDAMAGE) else 7
    damage = missile_damage(world, missile, mask, 2 if is_ripper else 1)
    if damage <= 0 and not missile.has(flags.FORCEPAIN) and not missile.has(flags.CAUSEPAIN):
        give_body(world, victim, -damage)
        return
    hurt(world, victim, missile, missile.target, damage, missile.ints[at.DAMAGE_TYPE])
    if damage <= 0 or missile.has(flags.BLOODLESSIMPACT) or victim.has(flags.NOBLOOD):
        return
    if victim.has(flags.INVULNERABLE) or victim.has(flags.DORMANT) or victim.has(flags.REFLECTIVE):
        return
    if is_ripper:
        rip_blood(world, victim, missile)
    elif missile.has(flags.BLOODSPLATTER) and world.random(CHECK_THING) < 192:
        splatter(world, victim, missile)


def mark_hit(missile: Actor, victim: Actor) -> None:
    if missile.has(flags.HITTARGET):
        missile.target = victim
    if missile.has(flags.HITMASTER):
        missile.master = victim
    if missile.has(flags.HITTRACER):
        missile.tracer = victim


def explode_missile(
    world: World, missile: Actor, victim: Actor | None = None, on_sky: bool = False
) -> None:
    """P_ExplodeMissile."""
    if missile.has(flags.EXPLOCOUNT):
        missile.ints[at.THRESHOLD] += 1
        if missile.ints[at.THRESHOLD] < missile.ints[at.DEF_THRESHOLD]:
            return
    missile.stop()
    missile.ints[flags.ROCKETTRAIL >> 5] = 0
    missile.clear(flags.SHOOTABLE)
    state: State | None = None
    if victim is not None:
        mark_hit(missile, victim)
        if victim.has(flags.SHOOTABLE) or victim.has(flags.CORPSE) or victim.has(flags.KILLED):
            if victim.has(flags.NOBLOOD):
                state = find_state(missile.kind, CRASH)
            state = state or find_state(missile.kind, EXTREME_DEATH)
    state = state or find_state(missile.kind, DEATH)
    if on_sky:
        if not missile.has(flags.SKYEXPLODE):
            destroy(world, missile)
            return
        state = find_state(missile.kind, SKY_DEATH)
    if not set_state(world, missile, state):
        return
    if missile.has(flags.DEHEXPLOSION):
        missile.ints[at.RENDER_STYLE] = 6
        missile.floats[at.ALPHA] = 0.6666
    if missile.has(flags.RANDOMIZE):
        missile.tics = max(missile.tics - (world.random(EXPLODE_MISSILE) & 3), 1)
    missile.clear(flags.MISSILE)


def hit_floor(world: World, actor: Actor) -> None:
    """P_HitFloor, where no floor is liquid."""
    if (
        actor.has(flags.TOUCHY)
        and actor.vel_z < -5
        and (actor.has(flags.ARMED) or actor.is_sentient)
    ):
        actor.clear(flags.ARMED)
        hurt(world, actor, None, None, actor.health, world.name(CRUSH), FORCED)
