"""`pain` for Doom, DeHackEd and EDF monsters."""

import json
import math

import pytest
from click.testing import CliRunner

import painchance
from painchance import InputError
from painchance.cli.main import app
from tests.support import PITFALLS


def pain(monster, *files, rules=None, **options):
    return painchance.load(*files, rules=rules).pain(monster, **options)


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="dammage"):
        pain("imp", dammage=50)
    with pytest.raises(TypeError, match="hit"):
        painchance.load().pain_table(hit=3)


def test_vanillas_table_gives_the_true_odds():
    baron = pain("baron", rules="vanilla")
    assert (baron.outcomes[0].expected, baron.exact, baron.trials) == (43 / 256, True, 256)
    assert pain("imp", rules="vanilla").outcomes[0].expected == 203 / 256


@pytest.mark.parametrize("rules", ["boom", "mbf", "mbf21", "eternity", "zdoom", "gzdoom"])
def test_other_generators_are_fair(rules):
    (outcome,) = pain("baron", rules=rules).outcomes
    assert (outcome.state, outcome.expected, outcome.ci95) == ("Pain", 50 / 256, None)
    assert (round(outcome.seconds * 35), outcome.cooldown) == (4, 0)


@pytest.mark.parametrize(("monster", "tics"), [("cacodemon", 12), ("arachnotron", 6), ("demon", 4)])
def test_the_length_of_a_flinch(monster, tics):
    assert round(pain(monster).outcomes[0].seconds * 35) == tics


def test_nightmare_halves_the_demons_flinch():
    assert round(pain("demon", skill="nightmare").outcomes[0].seconds * 35) == 2


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
@pytest.mark.parametrize(("weapon", "rolls"), [("pistol", 1), ("shotgun", 7), ("rocket", 2)])
def test_every_pellet_and_blast_rolls(rules, weapon, rolls):
    result = pain("baron", rules=rules, by=weapon)
    assert (result.exact, result.contacts) == (True, rolls)
    assert result.expected == pytest.approx(rolls * 50 / 256, abs=1e-6)
    assert result.chance == pytest.approx(1 - (206 / 256) ** rolls)


def test_a_boss_ignores_the_blast():
    assert pain("cyberdemon", by="rocket").expected == 20 / 256


def test_a_shot_that_may_kill_is_sampled():
    result = pain("imp", by="shotgun", trials=300)
    health, expected = {60: 1.0}, 0.0
    for _ in range(7):
        after = {}
        for left, share in health.items():
            for amount in (5, 10, 15):
                if left > amount:
                    after[left - amount] = after.get(left - amount, 0) + share / 3
        health = after
        expected += math.fsum(health.values()) * 200 / 256
    low, high = result.outcomes[0].ci95
    assert not result.exact
    assert abs(result.expected - expected) < high - low


def test_a_killing_hit_causes_no_pain():
    result = pain("imp", damage=60)
    assert (result.outcomes, result.instead, result.kills) == ((), "Death", 1)
    assert pain("imp", damage=121).instead == "XDeath"


def test_damage_replaces_a_weapons_own():
    result = pain("baron", by="shotgun", damage=3)
    assert (result.damage_taken, result.contacts) == (21, 7)


def test_a_stream_of_hits():
    assert pain("imp", hits=8, interval=0.1).expected == 8 * 200 / 256


def test_a_patch_changes_the_answer(tmp_path):
    (tmp_path / "a.deh").write_text("Thing 12\nPain chance = 64\n\nFrame 455\nDuration = 33\n")
    (outcome,) = pain("imp", tmp_path / "a.deh").outcomes
    assert (outcome.expected, outcome.seconds) == (0.25, 1)


def test_a_pain_frame_of_zero_is_explained():
    result = pain("imp", PITFALLS / "pain-frame-removed.deh")
    assert result.outcomes[0].seconds is None
    assert any("removes it" in it for it in result.because)


def test_edf_has_typed_pain_and_factors(tmp_path):
    (tmp_path / "root.edf").write_text(
        'setdialect("ALFHEIM")\nstdinclude("root.edf")\n'
        "thingtype Salamander : DoomImp { damagefactor Fire, 0.5; painchance 128\n"
        'states @"\nPain.Fire:\nTROO H 7\ngoto See\n"@ }\n'
    )
    result = pain("Salamander", tmp_path / "root.edf", type="Fire")
    assert (result.rules, result.damage_taken) == ("eternity", 5)
    assert [(it.state, it.expected, it.seconds) for it in result.outcomes] == [
        ("Pain.Fire", 0.5, 0.2)
    ]


def test_one_of_heretics_monsters_brings_eternitys_rules():
    result = pain("Gargoyle")
    assert (result.rules, result.expected) == ("eternity", 200 / 256)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"type": "Fire"}, "no damage types"),
        ({"armor_percent": 50}, "no armor"),
        ({"damage": 1.5}, "whole number"),
        ({"damage": float("nan")}, "must be from"),
        ({"hits": 0}, "number of hits"),
        ({"by": "BulletPuff"}, "needs --damage"),
        ({"by": "pistol", "interval": 1}, "own rate"),
    ],
)
def test_a_question_with_no_answer_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        pain("imp", **options)


def test_a_weapon_that_is_never_ready_is_waited_for_once(tmp_path, monkeypatch):
    from painchance.engines.doom.pain.bench import Bench

    times, tick = [], Bench.tick

    def timed(self, world, fire):
        times.append(world.time)
        tick(self, world, fire)

    monkeypatch.setattr(Bench, "tick", timed)
    patch = tmp_path / "runaway.deh"
    patch.write_text("Weapon 1\nBobbing frame = 13\n\nFrame 16\nNext frame = 13\n")
    assert pain("baron", patch, by="pistol").outcomes[0].expected == 50 / 256
    assert times.count(500) == 1


def test_a_shot_that_makes_a_flood_of_things_is_sampled_as_often_as_asked(tmp_path, monkeypatch):
    monkeypatch.setattr("painchance.engines.doom.pain.odds._MOST_EXACT_THINGS", 10)
    assert pain("baron", by="pistol", trials=3).exact
    result = pain("baron", by="ssg", trials=3)
    assert (result.exact, result.trials) == (False, 3)


def test_the_command():
    def run(*arguments):
        return CliRunner().invoke(app, ["pain", *arguments], catch_exceptions=False).stdout

    answer = json.loads(run("imp", "--rules", "gzdoom", "--armor-percent", "50", "--json"))
    assert (answer["format"], answer["exact"], answer["damage_taken"]) == (1, True, 5)
    assert answer["outcomes"] == [
        {"state": "Pain", "expected": 0.78125, "seconds": 0.1143, "cooldown": 0}
    ]
    assert "16.80%" in run("baron", "--rules", "vanilla")
    assert "Cyberdemon" in run()
