"""Giving and taking items."""

from __future__ import annotations

from typing import ClassVar, final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.sim import harm, items, marks, units
from painchance.engines.zdoom.sim.actor import actor_of, has, search_bodies, traits_of
from painchance.engines.zdoom.sim.units import real
from painchance.engines.zdoom.vm.code import Call


def _holder(call: Call, name: str) -> Thing | None:
    first = call.target() if "target" in name else call.thing
    return None if first is None else call.select(first, call.whole("giveto"))


@final
class Give(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_GiveInventory A_GiveToTarget",
        "itemtype:class amount=0 giveto=0",
        "Gives an item to it, or to its target.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        kind = call.kind("itemtype")
        holder = _holder(call, self.name)
        given = (
            kind is not None
            and holder is not None
            and items.give(call.world, holder, kind, call.whole("amount"))
        )
        call.result = 1.0 if given else 0.0


@final
class Take(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_TakeInventory A_TakeFromTarget",
        "itemtype:class amount=0 ~flags giveto=0",
        "Takes an item from it, or from its target; 0 is all.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        kind = call.kind("itemtype")
        holder = _holder(call, self.name)
        taken = (
            kind is not None
            and holder is not None
            and items.take(call.world, holder, kind, call.whole("amount"))
        )
        call.result = 1.0 if taken else 0.0


@final
class SetInventory(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetInventory",
        "itemtype:class amount giveto=0 !beyondmax",
        "Gives or takes until it has so many.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        kind = call.kind("itemtype")
        holder = _holder(call, "")
        if kind is not None and holder is not None:
            lack = min(call.whole("amount"), traits_of(kind).max_amount) - items.count(holder, kind)
            if lack > 0:
                items.give(call.world, holder, kind, lack)
            elif lack < 0:
                items.take(call.world, holder, kind, -lack)


@final
class HealThing(Declared):
    spec: ClassVar[Spec] = Spec("HealThing", "amount max=0", "Gives it health.")

    def run(self, call: Call) -> None:
        harm.heal(call.thing, call.whole("amount"), call.whole("max"))


@final
class RadiusGive(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_RadiusGive",
        "itemtype:class distance flags amount=0 filter:class= species:name= mindist=0",
        "Gives an item to those around it.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        kind = call.kind("itemtype")
        reach = call.real("distance")
        options = call.options("flags", 0b111_1111_1111)
        wanted = call.kind("filter")
        species = call.text("species")
        for other in search_bodies(world):
            sort: i64 = 2 if other.player is not None else 4 if has(other, marks.ISMONSTER) else 8
            if other.flags & flags.CORPSE:
                sort = 32
            elif not other.flags & flags.SHOOTABLE:
                continue
            passed_over = (other is thing and not options & 1) or (
                options & 64 and other is thing.target
            )
            passed_over = passed_over or (options & 128 and other is thing.tracer)
            if passed_over or (options & 256 and other is call.actor.master) or not options & sort:
                continue
            if (wanted is not None and other.kind is not wanted) or species not in (
                "",
                actor_of(other).species,
            ):
                continue
            dx = abs(real(other.x - thing.x))
            dy = abs(real(other.y - thing.y))
            dz = abs(real(other.z + (other.height >> 1) - thing.z - (thing.height >> 1)))
            apart = max(dx, dy, dz) if options & 512 else units.length(units.length(dx, dy), dz)
            if kind is not None and call.real("mindist") <= apart <= reach:
                items.give(world, other, kind, call.whole("amount"))
