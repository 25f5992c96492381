"""`check` on small maps, each with one fault or one thing that only looks like a fault."""

import json

import pytest

from painchance.engines.doom.checks.coverage import stock_pictures
from painchance.engines.doom.stock import doom
from painchance.formats.wad import write_wad
from painchance.report.check_sarif import as_sarif
from tests.check.sketches import (
    ALL,
    BARREL,
    BLUE_CARD,
    CACODEMON,
    DEMON,
    EASY,
    IMP,
    LAMP,
    LANDING,
    MANCUBUS,
    WIDE_IMP,
    begun,
    locked,
    said,
)
from tests.check.sketches import check as check
from tools.cases.sketch import Sketch, Special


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
