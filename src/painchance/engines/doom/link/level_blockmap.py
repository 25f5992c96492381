"""The blockmap as the engine walks it: read from its lump, or built when that cannot serve."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.doom.sim.math.fixed import quotient
from painchance.formats.mapdata import MapData

_END = 0xFFFF
_CELL = 128
_MOST_ENTRIES = 1 << 24  # cells may share lists, so a small lump can describe a huge blockmap


@dataclass(frozen=True, slots=True)
class Cells:
    """The origin is in whole units. Each cell is a sequence of line numbers."""

    x: int
    y: int
    columns: int
    rows: int
    lines: list[Sequence[int]]


def is_usable(lump: bytes) -> bool:
    """A lump of 128 KiB or more has overflowed its 16-bit offsets."""
    return 8 <= len(lump) < 0x20000


def leads_with_zeros(lump: bytes) -> bool:
    """Whether every list starts with the dummy 0 that the original node builder wrote."""
    words = _words(lump)
    offsets = words[4 : 4 + words[2] * words[3]]
    return all(offset < len(words) and words[offset] == 0 for offset in offsets)


def read_cells(data: MapData, skip_first: bool) -> Cells:
    def damaged(cause: str) -> InputError:
        return InputError(f"the BLOCKMAP is damaged: {cause}; run a node builder", data.position)

    words = _words(data.blockmap)
    x, y, columns, rows = struct.unpack_from("<2h2H", data.blockmap)
    if 4 + columns * rows > len(words):
        raise damaged(f"it is too short for {columns} by {rows} cells")
    cells: list[Sequence[int]] = []
    total = 0
    for number, offset in enumerate(words[4 : 4 + columns * rows]):
        # An entry is skipped unseen: if it was an end mark, the next list is read instead.
        start = offset + skip_first
        try:
            cell = words[start : words.index(_END, start)]
        except ValueError:
            raise damaged(f"the list of cell {number} runs past its end") from None
        if cell and max(cell) >= len(data.lines):
            raise damaged(f"cell {number} names line {max(cell)} of {len(data.lines)}")
        total += len(cell)
        if total > _MOST_ENTRIES:
            raise damaged("its lists are far too long")
        cells.append(cell)
    return Cells(x, y, columns, rows, cells)


def build_cells(data: MapData, skip_first: bool) -> Cells:
    """The engine's own blockmap, with the same cells in the same order, flaws included."""
    xs, ys = zip(*data.vertices, strict=True)
    left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
    columns, rows = (right - left) // _CELL + 1, (top - bottom) // _CELL + 1
    members: list[list[int]] = [[] for _ in range(columns * rows)]
    for number, line in enumerate(data.lines):
        (x1, y1), (x2, y2) = data.vertices[line.start], data.vertices[line.end]
        for cell in _touched(x1 - left, y1 - bottom, x2 - left, y2 - bottom, columns, rows):
            if not 0 <= cell < len(members):
                raise InputError("the engine cannot build a blockmap for this map", data.position)
            members[cell].append(number)
    first = [] if skip_first else [0]
    return Cells(left, bottom, columns, rows, [first + cell[::-1] for cell in members])


def _words(lump: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{len(lump) // 2}H", lump)


def _touched(x1: int, y1: int, x2: int, y2: int, columns: int, rows: int) -> set[int]:
    """The cells of a line's two ends, and those beside each grid line that it crosses."""
    cells = {y1 // _CELL * columns + x1 // _CELL, y2 // _CELL * columns + x2 // _CELL}
    dx, dy = x2 - x1, y2 - y1
    # The engine tells the slope from dx ^ dy, so an exact 45 degree rise counts as neither kind.
    slope = dx ^ dy
    for column, row in _crossings(x1, y1, x2, y2, columns, rows, slope, slope > 0):
        cells.add(row * columns + column)
    for row, column in _crossings(y1, x1, y2, x2, rows, columns, slope, slope > 0 and dx != 0):
        cells.add(row * columns + column)
    return cells


def _crossings(
    a1: int, b1: int, a2: int, b2: int, length: int, breadth: int, slope: int, rising: bool
) -> list[tuple[int, int]]:
    """The cells at the grid lines across axis a, each as (place along a, place along b)."""
    found: list[tuple[int, int]] = []
    if a1 == a2:
        return found
    low, high = min(a1, a2), max(a1, a2)
    for along in range(-(-low // _CELL), min(length - 1, high // _CELL) + 1):
        b = b1 + quotient((b2 - b1) * (along * _CELL - a1), a2 - a1)
        across, past_corner = divmod(b, _CELL)
        if not 0 <= across < breadth:
            continue
        found.append((along, across))
        if slope < 0 and not past_corner and across and min(b1, b2) < b:
            found.append((along, across - 1))
        if low < along * _CELL:
            if past_corner or slope < 0 or (b1 == b2 and not rising):
                found.append((along - 1, across))
            elif rising and across:
                found.append((along - 1, across - 1))
    return found
