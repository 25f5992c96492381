"""A mod as Eternity loads it: the stock content, then its EDF, then its patches."""

from __future__ import annotations

from collections.abc import Sequence

from painchance import stock
from painchance.diagnostics import InputError, Notice
from painchance.eternity_defs import EdfDefinitions
from painchance.formats import edf
from painchance.formats.archives import Source
from painchance.formats.dehacked.eternity import apply_eternity_patches
from painchance.link.members import Members
from painchance.link.names import name_key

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
    # finds in an archive starts with the game being played.
    document = edf.Document(heretic=any(not files.is_archive for files, _ in roots))
    for files, root in roots:
        edf.parse(document, files, root.source, root.path)
    for name in _OTHER_LUMPS:
        for files in members:
            if files.is_archive and name in files.lumps:
                edf.parse(document, files, files.lumps[name], "")
    has_heretic = document.stock_has_heretic
    has_heretic = heretic or (document.heretic if has_heretic is None else has_heretic)
    try:
        game = edf.define(document, has_heretic)
    except edf.UnknownName as error:
        if has_heretic:
            raise
        game = _with_heretic(document, error)
    _yield_names(game)
    return apply_eternity_patches(game, [*document.patches, *patches])


def _with_heretic(document: edf.Document, error: InputError) -> EdfDefinitions:
    game = edf.define(document, heretic=True)
    message = "this name is Heretic's: Eternity needs enable(HERETIC) before the stock is included"
    game.notices.append(Notice("needs-heretic", message, error.position))
    return game


def _yield_names(game: EdfDefinitions) -> None:
    """A name that a mod gives comes before a stock thing's nickname, such as `marine`."""
    given = {name_key(it.title) for it in game.things.values() if not it.name}
    given |= {name_key(it.title) for it in game.weapons if not it.name}
    for thing in game.edf_things():
        kept = tuple(alias for alias in thing.aliases if name_key(alias) not in given)
        if kept != thing.aliases:
            game.edit_thing(thing.number).aliases = kept
    for weapon in game.weapons:
        weapon.aliases = tuple(alias for alias in weapon.aliases if name_key(alias) not in given)
