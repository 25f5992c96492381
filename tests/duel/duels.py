"""What the tests of duels share."""

import functools
import textwrap

import painchance
from painchance.duel.job import DuelJob, Series
from painchance.engines.doom.engine import DoomEngine
from painchance.engines.doom.mod import read_doom_mod
from painchance.results.duel import DuelOptions
from tests.support import ROOT

RULES = ("vanilla", "boom", "mbf", "mbf21")
WEAPONS = "fist berserk chainsaw pistol shotgun ssg chaingun rocket plasma bfg".split()
EXAMPLE = ROOT / "examples" / "cinder.deh"
FAULTS = ROOT / "tests" / "faults" / "duels"


@functools.cache
def stock(rules="mbf21"):
    return painchance.load(rules=rules)


def write_patch(folder, text, name="mod.deh"):
    path = folder / name
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def patched(folder, text, rules="mbf21"):
    return painchance.load(write_patch(folder, text), rules=rules)


def faulty(*names, rules=None):
    return painchance.load(*(FAULTS / f"{it}.deh" for it in names), rules=rules)


def trials_of(a, b, rules="mbf21", files=(), **terms):
    return Series(DuelJob(DoomEngine(read_doom_mod(files), rules), a, b, DuelOptions(**terms))).duel
