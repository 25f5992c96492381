"""Checks on what a thing is, given what its frames do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from painchance.engines.doom import defs
from painchance.engines.doom.checks import missiles
from painchance.engines.doom.checks.calls import is_sound
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import ThingDef
from painchance.engines.doom.graph.nodes import Node
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found

_ITEM_SPRITES = frozenset({55, 56, *range(60, 94)})
_THROW = "forward_speed"


def check(graph: Graph, actor: Actor) -> Iterator[Finding]:
    thing = actor.definition
    if not isinstance(thing, ThingDef):
        return
    for each in (
        _hurting,
        missiles.check,
        _first_frame,
        _breeding,
        _mind,
        _picking_up,
        _references,
    ):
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


def _first_frame(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    first = graph.node(thing.spawn_frame)
    makers = graph.makers.get(thing.number, [])
    is_placed = thing.editor_number > 0 or any(it.spec.role == "spawn" for _, it in makers)
    if first and first.tics == 0 and is_placed and not first.frame.passes_at_zero:
        message = f"{actor.title} starts in {graph.name(first.number)}, of 0 tics, and stays there"
        yield found("frozen-at-spawn", first.origin("tics") or actor.origin("spawn_frame"), message)
    if first and first.name and not any(first.number in it.steps for it in graph.actors):
        if position := first.origin() or thing.origins.get("spawn_frame"):
            message = (
                f"{first.name} in {graph.name(first.number)} never runs: {actor.title} starts "
                "there, and never comes back"
            )
            yield found("spawn-action", position, message)
    if thing.number == kinds.PLAYER and (step := actor.steps.get(0)):
        message = "the player comes to frame 0, which removes his body: the game can crash"
        path = graph.path(actor, step)
        yield found("player-removed", graph.blame(actor, step), message, path=path)


def _births(graph: Graph, thing: ThingDef) -> list[tuple[Node, int]]:
    """What it is sure to spawn: in two laps of its frames, or as a missile that hits something."""

    def along(node: Node | None) -> Iterator[tuple[Node, int]]:
        laps: Counter[Node] = Counter()
        while node is not None and laps[node] < 2:
            laps[node] += 1
            if node.spec.role == "spawn":
                yield from ((node, made) for _, made in node.made)
            elif node.is_opaque or not (node.spec.cosmetic or _only_aims_or_blasts(node)):
                return
            node = graph.node(node.next) if node.tics >= 0 else None

    first = graph.node(thing.spawn_frame)
    births = list(along(graph.node(first.next) if first and first.tics > 0 else None))
    if thing.flags & flags.MISSILE:
        thrown = (it for it in along(graph.node(thing.death_frame)) if it[0].given.has(_THROW))
        births += (it for it in thrown if it[0].value(_THROW))
    return births


def _only_aims_or_blasts(node: Node) -> bool:
    spec = node.spec
    harmless = spec.role == "steer" or any(it.kind == "blast" for it in spec.damage)
    return not node.jumps and (harmless or spec.traits == ("sets tracer",))


def _breeding(graph: Graph, actor: Actor, thing: ThingDef) -> Iterator[Finding]:
    if thing.number not in graph.makers or not actor.calling("spawn"):
        return
    # Each birth that leads to one of its own kind, at once or through one other thing.
    births: list[Node] = []
    for node, made in _births(graph, thing):
        if made == thing.number:
            births.append(node)
        elif child := graph.definitions.things.get(made):
            births += [node for _, it in _births(graph, child) if it == thing.number]
    if len(births) > 1:
        node = births[0]
        yield found(
            "endless-spawning",
            node.blame(node.made[0][0]),
            f"each {actor.title} spawns more than one of its own kind, until the game chokes",
            path=graph.path(actor, node) if node.number in actor.steps else "",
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
    if (
        (kept | actor.gains) & flags.PICKUP
        and thing.number != kinds.PLAYER
        and moves
        and not kept & flags.NOCLIP
    ):
        message = f"{actor.title} has PICKUP but is no player: the game crashes if it meets an item"
        yield found("bad-pickup", actor.origin("flags"), message, help="Take the flag away.")
    if not (kept | actor.gains) & flags.SPECIAL or kept & flags.NOBLOCKMAP:
        return
    shown = graph.walk_from(actor, "spawn") if kept & flags.SPECIAL else {}
    gained = None
    for node in actor.calling("add flags"):
        if node.value("flags") & flags.SPECIAL:  # the sprite that it has as it becomes an item
            gained = node.blame("flags")
            shown[node.number] = actor.steps[node.number]
            if node.tics == 0 and node.next in actor.steps:
                shown[node.next] = actor.steps[node.next]
    for node in filter(None, map(graph.node, shown)):
        sprite = node.definition.sprite
        if node.tics != 0 and not node.always_jumps and sprite not in _ITEM_SPRITES:
            step = shown[node.number]
            position = gained or node.origin("sprite") or graph.blame(actor, step)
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
