"""The player of a duel: one command a tic, such as a demo can hold."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance, short
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

NO_WEAPON: Final = -1
RUN: Final = 50
LONGEST_RAISE: Final = 30 * 35

_PICKUP_TICS: Final = 4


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
class DuelPlayer:
    """Each of `stand_aside`, `prepare` and `fight` runs one tic."""

    def __init__(self, world: World, plan: FightPlan, keeps_commands: bool) -> None:
        self.world = world
        self.plan = plan
        self.commands: list[tuple[int, int, int]] | None = [] if keeps_commands else None
        self.has_let_go = False
        self._is_raised = False
        self._lets_go = False
        self._refires_met: list[Frame] = []

    def stand_aside(self) -> None:
        """For opening shots he makes a noise, raises the pit, and steps into its teleporter."""
        time = self.world.time
        if self.plan.opening_tics == 0 or time > 2 or time == 0:
            self._press(0, 0, 0)
        elif time == 1:
            self._press(0, 0, held.USE | held.FIRE)
        else:
            self._press(-RUN, 0, 0)

    def prepare(self) -> bool:
        """Says whether he is ready. Only a moving player picks things up, so he sways by a hair."""
        time = self.world.time
        if time >= _PICKUP_TICS and (self._is_raised or time > LONGEST_RAISE):
            self._press(0, 0, held.USE)
            return True
        forward: i64 = 1 if time == 0 else -1 if time == 2 else 0
        self._press(forward, 0, self._selection(self.world.player) if time > 0 else i64(0))
        return False

    def fight(self, victim: Thing) -> None:
        player = self.world.player
        body = player.body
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
        self._press(RUN if walks else 0, turn, buttons)

    def notice(self, player: Player, frame: Frame, attacks: bool) -> None:
        """His weapon has entered this frame."""
        if attacks or frame in self.plan.ready_frames:
            self._is_raised = self._is_raised or not attacks
            self._lets_go = False
            if self._refires_met:
                self._refires_met.clear()
        elif frame in self.plan.refire_frames and player.buttons & held.FIRE:
            if frame in self._refires_met:  # it is going round without firing: fully charged
                self._lets_go = self.has_let_go = True
            else:
                self._refires_met.append(frame)

    def _press(self, forward: i64, turn: i64, buttons: i64) -> None:
        if self.commands is not None:
            self.commands.append((forward, turn, buttons))
        ticker.tick(self.world, forward, 0, turn, buttons)

    def _selection(self, player: Player) -> i64:
        wanted = self.plan.weapon
        coming = player.next_weapon
        if (player.weapon if coming is None else coming).number == wanted:
            return 0
        if wanted == held.SUPER_SHOTGUN and self.world.rules.engine_picks_weapon:
            wanted = held.SHOTGUN
        return held.CHANGE_WEAPON | wanted << held.WEAPON_SHIFT

    def _holds_fire(self, player: Player) -> bool:
        if self._lets_go:
            return False
        if not (player.attack_held and player.weapon.flags & flags.NOAUTOFIRE):
            return True
        # It wants a fresh press, so he lets go just as it comes to rest.
        hands = player.hands
        ready = self.plan.ready_frames
        return not (hands.frame in ready or (hands.tics == 1 and hands.frame.next in ready))
