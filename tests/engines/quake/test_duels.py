"""Fights in the example mod, and in ones that are made from it."""

import functools
import re
import shutil

import pytest

import painchance
from painchance import InputError
from painchance.duel.job import DuelJob, Series
from painchance.frontend import replays
from painchance.results.duel import DuelOptions
from tests.engines.quake.mods import EXAMPLE, RELEASED, game
from tests.support import compile_quakec

MORE = """

void() hatch = { self.takedamage = 2; self.solid = 3; monster_wasp(); };
void() brood_die =
{
	local entity young;

	young = spawn();
	setorigin(young, self.origin);
	young.think = hatch;
	young.nextthink = time + 1;
	any_die();
};
void() monster_brood = { monster_wasp(); self.th_die = brood_die; };
void() monster_egg =
{
	local entity shell;

	shell = self;
	self = spawn();
	self.origin = shell.origin;
	monster_wasp();
	remove(shell);
};
void() leech =
{
	self.owner.enemy.health = self.owner.enemy.health - 3;
	self.nextthink = time + 0.5;
};
void() monster_leech =
{
	local entity aura;

	Arrive(100);
	self.th_run = any_stand;
	aura = spawn();
	aura.owner = self;
	aura.think = leech;
	aura.nextthink = 3.25;
};
void() monster_post = { Arrive(60); self.th_run = self.blocked; self.th_stand = main; };
void() monster_late = { Arrive(60); self.nextthink = (random() > 0.05); };
void() monster_idol = { setsize(self, '-16 -16 -24', '16 16 40'); };
"""


@functools.cache
def duel(a, b, path=EXAMPLE, **options):
    return game(path).duel(a, b, **{"trials": 12, "jobs": 1, **options})


def built(folder, edit):
    shutil.copytree(EXAMPLE.parent, folder, dirs_exist_ok=True)
    for source in folder.glob("*.qc"):
        source.write_text(edit(source.name, source.read_text("ascii")), "ascii")
    compile_quakec(folder)
    return folder


@pytest.fixture(scope="module")
def more(tmp_path_factory):
    return built(tmp_path_factory.mktemp("more"), lambda name, it: it + MORE * (name == "hooks.qc"))


@pytest.mark.sample
def test_a_weapon_is_the_mods_own():
    result = duel("lg", "ogre")
    assert (result.skill, result.distance, result.wins.a) == (1, 320, 12)
    assert (result.shots.mean, result.ammo.mean) == (7, 7)  # 30 a cell, against 200
    assert result.seconds_to_kill.mean == pytest.approx(0.65, abs=0.04)
    assert result.tics_to_kill.max == round(result.seconds_to_kill.max * 35)
    assert duel("impulse-8", "monster_ogre") == result


def test_a_weapon_with_no_ammunition_has_shots_too():
    result = duel("axe", "hell-knight")
    assert result.wins.a == 12 and result.ammo.max == 0 and result.shots.min >= 13


@pytest.mark.sample
def test_staggers_are_counted_and_timed():
    result = duel("ssg", "hell-knight", distance=64, stance="pinned")
    # Hits at 0, 0.7... 2.8 s. The first and the third stagger it for 0.5 s, and the fifth kills.
    assert (result.shots.mean, result.pains.mean) == (5, 2)
    assert result.pain_share.mean == pytest.approx(1 / 2.85, abs=0.02)


def test_nightmare_keeps_the_ogre_down_for_longer():
    normal, nightmare = (duel("sg", "ogre", skill=it, trials=60) for it in (1, "nightmare"))
    assert nightmare.pain_share.mean > normal.pain_share.mean + 0.05
    assert nightmare.threat.mean < normal.threat.mean


def test_his_own_blast_is_told_from_the_monsters_harm():
    result = duel("rl", "hell-knight", distance=96, stance="pinned")
    assert result.self_damage.min > 50
    assert result.damage_taken.mean == pytest.approx(result.self_damage.mean + result.threat.mean)


def test_he_can_lose():
    result = duel("axe", "2xogre", health=50)
    assert result.wins.b == 12 and result.damage_taken.min >= 50


