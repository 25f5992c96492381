"""Frames that a mod adds and never uses."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom import defs, stock
from painchance.engines.doom.checks.graph import Graph
from painchance.engines.doom.graph.nodes import Node
from painchance.model.graph import reachable
from painchance.results.check import Finding
from painchance.results.codes import found


def check(graph: Graph) -> Iterator[Finding]:
    """Here any mention counts as a use, even one that play cannot reach."""
    built_in = stock.doom().frames
    used: list[int] = []
    for actor in graph.actors:
        labels = defs.WEAPON_LABELS if actor.is_weapon else defs.THING_LABELS
        used += [*actor.steps, *map(actor.start, labels), *actor.labels.values()]
    reached = set(reachable(used, lambda it: _mentions(graph.node(it))))
    spare = (it for it in graph.definitions.frames.values() if it.number not in reached)
    added = (graph.node(it.number) for it in spare if it.position and it.number not in built_in)
    lost = list(filter(None, added))
    followers = {n for it in lost for n in _mentions(it) if n > it.number}
    for node in lost:
        if node.number not in followers:
            message = f"nothing leads to {graph.name(node.number)}"
            yield found("unreachable-frame", node.definition.position, message)


def _mentions(node: Node | None) -> list[int]:
    if node is None:
        return []
    if not node.name:  # the rules may lack its codepointer
        return [node.next, *node.definition.slots.values()]
    named = node.named if node.spec.jumps == "never" else node.jumps
    return [node.next, *(it.frame for it in named if it.frame is not None)]
