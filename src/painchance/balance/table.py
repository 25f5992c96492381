"""Every weapon against every monster, each to a target error."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from painchance.balance.entrants import choose, including
from painchance.balance.options import (
    Run,
    SheetOptions,
    TableOptions,
    is_cached,
    read_run,
    read_runner,
    read_typed,
)
from painchance.balance.pace import (
    ENOUGH,
    MOST_TRIALS,
    Pace,
    allowing_for_kills,
    error_of,
    unseen_error,
    with_budget,
)
from painchance.balance.sheet import Log, Sheet, fill
from painchance.diagnostics import InputError
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.results.balance import PENDING, Cell, Entry, TableResult
from painchance.results.duel import DuelResult, Landmarks, Wins, Won
from painchance.results.summary import Summary
from painchance.stats import missable

FEWEST_TRIALS = 2  # that have a spread
CELL_RECORDS = Cell, DuelResult, Landmarks, Summary, Wins, Won

_ENDLESS = "Few fights were played, since most reach the time limit: --trials plays more."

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
    if costly := sum(
        it.over_budget and not (it.duel and _ENDLESS in it.duel.notes) for it in cells
    ):
        notes.append(f"Cells that stopped at their budget of work, whatever their error: {costly}.")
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
            return measure(task, self.run, log.start())
        except InputError as error:
            return Cell(*task, None, log.explain(error))


def measure(pair: Pair, run: Run, series: Series) -> Cell:
    pace = Pace(run, with_budget(run, series))
    count = pace.first()
    while count:
        series.play_to(count)
        count = 0 if series.is_spent else pace.of_table()
    return cell_of(pair, run, series, series.is_spent)


def cell_of(pair: Pair, run: Run, series: Series, is_spent: bool) -> Cell:
    if is_spent and series.played < FEWEST_TRIALS:
        cause = (
            f"its budget of work ran out in fight {series.played + 1}, so something in it may "
            "multiply without end"
        )
        cause += "" if run.limits_trials else ": --trials has no budget"
        return Cell(*pair, None, cause, over_budget=True)
    duel, pace = series.result(), Pace(run, series)
    is_few = run.error is not None and series.played < ENOUGH and not duel.exhaustive
    is_cut, note = is_spent, ""
    if is_spent:
        note = f"Its budget of work ran out after {duel.trials} fights: --trials plays more."
    elif is_few and pace.is_given_up():
        is_cut, note = not pace.is_hopeless(), _ENDLESS
    # So few fights can miss a rare long one, and then look surer than they are.
    error = max(error_of(duel), unseen_error(series), run.error or 0) if is_few else error_of(duel)
    if is_few and 2 * duel.timeouts > duel.trials:
        duel, error = allowing_for_kills(duel), max(error, missable(duel.trials))
    duel = replace(duel, notes=(*duel.notes, note)) if note else duel
    return Cell(*pair, duel, error=error, over_budget=is_cut)
