"""What MBF21's monster and weapon attacks have in common."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Fault
from painchance.engines.doom.actions.arguments import Argument, Arguments
from painchance.engines.doom.sim.combat import hitscan, missiles
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import mul, quotient, wrap
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

PROJECTILE_ARGUMENTS: Final = (
    Argument("thing", "thing", "arg1"),
    Argument("angle", "fixed degrees", "arg2"),
    Argument("pitch", "fixed degrees", "arg3"),
    Argument("right", "fixed", "arg4"),
    Argument("up", "fixed", "arg5"),
)


def bullet_arguments(damage: int, dice: int) -> tuple[Argument, ...]:
    return (
        Argument("horizontal_spread", "fixed degrees", "arg1"),
        Argument("vertical_spread", "fixed degrees", "arg2"),
        Argument("bullets", "integer", "arg3", 1),
        Argument("damage", "integer", "arg4", damage),
        Argument("dice", "integer", "arg5", dice),
    )


@final
class Roll:
    """Damage: a base, times a roll of one die."""

    def __init__(self, arguments: Arguments) -> None:
        self.name = arguments.name
        self.base = arguments.number("damage")
        self.faces: i64 = abs(arguments.number("dice"))

    def roll(self, world: World, attacker: Thing) -> i64:
        if self.faces == 0:
            cause = f"{self.name} rolls a die of 0 sides, so the engine would divide by zero"
            player = world.player
            if attacker is player.body:
                raise Fault(weapons.describe(player, player.hands, "zero-dice", cause, "dice"))
            raise fault(attacker, "zero-dice", cause, "dice")
        return wrap(world.rng.roll(streams.MBF21, self.faces) * self.base)


@final
class Volley:
    def __init__(self, arguments: Arguments) -> None:
        self.horizontal = trig.from_fixed_degrees(abs(arguments.number("horizontal_spread")))
        self.vertical = trig.from_fixed_degrees(abs(arguments.number("vertical_spread")))
        self.bullets = arguments.number("bullets")
        self.damage = Roll(arguments)

    def fire(self, world: World, shooter: Thing, aim: i64) -> None:
        for _ in range(self.bullets):
            amount = self.damage.roll(world, shooter)
            angle = shooter.angle + _scatter(world, self.horizontal)
            slope = aim + trig.slope_of_pitch(_scatter(world, self.vertical))
            hitscan.shoot(world, shooter, angle, hitscan.BULLET_RANGE, slope, amount)


def _scatter(world: World, spread: i64) -> i64:
    return wrap(quotient(spread * world.rng.spread(streams.MBF21), 255))


@final
class Deflection:
    """Changes to a missile's course and place, made after it has been fired in the usual way."""

    def __init__(self, arguments: Arguments) -> None:
        pitch = arguments.number("pitch")
        size = wrap(trig.from_fixed_degrees(abs(pitch)))
        self.slope = trig.slope_of_pitch(size if pitch >= 0 else -size)
        self.turn = trig.turn_of_fixed_degrees(arguments.number("angle"))
        self.right = arguments.number("right")
        self.up = arguments.number("up")

    def apply(self, world: World, shooter: Thing, missile: Thing) -> None:
        missiles.point(world, missile, missile.angle + self.turn)
        missile.momz = wrap(missile.momz + mul(world.speed_of(missile.kind), self.slope))
        missile.x = wrap(missile.x + mul(self.right, trig.cosine(shooter.angle - trig.DEG90)))
        missile.y = wrap(missile.y + mul(self.right, trig.sine(shooter.angle - trig.DEG90)))
        missile.z = wrap(missile.z + self.up)
