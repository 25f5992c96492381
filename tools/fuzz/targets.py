"""Every kind of input, with its share of a run."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from painchance.diagnostics import InputError
from tools.fuzz import doom, maps, projects, quake, zdoom
from tools.fuzz.stages import REFUSED, Stages


class Target(NamedTuple):
    make: Callable[[Random, Path], Stages]
    share: int  # of 1,000 inputs; the slower kinds have fewer
    uses_zdoom: bool = False


TARGETS = {
    "dehacked": Target(doom.dehacked, 130),
    "edf": Target(doom.edf, 30),
    "lump": Target(doom.lump, 40),
    "map": Target(doom.level, 80),
    "nodes": Target(doom.nodes, 35),
    "demo": Target(doom.demo, 55),
    "case": Target(doom.case_folder, 15),
    "player": Target(doom.player, 20),
    "sheets": Target(doom.sheets, 12),
    "layout": Target(maps.checked_map, 30),
    "budget": Target(maps.budget, 12),
    "encounter": Target(maps.encounter, 20),
    "decorate": Target(zdoom.decorate, 40, uses_zdoom=True),
    "zscript": Target(zdoom.zscript, 40, uses_zdoom=True),
    "program": Target(zdoom.program, 50, uses_zdoom=True),
    "natives": Target(zdoom.natives, 15, uses_zdoom=True),
    "zdoom-lump": Target(zdoom.lump, 24, uses_zdoom=True),
    "zdoom-case": Target(zdoom.case_folder, 20, uses_zdoom=True),
    "zdoom-map": Target(maps.zdoom_map, 12, uses_zdoom=True),
    "progs": Target(quake.progs, 120),
    "archive": Target(projects.archive, 55, uses_zdoom=True),
    "art": Target(projects.art, 60),
    "project": Target(projects.project, 45),
    "decohack": Target(projects.decohack, 25),
    "cache": Target(projects.cache, 15),
}
_TURNS = [name for name, it in TARGETS.items() for _ in range(it.share)]
Random(0).shuffle(_TURNS)


def target_of(number: int) -> str:
    return _TURNS[number % len(_TURNS)]


def attempt(target: str, seed: int, number: int, folder: Path) -> tuple[str, InputError | None]:
    """How far one input got, and the message that stopped it. Any other exception is a failure."""
    stage = REFUSED
    try:
        for passed in TARGETS[target].make(Random(f"{target} {seed} {number}"), folder):
            stage = passed
    except InputError as error:
        return stage, error
    return stage, None
