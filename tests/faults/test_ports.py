"""What players run today: dsda-doom 0.29, its demos and nodes, and ID24."""

import shutil
import struct
from pathlib import Path

import pytest

import painchance
from painchance.diagnostics import Position
from painchance.engines.doom.formats.demo import JUMP, Command, Demo, read_demo, write_demo
from painchance.formats.wad import write_wad
from tests.support import CASES, need_iwad

HERE = Path(__file__).parent / "ports"
HEAD = "Patch File for DeHackEd v3.0\nDoom version = {}\nPatch format = 6\n\n"


def load(*names, **options):
    return painchance.load(*(HERE / name for name in names), **options)


def patched(folder, text, version=2021, **options):
    (folder / "a.deh").write_text(HEAD.format(version) + text)
    return painchance.load(folder / "a.deh", **options)


def with_lump(folder, name, data):
    (folder / "a.wad").write_bytes(write_wad([(name, data), ("DEHACKED", b"Thing 12\nMass = 9\n")]))
    return painchance.load(folder / "a.wad")


def with_footer(folder, line):
    demo = read_demo((HERE / "footer.lmp").read_bytes(), Position("footer.lmp"))
    (folder / "a.lmp").write_bytes(write_demo(demo) + write_wad([("CMDLINE", line.encode())]))
    return folder / "a.lmp"


def score(result):
    return [(it.map, it.kills, it.total_kills) for it in result.maps], result.damage_taken


def lines(game, code):
    return [it.line for it in game.check().findings if it.code == code]


def test_a_thing_that_leaves_the_blockmap_by_a_flag_cannot_be_hit():
    result = load("phase.deh").duel("chaingun", "imp", stance="pinned", trials=4)
    assert 55 < result.tics_to_kill.mean / 35 < 67


def test_frames_1076_to_1084_are_blank():
    death = next(it for it in load("frame1078.deh").show("imp").states if "Death" in it.labels)
    assert [(it.frames, it.tics, it.action) for it in death.lines] == [((1078,), -1, "")]


@pytest.mark.parametrize(
    ("name", "line", "versions"),
    [
        ("unlink-by-flag.deh", 13, ["0.25.6", "0.28.2", "10.5", "15.0"]),
        ("lineeffect.deh", 10, ["0.29.4"]),
        ("frame1078.deh", 6, ["0.27"]),
    ],
)
def test_check_names_the_versions_that_differ(name, line, versions):
    (finding,) = (it for it in load(name).check().findings if it.code == "old-ports")
    assert finding.line == line and all(it in finding.message for it in versions)


@pytest.mark.parametrize("demo", ["footer.lmp", "chain.lmp"])
def test_a_footers_files_are_found_beside_the_demo(demo):
    assert score(load().play(HERE / demo)) == ([("MAP01", 2, 2)], 60)


def test_a_footers_files_are_found_where_ports_look(tmp_path, monkeypatch):
    monkeypatch.setenv("DOOMWADDIR", str(HERE))
    demo = with_footer(tmp_path, r'-file "C:\wads\MAP" -deh ../PATCH.DEH')
    assert score(load().play(demo)) == ([("MAP01", 2, 2)], 60)


def test_a_footers_file_that_is_missing_is_named(tmp_path):
    for name in ("footer.lmp", "patch.deh"):
        shutil.copy(HERE / name, tmp_path)
    with pytest.raises(painchance.InputError, match=r"map\.wad"):
        load().play(tmp_path / "footer.lmp")


def test_a_missing_iwad_matters_only_for_its_own_maps(tmp_path):
    demo = with_footer(tmp_path, "-iwad absent.wad")
    with pytest.raises(painchance.InputError, match=r"absent\.wad"):
        load().play(demo)
    result = load("map.wad", "patch.deh").play(demo)
    assert result.kills == 2 and any("absent.wad" in it for it in result.warnings)


def test_a_users_patch_goes_on_top_of_the_footers_files(tmp_path):
    game = patched(tmp_path, "Thing 12\nHit points = 9000\n")
    assert score(game.play(HERE / "footer.lmp"))[0] == [("MAP01", 0, 2)]


def test_gl_nodes_play_and_a_users_wad_stands_in_with_a_warning():
    result = load("xgln.wad", "patch.deh").play(HERE / "footer.lmp")
    assert score(result) == ([("MAP01", 2, 2)], 60)
    assert any("map.wad" in it for it in result.warnings)


