"""The moving player in the room of a duel: where he fights from.

In every tic, after any look, an engine calls `act`, and reads his command from the attributes.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.model.player import senses as signs
from painchance.model.player.arms import Arm
from painchance.model.player.footwork import Footwork
from painchance.model.player.kinds import Body
from painchance.model.player.maths import length
from painchance.model.player.mind import Mind
from painchance.model.player.room import PILLAR_AT, PILLAR_HALF_WIDTH, Room, nearest_pillar
from painchance.model.player.senses import Sight

_CLOSEST: Final = 112.0  # the gap at which he will pass an enemy
_MOST_SHIFT: Final = 128.0


@final
class Policy(Mind):
    def __init__(
        self, kind: str, seed: int, room: Room, body: Body, arms: list[Arm], is_surprised: bool
    ) -> None:
        super().__init__(kind, seed, room, body, arms, is_surprised)
        self._footwork = Footwork(self.kind, body, room, self.senses)
        self._footwork.side = self.first_side

    def act(self, x: float, y: float, yaw: float) -> None:
        if self.has_looked:
            self._decide()
        self.track(x, y, yaw)
        self.press(self._footwork.push_x, self._footwork.push_y)

    def _decide(self) -> None:
        senses, footwork = self.senses, self._footwork
        target = self.engage()
        if target is None:
            footwork.pivot_x, footwork.pivot_y = senses.x - 64.0, senses.y
            footwork.ring, footwork.circling, footwork.prey = 64.0, 0.0, None
        elif not (self.room.has_pillars and self._take_cover()):
            self._take_position(target)
        footwork.decide()

    def _take_position(self, target: Sight) -> None:
        """He circles the enemies as a pack, in which the nearest count most."""
        senses, footwork, arm = self.senses, self._footwork, self.arsenal.arm
        gap = self.wanted_gap(target)
        x, y, ring = target.x, target.y, gap + target.radius
        closes = arm.is_melee and self.keeps_distance == 0.0
        if len(senses.enemies.all) > 1 and not closes:
            x = y = total = 0.0
            nearest = target.distance - target.radius
            for it in senses.enemies.all:
                if it.known_from <= self.time:
                    weight = 1.0 / (it.distance * it.distance * it.distance + 1.0)
                    x += it.x * weight
                    y += it.y * weight
                    total += weight
                    spare = 1.0 if it is target else 1.25  # he lets the others come a bit nearer
                    nearest = min(nearest, (it.distance - it.radius) * spare)
            x /= total
            y /= total
            ring = length(x - senses.x, y - senses.y) + gap - nearest
        if self.reverses(target):
            footwork.side = -footwork.side
        footwork.pivot_x, footwork.pivot_y, footwork.ring = x, y, ring
        footwork.circling = 1.0 if self.strafes or not target.in_view else 0.0
        footwork.prey = target if closes else None
        footwork.minds_walls = not closes and target.distance - target.radius < arm.reach
        footwork.can_pass = True
        if closes:
            footwork.circling = 1.0 if self.ducks(target) else footwork.circling * 0.2
        elif self.strafes or senses.is_heedful or not target.in_view:
            self._lure(target)
        else:
            footwork.ring = length(x - senses.x, y - senses.y)  # he stands his ground
            footwork.prey = target

    def _lure(self, target: Sight) -> None:
        """Shifts his circle off a wall, or toward cover that he will need. The enemy follows."""
        footwork, room = self._footwork, self.room
        x, y = footwork.pivot_x, footwork.pivot_y
        # A wider circle would hold him against the far wall.
        ring = footwork.ring = min(footwork.ring, length(x, y) + room.core + room.rim * 0.7)
        spare = room.spare(x, y)
        most = min(ring - target.radius - _CLOSEST, _MOST_SHIFT)
        footwork.can_pass = spare > max(ring * 0.5, target.radius + _CLOSEST)
        to_x, to_y, shift = -x, -y, ring - spare
        if self.keeps_distance > 0.0 and not footwork.can_pass:
            shift = 0.0
        if room.has_pillars and target.signs & signs.SLOW_TO_STRIKE:
            to_x, to_y = nearest_pillar(x) - x, nearest_pillar(y) - y
            shift = length(to_x, to_y)
        if shift > 0.0 and most > 0.0:
            scale = min(shift, most) / length(to_x, to_y)
            footwork.pivot_x, footwork.pivot_y = x + to_x * scale, y + to_y * scale

    def _take_cover(self) -> bool:
        """Runs behind a pillar while an attack that cannot be dodged is on its way."""
        senses, footwork = self.senses, self._footwork
        foe = self.striker()
        if foe is None:
            return False
        behind = PILLAR_HALF_WIDTH * 1.42 + self.body.radius + 40.0
        from_x, from_y = senses.x + senses.vx * 4.0, senses.y + senses.vy * 4.0
        least = 1e9
        for quarter in range(i64(4)):
            x = float(PILLAR_AT if quarter & 1 else -PILLAR_AT)
            y = float(PILLAR_AT if quarter & 2 else -PILLAR_AT)
            apart = length(x - foe.x, y - foe.y)
            away_x, away_y = (x - foe.x) / apart, (y - foe.y) / apart
            depth = (from_x - x) * away_x + (from_y - y) * away_y
            depth = max(behind, min(depth, 3.0 * behind))
            x += away_x * depth
            y += away_y * depth
            way = length(x - from_x, y - from_y)
            if way < least:
                least, footwork.pivot_x, footwork.pivot_y = way, x, y
        footwork.ring, footwork.circling, footwork.prey = 0.0, 0.0, None
        footwork.can_pass = footwork.minds_walls = True
        return True
