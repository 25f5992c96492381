"""Aiming, hitscans, rails, puffs and blood."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    distance_2d,
)
from painchance.engines.zdoom.sim.combat import aim, common, hitscan, puffs
from painchance.engines.zdoom.sim.combat.rail import Rail, rail_attack
from painchance.engines.zdoom.sim.combat.shadows import shadow_for, stray
from painchance.engines.zdoom.sim.fields import (
    get_float,
    get_int,
    get_ref,
)
from painchance.engines.zdoom.sim.monsters.facing import face
from painchance.engines.zdoom.sim.physics.impact import missile_damage
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    sine,
)
from painchance.engines.zdoom.vm.objects import Obj

CUSTOM_BULLET: Final = handles.generator("CustomBullet")
CUSTOM_RAILGUN: Final = handles.generator("CustomRailgun")
RAIL_FACE: Final = handles.generator("RailFace")
EXACT_ANGLES: Final = 4
AIM_DIRECTLY: Final = 2


def aim_line_attack(world: World) -> None:
    shooter, into = world.take_actor(), world.take_ref()
    only, friend = world.take_actor_or_none(), world.take_actor_or_none()
    angle, reach, spread = world.take_float(), world.take_float(), world.take_float()
    found = aim.aim_line_attack(
        world, shooter, angle, reach, spread, world.take_int(), only, friend
    )
    found.report(into)
    world.push_float(found.pitch)


def bullet_slope(world: World) -> None:
    shooter, into = world.take_actor(), world.take_ref()
    found = aim.bullet_slope(world, shooter, world.take_int())
    found.report(into)
    world.push_float(found.pitch)


def line_attack(world: World) -> None:
    shooter, kind, into = world.take_actor(), world.take_class(), world.take_ref()
    angle, reach, pitch = world.take_float(), world.take_float(), world.take_float()
    up, forward, side = world.take_float(), world.take_float(), world.take_float()
    damage, damage_type, options = world.take_int(), world.take_int(), world.take_int()
    shot = hitscan.line_attack(
        world, shooter, angle, reach, pitch, damage, damage_type, kind, options, up, forward, side
    )
    if shot is not None:
        shot.victim.report(into)
    world.push_ref(None if shot is None else shot.puff)
    world.push_int(0 if shot is None else shot.dealt)


def bullet_attack(world: World) -> None:
    actor = world.take_actor()
    target, reach = actor.target, common.MISSILE_RANGE
    if target is None:
        return
    face(world, actor, target)
    pitch = aim.aim_line_attack(world, actor, actor.angle, reach).pitch
    for _ in range(missile_damage(world, actor, 0, 1)):
        angle = actor.angle + float(world.rng(CUSTOM_BULLET).random2()) * (5.625 / 256)
        damage = (world.random(CUSTOM_BULLET) % 5 + 1) * 3
        hitscan.line_attack(
            world, actor, angle, reach, pitch, damage, world.name(hitscan.HITSCAN), None
        )


def _class_in(source: Obj, key: str) -> Class | None:
    found = get_ref(source, key)
    return None if found is None else found.kind


def rail_from_parameters(world: World) -> None:
    shooter, given = world.take_actor(), world.take_object()
    rail = Rail(get_int(given, "damage"))
    rail.options, rail.limit = get_int(given, "flags"), get_int(given, "limit")
    rail.side, rail.up = get_float(given, "offset_xy"), get_float(given, "offset_z")
    rail.angle, rail.pitch = get_float(given, "angleoffset"), get_float(given, "pitchoffset")
    rail.puff, rail.trail = _class_in(given, "puff"), _class_in(given, "spawnclass")
    rail.sparsity, rail.jitter = get_float(given, "sparsity"), get_float(given, "maxdiff")
    rail.reach = get_float(given, "distance")
    rail_attack(world, shooter, rail)


def _level_rail(world: World, actor: Actor, target: Actor | None) -> None:
    common.show_stealth(actor, 1)
    actor.clear(flags.AMBUSH)
    if target is not None:
        actor.angle = angle_to(actor, target)
    found = aim.aim_line_attack(world, actor, actor.angle, common.MISSILE_RANGE, 60.0, 0, target)
    actor.pitch = found.pitch
    if target is not None and found.target is None:
        rise = target.center - actor.center - actor.floats[at.FLOOR_CLIP]
        actor.pitch = -atan2(rise, distance_2d(actor, target))


def _trail_behind(actor: Actor, target: Actor, tics: float) -> None:
    dx, dy = target.x - actor.x - target.vel_x * tics, target.y - actor.y - target.vel_y * tics
    actor.angle = atan2(dy, dx)


def _spoil(world: World, actor: Actor, generator: i64, x: float, y: float, up: float) -> None:
    z = actor.center - actor.floats[at.FLOAT_SPEED] + up - actor.floats[at.FLOOR_CLIP]
    shadow = shadow_for(world, actor, actor.target, x, y, z)
    if shadow is not None:
        actor.angle += stray(world, generator, 45 / 256, actor, shadow)
        if actor.has(flags.SHADOWAIMVERT):
            actor.pitch += stray(world, generator, 45 / 256, actor, shadow)


def monster_rail(world: World) -> None:
    actor = world.take_actor()
    target, pitch = actor.target, actor.pitch
    if target is not None:
        _level_rail(world, actor, target)
        _trail_behind(actor, target, 3.0)
        _spoil(world, actor, RAIL_FACE, actor.x, actor.y, 0.0)
        rail_attack(world, actor, Rail(missile_damage(world, actor, 0, 1)))
        actor.pitch = pitch


def _take_rail(world: World) -> Rail:
    """A_CustomRailgun's arguments, up to its `flags` among the ints."""
    rail = Rail(world.take_int())
    rail.puff, rail.trail = world.take_class(), world.take_class()
    rail.side = float(world.take_int())
    world.take_int()
    world.take_int()
    rail.options = world.take_int()
    rail.jitter, rail.angle, rail.pitch = world.take_float(), world.take_float(), world.take_float()
    rail.reach, rail.sparsity = world.take_float() or 8192.0, world.take_float() or 1.0
    world.take_float()
    rail.up = world.take_float()
    return rail


