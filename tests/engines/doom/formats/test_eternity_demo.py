import pytest

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.emapinfo import read_emapinfo
from painchance.engines.doom.formats.eternity_demo import read_eternity_demo
from painchance.engines.doom.presets import PRESETS, options_of, with_options
from painchance.formats.wad import Lump
from tests.support import CASES
from tools.cases.writers import write_eternity_demo

HERE = Position("demo.lmp")
DATA = (CASES / "eternity" / "bfg-11k" / "demo.lmp").read_bytes()


def test_a_recordings_options_are_the_eternity_rules():
    demo = read_eternity_demo((CASES / "eternity" / "doom-imp" / "demo.lmp").read_bytes(), HERE)
    assert with_options(PRESETS["eternity"], demo.options) == PRESETS["eternity"]
    assert options_of(PRESETS["eternity"]).keys() <= demo.options.keys()


def test_header_and_commands():
    demo = read_eternity_demo(DATA, HERE)
    assert (demo.skill, demo.map, demo.options["bfgtype"], demo.options["friend_distance"]) == (
        2,
        1,
        2,
        128,
    )
    assert write_eternity_demo(demo, "MAP01") == DATA


def changed(place, value):
    return DATA[:place] + bytes([value]) + DATA[place + 1 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (DATA[:100], "truncated inside its header"),
        (DATA[:-1], "no end marker"),
        (changed(7, 0x91), "Eternity 4.01.00"),
        (changed(12, 1), "compatibility mode"),
        (changed(22, ord("X")), "'XAP01'"),
        (changed(30 + 16, 9), "no bfgtype 9"),
        (changed(30 + 47, 0), "comp_fallingdmg 0"),
        (changed(30 + 58, 0), "autoaim 0"),
        (changed(95, 1), "netgame"),
        (changed(126 + 5, 1), "tic 1 uses jumping"),
        (changed(140 + 6, 1), "tic 2 uses looking"),
        (changed(126 + 8, 1), "flying"),
        (changed(126 + 9, 1), "inventory item"),
    ],
    ids=range(13),
)
def test_what_is_not_played_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=cause):
        read_eternity_demo(data, HERE)


def test_emapinfo():
    text = b"[map02] // note\nmusic = a\nBoss-Specials = MAP07_2|e5m8\ngravity = 1\n[MAP03]\n"
    maps = read_emapinfo([Lump("EMAPINFO", text)])
    assert maps["MAP02"].boss_flags == ["MAP07BOSS2", "E5M8BOSS"]
    assert (maps["MAP02"].unmodelled["gravity"].line, maps["MAP03"].boss_flags) == (4, None)
    with pytest.raises(InputError, match="EMAPINFO:2: expected a map's name"):
        read_emapinfo([Lump("EMAPINFO", b"\n[" + b" " * 500_000 + b"MAP01\n")])
