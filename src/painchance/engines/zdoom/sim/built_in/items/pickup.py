"""From the touch of an item to its place in the inventory."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors import inventory
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.built_in.items import calls, carrying, respawning
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.natives.game import announce_pickup
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.states import find_state

CAN_RECEIVE: Final = handles.hook("Actor.CanReceive")
HAS_RECEIVED: Final = handles.hook("Actor.HasReceived")
CAN_TOUCH_ITEM: Final = handles.hook("Actor.CanTouchItem")
CHECK_LOCAL_VIEW: Final = handles.hook("Actor.CheckLocalView")
CALL_SPECIAL: Final = handles.hook("Actor.A_CallSpecial")
GIVE_SECRET: Final = handles.hook("Actor.GiveSecret")
CAN_PICKUP: Final = handles.hook("Inventory.CanPickup")
TRY_PICKUP: Final = handles.hook("Inventory.TryPickup")
TRY_PICKUP_RESTRICTED: Final = handles.hook("Inventory.TryPickupRestricted")
HANDLE_PICKUP: Final = handles.hook("Inventory.HandlePickup")
CREATE_COPY: Final = handles.hook("Inventory.CreateCopy")
PICKUP_MESSAGE: Final = handles.hook("Inventory.PickupMessage")
PLAY_PICKUP_SOUND: Final = handles.hook("Inventory.PlayPickupSound")
DO_PICKUP_SPECIAL: Final = handles.hook("Inventory.DoPickupSpecial")
INIT_EFFECT_FAILED: Final = handles.field("Inventory.bInitEffectFailed")
RESTRICTED_TO: Final = handles.field("Inventory.RestrictedToPlayerClass")
FORBIDDEN_TO: Final = handles.field("Inventory.ForbiddenToPlayerClass")
GIVE_QUEST: Final = handles.field("Inventory.GiveQuest")
MESSAGE: Final = handles.field("Inventory.PickupMsg")
BONUS_ADD: Final = 6
MOST: Final = 0x7FFFFFFF


def touch(world: World) -> None:
    item, toucher = world.take_actor(), world.take_actor()
    player = toucher.player
    if player is not None:
        toucher = calls.present(world, player.mo)
    if calls.ran_override_with(world, toucher, CAN_TOUCH_ITEM, item) and not world.take_bool():
        return
    if not offer(world, item, toucher):
        return
    flash = inv.class_in(world, item, respawning.PICKUP_FLASH)
    if flash is not None and not respawning.stays(world, item):
        spawn(world, flash, item.x, item.y, item.z)
    if not inv.has(world, item, inv.QUIET):
        _announce(world, item, toucher)
    calls.call_with(world, item, DO_PICKUP_SPECIAL, toucher)
    if item.has(flags.COUNTITEM):
        world.level.ints[level_slots.FOUND_ITEMS] += 1
        if player is not None:
            player.ints[player_slots.ITEM_COUNT] += 1
    if item.has(flags.COUNTSECRET):
        calls.call(world, toucher, GIVE_SECRET)


def _announce(world: World, item: Actor, toucher: Actor) -> None:
    world.invoke(item, PICKUP_MESSAGE)
    message = world.take_text()
    if calls.ask(world, toucher, CHECK_LOCAL_VIEW):
        announce_pickup(world, message)
    calls.ran_override_with(world, item, PLAY_PICKUP_SOUND, toucher)
    player = toucher.player
    if player is None or inv.has(world, item, inv.NO_SCREEN_FLASH):
        return
    if player.ints[player_slots.PLAYERSTATE] != inventory.DEAD:
        player.ints[player_slots.BONUS_COUNT] = BONUS_ADD


def message_of(world: World, item: Actor) -> str:
    return inv.meta_of(item).texts[world.slot(MESSAGE)]


def run_special(world: World, item: Actor, toucher: Actor) -> bool:
    function = calls.begin_call(world, toucher, CALL_SPECIAL)
    world.push_int(item.ints[at.SPECIAL])
    for index in range(i64(5)):
        world.push_int(item.ints[at.ARGS + index])
    world.call(function)
    return world.take_bool()


def do_pickup_special(world: World) -> None:
    item, toucher = world.take_actor(), world.take_actor_or_none()
    if item.ints[at.SPECIAL] != 0:
        run_special(world, item, calls.present(world, toucher))
        item.ints[at.SPECIAL] = 0


def offer(world: World, item: Actor, toucher: Actor) -> bool:
    """Inventory.CallTryPickup."""
    if item.has(flags.UNMORPHED):
        return False
    contents = item.inventory
    if calls.ran_override_with(world, toucher, CAN_RECEIVE, item) and not world.take_bool():
        is_taken = False
    elif _is_allowed(world, item, toucher):
        is_taken = _try(world, item, toucher, TRY_PICKUP)
    elif inv.has(world, item, inv.RESTRICT_ABSOLUTELY):
        return False
    else:
        is_taken = _try(world, item, toucher, TRY_PICKUP_RESTRICTED)
    if not is_taken:
        if not inv.has(world, item, inv.ALWAYS_PICKUP) or respawning.stays(world, item):
            return False
        respawning.go_away_and_die(world, item)
    give_quest_item(world, item, toucher)
    if inv.has(world, item, inv.TRANSFER):
        _transfer(world, item, contents, toucher)
    function = world.override(toucher, HAS_RECEIVED)
    if function is not None:
        world.push_ref(toucher)
        world.push_ref(item)
        world.push_class(item.kind)
        world.call(function)
    return True


def offer_or_destroy(world: World, item: Actor, receiver: Actor) -> bool:
    if offer(world, item, receiver):
        return True
    destroy(world, item)
    return False


def call_try_pickup(world: World) -> None:
    item, toucher = world.take_actor(), world.take_actor()
    is_taken = offer(world, item, toucher)
    is_barred = not is_taken and inv.has(world, item, inv.RESTRICT_ABSOLUTELY)
    world.push_bool(is_taken)
    if item.has(flags.UNMORPHED) or (is_barred and not can_pickup(world, item, toucher)):
        world.push_ref(None)
    else:
        world.push_ref(toucher)


def _try(world: World, item: Actor, toucher: Actor, hook: i64) -> bool:
    """The toucher is an `in out` parameter, so a register under the call's holds it."""
    register = world.ref_out
    world.push_ref(toucher)
    function = calls.begin_call(world, item, hook)
    world.push_ref(world.registers)
    world.push_int(register)
    world.call(function)
    world.ref_out = register
    if world.registers.refs[register] is not toucher:
        world.cannot("a TryPickup that changes its toucher")
    return world.take_bool()


