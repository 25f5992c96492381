"""Launching missiles, steering them, and their end."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import hitscan
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import (
    UNIT,
    mul,
    quotient,
    rough_distance,
    unsigned,
    wrap,
)
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def muzzle(shooter: Thing) -> i64:
    return shooter.z + shooter.kind.missile_height


def fire_at(world: World, shooter: Thing, target: Thing, kind: ThingType) -> Thing:
    """P_SpawnMissile. The missile comes back even if it has already exploded."""
    return fire_from(world, shooter, muzzle(shooter), target, kind)


def fire_from(world: World, shooter: Thing, z: i64, target: Thing, kind: ThingType) -> Thing:
    dx = target.x - shooter.x
    return fire_toward(
        world, shooter, z, dx, target.y - shooter.y, target.z - shooter.z, target, kind
    )


def fire_toward(
    world: World, shooter: Thing, z: i64, dx: i64, dy: i64, dz: i64, target: Thing, kind: ThingType
) -> Thing:
    """P_SpawnMissileEx. Fires along a vector. `target` only says how blurred the aim is."""
    missile = _spawn(world, shooter, z, kind)
    angle = trig.direction(dx, dy)
    shift = attack_checks.blur_of(world, target, 20)
    if shift >= 0:
        angle += world.rng.spread(streams.BLUR) << shift
    point(world, missile, angle)
    if world.rules.careful_movement:
        missile.momz = climb_for(world, kind, dx, dy, dz)
    else:
        missile.momz = quotient(wrap(dz), flight_tics(world, missile, dx, dy))
    release(world, missile)
    return missile


def fire_along(
    world: World, shooter: Thing, z: i64, angle: i64, climb: i64, kind: ThingType
) -> Thing:
    """P_SpawnMissileAngle."""
    missile = _spawn(world, shooter, z, kind)
    point(world, missile, angle)
    missile.momz = climb
    release(world, missile)
    return missile


def fire_with_autoaim(world: World, shooter: Thing, kind: ThingType) -> Thing | None:
    """P_SpawnPlayerMissile. None if it exploded at once, in engines that then leave it alone."""
    angle, slope = hitscan.autoaim(world, shooter, False)
    missile = _spawn(world, shooter, muzzle(shooter), kind)
    point(world, missile, angle)
    missile.momz = mul(world.speed_of(kind), slope)
    return missile if release(world, missile) or world.rules.careful_movement else None


def climb_for(world: World, kind: ThingType, dx: i64, dy: i64, dz: i64) -> i64:
    """P_MissileMomz. The momz that brings it to the end of a vector. No speed counts as 1."""
    tics = quotient(rough_distance(dx, dy), world.speed_of(kind) or UNIT)
    return quotient(wrap(dz), max(tics, i64(1)))


def reflect(world: World, missile: Thing, mirror: Thing) -> None:
    draw = world.rng.draw(streams.REFLECT)
    if mirror.flags2 & flags.DEFLECTIVE:
        turn = trig.DEG45 if draw < 128 else -trig.DEG45
    else:
        turn = trig.DEG1 * (draw % 16 - 8)
    missile.angle = unsigned(attack_checks.bearing_of(mirror, missile) + turn)
    speed = world.speed_of(missile.kind) >> 1
    missile.momx = mul(speed, trig.cosine(missile.angle))
    missile.momy = mul(speed, trig.sine(missile.angle))
    if missile.flags2 & flags.SEEKERMISSILE and missile.tracer is not None:
        missile.tracer = missile.target
    missile.target = mirror


def point(world: World, missile: Thing, angle: i64) -> None:
    """Sends it along `angle` at its type's speed, keeping its momz."""
    speed = world.speed_of(missile.kind)
    missile.angle = unsigned(angle)
    missile.momx = mul(speed, trig.cosine(angle))
    missile.momy = mul(speed, trig.sine(angle))


def flight_tics(world: World, missile: Thing, dx: i64, dy: i64) -> i64:
    speed = world.speed_of(missile.kind)
    if speed == 0:
        raise fault(
            missile,
            "zero-speed",
            "it is aimed with a speed of 0, so the engine would divide by zero",
            "speed",
        )
    return max(quotient(rough_distance(dx, dy), speed), i64(1))


def release(world: World, missile: Thing) -> bool:
    """P_CheckMissileSpawn. Moves a new missile half a step, and says whether it survived."""
    if not missile.flags3 & flags.NORANDOMIZE:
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


def explode(world: World, missile: Thing, at_edge: bool = False) -> None:
    """P_ExplodeMissile. `at_edge` says that the latest move is what stopped it."""
    if missile.flags3 & flags.EXPLOCOUNT:
        missile.set_counter(1, wrap(missile.counters[1] + 1))
        if missile.counters[1] < missile.counters[2]:
            return
    missile.stop()
    if world.rules.careful_movement and _is_in_sky(world, missile, at_edge):
        spawning.remove(world, missile)
        return
    frames.set_state(world, missile, missile.kind.death_frame)
    if not missile.flags3 & flags.NORANDOMIZE:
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


def _is_in_sky(world: World, missile: Thing, at_edge: bool) -> bool:
    top = missile.z + world.height_of(missile.kind)
    if world.has_sky(missile.sector) and top >= missile.sector.ceiling:
        return True
    line = world.probe.ceiling_line
    if not at_edge or line is None or line.back < 0:
        return False
    return world.has_sky(world.sectors[line.back]) and top >= world.sectors[line.back].ceiling


def _spawn(world: World, shooter: Thing, z: i64, kind: ThingType) -> Thing:
    if z != spawning.ON_FLOOR:
        z -= shooter.foot_clip
    missile = spawning.spawn(world, kind, shooter.x, shooter.y, z)
    world.sound(missile, kind.see_sound)
    missile.target = shooter
    return missile
