"""Launching missiles, their end, and blasts."""

from __future__ import annotations

import math

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, unsigned, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import contact, harm, marks, pain, states, units
from painchance.engines.zdoom.fixed.sim.actor import (
    actor_of,
    are_one_species,
    count_attack,
    has,
    scene_of,
    search_bodies,
)
from painchance.engines.zdoom.fixed.sim.units import fixed, real


def spawn(
    world: World, shooter: Thing, kind: ThingType | None, side: float, z: i64
) -> Thing | None:
    """At rest, `side` units to the shooter's right."""
    right = units.radians_of(shooter.angle - trig.DEG90)
    x = shooter.x + fixed(side * math.cos(right))
    missile = states.spawn(world, kind, x, shooter.y + fixed(side * math.sin(right)), z)
    if missile is not None:
        actor = actor_of(missile)
        missile.target = shooter
        if actor.has(marks.FLOORHUGGER) or actor.has(marks.CEILINGHUGGER):
            on_floor = actor.has(marks.FLOORHUGGER)
            missile.z = missile.floor if on_floor else missile.ceiling - missile.height
        if actor.traits.is_harmful:
            count_attack(world, shooter)
    return missile


def point(missile: Thing, angle: i64, speed: float) -> None:
    """Keeps its climb."""
    missile.angle = unsigned(angle)
    missile.momx = fixed(speed * math.cos(units.radians_of(angle)))
    missile.momy = fixed(speed * math.sin(units.radians_of(angle)))


def turn(missile: Thing, angle: i64) -> None:
    point(missile, angle, units.length(real(missile.momx), real(missile.momy)))


def send(missile: Thing, angle: i64, climb: float) -> None:
    """At its full speed. `climb` is in radians, upward."""
    actor = actor_of(missile)
    if actor.has(marks.FLOORHUGGER) or actor.has(marks.CEILINGHUGGER):
        climb = 0.0
    point(missile, angle, actor.speed * abs(math.cos(climb)))
    missile.momz = fixed(actor.speed * math.sin(climb))


def climb_of(missile: Thing) -> float:
    return math.atan2(real(missile.momz), units.length(real(missile.momx), real(missile.momy)))


def aim_at(world: World, missile: Thing, shooter: Thing, target: Thing, parallel: bool) -> None:
    """From 32 units below it to the target's feet; or, `parallel`, as if from the shooter's."""
    dx = target.x - (shooter.x if parallel else missile.x)
    dy = target.y - (shooter.y if parallel else missile.y)
    base = shooter.z if parallel else missile.z - 32 * UNIT
    rise = target.z - base + min(target.height - (missile.z - base), i64(0))
    angle = units.turn(math.atan2(float(dy), float(dx)) * 180.0 / math.pi)
    if target.flags & flags.SHADOW and not has(shooter, marks.SEEINVISIBLE):
        angle += world.rng.spread(units.OTHER) << 20
    send(missile, angle, math.atan2(float(rise), units.length(float(dx), float(dy))))


def fire_at(
    world: World, shooter: Thing, target: Thing, kind: ThingType | None, z: i64
) -> Thing | None:
    """`z` is above the shooter's feet. None if it is only for show, or exploded at once."""
    missile = spawn(world, shooter, kind, 0.0, shooter.z + z)
    if missile is None:
        return None
    aim_at(world, missile, shooter, target, False)
    if has(missile, marks.SEEKERMISSILE):
        missile.tracer = target
    return missile if release(world, missile, shooter) else None


def release(world: World, missile: Thing, shooter: Thing) -> bool:
    """Moves a new missile a little way, within its shooter, and says whether it survived."""
    if has(missile, marks.RANDOMIZE):
        states.hasten(world, missile)
    if shooter.radius > 0:
        shift: i64 = 1
        speed = fixed(units.length(real(missile.momx), real(missile.momy)))
        while speed >> shift >= shooter.radius:
            shift += 1
        missile.x = wrap(missile.x + (missile.momx >> shift))
        missile.y = wrap(missile.y + (missile.momy >> shift))
        missile.z = wrap(missile.z + (missile.momz >> shift))
    scene = scene_of(world)
    scene.ripped.clear()
    if has(missile, marks.NOINTERACTION) or contact.try_move(world, missile, missile.x, missile.y):
        return True
    explode(world, missile, scene.blocker)
    return False


