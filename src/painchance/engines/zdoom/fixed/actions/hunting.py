"""Looking for a target, chasing it and facing it."""

from __future__ import annotations

import math
from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, unsigned, wrap
from painchance.engines.zdoom.fixed.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import chasing, marks, states
from painchance.engines.zdoom.fixed.sim.units import real
from painchance.engines.zdoom.fixed.vm import code
from painchance.engines.zdoom.fixed.vm.code import Call


def _chase(call: Call, manner: i64) -> None:
    kind = call.thing.kind
    melee = states.exactly(kind, "melee")
    chasing.chase(call.world, call.thing, melee, states.exactly(kind, "missile"), manner)


def _look(call: Call, options: i64, field: i64, least: float, most: float) -> bool:
    thing = call.thing
    thing.threshold = 0
    if not options & 2 and chasing.hears(call.world, thing):
        return True
    field = 0 if call.actor.has(marks.LOOKALLAROUND) else field
    return not options & 1 and chasing.find_target(call.world, thing, field, least, most)


class Look(Declared):
    spec: ClassVar = Spec(
        "A_Look", "Wakes if it hears or sees a foe.", role="look", traits=("idle",)
    )

    def run(self, call: Call) -> None:
        if _look(call, 0, trig.DEG180, 0.0, 0.0):
            states.enter(call.world, call.thing, call.thing.kind.see_frame)


class LookEx(Declared):
    spec: ClassVar = Spec(
        "A_LookEx",
        "A_Look, with limits and a state of its own.",
        signature="flags=0 minseedist=0 maxseedist=0 maxheardist=0 fov=0 label:state=",
        traits=("resumes",),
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


class Chase(Declared):
    spec: ClassVar = Spec(
        "A_Chase",
        "Steps toward the target, or starts an attack on it.",
        signature="melee:state=* missile:state= flags=0",
        effect=SHARED,
        role="chase",
    )

    def run(self, call: Call) -> None:
        manner = call.options("flags", 511)
        if call.text("melee") == "*":
            _chase(call, 0)
        elif not (manner & chasing.RESURRECTS and chasing.resurrects(call.world, call.thing)):
            chasing.chase(
                call.world, call.thing, call.state("melee"), call.state("missile"), manner
            )


class StockChase(Declared):
    spec: ClassVar = Spec(
        "A_Hoof A_Metal A_BabyMetal A_FastChase A_VileChase",
        "A_Chase with a footstep, with strafing, or raising corpses.",
        effect=SHARED,
        role="chase",
    )

    def run(self, call: Call) -> None:
        if self.name != "a_vilechase" or not chasing.resurrects(call.world, call.thing):
            _chase(call, chasing.STRAFES | chasing.HURRIES if self.name == "a_fastchase" else 0)


class Wander(Declared):
    spec: ClassVar = Spec("A_Wander", "Steps at random.", signature="flags=0", traits=("resumes",))

    def run(self, call: Call) -> None:
        chasing.wander(call.world, call.thing, call.whole("flags"))


class Face(Declared):
    spec: ClassVar = Spec(
        "A_FaceTarget A_FaceTracer A_FaceMaster A_SkelWhoosh A_FatRaise",
        "Turns to the target, tracer or master.",
        signature="max_turn=0 max_pitch=270 ang_offset=0 pitch_offset=0 !flags z_ofs=0",
        variants=(Spec("A_FaceTarget", traits=("idle", "faces")),),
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


class AlertMonsters(Declared):
    spec: ClassVar = Spec(
        "A_AlertMonsters",
        "Makes a noise that wakes monsters.",
        signature="!maxdist flags=0",
        effect=SHARED,
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 7)
        culprit = call.thing if call.thing.player is not None or options & 1 else call.target()
        if culprit is not None and (culprit.player is not None or options & 3):
            chasing.alert(call.world, culprit)


class ClearTarget(Declared):
    spec: ClassVar = Spec(
        "A_ClearTarget A_ClearLastHeard", "Forgets what it heard, and the first its foes too."
    )

    def run(self, call: Call) -> None:
        call.actor.heard = None
        if self.name == "a_cleartarget":
            call.thing.target = call.thing.last_enemy = None
