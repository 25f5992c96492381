"""Follows each hit on the monster, from the call of its DamageMobj to what comes of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from mypy_extensions import i64

from painchance.engines.zdoom.graph.survey import is_harmful
from painchance.engines.zdoom.pain import places
from painchance.engines.zdoom.pain.dice import LoadedDice
from painchance.engines.zdoom.pain.labels import Labels
from painchance.engines.zdoom.pain.places import Places
from painchance.engines.zdoom.pain.reasons import Reasons
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.combat import account
from painchance.engines.zdoom.sim.combat.account import Account
from painchance.engines.zdoom.sim.combat.pain import ELECTRIC, ELECTRIC_CHANCE
from painchance.engines.zdoom.sim.duel.trigger import Trigger
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.stack import FRAME_WORDS
from painchance.engines.zdoom.vm.states import State
from painchance.model.pain import odds
from painchance.model.pain.result import shape_of

_LATER = "At a later hit: "
_EXPLAINED_SHOTS = 32


class Cause(NamedTuple):
    """Enough of a hit to make it again."""

    inflictor: Class | None  # None for the player himself
    damage_type: int
    options: int


class Roll(NamedTuple):
    chance: float
    has_passed: bool


@dataclass(slots=True, kw_only=True)
class Hit(odds.Hit):
    cause: Cause
    health: int  # before it
    state: State | None = None  # the last that the hit put the monster in, but for waking it
    rolls: tuple[Roll, ...] = ()  # those that could go either way, if the dice were loaded
    is_scripted: bool = False  # one of the mod's functions had a say in it


class Watch(Account):
    def __init__(
        self,
        world: World,
        victim: Actor,
        labels: Labels,
        found: Places,
        dice: LoadedDice | None,
    ) -> None:
        self.record: odds.Record[Hit] = odds.Record()
        self.world, self.victim, self.labels, self.dice = world, victim, labels, dice
        self.shot = 0
        self.fired_at = -1  # when the player last attacked
        self.trigger: Trigger | None = None
        self.in_flight: list[Actor] = []  # what may yet hurt
        self.held_tics: int | None = None  # what its state had left when it was stopped
        self.draws_in_flinch: int | None = None  # how many were made when the last one ended
        self._places = found
        self._reasons = Reasons(world, victim, labels, found)
        self._open: Hit | None = None
        self._floor = 0  # the depth of scripts at which the open hit began
        self._offered = 0  # to its DamageMobj
        self._dealt: list[int] = []  # by the engine's own DamageMobj, each time that it was reached
        self._state_type = 0
        self._setter: tuple[int, int, int] | None = None  # the call that last set its state
        self._is_flinching = False

    def take(self, function: Function, arguments: _Arguments) -> int:
        """In place of the victim's DamageMobj."""
        world, victim = self.world, self.victim
        inflictor, source = arguments.inflictor, arguments.source
        is_inward = inflictor is None or inflictor is victim
        if source is victim and not is_inward:
            return 0  # what it fires must not come back on it
        is_own = is_inward and (source is None or source is victim)  # as by A_Die
        if self._open is not None:
            return self._take_another(function, arguments)
        if is_own or victim.health <= 0 or victim.is_destroyed:
            return arguments.call(world, function)
        if self.held_tics is not None and victim.tics == -1:
            victim.tics = self.held_tics
        self.held_tics = None
        kind = None if inflictor is None or inflictor.player is not None else inflictor.kind
        cause = Cause(kind, arguments.damage_type, arguments.options)
        hit = self._open = Hit(
            shot=self.shot, amount=arguments.damage, cause=cause, health=victim.health
        )
        hit.is_scripted = not function.namespace.is_library
        self.record.hits.append(hit)
        self._floor, self._offered = world.depth, arguments.damage
        self._dealt, self._setter = [], None
        self._reasons.inflictor, self._reasons.damage_type = inflictor, arguments.damage_type
        x, y = victim.x, victim.y
        places.forget_returns(world)
        result = arguments.call(world, function)
        if not self._dealt:
            self.say([self._reasons.kept_back(function)])
        self._close(hit)
        put_back(world, victim, x, y)  # waking, it takes a step
        return result

    def _take_another(self, function: Function, arguments: _Arguments) -> int:
        """Damage that the open hit leads to is part of it."""
        world, reasons = self.world, self._reasons
        by = self._places.drawing(world) or "The hit"
        self.say([f"{by} deals it a further {arguments.damage} damage."])
        outer = self._floor, self._offered, reasons.inflictor, reasons.damage_type
        self._floor, self._offered = world.depth, arguments.damage
        reasons.inflictor, reasons.damage_type = arguments.inflictor, arguments.damage_type
        result = arguments.call(world, function)
        self._floor, self._offered, reasons.inflictor, reasons.damage_type = outer
        return result

    def _close(self, hit: Hit) -> None:
        victim, dealt = self.victim, sum(self._dealt)
        hit.taken = hit.health - victim.health
        if victim.health <= 0:
            self.record.died = True
            hit.taken = dealt or hit.taken  # gibbing lowers its health further
        elif victim.is_destroyed:
            self.record.died |= hit.pain is None
            self.say(["It is removed from the world."])
        elif hit.taken != dealt and not victim.has(flags.BUDDHA):
            self.say([f"A script changes its health, so that it loses {hit.taken} in all."])
        self._open = None

    def say(self, reasons: Iterable[str]) -> None:
        known = self.record.reasons
        if self.shot == 0:
            known += reasons
        elif self.shot < _EXPLAINED_SHOTS:
            shapes = {shape_of(it).removeprefix(_LATER) for it in known}
            known += [_LATER + it for it in reasons if shape_of(it) not in shapes]

    # The attack

    def weapon_moves(self) -> None:
        if self.trigger is not None:
            self.trigger.note_signals()

    def attacked(self, reach: float) -> None:
        if self._is_players_doing():
            self.fired_at = self.world.time

    def spawned(self, actor: Actor) -> None:
        acting, is_players = self.world.acting, self._is_players_doing()
        if (is_players or acting in self.in_flight) and not actor.has(flags.ISMONSTER):
            if is_harmful(self.world.program, actor.kind):
                self.in_flight.append(actor)
                if is_players and actor.has(flags.MISSILE):
                    self.fired_at = self.world.time

    def _is_players_doing(self) -> bool:
        acting = self.world.acting
        return acting is not None and acting is self.world.player.mo

    # The hit

    def struck(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: i64,
        damage_type: i64,
    ) -> None:
        if self._open is not None and victim is self.victim:
            self._dealt.append(0)
            if self.world.depth > self._floor:
                calls = places.callers(self.world, self._floor)
                chain = [places.place_of(*it) for it in calls][::-1]
                self.say(self._reasons.passed_on(chain, self._offered, damage, damage_type))
            self._reasons.inflictor, self._reasons.damage_type = inflictor, damage_type

    def hurt(
        self, victim: Actor, inflictor: Actor | None, source: Actor | None, damage: i64
    ) -> None:
        if self._open is not None and victim is self.victim and self._dealt:
            self._dealt[-1] += damage

    def died(self, victim: Actor, inflictor: Actor | None) -> None:
        self.record.died |= victim is self.victim

    def applied(self, victim: Actor, rule: i64, damage: i64) -> None:
        is_ours = self._open is not None or rule == account.NOPAIN
        if is_ours and victim is self.victim:
            self.say(self._reasons.rule(rule, damage))

    def scaled(self, victim: Obj, rule: i64, factor: float, before: i64, after: i64) -> None:
        if self._open is not None and victim is self.victim:
            self.say([self._reasons.factor(rule, factor, before, after)])

    def asked(self, owner: Actor, function: Function, before: i64, after: i64) -> None:
        hit = self._open
        if hit is not None:
            hit.is_scripted |= not function.namespace.is_library
            self.say(self._reasons.call(owner, function, before, after))

    # Pain, which a script may also bring about some tics after the hit

    def rolls(
        self, victim: Actor, chance: i64, chance_type: i64, state_type: i64, is_forced: bool
    ) -> None:
        if victim is not self.victim or not self.record.hits:
            return
        self._state_type = state_type
        self.say(self._reasons.roll(chance, chance_type, state_type, is_forced))
        if self.dice is not None:
            share = 1.0 if is_forced else min(max(int(chance), 0), 256) / 256
            if chance_type == self.world.name(ELECTRIC):
                share *= ELECTRIC_CHANCE / 256
            passes = share == 1
            if 0 < share < 1:
                passes = self.dice.passes(share)
                self.record.hits[-1].rolls += (Roll(share, passes),)
            self.dice.held = 0 if passes else 255

    def rolled(self, victim: Actor) -> None:
        if self.dice is not None:
            self.dice.held = None

    def flinched(self, victim: Actor, state: State) -> None:
        if victim is self.victim and self.record.hits:
            key = f"pain.{self.world.program.names.text(self._state_type).lower()}"
            self._flinch(state, key if self.labels.has(key) else "pain")
            self._setter = self._call()

    def _flinch(self, state: State, key: str) -> None:
        hit = self.record.hits[-1]
        hit.pain, hit.state = self.labels.spelled(key), state
        self.start_flinch()

    def start_flinch(self) -> None:
        self._is_flinching, self.draws_in_flinch = True, None

    def _call(self) -> tuple[int, int, int]:
        world = self.world
        return world.nesting, world.depth, world.frames[world.depth * FRAME_WORDS]

    def entered(self, actor: Actor, state: State) -> None:
        if actor is not self.victim or not self.record.hits:
            return
        key, hit = self.labels.pain_keys.get(state), self.record.hits[-1]
        if self._open is None:
            if key is not None and not self._is_flinching and hit.pain is None:
                self._flinch(state, key)
                self._tell_of_state(state, "later ")
        # One state leads to the next within one call, or within the monster's own action.
        elif self._call() != self._setter and self.world.acting is not actor:
            self._setter = self._call()
            is_scripted = any(map(self._is_in_call, ("setstate", "setstatelabel", "setidle")))
            if key is not None:
                self._flinch(state, key)
            elif is_scripted or state is not actor.refs[at.SEE_STATE]:
                hit.pain, hit.state, self._is_flinching = None, state, False
            if is_scripted:
                hit.is_scripted = True
                self._tell_of_state(state, "")
        if self._is_flinching and self.labels.ends_flinch(state):
            self._is_flinching = False
            self.draws_in_flinch = 0 if self.dice is None else len(self.dice.draws)

    def _is_in_call(self, key: str) -> bool:
        return self.world.depth > self._floor and places.is_calling(self.world, key)

    def _tell_of_state(self, state: State, when: str) -> None:
        label = self.labels.name_of(state) or f"the state at {state.file}:{state.line}"
        self.say([f"{self._places.drawing(self.world) or 'A script'} {when}puts it in {label}."])


