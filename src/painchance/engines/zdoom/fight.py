"""One ZDoom fight, tic by tic: the player's commands, and which events count toward the score."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.duel.fight import NOBODY, VANISHES, Fight
from painchance.engines.doom.duel.player import RUN
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.sim import chasing, marks, ticker
from painchance.engines.zdoom.sim.actor import actor_of, has, scene_of, traits_of
from painchance.engines.zdoom.vm.code import Script
from painchance.model.score import LET_GO

_HOLD: Final = 5 * 35  # a weapon that has not fired by then may fire on release
_RELEASE: Final = 35


@final
class ZDoomFight(Fight):
    """With nothing in `a`, A is the player.

    He starts to fight after `lead` tics, and `closes_to` is the gap at which he stops walking.
    """

    def __init__(
        self, world: World, a: list[Thing], b: list[Thing], closes_to: i64, lead: i64, max_tics: i64
    ) -> None:
        super().__init__(world, max_tics)
        self.score.began = world.time + lead
        self._has_player = not a
        self._closes_to = closes_to
        self._flinching: Thing | None = None
        self._final_attacks: dict[Thing, int] = {}  # a corpse's own count may go on
        for thing in a or [world.player.body]:
            self.enlist(thing, True)
        for thing in b:
            self.enlist(thing, False)
        world.observer = self

    def tick(self) -> None:
        self.acting = NOBODY
        if self._has_player:
            self._fight(self.world.player.body)
        else:
            self.rest()
        score = self.score
        score.shots = score.attacks = 0
        for number, thing in enumerate(self.things):
            fighter = score.fighters[number]
            count = actor_of(thing).attacks if fighter.alive else i64(self._final_attacks[thing])
            if fighter.is_a:
                score.shots += count
            else:
                score.attacks += count
        if score.shots or (score.attacks and not self._has_player):
            score.start_clock(self.world.time - 1)
        score.ammo = scene_of(self.world).ammo_spent

    def rest(self) -> None:
        ticker.tick(self.world, 0, 0)

    def vanished(self, thing: Thing) -> Problem:
        return Problem("vanishes", f"{thing.kind.name} {VANISHES}")

    def take_over(self, heir: Thing, thing: Thing, is_a: bool) -> None:
        actor_of(heir).is_pinned = actor_of(thing).is_pinned
        super().take_over(heir, thing, is_a)

    def _fight(self, body: Thing) -> None:
        """As in the measured fights, he turns after he fires, and before the monsters move."""
        world, earlier = self.world, self.target
        victim = self.choose_target(self._closes_to == 0)
        if self.target != earlier:
            body.angle = chasing.bearing(body, victim)
        gap = rough_distance(victim.x - body.x, victim.y - body.y) - victim.radius
        fights = world.time >= self.score.began
        walks = fights and self._closes_to != 0 and gap > self._closes_to * UNIT
        ticker.begin(world, RUN if walks else 0, FIRE if fights and self._holds_fire(body) else 0)
        body.angle = chasing.bearing(body, victim)
        ticker.finish(world)

    def _holds_fire(self, body: Thing) -> bool:
        world = self.world
        scene = scene_of(world)
        weapon = scene.weapon
        if scene.is_ready and weapon is not None and traits_of(weapon).has(marks.NOAUTOFIRE):
            return not world.player.attack_held
        waited = world.time - max(actor_of(body).attacked_at, self.score.began)
        if waited % (_HOLD + _RELEASE) < _HOLD or scene.is_ready or world.player.refires == 0:
            return True
        self.score.notes |= LET_GO
        return False

    def entered(self, thing: Thing, frame: Frame) -> None:
        number = self.acting = self.number_of(thing)
        if thing is self._flinching:
            self._flinching = None
        elif number != NOBODY and self.score.fighters[number].in_pain:
            kind = thing.kind
            script = frame.action
            starts = [kind.spawn_frame, kind.see_frame, kind.melee_frame, kind.missile_frame]
            if frame in starts or (isinstance(script, Script) and script.resumes):
                self.score.recover(number)

    def spawned(self, thing: Thing) -> None:
        if self.acting != NOBODY and thing.flags & flags.SHOOTABLE and has(thing, marks.ISMONSTER):
            self.offspring.append((self.acting, thing))

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        number = self.number_of(victim)
        if number != NOBODY:
            self.score.hurt(number, damage, victim.health)
            if not self.score.fighters[number].is_a and damage > 0 and source is not victim:
                self.score.start_clock(self.world.time)

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        number = self.number_of(victim)
        if number != NOBODY and not self.score.fighters[number].is_a:
            self.score.flinch(number)
            self._flinching = victim

    def killed(self, victim: Thing, source: Thing | None) -> None:
        number = self.number_of(victim)
        if number != NOBODY:
            self._final_attacks[victim] = actor_of(victim).attacks
            self.score.kill(number)

    def raised(self, corpse: Thing, healer: Thing) -> None:
        number = self.number_of(corpse)
        if number != NOBODY:
            self.score.revive(number, not self._has_player and corpse.flags & flags.FRIEND != 0)
            actor_of(corpse).attacks = self._final_attacks.get(corpse, 0)

    def removed(self, thing: Thing) -> None:
        number = self.number_of(thing)
        if number != NOBODY and self.score.fighters[number].alive:
            self._final_attacks[thing] = actor_of(thing).attacks
        super().removed(thing)
