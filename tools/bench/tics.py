"""Tics a second inside the simulation alone, against dsda-doom's."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.doom.demo.playback import Outcome
from tools.bench.figure import Figure
from tools.cases import ours
from tools.cases.case import CASES, Case
from tools.reference.dsda import engine


def load(folder: Path) -> Case:
    """A case, with its longer demo if it has one."""
    case = Case.load(folder if folder.is_dir() else CASES / folder)
    if (case.folder / "bench.lmp").exists():
        case.demo = "bench.lmp"
    return case


def figures(folders: list[Path] | None, runs: int) -> Iterator[Figure]:
    usual = [CASES / "arena-duel", *sorted(CASES.glob("iwad-*")), *sorted(CASES.glob("crowd-*"))]
    ratios = []
    for case in map(load, folders or usual):
        theirs, mine = [], []
        for _ in range(runs):
            run, outcome = engine.play(case), _play_afresh(case)
            if outcome.tics != run.tics:
                raise InputError(f"{case.name}: we play {outcome.tics} tics, not {run.tics}")
            theirs.append(run.tics / run.sim_seconds)
            mine.append(outcome.tics / outcome.sim_seconds)
        figure = Figure(f"tics/s, {case.name}", max(mine), max(theirs), at_least=1.1)
        ratios.append(figure.ratio)
        yield figure
    yield Figure("geometric mean of those ratios", statistics.geometric_mean(ratios), at_least=1.5)


def _play_afresh(case: Case) -> Outcome:
    """In a new process, as the engine must, so that neither starts with warm caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_play, case).result()


def _play(case: Case) -> Outcome:
    return ours.prepare(case).run(onward=case.onward)
