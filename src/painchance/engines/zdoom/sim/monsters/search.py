"""Searches the blocks around an actor, ring by ring."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    is_friend,
)
from painchance.engines.zdoom.sim.combat.missiles import can_seek
from painchance.engines.zdoom.sim.combat.sight import check_sight
from painchance.engines.zdoom.sim.level.geometry import EPSILON
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import (
    absangle,
    cosine,
    sine,
)


def actors_in_rings(world: World, center: Actor, rings: i64) -> list[Actor]:
    """In P_BlockmapSearch's order, in which an actor can come more than once."""
    level, width, height = world.level, world.level.plan.columns, world.level.plan.rows
    column, row = level.column_of(center.x), level.row_of(center.y)
    blocks: list[int] = []
    if 0 <= column < width and 0 <= row < height:
        blocks.append(row * width + column)
    for ring in range(1, rings + 1):
        left, bottom = min(max(column - ring, 0), width - 1), min(max(row - ring, 0), height - 1)
        right, top = min(column + ring, width - 1), min(row + ring, height - 1)
        world.spend(4 * (width + height))
        if right >= 0 and top >= 0:
            blocks += range(bottom * width + left, bottom * width + right + 1)
            blocks += range(bottom * width + right, top * width + right + 1, width)
            blocks += range(top * width + right, top * width + left - 1, -1)
            blocks += range(top * width + left, bottom * width + left, -width)
    found: list[Actor] = []
    for block in blocks:
        it = level.blocks[block]
        while it is not None:
            world.spend(1)
            found.append(it.actor)
            it = it.next
    return found


def rough_search(
    world: World, hunter: Actor, rings: i64, only_seekable: bool, only_ahead: bool, view: float
) -> Actor | None:
    """P_RoughMonsterSearch."""
    dx, dy = -sine(hunter.angle), -cosine(hunter.angle)
    for it in actors_in_rings(world, hunter, rings):
        if it is hunter or (only_seekable and not can_seek(hunter, it)):
            continue
        if only_ahead and (it.y - hunter.y) * dx + (hunter.x - it.x) * dy > EPSILON:
            continue
        if view > 0 and absangle(angle_to(hunter, it), hunter.angle) > view:
            continue
        if _is_fair_game(world, hunter, it):
            return it
    return None


def _is_fair_game(world: World, hunter: Actor, other: Actor) -> bool:
    """AActor::IsOkayToAttack."""
    if not other.has(flags.SHOOTABLE) or other.has(flags.DORMANT) or other.has(flags.NEVERTARGET):
        return False
    if other.player is None and not other.has(flags.ISMONSTER):
        return False
    patron: Actor | None = hunter
    if hunter.has(flags.SUMMONEDMONSTER):
        patron = hunter.tracer
    elif hunter.has(flags.MISSILE):
        patron = hunter.target
    elif hunter.has(flags.FRIENDLY) and hunter.ints[at.FRIEND_PLAYER] != 0:
        patron = world.player.mo
    if patron is None or patron is other or is_friend(patron, other) or is_friend(hunter, other):
        return False
    if other.has(flags.SUMMONEDMONSTER) and other.tracer is patron:
        return False
    if not check_sight(world, hunter, other):
        return False
    off_center = absangle(angle_to(patron, other), patron.angle)
    return not hunter.has(flags.SCREENSEEKER) or off_center < 30 * (256 / 360)
