"""Boom's conveyors, slippery floors, wind, currents and point pushers."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import (
    INT_MIN,
    UNIT,
    mul,
    quotient,
    rough_distance,
    wrap,
)
from painchance.engines.doom.sim.physics import collision
from painchance.engines.doom.sim.sector import NORMAL_FRICTION, PUSHING, SLIPPERY, Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.thinker import Thinker
from painchance.engines.doom.sim.world import World


def _carry(thing: Thing, dx: i64, dy: i64) -> None:
    thing.momx = wrap(thing.momx + dx)
    thing.momy = wrap(thing.momy + dy)
    thing.carried = True
    thing.is_idle = False


def _is_earthbound_player(thing: Thing) -> bool:
    return thing.player is not None and not thing.flags & (flags.NOGRAVITY | flags.NOCLIP)


@final
class Conveyor(Thinker):
    """A carrying scroller. A control sector's movement sets its speed or its acceleration."""

    def __init__(self, sector: Sector, line: Line, control: Sector | None, gathers: bool) -> None:
        super().__init__()
        self.sector = sector
        self.dx: i64 = mul(line.dx >> 5, 3 * UNIT // 32)  # SCROLL_SHIFT and CARRYFACTOR
        self.dy: i64 = mul(line.dy >> 5, 3 * UNIT // 32)
        self.control = control
        self.control_height: i64 = 0 if control is None else control.floor + control.ceiling
        self.gathers = gathers
        self.speed_x: i64 = 0
        self.speed_y: i64 = 0

    def think(self, world: World) -> None:
        dx = self.dx
        dy = self.dy
        if self.control is not None:
            height = self.control.floor + self.control.ceiling
            dx = mul(dx, wrap(height - self.control_height))
            dy = mul(dy, wrap(height - self.control_height))
            self.control_height = height
        if self.gathers:
            self.speed_x = dx = wrap(self.speed_x + dx)
            self.speed_y = dy = wrap(self.speed_y + dy)
        if dx == 0 and dy == 0:
            return
        floor = self.sector.floor
        water = self.sector.water
        surface = water.floor if water is not None and water.floor > floor else i64(INT_MIN)
        for thing in self.sector.touching:
            grounded = thing.z <= floor and not thing.flags & flags.NOGRAVITY
            moored = thing.flags & flags.NOCLIP != 0 or thing.flags2 & flags.UNCARRIED != 0
            if (grounded or thing.z < surface) and not moored:
                _carry(thing, dx, dy)


@final
class SlipperyFloor(Thinker):
    """T_Friction. Boom's way of applying friction: it is copied to the player each tic."""

    def __init__(self, sector: Sector, friction: i64, grip: i64) -> None:
        super().__init__()
        self.sector = sector
        self.friction = friction
        self.grip = grip

    def think(self, world: World) -> None:
        if not self.sector.traits & SLIPPERY:
            return
        for thing in self.sector.touching:
            if _is_earthbound_player(thing) and thing.z <= self.sector.floor:
                if thing.friction == NORMAL_FRICTION or self.friction < thing.friction:
                    thing.friction = self.friction
                    thing.grip = self.grip


def set_friction(world: World, line: Line) -> None:
    """P_SpawnFriction. A line shorter than 100 makes mud of its sectors, and a longer one ice."""
    friction = quotient(0x1EB8 * (rough_distance(line.dx, line.dy) >> 16), 0x80) + 0xD000
    if friction > NORMAL_FRICTION:  # all these constants are Boom's own
        grip = quotient((0x10092 - friction) * 0x70, 0x158)
    else:
        grip = quotient((friction - 0xDB34) * 10, 0x80)
    for sector in world.sectors_tagged(line.tag):
        world.has_friction = True
        if world.rules.friction_for_all:
            sector.friction = max(i64(0), min(friction, i64(UNIT)))
            sector.grip = max(grip, i64(32))
        else:
            world.add(SlipperyFloor(sector, friction, grip))


@final
class Flow(Thinker):
    """T_Pusher. Wind, which is strongest in the air, or a current, which acts on the ground."""

    def __init__(self, sector: Sector, line: Line, is_wind: bool) -> None:
        super().__init__()
        self.sector = sector
        self.dx: i64 = line.dx >> 16
        self.dy: i64 = line.dy >> 16
        self.is_wind = is_wind

    def think(self, world: World) -> None:
        if not self.sector.traits & PUSHING:
            return
        for thing in self.sector.touching:
            if _is_earthbound_player(thing):
                halves = self._strength(world, thing)
                _carry(thing, (self.dx * halves >> 1) << 9, (self.dy * halves >> 1) << 9)

    def _strength(self, world: World, thing: Thing) -> i64:
        """In halves."""
        water = self.sector.water
        if not self.is_wind:
            return 0 if thing.z > (self.sector.floor if water is None else water.floor) else 2
        if thing.z > (thing.floor if water is None else water.floor):
            return 2
        return 0 if water is not None and world.player.eye_z < water.floor else 1


@final
class PointPusher(Thinker):
    def __init__(self, sector: Sector, line: Line, source: Thing) -> None:
        super().__init__()
        self.sector = sector
        self.source = source
        self.x = source.x
        self.y = source.y
        self.power: i64 = rough_distance(line.dx >> 16, line.dy >> 16)

    def think(self, world: World) -> None:
        if not self.sector.traits & PUSHING:
            return
        reach = wrap(self.power << 17) + collision.SEARCH_MARGIN
        for column in range(world.column_of(self.x - reach), world.column_of(self.x + reach) + 1):
            for row in range(world.row_of(self.y - reach), world.row_of(self.y + reach) + 1):
                thing = world.first_in(column, row)
                while thing is not None:
                    self._push(world, thing)
                    thing = thing.next_in_cell

    def _push(self, world: World, thing: Thing) -> None:
        """PIT_PushThing."""
        moves_all = world.rules.pushers_move_all
        if moves_all:
            alive = thing.is_sentient() or thing.flags & flags.SHOOTABLE != 0
            if not alive or thing.flags & flags.NOCLIP:
                return
        elif not _is_earthbound_player(thing):
            return
        dx = wrap(thing.x - self.x)
        dy = wrap(thing.y - self.y)
        force = (self.power - (rough_distance(dx, dy) >> 17)) << 8
        if force > 0 and moves_all:  # the same reach, but falling off with the square of distance
            force = wrap(
                (self.power << 23) // ((dx >> 16) * (dx >> 16) + (dy >> 16) * (dy >> 16) + 1)
            )
        if force > 0 and sight.check_sight(world, thing, self.source):
            angle = trig.direction(-dx, -dy)
            if self.source.kind.number == kinds.PUSHER:
                angle += trig.DEG180
            damage.thrust(thing, angle, force)
            thing.carried = True
