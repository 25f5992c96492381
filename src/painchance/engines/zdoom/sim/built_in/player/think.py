"""The player's tic. Each step is a virtual, which is called only if a mod overrides it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, Player, actor_at, has_flag
from painchance.engines.zdoom.sim.actors.inventory import DEAD, max_health
from painchance.engines.zdoom.sim.actors.relations import angle_to
from painchance.engines.zdoom.sim.actors.tick import is_frozen
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.player import crouching, movement, trigger, view
from painchance.engines.zdoom.sim.built_in.player.hands import body_of, player_of
from painchance.engines.zdoom.sim.built_in.player.tome import PLAYER_FLAGS
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import TICRATE, World, WorldNative
from painchance.engines.zdoom.vm.maths import deltaangle, to_int, wrap

CHECK_FOV: Final = handles.hook("PlayerPawn.CheckFOV")
CHECK_CHEATS: Final = handles.hook("PlayerPawn.CheckCheats")
CHECK_FROZEN: Final = handles.hook("PlayerPawn.CheckFrozen")
CHECK_CROUCH: Final = handles.hook("PlayerPawn.CheckCrouch")
DEATH_THINK: Final = handles.hook("PlayerPawn.DeathThink")
CHECK_PITCH: Final = handles.hook("PlayerPawn.CheckPitch")
HANDLE_MOVEMENT: Final = handles.hook("PlayerPawn.HandleMovement")
CALC_HEIGHT: Final = handles.hook("PlayerPawn.CalcHeight")
MAKE_FOOTSTEPS: Final = handles.hook("PlayerPawn.MakeFootsteps")
CHECK_USE: Final = handles.hook("PlayerPawn.CheckUse")
CHECK_UNDO_MORPH: Final = handles.hook("PlayerPawn.CheckUndoMorph")
CHECK_POISON: Final = handles.hook("PlayerPawn.CheckPoison")
CHECK_DEGENERATION: Final = handles.hook("PlayerPawn.CheckDegeneration")
CHECK_AIR_SUPPLY: Final = handles.hook("PlayerPawn.CheckAirSupply")
RESET_AIR_SUPPLY: Final = handles.hook("PlayerPawn.ResetAirSupply")
POISON_DAMAGE: Final = handles.hook("PlayerInfo.PoisonDamage")
AIR_CAPACITY: Final = handles.field("PlayerPawn.AirCapacity")
PLAYER_CHUNK: Final = handles.kind("PlayerChunk")


USE: Final = 1 << 1  # a button
MAKES_FOOTSTEPS: Final = 1 << 5  # of PlayerFlags
LUNGE: Final = 0x6400  # a chainsaw pulls him forward
JUMP_REST: Final = -18
DEAD_VIEW_HEIGHT: Final = 6.0
CHUNK_PITCH: Final = -19.0


def think(world: World) -> None:
    """PlayerPawn.PlayerThink."""
    pawn = world.take_actor()
    player = player_of(world, pawn)
    ints = player.ints
    if pawn.refs[at.ALTERNATIVE] is not None:
        world.cannot("a morphed player")
    _prepare(world, pawn, player)
    if ints[player_slots.PLAYERSTATE] == DEAD:
        world.invoke(pawn, DEATH_THINK)
        return
    if ints[player_slots.JUMP_TICS] != 0:
        ints[player_slots.JUMP_TICS] -= 1
        if ints[player_slots.ON_GROUND] and ints[player_slots.JUMP_TICS] < JUMP_REST:
            ints[player_slots.JUMP_TICS] = 0
    if not calls.ran_override(world, pawn, CHECK_PITCH):
        view.check_pitch(world, pawn)
    if not calls.ran_override(world, pawn, HANDLE_MOVEMENT):
        movement.handle_movement(world, pawn)
    if not calls.ran_override(world, pawn, CALC_HEIGHT):
        view.calc_height(world, pawn)
    if world.int_field(pawn, PLAYER_FLAGS) & MAKES_FOOTSTEPS:
        calls.ran_override(world, pawn, MAKE_FOOTSTEPS)
    pawn = body_of(world, player)
    if player.command.ints[command_slots.BUTTONS] & USE or ints[player_slots.USE_DOWN]:
        world.invoke(pawn, CHECK_USE)
    calls.ran_override(world, pawn, CHECK_UNDO_MORPH)
    trigger.run_layers(world, pawn)
    _tick_timers(world, body_of(world, player), player)


def _prepare(world: World, pawn: Actor, player: Player) -> None:
    """What is done for the dead too."""
    if not calls.ran_override(world, pawn, CHECK_FOV):
        view.check_fov(world, player)
    if not calls.ran_override(world, pawn, CHECK_CHEATS):
        _check_cheats(pawn, player)
    if pawn.has(flags.JUSTATTACKED):
        pawn.clear(flags.JUSTATTACKED)
        command = player.command.ints
        command[command_slots.YAW] = command[command_slots.SIDE_MOVE] = 0
        command[command_slots.FORWARD_MOVE] = LUNGE
    if calls.ran_override(world, pawn, CHECK_FROZEN):
        is_stuck = world.take_bool()
    else:
        is_stuck = _check_frozen(world, player)
    if not calls.ran_override_with_int(world, pawn, CHECK_CROUCH, 1 if is_stuck else 0):
        crouching.check_crouch(world, pawn, is_stuck)


def _check_cheats(pawn: Actor, player: Player) -> None:
    if not player.cheats & cheats.NO_CLIP:
        player.ints[player_slots.CHEATS] &= ~cheats.NO_CLIP2
    defaults = pawn.kind.defaults
    pawn.put(flags.NOCLIP, player.cheats & cheats.NO_CLIP != 0 or has_flag(defaults, flags.NOCLIP))
    if player.cheats & cheats.NO_CLIP2:
        pawn.set(flags.NOGRAVITY)
    elif not pawn.has(flags.FLY) and not has_flag(defaults, flags.NOGRAVITY):
        pawn.clear(flags.NOGRAVITY)


def is_totally_frozen(world: World, player: Player) -> bool:
    return player.cheats & cheats.TOTALLY_FROZEN != 0 or is_frozen(world, body_of(world, player))


def _check_frozen(world: World, player: Player) -> bool:
    command, is_stuck = player.command.ints, is_totally_frozen(world, player)
    if is_stuck:
        command[command_slots.BUTTONS] &= USE
        command[command_slots.PITCH] = command[command_slots.YAW] = command[command_slots.ROLL] = 0
        player.ints[player_slots.TURN_TICKS] = 0
    if is_stuck or player.cheats & cheats.FROZEN:
        command[command_slots.FORWARD_MOVE] = command[command_slots.SIDE_MOVE] = 0
        command[command_slots.UP_MOVE] = 0
    return is_stuck


def _count_down(player: Player, slot: i64) -> None:
    if player.ints[slot] != 0:
        player.ints[slot] -= 1


def _tick_timers(world: World, pawn: Actor, player: Player) -> None:
    """The counters, hazards, poison and air."""
    _count_down(player, player_slots.DAMAGE_COUNT)
    _count_down(player, player_slots.BONUS_COUNT)
    ints = player.ints
    if ints[player_slots.HAZARD_COUNT] != 0:
        ints[player_slots.HAZARD_COUNT] -= 1
        if ints[player_slots.HAZARD_INTERVAL] <= 0:
            ints[player_slots.HAZARD_INTERVAL] = 32
        is_due = world.map_time % ints[player_slots.HAZARD_INTERVAL] == 0
        if is_due and ints[player_slots.HAZARD_COUNT] > 16 * TICRATE:
            hurt(world, pawn, None, None, 5, ints[player_slots.HAZARD_TYPE])
    if not calls.ran_override(world, pawn, CHECK_POISON):
        _check_poison(world, player)
    if not calls.ran_override(world, pawn, CHECK_DEGENERATION):
        _degenerate(world, pawn)
    if not calls.ran_override(world, pawn, CHECK_AIR_SUPPLY):
        _breathe(world, pawn)


def _check_poison(world: World, player: Player) -> None:
    count = player.ints[player_slots.POISON_COUNT]
    if count != 0 and world.map_time & 15 == 0:
        player.ints[player_slots.POISON_COUNT] = max(count - 5, 0)
        function = calls.begin_call(world, player, POISON_DAMAGE)
        world.push_ref(player.ref(player_slots.POISONER))
        world.push_int(1)
        world.push_bool(True)
        world.call(function)


def _degenerate(world: World, pawn: Actor) -> None:
    if not world.game.settings.degeneration:
        return
    ints, most = player_of(world, pawn).ints, max_health(world, pawn, True)
    health = ints[player_slots.HEALTH]
    if world.map_time % TICRATE == 0 and health > most:
        pawn.health = ints[player_slots.HEALTH] = most if health - 5 < most else health - 1


def _breathe(world: World, pawn: Actor) -> None:
    """PlayerPawn.CheckAirSupply, where there is no deep water."""
    if not calls.ran_override(world, pawn, RESET_AIR_SUPPLY):
        _reset_air(world, pawn)


def _reset_air(world: World, pawn: Actor) -> bool:
    ints, supply = player_of(world, pawn).ints, world.level.ints[level_slots.AIR_SUPPLY]
    was_drowning = ints[player_slots.AIR_FINISHED] < world.map_time
    capacity = world.float_field(pawn, AIR_CAPACITY)
    ints[player_slots.AIR_FINISHED] = 0x7FFFFFFF
    if supply > 0 and capacity > 0:
        ints[player_slots.AIR_FINISHED] = wrap(world.map_time + to_int(float(supply) * capacity))
    return was_drowning


def death_think(world: World) -> None:
    pawn = world.take_actor()
    player = player_of(world, pawn)
    crouching.uncrouch(world, player)
    trigger.run_layers(world, pawn)
    player.ints[player_slots.ON_GROUND] = 1 if pawn.z <= pawn.floor_z else 0
    _sink(world, pawn, player)
    world.invoke(body_of(world, player), CALC_HEIGHT)
    killer, turn = actor_at(player, player_slots.ATTACKER), 0.0
    if killer is not None and killer is not pawn:
        turn = deltaangle(pawn.angle, angle_to(pawn, killer))
        pawn.angle += min(max(turn, -5.0), 5.0)
    if abs(turn) < 10:
        _count_down(player, player_slots.DAMAGE_COUNT)
        _count_down(player, player_slots.POISON_COUNT)
    if player.command.ints[command_slots.BUTTONS] & USE and not inv.is_on(world, "sv_norespawn"):
        world.cannot("starting the level again after the player's death")


def _sink(world: World, pawn: Actor, player: Player) -> None:
    floats = player.floats
    if world.is_a(pawn, PLAYER_CHUNK):
        floats[player_slots.VIEW_HEIGHT] = DEAD_VIEW_HEIGHT
        floats[player_slots.DELTA_VIEW_HEIGHT] = 0.0
        if player.ints[player_slots.ON_GROUND] and pawn.pitch > CHUNK_PITCH:
            pawn.pitch += (CHUNK_PITCH - pawn.pitch) / 8
    elif not pawn.has(flags.ICECORPSE):
        height = floats[player_slots.VIEW_HEIGHT]
        floats[player_slots.VIEW_HEIGHT] = max(height - 1, DEAD_VIEW_HEIGHT)
        floats[player_slots.DELTA_VIEW_HEIGHT] = 0.0
        pitch = pawn.pitch + 3 if pawn.pitch < 0 else pawn.pitch - 3 if pawn.pitch > 0 else 0.0
        pawn.pitch = 0.0 if abs(pitch) < 3 else pitch


def check_cheats(world: World) -> None:
    pawn = world.take_actor()
    _check_cheats(pawn, player_of(world, pawn))


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.playerthink": think,
    "playerpawn.deaththink": death_think,
    "playerpawn.checkcheats": check_cheats,
    "playerpawn.checkfrozen": lambda w: w.push_bool(_check_frozen(w, player_of(w, w.take_actor()))),
    "playerpawn.checkpoison": lambda w: _check_poison(w, player_of(w, w.take_actor())),
    "playerpawn.checkdegeneration": lambda w: _degenerate(w, w.take_actor()),
    "playerpawn.checkairsupply": lambda w: _breathe(w, w.take_actor()),
    "playerpawn.resetairsupply": lambda w: w.push_bool(_reset_air(w, w.take_actor())),
    "playerpawn.checkundomorph": calls.do_nothing,
    "playerpawn.makefootsteps": calls.do_nothing,
    "playerinfo.istotallyfrozen": lambda w: w.push_bool(is_totally_frozen(w, w.take_player())),
}
