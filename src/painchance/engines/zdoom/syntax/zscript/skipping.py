"""Passing over text without reading its tokens."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

COMMENT: Final = r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|#(?:end)?region[^\n]*"
STRING: Final = r'"[^"\\]*(?:\\"?[^"\\]*)*(?:"|\Z)'

_TO_BRACE: Final = re.compile(rf"""(?:[^{{}}"'/#]+|{COMMENT}|{STRING}|'[^'\n]*'|['/#])*""")
# Quotes may be out of step here, so that a string is taken to end with its line.
_DEFINITION: Final = re.compile(
    rf'{COMMENT}|"[^"\n]*|'
    r"^(?i:([ \t]*(?:(?:extend|mixin)\s+)?class\s+\w+\s*(?:[:{]|\w)|#include))",
    re.MULTILINE,
)


def _next_brace(text: str, position: i64) -> i64:
    found = _TO_BRACE.match(text, position)
    assert found is not None
    return found.end()


def closing_brace(text: str, position: i64) -> i64:
    """Of the block that `position` is in, or else the end of the text."""
    depth: i64 = 1
    while True:
        position = _next_brace(text, position)
        if position >= len(text):
            return position
        depth += 1 if text[position] == "{" else -1
        if depth == 0:
            return position
        position += 1


def has_even_braces(text: str) -> bool:
    position = _next_brace(text, 0)
    while position < len(text):
        if text[position] == "}":
            return False
        position = closing_brace(text, position + 1)
        if position >= len(text):
            return False
        position = _next_brace(text, position + 1)
    return True


def next_class(text: str, position: i64) -> i64:
    """The next line that begins a class or an #include, or else the end of the text."""
    for found in _DEFINITION.finditer(text, position):
        if found.group(1):
            return found.start()
    return len(text)
