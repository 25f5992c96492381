"""Sprites, from pictures that the tests draw."""

import struct
import zipfile
import zlib

from painchance.formats.archives import unpack
from painchance.formats.sprites import Sprites, read_picture
from painchance.formats.wad import write_wad
from tests.cli.running import run_here
from tests.report.pages import make, replays_in

GREYS = bytes(n for n in range(256) for _ in range(3))


def picture(colour):
    """Two by two, with only its top right pixel set."""
    return struct.pack("<4h2I", 2, 2, 1, 5, 16, 17) + bytes([255, 0, 1, 0, colour, 0, 255])


def pixels(png):
    return zlib.decompress(png[png.index(b"IDAT") + 4 : -16])


def write_art(path, *sprites):
    path.write_bytes(write_wad([("PLAYPAL", GREYS), ("S_START", b""), *sprites, ("S_END", b"")]))
    return path


def test_a_picture_keeps_its_colours_holes_and_offsets():
    read = read_picture(picture(9), GREYS)
    assert (read.left, read.top) == (1, 5)
    assert pixels(read.png) == bytes([0, 0, 0, 0, 0, 9, 9, 9, 255]) + bytes(9)


def test_a_damaged_picture_is_none():
    for whole in picture(9), read_picture(picture(9), GREYS).png[:-4]:
        assert {read_picture(whole[:size], GREYS) for size in range(len(whole))} == {None}
    assert read_picture(picture(9), b"") is None


def test_a_mod_replaces_single_rotations(tmp_path):
    base = write_art(tmp_path / "base.wad", ("TROOA0", picture(1)))
    plain = read_picture(picture(2), GREYS).png
    png = plain[:33] + struct.pack(">I4sii4x", 8, b"grAb", -3, 40) + plain[33:]
    with zipfile.ZipFile(tmp_path / "mod.pk3", "w") as mod:
        mod.writestr("Sprites/imp/trooa2a8.png", png)
        mod.writestr("graphics/trooa1.png", png)
    sprites = Sprites(unpack(base) + unpack(tmp_path / "mod.pk3"))
    views = [sprites.view("TROO", 0, rotation) for rotation in (0, 1, 7)]
    assert [(it.left, it.top, mirrored) for it, mirrored in views] == [
        (1, 5, False),
        (-3, 40, False),
        (-3, 40, True),
    ]
    assert sprites.view("TROO", 1, 0) is None


def test_the_page_holds_the_view_that_is_seen(tmp_path):
    art = write_art(tmp_path / "art.wad", ("TROOA3A7", picture(1)), ("CYBRA0", picture(2)))
    duel = "duel", "ssg", "imp", "--trial", 0, "--iwad", art
    data = replays_in(make(tmp_path, *duel))
    assert len(data["pictures"]) == 1
    [imp] = (it for it in data["fights"][0]["tracks"] if it["role"] == "b")
    assert imp["poses"][0][-1] == 1  # it faces west, which is the left: rotation 3, not mirrored
    assert replays_in(make(tmp_path, *duel, "--shapes"))["pictures"] == []


def test_only_an_iwad_that_was_asked_for_must_be_there(tmp_path, monkeypatch):
    monkeypatch.setattr("painchance.formats.iwad.search_folders", list)
    duel = "duel", "ssg", "imp", "--trial", 0
    assert replays_in(make(tmp_path, *duel))["pictures"] == []
    assert run_here(*duel, "--html", tmp_path / "b.html", "--iwad", "absent.wad") == 2
