"""A box moved along a line, until it meets the room or an entity. All faces lie along the axes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim.layout import MONSTER, SOLID_NOT, SOLID_TRIGGER
from painchance.engines.quake.sim.physics.room import HEIGHT, Room
from painchance.engines.quake.sim.rules import Rules
from painchance.engines.quake.vm.state import WORLD, State
from painchance.engines.quake.vm.words import single, word

if TYPE_CHECKING:
    from painchance.engines.quake.sim.server import Server

# What a trace can meet.
EVERYTHING: Final = 0
WALLS_ONLY: Final = 1
AS_MISSILE: Final = 2  # everything, and to monsters it is a box of this half width
_MISSILE_HALF: Final = 15.0

NOTHING: Final = -1  # as the entity that was met, or the axis of the face
UP: Final = 2
GAP: Final = 0.03125  # DIST_EPSILON: a move ends this far short of what stops it


@final
class Trace:
    """A server has one, so read what is needed from it before any QuakeC runs."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.low_x = self.low_y = self.low_z = 0.0  # the box that moves
        self.high_x = self.high_y = self.high_z = 0.0
        self.start_x = self.start_y = self.start_z = 0.0
        self.x = self.y = self.z = 0.0  # the goal, and afterwards how far it came

        self.fraction = 1.0
        self.entity: i64 = NOTHING
        self.axis: i64 = NOTHING  # the face's normal is `sign` along this
        self.sign = 0.0
        self.starts_solid = False
        self.all_solid = False

        # The part of the line that lies in the box being tested.
        self._enters = self._leaves = self._stops = self._enter_sign = 0.0
        self._enter_axis: i64 = NOTHING

    def size_as_point(self) -> None:
        self.low_x = self.low_y = self.low_z = self.high_x = self.high_y = self.high_z = 0.0

    def size_as(self, state: State, entity: i64) -> None:
        low: i64 = entity * state.words + state.program.fields.mins
        high: i64 = entity * state.words + state.program.fields.maxs
        fields = state.fields
        self.low_x, self.low_y, self.low_z = fields[low], fields[low + 1], fields[low + 2]
        self.high_x, self.high_y, self.high_z = fields[high], fields[high + 1], fields[high + 2]

    def start_at(self, x: float, y: float, z: float) -> None:
        self.start_x, self.start_y, self.start_z = x, y, z

    def start_as(self, state: State, entity: i64) -> None:
        """With its box, where it is."""
        self.size_as(state, entity)
        at: i64 = entity * state.words + state.program.fields.origin
        fields = state.fields
        self.start_at(fields[at], fields[at + 1], fields[at + 2])

    def hull_width(self) -> float:
        width = self.high_x - self.low_x
        return 0.0 if width < 3.0 else 32.0 if width <= 32.0 else 64.0

    def clip_to_room(self, room: Room) -> None:
        """SV_HullForEntity. A map knows three sizes of box: a point, the player's and a large one.

        The one that is used lies with its low corner on the real box's.
        """
        width = self.hull_width()
        height = 0.0 if width == 0.0 else 56.0 if width == 32.0 else 88.0
        west, south, floor = (
            -room.half_width - self.low_x,
            -room.half_width - self.low_y,
            -self.low_z,
        )
        across = 2.0 * room.half_width - width
        east, north, ceiling = west + across, south + across, floor + HEIGHT - height
        if not (
            west <= self.start_x < east
            and south <= self.start_y < north
            and floor <= self.start_z < ceiling
        ):
            self.starts_solid = True
            self.entity = WORLD
            self.all_solid = not self._crosses(west, south, floor, east, north, ceiling)
        if not self.all_solid:
            self._keep_between(0, self.start_x, self.x, west, east)
            self._keep_between(1, self.start_y, self.y, south, north)
            self._keep_between(UP, self.start_z, self.z, floor, ceiling)
        for at in range(i64(0), i64(len(room.pillars)), 4):
            west, south = room.pillars[at] - self.low_x, room.pillars[at + 1] - self.low_y
            east, north = room.pillars[at + 2] - self.low_x, room.pillars[at + 3] - self.low_y
            self.clip_to_box(WORLD, west - width, south - width, -1e9, east, north, 1e9)

    def _keep_between(self, axis: i64, start: float, end: float, low: float, high: float) -> None:
        if end < low <= start:
            self._stop((start - low - GAP) / (start - end), axis, 1.0)
        elif start < high <= end:
            self._stop((high - start - GAP) / (end - start), axis, -1.0)

    def _stop(self, fraction: float, axis: i64, sign: float) -> None:
        if fraction < self.fraction:
            self.fraction = fraction if fraction > 0.0 else 0.0
            self.axis, self.sign, self.entity = axis, sign, WORLD

    def clip_to_box(
        self, entity: i64, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float
    ) -> None:
        """SV_ClipMoveToEntity. The box is already grown by the mover's."""
        if not self._crosses(x0, y0, z0, x1, y1, z1):
            return
        if self._enter_axis != NOTHING:
            fraction = self._stops if self._stops > 0.0 else 0.0
            if fraction < self.fraction:
                self.fraction, self.entity = fraction, entity
                self.axis, self.sign = self._enter_axis, self._enter_sign
            return
        self.starts_solid = True  # a move out of a box is free
        self.all_solid = x0 <= self.x < x1 and y0 <= self.y < y1 and z0 <= self.z < z1
        if self.fraction == 1.0 or self.rules.leaving_a_box_passes_walls:
            self.fraction, self.entity, self.axis = 1.0, entity, NOTHING

    def _crosses(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> bool:
        self._stops, self._leaves, self._enter_axis = -1.0, 1.0, NOTHING
        return (
            self._narrow(0, self.start_x, self.x, x0, x1)
            and self._narrow(1, self.start_y, self.y, y0, y1)
            and self._narrow(UP, self.start_z, self.z, z0, z1)
        )

    def _narrow(self, axis: i64, start: float, end: float, low: float, high: float) -> bool:
        """To the part of the line that is between two planes. False if there is none.

        The engine cuts the line at each plane in turn, a GAP short, so it can miss a box's edge.
        """
        if start < low:
            if not end >= low or (end >= high and high - low < GAP):
                return False
            self._enter(axis, -1.0, low - start, end - start)
        elif start >= high:
            if not end < high:
                return False
            self._enter(axis, 1.0, start - high, start - end)
        if self._enter_axis == axis and self._enters > self._leaves:
            return False
        if end < low <= start:
            return self._leave(start - low, start - end)
        if start < high <= end:
            return self._leave(high - start, end - start)
        return True

    def _leave(self, distance: float, length: float) -> bool:
        self._leaves = min(self._leaves, (distance - GAP) / length)
        return self._enter_axis == NOTHING or self._stops <= distance / length

    def _enter(self, axis: i64, sign: float, distance: float, length: float) -> None:
        if distance / length > self._stops:
            self._enters = distance / length
            self._stops = max(self._stops, (distance - GAP) / length)
            self._enter_axis, self._enter_sign = axis, sign


def move(server: Server, x: float, y: float, z: float, meets: i64, mover: i64) -> Trace:
    """SV_Move. From the trace's start to this goal. `mover`, and what it owns, are not met."""
    trace = server.trace
    # Mods compare where a free trace ends with its goal, so that must be the same to the bit.
    state = server.state
    trace.x, trace.y, trace.z = state.fit(x), state.fit(y), state.fit(z)
    trace.fraction, trace.entity, trace.axis = 1.0, NOTHING, NOTHING
    trace.starts_solid = trace.all_solid = False
    trace.clip_to_room(server.room)
    if meets != WALLS_ONLY:
        _clip_to_entities(server, trace, meets, mover)
    if trace.fraction < 1.0:
        part = trace.fraction
        trace.x = single(trace.start_x + part * (trace.x - trace.start_x))
        trace.y = single(trace.start_y + part * (trace.y - trace.start_y))
        trace.z = single(trace.start_z + part * (trace.z - trace.start_z))
    return trace


def _clip_to_entities(server: Server, trace: Trace, meets: i64, mover: i64) -> None:
    """SV_ClipToLinks."""
    state = server.state
    at = state.program.fields
    is_missile = meets == AS_MISSILE
    west = min(trace.start_x, trace.x) + (-_MISSILE_HALF if is_missile else trace.low_x) - 1.0
    east = max(trace.start_x, trace.x) + (_MISSILE_HALF if is_missile else trace.high_x) + 1.0
    south = min(trace.start_y, trace.y) + (-_MISSILE_HALF if is_missile else trace.low_y) - 1.0
    north = max(trace.start_y, trace.y) + (_MISSILE_HALF if is_missile else trace.high_y) + 1.0
    state.fuel -= len(state.solids) >> 1
    for index in range(i64(len(state.solids))):
        other: i64 = state.solids[index]
        if (
            other == mover
            or south > state.get(other, at.absmax + 1)
            or north < state.get(other, at.absmin + 1)
            or west > state.get(other, at.absmax)
            or east < state.get(other, at.absmin)
            or state.get(other, at.solid) == SOLID_NOT
        ):
            continue
        if trace.all_solid:
            return
        if state.get(other, at.solid) == SOLID_TRIGGER:
            cause = "it moves past an entity that became a trigger with no setorigin or setsize"
            server.warn("trigger-not-linked", f"{cause}, which stops most ports")
        elif _can_meet(state, trace, mover, other):
            _clip_to_entity(state, trace, other, is_missile and state.flags(other) & MONSTER != 0)


def _can_meet(state: State, trace: Trace, mover: i64, other: i64) -> bool:
    at = state.program.fields
    if state.get(other, at.size) == 0.0:
        is_point = trace.low_x == trace.high_x
        if state.get(mover, at.size) != 0.0 if trace.rules.boxes_pass_points else is_point:
            return False
    if mover == WORLD and not trace.rules.world_owns_the_ownerless:
        return True
    return state.get(other, at.owner) != word(mover) and state.get(mover, at.owner) != word(other)


def _clip_to_entity(state: State, trace: Trace, other: i64, is_wide: bool) -> None:
    at = state.program.fields
    x, y, z = (
        state.get(other, at.origin),
        state.get(other, at.origin + 1),
        state.get(other, at.origin + 2),
    )
    trace.clip_to_box(
        other,
        x + state.get(other, at.mins) - (_MISSILE_HALF if is_wide else trace.high_x),
        y + state.get(other, at.mins + 1) - (_MISSILE_HALF if is_wide else trace.high_y),
        z + state.get(other, at.mins + 2) - (_MISSILE_HALF if is_wide else trace.high_z),
        x + state.get(other, at.maxs) - (-_MISSILE_HALF if is_wide else trace.low_x),
        y + state.get(other, at.maxs + 1) - (-_MISSILE_HALF if is_wide else trace.low_y),
        z + state.get(other, at.maxs + 2) - (-_MISSILE_HALF if is_wide else trace.low_z),
    )


def shift(server: Server, entity: i64, x: float, y: float, z: float, meets: i64) -> Trace:
    """How far an entity could go by this much. It stays where it is."""
    trace = server.trace
    trace.start_as(server.state, entity)
    return move(server, trace.start_x + x, trace.start_y + y, trace.start_z + z, meets, entity)


def is_stuck(server: Server, entity: i64) -> bool:
    """SV_TestEntityPosition."""
    return shift(server, entity, 0.0, 0.0, 0.0, EVERYTHING).starts_solid
