"""Every weapon against every monster, each to a target error."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from painchance.balance.cells import work_through
from painchance.balance.entrants import Entrants, knowing
from painchance.balance.options import (
    Run,
    SheetOptions,
    is_cached,
    read_run,
    read_runner,
    read_typed,
)
from painchance.balance.series import Series
from painchance.diagnostics import InputError
from painchance.duel.job import STARTING_POINTS, DuelJob
from painchance.engines.doom.engine import DoomEngine
from painchance.model.setup import TICS_PER_SECOND
from painchance.results.balance import Cell, Entry, TableResult
from painchance.results.duel import DuelResult

FIRST_TRIALS = 100
MOST_TRIALS = 100_000
# A mean near 0 has no useful relative error, so a smaller mean is measured as if it were this.
FLOORS = {"shots": 1, "tics_to_kill": TICS_PER_SECOND}


def make_table(ring: DoomEngine, files: tuple[str, ...], options: SheetOptions) -> TableResult:
    run, runner = read_run(options, SheetOptions), read_runner(options, ring)
    typed = read_typed(options)
    ring = knowing(ring, *typed)
    weapons, monsters = _choose(ring, typed[0], True), _choose(ring, typed[1], False)
    pairs = [(weapon.name, monster.name) for monster in monsters for weapon in weapons]
    work, progress = partial(_measure, ring, run), options.get("progress")
    cells, cached = work_through(work, pairs, runner, progress, is_cached(options, ring))
    if not any(it.duel for it in cells):
        raise InputError(cells[0].problem if cells else "this game has no monsters")
    return replace(assemble(ring, files, run, weapons, monsters, cells), cached=cached)


def assemble(
    ring: DoomEngine,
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
    head = files, ring.rules.name, ring.rules.generator, run.terms, run.error
    return TableResult(*head, tuple(weapons), tuple(monsters), tuple(cells), tuple(notes))


def _choose(ring: DoomEngine, typed: list[str] | None, is_a: bool) -> list[Entry]:
    roster = Entrants(ring, is_a)
    for text in typed or ():
        ring.knowing(text, is_a)  # refuses it as a duel would
    return roster.everyone() if typed is None else list(dict.fromkeys(map(roster.entry, typed)))


def _measure(ring: DoomEngine, run: Run, pair: tuple[str, str]) -> Cell:
    try:
        series = Series(DuelJob(ring, *pair, run.terms))
        count = first_count(run, series)
        while count:
            series.play_to(count)
            duel = series.result()
            count = next_count(run, series, error_of(duel))
    except InputError as error:
        return Cell(*pair, None, str(error))
    return Cell(*pair, duel, error=error_of(duel))


def first_count(run: Run, series: Series) -> int:
    return run.trials or (STARTING_POINTS if series.population else FIRST_TRIALS)


def next_count(run: Run, series: Series, error: float) -> int:
    """How many trials to have played before looking again, or 0 if these will do."""
    most = series.population or MOST_TRIALS
    if run.error is None or error <= run.error or series.played >= most:
        return 0
    needed = math.ceil(series.played * (error / run.error) ** 2 * 1.05)
    return min(needed, 8 * series.played, most)


def error_of(duel: DuelResult) -> float:
    summaries = ((getattr(duel, name), floor) for name, floor in FLOORS.items())
    return float(max((it.ci95[1] - it.mean) / max(it.mean, floor) for it, floor in summaries))
