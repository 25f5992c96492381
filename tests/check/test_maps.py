"""`check` on small maps, each with one fault or one thing that only looks like a fault."""

import json
import struct

import pytest

import painchance
from painchance.engines.doom.checks.coverage import stock_pictures
from painchance.engines.doom.stock import doom
from painchance.formats.wad import write_wad
from painchance.report.check_sarif import as_sarif
from tools.cases.sketch import Sketch, Special

ALL, EASY = (1, 2, 3, 4, 5), (1, 2)
IMP, DEMON, CACODEMON, MANCUBUS, KEEN, LAMP, BARREL = 3001, 3002, 3005, 67, 72, 2028, 2035
LANDING, BLUE_CARD, BLUE_SKULL, RED_CARD = 14, 5, 40, 13
WIDE_IMP = "Thing 12\nWidth = 2359296\n"  # 36
ACS = b"ACS\0" + struct.pack("<6I", 8, 1, 1, 0, 0, 0)


@pytest.fixture
def check(tmp_path):
    def run(lumps, rules=None, iwad=None, **texts):
        lumps = lumps.doom() if isinstance(lumps, Sketch) else lumps
        path = tmp_path / "mod.wad"
        path.write_bytes(write_wad([*lumps, *((key, it.encode()) for key, it in texts.items())]))
        return painchance.load(path, rules=rules).check(iwad=iwad)

    return run


def said(result):
    return [(it.code, it.severity, it.skills) for it in result.findings if it.map]


def begun(name="MAP01"):
    drawn = Sketch(name)
    drawn.room()
    drawn.put(1, 32, 96)
    return drawn


@pytest.mark.parametrize("form", ["doom", "hexen", "udmf"])
def test_a_sound_map_is_checked_whole(check, form):
    drawn = begun()
    drawn.put(IMP, 128)
    result = check(getattr(drawn, form)())
    assert (result.findings, result.not_checked) == ((), ())


def test_a_finding_has_its_place_in_every_form(check):
    drawn = begun("MAP05")
    drawn.put(IMP, 250, -16, skills=1)
    lumps = drawn.udmf()
    result = check(lumps)
    (finding,) = result.findings
    place = {"map": "MAP05", "x": 250, "y": -16, "skills": [1, 2]}
    assert json.loads(json.dumps(result.as_json()))["findings"][0].items() >= place.items()
    assert as_sarif(result, [])["runs"][0]["results"][0]["properties"] == place
    assert finding.file.endswith("mod.wad:MAP05:TEXTMAP")
    assert lumps[1][1].split(b"\n")[finding.line + 1] == b"x = 250.0;"


def test_a_damaged_map_is_one_finding_and_the_rest_are_checked(check):
    broken = [("MAP01", b""), ("TEXTMAP", b"thing {\nx = ;"), ("ENDMAP", b"")]
    startless = Sketch("MAP02")
    startless.room()
    result = check(broken + startless.doom())
    assert [(it.map, it.code, it.line) for it in result.errors] == [
        ("MAP01", "map-error", 2),
        ("MAP02", "no-player-start", 0),
    ]
    assert len(result.not_checked) == 1


@pytest.mark.parametrize(("rules", "severity"), [("mbf21", "error"), ("gzdoom", "warning")])
def test_only_gzdoom_makes_do_with_another_players_start(check, rules, severity):
    drawn = Sketch()
    drawn.put(2, drawn.room())
    assert said(check(drawn, rules)) == [("no-player-start", severity, ALL)]


def test_a_deathmatch_map_needs_no_start(check):
    drawn = Sketch()
    drawn.put(11, drawn.room())
    assert said(check(drawn)) == [("no-player-start", "note", ALL)]


