"""The figures that `show` works out from ZScript, and those that it must not give."""

import os

import pytest

import painchance
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.library import ENVIRONMENT_VARIABLE
from tests.engines.zdoom.scripts import program

# Each is a monster whose Missile state has this action, and which has these members.
HIT = "target.DamageMobj(self, self, {}, 'Melee');"
KNOWN = {
    "Plain": (f"{{ {HIT.format(7)} }}", "", (7, 7)),
    "Guarded": (f"{{ if (!target) return; {HIT.format('3 * random(1, 8)')} }}", "", (3, 24)),
    "Modulo": (f"{{ int d = random[x]() % 8 + 1; d *= 2; {HIT.format('d')} }}", "", (2, 16)),
    "Picked": (f"{{ {HIT.format('randompick(4, 9)')} }}", "", (4, 9)),
    "Scaled": (f"{{ {HIT.format('int(random(1, 3) * 1.5)')} }}", "", (1, 4)),
    "Counted": (f"{{ for (int i = 0; i < 10; i += 2) {HIT.format(3)} }}", "", (15, 15)),
    "Method": ("Bite(6);", f"void Bite(int d, int k = 2) {{ {HIT.format('d * k')} }}", (12, 12)),
    "Result": (
        f"{{ {HIT.format('Size(true)')} }}",
        "int Size(bool b) { return b ? 9 : 1; }",
        (9, 9),
    ),
    "Switched": (
        "Bite('Big');",
        f"void Bite(Name n) {{ int d; switch (n) {{ case 'Small': d = 1; break; "
        f"case 'Big': d = 8; break; }} {HIT.format('d')} }}",
        (8, 8),
    ),
    "Shooter": ('{ if (target) SpawnMissile(target, "DoomImpBall"); }', "", (3, 24)),
    "Gunner": ("{ LineAttack(angle, 999, 0, 11, 'None', \"BulletPuff\"); }", "", (11, 11)),
}
UNKNOWN = {
    "Field": (f"{{ {HIT.format('health')} }}", ""),
    "Maybe": (f"{{ if (health < 9) {HIT.format(5)} }}", ""),
    "Leaves": (f"{{ if (health < 9) return; {HIT.format(5)} }}", ""),
    "Merged": (f"{{ int d = 1; if (health < 9) d = 2; {HIT.format('d')} }}", ""),
    "Twice": (f"{{ int d = random(1, 5); {HIT.format('d - d')} }}", ""),
    "Breaks": (
        f"{{ for (int i = 0; i < 5; i++) {{ {HIT.format(5)} if (health < 9) break; }} }}",
        "",
    ),
    "Skips": (f"{{ for (int i = 0; i < 5; i++) {{ {HIT.format(5)} i += random(0, 1); }} }}", ""),
    "Grows": (f"{{ for (int i = 0; i < 5; i++) {HIT.format('i')} }}", ""),
    "Passed": (f"{{ int d = 1; Set(d); {HIT.format('d')} }}", "void Set(out int d) { d = 50; }"),
    "Typed": (f'{{ if (target is "Demon") {HIT.format(5)} }}', ""),
    "Tampers": ('{ let it = SpawnMissile(target, "DoomImpBall"); if (it) it.SetDamage(9); }', ""),
    "Chosen": ("{ SpawnMissile(target, shot); }", "class<Actor> shot;"),
    "Recurs": ("Bite(3);", f"void Bite(int n) {{ {HIT.format(5)} if (n) Bite(n - 1); }}"),
    "Script": ('{ ACS_NamedExecute("Bite"); }', ""),
    "Special": ('A_SpawnProjectile("Odd");', ""),
    "Ticking": ('A_SpawnProjectile("Aura");', ""),
}
OTHERS = f"""
class Odd : DoomImpBall {{
    override int DoSpecialDamage(Actor victim, int damage, Name type) {{ return 1; }} }}
class Aura : DoomImpBall {{ override void Tick() {{ Super.Tick(); A_Explode(5, 50); }} }}
class Base : Demon {{
    meta int Power;
    property Power: Power;
    Default {{ Base.Power 2; }}
    virtual int Size() {{ return 10; }}
    States {{ Melee: SARG E 8 {{ {HIT.format("Size() * Power")} }} Goto See; }} }}
class Bigger : Base {{ override int Size() {{ return Super.Size() + 5; }} }}
class Stronger : Base {{ Default {{ Base.Power 7; }} }}
class Both : Demon {{ States {{ Melee: SARG E 8 {{
    if (CheckMeleeRange()) {{ {HIT.format(40)} return; }}
    SpawnMissile(target, "DoomImpBall"); }} Goto See; }} }}
class Hasty : DoomImp {{ override void Tick() {{ Super.Tick(); if (tics > 1) tics--; }} }}
class Gun : Pistol {{
    action void Shoot() {{
        if (!invoker.DepleteAmmo(false)) return;
        A_FireBullets(0, 0, 2, 6, flags: FBF_NORANDOM); }}
    States {{
    Fire: PISG A 3 {{ return ResolveState("Shoot"); }}
          PISG A 50;
    Shoot: PISG B 5 Shoot(); PISG A 2 A_ReFire; Goto Ready; }} }}
"""


