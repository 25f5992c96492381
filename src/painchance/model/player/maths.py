"""Angles in degrees, and chance. Plain arithmetic gives the same fight on every platform."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

RADIANS: Final = 0.017453292519943295  # in a degree
_MASK: Final = 0xFFFFFFFF


def length(x: float, y: float) -> float:
    """Never 0, so that it can divide."""
    return math.sqrt(x * x + y * y + 1e-9)


def clamp(value: float, most: float) -> float:
    return most if value > most else -most if value < -most else value


def wrapped(angle: float) -> float:
    """From -180 to 180."""
    if -180.0 <= angle <= 180.0:
        return angle
    if 180.0 < angle <= 540.0:
        return angle - 360.0
    if -540.0 <= angle < -180.0:
        return angle + 360.0
    return (angle + 180.0) % 360.0 - 180.0


def sine(angle: float) -> float:
    """Of an angle from -270 to 270, to four places."""
    if angle > 90.0:
        angle = 180.0 - angle
    elif angle < -90.0:
        angle = -180.0 - angle
    x = angle * RADIANS
    return x * (0.9996949 + x * x * (-0.16567 + x * x * 0.0075134))


def cosine(angle: float) -> float:
    return sine(90.0 - abs(angle))


def bearing(x: float, y: float) -> float:
    """Anticlockwise from the x axis, to a twentieth of a degree."""
    across, up = abs(x), abs(y)
    ratio = across / up if up > across else up / (across + 1e-9)
    square = ratio * ratio
    angle = ratio * (57.0298 + square * (-16.5407 + square * 4.5458))
    if up > across:
        angle = 90.0 - angle
    if x < 0.0:
        angle = 180.0 - angle
    return -angle if y < 0.0 else angle


@final
class Dice:
    """His own generator, so that the game's is drawn from only as in any game."""

    def __init__(self, seed: int) -> None:
        self._state: i64 = (seed * 0x9E3779B97F4A7C15 + 0x632BE59BD9B4E019) >> 32 & _MASK or 1

    def _next(self) -> i64:
        state = self._state
        state ^= state << 13 & _MASK
        state ^= state >> 17
        state ^= state << 5 & _MASK
        self._state = state
        return state

    def share(self) -> float:
        """From 0 to 1."""
        return float(self._next()) * (1.0 / 4294967296.0)

    def error(self) -> float:
        """Close to normal, with a standard deviation of 1."""
        bits = self._next()
        total = (bits & 1023) + (bits >> 10 & 1023) + (bits >> 20 & 1023)
        return (float(total) - 1534.5) * (1.0 / 512.0)
