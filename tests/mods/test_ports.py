"""Each engine reads what its port reads, and a project folder gives the mod that is meant."""

import json
import os
import shutil

import pytest

import painchance
from painchance import InputError
from painchance.formats.leftovers import leftovers
from painchance.formats.sniff import sniff
from painchance.formats.wad import write_wad
from tests.cli.running import run
from tests.support import ROOT
from tools.fuzz.packing import make_zip

FAULTS = ROOT / "tests" / "faults" / "files"
MAP = [("MAP01", b""), ("TEXTMAP", b'namespace="zdoom";'), ("ENDMAP", b"")]
SHRUB = b"actor Shrub 20000 { Radius 8 }"


def patch(health):
    return b"Patch File for DeHackEd v3.0\n\nThing 12\nHit points = %d\n" % health


def decorate(health, name=b"Tough"):
    return b"actor %b : DoomImp replaces DoomImp { Health %d }\n" % (name, health)


def edf(health):
    return b'stdinclude("root.edf")\nthingdelta { name DoomImp; spawnhealth %d }\n' % health


def imp(game):
    return game.arena().spawn("imp", 99).health


def codes(game):
    return [it.code for it in game.notices]


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(files, packed="folder", **options):
        shutil.rmtree("mod", ignore_errors=True)
        if packed != "folder":
            data = make_zip(files) if packed == "pk3" else write_wad(files.items())
            (tmp_path / f"mod.{packed}").write_bytes(data)
            return painchance.load(f"mod.{packed}", **options)
        for name, data in files.items():
            (tmp_path / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "mod" / name).write_bytes(data)
        return painchance.load("mod", **options)

    return load


@pytest.mark.parametrize(
    ("name", "rules", "played", "health", "said"),
    [
        ("backup-deh", None, "mbf21", 200, []),
        ("backup-zscript", None, "gzdoom", 90, []),
        ("both.wad", "mbf21", "mbf21", 600, ["not-read"]),
        ("both.wad", None, "mbf21", 600, ["not-read"]),
        ("both.wad", "eternity", "eternity", 600, ["not-read"]),
        ("filtered", None, "gzdoom", 600, []),
        ("mapwad", None, "gzdoom", 60, ["not-read"]),
    ],
)
def test_the_imp_of_each_fault(name, rules, played, health, said):
    game = painchance.load(FAULTS / name, rules=rules)
    assert (game.rules, imp(game), codes(game)) == (played, health, said)


def test_a_cross_port_wad_is_fought_exported_and_played(tmp_path):
    fight = painchance.load(FAULTS / "both.wad").duel("ssg", "imp", trial=0, export=tmp_path)
    assert fight.shots.mean >= 3
    assert painchance.load().play(tmp_path).monsters[0].damage_taken >= 600


def test_source_is_read_beside_a_stale_build():
    game = painchance.load(FAULTS / "stale-build")
    assert game.arena().spawn("Brute", 99).health == 200
    assert any("mymod.pk3" in it.message and "DECORATE" in it.message for it in game.notices)


@pytest.mark.parametrize(("name", "kind"), [("fat-imp.dh", "DECOHack"), ("m.pk7", "7z")])
def test_what_is_not_read_is_named(load, name, kind):
    with pytest.raises(InputError, match=kind):
        painchance.load(FAULTS / name)
    files = {name: (FAULTS / name).read_bytes(), "readme.txt": b"hi"}
    with pytest.raises(InputError, match=kind):
        load(files)
    game = load(files | {"a.deh": patch(7)})
    assert (imp(game), codes(game)) == (7, ["not-read"])


@pytest.mark.parametrize(
    "text",
    [
        "using mbf21\n",
        '#include "things.dh"\n',
        'thing 12 "Imp"\n{\n  health 3\n}\n',
        "Thing MT_TROOP { health 3 }",
        'auto thing Big : thing 12 "Big" {\n}',
        "weapon 2 // the shotgun\n{\n}",
        "each thing in (1, 2) { health 3 }",
    ],
)
def test_decohack_is_told_by_its_content(load, text):
    assert sniff(text.encode()) == "DECOHack"
    with pytest.raises(InputError, match="DECOHack"):
        load({"DEHACKED": text.encode()}, "wad")


