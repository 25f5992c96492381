"""Codepointers that work a thing's counters, and jump by them."""

from __future__ import annotations

from typing import ClassVar

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.eternity import counting
from painchance.engines.doom.actions.eternity.counting import Bank
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


class _CounterJump(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.comparison = counting.Comparison(arguments)
        self.counter = arguments.number("counter")

    def run(self, world: World, thing: Thing) -> None:
        if self.comparison.holds_for_counter(Bank(world, thing, False), self.counter):
            frames.jump(world, thing, self.destination.for_thing(thing))


class CounterJump(_CounterJump):
    spec: ClassVar = Spec(
        "A_CounterJump",
        "Goes to a frame if a counter passes a test.",
        in_order(Argument("frame", "frame"), counting.TEST, counting.VALUE, counting.WHICH),
        jumps="test",
    )


class CounterJumpEx(_CounterJump):
    spec: ClassVar = Spec(
        "A_CounterJumpEx",
        "CounterJump, to a label.",
        in_order(Argument("frame", "label"), counting.TEST, counting.VALUE, counting.WHICH),
        jumps="test",
    )


class HealthJump(ThingPointer):
    spec: ClassVar = Spec(
        "A_HealthJump",
        "Goes to a frame if its health passes a test.",
        in_order(Argument("frame", "frame"), counting.TEST, counting.VALUE),
        jumps="test",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.comparison = counting.Comparison(arguments)

    def run(self, world: World, thing: Thing) -> None:
        if self.comparison.holds(Bank(world, thing, False), thing.health):
            frames.jump(world, thing, self.destination.for_thing(thing))


class CounterSwitch(ThingPointer):
    spec: ClassVar = Spec(
        "A_CounterSwitch",
        "Goes as many frames past a first one as a counter says.",
        in_order(counting.WHICH, Argument("first_frame", "frame"), Argument("frames", "integer")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.switch = counting.Switch(arguments)

    def run(self, world: World, thing: Thing) -> None:
        first = self.switch.first.for_thing(thing)
        frames.jump(world, thing, self.switch.choose(Bank(world, thing, False), first))


class CounterSwitchEx(ThingPointer):
    spec: ClassVar = Spec(
        "A_CounterSwitchEx",
        "Goes to one of any number of labels, chosen by a counter.",
        in_order(counting.WHICH, Argument("labels", "label")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.counter = arguments.number("counter")
        self.labels = arguments.labels_from(2)

    def run(self, world: World, thing: Thing) -> None:
        bank = Bank(world, thing, False)
        if bank.has(self.counter) and 0 <= bank.read(self.counter) < len(self.labels):
            frames.jump(world, thing, self.labels[bank.read(self.counter)].for_thing(thing))


class SetCounter(ThingPointer):
    spec: ClassVar = Spec(
        "A_SetCounter", "Sets a counter, or combines it with a constant.", counting.ASSIGNMENT
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.assignment = counting.Assignment(arguments)

    def run(self, world: World, thing: Thing) -> None:
        self.assignment.apply(Bank(world, thing, False))


class CounterOp(ThingPointer):
    spec: ClassVar = Spec(
        "A_CounterOp", "Combines two counters into a third.", counting.CALCULATION
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.calculation = counting.Calculation(arguments)

    def run(self, world: World, thing: Thing) -> None:
        self.calculation.apply(Bank(world, thing, False))


class CopyCounter(ThingPointer):
    spec: ClassVar = Spec("A_CopyCounter", "Copies one counter to another.", counting.COPY)

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.copy = counting.Copy(arguments)

    def run(self, world: World, thing: Thing) -> None:
        self.copy.apply(Bank(world, thing, False))


class SetTics(ThingPointer):
    spec: ClassVar = Spec(
        "A_SetTics",
        "Sets how long this frame lasts, from a constant or a counter, plus a draw.",
        counting.TIMING,
        role="set tics",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.timing = counting.Timing(arguments)

    def run(self, world: World, thing: Thing) -> None:
        thing.tics = self.timing.choose(Bank(world, thing, False), streams.SET_TICS, thing.tics)


class AproxDistance(ThingPointer):
    spec: ClassVar = Spec(
        "A_AproxDistance",
        "Puts the rough distance to the target in a counter, or -1 for none.",
        in_order(counting.WHICH),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.counter = arguments.number("counter")

    def run(self, world: World, thing: Thing) -> None:
        bank = Bank(world, thing, False)
        target = thing.target
        if bank.has(self.counter):
            distance = -1 if target is None else attack_checks.distance_between(thing, target) >> 16
            bank.write(self.counter, distance)


class CounterDiceRoll(ThingPointer):
    spec: ClassVar = Spec(
        "A_CounterDiceRoll",
        "Rolls dice into a counter.",
        in_order(
            counting.WHICH,
            Argument("dice", "integer"),
            Argument("sides", "integer"),
            Argument("bonus", "integer"),
            Argument("operation", "keyword", words="assign add"),
            Argument("manner", "keyword", words="multiplyone rollmany"),
        ),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.counter = arguments.number("counter")
        self.dice = arguments.number("dice")
        self.sides = arguments.number("sides")
        self.bonus = arguments.number("bonus")
        self.operation = arguments.number("operation")
        self.manner = arguments.number("manner")

    def run(self, world: World, thing: Thing) -> None:
        bank = Bank(world, thing, False)
        if not bank.has(self.counter) or self.sides <= 0 or (self.manner == 1 and self.dice < 0):
            return
        total = self.bonus
        if self.manner == 0:
            total += world.rng.roll(streams.COUNTER, self.sides) * self.dice
        elif self.manner == 1:
            for _ in range(self.dice):
                world.count_step(thing)
                total += world.rng.roll(streams.COUNTER, self.sides)
        if self.operation == 0 or self.operation == 1:
            bank.write(self.counter, total + self.operation * bank.read(self.counter))
