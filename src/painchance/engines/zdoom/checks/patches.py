"""The frames of a DeHackEd patch, which these rules check but do not run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from painchance.diagnostics import Notice
from painchance.engines.doom.checks import leftovers, run
from painchance.engines.doom.checks.graph import Graph
from painchance.engines.doom.choice import choose_rules
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.mod import DoomMod
from painchance.model.graph import StateGraph
from painchance.results.check import WARNING, Finding

# Of the faults of a patch, those that ZDoom does not guard against.
_UNGUARDED = ("zero-tic-loop", "weapon-never", "weapon-pointer", "undefined", "unreachable")


class _PatchGraph(run.CheckedGraph):
    def findings(self) -> Iterable[Finding]:
        for it in super().findings():
            if it.code.startswith(_UNGUARDED):
                yield replace(it, severity=WARNING) if it.code.startswith("undefined") else it


class Patches:
    """The game as a DeHackEd port would have it."""

    def __init__(self, mod: DoomMod, rules_name: str) -> None:
        definitions, rules = mod.definitions(), choose_rules(mod, rules_name)
        self._graph = Graph(definitions, link_content(definitions, rules), rules)

    def graphs(self) -> Iterable[StateGraph]:
        return _PatchGraph.all_of(self._graph)

    def findings(self) -> Iterator[Finding | Notice]:
        yield from leftovers.check(self._graph)
        yield from self._graph.definitions.notices
