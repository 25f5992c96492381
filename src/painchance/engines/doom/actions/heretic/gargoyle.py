"""Gargoyles, which shatter when they fall."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.doom.skulls import fly_at
from painchance.engines.doom.actions.heretic import common
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import puffs
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.thing import CHARGE_ENDS_AWAKE, CRASHED, Thing
from painchance.engines.doom.sim.world import World

_FIRST_CHUNK: Final = 395
_FIREBALL: Final = 397
_SHATTERING: Final = 2642
_TORN_APART: Final = 666  # in counter 0


def _crash_if_down(world: World, thing: Thing) -> None:
    if thing.z <= thing.floor and thing.kind.crash_frame.number != 0:
        thing.marks |= CRASHED
        frames.set_state(world, thing, thing.kind.crash_frame)


class ImpChargeAtk(ThingPointer):
    spec: ClassVar = Spec(
        "A_ImpChargeAtk",
        "One time in four flies at the target; otherwise goes back to chasing.",
        attacks=True,
        enters=("see",),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None or world.rng.draw(streams.GARGOYLE_CHARGE) > 64:
            frames.set_state(world, thing, thing.kind.see_frame)
        else:
            world.sound(thing, thing.kind.attack_sound)
            thing.marks |= CHARGE_ENDS_AWAKE
            fly_at(world, thing, target, 12 * UNIT)


class ImpMeleeAtk(ThingPointer):
    spec: ClassVar = Spec("A_ImpMeleeAtk", "Claws for 5 to 12.", attacks=True, role="melee")

    def run(self, world: World, thing: Thing) -> None:
        target = common.announce(world, thing)
        if target is not None:
            common.strikes(world, thing, target, streams.GARGOYLE, 8, 1, 4)


class ImpMissileAtk(ThingPointer):
    spec: ClassVar = Spec(
        "A_ImpMissileAtk",
        "Claws for 5 to 12, or throws a fireball.",
        attacks=True,
        spawns=(_FIREBALL,),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = common.announce(world, thing)
        if target is not None:
            if not common.strikes(world, thing, target, streams.FIRE_GARGOYLE, 8, 1, 4):
                common.throw(world, thing, target, _FIREBALL)


class ImpDeath(ThingPointer):
    spec: ClassVar = Spec(
        "A_ImpDeath", "Stops being solid, and crashes if it is on the floor.", enters=("crash",)
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.flags &= ~flags.SOLID
        thing.flags2 |= flags.FOOTCLIP
        _crash_if_down(world, thing)


class ImpXDeath1(ThingPointer):
    spec: ClassVar = Spec(
        "A_ImpXDeath1",
        "Stops being solid, hangs in the air, and notes that it was torn apart.",
        keeps=(0, "death"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.flags = thing.flags & ~flags.SOLID | flags.NOGRAVITY
        thing.flags2 |= flags.FOOTCLIP
        thing.set_counter(0, _TORN_APART)


class ImpXDeath2(ThingPointer):
    spec: ClassVar = Spec(
        "A_ImpXDeath2", "Starts to fall, and crashes if it is on the floor.", enters=("crash",)
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.flags &= ~flags.NOGRAVITY
        _crash_if_down(world, thing)


class ImpExplode(ThingPointer):
    spec: ClassVar = Spec(
        "A_ImpExplode",
        "Throws up two chunks.",
        spawns=(_FIRST_CHUNK, _FIRST_CHUNK + 1),
        enters=(_SHATTERING,),
        keeps=(0, "death"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.flags &= ~flags.NOGRAVITY
        for number in range(i64(_FIRST_CHUNK), _FIRST_CHUNK + 2):
            chunk = common.emit(world, thing, number)
            puffs.fling(world, chunk, streams.GARGOYLE_CRASH, 10)
            chunk.momz = 9 * UNIT
        if thing.counters[0] == _TORN_APART:
            common.go_to(world, thing, _SHATTERING)
