"""Watches the player try a weapon on a dummy, and notes what leaves it."""

from __future__ import annotations

import math
from collections import Counter
from statistics import median

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.plan import Arc
from painchance.engines.zdoom.sim.watcher import Watcher
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import atan2, deltaangle, length2

_TOO_NEAR = 64  # to tell a direction from
_AT_ONCE = 100  # a missile so fast needs no lead
_FALLS = 0.02
_WIDEST = 6  # times the usual stray; anything wider is a ricochet


class _Launch:
    """Something that the player has spawned."""

    def __init__(self, actor: Actor, time: int, facing: float) -> None:
        self.actor, self.time, self.facing = actor, time, facing
        self.velocities: list[tuple[float, float, float]] = []  # in its first tics
        self.stray = 0.0  # in degrees
        self.flight = 0  # the tics after which it first hurt the dummy, by whatever means


class Gauge(Watcher):
    def __init__(self, fight: Fight) -> None:
        self.damage = Counter[Class | None]()  # by what he spawned; None for a bullet or a blow
        self.reaches: set[float] = set()  # of the attacks that those things made
        self._fight = fight
        self._pawn, self._dummy = fight.actors
        self._launches: list[_Launch] = []
        self._origins: dict[int, _Launch] = {}  # by serial
        self._bullet_strays: list[float] = []
        self._awaits_puff = False
        fight.onlooker = self

    def attacked(self, reach: float) -> None:
        doer = self._fight.roster.doer()
        self._awaits_puff = doer is self._pawn
        if doer is not None and doer.serial in self._origins:
            self.reaches.add(reach)

    def spawned(self, actor: Actor) -> None:
        doer, pawn = self._fight.roster.doer(), self._pawn
        if doer is pawn:
            self._launches.append(_Launch(actor, self._fight.world.time, pawn.angle))
            self._origins[actor.serial] = self._launches[-1]
            dx, dy = actor.x - pawn.x, actor.y - pawn.y
            if self._awaits_puff and length2(dx, dy) > _TOO_NEAR:
                self._bullet_strays.append(deltaangle(pawn.angle, atan2(dy, dx)))
        elif doer is not None and doer.serial in self._origins:
            self._origins[actor.serial] = self._origins[doer.serial]
        self._awaits_puff = False

    def hurt(
        self, victim: Actor, inflictor: Actor | None, source: Actor | None, damage: int
    ) -> None:
        doer = self._fight.roster.doer()
        if victim is not self._dummy or doer is None or damage <= 0:
            return
        launch = self._origins.get(doer.serial)
        if launch is None and inflictor is not None and inflictor.has(flags.MISSILE):
            launch = self._origins.get(inflictor.serial)
        self.damage[None if launch is None else launch.actor.kind] += damage
        if launch is not None:
            launch.flight = launch.flight or self._fight.world.time - launch.time + 1

    def end_tic(self) -> None:
        self._awaits_puff = False
        for it in reversed(self._launches):
            if self._fight.world.time - it.time > 3:
                break
            actor = it.actor
            if not it.velocities:  # a fast one may have hit something, and stopped or turned
                way = actor.x - self._pawn.x, actor.y - self._pawn.y
                x, y = way if length2(*way) > _TOO_NEAR else (actor.vel_x, actor.vel_y)
                it.stray = deltaangle(it.facing, atan2(y, x)) if x or y else 0.0
            it.velocities.append((actor.vel_x, actor.vel_y, actor.vel_z))

    def spawned_kinds(self) -> set[Class]:
        return {it.actor.kind for it in self._launches}

    def tokens(self) -> set[Class]:
        """Those that did a point or two each, beside something that did far more."""
        launched = Counter(it.actor.kind for it in self._launches)
        little = max(self.damage.values(), default=0) / 10
        return {it for it, n in launched.items() if 0 < self.damage[it] <= min(2 * n, little)}

    def spread(self, missile: Class | None) -> float:
        """In degrees to one side."""
        strays = self._bullet_strays if missile is None else [it.stray for it in self._of(missile)]
        sizes = [abs(it) for it in strays if math.isfinite(it)]
        return min(max(sizes), _WIDEST * median(sizes)) if sizes else 0.0

    def speed(self, missile: Class, gap: float) -> float:
        """Over the whole way, since a rocket may start slowly. 0 if it hits at once."""
        flights = [it.flight for it in self._of(missile) if it.flight]
        speed = gap / median(flights) if flights else 0.0
        return speed if speed < _AT_ONCE else 0.0

    def arc(self, missile: Class) -> Arc | None:
        """None if it flies straight."""
        flown = [it.velocities for it in self._of(missile) if len(it.velocities) > 2]
        if not flown:
            return None
        speed = median(length2(*it[2][:2]) for it in flown)
        fall = median(it[1][2] - it[2][2] for it in flown)
        rise = median(it[0][2] for it in flown)
        return Arc(speed, rise, fall) if 1 < speed < _AT_ONCE and _FALLS < fall < speed else None

    def _of(self, kind: Class) -> list[_Launch]:
        return [it for it in self._launches if it.actor.kind is kind and it.velocities]
