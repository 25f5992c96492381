"""What can be read from a function's statements, without running it."""

from __future__ import annotations

import struct
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from painchance.engines.quake.vm import opcodes as op
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.words import reference

_STATEMENT = struct.Struct("<4H")
_LONGEST = 2000  # statements of one function that are read


class Frame(NamedTuple):
    """The `[frame, next]` that begins a frame function."""

    number: float
    next: int


class Code:
    def __init__(self, program: Program) -> None:
        self._program = program
        starts = {it.first_statement for it in program.progs.functions}
        self._starts = sorted(starts | {program.statement_count})
        self._frames: dict[int, Frame | None] = {}

    def function(self, value: float) -> int:
        """The QuakeC function that a word names, or 0."""
        number = reference(value)
        is_there = 0 < number < self._program.function_count
        return number if is_there and self._program.first_statement[number] > 0 else 0

    def source(self, function: int) -> str:
        return self._program.progs.functions[function].source

    def frame(self, function: int) -> Frame | None:
        if function not in self._frames:
            values = self._program.initial_globals
            frames = (
                Frame(values[a], self.function(values[b]))
                for opcode, a, b, _ in self._statements(function)
                if opcode == op.STATE
            )
            self._frames[function] = next(frames, None)
        return self._frames[function]

    def frames_called(self, function: int, depth: int = 2) -> list[int]:
        """The frame functions that it calls: itself, or through others of its file."""
        values, found = self._program.initial_globals, []
        calls = (a for code, a, _, _ in self._statements(function) if op.CALL0 <= code <= op.CALL8)
        for called in filter(None, dict.fromkeys(self.function(values[it]) for it in calls)):
            if self.frame(called):
                found.append(called)
            elif depth > 1 and self.source(called) == self.source(function):
                found += self.frames_called(called, depth - 1)
        return list(dict.fromkeys(found))

    def _statements(self, function: int) -> Iterator[tuple[int, ...]]:
        first = self._program.first_statement[function]
        end = min(self._starts[bisect_right(self._starts, first)], first + _LONGEST)
        raw = self._program.progs.statements
        return _STATEMENT.iter_unpack(raw[first * _STATEMENT.size : end * _STATEMENT.size])
