"""Tics and duels a second, against another installed release, through the public API of both."""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator

from painchance.diagnostics import InputError
from tools.bench import tics
from tools.bench.figure import Figure
from tools.cases.case import CASES

_LEAST = 0.97
_CASES = ("arena-duel", "iwad-freedoom1-demo1", "iwad-freedoom2-demo3", "crowd-200")
_DUELS = (
    ("mbf21", "ssg", "cacodemon", 3000),
    ("vanilla", "chaingun", "cyberdemon", 256),
    ("mbf21", "cyberdemon", "3xBaron", 300),
    ("eternity", "rocket", "revenant", 2000),
    ("gzdoom", "ssg", "cacodemon", 1000),
)
# Each prints its best rate. CPU time leaves out what else the machine does.
PLAY = """
files, demo, iwad = json.loads(sys.argv[1])
plays = [painchance.load(*files).play(demo, iwad=iwad) for _ in range(3)]
print(max(it.tics / it.sim_seconds for it in plays))
"""
DUEL = """
rules, a, b, trials, *files = json.loads(sys.argv[1])
game = painchance.load(*files, rules=rules)
game.duel(a, b, trials=10, jobs=1)
run = lambda: game.duel(a, b, trials=trials, jobs=1)
print(trials / min(timeit.repeat(run, timer=time.process_time, number=1, repeat=2)))
"""


def plays() -> dict[str, object]:
    """What PLAY is given, by the name of the case."""
    found: dict[str, object] = {}
    for case in (tics.load(CASES / it) for it in _CASES):
        files = [str(it) for it in case.wad_paths() + case.patch_paths()]
        demo = case.folder / case.demo
        found[case.name] = files, str(demo) if demo.exists() else case.demo, case.iwad
    return found


def figures(python: str | None, runs: int) -> Iterator[Figure]:
    if python is None:
        raise InputError("name the other release's Python with --against")
    duels = {f"{a} against {b}, {rules}": (rules, a, b, n) for rules, a, b, n in _DUELS}
    for unit, script, loads in (("tics/s", PLAY, plays()), ("duels/s", DUEL, duels)):
        ratios = []
        for name, load in loads.items():
            pairs = [[rate(it, script, load) for it in (None, python)] for _ in range(runs)]
            ours, theirs = map(max, zip(*pairs, strict=True))
            ratios.append(ours / theirs)
            yield Figure(f"{unit}, {name}", ours, theirs)
        mean = statistics.geometric_mean(ratios)
        yield Figure(f"{unit}, geometric mean of those ratios", mean, at_least=_LEAST)


def rate(python: str | None, script: str, load: object) -> float:
    # PYTHONPATH may hold our build, which the other Python must not see.
    environment = {k: v for k, v in os.environ.items() if not (python and k == "PYTHONPATH")}
    code = f"import json, sys, time, timeit, painchance{script}"
    line = [python or sys.executable, "-P", "-c", code, json.dumps(load)]
    run = subprocess.run(line, env=environment, capture_output=True, text=True)
    if run.returncode:
        raise InputError(f"{line[0]} failed: {run.stderr.strip()}")
    return float(run.stdout)
