"""Floors that move once: plain ones, donuts and elevators, and changes of flat."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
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
    SectorEffect,
    Trigger,
    floor_is_busy,
)
from painchance.engines.doom.sim.specials.planes import Change
from painchance.engines.doom.sim.thinker import Thinker
from painchance.engines.doom.sim.world import World

# Whose flat and special a floor takes, and when.
NO_MODEL: Final = 0
TRIGGER_AT_ONCE: Final = 1
TRIGGER: Final = 2
NEIGHBOUR: Final = 3  # one whose floor is at the goal
NEIGHBOUR_OR_OWN: Final = 4
NEIGHBOUR_BY_CEILING: Final = 5


@final
class FloorMover(Thinker):
    def __init__(self, sector: Sector, direction: i64, speed: i64, goal: i64, force: i64) -> None:
        super().__init__()
        self.sector = sector
        self.direction = direction
        self.speed = speed
        self.goal = goal
        self.force = force
        self.change: Change | None = None

    def think(self, world: World) -> None:
        """T_MoveFloor."""
        sector = self.sector
        step = planes.move(world, sector, True, self.direction, self.speed, self.goal, self.force)
        if step != planes.ARRIVED:
            return
        plane_sounds.stop(world, sector, False)
        if self.change is not None:
            self.change.apply(sector, False)
        sector.floor_mover = None
        self.removed = True
        sector.step_is_moving = False
        steps = sector.staircase
        if steps is not None and not any(each.step_is_moving for each in steps):
            for each in steps:
                each.staircase = None


def move(
    world: World, sector: Sector, direction: i64, speed: i64, goal: i64, force: i64
) -> FloorMover:
    mover = FloorMover(sector, direction, speed, goal, force)
    sector.floor_mover = mover
    world.add(mover)
    plane_sounds.start(world, sector, sound_sequences.FLOOR)
    return mover


@final
@dataclass(eq=False)
class MoveFloor(SectorEffect):
    direction: i64
    goal: i64
    offset: i64 = 0  # from the goal, in whole units
    speed: i64 = UNIT
    force: i64 = planes.GENTLE
    model: i64 = NO_MODEL
    takes: i64 = goals.FLAT_AND_SPECIAL

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        """EV_DoFloor, EV_DoGenFloor."""
        if floor_is_busy(world, sector):
            return False
        height = goals.height(world, sector, self.goal, self.direction)
        height = wrap(height + self.offset * UNIT)
        mover = move(world, sector, self.direction, self.speed, height, self.force)
        model: Sector | None = None
        if self.model == TRIGGER_AT_ONCE:
            goals.change_from(trigger.front(world), self.takes, False).apply(sector, False)
        elif self.model == TRIGGER:
            model = trigger.front(world)
        elif self.model != NO_MODEL:
            model = neighbours.model(world, sector, height, self.model == NEIGHBOUR_BY_CEILING)
            if model is None and self.model == NEIGHBOUR_OR_OWN:
                model = sector
        if model is not None:
            mover.change = goals.change_from(model, self.takes, False)
        return True


@final
class ChangeFloor(SectorEffect):
    def __init__(self, from_neighbour: bool) -> None:
        self.from_neighbour = from_neighbour

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        """EV_DoChange."""
        model: Sector | None = trigger.front(world)
        if self.from_neighbour:
            model = neighbours.model(world, sector, sector.floor, False)
        if model is not None:
            goals.change_from(model, goals.FLAT_AND_SPECIAL, False).apply(sector, False)
        return True


@final
class Donut(SectorEffect):
    """EV_DoDonut. A pillar sinks and the pool round it rises, both to the floor beyond the pool."""

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        if floor_is_busy(world, sector):
            return False
        if len(sector.plan.lines) == 0:
            raise Fault(Problem("bad-sector", f"sector {sector.index} is a donut with no lines"))
        pool = neighbours.across(world, sector, sector.plan.lines[0])
        if pool is None or (
            floor_is_busy(world, pool) and not world.rules.floors_check_by_blockmap
        ):
            return False
        for line in pool.plan.lines:
            if line.back == sector.index or (line.back < 0 and not world.rules.loose_neighbours):
                continue
            if line.back >= 0:
                beyond = world.sectors[line.back]
                rising = move(world, pool, UP, UNIT // 2, beyond.floor, planes.GENTLE)
                rising.change = goals.change_from(beyond, goals.FLAT_AND_NO_SPECIAL, False)
                move(world, sector, DOWN, UNIT // 2, beyond.floor, planes.GENTLE)
            return True
        return False


@final
class Elevator(Thinker):
    """T_MoveElevator. Of its floor and ceiling, the one that closes in on a thing moves first."""

    def __init__(self, sector: Sector, direction: i64, floor: i64) -> None:
        super().__init__()
        self.sector = sector
        self.direction = direction
        self.floor = floor
        self.ceiling: i64 = wrap(sector.ceiling + floor - sector.floor)

    def think(self, world: World) -> None:
        step = self._move(world, self.direction > 0)
        if step != planes.BLOCKED:
            self._move(world, self.direction < 0)
        if step == planes.ARRIVED:
            plane_sounds.stop(world, self.sector, False)
            self.sector.floor_mover = None
            self.sector.ceiling_mover = None
            self.removed = True

    def _move(self, world: World, floor: bool) -> i64:
        goal = self.floor if floor else self.ceiling
        return planes.move(world, self.sector, floor, self.direction, 4 * UNIT, goal, planes.GENTLE)


@final
class StartElevator(SectorEffect):
    """EV_DoElevator. With no direction, it comes to the floor in front of the line."""

    def __init__(self, direction: i64) -> None:
        self.direction = direction

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        if sector.floor_mover is not None or sector.ceiling_mover is not None:
            return False
        direction = self.direction
        if direction == 0:
            floor = trigger.front(world).floor
            direction = UP if floor > sector.floor else DOWN
        else:
            floor = neighbours.next_floor(world, sector, direction)
        elevator = Elevator(sector, direction, floor)
        sector.floor_mover = elevator
        sector.ceiling_mover = elevator
        world.add(elevator)
        plane_sounds.start(world, sector, sound_sequences.FLOOR)
        return True
