"""How two series of fights differ, trial by trial."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from painchance.model.score import SHARE_SCALE
from painchance.model.tally import Row
from painchance.results.duel import MEASURES

_ROW = (*MEASURES, "wins", "damage_dealt")


@dataclass(slots=True)
class PairedDifference:
    """New less old, summed for each measure."""

    count: int = 0
    sums: list[int] = field(default_factory=lambda: [0] * len(_ROW))
    squares: list[int] = field(default_factory=lambda: [0] * len(_ROW))

    def add(self, old: Row, new: Row) -> None:
        self.count += 1
        for place, (before, after) in enumerate(zip(old, new, strict=True)):
            self.sums[place] += after - before
            self.squares[place] += (after - before) ** 2

    def of(self, measure: str) -> tuple[float, float]:
        """The mean, and its standard error."""
        n, place = self.count, _ROW.index(measure)
        scale = n * (SHARE_SCALE if measure == "pain_share" else 1)
        spread = n * self.squares[place] - self.sums[place] ** 2
        return self.sums[place] / scale, math.sqrt(spread / max(n - 1, 1)) / scale