@pytest.mark.parametrize(("armor", "share"), [(100, 0.3), (150, 0.6), (200, 0.8)])
def test_armor_is_of_the_kind_that_holds_so_much(armor, share):
    options = DuelOptions(skill=1, armor=armor)
    state = Series(DuelJob(game()._engine, "sg", "ogre", options)).duel.begin(0).server.state
    at = state.program.fields
    assert state.get(1, at.armorvalue) == armor
    assert state.get(1, at.armortype) == pytest.approx(share)


def test_groups_fight_until_one_side_is_dead():
    result = duel("3xhell-knight", "2xwasp", trials=4)
    assert (result.wins.a, result.timeouts) == (4, 0)


def test_a_timeout_has_its_cause():
    assert duel("axe", "wasp", trials=2, max_seconds=6, stance="pinned").timeout_causes == {
        "out-of-reach": 2
    }
    assert duel("sg", "ogre", trials=2, max_seconds=1).timeout_causes == {"outlasts": 2}


def test_a_moving_player_takes_less_and_goes_after_his_target():
    taken = [duel("sg", "ogre", player=it, awake=True).threat.mean for it in ("turret", "skilled")]
    assert taken[1] < taken[0] / 3
    assert duel("axe", "ogre", player="casual", room="pillars", trials=4).wins.a == 4


def test_he_does_not_fire_rockets_at_his_feet_if_he_has_another_weapon():
    assert duel("rl+ssg", "hell-knight", distance=96, stance="pinned").self_damage.mean < (
        duel("rl", "hell-knight", distance=96, stance="pinned").self_damage.mean / 2
    )


def test_kill_all_waits_for_what_a_death_brings_forth(more):
    plain, whole = (duel("lg", "brood", more, kill_all=it, trials=4) for it in (False, True))
    assert (plain.shots.mean, whole.wins.a) == (3, 4) and whole.seconds_to_kill.min > 1.4
    one, same = (duel("lg", "wasp", more, kill_all=it, trials=4) for it in (False, True))
    assert (one.seconds_to_kill, one.damage_taken) == (same.seconds_to_kill, same.damage_taken)


def test_a_monster_that_never_hunts_is_not_made_to(more):
    assert duel("lg", "post", more, trials=2, max_seconds=1).shots.mean == 2
    assert duel("axe", "post", more, trials=1, max_seconds=1).timeouts == 1


def test_a_level_in_which_a_monster_never_starts_is_loaded_again(more):
    assert duel("lg", "late", more, trials=60, max_seconds=1).timeouts == 0


def test_a_spawner_fights_as_what_it_leaves(more):
    assert duel("lg", "egg", more, trials=2).shots.mean == 3


def test_health_that_is_taken_directly_counts(more):
    result = duel("axe", "leech", more, trials=2, max_seconds=2)
    assert result.damage_taken.mean == 12


def test_a_mod_can_name_its_damage_function(tmp_path):
    folder = built(tmp_path, lambda _, text: text.replace("T_Damage", "DealHarm"))
    with pytest.raises(InputError, match="--damage-function"):
        painchance.load(folder).duel("sg", "ogre")
    named = painchance.load(folder, damage_function="DealHarm")
    assert named.duel("sg", "ogre", trials=12, jobs=1).pains == duel("sg", "ogre").pains


def test_armor_that_comes_with_the_weapons_is_told_of_and_left_out_of_a_diff(tmp_path):
    gift = "if (self.impulse == 9) { self.armorvalue = 200; self.armortype = 0.8; }\n"
    shield = "damage = ceil(damage * (1 - victim.armortype));"

    def edit(_, text):
        text = text.replace("damage = ceil(damage);", shield)
        return re.sub(r"(PlayerPostThink =\s*\{)", lambda it: it[0] + gift, text)

    folder = built(tmp_path, edit)
    plain, armored = duel("sg", "ogre"), duel("sg", "ogre", folder)
    assert armored.threat.mean < plain.threat.mean / 3 and len(armored.notes) > len(plain.notes)
    assert duel("sg", "ogre", folder, health=1000).threat == plain.threat
    cell = {"weapons": "sg", "monsters": "ogre", "trials": 30, "jobs": 1, "cache": False}
    assert game().diff(game(folder), **cell).identical


