import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom import stock
from painchance.engines.doom.formats.dehacked.eternity import apply_eternity_patches
from painchance.formats.archives import Source
from tests.edf import load, thing
from tests.support import need_corpus


def patched(text):
    return apply_eternity_patches(stock.eternity(False), [Source("a.deh", text.encode())])


def test_the_further_fields_of_flags():
    imp = patched("Thing 12\nBits = SOLID\nBits2 = BOSS+NOTHRUST\nBits3 = 1\n").things[12]
    assert imp.flag_names() == ["SOLID", "NOTHRUST", "BOSS", "GHOST"]
    imp = patched("Thing 4\nMBF21 Bits = RIP\n").things[4]
    assert set(imp.flag_names()) >= {"RIP", "FOOTCLIP"}
    assert "NOTHRESHOLD" not in imp.flag_names()


def test_any_pointer_takes_arguments_and_those_left_out_stay_so():
    game = patched("Frame 454\nArgs3 = 7\n\n[CODEPTR]\nFRAME 454 = A_MissileAttack\n")
    frame = game.frames[454]
    assert (frame.action, frame.args, frame.args_from_patch) == (
        "A_MissileAttack",
        ("", "", "7"),
        True,
    )


def test_a_name_in_an_argument_is_zero_as_in_the_engine():
    game = patched("Frame 454\nArgs2 = NOGRAVITY\n\n[CODEPTR]\nFRAME 454 = Nope\n")
    assert (game.frames[454].args, game.frames[454].action) == (("", "0"), "A_TroopAttack")
    assert [(it.code, it.position.line) for it in game.notices] == [
        ("value-cut", 2),
        ("unknown-pointer", 5),
    ]


def test_a_patch_applies_after_the_edf_and_reaches_its_numbers(tmp_path):
    text = "thingtype A : Mobj, 900, 700 { mass 1 } thingdelta { name DoomImp; mass 1 }"
    game = load(
        tmp_path, text, patch="Thing 700\nMass = 2\n\nThing 12\nMass = 3\nDropped item = 700\n"
    )
    assert (thing(game, "A").mass, game.things[12].mass, game.things[12].drops[0].item) == (
        2,
        3,
        "a",
    )


def test_only_a_patch_of_version_2021_adds_things_and_frames():
    text = "Thing 900\nInitial frame = 5000\n"
    with pytest.raises(InputError, match=r"a\.deh:1: Eternity has no thing 900"):
        patched(text)
    game = patched("Doom version = 2021\n\n" + text)
    assert (game.things[900].health, game.frames[5000].next) == (1000, 5000)


def test_ammunition_and_misc_change_the_items():
    game = patched(
        "Ammo 1\nMax ammo = 7\nPer ammo = 3\n\nMisc 0\nInitial Health = 5\nMax Armor = 9\n"
    )
    values = {name: it.values for name, it in game.section("item").items()}
    assert (game.ammo[1].maximum, values["shellbox"]["amount"], game.misc.initial_health) == (
        7,
        15,
        5,
    )
    assert values["givershotgun"]["ammogiven"] == [["ammoshell", 6, 3]]
    assert values["armorbonus"]["maxsaveamount"] == 9
    assert stock.eternity(False).section("item")["shellbox"].values["amount"] == 20


def test_a_comment_after_strings_loses_nothing():
    assert patched("[STRINGS]\nA = b\n\n// next\nThing 12\nMass = 5\n").things[12].mass == 5


def test_the_corpus_loads_or_is_refused_as_the_engine_would():
    refused = []
    for path in sorted(need_corpus("dehacked").iterdir()):
        try:
            apply_eternity_patches(stock.eternity(False), [Source(path.name, path.read_bytes())])
        except InputError as error:
            assert "Eternity has no" in error.cause
            refused.append(path.name)
    assert refused == ["volcanic-eruption-first.deh", "woof-id1-blood.deh"]  # not of version 2021
