"""A replay is the fight that was counted."""

import json

import pytest

from painchance.model import film
from tests.cli.running import run_here
from tests.duel.duels import EXAMPLE
from tests.report.pages import make, replays_in


def duel(tmp_path, capsys, *arguments):
    path = make(tmp_path, "duel", *arguments, "--jobs", 1, "--shapes", "--json")
    return json.loads(capsys.readouterr().out), replays_in(path)["fights"]


def total(fight, what, side):
    return sum(mark[3] for mark in fight["marks"] if mark[1:3] == [what, side])


@pytest.mark.parametrize(
    "arguments",
    [
        ("flak-cannon", "cinder-knight", "-f", EXAMPLE),
        ("chainsaw", "demon", "--rules", "boom"),
        ("pistol", "2xchaingunner", "--health", 30, "--skill", 5),
        ("2ximp", "demon", "--rules", "vanilla", "--max-seconds", 8),
        ("ssg", "imp", "--rules", "eternity", "--distance", 128),
        ("plasma", "cacodemon", "--rules", "gzdoom"),
        ("imp", "demon", "--rules", "zdoom", "--max-seconds", 8),
    ],
    ids=lambda it: "-".join(it[:2]),
)
def test_a_replayed_fight_ends_as_the_counted_one(tmp_path, capsys, arguments):
    arguments += ("--seed", 7)
    result, fights = duel(tmp_path, capsys, *arguments, "--trials", 3)
    assert [it["trial"] for it in fights] == list(result["fights"].values())
    lengths = [result["tics_to_kill"][it] for it in ("min", "median", "max")]
    assert [it["tics"] for it in fights] == lengths
    fight = fights[1]
    assert run_here("duel", *arguments, "--trial", fight["trial"], "--json") == 0
    alone = json.loads(capsys.readouterr().out)
    assert fight["winner"] == "a" * alone["wins"]["a"] + "b" * alone["wins"]["b"]
    assert fight["end"] == (alone["kill_tic"] or fight["end"])
    assert total(fight, "attack", "a") == alone["shots"]["mean"]
    assert total(fight, "attack", "b") == alone["attacks"]["mean"]
    assert total(fight, "flinch", "b") == alone["pains"]["mean"]
    assert total(fight, "hit", "a") == alone["damage_taken"]["mean"]
    a, b = ([it["poses"] for it in fight["tracks"] if it["role"] == side] for side in "ab")
    assert b[0][0][1] - a[0][0][1] == result["distance"]
    assert (a[0][0][4], b[0][0][4]) == (0, 180)
    losers = {"a": b, "b": a, "": []}[fight["winner"]]
    assert [poses[-1][7] for poses in losers] == [0] * len(losers)


def test_a_fight_too_long_to_show_still_has_its_ending(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(film, "MOST_POSES", 100)
    result, [fight] = duel(tmp_path, capsys, "chaingun", "baron", "--trial", 0)
    assert fight["first"] <= fight["last"] < fight["end"] == result["kill_tic"]
    assert fight["winner"] == "a"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("mod.deh", "would overwrite"), (".", "a folder"), ("absent/a.html", "no such folder")],
)
def test_a_bad_place_for_the_page_is_refused_first(tmp_path, capsys, name, cause):
    (tmp_path / "mod.deh").write_text("mine")
    assert run_here("duel", "ssg", "imp", "--html", tmp_path / name) == 2
    said = capsys.readouterr()
    assert cause in " ".join(said.err.split())
    assert not said.out
    assert (tmp_path / "mod.deh").read_text() == "mine"


def test_a_duel_with_no_replay_still_gets_its_page(tmp_path, monkeypatch):
    monkeypatch.setattr("painchance.frontend.replays", lambda *arguments: {})
    page = make(tmp_path, "duel", "ssg", "imp", "--trials", 3, "--shapes").read_text("utf-8")
    assert "<table" in page and "<canvas" not in page
