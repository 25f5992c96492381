"""The functions that give a value to an expression."""

from __future__ import annotations

import math
from typing import ClassVar, final

from painchance.engines.zdoom.actions.spec import Declared, Spec
from painchance.engines.zdoom.sim import items, units
from painchance.engines.zdoom.sim.units import OTHER, real
from painchance.engines.zdoom.vm import code
from painchance.engines.zdoom.vm.code import Call


@final
class Random(Declared):
    spec: ClassVar[Spec] = Spec(
        "random", "low=0 high=255", "A whole number in a range.", result="int"
    )

    def run(self, call: Call) -> None:
        call.result = float(units.between(call.world.rng, call.whole("low"), call.whole("high")))


@final
class RandomReal(Declared):
    spec: ClassVar[Spec] = Spec("frandom", "low high", "Any number in a range.", result="float")

    def run(self, call: Call) -> None:
        low = call.real("low")
        call.result = low + (call.real("high") - low) * units.fraction(call.world.rng)


@final
class RandomSpread(Declared):
    spec: ClassVar[Spec] = Spec(
        "random2", "mask=255", "One masked draw less another.", result="int"
    )

    def run(self, call: Call) -> None:
        mask = call.whole("mask")
        first = call.world.rng.draw(OTHER) & mask
        call.result = float(first - (call.world.rng.draw(OTHER) & mask))


@final
class RandomPick(Declared):
    spec: ClassVar[Spec] = Spec(
        "randompick frandompick", "*values", "One of its arguments.", result="like"
    )

    def run(self, call: Call) -> None:
        values = call.rest()
        call.result = code.evaluate(call, values[units.between(call.world.rng, 0, len(values) - 1)])


@final
class Extreme(Declared):
    spec: ClassVar[Spec] = Spec(
        "min max", "*values", "The least or the greatest of its arguments.", result="like"
    )

    def run(self, call: Call) -> None:
        values = [code.evaluate(call, each) for each in call.rest()]
        call.result = min(values) if self.name == "min" else max(values)


@final
class Clamp(Declared):
    spec: ClassVar[Spec] = Spec(
        "clamp", "value low high", "A value, kept within a range.", result="like"
    )

    def run(self, call: Call) -> None:
        call.result = max(min(call.real("value"), call.real("high")), call.real("low"))


@final
class Magnitude(Declared):
    spec: ClassVar[Spec] = Spec("abs", "value", "A value without its sign.", result="like")

    def run(self, call: Call) -> None:
        call.result = abs(call.real("value"))


@final
class Whole(Declared):
    spec: ClassVar[Spec] = Spec("int", "value", "A value, rounded toward zero.", result="int")

    def run(self, call: Call) -> None:
        call.result = float(call.whole("value"))


@final
class Curve(Declared):
    spec: ClassVar[Spec] = Spec(
        "float double sin cos sqrt floor ceil round",
        "value",
        "Angles are in degrees.",
        result="float",
    )

    def run(self, call: Call) -> None:
        value = call.real("value")
        name = self.name
        if name == "sin" or name == "cos":
            value = math.sin(units.radians(value if name == "sin" else value + 90.0))
        elif name == "sqrt":
            value = math.sqrt(max(value, 0.0))
        elif name == "floor" or name == "ceil":
            value = float(math.floor(value) if name == "floor" else math.ceil(value))
        elif name == "round":
            value = math.copysign(float(math.floor(abs(value) + 0.5)), value)
        call.result = value


@final
class CountInv(Declared):
    spec: ClassVar[Spec] = Spec(
        "CountInv", "itemtype:class ptr=0", "How many of an item it has.", result="int"
    )

    def run(self, call: Call) -> None:
        kind = call.kind("itemtype")
        holder = call.pointer("ptr")
        call.result = 0.0 if kind is None or holder is None else float(items.count(holder, kind))


@final
class GetDistance(Declared):
    spec: ClassVar[Spec] = Spec(
        "GetDistance", "checkz ptr=2", "How far away another is.", result="float"
    )

    def run(self, call: Call) -> None:
        other = call.pointer("ptr")
        thing = call.thing
        call.result = 0.0
        if other is not None:
            flat = units.length(real(other.x - thing.x), real(other.y - thing.y))
            call.result = units.length(
                flat, real(other.z - thing.z) if call.switch("checkz") else 0.0
            )


@final
class SpawnHealth(Declared):
    spec: ClassVar[Spec] = Spec(
        "GetSpawnHealth SpawnHealth", "", "The health that it began with.", result="int"
    )

    def run(self, call: Call) -> None:
        call.result = float(call.thing.kind.health)
