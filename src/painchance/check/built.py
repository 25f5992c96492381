"""Moving findings from a compiled patch to its source, where they can be fixed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from painchance.diagnostics import Position
from painchance.model.engine import Engine
from painchance.results.check import SEVERITIES, Finding


def in_sources(findings: Iterable[Finding], engine: Engine) -> list[Finding]:
    """A state that makes several frames is reported once, at its worst."""
    kept: list[Finding] = []
    moved: dict[tuple[str, str, Position], Finding] = {}
    for finding in findings:
        built = Position(finding.file, finding.line)
        if place := engine.in_source(built):
            finding = replace(finding, file=place.file, line=place.line, built=str(built))
            key = finding.code, re.sub(r"\bframe \d+", "", finding.message), place
            alike = moved.get(key, finding), finding
            moved[key] = min(alike, key=lambda it: SEVERITIES.index(it.severity))
        else:
            kept.append(finding)
    return [*kept, *moved.values()]
