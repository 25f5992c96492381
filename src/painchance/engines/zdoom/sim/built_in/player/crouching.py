"""Crouching, which takes six tics and halves the player's height."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.player.hands import body_of, player_of
from painchance.engines.zdoom.sim.built_in.player.view import VIEW_HEIGHT
from painchance.engines.zdoom.sim.physics.moves import STAYS_UP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative

CAN_CROUCH: Final = handles.hook("PlayerPawn.CanCrouch")
CROUCH_MOVE: Final = handles.hook("PlayerPawn.CrouchMove")
FULL_HEIGHT: Final = handles.field("PlayerPawn.FullHeight")
JUMP: Final = 1 << 2
CROUCH: Final = 1 << 3
SPEED: Final = 1 / 12


def can_crouch(world: World, pawn: Actor) -> bool:
    return not calls.ran_override(world, pawn, CAN_CROUCH) or world.take_bool()


def uncrouch(world: World, player: Player) -> None:
    """PlayerInfo.Uncrouch."""
    floats = player.floats
    if floats[player_slots.CROUCH_FACTOR] != 1:
        floats[player_slots.CROUCH_FACTOR] = 1.0
        floats[player_slots.CROUCH_OFFSET] = floats[player_slots.CROUCH_VIEW_DELTA] = 0.0
        floats[player_slots.VIEW_HEIGHT] = world.float_field(body_of(world, player), VIEW_HEIGHT)
        player.ints[player_slots.CROUCH_DIR] = player.ints[player_slots.CROUCHING] = 0


def check_crouch(world: World, pawn: Actor, is_frozen: bool) -> None:
    """PlayerPawn.CheckCrouch."""
    player = player_of(world, pawn)
    command, ints, floats = player.command.ints, player.ints, player.floats
    if command[command_slots.BUTTONS] & JUMP:
        command[command_slots.BUTTONS] &= ~CROUCH
    is_able = can_crouch(world, pawn) and ints[player_slots.HEALTH] > 0
    if not is_able or not world.game.settings.may_crouch:
        uncrouch(world, player)
    elif not is_frozen:
        is_pressed = command[command_slots.BUTTONS] & CROUCH != 0
        direction = ints[player_slots.CROUCHING]
        if direction == 0:
            direction = i64(-1) if is_pressed else i64(1)
        if is_pressed:
            ints[player_slots.CROUCHING] = 0
        factor = floats[player_slots.CROUCH_FACTOR]
        can_rise = direction == 1 and factor < 1 and pawn.top < pawn.ceiling_z
        if can_rise or (direction == -1 and factor > 0.5):
            calls.call_with_int(world, pawn, CROUCH_MOVE, direction)
    lost = 1 - floats[player_slots.CROUCH_FACTOR]
    floats[player_slots.CROUCH_OFFSET] = -world.float_field(pawn, VIEW_HEIGHT) * lost


def crouch_move(world: World) -> None:
    pawn, direction = world.take_actor(), world.take_int()
    player, step = player_of(world, pawn), float(direction) * SPEED
    floats = player.floats
    player.ints[player_slots.CROUCH_DIR] = direction
    floats[player_slots.CROUCH_FACTOR] += step
    height = world.float_field(pawn, FULL_HEIGHT) * floats[player_slots.CROUCH_FACTOR]
    if not _fits(world, pawn, height) and direction > 0:
        floats[player_slots.CROUCH_FACTOR] -= step
        return
    factor = min(max(floats[player_slots.CROUCH_FACTOR], 0.5), 1.0)
    eyes = world.float_field(pawn, VIEW_HEIGHT)
    floats[player_slots.CROUCH_FACTOR] = factor
    floats[player_slots.VIEW_HEIGHT] = eyes * factor
    floats[player_slots.CROUCH_VIEW_DELTA] = eyes * factor - eyes


def _fits(world: World, pawn: Actor, height: float) -> bool:
    before = pawn.height
    pawn.height = height
    has_room = try_move(world, pawn, pawn.x, pawn.y, STAYS_UP, Spot(pawn))
    pawn.height = before
    return has_room


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.cancrouch": lambda w: w.push_bool(True),
    "playerpawn.checkcrouch": lambda w: check_crouch(w, w.take_actor(), w.take_bool()),
    "playerpawn.crouchmove": crouch_move,
    "playerinfo.uncrouch": lambda w: uncrouch(w, w.take_player()),
}
