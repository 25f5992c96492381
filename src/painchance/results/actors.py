"""A game's actors as an engine lists them, and the order in which people are shown them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from painchance.diagnostics import Position

STATUSES = "new", "changed", "stock"


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    name: str
    title: str
    number: int | None
    health: int | None
    status: str
    position: Position | None
    label: str = ""  # what people are shown
    editor_number: int | None = None
    has_stock_name: bool = False  # where a mod is a whole game, and so all its actors are new


@dataclass(frozen=True, slots=True)
class Property:
    name: str
    value: str
    stock: str | None = None  # the stock value, where it differs
    position: Position | None = None


class _HasStatus(Protocol):
    @property
    def status(self) -> str: ...


T = TypeVar("T", bound=_HasStatus)


def own_first(actors: Iterable[T]) -> list[T]:
    """What the mod adds, then what it changes, then the rest. JSON keeps the game's order."""
    return sorted(actors, key=lambda it: STATUSES.index(it.status))
