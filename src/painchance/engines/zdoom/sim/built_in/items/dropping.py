"""Items that monsters drop, and that their owners toss."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import set_velocity
from painchance.engines.zdoom.sim.actors.removal import clear_counters, destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.carrying import DROP_TIME, become_pickup
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class

DROP_ITEM: Final = handles.generator("DropItem")
CREATE_TOSSABLE: Final = handles.hook("Inventory.CreateTossable")
MODIFY_DROP_AMOUNT: Final = handles.hook("Inventory.ModifyDropAmount")
SPECIAL_DROP_ACTION: Final = handles.hook("Inventory.SpecialDropAction")
ON_DROP: Final = handles.hook("Inventory.OnDrop")
STRIFE_STYLE: Final = 2
UNTOUCHABLE_TICS: Final = 30


def _is_strife_style(world: World) -> bool:
    settings = world.game.settings
    return (int(settings.number("sv_dropstyle")) or settings.game.drop_style) == STRIFE_STYLE


def toss(world: World, item: Actor) -> None:
    """Actor.TossItem."""
    rng = world.rng(DROP_ITEM)
    if _is_strife_style(world):
        item.vel_x += float(rng.random2(7))
        item.vel_y += float(rng.random2(7))
    else:
        item.vel_x += float(rng.random2()) / 256
        item.vel_y += float(rng.random2()) / 256
        item.vel_z = 5 + float(rng.draw()) / 64


def drop_item(
    world: World, dropper: Actor, kind: Class | None, amount: i64, chance: i64
) -> Actor | None:
    """A_DropItem."""
    if kind is None or world.random(DROP_ITEM) > chance:
        return None
    height = 24.0 if _is_strife_style(world) else dropper.height / 2
    item = spawn(world, kind, dropper.x, dropper.y, dropper.z + height)
    if item is None:
        return None
    item.set(flags.DROPPED)
    item.clear(flags.NOGRAVITY)
    toss(world, item)
    if world.is_a(item, inv.INVENTORY):
        calls.call_with_int(world, item, MODIFY_DROP_AMOUNT, amount)
        inv.mark(world, item, inv.TOSSED)
        if calls.ran_override_with(world, item, SPECIAL_DROP_ACTION, dropper) and world.take_bool():
            destroy(world, item)
            return None
    return item


def a_drop_item(world: World) -> None:
    dropper, kind = world.take_actor(), world.take_class()
    world.push_ref(drop_item(world, dropper, kind, world.take_int(), world.take_int()))


def modify_drop_amount(world: World) -> None:
    item, amount = world.take_actor(), world.take_int()
    if amount > 0:
        inv.set_amount(world, item, amount)


def is_visible_pickup(world: World, item: Actor) -> bool:
    """Whether it has a Spawn state of its own."""
    state = item.refs[at.SPAWN_STATE]
    plain = world.game.struct("actor").defaults.refs[at.SPAWN_STATE]
    return state is not None and state is not plain


def create_tossable(world: World, item: Actor, count: i64) -> Actor | None:
    """Inventory.CreateTossable."""
    owner, held = inv.owner_of(world, item), inv.amount_of(world, item)
    if owner is None or held <= 0 or count == 0 or not is_visible_pickup(world, item):
        return None
    if inv.has(world, item, inv.UNDROPPABLE | inv.UNTOSSABLE):
        return None
    tossed = item
    if held == 1 and not inv.has(world, item, inv.KEEP_DEPLETED):
        become_pickup(world, item)
    else:
        tossed = calls.present(world, spawn(world, item.kind, owner.x, owner.y, owner.z, False))
        count = min(max(count, 1), held)
        inv.put(world, tossed, inv.MAX_AMOUNT, inv.max_amount_of(world, item))
        inv.set_amount(world, tossed, count)
        inv.set_amount(world, item, held - count)
    inv.put(world, tossed, DROP_TIME, UNTOUCHABLE_TICS)
    tossed.clear(flags.SPECIAL)
    tossed.clear(flags.SOLID)
    return tossed


def make_tossable(world: World) -> None:
    world.push_ref(create_tossable(world, world.take_actor(), world.take_int()))


def drop_inventory(world: World) -> None:
    owner, item = world.take_actor(), world.take_actor()
    calls.call_with_int(world, item, CREATE_TOSSABLE, world.take_int())
    tossed = world.take_actor_or_none()
    if tossed is not None:
        inv.mark(world, tossed, inv.NEVER_LOCAL)
        set_origin(world, tossed, owner.x, owner.y, owner.z + 10, False)
        tossed.angle = owner.angle
        set_velocity(tossed, 5.0, owner.angle)
        tossed.vel_x += owner.vel_x
        tossed.vel_y += owner.vel_y
        tossed.vel_z = 1 + owner.vel_z
        tossed.clear(flags.NOGRAVITY)
        clear_counters(world, tossed)
        calls.ran_override_with(world, tossed, ON_DROP, owner)
    world.push_ref(tossed)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.tossitem": lambda w: toss(w, w.take_actor()),
    "actor.a_dropitem": a_drop_item,
    "actor.dropinventory": drop_inventory,
    "inventory.modifydropamount": modify_drop_amount,
    "inventory.createtossable": make_tossable,
}
