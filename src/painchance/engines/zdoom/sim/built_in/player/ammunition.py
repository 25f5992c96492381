"""Whether a weapon has enough to fire, and what a shot costs."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.items.giving import has_infinite_ammo
from painchance.engines.zdoom.sim.built_in.player import hands
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.states import find_state

PLAYER_PAWN: Final = handles.kind("PlayerPawn")
AMMO_USE1: Final = handles.field("Weapon.AmmoUse1")
AMMO_USE2: Final = handles.field("Weapon.AmmoUse2")


def _is_free(world: World, weapon: Actor) -> bool:
    if world.game.settings.infinite_ammo:
        return True
    return has_infinite_ammo(world, inv.holder_of(world, weapon))


def _has_enough(world: World, weapon: Actor, is_alt: bool, is_required: bool, cost: i64) -> bool:
    """A `cost` that is not negative stands for both of the weapon's own."""
    optional: i64 = gun.ALT_AMMO_OPTIONAL if is_alt else gun.AMMO_OPTIONAL
    if not is_required and gun.has(world, weapon, optional):
        return True
    first_cost = cost if cost >= 0 else world.int_field(weapon, AMMO_USE1)
    second_cost = cost if cost >= 0 else world.int_field(weapon, AMMO_USE2)
    has_first = hands.rounds(world, weapon, gun.AMMO1) >= first_cost
    has_second = hands.rounds(world, weapon, gun.AMMO2) >= second_cost
    if is_alt and find_state(weapon.kind, gun.ALT_FIRE) is None:
        has_second = False
    if gun.has(world, weapon, gun.AMMO_CHECK_BOTH):
        return has_first or has_second
    if gun.has(world, weapon, gun.ALT_USES_BOTH if is_alt else gun.PRIMARY_USES_BOTH):
        return has_first and has_second
    return has_second if is_alt else has_first


def check_ammo(world: World) -> None:
    weapon, mode, may_switch = world.take_actor(), world.take_int(), world.take_bool()
    is_required, cost = world.take_bool(), world.take_int()
    if _is_free(world, weapon):
        can_fire = True
    elif mode == hands.EITHER_FIRE:
        can_fire = hands.has_ammo(world, weapon, hands.PRIMARY_FIRE, False)
        can_fire = can_fire or hands.has_ammo(world, weapon, hands.ALT_FIRE, False)
    else:
        can_fire = _has_enough(world, weapon, mode == hands.ALT_FIRE, is_required, cost)
    if may_switch and not can_fire:
        owner = inv.holder_of(world, weapon)
        if not world.is_a(owner, PLAYER_PAWN):
            raise world.null_pointer()
        hands.pick_new_weapon(world, owner, None)
    world.push_bool(can_fire)


def deplete_ammo(world: World) -> None:
    weapon, is_alt, checks = world.take_actor(), world.take_bool(), world.take_bool()
    cost, is_forced = world.take_int(), world.take_bool()
    if _is_free(world, weapon):
        world.push_bool(True)
        return
    if checks:
        function = calls.begin_call(world, weapon, hands.CHECK_AMMO)
        world.push_int(hands.ALT_FIRE if is_alt else hands.PRIMARY_FIRE)
        world.push_bool(False)
        world.push_bool(False)
        world.push_int(cost)
        world.call(function)
        if not world.take_bool():
            world.push_bool(False)
            return
    if is_alt or cost < 0 or not is_forced:
        cost = world.int_field(weapon, AMMO_USE1)
    uses_both = gun.has(world, weapon, gun.ALT_USES_BOTH if is_alt else gun.PRIMARY_USES_BOTH)
    _spend(world, weapon, gun.AMMO1, cost if uses_both or not is_alt else 0)
    second_cost = world.int_field(weapon, AMMO_USE2)
    _spend(world, weapon, gun.AMMO2, second_cost if uses_both or is_alt else 0)
    world.push_bool(True)


def _spend(world: World, weapon: Actor, field: i64, cost: i64) -> None:
    ammo = inv.actor_in(world, weapon, field)
    if ammo is not None:
        inv.set_amount(world, ammo, max(inv.amount_of(world, ammo) - cost, 0))


NATIVES: Final[dict[str, WorldNative]] = {
    "weapon.checkammo": check_ammo,
    "weapon.depleteammo": deplete_ammo,
}
