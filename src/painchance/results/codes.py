"""Every code that `check` can report. The text is in codes.toml."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from painchance import spelling
from painchance.diagnostics import InputError, Notice, Position
from painchance.results.check import Finding


@dataclass(frozen=True, slots=True)
class Code:
    name: str
    severity: str  # the highest that it is given
    summary: str
    help: str
    why: str = ""
    family: str = ""  # set for a fault of running code, which keeps this code wherever it is met


# They can still be given to --ignore.
_COMPILED = "error", "This is now reported as compile-error.", "Use that code."
RETIRED = {
    **dict.fromkeys(("undefined-parent", "missing-include", "missing-class"), _COMPILED),
    "event-handler": ("note", "Event handlers now run, so this is not reported.", "Drop it."),
}


@cache
def all_codes() -> dict[str, Code]:
    with Path(__file__).with_name("codes.toml").open("rb") as file:
        return {name: Code(name, **values) for name, values in tomllib.load(file).items()}


def look_up(name: str) -> Code:
    """Raises InputError for a name that is no code."""
    key = name.strip().lower()
    if key in RETIRED:
        return Code(key, *RETIRED[key])
    if key not in all_codes():
        close = spelling.closest(key, all_codes(), likeness=0.6)
        hint = f"did you mean {close[0]}?" if close else "`check --explain all` lists them"
        raise InputError(f"there is no code {name!r}: {hint}")
    return all_codes()[key]


def found(
    code: str,
    position: Position | None,
    message: str,
    *,
    path: str = "",
    help: str = "",
    severity: str = "",
) -> Finding:
    """With the code's own severity and help, unless others are given."""
    file, line = (position.file, position.line) if position else ("", 0)
    usual = all_codes()[code]
    return Finding(code, severity or usual.severity, file, line, message, help or usual.help, path)


def of_notice(notice: Notice) -> Finding:
    code = notice.code if notice.code in all_codes() else "load-notice"
    return found(code, notice.position, notice.message)
