"""The powerups of light, flight, speed and time."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.built_in.items import calls, powerups
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.fields import get_int
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import length3

TORCH: Final = handles.generator("torch")
TORCH_GOAL: Final = handles.field("PowerTorch.NewTorch")
TORCH_STEP: Final = handles.field("PowerTorch.NewTorchDelta")
NO_TRAIL: Final = handles.field("PowerSpeed.NoTrail")
SPEED: Final = handles.kind("PowerSpeed")
TRAIL: Final = handles.kind("PlayerSpeedTrail")
SET_FROZEN: Final = handles.hook("LevelLocals.SetFrozen")
COLORMAPS: Final = 32
TRAIL_SPEED: Final = 12.0


def _light(world: World, power: Actor, is_on: bool) -> None:
    player = powerups.player_with(world, power)
    if player is not None and player.ints[player_slots.FIXED_COLORMAP] < COLORMAPS:
        is_lit = is_on and not powerups.is_blinking(world, power)
        player.ints[player_slots.FIXED_LIGHT_LEVEL] = 1 if is_lit else -1


def flicker_torch(world: World) -> None:
    power = powerups.working(world)
    player = powerups.player_with(world, power)
    if player is None:
        return
    is_dying = powerups.tics_left(world, power) <= powerups.BLINK_THRESHOLD
    if is_dying or player.ints[player_slots.FIXED_COLORMAP] >= COLORMAPS:
        _light(world, power, True)
        return
    if world.map_time & 16:
        return
    light, goal = player.ints[player_slots.FIXED_LIGHT_LEVEL], world.int_field(power, TORCH_GOAL)
    following = light + world.int_field(power, TORCH_STEP)
    if goal == 0:
        goal = world.rng(TORCH).between(1, 8)
        inv.put(world, power, TORCH_GOAL, goal)
        inv.put(world, power, TORCH_STEP, min(max(goal - light, -1), 1))
    elif goal != light and 0 <= following <= 7:
        player.ints[player_slots.FIXED_LIGHT_LEVEL] = following
    else:
        inv.put(world, power, TORCH_GOAL, 0)


def start_flight(world: World) -> None:
    owner = inv.holder_of(world, powerups.started(world))
    owner.set(flags.FLY)
    owner.set(flags.NOGRAVITY)
    if owner.z <= owner.floor_z:
        owner.vel_z = 4.0


def tick_flight(world: World) -> None:
    power = world.take_actor()
    if get_int(world.level, "infinite_flight"):
        inv.put(world, power, powerups.EFFECT_TICS, powerups.tics_left(world, power) + 1)
    powerups.count_down(world, power)


def end_flight(world: World) -> None:
    power = powerups.ended(world)
    owner, player = inv.owner_of(world, power), powerups.player_with(world, power)
    if owner is not None and player is not None and not owner.has(flags.FLYCHEAT):
        if owner.z != owner.floor_z:
            player.ints[player_slots.CENTERING] = 1
        owner.clear(flags.FLY)
        owner.clear(flags.NOGRAVITY)


def leave_trail(world: World) -> None:
    """PowerSpeed.DoEffect. Of several, only the oldest leaves one."""
    power = powerups.working(world)
    owner, player = inv.owner_of(world, power), powerups.player_with(world, power)
    if owner is None or player is None or world.int_field(power, NO_TRAIL) or world.map_time & 1:
        return
    is_slow = length3(owner.vel_x, owner.vel_y, owner.vel_z) <= TRAIL_SPEED
    kind = None if is_slow or inv.carried(world, power, SPEED) else world.find_class(TRAIL)
    trail = None if kind is None else spawn(world, kind, owner.x, owner.y, owner.z, False)
    if trail is None:
        return
    trail.target = owner
    for slot in (at.TRANSLATION, at.SPRITE, at.FRAME):
        trail.ints[slot] = owner.ints[slot]
    for slot in (at.ANGLE, at.FLOOR_CLIP, at.SCALE_X, at.SCALE_Y):
        trail.floats[slot] = owner.floats[slot]
    if player.refs[player_slots.CAMERA] is owner and not player.cheats & cheats.CHASE_CAMERA:
        trail.set(flags.INVISIBLE)


def fade_trail(world: World) -> None:
    trail = world.take_actor()
    trail.floats[at.ALPHA] -= 0.6 / 8
    if trail.floats[at.ALPHA] <= 0:
        destroy(world, trail)


def _freeze(world: World, is_frozen: bool) -> None:
    calls.call_with_int(world, world.level, SET_FROZEN, 1 if is_frozen else 0)


def start_freezer(world: World) -> None:
    """The level freezes and thaws only on even tics, when the time left is odd."""
    power = powerups.started(world)
    player = powerups.player_with(world, power)
    if player is None:
        return
    player.ints[player_slots.TIME_FREEZER] |= 1
    tics = (powerups.tics_left(world, power) | 1) + (world.map_time & 1)
    inv.put(world, power, powerups.EFFECT_TICS, min(tics, 0x7FFFFFFF))
    if world.map_time & 1 == 0:
        _freeze(world, True)


def keep_freezer(world: World) -> None:
    """In its last 128 tics the world moves more and more often."""
    tics = powerups.tics_left(world, powerups.working(world))
    if world.map_time & 1 == 0:
        if 0 < tics <= powerups.BLINK_THRESHOLD:
            period: i64 = 2
            _freeze(world, (tics + 1) % (period << ((tics - 1) >> 5)) != 0)
        else:
            _freeze(world, tics > 0)


def end_freezer(world: World) -> None:
    player = powerups.player_with(world, powerups.ended(world))
    if player is not None:
        player.ints[player_slots.TIME_FREEZER] &= ~1
    if world.player.ints[player_slots.TIME_FREEZER] == 0:
        _freeze(world, False)


NATIVES: Final[dict[str, WorldNative]] = {
    "powerlightamp.doeffect": lambda w: _light(w, powerups.working(w), True),
    "powerlightamp.endeffect": lambda w: _light(w, powerups.ended(w), False),
    "powertorch.doeffect": flicker_torch,
    "powerflight.initeffect": start_flight,
    "powerflight.tick": tick_flight,
    "powerflight.endeffect": end_flight,
    "powerspeed.getspeedfactor": lambda w: w.push_float(w.take_actor().speed),
    "powerspeed.doeffect": leave_trail,
    "playerspeedtrail.tick": fade_trail,
    "powertimefreezer.initeffect": start_freezer,
    "powertimefreezer.doeffect": keep_freezer,
    "powertimefreezer.endeffect": end_freezer,
}
