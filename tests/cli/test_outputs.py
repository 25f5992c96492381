"""Closed pipes, full disks and consoles that are not UTF-8."""

import os
import shlex
import subprocess
import sys

import pytest

from painchance import InputError
from painchance.files import check_writable, replacing, write_text
from painchance.shell import command_line
from tests.cli.running import COMMAND, run
from tests.duel.duels import EXAMPLE, write_patch
from tests.engines.quake.mods import EXAMPLE as PROGS
from tests.support import CASES, PITFALLS

DEMO = CASES / "doom" / "arena-duel"
FEW = ["--trials", "2"]
CELL = ["--weapons", "ssg", "--monsters", "imp", "--trials", "30"]
DUEL = ["duel", "ssg", "imp"]
TUNE = ["tune", "ssg", "imp", "health", "--target", "shots<=2", "--range", "10:2000"]
TUNE += ["--trials", "30"]

# One of each way in which a command prints.
PRINTING = {
    "help": ["--help"],
    "duel": [*DUEL, *FEW],
    "pain": ["pain", "imp"],
    "quake": ["pain", "hell-knight", "-f", PROGS, "--skill", "1", *FEW],
    "play": ["play", DEMO],
    "show": ["show", "--json"],
    "dot": ["show", "imp", "--dot"],
    "check": ["check", EXAMPLE],
    "sarif": ["check", EXAMPLE, "--sarif"],
    "table": ["table", *CELL, "--csv", "-"],
    "diff": ["diff", "stock", EXAMPLE, *CELL],
    "tune": TUNE,
}
# Each takes a file's name next.
WRITING = {
    "duel-html": [*DUEL, *FEW, "--shapes", "--html"],
    "pain-html": ["pain", "imp", "--html"],
    "table-html": ["table", *CELL, "--html"],
    "table-csv": ["table", *CELL, "--csv"],
    "diff-markdown": ["diff", "stock", EXAMPLE, *CELL, "--markdown"],
    "tune-patch": [*TUNE, "-o"],
    "trace": ["play", DEMO, "--trace"],
    "events": ["play", DEMO, "--events"],
}

posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and descriptors")
has_full_disk = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


def start(words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*COMMAND, *map(str, words)], **options)


def complaints(done):
    lines = done.stderr.decode().splitlines()
    return [it for it in lines if not it.startswith(("note: ", "warning: "))]


def tiny_files():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("name", PRINTING)
def test_a_closed_pipe_ends_a_command_quietly(name, closed_pipe):
    done = start(PRINTING[name], stdout=closed_pipe)
    assert (done.returncode, complaints(done)) == (141, [])


@has_full_disk
@pytest.mark.parametrize("name", PRINTING)
def test_a_full_disk_under_stdout_is_one_line(name):
    with open("/dev/full", "wb") as full:
        done = start(PRINTING[name], stdout=full)
    assert done.returncode == 2
    [line] = complaints(done)
    assert "No space left" in line


@posix
@has_full_disk
@pytest.mark.parametrize("how", ["full", "closed", "absent"])
def test_losing_stderr_changes_no_result(how, closed_pipe):
    warned = [*DUEL, *FEW, "-f", PITFALLS / "text-length-typo.deh"]
    with open("/dev/full", "wb") as full:
        options = {"stderr": full if how == "full" else closed_pipe}
        options |= {"preexec_fn": lambda: os.close(2)} if how == "absent" else {}
        done = start(warned, **options)
        assert done.returncode == 0 and b"Super shotgun won" in done.stdout
        assert start(["show", "nobody"], **options).returncode == 2
        assert start(["duel", "--no-such-option"], **options).returncode == 2


@posix
def test_no_stdout_at_all():
    done = start(["show", "imp"], preexec_fn=lambda: os.close(1))
    assert (done.returncode, complaints(done)) == (0, [])


@posix
@pytest.mark.parametrize("name", WRITING)
def test_a_failed_write_leaves_the_old_file(name, tmp_path):
    target = tmp_path / "old.html"
    target.write_bytes(b"old")
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}  # or Python would cut its own files short
    done = start([*WRITING[name], target], preexec_fn=tiny_files, env=quiet)
    assert done.returncode == 2
    [line] = complaints(done)
    assert line.startswith(f"error: {target}: ") and "File too large" in line
    assert (target.read_bytes(), list(tmp_path.iterdir())) == (b"old", [target])


@posix
def test_a_failed_export_leaves_the_earlier_one(tmp_path):
    export = [*DUEL, "--export", tmp_path, "--trial"]
    assert start([*export, 1]).returncode == 0
    before = {it.name: it.read_bytes() for it in tmp_path.iterdir()}
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = start([*export, 2], preexec_fn=tiny_files, env=quiet)
    assert done.returncode == 2 and b"File too large" in done.stderr
    assert {it.name: it.read_bytes() for it in tmp_path.iterdir()} == before


@has_full_disk
def test_the_file_that_failed_is_the_one_named(tmp_path):
    done = start(["table", *CELL, "--csv", "/dev/full", "--markdown", tmp_path / "a.md"])
    [line] = complaints(done)
    assert line.startswith("error: /dev/full: ")


def test_a_sheet_does_not_overwrite_a_mod(tmp_path):
    patch = write_patch(tmp_path, "Thing 12\nMass = 5\n")
    assert run("table", *CELL, "--csv", patch).returncode == 2
    assert b"Mass" in patch.read_bytes()


def test_an_interrupted_write_and_a_check_leave_nothing(tmp_path):
    check_writable(tmp_path / "a.csv")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "a.csv") as draft:
        draft.write_bytes(b"half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(InputError, match="no such folder"):
        check_writable(tmp_path / "absent" / "a.csv")


@posix
def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    target, link = tmp_path / ("a" * 255), tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_text(link, "new\udcff")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new?", 0o600)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_console_and_files_that_are_not_utf8(encoding, tmp_path):
    """Python itself objects to any file that is opened with the system's own encoding."""
    patch = write_patch(tmp_path, "Thing 12 (\u0411\u0435\u0441)\nHit points = 90\n")
    strict = {"PYTHONIOENCODING": encoding, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    strict |= {"LC_ALL": "C", "PYTHONWARNDEFAULTENCODING": "1"}
    strict |= {"PYTHONWARNINGS": "error::EncodingWarning"}
    page, sheet = tmp_path / "a.html", tmp_path / "a.md"
    commands = [
        [*DUEL, "--trials", 20, "--shapes", "--html", page],
        ["pain", "imp"],
        ["show", "imp"],
        ["check"],
        ["table", *CELL, "--markdown", sheet],
    ]
    for words in commands:
        done = start([*words, "-f", patch], env=os.environ | strict)
        assert (done.returncode, complaints(done)) == (0, []) and done.stdout.isascii()
    piped = start(["table", *CELL, "-f", patch, "--markdown", "-"], env=os.environ | strict)
    assert piped.stdout == sheet.read_bytes()
    assert all("\u0411\u0435\u0441".encode() in it.read_bytes() for it in (page, sheet))


def test_a_printed_command_is_quoted_for_its_shell():
    words = ["a.deh", "my $mod.deh", "imp,demon", "C:\\Doom (old)\\", 'say "it"']
    assert shlex.split(command_line(words, windows=False)) == words
    quoted = r'a.deh "my $mod.deh" "imp,demon" "C:\Doom (old)\\" "say \"it\""'
    assert command_line(words, windows=True) == quoted
    if sys.platform == "win32":
        echo = [sys.executable, "-c", "import sys; print(sys.argv[1:])", *words]
        assert subprocess.check_output(command_line(echo)).decode().strip() == str(words)
