"""A weapon as an item: it comes with ammunition, and perhaps with a sister."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.built_in.items import ammo, calls, carrying, dropping, pickup
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.items.respawning import spent_if, stays
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import find_state

SLOT_NUMBER: Final = handles.field("Weapon.SlotNumber")
SLOT_PRIORITY: Final = handles.field("Weapon.SlotPriority")
GIVEN_AS_MORPH: Final = handles.field("Weapon.GivenAsMorphWeapon")
AMMO_FACTOR: Final = handles.field("WeaponGiver.AmmoFactor")
GIFTS: Final[list[int]] = [gun.AMMO_GIVE1, gun.AMMO_GIVE2]


def check_add_to_slots(world: World) -> None:
    weapon = world.take_object()
    meta = inv.meta_of(weapon)
    is_own = replacement_of(world, weapon.kind) is weapon.kind
    has_slot = is_own and not gun.has(world, weapon, gun.POWERED_UP)
    world.push_int(world.int_field(meta, SLOT_NUMBER) if has_slot else -1)
    world.push_int(to_int(world.float_field(meta, SLOT_PRIORITY) * 65536) if has_slot else 0)


def should_stay(world: World) -> None:
    is_dropped = world.take_actor().has(flags.DROPPED)
    world.push_bool(not is_dropped and inv.is_on(world, "sv_weaponstay"))


def try_pickup(world: World) -> None:
    weapon, toucher = world.take_actor(), pickup.take_toucher(world)
    is_usable = find_state(weapon.kind, gun.READY) is not None
    world.push_bool(is_usable and pickup.try_pickup(world, weapon, toucher))


def take_only_ammo(world: World) -> None:
    """Weapon.TryPickupRestricted."""
    weapon, toucher = world.take_actor(), pickup.take_toucher(world)
    if stays(world, weapon):
        world.push_bool(False)
        return
    first = _give_own(world, weapon, toucher, gun.AMMO_TYPE1, gun.AMMO_GIVE1)
    second = _give_own(world, weapon, toucher, gun.AMMO_TYPE2, gun.AMMO_GIVE2)
    world.push_bool(spent_if(world, weapon, first is not None or second is not None))


def _give_own(world: World, weapon: Actor, owner: Actor, kind: i64, amount: i64) -> Actor | None:
    wanted = inv.class_in(world, weapon, kind)
    return _add_ammo(world, weapon, owner, wanted, world.int_field(weapon, amount))


def _add_ammo(
    world: World, weapon: Actor, owner: Actor, kind: Class | None, amount: i64
) -> Actor | None:
    """Weapon.AddAmmo."""
    held = find_inventory(world, owner, kind)
    if held is not None or kind is None:
        _top_up(world, weapon, held, amount)
        return held
    made = inv.new_item(world, kind)
    amount = ammo.by_skill(world, weapon, amount)
    inv.set_amount(world, made, min(amount, inv.max_amount_of(world, made)))
    calls.call_with(world, made, carrying.ATTACH_TO_OWNER, owner)
    return made


def _top_up(world: World, weapon: Actor, held: Actor | None, amount: i64) -> bool:
    """Weapon.AddExistingAmmo."""
    if held is None or not pickup.has_room(world, held):
        return False
    pickup.add_amount(world, held, ammo.by_skill(world, weapon, amount))
    return True


def _add_weapon(world: World, weapon: Actor, kind: Class | None) -> Actor | None:
    """Weapon.AddWeapon."""
    if kind is None:
        return None
    owner = inv.holder_of(world, weapon)
    found = find_inventory(world, owner, kind)
    if found is None:
        found = inv.new_item(world, kind)
        calls.call_with(world, found, carrying.ATTACH_TO_OWNER, owner)
    return found


def attach(world: World) -> None:
    weapon = world.take_actor()
    carrying.attach(world, weapon, world.take_actor())
    owner = inv.holder_of(world, weapon)
    first = _give_own(world, weapon, owner, gun.AMMO_TYPE1, gun.AMMO_GIVE1)
    inv.put_ref(world, weapon, gun.AMMO1, first)
    second = _give_own(world, weapon, owner, gun.AMMO_TYPE2, gun.AMMO_GIVE2)
    inv.put_ref(world, weapon, gun.AMMO2, second)
    sister = _add_weapon(world, weapon, inv.class_in(world, weapon, gun.SISTER_TYPE))
    inv.put_ref(world, weapon, gun.SISTER, sister)
    player = owner.player
    is_shy = gun.has(world, weapon, gun.NO_AUTO_SWITCH) or inv.is_on(world, "neverswitchonpickup")
    if player is not None and not is_shy:
        player.refs[player_slots.PENDING_WEAPON] = weapon
    inv.put(world, weapon, GIVEN_AS_MORPH, 0)


def _unload(world: World, weapon: Actor, held: Actor) -> bool:
    """Weapon.PickupForAmmo: a second one is worth its ammunition."""
    if stays(world, weapon):
        return False
    first, second = inv.actor_in(world, held, gun.AMMO1), inv.actor_in(world, held, gun.AMMO2)
    lacking: Actor | None = None
    if first is not None and inv.amount_of(world, first) == 0:
        lacking = first
    elif second is not None and inv.amount_of(world, second) == 0:
        lacking = second
    amount = world.int_field(weapon, gun.AMMO_GIVE1)
    has_given = amount > 0 and _top_up(world, weapon, first, amount)
    amount = world.int_field(weapon, gun.AMMO_GIVE2)
    has_given = (amount > 0 and _top_up(world, weapon, second, amount)) or has_given
    if has_given and lacking is not None:
        ammo.offer_switch(world, inv.owner_of(world, held), lacking)
    return has_given


def handle_pickup(world: World) -> None:
    held, item = world.take_actor(), world.take_actor()
    if item.kind is held.kind:
        if _unload(world, item, held):
            inv.accept(world, item)
        if inv.max_amount_of(world, held) > 1:
            pickup.stack(world, held, item)
    world.push_bool(item.kind is held.kind)


def create_copy(world: World) -> None:
    weapon = world.take_actor()
    copy = pickup.create_copy(world, weapon)
    inv.copy_ints(world, weapon, copy, GIFTS)
    world.push_ref(copy)


def _gifts(world: World, weapon: Obj) -> list[int]:
    return [world.int_field(weapon.kind.defaults, it) for it in GIFTS]


def create_tossable(world: World) -> None:
    weapon, count = world.take_actor(), world.take_int()
    sister = inv.actor_in(world, weapon, gun.SISTER)
    if sister is not None and not any(_gifts(world, weapon)) and max(_gifts(world, sister)) > 0:
        calls.call_with_int(world, sister, dropping.CREATE_TOSSABLE, count)
        world.push_ref(world.take_ref())
        return
    owner = inv.owner_of(world, weapon)
    player = None if owner is None else owner.player
    if player is not None and player.ready_weapon is weapon and inv.amount_of(world, weapon) == 1:
        function = calls.begin_call(world, weapon, gun.ON_DESELECT)
        world.push_bool(False)
        world.push_bool(True)
        world.call(function)
    tossed = dropping.create_tossable(world, weapon, -1)
    if tossed is not None:
        _end_sister(world, weapon)
        inv.put(world, tossed, gun.AMMO_GIVE1, 0)
        inv.put(world, tossed, gun.AMMO_GIVE2, 0)
    world.push_ref(tossed)


def _end_sister(world: World, weapon: Actor) -> None:
    sister = inv.actor_in(world, weapon, gun.SISTER)
    if sister is not None:
        inv.put_ref(world, sister, gun.SISTER, None)
        if sister is not weapon:
            destroy(world, sister)


def on_destroy(world: World) -> None:
    weapon = world.take_actor()
    _end_sister(world, weapon)
    carrying.end_item(world, weapon)


def use(world: World) -> None:
    """Using a weapon selects it, and never uses it up."""
    weapon = world.take_actor()
    if not gun.has(world, weapon, gun.POWERED_UP):
        owner, sister = inv.holder_of(world, weapon), gun.powered_sister(world, weapon)
        chosen = sister if sister is not None and gun.has_tome(world, owner) else weapon
        player = owner.player
        if player is not None and player.ready_weapon is not chosen:
            player.refs[player_slots.PENDING_WEAPON] = chosen
    world.push_bool(False)


def _scale_gifts(world: World, weapon: Actor, factor: float) -> None:
    for field in GIFTS:
        inv.put(world, weapon, field, to_int(float(world.int_field(weapon, field)) * factor))


def modify_drop_amount(world: World) -> None:
    weapon, amount = world.take_actor(), world.take_int()
    if amount > 0:
        inv.set_amount(world, weapon, amount)
    _scale_gifts(world, weapon, ammo.drop_factor(world))
    inv.mark(world, weapon, inv.IGNORE_SKILL, ammo.skill_sets_drops(world))


def modify_giver_amount(world: World) -> None:
    giver = world.take_actor()
    inv.put_float(world, giver, AMMO_FACTOR, ammo.drop_factor(world))
    inv.mark(world, giver, inv.IGNORE_SKILL, ammo.skill_sets_drops(world))


def take_from_giver(world: World) -> None:
    """WeaponGiver.TryPickup. A weapon that is refused waits as the giver's master."""
    giver, toucher = world.take_actor(), pickup.take_toucher(world)
    info = giver.kind.info
    kind = inv.class_named(world, info.drop_items[0].name) if info and info.drop_items else None
    if kind is None or not world.is_a(kind.defaults, inv.WEAPON):
        world.push_bool(False)
        return
    weapon = giver.master or _prepare_gift(world, giver, kind)
    is_taken = world.is_a(weapon, inv.WEAPON) and pickup.offer(world, weapon, toucher)
    if spent_if(world, giver, is_taken):
        giver.master = None
    world.push_bool(is_taken)


