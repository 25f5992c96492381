"""The player's entry, and his commands."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import DEAD, find_inventory
from painchance.engines.zdoom.sim.actors.map_things import start_height
from painchance.engines.zdoom.sim.actors.spawning import construct
from painchance.engines.zdoom.sim.actors.states import push_defaults
from painchance.engines.zdoom.sim.level.geometry import EPSILON
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import wrap

GIVE_DEFAULT_INVENTORY: Final = handles.hook("PlayerPawn.GiveDefaultInventory")
GIVE_INVENTORY: Final = handles.hook("Actor.GiveInventory")
RESET_AIR_SUPPLY: Final = handles.hook("PlayerPawn.ResetAirSupply")
BRING_UP_WEAPON: Final = handles.hook("PlayerPawn.BringUpWeapon")
ON_RESPAWN: Final = handles.hook("PlayerPawn.OnRespawn")
PLAYER_THINK: Final = handles.hook("PlayerPawn.PlayerThink")
VIEW_HEIGHT: Final = handles.field("PlayerPawn.ViewHeight")
PREVIOUS_BOB: Final = handles.field("PlayerPawn.prevBob")


def spawn_player(world: World, kind: Class, x: float, y: float, degrees: float) -> Actor:
    """SpawnPlayer and PlayerReborn, for a new game."""
    player = world.player
    ints, floats = player.ints, player.floats
    player.refs[player_slots.CLS] = kind.defaults
    pawn = construct(world, kind, x, y, start_height(kind), False)
    pawn.ints[at.FRIEND_PLAYER] = 1
    pawn.refs[at.PLAYER] = player
    player.refs[player_slots.MO] = pawn
    ints[player_slots.HEALTH] = pawn.health
    ints[player_slots.OLD_BUTTONS] = ints[player_slots.ORIGINAL_OLDBUTTONS] = -1
    ints[player_slots.ATTACK_DOWN] = ints[player_slots.USE_DOWN] = 1
    ints[player_slots.SETTINGS_CONTROLLER] = 1
    world.invoke(pawn, GIVE_DEFAULT_INVENTORY)
    player.refs[player_slots.READY_WEAPON] = player.refs[player_slots.PENDING_WEAPON]

    if not pawn.has(flags.DONTTRANSLATE):
        pawn.ints[at.TRANSLATION] = 1 << 16
    pawn.angle = degrees
    pawn.pitch = pawn.floats[at.ROLL] = 0.0
    pawn.health = ints[player_slots.HEALTH]
    player.refs[player_slots.CAMERA] = pawn
    floats[player_slots.DESIRED_FOV] = floats[player_slots.FOV] = 90.0
    floats[player_slots.VIEW_HEIGHT] = world.float_field(pawn, VIEW_HEIGHT, 41.0)
    floats[player_slots.VIEW_Z] = 3.4028234663852886e38  # not known until his first tic
    floats[player_slots.CROUCH_FACTOR] = 1.0
    ints[player_slots.FIXED_COLORMAP] = ints[player_slots.FIXED_LIGHT_LEVEL] = -1
    ints[player_slots.MUSINFO_TICS] = -1
    ints[player_slots.BONUS_COUNT] = ints[player_slots.DAMAGE_COUNT] = 0
    function = world.virtual(pawn, RESET_AIR_SUPPLY)
    if function is not None:
        world.push_ref(pawn)
        world.push_bool(False)
        world.call(function)
    world.invoke(pawn, BRING_UP_WEAPON)
    world.invoke(pawn, ON_RESPAWN)
    if pawn.top > pawn.ceiling_z:
        pawn.z = pawn.ceiling_z - pawn.height
    events.send_player_event(world, events.PLAYER_SPAWNED)
    return pawn


def set_health(world: World, health: i64) -> None:
    world.player.ints[player_slots.HEALTH] = health
    pawn = world.player.mo
    if pawn is not None:
        pawn.health = health


def give(world: World, kind: Class, amount: i64) -> None:
    """Through the library's GiveInventory."""
    pawn = world.player.mo
    function = None if pawn is None else world.virtual(pawn, GIVE_INVENTORY)
    if function is None:
        world.cannot("Actor.GiveInventory")
        return
    world.push_ref(pawn)
    world.push_class(kind)
    world.push_int(amount)
    push_defaults(world, function, 2)
    world.call(function)


def select(world: World, kind: Class) -> None:
    """Makes it the pending weapon, if he has it."""
    player, pawn = world.player, world.player.mo
    weapon = None if pawn is None else find_inventory(world, pawn, kind)
    if weapon is not None and weapon is not player.ready_weapon:
        player.refs[player_slots.PENDING_WEAPON] = weapon


def command(world: World, forward: i64, side: i64, yaw: i64, pitch: i64, buttons: i64) -> None:
    """For the next tic. A walk is 6400, and a full turn 65536."""
    ints = world.player.command.ints
    world.player.ints[player_slots.OLD_BUTTONS] = ints[command_slots.BUTTONS]
    ints[command_slots.FORWARD_MOVE], ints[command_slots.SIDE_MOVE] = _short(forward), _short(side)
    ints[command_slots.YAW], ints[command_slots.PITCH] = _short(yaw), _short(pitch)
    ints[command_slots.ROLL] = ints[command_slots.UP_MOVE] = 0
    ints[command_slots.BUTTONS] = wrap(buttons)


def _short(value: i64) -> i64:
    return ((value + 0x8000) & 0xFFFF) - 0x8000


def think(world: World) -> None:
    """P_PlayerThink."""
    player = world.player
    pawn = player.mo
    if pawn is None:
        raise world.abort("the player's body was destroyed, which stops the engine")
    if player.ints[player_slots.PLAYERSTATE] > DEAD:
        world.cannot("starting the level again after the player's death")
    if player.cheats & cheats.FOR_ONE_TIC:
        for axis in range(3):
            if abs(player.late_turns[axis]) >= EPSILON:
                pawn.floats[at.ANGLE + axis] += player.late_turns[axis]
            player.late_turns[axis] = 0.0
        player.ints[player_slots.CHEATS] &= ~cheats.FOR_ONE_TIC
    player.ints[player_slots.BOB_TIMER] += 1
    original = player.original_command.ints
    player.ints[player_slots.ORIGINAL_OLDBUTTONS] = original[command_slots.BUTTONS]
    for slot in range(i64(command_slots.UP_MOVE + 1)):
        original[slot] = player.command.ints[slot]
    if world.slot(PREVIOUS_BOB) >= 0:
        pawn.floats[world.slot(PREVIOUS_BOB)] = player.floats[player_slots.BOB]
    world.invoke(pawn, PLAYER_THINK)
