"""What every SARIF 2.1.0 report has. Code hosts show its results beside the source."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def log(
    rules: list[dict[str, Any]],
    results: list[dict[str, Any]],
    warnings: Iterable[str],
    properties: dict[str, Any],
) -> dict[str, Any]:
    said = [{"level": "warning", "message": {"text": it}} for it in warnings]
    run = {
        "tool": {"driver": {"name": "painchance", "rules": rules}},
        "results": results,
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": said}],
        "properties": properties,
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def location(file: str, line: int, source: str) -> dict[str, Any]:
    region: dict[str, Any] = {"startLine": line or 1}  # GitHub refuses a result that has none
    if line and source:
        region["snippet"] = {"text": source}
    return {"physicalLocation": {"artifactLocation": {"uri": _uri(file)}, "region": region}}


def _uri(file: str) -> str:
    """From the top of the repository, where a code host counts from; with none, from here."""
    here, path = Path.cwd(), Path(os.path.abspath(file))
    top = next((it for it in (here, *here.parents) if os.path.exists(it / ".git")), here)
    if path.is_relative_to(top):
        return quote(os.fsencode(path.relative_to(top).as_posix()))
    return path.as_uri() if os.path.isabs(file) else quote(os.fsencode(Path(file).as_posix()))
