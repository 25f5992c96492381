"""Lifts: floors that travel between two heights and wait at each."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import (
    goals,
    neighbours,
    plane_sounds,
    planes,
    sound_sequences,
)
from painchance.engines.doom.sim.specials.effect import (
    DOWN,
    UP,
    Effect,
    SectorEffect,
    Trigger,
    floor_is_busy,
)
from painchance.engines.doom.sim.thinker import Thinker
from painchance.engines.doom.sim.world import World

USUAL_WAIT: Final = 105  # PLATWAIT, in tics

_WAITING: Final = 0

# A lift's type.
_RETURNS: Final = 0  # down, and up again for good
_RISES: Final = 1
_PERPETUAL: Final = 2
_TOGGLES: Final = 3  # between its floor and its ceiling, at once, each time it is set off

# The specials by which a monster knows a lift that is at rest.
_LIFT_SPECIALS: Final = frozenset(
    [
        *(10, 14, 15, 20, 21, 22, 47, 53, 62, 66, 67, 68, 87, 88, 95, 120, 121, 122, 123),
        *(143, 144, 148, 149, 162, 163, 181, 182, 211, 227, 228, 231, 232, 235, 236),
    ]
)


@final
class Lift(Thinker):
    def __init__(self, sector: Sector, tag: i64, type: i64, speed: i64, wait: i64) -> None:
        super().__init__()
        self.sector = sector
        self.tag = tag
        self.type = type
        self.speed = speed
        self.wait = wait
        self.low = sector.floor
        self.high = sector.floor
        self.direction: i64 = DOWN
        self.countdown: i64 = 0
        self.stopped = False  # by a line
        self.toggled = False  # at one end, until it is set off again

    def think(self, world: World) -> None:
        """T_PlatRaise."""
        if self.stopped or self.toggled:
            return
        sector = self.sector
        if self.direction == _WAITING:
            self.countdown -= 1
            if self.countdown == 0:
                self.direction = UP if sector.floor == self.low else DOWN
                plane_sounds.start(world, sector, sound_sequences.LIFT)
            return
        rising = self.direction == UP
        force = planes.CRUSHING if rising and self.type == _TOGGLES else planes.GENTLE
        goal = self.high if rising else self.low
        step = planes.move(world, sector, True, self.direction, self.speed, goal, force)
        if step == planes.BLOCKED and force == planes.GENTLE:
            self.direction = DOWN
            plane_sounds.start(world, sector, sound_sequences.LIFT)
        elif step == planes.ARRIVED:
            plane_sounds.stop(world, sector, False)
            self._arrive(world, rising)

    def resume(self) -> None:
        if self.type == _TOGGLES and (self.stopped or self.toggled):
            self.direction = DOWN if self.direction == UP else UP
        self.stopped = False
        self.toggled = False

    def _arrive(self, world: World, at_top: bool) -> None:
        if self.type == _TOGGLES:
            self.toggled = True
            return
        self.direction = _WAITING
        self.countdown = self.wait
        if at_top:
            finished = self.type != _PERPETUAL
        else:  # a rising floor that a thing turned back is stuck for good in vanilla
            finished = self.type == _RISES and not world.rules.floors_check_by_blockmap
        if finished:
            self.sector.floor_mover = None
            self.removed = True


def is_lift(world: World, sector: Sector) -> bool:
    """P_IsOnLift."""
    mover = sector.floor_mover
    if isinstance(mover, Lift) and not mover.stopped:
        return True
    return sector.tag != 0 and any(
        world.line_specials[line.index] in _LIFT_SPECIALS for line in world.lines_tagged(sector.tag)
    )


def _lifts_tagged(world: World, tag: i64) -> list[Lift]:
    return [
        lift
        for lift in world.thinkers
        if isinstance(lift, Lift) and lift.tag == tag and not lift.removed
    ]


class _LiftEffect(SectorEffect):
    def __init__(self, type: i64, speed: i64, wait: i64) -> None:
        self.type = type
        self.speed = speed
        self.wait = wait

    def run(self, world: World, trigger: Trigger) -> bool:
        if self.type == _PERPETUAL or self.type == _TOGGLES:
            for lift in _lifts_tagged(world, trigger.tag):
                lift.resume()
        return super().run(world, trigger) or self.type == _TOGGLES

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        """EV_DoPlat, EV_DoGenLift."""
        if floor_is_busy(world, sector):
            return False
        lift = Lift(sector, trigger.tag, self.type, self.speed, self.wait)
        sector.floor_mover = lift
        world.add(lift)
        self.plan_trip(world, trigger, lift)
        if self.type != _TOGGLES:
            sequence = sound_sequences.RISING_LIFT if self.type == _RISES else sound_sequences.LIFT
            plane_sounds.start(world, sector, sequence)
        return True

    def plan_trip(self, world: World, trigger: Trigger, lift: Lift) -> None:
        raise NotImplementedError


@final
class LowerLift(_LiftEffect):
    def __init__(self, speed: i64, wait: i64 = USUAL_WAIT, goal: i64 = goals.LOWEST_FLOOR) -> None:
        super().__init__(_RETURNS, speed, wait)
        self.goal = goal

    def plan_trip(self, world: World, trigger: Trigger, lift: Lift) -> None:
        lift.low = min(goals.height(world, lift.sector, self.goal, DOWN), lift.sector.floor)


@final
class PerpetualLift(_LiftEffect):
    def __init__(self, speed: i64, wait: i64, stream: i64) -> None:
        super().__init__(_PERPETUAL, speed, wait)
        self.stream = stream

    def plan_trip(self, world: World, trigger: Trigger, lift: Lift) -> None:
        lift.low = neighbours.lowest_floor(world, lift.sector)
        lift.high = max(neighbours.highest_floor(world, lift.sector), lift.sector.floor)
        lift.direction = DOWN if world.rng.draw(self.stream) & 1 else UP


@final
class RaiseAndChange(_LiftEffect):
    """Takes the flat before the line. A rise of 0 is to the next floor, and ends any hazard."""

    def __init__(self, rise: i64) -> None:
        super().__init__(_RISES, UNIT // 2, 0)
        self.rise = rise

    def plan_trip(self, world: World, trigger: Trigger, lift: Lift) -> None:
        sector = lift.sector
        takes = goals.FLAT_ONLY if self.rise else goals.FLAT_AND_NO_SPECIAL
        goals.change_from(trigger.front(world), takes, False).apply(sector, False)
        lift.direction = UP
        if self.rise:
            lift.high = sector.floor + self.rise * UNIT
        else:
            lift.high = neighbours.next_floor(world, sector, UP)


@final
class ToggleLift(_LiftEffect):
    def __init__(self) -> None:
        super().__init__(_TOGGLES, UNIT, USUAL_WAIT)

    def plan_trip(self, world: World, trigger: Trigger, lift: Lift) -> None:
        lift.low = lift.sector.ceiling  # a goal on the wrong side is reached in one tic


@final
class StopLift(Effect):
    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_StopPlat."""
        for lift in _lifts_tagged(world, trigger.tag):
            lift.stopped = not lift.toggled
        return True
