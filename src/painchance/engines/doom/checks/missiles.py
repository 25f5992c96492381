"""Checks on what is fired, steered or blown up."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import UNIT, ThingDef
from painchance.engines.doom.eternity_defs import EdfThing
from painchance.engines.doom.graph.nodes import Node
from painchance.engines.doom.sim.ids import flags
from painchance.model.graph import reachable
from painchance.results.check import Finding
from painchance.results.codes import found

_FASTEST = 30  # MAXMOVE
_LARGEST_SLIP = 256  # a number up to this was meant as whole units
_PROJECTILE = flags.MISSILE | flags.BOUNCES


def check(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    for each in (_standing_still, _units, _flight, _homing, _ownerless):
        yield from each(graph, actor, thing)


def _speeds(graph: Graph, thing: ThingDef) -> dict[str, int]:
    has_fast = thing.fast_speed != -1 and "mbf21" in graph.rules.pointer_sets
    return {"speed": thing.speed} | ({"fast_speed": thing.fast_speed} if has_fast else {})


def _shooters(graph: Graph, thing: ThingDef) -> list[tuple[Actor, Node]]:
    """Those that launch it at its own speed."""
    makers = graph.makers.get(thing.number, [])
    return [it for it in makers if any(each.kind == "missile" for each in it[1].spec.damage)]


def _hands_down(node: Node, child: Actor) -> bool:
    """MBF21 gives a projectile that is spawned its parent's target and tracer."""
    is_spawn = node.spec.role == "spawn" and node.spec.origin == "mbf21"
    return is_spawn and bool(child.definition.flags & _PROJECTILE)


def _has_prey(graph: Graph, actor: Actor) -> bool:
    def parents(child: Actor) -> list[Actor]:
        makers = graph.makers.get(child.definition.number, [])
        return [owner for owner, node in makers if _hands_down(node, child) and not owner.is_weapon]

    for each in reachable([actor], parents):
        if each is not actor and not each.definition.flags & _PROJECTILE:
            if each.calling("look", "chase"):  # its target becomes the tracer
                return True
            continue
        makers = (node for _, node in graph.makers.get(each.definition.number, []))
        finders = [*(it for it in each.acts if not it.spec.attacks), *makers]
        if any("sets tracer" in it.spec.traits for it in finders):
            return True
    return False


