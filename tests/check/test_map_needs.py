"""`check` on small maps that lack a key, a destination or a boss, or only seem to."""

import pytest

from tests.check.sketches import (
    ACS,
    ALL,
    BLUE_CARD,
    BLUE_SKULL,
    EASY,
    IMP,
    KEEN,
    LANDING,
    MANCUBUS,
    RED_CARD,
    begun,
    locked,
    said,
)
from tests.check.sketches import check as check
from tools.cases.sketch import Special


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


def test_a_post_processor_may_add_the_key(check):
    script = 'version "4.10"\nclass Patcher : LevelPostProcessor {}'
    found = said(check(locked(Special(26)), "gzdoom", ZSCRIPT=script))
    assert found == [("missing-key", "note", ALL)]
