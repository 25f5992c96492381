"""What the tests of maps share."""

import struct

import pytest

import painchance
from painchance.formats.wad import write_wad
from tools.cases.sketch import Sketch

ALL, EASY = (1, 2, 3, 4, 5), (1, 2)
IMP, DEMON, CACODEMON, MANCUBUS, KEEN, LAMP, BARREL = 3001, 3002, 3005, 67, 72, 2028, 2035
LANDING, BLUE_CARD, BLUE_SKULL, RED_CARD = 14, 5, 40, 13
WIDE_IMP = "Thing 12\nWidth = 2359296\n"  # 36
ACS = b"ACS\0" + struct.pack("<6I", 8, 1, 1, 0, 0, 0)


@pytest.fixture
def check(tmp_path):
    def run(lumps, rules=None, iwad=None, **texts):
        lumps = lumps.doom() if isinstance(lumps, Sketch) else lumps
        path = tmp_path / "mod.wad"
        path.write_bytes(write_wad([*lumps, *((key, it.encode()) for key, it in texts.items())]))
        return painchance.load(path, rules=rules).check(iwad=iwad)

    return run


def said(result):
    return [(it.code, it.severity, it.skills) for it in result.findings if it.map]


def begun(name="MAP01"):
    drawn = Sketch(name)
    drawn.room()
    drawn.put(1, 32, 96)
    return drawn


def locked(special, *keys):
    drawn = begun()
    drawn.door(special)
    drawn.room()
    for key, skills in keys:
        drawn.put(key, 128, skills=skills)
    return drawn
