"""Actor's functions that give, take and count items."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory, give_inventory_type
from painchance.engines.zdoom.sim.actors.removal import clear_counters
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.carrying import DEPLETE_BY
from painchance.engines.zdoom.sim.built_in.items.pickup import offer_or_destroy
from painchance.engines.zdoom.sim.combat.common import all_actors, next_actor
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class

SET_GIVE_AMOUNT: Final = handles.hook("Inventory.SetGiveAmount")
HEALTH: Final = handles.kind("Health")
INFINITE_AMMO: Final = handles.kind("PowerInfiniteAmmo")
NO_TAKE_INFINITE: Final = 1


def give_inventory(world: World) -> None:
    receiver, kind = world.take_actor(), world.take_class()
    amount, is_cheat = world.take_int(), world.take_bool()
    if kind is None or not world.is_a(kind.defaults, inv.INVENTORY):
        world.push_bool(False)
        return
    # Only a cheat switches him to a weapon that he is given.
    player = None if is_cheat else receiver.player
    pending = player.ref(player_slots.PENDING_WEAPON) if player and player.ready_weapon else None
    if is_cheat:
        item = spawn(world, kind, receiver.x, receiver.y, receiver.z, False)
    else:
        item = inv.new_item(world, kind)
    if item is None:
        world.push_bool(False)
        return
    clear_counters(world, item)
    if amount > 0 or not is_cheat:
        function = calls.begin_call(world, item, SET_GIVE_AMOUNT)
        world.push_ref(receiver)
        world.push_int(amount)
        world.push_bool(is_cheat)
        world.call(function)
    is_taken = offer_or_destroy(world, item, receiver)
    if player is not None and pending is not None:
        player.refs[player_slots.PENDING_WEAPON] = pending
    world.push_bool(is_taken)


def set_give_amount(world: World) -> None:
    item, receiver, amount = world.take_actor(), world.take_actor_or_none(), world.take_int()
    if world.take_bool():
        held = find_inventory(world, calls.present(world, receiver), item.kind)
        amount = min(amount, inv.max_amount_of(world, held or item.kind.defaults))
    inv.set_amount(world, item, amount)


def _give(world: World, receiver: Actor | None, kind: Class | None, amount: i64) -> bool:
    """DoGiveInventory."""
    if receiver is None or kind is None:
        return False
    if world.is_a(receiver, inv.INVENTORY) and inv.owner_of(world, receiver) is not None:
        return False
    item = spawn(world, kind, 0.0, 0.0, 0.0, False)
    if item is None or not world.is_a(item, inv.INVENTORY):
        return False
    each: i64 = inv.amount_of(world, item) if world.is_a(item, HEALTH) else 1
    inv.set_amount(world, item, each * max(amount, 1))
    item.set(flags.DROPPED)
    clear_counters(world, item)
    return offer_or_destroy(world, item, receiver)


def _give_through(world: World, actor: Actor | None, has_selector: bool = True) -> None:
    """The native's next arguments are the class, the amount and the pointer."""
    kind, amount, selector = world.take_class(), world.take_int(), world.take_int()
    receiver = pick(world, actor, selector) if has_selector else actor
    world.push_bool(_give(world, receiver, kind, amount))


def a_give_inventory(world: World) -> None:
    _give_through(world, world.take_actor())


def give_ammo(world: World, receiver: Actor, kind: Class | None, amount: i64) -> bool:
    """Actor.GiveAmmo."""
    if kind is None or not world.is_a(kind.defaults, inv.AMMO):
        return False
    item = spawn(world, kind, 0.0, 0.0, 0.0, False)
    if item is None:
        return False
    inv.set_amount(world, item, amount)
    item.set(flags.DROPPED)
    return offer_or_destroy(world, item, receiver)


def has_infinite_ammo(world: World, owner: Actor) -> bool:
    return find_inventory(world, owner, world.find_class(INFINITE_AMMO), True) is not None


def _take(
    world: World, owner: Actor | None, kind: Class | None, amount: i64, spares_infinite: bool
) -> bool:
    """Actor.TakeInventory: whether there was any."""
    item = None if owner is None else find_inventory(world, owner, kind)
    if owner is None or item is None:
        return False
    if spares_infinite and world.is_a(item, inv.AMMO):
        is_powered = owner.player is not None and has_infinite_ammo(world, owner)
        if is_powered or world.game.settings.infinite_ammo:
            return False
    had_some = inv.amount_of(world, item) > 0
    calls.call_with_int(world, item, DEPLETE_BY, amount if amount >= 0 else -amount)
    return had_some


def take_inventory(world: World) -> None:
    owner, kind, amount = world.take_actor(), world.take_class(), world.take_int()
    tells, spares_infinite = world.take_bool(), world.take_bool()
    world.push_bool(_take(world, owner, kind, amount, tells and spares_infinite) and tells)


def _take_through(world: World, actor: Actor | None, has_selector: bool = True) -> None:
    kind, amount = world.take_class(), world.take_int()
    options, selector = world.take_int(), world.take_int()
    owner = pick(world, actor, selector) if has_selector else actor
    world.push_bool(_take(world, owner, kind, amount, options & NO_TAKE_INFINITE != 0))


def a_take_inventory(world: World) -> None:
    _take_through(world, world.take_actor())


def do_take_inventory(world: World) -> None:
    world.take_ref()
    _take_through(world, world.take_actor_or_none(), not world.take_bool())


