"""Mods that `check` once passed as clear."""

import json
from pathlib import Path

import pytest

import painchance
from painchance.formats.wad import write_wad
from tests.cli.running import run_here
from tests.support import compiled_only

HERE = Path(__file__).parent / "check"


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.chdir(HERE)

    def run(*words):
        status, out = run_here("check", *words), capsys.readouterr().out
        return status, json.loads(out) if out.startswith("{") else out

    return run


def seen(result):
    return [(it.severity, it.code, it.line) for it in result.findings]


def fought(tmp_path, text):
    (tmp_path / "mod.txt").write_text(text, encoding="utf-8")
    return painchance.load(tmp_path / "mod.txt").check(fight=True)


@pytest.mark.parametrize(
    ("name", "rules", "code", "line"),
    [
        ("missile-in-blockmap.deh", "vanilla", "missile-in-blockmap", 7),
        ("missile-too-fast.deh", None, "missile-too-fast", 7),
        ("lobbed-speed-not-fixed.deh", None, "wrong-units", 10),
        ("spawn-action.deh", None, "spawn-action", 6),
        ("leak.deh", None, "things-pile-up", 13),
    ],
)
def test_a_warning_with_no_fight(name, rules, code, line):
    assert seen(painchance.load(HERE / name, rules=rules).check()) == [("warning", code, line)]


def test_later_ports_bear_a_missile_in_the_blockmap():
    assert seen(painchance.load(HERE / "missile-in-blockmap.deh").check()) == []


@compiled_only
def test_a_fight_notices_missiles_that_leave_the_room():
    result = painchance.load(HERE / "leak.deh").check(fight=True)
    assert ("warning", "fight-pile", 13) in seen(result)


@compiled_only
@pytest.mark.parametrize(("end", "count"), [("Loop", 1), ("Stop", 0)])
def test_a_fight_notices_things_that_never_go(tmp_path, end, count):
    text = (
        "actor Mote { +NOBLOCKMAP States { Spawn:\nPUFF AB 4 NoDelay A_Explode(1, 1)\n"
        + end
        + " } }\n"
        "actor T : Demon { Health 9000 PainChance 0 States { Melee:\nStop\nSee:\nSARG A 2 A_Chase\n"
        'SARG A 0 A_SpawnItemEx("Mote")\nLoop } }'
    )
    assert seen(fought(tmp_path, text)) == [("warning", "fight-pile", 1)] * count


@compiled_only
def test_a_fight_notices_a_monster_that_can_no_longer_be_killed(tmp_path):
    text = (HERE / "dodge-never-ends.dec").read_text(encoding="utf-8")
    assert seen(fought(tmp_path, text)) == [("warning", "cannot-be-killed", 2)]
    mended = text.replace('A_JumpIfCloser(160, "Missile")', "").replace("120", "9000")
    assert seen(fought(tmp_path, mended)) == []


@compiled_only
def test_the_same_in_a_patch(tmp_path):
    text = "Frame 455\nArgs1 = 4\n\n[CODEPTR]\nFRAME 455 = RemoveFlags\n"
    assert [it.code for it in fought(tmp_path, text).findings] == ["cannot-be-killed"]


def test_a_sprite_with_no_lump(run, tmp_path):
    iwad = tmp_path / "game.wad"
    iwad.write_bytes(write_wad([("S_START", b""), ("TROOA1", b"x"), ("S_END", b"")]))
    status, answer = run("nosprite.wad", "--iwad", iwad, "--json")
    assert [(it["code"], it["line"]) for it in answer["findings"]] == [("missing-sprite", 6)]
    assert status == 1
    status, answer = run("nosprite.wad", "--json")
    assert (status, answer["findings"]) == (0, [])
    assert any("TROO Z" in it for it in answer["not_checked"])
    (tmp_path / "art" / "sprites").mkdir(parents=True)
    (tmp_path / "art" / "sprites" / "trooz0.png").write_bytes(b"x")
    assert painchance.load(HERE / "nosprite.wad", tmp_path / "art").check(iwad=iwad).errors == ()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("nostart.wad", [("no-player-start", None)]),
        ("slips.wad", [("unknown-thing", 100), *(("stuck-thing", x) for x in (0, 8, 500))]),
    ],
)
def test_faults_in_a_map(run, name, expected):
    status, answer = run(name, "--json")
    assert [(it["code"], it["x"]) for it in answer["findings"]] == expected
    assert (status, answer["not_checked"]) == (1, [])


