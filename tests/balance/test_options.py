"""The options of a moving player, on their way through every command."""

import json

import pytest

import painchance
from painchance import InputError
from tests.cli.running import run
from tests.duel.duels import patched, stock
from tests.support import compiled_only

GIVEN = {"player": "casual", "awake": True, "kill_all": True, "room": "pillars"}
WORDS = "--player", "casual", "--awake", "--kill-all", "--room", "pillars", "--jobs", 1, "--json"
CELL = "--weapons", "ssg+chaingun", "--monsters", "zombieman"


@pytest.mark.parametrize(
    ("words", "find"),
    [
        (("duel", "ssg+chaingun", "zombieman", "--trials", 1), lambda it: it),
        (("table", *CELL, "--trials", 1), lambda it: it),
        (("diff", "stock", "stock", *CELL, "--trials", 30), lambda it: it),
        (
            ("duel", "ssg", "zombieman", "--sweep", "distance=200", "--trials", 1),
            lambda it: it["points"][0]["duel"],
        ),
    ],
)
def test_the_json_repeats_them_and_no_others(words, find):
    found = find(json.loads(run(*words, *WORDS).stdout))
    assert {key: found[key] for key in GIVEN} == GIVEN and "holds_fire" not in found


def test_the_cache_tells_them_apart():
    cell = {"weapons": "ssg", "monsters": "zombieman", "trials": 1, "jobs": 1, "seed": 91}
    assert [stock().table(**cell).cached for _ in range(2)] == [0, 1]
    for name, value in GIVEN.items():
        assert stock().table(**cell, **{name: value}).cached == 0


@pytest.mark.parametrize(
    ("a", "options", "cause"),
    [
        ("ssg", {"player": "skilled", "stance": "pinned"}, "cannot be pinned"),
        ("imp", {"player": "casual"}, "in an infight"),
        ("ssg", {"player": "pro"}, "no player"),
        ("ssg+imp", {}, "'imp' is no weapon"),
        ("ssg+2xrocket", {}, "no weapon"),
        ("ssg+ssg", {}, "once"),
        ("ssg+rockt", {}, "Rocket launcher"),
    ],
)
def test_what_makes_no_sense_is_refused(a, options, cause):
    with pytest.raises(InputError, match=cause):
        stock().duel(a, "baron", **options)


def test_only_quake_has_a_damage_function():
    with pytest.raises(InputError, match="--damage-function"):
        painchance.load(damage_function="Hurt")


@compiled_only
@pytest.mark.parametrize(("target", "measure"), [("wins>=50%", "wins"), ("threat<=40", "threat")])
def test_tune_aims_at_wins_or_threat(tmp_path, target, measure):
    terms = {"player": "casual", "awake": True, "health": 100, "trials": 200, "jobs": 1}
    tuned = stock().tune("pistol", "chaingunner", "health", target, between=(5, 2000), **terms)
    assert tuned.met and tuned.limit == "greatest"
    harder = patched(tmp_path, tuned.patch.replace(f"= {tuned.value}\n", f"= {3 * tuned.value}\n"))
    duel = harder.duel("pistol", "chaingunner", **terms)
    assert duel.wins.a < 100 if measure == "wins" else duel.threat.mean > 40
