"""Frames that a mod adds and never uses."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.codes import found
from painchance.engines.doom import defs, stock
from painchance.engines.doom.actions.arguments import leading_integer
from painchance.engines.doom.checks.graph import Graph
from painchance.engines.doom.checks.nodes import Node
from painchance.results.check import Finding


def check(graph: Graph) -> Iterator[Finding]:
    """Here any mention counts as a use, even one that play cannot reach."""
    built_in = stock.doom().frames
    reached: set[int] = set()
    waiting: list[int] = []
    for actor in graph.actors:
        labels = defs.WEAPON_LABELS if actor.is_weapon else defs.THING_LABELS
        waiting += [*actor.steps, *map(actor.start, labels), *actor.labels.values()]
    while waiting:
        number = waiting.pop()
        if number not in reached:
            reached.add(number)
            if node := graph.node(number):
                waiting += _mentions(graph, node)
    spare = (it for it in graph.definitions.frames.values() if it.number not in reached)
    added = (graph.node(it.number) for it in spare if it.position and it.number not in built_in)
    lost = list(filter(None, added))
    followers = {n for it in lost for n in _mentions(graph, it) if n > it.number}
    for node in lost:
        if node.number not in followers:
            message = f"nothing leads to {graph.name(node.number)}"
            yield found("unreachable-frame", node.definition.position, message)


def _mentions(graph: Graph, node: Node) -> list[int]:
    numbers = [node.next, *(it.frame for it in node.jumps if it.frame is not None)]
    if node.spec is None:  # the rules may lack its codepointer
        return [*numbers, *node.definition.slots.values()]
    if node.name in ("PlayerThunk", "SpawnAbove"):
        named = graph.content.frames_by_name.get(node.text("frame").lower())
        numbers.append(named.number if named else leading_integer(node.text("frame")))
    return numbers
