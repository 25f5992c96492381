"""A map made ready for play. Worlds share one, and never change it."""

from __future__ import annotations

import struct
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.formats.mapdata import NO_SIDE, MapData, MapLine, MapSector, MapSide, MapThing
from painchance.formats.nodes import NO_LINE, MapLeaf, MapSeg, Tree

BLOCK_SIZE: Final = 128
NODE_WORDS: Final = 6  # x, y, dx and dy in fixed point, and the two children


@final
class Plan:
    def __init__(self, data: MapData) -> None:
        _check(data)
        self.data = data
        self.reject = data.reject
        self.nodes = vec[i64]()
        for node in data.tree.nodes:
            for number in node[:4]:
                self.nodes = append(self.nodes, number << data.tree.node_shift)
            self.nodes = append(self.nodes, node.front)
            self.nodes = append(self.nodes, node.back)
        self.leaf_sectors = vec[i64]([_sector_of(data, it) for it in data.tree.leaves])
        self.leaf_walls = [_walls_of(data, it) for it in data.tree.leaves]
        left, bottom, columns, blocks = _read_blockmap(data) or _make_blockmap(data)
        self.left = float(left)
        self.bottom = float(bottom)
        self.columns: i64 = columns
        self.rows: i64 = len(blocks) // columns
        # The lines of a block lie from its start up to that of the next.
        self.block_starts = vec[i64]([0])
        self.block_lines = vec[i64]()
        for block in blocks:
            for number in block:
                self.block_lines = append(self.block_lines, number)
            self.block_starts = append(self.block_starts, len(self.block_lines))


def arena(things: list[MapThing], half_width: int = 512, height: int = 192) -> MapData:
    """An empty square room around the origin. The player's start is the thing numbered 1."""
    corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
    return MapData(
        "MAP01",
        things,
        [MapLine(it, (it + 1) % 4, 1, 0, 0, it) for it in range(4)],
        [MapSide(0, 0, "-", "-", "STARTAN2", 0)] * 4,
        [(x * half_width, y * half_width) for x, y in corners],
        [MapSector(0, height, "FLAT1", "FLAT1", 192)],
        Tree([MapSeg(it, (it + 1) % 4, it) for it in range(4)], [MapLeaf(4, 0)]),
    )


def _walls_of(data: MapData, leaf: MapLeaf) -> list[int]:
    """Its lines that have one side."""
    lines = [it.line for it in data.tree.segs[leaf.first_seg : leaf.first_seg + leaf.segs]]
    return [it for it in lines if 0 <= it < len(data.lines) and data.lines[it].back == NO_SIDE]


def _check(data: MapData) -> None:
    tree, cause = data.tree, ""
    if not data.lines or not data.sectors:
        cause = "the map has no lines or no sectors"
    elif not tree.leaves:
        cause = "the map has no nodes; run a node builder on it"
    for number, line in enumerate(data.lines):
        if max(line.start, line.end) >= len(data.vertices):
            cause = f"line {number} has a vertex that does not exist"
        elif line.front >= len(data.sides) or NO_SIDE != line.back >= len(data.sides):
            cause = f"line {number} has a side that does not exist"
    for number, side in enumerate(data.sides):
        if side.sector >= len(data.sectors):
            cause = f"side {number} has a sector that does not exist"
    for number, node in enumerate(tree.nodes):
        for child in (node.front, node.back):
            if child >= number or ~child >= len(tree.leaves):
                cause = f"node {number} is damaged; run a node builder on the map"
    if cause:
        raise InputError(cause, data.position)


def _sector_of(data: MapData, leaf: MapLeaf) -> int:
    for seg in data.tree.segs[leaf.first_seg : leaf.first_seg + leaf.segs]:
        if seg.line != NO_LINE and seg.line < len(data.lines):
            line = data.lines[seg.line]
            side = line.back if seg.side else line.front
            if side != NO_SIDE:
                return data.sides[side].sector
    raise InputError("a subsector has no sector; run a node builder on the map", data.position)


def _read_blockmap(data: MapData) -> tuple[int, int, int, list[list[int]]] | None:
    """None if the engine would make its own."""
    count = len(data.blockmap) // 2
    if not 4 < count < 0x10000:
        return None
    left, bottom = struct.unpack_from("<2h", data.blockmap)
    words = list(struct.unpack_from(f"<{count}H", data.blockmap))
    size = words[2] * words[3]
    if not 0 < size <= count - 4:
        return None
    known: dict[int, list[int]] = {}
    blocks: list[list[int]] = []
    total = 0
    for start in words[4 : 4 + size]:
        if start not in known:
            if not 4 <= start < count or words[start] != 0:
                return None
            end = start
            while end < count and words[end] < len(data.lines):
                end += 1
            if end == count or words[end] != 0xFFFF:
                return None
            known[start] = words[start + 1 : end]
        blocks.append(known[start])
        total += len(known[start])
        if total > 1 << 22:
            return None
    return left, bottom, words[2], blocks


def _make_blockmap(data: MapData) -> tuple[int, int, int, list[list[int]]]:
    left = min([it[0] for it in data.vertices])
    bottom = min([it[1] for it in data.vertices])
    columns = (max([it[0] for it in data.vertices]) - left) // BLOCK_SIZE + 1
    rows = (max([it[1] for it in data.vertices]) - bottom) // BLOCK_SIZE + 1
    blocks: list[list[int]] = [[] for _ in range(columns * rows)]
    for number, line in enumerate(data.lines):
        (x1, y1), (x2, y2) = data.vertices[line.start], data.vertices[line.end]
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        for row in range((y1 - bottom) // BLOCK_SIZE, (y2 - bottom) // BLOCK_SIZE + 1):
            one, other = x1, x2
            if y1 != y2:
                edge = bottom + row * BLOCK_SIZE
                one = x1 + (max(edge, y1) - y1) * (x2 - x1) // (y2 - y1)
                other = x1 + (min(edge + BLOCK_SIZE, y2) - y1) * (x2 - x1) // (y2 - y1)
            first, last = min(one, other) - left, max(one, other) - left
            for column in range(first // BLOCK_SIZE, last // BLOCK_SIZE + 1):
                blocks[row * columns + column].append(number)
    return left, bottom, columns, blocks
