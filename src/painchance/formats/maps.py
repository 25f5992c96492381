"""Finding the maps in WADs, and reading each into a `Layout` when it is asked for."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from painchance.diagnostics import InputError, LimitError, Position
from painchance.formats import layout, mapdata
from painchance.formats.layout import NO_SIDE, Layout, Line, MapFormat, Sector
from painchance.formats.limits import MAX_MAP_PARTS, MAX_TEXTMAP_BYTES, check_count
from painchance.formats.nodes import records
from painchance.formats.udmf import read_udmf
from painchance.formats.wad import Lump, Wad

_BINARY_LUMPS = frozenset([*mapdata.LUMPS, "BEHAVIOR", "SCRIPTS"])
_NEEDED = ("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS")
_OF_OTHER_GAMES = ("LEAFS", "LIGHTS", "MACROS")  # the consoles' and Doom 64's
_MOST_UDMF_LUMPS = 32
_HEXEN_THING = struct.Struct("<H5hH6B")
_HEXEN_LINE = struct.Struct("<3H6B2H")
_SIDE_SECTOR = struct.Struct(f"<{mapdata.SIDE.size - 2}xH")
# By a Hexen-format line's three bits of activation.
_PLAYER, _USE = layout.PLAYER_ACTIVATES, layout.PLAYER_ACTIVATES | layout.PLAYER_USES
_ACTIVATIONS = (_PLAYER, _USE, layout.MONSTER_ACTIVATES, _PLAYER, _PLAYER, _PLAYER, _USE, _PLAYER)


@dataclass(frozen=True, eq=False)
class MapSource:
    """A map's lumps, marker first. Nothing is read until `layout` is asked for."""

    name: str
    lumps: list[Lump]
    from_iwad: bool = False

    @property
    def position(self) -> Position:
        return self.lumps[0].position

    @cached_property
    def layout(self) -> Layout | InputError:
        """The map, or why it cannot be read."""
        try:
            return read_layout(self)
        except InputError as error:
            return error.with_traceback(None)


def maps_in(wad: Wad) -> Iterator[MapSource]:
    """In the file's order. A marker is whatever stands before a map's first lump."""
    lumps, at = wad.lumps, 0
    while at < len(lumps) - 1:
        marker, first = lumps[at], lumps[at + 1].name
        after = lumps[at + 1 : at + 1 + _MOST_UDMF_LUMPS]
        own: list[Lump] = []
        if first == "TEXTMAP":
            rest = takewhile(lambda it: it.name not in ("ENDMAP", "TEXTMAP", "THINGS"), after[1:])
            own = [after[0], *rest]
            own = own if "ENDMAP" in (it.name for it in after[len(own) :][:1]) else own[:1]
        elif first in _NEEDED and marker.name not in _BINARY_LUMPS:
            own = list(takewhile(lambda it: it.name in (*_BINARY_LUMPS, *_OF_OTHER_GAMES), after))
        if own:
            yield MapSource(marker.name, [marker, *own])
        at += 1 + len(own)


def in_playing_order(name: str) -> list[tuple[str, int]]:
    """A key that sorts MAP9 before MAP10, and E1M10 after E1M9."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d{0,9})", name)]


def read_layout(source: MapSource) -> Layout:
    """It reads the lumps afresh, and raises what `MapSource.layout` returns."""
    lumps = {it.name: it for it in reversed(source.lumps[1:])}
    scripts = lumps["BEHAVIOR"].data if "BEHAVIOR" in lumps else b""
    if text := lumps.get("TEXTMAP"):
        here = Position(f"{source.position.file}:TEXTMAP")
        if text.size > MAX_TEXTMAP_BYTES:
            raise LimitError(f"larger than the limit of {MAX_TEXTMAP_BYTES >> 20} MiB", here)
        return _checked(read_udmf(source.name, text.data, here, scripts))
    return _checked(_read_binary(source, lumps, scripts))


def _read_binary(source: MapSource, lumps: dict[str, Lump], scripts: bytes) -> Layout:
    here = source.position
    if any(it in lumps for it in _OF_OTHER_GAMES):
        raise LimitError("this is a console's or Doom 64's map format, which is not read", here)
    for name in (it for it in _NEEDED if it not in lumps):
        raise InputError(f"the map has no {name} lump", here)
    is_hexen = "BEHAVIOR" in lumps
    thing, line = (_HEXEN_THING, _HEXEN_LINE) if is_hexen else (mapdata.THING, mapdata.LINE)
    shapes = thing, line, _SIDE_SECTOR, mapdata.VERTEX, mapdata.SECTOR
    parts = list(zip(shapes, (lumps[it] for it in _NEEDED), strict=True))
    count = sum(lump.size // shape.size for shape, lump in parts)
    check_count(count, MAX_MAP_PARTS, "parts of a map", here)
    things, lines, sides, vertices, sectors = (records(shape, lump.data) for shape, lump in parts)
    names = mapdata.Names()
    return Layout(
        source.name,
        MapFormat.HEXEN if is_hexen else MapFormat.DOOM,
        here,
        [layout.hexen_thing(it) if is_hexen else layout.doom_thing(*it) for it in things],
        list(map(_hexen_line if is_hexen else _doom_line, lines)),
        [it[0] for it in sides],
        [Sector(it[0], it[1], names[it[2]], names[it[3]], *it[4:]) for it in sectors],
        vertices,
        scripts=scripts,
    )


def _side(number: int) -> int:
    return NO_SIDE if number == mapdata.NO_SIDE else number


def _doom_line(record: tuple[int, ...]) -> Line:
    start, end, bits, special, tag, front, back = record
    # As with things, bit 11 shows that an old editor set the bits that it did not know.
    flags = bits & (0x1FF if bits & 0x800 else 0x31FF)
    flags |= layout.WALKABLE_MIDDLE if bits & 0xC00 == 0x400 else 0
    return Line(start, end, flags, special, tag, _side(front), _side(back))


def _hexen_line(record: tuple[int, ...]) -> Line:
    start, end, bits, special = record[:4]
    flags = bits & (0x1FF | layout.BLOCKS_EVERYTHING) | _ACTIVATIONS[bits >> 10 & 7]
    flags |= layout.REPEATS if bits & 0x200 else 0
    flags |= layout.MONSTER_ACTIVATES if bits & 0x2000 else 0
    flags |= layout.BLOCKS_PLAYERS if bits & 0x4000 else 0
    return Line(start, end, flags, special, 0, _side(record[9]), _side(record[10]), record[4:9])


def _checked(found: Layout) -> Layout:
    """Ports fix an index that is out of range where it does no harm, and so do we."""
    here = found.position
    if not (found.lines and found.sectors):
        raise InputError(f"the map has no {'sectors' if found.lines else 'lines'}", here)
    vertices, sides, sectors = len(found.vertices), len(found.sides), len(found.sectors)
    for number, line in enumerate(found.lines):
        if not (0 <= line.start < vertices and 0 <= line.end < vertices):
            vertex = line.end if 0 <= line.start < vertices else line.start
            cause = f"linedef {number} ends at vertex {vertex}, and the map has {vertices}"
            raise InputError(cause, found.position_of(line))
        if not (NO_SIDE <= line.front < sides and NO_SIDE <= line.back < sides):
            front, back = (it if 0 <= it < sides else NO_SIDE for it in (line.front, line.back))
            found.lines[number] = line._replace(front=front, back=back)
    if max(found.sides, default=0) >= sectors:
        return replace(found, sides=[it if it < sectors else 0 for it in found.sides])
    return found
