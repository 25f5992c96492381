"""What is asked of a mod that loads. Each answer is also written as text and as JSON."""

from __future__ import annotations

import io
import json
import re
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import Any

import painchance
from painchance import Game
from painchance.balance.diff import FEWEST_TRIALS
from painchance.frontend import replays
from painchance.report.balance.diff import show_diff
from painchance.report.balance.sweep import show_sweep
from painchance.report.balance.table import show_table
from painchance.report.balance.threat import show_threat
from painchance.report.balance.tune import show_tuning
from painchance.report.check import show_check
from painchance.report.duel.terminal import show_duel
from painchance.report.pain.terminal import show_pain
from painchance.report.show.dot import as_dot
from painchance.report.show.terminal import show_actor, show_list
from painchance.report.terminal import Terminal
from painchance.results.duel import PLAYERS
from tools.fuzz.stages import SIMULATED, Stages

# With their shares.
USUAL = {"arena": 40, "duel": 12, "pain": 8, "check": 12, "show": 12, "list": 1, "export": 2}
SHEETS = {"table": 3, "diff": 3, "threat": 1, "sweep": 1, "tune": 1}
MOVING = {"moving": 1}

SHORT: dict[str, Any] = {"trials": 1, "jobs": 1, "max_seconds": 3}
_CROWD = 2000
_DEFINED = re.compile(rb"^(?:thingtype|weaponinfo|actor|class|Thing) (\w+)", re.MULTILINE)
_WEAPONS = ("pistol", "pistol", "rocket", "fist")


def present(result: Any, show: Callable[[Any, Terminal], None]) -> None:
    show(result, Terminal(io.StringIO()))
    json.dumps(result.as_json(), allow_nan=False)


def subject(chance: Random, text: bytes) -> str:
    """Mostly the imp, which the grafts and most samples change."""
    defined = [it.decode() for it in _DEFINED.findall(text)]
    return chance.choice(defined) if defined and chance.random() < 0.3 else "imp"


def ask(chance: Random, game: Game, thing: str, shares: Mapping[str, int] = USUAL) -> Stages:
    question = chance.choices(list(shares), list(shares.values()))[0]
    seed = chance.randrange(1000)
    if question == "arena":
        yield from _brawl(chance, game, thing, seed)
    elif question == "check":
        present(game.check(), lambda it, out: show_check(it, out, everything=True))
    elif question == "show":
        present(actor := game.show(chance.choice((thing, thing, "pistol"))), show_actor)
        as_dot(actor)
    elif question == "list":
        present(game.show(), show_list)
    else:
        (_sheet if question in SHEETS else _fight)(chance, game, thing, seed, question)
        yield SIMULATED


def _fight(chance: Random, game: Game, thing: str, seed: int, question: str) -> None:
    weapon = chance.choice(_WEAPONS)
    if question == "hunt":
        present(game.check(only=[chance.choice((thing, "pistol"))], seed=seed), show_check)
    elif question == "export":
        with tempfile.TemporaryDirectory() as folder:
            result = game.duel("pistol", thing, trial=seed, export=folder, max_seconds=3)
        replays(game, "pistol", thing, None, result)
    elif question == "pain":
        hit: dict[str, Any] = chance.choice(({"damage": 20}, {"by": "pistol"}, {"hits": 3}))
        present(game.pain(thing, trials=2, seed=seed, **hit), show_pain)
    else:
        terms: dict[str, Any] = SHORT | {"max_seconds": 6, "kill_all": chance.random() < 0.3}
        if question == "moving":
            terms |= {"player": chance.choice(PLAYERS[1:]), "awake": chance.random() < 0.5}
            terms |= {"room": chance.choice(("open", "pillars"))}
            thing = chance.choice((thing, thing, f"3x{thing}"))
        elif chance.random() < 0.25:
            weapon = "demon"
        present(game.duel(weapon, thing, seed=seed, **terms), show_duel)


def _sheet(chance: Random, game: Game, thing: str, seed: int, question: str) -> None:
    weapon = chance.choice(_WEAPONS)
    cell: dict[str, Any] = SHORT | {
        "weapons": weapon,
        "monsters": thing,
        "seed": seed,
        "cache": False,
    }
    if question == "table":
        present(game.table(**cell), show_table)
    elif question == "diff":
        cell["trials"] = FEWEST_TRIALS
        present(stock_game(game.rules).diff(game, **cell), show_diff)
    elif question == "threat":
        terms: dict[str, Any] = {"seconds": 2, "distance": 256, "weapons": weapon, "cache": False}
        present(game.threat(thing, trials=1, jobs=1, **terms), show_threat)
    elif question == "sweep":
        over = chance.choice(("health", "painchance", "distance"))
        present(game.sweep(weapon, thing, over, (100, 200), **SHORT), show_sweep)
    else:
        tuned = game.tune(weapon, thing, "health", "shots<=2", between=(1, 48), **SHORT)
        present(tuned, show_tuning)


@cache
def stock_game(rules: str | None) -> Game:
    return painchance.load(rules=rules)


def _brawl(chance: Random, game: Game, thing: str, seed: int) -> Stages:
    """Every state of the thing in a few seconds: it wakes, attacks, flinches and dies."""
    arena = game.arena(seed=seed, fast=chance.random() < 0.2)
    near = arena.spawn(thing, chance.choice((50, 120)), 0)
    arena.spawn(thing, 300, chance.choice((0, 100)))
    arena.step()
    yield SIMULATED
    for round_number in range(24):
        if round_number == 14:
            arena.hurt(near, chance.choice((1, 60, 10_000)), source=arena.player)
        arena.step(5, fire=round_number < 20, forward=25 * (round_number > 16))
        if len(arena.things) > _CROWD:  # more of the same would only use up the run's time
            break
    repr(near)
