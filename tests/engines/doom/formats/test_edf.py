import pickle
import re

import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom import stock
from painchance.engines.doom.defs import BRIGHT, UNIT
from painchance.engines.doom.mod import read_doom_mod
from painchance.formats.wad import write_wad
from tests.edf import HEAD, frame, load, sequence, thing, weapon
from tests.support import PITFALLS
from tools.fuzz.packing import make_zip


def test_both_dialects_say_the_same(tmp_path):
    delta = "thingtype Big { inherits = DoomImp; doomednum = 900; dehackednum = 700; mass = 0x10 }"
    alfheim = "ThingType Big : doomimp, 900, 700 { Mass: 020 }"
    one = thing(load(tmp_path, 'stdinclude("root.edf")\n' + delta, head=""), "Big")
    other = thing(load(tmp_path, alfheim), "Big")
    assert one.differences(other) == []
    assert (one.number, one.editor_number, one.mass, one.health) == (700, 900, 16, 60)


def test_every_value_has_its_line(tmp_path):
    game = load(tmp_path, 'thingtype A {\n mass 5\n states @"\n Spawn:\n  TROO A 3 A_Look\n"@ }')
    made = thing(game, "A")
    assert (made.position.line, made.origins["mass"].line) == (1, 2)
    assert game.frames[made.spawn_frame].origins["action"].line == 5


