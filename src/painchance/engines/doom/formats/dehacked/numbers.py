"""Numbers as the engine reads them: the longest prefix that fits, wrapped to 32 bits."""

from __future__ import annotations

import re

SPACE = " \t\n\v\f\r"

# A number in a block's header, where a leading zero means octal.
HEADER_NUMBER = r"([+-]?(?>0[xX][0-9a-fA-F]+|0[0-7]*|[0-9]+))"

# A field's value takes the first of these that fits. So `010` is 8, but `-010` is -10.
_VALUE_FORMS = (
    (re.compile(r"0[xX]\s*([+-]?(?:0[xX])?[0-9a-fA-F]+)", re.ASCII), 16),
    (re.compile(r"0\s*([+-]?[0-7]+)", re.ASCII), 8),
    (re.compile(r"([+-]?[0-9]+)"), 10),
)


def header_number(digits: str) -> int:
    return _to_int(unwrapped(digits), signed=True)


def unwrapped(digits: str) -> int:
    bare = digits.lstrip("+-").lower()
    base = 16 if bare.startswith("0x") else 8 if bare.startswith("0") else 10
    return int(digits, base)


def leading_number(text: str) -> tuple[int, str] | None:
    """The number with which a value begins, and the text after it."""
    text = text.lstrip(SPACE)
    for form, base in _VALUE_FORMS:
        if found := form.match(text):
            return _to_int(int(found[1], base), signed=base == 10), text[found.end() :]
    return None


def _to_int(value: int, *, signed: bool) -> int:
    """C saturates at 64 bits, and only then keeps the low 32."""
    if signed:
        value = max(-(1 << 63), min(value, (1 << 63) - 1))
    elif abs(value) >> 64:
        value = -1
    return (value + (1 << 31)) % (1 << 32) - (1 << 31)
