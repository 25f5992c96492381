"""Codepointers that work a weapon's three counters, and jump by them."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.eternity import counting
from painchance.engines.doom.actions.eternity.counting import Bank
from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.sim.content import NO_AMMO, Frame
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.world import World

_LAYER: Final = Argument("layer", "keyword", words="weapon flash")


class _Jump(WeaponPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.layer = arguments.number("layer")

    def jump(self, world: World, player: Player, frame: Frame | None) -> None:
        if self.layer == 0 or self.layer == 1:
            weapons.jump(world, player, player.flash if self.layer else player.hands, frame)


class _CounterJump(_Jump):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.comparison = counting.Comparison(arguments)
        self.counter = arguments.number("counter")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if self.comparison.holds_for_counter(Bank(world, player.body, True), self.counter):
            self.jump(world, player, self.destination.for_weapon(player))


class WeaponCtrJump(_CounterJump):
    spec: ClassVar = Spec(
        "A_WeaponCtrJump",
        "CounterJump, for a weapon or its flash.",
        in_order(Argument("frame", "frame"), counting.TEST, counting.VALUE, counting.WHICH, _LAYER),
        jumps="test",
    )


class WeaponCtrJumpEx(_CounterJump):
    spec: ClassVar = Spec(
        "A_WeaponCtrJumpEx",
        "WeaponCtrJump, to a label.",
        in_order(Argument("frame", "label"), counting.TEST, counting.VALUE, counting.WHICH, _LAYER),
        jumps="test",
    )


class CheckReloadEx(_Jump):
    spec: ClassVar = Spec(
        "A_CheckReloadEx",
        "Goes to a frame if the weapon's ammunition passes a test.",
        in_order(Argument("frame", "frame"), counting.TEST, counting.VALUE, _LAYER),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.comparison = counting.Comparison(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if player.weapon.ammo != NO_AMMO:
            if self.comparison.holds(Bank(world, player.body, True), ammo.rounds(player)):
                self.jump(world, player, self.destination.for_weapon(player))


class WeaponCtrSwitch(_Jump):
    spec: ClassVar = Spec(
        "A_WeaponCtrSwitch",
        "CounterSwitch, for a weapon or its flash.",
        in_order(
            counting.WHICH, Argument("first_frame", "frame"), Argument("frames", "integer"), _LAYER
        ),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.switch = counting.Switch(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        first = self.switch.first.for_weapon(player)
        self.jump(world, player, self.switch.choose(Bank(world, player.body, True), first))


class WeaponSetCtr(WeaponPointer):
    spec: ClassVar = Spec("A_WeaponSetCtr", "SetCounter, for a weapon.", counting.ASSIGNMENT)

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.assignment = counting.Assignment(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        self.assignment.apply(Bank(world, player.body, True))


class WeaponCtrOp(WeaponPointer):
    spec: ClassVar = Spec("A_WeaponCtrOp", "CounterOp, for a weapon.", counting.CALCULATION)

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.calculation = counting.Calculation(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        self.calculation.apply(Bank(world, player.body, True))


class WeaponCopyCtr(WeaponPointer):
    spec: ClassVar = Spec("A_WeaponCopyCtr", "CopyCounter, for a weapon.", counting.COPY)

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.copy = counting.Copy(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        self.copy.apply(Bank(world, player.body, True))


class WeaponSetTics(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponSetTics", "SetTics, for a weapon.", counting.TIMING, role="set tics"
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.timing = counting.Timing(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        layer.tics = self.timing.choose(
            Bank(world, player.body, True), streams.WEAPON_TICS, layer.tics
        )
