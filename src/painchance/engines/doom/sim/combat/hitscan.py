"""Aiming, and hitscan attacks: bullets, pellets, fists."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage, puffs
from painchance.engines.doom.sim.combat.effects import Puff
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import geometry, sides
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.map.path import trace
from painchance.engines.doom.sim.map.scratch import Path
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, div, mul, quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import triggers
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

BULLET_RANGE: Final = 2048 << 16  # MISSILERANGE
AUTOAIM_RANGE: Final = 1024 << 16

_VIEW_SLOPE: Final = (100 << 16) // 160  # half the screen's height over half its width
_AUTOAIM_SWEEP: Final = 1 << 26  # 5.625 degrees


def aim(world: World, shooter: Thing, angle: i64, reach: i64, spare_friends: bool) -> i64:
    """P_AimLineAttack, PTR_AimTraverse. The slope to the thing ahead, left in `world.aimed_at`."""
    path = _trace_from(world, shooter, angle, reach)
    muzzle = shooter.z + (shooter.height >> 1) + 8 * UNIT
    world.aimed_at = None
    high: i64 = _VIEW_SLOPE
    low: i64 = -_VIEW_SLOPE
    for index in range(path.count):
        what = path.what[index]
        distance = mul(reach, path.fractions[index])
        if what >= 0:
            line = world.geometry.lines[what]
            if not _has_back(line):
                break
            front = world.sectors[line.front]
            back = world.sectors[line.back]
            floor = max(front.floor, back.floor)
            ceiling = min(front.ceiling, back.ceiling)
            if front.floor != back.floor:
                low = max(low, div(wrap(floor - muzzle), distance))
            if front.ceiling != back.ceiling:
                high = min(high, div(wrap(ceiling - muzzle), distance))
            if floor >= ceiling or high <= low:
                break
            continue
        thing = path.things[~what]
        if thing is shooter or not thing.flags & flags.SHOOTABLE:
            continue
        if thing.flags3 & flags.NOTAUTOAIMED or (spare_friends and _is_spared(shooter, thing)):
            continue
        head = div(wrap(thing.z + thing.height - muzzle), distance)
        feet = div(wrap(thing.z - muzzle), distance)
        if head >= low and feet <= high:
            world.aimed_at = thing
            return quotient(min(head, high) + max(feet, low), 2)
    return 0


def _is_spared(shooter: Thing, thing: Thing) -> bool:
    friendly = rosters.are_friends(thing, shooter) and thing.player is None
    return friendly or thing.flags3 & flags.LOWAIMPRIO != 0


def aim_at_foes_first(world: World, shooter: Thing, angle: i64, reach: i64) -> i64:
    if world.rules.friends:
        slope = aim(world, shooter, angle, reach, True)
        if world.aimed_at is not None:
            return slope
    return aim(world, shooter, angle, reach, False)


def autoaim(world: World, shooter: Thing, for_bullets: bool) -> tuple[i64, i64]:
    """P_BulletSlope. The player's aim: ahead, then a little to each side. Gives angle and slope."""
    centre = shooter.angle
    sweeps = True
    if world.rules.friends:
        angle, slope = sweep(world, shooter, centre, True, True)
        if world.aimed_at is not None:
            return angle, slope
        if for_bullets:  # the second sweep starts where the first one ended
            centre -= _AUTOAIM_SWEEP
        else:
            sweeps = world.rules.missiles_seek_friends
    return sweep(world, shooter, centre, False, sweeps)


def sweep(
    world: World, shooter: Thing, centre: i64, spare_friends: bool, to_the_sides: bool
) -> tuple[i64, i64]:
    for side in range(i64(3 if to_the_sides else 1)):
        angle = unsigned(centre + _AUTOAIM_SWEEP * (side if side < 2 else i64(-1)))
        slope = aim(world, shooter, angle, AUTOAIM_RANGE, spare_friends)
        if world.aimed_at is not None:
            return angle, slope
    return shooter.angle, 0


