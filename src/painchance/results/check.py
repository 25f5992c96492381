"""What `check` answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from painchance.diagnostics import Position
from painchance.spelling import first_few

ERROR, WARNING, NOTE = SEVERITIES = "error", "warning", "note"
SEE_AGAIN = "See it again with: "  # begins a help that is a command
_IN_MAP = ("map", "x", "y", "skills")
_SKILLS = 5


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
    built: str = ""  # where it was moved to a DECOHack source: its place in the built patch
    map: str | None = None  # this and the rest only for a finding that lies in a map
    x: float | None = None  # None where it is about the whole map
    y: float | None = None
    skills: tuple[int, ...] = ()  # those on which it holds, in single player

    @property
    def place(self) -> str:
        """Such as "MAP07 at (64, -128), on skills 1 and 2". Empty if it lies in no map."""
        if self.map is None:
            return ""
        at = "" if self.x is None or self.y is None else f" at ({self.x:.8g}, {self.y:.8g})"
        return f"{self.map}{at}, on {skills_in_words(self.skills)}"

    def as_json(self) -> dict[str, Any]:
        found = asdict(self) | {"skills": list(self.skills)}
        return {key: it for key, it in found.items() if self.map is not None or key not in _IN_MAP}

    def __str__(self) -> str:
        file = f"{Position(self.file, self.line)}: " if self.file else ""
        place = f" ({self.place})" if self.place else ""
        return f"{file}{self.severity}[{self.code}]: {self.message}{place}"


def skills_in_words(skills: Sequence[int]) -> str:
    if len(skills) in (0, _SKILLS):
        return "every skill"
    return f"skill{'s' * (len(skills) > 1)} {first_few(list(map(str, skills)))}"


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
        findings = [it.as_json() for it in self.findings]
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
