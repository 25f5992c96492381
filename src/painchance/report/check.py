"""The findings of `check`, for a terminal."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from painchance import frontend
from painchance.diagnostics import InputError, Position
from painchance.report.text import counted
from painchance.results.check import (
    ERROR,
    NOTE,
    SEE_AGAIN,
    SEVERITIES,
    WARNING,
    CheckResult,
    Finding,
)
from painchance.results.codes import Code

if TYPE_CHECKING:
    from painchance.api import Game
    from painchance.report.terminal import Terminal
_STYLES = {ERROR: "red", WARNING: "yellow", NOTE: "bold"}
_MOST_OF_A_CODE = 5
# A name in a list, as in "No fight was played with imp, demon and 2 more."
_FIGHTER = re.compile(r"(?<= )[\w-]+(?=, |\.$| against | and [0-9]+ more| can be killed)")


def labelled(result: CheckResult, game: Game) -> CheckResult:
    """For people. A finding's own text names things as JSON and SARIF do."""

    @cache
    def labels() -> dict[str, str]:
        with suppress(InputError):
            return {it.name: it.label for it in game.show().actors}
        return {}

    def of_fights(text: str) -> str:
        return _FIGHTER.sub(lambda it: labels().get(it[0], it[0]), text)

    def of(finding: Finding) -> Finding:
        message, path = (frontend.relabel(game, it) for it in (finding.message, finding.path))
        if finding.code in ("fight-pile", "cannot-be-killed"):  # these begin with a bare name
            name, space, rest = message.partition(" ")
            message = labels().get(name, name) + space + rest
        return replace(finding, message=message, path=path)

    not_checked = tuple(of_fights(it) if "fight" in it.lower() else it for it in result.not_checked)
    return replace(result, findings=tuple(map(of, result.findings)), not_checked=not_checked)


def show_check(result: CheckResult, out: Terminal, everything: bool = False) -> None:
    show_findings(result, out, everything)
    out.paragraph(verdict(result))
    for sentence in result.not_checked:
        out.paragraph(f"* {sentence}", "yellow", 2)


def show_findings(result: CheckResult, out: Terminal, everything: bool = False) -> None:
    """Errors come first. A code that is rare comes before one that fills pages."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    # One mistake in a patch can be an error at hundreds of places in the maps.
    for finding in (it for it in result.findings if it.map or it.severity != ERROR):
        groups.setdefault((finding.severity, finding.code), []).append(finding)
    for finding in (it for it in result.errors if not it.map):
        _show_finding(finding, out)
    hidden = []
    for severity, most in ((ERROR, _MOST_OF_A_CODE), (WARNING, _MOST_OF_A_CODE), (NOTE, 1)):
        for group in sorted((it for key, it in groups.items() if key[0] == severity), key=len):
            for finding in group if everything else group[:most]:
                _show_finding(finding, out)
            if len(group) > most and not everything:
                hidden.append(f"{len(group) - most} {group[0].code}")
    if hidden:
        out.paragraph(f"Not shown without --all: {', '.join(hidden)}.", "dim")


def verdict(result: CheckResult) -> str:
    totals = Counter(it.severity for it in result.findings)
    parts = [counted(totals[it], it) for it in SEVERITIES if totals[it]]
    how = f" under the {result.rules} rules" if result.rules else ""
    how += f", with {result.library}" if result.library not in (None, "built-in") else ""
    how += f", after {counted(result.fights, 'fight')}" if result.fights else ""
    if not result.not_checked:
        return f"Found {', '.join(parts) or 'nothing'}{how}."
    if not parts:
        return f"Only partly checked{how}. That part has no findings, but:"
    return f"Found {', '.join(parts)}{how}, but not all was checked:"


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
    if finding.built:
        out.row(f"{margin} = built: {finding.built}")
    if finding.place:
        out.message(f"{margin} = place", finding.place, indent=hang)
    if finding.path:
        out.message(f"{margin} = path", finding.path, indent=hang)
    if finding.help.startswith(SEE_AGAIN):
        out.row(f"{margin} = help: {finding.help}")
    else:
        out.message(f"{margin} = help", finding.help, indent=hang)
    out.line()
