"""A fight as a case folder, and `play` of one."""

import csv
import json
import lzma

import pytest

import painchance
from tests.engines.zdoom.mods import load
from tests.support import CASES

MOD = """actor Dice : RandomSpawner { DropItem "DoomImp" DropItem "Demon" }
actor Tough : DoomImp { Health 150 }"""


@pytest.mark.parametrize(
    ("a", "b", "terms"),
    [
        ("ssg", "Tough", {"health": 100, "armor": 150, "fast": True}),
        ("berserk", "Dice", {}),
        ("chaingun", "Dice+lost-soul", {"stance": "pinned"}),
        ("Tough+Dice", "2xZombieman", {}),
        ("pistol+plasma", "Tough+Dice", {"player": "skilled", "awake": True, "room": "pillars"}),
        ("ssg", "pain-elemental", {"player": "casual", "kill_all": True}),
        ("plasma", "pain-elemental", {"stance": "pinned", "kill_all": True, "awake": True}),
    ],
)
def test_an_export_plays_to_the_same_kill(tmp_path, a, b, terms):
    """The duel's referee is compiled, and the export's is a script."""
    result = load(tmp_path, MOD).duel(a, b, trial=3, export=tmp_path / "fight", **terms)
    played = painchance.load(rules="gzdoom").play(tmp_path / "fight", events=tmp_path / "e.csv")
    with open(tmp_path / "e.csv", encoding="utf-8", newline="") as file:
        kills = [int(it["tic"]) for it in csv.DictReader(file) if it["kind"] == "kill"]
    assert result.kill_tic in kills
    assert (played.unsupported, result.export.command[0]) == ((), "gzdoom")
    if played.weapons:
        assert sum(it.shots for it in played.weapons) == result.shots.mean


def test_an_export_replaces_only_its_own_unedited_files(tmp_path):
    game, folder = load(tmp_path, MOD), tmp_path / "fight"
    for trial in (0, 1):
        game.duel("ssg", "Tough", trial=trial, export=folder)
    assert "trial 1" in json.loads((folder / "case.json").read_bytes())["about"]
    (folder / "mod1" / "decorate.txt").write_text("// mine")
    with pytest.raises(painchance.InputError):
        game.duel("ssg", "Tough", trial=2, export=folder)
    assert (folder / "mod1" / "decorate.txt").read_text() == "// mine"


def test_play_writes_the_cases_trace_and_its_accounts(tmp_path):
    case = CASES / "gzdoom" / "stock-weapon-pistol"
    result = painchance.load(rules="gzdoom").play(case, trace=tmp_path / "trace.csv")

    def table(name):
        text = lzma.decompress((case / f"{name}.csv.xz").read_bytes()).decode()
        return list(csv.DictReader(text.splitlines()))

    with open(tmp_path / "trace.csv", encoding="utf-8", newline="") as file:
        ours = [(it["tic"], it["x"], it["health"]) for it in csv.DictReader(file)]
    assert ours == [(it["tic"], it["x"], it["health"]) for it in table("trace")]
    deaths = [it for it in table("events") if it["kind"] == "death"]
    assert sum(it.kills for it in result.exchanges) == len(deaths)
    assert (result.weapons[0].name, result.library) == ("Pistol", "built-in")
    assert result.weapons[0].shots == result.weapons[0].ammo > 0
