"""The bounds that several readers share. docs/reference/formats.md lists them with the rest."""

from __future__ import annotations

import json
import re
from itertools import accumulate
from typing import Any

from painchance.diagnostics import LimitError, Position

MAX_FILE_BYTES = 1 << 30  # one file on disk
MAX_UNPACKED_BYTES = 1 << 29  # all that is read out of one archive, and those inside it
MAX_MEMBERS = 200_000  # files and lumps in one archive or folder, and in those inside it
MAX_NESTING = 3  # archives inside archives
MAX_TEXT_BYTES = 32 << 20  # one text, and all of a mod's texts in one language
MAX_TEXTMAP_BYTES = 128 << 20  # one UDMF map
MAX_MAP_PARTS = 2_000_000  # one map's things, lines, sides, vertices and sectors
MAX_PATCHES = 1000
MAX_THINGS = 100_000
MAX_FRAMES = 500_000
MAX_NOTICES = 100_000  # lines of patches that mean nothing
MAX_JSON_DEPTH = 100

_JSON_PART = re.compile(r'"(?:[^"\\]|\\.)*+"?|([\[{])|([\]}])')


def check_count(count: int, most: int, what: str, position: Position | None) -> None:
    if count > most:
        raise LimitError(f"more than the limit of {most:,} {what}", position)


def load_json(text: str | bytes, **options: Any) -> Any:
    """Raises ValueError. Python 3.11's own parser recurses until it overflows Windows' stack."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text))
    steps = (bool(it[1]) - bool(it[2]) for it in _JSON_PART.finditer(text))
    if any(depth > MAX_JSON_DEPTH for depth in accumulate(steps)):
        raise ValueError(f"it is nested more than {MAX_JSON_DEPTH} deep")
    return json.loads(text, **options)


class TextBudget:
    """Includes and overlapping lumps can make a small mod's text as long as they like."""

    def __init__(self) -> None:
        self._left = MAX_TEXT_BYTES

    def charge(self, size: int, name: str) -> None:
        self._left -= size
        if self._left < 0:
            cause = f"this takes the mod's text past the limit of {MAX_TEXT_BYTES >> 20} MiB"
            raise LimitError(cause, Position(name))


class UnpackingBudget:
    """What may still be unpacked, so that a bomb is refused instead of filling memory."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED_BYTES
        self._members = 0

    def charge(self, size: int, name: str) -> None:
        if size > self._left:
            cause = f"the archive unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB"
            raise LimitError(cause, Position(name))
        self._left -= size

    def count(self, members: int, name: str) -> None:
        self._members += members
        check_count(self._members, MAX_MEMBERS, "files and lumps", Position(name))