def take_toucher(world: World) -> Actor:
    """TryPickup's parameter."""
    return calls.present(world, world.take_object().refs[world.take_int()])


def _transfer(world: World, item: Actor, contents: Actor | None, toucher: Actor) -> None:
    while contents is not None:
        world.spend(1)
        it, contents = contents, contents.inventory
        if inv.owner_of(world, it) is item and not inventory.try_pickup(world, it, toucher):
            destroy(world, it)


def give_quest_item(world: World, item: Actor, toucher: Actor) -> None:
    number = world.int_field(inv.meta_of(item), GIVE_QUEST)
    kind = world.program.classes.get(f"questitem{number}") if number > 0 else None
    if kind is not None and world.is_a(kind.defaults, inv.INVENTORY):
        inventory.give_inventory_type(world, toucher, kind)


def _is_allowed(world: World, item: Actor, toucher: Actor) -> bool:
    if calls.ran_override_with(world, item, CAN_PICKUP, toucher):
        return world.take_bool()
    return can_pickup(world, item, toucher)


def can_pickup(world: World, item: Actor, toucher: Actor | None) -> bool:
    """Inventory.CanPickup."""
    if toucher is None:
        return False
    listed = world.ref_field(inv.meta_of(item), RESTRICTED_TO)
    is_for_listed = listed is not None and len(listed.refs) > 0
    if not is_for_listed:
        listed = world.ref_field(inv.meta_of(item), FORBIDDEN_TO)
    if listed is not None:
        for it in listed.refs:
            if it is not None and toucher.kind.is_a(it.kind):
                return is_for_listed
    return not is_for_listed


def try_pickup(world: World, item: Actor, toucher: Actor) -> bool:
    """Inventory.TryPickup. What the toucher carries has the first say."""
    inv.put(world, item, inv.PICKUP_GOOD, 0)
    held = toucher.inventory
    while held is not None:
        if _handles(world, held, item):
            is_good = world.int_field(item, inv.PICKUP_GOOD) != 0
            inv.put(world, item, inv.PICKUP_GOOD, 0)
            return respawning.spent_if(world, item, is_good)
        held = held.inventory
    if inv.max_amount_of(world, item) > 0:
        return _keep(world, item, toucher)
    if not inv.has(world, item, inv.AUTO_ACTIVATE):
        return True
    calls.call_with(world, toucher, carrying.ADD_INVENTORY, item)
    is_good = carrying.is_used(world, item, True)
    owner = inv.owner_of(world, item)
    if is_good and owner is not None and owner is not toucher:
        world.cannot("a TryPickup that changes its toucher")
    calls.call_with(world, toucher, carrying.REMOVE_INVENTORY, item)
    return respawning.spent_if(world, item, is_good)


def _handles(world: World, held: Actor, item: Actor) -> bool:
    world.spend(1)
    if calls.ran_override_with(world, held, HANDLE_PICKUP, item):
        return world.take_bool()
    return stack(world, held, item)


