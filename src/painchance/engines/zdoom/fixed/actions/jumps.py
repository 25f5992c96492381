"""Functions that choose the next state."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.spec import Declared, Spec
from painchance.engines.zdoom.fixed.sim import bullets, chasing, items, marks, states, units
from painchance.engines.zdoom.fixed.sim.actor import are_friends, traits_of
from painchance.engines.zdoom.fixed.sim.units import OTHER, real
from painchance.engines.zdoom.fixed.vm import code, fields
from painchance.engines.zdoom.fixed.vm.code import Call


def _holds(holder: Thing | None, kind: ThingType | None, amount: i64) -> bool:
    if holder is None or kind is None:
        return False
    return items.count(holder, kind) >= (
        amount if amount > 0 else max(traits_of(kind).max_amount, i64(1))
    )


class State(Declared):
    spec: ClassVar = Spec(
        "ResolveState state", "The state with this label, for `return`.", signature="label:state"
    )

    def run(self, call: Call) -> None:
        call.go(call.state("label"))


class Jump(Declared):
    spec: ClassVar = Spec(
        "A_Jump",
        "Jumps to one of some states, `chance` times in 256.",
        signature="chance *labels:state",
        jumps="chance",
    )

    def run(self, call: Call) -> None:
        labels = call.rest()
        rng = call.world.rng
        jumps = rng.draw(OTHER) < call.whole("chance")
        call.go(call.state_of(labels[units.between(rng, 0, len(labels) - 1)]) if jumps else None)


class JumpIf(Declared):
    spec: ClassVar = Spec(
        "A_JumpIf", "Jumps if an expression is true.", signature="expression label:state"
    )

    def run(self, call: Call) -> None:
        call.jump_if(call.switch("expression"), "label")


class JumpIfHealthLower(Declared):
    spec: ClassVar = Spec(
        "A_JumpIfHealthLower",
        "Jumps below a health.",
        signature="health label:state ptr_selector=0",
        jumps="test",
    )

    def run(self, call: Call) -> None:
        other = call.pointer("ptr_selector")
        call.jump_if(other is not None and other.health < call.whole("health"), "label")


class JumpIfCloser(Declared):
    spec: ClassVar = Spec(
        "A_JumpIfCloser A_JumpIfTracerCloser A_JumpIfMasterCloser",
        "Jumps if the target, tracer or master is near.",
        signature="distance label:state noz=0",
        jumps="test",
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


class JumpByMeleeRange(Declared):
    spec: ClassVar = Spec(
        "A_JumpIfTargetInsideMeleeRange A_JumpIfTargetOutsideMeleeRange",
        "Jumps by whether a blow would land.",
        signature="label:state",
    )

    def run(self, call: Call) -> None:
        target = call.target()
        inside = target is not None and chasing.in_melee_range(call.world, call.thing, target)
        call.jump_if(inside == ("inside" in self.name), "label")


class JumpIfInventory(Declared):
    spec: ClassVar = Spec(
        "A_JumpIfInventory A_JumpIfInTargetInventory",
        "Jumps if it, or its target, has so many of an item; 0 is all that it can carry.",
        signature="itemtype:class itemamount label:state owner=0",
        jumps="test",
    )

    def run(self, call: Call) -> None:
        first = call.target() if "target" in self.name else call.thing
        holder = None if first is None else call.select(first, call.whole("owner"))
        call.jump_if(_holds(holder, call.kind("itemtype"), call.whole("itemamount")), "label")


class JumpBySight(Declared):
    spec: ClassVar = Spec(
        "A_JumpIfTargetInLOS A_JumpIfInTargetLOS",
        "Jumps if it sees its target, or its target sees it.",
        signature="label:state fov=0 flags=0 dist_max=0 dist_close=0",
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


class CheckPlane(Declared):
    spec: ClassVar = Spec(
        "A_CheckFloor A_CheckCeiling",
        "Jumps if it touches the floor, or the ceiling.",
        signature="label:state",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        touches = thing.z + thing.height >= thing.ceiling
        call.jump_if(thing.z <= thing.floor if self.name == "a_checkfloor" else touches, "label")


class CheckSight(Declared):
    spec: ClassVar = Spec(
        "A_CheckSight", "Jumps if the player cannot see it.", signature="label:state"
    )

    def run(self, call: Call) -> None:
        body = call.select(call.thing, code.FIRST_PLAYER)
        call.jump_if(
            body is not None and not sight.check_sight(call.world, body, call.thing), "label"
        )


class CheckRange(Declared):
    spec: ClassVar = Spec(
        "A_CheckRange A_CheckSightOrRange",
        "Jumps if the player is far away, and for the second cannot see it.",
        signature="distance label:state ~two_dimension",
    )

    def run(self, call: Call) -> None:
        world = call.world
        body = call.select(call.thing, code.FIRST_PLAYER)
        far = body is not None and chasing.distance(world, body, call.thing) > call.real("distance")
        if far and body is not None and "sight" in self.name:
            far = not sight.check_sight(world, body, call.thing)
        call.jump_if(far, "label")


class CheckFlag(Declared):
    spec: ClassVar = Spec(
        "A_CheckFlag",
        "Jumps if a flag is set.",
        signature="flagname:flag label:state check_pointer=0",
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


class MonsterRefire(Declared):
    spec: ClassVar = Spec(
        "A_MonsterRefire",
        "May jump if the target is dead or hidden.",
        signature="chance label:state",
        jumps="no target",
    )

    def run(self, call: Call) -> None:
        call.jump_if(_gives_up(call, call.whole("chance")), "label")


class StockRefire(Declared):
    spec: ClassVar = Spec(
        "A_CPosRefire A_SpidRefire A_SentinelRefire",
        "May end an attack on a dead or hidden target.",
    )

    def run(self, call: Call) -> None:
        sentinel = self.name == "a_sentinelrefire"
        world = call.world
        stops = _gives_up(call, 30 if sentinel else 40 if self.name == "a_cposrefire" else 10)
        if stops or (sentinel and world.rng.draw(OTHER) >= 30 and world.rng.draw(OTHER) < 40):
            states.enter(world, call.thing, call.thing.kind.see_frame)
