"""Every code that `check` can report. The text is in codes.toml."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from importlib import resources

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


_TEXT = resources.files("painchance.results").joinpath("codes.toml").read_text(encoding="utf-8")
CODES = {name: Code(name, **values) for name, values in tomllib.loads(_TEXT).items()}
# They can still be given to --ignore.
_COMPILED = "error", "This is now reported as compile-error.", "Use that code."
RETIRED = {
    **dict.fromkeys(("undefined-parent", "missing-include", "missing-class"), _COMPILED),
    "event-handler": ("note", "Event handlers now run, so this is not reported.", "Drop it."),
}


def look_up(name: str) -> Code:
    """Raises InputError for a name that is no code."""
    key = name.strip().lower()
    if key in RETIRED:
        return Code(key, *RETIRED[key])
    if key not in CODES:
        close = spelling.closest(key, CODES, likeness=0.6)
        hint = f"did you mean {close[0]}?" if close else "`check --explain all` lists them"
        raise InputError(f"there is no code {name!r}: {hint}")
    return CODES[key]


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
    usual = CODES[code]
    return Finding(code, severity or usual.severity, file, line, message, help or usual.help, path)


def of_notice(notice: Notice) -> Finding:
    code = notice.code if notice.code in CODES else "load-notice"
    return found(code, notice.position, notice.message)
