"""Frames that follow each other for ever within one tic."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom import defs
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import WeaponDef
from painchance.engines.doom.graph.nodes import Node
from painchance.engines.doom.sim.ids import flags
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found

# Of the labels that a codepointer of each role enters, those that it would enter again.
_AGAIN = {
    "look": ("see",),
    "chase": ("spawn", "melee"),
    "ready": ("lower", "fire"),
    "refire": ("fire",),
    "raise": ("ready",),
    "lower": ("raise",),
}
_MOST_NAMED = 6


def at_once(graph: Graph, actor: Actor, number: int) -> int | None:
    """The frame that follows in the same tic, unless a jump intervenes."""
    node = graph.node(number)
    if node is not None and node.always_jumps:
        return graph.target(actor.owner, node.jumps[0]) if len(node.jumps) == 1 else None
    return node.next if node is not None and node.tics == 0 else None


def recursions(graph: Graph, actor: Actor) -> Iterator[Finding]:
    for node in actor.acts:
        for label, start in _entries(graph, actor, node):
            if _comes_back(graph, actor, node, start):
                yield _recursion(graph, actor, node, label)


def _only_flashes(node: Node) -> bool:
    return node.spec.jumps == "flash" and not node.spec.attacks


def _may_leave(node: Node) -> bool:
    spec = node.spec
    by_button = spec.role in ("ready", "refire") or spec.jumps == "held"  # the same all tic long
    if node.always_jumps or by_button or _only_flashes(node):
        return False
    enters = any(it != "flash" for it in spec.enters)
    return bool(node.is_opaque or node.jumps or enters or spec.origin == "eternity")


def judge(graph: Graph, actor: Actor, numbers: list[int]) -> Iterator[Finding]:
    cycle = list(filter(None, map(graph.node, numbers)))
    has_exit = any(map(_may_leave, cycle))
    recurses = any(it.always_jumps for it in cycle)
    if has_exit and (actor.is_weapon or recurses or graph.rules.pointers_run_anywhere):
        return
    names = [graph.name(it.number).removeprefix("frame ") for it in cycle[:_MOST_NAMED]]
    names += [f"{len(cycle) - _MOST_NAMED} more"] * (len(cycle) > _MOST_NAMED)
    listed = f"frames {', '.join(names[:-1])} and {names[-1]} loop"
    if has_exit:
        outcome = "unless a jump is taken on the first lap, dsda-doom freezes the thing"
    elif actor.is_weapon or recurses:
        outcome = "the game hangs or crashes"
    else:
        outcome = "the game hangs, or the port freezes the thing"
    links = (
        it.origin(it.jumps[0].argument.slot if it.always_jumps else "next")
        for it in reversed(cycle)
    )
    lengths = (it.origin("tics") or it.definition.position for it in reversed(cycle))
    step = actor.steps[cycle[0].number]
    yield found(
        "zero-tic-loop",
        next(filter(None, (*links, *lengths)), None) or graph.blame(actor, step),
        f"{listed if cycle[1:] else f'frame {names[0]} loops'} with no time passing: {outcome}",
        path=graph.path(actor, step),
        help="A jump that is always taken skips its frame's duration: let one frame pass in full."
        * recurses,
        severity=WARNING * has_exit,
    )


def _entries(graph: Graph, actor: Actor, node: Node) -> Iterator[tuple[str, int]]:
    if node.for_weapons != actor.is_weapon:
        return
    if node.spec.jumps in ("test", "no ammo", "held") or _only_flashes(node):
        targets = (graph.target(actor.owner, it) for it in node.jumps)
        yield from (("", it) for it in targets if it is not None)
    if node.spec.role == "flash" or _never_runs_dry(actor):
        yield from (("flash", it) for it in graph.flashes(actor, node))
    for label in _AGAIN.get(node.spec.role, ()):
        if label == "fire" and node.spec.role == "ready":
            if actor.definition.flags & flags.NOAUTOFIRE:
                continue
        elif label == "fire" and "hold" in actor.labels:
            yield "hold", actor.labels["hold"]
            continue
        yield label, actor.start(label)


def _never_runs_dry(actor: Actor) -> bool:
    return isinstance(actor.definition, WeaponDef) and actor.definition.ammo == defs.NO_AMMO


def _wants_more(actor: Actor, node: Node) -> bool:
    """Whether it jumps for want of ammunition while the engine finds enough to fire."""
    weapon = actor.definition
    if not isinstance(weapon, WeaponDef) or weapon.ammo == defs.NO_AMMO or not node.jumps:
        return False
    is_test = node.spec.jumps == "no ammo" and node.spec.origin == "mbf21"
    return is_test and node.value("amount") > weapon.ammo_per_shot


def _comes_back(graph: Graph, actor: Actor, caller: Node, start: int) -> bool:
    node, seen = graph.node(start), set()
    while node is not None and node is not caller and node not in seen:
        spec = node.spec
        if spec.role == "raise" and caller.spec.role == "ready" and start == actor.start("fire"):
            seen.add(node)
            node = graph.node(actor.start("ready"))  # a weapon that fires is already up
            continue
        if caller.spec.role in ("ready", "refire") and _wants_more(actor, node):
            seen.add(node)
            node = graph.node(graph.target(actor.owner, node.jumps[0]) or 0)
            continue
        is_idle = spec.cosmetic or "idle" in spec.traits or node.always_jumps
        is_free = spec.attacks and _never_runs_dry(actor)
        if node.is_opaque or not (is_idle or is_free):
            return False
        seen.add(node)
        node = graph.node(at_once(graph, actor, node.number) or 0)
    return node is caller


def _recursion(graph: Graph, actor: Actor, node: Node, label: str) -> Finding:
    step = actor.steps[node.number]
    if label:
        where = f"enters the {label} frames"
        position = actor.definition.origins.get(f"{label}_frame") or node.origin()
    else:
        where, position = "jumps", node.origin(node.jumps[0].argument.slot)
    first = graph.node(actor.start(label)) if label in (*defs.THING_LABELS, "fire") else None
    return found(
        "endless-recursion",
        position or (first.definition.position if first else None) or graph.blame(actor, step),
        f"{node.name} in {graph.name(node.number)} {where} and is called again with no time "
        "passing, until the game crashes",
        path=graph.path(actor, step),
    )
