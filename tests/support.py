"""What tests share: the folders of cases, and what to do when something is not installed."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from painchance.diagnostics import InputError
from painchance.formats.iwad import find_iwad
from tools.reference.dsda import engine

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
PITFALLS = ROOT / "tests" / "pitfalls"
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


def compile_quakec(folder):
    compiler = shutil.which("fteqcc") or missing("fteqcc is not installed")
    subprocess.run([compiler], cwd=folder, check=True, capture_output=True)


def is_compiled():
    from painchance.engines.doom.sim.math import fixed

    return not fixed.__file__.endswith(".py")


compiled_only = pytest.mark.skipif(not is_compiled(), reason="too slow when interpreted")
