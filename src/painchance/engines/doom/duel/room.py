"""The map in which duels are fought: one flat room, with what setting up a fight needs.

The player starts at the bottom of a pit, where no monster can see him. When he uses the side
before him, its floor is level with the room's at once. Between monsters he watches from a gallery
behind a side wall, which the REJECT table hides from everything else.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from painchance.formats.mapdata import NO_SIDE, MapData, MapLine, MapSector, MapSide, MapThing
from painchance.formats.nodes import MapLeaf, MapNode, MapSeg
from painchance.model.player.room import PILLAR_HALF_WIDTH, PILLARS

HALF_WIDTH = 1024
HEIGHT = 256


_PIT_DEPTH = 1024
_GALLERY_FLOOR = 160
_ROOM, _PIT_TAG, _GALLERY_TAG = 0, 1, 2
_BLOCKS, _TWO_SIDED = 1, 4
# A floor that is "lowered" to a height above it gets there in one tic.
_LOWER_TO_HIGHEST = 102
_TELEPORT_ONCE = 39
_HURTS = 16
_CELL = 128

Point = tuple[int, int]


class Pit(NamedTuple):
    x: int
    half_width: int
    teleports: bool = False  # a step backwards out of its centre leads to the gallery


class _Box(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int
    sector: int = _ROOM

    def edges(self) -> list[tuple[Point, Point]]:
        """West, north, east and south, each with the inside on its right."""
        left, bottom, right, top, _ = self
        corners = [(left, bottom), (left, top), (right, top), (right, bottom)]
        return list(zip(corners, corners[1:] + corners[:1], strict=True))


def build_room(
    things: Sequence[MapThing],
    pit: Pit | None = None,
    gallery: bool = False,
    deadly: bool = False,
    turned: bool = True,
    pillars: bool = False,
) -> MapData:
    """Rooms share all but their things. With `deadly`, the gallery hurts the player at once.

    Places are given with the line of fire along x, and `turned` then points it north. A monster
    starts out heading east and will not turn right round, so one due east of its foe walks away.
    """
    if turned:
        things = [it._replace(x=-it.y, y=it.x, degrees=it.degrees + 90) for it in things]
    return replace(_empty_room(pit, gallery, deadly, turned, pillars), things=list(things))


@lru_cache(maxsize=16)
def _empty_room(
    pit: Pit | None, gallery: bool, deadly: bool, turned: bool, pillars: bool
) -> MapData:
    """Most cells of a sheet have the same one."""
    data = MapData("MAP01", [], [], [], [], [])
    data.sectors.append(MapSector(0, HEIGHT, "FLOOR4_8", "CEIL3_5", 208))
    far = HALF_WIDTH
    room = _Box(-far, -far, far, far)
    boxes = [room]
    *walls, south = room.edges()
    for start, end in walls:
        _add_line(data, start, end, _ROOM)
    if pit is not None:
        boxes = _add_pit(data, pit)
    for x, y in PILLARS if pillars else ():
        boxes = _add_pillar(data, boxes, x, y)
    if gallery:
        boxes.append(_add_gallery(data, deadly))
    else:
        _add_line(data, *south, _ROOM)
    if turned:
        data.vertices = [(-y, x) for x, y in data.vertices]
        boxes = [_Box(-it.top, it.left, -it.bottom, it.right, it.sector) for it in boxes]
    _split(data, boxes)
    data.blockmap = _blockmap(data)
    count = len(data.sectors)
    hidden = count - 1 if gallery else None
    pairs = [(one, other) for one in range(count) for other in range(count)]
    bits = sum(1 << bit for bit, pair in enumerate(pairs) if hidden in pair)
    data.reject = bits.to_bytes((len(pairs) + 7) // 8, "little")
    return data


def _add_pit(data: MapData, pit: Pit) -> list[_Box]:
    far, x, half = HALF_WIDTH, pit.x, pit.half_width
    box = _Box(x - half, -half, x + half, half, len(data.sectors))
    data.sectors.append(data.sectors[_ROOM]._replace(floor=-_PIT_DEPTH, tag=_PIT_TAG))
    for number, (start, end) in enumerate(box.edges()):
        trigger = (_LOWER_TO_HIGHEST, _PIT_TAG) if number == 2 else (0, 0)
        _add_line(data, start, end, box.sector, _ROOM, trigger)
    if pit.teleports:
        trigger = _TELEPORT_ONCE, _GALLERY_TAG
        _add_line(data, (x - 1, -4), (x - 1, 4), box.sector, box.sector, trigger)
    return [
        box,
        _Box(-far, -far, box.left, far),
        _Box(box.right, -far, far, far),
        _Box(box.left, half, box.right, far),
        _Box(box.left, -far, box.right, -half),
    ]


def _add_pillar(data: MapData, boxes: list[_Box], x: int, y: int) -> list[_Box]:
    """Gives the boxes that are left of the floor."""
    half = PILLAR_HALF_WIDTH
    left, bottom, right, top = x - half, y - half, x + half, y + half
    for start, end in _Box(left, bottom, right, top).edges():
        _add_line(data, end, start, _ROOM)
    kept = []
    for box in boxes:
        if box.left >= right or box.right <= left or box.bottom >= top or box.top <= bottom:
            kept.append(box)
            continue
        column = box._replace(left=max(left, box.left), right=min(right, box.right))
        pieces = [box._replace(right=left), box._replace(left=right)]
        pieces += column._replace(top=bottom), column._replace(bottom=top)
        kept += [it for it in pieces if it.left < it.right and it.bottom < it.top]
    return kept


def _add_gallery(data: MapData, deadly: bool) -> _Box:
    far = HALF_WIDTH
    box = _Box(-128, -far - 128, 128, -far, len(data.sectors))
    data.sectors.append(
        data.sectors[_ROOM]._replace(
            floor=_GALLERY_FLOOR, special=_HURTS if deadly else 0, tag=_GALLERY_TAG
        )
    )
    west, window, east, south = box.edges()
    for start, end in (west, east, south):
        _add_line(data, start, end, box.sector)
    _add_line(data, *window, box.sector, _ROOM, blocks=True)
    _add_line(data, (far, -far), (box.right, -far), _ROOM)
    _add_line(data, (box.left, -far), (-far, -far), _ROOM)
    return box


def _add_line(
    data: MapData,
    start: Point,
    end: Point,
    front: int,
    back: int | None = None,
    trigger: tuple[int, int] = (0, 0),
    blocks: bool = False,
) -> None:
    def side(sector: int) -> int:
        wall = "STARTAN3"
        textures = ("-", "-", wall) if back is None else (wall, wall, "-")
        data.sides.append(MapSide(0, 0, *textures, sector))
        return len(data.sides) - 1

    flags = _BLOCKS if back is None else _TWO_SIDED | (_BLOCKS if blocks else 0)
    ends = _vertex(data, start), _vertex(data, end)
    sides = side(front), NO_SIDE if back is None else side(back)
    data.lines.append(MapLine(*ends, flags, *trigger, *sides))


def _vertex(data: MapData, point: Point) -> int:
    if point not in data.vertices:
        data.vertices.append(point)
    return data.vertices.index(point)


def _blockmap(data: MapData) -> bytes:
    """The line of fire runs through the middle of its cells.

    A bullet meets only the things whose centres are in the cells that it crosses. On the edge
    between two, a monster would be missed by half of every spread.
    """
    xs, ys = zip(*data.vertices, strict=True)
    left, bottom = min(xs) - _CELL // 2, min(ys) - _CELL // 2
    columns, rows = (max(xs) - left) // _CELL + 1, (max(ys) - bottom) // _CELL + 1
    cells: list[list[int]] = [[] for _ in range(columns * rows)]
    for number, line in enumerate(data.lines):
        (x1, y1), (x2, y2) = sorted([data.vertices[line.start], data.vertices[line.end]])
        for row in range((y1 - bottom) // _CELL, (y2 - bottom) // _CELL + 1):
            for column in range((x1 - left) // _CELL, (x2 - left) // _CELL + 1):
                cells[row * columns + column].append(number)
    offsets: list[int] = []
    lists: list[int] = []
    for cell in cells:
        offsets.append(4 + len(cells) + len(lists))
        lists += [0, *cell, -1]
    words = [left, bottom, columns, rows, *offsets, *lists]
    return struct.pack(f"<{len(words)}h", *words)


def _split(data: MapData, boxes: list[_Box]) -> int:
    """Adds the BSP tree of some boxes, and gives its root as a node's child."""
    tree = data.tree
    if len(boxes) == 1:
        segs = [seg for edge in boxes[0].edges() for seg in _segs_along(data, *edge)]
        tree.leaves.append(MapLeaf(len(segs), len(tree.segs)))
        tree.segs += segs
        return -len(tree.leaves)
    for box in boxes:
        for axis in (0, 1):  # a box's left and bottom, whose opposite sides are two fields on
            at = box[axis]
            above = [it for it in boxes if it[axis] >= at]
            below = [it for it in boxes if it[axis + 2] <= at]
            if below and len(above) + len(below) == len(boxes):
                children = _split(data, above), _split(data, below)
                line = (at, box.bottom, 0, 64) if axis == 0 else (box.left, at, -64, 0)
                tree.nodes.append(MapNode(*line, *children, _bounds(above) + _bounds(below)))
                return len(tree.nodes) - 1
    raise AssertionError("the room's boxes can always be parted")


def _bounds(boxes: list[_Box]) -> tuple[int, ...]:
    left, bottom, right, top, _ = zip(*boxes, strict=True)
    return max(top), min(bottom), min(left), max(right)


def _segs_along(data: MapData, start: Point, end: Point) -> list[MapSeg]:
    """The pieces of lines that lie on one edge of a box and face into it."""
    along = 0 if start[1] == end[1] else 1
    sign = 1 if end[along] > start[along] else -1
    angle = (along * 0x4000 + (0 if sign > 0 else 0x8000)) & 0xFFFF
    segs = []
    for number, line in enumerate(data.lines):
        ends = data.vertices[line.start], data.vertices[line.end]
        for side, (first, last) in enumerate(
            [ends] if line.back == NO_SIDE else [ends, ends[::-1]]
        ):
            head = max(first, start, key=lambda point: point[along] * sign)
            tail = min(last, end, key=lambda point: point[along] * sign)
            on_edge = first[1 - along] == last[1 - along] == start[1 - along]
            if on_edge and (tail[along] - head[along]) * sign > 0:
                offset = abs(head[along] - first[along])
                piece = _vertex(data, head), _vertex(data, tail)
                segs.append(MapSeg(*piece, number, side, angle, offset))
    return segs
