"""Damaged maps of the three formats, for `check`."""

from __future__ import annotations

import json
from pathlib import Path
from random import Random

import painchance
from painchance.formats.wad import write_wad
from tools.cases.sketch import Sketch, Special
from tools.fuzz import mutate
from tools.fuzz.stages import LOADED, SIMULATED, Stages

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


def checked_map(chance: Random, folder: Path) -> Stages:
    form = chance.choice(("doom", "hexen", "udmf", "udmf"))
    lumps = getattr(_sketch(chance, form != "doom"), form)()
    for _ in range(chance.choice((0, 1, 1, 2, 3))):
        at = chance.choice([at for at, (_, data) in enumerate(lumps) if data])
        name, data = lumps[at]
        lumps[at] = name, (mutate.text if name == "TEXTMAP" else mutate.binary)(chance, data)
    for name in chance.sample(sorted(_TEXTS), chance.choice((0, 1, 2))):
        values = (chance.choice((1, 23, 40 << 16, mutate.whole(chance))) for _ in range(3))
        text = _TEXTS[name].format(*values).encode()
        lumps.append((name, mutate.text(chance, text) if chance.random() < 0.3 else text))
    (folder / "maps.wad").write_bytes(write_wad(lumps))
    rules = chance.choices(("mbf21", "vanilla", "gzdoom", "eternity"), (12, 3, 3, 1))[0]
    game = painchance.load(folder / "maps.wad", rules=rules)
    yield LOADED
    json.dumps(game.check().as_json(), allow_nan=False)
    yield SIMULATED
