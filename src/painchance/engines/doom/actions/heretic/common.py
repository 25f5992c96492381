"""What Heretic's monsters have in common."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import damage, missiles
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

TURN_STEP: Final = 1 << 24  # Heretic's "degree", which is a 256th of a turn

TELEPORT_SOUND: Final = 301


def announce(world: World, monster: Thing) -> Thing | None:
    """Makes its attack sound if it has a target, and gives that."""
    if monster.target is not None:
        world.sound(monster, monster.kind.attack_sound)
    return monster.target


def strikes(
    world: World,
    monster: Thing,
    target: Thing,
    stream: i64,
    faces: i64,
    factor: i64,
    bonus: i64 = 0,
) -> bool:
    """False if the target is out of reach."""
    if not attack_checks.is_in_melee_range(world, monster, target):
        return False
    damage.strike(world, target, monster, world.rng.roll(stream, faces) * factor + bonus)
    return True


def throw(world: World, monster: Thing, target: Thing, number: i64) -> Thing:
    return missiles.fire_at(world, monster, target, world.content.kind(number))


def throw_from(world: World, monster: Thing, z: i64, target: Thing, number: i64) -> Thing:
    return missiles.fire_from(world, monster, z, target, world.content.kind(number))


def flank(world: World, monster: Thing, z: i64, centre: Thing, spread: i64) -> None:
    """Two more of a missile, one to each side of it."""
    angle = centre.angle
    climb = centre.momz
    missiles.fire_along(world, monster, z, angle - spread, climb, centre.kind)
    missiles.fire_along(world, monster, z, angle + spread, climb, centre.kind)


def emit(world: World, thing: Thing, number: i64, up: i64 = 0) -> Thing:
    return spawning.spawn_stock(world, number, thing.x, thing.y, thing.z + up * UNIT)


def go_to(world: World, thing: Thing, number: i64) -> None:
    frames.set_state(world, thing, world.content.frame(number))


def fizzle(world: World, missile: Thing) -> None:
    """Ends a missile's flight without an impact."""
    missile.stop()
    frames.set_state(world, missile, missile.kind.death_frame)
    missile.flags &= ~flags.MISSILE
