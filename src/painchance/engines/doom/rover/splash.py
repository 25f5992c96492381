"""His care with a weapon that can hurt him, where there are walls and corners."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.mover import UNITS
from painchance.engines.doom.rover import rays
from painchance.engines.doom.rover.scene import Foe
from painchance.engines.doom.sim.world import World
from painchance.model.player.kinds import GLANCE
from painchance.model.player.maths import length
from painchance.model.player.mind import Mind

_CLEAR_OF_HIM: Final = 192.0
_BERTH: Final = 24.0
_CRAMPED: Final = 176  # with an enemy so near, he holds his fire
_CORNERED: Final = 96
_WIND_UP: Final = 10  # tics from the trigger to the rocket
_PATIENCE: Final = 35  # tics without room, after which he changes weapon
_PUT_AWAY: Final = 105


@final
class Splash:
    def __init__(self, world: World, mind: Mind) -> None:
        self.has_room = False  # for a rocket at his target
        self._world = world
        self._mind = mind
        self._cramps: i64 = 0  # tics that he has lately been without it
        self._put_away_until: i64 = 0
        self._target: i64 = -1  # of a rocket that has yet to leave
        self._leaves_by: i64 = 0

    def is_safe(self, foe: Foe, least_gap: i64) -> bool:
        """At each glance with a target, whatever he holds."""
        self.has_room = self._has_room(foe)
        if self.has_room and least_gap >= _CRAMPED:
            self._cramps = max(self._cramps - GLANCE, i64(0))
            return True
        self._cramps += (3 if least_gap < _CORNERED else 1) * GLANCE
        if self._cramps >= _PATIENCE:
            self._cramps, self._put_away_until = _PATIENCE, self._mind.time + _PUT_AWAY
        return False

    def is_put_away(self) -> bool:
        return self._mind.time < self._put_away_until

    def note_shot(self) -> None:
        mind = self._mind
        if mind.fire and mind.arsenal.arm.splash > 0.0:
            self._target, self._leaves_by = mind.target, mind.time + _WIND_UP

    def holds_aim(self) -> bool:
        """A rocket is about to leave, so he must not turn to anything else."""
        return self._mind.time < self._leaves_by and self._mind.target != self._target

    def holds_still(self) -> bool:
        """Or he would carry it behind a corner."""
        return self._mind.time < self._leaves_by and not self.has_room

    def _has_room(self, foe: Foe) -> bool:
        """Whether a rocket has room to get clear of him, and will still have as it leaves."""
        world, body, thing = self._world, self._world.player.body, foe.thing
        gun = (body.z >> 16) + i64(self._mind.body.gun_height)
        dx, dy = float(thing.x - body.x) * UNITS, float(thing.y - body.y) * UNITS
        apart = length(dx, dy)
        share = min(_CLEAR_OF_HIM / apart, 1.0)
        far_x, far_y = i64(dx * share), i64(dy * share)
        by_x, by_y = i64(-dy * _BERTH / apart), i64(dx * _BERTH / apart)
        low = float((thing.z >> 16) - gun) * share - 8.0
        high = low + float(thing.height >> 16) * share + 16.0
        least = max((high - low) * 0.6, 16.0)
        for tics in (0, 8):
            for side in (-1, 1):
                x = ((body.x + body.momx * tics) >> 16) + by_x * side
                y = ((body.y + body.momy * tics) >> 16) + by_y * side
                if rays.window(world, x, y, gun, x + far_x, y + far_y, low, high) < least:
                    return False
        return foe.shown >= min(12.0, float(thing.height >> 17))