@pytest.mark.parametrize(("rules", "status"), [("vanilla", 1), ("boom", 1), ("mbf21", 0)])
def test_a_patch_that_the_port_cannot_run(run, rules, status):
    assert run("warden.deh", "--rules", rules)[0] == status


def test_a_patch_that_was_not_run(run):
    words = "warden.deh", "--rules", "gzdoom", "--fight"
    assert "Found nothing" not in run(*words)[1]
    assert any("warden.deh" in it for it in run(*words, "--json")[1]["not_checked"])


@compiled_only
@pytest.mark.parametrize(
    "text",
    [
        "Frame 94\nDuration = 9\n",
        "Thing 39\nMass = 9\n",
        "Thing 34\nMissile damage = 9\n",
        "Thing 64\nMass = 9\n",  # a clip, which a zombie drops
        "actor T : Rocket replaces Rocket { Damage 9 }",
        "actor T : BulletPuff replaces BulletPuff { +FORCEPAIN }",
        "actor T : Blood replaces Blood { +FORCEPAIN }",
        "actor T : Pistol { States { AltFire:\nPISG A 4\nGoto Ready } }",
    ],
)
def test_whatever_bears_on_a_fight_is_played(tmp_path, text):
    result = fought(tmp_path, text)
    assert result.fights > 0
    assert result.not_checked == ()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Thing 45\nMass = 9\n", "armor"),
        ("actor Lamp { Radius 8 }", "Lamp"),
    ],
)
def test_what_no_fight_tried_is_named(tmp_path, text, name):
    assert any(name in it for it in fought(tmp_path, text).not_checked)


def test_a_script_that_does_not_compile_is_not_checked_further(run, tmp_path):
    path = tmp_path / "a.zs"
    path.write_text('version "4.0"\nclass T : Actor { void F() { int x = "a" + ; } }\n')
    status, answer = run(path, "--json")
    assert [(it["code"], it["line"]) for it in answer["findings"]] == [("compile-error", 2)]
    assert len(answer["not_checked"]) == 1 and status != 0


def test_a_script_that_forgets_its_target():
    result = painchance.load(HERE.parent / "zscript/sweep-without-target.zs").check(fight=True)
    assert seen(result) == [("error", "vm-abort", 6)]
    assert "sweep-without-target.zs:13" in result.errors[0].message


def test_a_loop_in_alternate_fire():
    result = painchance.load(HERE.parent / "zscript/altfire.dec").check()
    assert seen(result) == [("error", "zero-tic-loop", 2)]


@pytest.mark.parametrize(("name", "status"), [("inwad.wad", 1), ("bad.deh", 2)])
def test_sarif_has_what_github_requires(run, name, status):
    got, log = run(name, "--sarif")
    results = log["runs"][0]["results"]
    assert (got, "$schema" in log) == (status, True)
    assert "error" in [it["level"] for it in results]
    assert all(it["locations"][0]["physicalLocation"]["region"]["startLine"] for it in results)


def test_errors_come_first_and_notes_are_folded(run, tmp_path):
    spare = "".join(f"Frame {1100 + it}\nDuration = 1\n\n" for it in range(90))
    (tmp_path / "a.deh").write_text(spare + "Thing 12\nMass = 0\n")
    out = run(tmp_path / "a.deh")[1]
    assert (out[:6], out.count("note[")) == ("error[", 1)
    assert len(run(tmp_path / "a.deh", "--json")[1]["findings"]) == 91