def monster(name, action, members, *_):
    states = f"States {{ Melee: Missile: TROO E 8 {action} Goto See; }}"
    return f"class {name} : DoomImp {{ {members} {states} }}\n"


@pytest.fixture(scope="module", params=["built-in", "engine"])
def game(request, tmp_path_factory):
    library = os.environ.get(ENVIRONMENT_VARIABLE, "none") if request.param == "engine" else "none"
    if request.param == "engine" and library in ("", "none"):
        pytest.skip(f"needs gzdoom.pk3, in ${ENVIRONMENT_VARIABLE}")
    path = tmp_path_factory.mktemp("graph") / "mod.zs"
    monsters = "".join(monster(name, *it) for name, it in (KNOWN | UNKNOWN).items())
    path.write_text(f'version "4.10"\n{monsters}{OTHERS}', encoding="utf-8")
    game = painchance.load(path, engine_pk3=library)
    assert game.check().errors == ()
    return game


def figures(game, name):
    return [(it.case, it.min, it.max, it.tics) for it in game.show(name).attacks]


@pytest.mark.parametrize("name", KNOWN)
def test_a_figure_is_worked_out_and_is_what_is_dealt(game, name):
    low, high = KNOWN[name][2]
    assert figures(game, name) == [("", low, high, 8)]
    arena = game.arena(seed=1, fast=True)
    victim, attacker = arena.spawn("Cyberdemon", x=300, y=400), arena.spawn(name, x=370, y=400)
    arena.hurt(attacker, 1, source=victim)
    while victim.health == 4000 and arena.tic < 70:
        arena.step(1)
    assert low <= 4000 - victim.health <= high


@pytest.mark.parametrize("name", UNKNOWN)
def test_no_figure_is_given_that_the_game_decides(game, name):
    (attack,) = game.show(name).attacks
    assert (attack.max, attack.most, attack.per_second) == (None, None, None)


def test_shared_code_is_worked_out_for_each_class(game):
    most = [game.show(it).attacks[0].max for it in ("Base", "Bigger", "Stronger", "Base")]
    assert most == [20, 30, 70, 20]


def test_a_test_of_melee_range_makes_two_cases(game):
    assert figures(game, "Both") == [("in reach", 40, 40, 8), ("out of reach", 3, 24, 8)]


def test_an_override_that_sets_the_pace_leaves_no_rate(game):
    assert [it[1:] for it in figures(game, "Hasty")] == [(3, 24, None)] * 2


