"""Doors: ceilings that open to just under their neighbours' and shut on the floor."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math.fixed import UNIT, div, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import lights, neighbours, plane_sounds, planes
from painchance.engines.doom.sim.specials.effect import (
    DOWN,
    UP,
    Effect,
    SectorEffect,
    Trigger,
    ceiling_is_busy,
)
from painchance.engines.doom.sim.specials.lifts import Lift
from painchance.engines.doom.sim.specials.sound_sequences import door_sound
from painchance.engines.doom.sim.thinker import Thinker
from painchance.engines.doom.sim.world import World

# What a door does, numbered as in a generalized special.
OPEN_AND_CLOSE: Final = 0
OPEN: Final = 1
CLOSE_AND_OPEN: Final = 2
CLOSE: Final = 3

SLOW: Final = 2 << 16
FAST: Final = 8 << 16
USUAL_WAIT: Final = 150  # VDOORWAIT

_WAITING: Final = 0
_WAITING_TO_START: Final = 2


@final
class Door(Thinker):
    def __init__(self, sector: Sector, type: i64, speed: i64, wait: i64, top: i64) -> None:
        super().__init__()
        self.sector = sector
        self.type = type
        self.speed = speed
        self.wait = wait
        self.top = top
        self.direction: i64 = UP if type <= OPEN else DOWN
        self.countdown: i64 = 0
        self.light_tag: i64 = 0  # of the sectors that it lights as it opens

    def think(self, world: World) -> None:
        """T_VerticalDoor."""
        if self.direction == UP or self.direction == DOWN:
            self._travel(world)
            return
        self.countdown -= 1
        if self.countdown == 0:
            closes = self.direction == _WAITING and self.type == OPEN_AND_CLOSE
            self.direction = DOWN if closes else UP
            self.sound(world)

    def sound(self, world: World) -> None:
        plane_sounds.start(world, self.sector, door_sound(self.direction == UP, self.speed >= FAST))

    def _travel(self, world: World) -> None:
        sector = self.sector
        opening = self.direction == UP
        goal = self.top if opening else sector.floor
        step = planes.move(world, sector, False, self.direction, self.speed, goal, planes.GENTLE)
        span = wrap(self.top - sector.floor)
        if self.light_tag != 0 and span != 0:
            if world.rules.door_lights_fade:
                lights.blend(world, self.light_tag, div(wrap(sector.ceiling - sector.floor), span))
            elif step == planes.ARRIVED:
                lights.blend(world, self.light_tag, UNIT if opening else 0)
        if step == planes.BLOCKED and self.type != CLOSE:
            self.direction = UP
            plane_sounds.start(world, sector, door_sound(True, False))  # even a fast one
        elif step == planes.ARRIVED:
            self._arrive(opening)

    def _arrive(self, is_open: bool) -> None:
        """A one-way door that was turned round never finishes."""
        if self.type == (OPEN_AND_CLOSE if is_open else CLOSE_AND_OPEN):
            self.direction = _WAITING
            self.countdown = self.wait
        elif self.type != (CLOSE if is_open else OPEN):
            self.sector.ceiling_mover = None
            self.removed = True


def _hang(world: World, sector: Sector, type: i64, speed: i64, wait: i64) -> Door:
    top = sector.ceiling
    if type != CLOSE_AND_OPEN:
        top = neighbours.lowest_ceiling(world, sector) - 4 * UNIT
    door = Door(sector, type, speed, wait, top)
    sector.ceiling_mover = door
    world.add(door)
    return door


def close_soon(world: World, sector: Sector) -> None:
    """P_SpawnDoorCloseIn30."""
    door = _hang(world, sector, OPEN_AND_CLOSE, SLOW, 0)
    door.top = 0  # the engine never sets it, and a door that meets a thing goes there
    door.direction = _WAITING
    door.countdown = 30 * 35


def open_much_later(world: World, sector: Sector) -> None:
    """P_SpawnDoorRaiseIn5Mins."""
    door = _hang(world, sector, OPEN_AND_CLOSE, SLOW, USUAL_WAIT)
    door.direction = _WAITING_TO_START
    door.countdown = 5 * 60 * 35


@final
class MoveDoor(SectorEffect):
    def __init__(self, type: i64, speed: i64 = SLOW, wait: i64 = USUAL_WAIT) -> None:
        self.type = type
        self.speed = speed
        self.wait = wait

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        """EV_DoDoor, EV_DoGenDoor, EV_DoGenLockedDoor."""
        if ceiling_is_busy(world, sector):
            return False
        door = _hang(world, sector, self.type, self.speed, self.wait)
        door.sound(world)
        if trigger.pushed and not world.rules.no_door_lights:
            door.light_tag = trigger.tag
        return True


@final
class PushDoor(Effect):
    """EV_VerticalDoor. A manual door. One that closes again can be reversed."""

    def __init__(self, type: i64, speed: i64 = SLOW) -> None:
        self.type = type
        self.speed = speed

    def run(self, world: World, trigger: Trigger) -> bool:
        if trigger.line.back < 0:
            return False
        sector = world.sectors[trigger.line.back]
        if self.type == OPEN_AND_CLOSE and ceiling_is_busy(world, sector):
            _turn_round(sector.ceiling_mover or sector.floor_mover, trigger)
            return False
        door = _hang(world, sector, self.type, self.speed, USUAL_WAIT)
        door.sound(world)
        if not world.rules.no_door_lights:
            door.light_tag = trigger.tag
        return True


def _turn_round(mover: Thinker | None, trigger: Trigger) -> None:
    by_player = trigger.thing.player is not None  # monsters never shut doors
    if isinstance(mover, Door):
        if mover.direction == DOWN:
            mover.direction = UP
        elif by_player:
            mover.direction = DOWN
    elif isinstance(mover, Lift) and by_player and not mover.stopped:
        mover.wait = -1  # vanilla takes it for a door, and so writes over this
