"""A map's BSP tree, checked and linked, and the vertices that MBF moves to match it."""

from __future__ import annotations

from collections.abc import Sequence

from painchance.diagnostics import InputError
from painchance.engines.doom.sim.map.geometry import NO_SECTOR, TWO_SIDED, Line, Node, Seg
from painchance.engines.doom.sim.math.fixed import quotient, wrap
from painchance.formats.mapdata import MapData
from painchance.formats.nodes import NO_LINE, MapSeg

# Real trees are a few dozen levels deep. Sight recurses on the tree, so a limit must exist.
_DEEPEST = 400


def link_tree(data: MapData, lines: Sequence[Line]) -> Node:
    tree = data.tree
    if not tree.segs or not tree.leaves or (not tree.nodes and len(tree.leaves) > 1):
        raise InputError("the map has no nodes; run a node builder on it", data.position)
    if sum(leaf.segs for leaf in tree.leaves) > 16 * len(tree.segs):
        raise _damaged(data, "the subsectors overlap")
    segs = [_seg(data, lines, seg, number) for number, seg in enumerate(tree.segs)]
    leaves = [_leaf(data, segs, number) for number in range(len(tree.leaves))]
    if not tree.nodes:
        return leaves[0]
    nodes = {len(tree.nodes) - 1: Node()}
    waiting = [(len(tree.nodes) - 1, 1)]
    while waiting:
        number, depth = waiting.pop()
        if depth > _DEEPEST:
            raise _damaged(data, f"the tree is more than {_DEEPEST} levels deep")
        plan, node = tree.nodes[number], nodes[number]
        node.set_partition(*(value << tree.node_shift for value in plan[:4]))
        for child in (plan.front, plan.back):
            if not -len(leaves) <= child < len(tree.nodes):
                raise _damaged(data, f"node {number} has a child that does not exist")
            if child in nodes:
                raise _damaged(data, f"node {child} is reached twice")
            if child >= 0:
                nodes[child] = Node()
                waiting.append((child, depth + 1))
        node.front, node.back = (nodes[c] if c >= 0 else leaves[~c] for c in plan[4:6])
        node.front.parent = node.back.parent = node
    return nodes[len(tree.nodes) - 1]


def straighten(data: MapData, lines: Sequence[Line]) -> None:
    """Move each seg's ends onto its slanted line, as MBF does to hide "slime trails".

    That is meant for the renderer, but a node builder may split a line at a vertex where other
    lines end. Their ends move too, while their lengths and boxes stay as they were.
    """
    tree = data.tree
    points = [(x << 16, y << 16) for x, y in data.vertices[: tree.first_added]]
    points += tree.added_vertices
    if max(max(line.start, line.end) for line in data.lines) >= len(points):
        raise _damaged(data, "they leave out vertices that lines use")
    seen: set[int] = set()
    for seg in tree.segs:
        if seg.line == NO_LINE:
            break
        line, plan = lines[seg.line], data.lines[seg.line]
        dx, dy = line.dx >> 16, line.dy >> 16
        if not (dx and dy):
            continue
        ends = (seg.start, seg.end) if max(seg[:2]) < len(points) else (plan.start, plan.end)
        for vertex in ends:
            if vertex not in seen and vertex != plan.start and vertex != plan.end:
                (x, y), (x1, y1) = points[vertex], points[plan.start]
                square = dx * dx + dy * dy
                points[vertex] = (
                    wrap(quotient(dx * dx * x + dy * dy * x1 + dx * dy * wrap(y - y1), square)),
                    wrap(quotient(dy * dy * y + dx * dx * y1 + dx * dy * wrap(x - x1), square)),
                )
            seen.add(vertex)
    for line, plan in zip(lines, data.lines, strict=True):
        line.x1, line.y1 = points[plan.start]
        line.x2, line.y2 = points[plan.end]


def _damaged(data: MapData, cause: str) -> InputError:
    return InputError(f"the nodes are damaged: {cause}; run a node builder", data.position)


def _seg(data: MapData, lines: Sequence[Line], seg: MapSeg, number: int) -> Seg | None:
    if seg.line == NO_LINE:
        return None
    if seg.line >= len(lines):
        raise _damaged(data, f"seg {number} is on line {seg.line} of {len(lines)}")
    line = lines[seg.line]
    front, back = (line.back, line.front) if seg.side else (line.front, line.back)
    if front == NO_SECTOR:
        raise _damaged(data, f"seg {number} is on the back of one-sided line {seg.line}")
    return Seg(line, front, back if line.flags & TWO_SIDED else NO_SECTOR)


def _leaf(data: MapData, segs: list[Seg | None], number: int) -> Node:
    count, first = data.tree.leaves[number]
    if first + count > len(segs):
        raise _damaged(data, f"subsector {number} has segs that do not exist")
    by_line: dict[int, Seg] = {}  # sight tries each line once
    for seg in segs[first : first + count]:
        if seg is not None:
            by_line.setdefault(seg.line.index, seg)
    if not by_line:
        raise _damaged(data, f"subsector {number} is part of no sector")
    leaf = Node()
    leaf.set_segs(list(by_line.values()))
    leaf.sector = leaf.segs[0].front
    return leaf
