"""The moving player, and the terms that came with him, under Doom's and Eternity's rules."""

import pytest

import painchance
from painchance.model.score import A_WON, TIMED_OUT
from painchance.model.setup import DuelSetup, read_side
from tests.duel.duels import RULES, patched, stock
from tests.support import compiled_only, need_corpus

PLAYERS = ("turret", "casual", "skilled")
each_family = pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity"])

# An imp that leaves a demon, some tics after it has died.
TWO_FORMS = """
Frame 459
Unknown 1 = 13

[CODEPTR]
FRAME 459 = Spawn
"""


def duel(a, b, game=None, **terms):
    engine = (game or stock())._engine
    sides = read_side(engine, a, "fighter"), read_side(engine, b, "monster")
    return engine.duel(DuelSetup(*sides, **terms))


def scores(a, b, trials, game=None, **terms):
    return list(map(duel(a, b, game, **terms).fight, range(trials)))


def threat(monster, player, game=None, trials=60, **terms):
    terms = {"awake": True, "holds_fire": True, "keeps_range": True, "max_seconds": 10} | terms
    found = scores("ssg", monster, trials, game, player=player, **terms)
    return sum(it.damage_taken for it in found) / trials / terms["max_seconds"]


def steps(fight):
    """The world after each tic from the start of the clock."""
    while fight.run(1):
        if fight.score.first_shot >= 0:
            yield fight.world


@compiled_only
@each_family
def test_stock_monsters_come_out_as_players_know_them(rules):
    names = "imp", "cacodemon", "baron", "revenant", "chaingunner"
    rates = {name: [threat(name, it, stock(rules)) for it in PLAYERS] for name in names}
    for name in names[:3]:
        turret, casual, skilled = rates[name]
        assert skilled < 0.15 * turret and skilled < casual < turret
    assert rates["chaingunner"][2] > 0.8 * rates["chaingunner"][0]
    for player in (1, 2):
        assert rates["chaingunner"][player] > rates["revenant"][player] > rates["baron"][player]


@compiled_only
@pytest.mark.parametrize("awake", [False, True])
def test_with_100_health_he_beats_a_baron_and_mostly_a_cyberdemon(awake):
    def wins(monster, player):
        found = scores("ssg", monster, 100, player=player, health=100, awake=awake)
        return sum(it.outcome == A_WON for it in found)

    assert wins("baron", "skilled") >= 95
    assert wins("cyberdemon", "skilled") > 60 > wins("cyberdemon", "casual")


@compiled_only
def test_pillars_are_the_answer_to_an_arch_vile():
    def rate(player, room):
        return threat("arch-vile", player, trials=20, room=room, max_seconds=20)

    assert rate("turret", "pillars") > 0.8 * rate("turret", "open")
    assert rate("skilled", "pillars") < 0.3 * rate("skilled", "open")


@compiled_only
def test_he_keeps_out_of_his_own_splash():
    turret, skilled = (
        sum(it.self_damage for it in scores("rocket", "4xdemon", 30, player=player))
        for player in ("turret", "skilled")
    )
    assert skilled < 0.05 * turret


