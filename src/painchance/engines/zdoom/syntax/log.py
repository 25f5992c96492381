"""What a compilation finds. It goes on past an error, so that one run gives them all."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position

MOST_ERRORS: Final = 1000
WARNING: Final = "compile-warning"


@final
class Message:
    def __init__(
        self, position: Position, cause: str, fix: str, code: str = "compile-error"
    ) -> None:
        self.position = position
        self.cause = cause
        self.fix = fix  # a sentence
        self.code = code  # of `check`
        self.is_gap = False  # something is only missing, as from an excerpt, so fights can go on


@final
class Log:
    def __init__(self) -> None:
        self.errors: list[Message] = []  # the engine does not start
        self.warnings: list[Message] = []  # it starts, but not as the author meant
        # Each of the engine's names that the mod uses and the built-in library lacks, with its
        # first use. Whatever depends on one is not judged.
        self.unjudged: dict[str, Position] = {}
        self._seen: set[tuple[str, int, str]] = set()

    def error(self, file: str, line: i64, cause: str, fix: str) -> None:
        if self._is_new(file, line, cause):
            if len(self.errors) >= MOST_ERRORS:
                raise LimitError(f"there are more than {MOST_ERRORS} errors", Position(file, line))
            self.errors.append(Message(Position(file, line), cause, fix))

    def gap(self, file: str, line: i64, cause: str, fix: str) -> None:
        known = len(self.errors)
        self.error(file, line, cause, fix)
        for it in self.errors[known:]:
            it.is_gap = True

    def warn(self, file: str, line: i64, cause: str, fix: str, code: str = WARNING) -> None:
        if self._is_new(file, line, cause):
            self.warnings.append(Message(Position(file, line), cause, fix, code))

    def cannot_judge(self, file: str, line: i64, name: str) -> None:
        if name not in self.unjudged:
            self.unjudged[name] = Position(file, line)

    def _is_new(self, file: str, line: int, cause: str) -> bool:
        """A mixin's code is compiled once for each class that uses it."""
        known = len(self._seen)
        self._seen.add((file, line, cause))
        return len(self._seen) > known
