"""Armour: the two that every player carries, and the pickups that fill them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.built_in.items import calls, carrying, pickup
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.respawning import go_away_and_die
from painchance.engines.zdoom.sim.combat.factors import apply_damage_factors, ignores_armor
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int

BASIC_ARMOR: Final = handles.kind("BasicArmor")
HEXEN_ARMOR: Final = handles.kind("HexenArmor")
ARMOR_PICKUP: Final = handles.kind("BasicArmorPickup")
ICON: Final = handles.field("Inventory.Icon")

SAVE_PERCENT: Final = handles.field("BasicArmor.SavePercent")
ABSORB_COUNT: Final = handles.field("BasicArmor.AbsorbCount")
MAX_ABSORB: Final = handles.field("BasicArmor.MaxAbsorb")
MAX_FULL_ABSORB: Final = handles.field("BasicArmor.MaxFullAbsorb")
BONUS_COUNT: Final = handles.field("BasicArmor.BonusCount")
MAX_ALLOWED: Final = handles.field("BasicArmor.MaxAllowedAmount")
ACTUAL_SAVE: Final = handles.field("BasicArmor.ActualSaveAmount")
ARMOR_TYPE: Final = handles.field("BasicArmor.ArmorType")
ALT_SEMANTICS: Final = handles.field("BasicArmor.ArmorFlags")  # its only flag

SUIT_PERCENT: Final = handles.field("BasicArmorPickup.SavePercent")
SUIT_AMOUNT: Final = handles.field("BasicArmorPickup.SaveAmount")
SUIT_ABSORB: Final = handles.field("BasicArmorPickup.MaxAbsorb")
SUIT_FULL_ABSORB: Final = handles.field("BasicArmorPickup.MaxFullAbsorb")

SHARD_PERCENT: Final = handles.field("BasicArmorBonus.SavePercent")
SHARD_AMOUNT: Final = handles.field("BasicArmorBonus.SaveAmount")
SHARD_MOST: Final = handles.field("BasicArmorBonus.MaxSaveAmount")
SHARD_ABSORB: Final = handles.field("BasicArmorBonus.MaxAbsorb")
SHARD_FULL_ABSORB: Final = handles.field("BasicArmorBonus.MaxFullAbsorb")
SHARD_BONUS: Final = handles.field("BasicArmorBonus.BonusCount")
SHARD_BONUS_MAX: Final = handles.field("BasicArmorBonus.BonusMax")

SLOTS: Final = handles.field("HexenArmor.Slots")  # four pieces, then what the class always has
INCREMENTS: Final = handles.field("HexenArmor.SlotsIncrement")
PIECES: Final = 4


def _chosen_class(world: World, name: str, base: i64) -> Class | None:
    kind = world.program.classes.get(name.lower())
    return kind if kind is not None and world.is_a(kind.defaults, base) else world.find_class(base)


def basic_armor_class(world: World) -> Class | None:
    return _chosen_class(world, world.game.settings.game.basic_armor_class, BASIC_ARMOR)


def hexen_armor_class(world: World) -> Class | None:
    return _chosen_class(world, world.game.settings.game.hexen_armor_class, HEXEN_ARMOR)


def worn_by(world: World, owner: Actor) -> Actor | None:
    return find_inventory(world, owner, world.find_class(BASIC_ARMOR), True)


def tick(world: World) -> None:
    armor = world.take_actor()
    carrying.tick_item(world, armor)
    armor.ints[world.slot(ABSORB_COUNT)] = 0


def copy_basic(world: World) -> None:
    armor = world.take_actor()
    copy = inv.new_item(world, basic_armor_class(world))
    inv.put_float(world, copy, SAVE_PERCENT, world.float_field(armor, SAVE_PERCENT) or 0.33335)
    inv.copy_ints(world, armor, copy, [inv.AMOUNT, inv.MAX_AMOUNT, ICON, BONUS_COUNT, ARMOR_TYPE])
    inv.copy_ints(world, armor, copy, [ACTUAL_SAVE, ALT_SEMANTICS, MAX_ALLOWED])
    go_away_and_die(world, armor)
    world.push_ref(copy)


def refuse_basic(world: World) -> None:
    world.take_ref()
    item = world.take_ref()
    world.push_bool(item is not None and world.is_a(item, BASIC_ARMOR))


def absorb_basic(world: World) -> None:
    armor, damage, damage_type = world.take_actor(), world.take_int(), world.take_int()
    holder, slot = world.take_object(), world.take_int()
    if not ignores_armor(world, damage_type):
        saved = _saving(world, armor, damage)
        holder.ints[slot] -= saved
        inv.set_amount(world, armor, inv.amount_of(world, armor) - saved)
        armor.ints[world.slot(ABSORB_COUNT)] += saved
        if inv.amount_of(world, armor) == 0:
            _wear_out(world, armor)
        damage = holder.ints[slot]
    worn = world.int_field(armor, ARMOR_TYPE)
    if damage > 0 and worn != 0:
        kind = inv.class_named(world, worn)
        holder.ints[slot] = apply_damage_factors(world, kind, damage_type, damage, damage)


def _saving(world: World, armor: Actor, damage: i64) -> i64:
    so_far, most = world.int_field(armor, ABSORB_COUNT), world.int_field(armor, MAX_ABSORB)
    whole = max(world.int_field(armor, MAX_FULL_ABSORB) - so_far, 0)
    saved = damage
    if damage >= whole:
        share = world.game.settings.rules.rounded(world.float_field(armor, SAVE_PERCENT))
        saved = whole + to_int(float(damage - whole) * share)
        if most > 0 and saved + so_far > most:
            saved = max(most - so_far, 0)
    return min(saved, inv.amount_of(world, armor))


def _wear_out(world: World, armor: Actor) -> None:
    """Its owner puts on the best spare suit."""
    inv.put_float(world, armor, SAVE_PERCENT, 0.0)
    inv.put(world, armor, ARMOR_TYPE, 0)
    owner = inv.holder_of(world, armor)
    best: Actor | None = None
    for it in inv.carried(world, owner, ARMOR_PICKUP):
        percent = world.float_field(it, SUIT_PERCENT)
        if best is None or percent > world.float_field(best, SUIT_PERCENT):
            best = it
    if best is not None:
        calls.call_with(world, owner, carrying.USE_INVENTORY, best)


def _save_amount(world: World, item: Actor, field: i64) -> i64:
    """GetSaveAmount."""
    amount = world.int_field(item, field)
    if inv.has(world, item, inv.IGNORE_SKILL):
        return amount
    return to_int(float(amount) * world.skill.armor_factor)


def _share(world: World, item: Actor, field: i64) -> float:
    return min(max(world.float_field(item, field), 0.0), 100.0) / 100


def _first_armor(world: World, owner: Actor) -> Actor:
    armor = inv.new_item(world, basic_armor_class(world))
    carrying.become_item(world, armor)
    calls.call_with(world, owner, carrying.ADD_INVENTORY, armor)
    return armor


def _take_type(world: World, armor: Actor, item: Actor, share: float, full_amount: i64) -> None:
    is_suit = world.is_a(item, ARMOR_PICKUP)
    absorb = world.int_field(item, SUIT_ABSORB if is_suit else SHARD_ABSORB)
    full_absorb = world.int_field(item, SUIT_FULL_ABSORB if is_suit else SHARD_FULL_ABSORB)
    inv.put_float(world, armor, SAVE_PERCENT, share)
    inv.put(world, armor, MAX_ABSORB, absorb)
    inv.put(world, armor, MAX_FULL_ABSORB, full_absorb)
    inv.put(world, armor, ICON, world.int_field(item, ICON))
    inv.put(world, armor, ARMOR_TYPE, world.program.names.number(item.kind.name))
    inv.put(world, armor, ACTUAL_SAVE, full_amount)


def use_suit(world: World, suit: Actor, is_pickup: bool) -> bool:
    """BasicArmorPickup.Use."""
    owner, share = inv.holder_of(world, suit), _share(world, suit, SUIT_PERCENT)
    amount = most = _save_amount(world, suit, SUIT_AMOUNT)
    worn = worn_by(world, owner)
    armor = worn or _first_armor(world, owner)
    held, bonus = inv.amount_of(world, armor), world.int_field(armor, BONUS_COUNT)
    adds_up = world.int_field(armor, ALT_SEMANTICS) != 0
    if worn is not None:
        most = world.int_field(armor, MAX_ALLOWED) or amount + bonus
        is_better = adds_up and share > world.float_field(armor, SAVE_PERCENT)
        if held > most or (held == most and not is_better):
            return False
        if is_pickup and held > 0 and inv.max_amount_of(world, suit) > 0:
            return False
    inv.set_amount(world, armor, min(amount + held, most) if adds_up else amount + bonus)
    inv.put(world, armor, inv.MAX_AMOUNT, amount)
    _take_type(world, armor, suit, share, amount)
    return True


def use_shard(world: World, shard: Actor) -> bool:
    """BasicArmorBonus.Use."""
    owner, own_most = inv.holder_of(world, shard), world.int_field(shard, SHARD_MOST)
    armor = worn_by(world, owner)
    if armor is None:
        armor = _first_armor(world, owner)
        inv.set_amount(world, armor, 0)
        inv.put(world, armor, inv.MAX_AMOUNT, own_most)
    extra, bonus = world.int_field(shard, SHARD_BONUS), world.int_field(armor, BONUS_COUNT)
    has_grown = extra > 0 and bonus < world.int_field(shard, SHARD_BONUS_MAX)
    if has_grown:
        bonus = min(bonus + extra, world.int_field(shard, SHARD_BONUS_MAX))
        inv.put(world, armor, BONUS_COUNT, bonus)
    amount = min(_save_amount(world, shard, SHARD_AMOUNT), own_most)
    if amount <= 0:
        return has_grown or extra <= 0
    held, most = (
        inv.amount_of(world, armor),
        world.int_field(armor, MAX_ALLOWED) or own_most + bonus,
    )
    if held >= most:
        return has_grown
    if held <= 0:
        _take_type(world, armor, shard, _share(world, shard, SHARD_PERCENT), own_most)
    inv.set_amount(world, armor, min(max(held, 0) + amount, most))
    inv.put(world, armor, inv.MAX_AMOUNT, max(inv.max_amount_of(world, armor), own_most))
    return True


def _copy_with(world: World, percent: i64, fields: list[int]) -> None:
    item = world.take_actor()
    copy = pickup.create_copy(world, item)
    inv.put_float(world, copy, percent, world.float_field(item, percent))
    inv.copy_ints(world, item, copy, fields)
    world.push_ref(copy)


def copy_suit(world: World) -> None:
    _copy_with(world, SUIT_PERCENT, [SUIT_AMOUNT, SUIT_ABSORB, SUIT_FULL_ABSORB])


def copy_shard(world: World) -> None:
    amounts = [SHARD_AMOUNT, SHARD_MOST, SHARD_BONUS, SHARD_BONUS_MAX]
    _copy_with(world, SHARD_PERCENT, [*amounts, SHARD_ABSORB, SHARD_FULL_ABSORB])


def _multiply(world: World, field: i64) -> None:
    """SetGiveAmount: several pickups are one that is worth more."""
    item = world.take_actor()
    inv.put(world, item, field, world.int_field(item, field) * world.take_int())


def wears(world: World, owner: Actor, name: i64, amount: i64) -> bool:
    """CheckArmorType."""
    armor = worn_by(world, owner)
    if armor is None:
        return False
    return world.int_field(armor, ARMOR_TYPE) == name and inv.amount_of(world, armor) >= amount


def check_armor_type(world: World) -> None:
    world.push_bool(wears(world, world.take_actor(), world.take_int(), world.take_int()))


def jump_if_armor_type(world: World) -> None:
    actor, invoker = world.take_actor(), world.take_ref()
    name, label = world.take_int(), world.take_int()
    jumps = wears(world, actor, name, world.take_int())
    world.push_ref(world.program.state_at((invoker or actor).kind, label) if jumps else None)


def _sum(armor: Actor, first: i64, count: i64) -> float:
    total = 0.0
    for slot in range(first, first + count):
        total += armor.floats[slot]
    return total


def copy_hexen(world: World) -> None:
    armor = world.take_actor()
    copy = inv.new_item(world, armor.kind)
    copy.health = armor.health
    inv.set_amount(world, copy, inv.amount_of(world, armor))
    go_away_and_die(world, armor)
    world.push_ref(copy)


def add_piece(world: World, armor: Actor, piece: i64, amount: i64) -> bool:
    """HexenArmor.AddArmorToSlot. With no amount, it makes the piece whole."""
    if not 0 <= piece < PIECES:
        return False
    slots, increments, floats = world.slot(SLOTS), world.slot(INCREMENTS), armor.floats
    if amount <= 0:
        if floats[slots + piece] >= floats[increments + piece]:
            return False
        floats[slots + piece] = floats[increments + piece]
        return True
    most = _sum(armor, increments, PIECES) + floats[slots + PIECES] + 20
    if _sum(armor, slots, PIECES + 1) >= most:
        return False
    floats[slots + piece] += float(amount * 5)
    return True


def add_armor_to_slot(world: World) -> None:
    world.push_bool(add_piece(world, world.take_actor(), world.take_int(), world.take_int()))


def handle_hexen_pickup(world: World) -> None:
    armor, item = world.take_actor(), world.take_actor()
    is_piece = world.is_a(item, HEXEN_ARMOR)
    if is_piece and add_piece(world, armor, item.health, inv.amount_of(world, item)):
        inv.accept(world, item)
    world.push_bool(is_piece)


def absorb_hexen(world: World) -> None:
    armor, damage, damage_type = world.take_actor(), world.take_int(), world.take_int()
    holder, slot = world.take_object(), world.take_int()
    slots, increments, floats = world.slot(SLOTS), world.slot(INCREMENTS), armor.floats
    percent = min(_sum(armor, slots, PIECES + 1), 100.0)
    if percent == 0 or ignores_armor(world, damage_type):
        return
    for piece in range(i64(PIECES)):
        if floats[slots + piece] != 0:
            left = floats[slots + piece] - float(damage) * floats[increments + piece] / 300
            floats[slots + piece] = left if left >= 2 and damage < 10000 else 0.0
    saved = to_int(float(damage) * percent / 100)
    holder.ints[slot] -= to_int(percent * 2) if float(saved) > percent * 2 else saved


def strip_hexen(world: World) -> None:
    armor = world.take_actor()
    for piece in range(i64(PIECES)):
        armor.floats[world.slot(SLOTS) + piece] = 0.0


def _push_save_amount(world: World, field: i64) -> None:
    world.push_int(_save_amount(world, world.take_actor(), field))


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.getbasicarmorclass": lambda w: w.push_class(basic_armor_class(w)),
    "actor.gethexenarmorclass": lambda w: w.push_class(hexen_armor_class(w)),
    "actor.checkarmortype": check_armor_type,
    "actor.a_jumpifarmortype": jump_if_armor_type,
    "basicarmor.tick": tick,
    "basicarmor.createcopy": copy_basic,
    "basicarmor.handlepickup": refuse_basic,
    "basicarmor.absorbdamage": absorb_basic,
    "basicarmorpickup.createcopy": copy_suit,
    "basicarmorpickup.use": lambda w: w.push_bool(use_suit(w, w.take_actor(), w.take_bool())),
    "basicarmorpickup.setgiveamount": lambda w: _multiply(w, SUIT_AMOUNT),
    "basicarmorpickup.getsaveamount": lambda w: _push_save_amount(w, SUIT_AMOUNT),
    "basicarmorbonus.createcopy": copy_shard,
    "basicarmorbonus.use": lambda w: w.push_bool(use_shard(w, w.take_actor())),
    "basicarmorbonus.setgiveamount": lambda w: _multiply(w, SHARD_AMOUNT),
    "basicarmorbonus.getsaveamount": lambda w: _push_save_amount(w, SHARD_AMOUNT),
    "hexenarmor.createcopy": copy_hexen,
    "hexenarmor.handlepickup": handle_hexen_pickup,
    "hexenarmor.addarmortoslot": add_armor_to_slot,
    "hexenarmor.absorbdamage": absorb_hexen,
    "hexenarmor.depleteordestroy": strip_hexen,
}
