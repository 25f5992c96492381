"""Ammunition and backpacks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.built_in.items import calls, carrying, pickup
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.dropping import create_tossable
from painchance.engines.zdoom.sim.built_in.items.respawning import go_away
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int
from painchance.engines.zdoom.vm.objects import Obj

GET_PARENT_AMMO: Final = handles.hook("Ammo.GetParentAmmo")
CHECK_WEAPON_SWITCH: Final = handles.hook("PlayerPawn.CheckWeaponSwitch")
BACKPACK: Final = handles.kind("BackpackItem")
BACKPACK_AMOUNT: Final = handles.field("Ammo.BackpackAmount")
BACKPACK_MAX_AMOUNT: Final = handles.field("Ammo.BackpackMaxAmount")
DROP_AMOUNT: Final = handles.field("Ammo.DropAmount")
DROP_MULTIPLIER: Final = handles.field("Ammo.DropAmmoFactorMultiplier")
DEPLETED: Final = handles.field("BackpackItem.bDepleted")


def by_skill(world: World, giver: Actor, amount: i64) -> i64:
    """How much ammunition the item gives in place of that amount."""
    if inv.has(world, giver, inv.IGNORE_SKILL):
        return amount
    return to_int(float(amount) * world.game.settings.ammo_factor)


def skill_sets_drops(world: World) -> bool:
    return world.skill.drop_ammo_factor != -1


def drop_factor(world: World) -> float:
    return world.skill.drop_ammo_factor if skill_sets_drops(world) else 0.5


def _base_parent(world: World, ammo: Obj) -> Class | None:
    """Ammo.GetParentAmmo: its ancestor that comes straight from Ammo. Ammo itself has none."""
    root = world.find_class(inv.AMMO)
    return None if root is None or ammo.kind is root else ammo.kind.lineage[root.depth + 1]


def parent_ammo(world: World, ammo: Obj) -> Class | None:
    if calls.ran_override(world, ammo, GET_PARENT_AMMO):
        return world.take_class()
    return _base_parent(world, ammo)


def offer_switch(world: World, owner: Actor | None, ammo: Actor) -> None:
    """When a player gets ammunition of which he had none."""
    if owner is not None and owner.player is not None:
        calls.call_with(world, owner, CHECK_WEAPON_SWITCH, ammo.kind.defaults)


def handle_pickup(world: World) -> None:
    held, item = world.take_actor(), world.take_actor_or_none()
    if item is None or not world.is_a(item, inv.AMMO) or parent_ammo(world, item) is not held.kind:
        world.push_bool(False)
        return
    if pickup.has_room(world, held):
        was_empty = inv.amount_of(world, held) == 0
        pickup.add_amount(world, held, by_skill(world, item, inv.amount_of(world, item)), True)
        inv.accept(world, item)
        if was_empty:
            offer_switch(world, inv.owner_of(world, held), held)
    world.push_bool(True)


def create_copy(world: World) -> None:
    item = world.take_actor()
    if world.int_field(item, inv.CREATING_COPY):
        world.push_ref(pickup.create_copy(world, item))
        return
    amount, kind = by_skill(world, item, inv.amount_of(world, item)), parent_ammo(world, item)
    if kind is None or kind is item.kind:
        copy = pickup.create_copy(world, item)
    else:
        if not go_away(world, item):
            destroy(world, item)
        copy = inv.new_item(world, kind)
        inv.set_amount(world, copy, amount)
        carrying.become_item(world, copy)
    inv.set_amount(world, copy, min(amount, inv.max_amount_of(world, copy)))
    world.push_ref(copy)


def toss_ammo(world: World) -> None:
    tossed = create_tossable(world, world.take_actor(), world.take_int())
    if tossed is not None:
        inv.mark(world, tossed, inv.IGNORE_SKILL)
    world.push_ref(tossed)


def modify_drop_amount(world: World) -> None:
    item, asked = world.take_actor(), world.take_int()
    meta = inv.meta_of(item)
    factor = drop_factor(world) * world.float_field(meta, DROP_MULTIPLIER)
    if asked > 0 and not skill_sets_drops(world):
        inv.set_amount(world, item, asked)
        return
    amount = to_int(float(asked) * factor) if asked > 0 else world.int_field(meta, DROP_AMOUNT)
    if asked <= 0 and amount <= 0:
        amount = max(to_int(float(inv.amount_of(world, item)) * factor), 1)
    inv.set_amount(world, item, amount)
    inv.mark(world, item, inv.IGNORE_SKILL, skill_sets_drops(world))


def open_first_backpack(world: World) -> None:
    """BackpackItem.CreateCopy: he gets every kind of ammunition that there is."""
    pack, owner = world.take_actor(), world.take_actor()
    if not world.int_field(pack, inv.CREATING_COPY):
        for kind in world.game.actor_classes:
            if world.is_a(kind.defaults, inv.AMMO) and parent_ammo(world, kind.defaults) is kind:
                _enlarge(world, pack, owner, kind)
    world.push_ref(pickup.create_copy(world, pack))


def _enlarge(world: World, pack: Actor, owner: Actor, kind: Class) -> None:
    more = max(by_skill(world, pack, world.int_field(kind.defaults, BACKPACK_AMOUNT)), 0)
    is_empty = world.int_field(pack, DEPLETED) != 0
    held = find_inventory(world, owner, kind)
    ammo = held or inv.new_item(world, kind)
    most = max(inv.max_amount_of(world, ammo), world.int_field(ammo, BACKPACK_MAX_AMOUNT))
    inv.put(world, ammo, inv.MAX_AMOUNT, most)
    if held is None:
        inv.set_amount(world, ammo, min(0 if is_empty else more, most))
        calls.call_with(world, ammo, carrying.ATTACH_TO_OWNER, owner)
    elif not is_empty and inv.amount_of(world, ammo) < most:
        inv.set_amount(world, ammo, min(inv.amount_of(world, ammo) + more, most))


def open_another_backpack(world: World) -> None:
    """BackpackItem.HandlePickup."""
    pack, item = world.take_actor(), world.take_actor_or_none()
    if item is None or not world.is_a(item, BACKPACK):
        world.push_bool(False)
        return
    for ammo in inv.carried(world, inv.holder_of(world, pack), inv.AMMO):
        if parent_ammo(world, ammo) is ammo.kind and pickup.has_room(world, ammo):
            more = world.int_field(ammo.kind.defaults, BACKPACK_AMOUNT)
            pickup.add_amount(world, ammo, by_skill(world, pack, more))
    inv.accept(world, item)
    world.push_bool(True)


def toss_backpack(world: World) -> None:
    tossed = create_tossable(world, world.take_actor(), -1)
    if tossed is not None:
        inv.put(world, tossed, DEPLETED, 1)
    world.push_ref(tossed)


def lose_backpack(world: World) -> None:
    for ammo in inv.carried(world, inv.holder_of(world, world.take_actor()), inv.AMMO):
        if inv.max_amount_of(world, ammo) == world.int_field(ammo, BACKPACK_MAX_AMOUNT):
            most = inv.max_amount_of(world, ammo.kind.defaults)
            inv.put(world, ammo, inv.MAX_AMOUNT, most)
            inv.set_amount(world, ammo, min(inv.amount_of(world, ammo), most))


NATIVES: Final[dict[str, WorldNative]] = {
    "ammo.getparentammo": lambda w: w.push_class(_base_parent(w, w.take_object())),
    "ammo.handlepickup": handle_pickup,
    "ammo.createcopy": create_copy,
    "ammo.createtossable": toss_ammo,
    "ammo.modifydropamount": modify_drop_amount,
    "backpackitem.createcopy": open_first_backpack,
    "backpackitem.handlepickup": open_another_backpack,
    "backpackitem.createtossable": toss_backpack,
    "backpackitem.detachfromowner": lose_backpack,
}
