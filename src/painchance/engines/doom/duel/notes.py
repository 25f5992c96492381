"""Notes on the fighters that explain a surprising result."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.duel import staging
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.graph import reach
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.names import is_monster, resolve
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.model.setup import DuelSetup


def notes_on_fighters(
    definitions: Definitions,
    rules: Rules,
    content: Content,
    setup: DuelSetup,
    staged: staging.Staging,
) -> Iterator[str]:
    things = definitions.things
    names = {
        it.number: it.label for it in (*setup.a.members, *setup.b.members) if it.kind == "thing"
    }
    a, b = (list(dict.fromkeys(side.things)) for side in (setup.a, setup.b))
    for number in dict.fromkeys(a + b):
        thing = things[number]
        if not thing.flags & flags.SHOOTABLE:
            yield f"{names[number]} is not SHOOTABLE when it spawns."
        if setup.a.weapon and thing.flags & flags.FRIEND and rules.friends:
            yield f"{names[number]} is the player's friend, and fights back only when he hurts it."
        if a and thing.flags2 & flags.DMGIGNORED and not rules.friends:
            yield f"No monster strikes back at {names[number]}, which has DMGIGNORED."
        dying = reach.sequence(definitions, [thing.death_frame, thing.gib_frame])
        left = {made for frame in dying for made in reach.made_by(frame)} & things.keys()
        if isinstance(definitions, EdfDefinitions):
            nodes = Nodes(definitions, content, rules)
            for node in nodes.sequence(content.kind(number), "death", "xdeath"):
                left |= {*node.spec.spawns, *(made for _, made in node.made)} & things.keys()
        heirs = [
            resolve(definitions, str(it), "thing").label
            for it in sorted(left)
            if is_monster(things[it])
        ]
        if heirs and not setup.kill_all:
            yield f"{names[number]} is beaten when it dies, though it can leave {', '.join(heirs)}."
    for one, other in ((one, other) for one in a for other in b):
        allied = content.kind(one).alliances & content.kind(other).alliances
        if allied or staging.are_one_species(definitions, one, other):
            if staging.fires_missiles(definitions, [one, other]):
                pair = " and ".join(dict.fromkeys([names[one], names[other]]))
                yield f"Missiles do no direct harm within a species ({pair})."
    extent = staged.weapon_range
    if setup.stance == "pinned" and extent <= staging.MELEE:
        within = extent + max(things[number].radius for number in b) // UNIT
        if staged.distance >= within:
            yield f"Pinned, this weapon cannot reach: it needs a distance under {within}."
    elif extent <= staging.MELEE:
        for number in b:
            if (things[number].radius + things[kinds.PLAYER].radius) // UNIT > extent:
                yield (
                    f"{names[number]} is too wide for this weapon: Doom tests a blow against a "
                    "line through a monster's centre, and the player cannot get that close."
                )
    elif setup.player_moves:
        return
    elif extent < min(reach.FAR, staged.distance - max(things[it].radius for it in b) // UNIT):
        yield f"This weapon reaches {extent} units, so the player fires only from that close."
