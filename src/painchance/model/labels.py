"""The one name that a person is shown for an actor, and the forms in which he may type it back.

An actor's `name` is for programs: `the-duke-of-hell-i`. Its `label` is for people: "The Duke of
Hell I". No two actors of a game have the same label, and typing a label gives its actor.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.model.setup import Names, Role

_EDITOR_NUMBER = re.compile(r"(?:doomednum|ednum|editor(?:[ _-]?number)?)[ _:=#-]*([0-9]{1,9})")


def label_of(game: Names, name: str, role: Role = "thing") -> str:
    """For a name in a result. One that the game does not know stays as it is."""
    with suppress(InputError):
        return game.resolve(name, role).label
    return name


def labels_of(game: Names, names: Iterable[str], role: Role = "thing") -> dict[str, str]:
    return {it: label_of(game, it, role) for it in dict.fromkeys(names)}


def in_words(name: str) -> str:
    """`hell-knight` as "Hell knight"."""
    words = " ".join(re.split(r"[-_]+", name)).strip()
    return words[:1].upper() + words[1:]


def editor_number_in(text: str) -> int | None:
    """`ednum-3001`, `editor 3001` or `DoomEdNum=3001`. A bare number is not one."""
    found = _EDITOR_NUMBER.fullmatch(text.strip().casefold())
    return int(found[1]) if found else None
