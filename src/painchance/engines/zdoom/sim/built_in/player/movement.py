"""How the player's commands turn, push and lift him."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.powerups import STRENGTH
from painchance.engines.zdoom.sim.built_in.player import poses
from painchance.engines.zdoom.sim.built_in.player.crouching import JUMP, can_crouch
from painchance.engines.zdoom.sim.built_in.player.hands import player_of
from painchance.engines.zdoom.sim.built_in.player.view import DEGREES
from painchance.engines.zdoom.sim.combat.common import thrust
from painchance.engines.zdoom.sim.level.exposure import FRICTION, MOVE_FACTOR
from painchance.engines.zdoom.sim.physics.heights import friction_of, move_factor_of
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import cosine, sine

MOVE_PLAYER: Final = handles.hook("PlayerPawn.MovePlayer")
CHECK_JUMP: Final = handles.hook("PlayerPawn.CheckJump")
CHECK_MOVE_UP_DOWN: Final = handles.hook("PlayerPawn.CheckMoveUpDown")
TWEAK_SPEEDS: Final = handles.hook("PlayerPawn.TweakSpeeds")
APPLY_AIR_CONTROL: Final = handles.hook("PlayerPawn.ApplyAirControl")
GET_SPEED_FACTOR: Final = handles.hook("Inventory.GetSpeedFactor")
HIGH_JUMP: Final = handles.kind("PowerHighJump")
JUMP_Z: Final = handles.field("PlayerPawn.JumpZ")
RUN_HEALTH: Final = handles.field("PlayerPawn.RunHealth")
FORWARD_WALK: Final = handles.field("PlayerPawn.ForwardMove1")
FORWARD_RUN: Final = handles.field("PlayerPawn.ForwardMove2")
SIDE_WALK: Final = handles.field("PlayerPawn.SideMove1")
SIDE_RUN: Final = handles.field("PlayerPawn.SideMove2")

TURN_AROUND: Final = 1 << 4  # a button
TURN_TICS: Final = 9
LAND: Final = -32768
MOST_CLIMB: Final = 0x300


def handle_movement(world: World, pawn: Actor) -> None:
    """PlayerPawn.HandleMovement."""
    player = player_of(world, pawn)
    pressed = player.command.ints[command_slots.BUTTONS] & ~player.ints[player_slots.OLD_BUTTONS]
    if pressed & TURN_AROUND:
        player.ints[player_slots.TURN_TICKS] = TURN_TICS
    if pawn.ints[at.REACTION_TIME] != 0:
        pawn.ints[at.REACTION_TIME] -= 1
        return
    if not calls.ran_override(world, pawn, MOVE_PLAYER):
        _move(world, pawn)
    if not calls.ran_override(world, pawn, CHECK_JUMP):
        _jump(world, pawn)
    if not calls.ran_override(world, pawn, CHECK_MOVE_UP_DOWN):
        _climb(world, pawn)


def _move(world: World, pawn: Actor) -> None:
    """PlayerPawn.MovePlayer."""
    player = player_of(world, pawn)
    if player.ints[player_slots.TURN_TICKS] != 0:
        player.ints[player_slots.TURN_TICKS] -= 1
        pawn.angle += 180 / TURN_TICS
    else:
        pawn.angle += float(player.command.ints[command_slots.YAW]) * DEGREES
    is_carried = pawn.has(flags.ONMOBJ) or pawn.has(flags.MBFBOUNCER)
    is_on_ground = pawn.z <= pawn.floor_z or is_carried or player.cheats & cheats.NO_CLIP2 != 0
    player.ints[player_slots.ON_GROUND] = 1 if is_on_ground else 0
    if player.is_steering:
        _steer(world, pawn, player)
        if player.cheats & cheats.REVERT_CAMERA:
            player.ints[player_slots.CHEATS] &= ~cheats.REVERT_CAMERA
            player.refs[player_slots.CAMERA] = player.mo


def _steer(world: World, pawn: Actor, player: Player) -> None:
    grip = move_factor_of(pawn)
    sway = grip if friction_of(pawn) < FRICTION else MOVE_FACTOR
    if not player.ints[player_slots.ON_GROUND] and not pawn.has(flags.NOGRAVITY):
        grip, sway = _in_air(world, pawn, grip, sway)
    command = player.command.ints
    forward, side = _tweaked(
        world,
        pawn,
        float(command[command_slots.FORWARD_MOVE]),
        float(command[command_slots.SIDE_MOVE]),
    )
    stoop = player.floats[player_slots.CROUCH_FACTOR] if can_crouch(world, pawn) else 1.0
    forward = forward * (pawn.speed / 256) * stoop * grip
    side = side * (pawn.speed / 256) * stoop * grip
    sway *= stoop
    if forward != 0:
        _bob(world, pawn, pawn.angle, float(command[command_slots.FORWARD_MOVE]) * sway / 256, True)
        _thrust_forward(world, pawn, forward, pawn.angle)
    if side != 0:
        angle = pawn.angle - 90
        _bob(world, pawn, angle, float(command[command_slots.SIDE_MOVE]) * sway / 256, False)
        thrust(pawn, side, angle)
    if (forward != 0 or side != 0) and not calls.ran_override(world, pawn, poses.PLAY_RUNNING):
        poses.play_running(world, pawn)


def _in_air(world: World, pawn: Actor, grip: float, sway: float) -> tuple[float, float]:
    """Both are `out` parameters, so two registers under the call's hold them."""
    first = world.float_out
    world.push_vector2(grip, sway)
    function = calls.begin_call(world, pawn, APPLY_AIR_CONTROL)
    for register in range(first, first + 2):
        world.push_ref(world.registers)
        world.push_int(register)
    world.call(function)
    world.float_out = first
    return world.registers.floats[first], world.registers.floats[first + 1]


