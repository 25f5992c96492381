"""Actor's methods, called as a script calls them.

So an override is honoured, and one that is not simulated is reported under its own name.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors import spawning
from painchance.engines.zdoom.sim.actors.states import push_defaults
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.actorinfo import find_flag, has_bit
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj

AIM_LINE_ATTACK: Final = handles.hook("Actor.AimLineAttack")
BULLET_SLOPE: Final = handles.hook("Actor.BulletSlope")
CHECK_MELEE_RANGE: Final = handles.hook("Actor.CheckMeleeRange")
CHECK_MISSILE_SPAWN: Final = handles.hook("Actor.CheckMissileSpawn")
CHECK_SIGHT: Final = handles.hook("Actor.CheckSight")
FACE: Final = handles.hook("Actor.A_Face")
LINE_ATTACK: Final = handles.hook("Actor.LineAttack")
NO_BLOCKING: Final = handles.hook("Actor.A_NoBlocking")
RADIUS_ATTACK: Final = handles.hook("Actor.RadiusAttack")
SOUND_ALERT: Final = handles.hook("Actor.SoundAlert")
SPAWN_MISSILE: Final = handles.hook("Actor.SpawnMissile")
SPAWN_MISSILE_ANGLE: Final = handles.hook("Actor.SpawnMissileAngleZSpeed")
SPAWN_MISSILE_XYZ: Final = handles.hook("Actor.SpawnMissileXYZ")
SPAWN_PLAYER_MISSILE: Final = handles.hook("Actor.SpawnPlayerMissile")
LINE_TARGET: Final = handles.field("FTranslatedLineTarget.linetarget")
ANGLE_FROM_SOURCE: Final = handles.field("FTranslatedLineTarget.angleFromSource")

BULLET_PUFF: Final = handles.kind("BulletPuff")
HITSCAN: Final = handles.name("Hitscan")
MELEE: Final = handles.name("Melee")


def finish(world: World, receiver: Obj, hook: i64, given: i64 = 0) -> None:
    """Makes a call whose receiver and first `given` arguments are pushed."""
    function = world.virtual(receiver, hook)
    if function is None:
        raise world.abort(f"{receiver.kind.name} has no {handles.HOOKS[hook]} to call")
    push_defaults(world, function, given)
    world.call(function)


def plain(world: World, receiver: Obj, hook: i64) -> None:
    """With the defaults of all its parameters."""
    world.push_ref(receiver)
    finish(world, receiver, hook)


def asks(world: World, receiver: Obj, hook: i64) -> bool:
    plain(world, receiver, hook)
    return world.take_bool()


def asks_of(world: World, receiver: Obj, hook: i64, other: Obj | None) -> bool:
    world.push_ref(receiver)
    world.push_ref(other)
    finish(world, receiver, hook, 1)
    return world.take_bool()


def has_flagdef(source: Obj, key: str) -> bool:
    found = find_flag(source.kind, key)
    return found is not None and has_bit(source, found.slot, found.bit)


def class_named(world: World, name: i64) -> Class | None:
    found = world.program.classes.get(world.program.names.text(name).lower())
    return found if found is not None and found.info is not None else None


def spawn(
    world: World, kind: Class | None, x: float, y: float, z: float, may_replace: bool = True
) -> Actor | None:
    if kind is None:
        raise world.abort("there is no class to spawn")
    return spawning.spawn(world, kind, x, y, z, may_replace)


def face(world: World, actor: Actor, other: Actor | None) -> None:
    world.push_ref(actor)
    world.push_ref(other)
    finish(world, actor, FACE, 1)


def sees(world: World, actor: Actor, other: Actor, options: i64 = 0) -> bool:
    world.push_ref(actor)
    world.push_ref(other)
    world.push_int(options)
    finish(world, actor, CHECK_SIGHT, 2)
    return world.take_bool()


def alert(world: World, emitter: Actor, target: Actor, reach: float = 0.0) -> None:
    world.push_ref(emitter)
    world.push_ref(target)
    world.push_bool(False)
    world.push_float(reach)
    finish(world, emitter, SOUND_ALERT, 3)


def new_sighting(world: World) -> Obj:
    """Where an aim or a shot says whom it found."""
    return world.game.fresh("ftranslatedlinetarget")


def sighted(world: World, sighting: Obj) -> Actor | None:
    return actor_at(sighting, world.slot(LINE_TARGET))


def sighted_angle(world: World, sighting: Obj) -> float:
    return world.float_field(sighting, ANGLE_FROM_SOURCE)


def aim(
    world: World,
    actor: Actor,
    angle: float,
    reach: float,
    sighting: Obj | None = None,
    vertical_range: float = 0.0,
    options: i64 = 0,
) -> float:
    world.push_ref(actor)
    world.push_float(angle)
    world.push_float(reach)
    world.push_ref(sighting)
    world.push_float(vertical_range)
    world.push_int(options)
    finish(world, actor, AIM_LINE_ATTACK, 5)
    return world.take_float()


def bullet_slope(
    world: World, actor: Actor, sighting: Obj | None = None, options: i64 = 0
) -> float:
    world.push_ref(actor)
    world.push_ref(sighting)
    world.push_int(options)
    finish(world, actor, BULLET_SLOPE, 2)
    return world.take_float()


def line_attack(
    world: World,
    actor: Actor,
    angle: float,
    reach: float,
    pitch: float,
    damage: i64,
    damage_type: i64,
    puff: Class | None,
    options: i64 = 0,
    sighting: Obj | None = None,
) -> tuple[Actor | None, i64]:
    """Gives the puff, and the damage that was done."""
    world.push_ref(actor)
    world.push_float(angle)
    world.push_float(reach)
    world.push_float(pitch)
    world.push_int(damage)
    world.push_int(damage_type)
    world.push_class(puff)
    world.push_int(options)
    world.push_ref(sighting)
    finish(world, actor, LINE_ATTACK, 8)
    return world.take_actor_or_none(), world.take_int()


def bullet(
    world: World, actor: Actor, angle: float, reach: float, pitch: float, damage: i64
) -> None:
    puff = world.find_class(BULLET_PUFF)
    line_attack(world, actor, angle, reach, pitch, damage, world.name(HITSCAN), puff)


def blast(
    world: World,
    spot: Actor,
    damage: i64,
    reach: float,
    damage_type: i64,
    options: i64,
    full_reach: float = 0.0,
    species: i64 = 0,
) -> i64:
    """On behalf of the spot's target."""
    world.push_ref(spot)
    world.push_ref(spot.target)
    world.push_int(damage)
    world.push_float(reach)
    world.push_int(damage_type)
    world.push_int(options)
    world.push_float(full_reach)
    world.push_int(species)
    finish(world, spot, RADIUS_ATTACK, 7)
    return world.take_int()


