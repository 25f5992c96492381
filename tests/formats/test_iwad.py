import os

import pytest

from painchance.diagnostics import InputError
from painchance.formats.iwad import find_iwad, identify, load_iwad
from painchance.formats.textures import read_art
from painchance.formats.wad import Lump, Wad
from tests.support import need_iwad

DOOM2 = [f"MAP{number:02}" for number in range(1, 33)]


def episodes(count):
    return [f"E{episode}M{number}" for episode in range(1, count + 1) for number in range(1, 10)]


def iwad(name, maps):
    return Wad(name, True, [Lump(marker, b"") for marker in maps])


@pytest.mark.parametrize(
    ("name", "maps", "mode", "complevel"),
    [
        ("doom1.wad", episodes(1), "shareware", 2),
        ("doom.wad", episodes(3), "registered", 2),
        ("doom.wad", episodes(4), "retail", 3),
        ("doom2.wad", DOOM2, "commercial", 2),
        ("PLUTONIA.WAD", DOOM2, "commercial", 4),
    ],
)
def test_editions(name, maps, mode, complevel):
    edition = identify(iwad(name, maps))
    assert (edition.mode, edition.vanilla_complevel) == (mode, complevel)


def test_other_games_are_refused():
    with pytest.raises(InputError, match="Heretic"):
        identify(iwad("heretic.wad", episodes(3)))
    with pytest.raises(InputError, match="not an IWAD"):
        identify(iwad("mod.wad", ["MAP01"]))


def test_a_bare_name_is_found_in_any_case_and_in_order(tmp_path, monkeypatch):
    folders = [tmp_path / name for name in "abc"]
    for folder, name in zip(folders, ("other.wad", "MINE.WAD", "mine.wad"), strict=True):
        folder.mkdir()
        (folder / name).touch()
    monkeypatch.setenv("DOOMWADDIR", str(folders[0]))
    monkeypatch.setenv("DOOMWADPATH", os.pathsep.join(map(str, folders[1:])))
    assert find_iwad("mine") == find_iwad("Mine.wad") == folders[1] / "MINE.WAD"
    assert find_iwad("other.wad") == folders[0] / "other.wad"
    with pytest.raises(InputError, match=r"'absent\.wad'.*DOOMWADDIR"):
        find_iwad("absent.wad")


def test_freedooms_art():
    art = read_art([load_iwad(need_iwad("freedoom2.wad"))])
    assert (art.heights["STARTAN3"], art.heights["DOOR3"]) == (128, 72)
    assert "FLOOR4_8" in art.flats and "PLAYPAL" not in art.flats


@pytest.mark.parametrize("data", [b"", b"\2\0\0\0\x08\0\0\0", b"\1\0\0\0\x08\0\0\0"])
def test_a_damaged_texture_list(data):
    with pytest.raises(InputError, match="TEXTURE1"):
        read_art([Wad("a.wad", False, [Lump("TEXTURE1", data)])])
