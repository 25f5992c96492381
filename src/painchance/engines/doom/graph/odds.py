"""Whether a fighter's own frames can take a turn that a few fights would miss."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.graph.nodes import Node, Nodes, Owner
from painchance.engines.doom.sim.content import ThingType

_RARE = 0.2
_DRAWS = 256
_OF_A_THING = "spawn", "see", "melee", "missile", "pain"
_OF_A_WEAPON = "ready", "fire", "hold", "flash"


def has_rare_turn(nodes: Nodes, fighter: Owner) -> bool:
    """Its death does not count, since that ends the fight. The monsters that it spawns do."""
    best: dict[tuple[Owner, int], float] = {}
    waiting = [(fighter, it, 1.0) for it in _starts(fighter)]
    while waiting:
        owner, number, odds = waiting.pop()
        node = nodes.node(number)
        if node is None or best.get((owner, number), 0) >= odds:
            continue
        best[owner, number] = odds
        if node.is_opaque:
            return True
        waiting += ((*it, odds * share) for *it, share in _turns(nodes, owner, node))
    return any(
        best[owner, number] * share < _RARE
        for owner, number in best
        if (node := nodes.node(number))
        for *_, share in _turns(nodes, owner, node)
    )


def _starts(owner: Owner) -> list[int]:
    labels = _OF_A_THING if isinstance(owner, ThingType) else _OF_A_WEAPON
    named = (it for label, it in owner.labels.items() if label.startswith("pain."))
    return [it.number for it in (*(getattr(owner, f"{it}_frame") for it in labels), *named)]


def _turns(nodes: Nodes, owner: Owner, node: Node) -> Iterator[tuple[Owner, int, float]]:
    """Each with its odds. Those of a jump that tests something, and rolls nothing, are 1."""
    rolls = any(it.name == "chance" for it in node.arguments)
    share = min(node.value("chance") / _DRAWS, 1) if rolls else 1
    if share > 0:
        for jump in node.jumps:
            yield owner, nodes.target(owner, jump) or 0, share / len(node.jumps) if rolls else 1
        for kind in (nodes.content.kinds.get(number) for _, number in node.made):
            if kind and kind.see_frame.number:
                yield from ((kind, it, share) for it in _starts(kind))
    if node.tics >= 0 and not node.always_jumps:
        yield owner, node.next, 1 - share if rolls and node.jumps and share < 1 else 1
