"""One fight, tic by tic: the player's commands, and the counts that a duel reports."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.doom.sim import start, ticker
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance, short
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# How a fight stands.
GOING: Final = 0
A_WON: Final = 1
B_WON: Final = 2
TIMED_OUT: Final = 3

NO_WEAPON: Final = -1
SHARE_SCALE: Final = 10_000

# What a fight can show about its set-up, as bits of `Bout.signs`.
NEVER_FIRED: Final = 1
LET_GO: Final = 2  # the weapon fires when the button is released
UNPROVOKED: Final = 4  # the opening shots missed a monster
TOOK_OVER: Final = 8  # a monster left the world, and what it had spawned fought on

_RUN: Final = 50
_PICKUP_TICS: Final = 4
_LONGEST_RAISE: Final = 30 * 35
_NOT_YET: Final = -1


@final
class FightPlan:
    """What is the same in every fight of a duel."""

    def __init__(self) -> None:
        self.weapon: i64 = NO_WEAPON
        self.closes_to: i64 = 0  # the gap at which he stops walking; 0 if he never walks
        self.turn_step: i64 = 1  # the finest turn that the demo can hold
        self.max_tics: i64 = 0
        self.opening_tics: i64 = 0
        self.a_count: i64 = 0
        self.b_count: i64 = 0
        self.ready_frames: set[Frame] = set()
        self.refire_frames: set[Frame] = set()
        self.busy_frames: set[Frame] = set()  # a monster that enters one is over its pain


@final
class Fighter:
    def __init__(self, thing: Thing, is_a: bool) -> None:
        self.thing = thing
        self.is_a = is_a
        self.alive = True
        self.in_pain = False
        self.attacked_at: i64 = _NOT_YET
        self.spawned: list[Thing] = []


@final
class Fight(Observer):
    """`skipped` things come before the fighters in the map."""

    def __init__(self, world: World, plan: FightPlan, skipped: i64, keeps_commands: bool) -> None:
        self.world = world
        self.plan = plan
        self.outcome: i64 = GOING
        self.notes: i64 = 0
        self.warnings: list[str] = []
        self.commands: list[tuple[int, int, int]] | None = [] if keeps_commands else None
        self.shots: i64 = 0
        self.pains: i64 = 0
        self.attacks: i64 = 0
        self.damage_taken: i64 = 0
        self.ammo: i64 = 0
        self.first_shot: i64 = _NOT_YET  # like each time here, `world.time` within that tic

        self._fighters: list[Fighter] = []
        self._by_serial = vec[Fighter | None]()
        self._actor: Fighter | None = None
        self._target: Fighter | None = None
        self._pain_tics: i64 = 0
        self._lived_tics: i64 = 0
        self._began: i64 = _NOT_YET if plan.weapon != NO_WEAPON else 0
        self._shot_at: i64 = _NOT_YET
        self._is_raised = False
        self._lets_go = False
        self._refires_met: list[Frame] = []

        start.begin(world)
        things = world.things()
        for index in range(plan.a_count + plan.b_count):
            self._enlist(things[skipped + index], index < plan.a_count)
        for thing in things:
            unsupported.note(world, thing)
        world.observer = self

    def run(self, most_tics: i64) -> bool:
        """Plays up to this many tics, and says whether the fight goes on."""
        world = self.world
        while self.outcome == GOING and most_tics > 0:
            if self.plan.weapon == NO_WEAPON:
                self._stand_aside()
            elif self._began == _NOT_YET:
                self._prepare(world.player)
            else:
                self._fight(world.player)
            if self.outcome == GOING:
                self._take_stock()
            most_tics -= 1
        return self.outcome == GOING

    def tics(self) -> i64:
        """From the first shot to the last tic played. With no shot, the time spent trying."""
        zero = self.first_shot if self.first_shot != _NOT_YET else self._began
        if zero == _NOT_YET or (self.first_shot == _NOT_YET and self.outcome in (A_WON, B_WON)):
            return 0
        return self.world.time - 1 - zero

    def pain_share(self) -> i64:
        if self._lived_tics == 0:
            return 0
        return (2 * SHARE_SCALE * self._pain_tics + self._lived_tics) // (2 * self._lived_tics)

    # The player's commands.

    def _press(self, forward: i64, turn: i64, buttons: i64) -> None:
        if self.commands is not None:
            self.commands.append((forward, turn, buttons))
        ticker.tick(self.world, forward, 0, turn, buttons)

    def _stand_aside(self) -> None:
        """For opening shots he makes a noise, raises the pit, and steps into its teleporter."""
        time = self.world.time
        if self.plan.opening_tics == 0 or time > 2 or time == 0:
            self._press(0, 0, 0)
        elif time == 1:
            self._press(0, 0, held.USE | held.FIRE)
        else:
            self._press(-_RUN, 0, 0)

    def _prepare(self, player: Player) -> None:
        """Only a moving player picks things up, so he sways forward and back by a hair."""
        time = self.world.time
        if time >= _PICKUP_TICS and (self._is_raised or time > _LONGEST_RAISE):
            self._press(0, 0, held.USE)
            self._began = self.world.time
        else:
            forward: i64 = 1 if time == 0 else -1 if time == 2 else 0
            self._press(forward, 0, self._selection(player) if time > 0 else i64(0))

    def _selection(self, player: Player) -> i64:
        wanted = self.plan.weapon
        coming = player.next_weapon
        if (player.weapon if coming is None else coming).number == wanted:
            return 0
        if wanted == held.SUPER_SHOTGUN and self.world.rules.engine_picks_weapon:
            wanted = held.SHOTGUN
        return held.CHANGE_WEAPON | wanted << held.WEAPON_SHIFT

    def _fight(self, player: Player) -> None:
        body = player.body
        victim = self._choose_target(body).thing
        dx = victim.x - body.x
        dy = victim.y - body.y
        step = self.plan.turn_step << 16
        error = trig.direction(dx, dy) - body.angle + (step >> 1)
        turn = short((error & -step) >> 16)
        closes_to = self.plan.closes_to
        walks = closes_to != 0 and rough_distance(dx, dy) - victim.radius > closes_to * UNIT
        buttons = self._selection(player)
        if player.weapon.number == self.plan.weapon and self._holds_fire(player):
            buttons |= held.FIRE
        self._press(_RUN if walks else 0, turn, buttons)

    def _choose_target(self, body: Thing) -> Fighter:
        """The nearest. With a gun he keeps to it until it is dead."""
        best = self._target
        if best is not None and best.alive and self.plan.closes_to == 0:
            return best
        best = self._fighters[0]
        least: i64 = -1
        for fighter in self._fighters:
            distance = rough_distance(fighter.thing.x - body.x, fighter.thing.y - body.y)
            if fighter.alive and (least < 0 or distance < least):
                best = fighter
                least = distance
        self._target = best
        return best

    def _holds_fire(self, player: Player) -> bool:
        if self._lets_go:
            return False
        if not (player.attack_held and player.weapon.flags & flags.NOAUTOFIRE):
            return True
        # It wants a fresh press, so he lets go just as it comes to rest.
        hands = player.hands
        ready = self.plan.ready_frames
        return not (hands.frame in ready or (hands.tics == 1 and hands.frame.next in ready))

    # The counts.

    def _take_stock(self) -> None:
        plan = self.plan
        if self.world.time == plan.opening_tics:
            self._check_opening()
        if self._began != _NOT_YET and self.tics() >= plan.max_tics:
            self.outcome = TIMED_OUT
            if self.first_shot == _NOT_YET:
                self.notes |= NEVER_FIRED
        elif self.first_shot != _NOT_YET:
            for fighter in self._fighters:
                if fighter.alive and not fighter.is_a:
                    self._lived_tics += 1
                    if fighter.in_pain:
                        self._pain_tics += 1

    def _check_opening(self) -> None:
        for fighter in self._fighters:
            target = fighter.thing.target
            foe = None if target is None else self._fighter(target)
            if foe is None or foe.is_a == fighter.is_a:
                self.notes |= UNPROVOKED

    def _enlist(self, thing: Thing, is_a: bool) -> None:
        fighter = Fighter(thing, is_a)
        self._fighters.append(fighter)
        while len(self._by_serial) <= thing.serial:
            self._by_serial = append(self._by_serial, None)
        self._by_serial[thing.serial] = fighter

    def _fighter(self, thing: Thing) -> Fighter | None:
        return self._by_serial[thing.serial] if thing.serial < len(self._by_serial) else None

    def _is_player(self, thing: Thing) -> bool:
        """Whether it is the player, and he is a party to the fight."""
        return thing.player is not None and self.plan.weapon != NO_WEAPON

    def _start_clock(self) -> None:
        if self.first_shot == _NOT_YET:
            self.first_shot = self.world.time

    def _count_shot(self) -> None:
        if self._began != _NOT_YET and self._shot_at != self.world.time:
            self._shot_at = self.world.time
            self.shots += 1
            self._start_clock()

    def _count_attack(self, fighter: Fighter) -> None:
        time = self.world.time
        is_opening_shot = self.plan.opening_tics != 0 and time <= 2
        if fighter.attacked_at == time or is_opening_shot or self._began == _NOT_YET:
            return
        fighter.attacked_at = time
        if fighter.is_a:
            self.shots += 1
        else:
            self.attacks += 1
        if self.plan.weapon == NO_WEAPON:
            self._start_clock()

    def _fall(self, fallen: Fighter) -> None:
        fallen.alive = False
        fallen.in_pain = False
        for fighter in self._fighters:
            if fighter.alive and fighter.is_a == fallen.is_a:
                return
        self._end(B_WON if fallen.is_a else A_WON)

    def _end(self, outcome: i64) -> None:
        """Where both sides fall in one tic, the first to fall has lost."""
        if self.outcome == GOING:
            self.outcome = outcome

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        self._actor = None
        plan = self.plan
        if player.weapon.number != plan.weapon:
            return
        action = frame.action
        attacks = action is not None and action.attacks
        if attacks:
            self._count_shot()
        if attacks or frame in plan.ready_frames:
            self._is_raised = self._is_raised or not attacks
            self._lets_go = False
            if self._refires_met:
                self._refires_met.clear()
        elif frame in plan.refire_frames and player.buttons & held.FIRE:
            if frame in self._refires_met:  # it is going round without firing: fully charged
                self._lets_go = True
                self.notes |= LET_GO
            else:
                self._refires_met.append(frame)

    def entered(self, thing: Thing, frame: Frame) -> None:
        action = frame.action
        attacks = action is not None and action.attacks
        fighter = self._fighter(thing)
        self._actor = fighter
        if fighter is not None:
            if fighter.in_pain and frame is not thing.kind.pain_frame:
                fighter.in_pain = frame not in self.plan.busy_frames
            if attacks and fighter.alive:
                self._count_attack(fighter)
        elif attacks and thing.player is not None:
            self._count_shot()

    def spawned(self, thing: Thing) -> None:
        unsupported.note(self.world, thing)
        parent = self._actor
        if parent is not None and thing.flags & flags.SHOOTABLE and not thing.flags & flags.MISSILE:
            parent.spawned.append(thing)

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        fighter = self._fighter(victim)
        if self._is_player(victim) if fighter is None else fighter.is_a:
            self.damage_taken += damage + min(victim.health, i64(0))
        # A weapon or monster may do its harm through pointers that are not attacks.
        if fighter is not None and damage > 0 and self._began != _NOT_YET and source is not victim:
            self._start_clock()

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        fighter = self._fighter(victim)
        if fighter is not None and not fighter.is_a and self.first_shot != _NOT_YET:
            self.pains += 1
            fighter.in_pain = True

    def killed(self, victim: Thing, source: Thing | None) -> None:
        fighter = self._fighter(victim)
        if fighter is not None:
            if self.first_shot == _NOT_YET:
                self.warnings.append(describe(victim, "it dies before a shot is fired"))
            self._fall(fighter)
        elif self._is_player(victim):
            self._end(B_WON)

    def raised(self, corpse: Thing, healer: Thing) -> None:
        fighter = self._fighter(corpse)
        if fighter is not None:
            fighter.alive = True
            raiser = self._fighter(healer)
            if raiser is not None and self.world.rules.friends:  # it takes its healer's side
                fighter.is_a = raiser.is_a

    def removed(self, thing: Thing) -> None:
        fighter = self._fighter(thing)
        if fighter is None or not fighter.alive:
            return
        heirs = [each for each in fighter.spawned if each.health > 0 and not each.removed]
        for heir in heirs:
            self._enlist(heir, fighter.is_a)
            self.notes |= TOOK_OVER
        if not heirs:
            cause = "it leaves the world without dying, which is counted as its death"
            self.warnings.append(describe(thing, cause))
        self._fall(fighter)

    def ammo_spent(self, player: Player, ammo: i64, amount: i64) -> None:
        if self._began != _NOT_YET:
            self.ammo += amount
