"""A generator whose numbers can be forced, so that odds can be found by trying every case."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.rng import Rng

FREE: Final = -1
LOWEST: Final = 0
HIGHEST: Final = 256  # a draw of 255, and the top face of any die


@final
class ForcedRng(Rng):
    def __init__(self, fair: Rng) -> None:
        super().__init__()
        self.fair = fair
        self.pain: i64 = FREE  # the next roll for pain
        self.faces: list[int] = []  # the results of the next calls to `roll`
        self.rest: i64 = FREE  # every other draw
        self.is_steady = False  # nothing spreads
        self.rolled: list[int] = []  # the sides of each die so far
        self.draws: i64 = 0

    def draw(self, stream: i64) -> i64:
        self.draws += 1
        if self.pain != FREE and stream == streams.PAIN:
            return self.pain
        self.fair.clock = self.clock
        return self.fair.draw(stream) if self.rest == FREE else min(self.rest, i64(255))

    def wide(self, stream: i64) -> i64:
        self.draws += 1
        return (
            self.fair.wide(stream) if self.rest == FREE else min(self.rest, i64(255)) * 0x01010101
        )

    def spread(self, stream: i64) -> i64:
        difference = super().spread(stream)
        return 0 if self.is_steady else difference

    def roll(self, stream: i64, sides: i64) -> i64:
        index = len(self.rolled)
        self.rolled.append(sides)
        if index < len(self.faces):
            return self.faces[index]
        return min(sides, i64(256)) if self.rest == HIGHEST else self.draw(stream) % sides + 1
