"""The attacks that any actor can make: bullets, blasts, and a blow or a missile."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actions.missiles import INVERTED_PITCH
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import set_velocity_3d
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import default_speed
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.items.item import meta_of
from painchance.engines.zdoom.sim.combat.blast import NO_DAMAGE
from painchance.engines.zdoom.sim.combat.common import FORCED, MISSILE_RANGE, bob_offset
from painchance.engines.zdoom.sim.combat.hitscan import (
    NO_INTERACTION,
    NO_RANDOM_Z,
    TARGET_IS_SOURCE,
)
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.impact import explode_missile, missile_damage
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import cosine, sine, wrap

BULLETS: Final = handles.generator("cwbullet")
CUSTOM_MELEE: Final = handles.generator("CustomMelee")
SPAWN_PROJECTILE: Final = handles.hook("Actor.A_SpawnProjectile")
EXPLOSION_DAMAGE: Final = handles.field("Actor.ExplosionDamage")
EXPLOSION_RADIUS: Final = handles.field("Actor.ExplosionRadius")
DONT_HURT_SHOOTER: Final = handles.field("Actor.DontHurtShooter")
MELEE_DAMAGE: Final = handles.field("Actor.MeleeDamage")
MISSILE_NAME: Final = handles.field("Actor.MissileName")
MISSILE_HEIGHT: Final = handles.field("Actor.MissileHeight")

# CBAF_
AIM_FACING: Final = 1
NO_RANDOM: Final = 2
EXPLICIT_ANGLE: Final = 4
NO_PITCH: Final = 8
NO_RANDOM_PUFF_Z: Final = 16
# XF_, of which the first two are RadiusAttack's too
HURT_SOURCE: Final = 1
NOT_MISSILE: Final = 4
EXPLICIT_TYPE: Final = 8


def send_to_puff(
    world: World, missile: Actor | None, puff: Actor | None, pointers: i64, is_stand_in: bool
) -> None:
    """AimBulletMissile. The low bits of `pointers` are for its target, master and tracer."""
    if puff is None:
        return
    if missile is not None:
        world.push_ref(missile)
        world.push_ref(puff)
        for _ in range(4):
            world.push_float(0.0)
        world.push_int(1)  # at its feet
        calls.finish(world, missile, calls.FACE, 6)
        set_velocity_3d(missile, missile.speed, missile.angle, missile.pitch)
        for bit, slot in ((1, at.TARGET), (2, at.MASTER), (4, at.TRACER)):
            if pointers & bit and not is_stand_in:
                missile.refs[slot] = puff
    if is_stand_in:
        destroy(world, puff)


def aim_bullet_missile(world: World) -> None:
    missile, puff = world.take_actor_or_none(), world.take_actor_or_none()
    options, is_stand_in = world.take_int(), world.take_bool()
    send_to_puff(world, missile, puff, options >> (5 if world.take_bool() else 6), is_stand_in)


def _beside(world: World, actor: Actor, kind: Class, angle: float, up: float) -> Actor | None:
    z = actor.z + bob_offset(world, actor) + up
    speed = kind.defaults.floats[at.SPEED]
    return calls.missile_along(world, actor, z, kind, angle, 0.0, speed, actor, False)


def custom_bullet_attack(world: World) -> None:
    actor, wide, high = world.take_actor(), world.take_float(), world.take_float()
    count, each = world.take_int(), world.take_int()
    puff_kind = world.take_class() or world.find_class(calls.BULLET_PUFF)
    reach, options, selector = world.take_float(), world.take_int(), world.take_int()
    missile_kind, up, side = world.take_class(), world.take_float(), world.take_float()
    aimed_at = pick(world, actor, selector)
    if not options & AIM_FACING:
        if aimed_at is None:
            return
        calls.face(world, actor, aimed_at)
    reach = MISSILE_RANGE if reach == 0 else reach
    ahead, rng, hitscan = actor.angle, world.rng(BULLETS), world.name(calls.HITSCAN)
    slope = 0.0 if options & NO_PITCH else calls.aim(world, actor, ahead, MISSILE_RANGE)
    how: i64 = NO_RANDOM_Z if options & NO_RANDOM_PUFF_Z else 0
    for _ in range(count):
        angle, pitch = ahead + wide, slope + high
        if not options & EXPLICIT_ANGLE:
            angle = ahead + wide * float(rng.random2()) / 255
            pitch = slope + high * float(rng.random2()) / 255
        damage = each if options & NO_RANDOM else wrap(each * rng.between(1, 3))
        puff = calls.line_attack(
            world, actor, angle, reach, pitch, damage, hitscan, puff_kind, how
        )[0]
        if missile_kind is None:
            continue
        x, y = actor.x, actor.y
        actor.x, actor.y = x + side * cosine(angle - 90), y + side * sine(angle - 90)
        missile = _beside(world, actor, missile_kind, actor.angle, up)
        actor.x, actor.y = x, y
        if missile is not None:
            is_stand_in = puff is None
            if is_stand_in:
                puff = calls.line_attack(
                    world, actor, angle, reach, pitch, 0, hitscan, puff_kind, how | NO_INTERACTION
                )[0]
            send_to_puff(world, missile, puff, options >> 5, is_stand_in)


def explode(
    world: World,
    actor: Actor,
    damage: i64,
    reach: float,
    options: i64,
    damage_type: i64 = 0,
    full_reach: float = 0.0,
    nails: i64 = 0,
    nail_damage: i64 = 10,
    puff: Class | None = None,
) -> i64:
    """A_Explode. A negative damage stands for the class's own explosion."""
    if damage < 0:
        meta = meta_of(actor)
        damage = world.int_field(meta, EXPLOSION_DAMAGE)
        reach = world.float_field(meta, EXPLOSION_RADIUS)
        options = 0 if world.int_field(meta, DONT_HURT_SHOOTER) else HURT_SOURCE
    hitscan = world.name(calls.HITSCAN)
    for index in range(nails):
        angle = float(index) * 360 / float(nails)
        how: i64 = TARGET_IS_SOURCE if actor.has(flags.MISSILE) else 0
        calls.line_attack(world, actor, angle, MISSILE_RANGE, 0.0, nail_damage, hitscan, puff, how)
    if damage_type == 0 and not options & EXPLICIT_TYPE:
        damage_type = actor.ints[at.DAMAGE_TYPE]
    # RadiusAttack numbers the flags alike, but for the one that thrusts upwards.
    passed = options & (HURT_SOURCE | NOT_MISSILE | 0x3C0) | (options & 32) >> 1
    reach = float(damage) if reach <= 0 else reach
    return calls.blast(world, actor, damage, reach, damage_type, passed, full_reach)


