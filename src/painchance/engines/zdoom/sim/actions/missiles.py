"""Launching and steering missiles."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.relations import (
    set_velocity,
)
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import missiles
from painchance.engines.zdoom.sim.combat.common import bob_offset, is_missile
from painchance.engines.zdoom.sim.combat.hitscan import MELEE
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.monsters.chase import in_melee_range
from painchance.engines.zdoom.sim.monsters.facing import face
from painchance.engines.zdoom.sim.monsters.search import rough_search
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.moves import MAY_DROP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    length2,
    length3,
    sine,
)

SEEKER_MISSILE: Final = handles.generator("SeekerMissile")
OWN_ANGLE: Final = 1e37

# A_SpawnProjectile's flags
AIM_MODE: Final = 3
AIM_FROM_OFFSET: Final = 1
AIM_DIRECTION: Final = 2
TRACK_OWNER: Final = 4
CHECK_TARGET_DEAD: Final = 8
ABSOLUTE_PITCH: Final = 16
OFFSET_PITCH: Final = 32
SAVE_PITCH: Final = 64
ABSOLUTE_ANGLE: Final = 128
INVERTED_PITCH: Final = 256

# A_SeekerMissile's flags
LOOK: Final = 1
PRECISE: Final = 2
CURRENT_SPEED: Final = 4


def check_missile_spawn(world: World) -> None:
    world.push_bool(missiles.check_missile_spawn(world, world.take_actor(), world.take_float()))


def spawn_missile(world: World) -> None:
    source, target, kind = world.take_actor(), world.take_actor(), world.take_class()
    z, owner = source.z + (32 + bob_offset(world, source)), world.take_actor_or_none()
    made = missiles.launch_at(world, source, target, kind, source.x, source.y, z, owner)
    world.push_ref(missiles.checked(world, made, source))


def spawn_missile_xyz(world: World) -> None:
    source, target, kind = world.take_actor(), world.take_actor(), world.take_class()
    x, y, z, checks = world.take_float(), world.take_float(), world.take_float(), world.take_bool()
    made = missiles.launch_at(world, source, target, kind, x, y, z, world.take_actor_or_none())
    world.push_ref(missiles.checked(world, made, source) if checks else made)


def spawn_missile_z(world: World) -> None:
    source, target, kind = world.take_actor(), world.take_actor(), world.take_class()
    made = missiles.launch_at(world, source, target, kind, source.x, source.y, world.take_float())
    world.push_ref(missiles.checked(world, made, source))


def spawn_missile_angle(world: World) -> None:
    source, kind, owner = world.take_actor(), world.take_class(), world.take_actor_or_none()
    z, angle, checks = world.take_float(), world.take_float(), world.take_bool()
    made = missiles.launch(
        world, source, kind, z, angle, world.take_float(), world.take_float(), owner
    )
    world.push_ref(missiles.checked(world, made, source) if checks else made)


def spawn_missile_z_aimed(world: World) -> None:
    source, target, kind = world.take_actor(), world.take_actor(), world.take_class()
    z = world.take_float()
    world.push_ref(None if kind is None else missiles.launch_ahead(world, source, target, kind, z))


def old_spawn_missile(world: World) -> None:
    source, target, kind = world.take_actor(), world.take_actor(), world.take_class()
    owner = world.take_actor_or_none()
    world.push_ref(
        None if kind is None else missiles.launch_as_doom(world, source, target, kind, owner)
    )


def spawn_sub_missile(world: World) -> None:
    source, kind = world.take_actor(), world.take_object().kind
    world.push_ref(missiles.launch_part(world, source, kind, world.take_actor()))


def spawn_player_missile(world: World) -> None:
    source, kind, into = world.take_actor(), world.take_class(), world.take_ref()
    angle, x, y, z = world.take_float(), world.take_float(), world.take_float(), world.take_float()
    is_level, is_manual, options = world.take_bool(), world.take_bool(), world.take_int()
    made: Actor | None = None
    if kind is not None:
        angle = source.angle if angle == OWN_ANGLE else angle
        aim = missiles.aim_missile(world, source, kind, angle, is_level, is_manual, options)
        aim.report(into)
        made = missiles.launch_from_player(world, source, kind, aim, x, y, z)
    world.push_ref(missiles.checked(world, made, source))
    world.push_ref(made)


def _launch_aside(
    world: World,
    source: Actor,
    target: Actor | None,
    kind: Class,
    up: float,
    side: float,
    mode: i64,
) -> Actor | None:
    x, y, z, player = source.x, source.y, source.z, source.player
    new_x, new_y = x + side * cosine(source.angle - 90), y + side * sine(source.angle - 90)
    bob = bob_offset(world, source)
    if target is not None and mode == AIM_FROM_OFFSET:
        return missiles.launch_at(world, source, target, kind, new_x, new_y, z + (bob + up))
    source.x, source.y = new_x, new_y
    if target is None or mode == AIM_DIRECTION:
        speed = kind.defaults.floats[at.SPEED]
        made = missiles.launch(world, source, kind, z + bob + up, source.angle, 0.0, speed)
    else:
        crouch = 0.0 if player is None else player.floats[player_slots.CROUCH_OFFSET]
        source.z = z + (up + bob - 32 + crouch)
        made = missiles.launch_at(world, source, target, kind, new_x, new_y, source.z + 32)
    source.x, source.y, source.z = x, y, z
    return made


def _redirect(missile: Actor, angle: float, pitch: float, options: i64) -> None:
    speed = length2(missile.vel_x, missile.vel_y)
    if options & (ABSOLUTE_PITCH | OFFSET_PITCH) or options & AIM_MODE == AIM_DIRECTION:
        upward = 1.0 if options & INVERTED_PITCH else -1.0
        if options & OFFSET_PITCH:
            pitch += upward * atan2(missile.vel_z, speed)
        speed = abs(cosine(pitch) * missile.speed)
        missile.vel_z = upward * sine(pitch) * missile.speed
    if options & SAVE_PITCH:
        missile.pitch = pitch
    missile.angle = angle if options & ABSOLUTE_ANGLE else missile.angle + angle
    set_velocity(missile, speed, missile.angle)


def _hand_down(world: World, source: Actor, missile: Actor, tracks_owner: bool) -> None:
    """A missile's missile belongs to whoever fired the first."""
    is_seeker = missile.has(flags.SEEKERMISSILE)
    if is_missile(source, tracks_owner):
        owner, above = source, source.target
        while above is not None and is_missile(owner, tracks_owner):
            world.spend(100)
            owner, above = above, above.target
        missile.target = owner
        if is_seeker and source.has(flags.SEEKERMISSILE):
            missile.tracer = source.tracer
    elif is_seeker:
        missile.tracer = source.target
    missiles.take_side(missile, missile.target)


