"""Eternity's counters: who writes each, and who depends on it."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.codes import found
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.checks.nodes import Node
from painchance.results.check import Finding

# The codepointers that keep a count of their own: its counter, and what it counts.
_KEEPERS = {
    **dict.fromkeys(("Sor1Chase", "Sor1Pain"), (0, "haste")),
    **dict.fromkeys(("Sor2DthInit", "Sor2DthLoop"), (0, "death")),
    **dict.fromkeys(("MinotaurDecide", "MinotaurCharge"), (0, "charge")),
    **dict.fromkeys(("ImpXDeath1", "ImpExplode"), (0, "death")),
    "Srcr1Attack": (1, "volley"),
    "MinotaurAtk3": (1, "slam"),
    "WhirlwindSeek": (0, "life"),
    "LichFireGrow": (0, "growth"),
    "MakePod": (0, "pods"),
}
# The argument that names the counter which each codepointer writes, or tests.
_WRITERS = {
    **dict.fromkeys(("SetCounter", "WeaponSetCtr", "AproxDistance", "CounterDiceRoll"), "counter"),
    **dict.fromkeys(("CounterOp", "WeaponCtrOp", "CopyCounter", "WeaponCopyCtr"), "result"),
}
_TESTERS = ("CounterJump", "CounterJumpEx", "CounterSwitch", "CounterSwitchEx")
_DIVIDING = (4, 5)  # the operations div and mod


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    keepers = actor.calling(*_KEEPERS)
    writers = actor.calling(*_WRITERS)
    written = {it.value(_WRITERS[it.name]) for it in writers}
    uses = [(*_KEEPERS[it.name], it) for it in keepers]
    for node in actor.calling(*_TESTERS):
        if node.value("counter") in written:  # to set or to read another's count is no clash
            uses.append((node.value("counter"), "own", node))
    first: dict[int, tuple[str, Node]] = {}
    for counter, purpose, node in uses:
        known, other = first.setdefault(counter, (purpose, node))
        if purpose != known and "death" not in (purpose, known):
            message = f"{node.name} and {other.name} both use counter {counter} of {actor.title}"
            path = graph.path(actor, actor.steps[node.number])
            yield found("counter-clash", node.origin() or other.origin(), message, path=path)
    if keepers or "PlayerThunk" in actor.pointers:
        return
    for node in actor.calling("CounterOp", "WeaponCtrOp"):
        if node.for_weapons != actor.is_weapon:
            continue  # the player's own counters, which any weapon may set
        divisor = node.value("right")
        is_set = any(it.value(_WRITERS[it.name]) == divisor for it in writers if it is not node)
        if node.value("operation") in _DIVIDING and not is_set:
            yield found(
                "zero-divisor",
                node.blame("right"),
                f"{node.name} divides by counter {divisor}, which {actor.title} never sets",
                path=graph.path(actor, actor.steps[node.number]),
            )
