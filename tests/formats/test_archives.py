import io
import os
import pickle
import struct
import zipfile

import pytest

from painchance.diagnostics import InputError
from painchance.formats import limits
from painchance.formats.archives import Source, read_path, unpack, unpack_source
from painchance.formats.wad import read_wad, write_wad
from tools.fuzz.packing import make_pak, make_zip

WAD = write_wad([("MAP01", b""), ("dehacked", b"one"), ("DEHACKED", b"two")])


def contents(members):
    return [(member.name, member.data) for member in members]


def test_a_wad_keeps_its_lumps_in_order():
    wad = pickle.loads(pickle.dumps(read_wad(WAD, "a.wad")))
    assert [(lump.name, lump.data) for lump in wad.lumps] == [
        ("MAP01", b""),
        ("DEHACKED", b"one"),
        ("DEHACKED", b"two"),
    ]
    assert not wad.is_iwad
    assert wad.find("Dehacked").data == b"two"
    assert str(wad.lumps[1].position) == "a.wad:DEHACKED"


def test_a_marker_may_have_any_offset():
    data = b"PWAD" + struct.pack("<iiii8s", 1, 12, 999_999, 0, b"S_START")
    assert read_wad(data, "a.wad").lumps[0].data == b""


@pytest.mark.parametrize(
    "whole", [WAD, make_pak({"progs.dat": b"abc"}), make_zip({"a.txt": b"abc"})], ids=len
)
def test_every_truncation_is_refused(whole):
    for length in range(4, len(whole)):
        with pytest.raises(InputError, match=r"^cut: truncated"):
            unpack_source(Source("cut", whole[:length]))


def test_a_text_that_begins_with_iwad_is_no_wad(tmp_path):
    (tmp_path / "GAMEINFO.txt").write_bytes(b'IWAD = "doom2.wad"\r\n')
    assert [it.path_inside for it in unpack(tmp_path)] == ["GAMEINFO.txt"]


def test_a_lump_outside_the_file_is_named():
    data = b"PWAD" + struct.pack("<iiii8s", 1, 12, 20, 500, b"THINGS")
    with pytest.raises(InputError, match=r"'THINGS'.* 500 bytes"):
        read_wad(data, "a.wad")


def test_content_decides_the_kind(tmp_path):
    (tmp_path / "wad.txt").write_bytes(WAD)
    (tmp_path / "text.wad").write_bytes(b"PACKED lunch, for two")
    assert [it.container for it in unpack(tmp_path / "wad.txt")] == ["wad"] * 3
    assert [it.container for it in unpack(tmp_path / "text.wad")] == ["file"]


@pytest.mark.parametrize("folder", ["", "My Mod/"])
def test_a_zip_gives_its_files_and_then_its_wads(folder):
    data = make_zip({f"{folder}a.wad": WAD, f"{folder}z.txt": b"z", "__MACOSX/._a.wad": b"x"})
    assert contents(unpack_source(Source("m.zip", data))) == [
        (f"m.zip:{folder}z.txt", b"z"),
        (f"m.zip:{folder}a.wad:MAP01", b""),
        (f"m.zip:{folder}a.wad:DEHACKED", b"one"),
        (f"m.zip:{folder}a.wad:DEHACKED", b"two"),
    ]


def test_a_name_in_a_pak_may_be_latin_1():
    data = make_pak({"cafe.txt": b"a"}).replace(b"cafe", b"caf\xe9")
    assert [it.path_inside for it in unpack_source(Source("a.pak", data))] == ["caf\xe9.txt"]


def test_paks_in_a_folder_come_last_and_by_number(tmp_path):
    (tmp_path / "progs.dat").write_bytes(b"loose")
    for name in ("pak10", "PAK2", "pak0"):
        (tmp_path / f"{name}.pak").write_bytes(make_pak({"progs.dat": name.encode()}))
    assert [it.data for it in unpack(tmp_path)] == [b"loose", b"pak0", b"PAK2", b"pak10"]


def test_a_zip_bomb_is_refused_when_read(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1 << 20)
    first, second = unpack_source(Source("z", make_zip(dict.fromkeys("ab", b"x" * 600_000))))
    assert len(first.data) == len(first.data) == 600_000  # read twice, and charged once
    with pytest.raises(InputError, match="z:b: the archive unpacks to more than the limit"):
        second.source()


def test_zips_nest_only_so_deep():
    data = WAD
    for _ in range(5):
        data = make_zip({"inner.zip": data})
    with pytest.raises(InputError, match="nested more than 3 deep"):
        unpack_source(Source("z", data))


def test_a_damaged_member_is_named():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("a.deh", "Thing 12, stored and not compressed")
    with pytest.raises(InputError, match=r"z:a\.deh: cannot be unpacked"):
        contents(unpack_source(Source("z", stream.getvalue().replace(b"stored", b"broken"))))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.wad: no such file"):
        unpack(tmp_path / "absent.wad")
    with pytest.raises(InputError, match="is a folder"):
        read_path(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs privileges")
def test_a_link_cannot_lead_out_of_a_folder(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod" / "a.deh").symlink_to(tmp_path / "private.txt")
    with pytest.raises(InputError, match="outside the mod's folder"):
        contents(unpack(tmp_path / "mod"))


@pytest.mark.parametrize("name", ["STRA\xdfE01", "\xb5\xff"])
def test_a_lump_name_beyond_ascii_is_written_as_it_was_read(name):
    assert [it.name for it in read_wad(write_wad([(name, b"x")]), "a.wad").lumps] == [name]
