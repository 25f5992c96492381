"""Launches missiles, and steers those that seek."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    distance_2d,
    set_velocity,
    set_velocity_3d,
)
from painchance.engines.zdoom.sim.actors.removal import clear_counters
from painchance.engines.zdoom.sim.actors.spawning import (
    ON_CEILING,
    ON_FLOOR,
    clear_interpolation,
    default_speed,
    spawn,
)
from painchance.engines.zdoom.sim.combat.aim import NO_WEAPON_CHECK, Aim, aim_line_attack, autoaim
from painchance.engines.zdoom.sim.combat.common import (
    NO_AUTOAIM,
    attack_offset,
    weapon_flags,
    weapon_of,
)
from painchance.engines.zdoom.sim.combat.shadows import shadow_for, stray
from painchance.engines.zdoom.sim.combat.sight import is_unseen
from painchance.engines.zdoom.sim.physics.bounce import bounce_off_wall
from painchance.engines.zdoom.sim.physics.impact import explode_missile
from painchance.engines.zdoom.sim.physics.moves import STAYS_UP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    deltaangle,
    divide,
    length3,
    sine,
)

CHECK_SPAWN: Final = handles.generator("CheckMissileSpawn")
SPAWN_MISSILE: Final = handles.generator("SpawnMissile")


def is_hugger(actor: Actor) -> bool:
    return actor.has(flags.FLOORHUGGER) or actor.has(flags.CEILINGHUGGER)


def take_side(missile: Actor, owner: Actor | None) -> None:
    """A spectral missile remembers whether a player fired it."""
    if missile.has(flags.SPECTRAL):
        missile.ints[at.FRIEND_PLAYER] = 0 if owner is None or owner.player is None else 1


def check_missile_spawn(world: World, missile: Actor, within: float) -> bool:
    """P_CheckMissileSpawn: its first, short step. False if that ended its flight."""
    if missile.has(flags.RANDOMIZE) and missile.tics > 0:
        missile.tics = max(missile.tics - (world.random(CHECK_SPAWN) & 3), 1)
    if within > 0:
        dx, dy, dz = missile.vel_x / 2, missile.vel_y / 2, missile.vel_z / 2
        while dx * dx + dy * dy >= within * within:
            world.spend(1000)
            dx, dy, dz = dx / 2, dy / 2, dz / 2
        missile.x, missile.y, missile.z = missile.x + dx, missile.y + dy, missile.z + dz
    spot = Spot(missile)
    spot.is_ripping = missile.has(flags.RIPPER)
    is_grenade = not missile.has(flags.MISSILE) or missile.has(flags.MBFBOUNCER)
    word = missile.ints[flags.RIPPER >> 5]
    missile.clear(flags.ACTIVATEMCROSS)
    missile.clear(flags.ACTIVATEPCROSS)
    if not try_move(world, missile, missile.x, missile.y, STAYS_UP, spot, True):
        blocker = missile.blocker
        if blocker is None or not missile.has(flags.RIPPER) or blocker.has(flags.DONTRIP):
            clear_counters(world, missile)
            if is_grenade and missile.blocking_line is not None:
                bounce_off_wall(world, missile)
            else:
                explode_missile(world, missile, blocker)
            return False
    missile.ints[flags.RIPPER >> 5] = word
    clear_interpolation(missile)
    return True


def checked(world: World, missile: Actor | None, source: Actor) -> Actor | None:
    is_flying = missile is not None and check_missile_spawn(world, missile, source.radius)
    return missile if is_flying else None


def _clipped(source: Actor, z: float) -> float:
    return z if z == ON_FLOOR or z == ON_CEILING else z - source.floats[at.FLOOR_CLIP]


def launch_at(
    world: World,
    source: Actor,
    target: Actor,
    kind: Class | None,
    x: float,
    y: float,
    z: float,
    owner: Actor | None = None,
) -> Actor | None:
    """P_SpawnMissileXYZ, short of its first step."""
    z = _clipped(source, z)
    missile = None if kind is None else spawn(world, kind, x, y, z)
    if missile is None:
        return None
    missile.target = owner or source
    dx, dy, dz = target.x - source.x, target.y - source.y, target.z - source.z
    if is_hugger(missile):
        dz = 0.0
    elif z - source.z >= target.height:
        dz += target.height - z + source.z
    length = length3(dx, dy, dz)
    scale = 1.0 if length == 0 else missile.speed / length
    dx, dy, missile.vel_z = dx * scale, dy * scale, dz * scale
    shadow = shadow_for(world, source, target, x, y, z)
    if shadow is not None:
        turn = stray(world, SPAWN_MISSILE, 22.5 / 256, source, shadow)
        dx, dy = dx * cosine(turn) - dy * sine(turn), dx * sine(turn) + dy * cosine(turn)
        if source.has(flags.SHADOWAIMVERT):
            pitch = stray(world, SPAWN_MISSILE, 22.5 / 256, source, shadow)
            missile.vel_z = -sine(pitch) * missile.speed
    missile.vel_x, missile.vel_y, missile.angle = dx, dy, atan2(dy, dx)
    take_side(missile, owner or source)
    return missile


def launch(
    world: World,
    source: Actor,
    kind: Class | None,
    z: float,
    angle: float,
    climb: float,
    speed: float,
    owner: Actor | None = None,
) -> Actor | None:
    """P_SpawnMissileAngleZSpeed, short of its first step."""
    missile = None if kind is None else spawn(world, kind, source.x, source.y, _clipped(source, z))
    if missile is not None:
        missile.target, missile.angle, missile.vel_z = owner or source, angle, climb
        set_velocity(missile, speed, angle)
        take_side(missile, owner or source)
    return missile


def launch_ahead(world: World, source: Actor, target: Actor, kind: Class, z: float) -> Actor | None:
    """P_SpawnMissileZAimed."""
    angle, speed = source.angle, default_speed(world, kind)
    tics = divide(distance_2d(source, target), speed)
    climb = speed if tics == 0 else (target.z - source.z) / tics
    shadow = shadow_for(world, source, target, source.x, source.y, z)
    if shadow is not None:
        if source.has(flags.SHADOWAIMVERT):
            climb -= sine(stray(world, SPAWN_MISSILE, 16 / 360, source, shadow)) * speed
        angle += stray(world, SPAWN_MISSILE, 16 / 360, source, shadow)
    return checked(world, launch(world, source, kind, z, angle, climb, speed), source)


def launch_as_doom(
    world: World, source: Actor, target: Actor, kind: Class, owner: Actor | None
) -> Actor | None:
    """P_OldSpawnMissile."""
    missile = spawn(world, kind, source.x, source.y, source.z + 32)
    if missile is not None:
        missile.target, missile.angle = owner, angle_to(source, target)
        set_velocity(missile, missile.speed, missile.angle)
        tics = max(1.0, distance_2d(source, target) / max(1.0, missile.speed))
        missile.vel_z = (target.z - source.z) / tics
        take_side(missile, owner)
        check_missile_spawn(world, missile, source.radius)
    return missile


def launch_part(world: World, source: Actor, kind: Class, owner: Actor) -> Actor | None:
    """P_SpawnSubMissile."""
    missile = spawn(world, kind, source.x, source.y, source.z)
    if missile is None:
        return None
    missile.target, missile.angle = owner, source.angle
    set_velocity(missile, missile.speed, missile.angle)
    take_side(missile, owner)
    if missile.has(flags.SPECTRAL) and source.has(flags.SPECTRAL) and source.has(flags.MISSILE):
        missile.ints[at.FRIEND_PLAYER] = source.ints[at.FRIEND_PLAYER]
    if not check_missile_spawn(world, missile, source.radius):
        return None
    pitch = aim_line_attack(world, source, source.angle, 1024.0).pitch
    missile.vel_z = -missile.speed * sine(pitch)
    return missile


def aim_missile(
    world: World,
    source: Actor,
    kind: Class,
    angle: float,
    is_level: bool,
    is_manual: bool,
    options: i64,
) -> Aim:
    """The first half of P_SpawnPlayerMissile."""
    if not options & NO_WEAPON_CHECK and weapon_of(source) is not None:
        if is_manual or weapon_flags(world, source) & NO_AUTOAIM:
            aim = Aim(angle)
            aim.pitch = source.pitch
            return aim
    blocks = kind.defaults.floats[at.MAX_TARGET_RANGE]
    reach = blocks * 64 if blocks > 0 else 1024.0
    aim = autoaim(world, source, angle, reach, 35.0 if is_level else 0.0, options)
    if aim.target is None:
        aim.angle = angle
        if is_level or not world.game.settings.may_look:
            aim.pitch = 0.0
    return aim


def launch_from_player(
    world: World, source: Actor, kind: Class, aim: Aim, x: float, y: float, z: float
) -> Actor | None:
    """The second half of P_SpawnPlayerMissile, short of its first step."""
    if z != ON_FLOOR and z != ON_CEILING:
        z += source.center - source.floats[at.FLOOR_CLIP] + attack_offset(world, source, -4.0)
        z = max(z, source.floor_z)
    missile = spawn(world, kind, source.x + x, source.y + y, z)
    if missile is not None:
        missile.target, missile.angle = source, aim.angle
        if is_hugger(missile):
            set_velocity(missile, missile.speed, aim.angle)
        else:
            set_velocity_3d(missile, missile.speed, aim.angle, aim.pitch)
        take_side(missile, source)
    return missile


def can_seek(missile: Actor, target: Actor) -> bool:
    """AActor::CanSeek."""
    is_hidden = target.has(flags.SHADOW) or is_unseen(target)
    return not (target.has(flags.CANTSEEK) or (is_hidden and missile.has(flags.DONTSEEKINVISIBLE)))


def seek(missile: Actor, free: float, most: float, is_precise: bool, speed: float) -> bool:
    """P_SeekerMissile. A turn of more than `free` degrees is halved, and held to `most`."""
    target = missile.tracer
    if target is None or not can_seek(missile, target):
        return False
    if not target.has(flags.SHOOTABLE):
        missile.tracer = None
        return False
    if speed == 0:
        return True
    wanted = deltaangle(missile.angle, angle_to(missile, target))
    turn = min(abs(wanted) / 2, most) if abs(wanted) > free else abs(wanted)
    missile.angle += turn if wanted > 0 else -turn
    distance = distance_2d(missile, target)
    if is_precise:
        player, height, pitch = target.player, target.height / 2, 0.0
        if player is not None:
            height = player.floats[player_slots.VIEW_Z] - target.z
        if not is_hugger(missile):
            pitch = atan2(target.z + height - missile.center, max(1.0, distance))
        set_velocity_3d(missile, speed, missile.angle, -pitch)
    else:
        set_velocity(missile, speed, missile.angle)
        if not is_hugger(missile) and (missile.top < target.z or target.top < missile.z):
            missile.vel_z = (target.center - missile.center) / max(1.0, distance / speed)
    return True
