"""The little that play needs of a game's art: how high each texture is, and which flats exist."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

from painchance.diagnostics import InputError
from painchance.formats.mapdata import lump_name
from painchance.formats.wad import Lump, Wad

_ENTRY = struct.Struct("<8s6xh")


@dataclass(frozen=True, slots=True)
class Art:
    """The default is a game with no art at all, in which every flat's name is taken on trust."""

    heights: dict[str, int] = field(default_factory=dict)  # the first texture comes first
    flats: frozenset[str] | None = None


def read_art(wads: Sequence[Wad]) -> Art:
    """The art of these files, given in load order."""
    heights: dict[str, int] = {}
    for name in ("TEXTURE1", "TEXTURE2"):
        lump = next(filter(None, (wad.find(name) for wad in reversed(wads))), None)
        for texture, height in _textures(lump) if lump else ():
            heights.setdefault(texture, height)
    flats: set[str] = set()
    inside = False
    for lump in (lump for wad in wads for lump in wad.lumps):
        if lump.name in ("F_START", "FF_START", "F_END", "FF_END"):
            inside = lump.name.endswith("START")
        elif inside:
            flats.add(lump.name)
    return Art(heights, frozenset(flats) or None)


def _textures(lump: Lump) -> list[tuple[str, int]]:
    data = lump.data
    count = int.from_bytes(data[:4], "little")
    if len(data) < 4 + 4 * count:
        raise InputError("the list of textures is truncated", lump.position)
    found = []
    for number, offset in enumerate(struct.unpack_from(f"<{count}I", data, 4)):
        if offset + _ENTRY.size > len(data):
            raise InputError(f"texture {number} lies outside the lump", lump.position)
        name, height = _ENTRY.unpack_from(data, offset)
        found.append((lump_name(name), height))
    return found
