"""All the checks, on one loaded game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from painchance.check import fights
from painchance.check.graphs import check_graph
from painchance.check.sources import Sources
from painchance.diagnostics import Notice
from painchance.model.engine import Engine
from painchance.results.check import ERROR, SEVERITIES, CheckResult, Finding
from painchance.results.codes import look_up, of_notice


def run_check(
    engine: Engine,
    files: Sequence[str],
    ignore: Iterable[str] | str,
    fight: bool,
    seed: int,
    progress: Callable[[int, int], None] | None,
) -> CheckResult:
    engine.require("check")
    names = [ignore] if isinstance(ignore, str) else ignore
    ignored = {look_up(it).name for each in names for it in each.split(",") if it.strip()}
    findings = [it for graph in engine.graphs_to_check() for it in check_graph(graph)]
    others = [*engine.notices, *engine.findings()]
    findings += (it for it in others if isinstance(it, Finding))
    faults, played = fights.play(engine, files, seed, progress) if fight else ([], 0)
    said = [of_notice(it) for it in dict.fromkeys(others) if isinstance(it, Notice)]
    kept = [it for it in said + _distinct(findings + faults, said) if it.code not in ignored]
    sources = Sources(engine.mod)
    kept.sort(key=lambda it: (sources.order.get(it.file, -1), it.file, it.line))
    quoted = (replace(it, source=sources.line(it.file, it.line)) for it in kept)
    return CheckResult(engine.info.rules, tuple(quoted), played)


def _distinct(findings: list[Finding], said: list[Finding]) -> list[Finding]:
    """A line that many things share is reported once for each code, at its worst."""
    unknown = {(it.file, it.line) for it in said if it.code == "unknown-name"}
    kept: dict[tuple[str, str, int], Finding] = {}
    for it in sorted(findings, key=lambda it: SEVERITIES.index(it.severity)):
        is_said = it.code == "undefined-label" and (it.file, it.line) in unknown
        if (it.file or it.severity == ERROR) and not is_said:
            kept.setdefault((it.code, it.file, it.line), it)
    return list(kept.values())
