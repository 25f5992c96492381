"""Looking, chasing, turning and changes of velocity."""

from __future__ import annotations

import math
from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.actions.zdoom.spec import SHARED, Declared, Spec
from painchance.sim import damage, flags, trig
from painchance.sim.fixed import UNIT, mul, unsigned, wrap
from painchance.sim.thing import Thing
from painchance.sim.zdoom import (
    chasing,
    code,
    contact,
    marks,
    missiles,
    states,
    units,
)
from painchance.sim.zdoom.actor import actor_of, are_friends, has, scene_of
from painchance.sim.zdoom.code import Call
from painchance.sim.zdoom.units import OTHER, fixed, real

_WEAVE: Final = math.pi / 32.0


def _chase(call: Call, manner: i64) -> None:
    kind = call.thing.kind
    melee = states.exactly(kind, "melee")
    chasing.chase(call.world, call.thing, melee, states.exactly(kind, "missile"), manner)


def _look(call: Call, options: i64, field: i64, least: float, most: float) -> bool:
    thing = call.thing
    thing.grudge = 0
    if not options & 2 and chasing.hears(call.world, thing):
        return True
    field = 0 if call.actor.has(marks.LOOKALLAROUND) else field
    return not options & 1 and chasing.find_target(call.world, thing, field, least, most)


@final
class Look(Declared):
    spec: ClassVar[Spec] = Spec("A_Look", "", "Wakes if it hears or sees a foe.", resumes=True)

    def run(self, call: Call) -> None:
        if _look(call, 0, trig.DEG180, 0.0, 0.0):
            states.enter(call.world, call.thing, call.thing.kind.see_frame)


