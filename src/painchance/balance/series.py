"""A duel's trials, played in order, as many at a time as are asked for."""

from __future__ import annotations

from painchance.balance.paired import Row
from painchance.duel import run
from painchance.duel.job import DuelJob, enter_fight
from painchance.engines.doom.duel import fight as duel_fight
from painchance.engines.doom.sim.fault import Fault
from painchance.model.tally import Tally
from painchance.results.duel import DuelResult
from painchance.runner.runner import Runner


class Series:
    """Playing raises FightFault where the real engine would crash or hang."""

    def __init__(self, plan: DuelJob) -> None:
        self._trials = plan.start()
        self._tally = Tally()
        self.population = self._trials.population

    @property
    def played(self) -> int:
        return self._tally.trials

    def play_to(self, count: int, runner: Runner | None = None) -> None:
        self._tally.merge(run.play(self._trials, self._up_to(count), runner or Runner()))

    def rows_to(self, count: int) -> list[Row]:
        """Plays on, and gives each new fight's measures."""
        rows: list[Row] = []
        for trial in self._up_to(count):
            try:
                fight = self._trials.play(trial)
            except Fault as fault:
                raise self._trials.fault(str(fault), trial) from None
            measures = enter_fight(self._tally, trial, fight)
            rows.append((*measures, int(fight.outcome == duel_fight.A_WON)))
            fight.world.close()
        return rows

    def result(self) -> DuelResult:
        """What `duel` gives for as many trials."""
        return run.sum_up(self._trials, self._tally)

    def _up_to(self, count: int) -> range:
        return range(self.played, min(count, self.population or count))
