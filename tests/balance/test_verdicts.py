"""A figure or a verdict says what it rests on, in every form."""

import csv
import io
import json

import pytest

import painchance
from painchance import InputError
from painchance.report.balance import sheets
from painchance.report.balance.table import grid
from painchance.report.html.balance import diff_page, sweep_page, table_page
from tests.cli.running import run
from tests.duel.duels import EXAMPLE, FAULTS, faulty, patched, stock
from tests.support import compiled_only

SHORT = {"weapons": "pistol", "monsters": "cyberdemon", "trials": 30, "max_seconds": 1}


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_timeouts_leave_a_diff_undecided():
    diff = faulty("sponge-old").diff(faulty("sponge-new"), **SHORT)
    assert [(it.monster, it.reason) for it in diff.undecided] == [("cyberdemon", "timeouts")]
    assert not diff.identical and not diff.changed
    assert [it["status"] for it in rows_of(sheets.diff_csv(diff))] == ["undecided"]
    for text in sheets.diff_post(diff).markdown(), diff_page(diff).verdict:
        assert "Cannot tell" in text and "unchanged" not in text


def test_an_undecided_diff_exits_with_1():
    mods = (FAULTS / f"sponge-{it}.deh" for it in ("old", "new"))
    flags = (f"--{key.replace('_', '-')}={it}" for key, it in SHORT.items())
    done = run("diff", *mods, *flags, "--exit-code", "--json")
    assert (done.returncode, len(json.loads(done.stdout)["undecided"])) == (1, 1)


def test_a_timeout_against_an_untouched_monster_hides_nothing(tmp_path):
    assert stock().diff(patched(tmp_path, "Thing 12\nHit points = 70\n"), **SHORT).identical


def test_what_is_unsupported_or_unplayed_is_undecided(tmp_path):
    lacking = painchance.load(EXAMPLE, rules="boom")
    diff = lacking.diff(lacking, **SHORT | {"monsters": "cinder-knight", "max_seconds": 3})
    assert [it.reason for it in diff.undecided] == ["unsupported"]
    assert grid(diff.after, "threat")[1][1].endswith("?")
    tall = patched(tmp_path, "Thing 12\nHeight = 65536000\n")
    diff = tall.diff(tall, **SHORT | {"monsters": "imp,demon"})
    assert [(it.monster, it.reason) for it in diff.undecided] == [("imp", "unplayed")]


@compiled_only
def test_a_diff_has_figures_for_what_only_one_side_has():
    cells = {"weapons": "ssg", "monsters": "imp,warden", "trials": 30}
    diff, back = stock().diff(faulty("warden"), **cells), faulty("warden").diff(stock(), **cells)
    assert diff.added == back.removed == faulty("warden").table(**cells).cells[1:]
    assert diff.as_json()["added"][0]["shots"]["mean"] > 3
    assert {it["status"] for it in rows_of(sheets.diff_csv(diff))} == {"added"}


def test_a_cell_with_no_kill_shows_its_cause():
    table = stock().table(weapons="fist,pistol", monsters="keen,baron", trials=2, max_seconds=2)
    assert [row[1] for row in grid(table, "shots")[1:]] == ["no reach", ">5.00"]
    assert len(table.as_json()["undecided"]) == 4
    assert table.as_json()["cells"][0]["timeout_causes"] == {"out-of-reach": 2}
    assert all(it["undecided"] for it in rows_of(sheets.table_csv(table)))
    assert "4 of 4" in table_page(table).verdict and "4 of 4" in sheets.table_post(table).markdown()


def test_a_tables_threat_is_the_monsters():
    table = faulty("harmless").table(weapons="rocket", monsters="baron", trials=3)
    [row] = rows_of(sheets.table_csv(table))
    assert float(row["threat"]) == 0 < float(row["self_damage"])


def test_headings_differ():
    table = faulty("knuckles").table(weapons="fist,berserk", monsters="imp", trials=2)
    assert len(set(grid(table, "shots")[0][1:])) == 2


def test_a_missiles_speed_is_in_the_units_that_show_prints():
    values = [10, 20, 10 * 65536]
    sweep = stock().sweep("pistol", "imp", "imp-fireball.speed", values, trials=6, distance=128)
    ten, twenty, raw = (it.duel for it in sweep.points)
    assert ten == raw == stock().duel("pistol", "imp", trials=6, distance=128) != twenty


def test_a_sweep_says_what_it_rests_on():
    sweep = stock().sweep("pistol", "baron", "imp.health", [1, 2], trials=2, max_seconds=1)
    assert len(sweep.notes) == 1 and sweep.as_json()["undecided"] == [1, 2]
    assert sweep_page(sweep).verdict


@compiled_only
@pytest.mark.parametrize("name", ["shotgun.damage", "mag-shotgun.damage"])
def test_a_weapons_damage_is_tuned_and_not_its_pickups(tmp_path, name):
    found = faulty("warden").tune("mag-shotgun", "warden", name, "shots<=9", trials=100)
    assert (found.old, found.limit, found.met) == (5, "least", True) and 6 <= found.value <= 12
    (tmp_path / "tuned.deh").write_text(found.patch)
    game = painchance.load(FAULTS / "warden.deh", tmp_path / "tuned.deh")
    assert game.duel("mag-shotgun", "warden", trials=100, seed=found.duel.seed) == found.duel


@compiled_only
def test_a_missiles_speed_is_tuned_in_those_units():
    fight = "plasma", "imp", "plasma.speed", "seconds<=1"
    found = stock().tune(*fight, between=(2, 30), trials=50, stance="pinned")
    assert found.old == 25 and 2 < found.value < 25
    assert f"Speed = {found.value * 65536}" in found.patch


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
@pytest.mark.parametrize("name", ["shotgun.damage", "shotgun.health"])
def test_what_a_weapon_does_not_have_is_refused(rules, name):
    with pytest.raises(InputError):
        stock(rules).sweep("shotgun", "imp", name, [1, 2], trials=1)


@compiled_only
def test_intervals_hold_the_true_mean_when_a_sample_has_no_spread():
    true = stock().duel("ssg", "imp", trials=20_000, seed=99).tics_to_kill.mean
    cells = (
        stock().table(weapons="ssg", monsters="imp", seed=it, cache=False, jobs=1).cells[0]
        for it in range(60)
    )
    intervals = [it.duel.tics_to_kill.ci95 for it in cells]
    assert true > 0 and sum(low <= true <= high for low, high in intervals) >= 54


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
def test_a_rate_counts_the_blast(rules):
    attack = stock(rules).show("rocket").attacks[0]
    assert (attack.direct_per_second, attack.per_second) == (90 * 35 / 20, (90 + 128) * 35 / 20)
