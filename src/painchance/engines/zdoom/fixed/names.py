"""From what a user types to a ZDoom class."""

from __future__ import annotations

from collections.abc import Iterator

from painchance import spelling
from painchance.diagnostics import InputError, UnknownName
from painchance.engines.doom import names
from painchance.engines.doom import stock as doom
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.fixed.compiler.catalog import is_stock
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.sim import actor, marks
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.model.setup import Named, Role


def resolve(game: ClassLinker, text: str) -> tuple[str, Named]:
    """A class's key, and how to show it. A stock name means whatever replaces that class."""
    catalog = game.catalog
    typed = text.strip().lower()
    key = catalog.redefined.get(typed, typed)
    berserk = False
    if key not in catalog.classes or _means_weapon(game, text.strip()):
        key, berserk = _by_other_name(game, text)
    if is_stock(catalog.classes[key].position):
        key = catalog.replacement(key)
    kind = game.usable(key)
    if traits_of(kind).is_spawner:
        listed = ", ".join(dict.fromkeys(it.name for it, _, _ in traits_of(kind).drops if it))
        raise InputError(
            f"{text!r} is the RandomSpawner {kind.name}: name what it spawns ({listed})"
        )
    is_weapon = traits_of(kind).role == actor.WEAPON
    name = "berserk" if berserk else kind.name
    what = kind.number, name, "", berserk, is_player(game, key)
    return key, Named("weapon" if is_weapon else "thing", *what)


def resolve_as(game: ClassLinker, text: str, role: Role) -> Named:
    """A weapon's class is also a thing, which can lie in the room."""
    named = resolve(game, text)[1]
    if role == "monster" and named.kind == "weapon":
        raise InputError(f"{text!r} is a weapon, where a monster or another thing is needed")
    if role == "weapon" and named.kind != "weapon":
        raise InputError(f"{text!r} is no weapon")
    return named


def _means_weapon(game: ClassLinker, text: str) -> bool:
    """`rocket` is the weapon, and `Rocket`, spelled just so, is the class of its missile."""
    everyday = [it.name for it in names.list_weapons(doom.doom())]
    return text.lower() in everyday and game.catalog.classes[text.lower()].name != text


def _by_other_name(game: ClassLinker, text: str) -> tuple[str, bool]:
    catalog, definitions = game.catalog, doom.doom()
    try:
        named = names.resolve(definitions, text)
        table = definitions.weapons if named.kind == "weapon" else definitions.things
        if key := table[named.number].class_name.lower():
            return catalog.redefined.get(key, key), named.berserk
    except InputError:
        pass
    plain = {
        _plain(key): catalog.redefined.get(key, key) for key in catalog.classes if key[-1] != "'"
    }
    if _plain(text) in plain:
        return plain[_plain(text)], False
    close = spelling.candidates(_plain(text), plain)
    suggestions = list(dict.fromkeys(catalog.classes[plain[it]].name for it in close))[:4]
    hint = f": did you mean {' or '.join(suggestions)}?" if suggestions else ""
    raise UnknownName(f"no class is named {text!r}{hint}", suggestions)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def is_player(game: ClassLinker, key: str) -> bool:
    return any(it.name == "PlayerPawn" for it in game.catalog.ancestry(key)[0])


def own_classes(game: ClassLinker) -> list[str]:
    return [key for key, it in game.catalog.classes.items() if not is_stock(it.position)]


def monsters(game: ClassLinker) -> Iterator[str]:
    """The mod's monsters whose ancestry is known; if it has none, the stock ones."""

    def is_monster(key: str) -> bool:
        if game.catalog.ancestry(key)[1]:
            return False
        kind = game.kind(key)
        flinches = kind.flags & flags.SHOOTABLE and kind.pain_frame.number != 0
        counts = traits_of(kind).has(marks.ISMONSTER) or kind.flags & flags.COUNTKILL
        return bool(counts or flinches) and not is_player(game, key)

    own = list(filter(is_monster, own_classes(game)))
    return iter(own) if own else filter(is_monster, list(game.catalog.classes))


def remarks(game: ClassLinker, text: str, key: str) -> list[str]:
    """What must be said where a name led to another class than it seems to."""
    defined = game.catalog.classes[key]
    if not defined.replaces or _plain(text) == _plain(defined.name):
        return []
    return [f"In this game {defined.name} replaces {defined.replaces}."]
