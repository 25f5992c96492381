"""The checks that need only an actor's states: loops that take no time, and stuck weapons."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.model.graph import StateGraph, zero_tic_cycles
from painchance.results.check import Finding

# For each of a weapon's labels: the code, the role that it needs, and those that would also do.
_NEEDS = {
    "select": ("weapon-never-raised", "raise", ("ready", "lower")),
    "ready": ("weapon-never-ready", "ready", ("raise", "lower", "refire")),
    "fire": ("weapon-never-ready", "ready", ("raise", "lower")),
    "deselect": ("weapon-never-lowered", "lower", ()),
}


def check_graph(graph: StateGraph) -> Iterator[Finding]:
    for cycle in zero_tic_cycles(graph.entered(), graph.at_once):
        yield from graph.blame_loop(cycle)
    yield from graph.findings()
    for label, (code, needed, others) in _NEEDS.items() if graph.is_weapon else ():
        roles = graph.roles_from(label)
        if roles is not None and roles.isdisjoint((needed, *others)):
            yield graph.blame_weapon(code, label, needed)