@final
class LookEx(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_LookEx",
        "flags=0 minseedist=0 maxseedist=0 maxheardist=0 fov=0 label:state=",
        "A_Look, with limits and a state of its own.",
        resumes=True,
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        options = call.options("flags", 63)
        heard = call.actor.heard
        if heard is not None and 0.0 < call.real("maxheardist") < chasing.distance(
            call.world, thing, heard
        ):
            options |= 2
        field = call.angle("fov") if call.switch("fov") else trig.DEG180
        wakes = _look(call, options, field, call.real("minseedist"), call.real("maxseedist"))
        if wakes and not options & 32:
            states.enter(call.world, thing, call.state("label") or thing.kind.see_frame)


@final
class Chase(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Chase",
        "melee:state=* missile:state= flags=0",
        "Steps toward the target, or starts an attack on it.",
        SHARED,
        resumes=True,
    )

    def run(self, call: Call) -> None:
        manner = call.options("flags", 511)
        if call.text("melee") == "*":
            _chase(call, 0)
        elif not (manner & chasing.RESURRECTS and chasing.resurrects(call.world, call.thing)):
            chasing.chase(
                call.world, call.thing, call.state("melee"), call.state("missile"), manner
            )


@final
class StockChase(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Hoof A_Metal A_BabyMetal A_FastChase A_VileChase",
        "",
        "A_Chase with a footstep, with strafing, or raising corpses.",
        SHARED,
        resumes=True,
    )

    def run(self, call: Call) -> None:
        if self.name != "a_vilechase" or not chasing.resurrects(call.world, call.thing):
            _chase(call, chasing.STRAFES | chasing.HURRIES if self.name == "a_fastchase" else 0)


@final
class Wander(Declared):
    spec: ClassVar[Spec] = Spec("A_Wander", "flags=0", "Steps at random.", resumes=True)

    def run(self, call: Call) -> None:
        chasing.wander(call.world, call.thing, call.whole("flags"))


@final
class Face(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FaceTarget A_FaceTracer A_FaceMaster A_SkelWhoosh A_FatRaise",
        "max_turn=0 max_pitch=270 ang_offset=0 pitch_offset=0 !flags z_ofs=0",
        "Turns to the target, tracer or master.",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        name = self.name
        selector = (
            code.TRACER if "tracer" in name else code.MASTER if "master" in name else code.TARGET
        )
        other = call.select(thing, selector)
        if other is None:
            return
        limit = call.angle("max_turn")
        offset = call.angle("ang_offset")
        error = wrap(chasing.bearing(thing, other) - thing.angle)
        if 0 < limit < abs(error):
            thing.angle = unsigned(thing.angle + (limit + offset) * (1 if error > 0 else -1))
        else:
            chasing.face(call.world, thing, other)
            thing.angle = unsigned(thing.angle + offset)
        most = call.real("max_pitch")
        if 0.0 <= most <= 180.0:
            z = other.z + (32 * UNIT if other.height > 32 * UNIT else other.height >> 1)
            rise = real(z - thing.z) - 32.0 + call.real("z_ofs")
            climb = math.atan2(rise, chasing.distance(call.world, thing, other)) * 180.0 / math.pi
            change = -climb - call.actor.pitch
            change = max(min(change, most), -most) if most > 0.0 else change
            call.actor.pitch += change + call.real("pitch_offset")


@final
class AlertMonsters(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_AlertMonsters", "!maxdist flags=0", "Makes a noise that wakes monsters.", SHARED
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 7)
        culprit = call.thing if call.thing.player is not None or options & 1 else call.target()
        if culprit is not None and (culprit.player is not None or options & 3):
            chasing.alert(call.world, culprit)


@final
class ClearTarget(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_ClearTarget A_ClearLastHeard", "", "Forgets what it heard, and the first its foes too."
    )

    def run(self, call: Call) -> None:
        call.actor.heard = None
        if self.name == "a_cleartarget":
            call.thing.target = call.thing.last_enemy = None


@final
class Stop(Declared):
    spec: ClassVar[Spec] = Spec("A_Stop", "", "Stops it dead.")

    def run(self, call: Call) -> None:
        call.thing.stop()


@final
class Recoil(Declared):
    spec: ClassVar[Spec] = Spec("A_Recoil", "xyvel", "Pushes it backward.")

    def run(self, call: Call) -> None:
        damage.thrust(call.thing, call.thing.angle + trig.DEG180, call.fixed("xyvel"))


@final
class ThrustThing(Declared):
    spec: ClassVar[Spec] = Spec(
        "ThrustThing", "angle force nolimit=0 !tid", "Pushes it at an angle, in 256ths of a turn."
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        damage.thrust(thing, (call.whole("angle") & 255) << 24, fixed(float(call.whole("force"))))
        if not call.switch("nolimit"):
            thing.momx = max(min(thing.momx, i64(30 * UNIT)), i64(-30 * UNIT))
            thing.momy = max(min(thing.momy, i64(30 * UNIT)), i64(-30 * UNIT))


@final
class ThrustThingZ(Declared):
    spec: ClassVar[Spec] = Spec(
        "ThrustThingZ", "!tid force down=0 add=0", "Pushes it up or down, in quarters."
    )

    def run(self, call: Call) -> None:
        force = fixed(float(call.whole("force")) / (-4.0 if call.switch("down") else 4.0))
        call.thing.momz = wrap(force + (call.thing.momz if call.switch("add") else 0))


@final
class ChangeVelocity(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_ChangeVelocity", "x=0 y=0 z=0 flags=0 ptr=0", "Adds to its velocity, or replaces it."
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


@final
class ScaleVelocity(Declared):
    spec: ClassVar[Spec] = Spec("A_ScaleVelocity", "scale ptr=0", "Multiplies its velocity.")

    def run(self, call: Call) -> None:
        scale = call.fixed("scale")
        thing = call.pointer("ptr")
        if thing is not None:
            thing.momx = mul(thing.momx, scale)
            thing.momy = mul(thing.momy, scale)
            thing.momz = mul(thing.momz, scale)


@final
class SetAngle(Declared):
    spec: ClassVar[Spec] = Spec("A_SetAngle", "angle=0 ~flags ptr=0", "Turns it to an angle.")

    def run(self, call: Call) -> None:
        thing = call.pointer("ptr")
        if thing is not None:
            thing.angle = call.angle("angle")


@final
class SetPitch(Declared):
    spec: ClassVar[Spec] = Spec("A_SetPitch", "pitch ~flags ptr=0", "Tilts it; down is positive.")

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


@final
class Weave(Declared):
    spec: ClassVar[Spec] = Spec("A_Weave", "xspeed yspeed xdist ydist", "Moves it along a wave.")

    def run(self, call: Call) -> None:
        _weave(
            call, call.whole("xspeed"), call.whole("yspeed"), call.real("xdist"), call.real("ydist")
        )


@final
class StockWeave(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_BishopMissileWeave A_CStaffMissileSlither",
        "",
        "A_Weave as two of Hexen's missiles do it.",
    )

    def run(self, call: Call) -> None:
        if self.name == "a_bishopmissileweave":
            _weave(call, 2, 2, 2.0, 1.0)
        else:
            _weave(call, 3, 0, 1.0, 0.0)


@final
class SeekerMissile(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SeekerMissile",
        "threshold turnmax flags=0 chance=50 distance=10",
        "Turns a missile toward its tracer.",
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        options = call.options("flags", 7)
        if options & 1 and thing.tracer is None and world.dice.draw(OTHER) < call.whole("chance"):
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
    for other in scene_of(call.world).bodies:
        alive = other.player is not None or has(other, marks.ISMONSTER)
        if alive and other.flags & flags.SHOOTABLE and other is not shooter:
            apart = chasing.distance(call.world, call.thing, other)
            if apart < reach and (shooter is None or not are_friends(shooter, other)):
                found = other
                reach = apart
    return found


@final
class Warp(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Warp",
        "ptr_destination xofs=0 yofs=0 zofs=0 angle=0 flags=0 success_state:state= "
        "heightoffset=0 !radiusoffset ~pitch",
        "Moves it to a place beside another.",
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