def test_a_weapon_is_followed_through_its_jumps_and_actions(game):
    (attack,) = game.show("Gun").attacks
    assert (attack.min, attack.max, attack.tics, attack.repeats) == (12, 12, 5, True)


def test_properties_have_their_lines_and_what_they_were(tmp_path):
    path = tmp_path / "a.dec"
    path.write_text(
        'actor Big : ZombieMan {\nHealth 90\nDropItem "Shell" 9\n'
        "Damage (2 * random(1, 3))\n-SOLID }"
    )
    shown = {it.name: it for it in painchance.load(path).show("Big").properties}
    assert (shown["health"].value, shown["health"].stock) == ("90", "20")
    assert [it.position.line for it in shown.values() if it.position] == [2, 3, 4, 5]
    assert [it for it in shown if "dropitem" in it] == ['dropitem "Shell"']
    assert shown["damage"].value == "(2 * random(1, 3))"
    assert "-SOLID" in shown["flags"].value.split()


def test_what_a_fight_is_told():
    made = program(
        """
        class Shells : Ammo {}
        class Casing : Actor { Default { Projectile; } States { Spawn: TNT1 A 9; Stop; } }
        class Egg : Actor { States { Spawn: TNT1 AA 9 { Spawn("Demon", pos); } Stop; } }
        class Hen : Demon { States { Death:
            TNT1 A 1 A_SpawnProjectile("Casing");
            TNT1 A 1 A_SpawnItemEx("Egg");
            TNT1 A 1 { A_SpawnProjectile("Rocket"); }
            TNT1 A 1 { A_FaceTarget(); }
            TNT1 A 1 A_Wander;
            Stop; } }
        class Gun : Pistol {
            action void Load() { if (CountInv("Shell")) A_GiveInventory("Shells"); }
            States { Reload: TNT1 A 1 Load(); Goto Ready; } }
        """
    )
    hen, classes = made.classes["hen"], made.classes
    activities = [survey.activity(made, it) for it in hen.info.states]
    assert activities == ["", "", "attacks", "faces", "moves"]
    assert survey.heirs(made, hen) == [classes["demon"]]
    assert survey.items_used(made, classes["gun"]) == ([classes["shell"]], [classes["shells"]])
    assert [survey.is_harmful(made, classes[it]) for it in ("casing", "egg")] == [False, True]


@pytest.mark.parametrize(
    ("choice", "most"), [('"BaronBall"', 64), ('random(0, 1) ? "BaronBall" : "Rocket"', None)]
)
def test_an_event_handler_is_asked_what_it_replaces(tmp_path, choice, most):
    (tmp_path / "mapinfo").write_text('gameinfo { AddEventHandlers = "Swap" }')
    (tmp_path / "zscript").write_text(
        'version "4.10" class Swap : EventHandler { override void CheckReplacement(ReplaceEvent e) '
        f'{{ if (e.Replacee == "DoomImpBall") e.Replacement = {choice}; }} }}'
    )
    assert [it.max for it in painchance.load(tmp_path).show("imp").attacks] == [24, most]


def test_code_that_is_built_to_be_costly_is_not_followed(tmp_path):
    def function(n):
        calls = "".join(f"F{n + 1}(a * 9 + {it});" for it in range(9))
        return f"void F{n}(int a) {{ {'if (health) {' * 90}{calls}{'}' * 90} }}\n"

    members = "".join(map(function, range(30))) + "void F30(int a) { A_Explode(a); }"
    items = "".join(
        f"class I{n} : Inventory {{ override void DoEffect() "
        f'{{ A_GiveInventory("I{(n + 1) % 900}"); }} }}'
        for n in range(900)
    )
    action = '{ F0(1); A_GiveInventory("I0"); }'
    (tmp_path / "a.zs").write_text(f'version "4.10" {monster("T", action, members)}{items}')
    game = painchance.load(tmp_path / "a.zs")
    assert [it.most for it in game.show("T").attacks] == [None]
    assert game.check().findings == ()