def spawn_projectile(world: World) -> None:
    source, kind, options = world.take_actor(), world.take_class(), world.take_int()
    up, side = world.take_float(), world.take_float()
    angle, pitch = world.take_float(), world.take_float()
    target, mode = pick(world, source, world.take_int()), options & AIM_MODE
    made: Actor | None = None
    if target is None and mode != AIM_DIRECTION:
        see = state_at(source, at.SEE_STATE)
        if (
            options & CHECK_TARGET_DEAD
            and see
            and (source.health > 0 or not source.has(flags.ISMONSTER))
        ):
            set_state(world, source, see)
    elif kind is not None:
        made = _launch_aside(world, source, target, kind, up, side, mode)
    if made is not None:
        _redirect(made, angle, pitch, options)
        _hand_down(world, source, made, options & TRACK_OWNER != 0)
        missiles.check_missile_spawn(world, made, source.radius)
    world.push_ref(made)


def _strikes(world: World, actor: Actor, target: Actor, damage: i64, damage_type: i64) -> bool:
    face(world, actor, target)
    if not in_melee_range(world, actor):
        return False
    hurt(world, target, actor, actor, damage, damage_type or world.name(MELEE))
    return True


def custom_melee_attack(world: World) -> None:
    actor, damage = world.take_actor(), world.take_int()
    world.take_int()
    world.take_int()
    target = actor.target
    if target is not None:
        _strikes(world, actor, target, damage, world.take_int())