def test_chained_episodes():
    need_iwad("freedoom1.wad")
    maps = load().play(CASES / "doom" / "sweep-chain-1-mbf21").maps
    assert [it.map for it in maps[:2]] == ["E1M8", "E2M1"]


def test_a_used_up_line_effect_plays_on():
    result = load("map.wad", "patch.deh", "lineeffect.deh").play(HERE / "footer.lmp")
    assert (result.tics, result.kills) == (620, 2)
    assert any("0.29.4" in it for it in result.warnings)


def extended(version=3, flags=0, extra=b"\0"):
    data = struct.pack(">IIBB", 0, 0, flags, 1)[: 7 + version]
    header = write_demo(Demo(21))[:-1]
    commands = bytes([1, 0, 0, 0, 0]) + extra + bytes([2, 0, 0, 0, 1, 1])
    return b"\xff\x1dDSDA\xe6" + bytes([version]) + data + header + commands + b"\x80"


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_extended_demo_may_jump_and_look(version):
    demo = read_demo(extended(version, 2, b"\x20\x80\x80"), Position("a.lmp"))
    assert demo.commands == [Command(1), Command(2, buttons=1 | JUMP)]
    assert demo.air_control == (version > 1)


@pytest.mark.parametrize(
    ("data", "word"),
    [
        (extended(extra=b"\2\0"), "saves"),
        (extended(extra=b"\4\0"), "loads"),
        (extended(extra=b"\x08"), "god"),
        (extended(extra=b"\x10"), "no-clipping"),
        (extended(flags=1), "key frame"),
        (extended(version=4), "version 4"),
        (extended()[:-1], "truncated"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_what_an_extended_demo_cannot_play_is_named(data, word):
    with pytest.raises(painchance.InputError, match=word):
        read_demo(data, Position("a.lmp"))


@pytest.mark.parametrize(
    ("name", "weapon", "codes", "word"),
    [
        ("id24-weapon.deh", "ssg", {"id24", "id24-only"}, "ID24"),
        ("id24-noammo.deh", "chaingun", {"id24", "id24-only"}, "ID24"),
        ("id24-fields.deh", "rocket", {"id24"}, "ID24"),
        ("complvl-id24.wad", "ssg", {"id24"}, "ID24"),
        ("gameconf.wad", "ssg", {"id24"}, "GAMECONF"),
    ],
)
def test_id24_is_named(name, weapon, codes, word):
    game = load(name)
    assert {it.code for it in game.notices} == {it.code for it in game.check().findings} == codes
    unsupported = game.duel(weapon, "imp", trials=1).unsupported
    assert unsupported and all(word in it for it in unsupported)


def test_gameconf_is_found_in_a_folder_and_named_in_the_arena(tmp_path):
    (tmp_path / "GAMECONF.json").write_text('{"data": {"executable": "id24"}}')
    shutil.copy(HERE / "patch.deh", tmp_path)
    (reason,) = painchance.load(tmp_path).arena().unsupported
    assert "GAMECONF" in reason


def test_id24_marks_only_the_results_that_it_bears_on(tmp_path):
    assert load("id24-fields.deh").duel("ssg", "demon", trials=1).unsupported == ()
    game = patched(tmp_path, "Thing 12\nPickup sound = 3\n")
    assert lines(game, "id24") == [6] and game.duel("ssg", "imp", trials=1).unsupported == ()


@pytest.mark.parametrize("block", ["Thing -1879048191", "Frame -1879048192", "Ammo 7"])
def test_id24s_own_numbers(tmp_path, block):
    assert lines(patched(tmp_path, f"{block}\nDuration = 1\n", 2024), "id24-only") == [5]


@pytest.mark.parametrize(
    ("name", "data", "count"),
    [
        ("GAMECONF", b'{"data": {"title": "Mine", "options": null}}', 0),
        ("GAMECONF", b'{"data": {"options": "comp_pursuit 0"}}', 1),
        ("GAMECONF", b"[1, ", 1),
        ("DSDAPREF", b"prefer_opengl\nuse_mapinfo\n", 1),
        ("DSDAPREF", b"use_mapinfo 0\n", 0),
    ],
)
def test_a_lump_that_sets_up_the_game(tmp_path, name, data, count):
    assert len(with_lump(tmp_path, name, data).duel("ssg", "imp", trials=1).unsupported) == count