@compiled_only
@pytest.mark.parametrize("room", ["open", "pillars"])
@pytest.mark.parametrize("player", PLAYERS[1:])
@pytest.mark.parametrize("monsters", ["baron", "6xdemon", "3xrevenant", "2xpain-elemental"])
def test_he_never_sits_in_a_corner(monsters, player, room):
    terms = {"holds_fire": True, "max_seconds": 60, "distance": 1200}
    fight = duel("ssg", monsters, player=player, room=room, **terms).begin(0)
    places = [(abs(it.player.body.x) >> 16, abs(it.player.body.y) >> 16) for it in steps(fight)]
    assert sum(min(it) > 830 for it in places) < 35
    assert len({(x // 128, y // 128) for x, y in places}) > 8


@compiled_only
@pytest.mark.parametrize(
    ("mod", "dodged", "undodged"),
    [
        ("dehacked/herschel.deh", ["rocket-zombie", "winged-imp"], ["chaingunner"]),
        ("dehacked/volcanic-eruption.deh", ["cacodemon", "demon"], ["arch-vile"]),
        ("edf/a-big-mess", ["hell-knight", "mancubus"], ["spider-mastermind"]),
    ],
)
def test_the_monsters_of_real_mods(mod, dodged, undodged):
    game = painchance.load(need_corpus(mod))
    for name in dodged + undodged:
        turret, casual, skilled = (threat(name, it, game, 30) for it in PLAYERS)
        if name in dodged:
            assert skilled < 0.15 * turret and skilled < casual < turret
        else:
            assert skilled > 0.8 * turret
        assert all(it.outcome == A_WON for it in scores("ssg", name, 5, game, player="skilled"))


@each_family
@pytest.mark.parametrize("player", ["turret", "skilled"])
def test_he_changes_weapon_with_the_range(rules, player):
    terms = {"player": player, "distance": 700, "max_seconds": 4}
    fight = duel("shotgun+rocket", "baron", stock(rules), **terms).begin(0)
    names = [it.player.weapon.number for it in steps(fight)]
    assert list(dict.fromkeys(names)) == fight.plan.weapons
    assert fight.score.shots >= 3


def test_vanilla_can_choose_either_shotgun_but_not_the_fist_beside_the_chainsaw():
    fight = duel("shotgun+ssg", "baron", stock("vanilla"), player="casual").begin(0)
    assert next(steps(fight)).player.weapon.number == 2
    with pytest.raises(painchance.InputError):
        duel("fist+chainsaw", "imp", stock("vanilla"), player="casual")


@each_family
def test_awake_monsters_hunt_from_the_start_of_the_clock(rules):
    fight = duel("pistol", "3xdemon", stock(rules), awake=True).begin(0)
    world = next(steps(fight))
    assert all(it.target is world.player.body for it in fight.things[1:])
    fight.run(8)
    assert fight.score.shots == 0
    fight.run(6)
    assert fight.score.shots == 1


def test_an_awake_chaingunner_can_shoot_first():
    asleep, awake = (scores("ssg", "chaingunner", 12, awake=it) for it in (False, True))
    assert sum(it.attacks for it in asleep) == 0 < sum(it.attacks for it in awake)


@pytest.mark.parametrize("patch", [TWO_FORMS, "Thing 12\nDropped item = 13\n"])
@pytest.mark.parametrize("player", ["turret", "skilled"])
def test_kill_all_waits_for_a_second_form(tmp_path, player, patch):
    game = patched(tmp_path, patch)
    [plain], [whole] = (
        scores("ssg", "imp", 1, game, player=player, kill_all=it) for it in (False, True)
    )
    assert (plain.outcome, plain.damage_dealt) == (A_WON, 60)
    assert (whole.outcome, whole.damage_dealt) == (A_WON, 60 + 150)


@each_family
def test_kill_all_takes_in_a_spawners_brood(rules):
    [score] = scores("ssg", "pain-elemental", 1, stock(rules), player="skilled", kill_all=True)
    assert score.outcome == A_WON and len(score.fighters) >= 4 and not score.stands(False)


def test_kill_all_changes_nothing_for_a_monster_that_leaves_nothing():
    plain, whole = (
        [
            (it.tics(), it.shots, it.damage_taken)
            for it in scores("shotgun", "2ximp", 4, kill_all=it)
        ]
        for it in (False, True)
    )
    assert plain == whole


@pytest.mark.parametrize("player", PLAYERS)
def test_a_player_who_holds_fire_never_shoots_and_one_who_fires_kills_nothing_enduring(player):
    terms = {"player": player, "awake": True, "max_seconds": 3}
    [held] = scores("ssg", "zombieman", 1, holds_fire=True, **terms)
    [fired] = scores("ssg", "zombieman", 1, endures=True, **terms)
    assert (held.outcome, held.tics(), held.shots, held.notes) == (TIMED_OUT, 105, 0, 0)
    assert (fired.outcome, fired.tics(), fired.first_shot) == (TIMED_OUT, 105, held.first_shot)
    assert fired.damage_dealt > 100


def test_under_vanilla_his_fights_are_more_than_256():
    moving = duel("ssg", "imp", stock("vanilla"), player="casual", distance=900)
    assert moving.population is None
    assert len({moving.fight(3 + 256 * it).tics() for it in range(4)}) > 1


@pytest.mark.parametrize("rules", RULES)
def test_monsters_start_clear_of_the_pillars(rules):
    staged = duel("ssg", "12xmancubus", stock(rules), room="pillars").staging
    assert max(abs(it.x) for it in staged.map.things) + 48 <= 256
    assert scores("imp", "demon", 1, stock(rules), room="pillars")[0].outcome != TIMED_OUT
