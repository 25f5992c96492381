"""CVARINFO, MAPINFO, KEYCONF and LANGUAGE. In a refused text, `<<` marks the line."""

import random

import pytest

from painchance import InputError
from painchance.engines.zdoom.lumps.cvars import set_cvars
from painchance.engines.zdoom.lumps.files import Files
from painchance.engines.zdoom.lumps.read import read_lumps
from painchance.engines.zdoom.lumps.settings import MapInfo
from painchance.engines.zdoom.lumps.specials import line_specials
from painchance.engines.zdoom.syntax.log import Log
from tests.engines.zdoom.scripts import engine_library, mod_of  # noqa: F401


def read(*archives, library=None):
    log = Log()
    mounted = [it for files in archives for it in mod_of(files=files).mounted]
    lumps = read_lumps(Files(library.files if library else {}, mounted), log)
    lumps.strings.check(log)
    return lumps, log


def lumps_of(*archives):
    lumps, log = read(*archives)
    assert [it.cause for it in log.errors] == []
    return lumps


def mapinfo(text, **more):
    return lumps_of({"mapinfo.txt": text, **more}).mapinfo


def test_cvars_have_their_types_and_defaults():
    cvars = lumps_of(
        {
            "cvarinfo.one": 'server int A = 0x10; user float b = -0.1;\nnosave string c = "x y";',
            "cvarinfo.two": 'server noarchive bool d = TRUE; server color e = "ff 00 80";'
            "user int f;",
        }
    ).cvars
    values = [cvars[it].value for it in "abcdef"]
    assert values == [16, -0.10000000149011612, "x y", True, 0xFF0080, 0]
    assert [it for it in "abcdef" if cvars[it].is_user] == ["b", "f"]
    assert (cvars["sv_gravity"].value, cvars["autoaim"].is_user) == (800.0, True)


def test_a_user_sets_cvars():
    cvars = lumps_of({"cvarinfo": "server int n = 3; server bool on = true;"}).cvars
    set_cvars(cvars, [("N", "7"), ("on", "0")])
    assert (cvars["n"].value, cvars["n"].default, cvars["on"].value) == (7, 3, False)
    for name, value in (("m", "1"), ("n", "many")):
        with pytest.raises(InputError):
            set_cvars(cvars, [(name, value)])


def test_skills_are_replaced_whole_or_added():
    info = mapinfo(
        "skill Baby { MonsterHealth = 2 }\nskill mine { DefaultSkill Aggressiveness = 0.25\n"
        'RespawnTime = 2 SpawnFilter = hard SpawnFilter = 1 ReplaceActor = "Demon", "Spectre" }'
    )
    baby, mine = info.skills[0], info.skills[5]
    assert (baby.monster_health, baby.damage_factor, baby.acs_return) == (2.0, 1.0, 0)
    assert (mine.aggressiveness, mine.respawn_tics, mine.spawn_filter) == (0.75, 70, 9)
    assert (mine.replacements, mine.acs_return) == ({"demon": "spectre"}, 5)


def test_the_old_syntax():
    info = mapinfo(
        '; a comment\nclearskills\nskill only\nammofactor 3\nmustconfirm\nnopain\nmap 2 "Two"\n'
        'sky1 SKY1 0\nmusic "a"\ngravity 400\nnext endpic CREDIT\ncluster 1\ncompat_trace 0\n'
        'clusterdef 1\nexittext "two\nlines"\n'
    )
    assert [(it.name, it.ammo_factor, it.no_pain) for it in info.skills] == [("only", 3.0, True)]
    level = info.map("map02")
    assert (level.gravity, level.falling_damage) == (400.0, "hexen")
    assert level.compat == {"compat_trace": False}


def test_a_map_takes_the_defaults_before_it():
    info = mapinfo(
        "gamedefaults { nojump }\ndefaultmap { totalinfighting }\nadddefaultmap { airsupply = 5 }\n"
        'map A "a" { allowjump eventhandlers = "H", "I" }\ndefaultmap {}\nmap B lookup "b" {}'
    )
    a, b = info.map("a"), info.map("b")
    assert (a.flags, a.infighting, a.air_supply, len(a.event_handlers)) == ({"allowjump"}, 1, 5, 2)
    assert (b.flags, b.infighting, b.air_supply, b.title) == ({"nojump"}, 0, 20, "$b")


def test_gameinfo_numbers_and_damage_types_through_an_include():
    info = mapinfo(
        'include more/info.txt\ngameinfo { EventHandlers = "B" AddPlayerClasses = "P" }',
        **{
            "more/info.txt": 'gameinfo { AddEventHandlers = "A" gibfactor = 0.5 titlepage = "X"\n'
            'weaponslot = 2, "Gun", "Rifle" normsidemove = 0x1f, 2.5 }\n'
            "doomednums { 9 = Imp 10 = Door, noskillflags, Door_Open, 1, 16, + }\n"
            "damagetype Acid { Factor = 0 NoArmor }"
        },
    )
    game, door, acid = info.game, info.editor_numbers[10], info.damage_types["acid"]
    assert [it.name for it in game.event_handlers] == ["A", "B"]
    assert [it.name for it in game.player_classes] == ["DoomPlayer", "P"]
    assert (game.gib_factor, game.side_move) == (0.5, (31.0, 2.5))
    assert game.weapon_slots[2] == ["Gun", "Rifle"]
    assert (door.special, door.arguments) == (11, (1, 16))
    assert (acid.replaces_factor, acid.ignores_armor) == (True, True)


