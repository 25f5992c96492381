"""Every weapon against every monster, each to a target error."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from painchance.balance.entrants import choose, including
from painchance.balance.options import (
    USUAL_ERROR,
    Run,
    SheetOptions,
    TableOptions,
    is_cached,
    read_run,
    read_runner,
    read_typed,
)
from painchance.balance.sheet import Log, Sheet, fill
from painchance.diagnostics import InputError
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.results.balance import PENDING, Cell, Entry, TableResult
from painchance.results.duel import TICS_PER_SECOND, DuelResult, Landmarks, Wins, Won
from painchance.results.summary import Summary

FIRST_TRIALS = 100
GLANCE = 10  # fights that show a kill to be out of the question; they are the slowest of all
FEWEST_TRIALS = 2  # that have a spread
MOST_TRIALS = 100_000
# A mean near 0 has no useful relative error, so a smaller mean is measured as if it were this.
FLOORS = {"shots": 1, "tics_to_kill": TICS_PER_SECOND}
CELL_RECORDS = Cell, DuelResult, Landmarks, Summary, Wins, Won

_ENDLESS_SHARE = 4  # a cell in which no fight ends has one part in so many of a budget

Pair = tuple[str, str]  # a weapon and a monster


def make_table(engine: Engine, files: tuple[str, ...], options: TableOptions) -> TableResult:
    run, typed = read_run(engine, options, TableOptions), read_typed(options)
    engine = including(engine, *typed)
    weapons, monsters = choose(engine, typed[0], True), choose(engine, typed[1], False)
    pairs = [(weapon.name, monster.name) for monster in monsters for weapon in weapons]
    pending = [Cell(*it, None, PENDING) for it in pairs]

    def table_of(cells: Sequence[Cell], cached: int) -> TableResult:
        return replace(assemble(engine, files, run, weapons, monsters, cells), cached=cached)

    def so_far(done: Mapping[int, Cell], cached: int) -> None:
        if tell := options.get("so_far"):
            tell(table_of([done.get(number, it) for number, it in enumerate(pending)], cached))

    cells, cached = measure_all(engine, run, pairs, options, so_far)
    if not any(it.duel for it in cells):
        lacking = "monsters" if weapons else "weapons"
        raise InputError(cells[0].problem if cells else f"this game has no {lacking}")
    return table_of(cells, cached)


def measure_all(
    engine: Engine,
    run: Run,
    pairs: Sequence[Pair],
    options: SheetOptions,
    so_far: Callable[[Mapping[int, Cell], int], None] | None = None,
) -> tuple[list[Cell], int]:
    """The cells, and how many came from the cache. `options` say only how the work is done."""
    runner, progress = read_runner(options, engine), options.get("progress")
    return fill(_Table(engine, run), pairs, runner, progress, is_cached(options, engine), so_far)


def assemble(
    engine: Engine,
    files: tuple[str, ...],
    run: Run,
    weapons: Sequence[Entry],
    monsters: Sequence[Entry],
    cells: Sequence[Cell],
) -> TableResult:
    notes = []
    if short := sum(it.duel.trials >= MOST_TRIALS for it in cells if it.duel and run.error):
        notes.append(
            f"Cells that stopped at {MOST_TRIALS:,} fights, whatever their error: {short}."
        )
    if dear := sum(it.over_budget for it in cells):
        notes.append(f"Cells that stopped at their budget of work, whatever their error: {dear}.")
    head = files, engine.info.rules, engine.info.generator, run.options, run.error
    entries = tuple(weapons), tuple(monsters)
    return TableResult(*head, *entries, tuple(cells), tuple(notes), library=engine.library)


@dataclass(frozen=True)
class _Table(Sheet[Pair, Cell]):
    engine: Engine
    run: Run

    records = CELL_RECORDS

    @property
    def terms(self) -> Run:
        return self.run

    def jobs(self, task: Pair) -> list[DuelJob]:
        return [DuelJob(self.engine, *task, self.run.options)]

    def answer(self, task: Pair, log: Log) -> Cell:
        try:
            series = with_budget(self.run, log.start())
            count = first_count(self.run, series)
            while count:
                series.play_to(count)
                if series.is_spent:
                    return cell_of(task, series, over_budget=True)
                duel = series.result()
                count = next_count(self.run, series, duel, error_of(duel))
        except InputError as error:
            return Cell(*task, None, log.explain(error))
        return cell_of(task, series, is_given_up(self.run, series, duel), duel)


def with_budget(run: Run, series: Series) -> Series:
    """A number of trials that was asked for is played, whatever it costs."""
    if run.error is not None:
        series.budget = series.duel.budget * max(1, (USUAL_ERROR / run.error) ** 2)
    return series


def cell_of(pair: Pair, series: Series, over_budget: bool, duel: DuelResult | None = None) -> Cell:
    if over_budget and series.played < FEWEST_TRIALS:
        cause = (
            f"its budget of work ran out in fight {series.played + 1}, so something in it may "
            "multiply without end: --trials has no budget"
        )
        return Cell(*pair, None, cause, over_budget=True)
    duel = duel or series.result()
    if over_budget:
        note = f"Its budget of work ran out after {duel.trials} fights: --trials plays more."
        duel = replace(duel, notes=(*duel.notes, note))
    return Cell(*pair, duel, error=error_of(duel), over_budget=over_budget)


def first_count(run: Run, series: Series) -> int:
    return run.trials or series.population or GLANCE


def is_hopeless(duel: DuelResult) -> bool:
    """Every fight timed out, and more time would not have helped."""
    causes = duel.timeout_causes
    return duel.timeouts == duel.trials and bool(causes) and "outlasts" not in causes


def is_given_up(run: Run, series: Series, duel: DuelResult) -> bool:
    """Whether a cell that has stopped did so because its fights are dear, and none has ended."""
    is_early = run.error is not None and not series.population and series.played < FIRST_TRIALS
    return is_early and not is_hopeless(duel)


def next_count(
    run: Run, series: Series, duel: DuelResult, error: float, differs: bool = False
) -> int:
    """How many trials to have played before looking again, or 0 if these will do.

    `differs` is for a diff in which some fight has come out otherwise.
    """
    if run.error is not None and not series.population and series.played < FIRST_TRIALS:
        if differs or duel.timeouts < duel.trials:
            return FIRST_TRIALS
        affordable = series.played * series.duel.budget // (_ENDLESS_SHARE * series.work or 1)
        is_over = is_hopeless(duel) or affordable <= series.played
        return 0 if is_over else min(affordable, FIRST_TRIALS)
    most = series.population or MOST_TRIALS
    if run.error is None or error <= run.error or series.played >= most:
        return 0
    needed = math.ceil(series.played * (error / run.error) ** 2 * 1.05)
    return min(needed, 8 * series.played, most)


def error_of(duel: DuelResult) -> float:
    summaries = ((getattr(duel, name), floor) for name, floor in FLOORS.items())
    return float(max((it.ci95[1] - it.mean) / max(it.mean, floor) for it, floor in summaries))
