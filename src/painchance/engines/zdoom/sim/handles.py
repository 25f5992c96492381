"""What the engine's own code knows by name, numbered at import so that a tic looks nothing up.

A module declares what it needs, as in `ICE: Final = handles.name("Ice")`. A `Game` finds them all
in its program, and the world gives them out: `world.name(ICE)`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

GENERATORS: Final[list[str]] = []
NAMES: Final[list[str]] = []
CLASSES: Final[list[str]] = []
FIELDS: Final[list[str]] = []
HOOKS: Final[list[str]] = []


def generator(spelling: str) -> i64:
    """For `World.random` and its kin."""
    return _number(GENERATORS, spelling)


def name(text: str) -> i64:
    """For `World.name`."""
    return _number(NAMES, text)


def kind(class_name: str) -> i64:
    """For `World.find_class` and `World.is_a`."""
    return _number(CLASSES, class_name.lower())


def field(class_and_field: str) -> i64:
    """For `World.int_field` and its kin: one that scripts declare, as "Inventory.Owner"."""
    return _number(FIELDS, class_and_field.lower())


def hook(class_and_function: str) -> i64:
    """For `World.virtual` and `World.override`, as "Actor.Touch"."""
    return _number(HOOKS, class_and_function.lower())


def _number(known: list[str], key: str) -> i64:
    if key not in known:
        known.append(key)
    return known.index(key)
