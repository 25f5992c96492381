"""Weapon's fields, flags and states."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State, find_state

TOME: Final = handles.kind("PowerWeaponLevel2")
GET_READY_STATE: Final = handles.hook("Weapon.GetReadyState")
GET_UP_STATE: Final = handles.hook("Weapon.GetUpState")
GET_DOWN_STATE: Final = handles.hook("Weapon.GetDownState")
GET_ATK_STATE: Final = handles.hook("Weapon.GetAtkState")
GET_ALT_ATK_STATE: Final = handles.hook("Weapon.GetAltAtkState")
ON_SELECT: Final = handles.hook("Weapon.OnSelect")
ON_DESELECT: Final = handles.hook("Weapon.OnDeselect")

WEAPON_FLAGS: Final = handles.field("Weapon.WeaponFlags")
AMMO1: Final = handles.field("Weapon.Ammo1")
AMMO2: Final = handles.field("Weapon.Ammo2")
AMMO_TYPE1: Final = handles.field("Weapon.AmmoType1")
AMMO_TYPE2: Final = handles.field("Weapon.AmmoType2")
AMMO_GIVE1: Final = handles.field("Weapon.AmmoGive1")
AMMO_GIVE2: Final = handles.field("Weapon.AmmoGive2")
SISTER: Final = handles.field("Weapon.SisterWeapon")
SISTER_TYPE: Final = handles.field("Weapon.SisterWeaponType")
IS_ALT_FIRE: Final = handles.field("Weapon.bAltFire")

NO_AUTO_FIRE: Final = 1 << 0
READY_SOUND_HALF: Final = 1 << 1
NO_ALERT: Final = 1 << 4
AMMO_OPTIONAL: Final = 1 << 5
ALT_AMMO_OPTIONAL: Final = 1 << 6
PRIMARY_USES_BOTH: Final = 1 << 7
ALT_USES_BOTH: Final = 1 << 8
WIMPY: Final = 1 << 9
POWERED_UP: Final = 1 << 10
AMMO_CHECK_BOTH: Final = 1 << 11
NO_AUTO_SWITCH: Final = 1 << 12
NO_DEATH_DESELECT: Final = 1 << 16
NO_DEATH_INPUT: Final = 1 << 17
NO_AUTO_SWITCH_TO: Final = 1 << 19

READY: Final = ["ready"]
SELECT: Final = ["select"]
DESELECT: Final = ["deselect"]
FIRE: Final = ["fire"]
HOLD: Final = ["hold"]
ALT_FIRE: Final = ["altfire"]
ALT_HOLD: Final = ["althold"]


def has(world: World, weapon: Obj, bits: i64) -> bool:
    return weapon.ints[world.slot(WEAPON_FLAGS)] & bits != 0


def is_alt_firing(world: World, weapon: Obj) -> bool:
    return world.int_field(weapon, IS_ALT_FIRE) != 0


def powered_sister(world: World, weapon: Actor) -> Actor | None:
    sister = inv.actor_in(world, weapon, SISTER)
    return sister if sister is not None and has(world, sister, POWERED_UP) else None


def has_tome(world: World, owner: Actor) -> bool:
    return find_inventory(world, owner, world.find_class(TOME), True) is not None


def state_of(world: World, weapon: Actor, hook: i64, label: list[str]) -> State | None:
    if calls.ran_override(world, weapon, hook):
        return world.take_state()
    return find_state(weapon.kind, label)


def ready_state(world: World, weapon: Actor) -> State | None:
    return state_of(world, weapon, GET_READY_STATE, READY)


def _own_attack(weapon: Obj, is_alt: bool, is_held: bool) -> State | None:
    held = find_state(weapon.kind, ALT_HOLD if is_alt else HOLD) if is_held else None
    return held or find_state(weapon.kind, ALT_FIRE if is_alt else FIRE)


def attack_state(world: World, weapon: Actor, is_alt: bool, is_held: bool) -> State | None:
    hook = GET_ALT_ATK_STATE if is_alt else GET_ATK_STATE
    if calls.ran_override_with_int(world, weapon, hook, 1 if is_held else 0):
        return world.take_state()
    return _own_attack(weapon, is_alt, is_held)


def _push_label(world: World, label: list[str]) -> None:
    world.push_ref(find_state(world.take_object().kind, label))


def _push_attack(world: World, is_alt: bool) -> None:
    world.push_ref(_own_attack(world.take_object(), is_alt, world.take_bool()))


NATIVES: Final[dict[str, WorldNative]] = {
    "weapon.getreadystate": lambda w: _push_label(w, READY),
    "weapon.getupstate": lambda w: _push_label(w, SELECT),
    "weapon.getdownstate": lambda w: _push_label(w, DESELECT),
    "weapon.getatkstate": lambda w: _push_attack(w, False),
    "weapon.getaltatkstate": lambda w: _push_attack(w, True),
    "weapon.playupsound": calls.do_nothing,
    "weapon.markprecachesounds": calls.do_nothing,
}
