"""Which lines a box touches, and which sector a point is in, found without nodes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from math import floor, inf
from typing import Final, NamedTuple

from painchance.diagnostics import LimitError
from painchance.formats.layout import Layout

VOID: Final = -1

_CELL = 128
_GRAZE = 1 / 64  # the engine's own sums are no finer, so a box this near a slanting line is clear
_WORK_FOR_ANY, _WORK_PER_PART = 3_000_000, 400


class Edge(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float
    x: float
    y: float
    dx: float
    dy: float
    front: int  # a sector, or VOID
    back: int
    number: int


def passing_through(edges: list[Edge], x: float, y: float, radius: float) -> list[Edge]:
    left, right, bottom, top = x - radius, x + radius, y - radius, y + radius
    reach = radius - _GRAZE
    return [
        it
        for it in edges
        if it[0] < right and it[1] > left and it[2] < top and it[3] > bottom
        if abs((x - it[4]) * it[7] - (y - it[5]) * it[6]) < reach * (abs(it[6]) + abs(it[7]))
    ]


class Space:
    def __init__(self, layout: Layout) -> None:
        self._position = layout.position
        self._work = _WORK_FOR_ANY + _WORK_PER_PART * (len(layout.lines) + len(layout.things))
        self._cells: defaultdict[tuple[int, int], list[Edge]] = defaultdict(list)
        self.edges: list[Edge] = []
        vertices, sides, cells = layout.vertices, [*layout.sides, VOID], self._cells
        for number, line in enumerate(layout.lines):
            (x, y), (x2, y2) = vertices[line.start], vertices[line.end]
            left, right = (x, x2) if x < x2 else (x2, x)
            bottom, top = (y, y2) if y < y2 else (y2, y)
            front, back = sides[line.front], sides[line.back]
            edge = Edge(left, right, bottom, top, x, y, x2 - x, y2 - y, front, back, number)
            self.edges.append(edge)
            column, row = int(left // _CELL), int(bottom // _CELL)
            across, up = right // _CELL - column, top // _CELL - row
            if across + up > 1:
                self._enter(edge)
                continue
            cells[column, row].append(edge)
            if across or up:
                cells[(column + 1, row) if across else (column, row + 1)].append(edge)
        columns, rows = zip(*cells, strict=True)
        self._spans = (min(columns), max(columns)), (min(rows), max(rows))

    def charge(self, work: int) -> None:
        """Thousands of things in one spot would take hours, each against every other."""
        self._work -= work
        if self._work < 0:
            raise LimitError("its lines or things lie too thickly to be checked", self._position)

    def _enter(self, edge: Edge) -> None:
        left, right, bottom, top, x, y, dx, dy = edge[:8]
        self.charge(10 * floor((right - left + top - bottom) / _CELL))
        for column in range(int(left // _CELL), int(right // _CELL) + 1):
            low, high = bottom, top
            if dx and dy:
                ends = max(left, column * _CELL), min(right, (column + 1) * _CELL)
                low, high = sorted(y + (it - x) * dy / dx for it in ends)
            for row in range(int(low // _CELL), int(high // _CELL) + 1):
                self._cells[column, row].append(edge)

    def touching(self, x: float, y: float, radius: float) -> list[Edge]:
        """The lines that pass through a thing's box. One may be listed twice."""
        rows = range(int((y - radius) // _CELL), int((y + radius) // _CELL) + 1)
        near: list[Edge] = []
        for column in range(int((x - radius) // _CELL), int((x + radius) // _CELL) + 1):
            self.charge(4 * len(rows))
            for row in rows:
                near += self._cells.get((column, row), ())
        self._work -= len(near)
        return passing_through(near, x, y, radius)

    def sector_at(self, x: float, y: float) -> int:
        """Right wherever the sectors are closed and the point is on no line."""
        return next(self._sectors_along(x, y + _GRAZE, 0, 1))

    def sectors_at(self, x: float, y: float) -> set[int]:
        """Each that a node builder might put the point in."""
        found: set[int] = set()
        for way in (1, -1):
            off = way * _GRAZE
            found.update(self._sectors_along(x + off, y + off / 3, 0, way))
            found.update(self._sectors_along(x - off / 3, y + off, 1, way))
        return found

    def _sectors_along(self, x: float, y: float, axis: int, way: int) -> Iterator[int]:
        """What the nearest line faces. If it has one sector on both sides, the next line too."""
        along, across = (y, x) if axis else (x, y)
        first, last = self._spans[axis]
        start, lane = min(max(int(along // _CELL), first), last), int(across // _CELL)
        hits: list[tuple[float, int, bool]] = []
        for at in range(start, (last if way > 0 else first) + way, way):
            cell = self._cells.get((lane, at) if axis else (at, lane), ())
            self.charge(2 + len(cell))
            for edge in cell:
                if edge[2 - 2 * axis] <= across < edge[3 - 2 * axis]:
                    side = (x - edge.x) * edge.dy - (y - edge.y) * edge.dx
                    distance = way * (side / edge.dx if axis else -side / edge.dy)
                    if distance >= 0:
                        faced = edge.front if side > 0 else edge.back
                        hits.append((distance, faced, edge.front == edge.back))
            nearest = min((it[0] for it in hits if not it[2]), default=inf)
            if nearest <= way * ((at + (way > 0)) * _CELL - along):
                break
        for _, faced, is_inside in sorted(hits):
            yield faced
            if not is_inside:
                return
        yield VOID
