"""Checks on what a thing is, given what its frames do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from painchance.engines.doom import defs
from painchance.engines.doom.checks.calls import is_sound
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import ThingDef
from painchance.engines.doom.graph.nodes import Node
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found

_ITEM_SPRITES = frozenset({55, 56, *range(60, 94)})


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    thing = actor.definition
    if not isinstance(thing, ThingDef):
        return
    for each in (_hurting, _flight, _first_frame, _breeding, _mind, _picking_up, _references):
        yield from each(graph, actor, thing)


def _hurting(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    bits = thing.flags | actor.gains
    kept = thing.flags & ~actor.loses
    if thing.health <= 0 or kept & flags.NOBLOCKMAP or thing.spawn_frame == 0:
        return
    bounces = bits & flags.BOUNCES and graph.rules.bouncing_things
    if thing.mass == 0 and (bits & flags.SHOOTABLE or bounces) and not kept & flags.NOCLIP:
        blow = "hit" if bits & flags.SHOOTABLE else "blast"
        message = f"{actor.title} has a mass of 0: the game divides by zero at the first {blow}"
        origins = thing.origins
        yield found("zero-mass", origins.get("mass") or thing.position, message)
    if bits & flags.SHOOTABLE and thing.pain_chance > 0 and thing.pain_frame == 0:
        if thing.health > 1:
            yield found(
                "pain-without-frame",
                actor.origin("pain_frame", "pain_chance", "flags"),
                f"{actor.title} has pain chance {thing.pain_chance} and no pain frame: "
                "at its first flinch it vanishes, without dying",
                help="Set painchance 0, or give it Pain states." * graph.is_eternity,
            )


def _flight(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    makers = graph.makers.get(thing.number, [])
    steering = actor.calling("steer")
    aiming = [
        it for it in makers if "aims" in it[1].spec.traits and not graph.rules.careful_movement
    ]
    finders = [*(it for it in actor.acts if not it.spec.attacks), *(it for _, it in makers)]
    has_prey = any("sets tracer" in it.spec.traits for it in finders)
    if thing.speed == 0 and aiming:
        owner, node = aiming[0]
        yield found(
            "zero-speed",
            thing.origins.get("speed") or node.blame(node.made[0][0]) or thing.position,
            f"{actor.title} has a speed of 0, and {node.name} aims it: the game divides by zero",
            path=graph.path(owner, node),
        )
    elif thing.speed == 0 and steering and has_prey:
        node = steering[0]
        yield found(
            "zero-speed",
            thing.origins.get("speed") or node.origin() or thing.position,
            f"{actor.title} has a speed of 0, and {node.name} steers it: the game divides by zero",
            path=graph.path(actor, node),
        )
    for owner, node in () if steering else makers:
        if "homing" in node.spec.traits or (node.given.has("homing") and node.value("homing")):
            first = graph.node(thing.spawn_frame)
            places = (node.origin(), thing.position, first.origin() if first else None)
            message = f"{node.name} fires {actor.title} to home, but none of its frames steers it"
            path = graph.path(owner, node)
            yield found("no-homing", next(filter(None, places), None), message, path=path)


def _first_frame(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    first = graph.node(thing.spawn_frame)
    makers = graph.makers.get(thing.number, [])
    is_placed = thing.editor_number > 0 or any(it.spec.role == "spawn" for _, it in makers)
    if first and first.tics == 0 and is_placed and not first.frame.passes_at_zero:
        message = f"{actor.title} starts in {graph.name(first.number)}, of 0 tics, and stays there"
        yield found("frozen-at-spawn", first.origin("tics") or actor.origin("spawn_frame"), message)
    if thing.number == kinds.PLAYER and (step := actor.steps.get(0)):
        message = "the player comes to frame 0, which removes his body: the game can crash"
        path = graph.path(actor, step)
        yield found("player-removed", graph.blame(actor, step), message, path=path)


def _breeding(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    if not any(owner is actor for owner, _ in graph.makers.get(thing.number, ())):
        return
    # Its frames are followed for two laps, up to the first that could do anything else.
    births: list[Node] = []
    laps: Counter[Node] = Counter()
    first = graph.node(thing.spawn_frame)
    node = graph.node(first.next) if first and first.tics > 0 else None
    while node is not None and laps[node] < 2:
        laps[node] += 1
        if node.spec.role == "spawn":
            births += [node for _, made in node.made if made == thing.number]
        elif node.is_opaque or not node.spec.cosmetic:
            break
        node = graph.node(node.next) if node.tics >= 0 else None
    if len(births) > 1:
        node = births[0]
        yield found(
            "endless-spawning",
            node.blame(node.made[0][0]),
            f"each {actor.title} spawns more than one of its own kind, until the game chokes",
            path=graph.path(actor, node),
        )


def _mind(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    thinking = actor.calling("look", "chase")
    if not thinking:
        return
    for node in actor.calling("look")[:1] if thing.see_frame == 0 else ():
        yield found(
            "misplaced-ai",
            thing.origins.get("see_frame") or node.origin() or thing.position,
            f"{actor.title} calls {node.name} but has no chasing frames, "
            "so it vanishes when it wakes",
            path=graph.path(actor, node),
        )
    dying = graph.walk_from(actor, "death") if thing.flags & flags.SHOOTABLE else {}
    for last in [it for it in thinking if it.number in dying][:1]:
        step = dying[last.number]
        position = None if last.origin() else graph.blame(actor, step)
        message = f"{actor.title} calls {last.name} after it has died"
        yield found(
            "misplaced-ai", position or last.origin(), message, path=graph.path(actor, step)
        )


def _picking_up(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    if graph.is_eternity:
        return
    kept = thing.flags & ~actor.loses
    moves = actor.calling("chase") or kept & flags.SHOOTABLE
    if kept & flags.PICKUP and thing.number != kinds.PLAYER and moves and not kept & flags.NOCLIP:
        message = f"{actor.title} has PICKUP but is no player: the game crashes if it meets an item"
        yield found("bad-pickup", actor.origin("flags"), message, help="Take the flag away.")
    if not kept & flags.SPECIAL or kept & flags.NOBLOCKMAP:
        return
    shown = graph.walk_from(actor, "spawn")
    for node in filter(None, map(graph.node, shown)):
        sprite = node.definition.sprite
        if node.tics != 0 and not node.always_jumps and sprite not in _ITEM_SPRITES:
            step = shown[node.number]
            position = node.origin("sprite") or graph.blame(actor, step)
            if position is None:
                return  # MBF's sceptre and bible are so in the engine itself, and no map has them
            yield found(
                "bad-pickup",
                position,
                f"{actor.title} is SPECIAL, but sprite {sprite} of {graph.name(node.number)} is "
                "no item's: the game quits when it is touched",
                path=graph.path(actor, step),
            )
            return


def _references(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    if graph.is_eternity:  # its loader has resolved every name
        return
    if thing.drop and not graph.has_thing(thing.drop):
        message = f"{actor.title} drops thing {thing.drop}, which nothing defines"
        is_mild = thing.drop > 0 or not (thing.flags | actor.gains) & flags.SHOOTABLE
        yield found("undefined-thing", actor.origin("drop"), message, severity=WARNING * is_mild)
    for name in defs.THING_SOUNDS:
        if not is_sound(graph, number := getattr(thing, f"{name}_sound")):
            message = f"the {name} sound of {actor.title} is {number}, which has no name"
            yield found("undefined-sound", actor.origin(f"{name}_sound"), message)
