"""What becomes of a pickup once it is taken: it stays, hides until it respawns, or is gone."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag, state_at
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.carrying import take_out_of_world
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.states import find_state

SHOULD_STAY: Final = handles.hook("Inventory.ShouldStay")
SHOULD_RESPAWN: Final = handles.hook("Inventory.ShouldRespawn")
HIDE: Final = handles.hook("Inventory.Hide")
PICKUP_FLASH: Final = handles.field("Inventory.PickupFlash")
RESPAWN_TICS: Final = handles.field("Inventory.RespawnTics")
SPAWN_POINT_CLASS: Final = handles.field("Inventory.SpawnPointClass")
RESPAWNABLE: Final = handles.field("FakeInventory.Respawnable")
ITEM_FOG: Final = handles.kind("ItemFog")
HOLD_AND_DESTROY: Final = ["holdanddestroy"]


def stays(world: World, item: Actor) -> bool:
    return calls.ran_override(world, item, SHOULD_STAY) and world.take_bool()


def go_away(world: World, item: Actor) -> bool:
    """Inventory.GoAway: whether it is still needed here, so that its taker must have a copy."""
    if world.int_field(item, inv.CREATING_COPY):
        return True
    if item.has(flags.DROPPED):
        return False
    if stays(world, item):
        return True
    world.invoke(item, HIDE)
    return calls.ask(world, item, SHOULD_RESPAWN)


def go_away_and_die(world: World, item: Actor) -> None:
    """Inventory.GoAwayAndDie."""
    if not go_away(world, item):
        take_out_of_world(world, item)
        set_state(world, item, find_state(item.kind, HOLD_AND_DESTROY))


def spent_if(world: World, item: Actor, is_taken: bool) -> bool:
    """The end of a TryPickup that leaves nothing in the inventory."""
    if is_taken:
        go_away_and_die(world, item)
    return is_taken


def hide(world: World) -> None:
    item = world.take_actor()
    item.clear(flags.SPECIAL)
    item.set(flags.NOGRAVITY)
    item.set(flags.INVISIBLE)
    state, tics = find_state(item.kind, ["hidedoomish"]), 1050
    if state is None:
        state = find_state(item.kind, ["hidespecial"])
        tics = 1400 if world.ref_field(item, PICKUP_FLASH) is None else 1430
    if state is not None:
        set_state(world, item, state)
        item.tics = tics
    item.tics = world.int_field(item, RESPAWN_TICS) or item.tics


def respawns(world: World, item: Actor) -> bool:
    """Inventory.ShouldRespawn."""
    if inv.has(world, item, inv.NEVER_RESPAWN):
        return False
    if inv.has(world, item, inv.BIG_POWERUP) and not inv.is_on(world, "sv_respawnsuper"):
        return False
    return inv.has(world, item, inv.ALWAYS_RESPAWN) or inv.is_on(world, "sv_itemrespawn")


def fake_respawns(world: World) -> None:
    item = world.take_actor()
    world.push_bool(world.int_field(item, RESPAWNABLE) != 0 and respawns(world, item))


def should_spawn(world: World) -> None:
    item = world.take_actor()
    is_banned = inv.is_on(world, "alwaysapplydmflags") and (
        (inv.has(world, item, inv.IS_HEALTH) and inv.is_on(world, "sv_nohealth"))
        or (inv.has(world, item, inv.IS_ARMOR) and inv.is_on(world, "sv_noarmor"))
    )
    world.push_bool(not is_banned)


def _show(world: World, item: Actor) -> None:
    item.clear(flags.INVISIBLE)
    _pick_spot(world, item)


def _pick_spot(world: World, item: Actor) -> bool:
    """Inventory.DoRespawn."""
    if world.ref_field(item, SPAWN_POINT_CLASS) is not None:
        world.cannot("an item that respawns at a random spot")
    return True


def _restore(world: World, item: Actor) -> None:
    item.set(flags.SPECIAL)
    if not has_flag(item.kind.defaults, flags.NOGRAVITY):
        item.clear(flags.NOGRAVITY)
    set_state(world, item, state_at(item, at.SPAWN_STATE))


def restore_in_fog(world: World) -> None:
    item, fog = world.take_actor(), world.find_class(ITEM_FOG)
    _show(world, item)
    _restore(world, item)
    if fog is not None:
        spawn(world, fog, item.x, item.y, item.z)


NATIVES: Final[dict[str, WorldNative]] = {
    "inventory.goaway": lambda w: w.push_bool(go_away(w, w.take_actor())),
    "inventory.goawayanddie": lambda w: go_away_and_die(w, w.take_actor()),
    "inventory.hide": hide,
    "inventory.shouldrespawn": lambda w: w.push_bool(respawns(w, w.take_actor())),
    "inventory.shouldspawn": should_spawn,
    "inventory.dorespawn": lambda w: w.push_bool(_pick_spot(w, w.take_actor())),
    "inventory.a_restorespecialthing1": lambda w: _show(w, w.take_actor()),
    "inventory.a_restorespecialthing2": lambda w: _restore(w, w.take_actor()),
    "inventory.a_restorespecialdoomthing": restore_in_fog,
    "fakeinventory.shouldrespawn": fake_respawns,
}
