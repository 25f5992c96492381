"""Eternity's thinker for things, which have height and can bob, crash and splash."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim import frames, ticker
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.eternity import terrain
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.monsters import respawning
from painchance.engines.doom.sim.physics import moves, stacking, xy_movement, z_movement
from painchance.engines.doom.sim.player.player import EYE_HEIGHT
from painchance.engines.doom.sim.thing import CRASHED, ON_A_THING, Thing
from painchance.engines.doom.sim.world import World

# FloatBobOffsets: a quarter of a sine wave eight units high, as Heretic rounded it.
_QUARTER: Final = [
    *(0, 51389, 102283, 152192, 200636, 247147, 291278, 332604, 370727),
    *(405280, 435929, 462380, 484378, 501712, 514213, 521763, 524287),
]
_ROUNDING: Final = {44: -1, 46: -1, 55: 1, 63: 1}  # by step


def _bob_heights() -> vec[i64]:
    half = [*_QUARTER, *reversed(_QUARTER[1:-1])]
    heights = [*half, *[-height - 1 for height in half]]
    for step, error in _ROUNDING.items():
        heights[step] += error
    return vec[i64](heights)


_BOB: Final = _bob_heights()


def bob_height(world: World, thing: Thing, tics_ago: i64) -> i64:
    return _BOB[(thing.float_phase + world.time - tics_ago) & 63]


def _has_bumped(world: World) -> bool:
    return world.probe.blocker is not None and world.rules.things_have_height


def take_turn(world: World, thing: Thing) -> None:
    """P_MobjThinker. Eternity's version, which it calls Mobj::Think."""
    world.probe.blocker = None
    was_submerged = _is_submerged(thing)
    if thing.momx != 0 or thing.momy != 0 or thing.flags & flags.SKULLFLY:
        xy_movement.move(world, thing)
        thing.carried = False
        if thing.removed:
            return
    resting_z = thing.z
    if thing.flags2 & flags.FLOATBOB:
        thing.z += bob_height(world, thing, 0) - bob_height(world, thing, 1)
        resting_z = thing.z - bob_height(world, thing, 0)
    if thing.momz != 0 or _has_bumped(world) or resting_z != thing.floor:
        _move_vertically(world, thing)
    elif thing.momx == 0 and thing.momy == 0 and not thing.is_sentient():
        ticker.rest(world, thing)
    if thing.removed or ticker.dies_on_deadly_floor(world, thing):
        return
    if thing.z <= thing.floor:
        _crash(world, thing)
    if world.rules.terrain and _is_submerged(thing) != was_submerged:
        if not was_submerged or thing.flags & (flags.MISSILE | flags.BOUNCES):
            terrain.splash(world, thing, thing.sector)
    if thing.tics == -1:
        respawning.lie_still(world, thing)
        return
    if thing.tics != 0 or not thing.frame.passes_at_zero:
        thing.tics -= 1
    if thing.tics == 0:
        frames.set_state(world, thing, thing.frame.next)


def _is_submerged(thing: Thing) -> bool:
    water = thing.sector.water
    return water is not None and thing.z < water.floor


def _crash(world: World, thing: Thing) -> None:
    if thing.flags & flags.CORPSE and not thing.marks & CRASHED and thing.kind.crash_frame.number:
        thing.marks |= CRASHED
        frames.set_state(world, thing, thing.kind.crash_frame)


def _move_vertically(world: World, thing: Thing) -> None:
    stacks = thing.flags3 & flags.PASSMOBJ != 0 or thing.flags & flags.SPECIAL != 0
    if not (stacks and world.rules.things_have_height):
        z_movement.move(world, thing)
        return
    other = stacking.thing_in_way_of_fall(world, thing)
    if other is None:
        z_movement.move(world, thing)
        thing.marks &= ~ON_A_THING
    else:
        _land_on(world, thing, other)


def _land_on(world: World, thing: Thing, other: Thing) -> None:
    kind = other.kind
    player = thing.player
    if kind.top_damage > 0 and not world.time & kind.top_damage_mask:
        if player is None or player.suit_tics == 0:
            damage.damage_thing(world, thing, other, other, kind.top_damage)
    is_body = player is not None and thing is player.body
    if player is not None and is_body:
        z_movement.jar(world, player, thing)
    climb = other.z + other.height - thing.z
    if climb <= moves.STEP:
        if player is not None and is_body:
            player.eye_height -= climb
            player.eye_speed = max(player.eye_speed, (EYE_HEIGHT - player.eye_height) >> 3)
        thing.z += climb
    thing.marks |= ON_A_THING
    thing.momz = 0
    _crash(world, thing)
