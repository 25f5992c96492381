"""Finds the lines and things along a straight path, through the blockmap."""

from __future__ import annotations

from typing import Final

from librt.vecs import append
from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.sim.map import sides
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.map.scratch import Path
from painchance.engines.doom.sim.math.fixed import UNIT, div, magnitude, mul, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_CELL_MASK: Final = (128 << 16) - 1
_MAX_CELLS: Final = 64  # the engine's guard against a walk that rounding leads astray


def trace(world: World, x1: i64, y1: i64, x2: i64, y2: i64, with_things: bool) -> Path:
    """P_PathTraverse. Fills the world's path with the intercepts between two points."""
    world.stamp += 1
    x1 = off_cell_edge(x1, world.grid_x)
    y1 = off_cell_edge(y1, world.grid_y)
    path = world.path
    path.exact = world.rules.exact_sides
    path.count = 0
    path.found = 0
    path.thing_count = 0
    path.x = wrap(x1)
    path.y = wrap(y1)
    path.dx = wrap(x2 - x1)
    path.dy = wrap(y2 - y1)

    # From here on, positions are fixed-point numbers of cells.
    start_x = wrap(x1 - world.grid_x) >> 7
    start_y = wrap(y1 - world.grid_y) >> 7
    column = start_x >> 16
    row = start_y >> 16
    last_column = world.column_of(x2)
    last_row = world.row_of(y2)
    column_step = step_toward(column, last_column)
    row_step = step_toward(row, last_row)
    y_per_column = div(path.dy, magnitude(path.dx)) if column_step else i64(256 * UNIT)
    x_per_row = div(path.dx, magnitude(path.dy)) if row_step else i64(256 * UNIT)
    y_at_edge = wrap(start_y + mul(to_edge(start_x, column_step), y_per_column))
    x_at_edge = wrap(start_x + mul(to_edge(start_y, row_step), x_per_row))

    starts = world.blockmap.starts
    # Through a corner, neither test holds and the same cell is searched until the count runs out.
    for _cell in range(i64(_MAX_CELLS)):
        cell = world.cell_at(column, row)
        if cell >= 0:
            if starts[cell] != starts[cell + 1]:
                _search_lines(world, path, starts[cell], starts[cell + 1])
                cell = world.cell_at(column, row)  # it may have overwritten the blockmap's size
            if with_things and cell >= 0 and world.cells[cell] is not None:
                _search_things(world, path, cell)
        elif _has_left(column, column_step, world.columns) or _has_left(row, row_step, world.rows):
            break
        if column == last_column and row == last_row:
            break
        if y_at_edge >> 16 == row:
            y_at_edge = wrap(y_at_edge + y_per_column)
            column += column_step
        elif x_at_edge >> 16 == column:
            x_at_edge = wrap(x_at_edge + x_per_row)
            row += row_step
    return path


def stays_in_empty_cell(world: World, x1: i64, y1: i64, x2: i64, y2: i64) -> bool:
    """If so, `trace` would find no line. A start on a cell's edge is only moved further in."""
    column, row = world.column_of(x1), world.row_of(y1)
    cell = world.cell_at(column, row)
    if cell < 0 or column != world.column_of(x2) or row != world.row_of(y2):
        return False
    return world.blockmap.starts[cell] == world.blockmap.starts[cell + 1]


def line_at(world: World, index: i64) -> Line:
    """The path's `index`th find, which must be a line."""
    return world.geometry.lines[world.path.what[index]]


def off_cell_edge(position: i64, origin: i64) -> i64:
    return position + UNIT if (position - origin) & _CELL_MASK == 0 else position


def step_toward(start: i64, end: i64) -> i64:
    return 1 if end > start else -1 if end < start else 0


def to_edge(position: i64, step: i64) -> i64:
    if step == 0:
        return UNIT
    return UNIT - (position & 0xFFFF) if step > 0 else position & 0xFFFF


