"""His next move: the one that he wants, or the best of a dozen others if that one is unsafe."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.rover import rays
from painchance.engines.doom.rover.ground import NOTHING, STEP_HEIGHT, Ground, Place
from painchance.engines.doom.rover.scene import Foe
from painchance.engines.doom.sim.thing import Thing
from painchance.model.player.dangers import STEP, Dangers
from painchance.model.player.maths import cosine, length, sine, wrapped
from painchance.model.player.mind import Mind
from painchance.model.player.senses import INSTANT, Sight

_WAYS: Final = 12
_EAGERNESS: Final = 2.0  # he presses harder while his speed is not yet what he wants
_BRAKING: Final = 2  # glances in which he can stop
_FALL: Final = 1.5  # a hit costs about 1
_BUMP: Final = 0.04  # for each glance that he would spend against a wall
_BURN: Final = 0.08
_OUT_OF_SIGHT: Final = 0.2  # of his target
_EXPOSED: Final = 0.06  # to each other monster that throws things
_BEFORE_A_GUN: Final = 0.18
_BOTHER: Final = 0.07  # of going the opposite way from the one that he wants


@final
class Steps:
    def __init__(self, mind: Mind, ground: Ground) -> None:
        body, pace = mind.body, mind.kind.pace
        self.speed = body.side_speed * pace
        self.vx = 0.0  # that he is after
        self.vy = 0.0
        self.others: list[Foe] = []  # that have him in sight, and that he would rather did not
        self._mind = mind
        self._ground = ground
        self._most = max(self.speed, min(body.forward_speed, body.side_speed * 1.25) * pace)
        left = (1.0 - body.agility) * (1.0 - body.agility)
        self._gain = 1.0 - left * left  # as `agility`, for a glance
        self._dangers = Dangers(body, mind.room, mind.senses, self.speed)
        self._end = ground.wall  # of the move that he last imagined

    def press(self, vx: float, vy: float) -> None:
        """Each tic, with the velocity that he has."""
        push_x, push_y = self._push(self.vx, self.vy, vx, vy)
        self._mind.press(push_x, push_y)

    def choose(
        self,
        here: Place,
        vx: float,
        vy: float,
        is_routed: bool,
        prey: Sight | None,
        watched: Thing | None,
    ) -> None:
        """He trusts a route's ground, means to touch his `prey`, and keeps `watched` in sight."""
        self.vx, self.vy = vx, vy
        has_dangers = self._dangers.gather(prey, 1e9, 1e9)
        if (is_routed and not has_dangers) or here is self._ground.wall:
            return
        footing = self._imagine(here, vx, vy)
        least = self._dangers.risk(1e9) + (0.0 if is_routed else footing + self._loss(watched))
        wanted = length(vx, vy)
        for way in range(i64(_WAYS + 1)):
            angle = wrapped(float(way) * (360.0 / _WAYS))
            speed = self.speed if way < _WAYS else 0.0
            to_x, to_y = cosine(angle) * speed, sine(angle) * speed
            cost = _BOTHER * 0.5 * (1.1 - (to_x * vx + to_y * vy) / (self.speed * wanted))
            if cost < least:
                cost += self._imagine(here, to_x, to_y)
            if cost < least:
                cost += self._dangers.risk(least - cost)
            if cost < least and (cost := cost + self._loss(watched)) < least:
                least, self.vx, self.vy = cost, to_x, to_y

    def _push(self, to_x: float, to_y: float, vx: float, vy: float) -> tuple[float, float]:
        x, y = to_x + (to_x - vx) * _EAGERNESS, to_y + (to_y - vy) * _EAGERNESS
        scale = min(self._most / length(x, y), 1.0)
        return x * scale, y * scale

    def _loss(self, watched: Thing | None) -> float:
        if watched is None:
            return 0.0
        end = self._end
        gun = end.patch.floor + i64(self._mind.body.gun_height)
        is_seen = rays.shown(self._ground.world, end.x, end.y, gun, watched) > 0.0
        cost = 0.0 if is_seen else _OUT_OF_SIGHT
        for it in self.others:
            if rays.sees(self._ground.world, end.x, end.y, gun, it.thing):
                cost += _BEFORE_A_GUN if it.repute.signs & INSTANT else _EXPOSED
        return cost

    def _imagine(self, here: Place, to_x: float, to_y: float) -> float:
        """Fills the dangers' path, and gives what the ground would cost him."""
        senses, ground = self._mind.senses, self._ground
        x, y, vx, vy = float(here.x), float(here.y), senses.vx, senses.vy
        off_x, off_y = senses.x - x, senses.y - y
        cost = 0.0
        glance: i64 = 0
        for spot in self._dangers.path:
            push_x, push_y = self._push(to_x, to_y, vx, vy)
            more_x, more_y = (push_x - vx) * self._gain, (push_y - vy) * self._gain
            dx, dy = vx + more_x * 0.65, vy + more_y * 0.65
            vx += more_x
            vy += more_y
            for _ in range(i64(STEP)):
                there = ground.at(i64(x + dx), i64(y + dy))
                if there is not here and not self._is_safe(here, there):
                    is_wall = there.clutter != NOTHING or not ground.steps(here, there)
                    cost += _BUMP / STEP if is_wall or glance > _BRAKING else _FALL / STEP
                    # He slides along it, or stops.
                    if abs(dx) > 1.0 and self._is_safe(here, ground.at(i64(x + dx), i64(y))):
                        dy = vy = 0.0
                    elif abs(dy) > 1.0 and self._is_safe(here, ground.at(i64(x), i64(y + dy))):
                        dx = vx = 0.0
                    else:
                        vx = vy = 0.0
                        continue
                    there = ground.at(i64(x + dx), i64(y + dy))
                x += dx
                y += dy
                here = there
            cost += _BURN if here.patch.hurts else _BUMP if here.patch.is_edge else 0.0
            spot.x, spot.y = x + off_x, y + off_y
            glance += 1
            if glance == _BRAKING + 1:
                self._end = here
        return cost

    def _is_safe(self, here: Place, there: Place) -> bool:
        ours, theirs = here.patch, there.patch
        if there is here:
            return True
        if there.clutter != NOTHING or not self._ground.steps(here, there):
            return False
        if ours.floor - theirs.floor > STEP_HEIGHT or (theirs.hurts and not ours.hurts):
            return False
        return not theirs.teleporters or self._ground.teleporter(here, there) is None
