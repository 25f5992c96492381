"""Whether a fighter's own frames can take a turn that a few fights would miss."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.graph.nodes import Node, Nodes, Owner
from painchance.engines.doom.sim.content import ThingType

_RARE = 0.2  # times in a fight
_DRAWS = 256
# How many times a long fight comes to each label, at the least.
_OF_A_THING = {"spawn": 1, "see": 1, "pain": 1, "melee": 2, "missile": 2}
_OF_DEATH = {"death": 1, "gib": 1}
_OF_A_WEAPON = {"ready": 1, "fire": 2, "hold": 2, "flash": 2}

_Turn = tuple[Owner, int, float]  # a frame, with whoever runs it and its odds


def has_rare_turn(nodes: Nodes, fighter: Owner, past_death: bool) -> bool:
    """The monsters that it spawns count too. Its death ends the fight, unless `past_death`."""
    best: dict[tuple[Owner, int], tuple[float, Node]] = {}
    waiting = list(_starts(fighter, past_death))
    if past_death and isinstance(fighter, ThingType):
        dropped = fighter.drop, *(it.kind for it in fighter.drops)
        if any(it and it.see_frame.number for it in dropped):
            return True
    while waiting:
        owner, number, odds = waiting.pop()
        node = nodes.node(number)
        if node is None or best.get((owner, number), (0, node))[0] >= odds:
            continue
        best[owner, number] = odds, node
        turns = _turns(nodes, owner, node, past_death)
        waiting += ((who, frame, odds * share) for who, frame, share in turns)
    return any(node.is_opaque for _, node in best.values()) or any(
        odds * share < _RARE
        for (owner, _), (odds, node) in best.items()
        for *_, share in _turns(nodes, owner, node, past_death)
    )


def _starts(owner: Owner, past_death: bool) -> Iterator[_Turn]:
    labels = _OF_A_WEAPON
    if isinstance(owner, ThingType):
        labels = _OF_A_THING | _OF_DEATH if past_death else _OF_A_THING
    for label, times in labels.items():
        yield owner, getattr(owner, f"{label}_frame").number, times
    for label, frame in owner.labels.items():  # such as "pain.fire"
        if label.partition(".")[0] in labels:
            yield owner, frame.number, 1


def _turns(nodes: Nodes, owner: Owner, node: Node, past_death: bool) -> Iterator[_Turn]:
    """The odds of a jump that tests something, and rolls nothing, are 1."""
    rolls = any(it.name == "chance" for it in node.arguments)
    share = min(node.value("chance") / _DRAWS, 1) if rolls else 1
    if share > 0:
        for jump in node.jumps:
            yield owner, nodes.target(owner, jump) or 0, share / len(node.jumps) if rolls else 1
        for kind in (nodes.content.kinds.get(number) for _, number in node.made):
            if kind and kind.see_frame.number:
                yield from ((kind, it, share) for _, it, _ in _starts(kind, past_death))
    if node.tics >= 0 and not node.always_jumps:
        yield owner, node.next, 1 - share if rolls and node.jumps and share < 1 else 1