@pytest.mark.parametrize(
    ("number", "rules", "patch", "severity"),
    [
        (4242, "vanilla", "", "error"),
        (4242, "boom", "", "warning"),
        (4242, "gzdoom", "", "warning"),
        (4242, "eternity", "", "warning"),
        (4242, "vanilla", "Thing 12\nID # = 4242\n", None),
        (5001, "vanilla", "", "error"),
        (5001, "boom", "", None),
        (9001, "gzdoom", "", None),
        (IMP, "mbf21", "Thing 12\nID # = 4242\n", "warning"),
    ],
)
def test_unknown_numbers(check, number, rules, patch, severity):
    drawn = begun()
    drawn.put(number, 128, skills=1)
    drawn.put(4243, 128, single=False)
    expected = [("unknown-thing", severity, EASY)] if severity else []
    assert said(check(drawn, rules, DEHACKED=patch)) == expected


def test_a_monster_of_doom_ii_in_an_episode(check):
    drawn = begun("E1M1")
    drawn.put(MANCUBUS, 128)
    assert said(check(drawn)) == [("unknown-thing", "warning", ALL)]


def test_vanilla_has_no_udmf(check):
    assert said(check(begun().udmf(), "vanilla")) == [("map-format", "warning", ())]


@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity", "gzdoom"])
@pytest.mark.parametrize(("x", "stuck"), [(236, False), (244, False), (245, True)])
def test_a_monster_in_a_wall_is_stuck_unless_a_step_frees_it(check, rules, x, stuck):
    drawn = begun()
    drawn.put(IMP, x)
    assert said(check(drawn, rules)) == [("stuck-thing", "error", ALL)] * stuck


def test_sizes_are_the_mods(check):
    drawn = begun()
    drawn.put(IMP, 232)
    assert said(check(drawn)) == []
    assert said(check(drawn, DEHACKED=WIDE_IMP)) == [("stuck-thing", "error", ALL)]
    wide = "actor Wide : DoomImp replaces DoomImp { radius 36 }"
    assert said(check(drawn, "gzdoom", DECORATE=wide)) == [("stuck-thing", "warning", ALL)]


@pytest.mark.parametrize(
    ("special", "floor", "stuck"),
    [
        (0, 0, True),
        (2, 0, False),
        (13, 0, True),
        (38, 16, False),
        (38, 0, True),  # there is no lower floor for it to sink to
        (0x6381, 0, False),  # down by 32
    ],
)
def test_a_low_ceiling_holds_a_monster_unless_it_can_make_room(check, special, floor, stuck):
    drawn = begun()
    drawn.room(entry=Special(special, 7))
    drawn.put(IMP, drawn.room(floor=floor, ceiling=floor + 48, tag=7))
    assert said(check(drawn)) == [("stuck-thing", "error", ALL)] * stuck


@pytest.mark.parametrize(
    ("other", "x", "skills", "rules", "severities"),
    [
        (LAMP, 130, 7, "mbf21", ["error"]),
        (BARREL, 130, 7, "mbf21", ["warning"]),
        (IMP, 130, 7, "mbf21", ["warning", "warning"]),
        (IMP, 162, 7, "mbf21", []),  # each can step free
        (DEMON, 169, 7, "mbf21", []),  # the demon can, and then the imp is free
        (IMP, 130, 6, "mbf21", []),  # they are on other skills
        (IMP, 130, 7, "gzdoom", []),  # where they walk apart
    ],
)
def test_things_in_each_other(check, other, x, skills, rules, severities):
    drawn = begun()
    drawn.put(IMP, 128, skills=1)
    drawn.put(other, x, skills=skills)
    assert said(check(drawn, rules)) == [("stuck-thing", it, EASY) for it in severities]


def test_a_stack_on_a_conveyor_is_only_a_note(check):
    drawn = begun()
    x = drawn.room(tag=4, entry=Special(252, 4))
    drawn.put(IMP, x)
    drawn.put(IMP, x)
    assert said(check(drawn)) == [("stuck-thing", "note", ALL)] * 2


