"""Which definitions differ between two mods, in the words of `show`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from painchance.diagnostics import InputError
from painchance.model.engine import Engine
from painchance.model.labels import labels_of
from painchance.results.balance import STATE, UNNAMED, WHOLE, DiffResult, Edit
from painchance.results.show import Entry, Sequence, ShowResult
from painchance.runner.stopping import stop_if_asked
from painchance.show.chain import Chains
from painchance.show.run import labelled_actors, show_actor

_Show = Callable[[Entry], ShowResult | None]


def find_edits(old: Engine, new: Engine) -> tuple[Edit, ...]:
    show_old, show_new = _shower(old), _shower(new)
    olds, news = old.actors(), new.actors()
    moved = _find_moved(_by_content(olds, show_old), _by_content(news, show_new))
    # One whose name has passed to another thing must not be taken for that thing.
    names = {it: f"{it} (old)" for it in moved.values()}
    names |= {was: now for was, now in old.renamed_in(new).items() if now not in names} | moved
    before, after = _keyed(olds, names), _keyed(news, {})
    edits: list[Edit] = []
    for key, actor in (before | after).items():
        kind = actor.kind
        if key not in before or key not in after:
            said = actor.title if actor.title.startswith("replaces ") else "present"
            sides = ("", said) if key in after else (said, "")
            edits.append(Edit(kind, actor.name, WHOLE, *sides))
        elif {before[key].status, actor.status} != {"stock"}:
            first, second = show_old(before[key]), show_new(actor)
            was, now = _facts(first, second), _facts(second, first)
            for name in was | now:
                renumbered = UNNAMED.sub(lambda it: names.get(it[0], it[0]), was.get(name, ""))
                if renumbered != now.get(name, ""):
                    edits.append(Edit(kind, actor.name, name, was.get(name, ""), now.get(name, "")))
    return (*edits, *old.other_edits(new))


def labelled(diff: DiffResult, old: Engine, new: Engine) -> DiffResult:
    """With a label for each name in it: the new mod's, unless only the old one has the actor."""
    labels: dict[str, str] = {}
    if diff.definitions or diff.has_staggers:
        labels = {it.name: it.label for game in (old, new) for it in labelled_actors(game)}
        texts = (text for it in diff.definitions for text in (it.name, it.old, it.new))
        words = {word for text in texts for word in re.split(r"[^\w-]+", text)}
        words |= {it.monster for it in diff.changes} | {it.monster for it in diff.undecided}
        words |= {word for it in diff.unmatched for word in re.split(r"[^\w-]+", it)}
        labels = {name: it for name, it in labels.items() if name in words}
    for game, cells in (old, diff.removed), (new, diff.added):
        labels |= labels_of(game, (it.weapon for it in cells), "fighter")
        labels |= labels_of(game, (it.monster for it in cells), "monster")
    entrants = diff.after.weapons + diff.after.monsters if diff.after else ()
    labels |= {it.name: it.label for it in entrants}
    retitled = {it.name for it in diff.definitions if it.property == "name"}
    was = {it.name: it.label for it in (labelled_actors(old) if retitled else ())}
    return replace(diff, labels=labels, old_labels={it: was[it] for it in was if it in retitled})


def _by_content(actors: list[Entry], show: _Show) -> dict[str, list[str]]:
    """The things with no names, by all that is known of them but each other's numbers."""
    found: dict[str, list[str]] = {}
    for actor in actors:
        if UNNAMED.fullmatch(actor.name) and actor.status != "stock":
            content = UNNAMED.sub("", repr(sorted(_facts(show(actor), None).items())))
            found.setdefault(content, []).append(actor.name)
    return found


def _find_moved(old: dict[str, list[str]], new: dict[str, list[str]]) -> dict[str, str]:
    moved: dict[str, str] = {}
    for content, names in old.items():
        if len(names) == len(alike := new.get(content, [])):
            moved |= zip(names, alike, strict=True)
    return moved


def _keyed(actors: list[Entry], names: dict[str, str]) -> dict[tuple[bool, str], Entry]:
    return {(it.kind == "weapon", names.get(it.name, it.name).lower()): it for it in actors}


def _shower(engine: Engine) -> _Show:
    return cache(partial(_shown, engine, Chains(engine.state_graph)))


def _shown(engine: Engine, chains: Chains, actor: Entry) -> ShowResult | None:
    stop_if_asked()
    try:  # a weapon and its pickup may share a name
        return show_actor(
            engine, actor.name, "fighter" if actor.kind == "weapon" else "thing", chains
        )
    except InputError:
        return None


def _facts(shown: ShowResult | None, other: ShowResult | None) -> dict[str, str]:
    """`show` leaves out dull stock values, but the other side has them if it changed them."""
    if shown is None:
        return {}
    facts = {it.name: it.stock for it in (other.properties if other else ()) if it.stock}
    own: dict[str, list[str]] = {}
    for it in shown.properties:
        own.setdefault(it.name, []).append(it.value)
    facts |= {name: "; ".join(values) for name, values in own.items()}
    # Where a sequence starts is of no interest beside what is in it.
    facts = {name: it for name, it in facts.items() if not name.endswith("_frame")}
    facts |= {"name": shown.title} if shown.title and not UNNAMED.fullmatch(shown.name) else {}
    return facts | {STATE + label: _text(it) for it in shown.states for label in it.labels}


def _text(sequence: Sequence) -> str:
    lines = [(it.sprite, it.letters, str(it.tics), *it.keywords, it.call) for it in sequence.lines]
    lines.append((sequence.end, sequence.next or ""))
    return "; ".join(" ".join(filter(None, it)) for it in lines)
