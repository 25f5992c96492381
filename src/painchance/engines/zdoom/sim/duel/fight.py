"""One fight, tic by tic: which of the world's events count toward its score."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, start
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.relations import angle_to, distance_2d
from painchance.engines.zdoom.sim.duel.mover import Mover
from painchance.engines.zdoom.sim.duel.plan import ENDLESS_REACH, Entrant, FightPlan
from painchance.engines.zdoom.sim.duel.player import DuelPlayer
from painchance.engines.zdoom.sim.duel.referee import Referee
from painchance.engines.zdoom.sim.duel.roster import (
    MOST_FIGHTERS,
    NO_ATTACK,
    NOBODY,
    Roster,
    is_shielded,
)
from painchance.engines.zdoom.sim.duel.timeouts import Progress, cause_of_timeout
from painchance.engines.zdoom.sim.duel.trigger import Trigger
from painchance.engines.zdoom.sim.watcher import Watcher
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.states import State
from painchance.model.player.arms import Arsenal
from painchance.model.player.kinds import GLANCE, TURRET_REACTION
from painchance.model.score import GOING, NEVER_FIRED, NOT_YET, TIMED_OUT, Score

_LONGEST_WAKING: Final = 35
_LONGEST_DEATH: Final = 20 * 35  # for which he waits to see whether it gives a monster
_TICS_AT_ONCE: Final = 1024  # compiled code does not notice Ctrl-C


@final
class Fight(Watcher):
    """Making one populates the world. The player, if he fights, is fighter 0."""

    def __init__(
        self,
        world: World,
        plan: FightPlan,
        phases: list[int],
        seed: int = 0,
        keeps_commands: bool = False,
    ) -> None:
        self.world = world
        self.plan = plan
        self.score = Score(plan.max_tics)
        self.score.waits = plan.kills_all
        self.score.runs_out = plan.holds_fire or plan.b_health != 0
        self.roster = Roster(world, plan, self.score)
        self.actors = self.roster.actors
        self.player = DuelPlayer(world, plan, keeps_commands)
        self.referee = Referee(world, plan, self.score, self.actors)
        self.reach = 0.0  # the longest of A's attacks
        self.progress = Progress()
        self.onlooker: Watcher | None = None  # is told of attacks, spawns and hurts too
        moves = plan.moves
        self._mover = None if moves is None else Mover(self.roster, plan, moves, seed)
        self._arsenal = Arsenal(plan.arms) if len(plan.arms) > 1 else None  # the turret's
        self._began: i64 = NOT_YET  # as in the score, which is slower to read
        self._stood_at: i64 = 0  # when any of B was last alive
        self._is_weapons_turn = False  # the player thinks before all else in a tic
        self._phases = phases  # one for each of the plan's entrants
        self._target: i64 = NOBODY  # the player's
        self._attacks: set[int] = set()
        world.watcher = self
        start.populate(world)
        if not plan.has_player:
            self._begin(0)

    def map_is_spawned(self) -> None:
        pawn = self.world.player.mo
        if self.plan.has_player and pawn is not None:
            self.roster.enlist(pawn, True)
        self.referee.hide_player(not self.plan.as_measured)
        for index, it in enumerate([] if self.plan.as_measured else self.plan.entrants):
            self.place(it, self._phases[index])

    def place(self, entrant: Entrant, phase: i64) -> None:
        first = self.world.spawned + 1
        number = self.roster.enlist(self.referee.place(entrant, phase), entrant.is_a)
        for serial in range(first, self.world.spawned + 1):  # with what its BeginPlay made
            self.roster.claim(serial, number, NOT_YET)

    def run(self, most_tics: i64 = _TICS_AT_ONCE) -> bool:
        """Plays up to this many tics, and says whether the fight goes on."""
        score = self.score
        while score.outcome == GOING and most_tics > 0:
            self._tick()
            for number in range(i64(len(self.roster.members))):
                self._look_at(number)
            self.roster.take_in_newborn()
            if self.plan.kills_all and score.began != NOT_YET:
                self.roster.enlist_brood()
            score.end_tic(self.world.time)
            if self.plan.kills_all:
                self._await_heirs()
            if len(self.world.printed) > 0:
                self.world.printed.clear()  # nothing reads it, and a mod may print in every tic
            most_tics -= 1
        return score.outcome == GOING

    def _await_heirs(self) -> None:
        if self.score.stands(False):
            self._stood_at = self.world.time
        elif (
            self.score.outcome != GOING
            or self.world.time - self._stood_at > _LONGEST_DEATH
            or not self.roster.may_grow()
        ):
            self.score.settle()

    def _tick(self) -> None:
        began, trigger, pawn = self._began, self.player.trigger, self.world.player.mo
        self._is_weapons_turn = True
        if trigger is None or pawn is None or self.world.time < began:
            self.player.rest()
        elif began != NOT_YET:
            self._fight(trigger, pawn)
        elif self.referee.shows_at != NOT_YET:
            self.player.rest()
            if self._began == NOT_YET and self._is_b_hunting():
                self._begin(self.world.time)
        elif self.player.prepare(trigger):
            self._show_player(trigger, pawn)

    def _fight(self, trigger: Trigger, pawn: Actor) -> None:
        mover, player = self._mover, self.player
        if mover is not None:
            mover.decide(pawn, trigger)
            trigger = self._take(mover.weapon, pawn)
            player.move(mover, trigger, pawn)
        elif self.plan.is_awake and self.world.time < self._began + TURRET_REACTION:
            player.rest()
        elif self.plan.kills_all and not self.score.stands(False):
            player.rest()
        else:
            since_hit = self.world.time - max(self.progress.struck_at, self._began)
            victim, time = self._choose_target(pawn), self.world.time
            if self._arsenal is not None and time % GLANCE == 0:
                gap = distance_2d(pawn, victim) - victim.radius
                trigger = self._take(self._arsenal.choose(time, gap, victim.radius), pawn)
            player.fight(trigger, pawn, victim, since_hit)
        trigger.count_ammunition(pawn, self.referee.refilled)

    def _take(self, weapon: i64, pawn: Actor) -> Trigger:
        wanted = self.player.triggers[weapon]
        if wanted is not self.player.trigger:
            self.player.trigger = wanted
            wanted.take_up(pawn)
            self.referee.change_weapon(wanted.handling)
        return wanted

    def _show_player(self, trigger: Trigger, pawn: Actor) -> None:
        """He is ready."""
        time = self.world.time
        trigger.take_up(pawn)
        if self.plan.as_measured:
            pawn.set(flags.DONTTHRUST)
            time += self._phases[0]
        self.referee.shows_at = time
        if not self.plan.is_awake:
            self._begin(time)
        if self.plan.as_measured:
            self.place(self.plan.entrants[0], -1)
        roster = self.roster
        for number in range(i64(1), len(roster.members)):
            # A spawner may linger.
            is_there = self.actors[number].has(flags.SHOOTABLE)
            if not is_there and self.score.fighters[number].alive and roster.hand_over(number):
                self.score.kill(number)

    def _is_b_hunting(self) -> bool:
        if self.world.time - self.referee.shows_at >= _LONGEST_WAKING:
            return True
        for number in range(i64(1), len(self.actors)):
            if self.score.fighters[number].alive and self.actors[number].target is None:
                return False
        return True

    def _begin(self, time: i64) -> None:
        self._began = self.score.began = time
        if self.plan.is_awake or self.plan.holds_fire:
            self.score.start_clock(time)

    def _begin_if_roused(self) -> None:
        """One of B attacks before the rest are awake."""
        if self._began == NOT_YET and self.referee.shows_at != NOT_YET:
            self._begin(self.world.time)

    def _choose_target(self, pawn: Actor) -> Actor:
        """The nearest of B. With a gun the player keeps to it until it is dead."""
        fighters, earlier = self.score.fighters, self._target
        if self.plan.closes_to != 0 or earlier == NOBODY or not fighters[earlier].alive:
            least = -1.0
            for number in range(i64(len(fighters))):
                if fighters[number].alive and not fighters[number].is_a:
                    apart = distance_2d(pawn, self.actors[number])
                    if least < 0 or apart < least:
                        self._target, least = number, apart
        return self.actors[self._target]

    def _look_at(self, number: i64) -> None:
        """At the end of a tic. It sees what scripts did behind the engine's back."""
        member, fighter = self.roster.members[number], self.score.fighters[number]
        actor = member.actor
        if not fighter.alive:
            return
        if actor.health != member.health:
            self._count_loss(number, NOBODY)
        was_shootable = has_flag(actor.kind.defaults, flags.SHOOTABLE)
        if actor.health <= 0 and was_shootable and not actor.has(flags.SHOOTABLE):
            self.roster.kill(number)
        elif actor.is_destroyed:
            self.roster.miss(number)
        elif fighter.in_pain and is_shielded(actor):
            self.score.recover(number)

    def close(self) -> Score:
        score = self.score
        if score.outcome == TIMED_OUT and not (score.runs_out or score.notes & NEVER_FIRED):
            trigger = self.player.trigger
            reach: i64 = 0 if trigger is None else trigger.handling.reach
            score.notes |= cause_of_timeout(self.roster, self.progress, reach)
        for it in self.player.triggers:
            score.notes |= 0 if score.shots == 0 else it.notes
            score.ammo += it.ammunition_used()
        return score

    def _attack(self, number: i64, time: i64, reach: float) -> None:
        """All that a fighter fires in one tic is one attack."""
        score = self.score
        fighter = score.fighters[number]
        if not fighter.is_a and time == self.world.time:
            self._begin_if_roused()
        if score.began == NOT_YET or time < score.began or not fighter.alive:
            return
        if fighter.is_a:
            self.reach = max(self.reach, reach)
        if fighter.attacked_at == time or time * MOST_FIGHTERS + number in self._attacks:
            return
        self._attacks.add(time * MOST_FIGHTERS + number)
        score.attack(number, time)
        trigger = self.player.trigger
        if fighter.is_a or trigger is None:
            score.start_clock(time)
        if fighter.is_a and trigger is not None:
            self.progress.shot_at = self.world.time
            trigger.note_shot()

    def _count_loss(self, number: i64, by: i64) -> None:
        member, score = self.roster.members[number], self.score
        before, health = member.health, member.actor.health
        member.health = health
        if health < before and number == 0:
            self._begin_if_roused()
        if health < before and before > 0 and score.began != NOT_YET:
            is_a = score.fighters[number].is_a
            is_own = is_a and by != NOBODY and score.fighters[by].is_a
            if by != NOBODY or score.first_shot != NOT_YET or not member.actor.is_destroyed:
                score.hurt(number, before - health, health, is_own)
            if not is_a:
                self.progress.harmed_at = self.world.time

    # As a watcher

    def world_tick(self) -> None:
        self._is_weapons_turn = False
        pawn = self.world.player.mo
        if pawn is not None:
            self.referee.tick(pawn)
            if self.plan.as_measured and self._target != NOBODY:
                pawn.angle = angle_to(pawn, self.actors[self._target])

    def weapon_moves(self) -> None:
        trigger = self.player.trigger
        if trigger is not None:
            trigger.note_signals()

    def spawned(self, actor: Actor) -> None:
        if self.onlooker is not None:
            self.onlooker.spawned(actor)
        self.roster.note_spawn(actor)
        doer = self.roster.doer()
        root = self.roster.root_of(doer)
        if doer is None or root == NOBODY:
            return
        birth, trigger = self.roster.begun_at(doer), self.player.trigger
        may_be_shot = self.actors[root] is doer and not actor.has(flags.ISPUFF)
        if may_be_shot and trigger is not None and root == 0:
            if actor.kind in trigger.handling.tokens:
                birth, may_be_shot = NO_ATTACK, False
            else:
                may_be_shot = trigger.handling.is_shot(actor.kind, self._is_weapons_turn)
        self.roster.claim(actor.serial, root, birth)
        if may_be_shot and self.plan.lore.is_harmful(actor.kind):
            self._attack(root, self.world.time, ENDLESS_REACH)

    def attacked(self, reach: float) -> None:
        if self.onlooker is not None:
            self.onlooker.attacked(reach)
        doer = self.roster.doer()
        number = NOBODY if doer is None else self.roster.number_of(doer)
        if number != NOBODY:
            self._attack(number, self.world.time, reach)

    def entered(self, actor: Actor, state: State) -> None:
        number = self.roster.number_of(actor)
        if number == NOBODY or actor.player is not None:
            return
        member, fighter, lore = (
            self.roster.members[number],
            self.score.fighters[number],
            self.plan.lore,
        )
        if state in member.pain_starts:  # a script may send it there
            is_anew = not fighter.in_pain or self.world.acting is not actor
            if is_anew and member.flinched_at != self.world.time:
                self.flinched(actor, state)
        if fighter.in_pain and lore.ends_flinch(actor.kind, state):
            self.score.recover(number)
        if state.action is not None and lore.is_attack(state):
            self._attack(number, self.world.time, 0.0)

    def struck(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: i64,
        damage_type: i64,
    ) -> None:
        number = self.roster.number_of(victim)
        if number == NOBODY or not self.score.fighters[number].alive:
            return
        self._count_loss(number, NOBODY)
        if not self.score.fighters[number].is_a:
            self.progress.struck_at = self.world.time
        # What did not look like an attack when it was made has turned out to be one.
        doer = self.roster.doer()
        by = self.roster.root_of(doer)
        if doer is not None and by != NOBODY and damage > 0:
            if self.score.fighters[by].is_a != self.score.fighters[number].is_a:
                is_direct = self.actors[by] is doer
                self._attack(by, self.roster.begun_at(doer), 0.0 if is_direct else ENDLESS_REACH)

    def hurt(
        self, victim: Actor, inflictor: Actor | None, source: Actor | None, damage: i64
    ) -> None:
        if self.onlooker is not None:
            self.onlooker.hurt(victim, inflictor, source, damage)
        number = self.roster.number_of(victim)
        if number != NOBODY and self.score.fighters[number].alive:
            by = self.roster.root_of(inflictor)
            self._count_loss(number, self.roster.root_of(source) if by == NOBODY else by)
            is_b = not self.score.fighters[number].is_a
            if is_b and damage > 0 and source is not victim and self.score.began != NOT_YET:
                self.score.start_clock(self.world.time)

    def flinched(self, victim: Actor, state: State) -> None:
        number = self.roster.number_of(victim)
        if number != NOBODY and self.score.first_shot != NOT_YET:
            self.roster.members[number].flinched_at = self.world.time
            self.score.flinch(number)

    def died(self, victim: Actor, inflictor: Actor | None) -> None:
        number = self.roster.number_of(victim)
        if number != NOBODY and self.score.fighters[number].alive:
            self._count_loss(number, NOBODY)
            self.roster.kill(number)

    def revived(self, actor: Actor) -> None:
        number = self.roster.number_of(actor)
        if number != NOBODY:
            self.roster.members[number].health = actor.health
            self.score.revive(number, not self.plan.has_player and actor.has(flags.FRIENDLY))
