"""One fight, tic by tic: which of the world's events count toward its score."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.duel.player import NO_WEAPON, DuelPlayer, FightPlan
from painchance.engines.doom.sim import start, ticker
from painchance.engines.doom.sim.combat.damage import BASE_THRESHOLD
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model import score as scores
from painchance.model.score import GOING, NOT_YET, REFEREED, TIMED_OUT, TOOK_OVER, Score

NOBODY: Final = -1
VANISHES: Final = "leaves the world without dying, which is counted as its death"

_PLAYER: Final = 0  # his number, if he is a fighter
_TICS_AT_ONCE: Final = 1024  # compiled code does not notice Ctrl-C
_ROUND: Final = 35  # tics between the referee's looks at a group


class Fight(Observer):
    """What fights in a `World` share: which thing is which fighter, and who takes its place."""

    def __init__(self, world: World, plan: FightPlan) -> None:
        self.world = world
        self.plan = plan
        self.score = Score(plan.max_tics)
        self.things: list[Thing] = []  # by fighter
        self.acting: i64 = NOBODY  # the fighter whose action is running
        self.target: i64 = NOBODY  # the player's
        self.offspring: list[tuple[i64, Thing]] = []  # each with the fighter that spawned it
        self._numbers = vec[i64]()  # by serial
        self._of_a = vec[i64]()  # by serial: 1 for A's fighters, and all that comes from them
        self._a_acts = False  # the latest action was run by one of those
        self._health: i64 = 0  # that B came with
        self._struck_at: i64 = NOT_YET  # when B was last hit, and when that last cost it health
        self._harmed_at: i64 = NOT_YET

    def tick(self) -> None:
        raise NotImplementedError

    def rest(self) -> None:
        """A tic after the fight, in which the player does nothing."""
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
            if score.pains:
                self._notice_shields()
            score.end_tic(self.world.time)
            most_tics -= 1
        return score.outcome == GOING

    def tics_since_hit(self) -> i64:
        return self.world.time - max(self._struck_at, self.score.began)

    def _notice_shields(self) -> None:
        fighters = self.score.fighters
        for number in range(i64(len(fighters))):
            if fighters[number].in_pain and self.is_shielded(self.things[number]):
                self.score.recover(number)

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
                gap = max(_distance(self.things[0], thing) - thing.radius, i64(0))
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
        if self.score.outcome == TIMED_OUT and not self.score.notes & scores.NEVER_FIRED:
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

    def _is_of_a(self, thing: Thing) -> bool:
        return thing.serial < len(self._of_a) and self._of_a[thing.serial] != 0

    def note_entry(self, thing: Thing, frame: Frame) -> i64:
        """Gives the thing's number as a fighter."""
        number = self.acting = self.number_of(thing)
        if frame.action is not None:
            self._a_acts = self._is_of_a(thing)
        if number != NOBODY and self.score.fighters[number].in_pain:
            if self.plan.ends_flinch(thing.kind, frame):
                self.score.recover(number)
        return number

    def note_weapon(self) -> None:
        self._a_acts = True

    def note_spawn(self, thing: Thing) -> None:
        if self._a_acts:
            self.claim(thing, True)

    def count_damage(
        self, number: i64, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        is_own = False
        if not self.score.fighters[number].is_a:
            if damage > 0:
                self._harmed_at = self.world.time
        elif source is None:
            is_own = inflictor is not None and self._is_of_a(inflictor)
        elif self._is_of_a(source):  # a monster that blows up names its own target as the source
            is_missile = inflictor is not None and inflictor.kind.flags & flags.MISSILE != 0
            is_own = inflictor is None or is_missile or self._is_of_a(inflictor)
        self.score.hurt(number, damage, self.things[number].health, is_own)

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        number = self.number_of(victim)
        if number != NOBODY and not self.score.fighters[number].is_a and victim.health > 0:
            self._struck_at = self.world.time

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
                    distance = _distance(body, self.things[number])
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


def _distance(one: Thing, other: Thing) -> i64:
    return rough_distance(other.x - one.x, other.y - one.y)


def is_shielded(world: World, thing: Thing) -> bool:
    """Whether shots pass through it or do nothing to it, under Doom's and Eternity's rules."""
    if not thing.flags & flags.SHOOTABLE or thing.flags & flags.NOBLOCKMAP:
        return True
    raised = thing.flags2 & ~thing.kind.flags2
    return world.rules.typed_damage and raised & (flags.INVULNERABLE | flags.REFLECTIVE) != 0


@final
class DoomFight(Fight):
    """`skipped` things come before the fighters in the map."""

    def __init__(self, world: World, plan: FightPlan, skipped: i64, keeps_commands: bool) -> None:
        super().__init__(world, plan)
        start.begin(world)
        self.player = DuelPlayer(world, plan, keeps_commands)
        self._idle: set[Thing] = set()  # as the referee last found them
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
        world.observer = self

    def tick(self) -> None:
        score = self.score
        if self.plan.weapon == NO_WEAPON:
            self.player.stand_aside()
            since = self.world.time - self.plan.opening_tics
            if self.plan.opening_tics != 0 and since >= 0 and since % _ROUND == 0:
                self._referee()
        elif score.began != NOT_YET:
            self.player.fight(self.choose_target(self.plan.closes_to == 0), self.tics_since_hit())
        elif self.player.prepare():
            score.began = self.world.time
        score.notes |= self.player.notes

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
                if nearest is None or _distance(thing, other) < _distance(thing, nearest):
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
        if player.weapon.number == self.plan.weapon:
            attacks = frame.action is not None and frame.action.attacks
            if attacks:
                self._count_attack(_PLAYER, True)
            self.player.notice(player, frame, attacks)

    def entered(self, thing: Thing, frame: Frame) -> None:
        attacks = frame.action is not None and frame.action.attacks
        number = self.note_entry(thing, frame)
        if number != NOBODY:
            if attacks and self.score.fighters[number].alive:
                self._count_attack(number, self.plan.weapon == NO_WEAPON)
        elif attacks and self._is_player(thing):
            self._count_attack(_PLAYER, True)

    def spawned(self, thing: Thing) -> None:
        unsupported.note(self.world, thing)
        self.note_spawn(thing)
        if self.acting != NOBODY and thing.flags & flags.SHOOTABLE:
            if not thing.flags & flags.MISSILE:
                self.offspring.append((self.acting, thing))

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
