"""Which definitions differ between two mods, in the words of `show`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import Definition
from painchance.engines.doom.engine import DoomEngine
from painchance.engines.doom.names import is_monster, thing_names
from painchance.results.balance import Edit
from painchance.results.show import Entry, Sequence, ShowResult

STATE = "state "  # begins the property of an edit to a sequence of frames
WHOLE = "definition"  # the property of an actor that is added or removed
UNNAMED = re.compile(r"(?<![\w-])(?:extra-)?thing-[0-9]+(?![\w-])")

_Show = Callable[[Entry], ShowResult | None]


def find_edits(old: DoomEngine, new: DoomEngine) -> tuple[Edit, ...]:
    show_old, show_new = _shower(old), _shower(new)
    olds, news = old.shelf.listing().actors, new.shelf.listing().actors
    moved = _find_moved(_by_content(olds, show_old), _by_content(news, show_new))
    # One whose name has passed to another thing must not be taken for that thing.
    names = {it: f"{it} (old)" for it in moved.values()}
    names |= {was: now for was, now in find_renamed(old, new).items() if now not in names} | moved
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
    if old.zdoom is None and new.zdoom is None:
        ours, theirs = old.definitions, new.definitions
        for one, other in zip(ours.ammo, theirs.ammo, strict=False):
            edits += _plain_edits("ammo", other.name, one, other)
        edits += _plain_edits("misc", "misc", ours.misc, theirs.misc)
    return tuple(edits)


def find_renamed(old: DoomEngine, new: DoomEngine) -> dict[str, str]:
    """The new name of each thing that kept its number, where neither name is in the other mod.

    Names come first, because a compiler such as DECOHack renumbers a mod's things.
    """
    if any(it.zdoom is not None or it.mod.family != "doom" for it in (old, new)):
        return {}
    was, now = thing_names(old.definitions), thing_names(new.definitions)
    gone, come = {*was.values()} - {*now.values()}, {*now.values()} - {*was.values()}
    pairs = ((it, name) for it, name in was.items() if name in gone and now.get(it) in come)
    return {
        name: now[it]
        for it, name in pairs
        if is_monster(old.definitions.things[it]) == is_monster(new.definitions.things[it])
    }


def _by_content(actors: tuple[Entry, ...], show: _Show) -> dict[str, list[str]]:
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


def _keyed(actors: tuple[Entry, ...], names: dict[str, str]) -> dict[tuple[bool, str], Entry]:
    return {(it.kind == "weapon", names.get(it.name, it.name).lower()): it for it in actors}


def _shower(ring: DoomEngine) -> _Show:
    return cache(partial(_shown, ring))


def _shown(ring: DoomEngine, actor: Entry) -> ShowResult | None:
    # A weapon and its pickup may share a name.
    is_by_number = ring.zdoom is None and actor.kind != "weapon" and actor.number is not None
    try:
        return ring.shelf.show(str(actor.number) if is_by_number else actor.name)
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


def _plain_edits(kind: str, name: str, old: Definition, new: Definition) -> Iterator[Edit]:
    if type(old) is type(new):
        for field in old.differences(new):
            yield Edit(kind, name, field, str(getattr(old, field)), str(getattr(new, field)))
