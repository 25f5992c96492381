"""Every weapon against every monster, each to a target error."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from painchance.diagnostics import InputError
from painchance.lab.balance.options import Names, Run, SheetOptions, read_names, read_run
from painchance.lab.balance.pool import work_through
from painchance.lab.balance.results import Cell, Entry, TableResult
from painchance.lab.balance.ring import Ring, Series
from painchance.lab.duel_result import DuelResult
from painchance.lab.setting import TICS_PER_SECOND
from painchance.lab.trials import STARTING_POINTS

FIRST_TRIALS = 100
MOST_TRIALS = 100_000
# A mean near 0 has no useful relative error, so a smaller mean is measured as if it were this.
FLOORS = {"shots": 1, "tics_to_kill": TICS_PER_SECOND}


def make_table(ring: Ring, options: SheetOptions) -> TableResult:
    run = read_run(options, SheetOptions)
    weapons = _choose(ring, options.get("weapons"), is_a=True)
    monsters = _choose(ring, options.get("monsters"), is_a=False)
    pairs = [(weapon.name, monster.name) for monster in monsters for weapon in weapons]
    jobs = run.jobs if ring.scripts is None else 1
    cells = work_through(partial(_measure, ring, run), pairs, jobs, options.get("progress"))
    if not any(it.duel for it in cells):
        raise InputError(cells[0].problem if cells else "this game has no monsters")
    return assemble(ring, run, weapons, monsters, cells)


def assemble(
    ring: Ring, run: Run, weapons: Sequence[Entry], monsters: Sequence[Entry], cells: Sequence[Cell]
) -> TableResult:
    notes = []
    if short := sum(it.duel.trials >= MOST_TRIALS for it in cells if it.duel and run.error):
        notes.append(
            f"Cells that stopped at {MOST_TRIALS:,} fights, whatever their error: {short}."
        )
    head = ring.files, ring.rules, ring.generator, run.terms, run.error
    return TableResult(*head, tuple(weapons), tuple(monsters), tuple(cells), tuple(notes))


def _choose(ring: Ring, given: Names, is_a: bool) -> list[Entry]:
    typed = read_names("weapons" if is_a else "monsters", given)
    if typed is None:
        return list(ring.roster(is_a).values())
    return list(dict.fromkeys(ring.entry(it, is_a) for it in typed))


def _measure(ring: Ring, run: Run, pair: tuple[str, str]) -> Cell:
    try:
        series = Series(ring, ring.setting(*pair, run.terms), run.terms.seed)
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
