"""Each expected value is what dsda-doom 0.29.0 makes of the same text."""

import pytest

from painchance.diagnostics import InputError, Position
from painchance.engines.doom import stock
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.sim.ids import flags
from painchance.formats.archives import Source
from tests.support import PITFALLS

IMP = 12


def read(*texts):
    data = [text if isinstance(text, bytes) else text.encode() for text in texts]
    return apply_patches(stock.doom(), [Source(f"{n}.deh", it) for n, it in enumerate(data)])


def notices(game):
    return [(notice.code, notice.position.line) for notice in game.notices]


def test_values_keep_their_file_and_line_and_stock_is_untouched():
    game = read("Thing 12 (Big (red) imp)\nHit points = 90\nMass = 7\n", "\nThing 12\nMass = 100\n")
    imp, original = game.things[IMP], stock.doom().things[IMP]
    assert (imp.health, imp.mass, imp.title) == (90, 100, "Big (red) imp")
    assert imp.origins == {"health": Position("0.deh", 2), "mass": Position("1.deh", 3)}
    assert imp.differences(original) == ["health"]
    assert (original.health, original.origins) == (60, {})


@pytest.mark.parametrize(
    ("written", "value", "codes"),
    [
        ("90 # was 60", 90, []),
        ("+90", 90, []),
        ("0x5A", 90, []),
        ("010", 8, ["value-octal"]),
        ("-010", -10, []),
        ("08", 8, []),
        ("019", 1, ["value-cut"]),
        ("1.5", 1, ["value-cut"]),
        ("1,000", 1, ["value-cut"]),
        ("4294967295", -1, []),
        ("0xFFFFFFFE", -2, []),
        ("99999999999999999999999", -1, []),
    ],
)
def test_numbers(written, value, codes):
    game = read(f"Thing 12\nHit points = {written}\n")
    assert game.things[IMP].health == value
    assert [notice.code for notice in game.notices] == codes


@pytest.mark.parametrize(
    ("written", "bits", "codes"),
    [
        ("6", flags.SOLID | flags.SHOOTABLE, []),
        ("-2147483648", flags.TRANSLUCENT, []),
        ("solid+FRIEND | Touchy,BOUNCES", 0x70000002, []),
        ("UNUSED1+UNUSED2+UNUSED3+UNUSED4", flags.TRANSLATION2 | flags.TRANSLUCENT, []),
        ("SOLID+4", flags.SOLID, ["unknown-flag"]),
        ("4+SOLID", flags.SHOOTABLE, ["value-cut"]),
        ("SOLID # no longer FLOAT", flags.SOLID | flags.FLOAT, ["flag-in-comment"]),
    ],
)
def test_bits(written, bits, codes):
    game = read(f"Thing 12\nBits = {written}\n")
    assert game.things[IMP].flags == bits
    assert [notice.code for notice in game.notices] == codes


def test_mbf21_bits_keep_only_those_that_exist():
    game = read("Thing 12\nMBF21 Bits = -1\n\nWeapon 1\nMBF21 Bits = -1\n")
    assert (game.things[IMP].flags2, game.weapons[1].flags) == ((1 << 19) - 1, 63)


@pytest.mark.parametrize(
    ("text", "health", "expected"),
    [
        ("THING 0xC\nhit POINTS\t= 90\n", 90, []),
        ("Thing 014\n# why\nHit points = 90", 90, []),
        ("Thing 12\nHit points=90\n", 60, [("key-spacing", 2)]),
        ("Thing 12\nHit points  = 90\n", 60, [("key-spacing", 2)]),
        ("Thing 12\nHit pints = 90\n", 60, [("unknown-field", 2)]),
        ("Thing 12\n  Hit points = 90\n", 90, []),
        ("Thing 12\n  Mass = 1\nHit points = 90\n", 60, [("line-ignored", 3)]),
        ("Thing 12\n\nHit points = 90\n", 60, [("line-ignored", 3)]),
        (" Thing 12\nHit points = 90\n", 60, [("block-lost", 1)]),
        ("Thing 12\nThing 13\nHit points = 90\n", 90, [("block-lost", 2)]),
        ("Sounds by me\nThing 12\nHit points = 90\n", 60, [("block-lost", 2)]),
        ("Things are harder\n\nThing 12\nHit points = 90\n", 90, [("block-ignored", 1)]),
        ("Thing 12\n#" + "x" * 1022 + "Hit points = 90\n", 90, []),
        ("Thing 12\nHit points = 90\n\0Hit points = 5\n", 90, [("text-after-end", 3)]),
        ("INCLUDE other.deh\n", 60, [("include-ignored", 1)]),
    ],
)
def test_where_blocks_begin_and_end(text, health, expected):
    game = read(text)
    assert (game.things[IMP].health, notices(game)) == (health, expected)


