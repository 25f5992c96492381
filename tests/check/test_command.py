"""`painchance check`, as a user runs it."""

import json
import shlex
from pathlib import Path

import pytest

from painchance.formats.wad import write_wad
from tests.cli.running import run_here

MASSLESS = "Thing 12\nMass = 0\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, text=MASSLESS):
        Path("a mod.deh").write_text(text, encoding="utf-8")
        return run_here(*words), *capsys.readouterr()

    return run


def test_a_finding_shows_its_line_and_fix(run):
    status, out, _ = run("check", "a mod.deh")
    assert status == 1
    assert out.startswith("error[zero-mass]: Imp (thing 12) has a mass of 0")
    assert " --> a mod.deh:2\n2 | Mass = 0\n  = help: Set Mass = 100" in out
    assert out.endswith("Found 1 error under the mbf21 rules.\n")


def test_json(run):
    status, out, _ = run("check", "-f", "a mod.deh", "--json", "--complevel", "9")
    answer = json.loads(out)
    assert (status, answer["format"], answer["rules"]) == (1, 1, "boom")
    wanted = {"code": "zero-mass", "severity": "error", "file": "a mod.deh", "line": 2}
    assert answer["findings"][0].items() >= wanted.items()


def test_warnings_pass_and_are_cut_short(run):
    text = "Thing 12\n" + "Weight = 1\n" * 8
    status, out, _ = run("check", "a mod.deh", text=text)
    assert (status, out.count("warning[")) == (0, 5)
    assert "3 unknown-field" in out
    assert run("check", "a mod.deh", "--all", text=text)[1].count("warning[") == 8


def test_ignore(run):
    assert run("check", "a mod.deh", "--ignore", "zero-dice,zero-mass")[0] == 0
    assert run("check", "a mod.deh", "--ignore", "zero-dice")[0] == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "name a mod"),
        (("gone.deh",), "gone.deh"),
        (("a mod.deh", "--ignore", "zero-mas"), "did you mean zero-mass?"),
        (("--explain", "x"), "there is no code"),
        (("a mod.deh", "--json", "--sarif"), "choose one"),
        (("a mod.deh", "--fight", "--seed", str(2**64)), "the seed must be"),
    ],
)
def test_bad_usage(run, words, cause):
    status, out, err = run("check", *words)
    assert (status, out) == (2, "")
    assert cause in err


def test_explain(run):
    status, out, _ = run("check", "--explain", "zero-dice")
    assert status == 0
    assert "Fix: Use 1 for fixed damage." in out
    assert "zero-mass (error)" in run("check", "--explain", "all")[1]


def test_sarif_points_at_files_that_exist(run):
    Path("a.wad").write_bytes(write_wad([("DEHACKED", b"Thing 13\nMass = 0\n")]))
    Path("folder").mkdir()
    Path("folder", "b.deh").write_text("Thing 14\nMass = 0\n", encoding="utf-8")
    (sarif,) = json.loads(run("check", "a mod.deh", "a.wad", "folder", "--sarif")[1])["runs"]
    places = [it["locations"][0]["physicalLocation"] for it in sarif["results"]]
    found = [
        (it["artifactLocation"]["uri"], it.get("region", {}).get("startLine")) for it in places
    ]
    assert found == [("a%20mod.deh", 2), ("a.wad", 1), ("folder/b.deh", 2)]
    assert [it["id"] for it in sarif["tool"]["driver"]["rules"]] == ["zero-mass"]


def fights(run, text):
    answer = json.loads(run("check", "a mod.deh", "--fight", "--json", text=text)[1])
    return answer["fights"], [it for it in answer["findings"] if it["code"].startswith("fight")]


def test_a_fights_fault_comes_with_a_command_that_shows_it(run):
    _, (fault,) = fights(run, MASSLESS)
    assert (fault["code"], fault["severity"], fault["line"]) == ("fight-fault", "error", 2)
    status, _, err = run(*shlex.split(fault["help"].partition("painchance ")[2]))
    assert status == 2
    assert fault["message"].partition(": ")[2] in err


def test_only_what_changed_is_fought(run):
    assert fights(run, "Thing 12\nMass = 1\n") == (9, [])
    assert fights(run, "Thing 20\nHit points = 50\n") == (9, [])  # the widest monster
    assert fights(run, "Ammo 0\nMax ammo = 300\n") == (0, [])


def test_a_fight_that_cannot_be_staged(run):
    _, found = fights(run, "Thing 12\nWidth = 131072000\n")
    assert [it["code"] for it in found] == ["fight-skipped"]
