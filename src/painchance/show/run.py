"""`show`: the list of a game's actors, or one of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from painchance.diagnostics import InputError
from painchance.model.engine import Engine
from painchance.model.labels import label_of
from painchance.model.setup import Role
from painchance.results.show import Entry, Hit, ShowList, ShowResult
from painchance.show.attacks import find_attacks
from painchance.show.chain import Chains
from painchance.show.layout import Layout


def run_show(engine: Engine, thing: str | int | None) -> ShowResult | ShowList:
    engine.require("show")
    engine = engine.including_all()
    files = tuple(engine.mod.loaded())
    left_out = tuple(it for it in dict.fromkeys(engine.mod.passed_over) if it not in files)
    if thing is None:
        return ShowList(engine.info.rules, tuple(labelled_actors(engine)), files, left_out)
    shown = show_actor(engine, str(thing), "fighter", Chains(engine.state_graph))
    label = shown.label or label_of(engine, str(thing), "fighter")
    labels = dict(_labels_in(engine, shown))
    return replace(shown, files=files, left_out=left_out, label=label, labels=labels)


def labelled_actors(engine: Engine) -> list[Entry]:
    """An engine with few actors may leave their labels to `resolve`."""

    def labelled(actor: Entry) -> Entry:
        try:
            named = engine.resolve(actor.name, "weapon" if actor.kind == "weapon" else "thing")
        except InputError:
            return replace(actor, label=actor.name)
        return replace(actor, label=named.label, has_stock_name=named.status == "stock")

    return [it if it.label else labelled(it) for it in engine.actors()]


def _labels_in(engine: Engine, shown: ShowResult) -> Iterator[tuple[str, str]]:
    def things(hits: Iterable[Hit]) -> Iterator[str]:
        for hit in hits:
            yield from filter(None, [hit.thing])
            yield from things(hit.then)

    names = [name for it in shown.attacks for name in things(it.hits)]
    names += filter(None, [shown.parent])
    drops = (it for it in shown.properties if it.name == "drop")
    names += (name for it in drops for name in (it.value, it.stock) if name)
    if shown.states:
        graph = engine.describe(shown.name, "fighter" if shown.kind == "weapon" else "thing").graph
        names += (it.thing.name for state in graph.states() for it in state.effects if it.thing)
    for name in dict.fromkeys(names):
        with suppress(InputError):
            named = engine.resolve(name, "thing")
            if named.name == name:  # and not whatever replaces it
                yield name, named.label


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
        label=entry.label,
        editor_number=entry.editor_number,
    )
