"""The languages: what loads, what it means, and what is refused."""

import random
import zipfile

import pytest

import painchance
from painchance import InputError
from tests.engines.zdoom.mods import chances, load
from tests.support import CASES, PITFALLS, compiled_only

PAIN = "actor A : DoomImp {{ States {{\nPain:\nTNT1 A 1 {}\nStop }} }}"


def flinch_tics(tmp_path, states, before="", members=""):
    text = f"{before}\nactor Subject : DoomImp {{ {members}\nStates {{\nPain:\n{states}\n}} }}"
    result = load(tmp_path, text).pain("Subject")
    assert not result.unsupported
    return round(result.outcomes[0].seconds * 35)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("7 / 2", 3),
        ("7 / 2.0 * 2", 7),
        ("-7 / 2 + 10", 7),
        ("-7 % 4 + 10", 7),
        ("1 + 2 * 3", 7),
        ("1 << 3 | 1 & 3", 9),
        ("0x10 + 010", 24),
        ("!0 + ~(-3)", 3),
        ("health < 1000 && health > 1 ? 5 : 6", 5),
        ("health / 10", 5),
        ("max(2, 9, 4) + abs(-1) + clamp(7, 0, 2)", 12),
        ("random(4, 4) + random[own](1, 1) + randompick(2)", 7),
        ("sqrt(16) + sin(90) + 0.5", 5),
        ("BASE + THIRD + OWN", 17),
        ("2147483647 + 1 < 0 ? 3 : 4", 3),
        ("radius + args[1]", 22),
    ],
)
def test_expressions(tmp_path, expression, value):
    before = "const int BASE = 2 * 5;\nenum { FIRST, SECOND = 3, THIRD };"
    states = f"TNT1 A 1 A_SetTics({expression})\nGoto See"
    assert flinch_tics(tmp_path, states, before, "const int OWN = 3; Args 1, 2") == value


@pytest.mark.parametrize(
    ("states", "tics"),
    [
        ("TNT1 ABC 2\nGoto See", 6),
        ("TNT1 A 5\nGoto Super::Pain", 9),
        ("Goto DoomImp::Pain+1", 2),
        ("TNT1 A 1\nGoto Rest+2\nRest:\nTNT1 ABC 10\nGoto See", 11),
        ('TNT1 A 9 A_Jump(256, "Rest")\nStop\nRest:\nTNT1 A 3\nGoto See', 3),
        ("TNT1 A 9 A_JumpIf(1, 2)\nTNT1 A 50\nTNT1 A 4\nGoto See", 4),
        ('TNT1 A 9 A_Jump(256, "Nowhere")\nGoto See', 9),
        ('"####" "#" 3 Bright Offset(1, 2) Light("x")\nVILE "[\\]" 1\nGoto See', 6),
        (
            'TNT1 A 2 A_SetUserVar("user_n", user_n + 1)\n'
            'TNT1 A 0 A_JumpIf(user_n > 3, "See")\nLoop',
            8,
        ),
        ("TNT1 A 0 A_SetUserArray(user_a, 1, 6)\nTNT1 A 1 A_SetTics(user_a[1])\nGoto See", 6),
        (
            'TNT1 A 1 A_GiveInventory("Token")\n'
            'TNT1 A 0 A_JumpIfInventory("Token", 0, "See")\nLoop',
            5,
        ),
        ('TNT1 A 0 A_GiveInventory("Gift")\nTNT1 A 1 A_SetTics(CountInv("Token"))\nGoto See', 3),
        (
            "TNT1 A 1 { for (user_n = 0; user_n < 9; user_n++) { if (user_n == 4) { break; } } "
            "A_SetTics(user_n); }\nGoto See",
            4,
        ),
        (
            'TNT1 A 8\n{\nif (health > 999) { return state(""); } '
            'else { return state("Rest"); }\n}\nStop\nRest:\nTNT1 A 2\nGoto See',
            2,
        ),
        ('TNT1 A 8 { A_Jump(256, "Death"); }\nGoto See', 8),
    ],
)
def test_states(tmp_path, states, tics):
    before = """actor Token : Inventory { Inventory.MaxAmount 5 }
    actor Gift : CustomInventory { States { Pickup: TNT1 AAA 0 A_GiveInventory("Token")
        Stop } }"""
    assert flinch_tics(tmp_path, states, before, "var int user_n; var int user_a[3];") == tics


def test_a_random_length_is_a_range(tmp_path):
    text = "actor Subject : DoomImp { States { Pain: TNT1 A random(7, 14)\nGoto See } }"
    assert load(tmp_path, text).pain("Subject").outcomes[0].seconds_range == (0.2, 0.4)


