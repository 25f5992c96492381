"""One fight of a duel as a case folder, with a demo that GZDoom plays."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.engines.zdoom.demo.case import COLUMNS, Command
from painchance.engines.zdoom.demo.zdem import write_demo
from painchance.engines.zdoom.duel.script import HANDLERS, referee_script
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.vm.abort import Abort
from painchance.files import PathLike
from painchance.formats.limits import load_json
from painchance.formats.mapdata import write_map
from painchance.formats.wad import write_wad
from painchance.model.engine import LoadOptions
from painchance.model.export import write_export
from painchance.mods.members import Members
from painchance.mods.mod import Mod
from painchance.results.duel import Export

REFEREE = "duel"
_AFTERMATH = 70  # tics, so that the loser is seen to fall


class Source(NamedTuple):
    """What the game was loaded from."""

    mod: Mod
    options: LoadOptions

    @property
    def iwad(self) -> str:
        names = (os.path.basename(it.name) for it in self.mod.mounted if it.is_iwad)
        return next(names, "doom2.wad")


def case_files(
    fight: Fight, source: Source, seed: int, phases: list[int], about: str
) -> dict[str, bytes]:
    """Plays the fight, which must keep its commands."""
    while fight.run():
        pass
    world, settings = fight.world, fight.world.game.settings
    files = {
        "map.wad": write_wad(write_map(world.level.plan.data)),
        f"{REFEREE}/zscript.txt": referee_script(fight, phases).encode(),
        f"{REFEREE}/mapinfo.txt": HANDLERS.encode(),
    }
    if source.options.player_class is not None:
        player = world.program.classes[settings.lumps.player_classes[0]].name
        files[f"{REFEREE}/keyconf.txt"] = f"clearplayerclasses\naddplayerclass {player}\n".encode()
    commands = [Command(*it) for it in fight.player.commands or ()]
    commands += [Command()] * _aftermath(fight)
    cvars = dict(source.options.cvars)
    if settings.fast_monsters and not settings.skill.fast_monsters:
        cvars["sv_fastmonsters"] = "1"
    case = {
        "engine": "GZDoom 4.15pre",
        "rules": "gzdoom",
        "iwad": source.iwad,
        "files": [*_mods(source, files), "map.wad", REFEREE],
        "skill": settings.skill_number,
        "seed": seed,
        "tics": len(commands),
        "cvars": cvars,
        "about": about,
    }
    rows = [COLUMNS, *((tic, *it) for tic, it in enumerate(commands, 1))]
    files["input.csv"] = "".join(",".join(map(str, it)) + "\n" for it in rows).encode()
    files["demo.lmp"] = write_demo(
        commands, seed, {"skill": str(settings.skill_number - 1)} | cvars
    )
    return files | {"case.json": (json.dumps(case, indent=1) + "\n").encode()}


def _aftermath(fight: Fight) -> int:
    """It stops short of an abort, and of what is not simulated."""
    world, tics = fight.world, 0
    world.watcher, world.stops_at_unsupported = None, not world.unsupported
    with suppress(Abort):
        while tics < _AFTERMATH:
            fight.player.rest()
            tics += 1
    return tics


def _mods(source: Source, files: dict[str, bytes]) -> Iterator[str]:
    """An archive or a folder stays where it is. GZDoom knows a loose script only by its name."""
    loose = {it.name: it for it in source.mod.mounted if not it.is_archive}
    for number, path in enumerate(source.options.files, 1):
        if path not in loose:
            yield os.path.abspath(path)
            continue
        folder = f"mod{number}"
        files |= {f"{folder}/{name}": data for name, data in _texts(loose[path])}
        yield folder


def _texts(members: Members) -> Iterator[tuple[str, bytes]]:
    roots = {it.path for it in members.roots}
    for root in members.roots:
        yield f"{root.language.lower()}.txt", root.source.data
    for name, source in members.settings:
        yield f"{name.lower()}.txt", source.data
    for path, source in members.files.items():
        if path not in roots and ".." not in path.split("/"):
            yield path.lstrip("/"), source.data


def write_case(path: PathLike, files: dict[str, bytes]) -> Export:
    folder, case = Path(path), json.loads(files["case.json"])
    write_export(folder, files, _earlier_files(folder))
    command = ["gzdoom", "-iwad", case["iwad"], "-noautoload"]
    command += ["-file", *(str(folder / it) for it in case["files"])]
    return Export(os.fspath(path), (*command, "-playdemo", str(folder / "demo.lmp")))


def _earlier_files(folder: Path) -> list[str]:
    """Those that an export left here."""
    try:
        given = load_json((folder / "case.json").read_bytes())["files"]
        inside = [folder / it for it in given if not os.path.isabs(it)]
        inside += [it for each in inside if each.is_dir() for it in each.rglob("*")]
        names = [it.relative_to(folder).as_posix() for it in inside]
    except (OSError, ValueError, LookupError, TypeError, InputError):
        return []
    own = ["case.json", "input.csv", "demo.lmp"]
    return [*own, *names] if given[-1:] == [REFEREE] else []
