"""What lies around a mod: its containers and art, its sources, its settings, and the cache."""

from __future__ import annotations

import os
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

import painchance
from painchance.formats.archives import unpack
from painchance.formats.sprites import ROTATIONS, Sprites
from painchance.formats.textures import read_art
from painchance.formats.wad import write_wad
from painchance.mods.mod import read_mod
from painchance.project.file import NAME
from painchance.project.settings import Settings
from painchance.report.expect import as_sarif, show_test
from tools.fuzz import mutate, samples
from tools.fuzz.questions import SHORT, ask, present, stock_game
from tools.fuzz.stages import LOADED, SIMULATED, Stages, write

_SETTINGS = b"""files = ["mod.deh"]
ignore = ["zero-mass", 'not-read']
iwad = "iwad.wad"
"""
_MORE_SETTINGS = (
    *[b'rules = "mbf21"\n', b"complevel = 9\n"] * 8,
    b'rules = "gzdoom"\nengine_pk3 = "none"\ncvars = { sv_fastweapons = 1, sv_gravity = "800" }\n',
)
# Each goal with the keys that keep it short, which are not damaged.
_DUEL, _THREAT = b"trials = 2\nmax_seconds = 3", b"trials = 1\nseconds = 2"
_GOALS = (
    (b'duel = ["ssg", "2xImp"]\ntarget = "shots<=3"\nchance = "90%"\nskill = 4\nseed = 1', _DUEL),
    (b'name = """A\nb"""\nduel = ["imp", 3002]\ntarget = ["wins>=50%", "seconds<=2.5"]', _DUEL),
    (b'duel = ["fist", "imp"]\ntarget = "threat<=9"\ndistance = 90\nhealth = 50\narmor = 1', _DUEL),
    (b'threat = ["imp"]\ntarget = "dps<=20"\nplayer = "casual"\ndistance = 200', _THREAT),
    (b'map = "MAP01"\ntarget = ["monsters<=30", "shells>=4"]\nskill = 2', b"trials = 1"),
    (
        b'encounter = "MAP01"\ntarget = "survived>=50%"\nat = [0, 0]\nangle = 90\n'
        b'give = ["ssg"]\nammo = { shells = 20 }\ntrigger = []',
        _DUEL,
    ),
)
_PROPERTIES = (
    b"doommake.dir.build=build\ndoommake.file.patch = dehacked.deh\ndoommake.dir.src:src\n"
)


def archive(chance: Random, folder: Path) -> Stages:
    data = chance.choice(samples.archives())
    start = chance.choice((0, max(0, len(data) - 200)))  # a directory is at the end
    path = write(folder, "mod.zip", mutate.binary(chance, data, start))
    read_mod([path]).loaded()
    yield LOADED
    if chance.random() < 0.1:  # what comes out whole is mostly the sample's own text
        yield from ask(chance, painchance.load(path), "imp")


def art(chance: Random, folder: Path) -> Stages:
    lumps = dict(samples.art())
    name = chance.choice(("TROOA1", "TROOA1", "TROOA2A8", "TEXTURE1", "PLAYPAL"))
    lumps[name] = mutate.binary(chance, lumps[name])
    members = unpack(write(folder, "art.wad", write_wad(lumps.items())))
    sprites = Sprites(members)
    for rotation in range(ROTATIONS):
        sprites.view("TROO", 0, rotation)
    read_art([it.wad for it in members[:1] if it.wad])
    yield LOADED


def project(chance: Random, folder: Path) -> Stages:
    parts = [_SETTINGS + chance.choice(_MORE_SETTINGS), *chance.choice(_GOALS)]
    at = chance.choice((0, 1, 1, 1))
    parts[at] = chance.choice((mutate.text, mutate.values))(chance, parts[at])
    path = write(folder, NAME, b"%s\n[[expect]]\n%s\n%s\n" % tuple(parts))
    write(folder, "mod.deh", samples.own("patch.deh"))
    write(folder, "iwad.wad", samples.small_iwad())
    settings = Settings(project_path=str(path)).settle()
    with settings.locating_errors():
        rules, complevel = settings.rules, settings.complevel
        game = painchance.load(
            *settings.files, rules=rules, complevel=complevel, **settings.keywords
        )
        yield LOADED
        present(result := game.test(path, jobs=1), show_test)
    as_sarif(result)
    yield SIMULATED


def decohack(chance: Random, folder: Path) -> Stages:
    files = {**samples.decohack_project(), "doommake.project.properties": _PROPERTIES}
    name = chance.choice([*files, *[it for it in files if it.endswith(".dh")] * 2])
    files[name] = mutate.text(chance, files[name])
    for path, data in files.items():
        write(folder, path, data)
    game = painchance.load(folder)
    yield LOADED
    yield from ask(chance, game, "Coven Witch", {"check": 5, "show": 4, "tune": 1})


def cache(chance: Random, folder: Path) -> Stages:
    """A damaged answer must be worked out again."""
    game = stock_game("mbf21")
    cell: dict[str, Any] = SHORT | {
        "weapons": "ssg",
        "monsters": "imp",
        "seed": chance.randrange(1000),
    }
    with mock.patch.dict(os.environ, PAINCHANCE_CACHE=str(folder)):
        first = game.table(**cell).cells
        path = chance.choice(sorted(it for it in folder.rglob("*") if it.is_file()))
        path.write_bytes(chance.choice((mutate.binary, mutate.raw))(chance, path.read_bytes()))
        yield LOADED
        assert game.table(**cell).cells == first
    yield SIMULATED
