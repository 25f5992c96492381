"""What `run` answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from painchance.diagnostics import InputError, Position


@dataclass(frozen=True, slots=True)
class RunResult:
    function: str
    output: str  # what it printed
    seed: int
    library: str  # "built-in", or the path of the engine's own

    def as_json(self) -> dict[str, Any]:
        return {"format": 1, **asdict(self)}


class ScriptError(InputError):
    """The scripts do not compile, or the run was aborted."""

    def __init__(
        self, code: str, lines: Sequence[tuple[Position | None, str]], output: str = ""
    ) -> None:
        super().__init__(lines[0][1], lines[0][0])
        self.args = code, lines, output
        self.code = code  # compile-error, vm-abort, endless or unsupported
        self.lines = tuple(lines)  # every compile error; or the cause, then the callers
        self.output = output  # what was printed before it
