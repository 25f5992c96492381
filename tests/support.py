"""What tests share: the folders of cases, and what to do when something is not installed."""

import os
import struct
from pathlib import Path

import pytest

from painchance.diagnostics import InputError
from painchance.formats.iwad import find_iwad
from painchance.formats.wad import Lump, Wad
from tools import engine

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
SHARED = ROOT.parent / "shared"


def missing(why):
    """A reference engine or game file is absent: CI must have it, and others need not."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(why, pytrace=False)
    pytest.skip(why)


def need_iwad(name):
    try:
        return find_iwad(name)
    except InputError:
        missing(f"{name} is not installed (Debian's package is freedoom)")


def stand_in_iwad(iwad):
    """All that a case with its own map takes from Freedoom: the edition, and some names."""
    doom2 = iwad == "freedoom2.wad"
    maps = [f"MAP{n:02}" if doom2 else f"E{n // 9 + 1}M{n % 9 + 1}" for n in range(36)]
    heights = {"AASHITTY": 64} if doom2 else {"AASTINKY": 72}
    heights |= {
        "STARTAN2": 128,
        "STARTAN3": 128,
        "BROWN1": 128,
        "DOOR3": 72,
        "STEP2": 16 if doom2 else 8,
    }
    count = len(heights)
    textures = struct.pack(f"<{count + 1}I", count, *(4 + 4 * count + 16 * n for n in range(count)))
    textures += b"".join(struct.pack("<8s6xh", n.encode(), h) for n, h in heights.items())
    return Wad(iwad, True, [Lump("TEXTURE1", textures), *(Lump(name, b"") for name in maps)])


def need_engine():
    """dsda-doom with its probe, zdbsp and Freedoom."""
    need_iwad("freedoom2.wad")
    try:
        engine.find()
        engine.program("zdbsp")
    except engine.Missing as error:
        missing(str(error))


def need_corpus(*parts):
    """A path in the corpus of other people's mods, which is no part of this repository."""
    path = SHARED.joinpath("corpus", *parts)
    if not path.exists():
        pytest.skip(f"the corpus is absent: no {Path('..', 'shared', 'corpus', *parts)}")
    return path


def is_compiled():
    from painchance.sim import fixed

    return not fixed.__file__.endswith(".py")
