"""Numbers and escapes, as the C library reads them for the engine."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.escapes import unescaped

NOT_A_NUMBER: Final = 1 << 40

_WHOLE: Final = re.compile(r"[ \t-\r]*([-+]?)(?:0[xX]([0-9a-fA-F]+)|(0[0-7]*)|([0-9]+))")
_REAL: Final = re.compile(
    r"[ \t-\r]*[-+]?(?:(0x(?:[0-9a-f]+(?:\.[0-9a-f]*)?|\.[0-9a-f]+)(?:p[-+]?[0-9]+)?)"
    r"|(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?|inf|infinity|nan)",
    re.IGNORECASE | re.ASCII,
)


def whole_of(text: str, may_go_on: bool = False) -> i64:
    """strtoll in any base, cut to 32 bits. Unless `may_go_on`, nothing may follow the number."""
    length: i64 = len(text)
    if length == 0:
        return NOT_A_NUMBER
    first: i64 = ord(text[0])
    if first > 57:
        return 0x7FFFFFFF if text == "MAXINT" else NOT_A_NUMBER
    at: i64 = 1 if first == 45 else 0
    if at < length < 10 and (at + 1 == length or ord(text[at]) != 48):
        value: i64 = 0
        while at < length:
            digit: i64 = ord(text[at]) - 48
            if digit < 0 or digit > 9:
                break
            value = value * 10 + digit
            at += 1
        if at == length:
            return -value if first == 45 else value
    return _unusual_whole(text, may_go_on)


def _unusual_whole(text: str, may_go_on: bool) -> i64:
    found = _WHOLE.match(text)
    if found is None or (found.end() < len(text) and not may_go_on):
        return NOT_A_NUMBER
    if found[2]:
        value = int(found[2], 16)
    else:
        value = int(found[3], 8) if found[3] else int(found[4][:21])
    value = max(-value, -(1 << 63)) if found[1] == "-" else min(value, (1 << 63) - 1)
    return ((value + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def real_of(text: str) -> float | None:
    """strtod, if it takes the whole text."""
    found = _REAL.fullmatch(text)
    if found is None:
        return None
    if not found[1]:
        return float(text)
    try:
        return float.fromhex(text)
    except OverflowError:
        return float("-inf" if text.lstrip().startswith("-") else "inf")


def unescape(text: str) -> str:
    """An escaped zero byte ends it."""
    return unescaped(text).partition("\0")[0] if "\\" in text else text
