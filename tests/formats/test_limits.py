"""Just past each limit, the command refuses, and names the file and the limit."""

import sys

import pytest

import painchance
from tests.support import is_compiled
from tools.fuzz import limits
from tools.fuzz.shapes import SHAPES

# A hang is what the cap should catch, not a slow machine.
SECONDS = 120 if is_compiled() else 600


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("name", limits.PROBES)
def test_just_past_the_limit(tmp_path, name):
    probe = limits.PROBES[name]
    outcome = limits.attempt(probe, tmp_path, SECONDS)
    assert outcome.is_refusal(probe), outcome
    assert outcome.message.removeprefix("error: ").partition(":")[0] in probe.files()


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "mod").write_text(text, encoding="utf-8")
        return painchance.load(tmp_path / "mod")

    return load


@pytest.mark.parametrize("name", SHAPES)
def test_the_benchmarks_mods_are_of_their_language(load, name):
    rules = {"DeHackEd": "mbf21", "EDF": "eternity"}.get(name.split()[0], "gzdoom")
    assert load(SHAPES[name].text(3)).check().rules == rules


def test_updates_of_updates_do_not_double_at_each_level(load):
    nested = "(" * 28 + "user_n" + " += 1)" * 28
    game = load(
        f"actor A : DoomImp {{ var int user_n; States {{ Spawn: TROO AA 1 {{ {nested}; }} }} }}"
    )
    assert [(it.code, it.line) for it in game.check().errors] == [("compile-error", 1)]


def test_a_stock_class_cannot_be_extended(load):
    extended = load("extend class DoomImp { Default { Health 7; } }\n")
    assert [(it.code, it.line) for it in extended.check().errors] == [("compile-error", 1)]
    assert painchance.load(rules="gzdoom").arena().spawn("imp", 99).health == 60


def test_the_last_of_two_definitions_has_the_name(load):
    game = load("".join(f"actor A : DoomImp {{ Health {n} }}\n" for n in (2, 3)))
    assert game.arena().spawn("A", 99).health == 3
