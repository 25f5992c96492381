"""Finds where to read on after an error that would stop the engine."""

from __future__ import annotations

import re
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.decorate.scanner import Scanner, ScriptError
from painchance.engines.zdoom.syntax.log import Log

_PIECE: Final = re.compile(r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\"|[^"\n])*"?|\w+|\n|\S')
_DEFINITION: Final = re.compile(r'[ \t]*(?:actor[ \t]+[\w"]|#include\b)|const\b|enum\b', re.I)
_ACTOR: Final = re.compile(r'[ \t]*(?:actor[ \t]+[\w"]|#include\b)', re.I)
_CLOSE: Final = re.compile(r"\}|states\b", re.I)
_CONTINUED_AFTER: Final = frozenset(",|(&*=")
_CONTINUED_BEFORE: Final = frozenset(",|(){&*=;")


class LostError(Exception):
    """The rest of this definition cannot be read. The cause has been reported."""


@final
class Recovery:
    """A line is skipped if the braces of its definition match. If not, the definition is."""

    def __init__(self, scanner: Scanner, log: Log, file: str) -> None:
        self.scanner = scanner
        self.log = log
        self.file = file
        self._start: i64 = 0
        self._line: i64 = 1
        self._is_balanced: bool | None = None
        self.last_error_line: i64 = 0
        self.may_lack_labels = False  # a skipped line of this definition may have held one

    def begin_definition(self) -> None:
        """Its first token has just been read."""
        self._start = self.scanner.start
        self._line = self.scanner.line
        self._is_balanced = None
        self.may_lack_labels = False

    def report(self, error: ScriptError) -> None:
        """What is found on the way back to the last error's line only follows from it."""
        if error.line > self.last_error_line:
            self.last_error_line = error.line
            self.log.error(self.file, error.line, error.cause, error.fix)

    def skip_line(self, start: i64, line: i64) -> None:
        """Goes past the line that begins here, with its blocks and the lines that continue it."""
        if self._is_balanced is None:
            self._is_balanced = self._braces_match()
        if not self._is_balanced:
            raise LostError
        source = self.scanner.source
        depth: i64 = 0
        at, last = start, ""
        has_crossed = False
        for found in _PIECE.finditer(source, start):
            piece = found[0]
            if piece == "\n" or piece.startswith(("//", "/*")):
                has_crossed = has_crossed or "\n" in piece
                continue
            at = found.start()
            is_joined = last in _CONTINUED_AFTER or piece in _CONTINUED_BEFORE
            if last and depth == 0 and (_CLOSE.match(piece) or (has_crossed and not is_joined)):
                self.scanner.move_to(at, line + source.count("\n", start, at))
                return
            if piece == "{" or piece == "}":
                depth += 1 if piece == "{" else -1
            if depth < 0:
                break
            last, has_crossed = piece, False
        raise LostError

    def skip_definition(self) -> None:
        source = self.scanner.source
        at: i64 = len(source)
        for found in _PIECE.finditer(source, self._start):
            if found[0] == "\n" and _DEFINITION.match(source, found.end()):
                at = found.end()
                break
        self.scanner.move_to(at, self._line + source.count("\n", self._start, at))

    def _braces_match(self) -> bool:
        source = self.scanner.source
        depth: i64 = 0
        for found in _PIECE.finditer(source, self._start):
            piece = found[0]
            if piece == "{" or piece == "}":
                depth += 1 if piece == "{" else -1
                if depth < 0:
                    return False
            elif piece == "\n" and _ACTOR.match(source, found.end()):
                break
        return depth == 0
