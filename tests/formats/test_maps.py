"""Reading maps of the three formats into one layout."""

import zipfile

import pytest

from painchance.diagnostics import InputError, LimitError, Position
from painchance.formats import layout, maps, udmf
from painchance.formats.layout import MapFormat, doom_thing, is_spawned
from painchance.formats.wad import read_wad, write_wad
from painchance.mods.maps import list_maps
from painchance.mods.mod import read_mod
from tools.cases.sketch import Sketch, Special

HERE = Position("TEXTMAP")


def sketch(name="MAP01"):
    drawn = Sketch(name)
    drawn.put(1, drawn.room())
    drawn.put(3001, drawn.room(floor=8, tag=3, entry=Special(11, 0, (3, 16), True)), 32, skills=4)
    drawn.put(2001, 64, -64, single=False)
    return drawn


def layouts(lumps):
    return [it.layout for it in maps.maps_in(read_wad(write_wad(lumps), "mod.wad"))]


@pytest.mark.parametrize("form", ["doom", "hexen", "udmf"])
def test_the_formats_give_one_layout(form):
    (found,) = layouts(getattr(sketch(), form)())
    assert found.format.lower() == form
    assert found.specials_take_args == (form != "doom")
    assert [it[:4] for it in found.spawned(4)] == [(128, 0, 0, 1), (384, 32, 0, 3001)]
    assert [it.editor_number for it in found.spawned(3)] == [1]
    assert [(it.floor, it.ceiling, it.tag) for it in found.sectors] == [(0, 128, 0), (8, 128, 3)]
    (door,) = (it for it in found.lines if it.special)
    assert found.sectors_of(door) == (0, 1)
    assert (found.vertices[door.start], found.vertices[door.end]) == ((256, 128), (256, -128))
    if form != "doom":
        assert door.args == (3, 16, 0, 0, 0)
        assert door.flags & layout.PLAYER_USES


@pytest.mark.parametrize(
    ("options", "skills", "friendly"),
    [(1, [1, 2], False), (2, [3], False), (4, [4, 5], False), (0x17, [], False),
     (0x64, [4, 5], False), (0x82, [3], True), (0x182, [3], False)],
)  # fmt: skip
def test_the_doom_formats_options(options, skills, friendly):
    thing = doom_thing(0, 0, 0, 3001, options)
    assert [it for it in range(1, 6) if is_spawned(thing, it)] == skills
    assert thing.friendly == friendly


def test_no_flag_bears_on_a_start():
    assert is_spawned(doom_thing(0, 0, 0, 1, 0x10), 3)
    assert not is_spawned(doom_thing(0, 0, 0, 2, 7), 3)


def test_udmf_in_its_other_spellings():
    text = b"""\xef\xbb\xbfNameSpace="ZDoom"; /* a { note
    */ THING{X=-1.5e1;y=+.5;type=0xBB9;angle=010;Skill2=TRUE;single=true;comment="a \\" } //";}
    future { user_x = 1; } // the end\r\n\0"""
    found = udmf.read_udmf("MAP01", text, HERE)
    assert found.namespace == "zdoom"
    assert [(*it[:6], it.line) for it in found.things] == [(-15, 0.5, 8, 3001, 2, 1, 2)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("thing {\nx = 1;\ny = 2\n}", 3),
        ("thing {\nx = 1;\ny = two;\n}", 3),
        ("\nthing {\nx = 1;\n}", 2),
        ("\n\nvertex { x = 1e99; y = 0; }", 3),
        ("\nvertex { x = nan; y = 0; }", 2),
        ("thing {\nx = 1;\n", 3),
        ("\n/* never closed", 2),
        ("\n\n}", 3),
        ("sector {}\nsidedef { sector = 1; }", 2),
    ],
)
def test_a_fault_in_udmf_has_its_line(text, line):
    with pytest.raises(InputError) as caught:
        udmf.read_udmf("MAP01", text.encode(), HERE)
    assert caught.value.position == Position("TEXTMAP", line)


def test_a_damaged_map_leaves_the_others():
    no_sectors = sketch("MAP02").doom()[:-1]
    few_vertices = [(n, it[:8] if n == "VERTEXES" else it) for n, it in sketch("MAP03").doom()]
    console = [*sketch("MAP04").doom(), ("LEAFS", b"")]
    unended = sketch("MAP05").udmf()[:-1]
    lumps = [*sketch().udmf(), *no_sectors, *few_vertices, *console, *unended]
    found = layouts([*lumps, *sketch("MAP06").hexen()])
    assert [type(it).__name__ for it in found] == [
        *("Layout", "InputError", "InputError", "LimitError", "Layout", "Layout")
    ]
    assert found[1].position == Position("mod.wad:MAP02")


@pytest.mark.parametrize("form", ["doom", "udmf"])
def test_too_many_parts(monkeypatch, form):
    monkeypatch.setattr(udmf if form == "udmf" else maps, "MAX_MAP_PARTS", 10)
    assert isinstance(layouts(getattr(sketch(), form)())[0], LimitError)


def test_later_files_replace_maps_which_come_in_playing_order(tmp_path):
    (tmp_path / "a.wad").write_bytes(write_wad(sketch("MAP10").doom() + sketch("MAP9").doom()))
    (tmp_path / "b.wad").write_bytes(write_wad(sketch("MAP10").udmf()))
    iwad = read_wad(write_wad(sketch("MAP9").hexen() + sketch("MAP11").doom()), "iwad")
    found = list_maps(read_mod([tmp_path / "a.wad", tmp_path / "b.wad"]), iwad)
    assert [(name, it.layout.format, it.from_iwad) for name, it in found.items()] == [
        ("MAP9", MapFormat.DOOM, False),
        ("MAP10", MapFormat.UDMF, False),
        ("MAP11", MapFormat.DOOM, True),
    ]


@pytest.mark.parametrize(("port", "name"), [("GZDoom", "CASTLE"), ("dsda-doom", "MAP01")])
def test_gzdoom_calls_a_map_in_maps_by_its_file(tmp_path, port, name):
    with zipfile.ZipFile(tmp_path / "mod.pk3", "w") as archive:
        archive.writestr("maps/castle.wad", write_wad(sketch().udmf()))
    assert list(list_maps(read_mod([tmp_path / "mod.pk3"]).as_read_by(port, ""))) == [name]
