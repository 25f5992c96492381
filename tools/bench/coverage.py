"""How often a table's intervals hold the true mean.

Each cell plays a long run. The stopping rule then runs many times on fights drawn from those,
so the long run's mean is the truth.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import painchance
from painchance.balance.entrants import choose
from painchance.balance.options import USUAL_ERROR, Run, read_run
from painchance.balance.pace import ENOUGH, FLOORS
from painchance.balance.table import measure
from painchance.duel.job import DuelJob, Series
from painchance.model.score import Score
from painchance.model.tally import Tally
from tools.bench.figure import Figure

_LONG_RUN = 500
_ENDLESS_RUN = 100  # where most fights time out
_TABLES = 40
_LEAST = 94  # percent: 95, less the noise of this test


class Coverage(NamedTuple):
    """The means, over one cell's runs."""

    trials: float
    interval: float  # the share of the intervals of shots and time that hold the truth
    error: float  # the share of those means that are as near it as the cell's `error` says
    target: float  # and within the target error, or any greater one that the cell states
    timeouts: float  # their share of the long run


def figures(patch: Path | None) -> Iterator[Figure]:
    engine = painchance.load(*filter(None, [patch]))._engine
    run = read_run(engine, {})
    cells = [
        of_cell(DuelJob(engine, weapon.name, monster.name, run.options), run, _LONG_RUN, _TABLES)
        for monster in choose(engine, None, False)
        for weapon in choose(engine, None, True)
    ]
    ended = [it for it in cells if it.timeouts < 0.5]
    groups = {
        "cells of 100 fights or more": [it for it in ended if it.trials >= ENOUGH],
        "cells of fewer": [it for it in ended if it.trials < ENOUGH],
        "cells of timeouts": [it for it in cells if it.timeouts >= 0.5],
    }
    for name, group in groups.items():
        if group:
            yield Figure(name, len(group))
            yield from _shares(group)


def _shares(cells: Sequence[Coverage]) -> Iterator[Figure]:
    _, interval, error, target, _ = (100 * fmean(it) for it in zip(*cells, strict=True))
    yield Figure("  % of intervals that hold the truth", interval, at_least=_LEAST)
    yield Figure("  % of means within the cell's error", error, at_least=_LEAST)
    yield Figure("  % within the target error", target, at_least=_LEAST)
    yield Figure("  the same in the worst cell", 100 * min(it.target for it in cells))


def of_cell(job: DuelJob, run: Run, long_run: int, runs: int) -> Coverage:
    series, fights = Series(job), list[tuple[Score, int]]()
    for trial in range(long_run):
        before = series.work
        fights.append((series.duel.fight(trial), series.work - before))
        series.tally.enter(range(trial, trial + 1), [fights[-1][0].record()])
        if series.played == _ENDLESS_RUN and 2 * series.result().timeouts > series.played:
            break
    truth, dice = series.result(), random.Random(f"{job.a} {job.b}")

    def drawn(trial: int) -> Score:
        score, work = dice.choice(fights)
        series.duel.spend(work)
        return score

    series.duel.fight = drawn  # type: ignore[method-assign]
    found = []
    for _ in range(runs):
        series.tally, series.work = Tally(), 0
        cell = measure((job.a, job.b), run, series)
        for name, floor in FLOORS.items() if cell.duel else ():
            it, true = getattr(cell.duel, name), getattr(truth, name).mean
            miss = abs(it.mean - true) / max(it.mean, floor)
            is_near = miss <= cell.error, miss <= max(cell.error, run.error or USUAL_ERROR)
            found.append((series.played, it.ci95[0] <= true <= it.ci95[1], *is_near))
    series.duel.release()
    trials, interval, error, target = map(fmean, zip(*found, strict=True))
    return Coverage(trials, interval, error, target, truth.timeouts / truth.trials)
