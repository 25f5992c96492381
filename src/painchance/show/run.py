"""`show`: the list of a game's actors, or one of them."""

from __future__ import annotations

from dataclasses import replace

from painchance.model.engine import Engine
from painchance.model.setup import Role
from painchance.results.show import ShowList, ShowResult
from painchance.show.attacks import find_attacks
from painchance.show.chain import Chains
from painchance.show.layout import Layout


def run_show(engine: Engine, thing: str | int | None) -> ShowResult | ShowList:
    engine.require("show")
    engine = engine.including_all()
    files = tuple(engine.mod.loaded())
    left_out = tuple(it for it in dict.fromkeys(engine.mod.passed_over) if it not in files)
    if thing is None:
        return ShowList(engine.info.rules, tuple(engine.actors()), files, left_out)
    shown = show_actor(engine, str(thing), "fighter", Chains(engine.state_graph))
    return replace(shown, files=files, left_out=left_out)


def show_actor(engine: Engine, text: str, role: Role, chains: Chains) -> ShowResult:
    described = engine.describe(text, role)
    entry, graph = described.entry, described.graph
    layout = Layout(graph)
    heading = entry.kind, entry.name, entry.title, entry.number, described.parent, entry.status
    states, attacks = layout.sequences(), find_attacks(graph, layout, chains)
    parts = entry.position, described.properties, states, attacks, described.notes
    return ShowResult(
        engine.info.rules,
        *heading,
        *parts,
        overrides=described.overrides,
        animations=described.animations,
        staggers=described.staggers,
    )
