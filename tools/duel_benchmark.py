"""Whole duels per second, and start-up, against dsda-doom in the same run.

    PYTHONPATH=$(python -m tools.build) python -m tools.duel_benchmark [A B]

dsda-doom's figure is one process for each duel, with no picture and no sound, as a script around
a port would do it. Ours is the whole command, start-up included. Each is the best of --runs.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import painchance
from painchance.lab import bout
from painchance.lab.work.crew import usable_cores
from tools import command, engine
from tools.case import ROOT, Case

_FIRST_COMMAND = ("flak-cannon", "cinder-knight", "-f", str(ROOT / "examples" / "cinder.deh"))


def _seconds_of(*arguments: str) -> float:
    started = perf_counter()
    line = [sys.executable, "-m", "painchance", "duel", *arguments]
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return perf_counter() - started


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("a", nargs="?", default="ssg")
    parser.add_argument("b", nargs="?", default="cacodemon")
    parser.add_argument("--trials", type=int, default=40_000)
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    if bout.__file__.endswith(".py"):
        print("The simulator is running interpreted: see --help.")
    game, sides = painchance.load(), (given.a, given.b)
    times: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        game.duel(*sides, trial=game.duel(*sides, trials=101).fights.median, export=folder)
        engine.find()
        for _ in range(max(1, given.runs)):
            started = perf_counter()
            run = engine.play(Case.load(Path(folder)))
            taken = {"process": perf_counter() - started, "start": run.startup_seconds}
            for jobs in ("1", "2"):
                taken[jobs] = _seconds_of(*sides, "--trials", str(given.trials), "--jobs", jobs)
            taken["single"] = _seconds_of(*sides, "--trials", "1")
            taken["first"] = _seconds_of(*_FIRST_COMMAND)
            for key, seconds in taken.items():
                times.setdefault(key, []).append(seconds)
    best = {key: min(seconds) for key, seconds in times.items()}
    theirs, one, two = 1 / best["process"], given.trials / best["1"], given.trials / best["2"]
    print(f"{given.a} against {given.b}, with {usable_cores()} cores")
    print(f"dsda-doom, a process each  {theirs:8.1f} duels/s")
    print(f"--jobs 1                   {one:8.1f} duels/s  {one / theirs:7.1f} times dsda-doom")
    print(f"--jobs 2                   {two:8.1f} duels/s  {two / one:7.2f} times --jobs 1")
    print(f"dsda-doom's start-up       {best['start']:8.3f} s")
    for label, key in (("a duel of one trial", "single"), ("the example mod's duel", "first")):
        print(f"{label:26} {best[key]:8.3f} s        {best[key] / best['start']:7.1f} times that")
    return 0


if __name__ == "__main__":
    command.run(main)
