"""No output costs the user a file, and no mod's text rewrites his terminal."""

import os
import signal
import subprocess
import sys

import pytest

import painchance
from painchance import InputError
from painchance.formats.wad import write_wad
from painchance.mods.outputs import check_outputs
from tests.cli.running import run
from tests.support import CASES, ROOT

FAULTS = ROOT / "tests" / "faults" / "files"
DEMO = CASES / "doom" / "arena-duel"
PATCH = b"Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\nThing 12\nMass = 5\n"
CELL = "--weapons ssg --monsters imp --trials 2 --max-seconds 5"
TUNE = "tune ssg imp health --target shots<=2 --range 10:300 --trials 4 --max-seconds 9"
FILES = {
    "mine/mod.deh": PATCH,
    "mine/readme.md": b"My mod.\n",
    "other.deh": PATCH,
    "DECORATE.txt": b'#include "part.inc"\nactor A {}\n',
    "part.inc": b"const int B = 1;\n",
    "page.html": b"actor C {}\n",
    "wad.csv": write_wad([]),
    "UMAPINFO": b"map MAP01 {}\n",
}
KINDS = ("csv", "markdown", "html", "output", "trace", "events")

posix = pytest.mark.skipif(os.name != "posix", reason="uses links and signals")


def content(folder):
    return {it: it.read_bytes() for it in folder.rglob("*") if it.is_file()}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / "work" / "mine").mkdir(parents=True)
    for name, data in FILES.items():
        (tmp_path / "work" / name).write_bytes(data)
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.mark.parametrize(
    "line",
    [
        f"{TUNE} -f mine -o mine/mod.deh",
        f"{TUNE} -f mine -o mine/new.deh",
        f"table {CELL} -f DECORATE.txt --csv DECORATE.txt",
        f"table {CELL} -f DECORATE.txt --markdown part.inc",
        f"table {CELL} --csv r.html --html r.html",
        f"diff stock mine {CELL} --markdown mine/readme.md",
        "pain imp --html page.html",
        "play DEMO --events other.deh",
        "duel ssg imp --trial 0 -f mine --export mine",
        "duel ssg imp --trial 0 --export r.html --html r.html",
    ],
)
def test_a_command_is_refused_before_it_runs(project, line):
    before = content(project)
    done = run(*(DEMO if it == "DEMO" else it for it in line.split()))
    assert (done.returncode, done.stdout, content(project)) == (2, "", before)


def test_the_api_is_guarded_too(project):
    before, game = content(project), painchance.load("mine")
    for export in ("mine", "mine/deep/er", "."):
        with pytest.raises(InputError):
            game.duel("ssg", "imp", trial=0, export=export)
    for outputs in ({"trace": "other.deh"}, {"trace": "a", "events": "./A"}):
        with pytest.raises(InputError):
            game.play(DEMO, **outputs)
    assert content(project) == before


@pytest.mark.parametrize("kind", KINDS)
def test_no_kind_of_output_takes_a_mods_place(kind):
    for name in (*FILES, "mine/../PART.inc", "MINE/../mine/mod.deh", "mine/decorate.csv"):
        with pytest.raises(InputError):
            check_outputs({kind: name}, ["mine", "part.inc"])
    check_outputs({kind: "new.txt"}, ["mine"])


@posix
def test_a_link_hides_nothing():
    os.link("part.inc", "hard")
    os.symlink("part.inc", "soft")
    os.symlink("mine", "door")
    for outputs in ({"csv": "hard"}, {"csv": "soft"}, {"export": "door/x"}, {"output": "door/a"}):
        with pytest.raises(InputError):
            check_outputs(outputs, ["mine", "part.inc"])
    check_outputs({"csv": os.devnull, "markdown": os.devnull}, [])


def test_reports_may_lie_in_the_mods_folder_and_be_written_again():
    line = f"table {CELL} -f mine --csv mine/a.csv --markdown mine/a.md --html mine/a.html"
    assert [run(*line.split()).returncode for _ in range(2)] == [0, 0]
    game = painchance.load("mine")
    assert (game.show().files, game.notices) == ((os.path.join("mine", "mod.deh"),), ())


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
def test_a_tuned_patch_is_replaced_until_it_is_edited(project, rules):
    assert run(*TUNE.split(), "--rules", rules, "-o", "tuned.txt").returncode == 0
    check_outputs({"output": "tuned.txt"}, [])
    game = painchance.load("tuned.txt")
    assert (game.rules, game.notices) == (rules, ())
    (project / "tuned.txt").write_bytes((project / "tuned.txt").read_bytes() + b"\n")
    with pytest.raises(InputError):
        check_outputs({"output": "tuned.txt"}, [])


def test_an_export_that_is_read_or_was_edited_stays(project):
    painchance.load("other.deh").duel("ssg", "imp", trial=0, export="case")
    with pytest.raises(InputError):
        painchance.load("case/1-other.deh").duel("ssg", "imp", trial=0, export="case")
    with pytest.raises(InputError):
        painchance.load().play("case", trace="case/trace.csv")
    (project / "case" / "1-other.deh").write_bytes(PATCH + b"Speed = 9\n")
    before = content(project)
    with pytest.raises(InputError):
        painchance.load("other.deh").duel("ssg", "imp", trial=1, export="case")
    assert content(project) == before


@posix
def test_sigterm_leaves_no_draft(project):
    before = content(project)
    script = (
        "import signal\nfrom painchance.files import replacing\n"
        "with replacing('a'), replacing('other.deh'): signal.raise_signal(signal.SIGTERM)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGTERM
    assert content(project) == before


@pytest.mark.parametrize(
    "line",
    [
        "pain imp",
        "pain",
        "show",
        "show imp",
        "show imp --dot",
        "show aRED",
        "check",
        "duel ssg imp --trials 2",
        f"table {CELL} --markdown -",
        TUNE,
        f"{TUNE} -o -",
    ],
)
def test_no_escape_reaches_the_terminal(line):
    done = run(*line.split(), "-f", FAULTS / "esc.dec")
    assert done.stdout + done.stderr
    assert "\x1b" not in done.stdout + done.stderr
