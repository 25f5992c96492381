"""The player who moves, and the terms of a fair fight, under ZDoom's rules."""

from dataclasses import replace
from functools import cache

import pytest

import painchance
from painchance.duel.job import DuelJob, Series
from painchance.model.player.kinds import TURRET_REACTION
from painchance.model.score import A_WON
from painchance.results.duel import DuelOptions
from tests.engines.zdoom.mods import load
from tests.engines.zdoom.test_weapons import FEED, MAGAZINE, PARTS, WITH_KEY
from tests.support import compiled_only

BOSSES = """version "4.10"
class Phase : ZombieMan { States {
    Death: POSS H 60 A_NoBlocking; POSS I -1 A_SpawnItemEx("Demon"); Stop; XDeath: Stop; } }
class Egg : Actor { States { Spawn: BAL1 A 50; BAL1 A 1 A_SpawnItemEx("Demon"); Stop; } }
class Layer : ZombieMan { States { Death: POSS H 1 A_SpawnItemEx("Egg"); Stop; XDeath: Stop; } }
class Scripted : ZombieMan {
    override void Die(Actor source, Actor inflictor, int flags, Name type) {
        Super.Die(source, inflictor, flags, type);
        A_NoBlocking();
        Spawn("Demon", pos);
    } }
class Unlucky : ZombieMan { States {
    Death: POSS H 60; POSS I -1 A_SpawnItemEx("Demon", failchance: 256); Stop; XDeath: Stop; } }
"""
LAUNCHER = """class Bomb : Actor {
    Default { Projectile; -NOGRAVITY; Gravity 0.5; Speed 16; Radius 6; Height 8; Damage 10; }
    States { Spawn: MISL A -1; Stop; } }
class Lobber : Gun { Default { +WEAPON.NOAUTOAIM }
    States { Fire: TNT1 A 20 A_FireProjectile("Bomb"); Goto Ready; } }
class Snail : DoomPlayer { Default { Player.ForwardMove 0.5; Player.SideMove 0.25; } }
class Mule : DoomPlayer {
    override void Tick() { Super.Tick(); speed = CountInv("Clip") > 20 ? 0.1 : 1; } }
"""


@cache
def stock():
    return painchance.load(rules="gzdoom", engine_pk3="none")


def set_up(game, a, b, options, **terms):
    setup = Series(DuelJob.of(game._engine, a, b, DuelOptions(**options))).setup
    return game._engine.duel(replace(setup, **terms))


@cache
def threat(monster, player):
    """Damage a second, to a player who holds his fire."""
    options = {"player": player, "awake": True, "max_seconds": 15, "distance": 384}
    duel = set_up(stock(), "ssg", monster, options, holds_fire=True, keeps_range=True)
    return sum(duel.fight(it).damage_taken for it in range(20)) / (20 * 15)


@compiled_only
@pytest.mark.parametrize("monster", ["imp", "cacodemon", "baron"])
def test_he_dodges_plain_fireballs(monster):
    turret, casual, skilled = (threat(monster, it) for it in ("turret", "casual", "skilled"))
    assert skilled < 0.15 * turret
    assert skilled <= casual < turret


@compiled_only
def test_bullets_and_homing_missiles_are_the_greater_threat():
    assert threat("chaingunner", "skilled") > 0.4 * threat("chaingunner", "turret")
    for monster in ("chaingunner", "revenant"):
        assert threat(monster, "skilled") > threat("baron", "skilled")


@compiled_only
@pytest.mark.parametrize(("monster", "least"), [("baron", 38), ("cyberdemon", 21)])
def test_he_wins_with_100_health(monster, least):
    terms = {"player": "skilled", "awake": True, "health": 100}
    assert stock().duel("ssg", monster, trials=40, jobs=1, **terms).wins.a >= least


@compiled_only
def test_pillars_are_the_answer_to_an_arch_vile():
    terms = {"player": "skilled", "awake": True, "trials": 20, "jobs": 1}
    taken = [
        stock().duel("ssg", "arch-vile", room=it, **terms).threat for it in ("open", "pillars")
    ]
    assert taken[1].mean < 0.5 * taken[0].mean


def test_he_circles_and_keeps_off_the_walls():
    options = {"player": "skilled", "awake": True, "max_seconds": 15}
    with set_up(stock(), "ssg", "baron", options, holds_fire=True).begin(0) as fight:
        places = []
        while fight.run(5):
            places.append((fight.actors[0].x, fight.actors[0].y))
        assert fight.score.shots == 0
    assert max(abs(it) for place in places for it in place) < 1000
    assert all(max(axis) - min(axis) > 300 for axis in zip(*places, strict=True))


def test_an_awake_monster_hunts_him_from_the_first_tic():
    duel = set_up(stock(), "pistol", "2xZombieman", {"awake": True, "room": "pillars"})
    with duel.begin(0) as fight:
        while fight.score.first_shot < 0:
            fight.run(1)
        assert [it.target for it in fight.actors[1:]] == [fight.actors[0]] * 2
        while fight.score.shots == 0:
            fight.run(1)
        assert fight.score.tics() == TURRET_REACTION + 4  # the pistol's own delay


