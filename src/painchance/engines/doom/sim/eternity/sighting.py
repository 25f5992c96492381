"""Eternity's line of sight, which follows the blockmap instead of the BSP tree."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.map import geometry, path, sides, sight
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.map.scratch import Sightline
from painchance.engines.doom.sim.math.fixed import UNIT, div, magnitude, mul, wrap
from painchance.engines.doom.sim.world import World

_MAX_CELLS: Final = 100


def is_clear(world: World, ray: Sightline) -> bool:
    """CAM_CheckSight. Each line only narrows the view, so order and repeats do not matter."""
    ray.x = path.off_cell_edge(ray.x, world.grid_x)
    ray.y = path.off_cell_edge(ray.y, world.grid_y)
    ray.dx = wrap(ray.end_x - ray.x)
    ray.dy = wrap(ray.end_y - ray.y)
    start_x = (ray.x - world.grid_x) >> 7
    start_y = (ray.y - world.grid_y) >> 7
    column = start_x >> 16
    row = start_y >> 16
    last_column = (ray.end_x - world.grid_x) >> 23
    last_row = (ray.end_y - world.grid_y) >> 23
    column_step = path.step_toward(column, last_column)
    row_step = path.step_toward(row, last_row)
    y_per_column = div(ray.dy, magnitude(ray.dx)) if column_step else i64(256 * UNIT)
    x_per_row = div(ray.dx, magnitude(ray.dy)) if row_step else i64(256 * UNIT)
    to_column = path.to_edge(start_x, column_step)
    to_row = path.to_edge(start_y, row_step)
    y_at_edge = start_y + mul(to_column, y_per_column)
    x_at_edge = start_x + mul(to_row, x_per_row)
    if abs(x_per_row) == UNIT and abs(y_per_column) == UNIT:
        across = UNIT - to_column if y_per_column < 0 else to_column
        if across == (UNIT - to_row if x_per_row < 0 else to_row):  # from corner to corner
            x_at_edge = column << 16
            y_at_edge = row << 16

    for _cell in range(i64(_MAX_CELLS)):
        if not _sees_through(world, ray, column, row):
            return False
        next_column = y_at_edge >> 16 == row
        next_row = x_at_edge >> 16 == column
        if (column_step == 0 and row_step == 0) or not (next_column or next_row):
            break
        if next_column and next_row:
            if not _sees_through(world, ray, column + column_step, row):
                return False
            if not _sees_through(world, ray, column, row + row_step):
                return False
        if next_column:
            y_at_edge += y_per_column
            column += column_step
            column_step = i64(0) if column == last_column else column_step
        if next_row:
            x_at_edge += x_per_row
            row += row_step
            row_step = i64(0) if row == last_row else row_step
    return True


def _sees_through(world: World, ray: Sightline, column: i64, row: i64) -> bool:
    cell = world.cell_at(column, row)
    if cell < 0:
        return True
    blockmap = world.blockmap
    for index in range(blockmap.starts[cell], blockmap.starts[cell + 1]):
        line = blockmap.lines[index]
        if _crosses(ray, line) and not _sees_past(world, ray, line):
            return False
    return True


def _crosses(ray: Sightline, line: Line) -> bool:
    start = sides.is_behind_ray(line.x1, line.y1, ray.x, ray.y, ray.dx, ray.dy, True)
    if start == sides.is_behind_ray(line.x2, line.y2, ray.x, ray.y, ray.dx, ray.dy, True):
        return False
    start = sides.is_behind_ray(ray.x, ray.y, line.x1, line.y1, line.dx, line.dy, True)
    return start != sides.is_behind_ray(
        ray.end_x, ray.end_y, line.x1, line.y1, line.dx, line.dy, True
    )


def _sees_past(world: World, ray: Sightline, line: Line) -> bool:
    if line.back < 0:
        return False
    gap_x = line.x1 - ray.x
    along = sides.precise_crossing(gap_x, line.y1 - ray.y, line.dx, line.dy, ray.dx, ray.dy)
    if along < 0 or along > UNIT:
        return True
    if not line.flags & geometry.TWO_SIDED:
        return False
    return sight.narrow(ray, world.sectors[line.front], world.sectors[line.back], along)
