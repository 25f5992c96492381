"""Which side of a line a point or a box is on, with the engine's own rounding.

Side 0 is the front: to the right, looking from the line's start to its end.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.map import geometry
from painchance.engines.doom.sim.map.geometry import Geometry, Line, Node
from painchance.engines.doom.sim.math.fixed import div, mul, quotient, wrap

_ACROSS_CELL: Final = (128 << 16) - 1


def _behind_axial(x: i64, y: i64, from_x: i64, from_y: i64, dx: i64, dy: i64) -> bool:
    if dx == 0:
        return dy > 0 if x <= from_x else dy < 0
    return dx < 0 if y <= from_y else dx > 0


def is_behind(x: i64, y: i64, line: Line) -> bool:
    """P_PointOnLineSide."""
    if line.dx == 0 or line.dy == 0:
        return _behind_axial(x, y, line.x1, line.y1, line.dx, line.dy)
    if line.exact:
        return (y - line.y1) * line.dx >= line.dy * (x - line.x1)
    return mul(wrap(y - line.y1), line.dx >> 16) >= mul(line.dy >> 16, wrap(x - line.x1))


def is_behind_ray(x: i64, y: i64, from_x: i64, from_y: i64, dx: i64, dy: i64, exact: bool) -> bool:
    """P_PointOnDivlineSide. For a line whose length is not a whole number of units."""
    if dx == 0 or dy == 0:
        return _behind_axial(x, y, from_x, from_y, dx, dy)
    x = wrap(x - from_x)
    y = wrap(y - from_y)
    if (dy ^ dx ^ x ^ y) < 0:  # the two products differ in sign, which settles it
        return (dy ^ x) < 0
    if exact:
        return y * dx >= dy * x
    return mul(y >> 8, dx >> 8) >= mul(dy >> 8, x >> 8)


def _is_behind_partition(x: i64, y: i64, node: Node) -> bool:
    """R_PointOnSide."""
    if node.dx == 0 or node.dy == 0:
        return _behind_axial(x, y, node.x, node.y, node.dx, node.dy)
    x = wrap(x - node.x)
    y = wrap(y - node.y)
    if (node.dy ^ node.dx ^ x ^ y) < 0:
        return (node.dy ^ x) < 0
    return mul(y, node.dx >> 16) >= mul(node.dy >> 16, x)


def leaf_at(level: Geometry, x: i64, y: i64) -> Node:
    """R_PointInSubsector. Skips the steps that are the same for every point of a blockmap cell."""
    blockmap = level.blockmap
    column = (x - blockmap.x) >> 23  # MAPBLOCKSHIFT
    row = (y - blockmap.y) >> 23
    if column < 0 or row < 0 or column >= blockmap.columns or row >= blockmap.rows:
        return leaf_under(level.root, x, y)
    cell = row * blockmap.columns + column
    branch = level.branches[cell]
    if branch is not None:
        return branch if branch.sector >= 0 else leaf_under(branch, x, y)
    found = _branch_of_cell(level.root, blockmap.x + (column << 23), blockmap.y + (row << 23))
    level.branches[cell] = found
    return leaf_under(found, x, y)


def leaf_under(node: Node, x: i64, y: i64) -> Node:
    least = geometry.slack_at(x, y)
    while node.sector < 0:
        lead = node.lead(x, y)
        if abs(lead) <= node.slack | least:
            lead = i64(_is_behind_partition(x, y, node))
        front, back = node.front, node.back
        node = back if lead > 0 else front
    return node


def _branch_of_cell(node: Node, left: i64, bottom: i64) -> Node:
    """Goes down the tree for as long as the cell's corners, and so all its points, go one way."""
    right, top = left + _ACROSS_CELL, bottom + _ACROSS_CELL
    least = geometry.slack_at(left, bottom) | geometry.slack_at(right, top)
    while node.sector < 0:
        a, b = node.lead(left, bottom), node.lead(right, bottom)
        c, d = node.lead(left, top), node.lead(right, top)
        slack = node.slack | least
        if min(min(a, b), min(c, d)) > slack:
            node = node.back
        elif max(max(a, b), max(c, d)) < -slack:
            node = node.front
        else:
            break
    return node


def box_straddles(left: i64, right: i64, bottom: i64, top: i64, line: Line) -> bool:
    """P_BoxOnLineSide. Whether a line runs through a box."""
    across = min(right - line.left, line.right - left)
    if min(across, min(top - line.bottom, line.top - bottom)) <= 0:  # one branch, and not four
        return False
    if line.slope == geometry.HORIZONTAL:
        return (bottom > line.y1) != (top > line.y1)
    if line.slope == geometry.VERTICAL:
        return (left < line.x1) != (right < line.x1)
    if line.slope == geometry.RISING:
        return is_behind(right, bottom, line) != is_behind(left, top, line)
    return is_behind(left, bottom, line) != is_behind(right, top, line)


def rough_crossing(gap_x: i64, gap_y: i64, dx: i64, dy: i64, ray_dx: i64, ray_dy: i64) -> i64:
    """P_InterceptVector2. How far along a ray it meets a line that starts `gap` from the ray."""
    across = wrap(mul(dy >> 8, ray_dx) - mul(dx >> 8, ray_dy))
    if across == 0:
        return 0
    return div(wrap(mul(wrap(gap_x) >> 8, dy) + mul(wrap(-gap_y) >> 8, dx)), across)


def precise_crossing(gap_x: i64, gap_y: i64, dx: i64, dy: i64, ray_dx: i64, ray_dy: i64) -> i64:
    """P_InterceptVector."""
    across = (dy * ray_dx - dx * ray_dy) >> 16
    if across == 0:
        return 0
    return wrap(quotient(wrap(gap_x) * dy - wrap(gap_y) * dx, across))
