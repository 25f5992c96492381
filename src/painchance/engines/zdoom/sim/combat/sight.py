"""Whether one actor can see another."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.level.geometry import Line, Sector, intercept
from painchance.engines.zdoom.sim.level.level import Level
from painchance.engines.zdoom.sim.level.path import blocks_along
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import floor

IGNORE_VISIBILITY: Final = 1
PAST_SHOOTABLE_LINES: Final = 2
PAST_BLOCK_EVERYTHING: Final = 4

CHECK_SIGHT: Final = handles.generator("CheckSight")
FADING_STYLES: Final = 0b11101111001000  # a bit for each style that shows nothing at alpha 0


def is_unseen(actor: Actor) -> bool:
    if actor.has(flags.INVISIBLE) or actor.has(flags.MINVISIBLE):
        return True
    style = actor.ints[at.RENDER_STYLE]
    if style == 0:
        return True
    return actor.floats[at.ALPHA] <= 0 and 0 < style < 14 and (FADING_STYLES >> style) & 1 != 0


def check_sight(world: World, viewer: Actor | None, other: Actor | None, options: i64 = 0) -> bool:
    """P_CheckSight."""
    if viewer is None or other is None:
        return False
    minds_visibility = not options & IGNORE_VISIBILITY
    if minds_visibility and other.has(flags.MVISBLOCKED):
        return False
    if _is_rejected(world.level, viewer.sector, other.sector):
        return False
    if minds_visibility and is_unseen(other) and world.random(CHECK_SIGHT) > 50:
        return False
    world.spend(20)
    return _is_clear(world.level, viewer, other, options)


def _is_rejected(level: Level, one: Sector, other: Sector) -> bool:
    table = level.plan.reject
    bit = one.index * len(level.sectors) + other.index
    return bit >> 3 < len(table) and (table[bit >> 3] >> (bit & 7)) & 1 != 0


def _is_opaque(line: Line, options: i64) -> bool:
    own = line.flags
    if line.back is None or not own & geometry.TWO_SIDED or own & geometry.BLOCK_SIGHT:
        return True
    both = PAST_SHOOTABLE_LINES | PAST_BLOCK_EVERYTHING
    return own & geometry.BLOCK_EVERYTHING != 0 and options & both != both


def _is_clear(level: Level, viewer: Actor, other: Actor, options: i64) -> bool:
    plan, x, y = level.plan, viewer.x, viewer.y
    dx, dy = other.x - x, other.y - y
    eye = viewer.z + viewer.height * 0.75
    lowest = other.z - eye
    highest = lowest + other.height
    blocks = blocks_along(level, x, y, other.x, other.y)
    for index in range(len(blocks) // 2):
        column, row = blocks[2 * index], blocks[2 * index + 1]
        if not (0 <= column < plan.columns and 0 <= row < plan.rows):
            return index > 0  # from outside the blockmap it sees nothing
        block = row * plan.columns + column
        for place in range(plan.block_starts[block], plan.block_starts[block + 1]):
            line = level.lines[plan.block_lines[place]]
            if not line.straddles(x, y, dx, dy):
                continue
            if line.side_of(x, y) == line.side_of(x + dx, y + dy):
                continue
            bottom, top = line.opening_bottom(), line.opening_top()
            if _is_opaque(line, options) or bottom >= top:
                return False
            fraction = intercept(x, y, dx, dy, line.x1, line.y1, line.dx, line.dy)
            if fraction > 0:
                lowest = max(lowest, (bottom - eye) / fraction)
                highest = min(highest, (top - eye) / fraction)
                if highest <= lowest:
                    return False
    # Rounding can make the walk lose its way short of the other's block, and then it is blind.
    column, row = blocks[len(blocks) - 2], blocks[len(blocks) - 1]
    is_in_column = float(column) == floor((other.x - plan.left) / 128.0)
    return is_in_column and float(row) == floor((other.y - plan.bottom) / 128.0)