def put_back(world: World, actor: Actor, x: float, y: float) -> None:
    if (actor.x, actor.y) != (x, y) and not actor.is_destroyed:
        actor.x, actor.y = x, y
        link(world.level, actor)


class _Arguments(NamedTuple):
    """Of DamageMobj."""

    victim: Actor
    inflictor: Actor | None
    source: Actor | None
    damage: int
    damage_type: int
    options: int
    angle: float

    def call(self, world: World, function: Function) -> int:
        for actor in (self.victim, self.inflictor, self.source):
            world.push_ref(actor)
        for number in (self.damage, self.damage_type, self.options):
            world.push_int(number)
        world.push_float(self.angle)
        world.call(function)
        return world.take_int()


def _intercept(function: Function, world: World) -> None:
    actors = world.take_actor(), world.take_actor_or_none(), world.take_actor_or_none()
    numbers = world.take_int(), world.take_int(), world.take_int()
    arguments, watch = _Arguments(*actors, *numbers, world.take_float()), world.watcher
    if isinstance(watch, Watch) and watch.victim is arguments.victim:
        world.push_int(watch.take(function, arguments))
    else:
        world.push_int(arguments.call(world, function))


@contextmanager
def tapped(kind: Class) -> Iterator[None]:
    """Sends the class's DamageMobj through a `Watch`.

    Scripts call an override directly, so only its slot among the virtuals sees every hit.
    """
    declared = kind.find("damagemobj")
    assert isinstance(declared, Function)
    function = kind.virtuals[declared.index]
    tap = Function(function.name, function.owner)
    tap.parameters, tap.returns, tap.index = function.parameters, function.returns, function.index
    tap.native = partial(_intercept, function)
    kind.virtuals[declared.index] = tap
    try:
        yield
    finally:
        kind.virtuals[declared.index] = function
