"""Sectors and lines. Floors and ceilings are flat, and never move."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.slots import line as line_slots
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj

EPSILON: Final = 1 / 65536

# A line's flags
BLOCKING: Final = 0x1
BLOCK_MONSTERS: Final = 0x2
TWO_SIDED: Final = 0x4
SOUND_BLOCK: Final = 0x40
BLOCK_PLAYERS: Final = 0x4000
BLOCK_EVERYTHING: Final = 0x8000
RAILING: Final = 0x20000
BLOCK_FLOATERS: Final = 0x40000
BLOCK_PROJECTILE: Final = 0x1000000
BLOCK_USE: Final = 0x2000000
BLOCK_SIGHT: Final = 0x4000000
BLOCK_HITSCAN: Final = 0x8000000
BLOCK_LAND_MONSTERS: Final = 0x1  # of its flags2


@final
class Sector(Obj):
    def __init__(self, kind: Class, index: i64, floor: float, ceiling: float) -> None:
        super().__init__(kind)
        self.index = index
        self.floor = floor
        self.ceiling = ceiling
        self.floor_pic: i64 = 0
        self.ceiling_pic: i64 = 0
        self.lines: list[Line] = []
        self.valid_count: i64 = 0
        self.tag: i64 = 0


class Numbered(Obj):
    """A vertex or a side."""

    def __init__(self, kind: Class, index: i64) -> None:
        super().__init__(kind)
        self.fill_from(kind.defaults)
        self.index = index


@final
class Side(Numbered):
    def __init__(self, kind: Class, index: i64, textures: list[int]) -> None:
        super().__init__(kind, index)
        self.textures = textures  # upper, middle and lower


@final
class Line(Obj):
    def __init__(
        self, kind: Class, index: i64, x1: float, y1: float, x2: float, y2: float, front: Sector
    ) -> None:
        super().__init__(kind)
        self.index = index
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2
        self.dx = x2 - x1
        self.dy = y2 - y1
        self.left = min(x1, x2)
        self.right = max(x1, x2)
        self.bottom = min(y1, y2)
        self.top = max(y1, y2)
        self.front = front
        self.back: Sector | None = None
        self.sides: list[Side] = []
        self.tag: i64 = 0
        self.valid_count: i64 = 0

    @property
    def flags(self) -> i64:
        return self.ints[line_slots.FLAGS]

    def side_of(self, x: float, y: float) -> i64:
        """P_PointOnLineSide: 0 in front or on it, and 1 behind."""
        return 1 if (y - self.y1) * self.dx + (self.x1 - x) * self.dy > EPSILON else 0

    def straddles(self, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether its ends lie on either side of that endless line."""
        is_start_behind = (self.y1 - y) * dx + (x - self.x1) * dy > EPSILON
        return is_start_behind != ((self.y2 - y) * dx + (x - self.x2) * dy > EPSILON)

    def side_of_box(self, x: float, y: float, radius: float) -> i64:
        """BoxOnLineSide: -1 if the endless line goes through it."""
        left, right, bottom, top = x - radius, x + radius, y - radius, y + radius
        if self.dx == 0:
            if (right < self.x1) != (left < self.x1):
                return -1
            return 1 if (right < self.x1) != (self.dy < 0) else 0
        if self.dy == 0:
            if (top > self.y1) != (bottom > self.y1):
                return -1
            return 1 if (top > self.y1) != (self.dx < 0) else 0
        if self.dx * self.dy >= 0:
            one, other = self.side_of(left, top), self.side_of(right, bottom)
        else:
            one, other = self.side_of(right, top), self.side_of(left, bottom)
        return one if one == other else -1

    def cuts_box(self, x: float, y: float, radius: float) -> bool:
        return (
            x - radius < self.right
            and x + radius > self.left
            and y + radius > self.bottom
            and y - radius < self.top
            and self.side_of_box(x, y, radius) == -1
        )

    def opening_top(self) -> float:
        """P_LineOpening, of a line with two sides."""
        back = self.back
        return self.front.ceiling if back is None else min(self.front.ceiling, back.ceiling)

    def opening_bottom(self) -> float:
        back = self.back
        return self.front.ceiling if back is None else max(self.front.floor, back.floor)


def intercept(
    x: float, y: float, dx: float, dy: float, x2: float, y2: float, dx2: float, dy2: float
) -> float:
    """P_InterceptVector: how far along the first line the second crosses it."""
    divisor = dy2 * dx - dx2 * dy
    return 0.0 if divisor == 0 else ((x2 - x) * dy2 + (y - y2) * dx2) / divisor
