"""Fights under ZDoom's rules, against those measured in ZDoom 2.8.1 and GZDoom."""

import csv
import math
from functools import cache

import pytest

import painchance
from painchance.diagnostics import Fault
from painchance.duel.job import DuelJob, Series
from painchance.engines.zdoom.duel.duel import ZDoomDuel
from painchance.results.duel import DuelOptions
from tests.engines.zdoom.mods import load
from tests.support import CASES, compiled_only, is_compiled

MEASURES = ("shots", "tics_to_kill", "pains", "attacks", "damage_taken")
SAMPLE = [("Avenger", "PlasmaRifle"), ("Gunner", "Bolter")]


@cache
def game(name="duels", rules="zdoom"):
    return painchance.load(CASES / "zdoom" / f"{name}.dec", rules=rules)


def cases(name, rules="zdoom", table=None):
    with open(CASES / "zdoom" / f"{table or name}.csv", encoding="utf-8", newline="") as stream:
        for row in ({"stance": "free"} | it for it in csv.DictReader(stream)):
            marks = [pytest.mark.sample] * ((row["monster"], row["weapon"]) in SAMPLE)
            title = "-".join([rules, *(row[it] for it in ("monster", "weapon", "stance"))])
            yield pytest.param(name, rules, row, id=title, marks=marks)


@pytest.mark.conformance
@pytest.mark.parametrize(
    ("mod", "rules", "row"),
    [*cases("duels"), *cases("varied"), *cases("duels", "gzdoom", "gzdoom-duels")],
)
def test_a_measured_duel(mod, rules, row):
    trials = 1000 if is_compiled() else 100
    engine = game(mod, rules)._engine
    options = DuelOptions(stance=row["stance"], skill=3)
    series = Series(DuelJob.of(engine, row["weapon"], row["monster"], options))
    series.duel = ZDoomDuel(engine.duels, series.setup, as_measured=True)
    series.play_to(trials)
    result = series.result()
    assert not result.unsupported
    for name in (it for it in MEASURES if f"{it}_mean" in row):
        ours, mean, sd = getattr(result, name), float(row[f"{name}_mean"]), float(row[f"{name}_sd"])
        error = math.sqrt(sd**2 / int(row["trials"]) + ours.sd**2 / trials)
        assert abs(ours.mean - mean) <= 4 * error + 0.001, name


@pytest.mark.parametrize(
    "monster",
    "zombieman shotgun-guy chaingunner imp demon lost-soul cacodemon baron arachnotron "
    "pain-elemental revenant mancubus arch-vile spider-mastermind cyberdemon".split(),
)
def test_every_stock_monster_fights_back(monster):
    result = painchance.load(rules="gzdoom").duel(
        "pistol" if monster == "pain-elemental" else "fist",
        monster,
        trials=4,
        jobs=1,
        max_seconds=20,
        distance=300,
        stance="pinned" if monster in ("zombieman", "shotgun-guy") else "free",  # or they die first
    )
    assert result.damage_taken.max > 0
    assert not result.unsupported


@pytest.mark.parametrize(
    "weapon", "fist berserk chainsaw pistol shotgun ssg chaingun rocket plasma bfg".split()
)
def test_every_stock_weapon_kills(weapon):
    result = painchance.load(rules="gzdoom").duel(weapon, "imp", trials=5, jobs=1)
    assert (result.wins.a, result.unsupported) == (5, ())


def test_monsters_fight_each_other_and_the_player_can_lose():
    stock = painchance.load(rules="zdoom")
    assert stock.duel("baron", "2xImp", trials=4, jobs=1).wins.a == 4
    assert stock.duel("pistol", "cyberdemon", trials=3, jobs=1, health=100).wins.b == 3


def test_a_trial_depends_on_its_seed_and_number_alone():
    one = game().duel("shotgun", "Bruiser", trials=6, jobs=1)
    assert one == game().duel("shotgun", "Bruiser", trials=6, jobs=1)
    longest = game().duel("shotgun", "Bruiser", trial=one.fights.longest)
    assert longest.tics_to_kill.mean == one.tics_to_kill.max


def test_a_fight_of_zdoom_cannot_be_exported(tmp_path):
    with pytest.raises(painchance.InputError):
        game().duel("ssg", "Bruiser", trial=0, export=tmp_path)
    assert not list(tmp_path.iterdir())


def test_what_is_reached_and_not_simulated_is_named(tmp_path):
    text = """actor Odd : DoomImp { Health 300 States {
        Missile: TNT1 A 2 ACS_NamedExecute("Boom")
            Goto See
        Raise: TNT1 A 2 Exit_Normal(0)
            Stop
    } }"""
    [unsupported] = load(tmp_path, text).duel("pistol", "Odd", trials=3, jobs=1).unsupported
    assert "ACS" in unsupported


def test_things_that_multiply_without_end_are_a_fault(tmp_path):
    text = """actor Swarm : DoomImp { +NOBLOCKMAP States { Spawn: TNT1 A 1
        TNT1 AAAAAAAA 0 A_SpawnItemEx("Swarm", 0, 0, 0, 0, 0, 0, 0, SXF_NOCHECKPOSITION)
        Loop } }"""
    with pytest.raises(Fault) as raised:
        load(tmp_path, text).duel("pistol", "Swarm", trials=1, jobs=1)
    assert (raised.value.problem.code, raised.value.position.line) == ("endless", 2)


