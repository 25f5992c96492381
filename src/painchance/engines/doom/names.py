"""From what a user types to a thing or a weapon."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from painchance import spelling
from painchance.diagnostics import InputError, UnknownName
from painchance.engines.doom import defs
from painchance.engines.doom.defs import Definitions, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfThing
from painchance.engines.doom.labels import Labels
from painchance.model.labels import editor_number_in
from painchance.model.setup import Named, Role
from painchance.spelling import name_key

_PLAYER = 1
_FLAGS = defs.flag_bits(defs.THING_FLAGS)
_TOLD_APART = re.compile(r"(.+)\(([^()]+)\)", re.DOTALL)  # as in "Zombie (thing 184)"
_WEAPON_ORDER = (0, 7, 1, 2, 8, 3, 4, 5, 6)  # as the number keys go


class _Index(NamedTuple):
    """By `name_key`."""

    stock: dict[str, Named]
    titled: dict[str, list[Named]]


class Names:
    """Keep one to ask many times: it indexes all the things at the first."""

    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        self._indexes: dict[tuple[bool, bool], _Index] = {}

    def resolve(self, text: str, role: Role = "fighter") -> Named:
        """For a fighter, a name that a weapon and a thing share, such as `Shotgun`, is the weapon.

        A bare number is a DeHackEd thing number or, if no thing has that, an editor number.
        """
        return self.labelled(self._find(text, role in ("fighter", "weapon"), role != "weapon"))

    def labelled(self, named: Named) -> Named:
        return self._labels.on(named)

    @cached_property
    def _labels(self) -> Labels:
        stock, titled = self._index(weapons=True, things=True)
        alone = (it[0] for it in titled.values() if len(it) == 1)
        meanings = {name_key(it.title): it for it in alone if _as_number(it.title) is None} | stock
        return Labels(self._definitions, meanings)

    @cached_property
    def _things(self) -> dict[int, Named]:
        names, things = thing_names(self._definitions), self._definitions.things
        return {number: _thing(it, names) for number, it in things.items()}

    def _find(self, text: str, weapons: bool, things: bool) -> Named:
        number = _as_number(text)
        if number is not None and things:
            if found := self._things.get(number):
                return found
            is_bare = text.strip().isdigit()
            if is_bare and (found := self._placed_by(number)):
                return found
            nor = ", and none has that editor number" * is_bare
            raise InputError(f"there is no thing {number} in this game{nor}")

        key = name_key(text)
        stock, titled = self._index(weapons, things)
        if key in stock:
            return stock[key]
        if key in titled:
            return self._only(titled[key], repr(text))

        if things and (number := editor_number_in(text)) is not None:
            if found := self._placed_by(number):
                return found
            raise InputError(f"no thing has the editor number {number} in this game")
        if parts := _TOLD_APART.fullmatch(text.strip()):
            with suppress(InputError):
                found = self._find(parts[2], weapons, things)
                if name_key(self.labelled(found).label).startswith(name_key(parts[1])):
                    return found
        raise self._unknown(text, weapons, things)

    def _index(self, weapons: bool, things: bool) -> _Index:
        if (weapons, things) in self._indexes:
            return self._indexes[weapons, things]
        definitions = self._definitions
        index = self._indexes[weapons, things] = _Index({}, {})
        for named in [
            *(_weapons(definitions) * weapons),
            *(self._things.values() if things else ()),
        ]:
            table = definitions.weapons if named.kind == "weapon" else definitions.things
            stock = () if named.berserk else _stock_names(table[named.number])
            for name in stock or [named.name] * (named.kind == "weapon"):
                index.stock.setdefault(name_key(name), named)
            if name_key(named.title) and not named.berserk:
                index.titled.setdefault(name_key(named.title), []).append(named)
        for alike in index.titled.values():
            # A mod often gives a pickup or a corpse the name of its weapon or monster.
            alike[:] = (len(alike) > 1 and list(filter(self._fights, alike))) or alike
        return index

    def _fights(self, named: Named) -> bool:
        return named.kind == "weapon" or is_monster(self._definitions.things[named.number])

    def _placed_by(self, editor_number: int) -> Named | None:
        things = self._definitions.things.items()
        found = [self._things[n] for n, it in things if 0 < it.editor_number == editor_number]
        return self._only(found, f"editor number {editor_number}") if found else None

    def _only(self, matches: list[Named], typed: str) -> Named:
        if len(matches) > 1:
            raise InputError(f"{typed} names more than one thing: say {self._either(matches)}")
        return matches[0]

    def _either(self, choices: Iterable[Named]) -> str:
        return spelling.either(self.labelled(it).label for it in choices)

    def _unknown(self, text: str, weapons: bool, things: bool) -> InputError:
        key = name_key(text)
        if not weapons and any(key in it for it in self._index(weapons=True, things=False)):
            return InputError(f"{text!r} is a weapon, where a monster or another thing is needed")
        stock, titled = self._index(weapons, things)
        known = {key: it[0] for key, it in titled.items()} | stock
        what = "weapon or thing" if weapons and things else "weapon" if weapons else "thing"
        message = f"no {what} is named {text!r}"
        if close := list(dict.fromkeys(known[it] for it in spelling.candidates(key, known)))[:4]:
            names = [it.name for it in close]
            return UnknownName(f"{message}: did you mean {self._either(close)}?", names)
        if not things:
            return UnknownName(f"{message}: choose {self._either(_weapons(self._definitions))}")
        return UnknownName(
            f"{message}: give a name such as 'Hell knight', a DeHackEd thing number, or an editor "
            "number such as ednum-69"
        )


def resolve(definitions: Definitions, text: str, role: Role = "fighter") -> Named:
    return Names(definitions).resolve(text, role)


def resolve_thing(definitions: Definitions, text: str) -> Named:
    return resolve(definitions, text, "thing")


def is_thing(definitions: Definitions, text: str) -> bool:
    with suppress(InputError):
        return bool(resolve_thing(definitions, text))
    return False


def list_weapons(definitions: Definitions) -> list[Named]:
    """Every weapon, with the berserk fist after the plain one."""
    return list(map(Names(definitions).labelled, _weapons(definitions)))


def _weapons(definitions: Definitions) -> list[Named]:
    names = weapon_names(definitions)
    added = [it.number for it in definitions.weapons[len(_WEAPON_ORDER) :] if _is_added(it)]
    weapons = (definitions.weapons[slot] for slot in (*_WEAPON_ORDER, *added))
    fist, *others = (Named("weapon", it.number, names[it.number], it.title) for it in weapons)
    return [fist, Named("weapon", fist.number, "berserk", fist.title, berserk=True), *others]


def weapon_names(definitions: Definitions) -> dict[int, str]:
    """The stock name of each weapon, or else the mod's."""
    stock = {name_key(name) for weapon in definitions.weapons for name in _stock_names(weapon)}
    names = {}
    for weapon in definitions.weapons:
        usable = name_key(weapon.title) not in {"", "berserk", *stock}
        names[weapon.number] = weapon.name or (
            _slug(weapon.title) if usable else f"weapon-{weapon.number}"
        )
    return names


