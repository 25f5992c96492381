"""One tic of a world: the player's turn, then each thinker's."""

from __future__ import annotations

from librt.vecs import pop
from mypy_extensions import i64

from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.eternity import thinking
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.monsters import respawning
from painchance.engines.doom.sim.physics import ledges, xy_movement, z_movement
from painchance.engines.doom.sim.player import controls
from painchance.engines.doom.sim.specials import hazards, plane_sounds
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def tick(world: World, forward: i64, side: i64, turn: i64, buttons: i64) -> None:
    """P_Ticker. Runs a tic with a demo's command. `turn` is in 65536ths of a circle."""
    player = world.player
    player.forward = forward
    player.side = side
    player.turn = turn
    player.buttons = buttons
    world.begin_tic()
    if world.playing:
        plane_sounds.play_on(world)
    controls.take_turn(world, player)
    _run_thinkers(world)
    world.time += 1
    world.rng.clock += 1


def _run_thinkers(world: World) -> None:
    """P_RunThinkers. A thinker made during the tic gets a turn in it."""
    first_removed: i64 = -1
    modern = world.rules.things_have_height or world.rules.behaviour_by_flags
    may_idle = world.is_left_alone and not world.has_deadly_floor
    index = _pass_idle(world, 0)
    while index < len(world.thinkers):
        thinker = world.thinkers[index]
        if thinker.removed:
            if first_removed < 0:
                first_removed = index
        elif not isinstance(thinker, Thing):
            thinker.think(world)
        elif modern:
            thinking.take_turn(world, thinker)
            world.check_looks(thinker)
        else:
            _take_turn(world, thinker)
            world.check_looks(thinker)
            thinker.is_idle = may_idle and will_idle(world, thinker)
        index = _pass_idle(world, index + 1)
    if first_removed >= 0:
        sweep(world, first_removed)


def _pass_idle(world: World, start: i64) -> i64:
    """Most turns are idle, and come in runs. Gives the place of the first that is not."""
    thinkers = world.thinkers
    for index in range(start, len(thinkers)):
        thinker = thinkers[index]
        if not thinker.is_idle or thinker.tics == 1:
            return index
        thinker.tics -= i64(thinker.tics != -1)
    return len(thinkers)


def will_idle(world: World, thing: Thing) -> bool:
    """Whether `_take_turn` would do no more than run its frame's time down."""
    momentum = thing.momx | thing.momy | thing.momz
    if momentum | (thing.z ^ thing.floor) | (thing.flags & flags.SKULLFLY) or thing.removed:
        return False
    if thing.player is not None or thing.kind.number == kinds.MUSIC_CHANGER:
        return False
    if world.respawn and thing.flags & flags.COUNTKILL:
        return False
    return thing.is_sentient() or _has_settled(thing)


def _has_settled(thing: Thing) -> bool:
    """Whether `rest` would leave it as it is."""
    return thing.armed and not thing.toppling and (thing.z ^ thing.dropoff) | thing.topple_gear == 0


def sweep(world: World, start: i64) -> None:
    """Drops the removed thinkers, from this place on."""
    kept = start
    for index in range(start, len(world.thinkers)):
        thinker = world.thinkers[index]
        if not thinker.removed:
            world.thinkers[kept] = thinker
            kept += 1
    while len(world.thinkers) > kept:
        world.thinkers, _ = pop(world.thinkers)


def _take_turn(world: World, thing: Thing) -> None:
    """P_MobjThinker."""
    if thing.kind.number == kinds.MUSIC_CHANGER:
        return
    if thing.momx != 0 or thing.momy != 0 or thing.flags & flags.SKULLFLY:
        xy_movement.move(world, thing)
        thing.carried = False
        if thing.removed:
            return
    if thing.z != thing.floor or thing.momz != 0:
        z_movement.move(world, thing)
    elif thing.momx == 0 and thing.momy == 0 and not thing.is_sentient():
        rest(world, thing)
    if thing.removed or (dies_on_deadly_floor(world, thing) and thing.removed):
        return
    if thing.tics != -1:
        thing.tics -= 1
        if thing.tics == 0:
            frames.set_state(world, thing, thing.frame.next)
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
    if not world.has_deadly_floor or not thing.sector.special & hazards.KILLS_MONSTERS_BIT:
        return False
    walks = thing.flags & (flags.SHOOTABLE | flags.FLOAT) == flags.SHOOTABLE
    if not walks or thing.z != thing.floor or thing.player is not None:
        return False
    damage.damage_thing(world, thing, None, None, 10000)
    return True