def shoot(world: World, shooter: Thing, angle: i64, reach: i64, slope: i64, amount: i64) -> None:
    """P_LineAttack, PTR_ShootTraverse."""
    slope = wrap(slope)
    amount = wrap(amount)
    path = _trace_from(world, shooter, angle, reach)
    muzzle = shooter.z - shooter.foot_clip + (shooter.height >> 1) + shooter.kind.bullet_height
    for index in range(path.count):
        what = path.what[index]
        fraction = path.fractions[index]
        distance = mul(reach, fraction)
        if what >= 0:
            line = world.geometry.lines[what]
            if not world.rules.shots_hit_planes:
                triggers.shoot(world, shooter, line)
            if _clears(world, line, muzzle, slope, distance):
                if world.rules.shots_hit_planes:
                    triggers.shoot(world, shooter, line)
                continue
            x, y, z = _short_of(path, muzzle, slope, reach, fraction, 4 * UNIT)
            if world.rules.shots_hit_planes:
                near = line.back if sides.is_behind(shooter.x, shooter.y, line) else line.front
                if near >= 0 and not world.sectors[near].floor <= z <= world.sectors[near].ceiling:
                    _hit_plane(world, shooter, line, world.sectors[near], angle, muzzle, slope, z)
                    return
                triggers.shoot(world, shooter, line)
            if not _is_lost_in_sky(world, line, z):
                puffs.mark_wall(world, shooter, x, y, z)
            return
        victim = path.things[~what]
        if _can_hit(shooter, victim) and _is_in_line(victim, muzzle, slope, distance):
            x, y, z = _short_of(path, muzzle, slope, reach, fraction, 10 * UNIT)
            inflictor = puffs.mark_thing(world, shooter, victim, x, y, z, amount)
            if amount != 0:
                style = world.puff
                world.puff = None  # the victim may answer with shots of its own
                damage.damage_thing(world, victim, inflictor, shooter, amount)
                world.puff = style
            return


def shoot_with(
    world: World,
    style: Puff | None,
    shooter: Thing,
    angle: i64,
    reach: i64,
    slope: i64,
    amount: i64,
) -> None:
    usual = world.puff
    world.puff = style or usual
    shoot(world, shooter, angle, reach, slope, amount)
    world.puff = usual


def _short_of(
    path: Path, muzzle: i64, slope: i64, reach: i64, fraction: i64, gap: i64
) -> tuple[i64, i64, i64]:
    fraction = wrap(fraction - div(gap, reach))
    z = muzzle + mul(slope, mul(fraction, reach))
    return path.x + mul(path.dx, fraction), path.y + mul(path.dy, fraction), z


def _hit_plane(
    world: World,
    shooter: Thing,
    line: Line,
    near: Sector,
    angle: i64,
    muzzle: i64,
    slope: i64,
    z: i64,
) -> None:
    """The shot would have met `line` at `z`, which is outside the sector before it."""
    flat = near.floor_flat if z < near.floor else near.ceiling_flat
    z = near.floor if z < near.floor else near.ceiling
    if flat != world.geometry.sky_flat and not _is_lost_in_sky(world, line, z):
        distance = div(wrap(z - muzzle), slope)
        x = world.path.x + mul(trig.cosine(angle), distance)
        puffs.mark_wall(world, shooter, x, world.path.y + mul(trig.sine(angle), distance), z)


def _can_hit(shooter: Thing, thing: Thing) -> bool:
    if thing is shooter or not thing.flags & flags.SHOOTABLE:
        return False
    if thing.flags3 & flags.GHOST and shooter.player is not None:
        return not shooter.player.weapon.flags & flags.NOHITGHOSTS
    return True


def _trace_from(world: World, shooter: Thing, angle: i64, reach: i64) -> Path:
    world.count_step(shooter)
    world.player.leftovers.attack_range = reach
    end_x = shooter.x + (reach >> 16) * trig.cosine(angle)
    end_y = shooter.y + (reach >> 16) * trig.sine(angle)
    return trace(world, shooter.x, shooter.y, end_x, end_y, True)


def _has_back(line: Line) -> bool:
    return line.flags & geometry.TWO_SIDED != 0 and line.back >= 0


def _clears(world: World, line: Line, muzzle: i64, slope: i64, distance: i64) -> bool:
    if not _has_back(line):
        return False
    front = world.sectors[line.front]
    back = world.sectors[line.back]
    always = world.rules.shots_hit_planes
    if always or front.floor != back.floor:
        if div(wrap(max(front.floor, back.floor) - muzzle), distance) > slope:
            return False
    if always or front.ceiling != back.ceiling:
        return div(wrap(min(front.ceiling, back.ceiling) - muzzle), distance) >= slope
    return True


def _is_in_line(thing: Thing, muzzle: i64, slope: i64, distance: i64) -> bool:
    return (
        div(wrap(thing.z + thing.height - muzzle), distance) >= slope
        and div(wrap(thing.z - muzzle), distance) <= slope
    )


def _is_lost_in_sky(world: World, line: Line, z: i64) -> bool:
    front = world.sectors[line.front]
    if not world.has_sky(front):
        return False
    if z > front.ceiling:
        return True
    if line.back < 0:
        return False
    back = world.sectors[line.back]
    return world.has_sky(back) and (world.rules.sky_swallows_shots or back.ceiling < z)
