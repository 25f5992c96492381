"""Where in a map the player can be put."""

from __future__ import annotations

import math
from itertools import product

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import placement
from painchance.engines.doom.sim.physics import collision, moves
from painchance.engines.doom.sim.world import World

_FURTHEST = 96  # that he is moved to find room
_STRIDE = 4


def find_room(world: World, x: int, y: int) -> tuple[int, int]:
    """The nearest place at which he fits. It disturbs the world."""
    world.player.body.flags &= ~flags.PICKUP
    span = range(-_FURTHEST, _FURTHEST + 1, _STRIDE)
    name = world.geometry.name
    if not _is_inside(world, x, y):
        raise InputError(f"{x},{y} is outside {name}, or inside one of its walls")
    for dx, dy in sorted(product(span, span), key=lambda it: math.hypot(*it)):
        if _fits(world, x + dx, y + dy) and _is_inside(world, x + dx, y + dy):
            return x + dx, y + dy
    raise InputError(f"there is no room for the player at {x},{y} in {name}, or near it")


def toward_monsters(world: World, x: int, y: int) -> int:
    """The angle to the nearest, in the eighths of a circle that every port keeps."""
    hostile = (it for it in world.things() if it.flags & flags.COUNTKILL)
    offsets = [(it.x / UNIT - x, it.y / UNIT - y) for it in hostile]
    dx, dy = min(offsets, key=lambda it: math.hypot(*it), default=(1.0, 0.0))
    return round(math.degrees(math.atan2(dy, dx)) / 45) * 45 % 360


def _fits(world: World, x: int, y: int) -> bool:
    body, probe = world.player.body, world.probe
    if max(abs(x), abs(y)) > 32000 or not collision.check_position(world, body, x << 16, y << 16):
        return False
    floor = placement.sector_at(world, x << 16, y << 16).floor
    return probe.ceiling - probe.floor >= body.height and probe.floor - floor <= moves.STEP


def _is_inside(world: World, x: int, y: int) -> bool:
    """The tree gives every point a sector, so this asks the first line to the east."""
    nearest, faces_us = math.inf, False
    at_y = y * UNIT + UNIT // 2  # so that it passes through no vertex
    for line in world.geometry.lines:
        if line.bottom < at_y < line.top:
            crossing = int(line.x1) + int(at_y - line.y1) * int(line.dx) / int(line.dy)
            if x * UNIT < crossing < nearest:
                nearest, faces_us = crossing, line.dy < 0 or line.back >= 0
    return faces_us
