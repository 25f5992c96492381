"""Paths as a Windows user types them."""

import os
import shutil
import subprocess
import sys

import pytest

from painchance import InputError
from painchance.cli.arguments import expanded
from painchance.files import check_name, is_device, write_text
from tests.duel.duels import EXAMPLE
from tests.support import ROOT

on_windows = pytest.mark.skipif(os.name != "nt", reason="it needs Windows' file names")

FOLDER = "\u041c\u043e\u0434 [v2] (old)"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / FOLDER).mkdir()
    return tmp_path / FOLDER


def typed(line):
    """As cmd passes a line on."""
    return subprocess.run(f'"{sys.executable}" -m painchance {line}', capture_output=True)


@pytest.mark.parametrize(
    "name",
    [
        "aux.csv",
        r"C:\out\Nul.tar.gz",
        "com1",
        "con/a.csv",
        "at 12:30.csv",
        "C:a:b",
        "a?.csv",
        "a|b",
    ],
)
def test_a_name_that_would_lose_the_output_is_refused(name):
    check_name(name, windows=False)
    with pytest.raises(InputError):
        check_name(name, windows=True)


@pytest.mark.parametrize(
    "name", ["auxiliary.csv", "a.con", "com10", "D:a.csv", r"\\?\C:\a.csv", r"\\pc\mods\a.csv"]
)
def test_other_names_are_taken(name):
    assert check_name(name, windows=True) is None


@on_windows
def test_only_a_bare_nul_is_the_device(folder):
    assert is_device("nul") and not is_device("nul.csv")
    write_text("NUL", "lost")
    with pytest.raises(InputError):
        write_text(folder / "nul.csv", "kept")
    assert os.listdir(folder) == []


def test_a_wildcard_gives_its_files_in_order(folder):
    for name in ("B.deh", "a.deh", "c.wad"):
        (folder / name).touch()
    assert expanded(f"{folder}{os.sep}*.deh") == [str(folder / "a.deh"), str(folder / "B.deh")]
    assert [expanded(it) for it in ("3*imp", "~old")] == [["3*imp"], ["~old"]]


def test_a_tilde_is_the_home_folder():
    assert expanded("~/a.deh") == [os.path.expanduser("~") + "/a.deh"]


def test_a_quote_that_a_backslash_left_is_dropped_if_nothing_went_with_it(folder):
    assert expanded(f'{FOLDER}"') == [FOLDER]
    assert expanded('name="a b"') == ['name="a b"']
    with pytest.raises(InputError):
        expanded(f'{FOLDER}" --fight')


@on_windows
def test_a_folder_as_tab_completion_writes_it(folder):
    shutil.copy(ROOT / "examples" / "duelist.zs", folder / "ZSCRIPT.TXT")
    done = typed(f'show Duelist --engine-pk3 none --json -f ".\\{FOLDER}\\"')
    assert done.returncode == 0 and b'"Duelist"' in done.stdout


@on_windows
def test_an_export_replaces_its_own_files_in_any_letter_case(folder):
    shutil.copy(EXAMPLE, folder / "mod.deh")
    for where in ("My Fight", "MY FIGHT"):
        done = typed(f'duel ssg imp -f "{folder}\\*.DEH" --trial 0 --export "{where}"')
        assert done.returncode == 0 and f'"{where}\\demo.lmp"'.encode() in done.stdout
    assert sorted(os.listdir()) == ["My Fight", FOLDER]
    assert b"\r" not in (folder.parent / "My Fight" / "case.json").read_bytes()


@on_windows
def test_a_file_that_is_open_elsewhere_is_left_as_it_was(folder):
    sheet = folder / "a.csv"
    write_text(sheet, "old\n")
    with sheet.open("rb"), pytest.raises(InputError):
        write_text(sheet, "new\n")
    assert (os.listdir(folder), sheet.read_bytes()) == (["a.csv"], b"old\n")