def _is_added(weapon: WeaponDef) -> bool:
    """Whether a mod made it, and as more than a parent for others."""
    return not weapon.name and 0 not in (weapon.raise_frame, weapon.ready_frame, weapon.fire_frame)


def list_monsters(definitions: Definitions) -> list[Named]:
    """The things that can be shot and that either count as kills or chase and attack."""
    return [it for it in list_things(definitions) if is_monster(definitions.things[it.number])]


def list_things(definitions: Definitions) -> list[Named]:
    names, label = thing_names(definitions), Names(definitions).labelled
    return [label(_thing(thing, names)) for _, thing in sorted(definitions.things.items())]


def is_monster(thing: ThingDef) -> bool:
    attacks = thing.see_frame != 0 and (thing.melee_frame != 0 or thing.missile_frame != 0)
    is_a_player = thing.number == _PLAYER or (
        isinstance(thing, EdfThing)
        and thing.flags & (_FLAGS["PICKUP"] | _FLAGS["COUNTKILL"]) == _FLAGS["PICKUP"]
    )
    return (
        not is_a_player
        and bool(thing.flags & _FLAGS["SHOOTABLE"])
        and bool(thing.flags & _FLAGS["COUNTKILL"] or attacks)
    )


def thing_names(definitions: Definitions) -> Mapping[int, str]:
    """A name for each thing that no other has: the stock one, the mod's, or `thing-200`."""
    weapons = tuple(name for it in definitions.weapons for name in (*_stock_names(it), it.title))
    things = definitions.things.items()
    return _thing_names(
        weapons, tuple((n, it.title, it.name, it.class_name, *it.aliases) for n, it in things)
    )


@lru_cache(maxsize=8)  # a table asks in every cell, of definitions that differ in other ways
def _thing_names(
    weapons: tuple[str, ...], things: tuple[tuple[int, str, str, *tuple[str, ...]], ...]
) -> Mapping[int, str]:
    taken = {"berserk", *map(name_key, weapons)}
    shared = set()
    for _, title, *stock_names in things:
        keys = {name_key(it) for it in stock_names if it}
        taken |= keys
        shared |= keys
        if name_key(title) in taken:
            shared.add(name_key(title))
        taken.add(name_key(title))
    names = {}
    for number, title, name, *_ in things:
        key = name_key(title)
        usable = key and key not in shared and _as_number(title) is None
        names[number] = name or (_slug(title) if usable else f"thing-{number}")
    return names


def renamed(old: Definitions, new: Definitions) -> dict[str, str]:
    """The new name of each thing that kept its number, where neither name is in the other mod.

    Names come first, because a compiler such as DECOHack renumbers a mod's things.
    """
    was, now = thing_names(old), thing_names(new)
    gone, come = {*was.values()} - {*now.values()}, {*now.values()} - {*was.values()}
    pairs = ((it, name) for it, name in was.items() if name in gone and now.get(it) in come)
    return {
        name: now[it]
        for it, name in pairs
        if is_monster(old.things[it]) == is_monster(new.things[it])
    }


def _stock_names(definition: ThingDef | WeaponDef) -> tuple[str, ...]:
    return tuple(filter(None, (definition.name, definition.class_name, *definition.aliases)))


def _thing(thing: ThingDef, names: Mapping[int, str]) -> Named:
    return Named(
        "thing", thing.number, names[thing.number], thing.title, False, thing.number == _PLAYER
    )


def _slug(title: str) -> str:
    return "-".join("".join(c if c.isalnum() else " " for c in title.casefold()).split())


def _as_number(text: str) -> int | None:
    """`12`, or `thing-12`."""
    digits = text.strip().casefold().removeprefix("thing").lstrip(" _#")
    if digits != text.strip().casefold():
        digits = digits.removeprefix("-")
    is_number = digits.isascii() and digits.removeprefix("-").isdigit() and len(digits) <= 12
    return int(digits) if is_number else None
