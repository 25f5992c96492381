"""Which definitions differ between two mods, in the words of `show`."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.defs import Definition
from painchance.diagnostics import InputError
from painchance.lab.balance.results import Edit
from painchance.lab.balance.ring import Ring
from painchance.lab.show.result import Entry, Sequence, ShowResult

STATE = "state "  # begins the property of an edit to a sequence of frames
WHOLE = "definition"  # the property of an actor that is added or removed


def find_edits(old: Ring, new: Ring) -> tuple[Edit, ...]:
    by_number = old.is_numbered and new.is_numbered
    before, after = _actors(old, by_number), _actors(new, by_number)
    edits: list[Edit] = []
    for key, actor in (before | after).items():
        kind = "weapon" if actor.kind == "weapon" else "thing"
        if key not in before or key not in after:
            said = actor.title if actor.title.startswith("replaces ") else "present"
            sides = ("", said) if key in after else (said, "")
            edits.append(Edit(kind, actor.name, WHOLE, *sides))
        elif {before[key].status, actor.status} != {"stock"}:
            first, second = _shown(old, before[key]), _shown(new, actor)
            was, now = _facts(first, second), _facts(second, first)
            for name in was | now:
                if was.get(name) != now.get(name):
                    edits.append(Edit(kind, actor.name, name, was.get(name, ""), now.get(name, "")))
    if old.zdoom is None and new.zdoom is None:
        ours, theirs = old.definitions, new.definitions
        for one, other in zip(ours.ammo, theirs.ammo, strict=False):
            edits += _plain_edits("ammo", other.name, one, other)
        edits += _plain_edits("misc", "misc", ours.misc, theirs.misc)
    return tuple(edits)


def _actors(ring: Ring, by_number: bool) -> dict[tuple[bool, object], Entry]:
    actors = ring.shelf.listing().actors
    return {(it.kind == "weapon", it.number if by_number else it.name.lower()): it for it in actors}


def _shown(ring: Ring, actor: Entry) -> ShowResult | None:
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
    facts |= {"name": shown.title} if shown.title else {}
    return facts | {STATE + label: _text(it) for it in shown.states for label in it.labels}


def _text(sequence: Sequence) -> str:
    lines = [(it.sprite, it.letters, str(it.tics), *it.keywords, it.call) for it in sequence.lines]
    lines.append((sequence.end, sequence.next or ""))
    return "; ".join(" ".join(filter(None, it)) for it in lines)


def _plain_edits(kind: str, name: str, old: Definition, new: Definition) -> Iterator[Edit]:
    if type(old) is type(new):
        for field in old.differences(new):
            yield Edit(kind, name, field, str(getattr(old, field)), str(getattr(new, field)))
