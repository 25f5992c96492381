"""One tic of a ZDoom world."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import guns, items, marks, motion, states
from painchance.engines.zdoom.fixed.sim.actor import actor_of
from painchance.engines.zdoom.fixed.vm import code

_GRIP: Final = 2048
_SAW_PULL: Final = 100


def place_player(world: World, kind: ThingType, x: i64, y: i64, health: i64) -> Thing:
    player = world.player
    body = states.place(world, kind, x, y, 0)
    body.player = player
    body.flags |= flags.FRIEND
    body.health = player.health = health
    player.body = body
    player.attack_held = False
    return body


def tick(world: World, forward: i64, buttons: i64) -> None:
    begin(world, forward, buttons)
    finish(world)


def begin(world: World, forward: i64, buttons: i64) -> None:
    """The player's turn."""
    world.begin_tic()
    player = world.player
    body = player.body
    player.buttons = buttons
    if body is world.nobody or player.dead:
        return
    if body.flags & flags.JUSTATTACKED:
        body.flags &= ~flags.JUSTATTACKED
        forward = _SAW_PULL
    if forward != 0 and body.z <= body.floor:
        damage.thrust(body, body.angle, forward * _GRIP)
    guns.animate(world)


def finish(world: World) -> None:
    """Every thing's turn, also of those that are made on the way."""
    index: i64 = 0
    while index < len(world.thinkers):
        thing = world.thinkers[index]
        if isinstance(thing, Thing) and not thing.removed:
            _take_turn(world, thing)
        index += 1
    ticker.sweep(world, 0)
    world.time += 1
    world.rng.clock += 1


def _take_turn(world: World, thing: Thing) -> None:
    actor = actor_of(thing)
    if actor.belongings is not None and actor.belongings.powers:
        items.run_down(actor)
    motion.move(world, thing, actor)
    if actor.is_new and not thing.removed:
        actor.is_new = False
        script = thing.frame.action
        if isinstance(script, code.Script) and script.no_delay and not actor.has(marks.DORMANT):
            script.run(world, thing)
    if thing.tics != -1 and not thing.removed:
        thing.tics -= 1
        if thing.tics <= 0:
            states.enter(world, thing, thing.frame.next)
