"""Raising, readying and refiring the player's weapon."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.zdoom.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.sim import guns, states, units
from painchance.engines.zdoom.sim.actor import scene_of
from painchance.engines.zdoom.vm.code import Call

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


@final
class WeaponReady(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_WeaponReady", "flags=0", "Lets the player fire during this state.", SHARED
    )

    def run(self, call: Call) -> None:
        if _weapon(call) is not None and not call.whole("flags") & 4:
            scene_of(call.world).is_ready = True


@final
class Raise(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Raise", "raisespeed=6", "Raises the weapon a step, and at last makes it ready.", SHARED
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        hands = call.world.player.hands
        if weapon is not None:
            hands.drop = max(hands.drop - call.whole("raisespeed"), i64(_RAISED))
            if hands.drop == _RAISED:
                guns.enter(call.world, hands, states.exactly(weapon, "ready"))


@final
class Lower(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Lower", "lowerspeed=6", "Lowers the weapon a step, and at last raises it again.", SHARED
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        hands = call.world.player.hands
        if weapon is not None:
            hands.drop = min(hands.drop + call.whole("lowerspeed"), i64(_LOWERED))
            if hands.drop == _LOWERED:
                guns.enter(call.world, hands, states.exactly(weapon, "ready"))


@final
class ReFire(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_ReFire A_CloseShotgun2",
        "flash:state=",
        "Fires again if the button is still held.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        player = call.world.player
        if weapon is not None:
            player.refires = player.refires + 1 if player.buttons & FIRE else 0
            if player.refires:
                guns.fire(call.world, weapon, call.state("flash"))


@final
class ClearReFire(Declared):
    spec: ClassVar[Spec] = Spec("A_ClearReFire", "", "Makes the next shot a first one.", SHARED)

    def run(self, call: Call) -> None:
        call.world.player.refires = 0


@final
class CheckReload(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckReload", "", "Would put an empty weapon away, but he has no other."
    )

    def run(self, call: Call) -> None:
        """The trigger deals with an empty weapon."""


@final
class GunFlash(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_GunFlash", "flash:state= ~flags", "Starts the flash states.", SHARED
    )

    def run(self, call: Call) -> None:
        flash(call, call.state("flash"))


@final
class JumpIfNoAmmo(Declared):
    spec: ClassVar[Spec] = Spec("A_JumpIfNoAmmo", "label:state", "Jumps if the weapon cannot fire.")

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        call.jump_if(weapon is not None and not guns.has_ammo(call.world, weapon, True), "label")


@final
class CheckForReload(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckForReload",
        "counter label:state dontincrement=0",
        "Counts a shot, and jumps unless the magazine is spent.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        variables = call.actor.owned().variables
        count = (units.whole(variables.get("(shots)", 0.0)) + 1) % max(
            call.whole("counter"), i64(1)
        )
        if not call.switch("dontincrement"):
            variables["(shots)"] = float(count)
        call.jump_if(count != 0, "label")


@final
class ResetReloadCounter(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_ResetReloadCounter", "", "Starts A_CheckForReload's count again.", SHARED
    )

    def run(self, call: Call) -> None:
        call.actor.owned().variables["(shots)"] = 0.0