def apply_air_control(world: World) -> None:
    world.take_ref()
    for _ in range(2):
        holder, slot = world.take_object(), world.take_int()
        holder.floats[slot] *= world.level.floats[level_slots.AIR_CONTROL]


def _tweaked(world: World, pawn: Actor, forward: float, side: float) -> tuple[float, float]:
    function = world.override(pawn, TWEAK_SPEEDS)
    if function is None:
        return _speeds(world, pawn, forward, side)
    world.push_ref(pawn)
    world.push_vector2(forward, side)
    world.call(function)
    return world.take_float(), world.take_float()


def _speeds(world: World, pawn: Actor, forward: float, side: float) -> tuple[float, float]:
    """PlayerPawn.TweakSpeeds."""
    if pawn.health <= world.int_field(pawn, RUN_HEALTH):
        game = world.game.settings.game
        forward = max(min(forward, game.forward_move[0] * 256), -game.forward_move[0] * 256)
        side = max(min(side, game.side_move[0] * 256), -game.side_move[0] * 256)
    forward *= world.float_field(pawn, FORWARD_WALK if abs(forward) < 0x3200 else FORWARD_RUN)
    side *= world.float_field(pawn, SIDE_WALK if abs(side) < 0x2800 else SIDE_RUN)
    factor, item = 1.0, pawn.inventory
    while item is not None:
        world.spend(1)
        if calls.ran_override(world, item, GET_SPEED_FACTOR):
            factor *= world.take_float()
        item = item.inventory
    return forward * factor, side * factor


def tweak_speeds(world: World) -> None:
    forward, side = _speeds(world, world.take_actor(), world.take_float(), world.take_float())
    world.push_vector2(forward, side)


def _is_pitched(pawn: Actor) -> bool:
    return pawn.has(flags.NOGRAVITY) and pawn.pitch != 0


def _thrust_forward(world: World, pawn: Actor, force: float, angle: float) -> None:
    """PlayerPawn.ForwardThrust. One who flies goes where he looks."""
    if _is_pitched(pawn) and not inv.is_on(world, "classicflight"):
        pawn.vel_z -= force * sine(pawn.pitch)
        force *= cosine(pawn.pitch)
    thrust(pawn, force, angle)


def _bob(world: World, pawn: Actor, angle: float, force: float, is_forward: bool) -> None:
    """PlayerPawn.Bob."""
    floats = player_of(world, pawn).floats
    if is_forward and _is_pitched(pawn):
        force *= cosine(pawn.pitch)
    floats[player_slots.VEL] += force * cosine(angle)
    floats[player_slots.VEL + 1] += force * sine(angle)


def _jump(world: World, pawn: Actor) -> None:
    """PlayerPawn.CheckJump."""
    player = player_of(world, pawn)
    ints = player.ints
    if not player.command.ints[command_slots.BUTTONS] & JUMP:
        return
    is_poised = ints[player_slots.ON_GROUND] != 0 and ints[player_slots.JUMP_TICS] == 0
    if player.floats[player_slots.CROUCH_OFFSET] != 0:
        ints[player_slots.CROUCHING] = 1
    elif pawn.has(flags.NOGRAVITY):
        pawn.vel_z = 3.0
    elif is_poised and world.game.settings.may_jump:
        boost = 0.0
        for it in inv.carried(world, pawn, HIGH_JUMP):
            boost = max(boost, world.float_field(it, STRENGTH))
        pawn.vel_z += world.float_field(pawn, JUMP_Z) * 35 / 35 * (boost or 1.0)
        pawn.clear(flags.ONMOBJ)
        ints[player_slots.JUMP_TICS] = -1


def _climb(world: World, pawn: Actor) -> None:
    """PlayerPawn.CheckMoveUpDown."""
    player = player_of(world, pawn)
    up: i64 = player.command.ints[command_slots.UP_MOVE]
    if up == LAND:
        pawn.clear(flags.NOGRAVITY)
    elif up != 0:
        up = max(min(up, MOST_CLIMB), -MOST_CLIMB)
        player.command.ints[command_slots.UP_MOVE] = up
        if pawn.has(flags.FLY) or player.cheats & cheats.NO_CLIP2:
            pawn.vel_z = pawn.speed * float(up) / 128
            if not pawn.has(flags.NOGRAVITY):
                pawn.set(flags.FLY)
                pawn.set(flags.NOGRAVITY)


def forward_thrust(world: World) -> None:
    _thrust_forward(world, world.take_actor(), world.take_float(), world.take_float())


def bob(world: World) -> None:
    _bob(world, world.take_actor(), world.take_float(), world.take_float(), world.take_bool())


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.handlemovement": lambda w: handle_movement(w, w.take_actor()),
    "playerpawn.moveplayer": lambda w: _move(w, w.take_actor()),
    "playerpawn.checkjump": lambda w: _jump(w, w.take_actor()),
    "playerpawn.checkmoveupdown": lambda w: _climb(w, w.take_actor()),
    "playerpawn.applyaircontrol": apply_air_control,
    "playerpawn.tweakspeeds": tweak_speeds,
    "playerpawn.forwardthrust": forward_thrust,
    "playerpawn.bob": bob,
}
