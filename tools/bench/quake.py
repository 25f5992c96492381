"""Quake: fights a second against DarkPlaces, and hits a second against the interpreted machine."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import painchance
from painchance.diagnostics import InputError, Position
from painchance.engines.quake.engine import QuakeEngine
from painchance.engines.quake.names import class_of
from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.trials import PainTrial, Tally, Volley
from painchance.engines.quake.vm import machine
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from tools import command
from tools.bench.figure import Figure
from tools.cases.case import ROOT
from tools.reference.quake import darkplaces
from tools.reference.quake.fights import Fight, our_figures
from tools.reference.quake.referee import Referee, figures_of

EXAMPLE = ROOT / "examples" / "quake" / "progs.dat"

_CHECKED_TRIALS = 32
_SECONDS = 0.5  # of each timing
_LOADS = {"single hits": 1, "streams of 30": 30}
_FIGHTS = (Fight("ssg", "ogre"), Fight("rl", "hell_knight"), Fight("ogre", "hell_knight"))
_THEIR_TRIALS, _OUR_TRIALS = 50, 1000


def figures(progs: Path, monster: str, runs: int) -> Iterator[Figure]:
    yield from fights(progs, runs)
    yield from hits(progs, monster, runs)


def fights(progs: Path, runs: int) -> Iterator[Figure]:
    """By CPU time. All of our `duel` counts against us, and none of the server's start-up.

    Each engine has a fresh level for each fight. A second row leaves that out for DarkPlaces
    alone, by taking off the time of as many fights that end at once.
    """
    game, referee = painchance.load(progs, rules=darkplaces.RULES), Referee(progs)

    def theirs(fight: Fight, trials: int, **limit: float) -> float:
        run = referee.run(fight, trials, **limit)
        figures_of(run, trials)  # they must all have ended
        return run.cpu_seconds

    def ours(fight: Fight) -> float:
        began = time.process_time()
        our_figures(game, fight, _OUR_TRIALS)
        return time.process_time() - began

    for fight in _FIGHTS:
        rounds = [
            (
                ours(fight),
                theirs(fight, _THEIR_TRIALS + 1),
                theirs(fight, 1),
                theirs(fight, _THEIR_TRIALS + 1, max_seconds=0),
            )
            for _ in range(runs)
        ]
        mine, whole, start_up, levels = map(min, zip(*rounds, strict=True))
        rate, label = _OUR_TRIALS / mine, f"fights/s, {fight.a} {fight.b}, to DarkPlaces"
        yield Figure(label, rate, _THEIR_TRIALS / (whole - start_up), at_least=20)
        if whole > levels:
            yield Figure(
                "  without its loading of levels", rate, (_THEIR_TRIALS + 1) / (whole - levels)
            )


def hits(progs: Path, monster: str, runs: int) -> Iterator[Figure]:
    line = [sys.executable, "-m", "tools.bench.quake", str(progs.resolve()), monster, str(runs)]

    def measure_with(env: dict[str, str]) -> Any:
        run = subprocess.run(line, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)
        if run.returncode:
            raise InputError(run.stderr.strip().removeprefix("error: "))
        return json.loads(run.stdout)

    fast, slow = measure_with({}), measure_with({"PYTHONPATH": str(ROOT / "src")})
    if not fast["compiled"] or slow["compiled"]:
        raise InputError("the package in use must be compiled, and src/ must not be: see --help")
    if fast["results"] != slow["results"]:
        raise InputError("the compiled and the interpreted machine give different results")
    for load in _LOADS:
        yield Figure(f"hits/s, {load}, to interpreted", fast[load], slow[load], at_least=20)


def _measure(path: str, monster: str, runs: int) -> dict[str, object]:
    mod = read_mod([path])
    if mod.progs is None:
        raise InputError("this holds no progs.dat", Position(path))
    engine = QuakeEngine.load(mod, None, LoadOptions())
    results: list[str] = []
    report: dict[str, object] = {"compiled": not machine.__file__.endswith(".py")}
    for load, hits in _LOADS.items():
        rig = PainTrial(engine.new_level(), Setup(3, class_of(engine.level, monster)), 0)
        start = rig.start(0, 3.0)
        rig.learn_ordinary_life(start, 0, 10.0)
        volley, tally = Volley(10.0, 0.0, hits, 0.35), Tally()
        rig.run(start, volley, 0, _CHECKED_TRIALS, tally)
        results.append(repr((rig.kinds, tally.histories, tally.shares)))
        batch = max(1, 120 // hits)
        rig.run(start, volley, _CHECKED_TRIALS, 16 * batch, tally)  # past the first, slower trials
        rates = []
        for _ in range(runs):
            began, before = time.process_time(), tally.trials
            while (spent := time.process_time() - began) < _SECONDS:
                rig.run(start, volley, tally.trials, batch, tally)
            rates.append(int(tally.trials - before) * hits / spent)
        report[load] = max(rates)
    return report | {"results": results}


def _report() -> int:
    print(json.dumps(_measure(sys.argv[1], sys.argv[2], int(sys.argv[3]))))
    return 0


if __name__ == "__main__":
    command.run(_report)