def explode(world: World, missile: Thing, victim: Thing | None) -> None:
    actor = actor_of(missile)
    missile.stop()
    missile.flags &= ~flags.SHOOTABLE
    frame: Frame | None = None
    if victim is not None and (victim.flags & flags.SHOOTABLE or victim.health <= 0):
        remember(missile, victim)
        if victim.flags & flags.NOBLOOD:
            frame = states.exactly(missile.kind, "crash")
        frame = frame or states.exactly(missile.kind, "death.extreme")
    states.enter(world, missile, frame or states.exactly(missile.kind, "death"))
    if actor.has(marks.RANDOMIZE):
        states.hasten(world, missile)
    missile.flags &= ~flags.MISSILE


def remember(missile: Thing, victim: Thing) -> None:
    actor = actor_of(missile)
    if actor.has(marks.HITTARGET):
        missile.target = victim
    if actor.has(marks.HITMASTER):
        actor.master = victim
    if actor.has(marks.HITTRACER):
        missile.tracer = victim


def blast(
    world: World,
    spot: Thing,
    source: Thing | None,
    amount: i64,
    reach: i64,
    core: i64,
    damage_type: str,
    hurts_source: bool,
    excuses: i64,
) -> None:
    """Full damage within `core`, falling to none at `reach`. Heights count."""
    if reach <= 0:
        return
    core = max(min(core, reach - 1), i64(0))
    for thing in search_bodies(world):
        if not thing.flags & flags.SHOOTABLE or _is_sheltered(thing, spot, source):
            continue
        if not hurts_source and (thing is source or thing is spot):
            continue
        actor = actor_of(thing)
        flat = actor.has(marks.OLDRADIUSDMG) or has(spot, marks.OLDRADIUSDMG)
        distance = _distance(spot, thing, flat)
        share = 1.0 - max(distance - float(core), 0.0) / float(reach - core)
        points = float(amount) * share * actor.traits.blast_factor
        if points * float(amount) <= 0.0 or not sight.check_sight(world, thing, spot):
            continue
        if flat and points < 1.0:
            continue
        harm.hurt(world, thing, spot, source, abs(units.whole(points)), damage_type, excuses)
        gentle = has(spot, marks.NODAMAGETHRUST) or excuses & pain.NO_PUSH != 0
        gentle = gentle or (source is not None and has(source, marks.NODAMAGETHRUST))
        if not (flat or gentle) and harm.is_movable(thing):
            force = points * 0.5 / float(max(actor.mass, i64(1)))
            away = trig.direction(thing.x - spot.x, thing.y - spot.y)
            damage.thrust(thing, away, fixed(force))
            lift = real(thing.z + (thing.height >> 1) - spot.z) * force
            thing.momz = wrap(thing.momz + fixed(lift * (0.8 if thing is source else 0.5)))


def _is_sheltered(thing: Thing, spot: Thing, source: Thing | None) -> bool:
    if has(thing, marks.NORADIUSDMG) and not has(spot, marks.FORCERADIUSDMG):
        return True
    if source is None or thing.player is not None:
        return False
    if has(source, marks.DONTHARMCLASS) and thing.kind is source.kind:
        return True
    return has(source, marks.DONTHARMSPECIES) and are_one_species(thing, source)


def _distance(spot: Thing, thing: Thing, flat: bool) -> float:
    across = max(max(abs(thing.x - spot.x), abs(thing.y - spot.y)) - thing.radius, i64(0))
    if flat:
        return float(across >> 16)
    above = max(max(thing.z - spot.z, spot.z - thing.z - thing.height), i64(0))
    return units.length(real(across), real(above))
