"""The time and peak memory of whole commands, start-up included."""

from __future__ import annotations

import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import painchance
from painchance.diagnostics import InputError
from tools.bench import tics
from tools.bench.figure import Figure
from tools.cases.case import CASES, ROOT, Case
from tools.reference.dsda import engine

# A process's peak memory starts at its parent's, so a bare interpreter has to be the parent.
_METER = """
import os, sys, time
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e6)
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(*arguments: str) -> Cost:
    line = [sys.executable, "-I", "-S", "-c", _METER, sys.executable, "-m", "painchance"]
    run = subprocess.run([*line, *arguments], cwd=ROOT, capture_output=True, text=True)
    if run.returncode:
        raise InputError(f"painchance {shlex.join(arguments)} failed: {run.stderr.strip()}")
    return Cost(*map(float, run.stdout.split()))


def first_command() -> list[str]:
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    return shlex.split(readme.split("\n$ painchance ", 1)[1].splitlines()[0])


def duels(a: str, b: str, trials: int, runs: int) -> Iterator[Figure]:
    tenth = trials // 10
    trials = tenth * 10
    lines = [
        ["duel", a, b, "--trials", str(count), "--jobs", str(jobs)]
        for count, jobs in ((tenth, 1), (trials, 1), (trials, 2))
    ]
    costs, processes, starts = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        game = painchance.load()
        game.duel(a, b, trial=game.duel(a, b, trials=101).fights.median, export=folder)
        case = Case.load(Path(folder))
        engine.find()  # which builds the probe
        for _ in range(runs):
            began = perf_counter()
            starts.append(engine.play(case).startup_seconds)
            processes.append(perf_counter() - began)
            costs.append([cost_of(*line) for line in (first_command(), *lines)])
    first, few, many, shared = map(min, zip(*costs, strict=True))
    rate = trials / many.seconds
    yield Figure("duels/s, to a dsda-doom process each", rate, 1 / min(processes), at_least=500)
    yield Figure("duels/s, two jobs to one", trials / shared.seconds, rate, at_least=1.7)
    yield Figure("s, first command to dsda-doom's start-up", first.seconds, min(starts), at_most=16)
    yield Figure(f"s, {trials:,} trials to a tenth", many.seconds, few.seconds, at_most=11)
    yield Figure("peak MB, the same", many.megabytes, few.megabytes, at_most=1.1)


def crowd() -> Iterator[Figure]:
    case = tics.load(CASES / "crowd-5000")
    files = [f"--file={path}" for path in case.wad_paths() + case.patch_paths()]
    cost = cost_of("play", str(case.folder / case.demo), "--iwad", case.iwad, *files)
    yield Figure("peak MB, play with 5,000 monsters", cost.megabytes, at_most=300)
