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
    while index < len(world.thinkers):
        thinker = world.thinkers[index]
        index += 1
        if thinker.removed:
            any_removed = True
        elif isinstance(thinker, Thing):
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
        _rest(world, thing)
    if thing.sector.special & _KILLS_MONSTERS and not thing.removed:
        _stand_on_deadly_floor(world, thing)
    if thing.removed:
        return
    if thing.tics != -1:
        thing.tics -= 1
        if thing.tics == 0:
            frames.enter(world, thing, thing.frame.next)
    elif world.respawn and thing.flags & flags.COUNTKILL:
        respawning.wait(world, thing)


def _rest(world: World, thing: Thing) -> None:
    thing.armed = True
    if (
        thing.z > thing.dropoff
        and not thing.flags & flags.NOGRAVITY
        and not world.rules.no_toppling
    ):
        ledges.topple(world, thing)
    else:
        thing.toppling = False
        thing.topple_gear = 0


def _stand_on_deadly_floor(world: World, thing: Thing) -> None:
    walks = thing.flags & (flags.SHOOTABLE | flags.FLOAT) == flags.SHOOTABLE
    if world.rules.deadly_sectors and walks and thing.z == thing.floor and thing.player is None:
        damage.hurt(world, thing, None, None, 10000)
