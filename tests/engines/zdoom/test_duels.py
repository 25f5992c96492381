"""Fights under ZDoom's rules, against those measured in ZDoom 2.8.1."""

import csv
import math
from functools import cache

import pytest

import painchance
from painchance.duel.job import DuelJob, Series
from painchance.engines.zdoom.duel.duel import ZDoomDuel
from painchance.results.duel import DuelOptions
from tests.engines.zdoom.mods import load
from tests.support import CASES, is_compiled

MEASURES = ("shots", "tics_to_kill", "pains", "attacks", "damage_taken")
SAMPLE = [("Avenger", "PlasmaRifle"), ("Gunner", "Bolter")]


@cache
def game(name="duels"):
    return painchance.load(CASES / "zdoom" / f"{name}.dec", rules="zdoom")


def cases(name):
    with open(CASES / "zdoom" / f"{name}.csv", encoding="utf-8", newline="") as stream:
        for row in csv.DictReader(stream):
            marks = [pytest.mark.sample] * ((row["monster"], row["weapon"]) in SAMPLE)
            title = "-".join(row[it] for it in ("monster", "weapon", "stance"))
            yield pytest.param(name, row, id=title, marks=marks)


@pytest.mark.conformance
@pytest.mark.parametrize(("mod", "row"), [*cases("duels"), *cases("varied")])
def test_a_measured_duel(mod, row):
    trials = 1000 if is_compiled() else 100
    engine = game(mod)._engine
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


def test_a_fight_cannot_be_exported(tmp_path):
    with pytest.raises(painchance.InputError, match="not exact to the tic"):
        game().duel("ssg", "Bruiser", trial=0, export=tmp_path)


RIFLE = """
actor Round : Ammo { Inventory.MaxAmount 3 }
actor Target { Health 70 Radius 20 Height 56 Monster +DONTTHRUST }
actor Rifle : Weapon replaces Chaingun {
    Weapon.AmmoType1 "Round" Weapon.AmmoUse1 1 Weapon.AmmoType2 "Clip" +WEAPON.AMMO_OPTIONAL
    States {
    Select: TNT1 A 1 A_Raise
        Loop
    Ready: TNT1 A 1 A_WeaponReady
        Loop
    Fire: TNT1 A 0 A_JumpIfNoAmmo("Reload")
        TNT1 A 5 A_FireBullets(0, 0, 1, 10, "BulletPuff", FBF_USEAMMO | FBF_NORANDOM)
        TNT1 A 0 A_FireCustomMissile("Casing", 0, 0)
        Goto Ready
    Reload: TNT1 A 20
    Feed: TNT1 A 0 A_TakeInventory("Clip", 1)
        TNT1 A 0 A_GiveInventory("Round")
        TNT1 A 0 A_JumpIfInventory("Round", 0, "Ready")
        Loop
    }
}
actor Casing { Projectile Speed 4 States { Spawn: TNT1 A 9 A_FadeOut
    Loop } }
"""


def test_a_custom_weapon_with_a_magazine(tmp_path):
    result = load(tmp_path, RIFLE).duel("chaingun", "Target", trials=3, jobs=1)
    assert (result.a, result.shots.mean, result.ammo.mean) == ("Rifle", 7, 6)
    assert result.tics_to_kill.mean == 6 * 5 + 2 * 20


def test_what_is_reached_and_not_simulated_is_named(tmp_path):
    text = """actor Odd : DoomImp { Health 300 +PUSHABLE States {
        Missile: TNT1 A 2 A_Teleport
            TNT1 A 2 ACS_NamedExecute("Boom")
            TNT1 A 2 A_CustomMissile("Absent")
            Goto See
        Raise: TNT1 A 2 A_NeverReached
            Stop
    } }"""
    assert set(load(tmp_path, text).duel("pistol", "Odd", trials=5, jobs=1).unsupported) == {
        "the flag PUSHABLE of Odd is not supported",
        "A_Teleport is not supported",
        "the ACS script Boom (ACS_NamedExecute) is not run",
        "the class Absent is not defined",
    }


def test_things_that_multiply_without_end_are_an_error(tmp_path):
    text = """actor Swarm : DoomImp { States { Spawn: TNT1 A 1
        TNT1 AAAAAAAA 0 A_SpawnItemEx("Swarm", 0, 0, 0, 0, 0, 0, 0, SXF_NOCHECKPOSITION)
        Loop } }"""
    with pytest.raises(painchance.InputError, match="multiply"):
        load(tmp_path, text).duel("pistol", "Swarm", trials=1, jobs=1)