def _deal(world: World, to_siblings: bool, is_gift: bool) -> None:
    """A_GiveToChildren and its three kin, which count those that they affect."""
    actor, kind, amount = world.take_actor(), world.take_class(), world.take_int()
    everyone = all_actors(world)
    count: i64 = 0
    it = None if to_siblings and actor.master is None else next_actor(everyone)
    while it is not None:
        is_kin = (
            it.master is actor.master and it is not actor if to_siblings else it.master is actor
        )
        if is_kin and (
            _give(world, it, kind, amount) if is_gift else _take(world, it, kind, amount, False)
        ):
            count += 1
        it = next_actor(everyone)
    world.push_int(count)


def _set(world: World, owner: Actor, kind: Class | None, amount: i64, beyond_max: bool) -> bool:
    """Actor.SetInventory."""
    item = find_inventory(world, owner, kind)
    if item is None:
        if amount <= 0:
            return True
        item = inv.new_item(world, kind)
        inv.set_amount(world, item, amount)
        item.set(flags.DROPPED)
        inv.mark(world, item, inv.IGNORE_SKILL)
        clear_counters(world, item)
        return offer_or_destroy(world, item, owner)
    held = inv.amount_of(world, item)
    if amount == held:
        return False
    if amount <= 0 or amount < held:
        return _take(world, owner, kind, held - max(amount, 0), False)
    most = amount if beyond_max else inv.max_amount_of(world, item)
    inv.set_amount(world, item, max(min(amount, most), 0))
    return True


def set_inventory(world: World) -> None:
    owner, kind = world.take_actor(), world.take_class()
    world.push_bool(_set(world, owner, kind, world.take_int(), world.take_bool()))


def a_set_inventory(world: World) -> None:
    actor, kind, amount = world.take_actor(), world.take_class(), world.take_int()
    selector, beyond_max = world.take_int(), world.take_bool()
    owner = None if kind is None else pick(world, actor, selector)
    player = None if owner is None else owner.player
    if player is not None:
        owner = player.mo
    world.push_bool(owner is not None and _set(world, owner, kind, amount, beyond_max))


def _held(world: World, actor: Actor | None, kind: Class | None, selector: i64) -> Actor | None:
    owner = pick(world, actor, selector)
    return None if owner is None else find_inventory(world, owner, kind)


def count_inv(world: World) -> None:
    item = _held(world, world.take_actor(), world.take_class(), world.take_int())
    world.push_int(0 if item is None else inv.amount_of(world, item))


def _is_enough(world: World, item: Actor | None, wanted: i64) -> bool:
    """Zero asks for as many as can be carried."""
    if item is None:
        return False
    return inv.amount_of(world, item) >= (wanted if wanted > 0 else inv.max_amount_of(world, item))


def check_inventory(world: World) -> None:
    actor, kind, wanted = world.take_actor(), world.take_class(), world.take_int()
    world.push_bool(_is_enough(world, _held(world, actor, kind, world.take_int()), wanted))


def _jump_if_held(world: World, by_target: bool) -> None:
    actor, invoker = world.take_actor(), world.take_ref()
    world.take_ref()
    kind, wanted, label = world.take_class(), world.take_int(), world.take_int()
    item = _held(world, actor.target if by_target else actor, kind, world.take_int())
    jumps = _is_enough(world, item, wanted)
    world.push_ref(world.program.state_at((invoker or actor).kind, label) if jumps else None)


def jump_if_inventory(world: World) -> None:
    _jump_if_held(world, False)


def get_ammo_capacity(world: World) -> None:
    owner, kind = world.take_actor(), world.take_class()
    item = None if kind is None else find_inventory(world, owner, kind) or kind.defaults
    world.push_int(0 if item is None else inv.max_amount_of(world, item))


def set_ammo_capacity(world: World) -> None:
    owner, kind, most = world.take_actor(), world.take_class(), world.take_int()
    item = find_inventory(world, owner, kind)
    if item is None and kind is not None:
        item = give_inventory_type(world, owner, kind)
        if item is not None:
            inv.set_amount(world, item, 0)
    if item is not None:
        inv.put(world, item, inv.MAX_AMOUNT, most)


def actor_give_ammo(world: World) -> None:
    world.push_bool(give_ammo(world, world.take_actor(), world.take_class(), world.take_int()))


NATIVES: Final[dict[str, WorldNative]] = {
    "inventory.setgiveamount": set_give_amount,
    "actor.giveinventory": give_inventory,
    "actor.giveammo": actor_give_ammo,
    "actor.dogiveinventory": lambda w: _give_through(w, w.take_actor_or_none(), not w.take_bool()),
    "actor.a_giveinventory": a_give_inventory,
    "actor.a_givetotarget": lambda w: _give_through(w, w.take_actor().target),
    "actor.a_givetochildren": lambda w: _deal(w, False, True),
    "actor.a_givetosiblings": lambda w: _deal(w, True, True),
    "actor.takeinventory": take_inventory,
    "actor.dotakeinventory": do_take_inventory,
    "actor.a_takeinventory": a_take_inventory,
    "actor.a_takefromtarget": lambda w: _take_through(w, w.take_actor().target),
    "actor.a_takefromchildren": lambda w: _deal(w, False, False),
    "actor.a_takefromsiblings": lambda w: _deal(w, True, False),
    "actor.setinventory": set_inventory,
    "actor.a_setinventory": a_set_inventory,
    "actor.countinv": count_inv,
    "actor.checkinventory": check_inventory,
    "actor.a_jumpifinventory": jump_if_inventory,
    "actor.a_jumpifintargetinventory": lambda w: _jump_if_held(w, True),
    "actor.getammocapacity": get_ammo_capacity,
    "actor.setammocapacity": set_ammo_capacity,
}
