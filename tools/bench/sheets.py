"""Whole tables against another installed release: their time, their errors and their means."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from painchance.balance.options import USUAL_ERROR
from painchance.balance.pace import FLOORS
from painchance.diagnostics import InputError
from tools import command
from tools.bench.figure import Figure

_SHARE = 0.25  # of the other release's time
_RUNAWAY = 2  # times the stock table's
_TWO_JOBS = 0.7  # of the time of one, by the clock; neither can share its start-up
# A turret that is pushed now walks back, which the first release's did not. Pinned, they are alike.
_SAME_FIGHTS = "--stance", "pinned", "--weapons", "pistol,shotgun,ssg,chaingun,rocket,plasma,bfg"

_Cell = dict[str, Any]


class _Table(NamedTuple):
    seconds: float  # of CPU, start-up included
    by_the_clock: float
    cells: dict[tuple[str, str], _Cell]


def figures(
    python: str | None, patch: Path | None, runaway: Path | None, runs: int
) -> Iterator[Figure]:
    if python is None:
        raise InputError("name the other release's Python with --against")
    lines: dict[str, tuple[str | None, Path | None, int]] = {"stock": (None, None, 1)}
    lines |= {"their stock": (python, None, 1), "jobs": (None, None, 2)}
    if runaway:
        lines["runaway"] = None, runaway, 1
    if patch:
        lines |= {"patch": (None, patch, 1), "their patch": (python, patch, 1)}
    played = [{name: _play(*it) for name, it in lines.items()} for _ in range(runs)]
    best = {name: min((it[name] for it in played), key=lambda it: it.seconds) for name in lines}
    yield from _compared("stock", best["stock"], best["their stock"])
    yield _agreement(python, None)
    if patch:
        yield from _compared(patch.stem, best["patch"], best["their patch"])
        yield _agreement(python, patch)
    if runaway:
        pair = best["runaway"].seconds, best["stock"].seconds
        yield Figure(f"s, table of {runaway.stem} to the stock one", *pair, at_most=_RUNAWAY)
    two, one = (min(it[name].by_the_clock for it in played) for name in ("jobs", "stock"))
    yield Figure("s by the clock, two jobs to one", two, one, at_most=_TWO_JOBS)
    unlike = sum(it != best["stock"].cells[pair] for pair, it in best["jobs"].cells.items())
    yield Figure("  cells that differ", unlike, at_most=0)


def _compared(name: str, ours: _Table, theirs: _Table) -> Iterator[Figure]:
    """A cell with a timeout has only a bound, and neither release states an error for it."""
    yield Figure(f"s, table of {name}", ours.seconds, theirs.seconds, at_most=_SHARE)
    ended = [_ended(it) for it in (ours, theirs)]
    yield Figure("  cells", len(ours.cells), len(theirs.cells), at_least=1)
    yield Figure("  cells in which every fight ended", *map(len, ended))
    worst = [100 * max(it["error"] for it in cells.values()) for cells in ended]
    yield Figure("  their largest error, %", worst[0], at_most=100 * USUAL_ERROR)
    yield Figure("  the same in the other release", worst[1])


def _agreement(python: str, patch: Path | None) -> Figure:
    """The seeds differ, so that the two samples are independent."""
    ours = _ended(_play(None, patch, 1, *_SAME_FIGHTS, "--seed", "1"))
    theirs = _ended(_play(python, patch, 1, *_SAME_FIGHTS, "--seed", "2"))
    pairs = [(it, theirs[pair]) for pair, it in ours.items() if pair in theirs]
    agreeing = sum(_agree(*it, measure) for it in pairs for measure in FLOORS)
    return Figure(
        "  means that agree, guns pinned", agreeing, len(pairs) * len(FLOORS), at_least=0.93
    )


def _ended(table: _Table) -> dict[tuple[str, str], _Cell]:
    return {pair: it for pair, it in table.cells.items() if it["trials"] and not it["timeouts"]}


def _agree(one: _Cell, other: _Cell, measure: str) -> bool:
    """Within the errors that the two state."""
    means = one[measure]["mean"], other[measure]["mean"]
    margin = (one["error"] ** 2 + other["error"] ** 2) ** 0.5 * max(*means, FLOORS[measure])
    return bool(abs(means[0] - means[1]) <= margin)


def _play(python: str | None, patch: Path | None, jobs: int, *options: str) -> _Table:
    # PYTHONPATH may hold our build, which the other Python must not see.
    environment = {k: v for k, v in os.environ.items() if not (python and k == "PYTHONPATH")}
    line = [python or sys.executable, "-P", "-m", "painchance", "table", "--no-cache", "--json"]
    line += ["--jobs", str(jobs), *options, *(["-f", str(patch.resolve())] if patch else [])]
    before, began = command.children_seconds(), perf_counter()
    with tempfile.TemporaryDirectory() as folder:  # which has no painchance.toml
        run = subprocess.run(line, cwd=folder, env=environment, capture_output=True, text=True)
    seconds, by_the_clock = command.children_seconds() - before, perf_counter() - began
    if run.returncode:
        raise InputError(f"{line[0]} failed: {run.stderr.strip()}")
    cells = {(it["weapon"], it["monster"]): it for it in json.loads(run.stdout)["cells"]}
    return _Table(seconds, by_the_clock, cells)
