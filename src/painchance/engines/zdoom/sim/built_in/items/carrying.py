"""An item in an actor's inventory."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag, state_at
from painchance.engines.zdoom.sim.actors.removal import destroy, set_tid
from painchance.engines.zdoom.sim.actors.spawning import base_begin_play
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.actors.tick import tick_actor
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.level.blockmap import link, unlink
from painchance.engines.zdoom.sim.physics.heights import find_floor_and_ceiling
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.thinker import STAT_DEFAULT
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.states import find_state

ADD_INVENTORY: Final = handles.hook("Actor.AddInventory")
REMOVE_INVENTORY: Final = handles.hook("Actor.RemoveInventory")
USE_INVENTORY: Final = handles.hook("Actor.UseInventory")
GRIND: Final = handles.hook("Actor.Grind")
ATTACH_TO_OWNER: Final = handles.hook("Inventory.AttachToOwner")
DETACH_FROM_OWNER: Final = handles.hook("Inventory.DetachFromOwner")
DEPLETE_BY: Final = handles.hook("Inventory.DepleteBy")
DEPLETE_OR_DESTROY: Final = handles.hook("Inventory.DepleteOrDestroy")
USE: Final = handles.hook("Inventory.Use")
DROP_TIME: Final = handles.field("Inventory.DropTime")
NO_CHANGE: Final = handles.field("_.WP_NOCHANGE")
STAT_INVENTORY: Final = 37
HELD: Final = ["held"]


def begin_play(world: World) -> None:
    item = world.take_actor()
    base_begin_play(world, item)
    item.set(flags.DROPPED)


def tick_item(world: World, item: Actor) -> None:
    """Inventory.Tick. One that is carried only goes through its states."""
    if inv.owner_of(world, item) is None:
        tick_actor(world, item)
    elif item.tics != -1:
        item.tics -= 1
        if item.tics <= 0:
            state = item.state
            if not set_state(world, item, None if state is None else state.next):
                return
    slot = world.slot(DROP_TIME)
    if item.ints[slot] != 0:
        item.ints[slot] -= 1
        if item.ints[slot] == 0:
            item.put(flags.SPECIAL, has_flag(item.kind.defaults, flags.SPECIAL))
            item.put(flags.SOLID, has_flag(item.kind.defaults, flags.SOLID))


def tick(world: World) -> None:
    tick_item(world, world.take_actor())


def leave_owner(world: World, item: Actor) -> None:
    owner = inv.owner_of(world, item)
    if owner is not None:
        calls.call_with(world, owner, REMOVE_INVENTORY, item)


def end_item(world: World, item: Actor) -> None:
    """Inventory.OnDestroy."""
    leave_owner(world, item)
    item.refs[at.INV] = None


def grind(world: World) -> None:
    item, grinds_items = world.take_actor(), world.take_bool()
    function = world.game.hooks[GRIND]
    if grinds_items and not item.has(flags.DROPPED) and function is not None:
        world.push_ref(item)
        world.push_bool(True)
        world.call(function)
        world.push_bool(world.take_bool())
        return
    if grinds_items and not item.has(flags.DONTGIB):
        destroy(world, item)
    world.push_bool(False)


def relink(world: World, item: Actor, is_in_world: bool) -> None:
    unlink(world.level, item)
    item.put(flags.NOBLOCKMAP, not is_in_world)
    item.put(flags.NOSECTOR, not is_in_world)
    link(world.level, item)


def take_out_of_world(world: World, item: Actor) -> None:
    item.clear(flags.SPECIAL)
    if not (item.has(flags.NOBLOCKMAP) and item.has(flags.NOSECTOR)):
        relink(world, item, False)


def become_item(world: World, item: Actor) -> None:
    """Inventory.BecomeItem."""
    take_out_of_world(world, item)
    set_tid(world, item, 0)
    item.clear(flags.COUNTKILL)
    item.clear(flags.ISMONSTER)
    world.change_statnum(item, STAT_INVENTORY)
    set_state(world, item, find_state(item.kind, HELD))


def become_pickup(world: World, item: Actor) -> None:
    """Inventory.BecomePickup."""
    leave_owner(world, item)
    if item.has(flags.NOBLOCKMAP) or item.has(flags.NOSECTOR):
        relink(world, item, True)
        find_floor_and_ceiling(world, item, 0)
    item.set(flags.SPECIAL)
    item.set(flags.DROPPED)
    item.clear(flags.COUNTITEM)
    item.clear(flags.INVISIBLE)
    world.change_statnum(item, STAT_DEFAULT)
    set_state(world, item, state_at(item, at.SPAWN_STATE))


def attach(world: World, item: Actor, owner: Actor) -> None:
    """Inventory.AttachToOwner."""
    become_item(world, item)
    calls.call_with(world, owner, ADD_INVENTORY, item)


def add_inventory(world: World, owner: Actor, item: Actor) -> None:
    """Actor.AddInventory."""
    if inv.owner_of(world, item) is owner:
        return
    leave_owner(world, item)
    inv.put_ref(world, item, inv.OWNER, owner)
    item.refs[at.INV], owner.refs[at.INV] = owner.inventory, item
    calls.present(world, owner.inventory).ints[at.INVENTORY_ID] = owner.ints[at.INVENTORY_ID]
    owner.ints[at.INVENTORY_ID] += 1


def remove_inventory(world: World, owner: Actor, item: Actor | None) -> None:
    """Actor.RemoveInventory."""
    if item is None or inv.owner_of(world, item) is None:
        return
    before: Actor | None = owner
    while before is not None and before.inventory is not item:
        world.spend(1)
        before = before.inventory
    if before is not None:
        before.refs[at.INV] = item.inventory
    calls.ran_override(world, item, DETACH_FROM_OWNER)
    inv.put_ref(world, item, inv.OWNER, None)
    item.refs[at.INV] = None


def is_used(world: World, item: Actor, is_pickup: bool) -> bool:
    calls.call_with_int(world, item, USE, 1 if is_pickup else 0)
    return world.take_bool()


def use_inventory(world: World, owner: Actor, item: Actor) -> bool:
    """Actor.UseInventory."""
    if owner.health <= 0 or inv.amount_of(world, item) <= 0 or item.is_destroyed:
        return False
    if not is_used(world, item, False):
        return False
    if not inv.is_on(world, "sv_infiniteinventory"):
        calls.call_with_int(world, item, DEPLETE_BY, 1)
    return True


def use_all(world: World) -> None:
    item, user = world.take_actor(), world.take_actor_or_none()
    if inv.has(world, item, inv.INV_BAR):
        calls.call_with(world, calls.present(world, user), USE_INVENTORY, item)


def deplete_by(world: World) -> None:
    item, count = world.take_actor(), world.take_int()
    if 0 < count < inv.amount_of(world, item):
        inv.set_amount(world, item, inv.amount_of(world, item) - count)
    else:
        world.invoke(item, DEPLETE_OR_DESTROY)


def deplete_or_destroy(world: World) -> None:
    item = world.take_actor()
    if inv.has(world, item, inv.KEEP_DEPLETED):
        inv.set_amount(world, item, 0)
    else:
        destroy(world, item)


def clear_inventory(world: World) -> None:
    owner = kept = world.take_actor()
    item = owner.inventory
    while item is not None:
        world.spend(1)
        if not inv.has(world, item, inv.UNDROPPABLE | inv.UNCLEARABLE):
            world.invoke(item, DEPLETE_OR_DESTROY)
        if not item.is_destroyed:
            kept = item
        item = kept.inventory
    player = owner.player
    if player is not None:
        player.refs[player_slots.READY_WEAPON] = None
        player.refs[player_slots.PENDING_WEAPON] = world.ref_field(world.globals, NO_CHANGE)


def next_on_bar(world: World, start: Actor) -> Actor | None:
    """NextInv of an item, and FirstInv of its owner."""
    item = start.inventory
    while item is not None and not inv.has(world, item, inv.INV_BAR):
        world.spend(1)
        item = item.inventory
    return item


def previous_on_bar(world: World, item: Actor) -> Actor | None:
    """PrevInv."""
    found: Actor | None = None
    for it in inv.carried(world, inv.holder_of(world, item), inv.INVENTORY):
        if it is item:
            break
        if inv.has(world, it, inv.INV_BAR):
            found = it
    return found


NATIVES: Final[dict[str, WorldNative]] = {
    "inventory.beginplay": begin_play,
    "inventory.tick": tick,
    "inventory.grind": grind,
    "inventory.useall": use_all,
    "inventory.depleteby": deplete_by,
    "inventory.depleteordestroy": deplete_or_destroy,
    "inventory.ondestroy": lambda w: end_item(w, w.take_actor()),
    "inventory.becomeitem": lambda w: become_item(w, w.take_actor()),
    "inventory.becomepickup": lambda w: become_pickup(w, w.take_actor()),
    "inventory.attachtoowner": lambda w: attach(w, w.take_actor(), w.take_actor()),
    "inventory.nextinv": lambda w: w.push_ref(next_on_bar(w, w.take_actor())),
    "inventory.previnv": lambda w: w.push_ref(previous_on_bar(w, w.take_actor())),
    "inventory.onload": calls.do_nothing,
    "inventory.markprecachesounds": calls.do_nothing,
    "actor.firstinv": lambda w: w.push_ref(next_on_bar(w, w.take_actor())),
    "actor.addinventory": lambda w: add_inventory(w, w.take_actor(), w.take_actor()),
    "actor.removeinventory": lambda w: remove_inventory(w, w.take_actor(), w.take_actor_or_none()),
    "actor.useinventory": lambda w: w.push_bool(use_inventory(w, w.take_actor(), w.take_actor())),
    "actor.clearinventory": clear_inventory,
}
