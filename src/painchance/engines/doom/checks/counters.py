"""Eternity's counters: who writes each, and who depends on it."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.graph.nodes import Node
from painchance.results.check import Finding
from painchance.results.codes import found

_DIVIDING = (4, 5)  # the operations div and mod


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    users = [it for it in actor.acts if any(each.meaning == "counter" for each in it.arguments)]
    writers = {
        it: it.value("result" if it.given.has("result") else "counter")
        for it in users
        if not it.named and not it.given.has("labels")
    }
    written = set(writers.values())
    uses = [(*it.spec.keeps, it) for it in actor.acts if it.spec.keeps]
    is_kept = bool(uses)
    for node in (it for it in users if it not in writers and not it.for_weapons):
        if node.value("counter") in written:  # to set or to read another's count is no clash
            uses.append((node.value("counter"), "own", node))
    first: dict[int, tuple[str, Node]] = {}
    for counter, purpose, node in uses:
        known, other = first.setdefault(counter, (purpose, node))
        if purpose != known and "death" not in (purpose, known):
            message = f"{node.name} and {other.name} both use counter {counter} of {actor.title}"
            path = graph.path(actor, node)
            yield found("counter-clash", node.origin() or other.origin(), message, path=path)
    if is_kept or actor.calling("thunk"):
        return
    for node in (it for it in writers if it.given.has("right")):
        if node.for_weapons != actor.is_weapon:
            continue  # the player's own counters, which any weapon may set
        divisor = node.value("right")
        is_set = any(counter == divisor for it, counter in writers.items() if it is not node)
        if node.value("operation") in _DIVIDING and not is_set:
            yield found(
                "zero-divisor",
                node.blame("right"),
                f"{node.name} divides by counter {divisor}, which {actor.title} never sets",
                path=graph.path(actor, node),
            )
