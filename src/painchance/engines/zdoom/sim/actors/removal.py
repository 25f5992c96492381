"""The end of an object."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.level.blockmap import unlink
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as psprite_slots
from painchance.engines.zdoom.sim.thinker import Thinker
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.machine import MOST_NESTING
from painchance.engines.zdoom.vm.objects import Obj

ON_DESTROY: Final = handles.hook("Object.OnDestroy")
OWNER: Final = handles.field("Inventory.Owner")
PSPRITE: Final = handles.kind("PSprite")


def destroy(world: World, doomed: Obj) -> None:
    """DObject::Destroy. As there, a script's OnDestroy runs again if it is destroyed twice."""
    function = world.override(doomed, ON_DESTROY)
    if function is not None:
        world.push_ref(doomed)
        world.call(function)
    if isinstance(doomed, Actor):
        world.nesting += 1
        if world.nesting > MOST_NESTING:
            raise world.too_deep()
        _take_out(world, doomed)
        world.nesting -= 1
    if isinstance(doomed, Thinker):
        (world.client_thinkers if doomed.is_client_side else world.thinkers).remove(doomed)
        doomed.statnum = -1
    elif world.is_a(doomed, PSPRITE):
        _unlink_layer(world, doomed)
    doomed.is_destroyed = True


def _take_out(world: World, actor: Actor) -> None:
    """AActor::OnDestroy."""
    other = actor_at(actor, at.ALTERNATIVE)
    if other is not None and not actor.has(flags.UNMORPHED):
        clear_counters(world, other)
        other.refs[at.ALTERNATIVE] = None
        destroy(world, other)
        actor.refs[at.ALTERNATIVE] = None
    if not actor.is_destroyed:
        events.thing_destroyed(world, actor)
        if world.watcher is not None:
            world.watcher.removed(actor)
    behaviors = actor.behaviors
    if behaviors is not None:
        actor.behaviors = None
        for it in behaviors:
            if not it.is_destroyed:
                destroy(world, it)
    destroy_inventory(world, actor)
    set_tid(world, actor, 0)
    unlink(world.level, actor)
    actor.set(flags.NOSECTOR)
    actor.set(flags.NOBLOCKMAP)


def destroy_inventory(world: World, actor: Actor) -> None:
    """DestroyAllInventory."""
    item = actor.inventory
    if item is None:
        return
    items: list[Actor] = []
    while item is not None:
        items.append(item)
        following = item.inventory
        item.refs[at.INV] = None
        if world.slot(OWNER) >= 0:
            item.refs[world.slot(OWNER)] = None
        item = following
    for it in items:
        if not it.is_destroyed:
            destroy(world, it)


def _unlink_layer(world: World, layer: Obj) -> None:
    holder: Obj = world.player
    slot: i64 = player_slots.PSPRITES
    while holder.refs[slot] is not layer:
        world.spend(1)
        following = holder.refs[slot]
        if following is None:
            return
        holder, slot = following, psprite_slots.NEXT
    holder.refs[slot] = layer.refs[psprite_slots.NEXT]


def set_tid(world: World, actor: Actor, tid: i64) -> None:
    """AActor::SetTID."""
    if actor.ints[at.TID] != 0:
        sharing = world.tids.get(actor.ints[at.TID], [])
        world.spend(len(sharing))
        if actor in sharing:
            sharing.remove(actor)
    actor.ints[at.TID] = 0 if actor.is_destroyed else tid
    if actor.ints[at.TID] != 0:
        world.tids.setdefault(tid, []).append(actor)


def counts_as_kill(actor: Actor) -> bool:
    return actor.has(flags.COUNTKILL) and not actor.has(flags.FRIENDLY)


def clear_counters(world: World, actor: Actor) -> None:
    """AActor::ClearCounters."""
    level = world.level
    if counts_as_kill(actor) and actor.health > 0:
        level.ints[level_slots.TOTAL_MONSTERS] -= 1
        actor.clear(flags.COUNTKILL)
    if actor.has(flags.COUNTITEM):
        level.ints[level_slots.TOTAL_ITEMS] -= 1
        actor.clear(flags.COUNTITEM)
    if actor.has(flags.COUNTSECRET):
        level.ints[level_slots.TOTAL_SECRETS] -= 1
        actor.clear(flags.COUNTSECRET)