BACKUPS = (
    *("{}.{}.bak", "{}.{}.BAK2", "{}.{}~", "{}.{}.orig", "{}.{}.old", "{}.{}.tmp", "{}.{}.1"),
    *("{}.bak.{}", "{}_old.{}", "{}-backup.{}", "Copy of {}.{}", "{} - Copy (2).{}", "{} (1).{}"),
    *("{} copy 2.{}", "{} (copy).{}", "#{}.{}#", ".{}.{}.swp", "{}.{}.backup1", "{}.{}.r12"),
    *("{}_REMOTE_77.{}", "{} (Al's conflicted copy).{}", "backup/{}.{}", ".git/{}.{}", "CVS/{}.{}"),
)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("mod.deh", patch),
        ("dehacked.txt", patch),
        ("decorate.txt", decorate),
        ("actors.dec", decorate),
        ("edfroot.edf", edf),
        ("mod.wad", lambda health: write_wad([("DEHACKED", patch(health))])),
        ("mod.pk3", lambda health: make_zip({"DECORATE": decorate(health)})),
    ],
)
def test_backups_are_passed_over(load, name, make):
    game = load({it.format(*name.split(".")): make(111) for it in BACKUPS} | {name: make(200)})
    assert (imp(game), codes(game), len(game.show().files)) == (200, [], 1)


def test_a_name_like_a_copys_counts_where_there_is_no_original(load):
    assert imp(load({"mod (1).deh": patch(7)})) == 7
    assert leftovers(["old_gods.wad", "doom 2.wad", "gold.deh", "bakery.deh", "a.old.deh"]) == {
        "a.old.deh"
    }
    assert imp(load({"decorate": b'#include "old/a.old"', "old/a.old": decorate(7)})) == 7
    assert imp(load({"old/decorate.txt": decorate(7)}, "pk3")) == 7


def test_in_a_pk3_gzdooms_own_names_decide(load):
    zscript = b"class A : DoomImp replaces DoomImp { Default { Health %d; } }"
    game = load({"zscript.txt": zscript % 90, "zscript.x.txt": zscript % 900}, "pk3")
    assert (imp(game), codes(game)) == (90, [])
    game = load({"decorate.txt": decorate(90), "decorate.txt.bak": decorate(900, b"Old")}, "pk3")
    assert (imp(game), codes(game)) == (900, ["two-candidates"])


@pytest.mark.parametrize(
    "files",
    [
        {"DECORATE": decorate(200), "a.pk3": make_zip({"DECORATE": decorate(111, b"Old")})},
        {"DECORATE": decorate(200), "a.wad": write_wad([("DECORATE", decorate(111))])},
        {"DEHACKED.txt": patch(200), "a.wad": write_wad([("DEHACKED", patch(111))])},
        {"a.deh": patch(200), "a.wad": write_wad([("DEHACKED", patch(111))])},
        {"src/a.deh": patch(200), "a.wad": write_wad([("DEHACKED", patch(111))])},
        {"pk3/decorate.txt": decorate(200), "a.pk3": make_zip({"DECORATE": decorate(111)})},
        {"src/DECORATE": decorate(200), "build/a.pk3": make_zip({"DECORATE": decorate(111)})},
        {"a-v2.deh": patch(200), "a-v1.deh": patch(111)},
    ],
    ids=range(8),
)
def test_of_two_candidates_both_are_named(load, files):
    game = load(files)
    said = " ".join(map(str, game.notices)).replace(os.sep, "/")
    assert imp(game) == 200
    assert all(name in said for name in files)


