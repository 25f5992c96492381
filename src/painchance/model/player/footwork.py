"""Where the player runs: round a pivot, along walls, and out of the way of what he sees coming.

He imagines the next two thirds of a second. If to go on as he is would be safe, he does. If not,
he imagines a few other moves, and makes the safest.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.model.player.kinds import Body, Kind
from painchance.model.player.maths import clamp, length
from painchance.model.player.room import Room, off_pillar
from painchance.model.player.senses import Senses, Sight

_STEP: Final = 4.0  # GLANCE
_STEPS: Final = 6
_HORIZON: Final = 24.0
_SWING: Final = 48  # the fewest tics between turns at walls
_PILLAR_GAP: Final = 20.0
_BRAKING: Final = 0.1  # he closes this share of a gap in a tic
_CLAW: Final = 72.0  # the gap between boxes that he keeps from an enemy
_FALLING: Final = 0.2  # more than the dip of a missile that homes
_CLEARANCE: Final = 20.0  # and from a missile

# How he moves toward the pivot or from it.
_TO_RING: Final = 0.0
_OUT: Final = 1.0
_IN: Final = -1.0


@final
class Spot:
    """Where he imagines himself after some glances."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0


@final
class Footwork:
    def __init__(self, kind: Kind, body: Body, room: Room, senses: Senses) -> None:
        # What he is after, which the policy sets.
        self.pivot_x = 0.0
        self.pivot_y = 0.0
        self.ring = 0.0  # the distance to keep from the pivot
        self.side = 1.0  # 1 is anticlockwise, which is to his right
        self.circling = 1.0  # the share of his speed that goes into that
        self.minds_walls = True
        self.can_pass = True  # there is room to go all the way round
        self.prey: Sight | None = None  # the enemy that he means to touch
        # What he does: the velocity that his keys ask for.
        self.push_x = 0.0
        self.push_y = 0.0

        self._body = body
        self._room = room
        self._senses = senses
        self._speed = body.side_speed * kind.pace
        self._most = max(self._speed, min(body.forward_speed, body.side_speed * 1.25) * kind.pace)
        left = (1.0 - body.agility) * (1.0 - body.agility)
        self._gain = 1.0 - left * left  # as `agility`, for a glance
        self._eagerness = max(0.0, 0.8 / self._gain - 1.0)
        self._lag = 1.0 / body.agility + 0.5 * _STEP
        self._path = [Spot() for _ in range(_STEPS)]
        self._missiles: list[Sight] = []
        self._enemies: list[Sight] = []
        self._may_turn_at: i64 = 0
        self._least = 0.0  # the cost of the best move so far
        self._best_along = 0.0
        self._best_outward = 0.0

    def decide(self) -> None:
        if not self.can_pass and self._senses.time >= self._may_turn_at:
            self._turn_at_wall()
        along = self.side * self.circling
        outward = _TO_RING
        if self._gather():
            self._least = self._risk(along, _TO_RING, 1e9)
            if self._least > 0.0:
                self._best_along, self._best_outward = along, _TO_RING
                self._search()
                along, outward = self._best_along, self._best_outward
                if along * self.side < 0.0:
                    self.side = -self.side
        senses = self._senses
        self._steer(senses.x, senses.y, senses.vx, senses.vy, along, outward)

    def _search(self) -> None:
        side = self.side
        if self.circling < 1.0:
            self._consider(side, _TO_RING, 0.01)
        self._consider(side, _OUT, 0.02)
        self._consider(side, _IN, 0.05)
        self._consider(-side, _TO_RING, 0.08)
        self._consider(-side, _OUT, 0.1)
        self._consider(0.0, _OUT, 0.12)
        self._consider(-side, _IN, 0.14)
        if self.circling > 0.0:
            self._consider(0.0, _TO_RING, 0.16)

    def _consider(self, along: float, outward: float, bother: float) -> None:
        if bother < self._least:
            cost = bother + self._risk(along, outward, self._least - bother)
            if cost < self._least:
                self._least, self._best_along, self._best_outward = cost, along, outward

    def _gather(self) -> bool:
        """Lists what could come near him in the time, and says whether there is any."""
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
                    it.ends = _HORIZON + _STEP
                self._missiles.append(it)
        for it in senses.enemies.all:
            if it.known_from <= time and it is not self.prey and self._may_meet(it):
                self._enemies.append(it)
        return len(self._missiles) + len(self._enemies) > 0

    def _may_reach(self, it: Sight) -> bool:
        senses = self._senses
        dx, dy = senses.x - it.x, senses.y - it.y
        closing = (dx * it.vx + dy * it.vy) / it.distance
        if closing < 0.0 and it.distance > 96.0 + it.splash * 1.5:
            return False
        return it.distance - it.splash - 64.0 < (max(closing, 0.0) + self._speed * 0.7) * _HORIZON

    def _may_meet(self, it: Sight) -> bool:
        senses = self._senses
        gap = it.distance - it.radius - self._body.radius - _CLAW
        closing = ((senses.x - it.x) * it.vx + (senses.y - it.y) * it.vy) / it.distance
        is_pivot = it.x == self.pivot_x and it.y == self.pivot_y
        if is_pivot:  # he goes round it, and so no nearer
            return gap < 16.0 + max(closing, 0.0) * _HORIZON * 0.5
        return gap < (max(closing, 0.0) + self._speed * 0.6) * _HORIZON

    def _turn_at_wall(self) -> None:
        senses, room = self._senses, self._room
        x, y = senses.x + senses.vx * self._lag, senses.y + senses.vy * self._lag
        if room.spare(x, y) < 0.0:
            way_x, way_y = (
                (self.pivot_y - senses.y) * self.side,
                (senses.x - self.pivot_x) * self.side,
            )
            if way_x * room.past_core(x) + way_y * room.past_core(y) > 0.0:
                self._may_turn_at = senses.time + _SWING
                self.side = -self.side

    def _steer(
        self, x: float, y: float, vx: float, vy: float, along: float, outward: float
    ) -> None:
        """Sets the push for a glance. `along` and `outward` are shares of his speed."""
        speed = self._speed
        out_x, out_y = x - self.pivot_x, y - self.pivot_y
        apart = length(out_x, out_y)
        per = 1.0 / apart
        out_x *= per
        out_y *= per
        radial = outward * speed
        if outward == _TO_RING:
            radial = clamp((self.ring - apart) * _BRAKING, self._most)
        sideways = along * (speed - 0.35 * abs(radial))
        self.push_x = out_x * radial - out_y * sideways
        self.push_y = out_y * radial + out_x * sideways
        room = self._room
        way_x, way_y = -out_y * along, out_x * along
        past_x, past_y = room.past_core(x), room.past_core(y)
        if self.minds_walls and (past_x != 0.0 or past_y != 0.0):
            past = length(past_x, past_y)
            self._slide(past_x / past, past_y / past, room.rim - past, way_x, way_y)
        if room.has_pillars:
            off_x, off_y = off_pillar(x), off_pillar(y)
            if abs(off_x) + abs(off_y) < 256.0:
                off = length(off_x, off_y)
                spare = off - self._body.radius * 1.4 - _PILLAR_GAP
                self._slide(-off_x / off, -off_y / off, spare * 1.5, way_x, way_y)
        # He leans into the curve, and presses harder while his speed is not yet what he wants.
        around = vy * out_x - vx * out_y
        lean = min(around * around * per * self._lag, speed) if along != 0.0 else 0.0
        push_x = self.push_x + (self.push_x - vx) * self._eagerness - out_x * lean
        push_y = self.push_y + (self.push_y - vy) * self._eagerness - out_y * lean
        if push_x * push_x + push_y * push_y > self._most * self._most:
            scale = self._most / length(push_x, push_y)
            push_x *= scale
            push_y *= scale
        self.push_x, self.push_y = push_x, push_y

    def _slide(self, to_x: float, to_y: float, spare: float, way_x: float, way_y: float) -> None:
        """Turns the push along a wall that lies this way, so near that he must slow for it."""
        into = self.push_x * to_x + self.push_y * to_y
        allowed = max(spare * _BRAKING * 0.7, -self._speed * 0.7)
        if into <= allowed:
            return
        past = self.push_y * to_x - self.push_x * to_y
        total = min(abs(past) + into - allowed, self._speed)
        if way_x != 0.0 or way_y != 0.0:  # he keeps to his way round, or he would dither
            past = way_y * to_x - way_x * to_y
        past = total if past > 0.0 else -total
        self.push_x = to_x * allowed - to_y * past
        self.push_y = to_y * allowed + to_x * past

    def _risk(self, along: float, outward: float, enough: float) -> float:
        """About 1 for each hit that this move would run into."""
        senses = self._senses
        x, y, vx, vy = senses.x, senses.y, senses.vx, senses.vy
        for spot in self._path:
            self._steer(x, y, vx, vy, along, outward)
            more_x, more_y = (self.push_x - vx) * self._gain, (self.push_y - vy) * self._gain
            x += (vx + more_x * 0.65) * _STEP
            y += (vy + more_y * 0.65) * _STEP
            vx += more_x
            vy += more_y
            spot.x, spot.y = x, y
        risk = 0.0
        for it in self._enemies:
            risk += self._risk_of_enemy(it)
        for it in self._missiles:
            if risk >= enough:
                break
            risk += self._risk_of_missile(it)
        return risk

    def _risk_of_enemy(self, it: Sight) -> float:
        berth = it.radius + self._body.radius + _CLAW
        x, y = it.x, it.y
        risk = 0.0
        for spot in self._path:
            x += it.vx * _STEP
            y += it.vy * _STEP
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
        for spot in self._path:
            if tics + _STEP > it.ends:
                left = it.ends - tics
                blast = it.splash + body.radius - length(dx - vx * left, dy - vy * left)
                return max(risk, blast / (it.splash + body.radius)) if it.splash > 0.0 else risk
            x += vx * _STEP
            y += vy * _STEP
            z += (vz - it.fall * 0.5 * _STEP) * _STEP
            vz -= it.fall * _STEP
            tics += _STEP
            by_x, by_y = spot.x - x - dx, spot.y - y - dy
            toward = -(dx * by_x + dy * by_y)
            if toward > 0.0 or tics == _STEP or it.fall > _FALLING:
                share = max(0.0, min(toward / (by_x * by_x + by_y * by_y + 1e-6), 1.0))
                miss_x, miss_y = dx + by_x * share, dy + by_y * share
                is_low = z < senses.z + body.height + it.radius + _CLEARANCE + abs(vz) * _STEP
                if is_low and miss_x * miss_x + miss_y * miss_y < berth * berth:
                    miss = length(miss_x, miss_y)
                    hit = min((berth - miss) / (berth - touch), 1.0) + (berth - miss) / berth
                    risk = max(risk, hit * (1.0 - tics * (0.5 / _HORIZON)))
            dx += by_x
            dy += by_y
        return risk