def test_which_lumps_are_read():
    def handler(name):
        return f'gameinfo {{ addeventhandlers = "{name}" }}'

    first = {"mapinfo": handler("passed over"), "zmapinfo": handler("A")}
    second = {
        "filter/doom.id/mapinfo.txt": handler("C"),
        "filter/game-heretic/mapinfo.txt": handler("Heretic's"),
        "mapinfo.txt": handler("B"),
        "below/mapinfo.txt": handler("in a folder"),
    }
    assert [it.name for it in lumps_of(first, second).mapinfo.game.event_handlers] == list("ABC")


def test_an_unknown_property_is_only_a_warning():
    lumps, log = read({"mapinfo": "skill s {\nAmoFactor = 2, 3\nNoPain }"})
    assert (log.errors, [it.position.line for it in log.warnings]) == ([], [2])
    assert lumps.mapinfo.skills[5].no_pain


def test_keyconf():
    text = (
        "addplayerclass Old\nclearplayerclasses // all\nAddPlayerClass New nomenu\n"
        'setslot 3 A "B"; addslotdefault 4 C\nsetslot 12 D\nalias x "setslot 1 E"'
    )
    keyconf = lumps_of({"keyconf": text}).keyconf
    assert (keyconf.cleared_at.line, [it.name for it in keyconf.player_classes]) == (2, ["New"])
    assert keyconf.slot_commands == [("setslot", 3, ("A", "B")), ("addslotdefault", 4, ("C",))]


def test_language_in_both_forms():
    old = (
        '[enu default]\nA = "one\\n" "two";\nB = "$$A";\n$ifgame(heretic) C = "no";\n'
        '[de]\nA = "eins";\n[enu]\nD = "American"; E = "first";'
    )
    table = 'default,Identifier,Filter,de\n"a, ""b""\\cg",F,,x\nno,G,hexen,\nlater,E,doom,\n'
    strings = lumps_of({"language.txt": old}, {"language.csv": table}).strings
    found = [strings.find(it) for it in "abcdefg"]
    assert found == ["one\ntwo", "one\ntwo", None, "American", "later", 'a, "b"\x1cg', None]


def test_line_specials():
    specials = line_specials()
    assert (specials["door_raise"], specials["polyobj_startline"]) == ((12, 3, 4), (1, -1, -1))


REFUSED = [
    ("cvarinfo", "server int a;\nint b;<<"),
    ("cvarinfo", "server int a;\nuser int A;<<"),
    ("cvarinfo", "server float sv_gravity;<<"),
    ("cvarinfo", "server double a;<<"),
    ("cvarinfo", "server bool a = 1;<<"),
    ("cvarinfo", "server int a = 1.5;<<"),
    ("cvarinfo", "server int a = 1\nserver int b;<<"),
    ("mapinfo", 'include "gone.txt"<<'),
    ("mapinfo", "skil a {}<<"),
    ("mapinfo", "skill a {\nAmmoFactor 2<<\n}"),
    ("mapinfo", "skill a {\nAmmoFactor = lots<<\n}"),
    ("mapinfo", "clearskills<<\n"),
    ("mapinfo", "skill a\nnopain\ngameinfo {}<<"),
    ("mapinfo", "gameinfo {\nAddEventHandlers = Mine<<\n}"),
    ("mapinfo", 'gameinfo {\nweaponslot = 10, "Fist"<<\n}'),
    ("mapinfo", "damagetype Acid {\nFaktor = 2<<\n}"),
    ("zmapinfo", 'map MAP01 "a"\nnext MAP02<<'),
    ("language", 'A = "b";<<'),
    ("language", '[english]<<\nA = "b";'),
    ("language", '[enu]\nA "b";<<'),
]


@pytest.mark.parametrize(("lump", "text"), REFUSED)
def test_what_stops_the_engine(lump, text):
    _, log = read({lump: text.replace("<<", "")})
    assert [it.position.line for it in log.errors] == [text.partition("<<")[0].count("\n") + 1]


def test_a_lump_that_includes_itself_ends():
    _, log = read({"mapinfo": 'include "mapinfo"\ninclude "mapinfo"'})
    assert log.errors


def test_damaged_lumps_give_only_errors():
    rng = random.Random(1)
    words = " ".join(text for _, text in REFUSED).split() + list('{}=,;"$[]') + ["1e999", "9" * 99]
    for _ in range(150):
        text = " ".join(rng.choices(words, k=rng.randrange(1, 12)))
        _, log = read(dict.fromkeys(("cvarinfo", "mapinfo", "keyconf", "language"), text))
        assert all(it.position.line == 1 and it.fix for it in log.errors)


def test_our_defaults_are_the_engines(engine_library):  # noqa: F811
    lumps, log = read(library=engine_library)
    theirs, ours = lumps.mapinfo, MapInfo()
    theirs.game.player_classes = [it._replace(position=None) for it in theirs.game.player_classes]
    assert log.errors + log.warnings == []
    assert (theirs.game, theirs.skills) == (ours.game, ours.skills)
    assert theirs.damage_types == ours.damage_types
