"""What plays differently, or crashes, in versions of the ports that players still have."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import ThingDef
from painchance.engines.doom.graph.nodes import Node
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.specials import generalized, numbered
from painchance.results.check import NOTE, Finding
from painchance.results.codes import found

_ONCE_GIBS = range(1076, 1085)  # of the player, in dsda-doom


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    if graph.is_eternity or not actor.in_play:
        return
    for node in actor.acts:
        if risk := _risk(node):
            message = f"{node.name} in {graph.name(node.number)} {risk}"
            yield found("old-ports", node.blame("action"), message, path=graph.path(actor, node))
    yield from _blank_frames(graph, actor)
    if not isinstance(actor.definition, ThingDef):
        yield from _weapon(graph, actor)


def _risk(node: Node) -> str:
    if node.spec.role in ("add flags", "remove flags"):
        if node.value("flags") & (flags.NOBLOCKMAP | flags.NOSECTOR):
            return (
                "changes NOBLOCKMAP or NOSECTOR: dsda-doom before 0.28.2 (such as 0.25.6) and Woof "
                "before 15.0 (such as 10.5) do not link the thing anew, and can hang or crash"
            )
    elif any(it.name == "special" for it in node.arguments):
        number = node.value("special")
        is_generalized = generalized.is_generalized(number)
        special = generalized.decode(number) if is_generalized else numbered.SPECIALS.get(number)
        if special is not None and special.once:
            return (
                f"uses line special {number}, which works only once: dsda-doom "
                "0.29.4 and older can crash when any thing runs this frame again"
            )
    return ""


def _blank_frames(graph: Graph, actor: Actor) -> Iterator[Finding]:
    for number in _ONCE_GIBS:
        if number in actor.steps and (node := graph.node(number)):
            if not (node.origin("tics") and node.origin("next")):
                message = (
                    f"frame {number} starts blank, but in dsda-doom before 0.27 it is one of the "
                    "player's gibs, and leads into the rest"
                )
                step, fix = actor.steps[number], "Give it a Duration and a Next frame."
                where, path = graph.blame(actor, step), graph.path(actor, step)
                yield found("old-ports", where, message, path=path, help=fix, severity=NOTE)


def _weapon(graph: Graph, actor: Actor) -> Iterator[Finding]:
    if graph.rules.engine_picks_weapon and (where := actor.definition.origins.get("ammo")):
        message = (
            f"when {actor.title} runs dry, Doom may choose it again by its usual ammunition; "
            "dsda-doom before 0.29 always chooses another weapon"
        )
        yield found("old-ports", where, message, severity=NOTE)
    if graph.rules.lowering_can_disarm:
        return
    for step in graph.walk_from(actor, "fire").values():
        if (node := graph.node(step.frame)) and node.spec.role == "lower":
            message = (
                f"{actor.title} lowers itself with no other weapon chosen, and comes up again; "
                "dsda-doom before 0.28 leaves the player with no weapon"
            )
            yield found(
                "old-ports", graph.blame(actor, step), message, path=graph.path(actor, step)
            )
            return
