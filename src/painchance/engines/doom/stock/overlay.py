"""Reads Eternity's stock content, which is laid over Doom's.

The notation is that of `notation`, with these additions. A thing or weapon has an `edf_name`, and
takes what it does not say from the one that it `inherits`. `flags` are those of all five fields.
`drops` are [thing, chance, amount, tossed]. In `frames`:

    pickup/respawn 100217:              the label Pickup.Respawn
    ~mummy-soul1 2120:                  a label that a mod cannot see
        FX05 A 5 HticExplode(a|b)       arguments
        goto S_TNT1                     a frame by its EDF name
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import fields, replace

from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.defs import UNIT, Definition, Definitions, Pointer
from painchance.engines.doom.eternity_defs import (
    EdfDefinitions,
    EdfFrame,
    EdfThing,
    EdfWeapon,
    Record,
)
from painchance.engines.doom.stock.notation import Sequences, Table, numbered, read_tables

_DOOM_FILES = ("names", "doom", "additions")
_HERETIC_FILES = ("heretic_monsters", "heretic_scenery", "heretic_pickups", "heretic_weapons")
_IN_MAP_UNITS = ("radius", "height", "true_height", "alpha", "recoil", "selection_order")
# Blanks for patches to fill. Heretic's frames take over the numbers that they share.
_SPARE_FRAMES = range(1085, 4000)
_FIRST_SPARE_NAMED = 1089
_SPARE_THINGS = range(151, 251)


def read_eternity(doom: Definitions, heretic: bool) -> EdfDefinitions:
    data = read_tables("eternity", _DOOM_FILES + (_HERETIC_FILES if heretic else ()))
    sounds = doom.sounds | numbered(data["sounds"])
    sounds |= numbered(data["heretic_sounds"]) if heretic else {}
    game = EdfDefinitions(
        {}, {}, [], [it.copy() for it in doom.ammo], doom.misc.copy(), {}, sounds, 0
    )
    game.heretic = heretic
    game.actions = tuple(data["engine"]["actions"].split())
    labels = _read_frames(game, doom, data)
    _read_things(game, doom, data, labels)
    _read_weapons(game, doom, data, labels)
    for file in ("doom_records", "heretic_records")[: 1 + heretic]:
        _read_records(game, read_tables("eternity", (file,)))
    game.settle()
    return game


def _values(definition: Definition) -> Table:
    return {it.name: getattr(definition, it.name) for it in fields(definition)}


def _expand(words: str) -> Iterator[str]:
    for word in words.split():
        if found := re.fullmatch(r"(.*?)(\d+)\.\.(\d+)", word):
            yield from (f"{found[1]}{n}" for n in range(int(found[2]), int(found[3]) + 1))
        else:
            yield word


def _read_frames(game: EdfDefinitions, doom: Definitions, data: Table) -> dict[str, dict[str, int]]:
    """Fill in the frames and sprites, and return each owner's labels."""
    runs = data["frame_names"].items()
    names = {n: name for first, run in runs for n, name in enumerate(_expand(run), int(first))}
    sprites = {name: number for number, name in doom.sprites.items()}
    sequences = Sequences(sprites, {name: number for number, name in names.items()})
    for section in ("thing", "weapon", "shared"):
        for name, table in data.get(section, {}).items():
            sequences.read(name, table.pop("frames", ""))
    written = doom.frames | sequences.finish()
    game.sprites = {number: name for name, number in sprites.items()}

    plain = set(map(int, _expand(data["engine"]["plain_frames"])))
    order = [number for number in names if number in written]
    after = order.index(_SPARE_FRAMES.start - 1) + 1
    order[after:after] = [number for number in _SPARE_FRAMES if number not in written]
    for number in order + [number for number in written if number not in names]:
        if number not in written:
            game.frames[number] = EdfFrame(number, number, edf_name=_spare_name(number))
            continue
        frame = EdfFrame(**_values(written[number]))
        frame.edf_name, frame.decorate = names.get(number, ""), number not in plain
        frame.label = frame.label.replace("~", "").replace("/", ".")
        if "(" in frame.action:
            action, _, arguments = frame.action.removesuffix(")").partition("(")
            frame.pointers, frame.args = [Pointer(action)], tuple(arguments.split("|"))
        game.frames[number] = frame
    for number, changes in data["doom_frames"].items():
        if "action" in changes:
            changes["pointers"] = [Pointer(f"A_{changes.pop('action')}")]
        game.frames[int(number)] = replace(game.frames[int(number)], **changes)
    return {
        owner: {k.replace("/", "."): v for k, v in labels.items() if not k.startswith("~")}
        for owner, labels in sequences.labels().items()
    }


