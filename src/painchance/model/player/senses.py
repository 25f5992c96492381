"""What the player believes is around him. Nothing reaches the policy but through here."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.model.player.kinds import GLANCE, Kind
from painchance.model.player.maths import Dice, cosine, length, sine
from painchance.model.player.room import Room

# What can be told of an enemy, as bits.
ATTACKING: Final = 1  # it is winding up an attack, or making one
IN_PAIN: Final = 2
FAINT: Final = 4  # hard to aim at, as a spectre is
SHIELDED: Final = 8  # shots do nothing to it for now
MINION: Final = 16  # the fight can be won without killing it
INSTANT: Final = 32  # it is known for an attack from afar that cannot be dodged
SLOW_TO_STRIKE: Final = 64  # and that attack leaves the time to run for cover
WOUNDED: Final = 128  # he has hit it often

TIME_TO_HIDE: Final = 20  # an attack that takes so many tics to land is SLOW_TO_STRIKE
NEVER: Final = 1 << 40

_EARSHOT: Final = 160.0  # he hears the steps of an enemy so near
_GROWL: Final = 35  # and of any other, where it is once in so many tics
_HEARING_ERROR: Final = 0.1  # as a share of the distance
_WORLD: Final = 1e5  # a script can put a thing anywhere, or at no number at all
_TELEPORT: Final = 48.0  # a tic; nothing walks or leaps so fast
_STEP: Final = 4.0  # GLANCE


@final
class Sight:
    """An enemy or a missile, as he last made it out."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.listed: i64 = 0  # the last glance at which it existed
        self.sensed: i64 = -1  # and at which he saw or heard it
        self.known_from: i64 = NEVER  # when he has had the time to react to it
        self.in_view = False
        self.x = 0.0
        self.y = 0.0
        self.z = 0.0
        self.vx = 0.0
        self.vy = 0.0
        self.vz = 0.0
        self.radius = 0.0
        self.distance = 0.0
        # An enemy's.
        self.height = 0.0
        self.signs: i64 = 0
        self.learned: i64 = 0  # signs that he has found out for himself
        self.attack_known_from: i64 = NEVER
        self.attacked: i64 = -NEVER  # when he last saw it at that
        # A missile's.
        self.splash = 0.0
        self.fall = 0.0  # the upward speed that he has seen it lose in a tic
        self.ends = 0.0  # tics until it meets the room


@final
class Sights:
    def __init__(self) -> None:
        self.all: list[Sight] = []
        self._next: i64 = 0  # an engine lists things in the same order each time
        self._listed: i64 = 0
        self._highest: i64 = -1  # so that each of a flood of new things need not be searched for

    def find(self, number: i64, time: i64) -> Sight:
        count: i64 = len(self.all) if number <= self._highest else i64(0)
        self._highest = max(self._highest, number)
        self._listed += 1
        for _ in range(count):
            index = self._next if self._next < count else i64(0)
            self._next = index + 1
            sight = self.all[index]
            if sight.number == number:
                sight.listed = time
                return sight
        sight = Sight(number)
        sight.listed = time
        self.all.append(sight)
        self._next = 0
        return sight

    def forget_the_gone(self, time: i64) -> None:
        if self._listed != len(self.all):
            self.all = [it for it in self.all if it.listed == time]
        self._listed = self._next = 0


