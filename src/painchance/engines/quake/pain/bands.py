"""Turns readings at single amounts of damage into ranges, each with one rule."""

from __future__ import annotations

from dataclasses import dataclass

from painchance.results.pain import DamageBand, Verdict

JUMP = 0.1  # a change of chance that is worth locating


@dataclass(frozen=True, slots=True)
class Reading:
    verdict: Verdict
    chance: float
    animations: frozenset[str]

    def differs(self, other: Reading) -> bool:
        if self.verdict != other.verdict or abs(self.chance - other.chance) > JUMP:
            return True
        # A rare stagger shows too few of its animations to go by.
        return self.verdict == "always" and not self.animations & other.animations

    @property
    def possible(self) -> bool:
        return self.verdict in ("sometimes", "always")


def stated_chance(reading: Reading) -> float:
    if reading.verdict == "sometimes":
        return min(max(round(reading.chance, 3), 0.001), 0.999)
    return float(reading.verdict == "always")


def bands_of(points: dict[int, Reading]) -> tuple[DamageBand, ...]:
    runs: list[list[int]] = []
    for damage, reading in points.items():
        if runs and not _breaks(points, runs[-1][-1], damage):
            runs[-1].append(damage)
        else:
            runs.append([damage])
        if reading.verdict == "kills":
            break
    bands = []
    for run, following in zip(runs, [*runs[1:], None], strict=True):
        first, last = points[run[0]], points[run[-1]]
        divisor = None
        if first.verdict == "sometimes" and len(run) > 2:
            divisor = _divisor(points, run, following[0] if following else None)
        animations = {name for damage in run for name in points[damage].animations}
        bands.append(
            DamageBand(
                run[0],
                following[0] - 1 if following else None,
                first.verdict,
                (stated_chance(first), stated_chance(last)),
                tuple(sorted(animations)) if first.possible else (),
                divisor,
            )
        )
    return tuple(bands)


def _breaks(points: dict[int, Reading], low: int, high: int) -> bool:
    """A jump between neighbours is a new rule; a slope is not."""
    if points[low].verdict != points[high].verdict:
        return True
    if high - low > 1 or not points[low].differs(points[high]):
        return False
    step = points[high].chance - points[low].chance
    beside = [
        points[start + 1].chance - points[start].chance
        for start in (low - 1, high)
        if start in points and start + 1 in points
    ]
    return points[low].verdict != "sometimes" or all(abs(step - s) > JUMP / 2 for s in beside)


def _divisor(points: dict[int, Reading], run: list[int], certain_at: int | None) -> int | None:
    """The n for which the chance is damage / n, if there is a plain one."""
    guesses = [] if certain_at is None else [certain_at]
    if points[run[-1]].chance > 0.1:
        guesses.append(max(int(round(run[-1] / points[run[-1]].chance, -1)), 1))
    for divisor in guesses:
        if all(abs(points[damage].chance - damage / divisor) < 0.004 for damage in run):
            return divisor
    return None


def same_rules(these: tuple[DamageBand, ...], those: tuple[DamageBand, ...]) -> bool:
    return len(these) == len(those) and all(
        (a.low, a.verdict) == (b.low, b.verdict)
        and all(abs(x - y) < 0.03 for x, y in zip(a.chance, b.chance, strict=True))
        for a, b in zip(these, those, strict=True)
    )