def test_a_subfolder_does_not_displace_what_is_at_the_top(load):
    assert imp(load({"actors.txt": decorate(7), "more/b.dec": decorate(8, b"B")})) == 7
    assert imp(load({"patch.txt": patch(7), "extras/b.deh": patch(8)})) == 7


def test_two_mods_side_by_side_are_refused(load):
    with pytest.raises(InputError, match=r"one.DECORATE and .*two.DECORATE"):
        load({"one/DECORATE": decorate(1), "two/DECORATE": decorate(2)})


@pytest.mark.parametrize("packed", ["folder", "pk3"])
def test_filters_are_mounted_as_for_doom_2(load, packed):
    files = {
        "decorate.txt": b'#include "actors/imp.txt"',
        "actors/imp.txt": decorate(1),
        "filter/game-doom/actors/imp.txt": decorate(2),
        "filter/Doom.id.doom2/actors/imp.txt": decorate(4),
        "filter/doom/actors/imp.txt": decorate(3),
        "filter/doom.id.doom2.tnt/actors/imp.txt": decorate(5),
        "filter/heretic/decorate.txt": decorate(6),
    }
    assert imp(load(files, packed)) == 4
    assert imp(load({"filter/heretic/decorate.txt": decorate(6)}, packed, rules="gzdoom")) == 60
    assert imp(load({"filter/doom/a.wad": write_wad([("DECORATE", decorate(7))])}, packed)) == 7
    game = load({"filter/doom/dehacked.txt": patch(8), "complvl": b"boom"}, packed)
    assert (imp(game), codes(game)) == (60, ["not-read"])


def test_eternity_mounts_a_wad_from_any_folder(load):
    files = {"edfroot.edf": edf(5), "a.deh": b"Thing 12\nMass = 5\n"}
    files["wads/b.wad"] = write_wad([("DEHACKED", patch(9))])
    assert [imp(load(files, "pk3", rules=it)) for it in ("eternity", "mbf21")] == [9, 60]


def test_a_wrapped_pk3_keeps_its_maps_unmounted(load):
    pk3 = {"decorate": decorate(5), "maps/a.wad": write_wad([*MAP, ("DECORATE", decorate(6))])}
    assert imp(load({"a.pk3": make_zip(pk3), "readme.txt": b"hi"}, "pk3")) == 5


def test_an_add_on_replaces_an_included_file(load, tmp_path):
    load({"decorate": b'#include "actors/imp.txt"', "actors/imp.txt": decorate(1)})
    (tmp_path / "b.pk3").write_bytes(make_zip({"actors/imp.txt": decorate(2)}))
    assert [imp(painchance.load(*it)) for it in (["mod", "b.pk3"], ["b.pk3", "mod"])] == [2, 1]


@pytest.mark.parametrize(
    ("lumps", "rules", "health", "left_out"),
    [
        ({"DEHACKED": patch(7), "DECORATE": SHRUB}, "mbf21", 7, ["DECORATE"]),
        ({"DEHACKED": b"[STRINGS]\nA = b\n", "DECORATE": decorate(8)}, "gzdoom", 8, ["DEHACKED"]),
        ({"COMPLVL": b"boom", "DEHACKED": patch(7), "DECORATE": decorate(8)}, "boom", 7, None),
        ({"COMPLVL": b"boom", "DEHACKED": patch(7), "EDFROOT": edf(9)}, "boom", 7, ["EDFROOT"]),
        ({"COMPLVL": b"boom", "DECORATE": SHRUB}, "boom", 60, ["DECORATE"]),
        ({"COMPLVL": b"boom", "DECORATE": decorate(8)}, "gzdoom", 8, []),
        ({"EDFROOT": edf(9), "DECORATE": SHRUB}, "eternity", 9, ["DECORATE"]),
        ({"EDFROOT": b'stdinclude("root.edf")', "DECORATE": decorate(8)}, "gzdoom", 8, ["EDFROOT"]),
    ],
    ids=range(8),
)
def test_the_rules_follow_what_the_mod_is_mainly_written_for(load, lumps, rules, health, left_out):
    game = load(lumps, "wad")
    assert (game.rules, imp(game)) == (rules, health)
    if left_out is not None:
        names = [f"mod.wad:{it}" for it in left_out]
        assert list(game.show().left_out) == names
        assert [it.position.file for it in game.notices if it.code == "not-read"] == names


