"""Lumps that are not simulated, read only far enough to say whether they would change a game."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import suppress

from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.lumps.scanner import LumpError, Scanner
from painchance.mods.listing import ACS

# The types of script that the engine starts by itself in a new game, up to the player's death.
_STARTED = {1: "OPEN", 3: "DEATH", 4: "ENTER", 16: "EVENT", 17: "KILL"}


def acs_that_starts(directory: Directory) -> list[str]:
    """What LOADACS would run with no script asking for it."""
    found = []
    for text in directory.texts("LOADACS"):
        for name in _words(text):
            number = directory.check_name(name, ACS)
            if number >= 0:
                types = _script_types(directory.data(number) or b"")
                started = [word for type, word in _STARTED.items() if type in (types or ())]
                if types is None or started:
                    kinds = " and ".join(started) + " " * bool(started)
                    found.append(f"ACS: the {kinds}scripts of {name}")
    return list(dict.fromkeys(found))


def _script_types(code: bytes) -> set[int] | None:
    """None if the library cannot be read."""
    try:
        magic, start = struct.unpack_from("<4sI", code)
        if magic == b"ACS\0":
            if code[start - 4 : start] not in (b"ACSE", b"ACSe"):
                (count,) = struct.unpack_from("<I", code, start)
                table = code[start + 4 : start + 4 + 12 * count]
                return {it[0] // 1000 for it in struct.iter_unpack("<III", table)}
            (start,) = struct.unpack_from("<I", code, start - 8)
        elif magic not in (b"ACSE", b"ACSe"):
            return None
        while start + 8 <= len(code):
            name, size = struct.unpack_from("<4sI", code, start)
            if name == b"SPTR":
                step = 8 if magic == b"ACS\0" else 12
                return set(code[start + 10 : start + 8 + size : step])
            start += 8 + size
    except struct.error:
        return None
    return set()


def terrain_under(directory: Directory, flats: set[str]) -> list[str]:
    """The floors among these that TERRAIN makes other than solid."""
    floors = directory.terrains = directory.terrains or _read_terrain(directory)
    chosen = {it: floors.get(it.upper(), "none") for it in sorted(flats)}
    chosen = {flat: floors[""] if it in ("none", "null") else it for flat, it in chosen.items()}
    return [f"TERRAIN's {it}, on the floor {flat}" for flat, it in chosen.items() if it != "solid"]


def _read_terrain(directory: Directory) -> dict[str, str]:
    floors = {"": "solid"}
    for text in directory.texts("TERRAIN"):
        words, is_skipped = (it.lower() for it in _words(text, outside_blocks=True)), False
        for word in words:
            if word in ("ifdoom", "ifheretic", "ifhexen", "ifstrife", "endif"):
                is_skipped = word not in ("ifdoom", "endif")
            elif word == "defaultterrain" and not is_skipped:
                floors[""] = next(words, "solid")
            elif word == "floor" and not is_skipped:
                flat = next(words, "")
                flat = next(words, "") if flat == "optional" else flat
                floors[flat.upper()] = next(words, "none")
    return floors


def _words(text: str, outside_blocks: bool = False) -> Iterator[str]:
    scanner = Scanner(text, "")
    with suppress(LumpError):
        while scanner.next():
            if outside_blocks and scanner.word == "{":
                scanner.skip_block()
            else:
                yield scanner.word
