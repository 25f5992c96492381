"""The weapon in the player's hands: its frames, and raising, lowering and firing it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import USUAL, Frame
from painchance.engines.doom.sim.fault import name_frame
from painchance.engines.doom.sim.ids import flags, sounds
from painchance.engines.doom.sim.map import noise
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, wrap
from painchance.engines.doom.sim.player import ammo
from painchance.engines.doom.sim.player.player import CHAINSAW, Layer, Player
from painchance.engines.doom.sim.world import MAX_DEPTH, MAX_STEPS, World

RAISED: Final = 32 << 16  # WEAPONTOP
LOWERED: Final = 128 << 16  # WEAPONBOTTOM

BETA_BFG: Final = 1
_RECOIL: Final = bytes([10, 10, 30, 10, 100, 20, 100, 0, 80])  # Boom's recoil_values, by weapon


def describe(player: Player, layer: Layer, code: str, cause: str, field: str = "") -> Problem:
    weapon = player.weapon
    name = f"weapon {weapon.number} ({weapon.name})" if weapon.name else f"weapon {weapon.number}"
    subject = f"{name}, {name_frame(layer.frame)}"
    return Problem(code, cause, subject, None, weapon.number, layer.frame.number, field)


def enter(world: World, player: Player, layer: Layer, frame: Frame) -> None:
    """P_SetPsprite. Enters a frame, and those after it for as long as they last no time."""
    while frame.number != 0:
        if world.rules.bfg == BETA_BFG and frame.number == frames.BFG_FIRE:
            frame = world.content.frame(frames.BETA_BFG_FIRE)
        if not frame.defined:
            cause = f"goes to frame {frame.number}, which does not exist"
            raise Fault(describe(player, layer, "undefined-frame", cause))
        layer.frame = frame
        layer.tics = world.tics_of(frame)
        if frame.misc1 != 0:
            layer.drop = wrap(frame.misc2 << 16)
        if world.observer is not None:
            world.observer.weapon_entered(player, layer, frame)
        world.steps += 1
        if world.steps > MAX_STEPS or world.depth >= MAX_DEPTH:
            cause = "its frames loop with no time passing, so the engine would hang or crash"
            raise Fault(describe(player, layer, "zero-tic-loop", cause))
        action = frame.action
        if action is not None:
            world.depth += 1
            action.run_on_weapon(world, player, layer)
            world.depth -= 1
        if layer.tics != 0 or layer.frame.number == 0:
            return
        frame = layer.frame.next
    layer.frame = frame


def jump(world: World, player: Player, layer: Layer, frame: Frame | None) -> None:
    if frame is not None:
        enter(world, player, layer, frame)


def animate(world: World, player: Player) -> None:
    """P_MovePsprites."""
    _advance(world, player, player.hands)
    _advance(world, player, player.flash)
    player.flash.drop = player.hands.drop


def bring_up(world: World, player: Player) -> None:
    """P_BringUpWeapon."""
    player.next_weapon = None
    if player.weapon.raise_sound != USUAL:
        world.sound(player.body, player.weapon.raise_sound)
    elif player.weapon.number == CHAINSAW:
        world.sound(player.body, sounds.SAW_UP)
    player.hands.drop = LOWERED + 2 * UNIT if world.rules.weapon_starts_lower else LOWERED
    enter(world, player, player.hands, player.weapon.raise_frame)


def lower(world: World, player: Player) -> None:
    """P_DropWeapon."""
    enter(world, player, player.hands, player.weapon.lower_frame)


def check_ammo(world: World, player: Player) -> bool:
    """P_CheckAmmo. Whether he can fire. If not, vanilla starts to change his weapon for him."""
    if ammo.is_enough(world, player):
        return True
    if world.rules.engine_picks_weapon:
        player.next_weapon = ammo.best_weapon(world, player)
        lower(world, player)
    elif world.rules.picks_weapon_by_order:
        player.next_weapon = ammo.first_in_order(world, player)
    return False


def fire(world: World, player: Player) -> None:
    """P_FireWeapon."""
    if not check_ammo(world, player):
        return
    frames.set_state(world, player.body, world.content.frame(frames.PLAYER_AIM))
    weapon = player.weapon
    holds = player.refires != 0 and weapon.hold_frame.number != 0
    enter(world, player, player.hands, weapon.hold_frame if holds else weapon.fire_frame)
    if not player.weapon.flags & flags.SILENT:
        noise.alert(world, player.body, player.body)


def pose(world: World, player: Player) -> None:
    """Puts the player's body in its firing frame."""
    frames.set_state(world, player.body, world.content.frame(frames.PLAYER_SHOOT))


def flash(world: World, player: Player, offset: i64) -> None:
    """Starts the muzzle flash, `offset` frames after the weapon's own, and kicks him back."""
    content = world.content
    frame = player.weapon.flash_frame
    if offset != 0 and 0 <= frame.order < len(content.frames_in_order) - offset:
        frame = content.frames_in_order[frame.order + offset]
    elif offset != 0:
        frame = content.frame(frame.number + offset)
    enter(world, player, player.flash, frame)
    kick(world, player)


def kick(world: World, player: Player) -> None:
    weapon = player.weapon
    if weapon.recoil != USUAL:
        recoil(world, player, quotient(weapon.recoil, 32))
    elif weapon.number < len(_RECOIL):
        recoil(world, player, 2048 * _RECOIL[weapon.number])


def recoil(world: World, player: Player, force: i64) -> None:
    body = player.body
    recoils = world.rules.recoil or player.weapon.flags & flags.ALWAYSRECOIL != 0
    if recoils and not body.flags & flags.NOCLIP:
        damage.thrust(body, body.angle + trig.DEG180, force)


def _advance(world: World, player: Player, layer: Layer) -> None:
    if layer.frame.number != 0 and layer.tics != -1:
        layer.tics -= 1
        if layer.tics == 0:
            enter(world, player, layer, layer.frame.next)
