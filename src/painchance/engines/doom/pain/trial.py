"""One trial: a fresh monster, held in place, is hit as the question asks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from mypy_extensions import i64

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.pain.hooks import PLENTY, Attack, Cause, PainHooks, Protection
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.forced_rng import FREE, ForcedRng
from painchance.engines.doom.sim.math.rng import TableRng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

FAR = 256

_PLAYER_RADIUS = 16
_WIDEST = 900
_LONGEST_SPAWN = 35
_LONGEST_FLIGHT = 3 * 35
_LONGEST_WAIT = 30 * 35
_RAISING = 35  # enough for a stock weapon to come up
_HOLD, _CYCLE = 5 * 35, 6 * 35  # a weapon that has not fired by then may fire on release


@dataclass(frozen=True, slots=True)
class Question:
    kind: ThingType
    attack: Attack | None
    damage: int | None  # in place of the attack's own
    damage_type: str | None
    guard: Protection
    settings: Settings
    hits: int
    interval: int  # in tics
    health: int | None = None  # in place of the monster's own

    @property
    def weapon(self) -> Attack | None:
        """The weapon, if it is really to be fired."""
        attack = self.attack
        return attack if attack and attack.form == "weapon" and self.damage is None else None


@dataclass(slots=True)
class Hit:
    shot: int
    amount: int
    cause: Cause
    roll: int
    taken: int | None = None
    pain: str | None = None
    frame: Frame | None = None  # the first that the hit put the monster in
    health: int = 0  # after it


@dataclass(slots=True)
class Record:
    """Hundreds are kept at a time, so it holds no world."""

    unsupported: list[str]
    warnings: list[Problem]
    things: int = 0  # all that there ever were
    hits: list[Hit] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)  # of the first shot
    died: bool = False
    sides: list[int] = field(default_factory=list)  # of the dice rolled before the last hit

    def pains(self) -> list[tuple[int, str]]:
        return [(at, it.pain) for at, it in enumerate(self.hits) if it.pain is not None]


class _Watch(Observer):
    def __init__(
        self,
        hooks: PainHooks,
        world: World,
        record: Record,
        victim: Thing,
        rng: ForcedRng,
        rolls: Callable[[], int],
    ) -> None:
        self.hooks, self.record, self.victim, self.rng = hooks, record, victim, rng
        self.world, self.rolls = world, rolls
        self.shot = self.shots = 0
        self.open: Hit | None = None
        self._shot_at = -1

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        self.open = None
        if victim is self.victim and victim is not source and victim is not inflictor:
            cause = self.hooks.cause_of(self.world, inflictor)
            self.open = Hit(self.shot, damage, cause, self.rolls())
            self.rng.pain = self.open.roll
            self.record.hits.append(self.open)
            self.record.sides += self.rng.rolled[len(self.record.sides) :]

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        if self.open is not None and victim is self.victim:
            self.open.taken = damage

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        if self.open is not None and victim is self.victim:
            self.open.pain, self.open.health = "Pain", victim.health

    def killed(self, victim: Thing, source: Thing | None) -> None:
        self.record.died |= victim is self.victim

    def entered(self, thing: Thing, frame: Frame) -> None:
        hit = self.open
        if hit is not None and thing is self.victim:
            hit.frame, self.open = frame, None
            if hit.pain is not None:
                hit.pain = self.hooks.pain_label(self.world, thing.kind, frame)

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        time = self.world.time
        if frame.action is not None and frame.action.attacks and time != self._shot_at:
            self._shot_at = time
            self.shots += 1


class _SpawnRecorder(Observer):
    def __init__(self) -> None:
        self.born: list[Thing] = []

    def spawned(self, thing: Thing) -> None:
        self.born.append(thing)


class PainTrial:
    def __init__(self, hooks: PainHooks, question: Question, rng: ForcedRng) -> None:
        self.hooks = hooks
        self.question = question
        self.leaves = False  # left alone, it is gone within a second
        self._patience = _LONGEST_WAIT  # for the weapon to be ready
        self._spawn_tics = self._time_to_settle(rng)
        attack = question.attack
        self._causes: list[Cause] = [(None if attack is None else attack.kind, None)]
        if attack is not None and attack.form == "weapon" and question.damage is not None:
            # One real shot shows which hits the weapon makes. They are then made with our amount.
            self.question = replace(question, damage=None, hits=1, health=PLENTY)
            self._causes = [hit.cause for hit in self.play(rng).hits]
            self.question = question

    def _time_to_settle(self, rng: ForcedRng) -> int:
        """Its Spawn state may give it flags or items, so it runs that up to its first look."""
        world = self.hooks.begin(rng, self.question.settings, FAR)
        victim = self.hooks.place(world, self.question.kind, 0, spawning.ON_FLOOR)
        recorder = world.observer = _SpawnRecorder()
        for tic in range(1, _LONGEST_SPAWN):
            self.hooks.tick(world, False)
            heirs = sorted({it.kind.name for it in recorder.born if it.flags & flags.SHOOTABLE})
            if victim.removed and heirs and not victim.flags & flags.SHOOTABLE:
                raise InputError(
                    f"{victim.kind.name} is a spawner, which cannot be hit: "
                    f"name what it spawns, such as {' or '.join(heirs)}"
                )
            if victim.removed or victim.health <= 0:
                self.leaves = True
                return min(tic - 1, 2)
            if victim.tics == -1 or self.hooks.resumes(victim.frame):
                return tic
        return 2

    def stage(self, rng: ForcedRng, near: bool) -> tuple[World, Thing]:
        question, hooks = self.question, self.hooks
        radius = min(max(question.kind.radius // UNIT, 0), _WIDEST)
        distance = radius + _PLAYER_RADIUS + 1
        world = hooks.begin(rng, question.settings, distance if near else max(distance, FAR))
        if near and question.attack is not None:
            hooks.wield(world, question.attack)
            while world.time < self._patience and not hooks.is_ready(world):
                hooks.tick(world, False)
            if not hooks.is_ready(world):  # or each of thousands of trials would wait in vain
                self._patience = _RAISING
        victim = hooks.place(world, question.kind, 0, spawning.ON_FLOOR)
        victim.angle = trig.DEG180
        for _ in range(self._spawn_tics):
            hooks.tick(world, False)
            _hold(victim)
        hooks.guard(victim, question.guard)
        return world, victim

    def play(
        self, rng: ForcedRng, rolls: Callable[[], int] = lambda: FREE, start: int | None = None
    ) -> Record:
        """`rolls` gives each hit its roll for pain, and `start` is a place in vanilla's table."""
        question = self.question
        faces, rng.faces = rng.faces, []
        world, victim = self.stage(rng, question.weapon is not None)
        rng.faces, rng.rolled, rng.is_steady = faces, [], True
        if start is not None and isinstance(rng.fair, TableRng):
            rng.fair.index = start
        record = Record(world.unsupported, world.warnings)
        watch = world.observer = _Watch(self.hooks, world, record, victim, rng, rolls)
        reasons = self.hooks.listen(world, victim)
        health = question.health or victim.health
        victim.tics = -1  # until it is hit
        for shot in range(question.hits):
            watch.shot = shot
            if victim.health > 0:
                victim.health = health
            self._deliver(watch, is_last=shot == question.hits - 1)
            if shot == 0:
                opening = ((it.amount, it.taken) for it in record.hits)
                record.reasons = reasons + self.hooks.reasons(question.kind, opening)
        record.things = world.serial
        world.close()
        return record

    def _deliver(self, watch: _Watch, is_last: bool) -> None:
        question, world = self.question, watch.world
        attack, began = question.attack, world.time
        if question.weapon is not None:
            self._fire(watch, question.weapon)
            if is_last:
                world.player.hands.frame = world.player.flash.frame = world.content.null_frame
        elif attack is not None and attack.kind is not None and question.damage is None:
            self._launch(watch, attack.kind)
        else:
            for cause, own in self._causes:
                damage_type = own if question.damage_type is None else question.damage_type
                self.hooks.hit(world, watch.victim, cause, question.damage or 0, damage_type)
        began_waiting = world.time
        while is_last and world.time - began_waiting < _LONGEST_FLIGHT and _in_flight(watch):
            self._tick(watch, False)
        while not is_last and world.time - began < question.interval:
            self._tick(watch, False)

    def _fire(self, watch: _Watch, attack: Attack) -> None:
        world = watch.world

        def shots() -> int:
            counted = self.hooks.shots(world)
            return watch.shots if counted is None else counted

        before, hits = shots(), len(watch.record.hits)
        for tic in range(_LONGEST_WAIT):
            self._tick(watch, tic % _CYCLE < _HOLD)
            if shots() > before or (watch.shot == 0 and len(watch.record.hits) > hits):
                return
        reason = "".join(f"; {it}" for it in world.unsupported)
        raise InputError(f"{attack.name} fires nothing that could hurt in 30 seconds{reason}")

    def _launch(self, watch: _Watch, kind: ThingType) -> None:
        """It starts just short of the monster, and meets it in its first move."""
        world, victim = watch.world, watch.victim
        z = victim.z + max(min(32 * UNIT, victim.height // 2), 1)
        missile = self.hooks.place(world, kind, victim.x - victim.radius - kind.radius, z)
        missile.target = world.player.body
        if self.question.damage_type is not None:
            self.hooks.retype(missile, self.question.damage_type)
        missile.momx = max(self.hooks.speed_of(world, missile), UNIT)
        self._tick(watch, False)

    def _tick(self, watch: _Watch, fire: bool) -> None:
        world, victim = watch.world, watch.victim
        watch.open = None
        body = world.player.body
        place = body.x, body.y
        self.hooks.tick(world, fire)
        _hold(victim)
        body.stop()
        body.x, body.y = place
        for thing in world.things():  # what it fires must not come back on it
            if thing.target is victim and thing.flags & flags.MISSILE:
                spawning.remove(world, thing)


def _hold(victim: Thing) -> None:
    victim.stop()
    victim.x = victim.y = 0


def _in_flight(watch: _Watch) -> bool:
    body = watch.world.player.body
    return watch.victim.health > 0 and any(
        thing.target is body and not thing.flags & flags.SHOOTABLE and thing is not watch.victim
        for thing in watch.world.things()
    )
