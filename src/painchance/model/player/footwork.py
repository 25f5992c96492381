"""Where the player runs: round a pivot, along walls, and out of the way of what he sees coming.

He imagines the next two thirds of a second. If to go on as he is would be safe, he does. If not,
he imagines a few other moves, and makes the safest.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.model.player.dangers import STEP, Dangers
from painchance.model.player.kinds import Body, Kind
from painchance.model.player.maths import clamp, length
from painchance.model.player.room import Room, off_pillar
from painchance.model.player.senses import Senses, Sight

_SWING: Final = 48  # the fewest tics between turns at walls
_PILLAR_GAP: Final = 20.0
_BRAKING: Final = 0.1  # he closes this share of a gap in a tic

# How he moves toward the pivot or from it.
_TO_RING: Final = 0.0
_OUT: Final = 1.0
_IN: Final = -1.0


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
        self._lag = 1.0 / body.agility + 0.5 * STEP
        self._dangers = Dangers(body, room, senses, self._speed)
        self._may_turn_at: i64 = 0
        self._least = 0.0  # the cost of the best move so far
        self._best_along = 0.0
        self._best_outward = 0.0

    def decide(self) -> None:
        if not self.can_pass and self._senses.time >= self._may_turn_at:
            self._turn_at_wall()
        along = self.side * self.circling
        outward = _TO_RING
        if self._dangers.gather(self.prey, self.pivot_x, self.pivot_y):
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
        for spot in self._dangers.path:
            self._steer(x, y, vx, vy, along, outward)
            more_x, more_y = (self.push_x - vx) * self._gain, (self.push_y - vy) * self._gain
            x += (vx + more_x * 0.65) * STEP
            y += (vy + more_y * 0.65) * STEP
            vx += more_x
            vy += more_y
            spot.x, spot.y = x, y
        return self._dangers.risk(enough)
