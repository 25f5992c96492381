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
    found: list[Actor] = []
    if 0 <= column < width and 0 <= row < height:
        _gather(world, row * width + column, 1, 1, found)
    for ring in range(1, rings + 1):
        left, bottom = min(max(column - ring, 0), width - 1), min(max(row - ring, 0), height - 1)
        right, top = min(column + ring, width - 1), min(row + ring, height - 1)
        world.spend(4 * (width + height))
        if right >= 0 and top >= 0:
            _gather(world, bottom * width + left, 1, right - left + 1, found)
            _gather(world, bottom * width + right, width, top - bottom + 1, found)
            _gather(world, top * width + right, -1, right - left + 1, found)
            _gather(world, top * width + left, -width, top - bottom, found)
    return found


def _gather(world: World, first: i64, step: i64, count: i64, found: list[Actor]) -> None:
    """A side at a time, since a script can ask for rings enough to fill the memory with blocks."""
    for number in range(count):
        it = world.level.blocks[first + number * step]
        while it is not None:
            world.spend(8)  # a unit for each byte that the list grows by
            found.append(it.actor)
            it = it.next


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
