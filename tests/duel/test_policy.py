"""The moving player's policy by itself, with no engine."""

import math
import re
from itertools import pairwise

import pytest

from painchance.model.player import maths, senses
from painchance.model.player.arms import Arm, Arsenal
from painchance.model.player.kinds import GLANCE, KINDS, Body
from painchance.model.player.mind import NOBODY
from painchance.model.player.policy import Policy
from painchance.model.player.room import PILLARS, Room
from tests.support import ROOT

DOOM = Body(16, 56, 36, 16.7, 13.3, 0.094)
QUAKE = Body(16, 56, 40, 9.1, 9.1, 0.25)
SHOTGUN = Arm(spread=10, rate=5)
ROCKETS = Arm(speed=20, splash=128, rate=11)
each_body = pytest.mark.parametrize("body", [DOOM, QUAKE], ids=["doom", "quake"])


class Field:
    """A player who starts out facing east, enemies that stand, and missiles that fly straight."""

    def __init__(self, arm=SHOTGUN, body=DOOM, seed=0, pillars=False, surprised=False, at=(0, 0)):
        self.room, self.body = Room(1024, pillars), body
        self.policy = Policy("skilled", seed, self.room, body, [arm], surprised)
        self.place, self.velocity, self.yaw = complex(*at), 0j, 0.0
        self.enemies = []  # each a place and signs
        self.missiles = []  # each a place and a velocity
        self.time = self.damage = 0

    def tick(self):
        policy, at, body = self.policy, self.place, self.body
        if self.time % GLANCE == 0:
            speed = self.velocity
            policy.look(at.real, at.imag, 0, speed.real, speed.imag, self.yaw, self.damage)
            for number, (it, signs) in enumerate(self.enemies):
                policy.see_enemy(number, it.real, it.imag, 0, 24, 64, signs)
            for number, (it, speed) in enumerate(self.missiles):
                policy.see_missile(number, it.real, it.imag, 32, speed.real, speed.imag, 0, 6, 0)
        policy.act(at.real, at.imag, self.yaw)
        self.yaw = policy.yaw
        ahead = complex(math.cos(math.radians(self.yaw)), math.sin(math.radians(self.yaw)))
        wish = ahead * complex(policy.forward * body.forward_speed, -policy.side * body.side_speed)
        self.velocity += (wish - self.velocity) * body.agility
        self.place += self.velocity
        self.missiles = [(it + speed, speed) for it, speed in self.missiles]
        self.time += 1
        return self.place

    def run(self, tics):
        return [self.tick() for _ in range(tics)]


def test_his_trigonometry():
    for degrees in range(-180, 181, 3):
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        assert (maths.cosine(degrees), maths.sine(degrees)) == pytest.approx((x, y), abs=2e-4)
        assert abs(maths.wrapped(maths.bearing(9 * x, 9 * y) - degrees)) < 0.05


@each_body
def test_he_circles_at_his_weapons_range(body):
    for arm in (SHOTGUN, ROCKETS):
        field = Field(arm, body, at=(-700, 0))
        field.enemies = [(0j, 0)]
        path = field.run(700)[200:]
        assert all(abs(abs(it) - 24 - arm.best_gap(24)) < 48 for it in path)
        assert sum(abs(b - a) for a, b in pairwise(path)) > 2000


@each_body
@pytest.mark.parametrize("seed", range(6))
def test_he_steps_out_of_a_missiles_path(body, seed):
    field = Field(body=body, seed=seed)
    field.missiles = [(complex(400, 6 * seed - 15), -15 + 0j)]
    assert min(abs(field.tick() - field.missiles[0][0]) for _ in range(40)) > 32


def test_he_sees_no_missile_behind_him_or_behind_a_pillar():
    behind = Field()
    behind.missiles = [(-400 + 0j, 15 + 0j)]
    assert abs(behind.run(24)[-1]) < 1
    hidden = Field(pillars=True, at=(200, 320))
    hidden.missiles = [(700 + 320j, -15 + 0j)]
    assert abs(hidden.run(20)[-1] - (200 + 320j)) < 1