def missile_at(
    world: World,
    actor: Actor,
    aimed_at: Actor | None,
    kind: Class | None,
    owner: Actor | None = None,
    hook: i64 = SPAWN_MISSILE,
) -> Actor | None:
    world.push_ref(actor)
    world.push_ref(aimed_at)
    world.push_class(kind)
    world.push_ref(owner)
    finish(world, actor, hook, 3)
    return world.take_actor_or_none()


def unchecked_missile(
    world: World, actor: Actor, x: float, y: float, z: float, aimed_at: Actor, kind: Class | None
) -> Actor | None:
    """It still needs `check_missile`."""
    world.push_ref(actor)
    world.push_vector3(x, y, z)
    world.push_ref(aimed_at)
    world.push_class(kind)
    world.push_bool(False)
    finish(world, actor, SPAWN_MISSILE_XYZ, 4)
    return world.take_actor_or_none()


def check_missile(world: World, missile: Actor, most_distance: float) -> bool:
    world.push_ref(missile)
    world.push_float(most_distance)
    finish(world, missile, CHECK_MISSILE_SPAWN, 1)
    return world.take_bool()


def missile_along(
    world: World,
    actor: Actor,
    z: float,
    kind: Class | None,
    angle: float,
    climb: float,
    speed: float,
    owner: Actor | None,
    is_checked: bool,
) -> Actor | None:
    world.push_ref(actor)
    world.push_float(z)
    world.push_class(kind)
    world.push_vector3(angle, climb, speed)
    world.push_ref(owner)
    world.push_bool(is_checked)
    finish(world, actor, SPAWN_MISSILE_ANGLE, 7)
    return world.take_actor_or_none()


def player_missile(
    world: World,
    actor: Actor,
    kind: Class | None,
    angle: float,
    x: float = 0.0,
    y: float = 0.0,
    z: float = 0.0,
    sighting: Obj | None = None,
    no_free_aim: bool = False,
    no_auto_aim: bool = False,
) -> tuple[Actor | None, Actor | None]:
    """The first is None if it burst at once."""
    world.push_ref(actor)
    world.push_class(kind)
    world.push_float(angle)
    world.push_vector3(x, y, z)
    world.push_ref(sighting)
    world.push_bool(no_free_aim)
    world.push_bool(no_auto_aim)
    finish(world, actor, SPAWN_PLAYER_MISSILE, 8)
    return world.take_actor_or_none(), world.take_actor_or_none()
