"""The verdicts of `test`, for a terminal and as SARIF."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from painchance.diagnostics import Position
from painchance.report import sarif
from painchance.report.duel.words import name_rules
from painchance.report.text import counted
from painchance.results.check import ERROR, SEE_AGAIN, WARNING
from painchance.results.expect import MET, MISSED, UNSURE, VERDICTS, Expectation, TestResult
from painchance.shell import command_line

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal

_STYLES = {MET: "green", UNSURE: "yellow", MISSED: "bold red"}
_MARGIN = len(MISSED) + 2
_RULES = {
    MISSED: ("goal-missed", ERROR, "A balance goal of painchance.toml is missed."),
    UNSURE: ("goal-unsure", WARNING, "A balance goal seems met, but the figure is in doubt."),
}


def goal_of(it: Expectation) -> str:
    """As in "Super shotgun against Cacodemon: shots<=3 in 90% of fights"."""
    subject = f"{it.name} ({it.subject})" if it.name else it.subject
    share = f" in {it.chance * 100:g}% of fights" if it.chance is not None else ""
    return f"{subject}: {it.target}{share}"


def outcome_of(it: Expectation) -> str:
    """A sentence, or nothing if there is no figure."""
    if it.achieved is None:
        return ""
    bound = it.chance if it.chance is not None else _bound(it.target)

    def shown(value: float) -> str:
        """With enough digits not to look like the bound, or like all or none."""
        scale, marks = (100, (bound, 0, 1)) if it.is_share else (1, (bound,))
        for digits in range(1 if it.is_share else 2, 7):
            if all(
                round(value * scale, digits) != round(m * scale, 7) or value == m for m in marks
            ):
                break
        return f"{value * scale:,.{digits}f}".rstrip("0").rstrip(".") + "%" * it.is_share

    spread = f" ({' to '.join(map(shown, it.ci95))})" if it.ci95 else ""
    fights = counted(it.trials, "fight")
    if not it.trials:
        return f"It is {shown(it.achieved)}{spread}."
    if it.chance is not None:
        return f"It holds in {shown(it.achieved)}{spread} of {fights}."
    return f"It is {shown(it.achieved)}{spread} over {fights}."


def _bound(target: str) -> float:
    number = target.rpartition("=")[2]
    return float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)


def summary_of(result: TestResult) -> str:
    totals = Counter(it.verdict for it in result.expectations)
    count, how = len(result.expectations), f"under the {name_rules(result.rules)}"
    how += f", with {result.library}" if result.library not in (None, "built-in") else ""
    if totals[MET] == count:
        return f"{'The goal is' if count == 1 else f'All {count:,} goals are'} met {how}."
    parts = ", ".join(f"{totals[it]:,} {it}" for it in reversed(VERDICTS) if totals[it])
    return f"Of {counted(count, 'goal')} {how}: {parts}."


def _again(it: Expectation, loading: Sequence[str]) -> str:
    return SEE_AGAIN + command_line(["painchance", *it.command, *loading])


def show_test(result: TestResult, out: Terminal, loading: Sequence[str] = ()) -> None:
    """`loading` are the options that load the same mod, for the commands that are printed."""
    margin = " " * _MARGIN

    def indented(text: str, style: str = "") -> None:
        for line in out.wrap(text, out.width - _MARGIN):
            out.row(margin, (line, style))

    for it in result.expectations:
        first, *rest = out.wrap(goal_of(it), out.width - _MARGIN)
        out.row((it.verdict.ljust(_MARGIN), _STYLES[it.verdict]), first)
        indented(" ".join(rest))
        indented(outcome_of(it), "dim" if it.verdict == MET else "")
        indented(it.problem, "red")
        for sentence in it.doubts:
            indented(sentence, "yellow")
        for sentence in it.notes:
            indented(sentence)
        if it.verdict != MET:
            for file in filter(None, [it.file]):
                out.row(margin, f"--> {Position(file, it.line)}")
            out.row(margin, (_again(it, loading), "dim"))
    out.line()
    out.paragraph(summary_of(result), "bold")


def as_sarif(result: TestResult, loading: Sequence[str] = ()) -> dict[str, Any]:
    """A goal that is met has no result, so that a code host closes its alert."""
    rules = [
        {"id": code, "shortDescription": {"text": text}, "defaultConfiguration": {"level": level}}
        for code, level, text in _RULES.values()
    ]
    results = []
    for it in (it for it in result.expectations if it.verdict != MET):
        lines = [f"{goal_of(it)}.", outcome_of(it), it.problem, *it.doubts, *it.notes]
        code, level, _ = _RULES[it.verdict]
        results.append(
            {
                "ruleId": code,
                "ruleIndex": list(_RULES).index(it.verdict),
                "level": level,
                "message": {"text": "\n".join(filter(None, [*lines, _again(it, loading)]))},
                "locations": [sarif.location(it.file, it.line, it.source)],
            }
        )
    return sarif.log(rules, results, result.warnings, {"library": result.library})
