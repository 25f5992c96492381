"""What a player knows of a map's doors, lifts and teleporters. Heights are in whole units."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.world import World
from painchance.model.player.maths import length


@final
class Opener:
    """A line that he can set off."""

    def __init__(self, line: Line, is_walked: bool, keys: list[int]) -> None:
        self.line = line
        self.is_walked = is_walked
        self.keys = keys  # as in `Special`
        self.span = length(float(line.dx >> 16), float(line.dy >> 16))

    def works(self, world: World) -> bool:
        for wanted in self.keys:
            if not world.player.keys & wanted:
                return False
        return world.line_specials[self.line.index] != 0

    def point(self, along: float, out: float) -> tuple[float, float]:
        """So far from the line's start, and so far out on its front side."""
        line = self.line
        dx, dy = float(line.dx >> 16) / self.span, float(line.dy >> 16) / self.span
        x, y = float(line.x1 >> 16), float(line.y1 >> 16)
        return x + dx * along + dy * out, y + dy * along - dx * out

    def nearest(self, x: i64, y: i64) -> float:
        """How far along it a place is, but a little way in from its ends."""
        line = self.line
        along = (x - (line.x1 >> 16)) * (line.dx >> 16) + (y - (line.y1 >> 16)) * (line.dy >> 16)
        inset = min(self.span * 0.5, 12.0)
        return max(inset, min(float(along) / self.span, self.span - inset))

    def stands(self) -> list[tuple[float, float]]:
        """The points from which he can use it, or step over it."""
        count = max(int(self.span / 12.0), 1)
        outs = [-28.0, -12.0, 12.0, 28.0] if self.is_walked else [20.0, 28.0, 36.0, 44.0]
        return [self.point((n + 0.5) * self.span / count, it) for n in range(count) for it in outs]


@final
class Gate:
    """A door or a lift that can be worked from near by."""

    def __init__(self, sector: i64, low: i64, top: i64) -> None:
        self.sector = sector
        self.low = low  # its floor at the lowest
        self.top = top  # its ceiling at the highest
        self.openers: list[Opener] = []
        self.failures: i64 = 0  # of his tries in this fight
        self.given_up_until: i64 = 0

    def may_open(self, world: World) -> bool:
        if world.time >= self.given_up_until:
            for it in self.openers:
                if it.works(world):
                    return True
        return False


@final
class Teleporter:
    def __init__(self, line: Line, x: i64, y: i64) -> None:
        self.line = line
        self.x = x  # of its landing
        self.y = y


@final
class Ways:
    def __init__(self) -> None:
        self.gates: dict[int, Gate] = {}  # by sector
        self.teleporters: dict[int, Teleporter] = {}  # by line
        self.switches: list[Opener] = []  # every line that moves anything
        self.exits: set[int] = set()  # lines that end the map when walked over