def test_the_player_can_be_stuck_and_a_voodoo_doll_cannot(check):
    drawn = Sketch()
    drawn.put(1, drawn.room(ceiling=40))
    assert said(check(drawn)) == [("stuck-thing", "error", ALL)]
    drawn.put(1, drawn.room())
    assert said(check(drawn)) == []


def test_things_outside(check):
    drawn = begun()
    for number in (IMP, 2014, LAMP):
        drawn.put(number, 600 + number % 7 * 100)
    assert [it[:2] for it in said(check(drawn))] == [
        ("thing-outside", "warning"),
        ("thing-outside", "note"),
    ]


def closet(depth=64, ceiling=128, teleports=True):
    drawn = begun()
    drawn.put(LANDING, drawn.room(tag=1, entry=Special(2, 2)))
    if teleports:
        drawn.gap()
    else:
        drawn.room(32, depth, ceiling=ceiling)
    drawn.put(IMP, drawn.room(128, 128))
    if teleports:
        drawn.room(16, depth, ceiling=0, tag=2)
        drawn.room(64, depth, ceiling=ceiling)
        drawn.room(64, depth, entry=Special(126, 1))
    return drawn


@pytest.mark.parametrize("teleports", [True, False])
@pytest.mark.parametrize(
    ("patch", "depth", "ceiling", "trapped"),
    [
        (WIDE_IMP, 64, 128, True),
        (WIDE_IMP, 74, 128, False),
        (WIDE_IMP, 32, 128, False),  # nor could the stock one get out
        ("Thing 12\nHeight = 4718592\n", 64, 68, True),  # 72
        ("Thing 12\nHeight = 4718592\n", 64, 80, False),
    ],
)
def test_a_monster_that_has_grown(check, teleports, patch, depth, ceiling, trapped):
    result = check(closet(depth, ceiling, teleports), DEHACKED=patch)
    assert said(result) == [("monster-trapped", "warning", ALL)] * trapped


@pytest.mark.parametrize(("ceiling", "trapped"), [(68, True), (80, False)])
def test_a_closets_floor_sinks_only_to_the_lowest_around(check, ceiling, trapped):
    drawn = begun()
    drawn.put(LANDING, drawn.room(tag=1, entry=Special(38, 2)))
    drawn.gap()
    drawn.put(IMP, drawn.room(128, 128))
    drawn.room(64, 64, floor=64, ceiling=ceiling, tag=2)
    drawn.room(64, 64)
    drawn.room(64, 64, entry=Special(126, 1))
    result = check(drawn, DEHACKED="Thing 12\nHeight = 4718592\n")  # 72
    assert said(result) == [("monster-trapped", "warning", ALL)] * trapped


def locked(special, *keys):
    drawn = begun()
    drawn.door(special)
    drawn.room()
    for key, skills in keys:
        drawn.put(key, 128, skills=skills)
    return drawn


@pytest.mark.parametrize("rules", ["boom", "eternity", "gzdoom"])
@pytest.mark.parametrize(
    ("special", "keys", "skills"),
    [
        (26, [(BLUE_CARD, 7)], ()),
        (26, [(BLUE_CARD, 1), (BLUE_SKULL, 6)], ()),
        (26, [(BLUE_CARD, 6)], EASY),
        (32, [(RED_CARD, 7)], ALL),
        (0x3887, [(BLUE_SKULL, 7)], ALL),  # generalized, for the card only
        (0x3A87, [(BLUE_SKULL, 7)], ()),
        (0x3807, [(RED_CARD, 4)], (1, 2, 3)),  # any key
        (0x3BC7, [(RED_CARD, 7), (BLUE_CARD, 7)], ALL),  # one of each colour
    ],
)
def test_locked_doors(check, rules, special, keys, skills):
    expected = [("missing-key", "error", skills)] if skills else []
    assert said(check(locked(Special(special), *keys), rules)) == expected


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
@pytest.mark.parametrize("form", ["hexen", "udmf"])
def test_locks_that_are_arguments(check, rules, form):
    drawn = locked(Special(13, 0, (0, 16, 150, 130), True), (BLUE_SKULL, 6))
    assert said(check(getattr(drawn, form)(), rules)) == [("missing-key", "error", EASY)]