def test_goto_is_static_and_a_jump_is_virtual(tmp_path):
    text = """actor Parent : DoomImp { States {
        Pain: Goto Rest
        Pain.Fire: TNT1 A 0 A_Jump(256, "Rest")
        Rest: TNT1 A 7
            Goto See } }
    actor Child : Parent { States { Rest: TNT1 A 35
        Goto See
        Pain.Ice: Stop } }"""
    game = load(tmp_path, text)
    assert game.pain("Child").outcomes[0].seconds == 0.2
    assert game.pain("Child", type="fire").outcomes[0].seconds == 1
    assert game.pain("Child", type="ice").outcomes[0].state == "Pain"


def test_a_stock_name_means_its_replacement(tmp_path):
    game = load(tmp_path, "actor Tough : DoomImp replaces DoomImp 3001 { PainChance 64 }")
    for name in ("imp", "DoomImp", "12", "TOUGH"):
        assert (game.pain(name).monster, game.pain(name).expected) == ("Tough", 0.25)
    with pytest.raises(InputError, match="did you mean Tough"):
        game.pain("tuogh")


def test_a_missing_parent_limits_only_its_heirs(tmp_path):
    game = load(
        tmp_path, "actor Fine : DoomImp {}\nactor Orphan : Absent {}\nactor Heir : Orphan {}"
    )
    assert game.pain("Fine").expected == 0.78125
    with pytest.raises(InputError, match=r"mod0.txt:3: .* inherits from Absent"):
        game.pain("Heir")


def test_includes_and_mapinfo_in_an_archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "mod.pk3", "w") as archive:
        archive.writestr("DECORATE", '#include "Actors/One.txt"\n#include "gone.txt"')
        archive.writestr("actors/one.txt", "actor One : Base {}")
        archive.writestr("ZSCRIPT", 'version "4.0"\n#include "code/base.zs"')
        archive.writestr("code/base.zs", "class Base : DoomImp { Default { PainChance 32; } }")
        archive.writestr("MAPINFO", "map MAP01 x { sky1 = a }\nDamageType Acid { Factor = 3 }")
    game = painchance.load(tmp_path / "mod.pk3")
    result = game.pain("One", type="Acid")
    assert (game.rules, result.expected, result.damage_taken) == ("gzdoom", 0.125, 30)
    assert [(it.code, it.line) for it in game.check().findings] == [("compile-error", 2)]
    assert not result.exact and "gone.txt" in result.unsupported[0]
    assert game.duel("ssg", "imp", trials=1).unsupported == result.unsupported


@pytest.mark.parametrize(
    ("members", "action"),
    [
        ("+NOSUCHFLAG", ""),
        ('NoSuchProperty 1, "two"', ""),
        ("Damage (NO_SUCH_CONSTANT)", ""),
        ("", 'A_NoSuchAction(1, "two")'),
        ("", "A_SetTics(NO_SUCH_CONSTANT)"),
    ],
)
def test_an_excerpt_has_an_answer_that_is_flagged(tmp_path, members, action):
    states = f"States {{ Pain: TNT1 A 7 {action}\nGoto See }}"
    game = load(tmp_path, f"actor A : DoomImp {{ {members}\nPainChance 64\n{states} }}")
    result = game.pain("A")
    assert (result.expected, result.outcomes[0].seconds, result.exact) == (0.25, 0.2, False)
    assert len(result.unsupported) == 1 + bool(action)
    assert [it.code for it in game.check().findings if it.severity == "error"] == ["compile-error"]


ZSCRIPT = """version "4.10"
struct Pair { int a, b; void Swap() { let t = a; } }
mixin class Brittle { Default { DamageFactor "Ice", 2; } }
class Plain : Base {
    mixin Brittle;
    const SHARE = 256 / 4;
    int count;
    Default { PainChance SHARE; PainChance "Fire", SHARE * 2; +FLOORCLIP Obituary "}"; }
    States {
    Pain.Fire: #### # 7 Bright { bNoPain = true; A_StartSound("x", CHAN_BODY, volume: 0.5); }
        ---- A 0 { bNoPain = false; }
        Goto See;
    }
}
class Base : DoomImp abstract {}
class Scripted : Plain {
    array<Actor> seen;
    property Count : count;
    action void A_Think(int a = 1) { for (int i = 0; i < 3; i++) { Console.Printf("{"); } }
    States {
    Pain: TNT1 A 3 A_Think;
        TNT1 A 4 { let mo = Spawn("Blood", pos + (0, 0, 1)); }
        Goto See;
    }
}
class Armoured : Plain {
    override int DamageMobj(Actor i, Actor s, int d, Name m, int f, double a) { return 0; }
}
extend class Base { Default { Health 500; } }
"""


