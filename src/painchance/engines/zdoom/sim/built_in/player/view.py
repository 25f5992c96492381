"""Where the player's eyes are, and where they look."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.inventory import DEAD
from painchance.engines.zdoom.sim.built_in.player.hands import body_of, player_of
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import divide, sine, single

VIEW_HEIGHT: Final = handles.field("PlayerPawn.ViewHeight")
VIEW_BOB: Final = handles.field("PlayerPawn.ViewBob")
VIEW_BOB_SPEED: Final = handles.field("PlayerPawn.ViewBobSpeed")
FLY_BOB: Final = handles.field("PlayerPawn.FlyBob")
FOV_SCALE: Final = handles.field("Weapon.FOVScale")


ALIVE: Final = 0
MOST_BOB: Final = 16.0
LEAST_RISE: Final = 1 / 65536
DEGREES: Final = 360 / 65536  # in a unit of a command's turn
CENTER_VIEW: Final = -32768


def check_fov(world: World, player: Player | None) -> None:
    """PlayerPawn.CheckFOV."""
    if player is None:
        return
    wanted, weapon = player.floats[player_slots.DESIRED_FOV], player.ready_weapon
    if weapon is not None and player.ints[player_slots.PLAYERSTATE] != DEAD:
        wanted *= abs(world.float_field(weapon, FOV_SCALE)) or 1.0
    now = player.floats[player_slots.FOV]
    if now != wanted:
        gap = abs(now - wanted)
        step = max(gap * 0.025, 7.0)
        now = wanted if gap < 7 else now - step if now > wanted else now + step
        player.floats[player_slots.FOV] = single(now)


def calc_height(world: World, pawn: Actor) -> None:
    """PlayerPawn.CalcHeight."""
    player = player_of(world, pawn)
    floats = player.floats
    sway = _sway(world, pawn, player)
    usual = world.float_field(pawn, VIEW_HEIGHT) + floats[player_slots.CROUCH_VIEW_DELTA]
    if player.cheats & cheats.NO_VELOCITY:
        floats[player_slots.VIEW_Z] = min(pawn.z + usual, pawn.ceiling_z - 4)
        return
    state = player.ints[player_slots.PLAYERSTATE]
    if state == ALIVE:
        _recover(player, usual)
    z = pawn.z + floats[player_slots.VIEW_HEIGHT]
    z += sway * min(max(world.float_field(pawn, VIEW_BOB), 0.0), 1.5)
    if state != DEAD and pawn.z <= pawn.floor_z:
        z -= pawn.floats[at.FLOOR_CLIP]
    floats[player_slots.VIEW_Z] = max(min(z, pawn.ceiling_z - 4), pawn.floor_z + 4)


def _sway(world: World, pawn: Actor, player: Player) -> float:
    """Sets how much he bobs, and gives how far that moves his eyes in this tic."""
    settings, time = world.game.settings, float(player.ints[player_slots.BOB_TIMER])
    x, y = player.floats[player_slots.VEL], player.floats[player_slots.VEL + 1]
    is_still = False
    if player.cheats & cheats.NO_CLIP2:
        bob = 0.0
    elif pawn.has(flags.NOGRAVITY) and not player.ints[player_slots.ON_GROUND]:
        bob = abs(world.float_field(pawn, FLY_BOB) / 2)
    else:
        is_still = x * x + y * y == 0
        bob = (x * x + y * y) * settings.move_bob
    bob = player.floats[player_slots.BOB] = min(bob, MOST_BOB)
    if pawn.has(flags.FLY) and not settings.number("fviewbob"):
        return 0.0
    if not is_still:
        period = world.float_field(pawn, VIEW_BOB_SPEED) * 35 / 35
        return bob * sine(divide(time, period) * 360) * 0.5
    if settings.still_bob == 0 or player.ints[player_slots.HEALTH] <= 0:
        return 0.0
    return settings.still_bob * sine(time / 120 * 360)


def _recover(player: Player, usual: float) -> None:
    """From a step up or a hard landing."""
    rise = player.floats[player_slots.DELTA_VIEW_HEIGHT]
    height = player.floats[player_slots.VIEW_HEIGHT] + rise
    if height > usual:
        height, rise = usual, 0.0
    elif height < usual / 2:
        height = usual / 2
        rise = rise if rise > 0 else LEAST_RISE
    if rise != 0:
        rise = (rise + 0.25) or LEAST_RISE
    player.floats[player_slots.VIEW_HEIGHT] = height
    player.floats[player_slots.DELTA_VIEW_HEIGHT] = rise


def check_pitch(world: World, pawn: Actor) -> None:
    """PlayerPawn.CheckPitch."""
    player = player_of(world, pawn)
    look, ints = player.command.ints[command_slots.PITCH], player.ints
    if not world.game.settings.may_look:
        pawn.pitch = 0.0
    elif look == CENTER_VIEW:
        ints[player_slots.CENTERING] = 1
    elif look != 0 and not ints[player_slots.CENTERING]:
        pawn.pitch = _within_limits(player, pawn.pitch - float(look) * DEGREES)
    if ints[player_slots.CENTERING]:
        is_near = abs(pawn.pitch) <= 2
        pawn.pitch = _within_limits(player, pawn.pitch * (0.75 if is_near else 2 / 3))
        if is_near and abs(pawn.pitch) <= 0.25:
            pawn.pitch = 0.0
            ints[player_slots.CENTERING] = 0


def _within_limits(player: Player, pitch: float) -> float:
    floats = player.floats
    return max(min(pitch, floats[player_slots.MAX_PITCH]), floats[player_slots.MIN_PITCH])


def delta_view_height(world: World) -> None:
    player = world.take_player()
    usual = world.float_field(body_of(world, player), VIEW_HEIGHT)
    usual += player.floats[player_slots.CROUCH_VIEW_DELTA]
    world.push_float((usual - player.floats[player_slots.VIEW_HEIGHT]) / 8)


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.checkfov": lambda w: check_fov(w, w.take_actor().player),
    "playerpawn.calcheight": lambda w: calc_height(w, w.take_actor()),
    "playerpawn.checkpitch": lambda w: check_pitch(w, w.take_actor()),
    "playerinfo.getdeltaviewheight": delta_view_height,
}
