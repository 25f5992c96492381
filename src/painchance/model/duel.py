"""What the commands ask of a duel, in any engine. Its classes stay interpreted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from painchance.diagnostics import Fault, Problem
from painchance.model.tally import Row, Tally
from painchance.results.duel import TICS_PER_SECOND

if TYPE_CHECKING:
    from painchance.files import PathLike
    from painchance.model.score import Score
    from painchance.results.duel import Export
    from painchance.results.replay import Replay

_AT_ONCE = 512  # fights that are tallied together


class Spent(Exception):
    """`Duel.spend` may raise this, to give up the fight in hand."""


class Duel(ABC):
    """A duel that is set up. Each trial depends only on the set-up and the trial's number."""

    distance: int
    population: int | None = None  # how many different fights there are, if few
    frames_per_second = TICS_PER_SECOND  # of `Score.frames`
    budget = 10**18  # of a sheet's cell, in the units of `spend`

    # `fight` tells this of its work as it goes, in counts that are the same on any machine.
    spend: Callable[[int], None] = staticmethod(lambda work: None)

    @abstractmethod
    def fight(self, trial: int) -> Score:
        """Plays one trial to its end, or raises Fault."""

    def locate(self, problem: Problem) -> Problem:
        return problem

    def notes(self) -> Iterable[str]:
        """What explains a surprising result, and is known before any fight."""
        return ()

    def unsupported(self) -> Iterable[str]:
        """What in the mod as a whole is not simulated, and could change any fight."""
        return ()

    def watch(self, trial: int) -> Replay | None:
        return None

    def export(self, trial: int, folder: PathLike) -> Export:
        raise NotImplementedError

    def release(self) -> None:  # noqa: B027
        """Nothing will be asked of it again, so the next duel may have what it holds."""

    def run(self, trials: range, rows: list[Row] | None = None) -> Tally:
        """Stops at the first fault, or at Spent. Each fight's measures are added to `rows`."""
        tally = Tally()
        for start in range(0, len(trials), _AT_ONCE):
            some = trials[start : start + _AT_ONCE]
            records = list(self._records(some, tally))
            tally.enter(some, records, rows)
            if len(records) < len(some):
                break
        tally.warnings = {self.locate(it): trial for it, trial in tally.warnings.items()}
        return tally

    def _records(self, trials: range, tally: Tally) -> Iterator[list[int]]:
        for trial in trials:
            try:
                score = self.fight(trial)
            except Fault as fault:
                tally.faults[self.locate(fault.problem)] = trial
                return
            except Spent:
                return
            if score.warnings or score.unsupported:
                tally.enter_problems(trial, score)
            yield score.record()
