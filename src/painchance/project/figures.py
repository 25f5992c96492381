"""A measured figure against its bound, with the noise of sampling."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from painchance.results.expect import Expectation
from painchance.results.summary import Spread
from painchance.stats import Z95, wilson

# Standard errors between the figure and the bound, at which no more fights are played. It is more
# than the 95% of the verdict, since each look at the figure is another chance to be misled.
CLEAR = 3.0
_GROWTH = (1, 4, 16)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    sign: int  # 1 if it must be at least `bound`, and -1 if at most
    bound: float
    error: float = 0  # the standard error of a mean
    sample: int = 0  # the fights of which it is a share, if they are not all that there are

    @classmethod
    def of_mean(cls, of: Spread, sign: int, bound: float, unit: int = 1) -> Figure:
        """By the upper half of its interval, since the lower may be cut off at 0."""
        return cls(of.mean / unit, sign, bound, (of.ci95[1] - of.mean) / Z95 / unit)

    @property
    def is_met(self) -> bool:
        return self.sign * (self.value - self.bound) >= -1e-9

    def interval(self, z: float = Z95) -> tuple[float, float]:
        if not self.sample:
            low = self.value - z * self.error
            return (low if self.value < 0 else max(low, 0.0)), self.value + z * self.error
        share = self.value
        low, high = wilson(share, self.sample, z)
        return (low if share else 0.0), (high if share < 1 else 1.0)

    def is_close(self, z: float = Z95) -> bool:
        """No sample can prove "always" or "never", so those are taken as said of the sample."""
        low, high = self.interval(z)
        return low < self.bound < high


def settled(
    play: Callable[[int], tuple[Figure, T]], given: int | None, usual: int
) -> tuple[Figure, T]:
    """Plays more fights while the figure is near its bound, unless their number is `given`."""
    for count in [given] if given else [usual * it for it in _GROWTH]:
        figure, result = play(count)
        if not figure.is_close(CLEAR):
            break
    return figure, result


def judged(blank: Expectation, figure: Figure) -> Expectation:
    """`blank` with the figure and the verdict. A `problem` makes it a miss."""
    doubts = blank.doubts
    if figure.is_close() and not blank.problem:
        doubts = ("It is too close to call: other seeds could give the other verdict.", *doubts)
    return replace(
        blank,
        met=figure.is_met and not blank.problem,
        achieved=figure.value if math.isfinite(figure.value) else None,
        ci95=figure.interval() if figure.error or figure.sample else None,
        doubts=doubts,
    )
