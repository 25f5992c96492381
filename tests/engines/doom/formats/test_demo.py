import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.demo import Command, Demo, read_demo, write_demo
from painchance.formats.wad import write_wad
from tests.support import CASES

HERE = Position("a.lmp")
VANILLA = bytes([109, 3, 1, 7, 0, 0, 1, 0, 0, 1, 0, 0, 0])


def case_demo(name):
    return (CASES / "doom" / name / "demo.lmp").read_bytes()


def with_footer(command_line):
    return VANILLA + b"\x80" + write_wad([("CMDLINE", command_line.encode())])


def test_a_vanilla_demo():
    demo = read_demo(VANILLA + bytes([50, 0xE8, 0xFF, 3, 0x80]), HERE)
    assert (demo.complevel, demo.skill, demo.map, demo.fast) == (None, 3, 7, True)
    assert demo.commands == [Command(50, -24, -256, 3)]
    assert demo.options == {}


def test_long_turns():
    demo = read_demo(b"\x6f" + VANILLA[1:] + bytes([0, 0, 0x34, 0x92, 0, 0x80]), HERE)
    assert demo.commands == [Command(turn=0x9234 - 0x10000)]
    assert write_demo(demo)[0] == 111


@pytest.mark.parametrize(
    ("rules", "complevel", "options"),
    [("vanilla", None, 0), ("boom", 9, 6), ("mbf", 11, 34), ("mbf21", 21, 37)],
)
def test_demos_that_the_engine_played_are_written_back_unchanged(rules, complevel, options):
    data = case_demo(f"arena-zoo-{rules}")
    demo = read_demo(data, HERE)
    assert (demo.complevel, len(demo.options)) == (complevel, options)
    assert write_demo(demo) == data


def test_options_have_the_names_of_the_options_lump():
    options = read_demo(case_demo("arena-zoo-mbf21"), HERE).options
    assert options["friend_distance"] == 128
    assert (options["comp_pursuit"], options["comp_vile"]) == (1, 0)


def test_an_early_mbf21_demo_has_the_early_behaviour():
    data = write_demo(Demo(21, options={"comp_reservedlineflag": 1}))
    at = data.index(25)
    options = read_demo(data[:at] + b"\x17" + data[at + 3 :], HERE).options
    assert (options["comp_voodooscroller"], options["comp_reservedlineflag"]) == (1, 0)


def test_the_end_marker_counts_only_at_the_start_of_a_tic():
    assert len(read_demo(VANILLA + bytes([0, 0x80, 0x80, 0x80, 0x80]), HERE).commands) == 1


def test_a_footer_picks_the_vanilla_executable():
    demo = read_demo(with_footer('-iwad "doom2.wad" -complevel 4'), HERE)
    assert demo.complevel == 4


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\x6a" + VANILLA[1:], "Doom 1.666"),
        (b"\xd6\x1dMBF\xe6\0", "PrBoom"),
        (b"\xcb\x1dBoom\xe6", "LxDoom"),
        (b"FORM", "ZDoom"),
        (b"PWAD", "not a demo"),
        (VANILLA[:4] + b"\1" + VANILLA[5:] + b"\x80", "deathmatch"),
        (VANILLA[:10] + b"\1\0\0\x80", "netgame"),
        (with_footer("-solo-net"), "-solo-net"),
        (with_footer("-complevel 0"), "complevel 0"),
        (with_footer("-set overrun_spechit_emulate=0"), "overrun_spechit"),
    ],
)
def test_what_is_not_played_is_refused_by_name(data, words):
    with pytest.raises(InputError, match=f"a.lmp: .*{words}"):
        read_demo(data, HERE)


@pytest.mark.parametrize("complevel", [None, 9, 11, 21])
def test_every_truncation_is_an_error(complevel):
    data = write_demo(Demo(complevel, commands=[Command(1, 2, 256, 3)] * 3))
    for size in range(len(data)):
        with pytest.raises(InputError, match="truncated"):
            read_demo(data[:size], HERE)


def test_a_turn_that_the_format_cannot_hold_is_not_rounded():
    with pytest.raises(ValueError, match="steps of 256"):
        write_demo(Demo(9, commands=[Command(turn=100)]))


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([109, 111, 202, 203, 221, 255]), st.binary(max_size=150))
def test_any_bytes_give_a_demo_or_an_error(version, rest):
    try:
        assert 0 <= read_demo(bytes([version]) + rest, HERE).skill <= 4
    except InputError as error:
        assert error.position == HERE
