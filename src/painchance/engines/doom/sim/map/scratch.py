"""Working values that a world keeps between the steps of one check.

These are shared on purpose. Collision can cause damage, which runs actions, which start other
checks, and the engine then carries on with what the inner check left behind. Demos depend on it.
"""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.thing import Thing


@final
class Probe:
    """The engine's tm* globals: a thing's box at some position, and what it met there."""

    def __init__(self, thing: Thing) -> None:
        self.thing = thing
        self.x: i64 = 0
        self.y: i64 = 0
        self.left: i64 = 0
        self.right: i64 = 0
        self.bottom: i64 = 0
        self.top: i64 = 0
        self.floor: i64 = 0
        self.ceiling: i64 = 0
        self.dropoff: i64 = 0
        self.floor_line: Line | None = None
        self.ceiling_line: Line | None = None
        self.blocking_line: Line | None = None
        self.blocker: Thing | None = None
        self.step: Thing | None = None  # the highest thing that is low enough to step onto
        self.special_lines: list[Line] = []  # spechit
        self.checks: i64 = 0  # under way, one inside another
        self.may_slip_out = False  # tmunstuck
        self.fits_at_some_height = False  # floatok
        self.stepped_off_ledge = False  # felldown
        # For a moving floor or ceiling.
        self.squeezed = False  # nofit
        self.squeeze_hurts = False  # crushchange

    def move(self, x: i64, y: i64, radius: i64) -> None:
        self.x = x
        self.y = y
        self.set_box(x, y, radius)

    def set_box(self, x: i64, y: i64, radius: i64) -> None:
        self.left = x - radius
        self.right = x + radius
        self.bottom = y - radius
        self.top = y + radius


@final
class Path:
    """A line across the map, and the lines and things on it, nearest first."""

    def __init__(self) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.dx: i64 = 0
        self.dy: i64 = 0
        self.exact = False
        self.count: i64 = 0
        self.found: i64 = 0  # counting also those past the end, as the engine's buffer does
        self.fractions = vec[i64]()
        self.what = vec[i64]()  # a line's index, or the complement of a place in `things`
        self.things = vec[Thing]()
        self.thing_count: i64 = 0


@final
class Sightline:
    """From an eye to a thing, and the slopes between which the thing can still be seen."""

    def __init__(self) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.z: i64 = 0
        self.end_x: i64 = 0
        self.end_y: i64 = 0
        self.dx: i64 = 0
        self.dy: i64 = 0
        self.left: i64 = 0
        self.right: i64 = 0
        self.bottom: i64 = 0
        self.top: i64 = 0
        self.slack: i64 = 0  # as `slack_at` gives for either end
        self.low_slope: i64 = 0
        self.high_slope: i64 = 0


@final
class Blast:
    """The latest explosion. One that another sets off at once takes over the rest of it."""

    def __init__(self, spot: Thing) -> None:
        self.spot = spot
        self.source: Thing | None = None
        self.damage: i64 = 0
        self.reach: i64 = 0
        self.spares_source = False
        self.is_flattened = False  # reaches only so far up and down
        self.damage_type = ""
