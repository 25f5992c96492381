"""Frames that follow each other for ever within one tic."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.codes import found
from painchance.engines.doom import defs
from painchance.engines.doom.checks.graph import CHASING, Actor, Graph
from painchance.engines.doom.checks.nodes import Node
from painchance.engines.doom.defs import WeaponDef
from painchance.results.check import WARNING, Finding

# These go by the player's buttons, which stay as they are for the whole tic.
_BY_BUTTON = frozenset({"WeaponReady", "ReFire", "CloseShotgun2", "RefireTo"})
# These may leave a loop with no argument to say so.
_LEAVING = CHASING | {
    *("Look", "Die", "CPosRefire", "SpidRefire", "SpawnFly", "SpawnSound", "Raise", "Lower"),
    "CheckReload",
}
# Jumps that are taken again if nothing has happened since.
_STEADY = frozenset(
    {
        *("JumpIfHealthBelow", "JumpIfTargetInSight", "JumpIfTracerInSight", "JumpIfFlagsSet"),
        *("JumpIfTargetCloser", "JumpIfTracerCloser", "RefireTo", "CheckAmmo", "GunFlashTo"),
        *("HealthJump", "TargetJump", "JumpIfTargetInLOS", "JumpIfNoAmmo", "CounterJump"),
        *("CounterJumpEx", "WeaponCtrJump", "WeaponCtrJumpEx"),
    }
)
# The labels that a codepointer enters, and would enter again.
_ENTERS = {
    "Look": ("see",),
    "WeaponReady": ("lower", "fire"),
    "ReFire": ("fire",),
    "CloseShotgun2": ("fire",),
    "Raise": ("ready",),
    "Lower": ("raise",),
    **dict.fromkeys(CHASING, ("spawn", "melee")),
}
# Besides the cosmetic ones, the codepointers that change nothing that a jump can test.
_IDLE = frozenset({"FaceTarget", "Scream", "WeaponAlert", "NoiseAlert", "SpawnObject", "GunFlash"})
_NO_AUTOFIRE = defs.flag_bits(defs.WEAPON_FLAGS)["NOAUTOFIRE"]
_MOST_NAMED = 6


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    for cycle in _cycles(graph, actor):
        yield from _judge(graph, actor, cycle)
    for node in actor.acts:
        for label, start in _entries(graph, actor, node):
            if _comes_back(graph, actor, node, start):
                yield _recursion(graph, actor, node, label)


def _at_once(graph: Graph, actor: Actor, node: Node) -> Node | None:
    """The frame that follows in the same tic, unless a jump intervenes."""
    if node.always_jumps:
        target = graph.target(actor, node.jumps[0]) if len(node.jumps) == 1 else None
        return None if target is None else graph.node(target)
    return graph.node(node.next) if node.tics == 0 else None


def _cycles(graph: Graph, actor: Actor) -> Iterator[list[Node]]:
    done: set[Node] = set()
    for number in actor.steps:
        node = graph.node(number)
        if node is None or (node.tics != 0 and not node.always_jumps):
            continue
        trail: dict[Node, int] = {}
        while node is not None and node not in done and node not in trail:
            trail[node] = len(trail)
            node = _at_once(graph, actor, node)
        if node is not None and node in trail:
            yield list(trail)[trail[node] :]
        done.update(trail)


def _may_leave(node: Node) -> bool:
    if node.always_jumps or node.name in _BY_BUTTON or node.name == "GunFlashTo":
        return False
    is_eternitys = node.spec is not None and node.spec.origin == "eternity"
    return bool(node.is_opaque or node.jumps or node.name in _LEAVING or is_eternitys)


def _judge(graph: Graph, actor: Actor, cycle: list[Node]) -> Iterator[Finding]:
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
    links = (it.origin(it.jumps[0].slot if it.always_jumps else "next") for it in reversed(cycle))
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
    if node.name in _STEADY:
        targets = (graph.target(actor, it) for it in node.jumps)
        yield from (("", it) for it in targets if it is not None)
    if node.name == "GunFlash" or _never_runs_dry(actor):
        yield from (("flash", it) for it in graph.flashes(actor, node))
    for label in _ENTERS.get(node.name, ()):
        if label == "fire" and node.name == "WeaponReady":
            if actor.definition.flags & _NO_AUTOFIRE:
                continue
        elif label == "fire" and "hold" in actor.labels:
            yield "hold", actor.labels["hold"]
            continue
        yield label, actor.start(label)


def _never_runs_dry(actor: Actor) -> bool:
    return isinstance(actor.definition, WeaponDef) and actor.definition.ammo == defs.NO_AMMO


def _comes_back(graph: Graph, actor: Actor, caller: Node, start: int) -> bool:
    node, seen = graph.node(start), set()
    while node is not None and node is not caller and node not in seen:
        spec = node.spec
        if node.name == "Raise" and caller.name == "WeaponReady" and start == actor.start("fire"):
            seen.add(node)
            node = graph.node(actor.start("ready"))  # a weapon that fires is already up
            continue
        is_idle = spec is None or spec.cosmetic or node.name in _IDLE or node.always_jumps
        is_free = spec is not None and spec.attacks and _never_runs_dry(actor)
        if node.is_opaque or not (is_idle or is_free):
            return False
        seen.add(node)
        node = _at_once(graph, actor, node)
    return node is caller


def _recursion(graph: Graph, actor: Actor, node: Node, label: str) -> Finding:
    step = actor.steps[node.number]
    if label:
        where = f"enters the {label} frames"
        position = actor.definition.origins.get(f"{label}_frame") or node.origin()
    else:
        where, position = "jumps", node.origin(node.jumps[0].slot)
    first = graph.node(actor.start(label)) if label in (*defs.THING_LABELS, "fire") else None
    return found(
        "endless-recursion",
        position or (first.definition.position if first else None) or graph.blame(actor, step),
        f"{node.name} in {graph.name(node.number)} {where} and is called again with no time "
        "passing, until the game crashes",
        path=graph.path(actor, step),
    )
