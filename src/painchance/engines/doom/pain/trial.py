"""One trial: a fresh monster, held in place, is hit as the question asks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.pain.bench import PLENTY, Attack, Bench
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
from painchance.model.pain import odds
from painchance.model.pain.question import Question

FAR = 256

_PLAYER_RADIUS = 16
_WIDEST = 900
_LONGEST_SPAWN = 35
_LONGEST_FLIGHT = 3 * 35
_LONGEST_WAIT = 30 * 35
_RAISING = 35  # enough for a stock weapon to come up
_HOLD, _CYCLE = 5 * 35, 6 * 35  # a weapon that has not fired by then may fire on release


@dataclass(slots=True, kw_only=True)
class Hit(odds.Hit):
    cause: ThingType | None  # what inflicts it; None for the player himself
    roll: int
    frame: Frame | None = None  # the first that the hit put the monster in
    health: int = 0  # after it


@dataclass(slots=True)
class Record(odds.Record[Hit]):
    things: int = 0  # all that there ever were
    sides: list[int] = field(default_factory=list)  # of the dice rolled before the last hit


class _Watch(Observer):
    def __init__(
        self,
        bench: Bench,
        world: World,
        record: Record,
        victim: Thing,
        rng: ForcedRng,
        rolls: Callable[[], int],
    ) -> None:
        self.bench, self.record, self.victim, self.rng = bench, record, victim, rng
        self.world, self.rolls = world, rolls
        self.shot = self.shots = 0
        self.open: Hit | None = None
        self._shot_at = -1

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        self.open = None
        if victim is self.victim and victim is not source and victim is not inflictor:
            cause = inflictor.kind if inflictor is not None and inflictor.player is None else None
            self.open = Hit(shot=self.shot, amount=damage, cause=cause, roll=self.rolls())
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
                hit.pain = self.bench.pain_label(thing.kind, frame)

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
    def __init__(
        self,
        bench: Bench,
        kind: ThingType,
        attack: Attack | None,
        question: Question,
        rng: ForcedRng,
    ) -> None:
        self.bench, self.kind, self.attack, self.question = bench, kind, attack, question
        self._settings = Settings(skill=question.skill - 1)
        self._health: int | None = None  # in place of the monster's own
        self.leaves = False  # left alone, it is gone within a second
        self._patience = _LONGEST_WAIT  # for the weapon to be ready
        self._spawn_tics = self._time_to_settle(rng)
        self._causes = [None if attack is None else attack.kind]
        if attack is not None and attack.form == "weapon" and question.damage is not None:
            # One real shot shows which hits the weapon makes. They are then made with our amount.
            self.question, self._health = replace(question, damage=None, hits=1), PLENTY
            self._causes = [hit.cause for hit in self.play(rng).hits]
            self.question, self._health = question, None

    def _time_to_settle(self, rng: ForcedRng) -> int:
        """Its Spawn state may give it flags or items, so it runs that up to its first look."""
        world = self.bench.begin(rng, self._settings, FAR)
        victim = self.bench.place(world, self.kind, 0, spawning.ON_FLOOR)
        recorder = world.observer = _SpawnRecorder()
        for tic in range(1, _LONGEST_SPAWN):
            self.bench.tick(world, False)
            heirs = sorted({it.kind.name for it in recorder.born if it.flags & flags.SHOOTABLE})
            if victim.removed and heirs and not victim.flags & flags.SHOOTABLE:
                raise InputError(
                    f"{victim.kind.name} is a spawner, which cannot be hit: "
                    f"name what it spawns, such as {' or '.join(heirs)}"
                )
            if victim.removed or victim.health <= 0:
                self.leaves = True
                return min(tic - 1, 2)
            if victim.tics == -1 or self.bench.resumes(victim.frame):
                return tic
        return 2

    def stage(self, rng: ForcedRng, near: bool) -> tuple[World, Thing]:
        bench = self.bench
        radius = min(max(self.kind.radius // UNIT, 0), _WIDEST)
        distance = radius + _PLAYER_RADIUS + 1
        world = bench.begin(rng, self._settings, distance if near else max(distance, FAR))
        if near and self.attack is not None:
            bench.wield(world, self.attack)
            while world.time < self._patience and not bench.is_ready(world):
                bench.tick(world, False)
            if not bench.is_ready(world):  # or each of thousands of trials would wait in vain
                self._patience = _RAISING
        victim = bench.place(world, self.kind, 0, spawning.ON_FLOOR)
        victim.angle = trig.DEG180
        for _ in range(self._spawn_tics):
            bench.tick(world, False)
            _hold(victim)
        return world, victim

    def play(
        self, rng: ForcedRng, rolls: Callable[[], int] = lambda: FREE, start: int | None = None
    ) -> Record:
        """`rolls` gives each hit its roll for pain, and `start` is a place in vanilla's table."""
        question = self.question
        faces, rng.faces = rng.faces, []
        world, victim = self.stage(rng, question.fires)
        rng.faces, rng.rolled, rng.is_steady = faces, [], True
        if start is not None and isinstance(rng.fair, TableRng):
            rng.fair.index = start
        record = Record()
        watch = world.observer = _Watch(self.bench, world, record, victim, rng, rolls)
        health = self._health or victim.health
        victim.tics = -1  # until it is hit
        for shot in range(question.hits):
            watch.shot = shot
            if victim.health > 0:
                victim.health = health
            self._deliver(watch, is_last=shot == question.hits - 1)
            if shot == 0:
                opening = ((it.amount, it.taken) for it in record.hits)
                record.reasons = self.bench.reasons(self.kind, opening)
        record.things = world.serial
        record.unsupported, record.warnings = world.unsupported, list(map(str, world.warnings))
        world.close()
        return record

    def _deliver(self, watch: _Watch, is_last: bool) -> None:
        question, world = self.question, watch.world
        attack, began = self.attack, world.time
        if attack is not None and question.fires:
            self._fire(watch, attack)
            if is_last:
                world.player.hands.frame = world.player.flash.frame = world.content.null_frame
        elif attack is not None and attack.kind is not None and question.damage is None:
            self._launch(watch, attack.kind)
        else:
            damage = question.damage or 0
            for cause in self._causes:
                self.bench.hit(world, watch.victim, cause, damage, question.damage_type)
        began_waiting = world.time
        while is_last and world.time - began_waiting < _LONGEST_FLIGHT and _in_flight(watch):
            self._tick(watch, False)
        while not is_last and world.time - began < question.interval:
            self._tick(watch, False)

    def _fire(self, watch: _Watch, attack: Attack) -> None:
        world = watch.world
        before, hits = watch.shots, len(watch.record.hits)
        for tic in range(_LONGEST_WAIT):
            self._tick(watch, tic % _CYCLE < _HOLD)
            if watch.shots > before or (watch.shot == 0 and len(watch.record.hits) > hits):
                return
        reason = "".join(f"; {it}" for it in world.unsupported)
        raise InputError(f"{attack.name} fires nothing that could hurt in 30 seconds{reason}")

    def _launch(self, watch: _Watch, kind: ThingType) -> None:
        """It starts just short of the monster, and meets it in its first move."""
        world, victim = watch.world, watch.victim
        z = victim.z + max(min(32 * UNIT, victim.height // 2), 1)
        missile = self.bench.place(world, kind, victim.x - victim.radius - kind.radius, z)
        missile.target = world.player.body
        missile.momx = max(world.speed_of(kind), UNIT)
        self._tick(watch, False)

    def _tick(self, watch: _Watch, fire: bool) -> None:
        world, victim = watch.world, watch.victim
        watch.open = None
        body = world.player.body
        place = body.x, body.y
        self.bench.tick(world, fire)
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
