"""What `diff` says of the definitions that differ."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from painchance.report.show.words import property_name
from painchance.results.balance import CODE, STATE, WHOLE, DiffResult, Edit
from painchance.spelling import name_key, some

_ARGUMENT = re.compile(r"\b(?!sound)(\w+)=([\w-]+)")
_UNNAMED = re.compile(r"(?:extra )?thing [0-9]+(?: \(thing [0-9]+\))?", re.IGNORECASE)
_MOST_STATES = 6
_MOST_WHOLES = 12
_MOST_UNNAMED = 10  # more are most likely a compiler's renumbering


def edits(result: DiffResult) -> list[Edit]:
    """With labels for names. A title that only spells out the stock name is no change."""
    found = (_labelled(result, it) for it in result.definitions)
    return [it for it in found if it.property != "name" or name_key(it.old) != name_key(it.new)]


def _labelled(result: DiffResult, edit: Edit) -> Edit:
    def argument(found: re.Match[str]) -> str:
        label = result.label(found[2])
        return found[0] if label == found[2] else f'{found[1]}="{label}"'

    if edit.kind == CODE:
        return edit
    is_actor = edit.kind in ("weapon", "monster", "thing")
    name = result.label(edit.name) if is_actor else edit.name.capitalize()
    old, new = edit.old, edit.new
    if edit.property == "drop":
        old, new = result.label(old), result.label(new)
    elif edit.property == "name" and is_actor:
        old, new = result.old_labels.get(edit.name, old or name), name
    elif edit.property.startswith(STATE):
        old, new = _ARGUMENT.sub(argument, old), _ARGUMENT.sub(argument, new)
    spelled = property_name(edit.property)
    return replace(edit, name=name, property=spelled, old=old, new=new)


def summary(found: Sequence[Edit]) -> Iterator[str]:
    """A line for each actor that changed, and one each for those added and removed."""
    unnamed = {it.name for it in found if it.kind == "thing" and _UNNAMED.fullmatch(it.name)}
    unnamed = unnamed if len(unnamed) > _MOST_UNNAMED else set()
    found = [it for it in found if it.name not in unnamed]
    changed = (it for it in found if it.property != WHOLE)
    for (_, name), group in groupby(changed, lambda it: (it.kind, it.name)):
        yield f"{name}: {'; '.join(_changes(group))}"
    for how, side in ("Added", "new"), ("Removed", "old"):
        wholes = ((it.name, getattr(it, side)) for it in found if it.property == WHOLE)
        if names := [name + f" ({it})" * (it != "present") for name, it in wholes if it]:
            rest = len(names) - _MOST_WHOLES
            more = f", and {rest} more, which --markdown lists" if rest > 0 else ""
            yield f"{how}: {', '.join(names[:_MOST_WHOLES])}{more}"
    if unnamed:
        yield f"And {len(unnamed)} things with no names, which --markdown lists"


def _changes(group: Iterable[Edit]) -> Iterator[str]:
    states = []
    for it in sorted(group, key=lambda it: it.property != "name"):
        if it.property.startswith(STATE):
            states.append(it.property.removeprefix(STATE))
        elif it.kind == CODE and it.property.startswith(("function ", "declarations")):
            yield f"{it.property} {_code_change(it)}"
        elif it.property == "name":
            yield f"was called {it.old}"
        elif it.property == "flags":
            was, now = (set(flags.split()) - {"none"} for flags in (it.old, it.new))
            yield " ".join(sorted({f"+{x}" for x in now - was} | {f"-{x}" for x in was - now}))
        else:
            yield f"{it.property} {it.old or 'none'} -> {it.new or 'none'}"
    if states:
        yield f"frames of {some(states, _MOST_STATES)}"


def _code_change(edit: Edit) -> str:
    """The words that differ, with a few on each side."""
    if not (edit.old and edit.new):
        return "added" if edit.new else "removed"
    old, new = edit.old.split(), edit.new.split()
    unlike = [at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]]
    start = max(min(unlike, default=min(len(old), len(new))) - 2, 0)
    return " -> ".join(
        "`" + "... " * (start > 0) + " ".join(it[start:][:8]) + " ..." * (len(it) > start + 8) + "`"
        for it in (old, new)
    )
