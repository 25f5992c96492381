"""Where an actor's frames lead, and what their codepointers are given."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.eternity.counting import WEAPON_COUNTERS
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.graph.nodes import Node
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found

_DISTANCES = ("distance", "range")
_SPARE_SOUNDS = range(500, 700)  # DEHEXTRA's
_BY_SUM = (
    f"{registry.name_of('flash by frame')} adds its own frame's distance from frame 52 to the "
    f"flash frame, and {registry.name_of('two flashes')} adds 0 or 1: define that frame, or use "
    "another codepointer."
)


def destinations(graph: Graph, actor: Actor) -> Iterator[Finding]:
    defined = graph.definitions.frames
    for number, step in actor.steps.items():
        if number in defined or number == 0:
            continue
        is_spare = graph.node(number) is not None
        fate = "is blank: invisible, and for ever" if is_spare else "does not exist"
        by_sum = step.field == "flash" and number != actor.start("flash")
        yield found(
            "undefined-frame",
            graph.blame(actor, step),
            f"{actor.title} comes to frame {number}, which {fate}",
            path=graph.path(actor, step),
            help=_BY_SUM * by_sum,
            severity=WARNING * is_spare,
        )
    for node in actor.acts if graph.is_eternity else ():
        for jump in node.jumps:
            if graph.target(actor.owner, jump) is None:
                message = f"{node.name} goes to {jump.label!r}, which {actor.title} does not have"
                path = graph.path(actor, node)
                yield found("undefined-label", node.blame(jump.argument.slot), message, path=path)


def strays(graph: Graph, actor: Actor) -> Iterator[Finding]:
    """Codepointers that are reached by the wrong sort of actor."""
    is_weapon, forgiving = actor.is_weapon, graph.rules.pointers_run_anywhere
    wrong = [it for it in actor.acts if it.for_weapons != is_weapon]
    if not wrong or (forgiving and (is_weapon or actor.definition.number == 1)):
        return
    others = [it for it in graph.actors if it.is_weapon != is_weapon]
    for node in wrong:
        step = actor.steps[node.number]
        is_shared = any(node.number in it.steps for it in others)
        position = None if is_shared else node.origin()
        if is_shared:  # then the fault is the step into the other's frames
            theirs = (it for it in step.trail() if any(it.frame in o.steps for o in others))
            position = next(filter(None, (graph.origin(actor, it) for it in theirs)), None)
        is_mild = forgiving or (is_weapon and node.spec.cosmetic)
        outcome = "it does nothing" if forgiving else "the game can crash or be corrupted"
        yield found(
            "thing-pointer-on-weapon" if is_weapon else "weapon-pointer-on-thing",
            position or node.origin() or graph.blame(actor, step),
            f"{actor.title} comes to {graph.name(node.number)}, whose A_{node.name} is for "
            f"{'things' if is_weapon else 'weapons'}: {outcome}",
            path=graph.path(actor, step),
            severity=WARNING * is_mild,
        )


def values(graph: Graph, actor: Actor, node: Node) -> Iterator[Finding]:
    for code, field, message, severity in _faults(graph, node):
        step = actor.steps[node.number]
        yield found(
            code,
            node.blame(field) or graph.blame(actor, step),
            f"{node.name} in {graph.name(node.number)} {message}",
            path=graph.path(actor, step),
            severity=severity,
        )


def is_sound(graph: Graph, number: int) -> bool:
    return number == 0 or number in graph.definitions.sounds or number in _SPARE_SOUNDS


def _faults(graph: Graph, node: Node) -> Iterator[tuple[str, str, str, str]]:
    spec, has = node.spec, node.given.has
    if spec.origin == "mbf21" and has("dice") and node.value("dice") == 0:
        if not has("bullets") or node.value("bullets") > 0:
            yield "zero-dice", "dice", "rolls a die of 0 sides: the game divides by zero", ""
    if has("special") and node.value("special") == 0 and not graph.is_eternity:
        yield (
            "argument-range",
            "special",
            "is given line special 0: dsda-doom 0.29.4 and older crash",
            "",
        )
    if "needs thing" in spec.traits and not any(slot != "action" for slot, _ in node.made):
        yield "undefined-thing", spec.arguments[0].name, "names no thing: the game crashes", ""
    for slot, number in node.made:
        if not graph.is_eternity and not graph.has_thing(number):
            fate = "nothing defines" if number > 0 else "does not exist"
            message = f"spawns thing {number}, which {fate}"
            if number > 0 and "aims" in spec.traits:
                yield "undefined-thing", slot, f"{message}: the game divides by its speed of 0", ""
            else:
                yield "undefined-thing", slot, message, WARNING * (number > 0)
    for argument in node.arguments:
        what, meaning = argument.name, argument.meaning
        if meaning == "sound" and not graph.is_eternity:
            if not is_sound(graph, value := node.value(what)):
                yield "undefined-sound", what, f"plays sound {value}, which has no name", ""
        elif meaning == "counter":
            count = WEAPON_COUNTERS if node.for_weapons else graph.rules.counters
            if not 0 <= (value := node.value(what)) < count:
                message = f"uses counter {value}, but they go from 0 to {count - 1}"
                yield "argument-range", what, message, WARNING
        elif meaning == "fixed" and what in _DISTANCES:
            if 1 < (value := node.value(what)) < UNIT // 16:
                message = f"has a {what} of {value}/{UNIT} of a unit: write {value * UNIT}"
                yield "argument-range", what, message, WARNING
        elif what == "bullets" and (value := node.value(what)) >= UNIT:
            message = f"fires {value} bullets at once, and the game chokes on their puffs"
            yield "argument-range", what, message, ""
        elif what in ("bullets", "chance") and (value := node.value(what)) < 0:
            yield "argument-range", what, f"has {what} {value}, so it does nothing", WARNING
