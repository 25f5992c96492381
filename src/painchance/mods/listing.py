"""Every lump of an archive, as GZDoom lists it. Its scripts can search that list, and read it."""

from __future__ import annotations

import re
import struct
from contextlib import suppress
from dataclasses import replace

from painchance.diagnostics import InputError
from painchance.formats.archives import Member
from painchance.formats.text import path_key
from painchance.mods.members import Listed, Members, is_text
from painchance.mods.ports import unfiltered, zdoom_name

# The namespaces, by their numbers in ZScript.
HIDDEN, GLOBAL, SPRITES, FLATS, ACS, VOXELS, FIRST_OF_ZIPS = -1, 0, 1, 2, 4, 11, 13
PICTURES = (SPRITES, FLATS, 5, 14, 15)
_MEASURES = re.compile(rb"Get(?:Scaled)?Size|get(?:scaled)?size")
_FOLDERS = {
    **{"sprites": SPRITES, "flats": FLATS, "colormaps": 3, "acs": ACS, "textures": 5, "voices": 9},
    **{"hires": 10, "voxels": VOXELS, "sounds": 13, "patches": 14, "graphics": 15, "music": 16},
}
_MARKERS = {
    **{"S": SPRITES, "SS": SPRITES, "F": FLATS, "FF": FLATS, "C": 3, "A": ACS, "TX": 5, "V": 9},
    **{"HI": 10, "VX": VOXELS},
}
_TABLES = ("ANIMATED", "SWITCHES", "TEXTURE1", "TEXTURE2")  # binary, and yet read
_MOST_BYTES = 1 << 20  # of a lump that is kept
_MOST_IN_ALL = 1 << 24
_FREEDOOM = {"doom.freedoom": "doom.id", "doom.freedoom.phase2": "doom.id.doom2"}
_FILTER = re.compile(r"filter/([^/]+)/", re.IGNORECASE)


def list_lumps(members: list[Member], into: Members) -> None:
    """It keeps the content of what is small and may be read, unless `into` has it already."""
    inside, wad, room = GLOBAL, None, _MOST_IN_ALL
    # Opening thousands of pictures takes time, so it is done only for scripts that measure one.
    texts = (*into.files.values(), *into.lumps.values()) if into.roots else ()
    measures = into.is_iwad or any(_MEASURES.search(it.data) for it in texts)
    for member in members:
        mounted = unfiltered(member.held_in or member.path)
        if mounted is None or (member.held_in and "/" in mounted[1]):
            continue
        name, path = zdoom_name(member), ""
        if member.wad is None:
            path = path_key(member.path if member.held_in else mounted[1])
            namespace = _FOLDERS.get(path.partition("/")[0], HIDDEN) if "/" in path else GLOBAL
            name = "" if namespace == HIDDEN else name.replace("^", "\\")
        else:
            inside, wad = inside if member.wad is wad else GLOBAL, member.wad
            letters, _, end = name.partition("_")
            is_marker = letters in _MARKERS and end in ("START", "END")
            if is_marker:
                inside = _MARKERS[letters] if end == "START" else GLOBAL
            namespace = GLOBAL if is_marker else inside
        data = None
        if namespace in (GLOBAL, ACS) and member.size <= min(_MOST_BYTES, room):
            if (held := into.files.get(path)) and len(held.data) == member.size:
                data = held.data
            elif namespace == ACS or name in _TABLES or is_text(member):
                with suppress(InputError):  # it matters only to a script that reads it
                    data, room = member.data, room - member.size
        is_picture = namespace in PICTURES or path.endswith(".png")
        is_picture = is_picture or (namespace == GLOBAL and data is None)
        extent = _extent(member, namespace) if measures and is_picture else None
        into.listed.append(Listed(name, namespace, path, member.size, data, extent))


def _extent(member: Member, namespace: int) -> tuple[int, int] | None:
    """Of a PNG, a flat or a picture in Doom's format."""
    try:
        head = member.head(24).ljust(24, b"\0")
    except InputError:
        return None
    if head.startswith(b"\x89PNG"):
        return int.from_bytes(head[16:20], "big"), int.from_bytes(head[20:24], "big")
    width, height, first_column = struct.unpack_from("<2H4xI", head)
    if width and height and first_column == 8 + 4 * width:
        return width, height
    return (64, 64) if namespace == FLATS and member.size == 4096 else None


def as_for_freedoom(members: list[Member]) -> list[Member]:
    """Freedoom's folders of filter/ take the places of Doom II's, which are what gets mounted."""

    def swap(found: re.Match[str]) -> str:
        name = found[1].lower()
        is_ids = name.startswith(("doom.id", "doom.doom2"))
        return f"filter/{'another-game' if is_ids else _FREEDOOM.get(name, name)}/"

    def moved(path: str) -> str:
        return _FILTER.sub(swap, path, count=1) if _FILTER.match(path) else path

    return [
        replace(it, path_inside=it.wrapping + moved(it.path), held_in=moved(it.held_in))
        if _FILTER.match(it.held_in or it.path)
        else it
        for it in members
    ]
