"""The findings of `check`, for a terminal."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from painchance.diagnostics import Position
from painchance.results.check import ERROR, NOTE, SEVERITIES, WARNING, CheckResult, Finding
from painchance.results.codes import Code

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_STYLES = {ERROR: "red", WARNING: "yellow", NOTE: "bold"}
_MOST_OF_A_CODE = 5


def show_check(result: CheckResult, out: Terminal, everything: bool = False) -> None:
    """Errors come last, where a long report ends on the screen."""
    counts: Counter[str] = Counter()
    for finding in (*result.notes, *result.warnings):
        counts[finding.code] += 1
        if everything or counts[finding.code] <= _MOST_OF_A_CODE:
            _show_finding(finding, out)
    for finding in result.errors:
        _show_finding(finding, out)
    over = [f"{n - _MOST_OF_A_CODE} {code}" for code, n in counts.items() if n > _MOST_OF_A_CODE]
    if over and not everything:
        out.paragraph(f"Not shown without --all: {', '.join(over)}.", "dim")
    totals = Counter(it.severity for it in result.findings)
    parts = [f"{totals[it]} {it}{'s' * (totals[it] != 1)}" for it in SEVERITIES if totals[it]]
    fights = f", after {result.fights} fights" if result.fights else ""
    out.paragraph(f"Found {', '.join(parts) or 'nothing'} under the {result.rules} rules{fights}.")


def show_code(code: Code, out: Terminal) -> None:
    out.paragraph(f"{code.name} ({code.severity}): {code.summary}", "bold")
    for text in filter(None, (code.why, f"Fix: {code.help}")):
        out.section(text, "")


def show_codes(codes: list[Code], out: Terminal) -> None:
    for code in codes:
        out.paragraph(f"{code.name} ({code.severity}): {code.summary}", indent=4)


def _show_finding(finding: Finding, out: Terminal) -> None:
    """A place and a command are never folded, so that they can be clicked and copied."""
    out.message(f"{finding.severity}[{finding.code}]", finding.message, _STYLES[finding.severity])
    margin = " " * len(str(finding.line))
    if finding.file:
        out.row(f"{margin}--> {Position(finding.file, finding.line)}")
    if finding.source:
        out.row(f"{finding.line} | {finding.source.expandtabs(4)}")
    hang = len(f"{margin} = help: ")
    if finding.path:
        out.message(f"{margin} = path", finding.path, indent=hang)
    if "painchance duel " in finding.help:
        out.row(f"{margin} = help: {finding.help}")
    else:
        out.message(f"{margin} = help", finding.help, indent=hang)
    out.line()
