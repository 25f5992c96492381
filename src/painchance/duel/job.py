"""A duel's trials, played in order, as many at a time as are asked for."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from painchance.diagnostics import Fault
from painchance.duel.notes import notes_on_outcomes, timeout_causes
from painchance.model.duel import Duel, Spent
from painchance.model.engine import Engine
from painchance.model.labels import relabel
from painchance.model.score import A_WON, B_WON, SHARE_SCALE, TIMED_OUT
from painchance.model.setup import DuelSetup, read_side
from painchance.model.tally import Row, Tally, in_order, percentile, summarize
from painchance.results.duel import (
    MEASURES,
    TICS_PER_SECOND,
    DuelOptions,
    DuelResult,
    Landmarks,
    Wins,
    Won,
)
from painchance.results.summary import Summary
from painchance.runner.runner import Progress, Runner
from painchance.runner.stopping import stop_if_asked

A_HIT = 50  # health
_SLOW_SHOT = 2  # seconds
# How much a rare fight is apt to differ: by a shot more, or by a hit more.
STEPS: dict[str, float] = dict.fromkeys(MEASURES, 1)
STEPS |= {"tics_to_kill": _SLOW_SHOT * TICS_PER_SECOND}
STEPS |= dict.fromkeys(("damage_taken", "self_damage", "threat"), A_HIT)


@dataclass(frozen=True, slots=True)
class DuelJob:
    """All that decides a duel's fights. It pickles, and needs no disk.

    The sides stay as they were typed, since an actor may have another number in another process.
    """

    engine: Engine
    a: str
    b: str
    options: DuelOptions

    @classmethod
    def of(cls, engine: Engine, a: str | int, b: str | int, options: DuelOptions) -> DuelJob:
        engine.require("duel")
        engine = engine.including(str(a), "fighter").including(str(b), "monster")
        return cls(engine, str(a), str(b), options)

    def setup(self) -> DuelSetup:
        a, b = read_side(self.engine, self.a, "fighter"), read_side(self.engine, self.b, "monster")
        skill = self.engine.skills.read(self.options.skill)
        return DuelSetup.of(a, b, replace(self.options, skill=skill))


class Series:
    """Playing raises Fault where the real engine would crash or hang."""

    def __init__(self, job: DuelJob, first: int = 0) -> None:
        self.job = job
        self.setup = job.setup()
        self.duel: Duel = job.engine.duel(self.setup)
        self.tally = Tally()
        self.population = self.duel.population
        self.work = 0  # of the fights played in this process
        self.budget = math.inf  # the fight in which the work passes this is dropped, and the last
        self.duel.spend = self._spend
        self._first = first

    def __reduce__(self) -> tuple[type[Series], tuple[DuelJob]]:
        return Series, (self.job,)

    @property
    def played(self) -> int:
        return self.tally.trials

    @property
    def is_spent(self) -> bool:
        return self.work > self.budget

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > self.budget:
            raise Spent
        stop_if_asked()

    def run(self, trials: range) -> Tally:
        return self.duel.run(trials)

    def play_to(
        self, count: int, runner: Runner | None = None, progress: Progress | None = None
    ) -> None:
        """Neither the tally nor the fault that is raised depends on the runner."""
        trials = self._up_to(count)

        def keep(batch: range, part: Tally) -> bool:
            self.tally.merge(part)
            if progress:
                progress(self.played, len(trials))
            return not (self.tally.faults or self.is_spent)

        if runner or progress:
            (runner or Runner()).map(self.run, trials, keep)
        else:
            keep(trials, self.run(trials))
        self._raise_first_fault()

    def rows_to(self, count: int) -> list[Row]:
        """Plays on, and gives each new fight's measures."""
        rows: list[Row] = []
        self.tally.merge(self.duel.run(self._up_to(count), rows))
        self._raise_first_fault()
        return rows

    def copy_fights(self, twin: Series) -> None:
        """In place of playing what is known to come out the same."""
        self.tally, self.work = Tally(), twin.work
        self.tally.merge(twin.tally)

    def summary(self, measure: str) -> Summary:
        counts, step = self._counts(measure), STEPS[measure]
        if measure == "ammo":
            step = max(1, max(counts) / max(1, *self._counts("shots")))
        scale = SHARE_SCALE if measure == "pain_share" else 1
        return summarize(counts, scale, self.population, step)

    def _counts(self, measure: str) -> Counter[int]:
        return self.tally.measures[MEASURES.index(measure)]

    def result(self) -> DuelResult:
        setup, tally, population = self.setup, self.tally, self.population
        measures: dict[str, Any] = {name: self.summary(name) for name in MEASURES}
        exhaustive = tally.trials == population
        won, rate = None, self.duel.frames_per_second
        if wins := tally.outcomes[A_WON]:
            among = wins if exhaustive else population
            shots, tics, frames = tally.won
            won = Won(
                summarize(shots, 1, among, STEPS["shots"]),
                summarize(tics, 1, among, STEPS["tics_to_kill"]),
                summarize(frames, rate, among, _SLOW_SHOT),
            )
        lengths = self._counts("tics_to_kill")
        seconds = summarize(tally.frames, rate, population, _SLOW_SHOT)
        marks = min(lengths), percentile(lengths, 50), max(lengths)
        warnings = (relabel(self.job.engine, str(it)) for it in in_order(tally.warnings))
        return DuelResult(
            a=str(setup.a),
            b=str(setup.b),
            a_title=setup.a.title,
            b_title=setup.b.title,
            a_label=setup.a.label,
            b_label=setup.b.label,
            is_infight=setup.a.weapon is None,
            rules=self.job.engine.info.rules,
            generator=self.job.engine.info.generator,
            seed=setup.seed,
            trials=tally.trials,
            exhaustive=exhaustive,
            distance=self.duel.distance,
            skill=setup.skill,
            fast=setup.fast,
            stance=setup.stance,
            health=setup.health,
            armor=setup.armor,
            max_seconds=setup.max_seconds,
            wins=Wins(wins, tally.outcomes[B_WON]),
            timeouts=tally.outcomes[TIMED_OUT],
            timeout_causes=timeout_causes(tally),
            seconds_to_kill=seconds,
            fire=setup.fire,
            player=setup.player,
            awake=setup.awake,
            kill_all=setup.kill_all,
            room=setup.room,
            library=self.job.engine.library,
            **measures,
            when_a_wins=won,
            fights=Landmarks(*(tally.lengths[it] for it in marks)),
            unsupported=(*in_order(tally.unsupported), *self.duel.unsupported()),
            warnings=tuple(dict.fromkeys(warnings)),
            notes=(*notes_on_outcomes(setup, tally), *self.duel.notes()),
        )

    def _up_to(self, count: int) -> range:
        return range(self._first + self.played, self._first + min(count, self.population or count))

    def _raise_first_fault(self) -> None:
        for problem in in_order(self.tally.faults):
            raise Fault(problem, self.tally.faults[problem])
