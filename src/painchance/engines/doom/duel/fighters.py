"""The fighters of one fight: which thing is which, who takes its place, and what hurts it."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.duel.plan import FightPlan
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.monsters.attack_checks import distance_between
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model import score as scores
from painchance.model.score import GOING, NOT_YET, TIMED_OUT, TOOK_OVER, Score

NOBODY: Final = -1
VANISHES: Final = "leaves the world without dying, which is counted as its death"

_TICS_AT_ONCE: Final = 1024  # compiled code does not notice Ctrl-C


class Fight(Observer):
    def __init__(self, world: World, plan: FightPlan) -> None:
        self.world: Final = world
        self.plan: Final = plan
        self.score: Final = Score(plan.max_tics)
        self.things: Final[list[Thing]] = []  # by fighter
        self.acting: i64 = NOBODY  # the fighter whose action is running
        self.target: i64 = NOBODY  # the player's
        self.offspring: list[tuple[i64, Thing]] = []  # each with the fighter that spawned it
        self.fallen: Thing | None = None  # the last to be killed
        self._numbers = vec[i64]()  # by serial
        self._of_a = vec[i64]()  # by serial: 1 for A's fighters, and all that comes from them
        self._a_acts = False  # the latest action was run by one of those
        self._pains_over: i64 = 0  # the score's count, when last no fighter was in pain
        self._health: i64 = 0  # that B came with
        self._struck_at: i64 = NOT_YET  # when B was last hit, and when that last cost it health
        self._harmed_at: i64 = NOT_YET

    def tick(self) -> None:
        raise NotImplementedError

    def rest(self) -> None:
        """A tic after the fight, in which the player does nothing."""
        raise NotImplementedError

    def settle(self) -> None:
        raise NotImplementedError

    def vanished(self, thing: Thing) -> Problem:
        raise NotImplementedError

    def is_shielded(self, thing: Thing) -> bool:
        raise NotImplementedError

    def run(self, most_tics: i64 = _TICS_AT_ONCE) -> bool:
        """Plays up to this many tics, and says whether the fight goes on."""
        score = self.score
        while score.outcome == GOING and most_tics > 0:
            self.tick()
            if score.pains != self._pains_over:
                self._notice_shields()
            score.end_tic(self.world.time)
            if score.waits:
                self.settle()
            most_tics -= 1
        return score.outcome == GOING

    def tics_since_hit(self) -> i64:
        return self.world.time - max(self._struck_at, self.score.began)

    def _notice_shields(self) -> None:
        fighters = self.score.fighters
        are_over = True
        for number in range(i64(len(fighters))):
            if fighters[number].in_pain:
                are_over = False
                if self.is_shielded(self.things[number]):
                    self.score.recover(number)
        if are_over:
            self._pains_over = self.score.pains

    def _cause_of_timeout(self) -> i64:
        """By the second half of the fight."""
        score = self.score
        lately = score.time - 1 - (score.max_tics >> 1)
        left: i64 = 0
        nearest: i64 = -1
        are_shielded = True
        for number, thing in enumerate(self.things):
            if score.fighters[number].alive and not score.fighters[number].is_a:
                left += thing.health
                are_shielded = are_shielded and self.is_shielded(thing)
                gap = max(distance_between(self.things[0], thing) - thing.radius, i64(0))
                nearest = gap if nearest < 0 else min(nearest, gap)
        if self._harmed_at >= lately:
            heals = 2 * (self._health - left) < score.damage_dealt
            return scores.HEALS if heals else scores.OUTLASTS
        if are_shielded:
            return scores.SHIELDED
        if self._struck_at >= lately:
            return scores.IMMUNE
        if self.plan.closes_to != 0 or 0 < self.plan.reach * UNIT <= nearest:
            return scores.OUT_OF_REACH
        return scores.MISSED

    def close(self) -> Score:
        is_late = self.score.outcome == TIMED_OUT and not self.score.runs_out
        if is_late and not self.score.notes & scores.NEVER_FIRED:
            self.score.notes |= self._cause_of_timeout()
        self.score.warnings = self.world.warnings + self.score.warnings
        self.score.unsupported = self.world.unsupported
        self.world.close()
        return self.score

    def enlist(self, thing: Thing, is_a: bool) -> None:
        self.things.append(thing)
        while len(self._numbers) <= thing.serial:
            self._numbers = append(self._numbers, NOBODY)
        self._numbers[thing.serial] = self.score.enlist(is_a)
        self.claim(thing, is_a)
        if not is_a:
            self._health += thing.health

    def claim(self, thing: Thing, is_a: bool) -> None:
        while len(self._of_a) <= thing.serial:
            self._of_a = append(self._of_a, 0)
        self._of_a[thing.serial] = 1 if is_a else 0

    def is_of_a(self, thing: Thing) -> bool:
        return thing.serial < len(self._of_a) and self._of_a[thing.serial] != 0

    def note_entry(self, thing: Thing, frame: Frame) -> i64:
        """Gives the thing's number as a fighter."""
        number = self.acting = self.number_of(thing)
        if frame.action is not None:
            self._a_acts = self.is_of_a(thing)
        if number != NOBODY and self.score.fighters[number].in_pain:
            if self.plan.ends_flinch(thing.kind, frame):
                self.score.recover(number)
        return number

    def note_weapon(self) -> None:
        self._a_acts = True

    def note_spawn(self, thing: Thing) -> None:
        is_a = self._a_acts
        fallen = self.fallen
        if fallen is not None and thing.x == fallen.x and thing.y == fallen.y:
            if thing.kind.see_frame.number != 0:  # it dropped a monster, whoever killed it
                is_a = self.is_of_a(fallen)
        if is_a:
            self.claim(thing, True)

    def count_damage(
        self, number: i64, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        is_own = False
        if not self.score.fighters[number].is_a:
            if damage > 0:
                self._harmed_at = self.world.time
        elif source is None:
            is_own = inflictor is not None and self.is_of_a(inflictor)
        elif self.is_of_a(source):  # a monster that blows up names its own target as the source
            is_missile = inflictor is not None and inflictor.kind.flags & flags.MISSILE != 0
            is_own = inflictor is None or is_missile or self.is_of_a(inflictor)
        self.score.hurt(number, damage, self.things[number].health, is_own)

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        number = self.number_of(victim)
        if number != NOBODY and not self.score.fighters[number].is_a and victim.health > 0:
            self._struck_at = self.world.time

    def number_of(self, thing: Thing) -> i64:
        return self._numbers[thing.serial] if thing.serial < len(self._numbers) else i64(NOBODY)

    def choose_target(self, keeps_to_it: bool) -> Thing:
        """The nearest of B. With a gun the player keeps to it until it is dead."""
        fighters = self.score.fighters
        has_no_choice = keeps_to_it or len(fighters) == 2
        if not (has_no_choice and self.target != NOBODY and fighters[self.target].alive):
            body = self.world.player.body
            least: i64 = -1
            for number in range(i64(len(fighters))):
                if fighters[number].alive and not fighters[number].is_a:
                    distance = distance_between(body, self.things[number])
                    if least < 0 or distance < least:
                        self.target = number
                        least = distance
        return self.things[self.target]

    def removed(self, thing: Thing) -> None:
        number = self.number_of(thing)
        if number == NOBODY or not self.score.fighters[number].alive:
            return
        has_heir = False
        for parent, heir in self.offspring:
            if parent == number and heir.health > 0 and not heir.removed:
                has_heir = True
                self.score.notes |= TOOK_OVER
                if self.number_of(heir) == NOBODY:
                    self.enlist(heir, self.score.fighters[number].is_a)
        if not has_heir:
            self.score.warnings.append(self.vanished(thing))
        self.score.kill(number)


def is_shielded(world: World, thing: Thing) -> bool:
    """Whether shots pass through it or do nothing to it, under Doom's and Eternity's rules."""
    if not thing.flags & flags.SHOOTABLE or thing.flags & flags.NOBLOCKMAP:
        return True
    raised = thing.flags2 & ~thing.kind.flags2
    return world.rules.typed_damage and raised & (flags.INVULNERABLE | flags.REFLECTIVE) != 0