def _standing_still(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    field = next((name for name, speed in _speeds(graph, thing).items() if speed == 0), None)
    if field is None:
        return
    makers = [] if graph.rules.careful_movement else graph.makers.get(thing.number, [])
    users = [(*it, "aims") for it in makers if "aims" in it[1].spec.traits]
    if (steering := actor.calling("steer")) and _has_prey(graph, actor):
        users.append((actor, steering[0], "steers"))
    for owner, node, verb in users[:1]:
        slot = node.made[0][0] if verb == "aims" else "action"
        yield found(
            "zero-speed",
            thing.origins.get(field) or node.blame(slot) or thing.position,
            f"{actor.title} has a {field.replace('_', ' ')} of 0, and {node.name} {verb} it: "
            "the game divides by zero",
            path=graph.path(owner, node),
        )


def _units(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    shooters, walks = _shooters(graph, thing), actor.calling("chase")
    for field, speed in _speeds(graph, thing).items():
        position, what = thing.origins.get(field), field.replace("_", " ")
        if shooters and not walks and 0 < speed <= _LARGEST_SLIP:
            node, right = shooters[0][1], f"{speed}.0" if graph.is_eternity else speed * UNIT
            message = (
                f"{node.name} fires {actor.title} at {speed}/{UNIT} of a unit a tic: "
                f"for a {what} of {speed}, write {right}"
            )
            yield found("wrong-units", position or node.blame(node.made[0][0]), message)
        elif walks and not shooters and speed >= UNIT and position:
            message = f"{actor.title} walks, so its {what} is in whole units: write {speed // UNIT}"
            yield found("wrong-units", position, message)
    for field in ("radius", "height") if shooters or thing.flags & flags.SHOOTABLE else ():
        size, position = getattr(thing, field), thing.origins.get(field)
        if position and 1 < size <= _LARGEST_SLIP and not graph.is_eternity:
            message = f"the {field} of {actor.title} is {size}/{UNIT} of a unit"
            yield found("wrong-units", position, f"{message}: write {size * UNIT}")


def _flight(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    shooters = _shooters(graph, thing)
    if not shooters or not thing.flags & _PROJECTILE:
        return
    owner, node = shooters[0]
    path = graph.path(owner, node)
    has_own_moves = isinstance(thing, EdfThing) and thing.missile_type
    for field, speed in () if has_own_moves else _speeds(graph, thing).items():
        if speed > _FASTEST * UNIT and field in thing.origins:
            message = (
                f"{actor.title} has a {field.replace('_', ' ')} of {speed / UNIT:g}, but each axis "
                f"is cut to {_FASTEST}: it flies slower, and a slanting shot leaves its line"
            )
            yield found("missile-too-fast", thing.origins[field], message, path=path)
    if graph.rules.name == "vanilla" and not thing.flags & flags.NOBLOCKMAP:
        message = (
            f"{actor.title} is fired without NOBLOCKMAP: Doom and Chocolate Doom can hang, "
            "though dsda-doom and Woof play on"
        )
        position = thing.origins.get("flags") or node.blame(node.made[0][0])
        yield found("missile-in-blockmap", position, message, path=path)
    kept = thing.flags & ~actor.loses
    passes_walls = thing.radius <= 0 or kept & flags.NOCLIP
    if passes_walls and kept & flags.NOGRAVITY and thing.speed and _flies_on(graph, actor):
        cause, field = ("a radius of 0", "radius") if thing.radius <= 0 else ("NOCLIP", "flags")
        message = (
            f"{actor.title} has {cause}, so it passes through walls, and its frames never end: "
            "each one that misses flies on for ever"
        )
        yield found("things-pile-up", actor.origin(field), message, path=path)


def _flies_on(graph: Graph, actor: Actor) -> bool:
    nodes = map(graph.node, graph.walk_from(actor, "spawn"))
    return all(it and not it.is_opaque and it.spec.role not in ("die", "explode") for it in nodes)


def _homing(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    makers, steering = graph.makers.get(thing.number, []), actor.calling("steer")
    for owner, node in () if steering else makers:
        if "homing" in node.spec.traits or (node.given.has("homing") and node.value("homing")):
            first = graph.node(thing.spawn_frame)
            places = (node.origin(), thing.position, first.origin() if first else None)
            message = f"{node.name} fires {actor.title} to home, but none of its frames steers it"
            path = graph.path(owner, node)
            yield found("no-homing", next(filter(None, places), None), message, path=path)


def _ownerless(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    """What takes a thing's target for its shooter, in a thing that can be left with none."""
    makers = graph.makers.get(thing.number, [])
    dropped = (node for _, node in makers if node.spec.role == "spawn")
    is_orphan = thing.editor_number > 0 or any(
        it.spec.origin in ("mbf", "mbf21") and not _hands_down(it, actor) for it in dropped
    )
    if not is_orphan or actor.calling("look", "chase"):
        return
    bounces = graph.rules.bouncing_things and (thing.flags | actor.gains) & flags.BOUNCES
    finders = [it for it in actor.acts if "sets tracer" in it.spec.traits and not it.spec.attacks]
    for node in actor.acts:
        if bounces and not graph.is_eternity and any(it.kind == "blast" for it in node.spec.damage):
            crash, position = "it BOUNCES and blasts a cyberdemon", thing.origins.get("flags")
        elif finders and "follows" in node.spec.traits:
            crash, position = f"it has a tracer and calls {node.name}", None
        elif graph.is_eternity and node in finders and node.spec.origin == "mbf21":
            crash, position = f"{node.name} sees a victim", None
        else:
            continue
        message = f"{actor.title} has no shooter, so the game crashes when {crash}"
        position = position or node.origin() or thing.position
        yield found("no-shooter", position, message, path=graph.path(actor, node))
        return
