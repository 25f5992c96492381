"""The findings of `check`, for a terminal."""

from __future__ import annotations

from collections import Counter

from painchance.check.codes import CODES, Code
from painchance.diagnostics import Position
from painchance.report.page import BOLD, DIM, RED, YELLOW, Page
from painchance.report.text import printable
from painchance.results.check import ERROR, NOTE, SEVERITIES, WARNING, CheckResult, Finding

_STYLES = {ERROR: RED, WARNING: YELLOW, NOTE: BOLD}
_MOST_OF_A_CODE = 5


def show_check(result: CheckResult, page: Page, everything: bool) -> None:
    """Errors come last, where a long report ends on the screen."""
    counts: Counter[str] = Counter()
    for finding in (*result.notes, *result.warnings):
        counts[finding.code] += 1
        if everything or counts[finding.code] <= _MOST_OF_A_CODE:
            _show_finding(finding, page)
    for finding in result.errors:
        _show_finding(finding, page)
    over = [f"{n - _MOST_OF_A_CODE} {code}" for code, n in counts.items() if n > _MOST_OF_A_CODE]
    if over and not everything:
        page.paragraph(f"Not shown without --all: {', '.join(over)}.", DIM)
    totals = Counter(it.severity for it in result.findings)
    parts = [f"{totals[it]} {it}{'s' * (totals[it] != 1)}" for it in SEVERITIES if totals[it]]
    fights = f", after {result.fights} fights" if result.fights else ""
    page.paragraph(f"Found {', '.join(parts) or 'nothing'} under the {result.rules} rules{fights}.")


def show_code(code: Code, page: Page) -> None:
    page.paragraph(f"{code.name} ({code.severity}): {code.summary}", BOLD)
    for text in filter(None, (code.why, f"Mend: {code.help}")):
        page.blank()
        page.paragraph(text)


def show_codes(page: Page) -> None:
    for code in CODES.values():
        page.paragraph(f"{code.name} ({code.severity}): {code.summary}", indent="    ")


def _show_finding(finding: Finding, page: Page) -> None:
    """A place and a command are never folded, so that they can be clicked and copied."""
    head, first = f"{finding.severity}[{finding.code}]", len(page.lines)
    page.fold(f"{head}: {finding.message}", "  ")
    page.lines[first] = page.paint(head, _STYLES[finding.severity]) + page.lines[first][len(head) :]
    margin = " " * len(str(finding.line))
    if finding.file:
        page.lines.append(printable(f"{margin}--> {Position(finding.file, finding.line)}"))
    if finding.source:
        page.lines.append(printable(f"{finding.line} | {finding.source.expandtabs(4)}"))
    hang = margin + " " * len(" = help: ")
    if finding.path:
        page.fold(f"{margin} = path: {finding.path}", hang)
    if "painchance duel " in finding.help:
        page.lines.append(printable(f"{margin} = help: {finding.help}"))
    else:
        page.fold(f"{margin} = help: {finding.help}", hang)
    page.blank()
