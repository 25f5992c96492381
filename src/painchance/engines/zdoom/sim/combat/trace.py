"""Follows a ray until it hits something."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.combat.intercepts import intercepts
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.level.geometry import Line, Sector
from painchance.engines.zdoom.sim.world import SKY, World
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    divide,
    sine,
)

# What it hit
NOTHING: Final = 0
FLOOR: Final = 1
CEILING: Final = 2
WALL: Final = 3
ACTOR: Final = 4
OPEN_SKY: Final = 6

# The parts of a wall
MIDDLE: Final = 0
UPPER: Final = 1
LOWER: Final = 2

# What `judge` says of a hit
STOP: Final = 0
GO_ON: Final = 1
SKIP: Final = 2
ABORT: Final = 3
GO_OUT_OF_BOUNDS: Final = 4

# Options
NO_SKY: Final = 1
HIT_SKY: Final = 0x40

# Which actors it meets, as bits of their first word of flags
NO_ACTORS: Final = 0
SOLID: Final = 2
SHOOTABLE: Final = 4
ALL_ACTORS: Final = -1


class Trace:
    """FTraceInfo with its results. A subclass judges each hit."""

    def __init__(self, world: World, sector: Sector, ignored: Actor | None) -> None:
        self.world = world
        self.sector = sector
        self.ignored = ignored
        self.start_x = 0.0
        self.start_y = 0.0
        self.start_z = 0.0
        self.dx = 0.0
        self.dy = 0.0
        self.dz = 0.0
        self.reach = 0.0
        self.entered = 0.0  # how far along it came into `sector`
        self.hit: i64 = NOTHING
        self.x = 0.0
        self.y = 0.0
        self.z = 0.0
        self.distance = 0.0
        self.actor: Actor | None = None
        self.line: Line | None = None
        self.side: i64 = 0
        self.tier: i64 = MIDDLE
        self.flat: i64 = 0

    def judge(self) -> i64:
        return STOP

    def start_at(self, x: float, y: float, z: float) -> None:
        self.start_x, self.start_y, self.start_z = x, y, z

    def start_beside(
        self, actor: Actor, angle: float, forward: float, side: float, z: float
    ) -> None:
        along, across = cosine(angle), sine(angle)
        x, y = forward * along + side * across, forward * across - side * along
        self.start_at(actor.x + x, actor.y + y, z)

    def point(self, angle: float, pitch: float) -> None:
        level = cosine(pitch)
        self.dx, self.dy, self.dz = level * cosine(angle), level * sine(angle), -sine(pitch)

    @property
    def angle(self) -> float:
        return atan2(self.dy, self.dx)

    def run(self, reach: float, actor_mask: i64, wall_mask: i64, options: i64 = 0) -> bool:
        """Trace."""
        self.reach = reach
        dx, dy = self.dx * reach, self.dy * reach
        for it in intercepts(self.world, self.start_x, self.start_y, dx, dy, actor_mask != 0):
            line, actor = it.line, it.actor
            if line is not None:
                if not self._passes_line(line, reach * it.fraction, wall_mask):
                    break
            elif actor is not None and actor is not self.ignored:
                is_met = actor_mask == ALL_ACTORS or actor.ints[flags.SOLID >> 5] & actor_mask != 0
                if is_met and not self._passes_actor(actor, reach * it.fraction):
                    break
        if self.hit == NOTHING:
            if self._meets_plane(self.sector.floor):
                self.hit, self.flat = FLOOR, self.sector.floor_pic
            elif self._meets_plane(self.sector.ceiling):
                self.hit, self.flat = CEILING, self.sector.ceiling_pic
            else:
                self._run_out()
        if options & (HIT_SKY | NO_SKY) and self._is_sky():
            self.hit = OPEN_SKY if options & HIT_SKY else NOTHING
        return self.hit != NOTHING

    def _run_out(self) -> None:
        if self.distance == 0:
            self._move_to(self.reach)
        else:
            rest = self.reach - self.distance
            self.x += self.dx * rest
            self.y += self.dy * rest
            self.z += self.dz * rest
            self.distance = self.reach

    def _is_sky(self) -> bool:
        if self.hit == FLOOR or self.hit == CEILING:
            return self.flat == SKY
        line = self.line
        if self.hit != WALL or self.tier != UPPER or line is None:
            return False
        back = line.back
        return back is not None and back.ceiling_pic == SKY and line.front.ceiling_pic == SKY

    def _move_to(self, distance: float) -> None:
        self.distance = distance
        self.x = self.start_x + self.dx * distance
        self.y = self.start_y + self.dy * distance
        self.z = self.start_z + self.dz * distance

    def _meets_plane(self, height: float) -> bool:
        if self.dz == 0:
            return False
        distance = (height - self.start_z) / self.dz
        if not self.entered < distance < self.reach:
            return False
        self._move_to(distance)
        return True

    def _side_of(self, line: Line) -> i64:
        back = line.back
        if line.front is self.sector or back is None:
            self.sector = line.front
            return 0
        if back is self.sector:
            return 1
        side = line.side_of(self.start_x, self.start_y)
        self.sector = back if side == 1 else line.front
        return side

    def _passes_line(self, line: Line, distance: float, wall_mask: i64) -> bool:
        side = self._side_of(line)
        here, z = self.sector, self.start_z + self.dz * distance
        beyond: Sector | None = None
        if line.flags & geometry.TWO_SIDED:
            beyond = line.front if side == 1 else line.back
        self.hit = NOTHING
        if z <= here.floor or z >= here.ceiling:
            is_low = z <= here.floor
            self.flat = here.floor_pic if is_low else here.ceiling_pic
            if self._meets_plane(here.floor if is_low else here.ceiling):
                self.hit = FLOOR if is_low else CEILING
            elif beyond is None or z <= beyond.floor or z >= beyond.ceiling:
                self.hit = WALL
        elif beyond is None or z < beyond.floor or z > beyond.ceiling or line.flags & wall_mask:
            self.hit = WALL
        if self.hit == WALL:
            self._move_to(distance)
            self.line, self.side, self.tier = line, side, MIDDLE
            if beyond is not None:
                self.tier = LOWER if z <= beyond.floor else UPPER if z >= beyond.ceiling else MIDDLE
        if self.hit != NOTHING:
            verdict = self.judge()
            if verdict == ABORT or verdict == SKIP:
                self.hit = NOTHING
            if verdict != SKIP:
                return verdict == GO_OUT_OF_BOUNDS
        if beyond is None:
            return False
        self.sector, self.entered = beyond, distance
        return True

    def _passes_actor(self, actor: Actor, distance: float) -> bool:
        z = self.start_z + self.dz * distance
        is_over = z > actor.top
        if is_over or z < actor.z:
            # It may yet come in through the top or the bottom.
            if self.dz >= 0 if is_over else self.dz <= 0:
                return True
            distance = divide((actor.top if is_over else actor.z) - self.start_z, self.dz)
            x, y = self.start_x + self.dx * distance, self.start_y + self.dy * distance
            if distance > self.reach or max(abs(x - actor.x), abs(y - actor.y)) > actor.radius:
                return True
        self._move_to(distance)
        self.hit, self.actor = ACTOR, actor
        verdict = self.judge()
        if verdict == ABORT or verdict == SKIP:
            self.hit = NOTHING
        return verdict != STOP and verdict != ABORT