def test_udmfs_lock_number_and_lockdefs(check):
    drawn = locked(Special(12, 0, (0, 16, 150), True, "locknumber = 2;"), (BLUE_SKULL, 7))
    assert said(check(drawn.udmf("zdoom"), "gzdoom")) == [("missing-key", "error", ALL)]
    locks = 'Lock 2 Doom { Any { BlueCard BlueSkull } Message "RedCard" Mapcolor 0 0 255 }'
    assert said(check(drawn.udmf("zdoom"), "gzdoom", LOCKDEFS=locks)) == []


def test_a_key_that_is_dropped_or_spawned(check):
    drawn = locked(Special(26), (IMP, 6))
    spawns = "Frame 459\nArgs1 = 48\n\n[CODEPTR]\nFrame 459 = SpawnObject\n"
    for patch in ("Thing 12\nDropped item = 48\n", spawns):
        assert said(check(drawn, DEHACKED=patch)) == [("missing-key", "error", EASY)]
    drops = 'actor Keeper : DoomImp replaces DoomImp { DropItem "BlueCard" }'
    assert said(check(drawn, "gzdoom", DECORATE=drops)) == [("missing-key", "warning", EASY)]


def test_a_script_may_give_the_key(check):
    drawn = locked(Special(13, 0, (0, 16, 150, 2), True))
    result = check(drawn.hexen(ACS), "gzdoom")
    assert said(result) == [("missing-key", "note", ALL)]
    assert len(result.not_checked) == 1
    assert said(check(drawn.hexen(ACS + b"BlueCard\0"), "gzdoom")) == []


def test_a_key_may_come_from_the_hub(check):
    hub = 'map MAP01 "A" { cluster = 5 }\ncluster 5 { hub }'
    assert said(check(locked(Special(26)), "gzdoom", MAPINFO=hub)) == [("missing-key", "note", ALL)]


def test_a_locked_door_that_a_switch_opens(check):
    drawn = begun()
    drawn.room(entry=Special(2, 9))
    drawn.door(Special(26), tag=9)
    drawn.room()
    assert said(check(drawn)) == [("missing-key", "note", ALL)]


@pytest.mark.parametrize(
    ("form", "special"),
    [
        ("doom", Special(97, 5)),
        ("doom", Special(208, 5)),
        ("hexen", Special(70, 0, (8,))),
        ("udmf", Special(70, 0, (0, 5))),
        ("udmf", Special(71, 0, (8, 0, 5))),
    ],
)
@pytest.mark.parametrize(("skills", "lacking"), [(7, ()), (6, EASY), (0, ALL)])
def test_teleporters(check, form, special, skills, lacking):
    drawn = begun()
    drawn.room(entry=special)
    drawn.gap()
    drawn.put(LANDING, drawn.room(tag=5), skills=skills, tid=8)
    expected = [("missing-destination", "error", lacking)] if lacking else []
    assert said(check(getattr(drawn, form)())) == expected


def test_a_teleporter_to_a_line(check):
    drawn = begun()
    drawn.room(entry=Special(244, 5))
    assert [it[0] for it in said(check(drawn))] == ["missing-destination"]
    drawn.room(entry=Special(0, 5))
    assert said(check(drawn)) == []


@pytest.mark.parametrize(("skills", "expected"), [(7, ["warning"]), (6, [])])
def test_a_closet_needs_its_destination_only_where_it_has_monsters(check, skills, expected):
    drawn = begun()
    drawn.put(LANDING, drawn.room(tag=1), skills=6)
    drawn.room(64, 8)  # a tunnel for sound, which joins the sectors but lets no one through
    drawn.put(IMP, drawn.room(), skills=skills)
    drawn.room(entry=Special(97, 1))
    assert said(check(drawn)) == [("missing-destination", it, EASY) for it in expected]


