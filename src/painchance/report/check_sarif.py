"""The findings of `check` as SARIF 2.1.0, which code hosts show beside the source."""

from __future__ import annotations

import os
from typing import Any

from painchance.report import sarif
from painchance.results.check import CheckResult, Finding
from painchance.results.codes import all_codes


def as_sarif(result: CheckResult, files: list[str]) -> dict[str, Any]:
    """`files` are those that were given. A finding inside an archive is placed on the archive."""
    codes = sorted({it.code for it in result.findings})
    rules = [
        {
            "id": code.name,
            "shortDescription": {"text": code.summary},
            "fullDescription": {"text": code.why or code.summary},
            "help": {"text": code.help},
            "defaultConfiguration": {"level": code.severity},
        }
        for code in (all_codes()[it] for it in codes)
    ]
    results = [_result(it, codes.index(it.code), files) for it in result.findings]
    properties = {"not_checked": list(result.not_checked), "library": result.library}
    return sarif.log(rules, results, result.not_checked, properties)


def _result(finding: Finding, rule: int, files: list[str]) -> dict[str, Any]:
    lines = [finding.message, finding.place and f"Place: {finding.place}"]
    lines += [finding.path and f"Path: {finding.path}", finding.help]
    file, line = finding.file or next(iter(files), ""), finding.line
    for given in files:
        if file.startswith(f"{given}:") and os.path.isdir(given):
            file = os.path.join(given, file.removeprefix(f"{given}:"))
        elif file.startswith(f"{given}:"):
            lines.append(f"In {file}, line {line}." if line else f"In {file}.")
            file, line = given, 0
    location = sarif.location(file, line, finding.source)
    extra = {}
    if finding.map is not None:
        location["logicalLocations"] = [{"name": finding.map, "kind": "resource"}]
        extra["properties"] = {it: finding.as_json()[it] for it in ("map", "x", "y", "skills")}
    return {
        "ruleId": finding.code,
        "ruleIndex": rule,
        "level": finding.severity,
        "message": {"text": "\n".join(filter(None, lines))},
        "locations": [location],
        **extra,
    }
