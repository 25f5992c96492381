"""`painchance pain`, as a user runs it."""

import json
import os
import re
import subprocess
import sys
import zipfile

import pytest

import painchance
from painchance.report.pain.terminal import show_pain
from tests.engines.quake.mods import EXAMPLE, ODD
from tests.report.printing import printed
from tools.fuzz.packing import make_pak


def run(*arguments, columns=80, encoding="utf-8"):
    done = subprocess.run(
        [sys.executable, "-m", "painchance", "pain", *map(str, arguments)],
        env={**os.environ, "COLUMNS": str(columns), "PYTHONIOENCODING": encoding},
        capture_output=True,
        encoding=encoding,
    )
    assert "Traceback" not in done.stderr
    return done


def test_json_has_the_promised_keys():
    done = run("ogre", "-f", EXAMPLE, "--skill", "nightmare", "--trials", 1024, "--json")
    answer = json.loads(done.stdout)
    assert [answer[key] for key in ("format", "rules", "exact", "damage_taken", "trials")] == [
        1,
        "quake",
        False,
        10,
        1024,
    ]
    assert answer["because"]
    long = answer["outcomes"][1]
    assert list(long) == ["state", "expected", "seconds", "cooldown", "ci95"]
    assert long["ci95"][0] < 0.3744 < long["ci95"][1]


def test_all_skills_side_by_side_on_a_plain_console():
    shown = run("hell-knight", "-f", EXAMPLE, encoding="ascii").stdout
    assert re.search(
        r"easy +normal +hard +nightmare\nknight_reel1 +0.5 s +1 s( +100%){3} +0%", shown
    )
    assert re.search(r"44-249 +#+ 100%", shown)
    assert "?" not in shown


def test_the_table_fits_and_cuts_nothing():
    table = painchance.load(EXAMPLE).pain_table(trials=256)
    assert json.loads(json.dumps(table.as_json()))["monsters"][0]["monster"] == "monster_brute"
    for columns in (60, 80):
        shown = printed(show_pain, table, columns)
        assert max(map(len, shown.splitlines())) <= columns
        assert re.search(r"ogre_long1 +1.6 s +2 s +1[12].\d% +3\d.\d%", shown)
        assert all(name in shown for name in ("Brute", "Statue", "twitch_thaw (0.25 s)"))


def test_set_and_streams():
    keys = ["--set", "spawnflags=2", "--set", "message=soft", "--set", "movedir=0 0 3"]
    shown = run("keyed", "-f", ODD, *keys, "--by", "shotgun", "--skill", 1, "--trials", 4).stdout
    assert re.search(r"time staggered +60.0%\nhits to kill +5\n", shown)


def test_names_cannot_steer_the_terminal(tmp_path):
    data = EXAMPLE.read_bytes().replace(b"ogre_long1\0", b"[/b]\x1b[2J\x9b\n\0")
    (tmp_path / "progs.dat").write_bytes(data.replace(b"ogre_hurt\0", b":smile:[]\0"))
    shown = run("ogre", "-f", tmp_path, "--skill", 1, "--trials", 64).stdout
    assert "[/b]?[2J??" in shown
    assert ":smile:[]" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ogress"], "no thing is named"),
        (["ogre", "-f", EXAMPLE, "--rules", "boom"], "own rules"),
        (["ogre", "-f", EXAMPLE, "--set", "health"], "FIELD=VALUE"),
        (["recursive", "-f", ODD], "function dive"),
    ],
)
def test_bad_input_exits_with_2(arguments, words):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_progs_is_found_as_a_server_finds_it(tmp_path):
    def has_ogre(*paths):
        return "monster_ogre" in painchance.load(*paths)._engine.program.function_named

    good, other = EXAMPLE.read_bytes(), ODD.read_bytes()
    (tmp_path / "any.name").write_bytes(good)
    assert has_ogre(tmp_path / "any.name")
    assert has_ogre(ODD, EXAMPLE)

    mod = tmp_path / "mod"
    (mod / "src").mkdir(parents=True)
    (mod / "src" / "progs.dat").write_bytes(other)
    (mod / "csprogs.dat").write_bytes(other)
    (mod / "PROGS.DAT").write_bytes(good)
    assert has_ogre(mod)
    (mod / "pak0.pak").write_bytes(make_pak({"progs.dat": other}))
    assert not has_ogre(mod)
    (mod / "pak1.pak").write_bytes(make_pak({"progs.dat": good, "maps/start.bsp": b""}))
    assert has_ogre(mod)
    assert has_ogre(mod / "pak1.pak")

    with zipfile.ZipFile(tmp_path / "mod.zip", "w") as archive:
        archive.writestr("mymod/progs.dat", good)
    assert has_ogre(ODD, tmp_path / "mod.zip")


def test_a_folder_of_several_mods_is_not_guessed_at(tmp_path):
    for name in ("id1", "mymod"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "progs.dat").write_bytes(EXAMPLE.read_bytes())
    with pytest.raises(painchance.InputError, match="different mods"):
        painchance.load(tmp_path)