def test_a_slot_can_hold_a_second_weapon(tmp_path):
    toggle = "if (self.impulse == 2 && self.weapon == 2) self.impulse = 8;"
    toggle = f"if (self.impulse == 8) self.impulse = 0; {toggle}"

    def edit(_, text):
        return re.sub(r"(PlayerPostThink =\s*\{)", lambda it: it[0] + toggle, text)

    folder = built(tmp_path, edit)
    names = [it.name for it in game(folder).show().actors if it.kind == "weapon"]
    assert names[-2:] == ["rocket-launcher", "impulse-2x2"]
    assert duel("impulse-2x2", "ogre", folder).ammo == duel("lg", "ogre").ammo
    assert duel("sg", "ogre", folder).ammo == duel("sg", "ogre").ammo


def test_a_cvar_reaches_the_server():
    floating = painchance.load(EXAMPLE, cvars={"sv_gravity": 1})
    fight = {"trials": 2, "jobs": 1, "max_seconds": 3, "stance": "pinned"}
    assert floating.duel("gl", "ogre", **fight).timeouts == 2  # the grenades fly over it
    assert game().duel("gl", "ogre", **fight).timeouts == 0


@pytest.mark.parametrize(
    ("sides", "options", "words"),
    [
        (("sg", "idol"), {}, "cannot be hurt"),
        (("impulse-77", "ogre"), {}, "selects no weapon"),
        (("ogre", "sg"), {}, "is a weapon"),
        (("sg", "ogre"), {"distance": 40}, "least is 49"),
        (("sg", "ogre"), {"skill": 4}, "0 to 3"),
        (("sg", "ogre"), {"fast": True}, "fast"),
        (("sg", "ogre"), {"fire": "alt"}, "trigger"),
    ],
)
def test_what_cannot_be_fought_is_refused(more, sides, options, words):
    with pytest.raises(InputError, match=words):
        game(more).duel(*sides, trials=1, **options)


def test_a_mod_with_no_player_has_only_infights():
    with pytest.raises(InputError, match="PutClientInServer"):
        game(RELEASED).duel("sg", "ogre")
    assert duel("ogre", "statue", RELEASED, trials=2).timeouts == 0


def test_the_room_grows_for_a_long_distance():
    assert duel("ng", "ogre", distance=2000, trials=2).wins.a == 2


def test_a_replay_is_of_the_fight():
    result = duel("rl", "ogre", trial=3)
    [replay] = replays(game(), "rl", "ogre", None, result).values()
    assert (replay.winner, replay.tics) == ("a", result.tics_to_kill.mean)
    assert [it.role for it in replay.tracks[:3]] == ["a", "b", "missile"]
    assert [(it.poses[0].x, it.poses[0].y) for it in replay.tracks[:2]] == [(-160, 0), (160, 0)]
    assert sum(it.amount for it in replay.marks if (it.what, it.side) == ("hit", "b")) == 200


def test_pain_fires_the_mods_weapon():
    result = game().pain("hell-knight", by="lg", skill=1, trials=4)
    assert (result.damage, result.hits_to_kill.mean) == (30, 9)
    assert result.interval == pytest.approx(0.1, abs=0.015)
    pellets = game().pain("hell-knight", by="ssg", skill=1, trials=4)
    assert (pellets.damage, pellets.hits_to_kill.mean) == (56, 5)
    typed = game().pain("hell-knight", by="ssg", damage=25, skill=1, trials=4)
    assert typed.hits_to_kill.mean == 10


def test_pain_follows_a_change_to_the_weapon(tmp_path):
    halved = "damage = ceil(damage / 2);"
    folder = built(tmp_path, lambda _, it: it.replace("damage = ceil(damage);", halved))
    assert game(folder).pain("hell-knight", by="lg", skill=1, trials=4).hits_to_kill.mean == 17


def test_the_arena_shows_a_stagger_and_lets_him_run():
    arena = game().arena()
    ogre = arena.spawn("ogre", 0, 400)
    arena.hurt(ogre, 10, source=arena.player)
    assert (ogre.state, ogre.health, ogre.target) == ("Pain", 190, arena.player)
    assert [it.detail[:5] for it in arena.events if it.kind == "flinch"] == ["ogre_"]
    arena.step(14, forward=50)
    assert arena.player.momentum[0] == pytest.approx(320 / 35)
    arena.step(35)
    assert arena.player.momentum[0] == pytest.approx(0, abs=3) and 130 < arena.player.x < 220
