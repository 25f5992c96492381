"""One fight, tic by tic: which of the world's events count toward its score."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.duel.brood import Brood
from painchance.engines.doom.duel.fighters import (
    NOBODY,
    VANISHES,
    Fight,
    is_shielded,
)
from painchance.engines.doom.duel.mover import Mover
from painchance.engines.doom.duel.plan import NO_WEAPON, FightPlan
from painchance.engines.doom.duel.player import DuelPlayer
from painchance.engines.doom.sim import start, ticker
from painchance.engines.doom.sim.combat.damage import BASE_THRESHOLD
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.monsters.attack_checks import distance_between
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.player.kinds import TURRET_REACTION
from painchance.model.score import GOING, NOT_YET, REFEREED, TIMED_OUT, Score

_PLAYER: Final = 0  # his number, if he is a fighter
_ROUND: Final = 35  # tics between the referee's looks at a group
_WAKING: Final = 35  # the most tics that B is given to wake in

# Work is counted in things' turns.
_WORK_OF_A_TIC: Final = 10
_WORK_OF_A_SPAWN: Final = 30
_COUNTED_TICS: Final = 256
# Things beyond a crowd have multiplied, and count more, so that a runaway's cell ends soon.
_CROWD: Final = 300
_OF_EACH_FIGHTER: Final = 10
_WORK_OF_A_SURPLUS: Final = 7


@final
class DoomFight(Fight):
    """`skipped` things come before the fighters in the map. `seed` is the moving player's own."""

    def __init__(
        self, world: World, plan: FightPlan, skipped: i64, keeps_commands: bool, seed: int
    ) -> None:
        super().__init__(world, plan)
        start.begin(world)
        self.player = DuelPlayer(world, plan, keeps_commands)
        self._idle: set[Thing] = set()  # as the referee last found them
        self._mover: Mover | None = None
        self._brood: Brood | None = None
        self.score.runs_out = plan.holds_fire or plan.enduring_health != 0
        self.score.waits = plan.kill_all
        if plan.weapon == NO_WEAPON:
            self.score.began = 0
        else:  # his events are told from a monster's, so `number_of` does not know him
            self.things.append(world.player.body)
            self.score.enlist(True)
            self.claim(world.player.body, True)
        things = world.things()
        for index in range(plan.a_count + plan.b_count):
            self.enlist(things[skipped + index], index < plan.a_count)
        for thing in things:
            unsupported.note(world, thing)
        if plan.mover:
            self._mover = Mover(self, seed)
        if plan.kill_all:
            self._brood = Brood(self)
        world.observer = self
        world.is_left_alone = True

    def play_out(self, spend: Callable[[int], None]) -> Score:
        world, is_on = self.world, True
        paid: i64 = 0
        crowd = _CROWD + _OF_EACH_FIGHTER * (self.plan.a_count + self.plan.b_count)
        while is_on:
            began = world.time
            is_on = self.run(_COUNTED_TICS)
            things: i64 = len(world.thinkers)
            things += _WORK_OF_A_SURPLUS * max(things - crowd, i64(0))
            turns = (world.time - began) * (_WORK_OF_A_TIC + things)
            spend(turns + _WORK_OF_A_SPAWN * (world.serial - paid))
            paid = world.serial
        return self.close()

    def tick(self) -> None:
        score = self.score
        if self.plan.enduring_health != 0:
            self._restore_b()
        if self.plan.weapon == NO_WEAPON:
            self.player.stand_aside()
            since = self.world.time - self.plan.opening_tics
            if self.plan.opening_tics != 0 and since >= 0 and since % _ROUND == 0:
                self._referee()
        elif score.began != NOT_YET:
            self._play()
        elif self.player.prepare():
            score.began = self.world.time
            if score.runs_out and not self.plan.awake:
                score.start_clock(self.world.time)
        score.notes |= self.player.notes
        if self._brood is not None:
            self._brood.enlist(self)

    def _play(self) -> None:
        score, plan = self.score, self.plan
        if plan.awake and score.first_shot == NOT_YET:
            self.player.wait()
            if self._is_b_hunting() or self.world.time - score.began >= _WAKING:
                score.start_clock(self.world.time - 1)
        elif self._mover is not None:
            self.player.obey(self._mover.decide(self))
        elif plan.awake and self.world.time <= score.first_shot + TURRET_REACTION:
            self.player.wait()
        elif (score.waits or score.runs_out) and not score.stands(False):
            self.player.wait()
        else:
            self.player.fight(self.choose_target(plan.closes_to == 0), self.tics_since_hit())

    def _is_b_hunting(self) -> bool:
        for number in range(i64(1), self.plan.b_count + 1):
            if self.things[number].target is None:
                return False
        return True

    def _restore_b(self) -> None:
        first = self.plan.a_count + (0 if self.plan.weapon == NO_WEAPON else 1)
        for number in range(first, first + self.plan.b_count):
            if self.score.fighters[number].alive:
                self.things[number].health = self.plan.enduring_health

    def settle(self) -> None:
        if self._brood is not None:
            self._brood.settle(self)

    def rest(self) -> None:
        ticker.tick(self.world, 0, 0, 0, 0)

    def vanished(self, thing: Thing) -> Problem:
        return describe(thing, "vanishes", f"it {VANISHES}")

    def is_shielded(self, thing: Thing) -> bool:
        return is_shielded(self.world, thing)

    def _referee(self) -> None:
        """Before MBF no monster seeks a foe, so one that stays out of the fight is given one.

        No demo can hold that. A fight that is being recorded ends here instead.
        """
        score = self.score
        were_idle, self._idle = self._idle, self._find_idle()
        lost = were_idle & self._idle
        if self.world.time == self.plan.opening_tics:  # a rank behind may have shot it in the back
            lost = {thing for thing in self.things if self._hunts_own_side(thing)}
        for thing in self.things if score.outcome == GOING else []:
            foe = self._nearest_foe(thing) if thing in lost else None
            if foe is not None and self.player.commands is not None:
                score.outcome = TIMED_OUT
            elif foe is not None:
                score.notes |= REFEREED
                thing.target = foe
                thing.threshold = BASE_THRESHOLD

    def _hunts_own_side(self, thing: Thing) -> bool:
        fighters = self.score.fighters
        prey = NOBODY if thing.target is None else self.number_of(thing.target)
        return prey != NOBODY and fighters[prey].is_a == fighters[self.number_of(thing)].is_a

    def _find_idle(self) -> set[Thing]:
        """The living that hunt no monster, and that none hunts."""
        fighters = self.score.fighters
        idle = {thing for number, thing in enumerate(self.things) if fighters[number].alive}
        for number, thing in enumerate(self.things):
            prey = thing.target
            if fighters[number].alive and prey is not None and prey.player is None:
                if prey.health > 0 and prey.flags & flags.SHOOTABLE and not prey.removed:
                    idle.discard(thing)
                    idle.discard(prey)
        return idle

    def _nearest_foe(self, thing: Thing) -> Thing | None:
        fighters = self.score.fighters
        is_a = fighters[self.number_of(thing)].is_a
        nearest: Thing | None = None
        for number, other in enumerate(self.things):
            if fighters[number].alive and fighters[number].is_a != is_a:
                if nearest is None or distance_between(thing, other) < distance_between(
                    thing, nearest
                ):
                    nearest = other
        return nearest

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
        self.note_weapon()
        attacks = frame.action is not None and frame.action.attacks
        is_wanted = player.weapon.number == self.player.wanted
        if attacks and (is_wanted or player.weapon.number in self.plan.weapons):
            self._count_attack(_PLAYER, True)
        if is_wanted:
            self.player.notice(player, frame, attacks)

    def entered(self, thing: Thing, frame: Frame) -> None:
        attacks = frame.action is not None and frame.action.attacks
        number = self.note_entry(thing, frame)
        if number != NOBODY:
            if attacks and self.score.fighters[number].alive:
                self._count_attack(number, self.plan.weapon == NO_WEAPON or self.plan.awake)
        elif attacks and self._is_player(thing):
            self._count_attack(_PLAYER, True)

    def spawned(self, thing: Thing) -> None:
        unsupported.note(self.world, thing)
        self.note_spawn(thing)
        if self.acting != NOBODY and thing.flags & flags.SHOOTABLE:
            if not thing.flags & flags.MISSILE:
                self.offspring.append((self.acting, thing))
        if self._mover is not None:
            self._mover.notice(self, thing)
        if self._brood is not None and not self.is_of_a(thing):
            self._brood.notice(self, thing)

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        number = self.number_of(victim)
        if number != NOBODY:
            self.count_damage(number, inflictor, source, damage)
            # A weapon or monster may do its harm through pointers that are not attacks.
            if damage > 0 and self.score.began != NOT_YET and source is not victim:
                self.score.start_clock(self.world.time)
        elif self._is_player(victim):
            self.count_damage(_PLAYER, inflictor, source, damage)
            if self.plan.awake and self.score.began != NOT_YET:
                self.score.start_clock(self.world.time)

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        number = self.number_of(victim)
        if number != NOBODY and self.score.first_shot != NOT_YET:
            self.score.flinch(number)

    def killed(self, victim: Thing, source: Thing | None) -> None:
        self.fallen = victim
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
