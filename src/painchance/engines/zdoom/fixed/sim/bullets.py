"""Aiming, and attacks that arrive at once. ZDoom tests a thing's whole box, in three dimensions.

A climb is an angle in radians, upward. Its fights are in one convex room, so no wall hides a thing.
"""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import path
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import harm, marks, missiles, states, units
from painchance.engines.zdoom.fixed.sim.actor import (
    Actor,
    actor_of,
    are_one_species,
    count_attack,
    has,
    scene_of,
    search_bodies,
    traits_of,
)
from painchance.engines.zdoom.fixed.sim.units import fixed, real

MONSTER_RANGE: Final = 2048.0
PLAYER_RANGE: Final = 8192.0
AUTOAIM_RANGE: Final = 1024.0
VIEW: Final = 35.0  # degrees above and below, within which anyone finds a target

_SWEEP: Final = 1 << 26
_MISSED: Final = 1e9
_ACROSS_ROOM: Final = 3000.0


@final
class Ray:
    def __init__(self, shooter: Thing, angle: i64, reach: float) -> None:
        self.shooter = shooter
        self.angle = angle
        self.reach = reach
        self.x = real(shooter.x)
        self.y = real(shooter.y)
        self.z = real(shooter.z + (shooter.height >> 1) + 8 * UNIT)
        self.dx = math.cos(units.radians_of(angle))
        self.dy = math.sin(units.radians_of(angle))
        self.climb = units.radians(-actor_of(shooter).pitch)
        self.near = 0.0  # where it enters and leaves the last box that it was tried on
        self.far = 0.0

    def shift(self, right: float) -> None:
        self.x += right * self.dy
        self.y -= right * self.dx

    def crosses(self, thing: Thing) -> bool:
        """As seen from above."""
        self.near = 0.0
        self.far = _MISSED
        radius = real(thing.radius)
        self.clip(real(thing.x) - radius - self.x, real(thing.x) + radius - self.x, self.dx)
        self.clip(real(thing.y) - radius - self.y, real(thing.y) + radius - self.y, self.dy)
        return self.near <= self.far and thing is not self.shooter

    def clip(self, low: float, high: float, step: float) -> None:
        if abs(step) > 1e-9:
            self.near = max(self.near, min(low / step, high / step))
            self.far = min(self.far, max(low / step, high / step))
        elif low > 0.0 or high < 0.0:
            self.far = -1.0

    def distance_to(self, thing: Thing) -> float:
        """Along the ground, to where the climbing ray meets it."""
        if not thing.flags & flags.SHOOTABLE or not self.crosses(thing):
            return _MISSED
        feet = real(thing.z) - self.z
        self.clip(feet, feet + real(thing.height), math.tan(self.climb))
        within = self.near <= self.far and self.near <= self.reach * math.cos(self.climb)
        return self.near if within else _MISSED


def aim(world: World, ray: Ray, view: float) -> Thing | None:
    """Tilts the ray to the middle of what shows of the first thing in view, and gives that."""
    found: Thing | None = None
    nearest = ray.reach
    high = ray.climb + units.radians(view)
    low = ray.climb - units.radians(view)
    for thing in search_bodies(world):
        if thing.flags & flags.SHOOTABLE and ray.crosses(thing) and ray.near <= nearest:
            head = math.atan2(real(thing.z + thing.height) - ray.z, ray.near)
            feet = math.atan2(real(thing.z) - ray.z, ray.near)
            if head >= low and feet <= high and not has(thing, marks.NOTAUTOAIMED):
                found = thing
                nearest = ray.near
                ray.climb = (min(head, high) + max(feet, low)) / 2.0
    return found


def autoaim(world: World, shooter: Thing, angle: i64) -> tuple[Ray, Thing | None]:
    """The player's aim: ahead, then a little to each side."""
    weapon = scene_of(world).weapon
    view = 0.5 if weapon is not None and traits_of(weapon).has(marks.NOAUTOAIM) else VIEW
    for side in range(i64(3)):
        ray = Ray(shooter, angle + _SWEEP * (side if side < 2 else i64(-1)), AUTOAIM_RANGE)
        found = aim(world, ray, view)
        if found is not None:
            return ray, found
    return Ray(shooter, angle, AUTOAIM_RANGE), None


