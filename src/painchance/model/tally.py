"""What many fights came to. Tallies merge in any order, and do not grow with the trials."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, compress
from operator import mul
from typing import Any, TypeVar

from painchance.diagnostics import Problem
from painchance.model.score import A_WON, Score
from painchance.results.duel import MEASURES
from painchance.results.summary import Summary
from painchance.stats import missable, t95

# One fight: its measures in their order, 1 if A won, and the damage that A dealt if it did not.
Row = tuple[int, ...]
Key = TypeVar("Key", str, Problem)

_FEW = 3  # with fewer fights than this off the commonest value, their spread means little


def summarize(
    counts: Counter[int], scale: float = 1, population: int | None = None, step: float = 1
) -> Summary:
    """`counts` holds values times `scale`. `population` is how many fights there can be.

    `step` is how far from the rest a rare fight is apt to lie. The interval allows for those that
    a sample with next to no spread has missed.
    """
    values = sorted(counts)
    times = list(map(counts.__getitem__, values))
    n = sum(times)
    # Whole-number sums, so that no figure depends on the order of merging.
    sums = list(map(mul, values, times))
    total, squares = sum(sums), sum(map(mul, values, sums))
    mean = total / (n * scale)
    sd = math.sqrt((n * squares - total * total) / (n * (n - 1))) / scale if n > 1 else 0.0
    unseen = 1 - n / population if population else 1
    margin = t95(n - 1) * sd * math.sqrt(unseen / n) if n > 1 else 0.0
    low = mean - margin
    if n > 1 and n - max(times) < _FEW:
        margin = max(margin, missable(n) * step * unseen)
        low = min(low, max(mean - margin, 0))
    true: Sequence[float] = values if scale == 1 else [it / scale for it in values]
    median, p95 = (true[_place_of(times, it)] for it in (50, 95))
    histogram = dict(zip(true, times, strict=True))
    return Summary(mean, sd, true[0], median, p95, true[-1], (low, mean + margin), histogram)


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that this share of the fights did not exceed."""
    values = sorted(counts)
    return values[_place_of([counts[it] for it in values], percent)]


def _place_of(times: list[int], percent: int) -> int:
    so_far = list(accumulate(times))
    return bisect_left(so_far, -(-so_far[-1] * percent // 100))


def _histograms(count: int) -> list[Counter[int]]:
    return [Counter() for _ in range(count)]


@dataclass(slots=True)
class Tally:
    outcomes: Counter[int] = field(default_factory=Counter)
    notes: Counter[int] = field(default_factory=Counter)
    measures: list[Counter[int]] = field(default_factory=lambda: _histograms(len(MEASURES)))
    won: list[Counter[int]] = field(default_factory=lambda: _histograms(3))  # shots, tics, frames
    frames: Counter[int] = field(default_factory=Counter)  # the fights' exact lengths
    fallen: int = 0  # fights that nothing of B lived through
    # Each of these holds the first trial that showed its key.
    lengths: dict[int, int] = field(default_factory=dict)
    warnings: dict[Problem, int] = field(default_factory=dict)
    unsupported: dict[str, int] = field(default_factory=dict)
    faults: dict[Problem, int] = field(default_factory=dict)

    @property
    def trials(self) -> int:
        return self.outcomes.total()

    def enter(self, trials: range, records: list[list[int]], rows: list[Row] | None = None) -> None:
        """Takes the records of the first of those trials. Columns are the quickest to count."""
        if not records:
            return
        *measures, outcomes, notes, frames, fallen, dealt = zip(*records, strict=True)
        counters = *self.measures, self.outcomes, self.notes, self.frames
        for counts, column in zip(counters, (*measures, outcomes, notes, frames), strict=True):
            counts.update(column)
        self.fallen += sum(fallen)
        wins = [it == A_WON for it in outcomes]
        for counts, column in zip(self.won, (*measures[:2], frames), strict=True):
            counts.update(compress(column, wins))
        firsts = dict(zip(measures[1][::-1], trials[: len(records)][::-1], strict=True))
        _keep_first(self.lengths, firsts)
        if rows is not None:
            in_vain = (0 if won else it for won, it in zip(wins, dealt, strict=True))
            rows += zip(*measures, map(int, wins), in_vain, strict=True)

    def enter_problems(self, trial: int, score: Score) -> None:
        for problem in score.warnings:
            self.warnings.setdefault(problem, trial)
        for message in score.unsupported:
            self.unsupported.setdefault(message, trial)

    def merge(self, other: Tally) -> None:
        self.outcomes.update(other.outcomes)
        self.notes.update(other.notes)
        self.frames.update(other.frames)
        self.fallen += other.fallen
        for mine, theirs in zip(self.measures + self.won, other.measures + other.won, strict=True):
            mine.update(theirs)
        _keep_first(self.lengths, other.lengths)
        _keep_first(self.warnings, other.warnings)
        _keep_first(self.unsupported, other.unsupported)
        _keep_first(self.faults, other.faults)


def in_order(firsts: dict[Key, int]) -> tuple[Key, ...]:
    return tuple(sorted(firsts, key=lambda key: (firsts[key], getattr(key, "cause", key))))


def _keep_first(mine: dict[Any, int], theirs: dict[Any, int]) -> None:
    for key, trial in theirs.items():
        if mine.setdefault(key, trial) > trial:
            mine[key] = trial
