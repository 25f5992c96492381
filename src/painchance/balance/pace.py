"""How many fights a cell plays, and how sure its figures then are."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cached_property
from typing import Any

from painchance.balance.options import USUAL_ERROR, Run
from painchance.duel.job import STEPS, Series
from painchance.duel.notes import timeout_causes
from painchance.model.score import TIMED_OUT
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.results.summary import Summary
from painchance.stats import missable, wilson

GLANCE = 10  # fights that show a kill to be out of the question; they are the slowest of all
ENOUGH = 100  # fights whose spread can be taken as it stands
MOST_TRIALS = 100_000
# A mean near 0 has no useful relative error, so a smaller mean is measured as if it were this.
FLOORS = {"shots": 1, "tics_to_kill": TICS_PER_SECOND}

# A long fight is itself a sum of many rolls, so fewer will do if they come to this much play.
_FEWEST_LONG = 16
_LEAST_PLAY = 300 * TICS_PER_SECOND
_LEAST_GROWTH = 1.02  # from one look to the next
_ENDLESS_SHARE = 64  # a cell whose fights mostly time out has one part in so many of a budget
_GROW_WITH_TIME = (
    "shots tics_to_kill seconds_to_kill ammo pains attacks threat damage_taken".split()
)


class Pace:
    """The stopping rule. It goes by the fights alone, so it ends at the same one anywhere."""

    def __init__(self, run: Run, series: Series) -> None:
        self._run, self._series = run, series

    def first(self) -> int:
        return self._run.trials or GLANCE

    def of_table(self) -> int:
        """How many trials to have played before looking again, or 0 if these will do."""
        if self._run.error is None:
            return 0
        if self._series.played < ENOUGH:
            return self.up_to_enough(may_stop_short=True)
        return self.toward(self._error())

    def up_to_enough(self, may_stop_short: bool) -> int:
        series, played = self._series, self._series.played
        if self.is_given_up():
            return 0
        if self._mostly_times_out():
            affordable = played * self._endless_budget() // (series.work or 1)
            return min(max(affordable, played + 1), ENOUGH)
        if series.tally.outcomes[TIMED_OUT]:
            return min(played + GLANCE, ENOUGH)
        if series.population:
            return series.population
        length = max(series.summary("tics_to_kill").mean, 1)
        least = max(_FEWEST_LONG, math.ceil(_LEAST_PLAY / length))
        if least >= ENOUGH or not may_stop_short or self._has_rare_turns:
            return ENOUGH
        if played < least:
            return least
        return min(self.toward(max(self._error(), unseen_error(series))), ENOUGH)

    def toward(self, error: float) -> int:
        """No further than if the error fell as fast as the count rises, so as not to overshoot."""
        played, target = self._series.played, self._run.error
        if population := self._series.population:  # few enough to be played out
            return population if played < population else 0
        if target is None or error <= target or played >= MOST_TRIALS:
            return 0
        return min(math.ceil(played * max(min(error / target, 4), _LEAST_GROWTH)), MOST_TRIALS)

    def is_hopeless(self) -> bool:
        """Every fight timed out, and more time would not have helped."""
        tally = self._series.tally
        causes = timeout_causes(tally) if tally.outcomes[TIMED_OUT] == tally.trials else {}
        return bool(causes) and "outlasts" not in causes

    def is_given_up(self) -> bool:
        """Most fights time out, so the means are only bounds, which more fights cannot improve."""
        series = self._series
        is_over = self.is_hopeless() or series.work >= self._endless_budget()
        return is_over and self._mostly_times_out()

    def _mostly_times_out(self) -> bool:
        tally = self._series.tally
        return wilson(tally.outcomes[TIMED_OUT] / tally.trials, tally.trials)[0] > 0.5

    def _endless_budget(self) -> int:
        return int(self._series.budget / _ENDLESS_SHARE)

    def _error(self) -> float:
        return max(_relative(self._series.summary(name), name) for name in FLOORS)

    @cached_property
    def _has_rare_turns(self) -> bool:
        engine = self._series.job.engine
        return engine.info.is_local or engine.reach.has_rare_turns(self._series.setup)


def with_budget(run: Run, series: Series) -> Series:
    """A number of trials that was asked for is played whatever it costs, unless it is limited."""
    if run.error is not None:
        series.budget = series.duel.budget * max(1, (USUAL_ERROR / run.error) ** 2)
    elif run.trials and run.limits_trials:
        series.budget = series.duel.budget * max(1, run.trials / ENOUGH)
    return series


def error_of(duel: DuelResult) -> float:
    return max(_relative(getattr(duel, name), name) for name in FLOORS)


def unseen_error(series: Series) -> float:
    """What a kind of fight that these have missed would add, if it takes a slow shot more."""
    sizes = ((name, max(series.summary(name).mean, floor)) for name, floor in FLOORS.items())
    return missable(series.played) * max(STEPS[name] / size for name, size in sizes)


def allowing_for_kills(duel: DuelResult) -> DuelResult:
    """For a few fights that mostly timed out. A kill that they have missed may come at any time."""

    def widened(it: Summary) -> Summary:
        low = min(it.ci95[0], it.mean * (1 - missable(duel.trials)))
        return replace(it, ci95=(low, max(it.ci95[1], it.max)))

    changes: dict[str, Any] = {it: widened(getattr(duel, it)) for it in _GROW_WITH_TIME}
    return replace(duel, **changes)


def _relative(summary: Summary, name: str) -> float:
    return (summary.ci95[1] - summary.mean) / max(summary.mean, FLOORS[name])
