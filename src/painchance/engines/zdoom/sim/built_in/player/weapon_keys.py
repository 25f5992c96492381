"""The weapon that a slot's key would select, and the next and the previous one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.player import hands
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class


def _first_loaded(world: World, pawn: Actor, kinds: list[Class], needs_ammo: bool) -> Actor | None:
    for kind in kinds:
        weapon = find_inventory(world, pawn, kind)
        if weapon and (not needs_ammo or hands.has_ammo(world, weapon, hands.EITHER_FIRE, False)):
            return weapon
    return None


def _listed_as(world: World, weapon: Actor, kinds: list[Class]) -> Class | None:
    """A powered weapon has its sister's place."""
    if weapon.kind in kinds:
        return weapon.kind
    sister = inv.class_in(world, weapon, gun.SISTER_TYPE)
    return sister if sister in kinds and gun.has(world, weapon, gun.POWERED_UP) else None


def pick_weapon(world: World) -> None:
    """PlayerPawn.PickWeapon. It goes down the slot, from the one that he holds or from the top."""
    pawn, number, needs_ammo = world.take_actor(), world.take_int(), world.take_bool()
    player = hands.player_of(world, pawn)
    slots, held = player.weapon_slots, player.ready_weapon
    kinds = slots[number][::-1] if 0 <= number < len(slots) else []
    own = None if held is None else _listed_as(world, held, kinds)
    if own is not None:
        place = kinds.index(own)
        kinds = kinds[place + 1 :] + kinds[:place] + kinds
    world.push_ref(_first_loaded(world, pawn, kinds, needs_ammo) or held)


def _most_recent(world: World, player: Player, kinds: list[Class]) -> Class | None:
    pending, held = hands.pending_weapon(player), player.ready_weapon
    if pending is not None:
        return pending.kind if pending.kind in kinds else None
    return None if held is None else _listed_as(world, held, kinds)


def _cycle(world: World, step: i64) -> None:
    """PickNextWeapon and PickPrevWeapon."""
    pawn = world.take_actor()
    player = hands.player_of(world, pawn)
    kinds = [it for slot in player.weapon_slots for it in slot]
    held, own = player.ready_weapon, _most_recent(world, player, kinds)
    if held is not None and own is not None:
        place = kinds.index(own) + (1 if step > 0 else 0)
        kinds = kinds[place:] + kinds[:place]
    elif held is not None:
        kinds = []
    world.push_ref(_first_loaded(world, pawn, kinds if step > 0 else kinds[::-1], True) or held)


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.pickweapon": pick_weapon,
    "playerpawn.picknextweapon": lambda w: _cycle(w, 1),
    "playerpawn.pickprevweapon": lambda w: _cycle(w, -1),
}