def test_a_point_makes_a_speed_fixed_but_sizes_are_always_in_units(tmp_path):
    game = load(tmp_path, "thingtype A { speed 10 radius 3 } thingtype B { speed 10.5 height 0.5 }")
    a, b = thing(game, "A"), thing(game, "B")
    assert (a.speed, a.radius, b.speed, b.height) == (10, 3 * UNIT, 21 * UNIT // 2, UNIT // 2)


def test_a_parent_may_come_later_and_its_deltas_are_not_inherited(tmp_path):
    text = """thingdelta { name Old; mass 7 }
    thingtype Young : Old { spawnhealth 9 }
    thingtype Old : Mobj, 900 { mass 3; gibhealth -1; fastspeed 4 }"""
    game = load(tmp_path, text)
    young = thing(game, "Young")
    assert (thing(game, "Old").mass, young.mass, young.editor_number) == (7, 3, -1)
    assert (young.gib_health, young.fast_speed) == (None, -1)


def test_flags(tmp_path):
    text = """thingtype A { basictype Seeker; addflags "RIP + SLIDE"; remflags NOCROSS }
    thingtype B : A { flags SOLID|LOGRAV }
    thingtype C : A { cflags BOSS|NORADIUSDMG }"""
    game = load(tmp_path, text)
    kept = {"SEEKERMISSILE", "RIP", "SLIDE"}
    missile = {"NOBLOCKMAP", "NOGRAVITY", "DROPOFF", "MISSILE"}
    assert set(thing(game, "A").flag_names()) == kept | missile
    assert set(thing(game, "B").flag_names()) == kept | {"SOLID"}
    assert thing(game, "C").flag_names() == ["BOSS", "NORADIUSDMG"]
    assert [(it.code, it.position.line) for it in game.notices] == [("unknown-name", 2)]


def test_cmp(tmp_path):
    text = """frame A { cmp = "TROO|C|T|6|MissileAttack(thing:BaronShot, *, 'a b')|@next|*|1.5" }
    frame B { cmp = "*|*|*|*|Spawn|@prev|*|DoomImp|sound:claw|7|8"; tics = 99 }"""
    game = load(tmp_path, text)
    a, b = frame(game, "A"), frame(game, "B")
    assert (a.subframe, a.tics, a.action, a.next) == (2 | BRIGHT, 6, "A_MissileAttack", b.number)
    assert (a.args, a.slots) == (("BaronShot", "a b"), {"misc1": 3 * UNIT // 2})
    assert (b.tics, b.next, b.args, b.slots) == (
        1,
        a.number,
        ("7", "8"),
        {"misc1": 12, "misc2": 55},
    )


def test_states(tmp_path):
    text = """thingtype A : DoomImp { states @"
      Spawn: See:
        TROO AB 2 bright fast A_Jump(128, "Pain.Fire", -0.5)  // a comment
        loop
      Pain.Fire:
        TROO C 0
        wait
      Melee:
        goto Super::Melee+1
      Missile:
        stop
      Pain:
        TROO D -5 Offset(1, -2)
        goto Death
    "@ }"""
    game = load(tmp_path, text)
    made, imp = thing(game, "A"), thing(game, "DoomImp")
    first, second = sequence(game, made.spawn_frame)
    assert (made.see_frame, second.next, first.label) == (first.number, first.number, "a.spawn")
    assert (second.subframe, second.flags, second.args) == (
        1 | BRIGHT,
        1,
        ("128", "Pain.Fire", "-0.5"),
    )
    assert [it.tics for it in sequence(game, made.labels["pain.fire"])] == [1]
    passing = game.frames[made.melee_frame]
    assert (passing.tics, passing.next, made.missile_frame) == (0, imp.melee_frame + 1, 0)
    pain = game.frames[made.pain_frame]
    assert (pain.tics, pain.slots, pain.next) == (-1, {"misc1": 1, "misc2": -2}, imp.death_frame)
    assert first.number == 100325  # the first after the stock's unnumbered frames


def test_a_delta_goes_to_the_old_label_only_where_it_has_none(tmp_path):
    text = 'thingdelta { name DoomImp; states @"\nPain:\nTROO A 1\ngoto See\n"@ }'
    game = load(tmp_path, text)
    assert game.frames[thing(game, "DoomImp").pain_frame].next == thing(game, "DoomImp").see_frame


def test_a_frameblock_fills_reserved_frames(tmp_path):
    text = """frame A { +decorate; dehackednum 7000 } frame B { +decorate }
    frameblock { firststate A; states @"\nGo:\nTROO AB 4\ngoto S_TROO_STND+1\n"@ }"""
    game = load(tmp_path, text)
    assert (game.frames[7000].next, frame(game, "B").next) == (frame(game, "B").number, 443)


def test_a_block_comment_loses_its_states_block_as_in_the_engine(tmp_path):
    game = load(tmp_path, 'thingdelta { name DoomImp; mass 1; states @"\n/* See: */\n"@ }')
    assert (thing(game, "DoomImp").mass, thing(game, "DoomImp").see_frame) == (1, 444)
    assert [(it.code, it.position.line) for it in game.notices] == [("block-lost", 2)]


def test_names_and_numbers_can_be_taken_from_the_stock(tmp_path):
    text = """frame S_TROO_RUN2 { tics 9; nextframe S_TROO_RUN3 }
    frame Mine { dehackednum 446 }
    thingtype Shot : DoomImpShot, -1, 32 { damage 99 }
    thingtype Demon : Mobj, 3002, 13 { spawnhealth 5 }"""
    game = load(tmp_path, text)
    _, second, third, *_ = sequence(game, thing(game, "DoomImp").see_frame)
    assert (second.tics, third.edf_name, frame(game, "Mine").number) == (9, "S_TROO_RUN3", 446)
    assert min(second.number, third.number) >= 100000
    assert (game.things[32].damage, thing(game, "DoomImpShot").damage) == (99, 3)
    assert (game.things[13].name, game.things[13].see_frame) == ("demon", 0)
    assert thing(game, "EENightmareSpectre").see_frame == 0  # it inherits from Demon
    assert stock.eternity(True).frames[444].next == 445


def test_drops_factors_and_typed_frames(tmp_path):
    text = """damagetype Ice { num 50 }
    thingtype A : Zombieman {
      dropitem MediKit, 100, 3, +toss; damagefactor Ice, 0.5, rounded; damagefactor Fire, immune
      mod 50; dmg_deathstates { Ice, S_TNT1 }; bloodtype.rip @none }
    thingtype B : A { dropitem.remove AmmoClip; damagefactor.remove Ice }"""
    game = load(tmp_path, text)
    a, b = thing(game, "A"), thing(game, "B")
    assert a.drops == (("medikit", 100, 3, True), ("ammoclip", 255, 0, False))
    assert a.damage_factors == {"ice": (UNIT // 2, True), "fire": (None, False)}
    assert (a.damage_type, a.labels["death.ice"], a.blood) == ("ice", 967, {"rip": "@none"})
    assert (b.drops, list(b.damage_factors)) == (a.drops[:1], ["fire"])


def test_weapons_and_new_ammunition(tmp_path):
    text = """artifact Nails { artifacttype Ammo; maxamount 77 }
    weaponinfo Nailgun : Chaingun { ammotype Nails; ammouse 3
      states @"\nHold:\nCHGG A 1\ngoto LightDone\n"@ }
    weapondelta { name Shotgun; ammouse 2 }"""
    game = load(tmp_path, text)
    gun = weapon(game, "Nailgun")
    assert (gun.id, gun.fire_frame, gun.ranked, gun.ammo_per_shot_given) == (31, 52, False, True)
    assert [it.maximum for it in game.ammo if it.number == gun.ammo] == [77]
    assert game.frames[gun.labels["hold"]].next == 1
    assert [weapon(game, it).ammo_per_shot_given for it in ("Shotgun", "Pistol")] == [True, False]


def test_a_delta_on_a_sister_weapon():
    game = read_doom_mod([PITFALLS / "delta-on-sister-weapon.edf"]).definitions()
    assert [weapon(game, it).ammo for it in ("Tacker", "TackerPowered")] == [0, 1]
    assert game.notices == []


def test_conditions(tmp_path):
    text = """ifgametype(HERETIC) thingdelta { name DoomImp; mass 1 } endif()
    ifenabled(DOOM, HERETIC) thingdelta { name Demon; mass 2 } endif()
    disable(HERETIC)
    ifdisabledany(DOOM, HERETIC) thingdelta { name Spectre; mass 3 } endif()
    includeifenabled("absent.edf", HERETIC)"""
    game = load(tmp_path, text)
    assert [game.things[number].mass for number in (12, 13, 14)] == [100, 2, 3]
    assert game.heretic
    assert not load(tmp_path, 'disable(HERETIC) stdinclude("root.edf")', head="").heretic


def test_what_cannot_change_a_fight_is_passed_over(tmp_path):
    text = """menu M { item { type gap; text "a } b" } }  font F { id 1 } doom2_title_tics = 5
    soundsequence S { cmds = { play doropn, end } } animation { flat A lastpic B }
    spritenames += { ABCD }  thingdelta { name DoomImp; mass 4 }"""
    assert thing(load(tmp_path, text), "DoomImp").mass == 4


FILES = {
    "EDFROOT.edf": HEAD + 'include("Edf/A b.edf") include("edf/c.edf")',
    "edf/a b.edf": 'thingtype A : DoomImp { mass 1 } include("c.edf")',
    "edf/c.edf": "thingdelta { name A; dropitem MediKit }",
}


def test_loose_in_a_folder_a_pke_or_a_wad(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mod" / name).write_text(text)
    (tmp_path / "m.pke").write_bytes(make_zip({k: v.encode() for k, v in FILES.items()}))
    lumps = {
        "EDFROOT": HEAD + 'lumpinclude("THINGS1")',
        "THINGS1": 'thingtype A : DoomImp { mass 1 } include("more")',
        "MORE": FILES["edf/c.edf"],
    }
    (tmp_path / "m.wad").write_bytes(write_wad((k, v.encode()) for k, v in lumps.items()))
    for path in ("mod/EDFROOT.edf", "mod", "m.pke", "m.wad"):
        game = pickle.loads(pickle.dumps(read_doom_mod([tmp_path / path]))).definitions()
        assert (thing(game, "A").mass, len(thing(game, "A").drops), game.notices) == (1, 1, [])
        assert game.heretic == (path == "mod/EDFROOT.edf")


def test_an_archive_that_names_heretic_still_loads(tmp_path):
    root = HEAD + "thingtype A : IronLich {}"
    (tmp_path / "m.wad").write_bytes(write_wad([("EDFROOT", root.encode())]))
    game = read_doom_mod([tmp_path / "m.wad"]).definitions()
    assert (thing(game, "A").health, [it.code for it in game.notices]) == (700, ["needs-heretic"])


STATES = 'thingtype A {\nstates @"\nSpawn:\n%s\n"@ }'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\nthingtpye A {}", 2, "no EDF section 'thingtpye': did you mean thingtype"),
        ("thingtype A {\n\n spawnhelth 5 }", 3, "did you mean spawnhealth"),
        ("thingtype A {\n mass five }", 2, "expected a whole number, but found 'five'"),
        ("thingtype A {\n radius 99999 }", 2, "too large"),
        ("thingtype A {\n mass 5\n", 1, "never closed"),
        ("thingtype A {\nthingtype B {}", 2, "expected '}' to close the thingtype of line 1"),
        ("\n}", 2, "expected a section"),
        ("\n/* open", 2, "comment is never closed"),
        ('string A {\n val "open }', 2, "not closed on its line"),
        ('thingtype A {\nstates @"\nSpawn:', 2, "never closed"),
        ("thingtype A :\n DoomImpp {}", 2, "no thingtype 'DoomImpp': did you mean DoomImp"),
        ("thingtype A : B {}\nthingtype B : A {}", 1, "cycle: A from B from A"),
        ("thingtype Demon : EENightmareSpectre {}", 1, "cycle"),
        ("thingtype A {\n seestate S_NOPE }", 2, "no frame 'S_NOPE'"),
        ("thingdelta {\n name Nobody }", 2, "no thingtype 'Nobody'"),
        ("thingdelta { mass 5 }", 1, "needs a name"),
        ("frame A {\n action = Chace }", 2, "no codepointer 'Chace': did you mean Chase"),
        ("frame A {\n nextframe = 77777 }", 2, "no frame 77777"),
        ("frame A {\n nextframe = @next }", 2, "past the end"),
        ('frame A {\n cmp = "TROO|A|*|1|Spawn(1" }', 2, "no ')'"),
        ("weaponinfo W {\n ammotype Nope }", 2, "no ammunition 'Nope'"),
        ("playerclass P { default true }", 1, "needs a thingtype"),
        ("boss_spawner_types { DoomImp }", 1, "one chance for each type"),
        ("\nifgametype(HERETIC)", 2, "no endif"),
        ("ifenabled(HEXEN)", 1, "only DOOM and HERETIC"),
        ('setdialect("DELTA")\nthingtype A : B {}', 2, "needs setdialect"),
        ('\ninclude("absent.edf")', 2, "no such file"),
        ('\ninclude("mod.edf")', 2, "makes a cycle"),
        ('include("../outside.edf")', 1, "outside the mod's folder"),
        ('include("..\\\\outside.edf")', 1, "outside the mod's folder"),
        ('include("/outside.edf")', 1, "outside the mod's folder"),
        ('stdinclude("../outside.edf")', 1, "no such file"),
        ("thingtype A {\nradius " + "9" * 400 + " }", 2, "too large"),
        ("thingtype A {\nradius " + "9" * 308 + " }", 2, "too large"),
        (STATES % "TROO A", 4, "expected a number of tics, but found the end of the line"),
        (STATES % "TROO A 1 A_Chace", 4, "no codepointer 'Chace'"),
        (STATES % "TROO A 1 A_Jump(1", 4, "expected ',' or ')'"),
        (STATES % "TROO A 1\ngoto Nowhere", 5, "no label 'Nowhere'"),
        (STATES % "TROO A 1\nstop\nTROO B 1", 6, "expected a label"),
        (STATES % "TROO 1 1", 4, "not the letters of pictures"),
        (STATES % "loop", 4, "needs a frame before it"),
        (STATES % "", 3, "nothing follows the label"),
    ],
)
def test_bad_input_names_its_line(tmp_path, text, line, cause):
    (tmp_path / "outside.edf").write_text("thingtype Outside {}")
    (tmp_path / "mod").mkdir()
    with pytest.raises(InputError, match=rf"mod\.edf:{line}: .*{re.escape(cause)}"):
        load(tmp_path / "mod", text)


def test_a_link_cannot_lead_an_include_outside(tmp_path):
    (tmp_path / "outside.edf").write_text("thingtype Outside {}")
    (tmp_path / "mod").mkdir()
    try:
        (tmp_path / "mod" / "link.edf").symlink_to(tmp_path / "outside.edf")
    except OSError:
        pytest.skip("this system makes no links")
    with pytest.raises(InputError, match=r"mod\.edf:1: cannot include"):
        load(tmp_path / "mod", 'include("link.edf")')


def test_a_long_line_of_heirs_needs_no_recursion(tmp_path):
    heirs = "".join(f"thingtype T{n} : T{n + 1} {{}}\n" for n in range(1500))
    assert thing(load(tmp_path, heirs + "thingtype T1500 { mass 3 }"), "T0").mass == 3