def explode_action(world: World) -> None:
    actor, damage, reach = world.take_actor(), world.take_int(), world.take_float()
    options, alerts, full_reach = world.take_int(), world.take_bool(), world.take_float()
    nails, nail_damage, puff = world.take_int(), world.take_int(), world.take_class()
    count = explode(
        world, actor, damage, reach, options, world.take_int(), full_reach, nails, nail_damage, puff
    )
    shooter = actor.target
    if alerts and damage >= 0 and shooter is not None and shooter.player is not None:
        calls.alert(world, actor, shooter)
    world.push_int(count)


def nail_bomb(world: World) -> None:
    puff = world.find_class(calls.BULLET_PUFF)
    explode(world, world.take_actor(), -1, -1.0, HURT_SOURCE, 0, 0.0, 30, 10, puff)


def radius_damage(world: World) -> None:
    explode(world, world.take_actor(), world.take_int(), float(world.take_int()), HURT_SOURCE)


def radius_thrust(world: World) -> None:
    actor, force, reach = world.take_actor(), world.take_int(), world.take_float()
    options, full_reach, species = world.take_int(), world.take_float(), world.take_int()
    force = 128 if force == 0 else force
    reach = abs(float(force)) if reach <= 0 else reach
    shooter = actor.target
    had_flag = shooter is not None and shooter.has(flags.NODAMAGETHRUST)
    if shooter is not None and not options & NOT_MISSILE:
        shooter.clear(flags.NODAMAGETHRUST)
    damage_type = actor.ints[at.DAMAGE_TYPE]
    calls.blast(world, actor, force, reach, damage_type, options | NO_DAMAGE, full_reach, species)
    shooter = actor.target
    if shooter is not None:
        shooter.put(flags.NODAMAGETHRUST, had_flag)


def detonate(world: World) -> None:
    actor = world.take_actor()
    damage = missile_damage(world, actor, 0, 1)
    calls.blast(world, actor, damage, float(damage), actor.ints[at.DAMAGE_TYPE], HURT_SOURCE)


def countdown(world: World) -> None:
    actor = world.take_actor()
    actor.ints[at.REACTION_TIME] = wrap(actor.ints[at.REACTION_TIME] - 1)
    if actor.ints[at.REACTION_TIME] <= 0:
        explode_missile(world, actor)
        actor.clear(flags.SKULLFLY)


