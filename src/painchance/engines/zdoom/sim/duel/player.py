"""The player of a duel: one command a tic, such as a case can hold."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import ticker
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import angle_to, distance_2d
from painchance.engines.zdoom.sim.duel.mover import Mover
from painchance.engines.zdoom.sim.duel.plan import FightPlan
from painchance.engines.zdoom.sim.duel.trigger import ANY_SIGNAL, Trigger, holds_weapon
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import atan2, cosine, deltaangle, length2, sine, to_int

RUN: Final = 12800
STRAFE: Final = 10240
GUN_HEIGHT: Final = 8.0  # above his middle
LEAD: Final = 20  # the fewest tics in which the monsters run their first states
LONGEST_RAISE: Final = 10 * 35

_SILENT_RAISE: Final = 3 * 35  # for a weapon that never says that it is ready
_GRIP: Final = 8192.0  # the command that gives a push of one unit
_LEASH: Final = 64.0  # pushed further than this from his place, he walks back
_PATIENCE: Final = 5 * 35  # with no hit for so long, he takes his target to be out of range
_HOME: Final = 8.0
_BRAKING: Final = 6.0  # he aims for the speed that would take him there in this many tics
_TURN: Final = 65536.0 / 360.0


@final
class Footing:
    """The player's place, and the steps that take him back there when he is pushed from it."""

    def __init__(self, x: float, y: float) -> None:
        self.forward: i64 = 0
        self.side: i64 = 0
        self._x = x
        self._y = y
        self._returns = False

    def follow(self, pawn: Actor, victim: Actor, at: i64, reach: i64, tics_since_hit: i64) -> None:
        """Moves his place up, if his target is out of range and further than at the start."""
        apart = distance_2d(pawn, victim)
        spare = apart - float(at)
        if at == 0 or spare <= 0:
            return
        is_beyond = reach != 0 and apart - victim.radius > float(reach)
        if is_beyond or (tics_since_hit > _PATIENCE and spare > _LEASH):
            self._x = pawn.x + (victim.x - pawn.x) * spare / apart
            self._y = pawn.y + (victim.y - pawn.y) * spare / apart
            self._returns = True

    def plan(self, pawn: Actor, facing: float) -> None:
        """Sets `forward` and `side` for this tic. He keeps facing his target as he walks."""
        dx, dy = self._x - pawn.x, self._y - pawn.y
        away = dx * dx + dy * dy
        if away > _LEASH * _LEASH:
            self._returns = True
        elif self._returns and away < _HOME * _HOME and length2(pawn.vel_x, pawn.vel_y) < 1:
            self._returns = False
            self.forward = self.side = 0
        if self._returns:
            push_x, push_y = dx / _BRAKING - pawn.vel_x, dy / _BRAKING - pawn.vel_y
            along, across = cosine(facing), sine(facing)
            self.forward = _command((push_x * along + push_y * across) * _GRIP, RUN)
            self.side = _command((push_x * across - push_y * along) * _GRIP, STRAFE)


def _command(wanted: float, most: i64) -> i64:
    return 0 if math.isnan(wanted) else to_int(max(-float(most), min(wanted, float(most))))


def _turn(degrees: float) -> i64:
    return _command(degrees * _TURN + (0.5 if degrees > 0 else -0.5), 32767)


@final
class DuelPlayer:
    """Each of `rest`, `prepare`, `fight`, `move` and `press` runs one tic."""

    def __init__(self, world: World, plan: FightPlan, keeps_commands: bool) -> None:
        self.world = world
        self.plan = plan
        self.commands: list[tuple[int, int, int, int, int]] | None = None
        if keeps_commands:
            self.commands = []
        self.triggers = [Trigger(world, it) for it in plan.weapons]
        self.trigger = self.triggers[0] if plan.has_player else None  # of the weapon that he wants
        self._footing: Footing | None = None
        self._held_for: i64 = 0
        self._is_loading = False

    def rest(self) -> None:
        self.press(0, 0, 0, 0, 0)

    def prepare(self, trigger: Trigger) -> bool:
        """Says whether he is ready."""
        pawn = self.world.player.mo
        if self._is_loading and pawn is not None:
            buttons = trigger.buttons(pawn)
            self.press(0, 0, 0, 0, buttons if trigger.is_reloading() else 0)
            return not trigger.is_reloading()
        self.rest()
        self._held_for = self._held_for + 1 if holds_weapon(self.world, trigger.handling) else 0
        is_up = self._held_for > 1 and trigger.signals & ANY_SIGNAL != 0
        if trigger.handling.rests and trigger.handling.signals_ready:
            is_up = is_up and trigger.is_resting()
        time = self.world.time
        if time < LEAD or not (is_up or self._held_for > _SILENT_RAISE or time > LONGEST_RAISE):
            return False
        self._is_loading = trigger.handling.comes_empty
        if self._is_loading:
            trigger.reach_for_key()
        return not self._is_loading

    def fight(self, trigger: Trigger, pawn: Actor, victim: Actor, tics_since_hit: i64) -> None:
        plan = self.plan
        is_armed = holds_weapon(self.world, trigger.handling) and not plan.holds_fire
        buttons = trigger.buttons(pawn) if is_armed else 0
        facing, apart = angle_to(pawn, victim), distance_2d(pawn, victim)
        yaw = _turn(deltaangle(pawn.angle, facing))
        arc = plan.arcs[0]
        loft = 0.0 if arc is None else arc.loft(apart - victim.radius)
        pitch = _turn(pawn.pitch - _pitch_to(pawn, victim, apart) + loft)
        if plan.as_measured:
            yaw = pitch = 0
        forward: i64 = 0
        side: i64 = 0
        if plan.closes_to != 0:
            forward = RUN if apart - victim.radius > float(plan.closes_to) else 0
        elif not plan.as_measured:
            footing = self._footing = self._footing or Footing(pawn.x, pawn.y)
            footing.follow(pawn, victim, plan.follows_at, trigger.handling.reach, tics_since_hit)
            footing.plan(pawn, facing)
            forward, side = footing.forward, footing.side
        self.press(forward, side, yaw, pitch, buttons)

    def move(self, mover: Mover, trigger: Trigger, pawn: Actor) -> None:
        policy = mover.policy
        buttons: i64 = 0
        if holds_weapon(self.world, trigger.handling) and not self.plan.holds_fire:
            if mover.reloads:
                trigger.top_up()
            buttons = trigger.buttons(pawn, policy.fire)
        forward = _command(policy.forward * float(RUN), RUN)
        side = _command(policy.side * float(STRAFE), STRAFE)
        self.press(forward, side, _turn(policy.turn), _turn(mover.tilt), buttons)

    def press(self, forward: i64, side: i64, yaw: i64, pitch: i64, buttons: i64) -> None:
        if self.commands is not None:
            self.commands.append((forward, side, yaw, pitch, buttons))
        trigger = self.trigger
        if trigger is not None:
            trigger.signals = 0
        life.command(self.world, forward, side, yaw, pitch, buttons)
        ticker.tick(self.world)
        if trigger is not None:
            trigger.note_signals()


def _pitch_to(pawn: Actor, victim: Actor, apart: float) -> float:
    """He aims level where that would hit, and else at its middle. Downward is positive."""
    gun = pawn.center + GUN_HEIGHT
    margin = victim.height / 4
    if victim.z + margin <= gun <= victim.top - margin:
        return 0.0
    return atan2(gun - victim.center, apart)
