"""The findings that came and went between two checks of a mod."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from painchance.results.check import Finding


def compare(old: Sequence[Finding], new: Sequence[Finding]) -> tuple[list[Finding], list[Finding]]:
    """Those that came, and those that went. One whose line only moved has done neither."""
    came, went = list(new), list(old)
    # Of several that read alike, those on the same text are matched first.
    for key in (lambda it: (_gist(it), it.source), _gist):
        came, went = _without(came, went, key), _without(went, came, key)
    return came, went


def _gist(finding: Finding) -> Hashable:
    message = re.sub(r"(?<=\w:)\d+|(?<=\bline )\d+", "", finding.message)
    return finding.code, finding.severity, finding.file, message, finding.place


def _without(
    findings: list[Finding], others: list[Finding], key: Callable[[Finding], Hashable]
) -> list[Finding]:
    left, kept = Counter(map(key, others)), []
    for finding in findings:
        left[key(finding)] -= 1
        kept += [finding] * (left[key(finding)] < 0)
    return kept
