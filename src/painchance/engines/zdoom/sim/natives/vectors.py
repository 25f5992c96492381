"""Angles, distances and offsets. With no portals, an offset is a sum."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.actors import relations
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.maths import atan2, cosine, length2, sine

UNSET: Final = 1e37  # as an argument: the actor's own speed or angle


def deltaangle(world: World) -> None:
    world.push_float(maths.deltaangle(world.take_float(), world.take_float()))


def absangle(world: World) -> None:
    world.push_float(maths.absangle(world.take_float(), world.take_float()))


def normalize180(world: World) -> None:
    world.push_float(maths.normalized180(world.take_float()))


def angle_to_vector(world: World) -> None:
    angle, length = world.take_float(), world.take_float()
    world.push_vector2(length * cosine(angle), length * sine(angle))


def rotate_vector(world: World) -> None:
    x, y, angle = world.take_float(), world.take_float(), world.take_float()
    cos, sin = cosine(angle), sine(angle)
    world.push_vector2(x * cos - y * sin, y * cos + x * sin)


def _take_offset(world: World) -> tuple[float, float, float]:
    """From one actor to another."""
    one, other = world.take_actor(), world.take_actor()
    return other.x - one.x, other.y - one.y, other.z - one.z


def distance_2d(world: World) -> None:
    x, y, _ = _take_offset(world)
    world.push_float(length2(x, y))


def distance_3d(world: World) -> None:
    x, y, z = _take_offset(world)
    world.push_float(maths.length3(x, y, z))


def distance_2d_squared(world: World) -> None:
    x, y, _ = _take_offset(world)
    world.push_float(x * x + y * y)


def distance_3d_squared(world: World) -> None:
    x, y, z = _take_offset(world)
    world.push_float(x * x + y * y + z * z)


def distance_by_speed(world: World) -> None:
    x, y, _ = _take_offset(world)
    world.push_float(max(1.0, maths.divide(length2(x, y), world.take_float())))


def angle_to(world: World) -> None:
    x, y, _ = _take_offset(world)
    world.push_float(atan2(y, x))


def vec2_to(world: World) -> None:
    x, y, _ = _take_offset(world)
    world.push_vector2(x, y)


def vec3_to(world: World) -> None:
    x, y, z = _take_offset(world)
    world.push_vector3(x, y, z)


def pos_relative(world: World) -> None:
    actor = world.take_actor()
    world.push_vector3(actor.x, actor.y, actor.z)


def vec2_offset(world: World) -> None:
    actor = world.take_actor()
    world.push_vector2(actor.x + world.take_float(), actor.y + world.take_float())


def vec2_offset_z(world: World) -> None:
    actor = world.take_actor()
    x, y = actor.x + world.take_float(), actor.y + world.take_float()
    world.push_vector3(x, y, world.take_float())


def vec3_offset(world: World) -> None:
    actor = world.take_actor()
    x, y = actor.x + world.take_float(), actor.y + world.take_float()
    world.push_vector3(x, y, actor.z + world.take_float())


def vec2_angle(world: World) -> None:
    actor, length, angle = world.take_actor(), world.take_float(), world.take_float()
    world.push_vector2(actor.x + length * cosine(angle), actor.y + length * sine(angle))


def vec3_angle(world: World) -> None:
    actor, length, angle = world.take_actor(), world.take_float(), world.take_float()
    z = actor.z + world.take_float()
    world.push_vector3(actor.x + length * cosine(angle), actor.y + length * sine(angle), z)


def vel_from_angle(world: World) -> None:
    actor, speed, angle = world.take_actor(), world.take_float(), world.take_float()
    angle = actor.angle if speed == UNSET or angle == UNSET else angle
    relations.set_velocity(actor, actor.speed if speed == UNSET else speed, angle)


def thrust(world: World) -> None:
    actor, speed, angle = world.take_actor(), world.take_float(), world.take_float()
    angle = actor.angle if speed == UNSET or angle == UNSET else angle
    common.thrust(actor, actor.speed if speed == UNSET else speed, angle)


def vel_3d_from_angle(world: World) -> None:
    actor, speed = world.take_actor(), world.take_float()
    relations.set_velocity_3d(actor, speed, world.take_float(), world.take_float())


def pitch_from_vel(world: World) -> None:
    actor = world.take_actor()
    world.push_float(-atan2(actor.vel_z, length2(actor.vel_x, actor.vel_y)))


def get_bob_offset(world: World) -> None:
    world.push_float(common.bob_offset(world, world.take_actor(), world.take_float()))


def get_camera_height(world: World) -> None:
    actor = world.take_actor()
    own = actor.floats[at.CAMERA_HEIGHT]
    world.push_float(actor.height / 2 if own == -2147483648.0 else own)


def level_vec2_diff(world: World) -> None:
    x, y = world.take_float(), world.take_float()
    world.push_vector2(world.take_float() - x, world.take_float() - y)


def level_vec3_diff(world: World) -> None:
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    world.push_vector3(world.take_float() - x, world.take_float() - y, world.take_float() - z)


def level_vec2_offset(world: World) -> None:
    x, y = world.take_float(), world.take_float()
    world.push_vector2(x + world.take_float(), y + world.take_float())


def level_vec2_offset_z(world: World) -> None:
    x, y = world.take_float(), world.take_float()
    world.push_vector3(x + world.take_float(), y + world.take_float(), world.take_float())


def level_vec3_offset(world: World) -> None:
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    world.push_vector3(x + world.take_float(), y + world.take_float(), z + world.take_float())


def spherical_coords(world: World) -> None:
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    x, y, z = world.take_float() - x, world.take_float() - y, world.take_float() - z
    yaw = maths.deltaangle(atan2(y, x), world.take_float())
    pitch = maths.deltaangle(-atan2(z, length2(x, y)), world.take_float())
    world.push_vector3(yaw, pitch, maths.length3(x, y, z))


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.deltaangle": deltaangle,
    "actor.absangle": absangle,
    "actor.normalize180": normalize180,
    "actor.angletovector": angle_to_vector,
    "actor.rotatevector": rotate_vector,
    "actor.distance2d": distance_2d,
    "actor.distance3d": distance_3d,
    "actor.distance2dsquared": distance_2d_squared,
    "actor.distance3dsquared": distance_3d_squared,
    "actor.distancebyspeed": distance_by_speed,
    "actor.angleto": angle_to,
    "actor.vec2to": vec2_to,
    "actor.vec3to": vec3_to,
    "actor.posrelative": pos_relative,
    "actor.vec2offset": vec2_offset,
    "actor.vec2offsetz": vec2_offset_z,
    "actor.vec3offset": vec3_offset,
    "actor.vec2angle": vec2_angle,
    "actor.vec3angle": vec3_angle,
    "actor.velfromangle": vel_from_angle,
    "actor.thrust": thrust,
    "actor.vel3dfromangle": vel_3d_from_angle,
    "actor.pitchfromvel": pitch_from_vel,
    "actor.getboboffset": get_bob_offset,
    "actor.getcameraheight": get_camera_height,
    "levellocals.vec2diff": level_vec2_diff,
    "levellocals.vec3diff": level_vec3_diff,
    "levellocals.vec2offset": level_vec2_offset,
    "levellocals.vec2offsetz": level_vec2_offset_z,
    "levellocals.vec3offset": level_vec3_offset,
    "levellocals.sphericalcoords": spherical_coords,
}
