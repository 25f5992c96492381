"""Maps that are checked, counted and fought in. Those that a demo plays are in `doom.py`."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import Any

import painchance
from painchance import engines
from painchance.check.maps.run import check_maps
from painchance.diagnostics import InputError
from painchance.formats.wad import write_wad
from painchance.model.engine import LoadOptions
from painchance.mods.maps import list_maps
from painchance.mods.mod import read_mod
from painchance.report.check import show_check
from painchance.report.html.maps import maps_page
from painchance.report.maps.encounter import show_encounter
from painchance.report.maps.terminal import show_maps
from painchance.results.duel import PLAYERS
from tools.cases.sketch import Sketch, Special
from tools.fuzz import mutate, samples
from tools.fuzz.doom import odd_patch
from tools.fuzz.questions import SHORT, present
from tools.fuzz.stages import LOADED, SIMULATED, Stages, write

_THINGS = (1, 1, 5, 14, 14, 16, 67, 72, 88, 89, 2028, 2035, 3001, 3001, 3005, 9044, 9500, 4242)
_IN_DOOMS_NUMBERS = (1, 2, 8, 9, 11, 26, 97, 126, 208, 244, 252, 350, 0x3887, 0x3100, 0x6001)
_IN_HEXENS = (12, 13, 26, 70, 71, 121, 135, 156, 181, 202, 215, 243)
_TEXTS = {
    "DEHACKED": "Thing 12\nWidth = {}\nHeight = {}\nSpeed = {}\n\n[SOUNDS]\npistol = x\n",
    "UMAPINFO": "map MAP07 {{ bossaction = Fatso, {}, {} }}",
    "EMAPINFO": "[MAP07]\nlevelaction = Mancubus Door_Open {} {}\nboss-specials = E1M8",
    "MAPINFO": 'map MAP07 "A" {{ cluster = {} SpecialAction = "Fatso", "Door_Open", {} }}',
    "LOCKDEFS": "Lock {} Doom {{ Any {{ BlueCard RedCard }} Mapcolor {} 0 0 }}",
    "SNDINFO": "$random a {{ b c }}\nb DS{}\n$include SNDINFO\n$playersound p m *x {}",
}


def _sketch(chance: Random, takes_args: bool) -> Sketch:
    drawn = Sketch("MAP07")
    for _ in range(chance.randint(1, 6)):
        args = tuple(chance.choices((0, 0, 1, 2, 85, 130), k=5))
        number = chance.choice(_IN_HEXENS if takes_args else _IN_DOOMS_NUMBERS)
        entry = Special(number, chance.randrange(3), args, chance.random() < 0.5)
        length, depth = chance.choices((16, 64, 128, 256), k=2)
        heights = chance.choice((0, 0, 32)), chance.choice((0, 64, 128, 128))
        x = drawn.room(length, depth, *heights, chance.choice((0, 1, 2, 666)), entry)
        for thing in chance.choices(_THINGS, k=4):
            at = x + chance.randint(-60, 60), chance.randint(-60, 60)
            drawn.put(thing, *at, skills=chance.choice((7, 7, 4)), tid=chance.choice((0, 0, 1)))
        if chance.random() < 0.2:
            drawn.gap()
    return drawn


def _drawn(chance: Random, folder: Path) -> Path:
    """A map without nodes, in any of the three formats."""
    form = chance.choice(("doom", "hexen", "udmf", "udmf"))
    lumps = getattr(_sketch(chance, form != "doom"), form)()
    if chance.random() < 0.8:
        lumps = mutate.lumps(chance, lumps)
    for name in chance.sample(sorted(_TEXTS), chance.choice((0, 1, 2))):
        values = (chance.choice((1, 23, 40 << 16, mutate.whole(chance))) for _ in range(3))
        text = _TEXTS[name].format(*values).encode()
        lumps.append((name, mutate.text(chance, text) if chance.random() < 0.3 else text))
    return write(folder, "maps.wad", write_wad(lumps))


def _check(chance: Random, path: Path, rules: str) -> Stages:
    """Mostly the maps alone, since the rest of `check` takes longer and has other targets."""
    if chance.random() < 0.1:
        game = painchance.load(path, rules=rules)
        yield LOADED
        present(game.check(), show_check)
    else:
        engine = engines.choose(read_mod([path]), rules, LoadOptions())
        engine.verify()
        yield LOADED
        check_maps(engine)


def _count(path: Path, rules: str) -> Stages:
    game = painchance.load(path, rules=rules)
    yield LOADED
    present(result := game.map(skill=4, **SHORT), show_maps)
    yield SIMULATED
    maps_page(result)


def map_lumps(chance: Random, folder: Path) -> Stages:
    """Only the readers, which are quick."""
    for source in list_maps(read_mod([_drawn(chance, folder)])).values():
        if isinstance(source.layout, InputError):
            raise source.layout
    yield LOADED


def checked_map(chance: Random, folder: Path) -> Stages:
    rules = chance.choices(("mbf21", "vanilla", "eternity"), (12, 3, 1))[0]
    yield from _check(chance, _drawn(chance, folder), rules)


def budget(chance: Random, folder: Path) -> Stages:
    yield from _count(_drawn(chance, folder), "mbf21")


def zdoom_map(chance: Random, folder: Path) -> Stages:
    path = _drawn(chance, folder)
    yield from _count(path, "gzdoom") if chance.random() < 0.1 else _check(chance, path, "gzdoom")


def encounter(chance: Random, folder: Path) -> Stages:
    """The moving player in a damaged map, or among a patch's odd monsters."""
    case = chance.choice([it for it in samples.cases("doom") if it.iwad == "freedoom2.wad"])
    lumps, patches = samples.lumps_of(case), case.patch_paths()
    name = next(it for it, _ in lumps if it.startswith("MAP"))
    if chance.random() < 0.7:
        lumps = mutate.lumps(chance, lumps)
    else:
        patches = [odd_patch(chance, folder)]
    game = painchance.load(write(folder, "map.wad", write_wad(lumps)), *patches)
    yield LOADED
    terms: dict[str, Any] = SHORT | {"iwad": write(folder, "iwad.wad", samples.small_iwad())}
    terms |= {
        "give": chance.choice(("ssg", "rocket", "chainsaw")),
        "player": chance.choice(PLAYERS),
    }
    terms |= {"trigger": [chance.randrange(12)]} if chance.random() < 0.1 else {}
    present(game.encounter(name, seed=chance.randrange(1000), **terms), show_encounter)
    yield SIMULATED
