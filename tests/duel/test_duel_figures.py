"""Duels against plain dice, against published figures, and on real mods."""

import csv
import math
import re
from collections import Counter
from pathlib import Path

import pytest

import painchance
from painchance.engines.doom import stock as content
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.names import list_monsters, resolve_thing
from painchance.model.tally import summarize
from tests.duel.duels import WEAPONS, patched, stock
from tests.support import compiled_only, need_corpus

with Path(__file__).with_name("published.csv").open(encoding="utf-8") as file:
    AGREED = [it for it in csv.DictReader(file) if (it["game"], it["status"]) == ("doom", "agrees")]
    file.seek(0)
    RATES = [it for it in csv.DictReader(file) if it["quantity"] == "fire_rate"]


def rows(*quantities):
    found = [row for row in AGREED if row["quantity"] in quantities]
    return pytest.mark.parametrize("row", found, ids=lambda it: f"{it['quantity']}-{it['subject']}")


def mean_rolls(health, faces):
    """How many rolls of a fair die it takes, on average, to reach a total."""
    expected = [0.0] * (health + 1)
    for left in range(1, health + 1):
        expected[left] = 1 + sum(expected[max(0, left - face)] for face in faces) / len(faces)
    return expected[health]


def assert_near(summary, expected, trials):
    assert abs(summary.mean - expected) < 4 * summary.sd / math.sqrt(trials)


def test_every_agreed_row_is_checked_here():
    checked = {"health", "pain_chance", "pain_probability", "pain_probability_fair_dice"}
    checked |= {"fire_rate", "aim_time", "shots_to_kill_min_fair_dice"}
    assert {row["quantity"] for row in AGREED} == checked


@rows("health", "pain_chance")
def test_published_properties(row):
    thing = content.doom().things[resolve_thing(content.doom(), row["subject"]).number]
    assert getattr(thing, row["quantity"]) == int(row["value"])


@rows("pain_probability")
def test_published_pain_odds_over_vanillas_table(row):
    flinches = 0
    for seed in range(256):
        arena = stock("vanilla").arena(seed=seed)
        arena.hurt(arena.spawn(row["subject"], 128), 1)
        flinches += any(event.kind == "flinch" for event in arena.events)
    assert 100 * flinches / 256 == pytest.approx(float(row["value"]), abs=0.005)


@compiled_only
@rows("pain_probability_fair_dice")
def test_published_pain_odds_with_fair_dice(tmp_path, row):
    number = resolve_thing(content.doom(), row["subject"]).number
    game = patched(tmp_path, f"Thing {number}\nHit points = 5000\n")
    result = game.duel("chaingun", number, stance="pinned", distance=64, trials=200)
    assert 100 * result.pains.mean / (result.shots.mean - 1) == pytest.approx(
        float(row["value"]), abs=0.6
    )


@pytest.mark.parametrize("row", RATES, ids=lambda it: it["subject"])
def test_fire_rates(row):
    """Where the stopwatch was wrong, the row's note has the true rate."""
    tics = int(re.search(r"gives (\d+) tics", row["note"])[1])
    if row["subject"] == "Super shotgun":
        # The note counts to A_ReFire, but A_CloseShotgun2 refires a frame sooner. The stopwatch,
        # at 42 a minute, and dsda-doom both agree.
        tics -= 6
    terms = {"stance": "pinned", "distance": 1500, "max_seconds": 10 * tics / 35, "trials": 1}
    result = stock().duel(row["subject"], "cyberdemon", **terms)
    assert (result.tics_to_kill.mean, result.shots.mean) == (10 * tics, 11)
    if row["status"] == "agrees":
        assert 60 * 35 / tics == float(row["value"])


@rows("aim_time")
def test_published_aim_time(row):
    arena = stock().arena()
    monster = arena.spawn(row["subject"], 128)
    while monster.state != "Missile":
        arena.step()
    began = arena.tic
    arena.step(20)
    assert next(it.tic for it in arena.events if it.kind == "attack") - began == int(row["value"])


@compiled_only
@pytest.mark.parametrize("rules", ["vanilla", "mbf21"])
def test_rockets_against_a_pinned_cyberdemon(rules):
    # Each rocket lands before the next is fired, and its blast does nothing to a cyberdemon.
    result = stock(rules).duel("rocket", "cyberdemon", stance="pinned", trials=1000)
    fair = mean_rolls(4000, range(20, 161, 20))
    assert fair == pytest.approx(44.96, abs=0.01)
    assert result.shots.mean == pytest.approx(fair, abs=0.5)
    (fewest,) = (it for it in AGREED if it["quantity"] == "shots_to_kill_min_fair_dice")
    assert result.shots.min >= int(fewest["value"])


@compiled_only
@pytest.mark.parametrize(
    ("weapon", "monster", "health", "faces"),
    [
        ("pistol", "imp", 60, (5, 10, 15)),
        ("chaingun", "baron", 1000, (5, 10, 15)),
        ("plasma", "hell-knight", 500, range(5, 41, 5)),
        ("berserk", "demon", 150, range(20, 201, 20)),
    ],
)
def test_point_blank_fights_agree_with_dice(weapon, monster, health, faces):
    result = stock().duel(weapon, monster, stance="pinned", distance=56, trials=2000)
    uneven = weapon == "berserk"  # 256 is no multiple of 10, but near enough for this many trials
    assert_near(result.shots, mean_rolls(health, faces), 1000 if uneven else 2000)


def test_a_summary():
    summary = summarize(Counter({1: 1, 2: 2, 10: 1}))
    assert (summary.mean, summary.min, summary.median, summary.p95) == (3.75, 1, 2, 10)
    assert summary.sd == pytest.approx(4.1932, abs=1e-4)
    assert summary.ci95 == pytest.approx((-2.9223, 10.4223), abs=1e-3)
    assert summarize(Counter({0: 50, 2: 50})).ci95[1] == pytest.approx(1.19942, abs=1e-4)


@compiled_only
@pytest.mark.parametrize("weapon", WEAPONS)
def test_vespers_weapons(weapon):
    game = painchance.load(need_corpus("dehacked", "vesper.deh"))
    result = game.duel(weapon, "hell-knight", trials=30)
    assert (result.unsupported, result.wins.a) == ((), 30)
    assert result.shots.min >= 1


@compiled_only
def test_volcanic_eruptions_monsters():
    path = need_corpus("dehacked", "volcanic-eruption.deh")
    game = painchance.load(path)
    for monster in list_monsters(read_doom_mod([path]).definitions()):
        result = game.duel("plasma", monster.number, trials=10)
        assert (result.unsupported, result.wins.a) == ((), 10), monster
