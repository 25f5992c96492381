"""One tic of the world."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.spawning import clear_interpolation
from painchance.engines.zdoom.sim.actors.tick import tick_actor
from painchance.engines.zdoom.sim.built_in.items.carrying import tick_item
from painchance.engines.zdoom.sim.player import life, psprites
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.thinker import (
    NO_STATNUM,
    STAT_FIRST_THINKING,
    Chain,
    Thinker,
    Thinkers,
)
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.machine import FUEL

FUEL_A_TIC: Final = 4_000_000  # or a script that nearly hangs in every tic would take hours
POST_BEGIN_PLAY: Final = handles.hook("Thinker.PostBeginPlay")
GAME_TIC: Final = handles.field("_.gametic")


def tick(world: World) -> None:
    """P_Ticker. Give the player his `life.command` first."""
    world.fuel = min(world.fuel + FUEL_A_TIC, FUEL)
    if len(world.sent_events) > 0:
        sent, world.sent_events = world.sent_events, []
        for event in sent:
            events.send(world, events.NETWORK_PROCESS, event)
    psprites.begin_tic(world.player)
    _remember_places(world.thinkers)
    world.acting = world.player.mo
    life.think(world)
    world.acting = None
    events.send(world, events.WORLD_TICK, None)
    if world.watcher is not None:
        world.watcher.world_tick()
    _run(world, world.thinkers)
    for slot in range(i64(level_slots.TIME), level_slots.TOTAL_TIME + 1):
        world.level.ints[slot] += 1
    if world.client_thinkers.count > 0:
        _run(world, world.client_thinkers)
    if world.slot(GAME_TIC) >= 0:
        world.globals.ints[world.slot(GAME_TIC)] += 1


def _remember_places(thinkers: Thinkers) -> None:
    statnum = thinkers.used_from[STAT_FIRST_THINKING]
    while statnum != NO_STATNUM:
        it = thinkers.settled[statnum].first
        while it is not None:
            if isinstance(it, Actor):
                clear_interpolation(it)
            it = it.next
        statnum = thinkers.used_from[statnum + 1]


def _run(world: World, thinkers: Thinkers) -> None:
    """RunThinkers: the settled ones, and then the fresh ones until there are none."""
    statnum = thinkers.used_from[STAT_FIRST_THINKING]
    while statnum != NO_STATNUM:
        _run_chain(world, thinkers, thinkers.settled[statnum], False)
        statnum = thinkers.used_from[statnum + 1]
    has_more = True
    while has_more:
        has_more = False
        statnum = thinkers.used_from[STAT_FIRST_THINKING]
        while statnum != NO_STATNUM:
            if thinkers.fresh[statnum].first is not None:
                has_more = True
                _run_chain(world, thinkers, thinkers.fresh[statnum], True)
            statnum = thinkers.used_from[statnum + 1]


def _run_chain(world: World, thinkers: Thinkers, chain: Chain, is_fresh: bool) -> None:
    it = chain.first
    while it is not None:
        thinkers.next_to_think = it.next
        if is_fresh:
            if not it.is_fresh:
                cause = (
                    f"{it.kind.name} changed its statnum in its first tic, which stops the engine"
                )
                raise world.abort(cause)
            thinkers.remove(it)
            thinkers.settled[it.statnum].add(it)
            thinkers.count += 1
        world.acting = it if isinstance(it, Actor) else None
        if it.is_fresh:
            _begin(world, it)
        if not it.is_destroyed:
            _think(world, it)
            it.is_fresh = False
        it = thinkers.next_to_think
    world.acting = None


def _think(world: World, thinker: Thinker) -> None:
    game = world.game
    function = thinker.kind.virtuals[game.tick_index]
    if function is game.plain_tick:
        if isinstance(thinker, Actor):
            tick_actor(world, thinker)
    elif function is game.item_tick:
        assert isinstance(thinker, Actor)
        tick_item(world, thinker)  # most of a duel's thinkers are the player's items
    else:
        world.push_ref(thinker)
        world.call(function)


def _begin(world: World, thinker: Thinker) -> None:
    """CallPostBeginPlay."""
    thinker.has_begun = True
    function = world.override(thinker, POST_BEGIN_PLAY)
    if function is not None:
        world.push_ref(thinker)
        world.call(function)
    elif isinstance(thinker, Actor):
        thinker.set(flags.HANDLENODELAY)
    if isinstance(thinker, Actor):
        events.thing_spawned(world, thinker)
