"""Where the fighters of a duel stand, and the room that holds them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.engines.quake.names import Build
from painchance.engines.quake.sim.gunner import START_SPOT
from painchance.engines.quake.sim.physics.room import HALF_WIDTH
from painchance.engines.quake.sim.server import MapEntity
from painchance.model.player.room import AISLE_HALF_WIDTH
from painchance.model.setup import DuelSetup, Side

USUAL_DISTANCE = 320
_PLAYER_WIDTH = 32
_GAP = 16  # between boxes
_MARGIN = 96  # behind the last rank


class Staging(NamedTuple):
    things: list[MapEntity]  # A's, and then B's
    a_count: int
    distance: int
    half_width: int


def stage(setup: DuelSetup, builds: Mapping[str, Build]) -> Staging:
    """A is to the south of B. The distance is between the middles of their first ranks."""
    sides = [_classes(setup.a), _classes(setup.b)]
    widths = [
        max(builds[it].width if it in builds else _PLAYER_WIDTH for it in side) for side in sides
    ]
    least = math.floor(sum(widths) / 2) + 1
    distance = setup.distance or max(USUAL_DISTANCE, least + _GAP)
    if distance < least:
        raise InputError(f"at a distance of {distance} they overlap: the least is {least}")
    across = 2 * (AISLE_HALF_WIDTH if setup.room == "pillars" else HALF_WIDTH - _MARGIN)
    things = [
        *_ranks(sides[0], widths[0] + _GAP, across, -distance / 2),
        *_ranks(sides[1], widths[1] + _GAP, across, distance / 2),
    ]
    needed = max(abs(it.y) for it in things) + max(widths) / 2
    half_width = HALF_WIDTH if needed < HALF_WIDTH else math.ceil(needed) + _MARGIN
    return Staging(things, len(sides[0]), distance, half_width)


def _classes(side: Side) -> list[str]:
    return [START_SPOT] if side.weapon else [it.name for it in side.members]


def _ranks(classes: Sequence[str], step: float, across: float, front: float) -> Iterator[MapEntity]:
    """About twice as wide as deep."""
    wide = max(1, min(math.ceil(math.sqrt(2 * len(classes))), int(across // step)))
    for rank, first in enumerate(range(0, len(classes), wide)):
        row = classes[first : first + wide]
        for place, classname in enumerate(row):
            x, y = (place - (len(row) - 1) / 2) * step, front + math.copysign(rank * step, front)
            yield MapEntity(classname, x, y, 90.0 if front < 0 else 270.0)
