"""The moving player's mind: whom he fights, from where, with what, and when he fires.

In each tic whose number is a multiple of `GLANCE`, from 0, an engine calls `look`, and then
`see_enemy` and `see_missile` for all that there are. He keeps only what he could see or hear. In
every tic it then calls `act`, and reads his command from the attributes.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.model.player import senses as signs
from painchance.model.player.arms import Arm, Arsenal
from painchance.model.player.footwork import Footwork
from painchance.model.player.kinds import GLANCE, KINDS, Body
from painchance.model.player.maths import (
    RADIANS,
    Dice,
    bearing,
    clamp,
    cosine,
    length,
    sine,
    wrapped,
)
from painchance.model.player.room import PILLAR_AT, PILLAR_HALF_WIDTH, Room, nearest_pillar
from painchance.model.player.senses import Senses, Sight

NOBODY: Final = -1

_SIDESTEP: Final = 5.0  # tics that he wants for getting out of a missile's way, once he reacts
_FROM_REST: Final = 12.0  # and if he is standing still
_USUAL_MISSILE: Final = 20.0  # the speed that he allows for until he has seen one
_WARIEST: Final = 448.0  # the gap beyond which no missile drives him
_CLOSEST: Final = 112.0  # the gap at which he will pass an enemy
_MOST_SHIFT: Final = 128.0
_REVERSES: Final = 0.4  # the chance that he changes direction, in each spell of strafing
_SWING: Final = 8  # tics in which he goes through with a blow of his own
_PATIENCE: Final = 105  # tics of hiding at a stretch, or of waiting for a safe shot


@final
class Policy:
    """If he `is_surprised`, he needs his reaction time even for the enemies that he starts with."""

    def __init__(
        self, kind: str, seed: int, room: Room, body: Body, arms: list[Arm], is_surprised: bool
    ) -> None:
        # His command.
        self.forward = 0.0  # from -1 to 1, along the new `yaw`
        self.side = 0.0  # to the right
        self.yaw = 0.0  # anticlockwise from the x axis
        self.turn = 0.0  # from the yaw that he had
        self.fire = False
        # The rest of it changes only at a glance.
        self.pitch = 0.0  # upward
        self.target: i64 = NOBODY
        self.weapon: i64 = 0  # its place in `arms`
        self.reload = False

        # For an engine to set, where they apply.
        self.arsenal = Arsenal(arms)
        self.magazine = 1.0  # how full that of the weapon in hand is, from 0 to 1
        self.holds_fire = False
        self.keeps_distance = 0.0  # between centres, in place of what suits his weapon

        self._kind = KINDS[kind]
        self._room = room
        self._body = body
        self._dice = Dice(seed)
        self._senses = Senses(self._kind, room, self._dice, is_surprised)
        self._footwork = Footwork(self._kind, body, room, self._senses)
        self._footwork.side = 1.0 if self._dice.share() < 0.5 else -1.0
        self._time: i64 = 0
        self._has_looked = False
        self._damage: i64 = 0
        self._is_hurt = False
        self._strafes = True
        self._spell_ends: i64 = 0
        self._has_shot = False  # a clear and safe one
        self._had_no_shot: i64 = 0
        self._held_back: i64 = 0  # tics for which every shot has been too risky
        self._aim_x = 0.0
        self._aim_y = 0.0
        self._aim_vx = 0.0
        self._aim_vy = 0.0
        self._error = self._dice.error() * self._kind.aim_error
        self._pitch_error = 0.0
        self._tolerance = 0.0

    def look(
        self, x: float, y: float, z: float, vx: float, vy: float, yaw: float, damage: i64
    ) -> None:
        """`z` is that of his feet, and `damage` all that he has taken in the fight."""
        senses = self._senses
        senses.time, senses.x, senses.y, senses.z = self._time, x, y, z
        senses.vx, senses.vy = vx, vy
        senses.face(wrapped(yaw))
        self._is_hurt, self._damage = damage > self._damage, damage
        self._has_looked = True

    def see_enemy(
        self, number: i64, x: float, y: float, z: float, radius: float, height: float, signs: i64
    ) -> None:
        """A living one. `number` is its own for the whole fight, and `signs` are `senses`' bits."""
        self._senses.enemy(number, x, y, z, radius, height, signs)

    def see_missile(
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
        """One that is not his own. He sees for himself whether it turns or falls."""
        self._senses.missile(number, x, y, z, vx, vy, vz, radius, splash)

    def act(self, x: float, y: float, yaw: float) -> None:
        if self._has_looked:
            self._has_looked = False
            self._decide()
        self._time += 1
        turn = 0.0
        self.fire = False
        if self.target != NOBODY:
            wanted = wrapped(bearing(self._aim_x - x, self._aim_y - y) + self._error - yaw)
            turn = clamp(wanted, self._kind.turn_speed)
            self.fire = self._has_shot and abs(wanted - turn) < self._tolerance
            self._aim_x += self._aim_vx
            self._aim_y += self._aim_vy
        self.turn = turn
        self.yaw = yaw = wrapped(yaw + turn)
        ahead_x, ahead_y = cosine(yaw), sine(yaw)
        push_x, push_y = self._footwork.push_x, self._footwork.push_y
        self.forward = clamp((push_x * ahead_x + push_y * ahead_y) / self._body.forward_speed, 1.0)
        self.side = clamp((push_x * ahead_y - push_y * ahead_x) / self._body.side_speed, 1.0)

    def _decide(self) -> None:
        senses, footwork = self._senses, self._footwork
        senses.enemies.forget_the_gone(self._time)
        senses.missiles.forget_the_gone(self._time)
        if self._is_hurt:
            senses.blame()
        target = self._choose_target()
        if target is None:
            self.target = NOBODY
            self._has_shot = False
            footwork.pivot_x, footwork.pivot_y = senses.x - 64.0, senses.y
            footwork.ring, footwork.circling, footwork.prey = 64.0, 0.0, None
        else:
            self.target = target.number
            self.weapon = self.arsenal.choose(self._time, self._least_gap(target), target.radius)
            self._aim(target)
            self._has_shot = not self.holds_fire and self._is_worth_a_shot(target)
            if not self._has_shot:
                self._had_no_shot = self._time
            if not (self._room.has_pillars and self._take_cover()):
                self._take_position(target)
        self.reload = self.magazine <= 0.0 or (self.magazine < 0.5 and not self._has_shot)
        footwork.decide()

    def _choose_target(self) -> Sight | None:
        """The nearest, by a measure that makes the dangerous ones and the present one nearer."""
        best: Sight | None = None
        least = 0.0
        for it in self._senses.enemies.all:
            if it.known_from > self._time:
                continue
            measure = it.distance + 64.0
            if it.number == self.target:
                measure *= 0.55
            if it.signs & signs.INSTANT:
                measure *= 0.4
            if it.signs & signs.MINION:
                measure *= 2.5
            if it.signs & signs.SHIELDED:
                measure *= 4.0
            if not it.in_view:
                measure *= 1.4
            if best is None or measure < least:
                best, least = it, measure
        return best

    def _least_gap(self, target: Sight) -> float:
        """To the target, or to whichever enemy is in the way of it."""
        senses = self._senses
        gap = target.distance - target.radius
        to_x, to_y = target.x - senses.x, target.y - senses.y
        for it in senses.enemies.all:
            if it.in_view and it.distance - it.radius < gap:
                dx, dy = it.x - senses.x, it.y - senses.y
                if abs(dx * to_y - dy * to_x) < (it.radius + 48.0) * target.distance:
                    gap = it.distance - it.radius
        return gap

    def _aim(self, target: Sight) -> None:
        kind, senses, arm = self._kind, self._senses, self.arsenal.arm
        flight = min(target.distance / arm.speed, 24.0) * kind.lead if arm.speed > 0.0 else 0.0
        self._aim_x, self._aim_y = target.x + target.vx * flight, target.y + target.vy * flight
        self._aim_vx, self._aim_vy = target.vx, target.vy
        # His hand wanders: each error is mostly the last one.
        error = kind.aim_error * (1.4 if target.signs & signs.FAINT else 0.7)
        self._error = self._error * 0.714 + self._dice.error() * error
        self._pitch_error = self._pitch_error * 0.714 + self._dice.error() * error * 0.5
        rise = target.z + target.height * 0.5 - senses.z - self._body.gun_height
        self.pitch = bearing(target.distance, rise) + self._pitch_error
        self._tolerance = 2.0 + target.radius / (target.distance * RADIANS)

    def _is_worth_a_shot(self, target: Sight) -> bool:
        senses, arm = self._senses, self.arsenal.arm
        to_x, to_y = target.x - senses.x, target.y - senses.y
        closing = (senses.vx - target.vx) * to_x + (senses.vy - target.vy) * to_y
        closing /= target.distance
        # Doom measures a blow to a monster's middle. One that he touches is worth a try anyway.
        touching = (target.radius + self._body.radius) * 1.42 + 8.0
        furthest = max(arm.reach + target.radius * 0.25, touching)
        if not target.in_view or target.distance - closing * 6.0 > furthest:
            return False
        is_wise = arm.speed == 0.0 or not target.signs & signs.SHIELDED  # it may come back at him
        if arm.splash > 0.0:
            # It may be some tics before the shot leaves, and by then he has moved.
            x, y = senses.x + senses.vx * 8.0, senses.y + senses.vy * 8.0
            if self._room.hides(senses.x, senses.y, target.x, target.y, 24.0):
                return False
            if self._room.hides(x, y, target.x, target.y, 24.0):
                return False
            gap = self._least_gap(target) - max(closing, 0.0) * 12.0
            is_wise = is_wise and gap > arm.splash + self._body.radius
        # In the end, a risky shot is better than none.
        self._held_back = 0 if is_wise else self._held_back + GLANCE
        return is_wise or self._held_back > _PATIENCE

    def _wanted_gap(self, target: Sight) -> float:
        arm = self.arsenal.arm
        if self.keeps_distance > 0.0:
            return max(self.keeps_distance - target.radius, 48.0)
        gap = arm.best_gap(target.radius)
        if arm.is_melee:
            return gap + 80.0 if self._ducks(target) else gap
        wary = self._senses.fastest * (float(self._kind.reaction) + _SIDESTEP)
        return max(gap, min(min(wary, _WARIEST), arm.reach * 0.75))

    def _ducks(self, target: Sight) -> bool:
        """With a melee weapon he steps back from a blow. He expects it, so he is twice as quick."""
        is_seen = target.attack_known_from - (self._kind.reaction >> 1) <= self._time
        is_swinging = self._time - self._had_no_shot <= _SWING and self._has_shot
        return is_seen and not is_swinging and not target.signs & (signs.INSTANT | signs.IN_PAIN)

    def _take_position(self, target: Sight) -> None:
        """He circles the enemies as a pack, in which the nearest count most."""
        senses, footwork, arm = self._senses, self._footwork, self.arsenal.arm
        gap = self._wanted_gap(target)
        x, y, ring = target.x, target.y, gap + target.radius
        closes = arm.is_melee and self.keeps_distance == 0.0
        if len(senses.enemies.all) > 1 and not closes:
            x = y = total = 0.0
            nearest = target.distance - target.radius
            for it in senses.enemies.all:
                if it.known_from <= self._time:
                    weight = 1.0 / (it.distance * it.distance * it.distance + 1.0)
                    x += it.x * weight
                    y += it.y * weight
                    total += weight
                    spare = 1.0 if it is target else 1.25  # he lets the others come a bit nearer
                    nearest = min(nearest, (it.distance - it.radius) * spare)
            x /= total
            y /= total
            ring = length(x - senses.x, y - senses.y) + gap - nearest
        if self._time >= self._spell_ends:
            self._spell_ends = self._time + 24 + i64(self._dice.share() * 48.0)
            self._strafes = self._dice.share() < self._kind.strafing
            senses.is_heedful = self._dice.share() >= self._kind.lapses
            if self._dice.share() < _REVERSES and not self._is_too_near_to_stand(target):
                footwork.side = -footwork.side
        footwork.pivot_x, footwork.pivot_y, footwork.ring = x, y, ring
        if not self._strafes and senses.is_heedful and self._is_too_near_to_stand(target):
            self._strafes = True
        footwork.circling = 1.0 if self._strafes or not target.in_view else 0.0
        footwork.prey = target if closes else None
        footwork.minds_walls = not closes and target.distance - target.radius < arm.reach
        footwork.can_pass = True
        if closes:
            footwork.circling = 1.0 if self._ducks(target) else footwork.circling * 0.2
        elif self._strafes or senses.is_heedful or not target.in_view:
            self._lure(target)
        else:
            footwork.ring = length(x - senses.x, y - senses.y)  # he stands his ground
            footwork.prey = target

    def _lure(self, target: Sight) -> None:
        """Shifts his circle off a wall, or toward cover that he will need. The enemy follows."""
        footwork, room = self._footwork, self._room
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

    def _is_too_near_to_stand(self, target: Sight) -> bool:
        """Whether a missile would be on him before he could see it and get out of its way."""
        speed = self._senses.fastest or _USUAL_MISSILE
        return target.distance - target.radius < speed * (float(self._kind.reaction) + _FROM_REST)

    def _take_cover(self) -> bool:
        """Runs behind a pillar while an attack that cannot be dodged is on its way."""
        senses, footwork = self._senses, self._footwork
        foe: Sight | None = None
        for it in senses.enemies.all:
            since = self._time - it.attack_known_from
            if it.signs & signs.SLOW_TO_STRIKE and since >= 0 and since // _PATIENCE & 1 == 0:
                if foe is None or it.attack_known_from < foe.attack_known_from:
                    foe = it
        if foe is None:
            return False
        behind = PILLAR_HALF_WIDTH * 1.42 + self._body.radius + 40.0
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