def test_new_things_and_frames_start_blank():
    game = read("Thing 70000\nDropped item = 500\n\nFrame 2170\nArgs2 = 0\n")
    thing, frame = game.things[70000], game.frames[2170]
    assert (thing.health, thing.mass, thing.melee_range, thing.fast_speed) == (0, 0, 64 << 16, -1)
    assert list(game.things)[-2:] == [70000, 500]
    assert (frame.tics, frame.next, game.sprites[frame.sprite]) == (-1, 2170, "TNT1")
    assert frame.slots == {"arg2": 0}
    assert game.frame_count == 4304


def test_a_pointer_block_copies_the_stock_pointer():
    game = read("[CODEPTR]\nFRAME 22 = NULL\n\nPointer 9 (Frame 14)\nCodep Frame = 22\n")
    assert (game.frames[22].action, game.frames[14].action) == ("", "A_FireShotgun")
    assert game.frames[14].differences(stock.doom().frames[14]) == ["action"]


def test_a_comment_ends_codeptr():
    game = read("[CODEPTR]\nFRAME 1 = Look\n# more\nFRAME 2 = Look\nFRAME 3 = Look\n")
    assert [game.frames[n].action for n in (1, 2, 3)] == ["A_Look", "A_WeaponReady", "A_Lower"]
    assert notices(game) == [("pointer-lost", 4), ("pointer-lost", 5)]


def test_strings_go_on_past_empty_lines():
    game = read("[STRINGS]\nE1TEXT = one\\n\\\n   two\n\n\nCC_IMP = Gremlin\n")
    assert game.strings == {"E1TEXT": "one\ntwo", "CC_IMP": "Gremlin"}
    assert notices(game) == []


def test_renaming_sprites_and_sounds():
    game = read(
        "Text 4 4\nTROOPOSS\n\nText 4 4\nPOSSTROO\n\nText 6 3\npistolpow\n\n"
        "[SPRITES]\nSARG = PINK\n8000 = NEW1\n\n[SOUNDS]\nshotgn = boom\n900 = zap\n"
    )
    assert [game.sprites[n] for n in (0, 29, 39, 8000)] == ["POSS", "TROO", "PINK", "NEW1"]
    assert [game.sounds[n] for n in (1, 2, 900)] == ["pow", "boom", "zap"]


@pytest.mark.parametrize(("encoding", "length"), [("utf-8", 8), ("cp1252", 7)])
def test_text_counts_bytes_but_not_returns(encoding, length):
    text = f"Text 1 {length}\r\nxcafé\r\nabThing 12 (Démon)\r\nHit points = 90\r\n"
    imp = read(text.encode(encoding)).things[IMP]
    assert (imp.health, imp.title, imp.origins["health"].line) == (90, "Démon", 4)


def test_weapons_ammo_and_misc():
    game = read(
        "Weapon 2 (Boomstick)\nDeselect frame = 1\nAmmo type = 7\nAmmo per shot = 3\n\n"
        "Ammo 1\nMax ammo = 9\n\nMisc 0\nBFG Cells/Shot = 30\nMonsters Infight = 221\n\n"
        "[HELPER]\nType = 12\n"
    )
    shotgun, bfg = game.weapons[2], game.weapons[6]
    assert (shotgun.title, shotgun.raise_frame, shotgun.ammo) == ("Boomstick", 1, 5)
    assert (shotgun.ammo_per_shot, shotgun.ammo_per_shot_given) == (3, True)
    assert (bfg.ammo_per_shot, bfg.ammo_per_shot_given, game.misc.bfg_cells) == (30, False, 30)
    assert (game.ammo[1].maximum, game.misc.species_infight, game.misc.helper) == (9, True, IMP)


