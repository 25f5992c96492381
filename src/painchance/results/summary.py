"""A figure over many trials."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any


@dataclass(frozen=True, slots=True)
class Spread:
    """A figure over many trials."""

    mean: float
    sd: float
    min: float
    median: float
    p95: float
    max: float
    ci95: tuple[float, float]  # of the mean


@dataclass(frozen=True, slots=True)
class Summary(Spread):
    """One measure over the fights. The median and p95 are values that a fight really had."""

    histogram: dict[float, int] = field(repr=False)  # how many fights had each value

    def as_json(self) -> dict[str, Any]:
        values = {it.name: getattr(self, it.name) for it in fields(Spread)}
        return values | {"ci95": list(self.ci95)}
