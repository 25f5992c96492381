"""MBF21's tests and flags, with which frames become a program."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import placement, sight
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import unsigned
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_FRAME: Final = Argument("frame", "frame", "arg1")
_IN_SIGHT: Final = (_FRAME, Argument("field_of_view", "fixed degrees", "arg2"))
_CLOSER: Final = (_FRAME, Argument("distance", "fixed", "arg2"))
_FLAGS: Final = (Argument("flags", "flags", "arg1"), Argument("flags2", "flags2", "arg2"))

_ALL_FLAGS2: Final = 2 * flags.FULLVOLSOUNDS - 1


class _Jump(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")

    def run(self, world: World, thing: Thing) -> None:
        if self.holds(world, thing):
            frames.jump(world, thing, self.destination.for_thing(thing))

    def holds(self, world: World, thing: Thing) -> bool:
        raise NotImplementedError


class JumpIfHealthBelow(_Jump):
    spec: ClassVar = Spec(
        "A_JumpIfHealthBelow",
        "Goes to a frame if its health is below an amount.",
        (_FRAME, Argument("health", "integer", "arg2")),
        jumps="test",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.health = arguments.number("health")

    def holds(self, world: World, thing: Thing) -> bool:
        return thing.health < self.health


class _JumpIfInSight(_Jump):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.field = trig.from_fixed_degrees(arguments.number("field_of_view"))

    def sees(self, world: World, thing: Thing, other: Thing | None) -> bool:
        if other is None:
            return False
        if world.rules.eternity_pointers:
            in_view = sight.is_in_garbled_view(thing, other, self.field)
        else:
            in_view = sight.is_in_view(thing, other, self.field)
        return in_view and sight.check_sight(world, thing, other)


class JumpIfTargetInSight(_JumpIfInSight):
    spec: ClassVar = Spec(
        "A_JumpIfTargetInSight",
        "Goes to a frame if it can see its target.",
        _IN_SIGHT,
        jumps="test",
    )

    def holds(self, world: World, thing: Thing) -> bool:
        return self.sees(world, thing, thing.target)


class JumpIfTracerInSight(_JumpIfInSight):
    spec: ClassVar = Spec(
        "A_JumpIfTracerInSight",
        "Goes to a frame if it can see its tracer.",
        _IN_SIGHT,
        jumps="test",
    )

    def holds(self, world: World, thing: Thing) -> bool:
        return self.sees(world, thing, thing.tracer)


class _JumpIfCloser(_Jump):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.distance = arguments.number("distance")

    def is_near(self, thing: Thing, other: Thing | None) -> bool:
        return other is not None and attack_checks.distance_between(thing, other) < self.distance


class JumpIfTargetCloser(_JumpIfCloser):
    spec: ClassVar = Spec(
        "A_JumpIfTargetCloser", "Goes to a frame if its target is near.", _CLOSER, jumps="test"
    )

    def holds(self, world: World, thing: Thing) -> bool:
        return self.is_near(thing, thing.target)


class JumpIfTracerCloser(_JumpIfCloser):
    spec: ClassVar = Spec(
        "A_JumpIfTracerCloser", "Goes to a frame if its tracer is near.", _CLOSER, jumps="test"
    )

    def holds(self, world: World, thing: Thing) -> bool:
        return self.is_near(thing, thing.tracer)


class JumpIfFlagsSet(_Jump):
    spec: ClassVar = Spec(
        "A_JumpIfFlagsSet",
        "Goes to a frame if it has all of some flags.",
        (_FRAME, Argument("flags", "flags", "arg2"), Argument("flags2", "flags2", "arg3")),
        jumps="test",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.flags = unsigned(arguments.number("flags"))
        self.flags2: i64 = arguments.number("flags2") & _ALL_FLAGS2

    def holds(self, world: World, thing: Thing) -> bool:
        return thing.flags & self.flags == self.flags and thing.flags2 & self.flags2 == self.flags2


class _ChangeFlags(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.flags = unsigned(arguments.number("flags"))
        self.flags2: i64 = arguments.number("flags2") & _ALL_FLAGS2

    def change(self, world: World, thing: Thing, changed: i64) -> None:
        if world.rules.eternity_pointers:
            placement.change_flags(world, thing, changed)
        else:
            placement.change_flags_and_relink(world, thing, changed)


class AddFlags(_ChangeFlags):
    spec: ClassVar = Spec("A_AddFlags", "Gives the thing some flags.", _FLAGS, role="add flags")

    def run(self, world: World, thing: Thing) -> None:
        self.change(world, thing, thing.flags | self.flags)
        thing.flags2 |= self.flags2


class RemoveFlags(_ChangeFlags):
    spec: ClassVar = Spec(
        "A_RemoveFlags", "Takes some flags from the thing.", _FLAGS, role="remove flags"
    )

    def run(self, world: World, thing: Thing) -> None:
        self.change(world, thing, thing.flags & ~self.flags)
        thing.flags2 &= ~self.flags2
