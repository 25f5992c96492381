"""The ways in which a missile finds a tracer and homes in on it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import hitscan, missiles
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_HOMING_TURN: Final = 0x0C000000
_RAYS: Final = 40


def follow_tracer(world: World, missile: Thing) -> None:
    """As a revenant's missile does."""
    prey = missile.tracer
    if prey is not None and prey.health > 0:
        missiles.point(world, missile, turned_toward(missile, prey, _HOMING_TURN))
        tics = missiles.flight_tics(world, missile, prey.x - missile.x, prey.y - missile.y)
        nudge_climb(missile, prey, tics)


def turned_toward(missile: Thing, prey: Thing, most: i64) -> i64:
    turn = unsigned(attack_checks.bearing_of(missile, prey) - missile.angle)
    return missile.angle + (max(wrap(turn), -most) if turn > trig.DEG180 else min(turn, most))


def nudge_climb(missile: Thing, prey: Thing, tics: i64) -> None:
    climb = quotient(wrap(prey.z + 40 * UNIT - missile.z), tics)
    missile.momz += -(UNIT // 8) if climb < missile.momz else UNIT // 8


def seek(world: World, missile: Thing, threshold: i64, most: i64) -> Thing | None:
    """Heretic's turn: all the way within the threshold, else by half. Gives the tracer."""
    prey = missile.tracer
    if prey is None or not prey.flags & flags.SHOOTABLE:
        missile.tracer = None
        return None
    difference = attack_checks.bearing_of(missile, prey) - missile.angle
    turn = _size_of_turn(difference)
    leftward = (difference > 0) == (-trig.DEG180 <= difference <= trig.DEG180)
    if turn > threshold:
        turn = min(turn >> 1, most)
    missiles.point(world, missile, missile.angle + (turn if leftward else -turn))
    return prey


def _size_of_turn(difference: i64) -> i64:
    """The engine makes the way round through east one too short."""
    turn = difference if difference > 0 else -difference
    return 0xFFFFFFFF - turn if turn > trig.DEG180 else turn


def seek_loosely(world: World, missile: Thing, threshold: i64, most: i64) -> None:
    """Climbs only while it would pass clean over or under."""
    prey = seek(world, missile, threshold, most)
    if prey is not None:
        if missile.z + missile.height < prey.z or prey.z + prey.height < missile.z:
            tics = missiles.flight_tics(world, missile, prey.x - missile.x, prey.y - missile.y)
            missile.momz = quotient(wrap(prey.z - missile.z), tics)


def scan_for_tracer(world: World, missile: Thing, field: i64, reach: i64) -> bool:
    """Eternity's search: rays that fan out to each side by turns."""
    for ray in range(i64(1), _RAYS):
        offset = field // _RAYS * (ray // 2)
        hitscan.aim(world, missile, missile.angle + (offset if ray & 2 else -offset), reach, True)
        found = world.aimed_at
        if found is not None and is_fair_game(missile, found):
            missile.tracer = found
            return True
    return False


def is_fair_game(missile: Thing, thing: Thing) -> bool:
    shooter = missile.target
    if shooter is None:
        raise fault(
            missile,
            "no-shooter",
            "it looks for a victim but has no shooter, so the engine would crash",
        )
    return thing is not shooter and not rosters.are_friends(thing, shooter)
