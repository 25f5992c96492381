"""From what a user types to a thing or a weapon."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from painchance import spelling
from painchance.diagnostics import InputError, UnknownName
from painchance.engines.doom import defs
from painchance.engines.doom.defs import Definitions, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfThing
from painchance.model.setup import Named, Role
from painchance.spelling import name_key

_PLAYER = 1
_FLAGS = defs.flag_bits(defs.THING_FLAGS)
_WEAPON_ORDER = (0, 7, 1, 2, 8, 3, 4, 5, 6)  # as the number keys go


def resolve(definitions: Definitions, text: str, role: Role = "fighter") -> Named:
    """For a fighter, a name that a weapon and a thing share, such as `Shotgun`, is the weapon."""
    return _resolve(
        definitions, text, weapons=role in ("fighter", "weapon"), things=role != "weapon"
    )


def resolve_thing(definitions: Definitions, text: str) -> Named:
    return resolve(definitions, text, "thing")


def is_thing(definitions: Definitions, text: str) -> bool:
    with suppress(InputError):
        return bool(resolve_thing(definitions, text))
    return False


def list_weapons(definitions: Definitions) -> list[Named]:
    """Every weapon, with the berserk fist after the plain one."""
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
    names = thing_names(definitions)
    things = sorted(definitions.things.values(), key=lambda thing: thing.number)
    return [_thing(thing, names) for thing in things if is_monster(thing)]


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


def _resolve(definitions: Definitions, text: str, *, weapons: bool, things: bool) -> Named:
    names = thing_names(definitions)
    number = _as_number(text)
    if number is not None and things:
        if number not in definitions.things:
            raise InputError(f"there is no thing {number} in this game")
        return _thing(definitions.things[number], names)

    key = name_key(text)
    stock_names = []
    for name, named in _by_stock_name(definitions, names, weapons, things):
        if name_key(name) == key:
            return named
        stock_names.append((name, named))

    titled = [named for _, named in stock_names if not named.berserk]
    titled += [_thing(it, names) for it in definitions.things.values() if things and not it.name]
    titled = [named for named in dict.fromkeys(titled) if name_key(named.title)]
    matches = [named for named in titled if name_key(named.title) == key]
    # A mod often gives a pickup or a corpse the name of its weapon or monster.
    fighters = [
        it for it in matches if it.kind == "weapon" or is_monster(definitions.things[it.number])
    ]
    matches = fighters or matches
    if len(matches) == 1:
        return matches[0]
    if matches:
        choices = _either(it.name if it.kind == "weapon" else str(it.number) for it in matches)
        raise InputError(f"{text!r} names more than one thing: say {choices} instead")

    known = {name_key(it.title): _slug(it.title) for it in titled}
    known |= {name_key(name): named.name for name, named in reversed(stock_names)}
    raise _unknown(definitions, text, known, weapons, things)


def _unknown(
    definitions: Definitions, text: str, known: dict[str, str], weapons: bool, things: bool
) -> InputError:
    key = name_key(text)
    all_weapons = list(_by_stock_name(definitions, {}, weapons=True, things=False))
    if not weapons and any(
        key in (name_key(name), name_key(it.title) or None) for name, it in all_weapons
    ):
        return InputError(f"{text!r} is a weapon, where a monster or another thing is needed")
    close = spelling.candidates(key, known)
    suggestions = list(dict.fromkeys(known[it] for it in close))[:4]
    what = "weapon or thing" if weapons and things else "weapon" if weapons else "thing"
    message = f"no {what} is named {text!r}"
    if suggestions:
        return UnknownName(f"{message}: did you mean {_either(suggestions)}?", suggestions)
    if not things:
        return UnknownName(
            f"{message}: choose {_either(it.name for it in list_weapons(definitions))}"
        )
    return UnknownName(f"{message}: give a name such as 'hell-knight', or a DeHackEd thing number")


def _by_stock_name(
    definitions: Definitions, names: Mapping[int, str], weapons: bool, things: bool
) -> Iterator[tuple[str, Named]]:
    if weapons:
        for named in list_weapons(definitions):
            own = () if named.berserk else _stock_names(definitions.weapons[named.number])
            yield from ((name, named) for name in own or (named.name,))
    if things:
        for thing in definitions.things.values():
            yield from ((name, _thing(thing, names)) for name in _stock_names(thing))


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


def _either(choices: Iterable[str]) -> str:
    *first, last = choices
    return f"{', '.join(first)} or {last}" if first else last
