"""A test bench for Doom-engine and Quake monsters.

import painchance

game = painchance.load("mymod.wad")
print(game.duel("ssg", "cacodemon").shots.median)
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.api import Game, load
    from painchance.lab.arena import Actor, Arena
    from painchance.lab.balance.results import DiffResult, SweepResult, TableResult
    from painchance.lab.balance.tune import TuneResult
    from painchance.lab.duel_result import DuelResult
    from painchance.lab.events import Event
    from painchance.lab.pain_result import PainResult, PainTable
    from painchance.lab.play_result import PlayResult
    from painchance.lab.show.result import ShowList, ShowResult
    from painchance.lab.tally import Summary
    from painchance.lint.finding import CheckResult, Finding

__all__ = [
    "Actor",
    "Arena",
    "CheckResult",
    "DiffResult",
    "DuelResult",
    "Event",
    "Finding",
    "Game",
    "InputError",
    "PainResult",
    "PainTable",
    "PlayResult",
    "ShowList",
    "ShowResult",
    "Summary",
    "SweepResult",
    "TableResult",
    "TuneResult",
    "load",
]

# Where each name lives. None is imported before it is used, so that a command starts quickly.
_HOMES = {
    "Actor": "lab.arena",
    "Arena": "lab.arena",
    "DiffResult": "lab.balance.results",
    "SweepResult": "lab.balance.results",
    "TableResult": "lab.balance.results",
    "TuneResult": "lab.balance.tune",
    "DuelResult": "lab.duel_result",
    "Event": "lab.events",
    "PlayResult": "lab.play_result",
    "ShowList": "lab.show.result",
    "ShowResult": "lab.show.result",
    "Summary": "lab.tally",
    "CheckResult": "lint.finding",
    "Finding": "lint.finding",
    "Game": "api",
    "PainResult": "lab.pain_result",
    "PainTable": "lab.pain_result",
    "load": "api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'painchance' has no attribute {name!r}")
    return getattr(import_module(f"painchance.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
