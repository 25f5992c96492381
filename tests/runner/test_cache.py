"""Finished cells are used again only for the very same question."""

import os
import pickle
import zlib

import pytest

import painchance
from painchance.formats.wad import write_wad
from painchance.runner import cache, fingerprint
from tests.cli.running import run
from tests.duel.duels import patched, stock, write_patch

CELLS = {"weapons": "ssg,rocket", "monsters": "imp,demon", "trials": 30, "jobs": 1}
TOUGH = "Thing 12\nHit points = 300\n"


def files_in(folder):
    return sorted(it for it in folder.rglob("*") if it.is_file())


def test_a_second_run_plays_nothing(tmp_path):
    first, second = (patched(tmp_path, TOUGH).table(**CELLS) for _ in range(2))
    assert (first.cached, second.cached) == (0, 4)
    assert second == first and second.as_json() == first.as_json()
    first, second = (stock().diff(patched(tmp_path, TOUGH), **CELLS) for _ in range(2))
    assert (first.cached, second.cached) == (0, 4)
    assert second == first and second.changes


def test_an_interrupted_table_resumes():
    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        stock().table(**CELLS, progress=interrupt)
    seen = []
    resumed = stock().table(**CELLS, progress=lambda *counts: seen.append(counts))
    assert (resumed.cached, seen) == (3, [(4, 4)])
    assert resumed == stock().table(**CELLS, cache=False)


@pytest.mark.parametrize(
    "other",
    [
        *({"seed": 1}, {"trials": 31}, {"trials": None, "error": 0.5}, {"distance": 300}),
        *({"skill": 5}, {"fast": True}, {"stance": "pinned"}, {"health": 100}, {"armor": 50}),
        {"max_seconds": 1},
    ],
    ids=str,
)
def test_every_setting_is_in_the_key(other):
    one = CELLS | {"weapons": "ssg", "monsters": "imp"}
    stock().table(**one)
    assert stock().table(**one | other).cached == 0
    assert stock().table(**one | {"jobs": 2, "monsters": "zombieman,imp"}).cached == 1


def test_the_rules_and_the_version_are_in_the_key(monkeypatch):
    stock().table(**CELLS)
    assert stock("boom").table(**CELLS).cached == 0
    monkeypatch.setattr(fingerprint, "of_painchance", lambda: "the next release")
    assert stock().table(**CELLS).cached == 0


@pytest.mark.parametrize(
    ("main", "included", "text"),
    [
        ("INCLUDE more.deh\nThing 2\nMass = 99\n", "more.deh", "Thing 12\nHit points = {}\n"),
        ('include("more.edf")\n', "more.edf", "thingdelta {{ name DoomImp; spawnhealth {} }}\n"),
        ('#include "more.dec"\n', "more.dec", "actor I : DoomImp replaces DoomImp {{ Health {} }}"),
    ],
)
def test_an_included_file_is_in_the_key(tmp_path, main, included, text):
    path, tables = write_patch(tmp_path, main, "main" + included[-4:]), []
    for health in (100, 900, 100):
        write_patch(tmp_path, text.format(health), included)
        tables.append(painchance.load(path).table(**CELLS | {"weapons": "ssg", "monsters": "imp"}))
    assert [it.cached for it in tables] == [0, 0, 1]
    assert tables[0] == tables[2] != tables[1]


def test_a_wads_options_are_in_the_key_and_its_music_is_not(tmp_path):
    counts = []
    for options, music in ((0, b"a"), (1, b"a"), (1, b"b")):
        lumps = [("OPTIONS", b"monster_backing %d\n" % options), ("D_RUNNIN", music)]
        (tmp_path / "mod.wad").write_bytes(write_wad([("DEHACKED", TOUGH.encode()), *lumps]))
        counts.append(painchance.load(tmp_path / "mod.wad").table(**CELLS).cached)
    assert counts == [0, 0, 4]


def test_a_damaged_or_foreign_entry_is_played_again(cache_folder, tmp_path):
    class Foreign:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    whole = stock().table(**CELLS)
    cut, flipped, foreign, _ = files_in(cache_folder)
    cut.write_bytes(cut.read_bytes()[:-9])
    data = bytearray(flipped.read_bytes())
    data[len(data) // 2] ^= 1
    flipped.write_bytes(data)
    foreign.write_bytes(zlib.compress(pickle.dumps(Foreign())))
    again = stock().table(**CELLS)
    assert again == whole and again.cached == 1
    assert not (tmp_path / "ran").exists()
    assert stock().table(**CELLS).cached == 4


def test_a_cache_that_cannot_be_written_does_no_harm(cache_folder):
    cache_folder.parent.mkdir(exist_ok=True)
    cache_folder.write_bytes(b"a file, where the folder should be")
    assert stock().table(**CELLS) == stock().table(**CELLS, cache=False)


def test_only_the_latest_runs_are_kept(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_RUNS", 2)
    (cache_folder / "the user's").mkdir(parents=True)
    for number in range(4):
        made = cache.Cache(number, ())
        made.put("task", number)
        os.utime(made._folder, (number, number))
    assert len(list(cache_folder.iterdir())) == 3
    assert [cache.Cache(number, ()).get("task") for number in (3, 2, 1)] == [3, 2, None]


def test_the_command_says_what_it_reused_and_can_do_without(cache_folder):
    words = "table --weapons ssg --monsters imp --trials 5 --json".split()
    without = run(*words, "--no-cache")
    assert not cache_folder.exists()
    first, second = run(*words), run(*words)
    assert without.returncode == 0 and without.stdout == first.stdout == second.stdout
    assert "earlier run" not in first.stderr and "1 cell " in second.stderr
