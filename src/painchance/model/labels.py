"""The one name that a person is shown for an actor, and the forms in which he may type it back.

An actor's `name` is for programs: `the-duke-of-hell-i`. Its `label` is for people: "The Duke of
Hell I". No two actors of a game have the same label, and typing a label gives its actor.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from painchance.diagnostics import InputError
from painchance.model.setup import Names, Role, read_side

# EDF's things and weapons have no numbers.
_NUMBERED = re.compile(
    r"\b(?P<what>thing|weapon) (?:(?P<number>[0-9]+) \((?P<name>[\w-]+)\)|(?P<alone>\w[\w-]*))"
)
_FIGHT = re.compile(r"([\w+-]+) against ([\w+-]+)")
_EDITOR_NUMBER = re.compile(r"(?:doomednum|ednum|editor(?:[ _-]?number)?)[ _:=#-]*([0-9]{1,9})")


def label_of(game: Names, name: str, role: Role = "thing") -> str:
    """For a name or a side in a result. One that the game does not know stays as it is."""
    with suppress(InputError):
        return game.resolve(name, role).label
    with suppress(InputError):
        return read_side(game, name, role).label
    return name


def labels_of(game: Names, names: Iterable[str], role: Role = "thing") -> dict[str, str]:
    return {it: label_of(game, it, role) for it in dict.fromkeys(names)}


def property_label(game: Names, name: str) -> str:
    """`dark-imp.health` as "Dark Imp.health", which can be typed as well."""
    owner, dot, rest = name.partition(".")
    label = label_of(game, owner, "fighter") if dot and owner != "frame" else owner
    return name if "." in label else label + dot + rest


def relabel(game: Names, message: str) -> str:
    """For a message of the simulator or of `check`, which has "thing 200 (dark-imp)"."""

    def labelled(found: re.Match[str]) -> str:
        what, name = found["what"], found["name"] or found["alone"]
        with suppress(InputError):
            named = game.resolve(name, "weapon" if what == "weapon" else "thing")
            if named.name == name:
                number = f" ({what} {found['number']})" if found["number"] else ""
                return named.label.removesuffix(number) + number
        return found[0]

    if sides := _FIGHT.fullmatch(message):
        return (
            f"{label_of(game, sides[1], 'fighter')} against {label_of(game, sides[2], 'monster')}"
        )
    return _NUMBERED.sub(labelled, message)


def in_words(name: str) -> str:
    """`hell-knight` as "Hell knight"."""
    words = " ".join(re.split(r"[-_]+", name)).strip()
    return words[:1].upper() + words[1:]


def editor_number_in(text: str) -> int | None:
    """`ednum-3001`, `editor 3001` or `DoomEdNum=3001`. A bare number is not one."""
    found = _EDITOR_NUMBER.fullmatch(text.strip().casefold())
    return int(found[1]) if found else None
