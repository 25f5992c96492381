"""The player uses a mod's weapon as a person must."""

import pytest

from tests.engines.zdoom.mods import load

PARTS = """version "4.10"
class Round : Ammo { Default { Inventory.MaxAmount 3; } }
class Heat : Ammo { Default { Inventory.MaxAmount 100; } }
class Post : Actor { Default { Health 70; Radius 20; Height 56; Monster; +DONTTHRUST } }
class Casing : Actor { Default { Projectile; Speed 4; } States { Spawn: TNT1 A 9; Stop; } }
class Gun : Weapon {
    int count;
    action void A_Shoot(int damage = 10, int flags = 0) {
        A_FireBullets(0, 0, 1, damage, "BulletPuff", flags | FBF_NORANDOM);
    }
    States {
    Select: TNT1 A 1 A_Raise; Loop;
    Deselect: TNT1 A 1 A_Lower; Loop;
    Ready: TNT1 A 1 A_WeaponReady; Loop;
    Fire: TNT1 A 1; Goto Ready;
    }
}
"""
MAGAZINE = """Weapon.AmmoType1 "Round"; Weapon.AmmoUse1 1; Weapon.AmmoType2 "Clip";
    +WEAPON.AMMO_OPTIONAL"""
FEED = """Reload: TNT1 A 20;
    Feed: TNT1 A 0 A_TakeInventory("Clip", 1);
        TNT1 A 0 A_GiveInventory("Round");
        TNT1 A 0 A_JumpIfInventory("Round", 0, "Ready");
        Loop;"""
WITH_KEY = "Ready: TNT1 A 1 A_WeaponReady(WRF_ALLOWRELOAD); Loop;"


def duel(tmp_path, states, defaults="", **options):
    text = f"{PARTS} class Tried : Gun {{ Default {{ {defaults} }} States {{ {states} }} }}"
    options = {"stance": "pinned", "max_seconds": 30} | options
    return load(tmp_path, text).duel("Tried", "Post", trials=1, **options)


def figures(result):
    assert (result.wins.a, result.unsupported) == (1, ())
    return result.shots.mean, result.tics_to_kill.mean, result.ammo.mean


def test_a_magazine_that_reloads_by_itself(tmp_path):
    states = """Fire: TNT1 A 0 A_JumpIfNoAmmo("Reload");
        TNT1 A 5 A_Shoot(10, FBF_USEAMMO);
        TNT1 A 0 A_FireProjectile("Casing", 0, false);
        Goto Ready;"""
    assert figures(duel(tmp_path, states + FEED, MAGAZINE)) == (7, 6 * 5 + 2 * 20, 7)


def test_a_magazine_that_needs_the_key(tmp_path):
    states = """Fire: TNT1 A 0 A_JumpIfNoAmmo("Click");
        TNT1 A 5 A_Shoot(10, FBF_USEAMMO); Goto Ready;
        Click: TNT1 A 30; Goto Ready;"""
    found = figures(duel(tmp_path, WITH_KEY + states + FEED, MAGAZINE))
    assert found == (7, 6 * 5 + 2 * 21, 7)  # he presses a tic after he sees it full


def test_a_magazine_in_a_field_is_found_by_its_clicks(tmp_path):
    states = """Fire: TNT1 A 0 A_JumpIf(invoker.count == 0, "Click");
        TNT1 A 5 { invoker.count--; A_Shoot(); } Goto Ready;
        Click: TNT1 A 2; Goto Ready;
        Reload: TNT1 A 20 { invoker.count = 3; } Goto Ready;"""
    shots, tics, _ = figures(duel(tmp_path, WITH_KEY + states))
    assert shots == 7
    assert 0 <= tics - (6 * 5 + 2 * 20) <= 8


def test_a_counter_of_heat_starts_cold(tmp_path):
    states = """Fire: TNT1 A 0 A_JumpIfInventory("Heat", 50, "Cool");
        TNT1 A 5 { A_Shoot(10, FBF_USEAMMO); A_GiveInventory("Heat", 10); } Goto Ready;
        Cool: TNT1 A 40 A_TakeInventory("Heat"); Goto Ready;"""
    found = figures(duel(tmp_path, states, 'Weapon.AmmoType "Clip"; Weapon.AmmoUse 1;'))
    assert found == (7, 6 * 5 + 40, 7)


