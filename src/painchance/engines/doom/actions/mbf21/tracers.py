"""MBF21's homing: finding a tracer, steering at it and forgetting it."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions import steering
from painchance.engines.doom.actions.arguments import Argument, Arguments
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_WIDEST_SEARCH: Final = 1024  # rings; by then every one is the blockmap's own border


class SeekTracer(ThingPointer):
    spec: ClassVar = Spec(
        "A_SeekTracer",
        "Turns to its tracer: fully within the threshold, else by half, up to a limit.",
        (
            Argument("threshold", "fixed degrees", "arg1"),
            Argument("max_turn", "fixed degrees", "arg2"),
        ),
        role="steer",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.threshold = trig.from_fixed_degrees(arguments.number("threshold"))
        self.max_turn = trig.from_fixed_degrees(arguments.number("max_turn"))

    def run(self, world: World, thing: Thing) -> None:
        prey = steering.seek(world, thing, self.threshold, self.max_turn)
        if prey is None:
            return
        tics = missiles.flight_tics(world, thing, prey.x - thing.x, prey.y - thing.y)
        half = quotient(prey.height, 2)
        if world.rules.eternity_pointers:
            thing.momz = quotient(wrap(prey.z - thing.z), tics) + quotient(half, tics)
        else:
            thing.momz = quotient(wrap(prey.z + half - thing.z), tics)


class ClearTracer(ThingPointer):
    spec: ClassVar = Spec("A_ClearTracer", "Forgets its tracer.")

    def run(self, world: World, thing: Thing) -> None:
        thing.tracer = None


class FindTracer(ThingPointer):
    spec: ClassVar = Spec(
        "A_FindTracer",
        "With no tracer, takes the first foe in view within some blockmap cells.",
        (
            Argument("field_of_view", "fixed degrees", "arg1"),
            Argument("cells", "integer", "arg2", 10),
        ),
        traits=("sets tracer",),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.field = trig.from_fixed_degrees(arguments.number("field_of_view"))
        self.rings: i64 = min(arguments.number("cells"), i64(_WIDEST_SEARCH))

    def run(self, world: World, thing: Thing) -> None:
        if thing.tracer is not None:
            return
        if world.rules.eternity_pointers:
            reach = wrap(self.rings * 128 * UNIT)
            steering.scan_for_tracer(world, thing, self.field or 0xFFFFFFFF, reach)
            return
        column = world.column_of(thing.x)
        row = world.row_of(thing.y)
        if self._finds_in(world, thing, world.cell_at(column, row)):
            return
        for ring in range(i64(1), self.rings + 1):
            if column + ring >= 0 and row + ring >= 0:
                if self._finds_on_ring(world, thing, column, row, ring):
                    return

    def _finds_on_ring(self, world: World, seeker: Thing, column: i64, row: i64, ring: i64) -> bool:
        """Walks a square, cut to the blockmap, anticlockwise from its south-west corner."""
        columns = world.columns
        west = max(i64(0), min(column - ring, columns - 1))
        south = max(i64(0), min(row - ring, world.rows - 1))
        east = min(column + ring, columns - 1)
        north = min(row + ring, world.rows - 1)
        for x in range(west, east + 1):
            if self._finds_in(world, seeker, south * columns + x):
                return True
        for y in range(south + 1, north + 1):
            if self._finds_in(world, seeker, y * columns + east):
                return True
        for x in range(east - 1, west - 1, -1):
            if self._finds_in(world, seeker, north * columns + x):
                return True
        for y in range(north - 1, south, -1):
            if self._finds_in(world, seeker, y * columns + west):
                return True
        return False

    def _finds_in(self, world: World, seeker: Thing, cell: i64) -> bool:
        owner = seeker.target
        other = world.cells[cell] if 0 <= cell < len(world.cells) else None
        while other is not None:
            if (
                other.flags & flags.SHOOTABLE
                and other is not owner
                and (owner is None or rosters.are_opposed(other, owner) or owner.target is other)
                and sight.is_in_view(seeker, other, self.field)
                and sight.check_sight(world, seeker, other)
            ):
                seeker.tracer = other
                return True
            world.looks += 1
            other = other.next_in_cell
        return False