def _has_left(place: i64, step: i64, count: i64) -> bool:
    """Whether it is off the blockmap and not coming back, so that it can find no more."""
    return (place < 0 and step <= 0) or (place >= count and step >= 0)


def _search_lines(world: World, path: Path, start: i64, end: i64) -> None:
    """PIT_AddLineIntercepts."""
    lines = world.blockmap.lines
    for index in range(start, end):
        line = lines[index]
        if world.meet(line) and _crosses(path, line):
            fraction = _crossing(world, path, line.x1, line.y1, line.dx, line.dy)
            _record(world, path, fraction, line.index)


def _search_things(world: World, path: Path, cell: i64) -> None:
    thing = world.cells[cell]
    while thing is not None:
        _try_thing(world, path, thing)
        world.looks += 1
        thing = thing.next_in_cell


def _is_behind(path: Path, x: i64, y: i64) -> bool:
    return sides.is_behind_ray(x, y, path.x, path.y, path.dx, path.dy, path.exact)


def _crosses(path: Path, line: Line) -> bool:
    # The longer of the two is used as the divider, for precision.
    if abs(path.dx) > 16 * UNIT or abs(path.dy) > 16 * UNIT:
        return _is_behind(path, line.x1, line.y1) != _is_behind(path, line.x2, line.y2)
    end_is_behind = sides.is_behind(path.x + path.dx, path.y + path.dy, line)
    return sides.is_behind(path.x, path.y, line) != end_is_behind


def _crossing(world: World, path: Path, x: i64, y: i64, dx: i64, dy: i64) -> i64:
    if world.rules.precise_intercepts:
        return sides.precise_crossing(x - path.x, y - path.y, dx, dy, path.dx, path.dy)
    return sides.rough_crossing(x - path.x, y - path.y, dx, dy, path.dx, path.dy)


def _try_thing(world: World, path: Path, thing: Thing) -> None:
    """PIT_AddThingIntercepts. It is hit on the diagonal of its box that lies across the path."""
    radius = thing.radius
    rise = -radius if (path.dx ^ path.dy) > 0 else radius
    x = thing.x - radius
    y = thing.y - rise
    if _is_behind(path, x, y) == _is_behind(path, thing.x + radius, thing.y + rise):
        return
    if path.thing_count == len(path.things):
        path.things = append(path.things, thing)
    else:
        path.things[path.thing_count] = thing
    fraction = _crossing(world, path, x, y, wrap(2 * radius), wrap(2 * rise))
    _record(world, path, fraction, ~path.thing_count)
    path.thing_count += 1


def _record(world: World, path: Path, fraction: i64, what: i64) -> None:
    if fraction < 0:
        return
    if path.found > 128 and world.rules.buffer_overruns:  # MAXINTERCEPTS
        _overrun(world, path.found, fraction, i64(what >= 0))
    path.found += 1
    if fraction > UNIT:
        return
    if path.count == len(path.what):
        path.fractions = append(path.fractions, 0)
        path.what = append(path.what, 0)
    place = path.count
    while place > 0 and path.fractions[place - 1] > fraction:
        path.fractions[place] = path.fractions[place - 1]
        path.what[place] = path.what[place - 1]
        place -= 1
    path.fractions[place] = fraction
    path.what[place] = what
    path.count += 1


def _overrun(world: World, found: i64, fraction: i64, is_line: i64) -> None:
    """InterceptsOverrun. Vanilla has room for 128 intercepts, and then overwrites globals."""
    if 147 <= found <= 149:
        world.blockmap_is_intact = False
    if found == 142:  # bulletslope
        world.bullet_slope = is_line
    elif found == 147:  # bmapwidth
        world.columns = is_line
        world.warn(
            Problem(
                "intercepts-overflow",
                "a shot crossed so much that vanilla loses its blockmap: nothing collides now",
            )
        )
    elif found == 148:  # bmaporgx and bmaporgy
        world.grid_x = fraction
        world.grid_y = is_line
    elif found == 149:  # bmapheight
        world.rows = fraction
