"""What the player starts with, and how his inventory differs from another actor's."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory, give_inventory_type
from painchance.engines.zdoom.sim.built_in.items import armor, calls, carrying
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.items.pickup import offer_or_destroy
from painchance.engines.zdoom.sim.built_in.player import hands
from painchance.engines.zdoom.sim.built_in.player.think import is_totally_frozen
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.natives.formats import print_line

SELECTED: Final = handles.field("PlayerPawn.InvSel")
FIRST_SHOWN: Final = handles.field("PlayerPawn.InvFirst")
CLASS_ARMOR: Final = handles.field("PlayerPawn.HexenArmor")
PLAYER_PAWN: Final = handles.kind("PlayerPawn")
HEALTH_PICKUP: Final = handles.kind("HealthPickup")
AUTO_USE_MODE: Final = handles.field("HealthPickup.AutoUseMode")
STRIFE_MODE: Final = 3


def give_default_inventory(world: World) -> None:
    pawn = world.take_actor()
    player, info = pawn.player, pawn.kind.info
    if player is None or info is None:
        return
    _give_armor(world, pawn)
    for it in info.drop_items:
        kind = inv.class_named(world, it.name)
        if kind is None or kind.info is None:
            continue
        if not world.is_a(kind.defaults, inv.INVENTORY):
            print_line(world, f"{kind.name} is not an item, so a player cannot start with it")
            continue
        item = _give_start_item(world, pawn, kind, it.amount)
        if item is None or not world.is_a(item, inv.WEAPON):
            continue
        if hands.has_ammo(world, item, hands.EITHER_FIRE, False):
            player.refs[player_slots.READY_WEAPON] = player.refs[player_slots.PENDING_WEAPON] = item


def _give_armor(world: World, pawn: Actor) -> None:
    hexen, basic = armor.hexen_armor_class(world), armor.basic_armor_class(world)
    assert hexen is not None
    assert basic is not None
    give_inventory_type(world, pawn, hexen)
    found = find_inventory(world, pawn, world.find_class(armor.HEXEN_ARMOR), True)
    floats, own = calls.present(world, found).floats, world.slot(CLASS_ARMOR)
    floats[world.slot(armor.SLOTS) + armor.PIECES] = pawn.floats[own]
    for piece in range(i64(armor.PIECES)):
        floats[world.slot(armor.INCREMENTS) + piece] = pawn.floats[own + 1 + piece]
    give_inventory_type(world, pawn, basic)


def _give_start_item(world: World, pawn: Actor, kind: Class, amount: i64) -> Actor | None:
    item = find_inventory(world, pawn, kind)
    if item is not None:
        total = inv.amount_of(world, item) + (amount or inv.amount_of(world, kind.defaults))
        inv.set_amount(world, item, max(min(total, inv.max_amount_of(world, item)), 0))
        return item
    item = inv.new_item(world, kind)
    inv.mark(world, item, inv.IGNORE_SKILL | inv.NEVER_LOCAL)
    item.set(flags.DROPPED)
    inv.set_amount(world, item, amount)
    if world.is_a(item, inv.WEAPON):
        inv.put(world, item, gun.AMMO_GIVE1, 0)
        inv.put(world, item, gun.AMMO_GIVE2, 0)
    return item if offer_or_destroy(world, item, pawn) else None


def add_inventory(world: World) -> None:
    pawn, item = world.take_actor(), world.take_actor()
    player = pawn.player
    body = None if player is None else player.mo
    if body is not None and body is not pawn:
        calls.call_with(world, body, carrying.ADD_INVENTORY, item)
        return
    carrying.add_inventory(world, pawn, item)
    if inv.has(world, item, inv.INV_BAR) and world.ref_field(pawn, SELECTED) is None:
        inv.put_ref(world, pawn, SELECTED, item)


def remove_inventory(world: World) -> None:
    pawn, item = world.take_actor(), world.take_actor_or_none()
    player = pawn.player
    if player is None:
        carrying.remove_inventory(world, pawn, item)
        return
    for field in (SELECTED, FIRST_SHOWN):
        if world.ref_field(pawn, field) is item:
            gone = calls.present(world, item)
            beside = carrying.next_on_bar(world, gone) or carrying.previous_on_bar(world, gone)
            inv.put_ref(world, pawn, field, beside)
    if player.ref(player_slots.PENDING_WEAPON) is item:
        hands.cancel_switch(world, player)
    was_in_hand = player.ready_weapon is item
    if was_in_hand:
        player.refs[player_slots.READY_WEAPON] = None
        player.ints[player_slots.REFIRE] = 0
    carrying.remove_inventory(world, pawn, item)
    if was_in_hand and player.mo is pawn and not hands.is_switching(player):
        hands.pick_new_weapon(world, pawn, None)


def use_inventory(world: World) -> None:
    pawn, item = world.take_actor(), world.take_actor()
    is_able = not is_totally_frozen(world, hands.player_of(world, pawn))
    world.push_bool(is_able and carrying.use_inventory(world, pawn, item))


def _kits(world: World, pawn: Actor, mode: i64) -> list[Actor]:
    return [
        it
        for it in inv.carried(world, pawn, HEALTH_PICKUP)
        if inv.amount_of(world, it) > 0 and world.int_field(it, AUTO_USE_MODE) == mode
    ]


def _worth(world: World, kits: list[Actor]) -> i64:
    total: i64 = 0
    for it in kits:
        total += inv.amount_of(world, it) * it.health
    return total


def auto_use_health(world: World) -> None:
    """Those of mode 1 count only on a skill that says so. None is used unless they can save him."""
    pawn, need = world.take_actor(), world.take_int()
    small = _kits(world, pawn, 1) if world.skill.auto_use_health else []
    large = _kits(world, pawn, 2)
    left = need
    if _worth(world, small) >= need:
        left = _use_kits(world, small, need)
    elif _worth(world, large) >= need:
        left = _use_kits(world, large, need)
    elif _worth(world, small) + _worth(world, large) >= need:
        left = _use_kits(world, large, _use_kits(world, small, need))
    ints = hands.player_of(world, pawn).ints
    pawn.health = ints[player_slots.HEALTH] = wrap(ints[player_slots.HEALTH] + need - left)


def _use_kits(world: World, kits: list[Actor], need: i64) -> i64:
    """The strongest first. Gives the need that is left, which is negative if they overshoot."""
    for kit in sorted(kits, key=lambda it: -it.health):
        if need <= 0:
            break
        if kit.health <= 0:
            raise world.abort("division by zero")
        count = min((need + kit.health - 1) // kit.health, inv.amount_of(world, kit))
        need -= count * kit.health
        inv.set_amount(world, kit, inv.amount_of(world, kit) - count)
        if inv.amount_of(world, kit) == 0:
            world.invoke(kit, carrying.DEPLETE_OR_DESTROY)
    return need


def obtain_inventory(world: World) -> None:
    heir, donor = world.take_actor(), world.take_actor()
    heir.refs[at.INV], donor.refs[at.INV] = donor.inventory, None
    heir.ints[at.INVENTORY_ID], donor.ints[at.INVENTORY_ID] = donor.ints[at.INVENTORY_ID], 0
    if world.is_a(donor, PLAYER_PAWN):
        for field in (SELECTED, FIRST_SHOWN):
            if world.is_a(heir, PLAYER_PAWN):
                inv.put_ref(world, heir, field, world.ref_field(donor, field))
            inv.put_ref(world, donor, field, None)
    for it in inv.carried(world, heir, inv.INVENTORY):
        inv.put_ref(world, it, inv.OWNER, heir)


def auto_use_strife_health(world: World) -> None:
    if _kits(world, world.take_actor(), STRIFE_MODE):
        world.cannot("health items that are used when health is low")


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.obtaininventory": obtain_inventory,
    "playerpawn.givedefaultinventory": give_default_inventory,
    "playerpawn.addinventory": add_inventory,
    "playerpawn.removeinventory": remove_inventory,
    "playerpawn.useinventory": use_inventory,
    "playerpawn.autousehealth": auto_use_health,
    "playerpawn.autousestrifehealth": auto_use_strife_health,
}
