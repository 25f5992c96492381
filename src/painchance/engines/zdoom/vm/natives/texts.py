"""How the engine reads a string's bytes: as characters, and as numbers."""

from __future__ import annotations

import math
import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.maths import wrap

SPACES: Final = " \t\n\v\f\r"

_CHARACTER: Final = re.compile(
    "[\xc2-\xdf][\x80-\xbf]"
    "|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]"
    "|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}"
)
_WINDOWS: Final = [ord(bytes([it]).decode("cp1252", "ignore") or chr(it)) for it in range(256)]
_DIGITS: Final = "0123456789abcdefghijklmnopqrstuvwxyz"
_START_OF_INT: Final = re.compile(r"\s*([+-]?)(0x(?=[0-9a-f]))?", re.ASCII | re.IGNORECASE)
_REAL: Final = re.compile(
    r"\s*([+-]?)(?:(0x(?:[0-9a-f]+\.?[0-9a-f]*|\.[0-9a-f]+)(?:p[+-]?\d+)?)"
    r"|((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf|nan))",
    re.ASCII | re.IGNORECASE,
)


def before_nul(text: str) -> str:
    """What C's functions see of it."""
    end = text.find("\0")
    return text if end < 0 else text[:end]


def ascii_lower(text: str) -> str:
    return text.lower() if text.isascii() else text.encode("latin-1").lower().decode("latin-1")


def ascii_upper(text: str) -> str:
    return text.upper() if text.isascii() else text.encode("latin-1").upper().decode("latin-1")


def encoded(code: i64) -> str:
    """As UTF-8, or nothing if there is no such character."""
    if not 0 <= code <= 0x10FFFF:
        return ""
    return chr(code).encode("utf-8", "surrogatepass").decode("latin-1")


def character_at(text: str, at: i64) -> tuple[i64, i64]:
    """GetCharFromString: its code, and where the next begins. A stray byte is Windows-1252."""
    found = _CHARACTER.match(text, at)
    if found is None:
        return _WINDOWS[ord(text[at])], at + 1
    return ord(found.group().encode("latin-1").decode()), found.end()


def characters(text: str) -> list[int]:
    text = before_nul(text)
    codes: list[int] = []
    at: i64 = 0
    while at < len(text):
        code, at = character_at(text, at)
        codes.append(code)
    return codes


def repaired(text: str) -> str:
    """MakeUTF8."""
    return before_nul(text) if text.isascii() else "".join([encoded(it) for it in characters(text)])


def read_int(text: str, base: i64 = 0) -> i64:
    """FString::ToLong, which is C's `strtoll`, cut to an int."""
    start = _START_OF_INT.match(text)
    if start is None or base == 1 or not 0 <= base <= 36:
        return 0
    at: i64 = start.end(1)
    if start.group(2) and (base == 0 or base == 16):
        at, base = start.end(), 16
    elif base == 0:
        base = 8 if text.startswith("0", at) else 10
    total: int = 0
    for letter in text[at:].lstrip("0")[:64].lower():
        digit = _DIGITS.find(letter)
        if not 0 <= digit < base:
            break
        total = total * int(base) + digit
    total = -min(total, 1 << 63) if start.group(1) == "-" else min(total, (1 << 63) - 1)
    return wrap(total & 0xFFFFFFFF)


def read_float(text: str) -> float:
    """FString::ToDouble, which is C's `strtod`."""
    found = _REAL.match(text)
    if found is None:
        return 0.0
    try:
        size = float.fromhex(found.group(2)) if found.group(2) else float(found.group(3))
    except OverflowError:
        size = math.inf
    return -size if found.group(1) == "-" else size