def arena(name, boss, tag, skills=6):
    drawn = begun(name)
    drawn.put(boss, 128, skills=skills)
    drawn.room(floor=64, tag=tag)
    return drawn


@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity", "gzdoom"])
@pytest.mark.parametrize(
    ("name", "boss", "tag", "lacking"),
    [
        ("MAP07", MANCUBUS, 666, EASY),
        ("MAP07", MANCUBUS, 667, ALL),
        ("MAP07", MANCUBUS, 0, ()),
        ("MAP08", KEEN, 666, EASY),
        ("E1M8", 3003, 666, EASY),
        ("E2M8", 16, 0, EASY),
    ],
)
def test_the_games_own_bosses(check, rules, name, boss, tag, lacking):
    expected = [("missing-boss", "error", lacking)] if lacking else []
    assert said(check(arena(name, boss, tag), rules)) == expected


def test_mbf21s_flags_make_a_boss_if_its_death_calls_the_codepointer(check):
    drawn, flag = arena("MAP07", IMP, 666, 7), "Thing 12\nMBF21 Bits = MAP07BOSS1\n"
    assert said(check(drawn, DEHACKED=flag)) == [("missing-boss", "error", ALL)]
    assert said(check(drawn, DEHACKED=flag + "\n[CODEPTR]\nFrame 461 = BossDeath\n")) == []


@pytest.mark.parametrize(
    ("rules", "lump", "text"),
    [
        ("mbf21", "UMAPINFO", "map MAP03\n{\nbossaction = Fatso, 23, 9\n}"),
        ("gzdoom", "UMAPINFO", "map MAP03\n{\nbossaction = Fatso, 23, 9\n}"),
        ("gzdoom", "MAPINFO", 'map MAP03 "A"\n{\nSpecialAction = "Fatso", "Door_Open", 9, 16\n}'),
        ("eternity", "EMAPINFO", "[MAP03]\n\nlevelaction = Mancubus Floor_LowerToLowest 9 8\n"),
    ],
)
def test_a_mods_boss_actions(check, rules, lump, text):
    (finding,) = check(arena("MAP03", MANCUBUS, 9), rules, **{lump: text}).errors
    assert (finding.code, finding.skills, finding.line) == ("missing-boss", EASY, 3)


@pytest.mark.parametrize(
    ("rules", "texts"),
    [
        ("mbf21", {"UMAPINFO": "map MAP07 { bossaction = clear }"}),
        ("gzdoom", {"MAPINFO": 'map MAP07 "A" { }'}),
    ],
)
def test_a_slots_special_can_be_cleared(check, rules, texts):
    assert said(check(arena("MAP07", MANCUBUS, 667), rules, **texts)) == []


def iwad(tmp_path, *maps, lumps=()):
    """With the markers by which Doom II is known, and a picture for every stock frame."""
    sprites = [(f"{name}{chr(65 + it)}0", b"x") for name, it in stock_pictures() if name]
    sounds = [(f"DS{it}", b"x") for n, it in doom().sounds.items() if 0 < n < 109]
    held = [("S_START", b""), *sprites, ("S_END", b""), *sounds]
    held = [it for it in held if not it[0].upper().startswith(tuple(lumps))]
    markers = [(f"MAP{it:02}", b"") for it in range(2, 33)]
    path = tmp_path / "doom2.wad"
    path.write_bytes(
        b"I" + write_wad([*held, *markers, *(x for it in maps for x in it.doom())])[1:]
    )
    return path


