"""Which fights try out what a patch or EDF changes, and what `check` leaves untried."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.diagnostics import Position
from painchance.engines.doom import stock
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import BRIGHT, INVISIBLE_SPRITE, UNIT, Definitions, ThingDef
from painchance.engines.doom.names import is_monster
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.model.graph import reachable
from painchance.model.hunt import Pairing
from painchance.model.map_rules import Picture
from painchance.spelling import some

_GUNS = ("chaingun", "rocket")  # many flinches, and a blast that may gib
_TARGET = "cacodemon"
_CLOSE = 64  # from the monster's edge: soon near enough for a bite
# The engine spawns these by itself. A zombie's shots make puffs, and hurt the player.
_IN_ANY_FIGHT = (kinds.PLAYER, kinds.PUFF, kinds.BLOOD)


def pair(name: str, radius: int | None, position: Position | None) -> list[Pairing]:
    """A weapon has no radius. A pistol kills slowly, so that a monster has time to attack."""
    if radius is None:
        return [Pairing(name, _TARGET, position)]
    close = Pairing("pistol", name, position, radius // UNIT + _CLOSE)
    return [close, *(Pairing(it, name, position) for it in _GUNS)]


def gunfights(position: Position | None) -> list[Pairing]:
    """For what bullets leave behind, and for the player himself."""
    return [Pairing("chaingun", "chaingunner", position), Pairing("fist", "demon", position)]


def plan(graph: Graph) -> tuple[list[Pairing], list[str]]:
    """The fights, and the names of the changed things that take part in none."""
    changes = {it: _change(graph, it) for it in graph.actors}
    pairings: list[Pairing] = []
    tried: set[Actor] = set()
    for actor in graph.actors:
        thing = actor.definition if isinstance(actor.definition, ThingDef) else None
        is_common = thing is not None and thing.number in _IN_ANY_FIGHT
        is_target = thing is not None and (is_monster(thing) or thing.flags & flags.SHOOTABLE)
        if actor.in_play and (thing is None or is_common or is_target):
            family = list(reachable([actor], lambda it: offspring(graph, it)))
            if position := next(filter(None, map(changes.get, family)), None):
                tried.update(family)
                radius = thing.radius if thing else None
                new = gunfights(position) if is_common else pair(actor.name, radius, position)
                pairings += [it for it in new if not is_common or _is_new(it, pairings)]
    return pairings, [it.name for it, change in changes.items() if change and it not in tried]


def _is_new(pairing: Pairing, others: list[Pairing]) -> bool:
    return all((it.a, it.b) != (pairing.a, pairing.b) for it in others)


def offspring(graph: Graph, maker: Actor) -> list[Actor]:
    numbers = [number for node in maker.acts for _, number in node.made]
    numbers += [maker.definition.drop] if isinstance(maker.definition, ThingDef) else []
    return [graph.things[it] for it in dict.fromkeys(numbers) if it in graph.things and it]


def _change(graph: Graph, actor: Actor) -> Position | None:
    """A line of the mod that bears on an actor."""
    nodes = filter(None, map(graph.node, actor.steps))
    places = (node.definition.position or node.origin() for node in nodes)
    return actor.definition.position or next(filter(None, places), None)


def unfought(graph: Graph) -> Iterator[str]:
    if left := plan(graph)[1]:
        yield f"No fight was played with {some(left)}."
    game = graph.definitions
    if game.misc.position or any(it.position for it in game.ammo):
        yield "No fight was chosen for the changes to ammunition or to the game's own numbers."
    if second := [it.name for it in graph.weapons if "altfire" in it.labels and _change(graph, it)]:
        yield f"No fight used the alternate fire of {some(second)}."


def unchecked(graph: Graph) -> Iterator[str]:
    calls = (it for actor in graph.actors for it in map(graph.node, actor.steps) if it)
    if names := [it.definition.action for it in calls if it.is_opaque and it.origin()]:
        yield f"These actions are not simulated, so what they do was not checked: {some(names)}."


def stock_pictures(game: Definitions | None = None) -> set[tuple[str, int]]:
    game = game or stock.doom()
    return {(game.sprites.get(it.sprite, ""), it.subframe & ~BRIGHT) for it in game.frames.values()}


def pictures(graph: Graph) -> Iterator[Picture]:
    """Those that play can show, and that the stock game does not."""
    usual = stock_pictures(stock.eternity(True) if graph.is_eternity else None)
    for actor in (it for it in graph.actors if it.in_play):
        yield from (it for it in shown_by(graph, actor) if it[:2] not in usual)


def shown_by(graph: Graph, actor: Actor) -> Iterator[Picture]:
    names = graph.definitions.sprites
    is_drawn = actor.is_weapon or not actor.definition.flags & ~actor.loses & flags.NOSECTOR
    numbers = [*actor.steps, *(() if actor.is_weapon else (actor.start("spawn"),))]
    for node in filter(None, map(graph.node, numbers)) if is_drawn else ():
        frame = node.definition
        if node.tics != 0 and not node.always_jumps and frame.sprite != INVISIBLE_SPRITE:
            shown = names.get(frame.sprite, f"number {frame.sprite}"), frame.subframe & ~BRIGHT
            position = node.origin("subframe") or node.origin("sprite") or frame.position
            where = f"{graph.name(node.number)} of {actor.title}"
            yield Picture(*shown, where, position or actor.origin(), not graph.is_eternity)
