"""`painchance map`, and its files."""

import csv
import json

import pytest

from tests.budget import maps as m
from tests.cli.running import run
from tests.engines.quake.mods import EXAMPLE as QUAKE
from tests.support import need_iwad

FEW = "--trials", 2, "--jobs", 1


@pytest.fixture
def wad(tmp_path):
    broken = [(name, b"x" if name == "VERTEXES" else it) for name, it in m.doom_map([], "MAP02")]
    return m.write(tmp_path, m.doom_map([m.IMP, m.CLIP]) + broken + m.doom_map([m.DEMON], "MAP03"))


def test_json_has_the_promised_keys_and_a_damaged_map_stops_no_other(wad):
    done = run("map", "-f", wad, "--json", *FEW)
    found = json.loads(done.stdout)
    assert done.returncode == 0
    assert [it["map"] for it in found["maps"]] == ["MAP01", "MAP03"]
    assert [it["map"] for it in found["unread"]] == ["MAP02"]
    assert "MAP02" in done.stderr
    first = found["maps"][0]["skills"][0]
    ammo = {"bullets": 20, "shells": 0, "rockets": 0, "cells": 0}
    figures = {"skill": 1, "monsters": 1, "hit_points": 60, "ammo": ammo, "health": 0, "armor": 0}
    assert first.items() >= figures.items()
    assert first["ammo_ratio"] == pytest.approx(70 / first["needed"]["bullets"])


def test_every_file_can_be_written_twice(wad, tmp_path):
    files = [
        it
        for kind in ("csv", "markdown", "bbcode", "html")
        for it in (f"--{kind}", tmp_path / f"out.{kind}")
    ]
    for names in [], ["map03"], []:
        done = run("map", *names, "-f", wad, *files, *FEW)
        assert done.returncode == 0, done.stderr
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [it["hit_points"] for it in rows] == ["60"] * 5 + ["150"] * 5 + [""]


def test_a_name_that_the_mod_lacks_is_the_iwads(wad):
    iwad = need_iwad("freedoom2.wad")
    done = run("map", "MAP07", "MAP01", "-f", wad, "--iwad", iwad, "--skill", "uv", "--json", *FEW)
    seventh, first = json.loads(done.stdout)["maps"]
    assert [it["monsters"] for it in first["skills"]] == [1]
    assert seventh["file"].startswith(str(iwad))


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["MAP99"], "MAP99"),
        (["MAP02"], "MAP02"),
        (["--skill", 6], "skill"),
        (["--iwad", "no.wad"], "no.wad"),
    ],
)
def test_bad_requests(wad, words, said):
    done = run("map", "-f", wad, "--json", *words, *FEW)
    assert done.returncode == 2
    assert said in done.stderr


def test_quake_is_refused_by_name():
    done = run("map", "-f", QUAKE)
    assert done.returncode == 2
    assert "quake" in done.stderr.lower()


def test_checks_page_marks_a_finding_on_its_map(tmp_path):
    wad = m.write(tmp_path, m.doom_map([m.IMP]) + m.doom_map([12345], "MAP02"))
    run("check", wad, "--html", tmp_path / "c.html")
    data = (tmp_path / "c.html").read_text().partition('"application/json">')[2]
    (drawn,) = json.loads(data.partition("</script>")[0])["maps"]
    assert (drawn["name"], drawn["markers"][0][:2]) == ("MAP02", [128, 0])


def test_diff_gains_the_maps(tmp_path):
    wad = m.write(tmp_path, m.doom_map([m.IMP]))
    (tmp_path / "new.deh").write_text(m.HEAD + "Thing 12\nHit points = 120\n")
    chosen = "--weapons", "pistol", "--monsters", "imp", "--iwad", need_iwad("freedoom2.wad")
    line = "diff", "stock", tmp_path / "new.deh", "-f", wad, *chosen, "--trials", 30, "--skill", 4
    (change,) = json.loads(run(*line, "--json").stdout)["maps"][0]["skills"]
    assert (change["old"]["hit_points"], change["new"]["hit_points"]) == (60, 120)
    assert "60 -> 120" in run(*line, "--html", tmp_path / "d.html").stdout.partition("MAP01")[2]
    assert "MAP01" in (tmp_path / "d.html").read_text()
