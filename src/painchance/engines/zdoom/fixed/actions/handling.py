"""Raising, readying and refiring the player's weapon."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.zdoom.fixed.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import guns, states, units
from painchance.engines.zdoom.fixed.sim.actor import scene_of
from painchance.engines.zdoom.fixed.vm.code import Call

_RAISED: Final = 32
_LOWERED: Final = 128


def _weapon(call: Call) -> ThingType | None:
    return None if call.thing.player is None else scene_of(call.world).weapon


def pays(call: Call, wanted: bool) -> bool:
    """Only a weapon's own states use ammunition, and not those of an item."""
    return call.thing.player is not None and (
        call.layer is None or not wanted or guns.spend(call.world)
    )


def flash(call: Call, state: Frame | None) -> None:
    weapon = _weapon(call)
    if weapon is not None:
        guns.enter(call.world, call.world.player.flash, state or states.exactly(weapon, "flash"))


class WeaponReady(Declared):
    spec: ClassVar = Spec(
        "A_WeaponReady",
        "Lets the player fire during this state.",
        signature="flags=0",
        effect=SHARED,
        role="ready",
        traits=("idle", "weapon only"),
    )

    def run(self, call: Call) -> None:
        if _weapon(call) is not None and not call.whole("flags") & 4:
            scene_of(call.world).is_ready = True


class Raise(Declared):
    spec: ClassVar = Spec(
        "A_Raise",
        "Raises the weapon a step, and at last makes it ready.",
        signature="raisespeed=6",
        effect=SHARED,
        role="raise",
        traits=("weapon only",),
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        hands = call.world.player.hands
        if weapon is not None:
            hands.drop = max(hands.drop - call.whole("raisespeed"), i64(_RAISED))
            if hands.drop == _RAISED:
                guns.enter(call.world, hands, states.exactly(weapon, "ready"))


class Lower(Declared):
    spec: ClassVar = Spec(
        "A_Lower",
        "Lowers the weapon a step, and at last raises it again.",
        signature="lowerspeed=6",
        effect=SHARED,
        role="lower",
        traits=("weapon only",),
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        hands = call.world.player.hands
        if weapon is not None:
            hands.drop = min(hands.drop + call.whole("lowerspeed"), i64(_LOWERED))
            if hands.drop == _LOWERED:
                guns.enter(call.world, hands, states.exactly(weapon, "ready"))


class ReFire(Declared):
    spec: ClassVar = Spec(
        "A_ReFire A_CloseShotgun2",
        "Fires again if the button is still held.",
        signature="flash:state=",
        effect=SHARED,
        role="refire",
        traits=("idle", "weapon only"),
        variants=(Spec("A_CloseShotgun2", role="refire"),),
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        player = call.world.player
        if weapon is not None:
            player.refires = player.refires + 1 if player.buttons & FIRE else 0
            if player.refires:
                guns.fire(call.world, weapon, call.state("flash"))


class ClearReFire(Declared):
    spec: ClassVar = Spec("A_ClearReFire", "Makes the next shot a first one.", effect=SHARED)

    def run(self, call: Call) -> None:
        call.world.player.refires = 0


class CheckReload(Declared):
    spec: ClassVar = Spec("A_CheckReload", "Would put an empty weapon away, but he has no other.")

    def run(self, call: Call) -> None:
        """The trigger deals with an empty weapon."""


class GunFlash(Declared):
    spec: ClassVar = Spec(
        "A_GunFlash",
        "Starts the flash states.",
        signature="flash:state= ~flags",
        effect=SHARED,
        role="flash",
        traits=("weapon only",),
    )

    def run(self, call: Call) -> None:
        flash(call, call.state("flash"))


class JumpIfNoAmmo(Declared):
    spec: ClassVar = Spec(
        "A_JumpIfNoAmmo",
        "Jumps if the weapon cannot fire.",
        signature="label:state",
        jumps="no ammo",
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        call.jump_if(weapon is not None and not guns.has_ammo(call.world, weapon, True), "label")


class CheckForReload(Declared):
    spec: ClassVar = Spec(
        "A_CheckForReload",
        "Counts a shot, and jumps unless the magazine is spent.",
        signature="counter label:state dontincrement=0",
        effect=SHARED,
    )

    def run(self, call: Call) -> None:
        variables = call.actor.owned().variables
        count = (units.whole(variables.get("(shots)", 0.0)) + 1) % max(
            call.whole("counter"), i64(1)
        )
        if not call.switch("dontincrement"):
            variables["(shots)"] = float(count)
        call.jump_if(count != 0, "label")


class ResetReloadCounter(Declared):
    spec: ClassVar = Spec(
        "A_ResetReloadCounter", "Starts A_CheckForReload's count again.", effect=SHARED
    )

    def run(self, call: Call) -> None:
        call.actor.owned().variables["(shots)"] = 0.0