def test_he_lets_go_of_a_weapon_that_waits_for_that(tmp_path):
    states = """Fire: TNT1 A 5 A_Shoot;
        Spent: TNT1 A 1 A_JumpIf(!(player.cmd.buttons & BT_ATTACK), "Ready"); Loop;"""
    assert figures(duel(tmp_path, states))[:2] == (7, 6 * 6)


def test_he_charges_for_as_long_as_pays(tmp_path):
    states = """Fire: TNT1 A 1 { invoker.count = 0; }
        Hold: TNT1 A 1 { invoker.count++; }
        TNT1 A 0 A_ReFire;
        TNT1 A 10 A_Shoot(invoker.count < 30 ? 1 : 35); Goto Ready;"""
    shots, tics, _ = figures(duel(tmp_path, states))
    assert shots == 2
    assert 40 <= tics <= 50


def test_he_pumps_with_the_other_trigger(tmp_path):
    states = """Fire: TNT1 A 5 { if (!invoker.count++) A_Shoot(); } Goto Ready;
        AltFire: TNT1 A 9 { invoker.count = 0; } Goto Ready;"""
    shots, tics, _ = figures(duel(tmp_path, states))
    assert shots == 7
    assert 0 <= tics - 6 * (5 + 9) <= 6 * 2  # a tic to change his finger, each way


@pytest.mark.parametrize(
    "helper",
    [
        "States { Spawn: TNT1 AA 1 A_Explode(1, 1, 0); Stop; }",
        "Default { Projectile; Speed 90; DamageFunction 1; } States { Spawn: TNT1 A -1; Stop; }",
    ],
)
def test_a_weapons_helper_is_no_shot_of_its_own(tmp_path, helper):
    gun = """class Tried : Gun { States {
        Fire: TNT1 A 1 A_FireProjectile("Helper"); TNT1 A 4 A_Shoot(25); Goto Ready; } }"""
    game = load(tmp_path, f"{PARTS} class Helper : Actor {{ {helper} }} {gun}")
    assert figures(game.duel("Tried", "Post", trials=1))[0] == 3


def test_stamina_is_no_ammunition(tmp_path):
    states = """Ready: TNT1 A 1 { A_TakeInventory("Heat", 1); A_WeaponReady(); } Loop;
        Fire: TNT1 A 5 A_Shoot(10, FBF_USEAMMO); Goto Ready;"""
    result = duel(tmp_path, states, 'Weapon.AmmoType "Clip"; Weapon.AmmoUse 1;')
    assert figures(result) == (7, 6 * 5, 7)


def test_alt_fire(tmp_path):
    states = "Fire: TNT1 A 5 A_Shoot; Goto Ready; AltFire: TNT1 A 9 A_Shoot(35); Goto Ready;"
    result = duel(tmp_path, states, fire="alt")
    assert (result.fire, *figures(result)) == ("alt", 2, 9, 0)


def test_he_walks_up_with_a_blow_that_a_script_deals(tmp_path):
    states = """Fire: TNT1 A 5 {
        FLineTraceData hit;
        LineTrace(angle, 64, pitch, offsetz: 32, data: hit);
        if (hit.HitActor) hit.HitActor.DamageMobj(self, self, 10, 'Melee');
    } Goto Ready;"""
    assert figures(duel(tmp_path, states, stance="free"))[0] == 7


@pytest.mark.parametrize(
    ("states", "options", "cause"),
    [
        ("Fire: TNT1 A 5; Goto Ready;", {}, "never-fired"),
        ("Fire: TNT1 A 5; Goto Ready;", {"awake": True}, "never-fired"),
        ("Fire: TNT1 A 5 A_Shoot; Goto Ready;", {"fire": "alt"}, "never-fired"),
        ("Fire: TNT1 A 5 A_Shoot; TNT1 A -1; Stop;", {}, "stopped"),
    ],
)
def test_a_weapon_that_does_not_fire_says_why(tmp_path, states, options, cause):
    result = duel(tmp_path, states, max_seconds=4, **options)
    assert result.timeout_causes == {cause: 1}
    assert any("Tried" in it for it in result.notes) == (cause == "never-fired")
