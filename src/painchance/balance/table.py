"""Every weapon against every monster, each to a target error."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from painchance.balance.cells import work_through
from painchance.balance.entrants import choose, including
from painchance.balance.options import (
    Run,
    TableOptions,
    is_cached,
    read_run,
    read_runner,
    read_typed,
)
from painchance.diagnostics import InputError
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.labels import relabel
from painchance.results.balance import Cell, Entry, TableResult
from painchance.results.duel import TICS_PER_SECOND, DuelResult

FIRST_TRIALS = 100
GLANCE = 10  # fights that show a kill to be out of the question; they are the slowest of all
MOST_TRIALS = 100_000
# A mean near 0 has no useful relative error, so a smaller mean is measured as if it were this.
FLOORS = {"shots": 1, "tics_to_kill": TICS_PER_SECOND}

PENDING = "its turn had not come"  # the `problem` of a cell of an unfinished table


def make_table(engine: Engine, files: tuple[str, ...], options: TableOptions) -> TableResult:
    run, runner = read_run(engine, options, TableOptions), read_runner(options, engine)
    typed = read_typed(options)
    engine = including(engine, *typed)
    weapons, monsters = choose(engine, typed[0], True), choose(engine, typed[1], False)
    pairs = [(weapon.name, monster.name) for monster in monsters for weapon in weapons]
    work, progress = partial(measure, engine, run), options.get("progress")
    blank = assemble(
        engine, files, run, weapons, monsters, [Cell(*it, None, PENDING) for it in pairs]
    )

    def so_far(done: Mapping[int, Cell], cached: int) -> None:
        if tell := options.get("so_far"):
            cells = tuple(done.get(number, it) for number, it in enumerate(blank.cells))
            tell(replace(blank, cells=cells, cached=cached))

    keeps = is_cached(options, engine)
    cells, cached = work_through(work, pairs, runner, progress, keeps, so_far=so_far)
    if not any(it.duel for it in cells):
        lacking = "monsters" if weapons else "weapons"
        raise InputError(cells[0].problem if cells else f"this game has no {lacking}")
    return replace(assemble(engine, files, run, weapons, monsters, cells), cached=cached)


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
    head = files, engine.info.rules, engine.info.generator, run.options, run.error
    entries = tuple(weapons), tuple(monsters)
    return TableResult(*head, *entries, tuple(cells), tuple(notes), library=engine.library)


def measure(engine: Engine, run: Run, pair: tuple[str, str]) -> Cell:
    try:
        series = Series(DuelJob(engine, *pair, run.options))
        count = first_count(run, series)
        while count:
            series.play_to(count)
            duel = series.result()
            count = next_count(run, series, error_of(duel), is_hopeless(duel))
    except InputError as error:
        return Cell(*pair, None, relabel(engine, str(error)))
    return Cell(*pair, duel, error=error_of(duel))


def first_count(run: Run, series: Series) -> int:
    return run.trials or series.population or GLANCE


def is_hopeless(duel: DuelResult) -> bool:
    """Every fight timed out, and more time would not have helped."""
    causes = duel.timeout_causes
    return duel.timeouts == duel.trials and bool(causes) and "outlasts" not in causes


def next_count(run: Run, series: Series, error: float, hopeless: bool) -> int:
    """How many trials to have played before looking again, or 0 if these will do."""
    if run.error is not None and not series.population and series.played < FIRST_TRIALS:
        return 0 if hopeless else FIRST_TRIALS
    most = series.population or MOST_TRIALS
    if run.error is None or error <= run.error or series.played >= most:
        return 0
    needed = math.ceil(series.played * (error / run.error) ** 2 * 1.05)
    return min(needed, 8 * series.played, most)


def error_of(duel: DuelResult) -> float:
    summaries = ((getattr(duel, name), floor) for name, floor in FLOORS.items())
    return float(max((it.ci95[1] - it.mean) / max(it.mean, floor) for it, floor in summaries))
