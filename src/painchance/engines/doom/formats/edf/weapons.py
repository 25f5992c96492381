"""The sections `weaponinfo` and `weapondelta`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from painchance.diagnostics import InputError, recoverable, report
from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.eternity_defs import EdfWeapon, Record
from painchance.engines.doom.formats.edf import states, values
from painchance.engines.doom.formats.edf.context import (
    Context,
    UndefinedName,
    named_by_delta,
    own_number,
    parent_of,
    parents_first,
)
from painchance.engines.doom.formats.edf.tokens import Token
from painchance.engines.doom.formats.edf.values import Section

_LABELS = {
    "upstate": "select",
    "downstate": "deselect",
    "readystate": "ready",
    "attackstate": "fire",
    "flashstate": "flash",
    "holdstate": "hold",
    "attackstate2": "altfire",
    "flashstate2": "altflash",
    "holdstate2": "althold",
}
_STOCK_AMMO_USE = edf.WEAPON_BITS["DISABLEAPS"]
MAX_WEAPONS = 4096


def name_weapons(context: Context) -> None:
    """Make every new weapon known, so that any section may refer to it."""
    weapons = context.game.weapons
    for name, section in context.document.titled("weaponinfo").items():
        if len(weapons) >= MAX_WEAPONS:
            raise InputError(f"more than the limit of {MAX_WEAPONS} weapons", section.position)
        if name not in context.weapons:
            number = len(weapons)
            context.weapons[name] = EdfWeapon(number, edf_name=section.title, id=number)
            weapons.append(context.weapons[name])


def read_weapons(context: Context) -> None:
    for section in parents_first(context.document.titled("weaponinfo")):
        old = context.weapons[section.title.lower()]
        weapon = EdfWeapon(old.number)
        if parent := parent_of(section):
            with recoverable():
                weapon = replace(context.weapon(parent).copy(), number=old.number)
                weapon.parent = parent.text.lower()
                weapon.flags &= ~_STOCK_AMMO_USE
        weapon.name, weapon.class_name, weapon.aliases = old.name, old.class_name, old.aliases
        weapon.title = "" if old.name else section.title
        weapon.edf_name, weapon.id = section.title, old.id
        weapon.ranked = weapon.slotted = False
        weapon.patch_number = own_number(section)
        for other in context.weapons.values():
            if other.patch_number == weapon.patch_number:
                other.patch_number = -1
        context.game.weapons[old.number] = context.weapons[section.title.lower()] = weapon
        with recoverable():
            _read_fields(context, weapon, section)


def read_weapon_deltas(context: Context) -> None:
    for section in context.document.all("weapondelta"):
        with recoverable():
            weapon = context.weapon(named_by_delta(section))
            if "ammouse" in section or "ammouse2" in section:
                weapon.flags &= ~_STOCK_AMMO_USE
            _read_fields(context, weapon, section)


def _read_fields(context: Context, weapon: EdfWeapon, section: Section) -> None:
    weapon.position = section.position

    def assign(name: str, value: object, source: Token) -> None:
        setattr(weapon, name, value)
        weapon.origins[name] = source.position

    if (value := section.get("selectionorder")) and values.decimal(value) >= 0:
        assign("selection_order", values.fixed(value), value)
        weapon.ranked = True
    if "slotnumber" in section:
        _read_slot(context, weapon, section)
    if value := section.get("sisterweapon"):
        with recoverable():
            assign("sister", context.weapon(value).edf_name.lower(), value)
    if value := section.get("ammotype2"):
        with recoverable():
            _ammo(context, value)
    if value := section.get("ammotype"):
        with recoverable():
            assign("ammo_name", _ammo(context, value), value)
        weapon.origins["ammo"] = value.position
    if value := section.get("ammouse"):
        assign("ammo_per_shot", values.integer(value), value)
    if value := section.get("recoil"):
        assign("recoil", values.fixed(value), value)
    if value := section.get("mod"):
        assign("damage_type", context.damage_type(value, "its damage has no type"), value)
    for key, name in (("upsound", "raise_sound"), ("readysound", "ready_sound")):
        if value := section.get(key):
            assign(name, context.sound(value), value)
    for key in ("flags", "addflags", "remflags"):
        if value := section.get(key):
            bits = context.flags(value, edf.WEAPON_BITS, "weapon flag")
            results = {"flags": bits, "addflags": weapon.flags | bits}
            assign("flags", results.get(key, weapon.flags & ~bits), value)
    if weapon.flags & edf.WEAPON_BITS["POWEREDUP"] and not weapon.sister:
        report(InputError("a POWEREDUP weapon needs a sisterweapon", section.position))
    for key, label in _LABELS.items():
        if value := section.get(key):
            weapon.set_label(label, context.frame(value))
            weapon.origins[edf.WEAPON_LABELS.get(label, label)] = value.position
    if value := section.get("states"):
        first, owner = section.get("firstdecoratestate"), weapon.name or weapon.edf_name.lower()
        found = states.read(context, value, first, owner, partial(_find_label, context, weapon))
        found = {label: it for label, it in found.items() if it}  # `stop` takes none away here
        weapon.set_labels(found)
        for label, frame in found.items():
            origin = context.game.frames[frame].position or value.position
            weapon.origins[edf.WEAPON_LABELS.get(label, label)] = origin


def _read_slot(context: Context, weapon: EdfWeapon, section: Section) -> None:
    if "slotselectionorder" in section and section.integer("slotnumber", 0) >= 1:
        weapon.slotted = True
    else:
        message = "a slotnumber of 1 or more needs a slotselectionorder, so this one is ignored"
        context.notice("value-ignored", message, section.every("slotnumber")[-1].key.position)


def _ammo(context: Context, value: Token) -> str:
    items, name = context.game.section("item"), value.text.lower()
    if name in context.weapons:  # each weapon is also an item, of which he can have one
        items.setdefault(name, Record("artifact", value.text))
    if name and name not in items:
        known = (it.name for it in items.values() if it.kind == "artifact")
        raise UndefinedName(values.unknown("ammunition", value.text, known), value.position)
    if name and items[name].kind != "artifact":
        message = f"{value} is an effect and no ammunition, so the player never has any"
        context.notice("empty-ammo-type", message, value.position)
    return name


def _find_label(context: Context, weapon: EdfWeapon, name: str) -> int | None:
    owner, _, label = name.rpartition("::")
    if not owner:
        return weapon.all_labels().get(label)
    for _ in context.weapons:  # bounded, since redefining stock weapons can make a cycle
        if not weapon.parent:
            break
        weapon = context.weapons[weapon.parent]
        if owner in ("super", weapon.edf_name.lower()):
            return weapon.all_labels().get(label)
    return None
