"""Whether one thing can see another, by a walk through the BSP tree."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.eternity import sighting
from painchance.engines.doom.sim.map import geometry, placement, sides
from painchance.engines.doom.sim.map.geometry import Line, Node, Seg
from painchance.engines.doom.sim.map.scratch import Sightline
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import div, unsigned, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_ON_THE_LINE: Final = 2
# How a ray lies to a node, as bits.
_STARTS_BEHIND: Final = 1
_CROSSES: Final = 2


def check_sight(world: World, looker: Thing, target: Thing) -> bool:
    """P_CheckSight."""
    here = looker.sector
    there = target.sector
    if world.rules.sight_by_blockmap:  # which asks where they are, not where they were linked
        here = placement.sector_at(world, looker.x, looker.y)
        there = placement.sector_at(world, target.x, target.y)
    if is_rejected(world, here, there):
        return False
    if _water_hides(here, looker, target) or _water_hides(there, target, looker):
        return False
    if looker.leaf is target.leaf and world.rules.same_leaf_is_visible:
        return True
    ray = world.sightline
    ray.x = looker.x
    ray.y = looker.y
    ray.z = looker.z + looker.height - (looker.height >> 2)
    ray.end_x = target.x
    ray.end_y = target.y
    ray.dx = wrap(target.x - looker.x)
    ray.dy = wrap(target.y - looker.y)
    ray.left = min(looker.x, target.x)
    ray.right = max(looker.x, target.x)
    ray.bottom = min(looker.y, target.y)
    ray.top = max(looker.y, target.y)
    ray.slack = geometry.slack_at(looker.x, looker.y) | geometry.slack_at(target.x, target.y)
    ray.low_slope = wrap(target.z - ray.z)
    ray.high_slope = wrap(ray.low_slope + target.height)
    if world.rules.sight_by_blockmap:
        return sighting.is_clear(world, ray)
    world.stamp += 1
    # Within a check of a position the whole walk is needed, for the lines that it stamps.
    if world.probe.checks == 0 and _is_behind_same_wall(world, ray, looker):
        return False
    return _crosses_branch(world, ray, looker, world.geometry.root)


def is_rejected(world: World, here: Sector, there: Sector) -> bool:
    """By the map's REJECT table."""
    pair = here.index * len(world.sectors) + there.index
    return i64(world.geometry.reject[pair >> 3]) >> (pair & 7) & 1 != 0


def is_in_view(looker: Thing, target: Thing, field: i64) -> bool:
    """P_CheckFov. The field of view is centred ahead, and a field of 0 is all round."""
    if field == 0:
        return True
    bearing = trig.direction(target.x - looker.x, target.y - looker.y)
    return unsigned(bearing - looker.angle + (field >> 1)) <= field & ~1


def is_in_garbled_view(looker: Thing, target: Thing, field: i64) -> bool:
    """Eternity converts the field from degrees twice, so it is not the one that was asked for."""
    half = trig.from_fixed_degrees(wrap(field)) >> 1
    bearing = trig.direction(target.x - looker.x, target.y - looker.y)
    return field == 0 or unsigned(bearing - looker.angle + half) <= 2 * half


def _water_hides(sector: Sector, one: Thing, other: Thing) -> bool:
    """Boom's false floors and ceilings block sight from the sector that has them."""
    water = sector.water
    if water is None:
        return False
    if one.z + one.height <= water.floor and other.z >= water.floor:
        return True
    return one.z >= water.ceiling and other.z + one.height <= water.ceiling


def _side(confused: bool, x: i64, y: i64, from_x: i64, from_y: i64, dx: i64, dy: i64) -> i64:
    """P_DivlineSide."""
    if dx == 0:
        if x == from_x:
            return _ON_THE_LINE
        return 1 if (dy > 0 if x < from_x else dy < 0) else 0
    if dy == 0:
        if (x if confused else y) == from_y:
            return _ON_THE_LINE
        return 1 if (dx < 0 if y <= from_y else dx > 0) else 0
    right = (wrap(y - from_y) >> 16) * (dx >> 16)
    left = (wrap(x - from_x) >> 16) * (dy >> 16)
    return 0 if right < left else _ON_THE_LINE if right == left else 1