def test_the_order_of_bfg_cells_and_ammo_per_shot_matters():
    cells, per_shot = "Misc 0\nBFG Cells/Shot = 30\n", "Weapon 6\nAmmo per shot = 20\n"
    assert read(per_shot, cells).weapons[6].ammo_per_shot == 30
    with pytest.raises(InputError, match=r"1\.deh:2: the BFG's Ammo per shot is 20"):
        read(cells, per_shot)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Thing 12\nHit points = lots\n", 2, "Hit points needs a number, not 'lots'"),
        ("Thing 12\nHit points =\n", 2, "Hit points has no value"),
        ("Thing 12\nHit points = ", 2, "truncated"),
        ("Thing 12\nBits = ", 2, "truncated"),
        ("Thing 12\nHit po", 2, "truncated"),
        ("Thing 12\nMass = 1\n\nThing 13 (Dem", 4, "truncated"),
        ("Thing 12\nMass = 1\n\nFra", 4, "truncated"),
        ("[CODEPTR]\nFRAME 12 =", 2, "truncated"),
        ("[STRINGS]\nE1TEXT = one \\\n", 2, "truncated"),
        ("Pointer 0 (Frame 14)", 1, "truncated"),
        ("\nText 40 40\nshort\n", 2, "claims 80 characters, but only 6 follow"),
        ("Text 4\nTROO\n", 1, "two lengths"),
        ("Thing imp\nMass = 1\n", 1, "lacks its number"),
        ("Pointer 14\nCodep Frame = 1\n", 1, "lacks its number"),
        ("Thing 0\nMass = 1\n", 1, "no thing 0"),
        ("Weapon 9\nAmmo type = 1\n", 1, "no weapon 9"),
        ("Ammo 6\nMax ammo = 1\n", 1, "no ammo 6"),
        ("Frame 2000000000\nDuration = 1\n", 1, "above the limit"),
        ("Pointer 0 (Frame 1)\nCodep Frame = -1\n", 2, "no frame -1"),
        ("Thing 12\nSplash group = -1\n", 2, "Splash group cannot be below 0"),
    ],
)
def test_malformed(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(text)
    assert caught.value.position == Position("0.deh", line)


@pytest.mark.parametrize(
    ("name", "value", "expected", "expected_notices"),
    [
        ("text-length-typo.deh", lambda it: it.things[IMP].health, 60, [("block-lost", 5)]),
        ("slashes-after-strings.bex", lambda it: it.things[IMP].health, 60, [("block-lost", 4)]),
        ("comments-anywhere.bex", lambda it: it.things[IMP].health, 90, []),
        ("comments-anywhere.bex", lambda it: it.frames[454].action, "A_HeadAttack", []),
        ("args-left-out.deh", lambda it: it.frames[14].slots, {"arg4": 11}, []),
        ("pointer-index-zero.deh", lambda it: it.frames[14].action, "A_FireShotgun", []),
        ("damage-dice-zero.deh", lambda it: it.frames[185].origins["arg5"].line, 8, []),
        ("shootable-without-mass.deh", lambda it: it.things[200].mass, 0, []),
        ("pain-frame-removed.deh", lambda it: it.things[IMP].origins["pain_frame"].line, 7, []),
        ("weapon-pointer-on-missile.deh", lambda it: it.frames[101].next, 1, []),
        ("zero-tic-loop.deh", lambda it: it.frames[456].origins["next"].line, 10, []),
    ],
)
def test_pitfalls(name, value, expected, expected_notices):
    game = read((PITFALLS / name).read_bytes())
    assert (value(game), notices(game)) == (expected, expected_notices)
