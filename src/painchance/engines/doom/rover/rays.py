"""Lines of fire, in whole units. The engine's own tests have side effects, so he has these."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import TWO_SIDED
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

AUTOAIM: Final = 1000.0  # the game aims up and down only so far
LEVEL_RANGE: Final = 2000.0

_STEEPEST: Final = 0.6  # and only so steeply


def shown(world: World, x: i64, y: i64, z: i64, thing: Thing) -> float:
    """How much of a thing's height a gun at this place can hit."""
    to_x, to_y = thing.x >> 16, thing.y >> 16
    low = float((thing.z >> 16) - z)
    high = low + float(thing.height >> 16)
    apart = math.sqrt(float((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)))
    rise = apart * _STEEPEST if apart < AUTOAIM else 1.0
    low, high = max(low, -rise), min(high, rise)
    if high <= low or apart > LEVEL_RANGE:
        return 0.0
    return window(world, x, y, z, to_x, to_y, low, high)


def sees(world: World, x: i64, y: i64, z: i64, thing: Thing) -> bool:
    low = float((thing.z >> 16) - z)
    high = low + float(max(thing.height >> 16, i64(8)))
    return window(world, x, y, z, thing.x >> 16, thing.y >> 16, low, high) > 0.0


def window(
    world: World, x: i64, y: i64, z: i64, to_x: i64, to_y: i64, low: float, high: float
) -> float:
    """What walls leave of a span at the far end, whose heights are measured from `z`.

    It is traced from that end, since most that are asked about are shut in.
    """
    blockmap = world.blockmap
    dx, dy = to_x - x, to_y - y
    from_x, from_y = to_x - (blockmap.x >> 16), to_y - (blockmap.y >> 16)
    column, row = from_x >> 7, from_y >> 7
    cells = abs(((from_x - dx) >> 7) - column) + abs(((from_y - dy) >> 7) - row)
    # Which edge of the cell it meets first, with both distances scaled by dx * dy.
    to_column = ((from_x & 127) if dx > 0 else 128 - (from_x & 127)) * abs(dy)
    to_row = ((from_y & 127) if dy > 0 else 128 - (from_y & 127)) * abs(dx)
    for _ in range(cells + 1):
        if 0 <= column < blockmap.columns and 0 <= row < blockmap.rows:
            cell = row * blockmap.columns + column
            for index in range(blockmap.starts[cell], blockmap.starts[cell + 1]):
                line = blockmap.lines[index]
                start_x, start_y = (line.x1 >> 16) - x, (line.y1 >> 16) - y
                end_x, end_y = (line.x2 >> 16) - x, (line.y2 >> 16) - y
                start, end = dx * start_y - dy * start_x, dx * end_y - dy * end_x
                if (start > 0) == (end > 0):
                    continue
                along = float(start_x * end_y - start_y * end_x) / float(end - start)
                if along <= 0.0 or along >= 1.0:
                    continue
                if line.back < 0 or not line.flags & TWO_SIDED:
                    return 0.0
                front, back = world.sectors[line.front], world.sectors[line.back]
                low = max(low, float((max(front.floor, back.floor) >> 16) - z) / along)
                high = min(high, float((min(front.ceiling, back.ceiling) >> 16) - z) / along)
                if high <= low:
                    return 0.0
        if dy == 0 or (dx != 0 and to_column < to_row):
            column += -1 if dx > 0 else 1
            to_column += 128 * abs(dy)
        else:
            row += -1 if dy > 0 else 1
            to_row += 128 * abs(dx)
    return high - low