def _lie(confused: bool, ray: Sightline, node: Node) -> i64:
    start = node.lead(ray.x, ray.y)
    end = node.lead(ray.end_x, ray.end_y)
    is_close = min(abs(start), abs(end)) <= node.slack | ray.slack
    if is_close or (confused and (ray.x == node.y or ray.end_x == node.y)):
        return _lie_as_rounded(confused, ray, node)
    return ~start >> 63 & _STARTS_BEHIND | (start ^ end) >> 63 & _CROSSES


def _lie_as_rounded(confused: bool, ray: Sightline, node: Node) -> i64:
    near = _side(confused, ray.x, ray.y, node.x, node.y, node.dx, node.dy) & _STARTS_BEHIND
    far = _side(confused, ray.end_x, ray.end_y, node.x, node.y, node.dx, node.dy)
    return near if near == far else near | _CROSSES


def _is_behind_same_wall(world: World, ray: Sightline, looker: Thing) -> bool:
    """True only if the walk would come to the line that stopped it last time, and stop there.

    Whether the walk enters a child depends on that node alone, and whatever else it could meet on
    the way could only stop it sooner, or narrow the view.
    """
    wall = looker.wall
    if wall is None or not _meets(world, ray, wall.line):
        return False
    low, high = ray.low_slope, ray.high_slope
    is_seen_past = _sees_past(world, ray, wall)
    ray.low_slope, ray.high_slope = low, high
    if is_seen_past:
        return False
    child = looker.wall_leaf
    node = child.parent
    while node is not None:
        if _lie(world.rules.sight_confuses_axes, ray, node) == i64(child is not node.back):
            return False
        child = node
        node = node.parent
    return True


def _crosses_branch(world: World, ray: Sightline, looker: Thing, node: Node) -> bool:
    """P_CrossBSPNode, P_CrossSubsector."""
    while node.sector < 0:
        lie = _lie(world.rules.sight_confuses_axes, ray, node)
        front, back = node.front, node.back
        node = back if lie & _STARTS_BEHIND else front
        if lie & _CROSSES:
            if not _crosses_branch(world, ray, looker, node):
                return False
            node = front if lie & _STARTS_BEHIND else back
    for seg in node.segs:
        line = seg.line
        if world.meet(line) and _meets(world, ray, line) and not _sees_past(world, ray, seg):
            looker.wall = seg
            looker.wall_leaf = node
            return False
    return True


def _meets(world: World, ray: Sightline, line: Line) -> bool:
    if world.rules.sight_checks_boxes and (
        line.left > ray.right
        or line.right < ray.left
        or line.bottom > ray.top
        or line.top < ray.bottom
    ):
        return False
    confused = world.rules.sight_confuses_axes
    x, y = _start_as_drawn(line)
    start = _side(confused, x, y, ray.x, ray.y, ray.dx, ray.dy)
    if start == _side(confused, x + line.dx, y + line.dy, ray.x, ray.y, ray.dx, ray.dy):
        return False
    start = _side(confused, ray.x, ray.y, x, y, line.dx, line.dy)
    return start != _side(confused, ray.end_x, ray.end_y, x, y, line.dx, line.dy)


def _start_as_drawn(line: Line) -> tuple[i64, i64]:
    """Sight does not notice MBF's shifting of vertices to hide slime trails."""
    return line.left if line.dx > 0 else line.right, line.bottom if line.dy > 0 else line.top


def _sees_past(world: World, ray: Sightline, seg: Seg) -> bool:
    line = seg.line
    if not line.flags & geometry.TWO_SIDED or seg.back < 0 or seg.front < 0:
        return False
    front = world.sectors[seg.front]
    back = world.sectors[seg.back]
    if front.floor == back.floor and front.ceiling == back.ceiling:
        return True
    x, y = _start_as_drawn(line)
    along = sides.rough_crossing(x - ray.x, y - ray.y, line.dx, line.dy, ray.dx, ray.dy)
    return narrow(ray, front, back, along)


def narrow(ray: Sightline, front: Sector, back: Sector, along: i64) -> bool:
    """Narrows the view to the gap between two sectors, and says whether any of it is left."""
    floor = max(front.floor, back.floor)
    ceiling = min(front.ceiling, back.ceiling)
    if floor >= ceiling:
        return False
    if front.floor != back.floor:
        ray.low_slope = max(ray.low_slope, div(wrap(floor - ray.z), along))
    if front.ceiling != back.ceiling:
        ray.high_slope = min(ray.high_slope, div(wrap(ceiling - ray.z), along))
    return ray.high_slope > ray.low_slope
