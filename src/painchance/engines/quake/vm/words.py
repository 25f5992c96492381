"""QuakeC's 32-bit words.

Memory is untyped, and every word is kept as the value that its bits have as a 32-bit float.
A reference (entity, string, function, field or pointer) is a small integer n, whose bits read
as the float n * 2**-149. So a copy or a test needs no type, and mods that do arithmetic on
references get what the engine gives.
"""

import math
from typing import Final

from mypy_extensions import i64

STEP: Final = 1.401298464324817e-45  # 2**-149
PER_STEP: Final = 7.1362384635298e44  # 2**149
REFERENCES: Final = 16777216.0  # up to 2**24, consecutive bit patterns are one STEP apart
SMALLEST_NORMAL: Final = 1.1754943508222875e-38
OVERFLOW: Final = 3.4028235677973366e38  # the first value that rounds to infinity
ONTO_STEPS: Final = 9.466330862652142e-30  # 1.5 * 2**-97: doubles near it are one STEP apart


def single(value: float) -> float:
    """The nearest 32-bit float, with ties to even."""
    size = abs(value)
    if SMALLEST_NORMAL <= size < OVERFLOW:
        # Veltkamp's split. The product is exact, so a fused multiply-add changes nothing.
        scaled = value * 536870912.0 + value  # 2**29 drops a double's extra 29 bits
        return scaled - (scaled - value)
    if size >= OVERFLOW:
        return math.copysign(math.inf, value)
    if size > 0.0:
        return math.copysign((size + ONTO_STEPS) - ONTO_STEPS, value)
    return value


def quotient(a: float, b: float) -> float:
    """Division as the processor does it: by zero, it gives an infinity or not-a-number."""
    if b != 0.0:
        return a / b
    if a == 0.0 or math.isnan(a):
        return math.nan
    return math.copysign(math.inf, a) * math.copysign(1.0, b)


def whole(value: float) -> i64:
    """C's cast to a 32-bit integer, as x86 does it."""
    if -2147483648.0 <= value < 2147483648.0:
        return int(value)
    return -2147483648


def word(number: i64) -> float:
    """The word that holds a reference."""
    return float(number) * STEP


def reference(value: float) -> i64:
    """The reference that a word holds, or -1 if its bits are too large to be one."""
    number = value * PER_STEP
    if 0.0 <= number < REFERENCES:
        return int(number)
    return -1


class Stop(Exception):
    """The mod did something that stops a server. Its `args` are a code of `check`, and the cause.

    The machine adds where it happened.
    """