def _keep(world: World, item: Actor, toucher: Actor) -> bool:
    calls.call_with(world, item, CREATE_COPY, toucher)
    kept = world.take_actor_or_none()
    if kept is None:
        return False
    if world.int_field(kept, INIT_EFFECT_FAILED):
        if kept is item:
            inv.put(world, item, INIT_EFFECT_FAILED, 0)
        else:
            destroy(world, kept)
        return False
    owner: Actor | None = toucher
    if world.int_field(kept, inv.CREATE_COPY_MOVED):
        owner = actor_at(kept, world.slot(inv.OWNER))
        inv.put_ref(world, kept, inv.OWNER, None)
        inv.put(world, item, inv.CREATE_COPY_MOVED, 0)
    calls.call_with(world, kept, carrying.ATTACH_TO_OWNER, owner)
    if inv.has(world, item, inv.AUTO_ACTIVATE) and carrying.is_used(world, kept, True):
        inv.set_amount(world, kept, inv.amount_of(world, kept) - 1)
        if inv.amount_of(world, kept) <= 0:
            kept.clear(flags.SPECIAL)
            set_state(world, kept, find_state(kept.kind, respawning.HOLD_AND_DESTROY))
    return True


def has_room(world: World, held: Actor) -> bool:
    is_full = inv.amount_of(world, held) >= inv.max_amount_of(world, held)
    return not is_full or inv.is_on(world, "sv_unlimited_pickup")


def add_amount(world: World, held: Actor, more: i64, saturates: bool = False) -> None:
    """Up to its maximum. If it `saturates`, a sum that turns negative counts as too much."""
    before = inv.amount_of(world, held)
    inv.set_amount(world, held, before + more)
    if saturates and before > 0 and inv.amount_of(world, held) < 0:
        inv.set_amount(world, held, MOST)
    most = inv.max_amount_of(world, held)
    if inv.amount_of(world, held) > most and not inv.is_on(world, "sv_unlimited_pickup"):
        inv.set_amount(world, held, most)


def stack(world: World, held: Actor, item: Actor) -> bool:
    """Inventory.HandlePickup."""
    if item.kind is not held.kind:
        return False
    is_full = inv.amount_of(world, held) >= inv.max_amount_of(world, held)
    if not is_full or (has_room(world, held) and not respawning.stays(world, item)):
        add_amount(world, held, inv.amount_of(world, item), True)
        inv.accept(world, item)
    return True


def create_copy(world: World, item: Actor) -> Actor:
    """Inventory.CreateCopy: the item itself, unless it must stay in the level."""
    if not world.int_field(item, inv.CREATING_COPY):
        inv.set_amount(world, item, min(inv.amount_of(world, item), inv.max_amount_of(world, item)))
    if not respawning.go_away(world, item):
        return item
    copy = inv.new_item(world, item.kind)
    inv.copy_ints(world, item, copy, [inv.AMOUNT, inv.MAX_AMOUNT])
    return copy


def create_local_copy(world: World) -> None:
    item, client = world.take_actor(), world.take_ref()
    inv.put(world, item, inv.CREATING_COPY, 1)
    calls.call_with(world, item, CREATE_COPY, client)
    inv.put(world, item, inv.CREATING_COPY, 0)
    world.push_ref(world.take_ref())


def is_creating_local_copy(world: World) -> None:
    world.push_int(world.int_field(world.take_object(), inv.CREATING_COPY))


def ask_can_pickup(world: World) -> None:
    world.push_bool(can_pickup(world, world.take_actor(), world.take_actor_or_none()))


NATIVES: Final[dict[str, WorldNative]] = {
    "inventory.touch": touch,
    "inventory.calltrypickup": call_try_pickup,
    "inventory.canpickup": ask_can_pickup,
    "inventory.trypickup": lambda w: w.push_bool(try_pickup(w, w.take_actor(), take_toucher(w))),
    "inventory.handlepickup": lambda w: w.push_bool(stack(w, w.take_actor(), w.take_actor())),
    "inventory.createcopy": lambda w: w.push_ref(create_copy(w, w.take_actor())),
    "inventory.createlocalcopy": create_local_copy,
    "inventory.iscreatinglocalcopy": is_creating_local_copy,
    "inventory.givequestitem": lambda w: give_quest_item(w, w.take_actor(), w.take_actor()),
    "inventory.pickupmessage": lambda w: w.push_text(message_of(w, w.take_actor())),
    "inventory.dopickupspecial": do_pickup_special,
    "inventory.playpickupsound": calls.do_nothing,
    "inventory.shareitemwithplayers": calls.do_nothing,
    "inventory.updatelocalpickupstatus": calls.do_nothing,
    "inventory.clearlocalpickups": calls.do_nothing,
    "inventory.canpickuplocally": calls.say_no,
    "inventory.haspickeduplocally": calls.say_no,
}
