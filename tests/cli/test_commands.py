"""The commands, run as a user runs them."""

import json
import os
import signal
import subprocess
import time

import pytest

import painchance
from painchance.report.duel.terminal import show_duel
from tests.cli.running import COMMAND, run
from tests.duel.duels import EXAMPLE, stock, write_patch
from tests.report.printing import printed
from tests.support import CASES, PITFALLS, is_compiled


def test_json_has_the_promised_shape():
    done = run("duel", "SuperShotgun", "2xImp", "--trials", 5, "--complevel", 9, "--json")
    result = json.loads(done.stdout)
    assert (result["format"], result["rules"], result["trials"], result["seed"]) == (
        1,
        "boom",
        5,
        0,
    )
    assert (result["wins"], result["timeouts"], result["unsupported"]) == ({"a": 5, "b": 0}, 0, [])
    for name in "shots tics_to_kill pains attacks pain_share damage_taken ammo".split():
        assert list(result[name]) == ["mean", "sd", "min", "median", "p95", "max", "ci95"]
    assert ("interpreted" in done.stderr) != is_compiled()


def test_an_export_prints_its_command_and_plays(tmp_path):
    done = run("duel", "ssg", 150, "--deh", EXAMPLE, "--trial", 2, "--export", tmp_path)
    assert "dsda-doom -iwad freedoom2.wad -file" in done.stdout
    played = run("play", tmp_path)
    assert "Cinder Knight" in played.stdout and "1 kill " in played.stdout


def test_play_gives_json():
    result = json.loads(run("play", CASES / "doom" / "arena-duel", "--json").stdout)
    assert (result["format"], result["tics"], result["rules"]) == (1, 616, "vanilla")
    assert result["sim_seconds"] > 0


def test_a_plain_console_and_a_hostile_name(tmp_path):
    text = "Thing 200 (\u00c9 [red]\x1b[2J)\nHit points = 90\nMass = 100\nWidth = 1310720\n"
    text += "Height = 3670016\nInitial frame = 442\nBits = SOLID+SHOOTABLE\n"
    patch = write_patch(tmp_path, text)
    done = run("duel", "shotgun", 200, "-f", patch, "--trials", 20, PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert (
        done.stdout.isascii() and "###" in done.stdout and "\x1b" not in done.stdout + done.stderr
    )


@pytest.mark.parametrize("width", [80, 100])
def test_the_report_fits_the_terminal(width):
    shown = printed(show_duel, stock().duel("pistol", "2xImp", trials=20, health=20), width)
    assert max(map(len, shown.splitlines())) <= width
    assert "2 x Imp" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["duel", "ssg", "impp"], "did you mean Imp"),
        (["duel", "ssg", "imp", "-f", "absent.deh"], "absent.deh"),
        (["duel", "ssg", "imp", "--rules", "quake3"], "no rules"),
        (["duel", "ssg", "imp", "--rules", "boom", "--complevel", 21], "not boom"),
        (["duel", "ssg", "imp", "--trials", "many"], "--trials"),
        (["duel", "pistol", "zombieman", "-f", PITFALLS / "damage-dice-zero.deh"], "frame 185"),
        (["play", "absent.lmp", "--iwad", "absent.wad"], "cannot find the IWAD"),
    ],
)
def test_bad_input_exits_with_2(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_mod_that_duels_cannot_play_is_refused(tmp_path):
    (tmp_path / "progs.dat").write_bytes(b"")
    with pytest.raises(painchance.InputError, match=r"not a progs\.dat"):
        painchance.load(tmp_path).duel("ssg", "imp")
    decorate = write_patch(tmp_path, "actor Big : DoomImp { Health 900 }\n", "big.txt")
    with pytest.raises(painchance.InputError, match="DECORATE"):
        painchance.load(decorate, rules="mbf21").duel("ssg", "imp")


def test_the_version():
    assert run("--version").stdout.startswith("painchance ")


def test_every_public_name_exists():
    assert all(getattr(painchance, name).__name__ == name for name in painchance.__all__)


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")
def test_an_interruption_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def answer_interruptions():  # a shell starts its background jobs deaf to them
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    line = [*COMMAND, "duel", "ssg", "imp", "-f", PITFALLS / "text-length-typo.deh"]
    line += ["--trials", "100000000"]
    with subprocess.Popen(line, preexec_fn=answer_interruptions, **pipes) as busy:
        assert "warning" in busy.stderr.readline()
        time.sleep(0.5)
        busy.send_signal(signal.SIGINT)
        assert "Traceback" not in busy.communicate(timeout=60)[1]
        assert busy.returncode == 130


@pytest.mark.parametrize(
    ("rules", "label"), [("zdoom", " (modelled), "), ("gzdoom", ", "), ("boom", ", ")]
)
def test_fights_under_modelled_rules_say_so(rules, label):
    said = run("duel", "ssg", "imp", "--rules", rules, "--trials", 1).stdout
    assert f"{rules} rules{label}skill" in said
