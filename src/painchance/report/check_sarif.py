"""The findings of `check` as SARIF 2.1.0, which code hosts show beside the source."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from painchance.results.check import CheckResult, Finding
from painchance.results.codes import CODES

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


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
        for code in (CODES[it] for it in codes)
    ]
    run = {
        "tool": {"driver": {"name": "painchance", "rules": rules}},
        "results": [_result(it, codes.index(it.code), files) for it in result.findings],
        "invocations": [
            {
                "executionSuccessful": True,
                "toolExecutionNotifications": [
                    {"level": "warning", "message": {"text": it}} for it in result.not_checked
                ],
            }
        ],
        "properties": {"not_checked": list(result.not_checked), "library": result.library},
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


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
    place: dict[str, Any] = {"artifactLocation": {"uri": _uri(Path(file))}}
    place["region"] = {"startLine": line or 1}  # GitHub refuses a result that has none
    if line and finding.source:
        place["region"]["snippet"] = {"text": finding.source}
    location: dict[str, Any] = {"physicalLocation": place}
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


def _uri(path: Path) -> str:
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
