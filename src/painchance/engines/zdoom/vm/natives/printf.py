"""One value as the engine's `printf` writes it. That is stb_sprintf, which is not quite C's."""

from __future__ import annotations

import math
import re
import struct
from fractions import Fraction
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.natives.texts import before_nul, encoded

_PARTS: Final = re.compile(r"%([-+ #]*)(0?)(\*|[0-9]*)(?:\.([0-9]*))?(.*)", re.DOTALL)
_UNSET: Final = -1


@final
class Conversion:
    """Such as "%-8.3f"."""

    def __init__(self, text: str) -> None:
        found = _PARTS.match(text)
        assert found is not None
        flags, zero, width, precision, rest = found.groups()
        self.text = text
        self.letter: str = text[-1]
        self.is_left: bool = "-" in flags
        self.has_prefix: bool = "#" in flags
        self.plus: str = " " if " " in flags else "+" if "+" in flags else ""
        self.has_zeros: bool = zero != ""
        self.takes_width: bool = width == "*"
        self.width: i64 = 0 if self.takes_width else _count(width)
        self.precision: i64 = _UNSET if precision is None else _count(precision)
        # From where the parts come out of order, it is written as it stands.
        self.literal: str = rest if len(rest) > 1 or rest == "F" else ""

    def of_text(self, text: str, width: i64) -> str:
        text = before_nul(text)
        return self._padded("", text if self.precision < 0 else text[: self.precision], 0, width)

    def of_address(self, address: i64, width: i64) -> str:
        digits = f"{address:016x}"
        prefix = "0x" if self.has_prefix and address else ""
        return self._padded(prefix, digits, 0, width, False)

    def of_int(self, value: i64, width: i64) -> str:
        letter = self.letter
        if letter == "c":
            character = chr(value + 256) if -128 <= value < 0 else encoded(value)
            return self._padded("", character or encoded(0xFFFD), 0, width)
        if letter in "diu":
            if letter == "u":
                value &= 0xFFFFFFFF
            digits = str(-value if value < 0 else value)
            return self._padded("-" if value < 0 else self.plus, digits, self.precision, width)
        digits = format(value & 0xFFFFFFFF, "b" if letter == "B" else letter)
        if value == 0:
            return self._padded(
                "", digits.zfill(self.precision) if self.precision else "", 0, width
            )
        prefix = "" if not self.has_prefix else "0" if letter == "o" else "0" + letter
        return self._padded(prefix, digits.zfill(self.precision), 0, width)

    def of_float(self, value: float, width: i64) -> str:
        sign = "-" if math.copysign(1.0, value) < 0.0 else self.plus
        size = abs(value)
        form = self.letter.lower()
        precision: i64 = 6 if self.precision < 0 else self.precision
        if form == "g":
            precision = max(precision, 1)
        if form == "a":
            sign += "0x"
            body = _hexadecimal(size, precision)
        elif not size < math.inf:
            word = "Inf" if size == math.inf else "NaN"
            return self._padded(sign, word[:precision] if form == "g" else word, 0, width)
        elif form == "f":
            digits, point = _digits(size, precision, True)
            body = _fixed(digits, point, precision)
        elif form == "e":
            digits, point = _digits(size, precision + 1, False)
            body = _scientific(digits, point, precision)
        else:
            digits, point = _digits(size, precision, False)
            digits = digits[:precision].rstrip("0") or "0"
            if -4 < point <= precision:
                body = _fixed(digits, point, max(len(digits) - point, 0))
            else:
                body = _scientific(digits, point, len(digits) - 1)
        return self._padded(sign, body if form == self.letter else body.upper(), 0, width)

    def _padded(self, lead: str, body: str, least: i64, width: i64, may_fill: bool = True) -> str:
        zeros: i64 = max(least - len(body), 0)
        spaces: i64 = max(width - len(lead) - zeros - len(body), 0)
        if self.is_left:
            return lead + "0" * zeros + body + " " * spaces
        if self.has_zeros and may_fill:
            return lead + "0" * max(zeros, spaces) + body
        return " " * spaces + lead + "0" * zeros + body


def _count(digits: str) -> i64:
    return int(digits.lstrip("0")[:10] or "0")


def _digits(size: float, wanted: i64, is_after_point: bool) -> tuple[str, i64]:
    """Its digits, and how many lie before the point. It knows 18 or 19, and rounds a half up."""
    if size == 0.0:
        return "0", 1
    twos: i64 = math.frexp(size)[1] - 1
    point: i64 = -(-twos * 617 >> 11) if twos < 0 else (twos * 1233 >> 12) + 1
    scaled = Fraction(size) * Fraction(10) ** int(18 - point)
    near = int(float(scaled))
    whole = near + int(scaled - near)
    if whole >= 10**18:
        point += 1
    digits = str(whole)
    kept = wanted + point if is_after_point else wanted
    if 0 <= kept < len(digits):
        unit: int = 10 ** int(len(digits) - kept)
        whole += unit // 2
        if len(str(whole)) > len(digits):
            point += 1
        digits = str(whole // unit)
    return digits, point


def _fixed(digits: str, point: i64, precision: i64) -> str:
    if point <= 0:
        whole, fraction = "0", "0" * -point + digits
    else:
        whole, fraction = digits[:point].ljust(point, "0"), digits[point:]
    return f"{whole}.{fraction[:precision].ljust(precision, '0')}" if precision else whole


def _scientific(digits: str, point: i64, precision: i64) -> str:
    return f"{_fixed(digits, 1, precision)}e{point - 1:+03d}"


def _hexadecimal(size: float, precision: i64) -> str:
    bits = int.from_bytes(struct.pack("<d", size), "little")
    exponent = (bits >> 52) - 1023
    mantissa = bits & (1 << 52) - 1
    if exponent == -1023:
        exponent = -1022 if mantissa else 0
    else:
        mantissa |= 1 << 52
    if precision < 13:
        mantissa += 1 << 51 - 4 * int(precision)
    return f"{_fixed(f'{mantissa:014x}', 1, precision)}p{exponent:+d}"
