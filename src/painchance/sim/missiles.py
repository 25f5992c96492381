"""Launching missiles, steering them, and their end."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.sim import flags, frames, hitscan, moves, spawning, streams, trig
from painchance.sim.content import Kind
from painchance.sim.fault import fault
from painchance.sim.fixed import UNIT, mul, quotient, rough_distance, unsigned, wrap
from painchance.sim.thing import Thing
from painchance.sim.world import World

_LAUNCH_HEIGHT: Final = 32 * UNIT


def fire_at(world: World, shooter: Thing, target: Thing, kind: Kind) -> Thing:
    """The missile comes back even if it has already exploded."""
    blurred = target.flags & flags.SHADOW != 0
    return fire_at_point(world, shooter, target.x, target.y, target.z, blurred, kind)


def fire_at_point(
    world: World, shooter: Thing, x: i64, y: i64, z: i64, blurred: bool, kind: Kind
) -> Thing:
    missile = _spawn(world, shooter, kind)
    angle = trig.direction(x - shooter.x, y - shooter.y)
    if blurred:
        angle += world.dice.spread(streams.BLUR) << 20
    point(world, missile, angle)
    tics = flight_tics(world, missile, x - shooter.x, y - shooter.y)
    missile.momz = quotient(wrap(z - shooter.z), tics)
    release(world, missile)
    return missile


def fire_with_autoaim(world: World, shooter: Thing, kind: Kind) -> Thing | None:
    """None if it exploded at the muzzle."""
    angle, slope = hitscan.autoaim(world, shooter, False)
    missile = _spawn(world, shooter, kind)
    point(world, missile, angle)
    missile.momz = mul(world.speed_of(kind), slope)
    return missile if release(world, missile) else None


def point(world: World, missile: Thing, angle: i64) -> None:
    """Sends it along `angle` at its kind's speed, keeping its climb."""
    speed = world.speed_of(missile.kind)
    missile.angle = unsigned(angle)
    missile.momx = mul(speed, trig.cosine(angle))
    missile.momy = mul(speed, trig.sine(angle))


def flight_tics(world: World, missile: Thing, dx: i64, dy: i64) -> i64:
    speed = world.speed_of(missile.kind)
    if speed == 0:
        raise fault(missile, "it is aimed with a speed of 0, so the engine would divide by zero")
    return max(quotient(rough_distance(dx, dy), speed), i64(1))


def release(world: World, missile: Thing) -> bool:
    """Moves a new missile half a step, and says whether it survived."""
    spawning.hasten(world, missile, streams.LAUNCH)
    missile.x = wrap(missile.x + (missile.momx >> 1))
    missile.y = wrap(missile.y + (missile.momy >> 1))
    missile.z = wrap(missile.z + (missile.momz >> 1))
    if world.rules.bouncing_things and not missile.flags & flags.MISSILE:
        return True
    if moves.try_move(world, missile, missile.x, missile.y, moves.WALKING):
        return True
    explode(world, missile)
    return False


def explode(world: World, missile: Thing) -> None:
    missile.stop()
    frames.enter(world, missile, missile.kind.death_frame)
    spawning.hasten(world, missile, streams.EXPLODE)
    missile.flags &= ~flags.MISSILE
    world.sound(missile, missile.kind.death_sound)


def has_hit_sky(world: World, missile: Thing, at_any_height: bool) -> bool:
    """Whether the ceiling that the latest move met is the edge of the sky."""
    line = world.probe.ceiling_line
    if line is None or line.back < 0:
        return False
    back = world.sectors[line.back]
    return world.has_sky(back) and (at_any_height or missile.z > back.ceiling)


def _spawn(world: World, shooter: Thing, kind: Kind) -> Thing:
    missile = spawning.spawn(world, kind, shooter.x, shooter.y, shooter.z + _LAUNCH_HEIGHT)
    world.sound(missile, kind.see_sound)
    missile.target = shooter
    return missile
