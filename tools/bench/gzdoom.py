"""Tics a second inside the simulation alone, against GZDoom's, with each library."""

from __future__ import annotations

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.zdoom.demo.case import Case, read_case
from painchance.engines.zdoom.demo.play import find_map
from painchance.engines.zdoom.library import read_library
from painchance.engines.zdoom.load import load_game
from painchance.engines.zdoom.lumps.cvars import set_cvars
from painchance.engines.zdoom.sim import start, ticker
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.plan import Plan
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.settings import Settings
from painchance.mods.mod import read_mod
from painchance.runner.garbage import collect_seldom
from tools.bench.figure import Figure
from tools.cases.case import ROOT, SHARED

CASES = ROOT / "tests" / "cases" / "gzdoom"
RECORD = SHARED / "reference" / "gzdoom" / "record"
_DUELS = ("stock-monster-revenant", "stock-monster-doomimp", "stock-weapon-supershotgun")
_CROWD, _CROWD_TICS = "crowd-200", 1050


def figures(folders: list[Path] | None, record: Path, runs: int) -> Iterator[Figure]:
    if "GZDOOM" not in os.environ or not record.is_file():
        raise InputError("name the engine with $GZDOOM, and its recorder with --record")
    libraries = {"built-in": "none", "pk3": str(Path(os.environ["GZDOOM"]).with_name("gzdoom.pk3"))}
    ratios: dict[str, list[float]] = {it: [] for it in libraries}
    for given in folders or map(Path, (*_DUELS, _CROWD)):
        folder = given if given.is_dir() else CASES / given
        is_crowd = folder.name == _CROWD
        tics = _CROWD_TICS if is_crowd else len(read_case(folder).commands)
        theirs: list[float] = []
        ours: dict[str, list[float]] = {it: [] for it in libraries}
        for _ in range(runs):
            theirs.append(_engine_speed(record, folder, tics))
            for name, library in libraries.items():
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    ours[name].append(process.submit(_our_speed, folder, library, tics).result())
        for name, speeds in ours.items():
            goal = 0.5 if name == "pk3" else None if is_crowd else 3
            label = f"tics/s, {folder.name.removeprefix('stock-')}, {name}"
            figure = Figure(label, max(speeds), max(theirs), at_least=goal)
            ratios[name] += [] if is_crowd else [figure.ratio]
            yield figure
    for name, found in ratios.items():
        if len(found) > 1:
            yield Figure(
                f"geometric mean without the crowd, {name}", statistics.geometric_mean(found)
            )


def _engine_speed(record: Path, folder: Path, tics: int) -> float:
    line = [sys.executable, str(record), str(folder), "--time", "--tics", str(tics)]
    run = subprocess.run([*line, "--set", "vm_jit_aot=1"], capture_output=True, text=True)
    found = re.search(r"(\d+) tics/s", run.stdout)
    if found is None:
        raise InputError(f"the engine did not play {folder.name}: {run.stderr.strip()}")
    return float(found[1])


def _our_speed(folder: Path, library: str, tics: int) -> float:
    """Of a second playing, since the engine too has compiled its functions before it is timed."""
    collect_seldom()
    case = read_case(folder)
    case.commands = (case.commands + case.commands[-1:] * tics)[:tics]
    mod = read_mod(case.files)
    loaded, data = load_game(mod, read_library(library)), find_map(mod)
    set_cvars(loaded.lumps.cvars, case.cvars.items())
    game, plan = Game(loaded.program, Settings(loaded.lumps, case.skill, data.name)), Plan(data)
    _seconds(case, game, plan)
    return tics / _seconds(case, game, plan)


def _seconds(case: Case, game: Game, plan: Plan) -> float:
    classes = game.program.classes
    world = start.new_world(game, plan, case.seed)
    if case.health is not None:
        life.set_health(world, case.health)
    for item, amount in case.give:
        life.give(world, classes[item.lower()], amount)
    began = time.process_time()
    for forward, side, yaw, pitch, buttons, weapon in case.commands:
        if weapon:
            life.select(world, classes[weapon.lower()])
        life.command(world, forward, side, yaw, pitch, buttons)
        ticker.tick(world)
    spent = time.process_time() - began
    if world.unsupported:
        raise InputError(
            f"the case reaches {next(iter(world.unsupported))}, which is not simulated"
        )
    close(world)
    return spent
