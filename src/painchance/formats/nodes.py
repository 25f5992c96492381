"""A map's BSP tree, in the original, DeePBSP and ZDBSP encodings, with ZDBSP's GL ones."""

from __future__ import annotations

import struct
import zlib
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from painchance.diagnostics import InputError
from painchance.formats.wad import Lump

NO_LINE = -1  # a GL seg that only closes its leaf

_SEG = struct.Struct("<4H2h")
_LEAF = struct.Struct("<2H")
_NODE = struct.Struct("<12h2H")
_WIDE_NODE = struct.Struct("<12h2I")
_COUNT = struct.Struct("<I")
_FIXED_VERTEX = struct.Struct("<2i")
_FIXED_NODE = struct.Struct("<4i8h2I")
# A GL seg has its start, its partner (which only a renderer needs), its line and its side.
_GL_SEGS = {b"GLN": struct.Struct("<I4xHB"), b"GL2": struct.Struct("<I4xIB")}
_GL_SEGS[b"GL3"] = _GL_SEGS[b"GL2"]
_MOST_UNPACKED = 1 << 27


class MapSeg(NamedTuple):
    start: int
    end: int
    line: int
    side: int = 0
    angle: int = 0  # the top 16 bits; like the offset, only a renderer needs it
    offset: int = 0


class MapLeaf(NamedTuple):
    segs: int
    first_seg: int


class MapNode(NamedTuple):
    """A child is the index of a node, or `~index` of a leaf."""

    x: int
    y: int
    dx: int
    dy: int
    front: int
    back: int
    boxes: tuple[int, ...] = (32767, -32768, -32768, 32767) * 2  # only a renderer needs them


@dataclass(slots=True)
class Tree:
    """The root is the last node. A convex map has one leaf and no nodes."""

    segs: list[MapSeg] = field(default_factory=list)
    leaves: list[MapLeaf] = field(default_factory=list)
    nodes: list[MapNode] = field(default_factory=list)
    # Fixed-point vertices that the node builder added, numbered from `first_added`.
    added_vertices: list[tuple[int, int]] = field(default_factory=list)
    first_added: int | None = None
    node_shift: int = 16  # what makes a node's line fixed-point; XGL3 has it so already


def records(layout: struct.Struct, data: bytes) -> list[Any]:
    """Every whole record. As in the engine, odd bytes at the end are ignored."""
    return list(layout.iter_unpack(data[: len(data) - len(data) % layout.size]))


def read_tree(segs: Lump, leaves: Lump, nodes: Lump, vertex_count: int) -> Tree:
    data = nodes.data
    if leaves.data[:1] in (b"X", b"Z") and leaves.data[1:4] in _GL_SEGS:
        return _zdbsp_tree(leaves, vertex_count)
    if data[:4] in (b"XNOD", b"ZNOD"):
        return _zdbsp_tree(nodes, vertex_count)
    if data[:8] == b"xNd4\0\0\0\0":
        return Tree(
            _segs(struct.Struct("<2IHH2h"), segs.data),
            [MapLeaf(*record) for record in records(struct.Struct("<HI"), leaves.data)],
            _wide_nodes(records(_WIDE_NODE, data[8:])),
        )
    return _narrow_tree(_segs(_SEG, segs.data), leaves, nodes)


def write_tree(tree: Tree) -> tuple[bytes, bytes, bytes]:
    """The SEGS, SSECTORS and NODES lumps, in the original format."""
    if tree.added_vertices or max(len(tree.leaves), len(tree.nodes)) > 0x7FFF:
        raise ValueError("this tree does not fit the original node format")

    def child(number: int) -> int:
        return ~number | 0x8000 if number < 0 else number

    return (
        b"".join(
            _SEG.pack(seg.start, seg.end, seg.angle & 0xFFFF, seg.line, seg.side, seg.offset)
            for seg in tree.segs
        ),
        b"".join(_LEAF.pack(*leaf) for leaf in tree.leaves),
        b"".join(
            _NODE.pack(*node[:4], *node.boxes, child(node.front), child(node.back))
            for node in tree.nodes
        ),
    )


