"""`tune` and `duel --sweep`."""

import json

import pytest

from painchance import InputError
from painchance.balance.sweep import read_values
from tests.cli.running import run
from tests.duel.duels import patched, stock
from tests.support import compiled_only


@compiled_only
def test_a_tuned_patch_meets_its_target_on_a_fresh_seed(tmp_path):
    tuned = stock().tune(
        "ssg", "cacodemon", "health", "shots<=2", chance="90%", between=(200, 500), trials=600
    )
    assert tuned.met and tuned.limit == "greatest"

    def share(patch):
        counts = (
            patched(tmp_path, patch).duel("ssg", 15, trials=600, seed=77, jobs=1).shots.histogram
        )
        return (counts.get(1, 0) + counts[2]) / 600

    assert share(tuned.patch) >= 0.9
    assert share(tuned.patch.replace(str(tuned.value), str(tuned.value + 25))) < 0.9


@compiled_only
@pytest.mark.parametrize(("name", "share"), [("pain-chance", 0.15), ("frame.508.tics", 0.3)])
def test_a_mean_can_be_the_target(tmp_path, name, share):
    tuned = stock().tune("ssg", "cacodemon", name, f"stunlock>={share}", trials=200)
    assert tuned.limit == "least"
    duel = patched(tmp_path, tuned.patch).duel("ssg", "cacodemon", trials=200, seed=5, jobs=1)
    assert share <= duel.pain_share.mean < share + 0.05


def test_a_fight_with_no_kill_does_not_meet_a_limit_on_shots():
    with pytest.raises(InputError, match=r"neither end.* 0\.0% of fights"):
        options = {"chance": 0.5, "between": (900, 999), "trials": 3, "max_seconds": 1}
        stock().tune("pistol", "imp", "health", "shots<=50", **options)


@pytest.mark.parametrize(
    ("b", "name", "target", "cause"),
    [
        ("imp", "luck", "shots<=2", "no property"),
        ("imp", "frame.99999.tics", "shots<=2", "no frame"),
        ("imp+demon", "health", "shots<=2", "say whose"),
        ("imp", "health", "two shots", "a target reads like"),
        ("imp", "health", "fun>=2", "no measure"),
        ("imp", "health", "stunlock<=40", "share such as"),
    ],
)
def test_bad_questions_are_refused(b, name, target, cause):
    with pytest.raises(InputError, match=cause):
        stock().tune("ssg", b, name, target)


def test_a_point_is_the_duel_with_that_value(tmp_path):
    near, far = stock().sweep("ssg", "imp", "distance", [600, 100], trials=4).points
    assert (near.value, far.duel) == (100, stock().duel("ssg", "imp", distance=600, trials=4))
    (tough,) = stock().sweep("ssg", "imp", "health", "300", trials=4).points
    game = patched(tmp_path, "Thing 12\nHit points = 300\n")
    assert tough.duel == game.duel("ssg", "imp", trials=4)


def test_values():
    assert read_values("100:300:100") == read_values("300, 100,200") == [100, 200, 300]
    assert read_values("0:256")[::5] == [0, 130, 256]
    for text in ("5:1", "1:5:0", "1:99999:1", "many", "", "-4"):
        with pytest.raises(InputError):
            read_values(text)


def test_the_commands(tmp_path):
    swept = json.loads(
        run("duel", "ssg", "imp", "--sweep", "skill", "--trials", 2, "--json").stdout
    )
    assert [it["duel"]["skill"] for it in swept["points"]] == [1, 2, 3, 4, 5]
    goal = "--target", "shots<=1", "--chance", "100%", "--range", "100:300", "--trials", 4
    done = run("tune", "ssg", "imp", "health", *goal, "-o", tmp_path / "tuned.deh")
    lines = done.stdout.splitlines()[-2:]
    assert lines[0] == "Thing 12" and lines[1].startswith("Hit points = ")
    assert (tmp_path / "tuned.deh").read_text().splitlines()[-2:] == lines
