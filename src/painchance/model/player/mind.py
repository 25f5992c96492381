"""The moving player's mind: whom he fights, with what, and when he fires. A subclass moves him.

In each tic whose number is a multiple of `GLANCE`, from 0, an engine calls `look`, and then
`see_enemy` and `see_missile` for all that there are. He keeps only what he could see or hear.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.model.player import senses as signs
from painchance.model.player.arms import Arm, Arsenal
from painchance.model.player.kinds import GLANCE, KINDS, Body
from painchance.model.player.maths import RADIANS, Dice, bearing, clamp, cosine, sine, wrapped
from painchance.model.player.room import Room
from painchance.model.player.senses import Senses, Sight

NOBODY: Final = -1
PATIENCE: Final = 105  # tics of hiding at a stretch, or of waiting for a safe shot

_SIDESTEP: Final = 5.0  # tics that he wants for getting out of a missile's way, once he reacts
_FROM_REST: Final = 12.0  # and if he is standing still
_USUAL_MISSILE: Final = 20.0  # the speed that he allows for until he has seen one
_WARIEST: Final = 448.0  # the gap beyond which no missile drives him
_REVERSES: Final = 0.4  # the chance that he changes direction, in each spell of strafing
_SWING: Final = 8  # tics in which he goes through with a blow of his own


class Mind:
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
        self.use = False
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

        # For a subclass.
        self.kind = KINDS[kind]
        self.room = room
        self.body = body
        self.dice = Dice(seed)
        self.senses = Senses(self.kind, room, self.dice, is_surprised)
        self.first_side = 1.0 if self.dice.share() < 0.5 else -1.0  # 1 is to his right
        self.time: i64 = 0
        self.has_looked = False
        self._damage: i64 = 0
        self._is_hurt = False
        self.strafes = True
        self._spell_ends: i64 = 0
        self.has_shot = False  # a clear and safe one
        self._had_no_shot: i64 = 0
        self._held_back: i64 = 0  # tics for which every shot has been too risky
        self._aim_x = 0.0
        self._aim_y = 0.0
        self._aim_vx = 0.0
        self._aim_vy = 0.0
        self._error = self.dice.error() * self.kind.aim_error
        self._pitch_error = 0.0
        self._tolerance = 0.0

    def look(
        self, x: float, y: float, z: float, vx: float, vy: float, yaw: float, damage: i64
    ) -> None:
        """`z` is that of his feet, and `damage` all that he has taken in the fight."""
        senses = self.senses
        senses.time, senses.x, senses.y, senses.z = self.time, x, y, z
        senses.vx, senses.vy = vx, vy
        senses.face(wrapped(yaw))
        self._is_hurt, self._damage = damage > self._damage, damage
        self.has_looked = True

    def see_enemy(
        self, number: i64, x: float, y: float, z: float, radius: float, height: float, signs: i64
    ) -> None:
        """A living one. `number` is its own for the whole fight, and `signs` are `senses`' bits."""
        self.senses.enemy(number, x, y, z, radius, height, signs)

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
        self.senses.missile(number, x, y, z, vx, vy, vz, radius, splash)

    def engage(self) -> Sight | None:
        """After a look: chooses his target and his weapon, and takes aim."""
        senses = self.senses
        self.has_looked = False
        senses.enemies.forget_the_gone(self.time)
        senses.missiles.forget_the_gone(self.time)
        if self._is_hurt:
            senses.blame()
        target = self._choose_target()
        if target is None:
            self.target = NOBODY
            self.has_shot = False
        else:
            self.target = target.number
            self.weapon = self.arsenal.choose(self.time, self._least_gap(target), target.radius)
            self._aim(target)
            self.has_shot = not self.holds_fire and self._is_worth_a_shot(target)
            if not self.has_shot:
                self._had_no_shot = self.time
        self.reload = self.magazine <= 0.0 or (self.magazine < 0.5 and not self.has_shot)
        return target

    def track(self, x: float, y: float, yaw: float) -> None:
        """A tic passes, in which he turns toward his target and may fire."""
        self.time += 1
        turn = 0.0
        self.fire = False
        if self.target != NOBODY:
            wanted = wrapped(bearing(self._aim_x - x, self._aim_y - y) + self._error - yaw)
            turn = clamp(wanted, self.kind.turn_speed)
            self.fire = self.has_shot and abs(wanted - turn) < self._tolerance
            self._aim_x += self._aim_vx
            self._aim_y += self._aim_vy
        self.turn = turn
        self.yaw = wrapped(yaw + turn)

    def press(self, push_x: float, push_y: float) -> None:
        """Sets the keys that ask for this velocity."""
        ahead_x, ahead_y = cosine(self.yaw), sine(self.yaw)
        self.forward = clamp((push_x * ahead_x + push_y * ahead_y) / self.body.forward_speed, 1.0)
        self.side = clamp((push_x * ahead_y - push_y * ahead_x) / self.body.side_speed, 1.0)

    def reverses(self, target: Sight) -> bool:
        """Settles whether he `strafes` for now, and says whether he turns the other way."""
        senses = self.senses
        reverses = False
        if self.time >= self._spell_ends:
            self._spell_ends = self.time + 24 + i64(self.dice.share() * 48.0)
            self.strafes = self.dice.share() < self.kind.strafing
            senses.is_heedful = self.dice.share() >= self.kind.lapses
            reverses = self.dice.share() < _REVERSES and not self._is_too_near_to_stand(target)
        if not self.strafes and senses.is_heedful and self._is_too_near_to_stand(target):
            self.strafes = True
        return reverses

    def striker(self) -> Sight | None:
        """The enemy to hide from, whose attack is on its way and cannot be dodged."""
        foe: Sight | None = None
        for it in self.senses.enemies.all:
            since = self.time - it.attack_known_from
            if it.signs & signs.SLOW_TO_STRIKE and since >= 0 and since // PATIENCE & 1 == 0:
                if foe is None or it.attack_known_from < foe.attack_known_from:
                    foe = it
        return foe

    def wanted_gap(self, target: Sight) -> float:
        arm = self.arsenal.arm
        if self.keeps_distance > 0.0:
            return max(self.keeps_distance - target.radius, 48.0)
        gap = arm.best_gap(target.radius)
        if arm.is_melee:
            return gap + 80.0 if self.ducks(target) else gap
        wary = self.senses.fastest * (float(self.kind.reaction) + _SIDESTEP)
        return max(gap, min(min(wary, _WARIEST), arm.reach * 0.75))

    def ducks(self, target: Sight) -> bool:
        """With a melee weapon he steps back from a blow. He expects it, so he is twice as quick."""
        is_seen = target.attack_known_from - (self.kind.reaction >> 1) <= self.time
        is_swinging = self.time - self._had_no_shot <= _SWING and self.has_shot
        return is_seen and not is_swinging and not target.signs & (signs.INSTANT | signs.IN_PAIN)

    def _choose_target(self) -> Sight | None:
        """The nearest, by a measure that makes the dangerous ones and the present one nearer."""
        best: Sight | None = None
        least = 0.0
        for it in self.senses.enemies.all:
            if it.known_from > self.time:
                continue
            measure = it.distance + 64.0
            if it.number == self.target:
                measure *= 0.55
            if it.signs & signs.INSTANT:
                measure *= 0.4
            if it.signs & signs.WOUNDED:
                measure *= 0.6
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
        senses = self.senses
        gap = target.distance - target.radius
        to_x, to_y = target.x - senses.x, target.y - senses.y
        for it in senses.enemies.all:
            if it.in_view and it.distance - it.radius < gap:
                dx, dy = it.x - senses.x, it.y - senses.y
                if abs(dx * to_y - dy * to_x) < (it.radius + 48.0) * target.distance:
                    gap = it.distance - it.radius
        return gap

    def _aim(self, target: Sight) -> None:
        kind, senses, arm = self.kind, self.senses, self.arsenal.arm
        flight = min(target.distance / arm.speed, 24.0) * kind.lead if arm.speed > 0.0 else 0.0
        self._aim_x, self._aim_y = target.x + target.vx * flight, target.y + target.vy * flight
        self._aim_vx, self._aim_vy = target.vx, target.vy
        # His hand wanders: each error is mostly the last one.
        error = kind.aim_error * (1.4 if target.signs & signs.FAINT else 0.7)
        self._error = self._error * 0.714 + self.dice.error() * error
        self._pitch_error = self._pitch_error * 0.714 + self.dice.error() * error * 0.5
        rise = target.z + target.height * 0.5 - senses.z - self.body.gun_height
        self.pitch = bearing(target.distance, rise) + self._pitch_error
        self._tolerance = 2.0 + target.radius / (target.distance * RADIANS)

    def _is_worth_a_shot(self, target: Sight) -> bool:
        senses, arm = self.senses, self.arsenal.arm
        to_x, to_y = target.x - senses.x, target.y - senses.y
        closing = (senses.vx - target.vx) * to_x + (senses.vy - target.vy) * to_y
        closing /= target.distance
        # Doom measures a blow to a monster's middle. One that he touches is worth a try anyway.
        touching = (target.radius + self.body.radius) * 1.42 + 8.0
        furthest = max(arm.reach + target.radius * 0.25, touching)
        if not target.in_view or target.distance - closing * 6.0 > furthest:
            return False
        is_wise = arm.speed == 0.0 or not target.signs & signs.SHIELDED  # it may come back at him
        if arm.splash > 0.0:
            # It may be some tics before the shot leaves, and by then he has moved.
            x, y = senses.x + senses.vx * 8.0, senses.y + senses.vy * 8.0
            if self.room.hides(senses.x, senses.y, target.x, target.y, 24.0):
                return False
            if self.room.hides(x, y, target.x, target.y, 24.0):
                return False
            gap = self._least_gap(target) - max(closing, 0.0) * 12.0
            is_wise = is_wise and gap > arm.splash + self.body.radius
        # In the end, a risky shot is better than none.
        self._held_back = 0 if is_wise else self._held_back + GLANCE
        return is_wise or self._held_back > PATIENCE

    def _is_too_near_to_stand(self, target: Sight) -> bool:
        """Whether a missile would be on him before he could see it and get out of its way."""
        speed = self.senses.fastest or _USUAL_MISSILE
        return target.distance - target.radius < speed * (float(self.kind.reaction) + _FROM_REST)
