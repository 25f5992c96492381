"""One tic of a world: the player's turn, then each thinker's."""

from __future__ import annotations

from typing import Final

from librt.vecs import pop
from mypy_extensions import i64

from painchance.sim import (
    controls,
    damage,
    drift,
    falling,
    flags,
    frames,
    kinds,
    ledges,
    respawning,
)
from painchance.sim.eternity import life
from painchance.sim.thing import Thing
from painchance.sim.world import World

_KILLS_MONSTERS: Final = 0x2000  # a bit of a sector's special


def tick(world: World, forward: i64, side: i64, turn: i64, buttons: i64) -> None:
    """Runs a tic with one command, as a demo holds it. `turn` is in 65536ths of a circle."""
    player = world.player
    player.forward = forward
    player.side = side
    player.turn = turn
    player.buttons = buttons
    world.steps = 0
    controls.take_turn(world, player)
    _run_thinkers(world)
    world.time += 1
    world.dice.clock += 1


def _run_thinkers(world: World) -> None:
    """A thinker made during the tic gets a turn in it."""
    index: i64 = 0
    any_removed = False
    modern = world.rules.things_have_height or world.rules.behaviour_by_flags
    while index < len(world.thinkers):
        thinker = world.thinkers[index]
        index += 1
        if thinker.removed:
            any_removed = True
        elif isinstance(thinker, Thing):
            if modern:
                life.take_turn(world, thinker)
            else:
                _take_turn(world, thinker)
        else:
            thinker.think(world)
    if any_removed:
        _sweep(world)


def _sweep(world: World) -> None:
    kept: i64 = 0
    for index in range(len(world.thinkers)):
        if not world.thinkers[index].removed:
            if kept != index:
                world.thinkers[kept] = world.thinkers[index]
            kept += 1
    while len(world.thinkers) > kept:
        world.thinkers, _ = pop(world.thinkers)


def _take_turn(world: World, thing: Thing) -> None:
    if thing.kind.number == kinds.MUSIC_CHANGER:
        return
    if thing.momx != 0 or thing.momy != 0 or thing.flags & flags.SKULLFLY:
        drift.drift(world, thing)
        thing.carried = False
        if thing.removed:
            return
    if thing.z != thing.floor or thing.momz != 0:
        falling.fall(world, thing)
    elif thing.momx == 0 and thing.momy == 0 and not thing.is_sentient():
        rest(world, thing)
    if thing.removed or (dies_on_deadly_floor(world, thing) and thing.removed):
        return
    if thing.tics != -1:
        thing.tics -= 1
        if thing.tics == 0:
            frames.enter(world, thing, thing.frame.next)
    elif world.respawn:
        respawning.lie_still(world, thing)


def rest(world: World, thing: Thing) -> None:
    thing.armed = True
    if thing.z > thing.dropoff and ledges.may_topple(world, thing):
        ledges.topple(world, thing)
    else:
        thing.toppling = False
        thing.topple_gear = 0


def dies_on_deadly_floor(world: World, thing: Thing) -> bool:
    if not thing.sector.special & _KILLS_MONSTERS or not world.rules.deadly_sectors:
        return False
    walks = thing.flags & (flags.SHOOTABLE | flags.FLOAT) == flags.SHOOTABLE
    if not walks or thing.z != thing.floor or thing.player is not None:
        return False
    damage.hurt(world, thing, None, None, 10000)
    return True
