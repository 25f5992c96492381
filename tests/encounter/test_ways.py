"""He finds his way to what has woken, and the fight's end says what he could not get to."""

import pytest

from tests.encounter.rooms import line_with, plan_of, play
from tests.support import compiled_only
from tools.cases.gridmap import Mark, Room

pytestmark = compiled_only

# No monster walks out of a pen, and each hears through the gap that leads to it.
PEN = Room(edge=Mark(flags=2))


def penned(text, **rooms):
    return plan_of(text, under={"i": PEN, "z": PEN} | rooms.pop("under", {}), **rooms)


def assert_cleared(result, kills=1):
    assert result.ends == {"cleared": result.trials}
    assert result.kills.min == result.kills.max == kills


MAZE = """
P.....
     .
......
.
.....i
"""


@pytest.mark.parametrize("player", ["casual", "skilled"])
@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity"])
def test_round_walls(tmp_path, player, rules):
    assert_cleared(play(tmp_path, penned(MAZE), player=player, rules=rules))


def test_through_passages_with_little_to_spare(tmp_path):
    assert_cleared(play(tmp_path, plan_of(MAZE, 48, under={"i": PEN})))


def test_along_slanting_walls(tmp_path):
    plan = penned(MAZE)
    plan.jitter = 24
    assert_cleared(play(tmp_path, plan))


def test_the_turret_does_not_go_looking(tmp_path):
    result = play(tmp_path, penned(MAZE), player="turret")
    assert (result.ends, result.kills.max) == ({"no-fight": 8}, 0)


CORNER = """
P.abe..
      .
      .
  i....
"""


def test_up_stairs(tmp_path):
    rooms = {"a": Room(24), "b": Room(48), "e": Room(72)}
    assert_cleared(play(tmp_path, penned(CORNER, **rooms)))


def test_not_up_a_step_that_is_too_high(tmp_path):
    result = play(tmp_path, penned(CORNER, a=Room(), b=Room(), e=Room(25)))
    assert (result.ends, result.left.min) == ({"no-fight": 8}, 1)


@pytest.mark.parametrize(
    ("special", "give", "kills"), [(1, "", 1), (31, "", 1), (26, "", 0), (26, "blue-key", 1)]
)
def test_through_a_door_if_he_has_its_key(tmp_path, special, give, kills):
    plan = penned(CORNER, a=Room(), b=Room(ceiling=0, edge=Mark(special)), e=Room())
    assert play(tmp_path, plan, give=f"chaingun,{give}").kills.mean == kills


@pytest.mark.parametrize("special", [62, 123])
def test_up_a_lift(tmp_path, special):
    lift = Room(128, 320, tag=1, edge=Mark(special, 1))
    assert_cleared(play(tmp_path, penned(CORNER, a=Room(0, 320), b=lift, e=Room(128, 320))))


def test_through_a_teleporter(tmp_path):
    plan = penned(
        "P.a  T...\n        .\n      i..", a=Room(edge=Mark(97, 1)), under={"T": Room(tag=1)}
    )
    assert_cleared(play(tmp_path, plan))


def test_round_slime_and_not_through_it(tmp_path):
    plan = penned(".......\nP.aaaa.\n      .\n  i....", a=Room(special=16))
    result = play(tmp_path, plan)
    assert_cleared(result)
    assert "map" not in [it.name for it in result.damage_by]


def test_not_over_an_exit(tmp_path):
    plan = penned(".......\nP.aaaa.\n      .\n  i....", a=Room(edge=Mark(52)))
    assert_cleared(play(tmp_path, plan))


def test_past_a_barrel_by_shooting_it(tmp_path):
    plan = plan_of("P......o...\n          .\n          .\n    i......", 48, under={"i": PEN})
    assert_cleared(play(tmp_path, plan))


def test_to_a_shot_at_what_he_cannot_walk_to(tmp_path):
    plan = penned("P....\n    .\n    .\n    .\n    i", under={"i": Room(96)})
    assert_cleared(play(tmp_path, plan))


def test_with_no_gun_that_is_a_timeout_and_no_win(tmp_path):
    plan = penned("P..d\n   .\n   .\n   a", a=Room(96))
    plan.put(3002, 3, 0)
    result = play(tmp_path, plan, give="berserk", ammo="bullets=0", health=1000)
    assert (result.ends, result.survived, result.timeouts) == ({"no-ammo": 8}, 0, 8)


def closet(special):
    """The imps hear him through a slit, and their door is worked from the far end of a ledge."""
    rooms = {"a": Room(ceiling=0, tag=1), "b": Room(250), "e": Room(100, edge=Mark(special, 1))}
    return plan_of("e.z.bb\n..P.ai\n....ai", **rooms)


def test_what_stays_shut_in_is_counted_apart(tmp_path):
    result = play(tmp_path, closet(2))
    assert result.ends == {"out-of-reach": 8}
    assert (result.woken.mean, result.kills.mean, result.left.mean) == (3, 1, 2)
    assert result.seconds.max < 5  # the wait for them is no part of the fight


@pytest.mark.parametrize("special", [2, 86, 103, 61, 46, 133, 0x3C00 | 0x23, 0x3800 | 0x63])
@pytest.mark.parametrize("rules", ["boom", "eternity"])
def test_a_trigger_lets_it_out(tmp_path, special, rules):
    plan = closet(special)
    assert_cleared(play(tmp_path, plan, trigger=line_with(plan, special), rules=rules), 3)


def test_with_nothing_to_fight_he_tries_a_switch(tmp_path):
    plan = plan_of("e...\n..P.ai", a=Room(ceiling=0, tag=1), e=Room(100, edge=Mark(103, 1)))
    assert_cleared(play(tmp_path, plan))


def test_he_fetches_ammunition_when_he_has_none(tmp_path):
    plan = penned("s....\n    .\nP....\n.\n.....i")
    result = play(tmp_path, plan, give="shotgun", ammo="shells=0,bullets=0")
    assert_cleared(result)
    assert result.ammo_used["shells"].min > 0


def test_he_takes_a_medikit_only_if_he_needs_it(tmp_path):
    def picked_up(health):
        plan = plan_of("  m\nP......\n      .\n      .\n  Y....", under={"Y": PEN})
        result = play(tmp_path, plan, health=health, give="", player="casual")
        assert result.died == result.trials
        return result.damage_taken.max - health

    assert (picked_up(30), picked_up(100)) == (25, 0)


def test_he_does_not_blow_himself_up_among_pillars(tmp_path):
    plan = plan_of("P........\n. . . . .\n.........\n. . . . .\n....B...B\n.B.......")
    result = play(tmp_path, plan, give="rocket,ssg", health=500, trials=20)
    assert_cleared(result, 3)
    assert sum(it.damage for it in result.damage_by if it.name == "player") < 10
