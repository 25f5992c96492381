"""The values of numbers and versions."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.modifiers import version

_OCTAL: Final = re.compile("[0-7]*")
_PART: Final = r"(?:\s*\+?([0-9]+))?"
_VERSION: Final = re.compile(rf"{_PART}(?:\.{_PART}(?:\.{_PART})?)?", re.ASCII)

UNREADABLE_VERSION: Final = 655350000  # later than any


def wrapped(number: i64) -> i64:
    return ((number + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def whole_number(digits: str, is_unsigned: bool) -> i64:
    """strtoll, cut to 32 bits: it stops at an 8 or 9 in an octal number, and saturates."""
    base = 10
    if digits[:2] in ("0x", "0X"):
        base, digits = 16, digits[2:]
    elif digits[0] == "0":
        octal = _OCTAL.match(digits)
        assert octal is not None
        base, digits = 8, octal.group()
    number = int(digits.lstrip("0")[:30] or "0", base)
    if number.bit_length() > (64 if is_unsigned else 63):
        return -1
    return wrapped(number & 0xFFFFFFFF)


def version_number(text: str) -> i64:
    found = _VERSION.fullmatch(text)
    if found is None:
        return UNREADABLE_VERSION
    parts = [min(int(part.lstrip("0")[:6] or "0"), 65535) for part in found.groups("")]
    return version(parts[0], parts[1], parts[2])
