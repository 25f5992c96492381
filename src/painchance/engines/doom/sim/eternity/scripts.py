"""Script hosts for the 2008 engine: the user's own functions, in place of its Small machines."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import final

# Functions by name, such as "Script3". Each is given three integers.
Host = Mapping[str, Callable[[int, int, int], object]]


@final
class Scripts:
    def __init__(self, game: Host | None = None, level: Host | None = None) -> None:
        self.game = game
        self.level = level
