"""Which weapons a mod has and what they do, found by taking each in hand and firing it."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from painchance.diagnostics import Fault, InputError, UnknownName
from painchance.engines.quake.sim import gunner
from painchance.engines.quake.sim.gunner import Gunner, Handling
from painchance.engines.quake.sim.server import (
    FRAME,
    FRAMES_PER_SECOND,
    MapEntity,
    Server,
    Settings,
)
from painchance.engines.quake.skills import NORMAL
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import PLAYER, State
from painchance.engines.quake.weapons import AGAIN, LAST_IMPULSE, STOCK, weapon_name
from painchance.model.player.arms import FAR, Arm
from painchance.results.duel import TICS_PER_SECOND

_START = -700.0  # so that the room's whole length is ahead of him
_SELECTING = 0.5  # seconds
_FIRING = 3.0
_HALF = 16.0  # of the target's width
_CLOSE, _MIDDLE, _FURTHEST = 40.0, 400.0, 1400.0  # between centres
_HALVINGS = 5
_TAP, _CHARGE = 1, FRAMES_PER_SECOND  # frames for which he may hold the button


@dataclass(frozen=True, slots=True)
class Weapon:
    handling: Handling
    arm: Arm
    interval: float  # seconds between shots
    damage: float  # of a shot, at close range
    model: str


@dataclass(slots=True)
class _Burst:
    """Some seconds of fire at a box that only takes damage."""

    shots: list[float] = field(default_factory=list)  # their times
    spent: float = 0.0
    damage: float = 0.0
    hits: int = 0  # frames in which any landed
    first_hit: float = 0.0  # its time
    splash: float = 0.0


class Armory:
    """A fault in a weapon's code ends its trial here. The fights that meet it will report it."""

    def __init__(self, program: Program, settings: Settings) -> None:
        self.program = program
        self.settings = settings
        self._server = Server(program, settings)
        self._server.is_pinned = True
        self._selections: dict[int, State | None] = {}
        self._weapons: dict[int, Weapon] = {}

    @property
    def has_player(self) -> bool:
        return gunner.has_joined(self._joined)

    @property
    def free_armor(self) -> tuple[float, float]:
        """What the mod gives with the weapons: its points, and the share that it takes."""
        at = self.program.fields
        return self._joined.get(PLAYER, at.armorvalue), self._joined.get(PLAYER, at.armortype)

    @cached_property
    def impulses(self) -> tuple[int, ...]:
        """One for each weapon. Above 9 only those count that always choose the same one."""
        if not self.has_player:
            return ()
        found = [it for it in range(1, len(STOCK) + 1) if self._selection(it)]
        known = {self._value(self._selection(it)) for it in found}
        for impulse in range(gunner.GIVE_ALL + 1, LAST_IMPULSE + 1):
            values: set[float] = set()
            for before in self._baselines:
                values.add(self._value(self._press(before, impulse, 3 * FRAME)))
                if values & known or math.isnan(sum(values)):
                    break
            else:
                if len(values) == 1 and len(self._baselines) > 1:
                    found.append(impulse)
                    known |= values
        for first in found[: len(STOCK)]:
            for number in range(first + AGAIN, gunner.MOST_PRESSES * AGAIN, AGAIN):
                if (state := self._selection(number)) and self._value(state) not in known:
                    found.append(number)
                    known.add(self._value(state))
        return tuple(found) or (1,)

    def has(self, impulse: int) -> bool:
        """Where no impulse changes `weapon`, there is no telling, so any is taken on trust."""
        return self.has_player and (len(self._baselines) == 1 or bool(self._selection(impulse)))

    def require(self, impulse: int) -> None:
        here = self.program.progs.position
        if not self.has_player:
            cause = "its PutClientInServer makes no living, solid player, so it has no weapons"
            raise InputError(cause, here)
        if not self.has(impulse):
            names = [weapon_name(it) for it in self.impulses]
            cause = f"after impulse 9, {weapon_name(impulse)} selects no weapon of this mod"
            raise UnknownName(f"{cause}. It has {', '.join(names)}", names)

    def weapon(self, impulse: int) -> Weapon:
        if impulse not in self._weapons:
            self.require(impulse)
            self._weapons[impulse] = self._try_out(impulse)
        return self._weapons[impulse]

    @cached_property
    def _joined(self) -> State:
        server = self._server
        server.rng.begin(0, 0, 0)
        server.load_world(NORMAL)
        server.place(MapEntity(gunner.START_SPOT, 0.0, _START, 90.0))
        server.settle()
        gunner.join(server)
        gunner.run_until(server, gunner.SELECTS_AT)
        return server.save()

    @cached_property
    def _baselines(self) -> list[State]:
        """Up to three levels, each with another weapon in hand."""
        found = {self._value(self._joined): self._joined}
        for impulse in range(1, len(STOCK) + 1):
            if len(found) < 3 and (state := self._press(self._joined, impulse, _SELECTING)):
                found.setdefault(self._value(state), state)
        return list(found.values())[::-1]

    def _selection(self, impulse: int) -> State | None:
        """With its weapon in hand. An impulse may switch among several, so the first that it gives.

        That is what two of the baselines agree on, since at most one is of the same slot.
        """
        if impulse > AGAIN and impulse not in self._selections:
            earlier = [self._selection(it) for it in range(impulse % AGAIN, impulse, AGAIN)]
            state = earlier[-1] and self._press(earlier[-1], impulse, _SELECTING)
            is_new = self._value(state) not in map(self._value, earlier)
            self._selections[impulse] = state if is_new else None
        elif impulse not in self._selections:
            tried = [(it, self._press(it, impulse, _SELECTING)) for it in self._baselines]
            changed = [now for was, now in tried if now and self._value(now) != self._value(was)]
            values = [self._value(it) for it in changed]
            best = max(changed, key=lambda it: values.count(self._value(it)), default=None)
            self._selections[impulse] = best
        return self._selections[impulse]

    def _value(self, state: State | None) -> float:
        return state.get(PLAYER, self.program.fields.weapon) if state else math.nan

    def _press(self, before: State, impulse: int, seconds: float) -> State | None:
        server = self._server
        server.restore(before)
        server.rng.begin(0, 0, impulse)
        server.state.put(PLAYER, self.program.fields.impulse, impulse % AGAIN)
        try:
            gunner.run_until(server, before.clock + seconds)
        except Fault:
            return None
        return server.save()

    def _try_out(self, impulse: int) -> Weapon:
        selected = self._selection(impulse)
        ready = selected or self._press(self._joined, impulse, _SELECTING) or self._joined
        handling = Handling(impulse % AGAIN, self._value(selected))
        close = self._choose_trigger(ready, handling)
        middle = self._fire(ready, handling, _MIDDLE)
        reach = self._reach(ready, handling, middle.damage > 0) if close.damage else FAR
        gaps = [b - a for a, b in pairwise(close.shots)]
        interval = sum(gaps) / len(gaps) if gaps else _FIRING
        damage = close.damage / max(close.hits, 1)
        flight = middle.first_hit - close.first_hit if close.hits and middle.hits else 0.0
        speed = (_MIDDLE - _CLOSE) / flight / TICS_PER_SECOND if flight > FRAME / 2 else 0.0
        # What a scatter of pellets loses with distance tells how wide it is.
        expected = close.damage * (1 - flight / _FIRING)
        landed = middle.damage / expected if expected > 0 else 1
        spread = math.atan(_HALF / _MIDDLE / landed) if 0 < landed < 0.7 else 0.0
        rate = close.damage / (_FIRING * TICS_PER_SECOND)
        arm = Arm(reach, math.degrees(spread), speed, max(close.splash, middle.splash), rate)
        model = self._server.strings.label(
            ready, ready.get(PLAYER, self.program.fields.weaponmodel)
        )
        return Weapon(handling, arm, interval, damage, model)

    def _choose_trigger(self, ready: State, handling: Handling) -> _Burst:
        """He holds the button down, unless that fires no more than once."""
        bursts: dict[int, _Burst] = {}
        for frames in (0, _TAP, _CHARGE):
            handling.holds_for, handling.uses_ammo = frames, True
            bursts[frames] = self._fire(ready, handling, _CLOSE)
            if not bursts[frames].spent:
                handling.uses_ammo = False
                bursts[frames] = self._fire(ready, handling, _CLOSE)
            if bursts[frames].hits > 1:
                break
        best = max(bursts, key=lambda it: bursts[it].damage)
        handling.holds_for, handling.uses_ammo = best, bursts[best].spent > 0
        return bursts[best]

    def _reach(self, ready: State, handling: Handling, reaches_middle: bool) -> float:
        near, far = (_MIDDLE, _FURTHEST) if reaches_middle else (_CLOSE, _MIDDLE)
        if reaches_middle and self._fire(ready, handling, far).damage:
            return FAR
        for _ in range(_HALVINGS):
            between = (near + far) / 2
            is_hit = self._fire(ready, handling, between).damage > 0
            near, far = (between, far) if is_hit else (near, between)
        return near - _HALF

    def _fire(self, ready: State, handling: Handling, distance: float) -> _Burst:
        server, burst = self._server, _Burst()
        server.restore(ready)
        server.rng.begin(0, 1, 0)
        state, at = server.state, self.program.fields
        hands = Gunner(state, handling)
        with suppress(Fault):
            target = server.spawn_blank()
            gunner.make_dummy(state, target, 0.0, _START + distance, 24.0, 40.0)
            while state.clock < ready.clock + _FIRING:
                gunner.keep_alive(state)
                state.put(target, at.health, gunner.ENDLESS_HEALTH)
                hands.aim.at(state, target)
                hands.press(state, True)
                server.frame(FRAME)
                if hands.has_shot(state, gunner.has_struck(server)):
                    burst.shots.append(state.clock)
                self._note_frame(burst, target)
        burst.spent = hands.spent
        return burst

    def _note_frame(self, burst: _Burst, target: int) -> None:
        state, watch = self._server.state, self._server.watch
        landed = [it.damage for it in watch.hits if it.victim == target and 0 < it.damage < 1e9]
        burst.damage += sum(landed)
        burst.hits += bool(landed)
        burst.first_hit = burst.first_hit or (state.clock if landed else 0.0)
        burst.splash = max([burst.splash, *(it.splash for it in watch.hits if it.splash < FAR)])
