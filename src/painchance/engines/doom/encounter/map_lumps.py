"""Changing a real map without building its nodes again."""

from __future__ import annotations

import struct
import zlib
from dataclasses import replace

from painchance.engines.doom.link import level_blockmap
from painchance.formats.mapdata import MapData, MapLine, MapSide, write_map
from painchance.formats.nodes import Tree
from painchance.formats.wad import Lump

_TREE = slice(5, 8)  # SEGS, SSECTORS and NODES, counted from the marker
_END = 0xFFFF

Point = tuple[int, int]


class MapEdit:
    """`data` is changed freely, but for its tree. New lines are short, and have no segs."""

    def __init__(self, data: MapData, lumps: list[Lump]) -> None:
        self.data = data
        self._tree = [(it.name, it.data) for it in lumps[_TREE]]

    def lumps(self) -> list[tuple[str, bytes]]:
        written = write_map(replace(self.data, tree=Tree()))
        written[_TREE] = self._tree
        return written

    def add_line(self, start: Point, end: Point, sector: int, line: MapLine) -> None:
        """It lies within the sector, and has the flags, special and tag of `line`."""
        data = self.data
        side = len(data.sides)
        data.sides += [MapSide(0, 0, "-", "-", "-", sector)] * 2
        ends = self._add_vertex(start), self._add_vertex(end)
        data.lines.append(MapLine(*ends, line.flags, line.special, line.tag, side, side + 1))
        if level_blockmap.is_usable(data.blockmap):  # or the engine builds its own
            self._list_in_blockmap(len(data.lines) - 1, start, end)

    def _add_vertex(self, point: Point) -> int:
        data, tree = self.data, self.data.tree
        if tree.first_added is None:
            data.vertices.append(point)
            return len(data.vertices) - 1
        # Extended nodes replace every vertex past those that they were built for, so they must
        # hold the new one too.
        number = tree.first_added + len(tree.added_vertices)
        data.vertices[number:] = []
        data.vertices += [data.vertices[0]] * (number - len(data.vertices)) + [point]
        tree.added_vertices.append((point[0] << 16, point[1] << 16))
        place = 1 if self._tree[1][1][1:3] == b"GL" else 2
        name, lump = self._tree[place]
        body = zlib.decompress(lump[4:]) if lump[:1] == b"Z" else lump[4:]
        count = len(tree.added_vertices)
        head = b"X" + lump[1:4] + struct.pack("<2I", tree.first_added, count)
        added = struct.pack("<2i", *tree.added_vertices[-1])
        self._tree[place] = name, head + body[8 : 8 * count] + added + body[8 * count :]
        return number

    def _list_in_blockmap(self, number: int, start: Point, end: Point) -> None:
        lump = self.data.blockmap
        left, bottom, columns, rows = struct.unpack_from("<2h2H", lump)
        words = list(struct.unpack_from(f"<{len(lump) // 2}H", lump))
        for column in sorted({(start[0] - left) >> 7, (end[0] - left) >> 7}):
            for row in sorted({(start[1] - bottom) >> 7, (end[1] - bottom) >> 7}):
                if 0 <= column < columns and 0 <= row < rows:
                    cell = 4 + row * columns + column
                    listed = words[words[cell] : words.index(_END, words[cell])] or [number]
                    words[cell] = len(words) & _END
                    words += [*listed, number, _END]
        self.data.blockmap = struct.pack(f"<{len(words)}H", *words)
