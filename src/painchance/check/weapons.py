"""Weapons that leave the player stuck."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.codes import found
from painchance.engines.doom.checks.graph import Actor, Graph, Step
from painchance.results.check import Finding

_GOING_ON = ("WeaponReady", "Raise", "Lower")
# For each label: the code, the codepointer that is looked for, and those that would also do.
_NEEDS = {
    "raise": ("weapon-never-raised", "Raise", _GOING_ON),
    "ready": ("weapon-never-ready", "WeaponReady", (*_GOING_ON, "ReFire", "RefireTo")),
    "fire": ("weapon-never-ready", "WeaponReady", _GOING_ON),
    "lower": ("weapon-never-lowered", "Lower", ("Lower",)),
}


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    if not actor.in_play:
        return
    for label, (code, wanted, enough) in _NEEDS.items():
        steps: dict[int, Step] = {}
        nodes = graph.walk(actor, [Step(actor.start(label), f"{label}_frame")], steps)
        if any(it.is_opaque or it.name in enough for it in nodes):
            continue
        if any(number and graph.node(number) is None for number in steps):
            continue  # it crashes first
        last = list(steps.values())[-1]
        edits = (it.origin("next") or it.origin() or it.origin("tics") for it in reversed(nodes))
        yield found(
            code,
            next(filter(None, edits), None) or graph.blame(actor, last),
            f"the {label} frames of {actor.title} never call {wanted}, so the player is stuck",
            path=graph.path(actor, last),
        )