def test_zscript_declarations_give_an_answer(tmp_path):
    game = load(tmp_path, ZSCRIPT)
    result = game.pain("Plain", type="Fire")
    assert (chances(result), result.health, result.exact) == ({"Pain.Fire": 0.5}, 500, True)
    assert (result.outcomes[0].seconds, result.outcomes[0].cooldown) == (0.2, 0.2)
    assert game.pain("Plain", type="Ice").damage_taken == 20
    assert game.duel("ssg", "Plain", trials=2, jobs=1).unsupported == ()


def test_zscript_code_is_run(tmp_path):
    game = load(tmp_path, ZSCRIPT)
    result = game.pain("Armoured")
    assert (result.expected, result.damage_taken, result.unsupported) == (0, 0, ())
    result = game.pain("Scripted")
    assert (result.outcomes[0].seconds, result.unsupported) == (0.2, ())


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("actor A {}\nactor B {\nHealth 5", 3),
        ("actor A {\nStates {\nSpawn:\nTOOLONG A 1\n} }", 4),
        ("actor A {\nStates {\nSpawn:\nTNT1 A\nStop } }", 5),
        ("actor A {\nStates {\nSpawn:\nTNT1 A 1 A_Jump(1 2)\n} }", 4),
        ("actor A {\nStates {\nSpawn:\nLoop\n} }", 5),
        ('actor A {\nHealth "many"\n}', 2),
        pytest.param("actor A {\nDamage (" + "(" * 500 + "1", 2, id="deep"),
        pytest.param("actor A {\nDamage (" + "1+" * 5000 + "1) }", 2, id="long"),
        ("actor A : B {}\nactor B : A {}", 1),
        ('actor B {}\nactor A : "" {}', 2),
        ('class B : Actor {}\nclass A : "" {}', 2),
        ("class A : Actor {\nDefault {\nHealth 5\nSpeed 3; } }", 4),
        (PAIN.format("A_SetTics(1 / (health - 50))"), 3),
        (PAIN.format('A_Jump(256, "Pain")'), 3),
        pytest.param(PAIN.format("{ while (1) {} }"), 3, marks=compiled_only),
    ],
)
def test_bad_input_has_a_line(tmp_path, text, line):
    with pytest.raises(InputError) as error:
        load(tmp_path, text).pain("A")
    assert error.value.position.line == line


def test_a_zero_tic_loop_is_an_error_with_its_line():
    game = painchance.load(PITFALLS / "zero-tic-loop.dec")
    for ask in (lambda: game.pain("JitterImp"), lambda: game.duel("pistol", "JitterImp")):
        with pytest.raises(InputError) as error:
            ask()
        assert error.value.position.line == 6


@pytest.mark.parametrize("rules", ["zdoom", "gzdoom"])
def test_causepain_with_no_damage(tmp_path, rules):
    text = (PITFALLS / "causepain-no-damage.dec").read_text()
    result = load(tmp_path, text, rules=rules).pain("TicklishImp", by="plasma")
    assert (result.expected, result.damage_taken) == (1, 0)
    plain = load(tmp_path, text.replace("+CAUSEPAIN", ""), rules=rules)
    assert plain.pain("TicklishImp", by="Tickler").expected == 0


def test_a_jump_to_the_next_state_skips_only_its_own_tics():
    game = painchance.load(PITFALLS / "jump-to-next-state.dec")
    assert "Pain lasts 30 tics." in game.pain("HastyImp").because


def test_the_arena(tmp_path):
    arena = load(tmp_path, ZSCRIPT + "class Sore : Plain { Default { PainChance 256; } }").arena()
    sore = arena.spawn("Sore", x=128)
    arena.hurt(sore, 10)
    assert (sore.health, sore.state, "ISMONSTER" in sore.flags) == (490, "Pain", True)
    arena.wield("ssg")
    arena.step(25, fire=True)
    assert sore.health < 400
    assert any(it.kind == "hurt" and it.by == "SuperShotgun" for it in arena.events)


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_mod_gives_an_answer_or_a_clear_error(tmp_path, seed):
    rng = random.Random(seed)
    decorate = (CASES / "zdoom" / "duels.dec").read_text()
    text, names = (
        (ZSCRIPT, ["Plain", "Scripted"]) if seed % 2 else (decorate, ["Avenger", "Bruiser"])
    )
    extras = [*'{}();:,+-"/*#.0', "-1", "99999999999", "1e308", "Goto See+99", "\n", "Loop", "Stop"]
    answers = 0
    for _ in range(40):
        words = text.split(" ")
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 1)] = rng.choice(
                [[], [rng.choice(extras)], [rng.choice(words)]]
            )
        try:
            game = load(tmp_path, " ".join(words))
            game.duel("ssg", rng.choice(names), trials=1, jobs=1, max_seconds=5)
            answers += 1
        except InputError as error:
            assert error.cause
    assert answers
