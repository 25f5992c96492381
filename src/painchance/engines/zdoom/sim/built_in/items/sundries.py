"""Health, keys, items that run states, and the other small classes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import call_state_chain, give_body
from painchance.engines.zdoom.sim.built_in.items import calls, pickup
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.dropping import create_tossable
from painchance.engines.zdoom.sim.built_in.items.respawning import spent_if
from painchance.engines.zdoom.sim.fields import put_bool
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.states import find_state

PLAYER_PAWN: Final = handles.kind("PlayerPawn")
BONUS_HEALTH: Final = handles.field("PlayerPawn.BonusHealth")
PREVIOUS_HEALTH: Final = handles.field("Health.PrevHealth")
LOW_HEALTH: Final = handles.field("Health.LowHealth")
LOW_MESSAGE: Final = handles.field("Health.LowHealthMessage")
BONUS_LIMIT: Final = 200
PICKUP: Final = ["pickup"]
USE: Final = ["use"]
DROP: Final = ["drop"]


def _heal(world: World, item: Actor, toucher: Actor, most: i64) -> bool:
    player = toucher.player
    health = toucher.health if player is None else player.ints[player_slots.HEALTH]
    inv.put(world, item, PREVIOUS_HEALTH, health)
    return spent_if(world, item, give_body(world, toucher, inv.amount_of(world, item), most))


def take_health(world: World) -> None:
    item, toucher = world.take_actor(), pickup.take_toucher(world)
    world.push_bool(_heal(world, item, toucher, inv.max_amount_of(world, item)))


def take_health_bonus(world: World) -> None:
    item, toucher = world.take_actor(), pickup.take_toucher(world)
    most = inv.max_amount_of(world, item)
    world.push_bool(_heal(world, item, toucher, BONUS_LIMIT if most < 0 else most))


def take_max_health(world: World) -> None:
    item, toucher = world.take_actor(), pickup.take_toucher(world)
    most = inv.max_amount_of(world, item)
    has_grown = world.is_a(toucher, PLAYER_PAWN) and world.int_field(toucher, BONUS_HEALTH) < most
    if has_grown:
        bonus = world.int_field(toucher, BONUS_HEALTH) + inv.amount_of(world, item)
        inv.put(world, toucher, BONUS_HEALTH, min(bonus, most))
    world.push_bool(spent_if(world, item, _heal(world, item, toucher, most) or has_grown))


def health_message(world: World) -> None:
    item = world.take_actor()
    meta = inv.meta_of(item)
    was_low = world.int_field(item, PREVIOUS_HEALTH) < world.int_field(meta, LOW_HEALTH)
    text = meta.texts[world.slot(LOW_MESSAGE)] if was_low else ""
    world.push_text(text or pickup.message_of(world, item))


def copy_kit(world: World) -> None:
    kit = world.take_actor()
    copy = pickup.create_copy(world, kit)
    copy.health = kit.health
    world.push_ref(copy)


def toss_kit(world: World) -> None:
    kit = world.take_actor()
    tossed = create_tossable(world, kit, -1)
    if tossed is not None:
        tossed.health = kit.health
    world.push_ref(tossed)


def stack_kit(world: World) -> None:
    held, item = world.take_actor(), world.take_actor()
    world.push_bool(item.health == held.health and pickup.stack(world, held, item))


def use_kit(world: World) -> None:
    kit = world.take_actor()
    world.push_bool(give_body(world, inv.holder_of(world, kit), kit.health))


def stack_key(world: World) -> None:
    held, item = world.take_actor(), world.take_actor()
    if item.kind is held.kind:
        inv.accept(world, item)
    world.push_bool(item.kind is held.kind)


def reveal_map(world: World) -> None:
    put_bool(world.level, "allmap", True)
    world.push_bool(spent_if(world, world.take_actor(), True))


def take_score(world: World) -> None:
    item, toucher = world.take_actor(), pickup.take_toucher(world)
    toucher.ints[at.SCORE] = wrap(toucher.ints[at.SCORE] + inv.amount_of(world, item))
    world.push_bool(spent_if(world, item, True))


def take_fake(world: World) -> None:
    item, toucher = world.take_actor(), pickup.take_toucher(world)
    world.push_bool(spent_if(world, item, pickup.run_special(world, item, toucher)))


def _run_chain(world: World, item: Actor, actor: Actor | None, label: list[str]) -> bool:
    state = find_state(item.kind, label)
    return state is not None and call_state_chain(world, item, calls.present(world, actor), state)


def take_custom(world: World) -> None:
    """CustomInventory.TryPickup. Only one with a Use state is kept."""
    item, toucher = world.take_actor(), pickup.take_toucher(world)
    has_worked = _run_chain(world, item, toucher, PICKUP)
    if find_state(item.kind, USE) is None:
        world.push_bool(spent_if(world, item, has_worked))
    else:
        may_keep = has_worked or find_state(item.kind, PICKUP) is None
        world.push_bool(may_keep and pickup.try_pickup(world, item, toucher))


def use_custom(world: World) -> None:
    item = world.take_actor()
    world.push_bool(_run_chain(world, item, inv.owner_of(world, item), USE))


def drop_custom(world: World) -> None:
    world.push_bool(_run_chain(world, world.take_actor(), world.take_actor_or_none(), DROP))


def shares_keys(world: World) -> None:
    world.push_bool(inv.is_on(world, "sv_coopsharekeys"))


NATIVES: Final[dict[str, WorldNative]] = {
    "health.trypickup": take_health,
    "health.pickupmessage": health_message,
    "healthbonus.trypickup": take_health_bonus,
    "maxhealth.trypickup": take_max_health,
    "healthpickup.createcopy": copy_kit,
    "healthpickup.createtossable": toss_kit,
    "healthpickup.handlepickup": stack_kit,
    "healthpickup.use": use_kit,
    "key.handlepickup": stack_key,
    "key.shouldstay": calls.say_no,
    "key.shouldshareitem": shares_keys,
    "puzzleitem.handlepickup": pickup.NATIVES["inventory.handlepickup"],
    "puzzleitem.shouldstay": calls.say_no,
    "puzzleitem.shouldshareitem": shares_keys,
    "maprevealer.trypickup": reveal_map,
    "scoreitem.trypickup": take_score,
    "fakeinventory.trypickup": take_fake,
    "custominventory.trypickup": take_custom,
    "custominventory.use": use_custom,
    "custominventory.specialdropaction": drop_custom,
}
