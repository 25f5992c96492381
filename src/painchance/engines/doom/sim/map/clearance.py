"""Open ground: places where a box is sure to meet no line, so that none need be tried."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, u8

from painchance.engines.doom.sim.map.geometry import SQUARES_ACROSS_CELL, Blockmap
from painchance.engines.doom.sim.world import World

_SHIFT: Final = 21
_SQUARE: Final = 1 << _SHIFT  # 32 units
_WIDEST: Final = 128  # units
_LAST_CELL: Final = 252  # soon after it, the engine's arithmetic overflows
_UNKNOWN: Final = 0


def is_open(world: World, left: i64, right: i64, bottom: i64, top: i64) -> bool:
    """True only if no line that the blockmap would offer comes into the box."""
    blockmap = world.blockmap
    across = (left - blockmap.x) >> _SHIFT
    up = (bottom - blockmap.y) >> _SHIFT
    width = blockmap.columns * SQUARES_ACROSS_CELL
    square = up * width + across
    if (across | up) < 0 or across >= width or square >= len(blockmap.clearances):
        return False
    room = i64(blockmap.clearances[square])
    if room == _UNKNOWN:
        room = _measure(blockmap, across, up)
        blockmap.clearances[square] = u8(room)
    return 0 < max(right - left, top - bottom) <= (room - 1) << 16 and world.blockmap_is_intact


def _measure(blockmap: Blockmap, across: i64, up: i64) -> i64:
    """One more than the width, in units, of the widest box that is open from all of a square.

    A box with its south-west corner there lies within two cells each way, and it misses any line
    whose bounds begin further east or north than it reaches.
    """
    column = across // SQUARES_ACROSS_CELL
    row = up // SQUARES_ACROSS_CELL
    if max(column, row) > _LAST_CELL:
        return 1
    left = blockmap.x + across * _SQUARE
    bottom = blockmap.y + up * _SQUARE
    room: i64 = _WIDEST
    for each_row in range(row, min(row + 2, blockmap.rows)):
        first = each_row * blockmap.columns + column
        after = first + min(blockmap.columns - column, i64(2))
        for index in range(blockmap.starts[first], blockmap.starts[after]):
            line = blockmap.lines[index]
            if line.right > left and line.top > bottom:
                apart = max(line.left - left, line.bottom - bottom) - _SQUARE
                room = min(room, apart >> 16)
    return max(room, i64(0)) + 1
