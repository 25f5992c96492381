"""Between the numbers that a mod writes and the simulator's whole ones."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.rng import Rng

_LIMIT: Final = 2147483647.0
_CIRCLE: Final = 4294967296.0

# The generator's streams. No fight depends on which is which, but `pain` has to tell them apart.
PAIN: Final[i64] = streams.PAIN
PAIN_FRACTION: Final = 2
DAMAGE: Final = 3
OTHER: Final = 4


def whole(value: float) -> i64:
    """Rounded toward zero, and kept within 32 bits."""
    if value >= _LIMIT:
        return 2147483647
    if value > -_LIMIT:
        return i64(value)
    return -2147483647 if value < 0.0 else 0


def fixed(value: float) -> i64:
    return whole(value * 65536.0)


def real(value: i64) -> float:
    return float(value) / 65536.0


def turn(degrees: float) -> i64:
    """As a 32-bit angle."""
    if not -1e12 < degrees < 1e12:
        return 0
    return i64(degrees % 360.0 / 360.0 * _CIRCLE) & 0xFFFFFFFF


def degrees_of(angle: i64) -> float:
    return float(angle & 0xFFFFFFFF) * (360.0 / _CIRCLE)


def radians_of(angle: i64) -> float:
    return float(angle & 0xFFFFFFFF) * (2.0 * math.pi / _CIRCLE)


def radians(degrees: float) -> float:
    return degrees * (math.pi / 180.0) if -1e12 < degrees < 1e12 else 0.0


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def fraction(rng: Rng) -> float:
    """From 0 up to 1."""
    high = rng.draw(OTHER) << 16
    middle = rng.draw(OTHER) << 8
    return float(high | middle | rng.draw(OTHER)) / 16777216.0


def between(rng: Rng, one: i64, other: i64) -> i64:
    """Each whole number from one to the other is equally likely."""
    low = min(one, other)
    return low + i64(fraction(rng) * float(max(one, other) - low + 1))
