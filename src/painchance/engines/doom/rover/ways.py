"""What a player knows of a map's doors, lifts and teleporters. Heights are in whole units."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.world import World


@final
class Opener:
    """A line that works a gate."""

    def __init__(self, line: Line, is_walked: bool, keys: list[int]) -> None:
        self.line = line
        self.is_walked = is_walked
        self.keys = keys  # as in `Special`

    def works(self, world: World) -> bool:
        for wanted in self.keys:
            if not world.player.keys & wanted:
                return False
        return world.line_specials[self.line.index] != 0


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
        self.exits: set[int] = set()  # lines that end the map when walked over
