"""One figure of `threat`, from fights of one length in which nobody is killed.

A duel's damage depends on how soon the monster dies. These do not, so they can be compared.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from painchance.balance.sheet import Log, Sheet
from painchance.diagnostics import InputError
from painchance.duel.job import A_HIT, DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.labels import relabel
from painchance.model.score import B_WON
from painchance.model.tally import in_order, summarize
from painchance.results.duel import MEASURES, TICS_PER_SECOND, DuelOptions
from painchance.results.summary import Summary
from painchance.results.threat import Prevented
from painchance.stats import missable, t95

_THREAT, _ATTACKS = MEASURES.index("threat"), MEASURES.index("attacks")
_FEWEST_HURT = 10  # fights with damage in them, for a share of it to mean something


class Task(NamedTuple):
    monster: str
    weapon: str
    player: str
    distance: int | None
    shoots: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """What a monster did to a player who held his fire, and what his fire made of that."""

    problem: str = ""  # why there is nothing else
    trials: int = 0
    distance: int | None = None
    rate: Summary | None = None
    has_attacked: bool = False
    fallen: int = 0  # fights in which the monster died, though nobody shot it
    slain: int = 0  # fights in which it killed the player, whom no ordinary damage kills
    unsupported: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    prevented: Prevented | None = None


@dataclass(frozen=True)
class Readings(Sheet[Task, Reading]):
    engine: Engine
    options: DuelOptions
    trials: int

    records = Reading, Prevented, Summary

    @property
    def terms(self) -> object:
        return self.options, self.trials

    def jobs(self, task: Task) -> list[DuelJob]:
        terms = replace(self.options, player=task.player, distance=task.distance, awake=True)
        each = [replace(terms, holds_fire=True, keeps_range=not task.shoots)]
        each += [replace(terms, endures=True)] * task.shoots
        return [DuelJob(self.engine, task.weapon, task.monster, it) for it in each]

    def answer(self, task: Task, log: Log) -> Reading:
        try:
            held = log.start(0)
            before = [row[_THREAT] for row in held.rows_to(self.trials)]
            played, prevented = [held], None
            if task.shoots:
                played.append(firing := log.start(1))
                after = [row[_THREAT] for row in firing.rows_to(self.trials)]
                prevented = _prevented(task.weapon, firing, before, after)
        except InputError as error:
            return Reading(log.explain(error))
        seconds, tally = _seconds(held), held.tally
        rate = summarize(tally.measures[_THREAT], seconds, held.population, A_HIT / seconds)
        unsupported = (
            in_order(it.tally.unsupported) + tuple(it.duel.unsupported()) for it in played
        )
        warnings = (it for each in played for it in in_order(each.tally.warnings))
        return Reading(
            trials=tally.trials,
            distance=held.duel.distance,
            rate=replace(rate, ci95=(max(rate.ci95[0], 0.0), rate.ci95[1])),
            has_attacked=max(tally.measures[_ATTACKS]) > 0 or rate.max > 0,
            fallen=tally.fallen,
            slain=tally.outcomes[B_WON],
            unsupported=tuple(it for each in unsupported for it in each),
            warnings=tuple(relabel(self.engine, str(it)) for it in warnings),
            prevented=prevented,
        )


def _seconds(series: Series) -> float:
    return series.setup.max_tics / TICS_PER_SECOND


def _prevented(weapon: str, firing: Series, before: list[int], after: list[int]) -> Prevented:
    duel, whole = firing.result(), len(before) * _seconds(firing)
    if not duel.shots.max:
        return Prevented(weapon, problem="no shot was ever fired")
    share, ci95 = share_prevented(before, after, firing.population) or (None, None)
    rates = sum(before) / whole, sum(after) / whole
    return Prevented(weapon, share, ci95, *rates, duel.pain_share.mean, duel.self_damage.max > 0)


def share_prevented(
    before: Sequence[int], after: Sequence[int], population: int | None = None
) -> tuple[float, tuple[float, float]] | None:
    """One less the ratio of the means, and its 95% interval by Fieller's theorem.

    The fights are pairs with the same dice. None where `before` is too near 0 to divide by.
    """
    n = len(before)
    if sum(it > 0 for it in before) < _FEWEST_HURT:
        return None
    x, y = sum(before) / n, sum(after) / n
    unseen = 1 - n / population if population else 1
    weight = t95(n - 1) ** 2 * unseen / (n * (n - 1))
    xx = weight * sum((it - x) ** 2 for it in before)
    yy = weight * sum((it - y) ** 2 for it in after)
    xy = weight * sum((a - x) * (b - y) for a, b in zip(before, after, strict=True))
    if x * x <= xx:
        return None
    middle = (x * y - xy) / (x * x - xx)
    margin = math.sqrt(max(middle**2 - (y * y - yy) / (x * x - xx), 0))
    # With next to no spread, allow for the rare fight that the sample missed, as `summarize` does.
    margin = max(margin, missable(n) * unseen * (y == 0 or before == after))
    return 1 - y / x, (1 - middle - margin, min(1 - middle + margin, 1.0))
