"""The player of a duel: one command a tic, such as a demo can hold."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.plan import FightPlan
from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import (
    UNIT,
    mul,
    quotient,
    rough_distance,
    short,
    unsigned,
)
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.player.arms import Arsenal
from painchance.model.player.kinds import GLANCE
from painchance.model.player.mind import Mind
from painchance.model.score import LET_GO, TAPPED

RUN: Final = 50
STRAFE: Final = 40
LONGEST_RAISE: Final = 30 * 35

GRIP: Final = 2048  # the push that a command of 1 gives

_PICKUP_TICS: Final = 4
_LEASH: Final = 64 << 16  # pushed further than this from his place, he walks back
_PATIENCE: Final = 5 * 35  # with no hit for so long, he takes his target to be out of range
_HOME: Final = 8 << 16
_BRAKING: Final = 6  # he aims for the speed that would take him there in this many tics


@final
class Footing:
    """The player's place, and the steps that take him back there when he is pushed from it."""

    def __init__(self, body: Thing) -> None:
        self.forward: i64 = 0
        self.side: i64 = 0
        self._x = body.x
        self._y = body.y
        self._returns = False

    def follow(self, body: Thing, victim: Thing, plan: FightPlan, tics_since_hit: i64) -> None:
        """Moves his place up, if his target is out of range and further than at the start."""
        dx = victim.x - body.x
        dy = victim.y - body.y
        apart = rough_distance(dx, dy)
        spare = apart - plan.follows_at * UNIT
        if plan.follows_at == 0 or spare <= 0:
            return
        is_beyond = plan.reach != 0 and apart - victim.radius > plan.reach * UNIT
        if is_beyond or (tics_since_hit > _PATIENCE and spare > _LEASH):
            angle = trig.direction(dx, dy)
            self._x = body.x + mul(spare, trig.cosine(angle))
            self._y = body.y + mul(spare, trig.sine(angle))
            self._returns = True

    def plan(self, body: Thing, facing: i64) -> None:
        """Sets `forward` and `side` for this tic. He keeps facing his target as he walks."""
        dx = self._x - body.x
        dy = self._y - body.y
        away = rough_distance(dx, dy)
        if away > _LEASH:
            self._returns = True
        elif self._returns and away < _HOME and rough_distance(body.momx, body.momy) < UNIT:
            self._returns = False
            self.forward = self.side = 0
        if self._returns:
            push_x = quotient(dx, _BRAKING) - body.momx
            push_y = quotient(dy, _BRAKING) - body.momy
            cosine = trig.cosine(facing)
            sine = trig.sine(facing)
            self.forward = _command(mul(push_x, cosine) + mul(push_y, sine), RUN)
            self.side = _command(mul(push_x, sine) - mul(push_y, cosine), STRAFE)


def _is_ready(frame: Frame) -> bool:
    return frame.action is not None and frame.action.readies


def _nearest(value: float) -> i64:
    return i64(int(value + 65536.5)) - 65536


def _command(push: i64, most: i64) -> i64:
    return max(-most, min(quotient(push, GRIP), most))


