"""Where a piece of a script stands, which decides what its names mean."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

from mypy_extensions import i64

from painchance.diagnostics import Position
from painchance.engines.zdoom.syntax.log import WARNING, Message
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace
from painchance.spelling import closest


@final
class Site:
    def __init__(
        self, program: Program, namespace: Namespace, owner: Class | None, file: str
    ) -> None:
        self.program = program
        self.namespace = namespace
        self.owner = owner
        self.file = file
        self.version: i64 = namespace.version
        self.is_decorate = namespace.is_decorate
        self.is_quiet = False  # for a try that may be repeated, when more is known
        self.errors: i64 = 0
        self.doubts: i64 = 0
        self.worst: Message | None = None  # its first error, or if all are gaps the first of those

    def error(self, line: i64, cause: str, fix: str) -> None:
        self._count(line, cause, fix, False)
        if not self.is_quiet:
            self.program.log.error(self.file, line, cause, fix)

    def gap(self, line: i64, cause: str, fix: str) -> None:
        """An error that says only that something is missing, as it would be from an excerpt."""
        self._count(line, cause, fix, True)
        if not self.is_quiet:
            self.program.log.gap(self.file, line, cause, fix)

    def _count(self, line: i64, cause: str, fix: str, is_gap: bool) -> None:
        self.errors += 1
        if self.worst is None or (self.worst.is_gap and not is_gap):
            self.worst = Message(Position(self.file, line), cause, fix)
            self.worst.is_gap = is_gap

    def warn(self, line: i64, cause: str, fix: str, code: str = WARNING) -> None:
        if not self.is_quiet and not self.namespace.is_library:
            self.program.log.warn(self.file, line, cause, fix, code)

    def error_in_zscript(self, line: i64, cause: str, fix: str) -> None:
        """Too many released mods make these mistakes, so in DECORATE the engine only warns."""
        if self.is_decorate:
            self.warn(line, cause, fix)
        else:
            self.error(line, cause, fix)

    def gap_in_zscript(self, line: i64, cause: str, fix: str, code: str) -> None:
        if self.is_decorate:
            self.warn(line, cause, fix, code)
        else:
            self.gap(line, cause, fix)

    def cannot_judge(self, line: i64, name: str) -> None:
        self.doubts += 1
        if not self.is_quiet:
            self.program.log.cannot_judge(self.file, line, name)

    def suggest(self, name: str, known: Iterable[str], otherwise: str) -> str:
        """A fix for an unknown name. Comparing is slow, so a flood of errors does without."""
        if self.is_quiet or len(self.program.log.errors) > 50:
            return otherwise
        near = closest(name, known)
        return f"Did you mean {near[0]}?" if near else otherwise
