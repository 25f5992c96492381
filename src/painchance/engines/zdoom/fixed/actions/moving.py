"""Changes of velocity, angle and place."""

from __future__ import annotations

import math
from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, unsigned, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.spec import Declared, Spec
from painchance.engines.zdoom.fixed.sim import chasing, contact, marks, missiles, units
from painchance.engines.zdoom.fixed.sim.actor import actor_of, are_friends, has, search_bodies
from painchance.engines.zdoom.fixed.sim.units import OTHER, fixed, real
from painchance.engines.zdoom.fixed.vm import code
from painchance.engines.zdoom.fixed.vm.code import Call

_WEAVE: Final = math.pi / 32.0


class Stop(Declared):
    spec: ClassVar = Spec("A_Stop", "Stops it dead.")

    def run(self, call: Call) -> None:
        call.thing.stop()


class Recoil(Declared):
    spec: ClassVar = Spec("A_Recoil", "Pushes it backward.", signature="xyvel")

    def run(self, call: Call) -> None:
        damage.thrust(call.thing, call.thing.angle + trig.DEG180, call.fixed("xyvel"))


class ThrustThing(Declared):
    spec: ClassVar = Spec(
        "ThrustThing",
        "Pushes it at an angle, in 256ths of a turn.",
        signature="angle force nolimit=0 !tid",
        traits=("dodges",),
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        damage.thrust(thing, (call.whole("angle") & 255) << 24, fixed(float(call.whole("force"))))
        if not call.switch("nolimit"):
            thing.momx = max(min(thing.momx, i64(30 * UNIT)), i64(-30 * UNIT))
            thing.momy = max(min(thing.momy, i64(30 * UNIT)), i64(-30 * UNIT))


class ThrustThingZ(Declared):
    spec: ClassVar = Spec(
        "ThrustThingZ", "Pushes it up or down, in quarters.", signature="!tid force down=0 add=0"
    )

    def run(self, call: Call) -> None:
        force = fixed(float(call.whole("force")) / (-4.0 if call.switch("down") else 4.0))
        call.thing.momz = wrap(force + (call.thing.momz if call.switch("add") else 0))


class ChangeVelocity(Declared):
    spec: ClassVar = Spec(
        "A_ChangeVelocity",
        "Adds to its velocity, or replaces it.",
        signature="x=0 y=0 z=0 flags=0 ptr=0",
        traits=("dodges",),
    )

    def run(self, call: Call) -> None:
        x = call.fixed("x")
        y = call.fixed("y")
        z = call.fixed("z")
        options = call.options("flags", 3)
        thing = call.pointer("ptr")
        if thing is None:
            return
        if options & 1:
            x, y = trig.rotate(x, y, thing.angle)
        if options & 2:
            thing.stop()
        thing.momx = wrap(thing.momx + x)
        thing.momy = wrap(thing.momy + y)
        thing.momz = wrap(thing.momz + z)


class ScaleVelocity(Declared):
    spec: ClassVar = Spec("A_ScaleVelocity", "Multiplies its velocity.", signature="scale ptr=0")

    def run(self, call: Call) -> None:
        scale = call.fixed("scale")
        thing = call.pointer("ptr")
        if thing is not None:
            thing.momx = mul(thing.momx, scale)
            thing.momy = mul(thing.momy, scale)
            thing.momz = mul(thing.momz, scale)


class SetAngle(Declared):
    spec: ClassVar = Spec("A_SetAngle", "Turns it to an angle.", signature="angle=0 ~flags ptr=0")

    def run(self, call: Call) -> None:
        thing = call.pointer("ptr")
        if thing is not None:
            thing.angle = call.angle("angle")


class SetPitch(Declared):
    spec: ClassVar = Spec(
        "A_SetPitch", "Tilts it; down is positive.", signature="pitch ~flags ptr=0"
    )

    def run(self, call: Call) -> None:
        thing = call.pointer("ptr")
        if thing is not None:
            actor_of(thing).pitch = call.real("pitch")


def _weave(call: Call, across: i64, up: i64, width: float, height: float) -> None:
    thing = call.thing
    actor = call.actor
    before = math.sin(float(actor.weave_across) * _WEAVE)
    actor.weave_across = (actor.weave_across + across) & 63
    side = fixed((math.sin(float(actor.weave_across) * _WEAVE) - before) * 8.0 * width)
    dx, dy = trig.rotate(0, side, thing.angle)
    if side != 0:
        contact.try_move(call.world, thing, thing.x + dx, thing.y + dy)
    before = math.sin(float(actor.weave_up) * _WEAVE)
    actor.weave_up = (actor.weave_up + up) & 63
    thing.z = wrap(
        thing.z + fixed((math.sin(float(actor.weave_up) * _WEAVE) - before) * 8.0 * height)
    )


class Weave(Declared):
    spec: ClassVar = Spec(
        "A_Weave", "Moves it along a wave.", signature="xspeed yspeed xdist ydist"
    )

    def run(self, call: Call) -> None:
        _weave(
            call, call.whole("xspeed"), call.whole("yspeed"), call.real("xdist"), call.real("ydist")
        )


class StockWeave(Declared):
    spec: ClassVar = Spec(
        "A_BishopMissileWeave A_CStaffMissileSlither", "A_Weave as two of Hexen's missiles do it."
    )

    def run(self, call: Call) -> None:
        if self.name == "a_bishopmissileweave":
            _weave(call, 2, 2, 2.0, 1.0)
        else:
            _weave(call, 3, 0, 1.0, 0.0)


class SeekerMissile(Declared):
    spec: ClassVar = Spec(
        "A_SeekerMissile",
        "Turns a missile toward its tracer.",
        signature="threshold turnmax flags=0 chance=50 distance=10",
        role="steer",
        traits=("homing",),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        options = call.options("flags", 7)
        if options & 1 and thing.tracer is None and world.rng.draw(OTHER) < call.whole("chance"):
            thing.tracer = _prey(call, call.real("distance") * 128.0)
        prey = call.select(thing, code.TRACER)
        if prey is None or has(prey, marks.CANTSEEK):
            return
        if not prey.flags & flags.SHOOTABLE:
            thing.tracer = None
            return
        speed = call.actor.speed
        if options & 4:
            speed = units.length(units.length(real(thing.momx), real(thing.momy)), real(thing.momz))
        if speed <= 0.0:
            return
        error = wrap(chasing.bearing(thing, prey) - thing.angle)
        change = abs(error)
        if change > max(min(call.whole("threshold"), i64(90)), i64(0)) * trig.DEG1:
            change = min(change >> 1, max(min(call.whole("turnmax"), i64(90)), i64(0)) * trig.DEG1)
        rise = real(prey.z + (prey.height >> 1) - thing.z - (thing.height >> 1))
        apart = max(chasing.distance(world, thing, prey), 1.0)
        flat = call.actor.has(marks.FLOORHUGGER) or call.actor.has(marks.CEILINGHUGGER)
        if options & 2 and not flat:
            climb = math.atan2(rise + (0.0 if prey.player is None else 13.0), apart)
            thing.momz = fixed(speed * math.sin(climb))
            speed *= math.cos(climb)
        elif not flat and (thing.z + thing.height < prey.z or prey.z + prey.height < thing.z):
            thing.momz = fixed(rise / float(max(units.whole(apart / speed), i64(1))))
        missiles.point(thing, thing.angle + (change if error > 0 else -change), speed)


def _prey(call: Call, reach: float) -> Thing | None:
    shooter = call.thing.target
    found: Thing | None = None
    for other in search_bodies(call.world):
        alive = other.player is not None or has(other, marks.ISMONSTER)
        if alive and other.flags & flags.SHOOTABLE and other is not shooter:
            apart = chasing.distance(call.world, call.thing, other)
            if apart < reach and (shooter is None or not are_friends(shooter, other)):
                found = other
                reach = apart
    return found


class Warp(Declared):
    spec: ClassVar = Spec(
        "A_Warp",
        "Moves it to a place beside another.",
        traits=("dodges",),
        signature="ptr_destination xofs=0 yofs=0 zofs=0 angle=0 flags=0 success_state:state= "
        "heightoffset=0 !radiusoffset ~pitch",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        other = call.pointer("ptr_destination")
        options = call.options("flags", 0b1100_1101_1111_1111)
        call.go(None)
        if other is None:
            return
        angle = call.angle("angle")
        if not options & 2:
            angle += thing.angle if options & 4 else other.angle
        x = call.fixed("xofs")
        y = call.fixed("yofs")
        z = call.fixed("zofs") + fixed(real(other.height) * call.real("heightoffset"))
        if not options & 1025:
            x, y = trig.rotate(x, -y, angle)
        if not options & 1024:
            x += other.x
            y += other.y
        was = thing.z
        thing.z = wrap(z + (thing.floor if options & 256 else 0 if options & 1024 else other.z))
        if not options & 8 and not contact.try_move(call.world, thing, x, y):
            thing.z = was
            return
        thing.x = wrap(x)
        thing.y = wrap(y)
        thing.angle = unsigned(angle)
        if options & 128:
            thing.stop()
        elif options & 16384:
            thing.momx = other.momx
            thing.momy = other.momy
            thing.momz = other.momz
        call.go(call.state("success_state"))
