"""Where a value came from, and what is wrong with it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a user's file. A lump or archive member reads `mod.wad:DEHACKED`."""

    file: str
    line: int = 0  # 0 where the file has no lines

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that a user should know about a mod that still loads."""

    code: str
    message: str
    position: Position | None = None

    def __str__(self) -> str:
        return f"{self.position}: {self.message}" if self.position else self.message


class InputError(Exception):
    """Bad input or usage. The commands print it and exit with status 2."""

    def __init__(self, cause: str, position: Position | None = None) -> None:
        super().__init__(cause, position)
        self.cause = cause
        self.position = position

    def __str__(self) -> str:
        return f"{self.position}: {self.cause}" if self.position else self.cause