def test_each_engine_takes_its_own_lump(load):
    lumps = {"EDFROOT": edf(9), "DECORATE": decorate(8), "COMPLVL": b"boom"}
    found = [imp(load(lumps, "wad", rules=it)) for it in ("vanilla", "eternity", "zdoom")]
    assert found == [60, 9, 8]


def test_a_mod_for_gzdoom_alone_decides_and_is_never_dropped_silently(load, tmp_path):
    load({"DECORATE": decorate(8)}, "pk3")
    assert painchance.load(FAULTS / "both.wad", "mod.pk3").rules == "gzdoom"
    for rules in ("mbf21", "eternity"):
        with pytest.raises(InputError, match="DECORATE"):
            painchance.load("mod.pk3", rules=rules)


def test_show_lists_the_files(load):
    text = b'#include "a/imp.txt"\n// #include "a/not.txt"\n'
    load({"decorate": text, "decorate.bak": text, "a/imp.txt": decorate(5), "a/not.txt": SHRUB})
    loaded = [os.path.join("mod", "decorate"), os.path.join("mod", "a", "imp.txt")]
    for words in (["show"], ["show", "imp"]):
        shown = json.loads(run(*words, "-f", "mod", "--json").stdout)
        assert (shown["files"], shown["left_out"]) == (loaded, [loaded[0] + ".bak"])
        assert ", ".join(loaded) in run(*words, "-f", "mod").stdout


@pytest.mark.skipif(os.name == "nt", reason="making a link needs privileges")
def test_a_link_that_stays_inside_is_followed(load, tmp_path):
    load({"decorate": b'#include "actors/imp.txt"', "real/imp.txt": decorate(5)})
    (tmp_path / "mod" / "actors").symlink_to("real")
    (tmp_path / "mod" / "real" / "round").symlink_to("..")
    game = painchance.load("mod")
    assert (imp(game), codes(game)) == (5, [])


def test_a_glued_duration():
    [spawn] = painchance.load(FAULTS / "glued-duration.dec").show("Post").states[:1]
    assert [(it.letters, it.tics) for it in spawn.lines] == [("A", -1)]


CLEAN = """actor A : DoomImp { Health 70 Scale 0.5 Radius 9 DamageType Fire -SOLID
States { Spawn: LOOP A 5 Bright
Goto Pain.Fire+1
Pain.Fire: TROO BC -1
Stop } }"""


@pytest.mark.parametrize(
    ("clean", "written"),
    [
        ("BC -1", "BC-1"),
        ("BC -1", '"BC"-1'),
        ("BC -1", 'BC "-1"'),
        ("A 5 Bright", 'A"5""Bright"'),
        ("0.5 Radius", "0.5Radius"),
        ("Health 70", 'Health "70"'),
        ("Fire -SOLID", "Fire-SOLID"),
        ("Pain.Fire:", 'Pain."Fire" :'),
        ("Pain.Fire+1", "Pain . Fire + 1"),
        ("A : DoomImp", "A ; an imp's kin\n: DoomImp"),
        ("Radius 9", "Radius\x019"),
    ],
)
def test_decorate_is_split_into_words_as_gzdoom_splits_it(load, clean, written):
    def shown(text):
        actor = load({"decorate": text.encode()}).show("A")
        lines = [(it.sprite, it.tics, it.keywords) for each in actor.states for it in each.lines]
        return [(it.name, it.value) for it in actor.properties], lines

    assert ("LOOP", 5, ("bright",)) in shown(CLEAN)[1]
    assert shown(CLEAN.replace(clean, written)) == shown(CLEAN)