def _segs(layout: struct.Struct, data: bytes) -> list[MapSeg]:
    return [
        MapSeg(start, end, line, side, angle, offset)
        for start, end, angle, line, side, offset in records(layout, data)
    ]


def _narrow_tree(segs: list[MapSeg], leaf_lump: Lump, node_lump: Lump) -> Tree:
    leaves = [MapLeaf(*record) for record in records(_LEAF, leaf_lump.data)]

    def child(number: int) -> int:
        if not number & 0x8000:
            return number
        number &= 0x7FFF
        return ~number if number < len(leaves) else ~0  # the engine's own repair

    nodes = [
        MapNode(r[0], r[1], r[2], r[3], child(r[12]), child(r[13]), r[4:12])
        for r in records(_NODE, node_lump.data)
    ]
    return Tree(segs, leaves, nodes)


def _wide_nodes(rows: list[Any]) -> list[MapNode]:
    def child(number: int) -> int:
        if number == 0xFFFFFFFF:
            return ~0
        return ~(number & 0x7FFFFFFF) if number >> 31 else number

    return [MapNode(r[0], r[1], r[2], r[3], child(r[12]), child(r[13]), r[4:12]) for r in rows]


def _zdbsp_tree(lump: Lump, vertex_count: int) -> Tree:
    data = _inflate(lump) if lump.data[:1] == b"Z" else lump.data[4:]
    kind = lump.data[1:4]
    at = 0

    def take(layout: struct.Struct, count: int) -> list[Any]:
        nonlocal at
        start, at = at, at + layout.size * count
        if at > len(data):
            raise InputError("the extended nodes are truncated", lump.position)
        return records(layout, data[start:at])

    def counted(layout: struct.Struct) -> list[Any]:
        return take(layout, take(_COUNT, 1)[0][0])

    kept: int = take(_COUNT, 1)[0][0]
    if kept > vertex_count:
        raise InputError(
            f"the nodes were built for {kept} vertices, but the map has {vertex_count}",
            lump.position,
        )
    added = counted(_FIXED_VERTEX)
    sizes = [size for (size,) in counted(_COUNT)]
    rows = counted(_GL_SEGS.get(kind) or struct.Struct("<2IHB"))
    if sum(sizes) != len(rows):
        raise InputError(
            f"the subsectors claim {sum(sizes)} segs, but there are {len(rows)}", lump.position
        )
    leaves = [MapLeaf(*pair) for pair in zip(sizes, accumulate(sizes, initial=0), strict=False)]
    if kind in _GL_SEGS:
        segs = _gl_segs(rows, leaves, 0xFFFF if kind == b"GLN" else 0xFFFFFFFF)
    else:
        segs = [MapSeg(*row) for row in rows]
    layout, shift = (_FIXED_NODE, 0) if kind == b"GL3" else (_WIDE_NODE, 16)
    return Tree(segs, leaves, _wide_nodes(counted(layout)), added, kept, shift)


def _gl_segs(rows: list[Any], leaves: list[MapLeaf], no_line: int) -> list[MapSeg]:
    """Each ends where the next of its leaf starts, and the last where the first does."""
    segs = []
    for count, first in leaves:
        ring = rows[first : first + count]
        for (start, line, side), following in zip(ring, ring[1:] + ring[:1], strict=True):
            segs.append(MapSeg(start, following[0], NO_LINE if line == no_line else line, side))
    return segs


def _inflate(lump: Lump) -> bytes:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(lump.data[4:], _MOST_UNPACKED)
    except zlib.error as error:
        raise InputError(f"the compressed nodes are damaged: {error}", lump.position) from None
    if not stream.eof:
        cause = "too large for any map" if len(data) == _MOST_UNPACKED else "truncated"
        raise InputError(f"the compressed nodes are {cause}", lump.position)
    return data
