"""A cell of `diff`: the same trials in two mods, side by side."""

from __future__ import annotations

import math
from dataclasses import dataclass

from painchance.balance import table
from painchance.balance.options import Run
from painchance.balance.pace import ENOUGH, FLOORS, Pace, with_budget
from painchance.balance.paired import PairedDifference
from painchance.balance.sheet import Log, Sheet
from painchance.diagnostics import InputError
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.tally import Row
from painchance.results.balance import Cell
from painchance.stats import Z95

_Task = tuple[table.Pair, table.Pair]  # by the old mod's names, and by the new one's
_Answer = tuple[Cell, Cell, PairedDifference]


@dataclass(frozen=True)
class Comparison(Sheet[_Task, _Answer]):
    old: Engine
    new: Engine
    run: Run

    records = *table.CELL_RECORDS, PairedDifference

    @property
    def terms(self) -> Run:
        return self.run

    def jobs(self, task: _Task) -> list[DuelJob]:
        sides = zip((self.old, self.new), task, strict=True)
        return [DuelJob(engine, *pair, self.run.options) for engine, pair in sides]

    def answer(self, task: _Task, log: Log) -> _Answer:
        run, paired = self.run, PairedDifference()
        series: dict[int, Series] = {}
        problems: dict[int, str] = {}
        for side in range(2):
            try:
                series[side] = with_budget(run, log.start(side))
            except InputError as error:
                problems[side] = log.explain(error, side)
        # Where only one side's generator runs out of starting points, both stop there.
        pacer = min(series.values(), key=lambda it: it.population or math.inf, default=None)
        pace = pacer and Pace(run, pacer)
        count, is_spent, are_twins = pace.first() if pace else 0, False, False
        while pacer and pace and count:
            rows: list[list[Row]] = []
            count = min(count, pacer.population or count)
            for side, it in series.items():
                try:
                    if side and are_twins and rows and _is_plain(series[0]):
                        it.copy_fights(series[0])
                        rows.append(rows[0])
                    else:
                        rows.append(it.rows_to(count))
                except InputError as error:
                    problems[side] = log.explain(error, side)
                if it.is_spent and it.played < table.FEWEST_TRIALS:
                    problems[side] = table.cell_of(task[1], run, it, True).problem
                elif it.is_spent:
                    count, is_spent = it.played, True
            if problems:
                break
            for pair in zip(*rows, strict=not is_spent):
                paired.add(*pair)
            if is_spent:
                if series[0].played > count:  # both cells are of the same trials
                    series[0] = log.start(0)
                    series[0].play_to(count)
                break
            if run.error is None:
                break
            differs = any(paired.squares)
            if pacer.played >= ENOUGH:
                count = pace.toward(_error(pacer, paired))
            elif differs:
                count = ENOUGH
            else:
                are_twins = are_twins or _have_one_key(*series.values())
                # Where there are few fights to play, all of them make a proof.
                count = (not are_twins and pacer.population) or pace.up_to_enough(are_twins)

        def cell(side: int) -> Cell:
            if side in problems:
                return Cell(*task[1], None, problems[side])
            return table.cell_of(task[1], run, series[side], is_spent)

        return cell(0), cell(1), paired


def _error(series: Series, paired: PairedDifference) -> float:
    """Of the differences, over the greater of the two means."""
    sizes = {name: max(series.summary(name).mean, it) for name, it in FLOORS.items()}
    sizes = {name: max(it, it + paired.of(name)[0]) for name, it in sizes.items()}
    return max(Z95 * paired.of(name)[1] / size for name, size in sizes.items())


def _have_one_key(old: Series, new: Series) -> bool:
    """Whether no difference between the mods can reach these fights."""
    if any(it.job.engine.info.is_local for it in (old, new)):  # no key covers a script host
        return False
    one, other = (
        (it.job.engine.reach.key(it.setup).play, it.job.engine.info.rules, it.job.engine.library)
        for it in (old, new)
    )
    return one[0] is not None and one == other


def _is_plain(series: Series) -> bool:
    """Its fights say nothing that quotes the mod, and have kept within its key."""
    tally = series.tally
    return not (tally.warnings or tally.unsupported or series.job.engine.reach.has_strayed())
