"""What a move would run the player into, over the next two thirds of a second."""

from __future__ import annotations

from typing import Final, final

from painchance.model.player.kinds import Body
from painchance.model.player.maths import length
from painchance.model.player.room import Room
from painchance.model.player.senses import Senses, Sight

STEP: Final = 4.0  # GLANCE
_HORIZON: Final = 24.0
_GLANCES: Final = 6
_CLAW: Final = 72.0  # the gap between boxes that he keeps from an enemy
_FALLING: Final = 0.2  # more than the dip of a missile that homes
_CLEARANCE: Final = 20.0  # and from a missile


@final
class Spot:
    """Where he imagines himself after some glances."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0


@final
class Dangers:
    def __init__(self, body: Body, room: Room, senses: Senses, speed: float) -> None:
        self.path = [Spot() for _ in range(_GLANCES)]
        self._body = body
        self._room = room
        self._senses = senses
        self._speed = speed
        self._missiles: list[Sight] = []
        self._enemies: list[Sight] = []

    def gather(self, prey: Sight | None, pivot_x: float, pivot_y: float) -> bool:
        """Lists what could come near him in the time, and says whether there is any.

        He means to touch his `prey`, and goes round the pivot.
        """
        senses = self._senses
        time = senses.time
        if self._missiles:
            self._missiles.clear()
        if self._enemies:
            self._enemies.clear()
        for it in senses.missiles.all:
            if it.known_from <= time and self._may_reach(it):
                it.ends = self._room.flight(it.x, it.y, it.vx, it.vy)
                if it.fall > _FALLING:  # it may bounce
                    it.ends = _HORIZON + STEP
                self._missiles.append(it)
        for it in senses.enemies.all:
            if (
                it.known_from <= time
                and it is not prey
                and self._may_meet(it, it.x == pivot_x and it.y == pivot_y)
            ):
                self._enemies.append(it)
        return len(self._missiles) + len(self._enemies) > 0

    def risk(self, enough: float) -> float:
        """About 1 for each hit that `path` would run into."""
        risk = 0.0
        for it in self._enemies:
            risk += self._risk_of_enemy(it)
        for it in self._missiles:
            if risk >= enough:
                break
            risk += self._risk_of_missile(it)
        return risk

    def _may_reach(self, it: Sight) -> bool:
        senses = self._senses
        dx, dy = senses.x - it.x, senses.y - it.y
        closing = (dx * it.vx + dy * it.vy) / it.distance
        if closing < 0.0 and it.distance > 96.0 + it.splash * 1.5:
            return False
        return it.distance - it.splash - 64.0 < (max(closing, 0.0) + self._speed * 0.7) * _HORIZON

    def _may_meet(self, it: Sight, is_pivot: bool) -> bool:
        senses = self._senses
        gap = it.distance - it.radius - self._body.radius - _CLAW
        closing = ((senses.x - it.x) * it.vx + (senses.y - it.y) * it.vy) / it.distance
        if is_pivot:  # he goes round it, and so no nearer
            return gap < 16.0 + max(closing, 0.0) * _HORIZON * 0.5
        return gap < (max(closing, 0.0) + self._speed * 0.6) * _HORIZON

    def _risk_of_enemy(self, it: Sight) -> float:
        berth = it.radius + self._body.radius + _CLAW
        x, y = it.x, it.y
        risk = 0.0
        for spot in self.path:
            x += it.vx * STEP
            y += it.vy * STEP
            square = (spot.x - x) * (spot.x - x) + (spot.y - y) * (spot.y - y)
            if square < berth * berth:
                depth = (berth - length(spot.x - x, spot.y - y)) * (1.0 / _CLAW)
                risk += depth * depth * 0.5
        return risk

    def _risk_of_missile(self, it: Sight) -> float:
        senses, body = self._senses, self._body
        touch = (it.radius + body.radius) * 1.3  # boxes meet sooner corner to corner
        berth = touch + _CLEARANCE
        if it.fall > _FALLING:  # a grenade may go off wherever it is
            berth = max(berth, it.splash * 0.8)
        vx, vy, vz, z = it.vx, it.vy, it.vz, it.z
        x, y = it.x, it.y
        dx, dy = senses.x - x, senses.y - y
        tics = 0.0
        risk = 0.0
        for spot in self.path:
            if tics + STEP > it.ends:
                left = it.ends - tics
                blast = it.splash + body.radius - length(dx - vx * left, dy - vy * left)
                return max(risk, blast / (it.splash + body.radius)) if it.splash > 0.0 else risk
            x += vx * STEP
            y += vy * STEP
            z += (vz - it.fall * 0.5 * STEP) * STEP
            vz -= it.fall * STEP
            tics += STEP
            by_x, by_y = spot.x - x - dx, spot.y - y - dy
            toward = -(dx * by_x + dy * by_y)
            if toward > 0.0 or tics == STEP or it.fall > _FALLING:
                share = max(0.0, min(toward / (by_x * by_x + by_y * by_y + 1e-6), 1.0))
                miss_x, miss_y = dx + by_x * share, dy + by_y * share
                is_low = z < senses.z + body.height + it.radius + _CLEARANCE + abs(vz) * STEP
                if is_low and miss_x * miss_x + miss_y * miss_y < berth * berth:
                    miss = length(miss_x, miss_y)
                    hit = min((berth - miss) / (berth - touch), 1.0) + (berth - miss) / berth
                    risk = max(risk, hit * (1.0 - tics * (0.5 / _HORIZON)))
            dx += by_x
            dy += by_y
        return risk
