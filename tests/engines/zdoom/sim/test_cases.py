"""The cases of tests/cases/gzdoom, each with what GZDoom 4.15pre did in it."""

import csv
import json
import lzma
import shutil

import pytest

import painchance
from painchance.diagnostics import InputError
from painchance.engines.zdoom.demo.case import read_case
from painchance.engines.zdoom.demo.play import find_map, iwad_of, play_commands, set_up
from painchance.engines.zdoom.load import load_game
from painchance.engines.zdoom.sim.duel.roster import actors_in
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.mods.mod import read_mod
from tests.engines.zdoom.scripts import BUILT_IN, engine_library, library  # noqa: F401
from tests.support import CASES, need_iwad

FOLDER = CASES / "gzdoom"
NAMES = sorted(it.parent.name for it in FOLDER.glob("*/case.json"))
SAMPLE = ("stock-walk-steps", "stock-weapon-shotgun", "dec-pain-typed", "zs-weapon-overlays")
COSMETIC = ("GameUUID", "RandomPlayerClassChoice", "TraceBleed")


def marks_of(name):
    return [pytest.mark.sample] if name in SAMPLE else []


def comparable(text):
    """Without the columns that only help a reader. Draws have an order only within a generator."""
    rows = [
        {key: value.lower() for key, value in row.items() if key not in ("id", "state")}
        for row in csv.DictReader(text.splitlines())
        if row.get("generator") not in COSMETIC
    ]
    return sorted(rows, key=lambda row: (int(row["tic"]), row.get("generator", "")))


def play_case(case, chosen):
    mod = read_mod(case.files, iwad_of(case))
    recorder = set_up(case, load_game(mod, chosen), find_map(mod))
    play_commands(case, recorder)
    return recorder


@pytest.mark.conformance
@pytest.mark.parametrize("name", [pytest.param(it, marks=marks_of(it)) for it in NAMES])
def test_a_case_matches_on_every_tic(name, library):  # noqa: F811
    folder = FOLDER / name
    case = read_case(folder)
    need_iwad(case.iwad)
    recorder = play_case(case, library)
    assert not recorder.world.unsupported
    tables = [it for it in recorder.rows if (folder / f"{it}.csv.xz").exists()]
    assert "trace" in tables
    for table in tables:
        expected = lzma.decompress((folder / f"{table}.csv.xz").read_bytes()).decode()
        assert comparable(recorder.text(table)) == comparable(expected), table


@pytest.mark.parametrize(
    ("entry", "expected"),
    [("", [0, 0, 0, 0]), (", 7, 8, +", [0, 7, 8, 0]), (", Thing_Remove, 9", [132, 9, 0, 0])],
)
def test_a_things_editor_number_can_give_it_a_special_and_arguments(tmp_path, entry, expected):
    folder = shutil.copytree(FOLDER / "dec-poison", tmp_path / "case")
    mapinfo = folder / "mod" / "mapinfo.txt"
    mapinfo.write_text(mapinfo.read_text().replace("= Plain", f"= Plain{entry}"))
    case = read_case(folder)
    need_iwad(case.iwad)
    world = play_case(case, BUILT_IN).world
    plain = next(it for it in actors_in(world) if it.kind.name == "Plain")
    assert [plain.ints[it] for it in (at.SPECIAL, *range(at.ARGS, at.ARGS + 3))] == expected


GOOD = {"files": [str(FOLDER / "stock-stand" / "map.wad")]}
HEADER = "tic,forward,side,yaw,pitch,buttons,weapon\n"


@pytest.mark.parametrize(
    ("settings", "commands"),
    [
        ([], HEADER),
        ({}, HEADER),
        ({"files": []}, HEADER),
        (GOOD | {"skill": 9}, HEADER),
        (GOOD | {"seed": "x"}, HEADER),
        (GOOD | {"give": [["Actor", 1]]}, HEADER),
        (GOOD | {"cvars": {"no_such": 1}}, HEADER),
        (GOOD, "tic\n1\n"),
        (GOOD, HEADER + "1,fast,0,0,0,0,\n"),
        (GOOD, HEADER + "1,0\n"),
    ],
)
def test_a_bad_case_is_refused(tmp_path, settings, commands):
    (tmp_path / "case.json").write_text(json.dumps(settings))
    (tmp_path / "input.csv").write_text(commands)
    with pytest.raises(InputError) as caught:
        painchance.load(rules="gzdoom", engine_pk3="none").play(tmp_path)
    assert caught.value.position.file.startswith(str(tmp_path))
