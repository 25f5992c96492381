"""The parts of a map that never change, shared by every world that plays it.

Coordinates and heights are fixed point. Whatever play can change (a sector's heights, a line's
special) is here only as its starting value; the live one is on the `World`.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from painchance.diagnostics import Position
from painchance.engines.doom.sim.map import bounds
from painchance.engines.doom.sim.math.fixed import wrap

NO_SECTOR: Final = -1
NO_TEXTURE: Final = -1
SQUARES_ACROSS_CELL: Final = 4

HORIZONTAL: Final = 0
VERTICAL: Final = 1
RISING: Final = 2
FALLING: Final = 3

# A line's flags.
BLOCKS_ALL: Final = 1 << 0
BLOCKS_MONSTERS: Final = 1 << 1
TWO_SIDED: Final = 1 << 2
SECRET: Final = 1 << 5
BLOCKS_SOUND: Final = 1 << 6
PASSES_USE: Final = 1 << 9
RESERVED: Final = 1 << 11
BLOCKS_LAND_MONSTERS: Final = 1 << 12
BLOCKS_PLAYERS: Final = 1 << 13


def slack_at(x: i64, y: i64) -> i64:
    """More than any `lead`, so far from the origin that the engine's differences may overflow."""
    return i64(0) if max(abs(x), abs(y)) < 1 << 30 else i64(1 << 60)


@final
class Side:
    """What play needs of a line's side: the heights of its textures, or NO_TEXTURE."""

    def __init__(self, upper_height: i64, lower_height: i64) -> None:
        self.upper_height = upper_height
        self.lower_height = lower_height


@final
class Line:
    def __init__(self, index: i64, x1: i64, y1: i64, x2: i64, y2: i64) -> None:
        self.index = index
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2
        self.dx: i64 = wrap(x2 - x1)
        self.dy: i64 = wrap(y2 - y1)
        self.left: i64 = min(x1, x2)
        self.right: i64 = max(x1, x2)
        self.bottom: i64 = min(y1, y2)
        self.top: i64 = max(y1, y2)
        self.slope: i64 = HORIZONTAL
        self.exact = False  # whether its sides are told apart without rounding
        self.flags: i64 = 0
        self.special: i64 = 0
        self.tag: i64 = 0
        self.front: i64 = NO_SECTOR  # an index into the sectors
        self.back: i64 = NO_SECTOR
        self.front_side: Side | None = None
        self.back_side: Side | None = None


@final
class SectorPlan:
    """A sector as the map file gives it. Flats are numbers that are only ever compared."""

    def __init__(self, index: i64) -> None:
        self.index = index
        self.floor: i64 = 0
        self.ceiling: i64 = 0
        self.floor_flat: i64 = 0
        self.ceiling_flat: i64 = 0
        self.light: i64 = 0
        self.special: i64 = 0
        self.tag: i64 = 0
        self.lines = vec[Line]()  # in the map's order
        # The sectors across its two-sided lines, each once: without a muffling line, and by one.
        self.adjoining = vec[i64]()
        self.muffled = vec[i64]()
        # The blockmap cells in which a thing could touch this sector, both ends included.
        self.first_column: i64 = 0
        self.last_column: i64 = 0
        self.first_row: i64 = 0
        self.last_row: i64 = 0

    def set_lines(self, lines: list[Line]) -> None:
        self.lines = vec[Line](lines)
        adjoining: set[int] = set()
        muffled: set[int] = set()
        for line in self.lines:
            if line.flags & TWO_SIDED and line.back >= 0:
                beyond = line.back if line.front == self.index else line.front
                (muffled if line.flags & BLOCKS_SOUND else adjoining).add(beyond)
        self.adjoining = vec[i64](sorted(adjoining))
        self.muffled = vec[i64](sorted(muffled - adjoining))


@final
class Seg:
    """The piece of a line that borders a leaf, and the sectors on the piece's two sides."""

    def __init__(self, line: Line, front: i64, back: i64) -> None:
        self.line: Final = line
        self.front = front
        self.back = back


