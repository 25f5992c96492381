"""What counts as a stagger, how long it lasts, and what counts as a monster."""

import pytest

from painchance import InputError
from tests.engines.quake.mods import EXAMPLE, ODD, RELEASED, game, normal


def test_a_choice_made_at_spawning_is_sampled_too():
    (outcome,) = normal("moody", trials=1024).outcomes
    assert outcome.expected == pytest.approx(0.75, abs=0.04)
    assert outcome.ci95[1] - outcome.ci95[0] < 0.06  # 128 spawnings would give 0.15


def test_a_stagger_that_does_not_end():
    result = normal("endless", trials=4)
    assert (result.status, result.outcomes[0].seconds) == ("stagger-does-not-end", None)
    assert "In burst1 it dies or is removed." in normal("bubble", trials=4).because


@pytest.mark.parametrize(
    ("monster", "status"), [("ghost", "cannot-be-hurt"), ("vanisher", "removes-itself")]
)
def test_monsters_that_cannot_be_measured(monster, status):
    assert (normal(monster).status, normal(monster).outcomes) == (status, ())


def test_a_hit_before_it_has_settled():
    result = normal("ogre", EXAMPLE, at=1.05)
    assert result.status == "cannot-be-hurt"
    assert "later it can" in result.because[0]


def test_a_killing_hit_staggers_nothing():
    result = normal("ogre", EXAMPLE, damage=200.5, trials=8)
    assert (result.outcomes, result.damage_taken) == ((), 201)
    assert any("kills it" in sentence for sentence in result.because)


def test_damage_taken_is_read_before_it_heals():
    assert normal("sleeper", EXAMPLE, damage=30, trials=8).damage_taken == 30


def test_a_stagger_that_waits_to_land():
    assert normal("thrown", trials=8).outcomes[0].seconds == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(
    ("monster", "words"),
    [("angry", "straight to"), ("roused", "straight to"), ("shiver", "not think")],
)
def test_what_is_not_a_stagger_is_still_mentioned(monster, words):
    result = normal(monster, trials=8)
    assert result.outcomes == ()
    assert any(words in sentence for sentence in result.because)


def test_any_length_is_one_outcome_with_a_range():
    (outcome,) = normal("dazed", trials=256).outcomes
    assert (outcome.state, outcome.expected) == ("dazed1", 1)
    assert outcome.seconds == pytest.approx(2, abs=0.02)
    assert outcome.seconds_range == pytest.approx((1, 3), abs=0.02)


def test_a_length_that_is_chosen_later():
    short, long = normal("stumbler", trials=4096).outcomes
    assert (short.seconds, long.seconds) == (0.2, 1.2)
    assert long.expected == pytest.approx(0.1, abs=0.02)


def test_an_attack_is_no_part_of_the_stagger_before_it():
    assert normal("vengeful", trials=8).outcome("wince1").seconds == 0.2


def test_frames_written_out_in_full():
    assert normal("plain", trials=8).outcome("plain_pain1").seconds == 0.2


def test_map_keys():
    keys = {"spawnflags": "6", "message": "soft", "movedir": "1 2 3", "health": 42}
    result = game(ODD).pain("keyed", skill=1, fields=keys, trials=8)
    assert (result.health, result.expected) == (42, 1)
    assert normal("keyed", trials=8).expected == 0


def test_support_functions_are_not_monsters():
    census = game(ODD)._engine.census
    assert census.skipped == ("monster_idol_precache", "monster_keyed_spawn", "monster_use")
    assert {"monster_moody", "monster_idol", "monster_ghost", "npc_guard"} <= {*census.monsters}


@pytest.mark.parametrize(
    "name", ["Hell-Knight", "monster_hell_knight", "HELLKNIGHT", "death knight"]
)
def test_names(name):
    assert normal(name, EXAMPLE, trials=1).monster == "monster_hell_knight"


def test_weapons_are_streams_in_a_mod_with_no_player():
    result = normal("hell_knight", RELEASED, by="SSG", trials=4)
    assert (result.damage, result.interval, result.hits, result.expected) == (56, 0.7, 15, 8)
    assert result.hits_to_kill.mean == 5
    assert "own code is not run" in result.because[0]
    assert normal("statue", EXAMPLE, by="ssg", damage=7, trials=4).damage_taken == 7
    rocket = normal("brute", RELEASED, by="rocket", hits=1)
    assert rocket.expected == pytest.approx(110.5 / 160, abs=0.01)  # T_Damage rounds up


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"monster": "orge"}, "did you mean Ogre"),
        ({"monster": "main"}, "no monster named"),
        ({"monster": ""}, "no monster named"),
        ({"skill": 4}, "no skill"),
        ({"by": "bfg"}, "Quake's weapons"),
        ({"damage": float("nan")}, "damage must be"),
        ({"damage": -1}, "damage must be"),
        ({"hits": 0}, "hits must be"),
        ({"hits": 2.5}, "hits must be"),
        ({"trials": 2.5}, "trials must be"),
        ({"fields": {"origin": [None, 1, 2]}}, "three numbers"),
        ({"hits": 5000, "interval": 1}, "last hit"),
        ({"at": 0.5}, "starts at 1"),
        ({"trials": 0}, "trials must be"),
        ({"type": "fire"}, "no damage type"),
        ({"fields": {"helth": 1}}, "did you mean health"),
        ({"fields": {"health": "lots"}}, "needs a number"),
        ({"fields": {"health": "inf"}}, "needs a number"),
        ({"fields": {"origin": "1 2"}}, "three numbers"),
        ({"fields": {"enemy": 1}}, "not of a kind"),
        ({"fields": {"think": "nothing"}}, "no function"),
    ],
)
def test_bad_questions(options, words):
    with pytest.raises(InputError, match=words):
        game().pain(**{"monster": "ogre", **options})


def test_the_least_interval_is_as_none():
    least, none = (
        game().pain("ogre", skill=1, hits=2, trials=4, interval=it) for it in (1e-320, 0)
    )
    assert least.hits_to_kill == none.hits_to_kill
