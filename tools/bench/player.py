"""What a tic costs with the moving player, against one with the turret."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator

from painchance.engines.doom.engine import DoomEngine
from painchance.engines.doom.mod import DoomMod
from painchance.model.engine import Duel
from painchance.model.setup import DuelSetup, read_side
from tools.bench.figure import Figure

_DUELS = (
    ("ssg", "cacodemon", "open"),
    ("ssg", "baron", "open"),
    ("chaingun", "revenant", "open"),
    ("ssg", "cyberdemon", "open"),
    ("plasma", "arachnotron+2xmancubus", "open"),
    ("ssg+rocket", "4xbaron+12ximp", "open"),
    ("ssg", "arch-vile", "pillars"),
)
_TICS = 200_000  # in each run


def figures(runs: int) -> Iterator[Figure]:
    engine = DoomEngine(DoomMod(), "mbf21")
    ratios = []
    for a, b, room in _DUELS:
        sides = read_side(engine, a, "fighter"), read_side(engine, b, "monster")
        duels = [
            engine.duel(DuelSetup(*sides, player=it, room=room)) for it in ("skilled", "turret")
        ]
        moving, still = map(min, zip(*(map(_cost, duels) for _ in range(runs)), strict=True))
        figure = Figure(f"ns a tic, {a} {b}", moving, still, at_most=2)
        ratios.append(figure.ratio)
        yield figure
    yield Figure("geometric mean of those ratios", statistics.geometric_mean(ratios), at_most=2)


def _cost(duel: Duel) -> float:
    """Nanoseconds of CPU time for each tic of whole fights."""
    tics = trial = 0
    began = time.process_time_ns()
    while tics < _TICS:
        tics += duel.fight(trial).time
        trial += 1
    return (time.process_time_ns() - began) / tics