def _spare_name(number: int) -> str:
    if number < _FIRST_SPARE_NAMED:
        return f"S_GAPPLACEHOLDER{number - _SPARE_FRAMES.start + 1}"
    return f"S_DREXTRASTATE{number - _FIRST_SPARE_NAMED:04}"


def _fill(definition: Definition, table: Table, sounds: dict[str, int]) -> None:
    for key, value in table.items():
        if key in _IN_MAP_UNITS:
            value = int(value * UNIT)
        elif key.endswith("missile_speed"):
            key, value = key.replace("missile_", ""), int(value * UNIT)
        elif key.endswith("_sound"):
            value = sounds[value]
        elif key == "aliases":
            value = tuple(value)
        setattr(definition, key, value)


def _read_things(
    game: EdfDefinitions, doom: Definitions, data: Table, labels: dict[str, dict[str, int]]
) -> None:
    sounds = {name: number for number, name in game.sounds.items()}
    tables = data["doom"] | data["thing"]
    edf_names = {name: table["edf_name"].lower() for name, table in tables.items()}
    things: dict[str, EdfThing] = {}

    for old in doom.things.values():
        if table := data["doom"].get(old.name):
            things[old.name] = thing = EdfThing(**_values(old))
            more = edf.parse_flags(table.pop("more_flags", "").split())
            thing.set_flag_fields([old.flags, *more[1:]])
            _fill(thing, table, sounds)
            thing.aliases += (thing.edf_name,)
            thing.drops = (edf.DropDef(edf_names[doom.things[old.drop].name]),) if old.drop else ()
            thing.drop = 0
            thing.infighting_group = thing.projectile_group = thing.splash_group = None

    def read(name: str) -> EdfThing:
        if name in things:
            return things[name]
        table = tables[name]
        number, parent = table.pop("number"), table.pop("inherits", "")
        thing = read(parent).heir(number, "") if parent else edf.blank_thing(number)
        if "flags" in table:
            thing.set_flag_fields(edf.parse_flags(table.pop("flags").split()))
        if "drops" in table:
            thing.drops = tuple(edf.DropDef(edf_names[it[0]], *it[1:]) for it in table.pop("drops"))
        for kind, factor in table.pop("rounded_factors", {}).items():
            scaled = {kind: edf.Factor(int(factor * UNIT), rounded=True)}
            thing.damage_factors = thing.damage_factors | scaled
        _fill(thing, table | {"name": name}, sounds)
        thing.aliases += (thing.edf_name,)
        thing.set_labels(labels.get(name, {}))
        return things.setdefault(name, thing)

    game.things = {thing.number: thing for thing in map(read, tables)}
    for place, number in enumerate(_SPARE_THINGS):
        game.things[number] = things["spare-thing"].heir(number, f"DRExtraMobj{place:02}")


def _read_weapons(
    game: EdfDefinitions, doom: Definitions, data: Table, labels: dict[str, dict[str, int]]
) -> None:
    sounds = {name: number for number, name in game.sounds.items()}
    slots = {weapon.name: weapon for weapon in doom.weapons}
    weapons: dict[str, EdfWeapon] = {}
    count = len(slots)
    for name, table in data["weapon"].items():
        parent = weapons.get(table.pop("inherits", ""))
        if name in slots:
            weapon = EdfWeapon(**_values(slots[name].copy()), patch_number=slots[name].number)
        else:
            weapon = replace(parent.copy() if parent else EdfWeapon(0), number=count, name=name)
            weapon.class_name, weapon.aliases, weapon.patch_number = "", (), -1
            count += 1
        if parent:
            weapon.parent = parent.edf_name.lower()
            table["labels"] = parent.labels | table.get("labels", {})
        weapon.flags = sum(edf.WEAPON_BITS[flag] for flag in table.pop("flags", "").split())
        weapon.ranked = "selection_order" in table
        _fill(weapon, table, sounds)
        weapon.aliases += (weapon.edf_name,)
        weapon.set_labels(labels.get(name, {}))
        weapons[name] = weapon
    game.weapons = sorted(weapons.values(), key=lambda weapon: weapon.number)


def _read_records(game: EdfDefinitions, data: Table) -> None:
    total = 0
    edf_names = {thing.name: thing.edf_name.lower() for thing in game.edf_things()}
    for name, chance in data.pop("hatchlings", {}).items():
        total += chance
        game.hatchlings += ((total, edf_names[name]),)
    sprites = {name: number for number, name in game.sprites.items()}
    for kind, table in data.items():
        section = game.section("item" if kind in edf.ITEM_SECTIONS else kind)
        for name, values in table.items():
            section[name.lower()] = Record(kind, name, values)
            if kind == "pickupeffect" and "sprite" in values:
                game.pickup_sprites[sprites[values["sprite"]]] = name.lower()
