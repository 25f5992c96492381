"""The blocks and the lines along a straight path."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.zdoom.sim.level.geometry import Line, intercept
from painchance.engines.zdoom.sim.level.level import Level
from painchance.engines.zdoom.vm.maths import floor_to_int

MOST_STEPS: Final = 1000


@final
class Crossing:
    def __init__(self, line: Line, fraction: float) -> None:
        self.line = line
        self.fraction = fraction


def blocks_along(level: Level, x1: float, y1: float, x2: float, y2: float) -> vec[i64]:
    """FPathTraverse::init's walk: each block's column and then its row. Some may be off the map."""
    x1, x2 = x1 - level.plan.left, x2 - level.plan.left
    y1, y2 = y1 - level.plan.bottom, y2 - level.plan.bottom
    start_x, start_y = x1 / 128.0, y1 / 128.0
    column, last_column = floor_to_int(start_x), floor_to_int(x2 / 128.0)
    row, last_row = floor_to_int(start_y), floor_to_int(y2 / 128.0)
    across, up = _sign(last_column - column), _sign(last_row - row)
    part_x, part_y = _part(start_x, column, across), _part(start_y, row, up)
    rise = (y2 - y1) / abs(x2 - x1) if across else 256.0
    run = (x2 - x1) / abs(y2 - y1) if up else 256.0
    next_y, next_x = start_y + part_x * rise, start_x + part_y * run
    is_diagonal = abs(run) == 1.0 and abs(rise) == 1.0
    if is_diagonal and (1 - part_x if rise < 0 else part_x) == (1 - part_y if run < 0 else part_y):
        next_x, next_y = start_x, start_y

    found, plan = vec[i64](capacity=32), level.plan
    for _step in range(i64(MOST_STEPS)):
        found = append(append(found, column), row)
        if _has_left(column, across, plan.columns) or _has_left(row, up, plan.rows):
            break  # only now, since a line of sight must know that it left the map
        leaves_sideways, leaves_upward = floor_to_int(next_y) == row, floor_to_int(next_x) == column
        if (across == 0 and up == 0) or not (leaves_sideways or leaves_upward):
            break
        if leaves_sideways and leaves_upward:
            found = append(append(found, column + across), row)
            found = append(append(found, column), row + up)
        if leaves_sideways:
            next_y += rise
            column += across
            if column == last_column:
                across = 0
        if leaves_upward:
            next_x += run
            row += up
            if row == last_row:
                up = 0
    return found


def lines_along(level: Level, x1: float, y1: float, x2: float, y2: float) -> list[Crossing]:
    """The nearest first."""
    plan, dx, dy = level.plan, x2 - x1, y2 - y1
    blocks = blocks_along(level, x1, y1, x2, y2)
    level.valid_count += 1
    found: list[Crossing] = []
    for index in range(len(blocks) // 2):
        column, row = blocks[2 * index], blocks[2 * index + 1]
        if not (0 <= column < plan.columns and 0 <= row < plan.rows):
            continue
        block = row * plan.columns + column
        for at in range(plan.block_starts[block], plan.block_starts[block + 1]):
            line = level.lines[plan.block_lines[at]]
            if line.valid_count == level.valid_count:
                continue
            line.valid_count = level.valid_count
            if not line.straddles(x1, y1, dx, dy):
                continue
            fraction = intercept(x1, y1, dx, dy, line.x1, line.y1, line.dx, line.dy)
            if 0 <= fraction <= 1:
                place = len(found)
                while place > 0 and found[place - 1].fraction > fraction:
                    place -= 1
                found.insert(place, Crossing(line, fraction))
    return found


def _has_left(block: i64, direction: i64, count: i64) -> bool:
    """For good, so that the rest of the walk would meet nothing."""
    return (block < 0 and direction <= 0) or (block >= count and direction >= 0)


def _sign(value: i64) -> i64:
    return i64(value > 0) - i64(value < 0)


def _part(start: float, block: i64, direction: i64) -> float:
    """How much of its first block the path has to cross."""
    if direction == 0:
        return 1.0
    return 1.0 - start + float(block) if direction > 0 else start - float(block)
