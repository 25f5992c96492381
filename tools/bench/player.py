"""What a tic costs with the moving player, against one with the turret."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator
from dataclasses import replace

from painchance import engines
from painchance.model.duel import Duel
from painchance.model.engine import LoadOptions
from painchance.model.setup import DuelSetup, read_side
from painchance.mods.mod import read_mod
from tools.bench.figure import Figure
from tools.bench.quake import EXAMPLE

_DUELS = (
    ("ssg", "cacodemon", "open"),
    ("ssg", "baron", "open"),
    ("chaingun", "revenant", "open"),
    ("ssg", "cyberdemon", "open"),
    ("plasma", "arachnotron+2xmancubus", "open"),
    ("ssg+rocket", "4xbaron+12ximp", "open"),
    ("ssg", "arch-vile", "pillars"),
)
_QUAKE_DUELS = (
    ("ssg", "ogre", "open"),
    ("ng", "hell-knight", "open"),
    ("ssg+rl", "2xogre+3xwasp", "pillars"),
)
_SECONDS = 0.25  # of each run


def figures(runs: int) -> Iterator[Figure]:
    for rules, files in (("mbf21", []), ("gzdoom", []), ("quake", [EXAMPLE])):
        engine = engines.choose(read_mod(files), rules, LoadOptions())
        ratios = []
        for a, b, room in _QUAKE_DUELS if files else _DUELS:
            sides = read_side(engine, a, "fighter"), read_side(engine, b, "monster")
            setup = DuelSetup(*sides, skill=engine.skills.usual, room=room)
            duels = [engine.duel(replace(setup, player=it)) for it in ("skilled", "turret")]
            moving, still = map(min, zip(*(map(_cost, duels) for _ in range(runs)), strict=True))
            figure = Figure(f"ns a tic, {rules}, {a} {b}", moving, still, at_most=2)
            ratios.append(figure.ratio)
            yield figure
        yield Figure("geometric mean of those ratios", statistics.geometric_mean(ratios), at_most=2)


def _cost(duel: Duel) -> float:
    """Nanoseconds of CPU time for each tic of whole fights."""
    tics = trial = 0
    began = time.process_time_ns()
    while time.process_time_ns() - began < _SECONDS * 1e9:
        tics += duel.fight(trial).time
        trial += 1
    return (time.process_time_ns() - began) / tics
