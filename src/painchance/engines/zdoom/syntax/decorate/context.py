"""What the reader of an expression must ask the compiler: DECORATE is read by its types."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from mypy_extensions import i64

# How an argument is read
NUMBER: Final = 0
SOUND: Final = 1
NAME: Final = 2  # or a class
TEXT: Final = 3
COLOR: Final = 4
LABEL: Final = 5
IMPOSSIBLE: Final = 6  # DECORATE has no way to write one
ANYTHING: Final = 7  # its type has an error, or is not known


@final
class Signature:
    def __init__(
        self, name: str, readings: bytes, optional: list[bool], has_ellipsis: bool
    ) -> None:
        self.name = name
        self.key = name.lower()
        self.readings = readings
        self.optional = optional
        self.has_ellipsis = has_ellipsis


class Context:
    """The actor that is being read, if any."""

    def signature(self, key: str) -> Signature | None:
        raise NotImplementedError

    def may_have(self, key: str) -> bool:
        """Whether the real engine may have a function that `signature` does not know."""
        raise NotImplementedError

    def special(self, key: str) -> tuple[int, int, int] | None:
        """A line special's number, and its least and most arguments."""
        raise NotImplementedError

    def color(self, text: str) -> i64:
        raise NotImplementedError

    def cannot_judge(self, line: i64, name: str) -> None:
        raise NotImplementedError

    def gap(self, line: i64, cause: str, fix: str) -> None:
        raise NotImplementedError

    def function_names(self) -> Iterable[str]:
        raise NotImplementedError

    def suggest(self, name: str, known: Iterable[str], otherwise: str) -> str:
        raise NotImplementedError
