"""The same numbers however a duel is run, and no hang on a mod that would stop a port."""

import json
import re

import pytest

import painchance
from tests.cli.running import run
from tests.duel.duels import patched, stock
from tests.support import PITFALLS, ROOT, compiled_only


@compiled_only
@pytest.mark.parametrize(
    ("a", "b", "rules"),
    [("ssg", "cacodemon", "mbf21"), ("chainsaw", "2xImp", "vanilla"), ("2xDemon", "imp", "boom")],
)
def test_interpreted_gives_the_same_numbers(a, b, rules):
    words = "duel", a, b, "--rules", rules, "--trials", 12, "--json"
    done = run(*words, PYTHONPATH=str(ROOT / "src"))
    assert "running interpreted" in done.stderr
    assert json.loads(done.stdout) == stock(rules).duel(a, b, trials=12).as_json()


def test_seeds_differ():
    one, other = (stock().duel("ssg", "imp", trials=20, seed=seed) for seed in (1, 2))
    assert one.tics_to_kill != other.tics_to_kill or one.pains != other.pains


@pytest.mark.parametrize(
    ("name", "b", "line", "cause"),
    [
        ("damage-dice-zero.deh", "zombieman", 8, "thing 2 .*frame 185 .*divide by zero"),
        ("shootable-without-mass.deh", "200", 5, "thing 200 .*mass of 0"),
    ],
)
@pytest.mark.parametrize("stance", ["free", "pinned"])
def test_a_crash_of_the_engine_stops_the_duel(name, b, line, cause, stance):
    with pytest.raises(painchance.InputError, match=cause + r".*\(in trial \d+\)") as caught:
        painchance.load(PITFALLS / name).duel("pistol", b, trials=20, stance=stance)
    assert str(caught.value.position).endswith(f"{name}:{line}")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("zero-tic-loop.deh", r":\d+: .*thing 12\b.*frame 45[56] .*cycle"),
        ("weapon-pointer-on-missile.deh", r":6: .*thing 32\b.*frame 1 .*is for weapons"),
        ("pain-frame-removed.deh", r":7: .*thing 12\b.*without dying"),
    ],
)
def test_a_fault_that_the_engine_plays_through_is_a_warning(name, cause):
    result = painchance.load(PITFALLS / name).duel("pistol", "imp", trials=20)
    assert re.search(cause, result.warnings[0])


@pytest.mark.parametrize("path", sorted(PITFALLS.glob("*.[db]e[hx]")), ids=lambda it: it.name)
def test_no_pitfall_harms_a_duel_that_does_not_crash_a_port(path):
    result = painchance.load(path).duel("pistol", "imp", trials=3, max_seconds=30)
    assert result.wins.a + result.timeouts == 3


def test_a_weapon_whose_frames_never_end_names_its_line(tmp_path):
    game = patched(tmp_path, "# A hang\nFrame 13\nDuration = 0\nNext frame = 13\n")
    with pytest.raises(painchance.InputError, match=r"mod.deh:2: weapon 1 .*frame 13 .*hang"):
        game.duel("pistol", "imp")
