"""EDF, the language in which Eternity's mods are written (docs/reference/edf.md)."""

from __future__ import annotations

from painchance.engines.doom import stock
from painchance.engines.doom.eternity_defs import ITEM_SECTIONS, EdfDefinitions
from painchance.engines.doom.formats.edf import frames, numbering, records, things, weapons
from painchance.engines.doom.formats.edf.context import Context, UndefinedName
from painchance.engines.doom.formats.edf.parser import Document, parse

__all__ = ["Document", "UndefinedName", "define", "parse"]


def define(document: Document, heretic: bool) -> EdfDefinitions:
    """The stock content under a mod's EDF. As in the engine, deltas come after all the rest."""
    game = stock.eternity(heretic).copy()
    game.notices += document.notices
    context = Context(game, document)
    for name in document.settings.values("spritenames"):
        context.sprite(name.text)
    records.read_plain(context, "string")
    records.read_sounds(context)
    records.read_damage_types(context)
    numbering.number_frames(context)
    numbering.number_things(context)
    weapons.name_weapons(context)

    frames.read_frames(context)
    things.read_things(context)
    for kind in ("thinggroup", "pufftype", *ITEM_SECTIONS):
        records.read_plain(context, kind)
    weapons.read_weapons(context)
    records.read_player(context)
    records.read_terrain(context)
    records.read_pickups(context)

    frames.read_frame_deltas(context)
    things.read_thing_deltas(context)
    weapons.read_weapon_deltas(context)
    records.read_game(context)
    game.settle()
    return game
