"""Pieces that make a weapon when all are found. Each is also worth the weapon's ammunition."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.built_in.items import calls, carrying, pickup, weapon_pickup
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.items.giving import give_ammo
from painchance.engines.zdoom.sim.built_in.items.respawning import spent_if, stays
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.objects import Obj

HOLDER: Final = handles.kind("WeaponHolder")
HELD_CLASS: Final = handles.field("WeaponHolder.PieceWeapon")
HELD_PIECES: Final = handles.field("WeaponHolder.PieceMask")
WEAPON_CLASS: Final = handles.field("WeaponPiece.WeaponClass")
NUMBER: Final = handles.field("WeaponPiece.PieceValue")
FULL_WEAPON: Final = handles.field("WeaponPiece.FullWeapon")


def _weapon_class(world: World, piece: Obj) -> Class | None:
    named = inv.class_in(world, piece, WEAPON_CLASS)
    kind = None if named is None else replacement_of(world, named)
    return kind if kind is not None and world.is_a(kind.defaults, inv.WEAPON) else named


def _give_ammo(world: World, toucher: Actor, weapon: Obj) -> bool:
    kind = inv.class_in(world, weapon, gun.AMMO_TYPE1)
    has_given = give_ammo(world, toucher, kind, world.int_field(weapon, gun.AMMO_GIVE1))
    kind = inv.class_in(world, weapon, gun.AMMO_TYPE2)
    return give_ammo(world, toucher, kind, world.int_field(weapon, gun.AMMO_GIVE2)) or has_given


def take_only_ammo(world: World) -> None:
    piece, toucher = world.take_actor(), pickup.take_toucher(world)
    kind = None if stays(world, piece) else _weapon_class(world, piece)
    has_given = kind is not None and _give_ammo(world, toucher, kind.defaults)
    world.push_bool(spent_if(world, piece, has_given))


def _holder_for(world: World, piece: Actor, toucher: Actor) -> Actor:
    wanted = world.ref_field(piece, WEAPON_CLASS)
    for it in inv.carried(world, toucher, HOLDER):
        if world.ref_field(it, HELD_CLASS) is wanted:
            return it
    holder = inv.new_item(world, world.find_class(HOLDER))
    carrying.attach(world, holder, toucher)
    inv.put_ref(world, holder, HELD_CLASS, wanted)
    return holder


def _bit(number: i64) -> i64:
    one: i64 = 1
    return wrap(one << (number & 31))


def try_pickup(world: World, piece: Actor, toucher: Actor) -> bool:
    """WeaponPiece.TryPickup. A weapon's health is how many pieces it has."""
    kind = _weapon_class(world, piece)
    if kind is None:
        return False
    is_staying = stays(world, piece)
    inv.put_ref(world, piece, FULL_WEAPON, None)
    holder, own = _holder_for(world, piece, toucher), _bit(world.int_field(piece, NUMBER) - 1)
    found = world.int_field(holder, HELD_PIECES)
    if found & own:
        return spent_if(world, piece, not is_staying and _give_ammo(world, toucher, kind.defaults))
    _give_ammo(world, toucher, kind.defaults)
    inv.put(world, holder, HELD_PIECES, found | own)
    is_whole = found | own == wrap(_bit(kind.defaults.ints[at.HEALTH]) - 1)
    if is_whole and find_inventory(world, toucher, kind) is None:
        weapon = inv.new_item(world, kind)
        inv.put_ref(world, piece, FULL_WEAPON, weapon)
        for field in weapon_pickup.GIFTS:
            inv.put(world, weapon, field, 0)
        calls.call_with(world, weapon, carrying.ATTACH_TO_OWNER, toucher)
        inv.copy_ints(world, kind.defaults, weapon, weapon_pickup.GIFTS)
    return spent_if(world, piece, True)


def take_piece(world: World) -> None:
    world.push_bool(try_pickup(world, world.take_actor(), pickup.take_toucher(world)))


def pickup_message(world: World) -> None:
    piece = world.take_actor()
    weapon = inv.actor_in(world, piece, FULL_WEAPON)
    if weapon is None:
        world.push_text(pickup.message_of(world, piece))
    else:
        world.invoke(weapon, pickup.PICKUP_MESSAGE)
        world.push_text(world.take_text())


NATIVES: Final[dict[str, WorldNative]] = {
    "weaponpiece.getweaponclass": lambda w: w.push_class(_weapon_class(w, w.take_object())),
    "weaponpiece.trypickup": take_piece,
    "weaponpiece.trypickuprestricted": take_only_ammo,
    "weaponpiece.shouldstay": weapon_pickup.should_stay,
    "weaponpiece.pickupmessage": pickup_message,
    "weaponpiece.playpickupsound": calls.do_nothing,
}
