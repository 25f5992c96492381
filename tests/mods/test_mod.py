import pickle
import struct

import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom.mod import read_doom_mod
from painchance.formats.archives import Source
from painchance.formats.wad import write_wad
from tools.fuzz.packing import make_pak, make_zip

DECORATE = b"// imps\nACTOR Big : DoomImp replaces DoomImp\n{\n  Health 90\n}\n"
PROGS = struct.pack("<15i", 6, 5927, *[60, 0] * 6, 0)


def health(value):
    return b"Thing 12\nHit points = %d\n" % value


@pytest.fixture
def load(tmp_path):
    def load(files, *chosen):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
        return read_doom_mod(tmp_path / name for name in chosen or files)

    return load


def imp_health(mod, **extra):
    return mod.definitions(**extra).things[12].health


def test_files_apply_in_the_order_given(load):
    files = {"a.deh": health(1), "b.wad": write_wad([("DEHACKED", health(2))])}
    assert imp_health(load(files, "a.deh", "b.wad")) == 2
    mod = load(files, "b.wad", "a.deh")
    assert imp_health(mod) == 1
    assert imp_health(mod, before=[Source("iwad", health(3))]) == 1
    assert imp_health(mod, after=[Source("duel", health(3))]) == 3


def test_every_dehacked_lump_counts(load):
    wad = write_wad(
        [("DEHACKED", health(2)), ("DEHACKED", b""), ("DEHACKED", b"Thing 12\nMass = 5\n")]
    )
    imp = load({"a.wad": wad}).definitions().things[12]
    assert (imp.health, imp.mass) == (2, 5)
    assert str(imp.origins["mass"]).endswith("a.wad:DEHACKED:2")


def test_a_patch_beside_a_wad_in_a_zip_comes_after_it(load):
    members = {"a.deh": health(1), "b.wad": write_wad([("DEHACKED", health(2))])}
    members |= {"readme.txt": b"Try this:\n\n" + health(3), "extras/hard.deh": health(4)}
    mod = load({"m.zip": make_zip(members)})
    assert (imp_health(mod), len(mod.patches), len(mod.wads)) == (1, 2, 1)
    assert sorted((it.code, it.position.file.rpartition(":")[2]) for it in mod.notices) == [
        ("not-read", "extras/hard.deh"),
        ("not-read", "readme.txt"),
    ]


def test_a_pk3_and_a_folder_read_alike(load):
    members = {"dehacked.txt": health(7), "UMAPINFO.txt": b"map", "sprites/a.png": b"\x89PNG\0"}
    folder = {f"mod/{name}": data for name, data in members.items()}
    for mod in (load({"m.pk3": make_zip(members)}), load(folder, "mod")):
        assert (imp_health(mod), mod.wads[0].find("UMAPINFO").data, mod.notices) == (7, b"map", [])


def test_a_patch_needs_no_signature_or_suffix(load):
    mod = load({"é é.wad": b"[CODEPTR]\nFRAME 454 = Fall\n"})
    assert mod.definitions().frames[454].action == "A_Fall"


def test_includes_are_followed_with_no_disk(load, tmp_path):
    files = {
        "a.bex": b"INCLUDE Parts\\B.deh\n\nThing 12\nMass = 5\n",
        "parts/b.deh": b"include ../c.deh\n",
        "c.deh": health(9),
    }
    saved = pickle.dumps(load(files, "a.bex"))
    (tmp_path / "c.deh").unlink()
    imp = pickle.loads(saved).definitions().things[12]
    assert (imp.health, imp.mass) == (9, 5)
    assert imp.origins["health"].file.endswith("c.deh")
    zipped = load({"m.zip": make_zip(files)})
    assert (imp_health(zipped), len(zipped.patches), zipped.notices) == (9, 1, [])


