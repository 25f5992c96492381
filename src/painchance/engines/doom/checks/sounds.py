"""The sounds that a patch or EDF plays, and the lumps that they need."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from painchance.diagnostics import Position
from painchance.engines.doom import defs, stock
from painchance.engines.doom.actions.doom.deaths import Scream
from painchance.engines.doom.actions.doom.noises import Pain
from painchance.engines.doom.actions.doom.skulls import SkullAttack
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import ThingDef
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.sim.ids import flags
from painchance.model.map_rules import Sound

_LAST_OF_DOOM = 108
_CHAINGUN = 86  # which plays the pistol's lump
_IN_PORTS = ("dgsit", "dgatk", "dgact", "dgdth", "dgpain", "secret")


def is_stock(lump: str) -> bool:
    return lump.lower() in _stock_lumps()


@cache
def _stock_lumps() -> set[str]:
    return {f"ds{name}" for number, name in stock.doom().sounds.items() if number <= _LAST_OF_DOOM}


def of_mod(graph: Graph) -> Iterator[Sound]:
    """Those for which a line of the mod is to blame."""
    game = graph.definitions
    if isinstance(game, EdfDefinitions):
        for it in game.section("sound lump").values():
            lump = it.values["lump"]
            if it.name.lower() != "none" and lump.lower().removeprefix("ds") not in _IN_PORTS:
                yield Sound(
                    (lump, f"DS{lump}"),
                    f"sound {it.name}",
                    it.position,
                    False,
                    is_stock(lump) or is_stock(f"DS{lump}"),
                )
    else:  # the engine and its codepointers play many of the stock sounds by themselves
        usual = stock.doom().sounds
        for number, position in game.sound_origins.items():
            if number <= _LAST_OF_DOOM and number != _CHAINGUN:
                lump, was = f"DS{game.sounds[number].upper()}", usual.get(number)
                is_vital = graph.rules.vanilla_loader
                yield Sound(
                    (lump,), f"the sound that was {was}", position, is_vital, is_stock(lump)
                )
    for actor in (it for it in graph.actors if it.in_play):
        yield from (it for it in of_actor(graph, actor) if it.position)


def of_actor(graph: Graph, actor: Actor) -> Iterator[Sound]:
    game, usual = graph.definitions, stock.doom().sounds
    is_vital = graph.rules.vanilla_loader
    # In Eternity it is a sound's own section that names its lump.
    for number, played_by, position in () if graph.is_eternity else _uses(graph, actor):
        name = game.sounds.get(number)
        if number in (0, _CHAINGUN) or (name in _IN_PORTS and not is_vital):
            continue
        if name is None:
            yield Sound((), f"{played_by}, number {number}", position)
        else:
            renamed = game.sound_origins.get(number) if name != usual.get(number) else None
            lump = f"DS{name.upper()}"
            yield Sound((lump,), played_by, renamed or position, is_vital, is_stock(lump))


def _uses(graph: Graph, actor: Actor) -> Iterator[tuple[int, str, Position | None]]:
    thing = actor.definition
    if isinstance(thing, ThingDef):
        called = {it.name for it in actor.acts}
        is_missile = bool((thing.flags | actor.gains) & flags.MISSILE)
        # A patch that reuses a slot often leaves sounds behind that nothing plays.
        plays = {
            "see": is_missile or actor.calling("look"),
            "attack": (actor.calling("chase") and thing.melee_frame)
            or SkullAttack.spec.name in called,
            "pain": Pain.spec.name in called,
            "death": is_missile or Scream.spec.name in called,
            "active": actor.calling("chase"),
            "rip": is_missile,
        }
        for label in filter(plays.get, defs.THING_SOUNDS):
            field = f"{label}_sound"
            played_by = f"the {label} sound of {actor.title}"
            yield getattr(thing, field), played_by, thing.origins.get(field)
    for node in actor.acts:
        for it in node.arguments:
            if it.meaning == "sound":
                played_by = f"A_{node.name} in {graph.name(node.number)} of {actor.title}"
                yield node.value(it.name), played_by, node.origin(it.name)
