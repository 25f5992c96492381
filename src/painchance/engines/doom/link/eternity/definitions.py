"""A mod as Eternity loads it: the stock content, then its EDF, then its patches."""

from __future__ import annotations

from collections.abc import Sequence

from painchance.diagnostics import InputError, Notice, errors_to, report
from painchance.engines.doom import stock
from painchance.engines.doom.defs import ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing, EdfWeapon
from painchance.engines.doom.formats import edf
from painchance.engines.doom.formats.dehacked.eternity import apply_eternity_patches
from painchance.formats.archives import Source
from painchance.mods.members import Members, Root
from painchance.spelling import name_key

# The engine reads these after the root, if they are there.
_OTHER_LUMPS = ("ESTRINGS", "ETERRAIN", "ESNDINFO", "EWEAPONS")


def eternity_definitions(
    members: Sequence[Members], patches: Sequence[Source], heretic: bool
) -> EdfDefinitions:
    """With `heretic`, Heretic's definitions are loaded whatever the mod says."""
    roots = [(files, root) for files in members for root in files.roots if root.language == "EDF"]
    if not roots:
        return apply_eternity_patches(stock.eternity(heretic), patches)
    # A root that is named on the engine's command line starts with every game enabled. One that it
    # finds by itself starts with the game being played.
    document = edf.Document(heretic=not all(_is_found(files, root) for files, root in roots))
    for files, root in roots:
        edf.parse(document, files, root.source, root.path)
    for name in _OTHER_LUMPS:
        for files in members:
            if files.is_archive and name in files.lumps:
                edf.parse(document, files, files.lumps[name], "")
    has_heretic = document.stock_has_heretic
    has_heretic = heretic or (document.heretic if has_heretic is None else has_heretic)
    try:
        with errors_to(None):  # an unknown name is no error yet: it may be Heretic's
            game = edf.define(document, has_heretic)
    except InputError as error:
        if isinstance(error, edf.UndefinedName) and not has_heretic:
            game = _with_heretic(document, error)
        else:
            report(error)
            game = edf.define(document, heretic=True)
    _yield_names(game)
    return apply_eternity_patches(game, [*document.patches, *patches])


def _is_found(files: Members, root: Root) -> bool:
    return files.is_archive and root.path.partition(".")[0] in ("", "edfroot", "eweapons")


def _with_heretic(document: edf.Document, error: InputError) -> EdfDefinitions:
    game = edf.define(document, heretic=True)
    message = "this name is Heretic's: Eternity needs enable(HERETIC) before the stock is included"
    game.notices.append(Notice("needs-heretic", message, error.position))
    return game


def _yield_names(game: EdfDefinitions) -> None:
    """A name that a mod gives comes before any stock name, except the main names of Doom's own."""
    given: dict[str, ThingDef | WeaponDef] = {}
    given.update((name_key(it.title), it) for it in game.things.values() if not it.name)
    given.update((name_key(it.title), it) for it in game.weapons if not it.name)
    given.pop("", None)
    doom = stock.doom()
    main_names = {it.name for it in doom.things.values()} | {it.name for it in doom.weapons}

    def give_way(owner: EdfThing | EdfWeapon) -> None:
        owner.aliases = tuple(it for it in owner.aliases if name_key(it) not in given)
        owner.class_name = "" if name_key(owner.class_name) in given else owner.class_name
        if (rival := given.get(name_key(owner.name))) is None:
            return
        if owner.name in main_names:
            own = f"{'thing' if isinstance(rival, ThingDef) else 'weapon'}-{rival.number}"
            message = f"{rival.title!r} names the stock {owner.name} in a duel: call this one {own}"
            game.notices.append(Notice("name-taken", message, rival.position))
        else:
            owner.name = f"stock-{owner.name}"

    for thing in game.edf_things():
        names = (thing.name, thing.class_name, *thing.aliases)
        if thing.name and any(name_key(name) in given for name in names):
            give_way(game.edit_thing(thing.number))
    for weapon in game.edf_weapons():
        if weapon.name:
            give_way(weapon)
