"""Momentum: sliding, falling, floating and bouncing."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import (
    UNIT,
    mul,
    quotient,
    rough_distance,
    unsigned,
    wrap,
)
from painchance.engines.doom.sim.sector import NORMAL_FRICTION
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import contact, marks, missiles, states, units
from painchance.engines.zdoom.fixed.sim.actor import Actor, actor_of, scene_of
from painchance.engines.zdoom.fixed.sim.units import fixed, real

_STANDSTILL: Final = (1 << 16) // 16
_MOST_STRIDES: Final = 4096


def strides(thing: Thing, dx: i64, dy: i64) -> i64:
    """A move is made in parts, each shorter than the thing's radius."""
    longest = thing.radius - UNIT if thing.radius > UNIT else 30 * UNIT
    reach = max(abs(dx), abs(dy))
    return min(1 + reach // longest, i64(_MOST_STRIDES)) if reach > longest else i64(1)


def move(world: World, thing: Thing, actor: Actor) -> None:
    if actor.has(marks.NOINTERACTION):
        thing.x = wrap(thing.x + thing.momx)
        thing.y = wrap(thing.y + thing.momy)
        thing.z = wrap(thing.z + thing.momz)
        return
    if actor.is_pinned and thing.health > 0:
        thing.momx = thing.momy = 0
    if actor.traits.is_fast:
        _streak(world, thing)
        return
    if thing.momx != 0 or thing.momy != 0:
        _slide(world, thing, actor)
    elif thing.flags & flags.SKULLFLY:
        contact.end_charge(world, thing)
    if thing.removed:
        return
    if thing.z != thing.floor or thing.momz != 0:
        _fall(world, thing, actor)
    elif thing.health <= 0:
        _crash(world, thing, actor)


def _slide(world: World, thing: Thing, actor: Actor) -> None:
    scene = scene_of(world)
    if scene.ripped:
        scene.ripped.clear()
    x = thing.x
    y = thing.y
    dx = thing.momx
    dy = thing.momy
    count = strides(thing, dx, dy)
    for step in range(i64(1), count + 1):
        to_x = x + quotient(dx * step, count)
        if not contact.try_move(world, thing, to_x, y + quotient(dy * step, count)):
            if thing.flags & flags.MISSILE:
                _hit(world, thing, actor, scene.blocker)
                return
            _bump(world, thing, actor, quotient(dx, count), quotient(dy, count))
            break
    if thing.flags & (flags.MISSILE | flags.SKULLFLY) or thing.z > thing.floor:
        return
    if max(abs(thing.momx), abs(thing.momy)) < _STANDSTILL:
        thing.momx = thing.momy = 0
    else:
        thing.momx = mul(thing.momx, NORMAL_FRICTION)
        thing.momy = mul(thing.momy, NORMAL_FRICTION)


def _bump(world: World, thing: Thing, actor: Actor, dx: i64, dy: i64) -> None:
    slides = actor.has(marks.SLIDESONWALLS)
    if slides and dy != 0 and contact.try_move(world, thing, thing.x, thing.y + dy):
        thing.momx = 0
    elif slides and dx != 0 and contact.try_move(world, thing, thing.x + dx, thing.y):
        thing.momy = 0
    else:
        thing.momx = thing.momy = 0


def _streak(world: World, thing: Thing) -> None:
    """A FastProjectile moves in at least eight parts, and neither falls nor bounces."""
    if thing.momx == 0 and thing.momy == 0 and thing.momz == 0:
        return
    scene = scene_of(world)
    count: i64 = 8
    while max(abs(thing.momx), abs(thing.momy)) // count > thing.radius > 0 and count < 4096:
        count *= 2
    dx = thing.momx // count
    dy = thing.momy // count
    dz = thing.momz // count
    for step in range(count):
        if step + 1 >= count >> 3:
            scene.ripped.clear()
        if not contact.try_move(world, thing, thing.x + dx, thing.y + dy):
            missiles.explode(world, thing, scene.blocker)
            return
        thing.z += dz
        if not thing.floor < thing.z <= thing.ceiling - thing.height:
            thing.z = max(thing.floor, min(thing.z, thing.ceiling - thing.height))
            missiles.explode(world, thing, None)
            return


def _hit(world: World, missile: Thing, actor: Actor, other: Thing | None) -> None:
    wall = world.probe.blocking_line
    speed = units.length(real(missile.momx), real(missile.momy))
    rebound = speed * actor.traits.wall_bounce_factor
    if other is None:
        if wall is not None and actor.has(marks.BOUNCEONWALLS) and _has_bounces_left(actor):
            heading = trig.direction(missile.momx, missile.momy)
            angle = 2 * trig.direction(wall.dx, wall.dy) - heading
            missiles.point(missile, angle, rebound if rebound >= 1.0 else 2.0)
            _show_bounce(world, missile, actor, "bounce.wall")
            return
    else:
        met = actor_of(other)
        away = trig.direction(missile.x - other.x, missile.y - other.y)
        away += trig.DEG1 * ((world.rng.draw(units.OTHER) & 15) - 8)
        if actor.has(marks.ALLOWBOUNCEONACTORS):
            alive = other.player is not None or met.has(marks.ISMONSTER)
            bounces = actor.has(marks.BOUNCEONACTORS) or met.has(marks.REFLECTIVE) or not alive
            if bounces and _has_bounces_left(actor):
                missiles.point(missile, away, rebound)
                _show_bounce(world, missile, actor, "bounce.actor.creature")
                return
        elif met.has(marks.REFLECTIVE) and not actor.has(marks.DONTREFLECT):
            missiles.point(missile, unsigned(away), actor.speed / 2.0)
            missile.momz = -quotient(missile.momz, 2)
            if actor.has(marks.SEEKERMISSILE):
                missile.tracer = missile.target
            missile.target = other
            return
    missiles.explode(world, missile, other)


def _has_bounces_left(actor: Actor) -> bool:
    if actor.bounces <= 0:
        return True
    actor.bounces -= 1
    return actor.bounces > 0


def _show_bounce(world: World, missile: Thing, actor: Actor, label: str) -> None:
    frame = states.nearest(missile.kind, label) if actor.has(marks.USEBOUNCESTATE) else None
    if frame is not None:
        states.enter(world, missile, frame)


def _fall(world: World, thing: Thing, actor: Actor) -> None:
    if actor.has(marks.CANPASS) and not thing.flags & flags.MISSILE:
        other = contact.stands_in_way(world, thing, thing.z + thing.momz)
        if other is not None:
            if other.z + other.height - thing.z <= 24 * UNIT:
                thing.z = other.z + other.height
            thing.momz = 0
            return
    thing.z = wrap(thing.z + thing.momz)
    if thing.z > thing.floor and not thing.flags & flags.NOGRAVITY:
        thing.momz = wrap(thing.momz - fixed(actor.gravity))
    target = thing.target
    floats = thing.flags & (flags.FLOAT | flags.SKULLFLY | flags.INFLOAT) == flags.FLOAT
    if floats and target is not None:
        rise = target.z + (thing.height >> 1) - thing.z
        if rough_distance(thing.x - target.x, thing.y - target.y) < abs(rise) * 3:
            step = fixed(actor.traits.float_speed)
            thing.z += step if rise > 0 else -step
    on_floor = thing.z <= thing.floor
    if not on_floor and thing.z + thing.height <= thing.ceiling:
        return
    thing.z = thing.floor if on_floor else thing.ceiling - thing.height
    if thing.flags & (flags.MISSILE | flags.NOCLIP) == flags.MISSILE:
        _meet_plane(world, thing, actor, on_floor)
    elif thing.flags & flags.SKULLFLY and not on_floor:
        thing.momz = -abs(thing.momz)
    else:
        thing.momz = max(thing.momz, i64(0)) if on_floor else min(thing.momz, i64(0))
        if on_floor and thing.health <= 0:
            _crash(world, thing, actor)


def _meet_plane(world: World, missile: Thing, actor: Actor, floor: bool) -> None:
    if not actor.has(marks.BOUNCEONFLOORS if floor else marks.BOUNCEONCEILINGS):
        if floor and actor.has(marks.NOEXPLODEFLOOR):
            missile.momz = 0
        elif not actor.has(marks.FLOORHUGGER if floor else marks.CEILINGHUGGER):
            missiles.explode(world, missile, None)
        return
    if not _has_bounces_left(actor):
        missiles.explode(world, missile, None)
        return
    if actor.has(marks.BOUNCELIKEHERETIC):
        missile.momz = -missile.momz
        states.enter(world, missile, states.exactly(missile.kind, "death"))
        return
    kept = fixed(actor.traits.bounce_factor)
    missile.momz = mul(-missile.momz, kept)
    if actor.has(marks.MBFBOUNCER):
        if abs(missile.momz) < fixed(float(actor.mass) * actor.gravity / 64.0):
            missile.momz = 0
    else:
        missile.momx = mul(missile.momx, kept)
        missile.momy = mul(missile.momy, kept)
        tires = actor.has(marks.BOUNCEAUTOOFF) or (
            floor and actor.has(marks.BOUNCEAUTOOFFFLOORONLY)
        )
        if tires and not missile.flags & flags.NOGRAVITY and missile.momz < 3 * UNIT:
            for mark in range(i64(marks.BOUNCEONWALLS), marks.MBFBOUNCER + 1):
                actor.put(mark, False)
    _show_bounce(world, missile, actor, "bounce.floor" if floor else "bounce.ceiling")


def _crash(world: World, thing: Thing, actor: Actor) -> None:
    if actor.has_crashed or not thing.flags & flags.CORPSE:
        return
    actor.has_crashed = True
    gibbed = thing.health < actor.traits.gib_health
    frame = states.exactly(thing.kind, f"crash.{actor.damage_type}")
    frame = frame or states.nearest(thing.kind, "crash.extreme" if gibbed else "crash")
    if frame is not None:
        states.enter(world, thing, frame)
