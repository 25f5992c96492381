"""DECOHack sources and DoomMake projects. DECOHack 0.48.2 compiled coven.deh from its source."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

import painchance
from painchance import InputError
from painchance.balance.parameters import lines_for, read_parameter
from painchance.diagnostics import Position
from painchance.duel.job import DuelJob
from painchance.engines.doom.decohack.constants import stock_number
from painchance.formats.wad import write_wad
from painchance.results.duel import DuelOptions
from tests.cli.running import run

COVEN = Path(__file__).parent / "coven"
MAIN, WITCH = Path("src/decohack/main.dh"), Path("src/decohack/monsters/witch.dh")
PATCH = Path("build/dehacked.deh")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(COVEN, MAIN.parent)
    PATCH.parent.mkdir()
    shutil.move(MAIN.parent / "coven.deh", PATCH)
    Path("doommake.script").touch()
    for path in (MAIN, WITCH, PATCH):
        os.utime(path, (1000, 1000))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def line_of(path, text):
    lines = path.read_text().split("\n")
    return Position(str(path), next(at for at, it in enumerate(lines, 1) if text in it))


def marked():
    marks = [(path, re.findall(r"// finds: (\S+)", path.read_text())) for path in (MAIN, WITCH)]
    return {(it, line_of(path, f"// finds: {it}")) for path, codes in marks for it in codes}


def places(game):
    return [(it.code, Position(it.file, it.line)) for it in game.check().findings]


def codes(game):
    return [it.code for it in game.notices]


def health(game, name):
    return game.arena().spawn(name, 99).health


def test_a_projects_art_is_not_taken_for_the_wrong_file():
    Path("build/assets.wad").write_bytes(write_wad([("TROOA1", b"\0")]))
    assert "no-patch" not in codes(painchance.load("."))
    assert "no-patch" in codes(painchance.load("build/assets.wad"))


@pytest.mark.parametrize("given", [".", MAIN, WITCH])
def test_findings_point_at_the_source(given):
    game = painchance.load(given)
    assert sorted(places(game), key=str) == sorted(marked(), key=str)
    for finding in game.check().findings:
        assert f"finds: {finding.code}" in finding.source and finding.built.startswith(str(PATCH))


def test_findings_stay_in_a_patch_that_is_named_itself():
    assert {it.file for _, it in places(painchance.load(PATCH))} == {str(PATCH)}


@pytest.mark.parametrize(
    ("after", "built", "path", "written"),
    [
        ("Thing 12 ", "Hit points", MAIN, "\thealth 80"),
        ("Thing 12 ", "Thing 12", MAIN, "thing MT_TROOP\0"),
        ("Thing 14 ", "Pain chance", MAIN, "each thing"),
        ("Thing 16 ", "Injury frame", MAIN, "\tBOSS H 0\0"),
        ("Thing 151 ", "Bits", WITCH, "auto thing LeftSpark"),
        ("Thing 152 ", "Bits", WITCH, "auto thing RightSpark"),
        ("Thing 153 ", "Speed", WITCH, "speed 12"),
        ("Thing 154 ", "ID #", WITCH, "ednum 9000"),
        ("Weapon 1 ", "Weapon 1", MAIN, "weapon WP_PISTOL"),
        ("Frame 487", "Duration", MAIN, "state S_SARG_ATK3"),
        ("Frame 1121", "Frame 1121", MAIN, "\tFLINCH"),
    ],
)
def test_each_line_of_the_patch_has_its_own(after, built, path, written):
    patch = PATCH.read_text(encoding="utf-8").split("\n")
    start = line_of(PATCH, after).line
    line = next(at for at, it in enumerate(patch, 1) if at >= start and it.startswith(built))
    found = painchance.load(".")._engine.in_source(Position(str(PATCH), line))
    assert found.file == str(path)
    assert written in path.read_text().split("\n")[found.line - 1] + "\0"
    assert found.line != line_of(MAIN, "{ health 80 }").line or path != MAIN


def test_an_edited_source_is_never_blamed_for_what_it_no_longer_says():
    edit(WITCH, "auto thing LeftSpark", "auto thing New { }\n\nauto thing LeftSpark")
    edit(WITCH, "3, 2, 0)", "3, 2, 5)")
    game = painchance.load(".")
    found = dict(places(game))
    assert found["stale-build"].file == found["zero-dice"].file == str(PATCH)
    assert found["zero-tic-loop"] == line_of(MAIN, "finds: zero-tic-loop")
    assert found["spawn-action"].file == str(PATCH)
    with pytest.raises(InputError):
        game.show("RightSpark")


def test_a_thing_can_be_typed_by_its_name_in_the_source():
    game = painchance.load(".")
    assert (health(game, "Witch"), health(game, "Ogre")) == (120, 1000)
    assert game.show("hex").as_json() == game.show(153).as_json()


@pytest.mark.parametrize("given", [".", MAIN, PATCH])
def test_a_patch_that_is_older_than_an_included_file_is_stale(given):
    assert codes(painchance.load(given)) == []
    os.utime(WITCH, (1005, 1005))
    [notice] = painchance.load(given).notices
    assert notice.code == "stale-build" and str(WITCH) in notice.message
    assert "doommake patch" in notice.message


def test_doommakes_copy_of_the_source_outweighs_the_times_of_a_checkout():
    copy = Path("build/decohack.dh")
    copy.write_text(
        MAIN.read_text(encoding="utf-8").replace(
            '#include "monsters/witch.dh"', WITCH.read_text(encoding="utf-8")
        ),
        encoding="utf-8",
    )
    os.utime(copy, (1000, 1000))
    os.utime(WITCH, (1005, 1005))
    assert codes(painchance.load(".")) == []
    edit(WITCH, "health 120", "health 130")
    os.utime(WITCH, (990, 990))
    assert codes(painchance.load(".")) == ["stale-build"]


def test_the_properties_name_the_build():
    Path("doommake.project.properties").write_text(
        "doommake.file.patch=a.deh\ndoommake.dir.build=x", encoding="utf-8"
    )
    Path("doommake.properties").write_text(
        "# doommake.file.patch=b\ndoommake.dir.build = out\\\\1", encoding="utf-8"
    )
    with pytest.raises(InputError, match="doommake patch") as caught:
        painchance.load(".")
    assert os.path.join("out", "1", "a.deh") in caught.value.cause
    os.makedirs("out/1")
    Path("out/1/a.deh").write_text("Thing 12\nHit points = 7\n", encoding="utf-8")
    assert health(painchance.load("."), "imp") == 7


def test_the_settings_among_unbuilt_assets_count_and_old_builds_do_not():
    os.makedirs("src/assets/_global")
    Path("src/assets/_global/COMPLVL.txt").write_text("mbf", encoding="utf-8")
    Path("build/old.deh").write_text("Thing 12\nHit points = 7\n", encoding="utf-8")
    game = painchance.load(".")
    assert (game.rules, health(game, "imp")) == ("mbf", 80)


def test_scripts_that_are_in_no_built_file_are_not_dropped_in_silence():
    Path("src/DECORATE.txt").write_text("actor Big : DoomImp { health 9 }", encoding="utf-8")
    assert codes(painchance.load(".")) == ["not-read"]
    shutil.rmtree(MAIN.parent)
    shutil.rmtree("build")
    os.mkdir("src/maps")
    Path("src/maps/map01.wad").write_bytes(b"PWAD" + bytes(4) + (12).to_bytes(4, "little"))
    assert health(painchance.load("."), "Big") == 9


def test_a_patch_that_is_written_by_hand_is_read_and_not_its_copy():
    shutil.rmtree(MAIN.parent)
    os.mkdir("src/patch")
    Path("src/patch/dehacked.deh").write_text("Thing 12\nHit points = 7\n", encoding="utf-8")
    assert health(painchance.load("."), "imp") == 7


@pytest.mark.parametrize("given", [".", "main.dh", "monsters/witch.dh"])
@pytest.mark.parametrize("name", ["main.deh", "dehacked.deh"])
def test_a_source_with_its_patch_beside_it(given, name):
    os.remove("doommake.script")
    patch = PATCH.absolute()
    os.chdir(MAIN.parent)
    with pytest.raises(InputError, match=r"decohack main\.dh -o"):
        painchance.load(given)
    shutil.move(patch, name)
    found = places(painchance.load(given))
    assert {(code, it.line) for code, it in found if it.file.endswith(".dh")} == {
        (code, it.line) for code, it in found
    }
    assert len(found) == 4


def test_another_sources_patch_is_not_taken():
    other = MAIN.with_name("deathmatch.dh")
    other.write_text("#include <mbf21>\nthing 12 { health 5 }")
    with pytest.raises(InputError, match=r"deathmatch\.deh"):
        painchance.load(other)


@pytest.mark.parametrize(
    "text",
    [
        '#include "main.dh"\n#include "main.dh"\n',
        "#define A B B\n#define B A A\nA",
        '#include "../../../../outside.dh"\nthing 12 { states { spawn: TROO',
        "each thing from 1 to 2000000000 { } alias thing } ) auto thing",
        "thing 16 { states { pain: goto x x: goto pain } } thing 1 : thing 1 {}",
    ],
)
def test_a_source_that_cannot_be_followed_leaves_findings_in_the_patch(text):
    MAIN.write_text(text, encoding="utf-8")
    os.utime(MAIN, (1000, 1000))
    assert {it.file for _, it in places(painchance.load("."))} == {str(PATCH)}


def lines(name, value, given="."):
    engine = painchance.load(given)._engine
    parameter = read_parameter(DuelJob.of(engine, "ssg", "coven-witch", DuelOptions()), name)
    text = lines_for(engine, parameter, value)
    return " ".join(re.sub("//.*", "", text).split()), text


@pytest.mark.parametrize(
    ("name", "value", "expected", "place"),
    [
        ("health", 90, "thing Witch { health 90 }", "health 120"),
        ("pain-chance", 9, "thing Witch { painchance 9 }", None),
        ("Hex.speed", 20, "thing Hex { speed 20 }", "speed 12"),
        ("cacodemon.health", 5, "thing 15 { health 5 }", None),
        ("witch.melee.damage", 7, "TROO G 6 Bright A_MonsterMeleeAttack(7)", "(CLAW)"),
        (
            "witch.melee.range",
            96,
            'TROO G 6 Bright A_MonsterMeleeAttack(CLAW, 8, "", 96.0)',
            "(CLAW)",
        ),
        ("frame.1105.tics", 9, "TROO A 3 A_Chase TROO A 9 A_Chase TROO BB 3 A_Chase", "AABB"),
        ("pistol.damage", 8, "PISG BB 4 A_WeaponBulletAttack(0.0, 0.0, 1, 8)", None),
        ("frame.1126.tics", 9, "state 1126 { duration 9 }", None),  # one of a macro's two
        ("frame.504.tics", 2, "state 504 { duration 2 }", None),
        (
            "frame.1114.dice",
            3,
            'TROO "[" 5 { A_FaceTarget A_MonsterBulletAttack(2.0, 0.0, 3, 2, 3) } '
            'TROO "\\\\]" 5 { A_FaceTarget A_MonsterBulletAttack(2.0, 0.0, 3, 2, 0) }',
            "TROO [",
        ),
    ],
)
def test_a_change_in_decohacks_syntax(name, value, expected, place):
    code, text = lines(name, value)
    assert code == expected
    assert place is None or str(line_of(WITCH, place)) in text


def test_tune_prints_decohack_and_still_gives_the_patch():
    question = (
        "tune",
        "ssg",
        "imp",
        "health",
        "--target",
        "shots<=1",
        "--trials",
        "20",
        "--jobs",
        "1",
    )
    found = json.loads(run(*question, "-f", ".", "--json").stdout)
    assert f"Hit points = {found['value']}" in found["patch"]
    assert f"health {found['value']}" in found["decohack"] and found["is_decohack"]
    assert "thing MT_TROOP" in run(*question, "-f", ".").stdout
    assert "thing 12" in run(*question, "--decohack", "-o", "-").stdout


def test_the_stock_names_of_decohacks_includes():
    names = (
        "MT_SERGEANT",
        "MTF_SHOTGUNGUY",
        "MT_MISC0",
        "MT_MISC86",
        "MT_DOGS",
        "Fatso",
        "MT_EXTRA99",
    )
    assert [stock_number("thing", it) for it in names] == [13, 3, 44, 137, 140, 9, 250]
    assert (stock_number("weapon", "WP_MISSILE"), stock_number("thing", "imp")) == (4, None)
