"""Raising, holding, refiring and lowering a weapon."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import USUAL, Weapon
from painchance.engines.doom.sim.ids import flags, sounds
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import CHAINSAW, FIRE, Layer, Player
from painchance.engines.doom.sim.world import World

_SWAP: Final = in_order(Argument("speed", "fixed", default=6 * UNIT))
_NO_WEAPON: Final = 10


def wants_to_refire(player: Player) -> bool:
    return player.buttons & FIRE != 0 and player.next_weapon is None and player.health != 0


def _refire(world: World, player: Player) -> None:
    if wants_to_refire(player):
        player.refires += 1
        weapons.fire(world, player)
    else:
        player.refires = 0
        weapons.check_ammo(world, player)


class WeaponReady(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponReady",
        "Bobs, and lets the player fire or change weapons.",
        extras=in_order(Argument("options", "options", words="wrf_nobob")),
        role="ready",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.bobs = not arguments.number("options") & 1

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        body = player.body
        if world.rules.picks_weapon_by_order and player.next_weapon is None:
            if not player.owns(player.weapon.number):
                player.next_weapon = ammo.first_in_order(world, player)
        if frames.PLAYER_AIM <= body.frame.number <= frames.PLAYER_SHOOT:
            frames.set_state(world, body, world.content.frame(frames.PLAYER_STAND))
        if player.weapon.ready_sound != USUAL:
            if layer.frame is player.weapon.ready_frame:
                world.sound(body, player.weapon.ready_sound)
        elif player.weapon.number == CHAINSAW and layer.frame.number == frames.CHAINSAW_READY:
            world.sound(body, sounds.SAW_IDLE)
        if player.next_weapon is not None or player.health == 0:
            weapons.lower(world, player)
            return
        if not player.buttons & FIRE:
            player.attack_held = False
        elif not (player.attack_held and player.weapon.flags & flags.NOAUTOFIRE):
            player.attack_held = True
            weapons.fire(world, player)
            return
        if self.bobs:
            layer.drop = weapons.RAISED + mul(player.bob, trig.SINES[(128 * world.time) & 4095])


class ReFire(WeaponPointer):
    spec: ClassVar = Spec("A_ReFire", "Fires again if the button is still held.", role="refire")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _refire(world, player)


class CloseShotgun2(WeaponPointer):
    spec: ClassVar = Spec(
        "A_CloseShotgun2", "ReFire, with the sound of closing the gun.", role="refire"
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        world.sound(player.body, sounds.SUPER_SHOTGUN_CLOSE)
        _refire(world, player)


class CheckReload(WeaponPointer):
    spec: ClassVar = Spec(
        "A_CheckReload", "Puts the weapon away if it cannot fire again.", enters=("lower",)
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if not weapons.check_ammo(world, player) and world.rules.reload_lowers_empty_weapon:
            weapons.lower(world, player)


class _Swap(WeaponPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.speed = arguments.number("speed")


class Lower(_Swap):
    spec: ClassVar = Spec(
        "A_Lower",
        "Lowers the weapon a step, and at last raises the next.",
        extras=_SWAP,
        role="lower",
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        layer.drop += self.speed
        if layer.drop < weapons.LOWERED:
            return
        if player.dead:
            layer.drop = weapons.LOWERED
        elif player.health == 0:
            weapons.enter(world, player, player.hands, world.content.null_frame)
        else:
            if player.next_weapon is not None or world.rules.lowering_can_disarm:
                player.weapon = player.next_weapon or _empty_hands(world)
            weapons.bring_up(world, player)


def _empty_hands(world: World) -> Weapon:
    """With no next weapon, the engine takes a blank from past the end of its table."""
    blank = Weapon(_NO_WEAPON, world.content.null_frame)
    blank.ammo = 0
    return blank


class Raise(_Swap):
    spec: ClassVar = Spec(
        "A_Raise",
        "Raises the weapon a step, and at last makes it ready.",
        extras=_SWAP,
        role="raise",
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        layer.drop -= self.speed
        if layer.drop <= weapons.RAISED:
            layer.drop = weapons.RAISED
            weapons.enter(world, player, player.hands, player.weapon.ready_frame)


class GunFlash(WeaponPointer):
    spec: ClassVar = Spec(
        "A_GunFlash", "Starts the weapon's flash frames.", role="flash", traits=("idle",)
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        weapons.pose(world, player)
        weapons.flash(world, player, 0)
