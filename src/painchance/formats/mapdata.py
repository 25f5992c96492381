"""A Doom-format map as its lumps give it: plain records, read and written without repairs."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.formats.nodes import Tree, read_tree, records, write_tree
from painchance.formats.wad import Lump

NO_SIDE = 0xFFFF

LUMPS = (
    "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
    "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP",
)  # fmt: skip
THING = struct.Struct("<5h")
LINE = struct.Struct("<3H2h2H")
SIDE = struct.Struct("<2h8s8s8sH")
VERTEX = struct.Struct("<2h")
SECTOR = struct.Struct("<2h8s8s3h")


class MapThing(NamedTuple):
    x: int
    y: int
    degrees: int
    editor_number: int
    options: int = 7  # on every skill


class MapLine(NamedTuple):
    start: int
    end: int
    flags: int
    special: int
    tag: int
    front: int
    back: int = NO_SIDE


class MapSide(NamedTuple):
    x_offset: int
    y_offset: int
    upper: str
    lower: str
    middle: str
    sector: int


class MapSector(NamedTuple):
    floor: int
    ceiling: int
    floor_flat: str
    ceiling_flat: str
    light: int
    special: int = 0
    tag: int = 0


@dataclass(slots=True)
class MapData:
    """Everything is in whole map units. An empty `reject` or `blockmap` is made up on loading."""

    name: str
    things: list[MapThing]
    lines: list[MapLine]
    sides: list[MapSide]
    vertices: list[tuple[int, int]]
    sectors: list[MapSector]
    tree: Tree = field(default_factory=Tree)
    reject: bytes = b""
    blockmap: bytes = b""
    position: Position | None = None


class Names(dict[bytes, str]):
    """Decodes each distinct name once: a map repeats a few of them thousands of times."""

    def __missing__(self, raw: bytes) -> str:
        self[raw] = name = lump_name(raw)
        return name


def lump_name(raw: bytes) -> str:
    return raw.partition(b"\0")[0].upper().decode("latin-1")


def read_map(lumps: Sequence[Lump]) -> MapData:
    """Read the map whose marker is `lumps[0]`; the rest are the lumps after it in its file."""
    marker = lumps[0]
    found = [lump.name for lump in lumps[1:12]]
    if found[:1] == ["TEXTMAP"]:
        raise InputError("this is a UDMF map; only Doom-format maps are played", marker.position)
    if found[10:] == ["BEHAVIOR"]:
        raise InputError(
            "this is a Hexen-format map; only Doom-format maps are played", marker.position
        )
    # The engine takes the lumps by their places and never looks at the names, so one left out
    # would have it read one kind of record as another.
    for place, name in enumerate(LUMPS):
        if found[place : place + 1] != [name]:
            advice = "; run a node builder on it" if place > 3 and name != "SECTORS" else ""
            raise InputError(
                f"the map has no {name} lump as number {place + 1} after its marker{advice}",
                marker.position,
            )
    things, lines, sides, vertices, segs, leaves, nodes, sectors, reject, blockmap = lumps[1:11]
    names = Names()
    points = records(VERTEX, vertices.data)
    return MapData(
        marker.name,
        [MapThing(*record) for record in records(THING, things.data)],
        [MapLine(*record) for record in records(LINE, lines.data)],
        [
            MapSide(x, y, names[upper], names[lower], names[middle], sector)
            for x, y, upper, lower, middle, sector in records(SIDE, sides.data)
        ],
        points,
        [
            MapSector(floor, ceiling, names[below], names[above], *rest)
            for floor, ceiling, below, above, *rest in records(SECTOR, sectors.data)
        ],
        read_tree(segs, leaves, nodes, len(points)),
        reject.data,
        blockmap.data,
        marker.position,
    )


def write_map(data: MapData) -> list[tuple[str, bytes]]:
    """The map's lumps, marker first, with its nodes in the original format."""

    def pack(layout: struct.Struct, rows: Sequence[Sequence[int | str]]) -> bytes:
        return b"".join(
            layout.pack(*(v.encode("latin-1") if isinstance(v, str) else v for v in row))
            for row in rows
        )

    contents = (
        pack(THING, data.things),
        pack(LINE, data.lines),
        pack(SIDE, data.sides),
        pack(VERTEX, data.vertices),
        *write_tree(data.tree),
        pack(SECTOR, data.sectors),
        data.reject,
        data.blockmap,
    )
    return [(data.name, b""), *zip(LUMPS, contents, strict=True)]