def die(world: World) -> None:
    actor = world.take_actor()
    hurt(world, actor, None, None, actor.health, world.take_int(), FORCED)


def _strike_or_shoot(world: World, actor: Actor, blow: i64, kind: Class | None, up: float) -> None:
    victim = actor.target
    if victim is None:
        return
    calls.face(world, actor, victim)
    if blow > 0 and calls.asks(world, actor, calls.CHECK_MELEE_RANGE):
        damage = wrap(world.rng(CUSTOM_MELEE).between(1, 8) * blow)
        hurt(world, victim, actor, actor, damage, world.name(calls.MELEE))
    elif kind is not None:
        lift = up + bob_offset(world, actor) - 32
        actor.z += lift
        missile = calls.unchecked_missile(
            world, actor, actor.x, actor.y, actor.z + 32, victim, kind
        )
        actor.z -= lift
        if missile is not None:
            if missile.has(flags.SEEKERMISSILE):
                missile.tracer = victim
            calls.check_missile(world, missile, actor.radius)


def _attack_by_properties(strikes: bool, shoots: bool) -> WorldNative:
    def attack(world: World) -> None:
        actor = world.take_actor()
        meta = meta_of(actor)
        blow: i64 = world.int_field(meta, MELEE_DAMAGE) if strikes else 0
        kind = calls.class_named(world, world.int_field(meta, MISSILE_NAME)) if shoots else None
        _strike_or_shoot(world, actor, blow, kind, world.float_field(meta, MISSILE_HEIGHT))

    return attack


def basic_attack(world: World) -> None:
    actor, blow = world.take_actor(), world.take_int()
    _strike_or_shoot(world, actor, blow, world.take_class(), world.take_float())


def custom_missile(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    world.push_ref(actor)
    world.push_class(kind)
    for _ in range(4):
        world.push_float(world.take_float())
    world.push_int(world.take_int() | INVERTED_PITCH)
    world.push_int(world.take_int())
    calls.finish(world, actor, SPAWN_PROJECTILE, 7)


def spawn_missile_angle(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    angle, climb = world.take_float(), world.take_float()
    z = actor.z + 32 + bob_offset(world, actor)
    speed = 0.0 if kind is None else default_speed(world, kind)
    world.push_ref(calls.missile_along(world, actor, z, kind, angle, climb, speed, None, True))


def spawn_missile_angle_z(world: World) -> None:
    actor, z, kind = world.take_actor(), world.take_float(), world.take_class()
    angle, climb, owner = world.take_float(), world.take_float(), world.take_actor_or_none()
    speed = 0.0 if kind is None else default_speed(world, kind)
    world.push_ref(calls.missile_along(world, actor, z, kind, angle, climb, speed, owner, True))


def alert_monsters(world: World) -> None:
    actor, reach, options = world.take_actor(), world.take_float(), world.take_int()
    wanted = actor.target
    if actor.player is not None or options & 1:
        wanted = actor
    elif wanted is None or not (wanted.player is not None or options & 2):
        return
    calls.alert(world, wanted if options & 4 else actor, wanted, reach)


def _facing(slot: int) -> WorldNative:
    def face(world: World) -> None:
        actor = world.take_actor()
        world.push_ref(actor)
        world.push_ref(actor.ref(slot))
        for _ in range(5):
            world.push_float(world.take_float())
        world.push_int(world.take_int())
        calls.finish(world, actor, calls.FACE, 7)

    return face


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.aimbulletmissile": aim_bullet_missile,
    "actor.a_custombulletattack": custom_bullet_attack,
    "actor.a_explode": explode_action,
    "actor.a_nailbomb": nail_bomb,
    "actor.a_radiusdamage": radius_damage,
    "actor.a_radiusthrust": radius_thrust,
    "actor.a_detonate": detonate,
    "actor.a_countdown": countdown,
    "actor.a_die": die,
    "actor.a_meleeattack": _attack_by_properties(True, False),
    "actor.a_missileattack": _attack_by_properties(False, True),
    "actor.a_comboattack": _attack_by_properties(True, True),
    "actor.a_basicattack": basic_attack,
    "actor.a_custommissile": custom_missile,
    "actor.spawnmissileangle": spawn_missile_angle,
    "actor.spawnmissileanglez": spawn_missile_angle_z,
    "actor.a_alertmonsters": alert_monsters,
    "actor.a_facetarget": _facing(at.TARGET),
    "actor.a_facetracer": _facing(at.TRACER),
    "actor.a_facemaster": _facing(at.MASTER),
}