def _prepare_gift(world: World, giver: Actor, kind: Class) -> Actor:
    weapon = inv.new_item(world, kind)
    giver.master = weapon
    inv.mark(world, weapon, inv.ALWAYS_PICKUP, False)
    weapon.put(flags.DROPPED, giver.has(flags.DROPPED))
    inv.copy_ints(world, giver, weapon, [it for it in GIFTS if world.int_field(giver, it) >= 0])
    if world.float_field(giver, AMMO_FACTOR) > 0:
        _scale_gifts(world, weapon, world.float_field(giver, AMMO_FACTOR))
    carrying.become_item(world, weapon)
    return weapon


def add_ammo(world: World) -> None:
    weapon, owner, kind = world.take_actor(), world.take_actor(), world.take_class()
    world.push_ref(_add_ammo(world, weapon, owner, kind, world.take_int()))


def add_existing_ammo(world: World) -> None:
    weapon, held = world.take_actor(), world.take_actor_or_none()
    world.push_bool(_top_up(world, weapon, held, world.take_int()))


NATIVES: Final[dict[str, WorldNative]] = {
    "weapon.checkaddtoslots": check_add_to_slots,
    "weapon.shouldstay": should_stay,
    "weapon.trypickup": try_pickup,
    "weapon.trypickuprestricted": take_only_ammo,
    "weapon.attachtoowner": attach,
    "weapon.handlepickup": handle_pickup,
    "weapon.createcopy": create_copy,
    "weapon.createtossable": create_tossable,
    "weapon.ondestroy": on_destroy,
    "weapon.use": use,
    "weapon.modifydropamount": modify_drop_amount,
    "weapon.addammo": add_ammo,
    "weapon.addexistingammo": add_existing_ammo,
    "weapon.addweapon": lambda w: w.push_ref(_add_weapon(w, w.take_actor(), w.take_class())),
    "weapon.pickupforammo": lambda w: w.push_bool(_unload(w, w.take_actor(), w.take_actor())),
    "weapongiver.trypickup": take_from_giver,
    "weapongiver.modifydropamount": modify_giver_amount,
}