@final
class DuelPlayer:
    """Each of `stand_aside`, `prepare`, `wait`, `fight` and `obey` runs one tic."""

    def __init__(self, world: World, plan: FightPlan, keeps_commands: bool) -> None:
        self.world: Final = world
        self.plan: Final = plan
        self.commands: list[tuple[int, int, int, int]] | None = [] if keeps_commands else None
        self.notes: i64 = 0  # on how his weapon fires, as in `Score.notes`
        self.wanted: i64 = plan.weapon
        self._arsenal = Arsenal(plan.arms) if len(plan.arms) > 1 else None  # the turret's
        self._footing = Footing(world.player.body)
        self._has_fired = False  # since the weapon was last at rest
        self._is_raised = False
        self._lets_go = False
        self._refires_met: list[Frame] = []

    def stand_aside(self) -> None:
        """For opening shots he makes a noise, raises the pit, and steps into its teleporter."""
        time = self.world.time
        if self.plan.opening_tics == 0 or time > 2 or time == 0:
            self.press(0, 0, 0)
        elif time == 1:
            self.press(0, 0, held.USE | held.FIRE)
        else:
            self.press(-RUN, 0, 0)

    def prepare(self) -> bool:
        """Says whether he is ready. Only a moving player picks things up, so he sways by a hair."""
        time = self.world.time
        if time >= _PICKUP_TICS and (self._is_raised or time > LONGEST_RAISE):
            self.press(0, 0, held.USE)
            return True
        forward: i64 = 1 if time == 0 else -1 if time == 2 else 0
        self.press(forward, 0, self._selection(self.world.player) if time > 0 else i64(0))
        return False

    def wait(self) -> None:
        self.press(0, 0, 0)

    def obey(self, policy: Mind) -> None:
        """A tic of the moving player."""
        if self._arsenal is not None:
            self._want(policy.weapon)
        step = self.plan.turn_step
        turn = short(_nearest(policy.turn * (65536.0 / 360.0)) + (step >> 1) & -step)
        buttons = self._buttons(self.world.player, policy.fire) | (held.USE if policy.use else 0)
        self.press(_nearest(policy.forward * RUN), turn, buttons, _nearest(policy.side * STRAFE))

    def fight(self, victim: Thing, tics_since_hit: i64) -> None:
        """A tic of the turret."""
        player = self.world.player
        body = player.body
        dx = victim.x - body.x
        dy = victim.y - body.y
        step = self.plan.turn_step << 16
        error = trig.direction(dx, dy) - body.angle + (step >> 1)
        turn = short((error & -step) >> 16)
        if self._arsenal is not None and self.world.time % GLANCE == 0:
            radius = float(victim.radius) / UNIT
            gap = float(rough_distance(dx, dy)) / UNIT - radius
            self._want(self._arsenal.choose(self.world.time, gap, radius))
        buttons = self._buttons(player, not self.plan.holds_fire)
        closes_to = self.plan.closes_to
        if closes_to != 0:
            walks = rough_distance(dx, dy) - victim.radius > closes_to * UNIT
            self.press(RUN if walks else 0, turn, buttons)
        else:
            footing = self._footing
            footing.follow(body, victim, self.plan, tics_since_hit)
            footing.plan(body, unsigned(body.angle + (turn << 16)))
            self.press(footing.forward, turn, buttons, footing.side)

    def notice(self, player: Player, frame: Frame, attacks: bool) -> None:
        """His weapon has entered this frame."""
        if attacks or _is_ready(frame):
            self._is_raised = self._is_raised or not attacks
            if self._lets_go and attacks:
                self.notes |= LET_GO
            elif self._lets_go and self._has_fired:
                self.notes |= TAPPED
            self._has_fired = attacks
            self._lets_go = False
            if self._refires_met:
                self._refires_met.clear()
        elif frame.action is not None and frame.action.refires and player.buttons & held.FIRE:
            if frame in self._refires_met:  # it is going round without firing
                self._lets_go = True
            else:
                self._refires_met.append(frame)

    def press(self, forward: i64, turn: i64, buttons: i64, side: i64 = 0) -> None:
        if self.commands is not None:
            self.commands.append((forward, side, turn, buttons))
        ticker.tick(self.world, forward, side, turn, buttons)

    def _want(self, place: i64) -> None:
        wanted: i64 = self.plan.weapons[place]
        if wanted != self.wanted:
            self.wanted = wanted
            self._has_fired = self._lets_go = False
            self._refires_met.clear()

    def _buttons(self, player: Player, fires: bool) -> i64:
        buttons = self._selection(player)
        if fires and player.weapon.number == self.wanted and self._pulls_trigger(player):
            return buttons | held.FIRE
        return buttons

    def _selection(self, player: Player) -> i64:
        wanted = self.wanted
        coming = player.next_weapon
        if (player.weapon if coming is None else coming).number == wanted:
            return 0
        if self._arsenal is not None and self.world.content.weapons[wanted].id >= 0:
            player.asked_weapon = self.world.content.weapons[wanted].id + 1  # as Eternity asks
            return 0
        if wanted == held.SUPER_SHOTGUN and self.world.rules.engine_picks_weapon:
            wanted = held.SHOTGUN
        return held.CHANGE_WEAPON | wanted << held.WEAPON_SHIFT

    def _pulls_trigger(self, player: Player) -> bool:
        if self._lets_go:
            return False
        if not (player.attack_held and player.weapon.flags & flags.NOAUTOFIRE):
            return True
        # It wants a fresh press, so he lets go just as it comes to rest.
        hands = player.hands
        return not (_is_ready(hands.frame) or (hands.tics == 1 and _is_ready(hands.frame.next)))
