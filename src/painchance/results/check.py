"""What `check` answers."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from painchance.diagnostics import Position

ERROR, WARNING, NOTE = SEVERITIES = "error", "warning", "note"
SEE_AGAIN = "See it again with: "  # begins a help that is a command


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: str  # "error", "warning" or "note"
    file: str  # empty where no line of the mod is to blame
    line: int  # 0 where the file has no lines
    message: str
    help: str  # a fix to try
    path: str = ""  # how the game gets there
    source: str = ""  # the text of that line

    def __str__(self) -> str:
        place = f"{Position(self.file, self.line)}: " if self.file else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}"


@dataclass(frozen=True, slots=True, repr=False)
class CheckResult:
    """The findings, in the order of their files and lines."""

    rules: str
    findings: tuple[Finding, ...]
    fights: int = 0  # how many were played
    not_checked: tuple[str, ...] = ()  # a sentence for each part of the mod that the verdict omits
    library: str | None = None  # under GZDoom: "built-in", or the path of the engine's own

    @property
    def errors(self) -> tuple[Finding, ...]:
        """Those that mean that the game will misbehave."""
        return self._of(ERROR)

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return self._of(WARNING)

    @property
    def notes(self) -> tuple[Finding, ...]:
        return self._of(NOTE)

    def as_json(self) -> dict[str, Any]:
        findings = [asdict(it) for it in self.findings]
        return {
            "format": 1,
            "rules": self.rules,
            "fights": self.fights,
            "findings": findings,
            "not_checked": list(self.not_checked),
            "library": self.library,
        }

    def __repr__(self) -> str:
        lines = [*map(str, self.findings), *(f"not checked: {it}" for it in self.not_checked)]
        return "\n".join(lines) or f"No findings under the {self.rules} rules."

    def _of(self, severity: str) -> tuple[Finding, ...]:
        return tuple(it for it in self.findings if it.severity == severity)
