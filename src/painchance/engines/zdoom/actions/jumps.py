"""Functions that choose the next state."""

from __future__ import annotations

from typing import ClassVar, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.actions.spec import Declared, Spec
from painchance.engines.zdoom.sim import bullets, chasing, items, marks, states, units
from painchance.engines.zdoom.sim.actor import are_friends, traits_of
from painchance.engines.zdoom.sim.units import OTHER, real
from painchance.engines.zdoom.vm import code, fields
from painchance.engines.zdoom.vm.code import Call


def _holds(holder: Thing | None, kind: ThingType | None, amount: i64) -> bool:
    if holder is None or kind is None:
        return False
    return items.count(holder, kind) >= (
        amount if amount > 0 else max(traits_of(kind).max_amount, i64(1))
    )


@final
class State(Declared):
    spec: ClassVar[Spec] = Spec(
        "ResolveState state", "label:state", "The state with this label, for `return`."
    )

    def run(self, call: Call) -> None:
        call.go(call.state("label"))


@final
class Jump(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Jump", "chance *labels:state", "Jumps to one of some states, `chance` times in 256."
    )

    def run(self, call: Call) -> None:
        labels = call.rest()
        rng = call.world.rng
        jumps = rng.draw(OTHER) < call.whole("chance")
        call.go(call.state_of(labels[units.between(rng, 0, len(labels) - 1)]) if jumps else None)


@final
class JumpIf(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_JumpIf", "expression label:state", "Jumps if an expression is true."
    )

    def run(self, call: Call) -> None:
        call.jump_if(call.switch("expression"), "label")


@final
class JumpIfHealthLower(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_JumpIfHealthLower", "health label:state ptr_selector=0", "Jumps below a health."
    )

    def run(self, call: Call) -> None:
        other = call.pointer("ptr_selector")
        call.jump_if(other is not None and other.health < call.whole("health"), "label")


