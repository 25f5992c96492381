"""The functions that give a value to an expression."""

from __future__ import annotations

import math
from typing import ClassVar

from painchance.engines.zdoom.fixed.actions.spec import Declared, Spec
from painchance.engines.zdoom.fixed.sim import items, units
from painchance.engines.zdoom.fixed.sim.units import OTHER, real
from painchance.engines.zdoom.fixed.vm import code
from painchance.engines.zdoom.fixed.vm.code import Call


class Random(Declared):
    spec: ClassVar = Spec(
        "random", "A whole number in a range.", signature="low=0 high=255", result="int"
    )

    def run(self, call: Call) -> None:
        call.result = float(units.between(call.world.rng, call.whole("low"), call.whole("high")))


class RandomReal(Declared):
    spec: ClassVar = Spec("frandom", "Any number in a range.", signature="low high", result="float")

    def run(self, call: Call) -> None:
        low = call.real("low")
        call.result = low + (call.real("high") - low) * units.fraction(call.world.rng)


class RandomSpread(Declared):
    spec: ClassVar = Spec(
        "random2", "One masked draw less another.", signature="mask=255", result="int"
    )

    def run(self, call: Call) -> None:
        mask = call.whole("mask")
        first = call.world.rng.draw(OTHER) & mask
        call.result = float(first - (call.world.rng.draw(OTHER) & mask))


class RandomPick(Declared):
    spec: ClassVar = Spec(
        "randompick frandompick", "One of its arguments.", signature="*values", result="like"
    )

    def run(self, call: Call) -> None:
        values = call.rest()
        call.result = code.evaluate(call, values[units.between(call.world.rng, 0, len(values) - 1)])


class Extreme(Declared):
    spec: ClassVar = Spec(
        "min max", "The least or the greatest of its arguments.", signature="*values", result="like"
    )

    def run(self, call: Call) -> None:
        values = [code.evaluate(call, each) for each in call.rest()]
        call.result = min(values) if self.name == "min" else max(values)


class Clamp(Declared):
    spec: ClassVar = Spec(
        "clamp", "A value, kept within a range.", signature="value low high", result="like"
    )

    def run(self, call: Call) -> None:
        call.result = max(min(call.real("value"), call.real("high")), call.real("low"))


class Magnitude(Declared):
    spec: ClassVar = Spec("abs", "A value without its sign.", signature="value", result="like")

    def run(self, call: Call) -> None:
        call.result = abs(call.real("value"))


class Whole(Declared):
    spec: ClassVar = Spec("int", "A value, rounded toward zero.", signature="value", result="int")

    def run(self, call: Call) -> None:
        call.result = float(call.whole("value"))


class Curve(Declared):
    spec: ClassVar = Spec(
        "float double sin cos sqrt floor ceil round",
        "Angles are in degrees.",
        signature="value",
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


class CountInv(Declared):
    spec: ClassVar = Spec(
        "CountInv", "How many of an item it has.", signature="itemtype:class ptr=0", result="int"
    )

    def run(self, call: Call) -> None:
        kind = call.kind("itemtype")
        holder = call.pointer("ptr")
        call.result = 0.0 if kind is None or holder is None else float(items.count(holder, kind))


class GetDistance(Declared):
    spec: ClassVar = Spec(
        "GetDistance", "How far away another is.", signature="checkz ptr=2", result="float"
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


class SpawnHealth(Declared):
    spec: ClassVar = Spec(
        "GetSpawnHealth SpawnHealth", "The health that it began with.", result="int"
    )

    def run(self, call: Call) -> None:
        call.result = float(call.thing.kind.health)
