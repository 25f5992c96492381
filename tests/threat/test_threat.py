"""`threat`: its arithmetic, the scale, and monsters that could make its figures unfair."""

import json
import random

import pytest

import painchance
from painchance import InputError, engines
from painchance.results.summary import Summary
from painchance.results.threat import MonsterThreat, Rank
from painchance.threat.measures import share_prevented
from painchance.threat.scale import rank
from tests.cli.running import run
from tests.duel.duels import patched, stock
from tests.engines import toy
from tests.support import compiled_only

FEW = {"trials": 4, "seconds": 4, "jobs": 1, "cache": False}
BRIEF = FEW | {"distance": 256, "weapons": "none"}


@pytest.fixture
def toys(monkeypatch):
    monkeypatch.setattr(engines, "ENGINES", [*engines.ENGINES, toy.ROW])
    return painchance.load(rules="toy")


def test_the_rate_is_the_damage_over_the_window(toys):
    """A slime bites for 1 to 4 every 10 tics, and nothing stops it."""
    slime = toys.threat("slime", seconds=20, trials=50, jobs=1).monster("slime")
    for rate in slime.damage_per_second.values():
        assert rate.mean == pytest.approx(2.5 * 3.5, rel=0.03)
        assert rate.ci95[0] < rate.mean < rate.ci95[1] < rate.mean * 1.03
    [popgun] = slime.prevented
    assert popgun.ci95[0] < 0 < popgun.ci95[1] and abs(popgun.share) < 0.05
    assert [it.distance for it in slime.by_distance] == [128, 256, 768]


def test_a_monster_that_cannot_be_played_spoils_no_other(toys):
    slime, spinner = toys.threat(**FEW).monsters
    assert slime.damage_per_second and not slime.prevented and len(slime.by_distance) == 1
    assert spinner.problem and spinner.damage_per_second == {}
    with pytest.raises(InputError):
        toys.threat("spinner", **FEW)


def test_the_interval_of_a_share_holds_the_truth_19_times_in_20():
    dice, held = random.Random(1), 0
    for _ in range(400):
        before = [sum(dice.randint(0, 30) for _ in range(dice.randint(0, 4))) for _ in range(60)]
        after = [sum(dice.random() < 0.6 for _ in range(it)) * dice.randint(0, 2) for it in before]
        low, high = share_prevented(before, after)[1]
        held += low < 0.4 < high
    assert 368 <= held <= 392


def test_a_share_of_next_to_nothing_is_not_given_and_no_share_is_certain():
    assert share_prevented([0] * 97 + [40] * 3, [0] * 100) is None
    share, (low, high) = share_prevented([30, 40] * 50, [0] * 100)
    assert (share, high) == (1, 1) and 0.96 < low < 0.98
    assert share_prevented([30, 40] * 128, [15, 20] * 128, population=256) == (0.5, (0.5, 0.5))


def dealing(name, mean):
    rate = Summary(mean, 1, 0, mean, mean, mean, (mean - 1, mean + 1), {})
    return MonsterThreat(name, "", 256, {"casual": rate})


@pytest.mark.parametrize(
    ("mean", "place"),
    [
        (1, Rank(None, None, "imp")),
        (15, Rank("imp", None, "revenant")),
        (21, Rank("imp", "revenant", "mancubus")),
        (50, Rank("mancubus", None, None)),
    ],
)
def test_a_place_on_the_scale_allows_for_the_noise(mean, place):
    scale = [dealing("mancubus", 30), dealing("imp", 5), dealing("revenant", 20)]
    assert rank(dealing("new", mean), scale) == {"casual": place}


def test_health_makes_no_difference(tmp_path):
    """It does to a duel's damage, which is why that cannot rank monsters."""
    asked = FEW | {"distance": 256, "weapons": "ssg", "trials": 1, "seconds": 3}
    frail = patched(tmp_path, "Thing 11\nHit points = 1\n").threat("chaingunner", **asked)
    [ours], [usual] = frail.monsters, stock().threat("chaingunner", **asked).monsters
    assert (ours.damage_per_second, ours.prevented) == (usual.damage_per_second, usual.prevented)
    assert usual.damage_per_second["turret"].mean > 0
    assert ours.rank["turret"].like == "chaingunner" and len(frail.scale) == 12


@compiled_only
def test_a_monster_whose_missile_was_edited_is_not_taken_for_stock(tmp_path):
    game = patched(tmp_path, "Thing 32\nMissile damage = 40\n")
    imp, demon = game.threat("imp", "demon", **BRIEF | {"trials": 20}).monsters
    assert (imp.is_stock, demon.is_stock) == (False, True)


def test_a_monster_that_never_attacks_or_blows_itself_up_has_a_note(tmp_path):
    [keen] = stock().threat("keen", **BRIEF).monsters
    assert keen.damage_per_second["turret"].max == 0 and "no attack" in keen.notes[0]
    patch = "[CODEPTR]\nFrame 485 = Die\nFrame 490 = Explode\n"  # the demon's bite, and its death
    asked = BRIEF | {"seconds": 5, "trials": 1}
    [bomb] = patched(tmp_path, patch).threat("demon", **asked).monsters
    assert bomb.damage_per_second["turret"].mean * 5 > 64 and "died unshot" in bomb.notes[0]


@compiled_only
def test_only_flinches_prevent_damage(tmp_path):
    asked = {"distance": 256, "weapons": "chaingun", "trials": 60, "jobs": 1}
    [usual] = stock().threat("cacodemon", **asked).monsters[0].prevented
    game = patched(tmp_path, "Thing 15\nPain chance = 0\n")
    [stoic] = game.threat("cacodemon", **asked).monsters[0].prevented
    assert usual.ci95[0] > 0.4 and usual.pain_share > 0.5
    assert stoic.ci95[0] < 0 < stoic.ci95[1] and stoic.pain_share == 0


@compiled_only
def test_stock_monsters_come_out_as_players_know_them():
    result = stock().threat("imp", "baron", "chaingunner", "revenant", weapons="none", jobs=1)
    rates = {
        it.name: {player: rate.mean for player, rate in it.damage_per_second.items()}
        for it in result.monsters
    }
    for name in ("imp", "baron"):
        assert rates[name]["skilled"] < rates[name]["casual"] < rates[name]["turret"]
        assert rates[name]["skilled"] < 0.15 * rates[name]["turret"]
    assert (
        min(rates[it]["skilled"] for it in ("chaingunner", "revenant")) > rates["baron"]["skilled"]
    )


def test_the_command_and_its_cache():
    words = "threat", "imp", "--distance", "200,400,600", "--seconds", 1, "--trials", 2, "--json"
    first, again = (run(*words, "--weapons", "ssg", "--jobs", 1) for _ in range(2))
    assert first.stdout == again.stdout and "earlier run" in again.stderr
    [imp] = json.loads(first.stdout)["monsters"]
    assert (imp["name"], imp["distance"]) == ("imp", 400)
    assert list(imp["damage_per_second"]) == ["turret", "casual", "skilled"]
    assert imp["by_distance"][1]["damage_per_second"] == imp["damage_per_second"]
    assert [it["weapon"] for it in imp["prevented"]] == ["ssg"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"weapons": "imp"}, "no weapon"),
        ({"distance": 0}, "distance"),
        ({"distance": "near"}, "whole numbers"),
        ({"seconds": 0}, "above 0"),
        ({"trials": 0}, "trials"),
        ({"player": "bot"}, "no player"),
        ({"room": "maze"}, "no room"),
    ],
)
def test_bad_questions_are_refused(asked, cause):
    with pytest.raises(InputError, match=cause):
        stock().threat("imp", **asked)
