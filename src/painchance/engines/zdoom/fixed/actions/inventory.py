"""Giving and taking items."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import harm, items, marks, units
from painchance.engines.zdoom.fixed.sim.actor import actor_of, has, search_bodies, traits_of
from painchance.engines.zdoom.fixed.sim.units import real
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import deals


def _holder(call: Call, name: str) -> Thing | None:
    first = call.target() if "target" in name else call.thing
    return None if first is None else call.select(first, call.whole("giveto"))


class Give(Declared):
    spec: ClassVar = Spec(
        "A_GiveInventory A_GiveToTarget",
        "Gives an item to it, or to its target.",
        signature="itemtype:class amount=0 giveto=0",
        effect=SHARED,
        role="give",
        damage=deals("item"),
        variants=(Spec("A_GiveToTarget", damage=deals("item")),),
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


class Take(Declared):
    spec: ClassVar = Spec(
        "A_TakeInventory A_TakeFromTarget",
        "Takes an item from it, or from its target; 0 is all.",
        signature="itemtype:class amount=0 ~flags giveto=0",
        effect=SHARED,
        role="take",
        variants=(Spec("A_TakeFromTarget"),),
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


class SetInventory(Declared):
    spec: ClassVar = Spec(
        "A_SetInventory",
        "Gives or takes until it has so many.",
        signature="itemtype:class amount giveto=0 !beyondmax",
        effect=SHARED,
        role="give",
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


class HealThing(Declared):
    spec: ClassVar = Spec("HealThing", "Gives it health.", signature="amount max=0")

    def run(self, call: Call) -> None:
        harm.heal(call.thing, call.whole("amount"), call.whole("max"))


class RadiusGive(Declared):
    spec: ClassVar = Spec(
        "A_RadiusGive",
        "Gives an item to those around it.",
        signature="itemtype:class distance flags amount=0 filter:class= species:name= mindist=0",
        effect=SHARED,
        damage=deals("item"),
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