@pytest.mark.parametrize("boss", ["Phase", "Layer", "Scripted"])
def test_a_second_form_must_die_too(tmp_path, boss):
    game = load(tmp_path, BOSSES)
    first, both = (set_up(game, "pistol", boss, {"kill_all": it}).fight(0) for it in (False, True))
    assert (first.damage_dealt, both.damage_dealt, both.outcome) == (20, 170, first.outcome)


def test_the_wait_for_a_second_form_that_never_comes_is_not_counted(tmp_path):
    game = load(tmp_path, BOSSES)
    one, other = (game.duel("pistol", "Unlucky", trial=0, kill_all=it) for it in (False, True))
    assert (one.shots, one.tics_to_kill, one.kill_tic) == (
        other.shots,
        other.tics_to_kill,
        other.kill_tic,
    )


@compiled_only
def test_a_monster_that_respawns_need_not_die_again():
    options = {"kill_all": True, "skill": 5, "stance": "pinned", "distance": 700}
    with set_up(stock(), "pistol", "zombieman+baron", options).begin(1) as fight:
        while fight.run():
            pass
        assert (len(fight.actors), len(fight.roster.brood), fight.score.outcome) == (3, 1, A_WON)


def test_what_a_monsters_script_spawns_is_a_threat(tmp_path):
    options = {"kill_all": True, "distance": 40, "max_seconds": 6}
    score = set_up(load(tmp_path, BOSSES), "fist", "Scripted", options).fight(0)
    assert (score.damage_taken > 0, score.self_damage) == (True, 0)


def test_a_monster_that_endures_flinches_and_lives():
    options = {"awake": True, "max_seconds": 3}
    score = set_up(stock(), "chaingun", "zombieman", options, endures=True).fight(0)
    assert (score.tics(), score.damage_dealt > 60, score.pains > 5) == (105, True, True)


@pytest.mark.parametrize("player", ["turret", "skilled"])
def test_he_changes_to_the_weapon_that_suits(player):
    duel = set_up(stock(), "pistol+plasma", "baron", {"player": player, "max_seconds": 4})
    with duel.begin(0) as fight:
        fight.run()
        assert fight.world.player.ready_weapon.kind.name == "PlasmaRifle"
        assert fight.close().ammo == fight.score.shots > 5


@pytest.mark.parametrize(
    ("weapon", "reach", "spread", "speed", "splash"),
    [("fist", 64, 0, 0, 0), ("ssg", 2048, 11, 0, 0), ("rocket", 2048, 0, 20, 128)],
)
def test_what_he_learns_of_a_weapon(weapon, reach, spread, speed, splash):
    [arm] = set_up(stock(), weapon, "imp", {"player": "casual"}).plan.arms
    found = arm.reach, arm.spread, arm.speed, arm.splash
    assert found == pytest.approx((reach, spread, speed, splash), abs=1)


@pytest.mark.parametrize(("player", "ahead", "aside"), [("Snail", 0.5, 0.25), ("Mule", 1, 1)])
def test_he_knows_his_own_speed_and_travels_light(tmp_path, player, ahead, aside):
    (tmp_path / "zscript.txt").write_text(PARTS + LAUNCHER)
    game = painchance.load(tmp_path, player_class=player)
    plan = set_up(game, "pistol", "Post", {"player": "casual"}).plan
    assert [amount for _, amount in plan.endless] == [10 if player == "Mule" else 200]
    body = plan.moves.body
    found = body.forward_speed, body.side_speed, body.agility
    assert found == pytest.approx((50 / 3 * ahead, 40 / 3 * aside, 3 / 32), rel=0.02)


def test_he_lobs_a_missile_that_falls(tmp_path):
    game, terms = load(tmp_path, PARTS + LAUNCHER), {"distance": 400, "max_seconds": 4}
    level, lobbed = (
        set_up(game, "Lobber", "Post", terms | {"player": it}, keeps_range=True).fight(0)
        for it in ("turret", "skilled")
    )
    assert (level.damage_dealt, lobbed.damage_dealt > 0) == (0, True)


def test_he_reloads_on_the_move(tmp_path):
    states = """Fire: TNT1 A 0 A_JumpIfNoAmmo("Click");
        TNT1 A 5 A_Shoot(10, FBF_USEAMMO); Goto Ready;
        Click: TNT1 A 30; Goto Ready;"""
    gun = f"class Tried : Gun {{ Default {{ {MAGAZINE} }} States {{ {WITH_KEY}{states}{FEED} }} }}"
    result = load(tmp_path, PARTS + gun).duel("Tried", "Post", trial=0, player="skilled")
    assert (result.wins.a, result.ammo.mean) == (1, result.shots.mean)
    assert result.tics_to_kill.mean <= result.shots.mean * (5 + 21 / 3) + 10
