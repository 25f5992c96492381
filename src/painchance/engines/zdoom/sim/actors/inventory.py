"""What the engine itself does with items and health."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn, spawn_health
from painchance.engines.zdoom.sim.actors.states import BY_CHAIN, call_action
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.states import State

CALL_TRY_PICKUP: Final = handles.hook("Inventory.CallTryPickup")
GET_MAX_HEALTH: Final = handles.hook("Actor.GetMaxHealth")
BONUS_HEALTH: Final = handles.field("PlayerPawn.BonusHealth")
MAX_PICKUP_HEALTH: Final = handles.field("PlayerPawn.MaxPickupHealth")
DEAD: Final = 1  # a player's state


def find_inventory(
    world: World, owner: Actor, kind: Class | None, or_descendant: bool = False
) -> Actor | None:
    """AActor::FindInventory."""
    item = None if kind is None else owner.inventory
    while item is not None and kind is not None:
        if item.kind is kind or (or_descendant and item.kind.is_a(kind)):
            return item
        world.spend(1)
        item = item.inventory
    return None


def try_pickup(world: World, item: Actor, toucher: Actor) -> bool:
    """CallTryPickup."""
    function = world.virtual(item, CALL_TRY_PICKUP)
    if function is None:
        world.cannot("Inventory.CallTryPickup")
        return False
    world.push_ref(item)
    world.push_ref(toucher)
    world.call(function)
    return world.take_bool()


def give_inventory_type(world: World, owner: Actor, kind: Class) -> Actor | None:
    item = spawn(world, kind, 0.0, 0.0, 0.0, False)
    if item is None or try_pickup(world, item, owner):
        return item
    destroy(world, item)
    return None


def max_health(world: World, actor: Actor, with_upgrades: bool) -> i64:
    function = world.virtual(actor, GET_MAX_HEALTH)
    if function is None:
        return 100
    world.push_ref(actor)
    world.push_bool(with_upgrades)
    world.call(function)
    return world.take_int()


def give_body(world: World, actor: Actor, amount: i64, most: i64 = 0) -> bool:
    """P_GiveBody. A negative amount is a percentage to be healed to."""
    player = actor.player
    if actor.health <= 0 or (player and player.ints[player_slots.PLAYERSTATE] == DEAD):
        return False
    amount = min(max(amount, -65536), 65536)
    health = actor.health
    if player is None:
        most = spawn_health(world, actor)
    else:
        most = _player_limit(world, player.mo or actor, most)
        health = player.ints[player_slots.HEALTH]
        if amount == 0:
            return False
        if amount > 0:
            amount = max(to_int(float(amount) * world.skill.health_factor), 1)
    if amount < 0:
        most = to_int(float(most * -amount) / 100)
    if health >= most:
        return False
    actor.health = most if amount < 0 else min(health + amount, most)
    if player is not None:
        player.ints[player_slots.HEALTH] = actor.health
    return True


def _player_limit(world: World, pawn: Actor, asked: i64) -> i64:
    """P_GetRealMaxHealth."""
    if actor_at(pawn, at.ALTERNATIVE) is not None:
        world.cannot("a morphed player's health")
    most = (
        max_health(world, pawn, True) if asked <= 0 else asked + world.int_field(pawn, BONUS_HEALTH)
    )
    own = world.int_field(pawn, MAX_PICKUP_HEALTH)
    return most if own == 0 else max(own, asked) if asked > 0 else own


def call_state_chain(world: World, item: Actor, actor: Actor, state: State | None) -> bool:
    """CallStateChain: whether any of its actions succeeded."""
    saved = item.refs[at.CUR_STATE]
    has_succeeded = False
    for _ in range(i64(10_000)):
        if state is None:
            break
        if not state.uses & mod.FOR_ITEM:
            print_line(world, f"A state of {item.kind.name} is not for use by an item")
            return False
        item.refs[at.CUR_STATE] = state
        action = state.action
        jump: State | None = None
        if action is not None and not action.is_unsafe:
            call_action(world, action, state, actor, item, BY_CHAIN, 1)
            results, is_success = action.returns, True
            if results and results[0] is world.game.state_type:
                jump = world.take_state()
                results = results[1:]
                is_success = len(results) > 0
            if results and (results[0].is_int or results[0] is types.BOOL):
                is_success = world.take_bool()
            has_succeeded = has_succeeded or (is_success and jump is None)
        if jump is None and state.next is state:
            has_succeeded = False
            break
        world.spend(10)
        state = jump or state.next
    item.refs[at.CUR_STATE] = saved
    return has_succeeded
