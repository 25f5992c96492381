"""One fight, tic by tic: which of the world's events count toward its score."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.duel.player import NO_WEAPON, DuelPlayer, FightPlan
from painchance.engines.doom.sim import start, ticker
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import rough_distance
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.score import GOING, LET_GO, NOT_YET, TOOK_OVER, UNPROVOKED, Score

NOBODY: Final = -1
VANISHES: Final = "leaves the world without dying, which is counted as its death"

_PLAYER: Final = 0  # his number, if he is a fighter
_TICS_AT_ONCE: Final = 1024  # compiled code does not notice Ctrl-C


class Fight(Observer):
    """What fights in a `World` share: which thing is which fighter, and who takes its place."""

    def __init__(self, world: World, max_tics: i64) -> None:
        self.world = world
        self.score = Score(max_tics)
        self.things: list[Thing] = []  # by fighter
        self.acting: i64 = NOBODY  # the fighter whose action is running
        self.target: i64 = NOBODY  # the player's
        self.offspring: list[tuple[i64, Thing]] = []  # each with the fighter that spawned it
        self._numbers = vec[i64]()  # by serial

    def tick(self) -> None:
        raise NotImplementedError

    def rest(self) -> None:
        """A tic after the fight, in which the player does nothing."""
        raise NotImplementedError

    def vanished(self, thing: Thing) -> Problem:
        raise NotImplementedError

    def run(self, most_tics: i64 = _TICS_AT_ONCE) -> bool:
        """Plays up to this many tics, and says whether the fight goes on."""
        score = self.score
        while score.outcome == GOING and most_tics > 0:
            self.tick()
            score.end_tic(self.world.time)
            most_tics -= 1
        return score.outcome == GOING

    def close(self) -> Score:
        self.score.warnings = self.world.warnings + self.score.warnings
        self.score.unsupported = self.world.unsupported
        self.world.close()
        return self.score

    def enlist(self, thing: Thing, is_a: bool) -> None:
        self.things.append(thing)
        while len(self._numbers) <= thing.serial:
            self._numbers = append(self._numbers, NOBODY)
        self._numbers[thing.serial] = self.score.enlist(is_a)

    def take_over(self, heir: Thing, thing: Thing, is_a: bool) -> None:
        self.enlist(heir, is_a)
        self.score.notes |= TOOK_OVER

    def number_of(self, thing: Thing) -> i64:
        return self._numbers[thing.serial] if thing.serial < len(self._numbers) else NOBODY

    def choose_target(self, keeps_to_it: bool) -> Thing:
        """The nearest of B. With a gun the player keeps to it until it is dead."""
        fighters = self.score.fighters
        if not (keeps_to_it and self.target != NOBODY and fighters[self.target].alive):
            body = self.world.player.body
            least: i64 = -1
            for number in range(i64(len(fighters))):
                if fighters[number].alive and not fighters[number].is_a:
                    thing = self.things[number]
                    distance = rough_distance(thing.x - body.x, thing.y - body.y)
                    if least < 0 or distance < least:
                        self.target = number
                        least = distance
        return self.things[self.target]

    def removed(self, thing: Thing) -> None:
        number = self.number_of(thing)
        if number == NOBODY or not self.score.fighters[number].alive:
            return
        count = len(self.things)
        for parent, heir in self.offspring:
            if parent == number and heir.health > 0 and not heir.removed:
                self.take_over(heir, thing, self.score.fighters[number].is_a)
        if len(self.things) == count:
            self.score.warnings.append(self.vanished(thing))
        self.score.kill(number)


@final
class DoomFight(Fight):
    """`skipped` things come before the fighters in the map."""

    def __init__(self, world: World, plan: FightPlan, skipped: i64, keeps_commands: bool) -> None:
        super().__init__(world, plan.max_tics)
        self.plan = plan
        self.player = DuelPlayer(world, plan, keeps_commands)
        start.begin(world)
        if plan.weapon == NO_WEAPON:
            self.score.began = 0
        else:  # his events are told from a monster's, so `number_of` does not know him
            self.things.append(world.player.body)
            self.score.enlist(True)
        things = world.things()
        for index in range(plan.a_count + plan.b_count):
            self.enlist(things[skipped + index], index < plan.a_count)
        for thing in things:
            unsupported.note(world, thing)
        world.observer = self

    def tick(self) -> None:
        score = self.score
        if self.plan.weapon == NO_WEAPON:
            self.player.stand_aside()
            if self.world.time == self.plan.opening_tics and score.outcome == GOING:
                self._check_opening()
        elif score.began != NOT_YET:
            self.player.fight(self.choose_target(self.plan.closes_to == 0))
        elif self.player.prepare():
            score.began = self.world.time
        if self.player.has_let_go:
            score.notes |= LET_GO

    def rest(self) -> None:
        ticker.tick(self.world, 0, 0, 0, 0)

    def vanished(self, thing: Thing) -> Problem:
        return describe(thing, "vanishes", f"it {VANISHES}")

    def _check_opening(self) -> None:
        fighters = self.score.fighters
        for number, thing in enumerate(self.things):
            foe = NOBODY if thing.target is None else self.number_of(thing.target)
            if foe == NOBODY or fighters[foe].is_a == fighters[number].is_a:
                self.score.notes |= UNPROVOKED

    def _is_player(self, thing: Thing) -> bool:
        """Whether it is the player, and he is a party to the fight."""
        return thing.player is not None and self.plan.weapon != NO_WEAPON

    def _count_attack(self, number: i64, starts_clock: bool) -> None:
        time = self.world.time
        is_opening_shot = self.plan.opening_tics != 0 and time <= 2
        if self.score.began != NOT_YET and not is_opening_shot:
            self.score.attack(number, time)
            if starts_clock:
                self.score.start_clock(time)

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        self.acting = NOBODY
        if player.weapon.number == self.plan.weapon:
            attacks = frame.action is not None and frame.action.attacks
            if attacks:
                self._count_attack(_PLAYER, True)
            self.player.notice(player, frame, attacks)

    def entered(self, thing: Thing, frame: Frame) -> None:
        attacks = frame.action is not None and frame.action.attacks
        number = self.acting = self.number_of(thing)
        if number != NOBODY:
            fighter = self.score.fighters[number]
            if fighter.in_pain and frame is not thing.kind.pain_frame:
                if frame in self.plan.busy_frames:
                    self.score.recover(number)
            if attacks and fighter.alive:
                self._count_attack(number, self.plan.weapon == NO_WEAPON)
        elif attacks and self._is_player(thing):
            self._count_attack(_PLAYER, True)

    def spawned(self, thing: Thing) -> None:
        unsupported.note(self.world, thing)
        if self.acting != NOBODY and thing.flags & flags.SHOOTABLE:
            if not thing.flags & flags.MISSILE:
                self.offspring.append((self.acting, thing))

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        number = self.number_of(victim)
        if number != NOBODY:
            self.score.hurt(number, damage, victim.health)
            # A weapon or monster may do its harm through pointers that are not attacks.
            if damage > 0 and self.score.began != NOT_YET and source is not victim:
                self.score.start_clock(self.world.time)
        elif self._is_player(victim):
            self.score.hurt(_PLAYER, damage, victim.health)

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        number = self.number_of(victim)
        if number != NOBODY and self.score.first_shot != NOT_YET:
            self.score.flinch(number)

    def killed(self, victim: Thing, source: Thing | None) -> None:
        number = self.number_of(victim)
        if number != NOBODY:
            if self.score.first_shot == NOT_YET:
                cause = "it dies before a shot is fired"
                self.score.warnings.append(describe(victim, "dies-unprovoked", cause))
            self.score.kill(number)
        elif self._is_player(victim):
            self.score.kill(_PLAYER)

    def raised(self, corpse: Thing, healer: Thing) -> None:
        number, raiser = self.number_of(corpse), self.number_of(healer)
        if number != NOBODY:
            side = raiser if raiser != NOBODY and self.world.rules.friends else number
            self.score.revive(number, self.score.fighters[side].is_a)

    def ammo_spent(self, player: Player, ammo: i64, amount: i64) -> None:
        if self.score.began != NOT_YET:
            self.score.ammo += amount
