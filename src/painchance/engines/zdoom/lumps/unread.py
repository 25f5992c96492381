"""Lumps that are not simulated, read only far enough to say whether they would change a game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.lumps.scanner import LumpError, Scanner
from painchance.formats.acs import script_types
from painchance.mods.listing import ACS
from painchance.spelling import some

# The types of script that the engine starts by itself in a new game, up to the player's death.
_STARTED = {1, 3, 4, 16, 17}  # OPEN, DEATH, ENTER, EVENT and KILL
_BEARING_ON_PLAY = ("splash", "liquid", "footclip", "damageamount", "friction")  # of a terrain


def acs_that_starts(directory: Directory) -> list[str]:
    """What LOADACS would run with no script asking for it."""
    started = []
    for text in directory.texts("LOADACS"):
        for name in _words(text):
            number = directory.check_name(name, ACS)
            if number >= 0:
                types = script_types(directory.data(number) or b"")
                started += [name] if types is None or types & _STARTED else []
    return [f"ACS that LOADACS starts, in {some(dict.fromkeys(started))}"] if started else []


def terrain_under(directory: Directory, flats: set[str]) -> list[str]:
    """The floors among these on which TERRAIN changes more than the sound of a step."""
    floors = directory.terrains = directory.terrains or _read_terrain(directory)
    chosen = {it: floors.get(it.upper(), floors[""]) for it in sorted(flats)}
    return [f"TERRAIN's {it}, on the floor {flat}" for flat, it in chosen.items() if it]


def _read_terrain(directory: Directory) -> dict[str, str]:
    """By flat, with the default under no name. A terrain that does nothing is given no name."""
    floors, plain = {"": "solid"}, {"solid": True}
    for text in directory.texts("TERRAIN"):
        words, is_skipped = (it.lower() for it in _words(text)), False
        for word in words:
            if word in ("ifdoom", "ifheretic", "ifhexen", "ifstrife", "endif"):
                is_skipped = word not in ("ifdoom", "endif")
            elif word in ("terrain", "splash"):
                name, body = next(words, ""), list(takewhile(lambda it: it != "}", words))
                if word == "terrain" and not is_skipped:
                    was_plain = body[:1] != ["modify"] or plain.get(name, False)
                    plain[name] = was_plain and not any(it in body for it in _BEARING_ON_PLAY)
            elif word == "defaultterrain" and not is_skipped:
                floors[""] = next(words, "solid")
            elif word == "floor" and not is_skipped:
                flat = next(words, "")
                flat = next(words, "") if flat == "optional" else flat
                floors[flat.upper()] = next(words, "none")
    named = {flat: floors[""] if it in ("none", "null") else it for flat, it in floors.items()}
    return {flat: "" if plain.get(it) else it for flat, it in named.items()}


def _words(text: str) -> Iterator[str]:
    scanner = Scanner(text, "")
    with suppress(LumpError):
        while scanner.next():
            yield scanner.word
