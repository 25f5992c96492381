"""One ZDoom fight, tic by tic: the player's commands, and which events count toward the score."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.duel.fight import NOBODY, VANISHES, Fight
from painchance.engines.doom.duel.player import GRIP, RUN, FightPlan, Footing
from painchance.engines.doom.sim.combat.damage import thrust
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import chasing, marks, ticker
from painchance.engines.zdoom.fixed.sim.actor import actor_of, has, scene_of, traits_of
from painchance.model.score import LET_GO, NOT_YET, TAPPED

_HOLD: Final = 5 * 35  # a weapon that has not fired by then may fire on release
_RELEASE: Final = 35
_IDLE_REFIRES: Final = 3  # after a shot, so many show that the weapon wants a fresh press


def is_shielded(thing: Thing) -> bool:
    """Whether shots pass through it, or it has raised a guard that its class does not have."""
    actor = actor_of(thing)
    if not thing.flags & flags.SHOOTABLE or actor.has(marks.NONSHOOTABLE):
        return True
    if actor.has(marks.INVULNERABLE) and not actor.traits.has(marks.INVULNERABLE):
        return not actor.has(marks.ALLOWPAIN)
    return actor.has(marks.REFLECTIVE) and not actor.traits.has(marks.REFLECTIVE)


@final
class ZDoomFight(Fight):
    """With nothing in `a`, A is the player, who starts to fight after `lead` tics.

    `as_measured` is for the fights measured in ZDoom. There he is seen at once, keeps no place,
    and turns after he fires.
    """

    def __init__(
        self,
        world: World,
        plan: FightPlan,
        a: list[Thing],
        b: list[Thing],
        lead: i64,
        as_measured: bool,
    ) -> None:
        super().__init__(world, plan)
        self.score.began = world.time + lead
        self._has_player = not a
        self._as_measured = as_measured
        self._footing = Footing(world.player.body)
        self._refires_at_shot: i64 = NOT_YET  # while he holds the button after one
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

    def is_shielded(self, thing: Thing) -> bool:
        return is_shielded(thing)

    def _fight(self, body: Thing) -> None:
        world, earlier, closes_to = self.world, self.target, self.plan.closes_to
        victim = self.choose_target(closes_to == 0)
        fights = world.time >= self.score.began
        if self.target != earlier or not self._as_measured:
            body.angle = chasing.bearing(body, victim)
        forward: i64 = 0
        if closes_to != 0:
            gap = rough_distance(victim.x - body.x, victim.y - body.y) - victim.radius
            forward = RUN if fights and gap > closes_to * UNIT else 0
        elif not self._as_measured:
            self._footing.follow(body, victim, self.plan, self.tics_since_hit())
            self._footing.plan(body, body.angle)
            forward = self._footing.forward
            if self._footing.side != 0 and body.z <= body.floor:
                thrust(body, body.angle - trig.DEG90, self._footing.side * GRIP)
        if world.time <= self.score.began and not self._as_measured:
            actor_of(body).put(marks.NEVERTARGET, not fights)  # in place of Doom's pit
        self.note_weapon()
        ticker.begin(world, forward, FIRE if fights and self._holds_fire(body) else 0)
        if self._as_measured:
            body.angle = chasing.bearing(body, victim)
        ticker.finish(world)

    def _holds_fire(self, body: Thing) -> bool:
        world = self.world
        scene = scene_of(world)
        weapon = scene.weapon
        if scene.is_ready and weapon is not None and traits_of(weapon).has(marks.NOAUTOFIRE):
            return not world.player.attack_held
        if self._waits_for_release(body):
            self.score.notes |= TAPPED
            return False
        waited = world.time - max(actor_of(body).attacked_at, self.score.began)
        if waited % (_HOLD + _RELEASE) < _HOLD or scene.is_ready or world.player.refires == 0:
            return True
        self.score.notes |= LET_GO
        return False

    def _waits_for_release(self, body: Thing) -> bool:
        """Whether the weapon has fired, and has gone round without firing ever since."""
        world = self.world
        refires = world.player.refires
        if actor_of(body).attacked_at == world.time - 1 and not self.score.notes & LET_GO:
            self._refires_at_shot = refires
        elif scene_of(world).is_ready or refires < self._refires_at_shot:
            self._refires_at_shot = NOT_YET
        return self._refires_at_shot != NOT_YET and refires >= self._refires_at_shot + _IDLE_REFIRES

    def entered(self, thing: Thing, frame: Frame) -> None:
        self.note_entry(thing, frame)

    def spawned(self, thing: Thing) -> None:
        self.note_spawn(thing)
        if self.acting != NOBODY and thing.flags & flags.SHOOTABLE and has(thing, marks.ISMONSTER):
            self.offspring.append((self.acting, thing))

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        number = self.number_of(victim)
        if number != NOBODY:
            self.count_damage(number, inflictor, source, damage)
            if not self.score.fighters[number].is_a and damage > 0 and source is not victim:
                self.score.start_clock(self.world.time)

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        number = self.number_of(victim)
        if number != NOBODY and not self.score.fighters[number].is_a:
            self.score.flinch(number)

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