@final
class JumpIfCloser(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_JumpIfCloser A_JumpIfTracerCloser A_JumpIfMasterCloser",
        "distance label:state noz=0",
        "Jumps if the target, tracer or master is near.",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        if self.name != "a_jumpifcloser":
            other = call.select(thing, code.TRACER if "tracer" in self.name else code.MASTER)
        elif thing.player is None:
            other = call.target()
        else:
            _, other = bullets.autoaim(call.world, thing, thing.angle)
        limit = call.real("distance")
        near = False
        if other is not None and chasing.distance(call.world, thing, other) < limit:
            gap = max(thing.z - other.z - other.height, other.z - thing.z - thing.height)
            near = call.switch("noz") or real(gap) < limit
        call.jump_if(near, "label")


@final
class JumpByMeleeRange(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_JumpIfTargetInsideMeleeRange A_JumpIfTargetOutsideMeleeRange",
        "label:state",
        "Jumps by whether a blow would land.",
    )

    def run(self, call: Call) -> None:
        target = call.target()
        inside = target is not None and chasing.in_melee_range(call.world, call.thing, target)
        call.jump_if(inside == ("inside" in self.name), "label")


@final
class JumpIfInventory(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_JumpIfInventory A_JumpIfInTargetInventory",
        "itemtype:class itemamount label:state owner=0",
        "Jumps if it, or its target, has so many of an item; 0 is all that it can carry.",
    )

    def run(self, call: Call) -> None:
        first = call.target() if "target" in self.name else call.thing
        holder = None if first is None else call.select(first, call.whole("owner"))
        call.jump_if(_holds(holder, call.kind("itemtype"), call.whole("itemamount")), "label")


@final
class JumpBySight(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_JumpIfTargetInLOS A_JumpIfInTargetLOS",
        "label:state fov=0 flags=0 dist_max=0 dist_close=0",
        "Jumps if it sees its target, or its target sees it.",
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        options = call.options("flags", 0b1_1010_0111_1111)
        other = call.select(thing, code.MASTER if options & 64 else code.TARGET)
        if options & 4096 or (options & 1 and thing.flags & flags.MISSILE):
            seeks = options & 4096 != 0 or call.actor.has(marks.SEEKERMISSILE)
            other = call.select(thing, code.TRACER) if seeks else None
        looks = self.name == "a_jumpiftargetinlos"
        if thing.player is not None and looks:
            ray = bullets.Ray(thing, thing.angle, bullets.MONSTER_RANGE)
            other = bullets.aim(world, ray, 0.5 if options & 2048 else bullets.VIEW)
        call.go(None)
        if other is None or (options & 32 and other.health <= 0):
            return
        apart = units.length(chasing.distance(world, thing, other), real(other.z - thing.z))
        close = apart < call.real("dist_close")
        if 0.0 < call.real("dist_max") < apart or (close and options & 16):
            return
        field = 0 if close and options & 4 else call.angle("fov")
        in_view = sight.is_in_view(thing if looks else other, other if looks else thing, field)
        seen = (
            options & 2 != 0
            or (close and options & 8 != 0)
            or sight.check_sight(world, thing, other)
        )
        call.jump_if(
            in_view and seen and not (options & 512 and are_friends(thing, other)), "label"
        )


@final
class CheckPlane(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckFloor A_CheckCeiling",
        "label:state",
        "Jumps if it touches the floor, or the ceiling.",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        touches = thing.z + thing.height >= thing.ceiling
        call.jump_if(thing.z <= thing.floor if self.name == "a_checkfloor" else touches, "label")


@final
class CheckSight(Declared):
    spec: ClassVar[Spec] = Spec("A_CheckSight", "label:state", "Jumps if the player cannot see it.")

    def run(self, call: Call) -> None:
        body = call.select(call.thing, code.FIRST_PLAYER)
        call.jump_if(
            body is not None and not sight.check_sight(call.world, body, call.thing), "label"
        )


@final
class CheckRange(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckRange A_CheckSightOrRange",
        "distance label:state ~two_dimension",
        "Jumps if the player is far away, and for the second cannot see it.",
    )

    def run(self, call: Call) -> None:
        world = call.world
        body = call.select(call.thing, code.FIRST_PLAYER)
        far = body is not None and chasing.distance(world, body, call.thing) > call.real("distance")
        if far and body is not None and "sight" in self.name:
            far = not sight.check_sight(world, body, call.thing)
        call.jump_if(far, "label")


@final
class CheckFlag(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckFlag", "flagname:flag label:state check_pointer=0", "Jumps if a flag is set."
    )

    def run(self, call: Call) -> None:
        other = call.pointer("check_pointer")
        call.jump_if(other is not None and fields.has_flag(other, call.whole("flagname")), "label")


def _gives_up(call: Call, persistence: i64) -> bool:
    target = call.target()
    if target is not None:
        chasing.face(call.world, call.thing, target)
    if call.world.rng.draw(OTHER) < persistence:
        return False
    return (
        target is None
        or target.health <= 0
        or not sight.check_sight(call.world, call.thing, target)
    )


@final
class MonsterRefire(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_MonsterRefire", "chance label:state", "May jump if the target is dead or hidden."
    )

    def run(self, call: Call) -> None:
        call.jump_if(_gives_up(call, call.whole("chance")), "label")


@final
class StockRefire(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CPosRefire A_SpidRefire A_SentinelRefire",
        "",
        "May end an attack on a dead or hidden target.",
    )

    def run(self, call: Call) -> None:
        sentinel = self.name == "a_sentinelrefire"
        world = call.world
        stops = _gives_up(call, 30 if sentinel else 40 if self.name == "a_cposrefire" else 10)
        if stops or (sentinel and world.rng.draw(OTHER) >= 30 and world.rng.draw(OTHER) < 40):
            states.enter(world, call.thing, call.thing.kind.see_frame)
