"""LOCKDEFS: the keys that each lock takes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from painchance.engines.zdoom.lumps.directory import COMMENT, Directory

_LOCK = re.compile(r"\bclearlocks\b|\block\s+(\d{1,9})\s*(\w*)\s*\{((?:[^{}]|\{[^{}]*\})*+)\}")
_DRESSING = re.compile(
    r'\b(?:(?:remote)?message|lockedsound)\s*(?:"[^"]*"|\S+)(?:\s*,\s*"[^"]*")*|\bmapcolor[\s\d]*'
)
_GROUP = re.compile(r"\bany\s*\{([^{}]*)\}|(\w+)")


class Lock(NamedTuple):
    number: int
    keys: list[list[str]]  # in lower case. It takes one out of each, or with none any key at all.


def read_locks(directory: Directory) -> Iterator[Lock | None]:
    """Those for Doom, in order. None stands for ClearLocks."""
    for text in directory.texts("LOCKDEFS"):
        for found in _LOCK.finditer(COMMENT.sub(" ", text).lower()):
            if found[1] is None:
                yield None
            elif found[2] in ("", "doom"):
                groups = _GROUP.findall(_DRESSING.sub(" ", found[3]))
                yield Lock(int(found[1]), [re.findall(r"\w+", a or b) for a, b in groups])