def custom_combo_attack(world: World) -> None:
    actor, kind, up, damage = (
        world.take_actor(),
        world.take_class(),
        world.take_float(),
        world.take_int(),
    )
    world.take_int()
    target = actor.target
    if target is None or _strikes(world, actor, target, damage, world.take_int()) or kind is None:
        return
    lift = up + bob_offset(world, actor) - 32
    actor.z += lift
    made = missiles.launch_at(world, actor, target, kind, actor.x, actor.y, actor.z + 32)
    actor.z -= lift
    if made is not None:
        if made.has(flags.SEEKERMISSILE):
            made.tracer = actor.target
        missiles.check_missile_spawn(world, made, actor.radius)


def can_seek(world: World) -> None:
    world.push_bool(missiles.can_seek(world.take_actor(), world.take_actor()))


def seeker_missile(world: World) -> None:
    missile = world.take_actor()
    free, most = float(min(max(world.take_int(), 0), 90)), float(min(max(world.take_int(), 0), 90))
    options, chance, rings = world.take_int(), world.take_int(), world.take_int()
    if options & LOOK and missile.tracer is None and world.random(SEEKER_MISSILE) < chance:
        missile.tracer = rough_search(world, missile, rings, True, False, 0.0)
    speed = missile.speed
    if options & CURRENT_SPEED:
        speed = length3(missile.vel_x, missile.vel_y, missile.vel_z)
    if not missiles.seek(missile, free, most, options & PRECISE != 0, speed) and options & LOOK:
        missile.tracer = None


def rough_monster_search(world: World) -> None:
    hunter, rings = world.take_actor(), world.take_int()
    only_seekable, only_ahead = world.take_bool(), world.take_bool()
    world.push_ref(
        rough_search(world, hunter, rings, only_seekable, only_ahead, world.take_float())
    )


def _swing(phase: i64, size: float) -> float:
    return sine(float(phase & 63) * (180 / 32)) * 8 * size


def weave(world: World) -> None:
    actor, sideways, upward = world.take_actor(), world.take_int(), world.take_int()
    width, height = world.take_float(), world.take_float()
    if width != 0 and sideways != 0:
        phase, angle = actor.ints[at.WEAVE_INDEX_XY], actor.angle + 90
        old, new = _swing(phase, width), _swing(phase + sideways, width)
        x = actor.x - old * cosine(angle) + new * cosine(angle)
        y = actor.y - old * sine(angle) + new * sine(angle)
        if actor.has(flags.NOINTERACTION):
            actor.set(flags.NOBLOCKMAP)
            actor.x, actor.y = actor.x + (x - actor.x), actor.y + (y - actor.y)
            link(world.level, actor)
        else:
            try_move(world, actor, x, y, MAY_DROP, Spot(actor))
        actor.ints[at.WEAVE_INDEX_XY] = (phase + sideways) & 63
    if height != 0 and upward != 0:
        phase = actor.ints[at.WEAVE_INDEX_Z]
        actor.z = actor.z - _swing(phase, height) + _swing(phase + upward, height)
        actor.ints[at.WEAVE_INDEX_Z] = (phase + upward) & 63


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.checkmissilespawn": check_missile_spawn,
    "actor.spawnmissile": spawn_missile,
    "actor.spawnmissilexyz": spawn_missile_xyz,
    "actor.spawnmissilez": spawn_missile_z,
    "actor.spawnmissileanglezspeed": spawn_missile_angle,
    "actor.spawnmissilezaimed": spawn_missile_z_aimed,
    "actor.oldspawnmissile": old_spawn_missile,
    "actor.spawnsubmissile": spawn_sub_missile,
    "actor.spawnplayermissile": spawn_player_missile,
    "actor.a_spawnprojectile": spawn_projectile,
    "actor.a_custommeleeattack": custom_melee_attack,
    "actor.a_customcomboattack": custom_combo_attack,
    "actor.canseek": can_seek,
    "actor.a_seekermissile": seeker_missile,
    "actor.roughmonstersearch": rough_monster_search,
    "actor.a_weave": weave,
}
