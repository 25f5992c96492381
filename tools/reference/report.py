"""What the comparisons with every engine have in common."""

from __future__ import annotations

import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from painchance import Finding
from painchance.diagnostics import InputError, Problem

_CONTEXT = 3


@dataclass(frozen=True)
class Desync:
    tic: int
    report: list[str]


def trouble_in(play: Callable[[], Problem | None]) -> list[str]:
    """Why our playing stopped early, if it did. `play` gives its fault."""
    try:
        fault = play()
    except InputError as error:
        return [f"we refuse it: {error}"]
    except Exception:  # a bug of ours is a finding like any other
        return traceback.format_exc(limit=-4).splitlines()
    return [f"we stop with a fault: {fault}"] if fault else []


def by_ending(trouble: list[str], ours: int, theirs: int) -> Desync | None:
    """For two runs that agree on every tic that both played. The numbers are their lengths."""
    if trouble:
        return Desync(ours + 1, trouble)
    if ours != theirs:
        return Desync(min(ours, theirs) + 1, [f"we play {ours} tics, and the engine {theirs}"])
    return None


def rows_around(theirs: Sequence[str], ours: Sequence[str], odd: int) -> list[str]:
    """Each side's rows near the first that differs, which is marked."""
    start, lines = max(0, odd - _CONTEXT), []
    for who, rows in (("engine", theirs), ("ours", ours)):
        shown = enumerate(rows[start : odd + _CONTEXT], start)
        lines += [f"  {'>' if at == odd else ' '} {who:6} {row}" for at, row in shown]
        if len(rows) <= odd:
            lines.append(f"  > {who:6} has no more")
    return lines


def tally_findings(tried: Iterable[tuple[Finding, bool | None]]) -> int:
    """Prints whether an engine confirmed each, and the totals. Gives 0 if it did every error."""
    counts: Counter[tuple[str, str]] = Counter()
    for finding, answer in tried:
        verdict = {True: "confirmed", False: "NOT CONFIRMED", None: "not tried"}[answer]
        counts[finding.severity, verdict] += 1
        print(f"{verdict}: {finding}", flush=True)
    for (severity, verdict), count in sorted(counts.items()):
        print(f"{severity}s {verdict}: {count}")
    return int(any(key[0] == "error" and key[1] != "confirmed" for key in counts))
