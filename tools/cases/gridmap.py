"""Maps drawn on a grid of square cells, with nodes from zdbsp."""

from __future__ import annotations

import random
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from painchance.formats.mapdata import (
    NO_SIDE,
    MapData,
    MapLine,
    MapSector,
    MapSide,
    MapThing,
    write_map,
)
from painchance.formats.wad import read_wad, write_wad
from tools.cases.sketch import Lumps
from tools.reference.dsda import engine

Cell = tuple[int, int]


class Mark(NamedTuple):
    special: int = 0
    tag: int = 0
    flags: int = 0


class Control(NamedTuple):
    """A line outside the grid, for a scroller or the like."""

    special: int
    tag: int
    dx: int
    dy: int
    own_tag: int = 0  # of the sector in front of it


@dataclass(eq=False)
class Room:
    """A sector. The same Room may fill any cells."""

    floor: int = 0
    ceiling: int = 256
    special: int = 0
    tag: int = 0
    light: int = 160
    sky: bool = False
    flat: str = "FLOOR4_8"
    texture: str = "STARTAN3"
    edge: Mark | None = None  # for the lines to other rooms, whose fronts face out


@dataclass
class Plan:
    """Cell (0, 0) is the south-west one, with its corner at the origin."""

    cell: int = 128
    jitter: int = 0  # corners move by up to this much, which slants the walls
    rooms: dict[Cell, Room] = field(default_factory=dict)
    marks: dict[tuple[Cell, Cell], Mark] = field(default_factory=dict)  # (in front, behind)
    controls: list[Control] = field(default_factory=list)
    things: list[MapThing] = field(default_factory=list)

    def fill(self, room: Room, columns: Sequence[int], rows: Sequence[int]) -> None:
        self.rooms |= {(x, y): room for x in columns for y in rows}

    def put(
        self, editor_number: int, x: float, y: float, degrees: int = 0, options: int = 7
    ) -> None:
        """Place a thing; whole `x` and `y` are the middle of that cell."""
        at = (round((v + 0.5) * self.cell) for v in (x, y))
        self.things.append(MapThing(next(at), next(at), degrees, editor_number, options))


class _Drawing:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.rooms = {room: n for n, room in enumerate(dict.fromkeys(plan.rooms.values()))}
        self.vertices: dict[tuple[int, int], int] = {}
        self.sides: dict[MapSide, int] = {}
        self.lines: list[MapLine] = []

    def corner(self, at: Cell) -> tuple[int, int]:
        rng, most = random.Random(f"{at}"), self.plan.jitter
        x, y = (v * self.plan.cell + rng.randint(-most, most) for v in at)
        return x, y

    def line(self, a: Cell, b: Cell, front: Room, back: Room | None, mark: Mark) -> None:
        def side(room: Room) -> int:
            textures = (room.texture, room.texture, "-") if back else ("-", "-", room.texture)
            number = self.rooms.setdefault(room, len(self.rooms))
            return self.sides.setdefault(MapSide(0, 0, *textures, number), len(self.sides))

        start, end = (self.vertices.setdefault(v, len(self.vertices)) for v in (a, b))
        flags = mark.flags | (4 if back else 1)
        sides = side(front), side(back) if back else NO_SIDE
        self.lines.append(MapLine(start, end, flags, mark.special, mark.tag, *sides))

    def walls(self, cell: Cell) -> None:
        x, y = cell
        rooms, marks = self.plan.rooms, self.plan.marks
        ring = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)]  # clockwise
        for n, beside in enumerate([(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)]):
            here, there = rooms[cell], rooms.get(beside)
            mark = marks.get((cell, beside))
            if there and mark is None:
                order = [(room.edge is not None, self.rooms[room]) for room in (here, there)]
                if (beside, cell) in marks or order[0] >= order[1]:
                    continue  # no line, or one that is drawn from the other side
                mark = there.edge
            self.line(self.corner(ring[n]), self.corner(ring[n + 1]), here, there, mark or Mark())

    def controls(self) -> None:
        """One thin triangle each, south of the grid."""
        x = 0
        for special, tag, dx, dy, own_tag in self.plan.controls:
            reach = abs(dx) + abs(dy) + 32
            a = x + reach, -64 - self.plan.jitter - reach
            b = a[0] + dx, a[1] + dy
            c = a[0] + 16 * ((dy > 0) - (dy < 0)), a[1] - 16 * ((dx > 0) - (dx < 0))
            room = Room(tag=own_tag)
            for start, end, mark in ((a, b, Mark(special, tag)), (b, c, Mark()), (c, a, Mark())):
                self.line(start, end, room, None, mark)
            x += 2 * reach


def draw(plan: Plan, name: str) -> MapData:
    """The map without nodes."""
    drawing = _Drawing(plan)
    for cell in sorted(plan.rooms):
        drawing.walls(cell)
    drawing.controls()
    sectors = [
        MapSector(
            r.floor, r.ceiling, r.flat, "F_SKY1" if r.sky else "CEIL3_5", r.light, r.special, r.tag
        )
        for r in drawing.rooms
    ]
    # A donut takes a sector's first lines to be two-sided, and crashes vanilla otherwise.
    lines = sorted(drawing.lines, key=lambda line: line.back == NO_SIDE)
    return MapData(name, plan.things, lines, list(drawing.sides), list(drawing.vertices), sectors)


def build_nodes(data: MapData, flags: Sequence[str] = ()) -> Lumps:
    """The map's lumps after zdbsp, run with these flags, has been over it."""
    with tempfile.TemporaryDirectory() as tmp:
        Path(tmp, "in.wad").write_bytes(write_wad(write_map(data)))
        command = [engine.program("zdbsp"), "--zero-reject", *flags, "-o", "out.wad", "in.wad"]
        subprocess.run(command, cwd=tmp, check=True, capture_output=True)
        wad = read_wad(Path(tmp, "out.wad").read_bytes(), "zdbsp's output")
    return [(lump.name, lump.data) for lump in wad.lumps]
