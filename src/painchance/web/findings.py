"""The findings as they stand: those of the quick check, until the one with fights is done."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from painchance.frontend import Profile
from painchance.project.changes import compare
from painchance.results.check import SEVERITIES, Finding
from painchance.web.question import Answer, Question
from painchance.web.reading import Check, Checked, FightCheck


def checks_for(profile: Profile) -> tuple[Check, ...]:
    """Where every check takes fights, there is no quick one."""
    return (FightCheck(),) if profile.is_checked_by_play else (Check(), FightCheck())


@dataclass(frozen=True)
class Findings:
    question: Check
    answer: Answer[Checked]
    first: Answer[Checked]
    fights: Answer[Checked]

    @classmethod
    def of(cls, profile: Profile, look: Callable[[Question[Checked]], Answer[Checked]]) -> Findings:
        answers = {it: look(it) for it in checks_for(profile)}
        fights = answers[FightCheck()]
        question = FightCheck() if fights.value else next(iter(answers))
        return cls(question, answers[question], next(iter(answers.values())), fights)

    @cached_property
    def ordered(self) -> list[Finding]:
        """Errors first; and a rare code before one that fills pages."""
        found = self.answer.shown.result.findings if self.answer.shown else ()
        counts = Counter(it.code for it in found)
        return sorted(
            found, key=lambda it: (SEVERITIES.index(it.severity), counts[it.code], it.code)
        )

    @cached_property
    def came_and_went(self) -> tuple[list[Finding], list[Finding]]:
        answer = self.answer if self.answer.before else self.first
        if not (answer.before and answer.value):
            return [], []
        old = answer.before.result.findings
        # The last save's fights may never have been played, and then theirs is an older answer.
        missed = compare(old, self.first.before.result.findings)[0] if self.first.before else []
        return compare([*old, *missed], answer.value.result.findings)

    @cached_property
    def unconfirmed(self) -> list[Finding]:
        """The errors that only fights found. They are not gone until fights say so."""
        quick, full = self.answer.stale, self.fights.stale
        if self.answer is self.fights or not (quick and full):
            return []
        return compare(quick.result.errors, full.result.errors)[0]

    def count(self, severity: str) -> int:
        return sum(it.severity == severity for it in (*self.ordered, *self.unconfirmed))
