"""The balance sheet, and the forms that it is written in."""

import csv
import io
import json

import pytest

import painchance
from painchance import InputError
from painchance.report.balance import sheets
from tests.cli.running import run
from tests.duel.duels import EXAMPLE, WEAPONS, patched, stock, write_patch
from tests.support import compiled_only


@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity", "gzdoom"])
def test_a_cell_is_the_duel_of_as_many_trials(rules):
    options = {"trials": 6, "seed": 3, "distance": 200, "skill": 3, "armor": 50}
    table = stock(rules).table(weapons="SuperShotgun", monsters="Demon", **options)
    assert table.cell("ssg", "demon").duel == stock(rules).duel("ssg", "demon", **options)


def test_it_has_every_weapon_and_the_mods_monsters():
    game = painchance.load(EXAMPLE)
    across = game.table(monsters="imp", trials=1)
    assert [it.name for it in across.weapons] == WEAPONS
    down = game.table(weapons="bfg", trials=1, max_seconds=1)
    assert {"imp", "cyberdemon", "cinder-knight"} <= {it.name for it in down.monsters}


@compiled_only
def test_a_cell_runs_until_its_error_is_met():
    rough, fine = (
        stock().table(weapons="ssg", monsters="cacodemon", error=it).cells[0] for it in ("5%", 0.01)
    )
    time = fine.duel.tics_to_kill
    assert time.ci95[1] - time.mean <= 0.01 * time.mean
    assert rough.error <= 0.05 and rough.duel.trials < fine.duel.trials < 5000


def test_a_fight_that_would_crash_spoils_only_its_cell(tmp_path):
    table = patched(tmp_path, "Thing 12\nMass = 0\n").table(
        weapons="ssg", monsters="imp,demon", trials=3
    )
    crash, sound = table.cells
    assert crash.duel is None and "mod.deh:2" in crash.problem
    assert sound.duel.wins.a == 3
    assert "n/a" in sheets.table_post(table).markdown()


def test_a_mean_with_timeouts_is_marked_as_too_low():
    table = stock().table(weapons="pistol", monsters="baron", trials=2, max_seconds=2)
    assert r"| \>2.00 |" in sheets.table_post(table).markdown()


def test_a_mods_names_stay_text(tmp_path):
    game = patched(tmp_path, "Thing 12 (=1+1|<b>[x]\x1b;@A1)\nHit points = 61\n")
    table = game.table(weapons="ssg", monsters="imp", trials=2)
    (row,) = csv.DictReader(io.StringIO(sheets.table_csv(table)))
    assert row["monster_title"] == "'=1+1|<b>[x]?;'@A1"
    assert r"| =1+1\|\<b\>\[x\]?;\@A1 |" in sheets.table_post(table).markdown()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"monsters": "cacodemn"}, "did you mean Cacodemon"),
        ({"monsters": "ssg"}, "is a weapon"),
        ({"weapons": ","}, "empty"),
        ({"error": "lots"}, "share such as"),
        ({"error": 0}, "from 0.1%"),
        ({"error": "1%", "trials": 5}, "not both"),
        ({"stance": "odd"}, "no stance"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        stock().table(**options)


def test_the_command_writes_each_form(tmp_path):
    files = "--csv", tmp_path / "t.csv", "--markdown", tmp_path / "t.md"
    done = run("table", "--weapons", "ssg", "--monsters", "imp", "--trials", 3, "--json", *files)
    result = json.loads(done.stdout)
    assert (result["format"], result["rules"], result["trials"]) == (1, "mbf21", 3)
    assert result["cells"][0]["ammo"]["mean"] == 2
    assert "ssg,,imp,,mbf21" in (tmp_path / "t.csv").read_text()
    assert "## Shots to kill" in (tmp_path / "t.md").read_text()


def test_under_zdoom_a_stock_name_is_its_replacement(tmp_path):
    text = "actor Big : DoomImp replaces DoomImp { Health 90 }\nactor Own : Demon {}\n"
    game = painchance.load(write_patch(tmp_path, text, "DECORATE"))
    names = {
        it.name: it.title for it in game.table(weapons="bfg", trials=1, max_seconds=1).monsters
    }
    assert names["imp"] == "Big" and "Own" in names and "Big" not in names


def test_a_cell_with_no_hope_of_a_kill_stops_early():
    terms = {"weapons": "fist", "monsters": "imp", "stance": "pinned", "max_seconds": 1, "jobs": 1}
    [cell] = stock().table(**terms).cells
    assert (cell.duel.trials, cell.duel.timeout_causes) == (10, {"out-of-reach": 10})
    assert stock().diff(stock(), **terms).after.trials == 10
    assert stock().table(**terms, trials=12).trials == 12
