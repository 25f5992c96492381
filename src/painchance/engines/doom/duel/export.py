"""One fight as a case folder: the map, patches and demo that a port plays."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Protocol

from mypy_extensions import i64

from painchance.diagnostics import Fault, InputError, Position, Problem
from painchance.engines.doom import blame
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.demo import trace
from painchance.engines.doom.duel.player import DuelPlayer
from painchance.engines.doom.formats.demo import Command, Demo, write_demo
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.presets import options_of
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.world import World
from painchance.files import PathLike
from painchance.formats.archives import Source, read_path
from painchance.formats.limits import load_json
from painchance.formats.wad import write_wad
from painchance.model.export import write_export
from painchance.mods.includes import Patch, gather_includes
from painchance.mods.members import Folder
from painchance.results.duel import Export

PATCH_NAME = "duel.deh"
ENCOUNTER_PATCH_NAME = "encounter.deh"
MAX_ROWS = 4_000_000  # of a trace: some 250 MB
_AFTERMATH = 70  # tics, so that the loser is seen to fall
_AFTERMATH_ROWS = 500_000  # it is cut short where a flood of things goes on


@dataclass(frozen=True, slots=True)
class Recording:
    commands: list[Command]  # up to the end of the fight
    aftermath: int
    rows: list[str]


class Game(NamedTuple):
    """The ordinary game that one trial is."""

    mod: DoomMod
    rules: Rules
    map: list[tuple[str, bytes]]
    patch: Source
    demo: Demo  # its map, skill and seed
    iwad: str = "freedoom2.wad"


class Played(Protocol):
    player: DuelPlayer

    @property
    def world(self) -> World: ...
    def run(self, most_tics: i64) -> bool: ...
    def rest(self) -> None: ...


def record(fight: Played, definitions: Definitions) -> Recording:
    world, watch = fight.world, trace.Rows()
    goes_on = True
    while goes_on:
        watch(world, world.time)
        if len(watch.rows) > MAX_ROWS:
            raise Fault(blame.locate(definitions, _too_long(world)))
        goes_on = fight.run(1)
    commands = [Command(*it) for it in fight.player.commands or ()]
    world.observer = None
    aftermath = 0
    watch(world, world.time)
    most_rows = len(watch.rows) + _AFTERMATH_ROWS
    try:
        while aftermath < _AFTERMATH and not world.exit and len(watch.rows) < most_rows:
            fight.rest()
            watch(world, world.time)
            aftermath += 1
    except Fault:
        pass  # it is after the fight, so the demo just stops short of it
    return Recording(commands, aftermath, watch.rows)


def _too_long(world: World) -> Problem:
    things = world.things()
    ((kind, count),) = Counter(it.kind for it in things).most_common(1)
    return describe(
        next(it for it in things if it.kind is kind),
        "too-long",
        f"with {count} of these, the trace passes the limit of {MAX_ROWS} rows in tic "
        f"{world.time}: export less of the fight, with --max-seconds",
    )


def write_case(path: PathLike, game: Game, about: str, recording: Recording) -> Export:
    mod, rules = game.mod, game.rules
    demo = replace(
        game.demo,
        complevel=rules.complevel,
        options=options_of(rules),
        commands=recording.commands + [Command()] * recording.aftermath,
    )
    # The patches go as loose files, to keep their order, and a duel's map has no boss actions.
    left_out = ["DEHACKED"] + ["UMAPINFO"] * (game.patch.name == PATCH_NAME)
    wads = _copies_of_wads(mod, left_out) | {"map.wad": write_wad(game.map)}
    patches = {_file_name(n, it.name, ".deh"): it.data for n, it in enumerate(mod.patches, 1)}
    patches[game.patch.name] = game.patch.data
    case = {
        "engine": "dsda-doom 0.29.0",
        "rules": rules.name,
        "iwad": game.iwad,
        "files": list(wads),
        "deh": list(patches),
        "demo": "demo.lmp",
        "tics": len(demo.commands),
        "about": about,
    }
    files = wads | patches
    files["demo.lmp"] = write_demo(demo)
    files["trace.csv"] = "\n".join([trace.HEADER, *recording.rows, ""]).encode()
    files["case.json"] = (json.dumps(case, indent=1) + "\n").encode()
    folder = Path(path)
    write_export(folder, _with_includes(files, mod), _earlier_export(folder))
    command = ["dsda-doom", "-iwad", game.iwad]
    for flag, names in (("-file", wads), ("-deh", patches), ("-playdemo", ["demo.lmp"])):
        command += [flag, *(str(folder / name) for name in names)]
    return Export(os.fspath(path), tuple(command))


def _copies_of_wads(mod: DoomMod, left_out: list[str]) -> dict[str, bytes]:
    """For the sprites and sounds."""
    copies = {}
    for number, wad in enumerate(mod.wads, 1):
        if lumps := [(it.name, it.data) for it in wad.lumps if it.name not in left_out]:
            copies[_file_name(number, wad.name, ".wad")] = write_wad(lumps)
    return copies


def _file_name(number: int, source: str, suffix: str) -> str:
    stem = re.split(r"[/\\]", source)[-1].partition(".")[0]
    return f"{number}-{re.sub(r'[^A-Za-z0-9_-]', '_', stem)[:40]}{suffix}"


def _with_includes(files: dict[str, bytes], mod: DoomMod) -> dict[str, bytes]:
    for patch in mod.patches:
        for name, included in patch.includes.items() if isinstance(patch, Patch) else ():
            if (
                isinstance(included, Source)
                and files.setdefault(name, included.data) != included.data
            ):
                cause = f"cannot export the included {name!r}: another file needs that name"
                raise InputError(cause, Position(patch.name))
    return files


def _earlier_export(folder: Path) -> list[str]:
    """The files that an export left here."""
    try:
        case = load_json((folder / "case.json").read_bytes())
        if case["deh"][-1] not in (PATCH_NAME, ENCOUNTER_PATCH_NAME):
            return []
        names = ["case.json", "trace.csv", case["demo"], *case["files"], *case["deh"]]
        for patch in filter(Path.is_file, (folder / it for it in case["deh"])):
            names += gather_includes(read_path(patch), Folder(folder).read).includes
        return names
    except (OSError, ValueError, LookupError, TypeError, InputError):
        return []
