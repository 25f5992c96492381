"""What a player knows of his weapons, and which of them he takes in hand."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.model.player.maths import RADIANS

MELEE: Final = 160.0  # a weapon that reaches no further is carried up to the monster
FAR: Final = 2048.0
SPRAY: Final = 45.0  # the spread of a BFG's rays

_TOUCHING: Final = 16.0
_NEAREST: Final = 160.0  # the gaps between which he fights with a gun
_FURTHEST: Final = 384.0
_SPLASH_ROOM: Final = 160.0  # beyond his own splash, since the target comes toward him
_MISSILE_TICS: Final = 16.0  # a monster does not get far in this time
_CHANGE_TICS: Final = 70  # he keeps a weapon for at least so long
_WORTH_A_CHANGE: Final = 1.4


@final
class Arm:
    """A gap is from the player's centre to the target's side."""

    def __init__(
        self,
        reach: float = FAR,
        spread: float = 0.0,
        speed: float = 0.0,
        splash: float = 0.0,
        rate: float = 1.0,
    ) -> None:
        self.reach = reach  # the widest gap at which it hurts
        self.spread = spread  # the most that a shot strays to one side
        self.speed = speed  # of its missile; 0 if it hits at once
        self.splash = splash  # the radius within which it hurts him too
        self.rate = rate  # its damage a tic if all hits, which only ranks it among the others
        self.is_melee = reach <= MELEE
        self._least_gap = splash + 48.0 if splash > 0.0 else -FAR

    def best_gap(self, radius: float) -> float:
        """As far off as it still hits a target of this radius well."""
        if self.is_melee:
            return max(self.reach * 0.75 - radius, _TOUCHING)
        gap = min(_FURTHEST, 1.25 * radius / (self.spread * RADIANS + 1e-6))
        if self.speed > 0.0:
            gap = min(gap, self.speed * _MISSILE_TICS)
        gap = max(gap, _NEAREST)
        if self.splash > 0.0:
            gap = max(gap, self.splash + _SPLASH_ROOM)
        return min(gap, self.reach * 0.75)

    def suits(self, gap: float) -> bool:
        return self._least_gap <= gap <= self.reach

    def worth(self, gap: float, radius: float) -> float:
        """The damage a tic that he expects of it. One that he should not fire is worth little."""
        if not self.suits(gap):
            return self.rate * 1e-3 / (1.0 + max(gap - self.reach, self._least_gap - gap))
        stray = (gap + radius) * self.spread * RADIANS
        if self.speed > 0.0:
            stray += 2.0 * gap / self.speed
        missed = max(0.0, 1.0 - radius / (stray + 1e-6))
        return self.rate * (1.0 - missed * missed)


@final
class Arsenal:
    """Any player's choice among his weapons, the turret's too. He starts with the first."""

    def __init__(self, arms: list[Arm]) -> None:
        self.arms = arms
        self.chosen: i64 = 0
        self.arm = arms[0]
        self.empty: i64 = 0  # a bit for each that has no ammunition left; the engine sets it
        self._keeps_until: i64 = 0
        self._has_begun = False

    def choose(self, time: i64, gap: float, radius: float) -> i64:
        """Gives the place in `arms` of the one that he wants against this target."""
        count: i64 = len(self.arms)
        is_empty = self.empty >> self.chosen & 1 != 0
        if not self._has_begun:  # he opens with the one in his hands, if it will do
            self._has_begun = True
            self._keeps_until = time + _CHANGE_TICS // 2 if self.arm.suits(gap) else time
        if count == 1 or (time < self._keeps_until and not is_empty):
            return self.chosen
        best = -1.0 if is_empty else self.arm.worth(gap, radius) * _WORTH_A_CHANGE
        for index in range(count):
            arm = self.arms[index]
            worth = arm.worth(gap, radius)
            if worth > best and not self.empty >> index & 1:
                best, self.chosen, self.arm = worth, index, arm
                self._keeps_until = time + _CHANGE_TICS
        return self.chosen
