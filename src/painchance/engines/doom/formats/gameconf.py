"""Lumps with which a WAD sets up the game in ways that are not followed here."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from painchance.diagnostics import Notice, Position
from painchance.formats.limits import load_json
from painchance.mods.mod import Mod

LUMPS = ("GAMECONF", "COMPLVL", "DSDAPREF")
_KEYS_OF_PLAY = ("executable", "mode", "options", "iwad", "pwadfiles", "dehfiles")
_USES_MAPINFO = re.compile(rb"^[ \t]*use_mapinfo(?![ \t]+0)\b", re.IGNORECASE | re.MULTILINE)


def unfollowed(mod: Mod) -> Iterator[Notice]:
    """Each of these bears on every result."""
    if (lump := mod.last_lump("GAMECONF")) and (asked := _asked_for(lump.data)):
        message = f"ID24's GAMECONF is not supported, here or in dsda-doom: {asked} is ignored"
        yield Notice("id24", message, Position(lump.position.file, 1))
    if (lump := mod.last_lump("COMPLVL")) and lump.data.strip().lower() == b"id24":
        message = "COMPLVL asks for ID24, which is not supported: MBF21 is the nearest"
        yield Notice("id24", message, Position(lump.position.file, 1))
    if (lump := mod.last_lump("DSDAPREF")) and _USES_MAPINFO.search(lump.data):
        message = "DSDAPREF's use_mapinfo is not supported: MAPINFO's skills and maps are ignored"
        yield Notice("unsupported", message, Position(lump.position.file, 1))


def _asked_for(data: bytes) -> str:
    """Empty for one that gives only a title, an author and the like."""
    try:
        given = load_json(data)["data"]
        asked = [f"{key} {json.dumps(given[key])[:60]}" for key in _KEYS_OF_PLAY if given.get(key)]
    except (ValueError, LookupError, TypeError, AttributeError):
        return "whatever it asks for"
    return " and ".join(asked)