@final
class Senses:
    def __init__(self, kind: Kind, room: Room, dice: Dice, is_surprised: bool) -> None:
        self.enemies = Sights()
        self.missiles = Sights()
        self.time: i64 = 0  # of this glance
        self.x = 0.0
        self.y = 0.0
        self.z = 0.0
        self.vx = 0.0
        self.vy = 0.0
        self.fastest = 0.0  # of the missiles that he has seen
        self.is_heedful = True  # in a lapse he takes no notice of a new missile
        self._room = room
        self._dice = dice
        self._reaction = kind.reaction
        self._is_surprised = is_surprised
        self._edge = cosine(kind.view * 0.5)
        self._facing_x = 1.0
        self._facing_y = 0.0
        self._missile_was_near: i64 = -NEVER

    def face(self, yaw: float) -> None:
        self._facing_x, self._facing_y = cosine(yaw), sine(yaw)

    def _sees(self, x: float, y: float, distance: float, radius: float) -> bool:
        ahead = (x - self.x) * self._facing_x + (y - self.y) * self._facing_y
        if ahead + radius < distance * self._edge:
            return False
        return not self._room.hides(self.x, self.y, x, y)

    def enemy(
        self, number: i64, x: float, y: float, z: float, radius: float, height: float, signs: i64
    ) -> None:
        time = self.time
        distance = length(x - self.x, y - self.y)
        if not distance + abs(z) + abs(radius) < _WORLD:
            return
        it = self.enemies.find(number, time)
        was_in_view = it.in_view
        it.in_view = self._sees(x, y, distance, radius)
        if not it.in_view:
            it.vx = it.vy = 0.0
            is_loud = signs & ATTACKING != 0 or distance < _EARSHOT + radius
            if not is_loud and it.sensed >= 0 and time - it.sensed < _GROWL:
                it.distance = length(it.x - self.x, it.y - self.y)
                it.signs &= ~ATTACKING
                it.attack_known_from = NEVER
                return
            x += self._dice.error() * distance * _HEARING_ERROR * 0.5
            y += self._dice.error() * distance * _HEARING_ERROR * 0.5
        elif was_in_view:
            vx, vy = (x - it.x) * (1.0 / _STEP), (y - it.y) * (1.0 / _STEP)
            if abs(vx) + abs(vy) < _TELEPORT:
                it.vx += (vx - it.vx) * 0.5
                it.vy += (vy - it.vy) * 0.5
        if it.sensed < 0:
            it.known_from = time + self._reaction if time > 0 or self._is_surprised else time
        if signs & ATTACKING:
            it.attacked = time
            it.attack_known_from = min(it.attack_known_from, time + self._reaction)
        else:
            it.attack_known_from = NEVER
        it.sensed, it.signs, it.distance = time, signs | it.learned, distance
        it.x, it.y, it.z, it.radius, it.height = x, y, z, radius, height

    def missile(
        self,
        number: i64,
        x: float,
        y: float,
        z: float,
        vx: float,
        vy: float,
        vz: float,
        radius: float,
        splash: float,
    ) -> None:
        time = self.time
        distance = length(x - self.x, y - self.y)
        if not distance + abs(z) + abs(vx) + abs(vy) + abs(vz) + abs(radius) < _WORLD:
            return
        it = self.missiles.find(number, time)
        if distance < 64.0 + splash + (abs(vx) + abs(vy)) * _STEP:
            self._missile_was_near = time
        if not self._sees(x, y, distance, radius):
            it.known_from = NEVER
            return
        if it.known_from == NEVER:
            it.known_from = time + self._reaction if self.is_heedful else NEVER
            self.fastest = max(self.fastest, length(vx, vy))
        elif vz < it.vz:
            it.fall = (it.vz - vz) * (1.0 / _STEP)
        it.distance, it.radius, it.splash = distance, radius, splash
        it.x, it.y, it.z, it.vx, it.vy, it.vz = x, y, z, vx, vy, vz

    def blame(self) -> None:
        """He has been hurt. If not by a missile or a claw, he learns who strikes from afar."""
        time = self.time
        if time - self._missile_was_near <= 2 * GLANCE:
            return
        culprit: Sight | None = None
        for it in self.enemies.all:
            if it.distance < it.radius + _EARSHOT:
                return
            if time - it.attacked <= GLANCE:
                if culprit is not None:
                    return
                culprit = it
        if culprit is not None and not culprit.signs & INSTANT:
            began = culprit.attack_known_from - self._reaction
            culprit.learned = INSTANT | (SLOW_TO_STRIKE if time - began >= TIME_TO_HIDE else 0)
