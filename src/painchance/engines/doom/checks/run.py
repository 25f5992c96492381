"""What `check` asks of a DeHackEd or EDF game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from painchance.engines.doom.actions import registry
from painchance.engines.doom.checks import calls, counters, loops, things, versions
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.graph.states import StateReader
from painchance.model.graph import StateGraph
from painchance.results.check import ERROR, WARNING, Finding
from painchance.results.codes import found

_LABELS = {"select": "raise", "deselect": "lower"}


class CheckedGraph(StateGraph):
    """Goes by the frames that play can come to, and blames the line of the mod that leads there."""

    def __init__(self, graph: Graph, actor: Actor, judged: set[int]) -> None:
        read = StateReader(graph, actor.owner, actor.definition.name).read
        super().__init__(actor.name, actor.labels, read, is_weapon=actor.is_weapon)
        self._graph, self._actor, self._judged = graph, actor, judged

    @classmethod
    def all_of(cls, graph: Graph) -> list[StateGraph]:
        judged: set[int] = set()  # a frame's arguments are the same for all who share it
        return [
            cls(graph, it, judged) for it in sorted(graph.actors, key=lambda it: not it.in_play)
        ]

    def entered(self) -> Iterable[int]:
        return self._actor.steps

    def at_once(self, number: int) -> int | None:
        return loops.at_once(self._graph, self._actor, number)

    def roles_from(self, label: str) -> set[str] | None:
        steps = self._graph.walk_from(self._actor, _LABELS.get(label, label))
        roles: set[str] = set()
        for node in (self._graph.node(it) for it in steps if it):
            if node is None or node.is_opaque:  # if the frame is missing, it crashes first
                return None
            roles.add("refire" if node.spec.jumps == "held" else node.spec.role)
        return roles if self._actor.in_play else None

    def blame_loop(self, cycle: list[int]) -> Iterable[Finding]:
        return self._weighed(loops.judge(self._graph, self._actor, cycle))

    def blame_weapon(self, code: str, label: str, role: str) -> Finding:
        graph, actor, label = self._graph, self._actor, _LABELS.get(label, label)
        steps = graph.walk_from(actor, label)
        last, nodes = list(steps.values())[-1], filter(None, map(graph.node, reversed(steps)))
        edits = (it.origin("next") or it.origin() or it.origin("tics") for it in nodes)
        wanted = registry.name_of(role)
        return found(
            code,
            next(filter(None, edits), None) or graph.blame(actor, last),
            f"the {label} frames of {actor.title} never call {wanted}, so the player is stuck",
            path=graph.path(actor, last),
        )

    def findings(self) -> Iterable[Finding]:
        graph, actor = self._graph, self._actor
        findings = [*loops.recursions(graph, actor), *calls.destinations(graph, actor)]
        findings += calls.strays(graph, actor)
        findings += things.check(graph, actor)
        findings += versions.check(graph, actor)
        findings += counters.check(graph, actor) if graph.is_eternity else ()
        for node in actor.acts:
            if node.number not in self._judged:
                self._judged.add(node.number)
                findings += calls.values(graph, actor, node)
        return self._weighed(findings)

    def _weighed(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        for it in findings:
            if self._actor.in_play or it.severity != ERROR:
                yield it
            elif it.file:
                message = f"{it.message} (but nothing places or spawns {self._actor.title})"
                yield replace(it, severity=WARNING, message=message)