def test_he_needs_his_reaction_time_only_if_he_is_surprised():
    for surprised, wait in ((False, 0), (True, KINDS["skilled"].reaction)):
        field = Field(surprised=surprised)
        field.enemies = [(256 + 0j, 0)]
        field.run(wait)
        assert field.policy.target == NOBODY and not field.policy.fire
        field.tick()
        assert field.policy.fire


def test_he_turns_no_faster_than_he_can_and_fires_only_when_he_has():
    field = Field()
    field.enemies = [(-256 + 0j, 0)]
    for _ in range(6):
        field.tick()
        assert abs(field.policy.turn) == KINDS["skilled"].turn_speed and not field.policy.fire
    field.run(14)
    assert field.policy.fire


def test_he_backs_off_before_he_fires_a_rocket():
    field = Field(ROCKETS)
    field.enemies = [(90 + 0j, 0)]
    gaps = [abs(at - 90) - 24 for _ in range(70) if (at := field.tick()) and field.policy.fire]
    assert gaps and min(gaps) > ROCKETS.splash


@pytest.mark.parametrize("enemy", [950 + 950j, 990 + 0j, 600 + 700j, 0j])
@pytest.mark.parametrize("distance", [0, 1024, 2000])
def test_he_keeps_off_walls_and_out_of_corners(enemy, distance):
    field = Field()
    field.policy.keeps_distance = distance
    field.enemies = [(enemy, 0)]
    for at in field.run(700):
        across, along = sorted([abs(at.real), abs(at.imag)])
        assert across < 850 and along < 1000


def test_he_prefers_an_enemy_with_bullets_and_passes_over_a_minion():
    for signs, chosen in (((0, 0), 0), ((0, senses.INSTANT), 1), ((senses.MINION, 0), 1)):
        field = Field()
        field.enemies = list(zip([200 + 50j, 400 - 50j], signs, strict=True))
        field.tick()
        assert field.policy.target == chosen


@each_body
def test_he_hides_from_an_attack_that_he_has_learned_cannot_be_dodged(body):
    field = Field(body=body, pillars=True, at=(-200, 200))

    def attack():
        field.enemies = [(0j, senses.ATTACKING)]
        path = field.run(100)[-20:]
        return all(field.room.hides(0, 0, it.real, it.imag) for it in path)

    field.policy.keeps_distance = 240
    assert not attack()
    field.damage = 30
    field.run(GLANCE)
    field.enemies = [(0j, 0)]
    field.run(8)
    assert attack()


def test_he_reloads_when_empty_or_when_he_has_no_shot():
    cases = (1, 256, False), (0.3, 256, False), (0.3, -256, True), (0, 256, True)
    for magazine, enemy, reloads in cases:
        field = Field()
        field.policy.magazine = magazine
        field.enemies = [(complex(enemy), 0)]
        field.tick()
        assert field.policy.reload == reloads


def test_the_choice_of_weapon():
    arsenal = Arsenal([SHOTGUN, ROCKETS])
    moments = (0, 400), (40, 400), (50, 60), (120, 60), (400, 400)
    assert [arsenal.choose(time, gap, 24) for time, gap in moments] == [0, 1, 1, 0, 1]
    arsenal.empty = 0b10
    assert arsenal.choose(401, 400, 24) == 0
    assert Arsenal([ROCKETS, SHOTGUN]).choose(0, 60, 24) == 1


def test_things_at_no_sensible_place_are_ignored():
    field = Field()
    field.enemies = [(complex(it, 0), 0) for it in (math.nan, math.inf, 1e300, 0, 300)]
    field.missiles = [(0j, 0j), (100 + 0j, complex(math.inf, 0))]
    assert all(abs(it) < 1024 for it in field.run(100))


def test_a_pillar_hides_and_stops():
    room = Room(1024, True)
    for x, y in PILLARS:
        assert room.hides(0, 0, 2 * x, 2 * y) and not room.hides(0, 0, x / 2, y / 2)
    assert not room.hides(-900, 0, 900, 0)
    assert (room.flight(0, 320, 8, 0), room.flight(0, 0, 8, 0)) == (32, 128)


def test_the_manual_gives_his_numbers():
    page = (ROOT / "docs" / "guide" / "players.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| ([\d.]+) \| ([\d.]+) \|", page, re.MULTILINE)
    assert len(rows) == 8
    for name, *values in rows:
        assert [getattr(it, name) for it in KINDS.values()] == list(map(float, values))