@compiled_only
def test_a_pile_that_chokes_the_engine_is_a_fault_of_its_class(tmp_path):
    text = """actor Messy : DoomImp { States { Spawn: TNT1 A 1 A_SpawnDebris("Scrap")
        Loop } }
        actor Scrap { Health 1000 +SPECIAL States { Spawn: TNT1 A -1
        Stop } }"""
    with pytest.raises(Fault) as raised:
        load(tmp_path, text).duel("pistol", "Messy", trials=1, jobs=1)
    assert (raised.value.problem.code, raised.value.position.line) == ("endless", 3)


def test_an_abort_is_a_fault_with_its_line_and_trial(tmp_path):
    text = """class Rash : DoomImp {
        override void Die(Actor source, Actor inflictor, int flags, Name type) {
            master.health = 0;
        } }"""
    with pytest.raises(Fault) as raised:
        load(tmp_path, 'version "4.0"\n' + text).duel("ssg", "Rash", trials=3, jobs=1)
    fault = raised.value
    assert (fault.problem.code, fault.position.line, fault.trial) == ("vm-abort", 4, 0)


def test_a_spawner_hands_over_to_what_it_spawns(tmp_path):
    text = """actor Inner : RandomSpawner { DropItem "Cacodemon" }
    actor Dice : RandomSpawner replaces DoomImp { DropItem "Inner" }"""
    result = load(tmp_path, text).duel("chaingun", "imp", trials=2, jobs=1)
    assert (result.wins.a, result.warnings) == (2, ())
    assert 25 < result.shots.mean < 70


def test_a_weapons_name_follows_its_spawner_only_to_one_weapon(tmp_path):
    text = """actor One : Shotgun {} actor Two : Shotgun {}
    actor Sure : RandomSpawner replaces Shotgun { DropItem "One" DropItem "Shell" }
    actor Dice : RandomSpawner replaces Chaingun { DropItem "One" DropItem "Two" }"""
    game = load(tmp_path, text)
    assert game.duel("shotgun", "imp", trials=1).a == "One"
    with pytest.raises(painchance.InputError, match="One, Two"):
        game.duel("chaingun", "imp", trials=1)


def test_a_name_follows_an_event_handlers_replacement(tmp_path):
    (tmp_path / "mapinfo.txt").write_text('gameinfo { AddEventHandlers = "Swap" }')
    (tmp_path / "zscript.txt").write_text("""version "4.0"
    class Big : DoomImp { Default { Health 500; } }
    class Swap : EventHandler { override void CheckReplacement(ReplaceEvent e) {
        if (e.Replacee == "DoomImp") e.Replacement = "Big"; } }""")
    assert painchance.load(tmp_path).duel("ssg", "imp", trials=1).b == "Big"


def test_health_that_a_script_sets_counts(tmp_path):
    text = """version "4.0"
    class Own : DoomImp {
    override int DamageMobj(Actor i, Actor s, int d, Name m, int f, double a) {
        health -= 20;
        if (health <= 0) Die(s, i); else SetStateLabel("Pain");
        return 0; } }"""
    result = load(tmp_path, text).duel(
        "pistol", "Own", trials=2, jobs=1, distance=64, stance="pinned"
    )
    assert (result.shots.mean, result.pains.mean, result.wins.a) == (3, 2, 2)


def test_a_variable_and_a_player_class_reach_the_fight(tmp_path):
    (tmp_path / "cvarinfo.txt").write_text("server int toughness = 100;")
    (tmp_path / "zscript.txt").write_text("""version "4.0"
    class Strong : DoomPlayer { Default { DamageMultiply 2; } }
    class Post : Actor { Default { Monster; Height 56; }
        override void BeginPlay() { health = toughness; } }
    class Gun : Pistol { States {
        Fire: PISG A 5 A_FireBullets(0, 0, 1, 10, flags: FBF_NORANDOM); Goto Ready; } }""")

    def shots(**options):
        game = painchance.load(tmp_path, **options)
        return game.duel("Gun", "Post", trials=1, stance="pinned").shots.mean

    assert (shots(), shots(cvars={"toughness": 300}), shots(player_class="Strong")) == (10, 30, 5)


@pytest.mark.parametrize(
    ("patch", "is_refused"), [("Thing 12\nHit points = 5\n", True), ("[PARS]\npar 1 30\n", False)]
)
def test_a_patch_that_changes_play_is_refused_by_name(tmp_path, patch, is_refused):
    (tmp_path / "a.deh").write_text("Patch File for DeHackEd v3.0\n" + patch)
    game = painchance.load(tmp_path / "a.deh", rules="gzdoom")
    if is_refused:
        with pytest.raises(painchance.InputError) as raised:
            game.duel("ssg", "imp", trials=1)
        assert raised.value.position.file.endswith("a.deh")
    else:
        assert game.duel("ssg", "imp", trials=1).wins.a == 1


def test_naming_a_library_asks_for_gzdoom():
    assert painchance.load(engine_pk3="none").rules == "gzdoom"