def test_notext_loses_all_that_follows_a_text_block(load):
    files = {"a.bex": b"INCLUDE NOTEXT b.deh\n", "b.deh": b"Text 4 4\nTROOPOSS\n\n" + health(9)}
    game = load(files, "a.bex").definitions()
    assert (game.sprites[0], game.things[12].health) == ("TROO", 60)
    assert [notice.code for notice in game.notices] == ["block-lost"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("../outside.deh", "outside the patch's folder"),
        ("/outside.deh", "outside the patch's folder"),
        ("C:\\outside.deh", "outside the patch's folder"),
        ("absent.deh", "no such file"),
        ("a.deh", "includes itself"),
    ],
)
def test_bad_includes(load, path, cause):
    files = {"mod/a.deh": f"\nINCLUDE {path}\n".encode(), "outside.deh": health(1)}
    with pytest.raises(InputError, match=rf"a\.deh:2: cannot include .*{cause}"):
        load(files, "mod/a.deh").definitions()


def test_includes_cannot_multiply_without_end(load):
    files = {f"{n}.deh": b"INCLUDE %d.deh\n" % (n + 1) * 9 for n in range(9)} | {"9.deh": health(1)}
    with pytest.raises(InputError, match="the limit is 256 includes"):
        load(files, "0.deh").definitions()


def test_a_line_of_a_string_is_no_include(load):
    mod = load({"a.bex": b"[STRINGS]\nE1TEXT = they \\\ninclude imps\n"})
    assert mod.definitions().strings == {"E1TEXT": "they include imps"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PROGS, "this is compiled QuakeC"),
        (make_pak({"csprogs.dat": PROGS}), "read only as the progs.dat of a Quake mod"),
        (bytes(range(256)), "not a mod"),
        (b"Dear diary,\n", "not a mod"),
        (b"", "empty"),
        (health(1) + bytes(range(256)), ":3: holds a zero byte"),
        (write_wad([("DEHACKED", bytes(range(256)))]), "holds no DeHackEd block"),
    ],
    ids=range(7),
)
def test_what_is_not_read_is_refused_by_name(load, data, cause):
    with pytest.raises(InputError, match=cause):
        load({"mod.deh": data})


def test_what_is_left_out_is_reported(load):
    mod = load(
        {
            "both.wad": write_wad([("DEHACKED", health(2)), ("DECORATE", DECORATE)]),
            "art.wad": write_wad([("TROOA1", b"\0")]),
            "blank.deh": b"# nothing yet\n",
        }
    )
    assert [notice.code for notice in mod.notices] == ["no-patch", "no-patch"]
    assert imp_health(mod) == 2


@pytest.mark.parametrize(
    ("data", "language"),
    [
        (health(1), None),
        (DECORATE, "DECORATE"),
        (b'version "4.10"\nclass Big : DoomImp {}\n', "ZScript"),
        (write_wad([("DECORATE", DECORATE)]), "DECORATE"),
        (make_zip({"zscript.zs": b'#include "a.zs"'}), "ZScript"),
        (b"thingdelta { name = DoomImp; spawnhealth = 90 }\n", "EDF"),
        (b'include("things.edf")\n', "EDF"),
        (b"frame S_FOO\n{\n  sprite = TROO\n}\n", "EDF"),
        (write_wad([("EDFROOT", b"")]), "EDF"),
    ],
    ids=range(9),
)
def test_the_content_decides_the_language(load, data, language):
    assert load({"mod.deh": data}).languages == {language} - {None}


def test_what_a_text_includes_is_kept_with_it(load):
    files = {
        "root.edf": b'include("Sub/a.edf")',
        "sub/a.edf": b"include('b.edf')",
        "sub/b.edf": b"",
    }
    for mod in (load(files, "root.edf"), load({"m.pke": make_zip(files)})):
        [members] = pickle.loads(pickle.dumps(mod)).members
        assert [root.path for root in members.roots] == ["root.edf"]
        assert members.find("B.edf", beside="sub/a.edf")[0] == "sub/b.edf"
        assert members.find("../root.edf") is None


def test_a_short_list_of_patches_is_not_taken_for_quakec(load):
    pnames = struct.pack("<i", 7) + b"WALL00_1" * 7
    assert not load({"mod.pk3": make_zip({"PNAMES": pnames, "DEHACKED": health(2)})}).notices
