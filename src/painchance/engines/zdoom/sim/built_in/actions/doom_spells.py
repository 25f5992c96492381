"""The arch-vile's flame, the revenant's homing missile, and the lost souls."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors import relations
from painchance.engines.zdoom.sim.actors.removal import clear_counters
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.attacks import explode
from painchance.engines.zdoom.sim.built_in.actions.doom_monsters import faces_target
from painchance.engines.zdoom.sim.built_in.actions.setters import make_friendly
from painchance.engines.zdoom.sim.built_in.actions.spawns import is_massacred
from painchance.engines.zdoom.sim.combat.missiles import is_hugger
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.physics.impact import missile_damage
from painchance.engines.zdoom.sim.physics.moves import STAYS_UP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.thinker import ThinkerIterator
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World, WorldNative
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.maths import cosine, deltaangle, divide, sine, to_int

TRACER: Final = handles.generator("Tracer")
CAN_SEEK: Final = handles.hook("Actor.CanSeek")
SPAWN_PUFF: Final = handles.hook("Actor.SpawnPuff")
HOMING_MISSILE: Final = handles.kind("RevenantTracer")
SMOKE: Final = handles.kind("RevenantTracerSmoke")
LOST_SOUL: Final = handles.kind("LostSoul")

TYPE_IS_DIRECT_TOO: Final = 1  # VAF_
SKULL_SPEED: Final = 20.0
# PAF_
NO_CHARGE: Final = 1
NO_TARGET: Final = 4


def _place_before(
    world: World, fire: Actor, victim: Actor, gap: float, angle: float, up: float
) -> None:
    x, y = victim.x + gap * cosine(angle), victim.y + gap * sine(angle)
    set_origin(world, fire, x, y, victim.z + up, True)


def _follow(world: World, fire: Actor, up: float) -> None:
    vile, victim = fire.target, fire.tracer
    if vile is not None and victim is not None and calls.sees(world, vile, victim):
        _place_before(world, fire, victim, 24.0, victim.angle, up)


def burn(world: World) -> None:
    _follow(world, world.take_actor(), world.take_float())


def crackle(world: World) -> None:
    _follow(world, world.take_actor(), 0.0)


def vile_target(world: World) -> None:
    vile, kind = world.take_actor(), world.take_class()
    victim = faces_target(world, vile)
    fire = None if victim is None else calls.spawn(world, kind, victim.x, victim.y, victim.z)
    if fire is not None:
        vile.tracer, fire.target, fire.tracer = fire, vile, vile.target
        _follow(world, fire, 0.0)


def vile_attack(world: World) -> None:
    vile = world.take_actor()
    world.take_int()  # a sound
    direct, blast, reach = world.take_int(), world.take_int(), world.take_int()
    lift, damage_type, options = world.take_float(), world.take_int(), world.take_int()
    victim = faces_target(world, vile)
    if victim is None or not calls.sees(world, vile, victim):
        return
    direct_type: i64 = damage_type if options & TYPE_IS_DIRECT_TOO else 0
    hurt(world, victim, vile, vile, direct, direct_type)
    fire = vile.tracer
    if fire is not None:
        _place_before(world, fire, victim, -24.0, vile.angle, 0.0)
        explode(world, fire, blast, float(reach), 0, damage_type)
    if not victim.has(flags.DONTTHRUST):
        victim.vel_z = lift * 1000 / float(max(1, victim.ints[at.MASS]))


def revenant_missile(world: World) -> None:
    actor = world.take_actor()
    target = faces_target(world, actor)
    if target is None:
        return
    actor.z += 16
    missile = calls.missile_at(world, actor, target, world.find_class(HOMING_MISSILE))
    actor.z -= 16
    if missile is not None:
        x, y = missile.x + missile.vel_x, missile.y + missile.vel_y
        set_origin(world, missile, x, y, missile.z, False)
        missile.tracer = actor.target


def _tics_to_reach(world: World, actor: Actor, other: Actor, speed: float) -> float:
    return max(1.0, divide(relations.range_to(world, actor, other), speed))


def _home(world: World, missile: Actor, turn: float) -> None:
    quarry = missile.tracer
    if quarry is None or quarry.health <= 0 or missile.speed == 0:
        return
    if not calls.asks_of(world, missile, CAN_SEEK, quarry):
        return
    wanted = relations.angle_to(missile, quarry)
    gap = deltaangle(missile.angle, wanted)
    if gap != 0:
        missile.angle += -turn if gap < 0 else turn
        if deltaangle(missile.angle, wanted) * gap < 0:
            missile.angle = wanted
    relations.set_velocity(missile, missile.speed, missile.angle)
    if not is_hugger(missile):
        up = 40.0 if quarry.height >= 56 else missile.height * (2 / 3)
        climb = (quarry.z + up - missile.z) / _tics_to_reach(world, missile, quarry, missile.speed)
        missile.vel_z += -0.125 if climb < missile.vel_z else 0.125


def home(world: World) -> None:
    _home(world, world.take_actor(), world.take_float())


def smoke_and_home(world: World) -> None:
    missile = world.take_actor()
    if world.map_time & 3:
        return
    world.push_ref(missile)
    world.push_class(world.find_class(calls.BULLET_PUFF))
    world.push_vector3(missile.x, missile.y, missile.z)
    world.push_vector2(missile.angle, missile.angle)
    world.push_int(3)
    calls.finish(world, missile, SPAWN_PUFF, 5)
    x, y = missile.x - missile.vel_x, missile.y - missile.vel_y
    smoke = calls.spawn(world, world.find_class(SMOKE), x, y, missile.z)
    if smoke is not None:
        smoke.vel_z = 1.0
        smoke.tics = max(smoke.tics - world.rng(TRACER).between(0, 3), 1)
    _home(world, missile, 16.875)


def _charge(world: World, soul: Actor, speed: float) -> None:
    target = faces_target(world, soul)
    if target is not None:
        soul.set(flags.SKULLFLY)
        relations.set_velocity(soul, speed, soul.angle)
        soul.vel_z = (target.center - soul.z) / _tics_to_reach(world, soul, target, speed)


def skull_attack(world: World) -> None:
    soul, speed = world.take_actor(), world.take_float()
    _charge(world, soul, speed if speed > 0 else SKULL_SPEED)


def beta_skull_attack(world: World) -> None:
    soul = world.take_actor()
    victim = soul.target
    if victim is not None and not relations.is_same_species(world, victim, soul):
        calls.face(world, soul, victim)
        hurt(world, victim, soul, soul, missile_damage(world, soul, 7, 1), 0)


def _are_at_least(world: World, kind: Class, count: i64) -> bool:
    world.spend(world.thinkers.count)
    found = ThinkerIterator(PLAIN, world.thinkers, kind, -1)
    while count > 0 and found.next() is not None:
        count -= 1
    return count == 0


def _emerges(world: World, soul: Actor, x: float, y: float) -> bool:
    """In steps, so that it passes through no wall."""
    stride, far = soul.radius - 1 if soul.radius > 1 else 16.0, max(abs(x), abs(y))
    steps: i64 = to_int(1 + far / stride) if far > stride else 1
    x, y = divide(x, float(steps)), divide(y, float(steps))
    for _ in range(steps):
        world.spend(100)
        if not try_move(world, soul, soul.x + x, soul.y + y, STAYS_UP, Spot(soul)):
            return False
    return True


def _spit(
    world: World, actor: Actor, given: Class | None, angle: float, options: i64, limit: i64
) -> None:
    """A_PainShootSkull."""
    kind = given or world.find_class(LOST_SOUL)
    if kind is None or is_massacred(world, actor):
        return
    if actor.top + 8 > actor.ceiling_z:
        if actor.has(flags.FLOAT):
            actor.vel_z -= 2
            actor.set(flags.INFLOAT)
            actor.set(flags.VFRICTION)
        return
    if limit > 0 and _are_at_least(world, kind, limit):
        return
    gap = 4 + (actor.radius + kind.defaults.floats[at.RADIUS]) * 1.5
    soul = calls.spawn(world, kind, actor.x, actor.y, actor.z + 8)
    if soul is None:
        return
    was_solid, was_anchored = actor.has(flags.SOLID), soul.has(flags.NOTELEPORT)
    actor.clear(flags.SOLID)
    soul.set(flags.NOTELEPORT)
    is_out = _emerges(world, soul, gap * cosine(angle), gap * sine(angle))
    if not is_out:
        clear_counters(world, soul)
        hurt(world, soul, actor, actor, TELEFRAG_DAMAGE, 0)
    actor.put(flags.SOLID, was_solid)
    soul.put(flags.NOTELEPORT, was_anchored)
    if is_out:
        relations.copy_friendliness(world, soul, actor, options & NO_TARGET == 0, True)
        if not options & NO_CHARGE:
            _charge(world, soul, SKULL_SPEED)


def shoot_skull(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    _spit(world, actor, kind, world.take_float(), world.take_int(), world.take_int())


def pain_attack(world: World) -> None:
    actor, kind, turn = world.take_actor(), world.take_class(), world.take_float()
    options, limit = world.take_int(), world.take_int()
    if faces_target(world, actor) is not None:
        _spit(world, actor, kind, actor.angle + turn, options, limit)


def dual_pain_attack(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    if faces_target(world, actor) is not None:
        _spit(world, actor, kind, actor.angle + 45, 0, -1)
        _spit(world, actor, kind, actor.angle - 45, 0, -1)


def pain_die(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    killer = actor.target
    if killer is not None and relations.is_friend(actor, killer):
        make_friendly(world, actor, False)
    calls.plain(world, actor, calls.NO_BLOCKING)
    for turn in (90.0, 180.0, 270.0):
        _spit(world, actor, kind, actor.angle + turn, 0, -1)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_fire": burn,
    "actor.a_startfire": crackle,
    "actor.a_firecrackle": crackle,
    "actor.a_viletarget": vile_target,
    "actor.a_vileattack": vile_attack,
    "actor.a_skelmissile": revenant_missile,
    "actor.a_tracer": smoke_and_home,
    "actor.a_tracer2": home,
    "actor.a_skullattack": skull_attack,
    "actor.a_betaskullattack": beta_skull_attack,
    "actor.a_painshootskull": shoot_skull,
    "actor.a_painattack": pain_attack,
    "actor.a_dualpainattack": dual_pain_attack,
    "actor.a_paindie": pain_die,
}