def shoot(
    world: World, ray: Ray, amount: i64, damage_type: str, puff: ThingType | None
) -> tuple[Thing | None, i64]:
    """Gives what it hit, and the damage that it took. A puff's own damage type prevails."""
    shooter = ray.shooter
    puff = None if puff is None else states.chosen(world, puff)
    if amount > 0 or (puff is not None and traits_of(puff).is_harmful):
        count_attack(world, shooter)
    victim: Thing | None = None
    nearest = _MISSED
    for thing in search_bodies(world):
        distance = ray.distance_to(thing)
        if distance < nearest and not _slips_through(shooter, puff, thing):
            victim = thing
            nearest = distance
    if victim is None:
        if puff is not None and not traits_of(puff).is_decor:
            _puff_on_wall(world, ray, puff, damage_type)
        return None, 0
    return victim, _hit(world, ray, victim, nearest, amount, damage_type, puff)


def pierce(world: World, ray: Ray, amount: i64, puff: ThingType | None) -> None:
    """A rail, which goes through all in its way."""
    puff = None if puff is None else states.chosen(world, puff)
    if amount > 0:
        count_attack(world, ray.shooter)
    for thing in search_bodies(world):
        distance = ray.distance_to(thing)
        if distance < _MISSED and not _slips_through(ray.shooter, puff, thing):
            _hit(world, ray, thing, distance, amount, "railgun", puff)


def _slips_through(shooter: Thing, puff: ThingType | None, thing: Thing) -> bool:
    traits = None if puff is None else traits_of(puff)
    if has(thing, marks.SPECTRAL) and (traits is None or not traits.has(marks.SPECTRAL)):
        return True
    return traits is not None and (
        (traits.has(marks.THRUGHOST) and has(thing, marks.GHOST))
        or (traits.has(marks.MTHRUSPECIES) and are_one_species(shooter, thing))
    )


def _hit(
    world: World,
    ray: Ray,
    victim: Thing,
    distance: float,
    amount: i64,
    damage_type: str,
    puff: ThingType | None,
) -> i64:
    cause: Actor | None = None
    if puff is not None:
        cause = Actor(puff)
        bleeds = not victim.flags & flags.NOBLOOD
        hard = has(victim, marks.INVULNERABLE) or has(victim, marks.DORMANT) or not bleeds
        if (hard or cause.has(marks.PUFFONACTORS)) and not cause.traits.is_decor:
            _leave_puff(world, ray, distance, puff, victim, damage_type)
        damage_type = cause.damage_type or damage_type
    return harm.strike(world, victim, cause, ray.shooter, ray.shooter, amount, damage_type)


def _puff_on_wall(world: World, ray: Ray, puff: ThingType, damage_type: str) -> None:
    shooter = ray.shooter
    reach = min(ray.reach * math.cos(ray.climb), _ACROSS_ROOM)
    end_x = fixed(ray.x + ray.dx * reach)
    walls = path.trace(world, shooter.x, shooter.y, end_x, fixed(ray.y + ray.dy * reach), False)
    distance = reach * real(walls.fractions[0]) if walls.count else _MISSED
    slope = math.tan(ray.climb)
    if abs(slope) > 1e-9:
        plane = shooter.sector.ceiling if slope > 0.0 else shooter.sector.floor
        distance = min(distance, (real(plane) - ray.z) / slope)
    if distance <= reach:
        _leave_puff(world, ray, distance - 4.0, puff, None, damage_type)
    elif traits_of(puff).has(marks.ALWAYSPUFF):
        _leave_puff(world, ray, reach, puff, None, damage_type)


def _leave_puff(
    world: World, ray: Ray, distance: float, kind: ThingType, victim: Thing | None, damage_type: str
) -> None:
    z = fixed(ray.z + distance * math.tan(ray.climb)) + (world.rng.spread(units.OTHER) << 10)
    x = fixed(ray.x + ray.dx * distance)
    puff = states.place(world, kind, x, fixed(ray.y + ray.dy * distance), z)
    puff.angle = (ray.angle + trig.DEG180) & 0xFFFFFFFF
    if has(puff, marks.RANDOMIZE):
        states.hasten(world, puff)
    if victim is not None:
        missiles.remember(puff, victim)
    if has(puff, marks.PUFFGETSOWNER):
        puff.target = ray.shooter
    frame = states.exactly(kind, "crash") if victim is None else None
    if victim is not None and not victim.flags & flags.NOBLOOD:
        frame = states.exactly(kind, "death.extreme")
    if frame is None and damage_type == "melee":
        frame = states.exactly(kind, "melee")
    if frame is not None:
        states.enter(world, puff, frame)
