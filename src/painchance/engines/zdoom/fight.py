"""One ZDoom fight, tic by tic: the player's commands, and the counts that a duel reports."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.fight import (
    A_WON,
    B_WON,
    GOING,
    LET_GO,
    NEVER_FIRED,
    SHARE_SCALE,
    TIMED_OUT,
    TOOK_OVER,
)
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.sim import chasing, marks, ticker
from painchance.engines.zdoom.sim.actor import actor_of, has, scene_of, traits_of
from painchance.engines.zdoom.vm.code import Script

_RUN: Final = 50
_NOT_YET: Final = -1
_HOLD: Final = 5 * 35  # a weapon that has not fired by then may fire on release
_RELEASE: Final = 35


@final
class Fighter:
    def __init__(self, thing: Thing, is_a: bool) -> None:
        self.thing = thing
        self.is_a = is_a
        self.alive = True
        self.in_pain = False
        self.attacks: i64 = 0  # while it lived
        self.spawned: list[Thing] = []


@final
class Fight(Observer):
    """With nothing in `a`, A is the player.

    He starts to fight after `lead` tics, and `closes_to` is the gap at which he stops walking.
    """

    def __init__(
        self, world: World, a: list[Thing], b: list[Thing], closes_to: i64, lead: i64, max_tics: i64
    ) -> None:
        self.world = world
        self.outcome: i64 = GOING
        self.notes: i64 = 0
        self.warnings: list[str] = []
        self.shots: i64 = 0
        self.pains: i64 = 0
        self.attacks: i64 = 0
        self.damage_taken: i64 = 0
        self.ammo: i64 = 0
        self.first_shot: i64 = _NOT_YET

        self._has_player = not a
        self._closes_to = closes_to
        self._max_tics = max_tics
        self._began = world.time + lead
        self._fighters: list[Fighter] = []
        self._by_thing: dict[Thing, Fighter] = {}
        self._actor: Fighter | None = None
        self._target: Fighter | None = None
        self._target_is_new = False
        self._pain_tics: i64 = 0
        self._lived_tics: i64 = 0
        self._flinching: Thing | None = None
        for thing in a or [world.player.body]:
            self._enlist(thing, True)
        for thing in b:
            self._enlist(thing, False)
        world.observer = self

    def run(self, most_tics: i64) -> bool:
        """Plays up to this many tics, and says whether the fight goes on."""
        world = self.world
        while self.outcome == GOING and most_tics > 0:
            self._actor = None
            if self._has_player:
                self._fight(world.player.body)
            else:
                ticker.tick(world, 0, 0)
            self._take_stock()
            most_tics -= 1
        return self.outcome == GOING

    def tics(self) -> i64:
        """From the first shot to the last tic played. With no shot, the time spent trying."""
        if self.first_shot != _NOT_YET:
            return self.world.time - 1 - self.first_shot
        return (
            0 if self.outcome in (A_WON, B_WON) else max(self.world.time - 1 - self._began, i64(0))
        )

    def pain_share(self) -> i64:
        if self._lived_tics == 0:
            return 0
        return (2 * SHARE_SCALE * self._pain_tics + self._lived_tics) // (2 * self._lived_tics)

    def _fight(self, body: Thing) -> None:
        """As in the measured fights, he turns after he fires, and before the monsters move."""
        world = self.world
        victim = self._choose_target(body).thing
        if self._target_is_new:
            self._target_is_new = False
            body.angle = chasing.bearing(body, victim)
        gap = rough_distance(victim.x - body.x, victim.y - body.y) - victim.radius
        fights = world.time >= self._began
        walks = fights and self._closes_to != 0 and gap > self._closes_to * UNIT
        ticker.begin(world, _RUN if walks else 0, FIRE if fights and self._holds_fire(body) else 0)
        body.angle = chasing.bearing(body, victim)
        ticker.finish(world)

    def _choose_target(self, body: Thing) -> Fighter:
        """The nearest. With a gun he keeps to it until it is dead."""
        best = self._target
        if best is not None and best.alive and self._closes_to == 0:
            return best
        best = self._fighters[-1]
        least: i64 = -1
        for fighter in self._fighters:
            distance = rough_distance(fighter.thing.x - body.x, fighter.thing.y - body.y)
            if fighter.alive and not fighter.is_a and (least < 0 or distance < least):
                best = fighter
                least = distance
        self._target_is_new = best is not self._target
        self._target = best
        return best

    def _holds_fire(self, body: Thing) -> bool:
        world = self.world
        scene = scene_of(world)
        weapon = scene.weapon
        if scene.is_ready and weapon is not None and traits_of(weapon).has(marks.NOAUTOFIRE):
            return not world.player.attack_held
        waited = world.time - max(actor_of(body).attacked_at, self._began)
        if waited % (_HOLD + _RELEASE) < _HOLD or scene.is_ready or world.player.refires == 0:
            return True
        self.notes |= LET_GO
        return False

    def _take_stock(self) -> None:
        self.shots = self.attacks = 0
        for fighter in self._fighters:
            if fighter.alive:
                fighter.attacks = actor_of(fighter.thing).attacks
            if fighter.is_a:
                self.shots += fighter.attacks
            else:
                self.attacks += fighter.attacks
        if self.first_shot == _NOT_YET and (self.shots or (self.attacks and not self._has_player)):
            self.first_shot = self.world.time - 1
        self.ammo = scene_of(self.world).ammo_spent
        if self.outcome != GOING:
            return
        if self.tics() >= self._max_tics:
            self.outcome = TIMED_OUT
            self.notes |= NEVER_FIRED if self.first_shot == _NOT_YET else 0
        elif self.first_shot != _NOT_YET:
            for fighter in self._fighters:
                if fighter.alive and not fighter.is_a:
                    self._lived_tics += 1
                    self._pain_tics += 1 if fighter.in_pain else 0

    def _enlist(self, thing: Thing, is_a: bool) -> None:
        fighter = Fighter(thing, is_a)
        self._fighters.append(fighter)
        self._by_thing[thing] = fighter

    def _fall(self, fallen: Fighter) -> None:
        """Where both sides fall in one tic, the first to fall has lost."""
        fallen.alive = False
        fallen.in_pain = False
        fallen.attacks = actor_of(fallen.thing).attacks
        for fighter in self._fighters:
            if fighter.alive and fighter.is_a == fallen.is_a:
                return
        if self.outcome == GOING:
            self.outcome = B_WON if fallen.is_a else A_WON

    def entered(self, thing: Thing, frame: Frame) -> None:
        fighter = self._actor = self._by_thing.get(thing)
        if thing is self._flinching:
            self._flinching = None
        elif fighter is not None and fighter.in_pain:
            kind = thing.kind
            script = frame.action
            starts = [kind.spawn_frame, kind.see_frame, kind.melee_frame, kind.missile_frame]
            fighter.in_pain = not (
                frame in starts or (isinstance(script, Script) and script.resumes)
            )

    def spawned(self, thing: Thing) -> None:
        if (
            self._actor is not None
            and thing.flags & flags.SHOOTABLE
            and has(thing, marks.ISMONSTER)
        ):
            self._actor.spawned.append(thing)

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        fighter = self._by_thing.get(victim)
        if fighter is not None and fighter.is_a:
            self.damage_taken += damage + min(victim.health, i64(0))
        elif fighter is not None and damage > 0 and source is not victim:
            self.first_shot = self.world.time if self.first_shot == _NOT_YET else self.first_shot

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        fighter = self._by_thing.get(victim)
        if fighter is not None and not fighter.is_a:
            self.pains += 1
            fighter.in_pain = True
            self._flinching = victim

    def killed(self, victim: Thing, source: Thing | None) -> None:
        fighter = self._by_thing.get(victim)
        if fighter is not None:
            self._fall(fighter)

    def raised(self, corpse: Thing, healer: Thing) -> None:
        fighter = self._by_thing.get(corpse)
        if fighter is not None:
            fighter.alive = True
            fighter.is_a = not self._has_player and corpse.flags & flags.FRIEND != 0
            actor_of(corpse).attacks = fighter.attacks

    def removed(self, thing: Thing) -> None:
        fighter = self._by_thing.get(thing)
        if fighter is None or not fighter.alive:
            return
        heirs = [each for each in fighter.spawned if each.health > 0 and not each.removed]
        for heir in heirs:
            actor_of(heir).is_pinned = actor_of(thing).is_pinned
            self._enlist(heir, fighter.is_a)
            self.notes |= TOOK_OVER
        if not heirs:
            cause = "leaves the world without dying, which is counted as its death"
            self.warnings.append(f"{thing.kind.name} {cause}")
        self._fall(fighter)