def custom_railgun(world: World) -> None:
    actor, rail = world.take_actor(), _take_rail(world)
    aiming, lag = world.take_int(), world.take_float()
    target = actor.target if aiming != 0 else None
    if aiming != 0 and target is None:
        return
    x, y, z, angle, pitch = actor.x, actor.y, actor.z, actor.angle, actor.pitch
    _level_rail(world, actor, target)
    if target is not None:
        _trail_behind(actor, target, lag)
        angle = actor.angle
        if aiming == AIM_DIRECTLY:
            actor.x, actor.y = x + rail.side * cosine(angle), y + rail.side * sine(angle)
            rail.side = 0.0
            _trail_behind(actor, target, lag)
        aside = actor.angle + rail.angle - 90
        from_x, from_y = actor.x + rail.side * cosine(aside), actor.y + rail.side * sine(aside)
        _spoil(world, actor, CUSTOM_RAILGUN, from_x, from_y, rail.up)
    if not rail.options & EXACT_ANGLES:
        rail.angle = rail.angle * float(world.rng(CUSTOM_RAILGUN).random2()) / 255
        rail.pitch = rail.pitch * float(world.rng(CUSTOM_RAILGUN).random2()) / 255
    rail_attack(world, actor, rail)
    actor.x, actor.y, actor.z, actor.angle, actor.pitch = x, y, z, angle, pitch


def spawn_puff(world: World) -> None:
    source, kind, victim = world.take_actor(), world.take_class(), world.take_actor_or_none()
    x, y, z, angle = world.take_float(), world.take_float(), world.take_float(), world.take_float()
    world.take_int()
    options = world.take_int()
    world.push_ref(
        None
        if kind is None
        else puffs.spawn_puff(world, source, kind, x, y, z, angle, options, victim)
    )


def spawn_blood(world: World) -> None:
    x, y, z, angle = world.take_float(), world.take_float(), world.take_float(), world.take_float()
    world.push_ref(puffs.spawn_blood(world, world.take_actor(), x, y, z, angle, world.take_int()))


def blood_splatter(world: World) -> None:
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    puffs.splatter_blood(world, world.take_actor(), x, y, z, world.take_bool())


def perform_shadow_checks(world: World) -> None:
    actor, other = world.take_actor(), world.take_actor_or_none()
    shadow = shadow_for(
        world, actor, other, world.take_float(), world.take_float(), world.take_float()
    )
    penalized = shadow or other
    world.push_bool(shadow is not None)
    world.push_ref(shadow)
    world.push_float(1.0 if penalized is None else penalized.floats[at.SHADOW_PENALTY_FACTOR])


def hit_friend(world: World) -> None:
    world.push_bool(aim.friend_is_in_the_way(world, world.take_actor()))


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.aimlineattack": aim_line_attack,
    "actor.bulletslope": bullet_slope,
    "actor.lineattack": line_attack,
    "actor.a_bulletattack": bullet_attack,
    "actor.railattack": rail_from_parameters,
    "actor.a_monsterrail": monster_rail,
    "actor.a_customrailgun": custom_railgun,
    "actor.spawnpuff": spawn_puff,
    "actor.spawnblood": spawn_blood,
    "actor.bloodsplatter": blood_splatter,
    "actor.performshadowchecks": perform_shadow_checks,
    "actor.hitfriend": hit_friend,
}