def test_a_patch_is_blamed_only_for_what_it_breaks_in_the_iwads_maps(check, tmp_path):
    drawn = locked(Special(26), (BLUE_CARD, 6))
    drawn.put(DEMON, 250, 64)
    drawn.put(IMP, 232, -96)
    game = iwad(tmp_path, drawn)
    assert said(check([], None, game, DEHACKED="Thing 12\nHit points = 1\n")) == []
    result = check([], None, game, DEHACKED=f"{WIDE_IMP}\nThing 48\nID # = 4242\n")
    assert [(it.code, it.skills, it.line) for it in result.errors] == [
        ("stuck-thing", ALL, 1),
        ("missing-key", (3, 4, 5), 4),
    ]


def test_a_placed_thing_that_the_iwad_cannot_show(check, tmp_path):
    drawn = begun()
    drawn.put(CACODEMON, 128, skills=1)
    result = check(drawn, None, iwad(tmp_path, lumps=("HEAD", "DSCACSIT")))
    assert said(result) == [("missing-sprite", "error", EASY), ("missing-sound", "warning", EASY)]


@pytest.mark.parametrize(
    ("rules", "lump", "text", "line", "severity"),
    [
        ("mbf21", "DEHACKED", "Thing 12\nAlert sound = 500\n", 2, "warning"),
        ("mbf21", "DEHACKED", "[SOUNDS]\n\npistol = fre000\n", 3, "warning"),
        ("vanilla", "DEHACKED", "Text 6 6\nbgsit1fre000\n", 1, "error"),
        (
            "mbf21",
            "DEHACKED",
            "Frame 444\nUnknown 1 = 500\n\n[CODEPTR]\nFrame 444 = PlaySound\n",
            2,
            "warning",
        ),
        (
            "eternity",
            "EDFROOT",
            'stdinclude("root.edf")\nsound roar { lump "DSFRE000" }\n',
            2,
            "warning",
        ),
        (
            "gzdoom",
            "SNDINFO",
            "// ours\n$random a { b\nc d }\nimp/sight DSFRE000\n$ifhexen\nx y\n$endif",
            4,
            "warning",
        ),
    ],
)
def test_sounds(check, tmp_path, rules, lump, text, line, severity):
    game = iwad(tmp_path)
    found = check([], rules, game, **{lump: text}).findings
    found = [(it.line, it.severity) for it in found if it.code == "missing-sound"]
    assert found == [(line, severity)]
    held = check([("DSFRE000", b"\3\0")], rules, game, **{lump: text})
    assert "missing-sound" not in [it.code for it in held.findings]
    assert len(check([], rules, **{lump: text}).not_checked) == 1


def test_an_exit_by_a_monsters_death_makes_the_slots_special_needless(check):
    drawn = begun("E2M8")
    drawn.put(IMP, 128)
    assert said(check(drawn)) == [("missing-boss", "error", ALL)]
    assert said(check(drawn, DEHACKED="[CODEPTR]\nFrame 461 = BrainDie\n")) == []


def test_a_codepointer_can_make_room(check):
    drawn = begun()
    drawn.put(IMP, drawn.room(ceiling=48, tag=7))
    opens = "Frame 443\nUnknown 1 = 2\nUnknown 2 = 7\n\n[CODEPTR]\nFrame 443 = LineEffect\n"
    assert said(check(drawn, DEHACKED=opens)) == []


def test_a_map_that_would_take_hours_is_left_out(check):
    drawn = begun()
    for _ in range(5000):
        drawn.put(IMP, 128)
    result = check(drawn)
    assert said(result) == [("map-not-read", "warning", ())]
    assert len(result.not_checked) == 1


def test_heretics_maps_are_not_judged_by_dooms_things(check, tmp_path):
    drawn = begun("E1M1")
    drawn.put(4242, 128)
    (tmp_path / "heretic.wad").write_bytes(write_wad([]))
    result = check(drawn, None, tmp_path / "heretic.wad")
    assert (result.findings, len(result.not_checked)) == ((), 1)
