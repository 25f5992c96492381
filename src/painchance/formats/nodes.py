"""A map's BSP tree, in the original, DeePBSP, ZDBSP and GL (version 2) encodings."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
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
    is_gl: bool = False


def records(layout: struct.Struct, data: bytes) -> list[Any]:
    """Every whole record. As in the engine, odd bytes at the end are ignored."""
    return list(layout.iter_unpack(data[: len(data) - len(data) % layout.size]))


def read_tree(segs: Lump, leaves: Lump, nodes: Lump, vertex_count: int) -> Tree:
    data = nodes.data
    if data[:4] in (b"XNOD", b"ZNOD"):
        return _zdbsp_tree(nodes, vertex_count)
    if leaves.data[:4] in (b"XGLN", b"ZGLN", b"XGL2", b"ZGL2", b"XGL3", b"ZGL3"):
        raise InputError(
            "the map has only ZDoom GL nodes, which are not played; build ordinary nodes",
            leaves.position,
        )
    if data[:8] == b"xNd4\0\0\0\0":
        return Tree(
            _segs(struct.Struct("<2IHH2h"), segs.data),
            [MapLeaf(*record) for record in records(struct.Struct("<HI"), leaves.data)],
            _wide_nodes(records(_WIDE_NODE, data[8:])),
        )
    return _narrow_tree(_segs(_SEG, segs.data), leaves, nodes)


def read_gl_tree(lumps: Sequence[Lump], vertex_count: int) -> Tree | None:
    """The tree after a `GL_` marker, if it has the one version that the engine uses."""
    if len(lumps) < 5 or lumps[1].data[:4] != b"gNd2" or lumps[2].data[:4] == b"gNd3":
        return None

    def vertex(number: int) -> int:
        return (number & 0x7FFF) + vertex_count if number & 0x8000 else number

    segs = [
        MapSeg(vertex(start), vertex(end), NO_LINE if line == 0xFFFF else line, side)
        for start, end, line, side in records(struct.Struct("<4H2x"), lumps[2].data)
    ]
    tree = _narrow_tree(segs, lumps[3], lumps[4])
    tree.added_vertices = records(_FIXED_VERTEX, lumps[1].data[4:])
    tree.is_gl = True
    return tree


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
    data = _inflate(lump) if lump.data[:4] == b"ZNOD" else lump.data[4:]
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
    segs = [MapSeg(*record) for record in counted(struct.Struct("<2IHB"))]
    if sum(sizes) != len(segs):
        raise InputError(
            f"the subsectors claim {sum(sizes)} segs, but there are {len(segs)}", lump.position
        )
    leaves = [MapLeaf(*pair) for pair in zip(sizes, accumulate(sizes, initial=0), strict=False)]
    return Tree(segs, leaves, _wide_nodes(counted(_WIDE_NODE)), added, kept)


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
