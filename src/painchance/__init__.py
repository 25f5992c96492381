"""A test bench for Doom-engine and Quake monsters.

import painchance

game = painchance.load("mymod.wad")
print(game.duel("ssg", "cacodemon").shots.median)
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from painchance import compiled
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.api import Game, load
    from painchance.arena import Actor, Arena, Sector, Weapon
    from painchance.results.balance import DiffResult, SweepResult, TableResult, TuneResult
    from painchance.results.check import CheckResult, Finding
    from painchance.results.duel import DuelResult
    from painchance.results.encounter import EncounterResult
    from painchance.results.events import Event
    from painchance.results.expect import TestResult
    from painchance.results.maps import MapsResult
    from painchance.results.pain import FlinchResult, PainResult, PainTable
    from painchance.results.play import PlayResult
    from painchance.results.run import RunResult, ScriptError
    from painchance.results.show import ShowList, ShowResult
    from painchance.results.summary import Summary
    from painchance.results.threat import ThreatResult

__all__ = [
    "Actor",
    "Arena",
    "CheckResult",
    "DiffResult",
    "DuelResult",
    "EncounterResult",
    "Event",
    "Finding",
    "FlinchResult",
    "Game",
    "InputError",
    "MapsResult",
    "PainResult",
    "PainTable",
    "PlayResult",
    "RunResult",
    "ScriptError",
    "Sector",
    "ShowList",
    "ShowResult",
    "Summary",
    "SweepResult",
    "TableResult",
    "TestResult",
    "ThreatResult",
    "TuneResult",
    "Weapon",
    "load",
]

compiled.install()

# Where each name lives. None is imported before it is used, so that a command starts quickly.
_HOMES = {
    "Actor": "arena",
    "Arena": "arena",
    "Sector": "arena",
    "Weapon": "arena",
    "DiffResult": "results.balance",
    "SweepResult": "results.balance",
    "TableResult": "results.balance",
    "TuneResult": "results.balance",
    "DuelResult": "results.duel",
    "EncounterResult": "results.encounter",
    "Event": "results.events",
    "MapsResult": "results.maps",
    "PlayResult": "results.play",
    "RunResult": "results.run",
    "ScriptError": "results.run",
    "ShowList": "results.show",
    "ShowResult": "results.show",
    "Summary": "results.summary",
    "TestResult": "results.expect",
    "ThreatResult": "results.threat",
    "CheckResult": "results.check",
    "Finding": "results.check",
    "FlinchResult": "results.pain",
    "Game": "api",
    "PainResult": "results.pain",
    "PainTable": "results.pain",
    "load": "api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'painchance' has no attribute {name!r}")
    return getattr(import_module(f"painchance.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