@final
class Node:
    """A node of the BSP tree. A leaf (a subsector) has a sector and segs instead of children."""

    def __init__(self) -> None:
        self.sector: i64 = NO_SECTOR
        self._run: i64 = 0
        self._rise: i64 = 0
        self._offset: i64 = 0
        self.slack: i64 = 0  # the engine's rounding cannot change the sign of a greater `lead`
        self.front: Node = self
        self.back: Node = self
        self.parent: Node | None = None
        self.x: i64 = 0
        self.y: i64 = 0
        self.dx: i64 = 0
        self.dy: i64 = 0
        self.segs = vec[Seg]()

    def set_partition(self, x: i64, y: i64, dx: i64, dy: i64) -> None:
        self.x, self.y, self.dx, self.dy = x, y, dx, dy
        self._run = dx >> 16
        self._rise = dy >> 16
        self._offset = y * self._run - x * self._rise
        rounding = abs(self._run) + abs(self._rise) if dx != 0 and dy != 0 else i64(0)
        self.slack = rounding << 16 | slack_at(x, y)

    def lead(self, x: i64, y: i64) -> i64:
        """Positive behind the partition. One formula for every direction needs no branches."""
        return y * self._run - x * self._rise - self._offset

    def set_segs(self, segs: list[Seg]) -> None:
        self.segs = vec[Seg](segs)


@final
class Blockmap:
    """The lines in each 128-unit cell, row by row from the south-west.

    Cell `n` holds `lines[starts[n]:starts[n + 1]]`, exactly as the engine walks it under the
    rules that the map was linked for: the order and any repeats decide what is hit first.
    """

    def __init__(
        self, x: i64, y: i64, columns: i64, rows: i64, starts: list[int], lines: list[Line]
    ) -> None:
        self.x = x
        self.y = y
        self.columns = columns
        self.rows = rows
        self.starts: Final = vec[i64](starts)
        self.lines: Final = vec[Line](lines)
        # Beside `lines`, so that most can be passed over unread.
        self.numbers: Final = vec[i64]([it.index for it in lines])
        self.bounds: Final = vec[i64](
            [bounds.of_line(it.left, it.right, it.bottom, it.top) for it in lines]
        )
        # Filled in by `clearance`, as each square is first needed.
        self.clearances: Final = vec[u8]([0] * (columns * rows * SQUARES_ACROSS_CELL**2))


@final
class Spot:
    """A thing as placed on the map: whole units, degrees, and the map's own option bits."""

    def __init__(self, x: i64, y: i64, degrees: i64, editor_number: i64, options: i64) -> None:
        self.x = x
        self.y = y
        self.degrees = degrees
        self.editor_number = editor_number
        self.options = options


@final
class Geometry:
    def __init__(
        self,
        name: str,
        lines: list[Line],
        sectors: list[SectorPlan],
        root: Node,
        blockmap: Blockmap,
        reject: bytes,
        spots: list[Spot],
        sky_flat: i64,
        first_texture_height: i64,
    ) -> None:
        self.name = name
        self.lines: Final = vec[Line](lines)
        self.sectors = vec[SectorPlan](sectors)
        self.root: Final = root
        self.blockmap: Final = blockmap
        # For each cell, the smallest branch of the tree that holds all of it; found when needed.
        self.branches: Final = vec[Node | None]([None] * (blockmap.columns * blockmap.rows))
        self.reject: Final = reject  # padded to its full length
        self.spots = spots
        self.sky_flat = sky_flat
        self.first_texture_height = first_texture_height  # vanilla counts "no texture" as this
        self.flat_names: dict[int, str] = {}  # in upper case
        self.position: Position | None = None

    def with_spots(self, spots: list[Spot]) -> Geometry:
        parts = list(self.lines), list(self.sectors), self.root, self.blockmap, self.reject
        twin = Geometry(self.name, *parts, spots, self.sky_flat, self.first_texture_height)
        twin.flat_names = self.flat_names
        return twin
