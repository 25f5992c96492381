"""The order in which people are shown a game's actors."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol, TypeVar

STATUSES = "new", "changed", "stock"


class _HasStatus(Protocol):
    @property
    def status(self) -> str: ...


T = TypeVar("T", bound=_HasStatus)


def own_first(actors: Iterable[T]) -> list[T]:
    """What the mod adds, then what it changes, then the rest. JSON keeps the game's order."""
    return sorted(actors, key=lambda it: STATUSES.index(it.status))
