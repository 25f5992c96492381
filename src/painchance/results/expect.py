"""What `test` answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from painchance.results.forms import plain

MET, UNSURE, MISSED = VERDICTS = "met", "unsure", "missed"


@dataclass(frozen=True, slots=True)
class Expectation:
    """One target, for one duel, monster or map."""

    kind: str  # "duel", "threat", "map" or "encounter"
    subject: str  # as people are shown it
    target: str
    chance: float | None  # the share of fights that must meet it; None where it is for the mean
    met: bool  # by `achieved`
    achieved: float | None  # that share, or the figure in the target's unit; None if there is none
    ci95: tuple[float, float] | None = None  # None where nothing is estimated
    is_share: bool = False
    trials: int = 0  # 0 where no fights were counted
    problem: str = ""  # why it is missed, if the figure does not tell
    doubts: tuple[str, ...] = ()  # why the verdict could be wrong
    notes: tuple[str, ...] = ()  # what explains a surprising figure
    command: tuple[str, ...] = ()  # the words after `painchance` that show more, without the mod
    name: str = ""  # the user's own
    file: str = ""
    line: int = 0
    source: str = ""  # the text of that line

    @property
    def verdict(self) -> str:
        """One of VERDICTS. A goal is unsure if it is met, but with `doubts`."""
        return MISSED if not self.met else UNSURE if self.doubts else MET

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, **plain(self)}


@dataclass(frozen=True, slots=True, repr=False)
class TestResult:
    """The goals, in the order in which they are written."""

    __test__ = False  # or pytest takes it for a class of tests

    files: tuple[str, ...]
    rules: str
    expectations: tuple[Expectation, ...]
    warnings: tuple[str, ...] = ()
    library: str | None = None

    @property
    def missed(self) -> tuple[Expectation, ...]:
        return tuple(it for it in self.expectations if it.verdict == MISSED)

    @property
    def unsure(self) -> tuple[Expectation, ...]:
        return tuple(it for it in self.expectations if it.verdict == UNSURE)

    @property
    def passed(self) -> bool:
        return not self.missed

    def as_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "files": list(self.files),
            "rules": self.rules,
            "library": self.library,
            "passed": self.passed,
            "missed": len(self.missed),
            "unsure": len(self.unsure),
            "expectations": [it.as_json() for it in self.expectations],
            "warnings": list(self.warnings),
        }

    def __repr__(self) -> str:
        return "\n".join(f"{it.verdict}: {it.subject}, {it.target}" for it in self.expectations)
