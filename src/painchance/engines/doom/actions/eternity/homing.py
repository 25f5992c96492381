"""Steering missiles."""

from __future__ import annotations

import math
from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions import steering
from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.mbf.things import TURN, TURN_EXTRAS, Turning
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_LOOKS: Final = 1
_PRECISE: Final = 2
_KEEPS_SPEED: Final = 4


class GenTracer(ThingPointer):
    spec: ClassVar = Spec(
        "A_GenTracer",
        "Homes in as the revenant's missile does, on any tic and without smoke.",
        role="steer",
    )

    def run(self, world: World, thing: Thing) -> None:
        steering.follow_tracer(world, thing)


class TurnProjectile(ThingPointer):
    spec: ClassVar = Spec(
        "A_TurnProjectile", "Turn, and then flies the new way.", TURN, TURN_EXTRAS
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.turning = Turning(arguments)

    def run(self, world: World, thing: Thing) -> None:
        self.turning.apply(thing)
        missiles.point(world, thing, thing.angle)


class SeekerMissile(ThingPointer):
    spec: ClassVar = Spec(
        "A_SeekerMissile",
        "Homes in on its tracer, and may look for one.",
        in_order(
            Argument("threshold", "angle", default=trig.DEG90),
            Argument("max_turn", "angle", default=trig.DEG90),
            Argument("options", "options", words="look precise curspeed"),
            Argument("chance", "integer", default=50),
            Argument("cells", "fixed", default=10 * UNIT),
        ),
        role="steer",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.threshold: i64 = min(unsigned(arguments.number("threshold")), i64(trig.DEG90))
        self.max_turn: i64 = min(unsigned(arguments.number("max_turn")), i64(trig.DEG90))
        self.options = arguments.number("options")
        self.chance = arguments.number("chance")
        self.reach = wrap(arguments.number("cells") * 128)

    def run(self, world: World, thing: Thing) -> None:
        prey = thing.tracer
        if prey is None or prey.health <= 0:
            prey = thing.tracer if self._finds_prey(world, thing) else None
            if prey is None:
                return
        speed = world.speed_of(thing.kind)
        if self.options & _KEEPS_SPEED:
            speed = int(math.hypot(thing.momx, thing.momy, thing.momz))
        if speed == 0:
            raise fault(
                thing,
                "zero-speed",
                "it seeks with a speed of 0, so the engine would divide by zero",
                "speed",
            )
        # The engine takes any turn to the right to be past the threshold.
        far = unsigned(attack_checks.bearing_of(thing, prey) - thing.angle) > self.threshold
        most = self.max_turn // 2 if far else self.max_turn
        thing.angle = unsigned(steering.turned_toward(thing, prey, most))
        thing.momx, thing.momy = trig.rotate(speed, 0, thing.angle)
        tics = max(quotient(attack_checks.distance_between(thing, prey), speed), i64(1))
        if self.options & _PRECISE:
            thing.momz = quotient(wrap(prey.z + (prey.height >> 1) - thing.z), tics)
        else:
            steering.nudge_climb(thing, prey, tics)

    def _finds_prey(self, world: World, thing: Thing) -> bool:
        if not self.options & _LOOKS or world.rng.draw(streams.SEEK) >= self.chance:
            return False
        return steering.scan_for_tracer(world, thing, 0xFFFFFFFF, self.reach)
