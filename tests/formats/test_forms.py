"""Files as people save them give the clean file's result, or a message that names the cause."""

import pytest

import painchance
from painchance.diagnostics import InputError
from painchance.formats.sniff import sniff
from painchance.formats.text import decode_text
from painchance.formats.wad import write_wad
from tools.fuzz import forms
from tools.fuzz.packing import make_zip

WIDE = {"utf-16-le-bom", "utf-16-be-bom", "utf-16-le", "utf-16-be", "utf-32"}
RETURNS = {"cr", "cr-then-lf"}
END_MARKS = {"end-mark", "end-mark-on-last-line"}
# The forms of each sample that its port would misread.
WARNED = {
    "DeHackEd": WIDE | RETURNS | {"bom", "lower-case"},
    "BEX": WIDE | RETURNS | {"bom", "lower-case"},
    "EDF": WIDE | RETURNS | END_MARKS | {"bom"},
    "DECORATE": WIDE | RETURNS | END_MARKS,
    "ZScript": WIDE | RETURNS | END_MARKS,
    "MAPINFO": WIDE | RETURNS,
    "UMAPINFO": WIDE | END_MARKS | {"bom"},
    "EMAPINFO": WIDE | RETURNS | {"bom", "end-mark-on-last-line"},
    "OPTIONS": WIDE | RETURNS | {"bom", "upper-case"},
    "COMPLVL": WIDE | END_MARKS | {"bom", "zero-padded", "blank-lines-around"},
    "case.json": set(),
}
# Those that change the meaning for the port too, and a word of our message.
TABS = {"only-tabs": "no tab", "trailing-tabs": "holds a tab"}
TOLD = {"DeHackEd": TABS, "BEX": TABS, "EDF": {"lower-case": "lower case"}}
# GZDoom refuses this too.
TOLD["DECORATE"] = TOLD["ZScript"] = {"include in windows-1252": "to include"}


@pytest.mark.parametrize("sample", forms.own_samples(), ids=lambda it: it.format)
def test_every_form_in_every_place(sample):
    told = TOLD.get(sample.format, {})
    for name, verdict, message in forms.verdicts(sample):
        form = name.partition(",")[0]
        if form in told:
            assert verdict == forms.TOLD and told[form] in message, name
        elif name.endswith("below a readme"):
            assert verdict == forms.TOLD and "give it with -f" in message, name
        elif form in WARNED[sample.format] or name == "include in utf-16-le-bom":
            assert verdict == forms.WARNED, name
        else:
            assert verdict == forms.SAME, name


@pytest.fixture
def load(tmp_path):
    def load(data, **options):
        (tmp_path / "mod").write_bytes(data)
        return painchance.load(tmp_path / "mod", **options)

    return load


def findings(game):
    return [(it.code, it.line) for it in game.check().findings]


def test_an_end_mark_spoils_a_name_for_the_port_but_not_a_number(load):
    assert findings(load(b"[CODEPTR]\nFRAME 454 = Fall\x1a")) == [("text-form", 2)]
    assert findings(load(b"Thing 12\nMass = 5\x1a")) == []


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark_in_any_script(encoding):
    text = "#\u6e2c\u8a66\u7528\u306e\u30d1\u30c3\u30c1\nThing 12\nMass = 5\n"
    assert decode_text(text.encode(encoding), "a").text == text


def test_zero_padding_does_not_change_the_encoding():
    text = "# Caf\u00e9\nThing 12\nMass = 5\n"
    assert decode_text(text.encode() + bytes(3), "a").text == text


def test_a_stray_return_ends_no_line():
    assert decode_text(b"# a\rb\nThing 12\nMass = 5\r", "a").text == "# a\rb\nThing 12\nMass = 5\n"


def test_a_comment_does_not_decide_the_language():
    assert sniff(b"/*\nWeapon 3 is below.\n*/\nactor A // mine\n// and more\n{\n}\n") == "DECORATE"
    assert sniff(b"Frame 3\nDuration = 1\n\n[STRINGS]\nA = \\\nactor b {\n") == "DeHackEd"


def test_two_pk3s_in_a_zip_both_count(load):
    inner = {f"{it}.pk3": make_zip({"decorate.txt": f"actor {it} {{}}".encode()}) for it in "AB"}
    game = load(make_zip(inner))
    assert [game.show(it).status for it in "AB"] == ["new", "new"]


def test_an_extra_beside_a_wrapped_wad_is_not_applied(load):
    wad = write_wad([("DEHACKED", b"Thing 12\nHit points = 7\n")])
    game = load(make_zip({"m/a.wad": wad, "m/extras/hard.deh": b"Thing 12\nHit points = 9\n"}))
    assert game.arena().spawn("imp", 99).health == 7
    assert [it.code for it in game.notices] == ["not-read"]


def test_a_root_for_another_game_is_reported(load):
    game = load(
        make_zip(
            {"decorate.txt": b"actor A {}", "filter/doom.id.doom1/decorate.txt": b"actor B {}"}
        )
    )
    assert findings(game) == [("not-read", 0)]


@pytest.mark.parametrize(
    ("lump", "options", "rules", "said"),
    [
        (b"Boom", {}, "boom", []),
        (b"vanilla\r\n", {}, "vanilla", [("text-form", 1)]),
        (b"boom", {"complevel": 11}, "mbf", []),
        (b"9", {}, "mbf21", [("value-ignored", 1)]),
    ],
)
def test_a_complvl_lump_gives_the_default_rules(load, lump, options, rules, said):
    game = load(write_wad([("COMPLVL", lump)]), **options)
    assert (game.rules, findings(game)) == (rules, said)


def test_cut_utf_16_is_named(load):
    with pytest.raises(InputError, match="mod:2: truncated or malformed UTF-16"):
        load("Thing 12\nMass = 5".encode("utf-16")[:-1])


def test_a_stray_zero_byte_does_not_hide_a_text(load):
    lumps = [("DECORATE", b"actor A {}"), ("MAPINFO", b"\n\0 damagetype Fire { Factor = 3 }")]
    assert load(write_wad(lumps)).pain("imp", type="Fire", damage=10).damage_taken == 30
    lumps = [("DECORATE", b'#include "PART"\nactor A {}'), ("PART", b"\ndamagetype Fire\0 {}")]
    with pytest.raises(InputError, match="mod:PART:2: "):
        load(write_wad(lumps))


def test_a_utf_8_mark_before_cp1252_text_is_dropped():
    assert decode_text(b"\xef\xbb\xbfThing 12 (D\xe9mon)\n", "a.deh").text == "Thing 12 (Démon)\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["\x1b[2J", "ñ\x07bc;ab>", "Café", "“Big” ½"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_short_odd_text_is_not_taken_for_another_encoding(encoding, name, end):
    text = f"Thing 12 ({name})\nHit points = 5\n{end}"
    assert decode_text(text.encode(encoding), "a.deh").text == text
