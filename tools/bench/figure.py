"""One row of the benchmark's table."""

from __future__ import annotations

from dataclasses import dataclass

_ROW = "{:42} {:>10} {:>10} {:>7}  {}"
HEADING = _ROW.format("", "measured", "against", "ratio", "goal")


@dataclass(frozen=True)
class Figure:
    """The goal is for the ratio, or for the value where there is nothing to set against it."""

    label: str
    value: float
    against: float | None = None
    at_least: float | None = None
    at_most: float | None = None

    @property
    def ratio(self) -> float:
        return self.value if self.against is None else self.value / self.against

    @property
    def is_met(self) -> bool:
        is_enough = self.at_least is None or self.ratio >= self.at_least
        return is_enough and (self.at_most is None or self.ratio <= self.at_most)

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        goal = ", ".join(f"{words} {it:g}" for words, it in bounds.items() if it is not None)
        pair = ("", "") if self.against is None else (_show(self.against), f"{self.ratio:.2f}")
        verdict = "" if self.is_met else ": MISSED"
        return _ROW.format(self.label, _show(self.value), *pair, goal + verdict).rstrip()


def _show(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"
