"""A damaged progs.dat, and one question about it."""

from __future__ import annotations

from pathlib import Path
from random import Random

import painchance
from painchance.engines.quake.engine import QuakeEngine
from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.trials import PainTrial, Tally, Volley
from painchance.engines.quake.weapons import STOCK
from painchance.frontend import replays
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from painchance.report.balance.table import show_table
from painchance.report.check import show_check
from painchance.report.duel.terminal import show_duel
from painchance.report.pain.terminal import show_pain
from painchance.report.show.dot import as_dot
from painchance.report.show.terminal import show_actor, show_list
from painchance.results.duel import PLAYERS
from tools.fuzz import mutate, samples
from tools.fuzz.questions import SHORT, present
from tools.fuzz.stages import LOADED, SIMULATED, Stages

# With their shares. A whole `pain` takes thousands of hits, so mostly just a few are dealt.
_QUESTIONS = {"hits": 25, "pain": 3, "duel": 25, "infight": 15, "show": 10, "list": 2, "check": 20}
_QUESTIONS |= {"table": 4}


def progs(chance: Random, folder: Path) -> Stages:
    data, monsters = samples.progs()
    path = folder / "progs.dat"
    path.write_bytes(mutate.progs(chance, data))
    monster, skill, seed = chance.choice(monsters), chance.randrange(4), chance.randrange(1000)
    weapon = chance.choice(STOCK).name
    either = chance.choice((monster, monster, weapon))
    question = chance.choices(list(_QUESTIONS), list(_QUESTIONS.values()))[0]
    if question == "hits":
        level = QuakeEngine.load(read_mod([path]), None, LoadOptions()).level
        yield LOADED
        rig = PainTrial(level, Setup(skill, monster), 0)
        rig.run(rig.start(0, 2.0), Volley(40.0, 0.0, 3, 0.4), 0, 2, Tally())
        yield SIMULATED
        return
    game = painchance.load(path, rules=chance.choice(("quake", "darkplaces")))
    yield LOADED
    if question == "pain":
        present(game.pain(monster, skill=skill, hits=2, trials=4), show_pain)
    elif question == "check":
        present(game.check(only=[either], seed=seed), show_check)
    elif question == "show":
        present(actor := game.show(either), show_actor)
        as_dot(actor)
    elif question == "list":
        present(game.show(), show_list)
    elif question == "table":
        present(game.table(weapons=weapon, monsters=monster, cache=False, **SHORT), show_table)
    else:
        a = weapon if question == "duel" else chance.choice(monsters)
        b = chance.choice((monster, monster, f"3x{monster}"))
        player = chance.choice(PLAYERS) if question == "duel" else PLAYERS[0]
        result = game.duel(a, b, skill=skill, trial=seed, player=player, jobs=1, max_seconds=6)
        present(result, show_duel)
        if chance.random() < 0.2:
            replays(game, a, b, None, result)
    yield SIMULATED
