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
    "dehacked": Target(doom.dehacked, 100),
    "edf": Target(doom.edf, 22),
    "lump": Target(doom.lump, 40),
    "map": Target(doom.level, 70),
    "nodes": Target(doom.nodes, 25),
    "demo": Target(doom.demo, 70),
    "case": Target(doom.case_folder, 12),
    "player": Target(doom.player, 15),
    "sheets": Target(doom.sheets, 10),
    "map-lumps": Target(maps.map_lumps, 83),
    "layout": Target(maps.checked_map, 15),
    "budget": Target(maps.budget, 10),
    "encounter": Target(maps.encounter, 12),
    "decorate": Target(zdoom.decorate, 22, uses_zdoom=True),
    "zscript": Target(zdoom.zscript, 20, uses_zdoom=True),
    "syntax": Target(zdoom.syntax, 95),
    "program": Target(zdoom.program, 25, uses_zdoom=True),
    "natives": Target(zdoom.natives, 10, uses_zdoom=True),
    "zdoom-lump": Target(zdoom.lump, 12, uses_zdoom=True),
    "zdoom-case": Target(zdoom.case_folder, 12, uses_zdoom=True),
    "zdoom-map": Target(maps.zdoom_map, 10, uses_zdoom=True),
    "progs": Target(quake.progs, 120),
    "archive": Target(projects.archive, 70),
    "art": Target(projects.art, 55),
    "project": Target(projects.project, 40),
    "decohack": Target(projects.decohack, 15),
    "cache": Target(projects.cache, 10),
}
_TURNS = [name for name, it in TARGETS.items() for _ in range(it.share)]
Random(0).shuffle(_TURNS)


def target_of(number: int) -> str:
    return _TURNS[number % len(_TURNS)]


def attempt(target: str, seed: int, number: int, folder: Path) -> tuple[str, InputError | None]:
    """How far one input got, and the error that stopped it. Whatever this raises is a failure."""
    stage = REFUSED
    try:
        for passed in TARGETS[target].make(Random(f"{target} {seed} {number}"), folder):
            stage = passed
    except InputError as error:
        if stage == REFUSED and not (error.position and error.position.file):
            raise AssertionError(f"the refusal names no file: {error}") from error
        return stage, error
    return stage, None
