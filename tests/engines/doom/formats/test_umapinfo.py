import pytest

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.options import read_options
from painchance.engines.doom.formats.umapinfo import CLEARED, read_umapinfo
from painchance.formats.iwad import Edition
from painchance.formats.wad import Lump


def read(*texts, mode="commercial"):
    lumps = [Lump("UMAPINFO", text.encode(), Position("a.wad:UMAPINFO")) for text in texts]
    return read_umapinfo(lumps, Edition(mode))


def test_an_entry():
    entry = read("""
        MAP map07 { // the rest of a line
            levelname = "Dead { Simple" /* and
            a block */ episode = "M_EPI1", "One", "o"
            NextSecret = "MAP31" partime = 0x10 nointermission = true
            intertext = "a\\"b", "c\\n" intertextsecret = clear
            bossaction = Fatso, 23, 666
            bossaction = DoomImp, 23, 0
            bossaction = Deh_Actor_150, 11, 0
        }""")["MAP07"]
    assert (entry.next, entry.next_secret, entry.par_seconds) == ((1, 8), (1, 31), 16)
    assert (len(entry.text), entry.secret_text, entry.no_intermission) == (6, CLEARED, True)
    assert entry.boss_actions == [(9, 23, 666), (151, 11, 0)]


def test_cleared_boss_actions_differ_from_none():
    entries = read("map MAP01 { bossaction = clear } map MAP02 {}")
    assert (entries["MAP01"].boss_actions, entries["MAP02"].boss_actions) == ([], None)


def test_last_maps_end_the_game_unless_told_otherwise():
    entries = read(
        'map E1M8 {} map E2M8 { next = "E3M1" } map E3M8 { endgame = false }', mode="retail"
    )
    assert [entries[f"E{n}M8"].ending for n in (1, 2, 3)] == ["picture", None, ""]
    assert entries["E2M8"].next == (3, 1)


def test_a_later_lump_replaces_a_whole_entry():
    assert read("map MAP01 { partime = 5 }", "map MAP01 {}")["MAP01"].par_seconds == 0


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("map MAP01 {\n next = 3 }", ":2: expected a string"),
        ("\n\nmap E1M1 {}", ":3: E1M1 is not a map name like MAP01"),
        ("map MAP01 {\n bossaction = Nobody, 1, 1 }", ":2: unknown thing Nobody"),
        ("map MAP01 {\n\n", ":3: expected a word, not the end of the lump"),
        ('map MAP01 { intertext = "open', ":1: this string is never closed"),
        ("map MAP01 { partime = 1.5 }", ":1: expected a whole number"),
    ],
)
def test_errors_give_the_line(text, error):
    with pytest.raises(InputError, match="a.wad:UMAPINFO" + error):
        read(text)


def test_the_options_lump():
    text = b"# comp_pain 1\ncomp_vile 1\r\nplayer_helpers 9\n"
    text += b"mapcolor_back 3\ncomp_respawnfix 1\nmonkeys\n"
    assert read_options(Lump("OPTIONS", text)) == {
        "comp_vile": 1,
        "player_helpers": 3,
        "comp_respawn": 1,
    }
