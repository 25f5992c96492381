"""Angles. A full turn is 2**32, east is 0, and results come from the engine's coarse tables."""

from __future__ import annotations

import math
from array import array
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.math.fixed import mul, quotient, unsigned, wrap

DEG45: Final = 0x20000000
DEG90: Final = 0x40000000
DEG180: Final = 0x80000000
DEG270: Final = 0xC0000000
DEG1: Final = DEG45 // 45

_PI: Final = 3.141592657  # not quite pi; the true value gets a few entries wrong


def _singles(values: list[float]) -> list[float]:
    """Rounds to single precision, in which the tables were first computed."""
    return array("f", values).tolist()


def _sines() -> vec[i64]:
    angles = _singles([(step + 0.5) * _PI * 2 / 8192 for step in range(10240)])
    return vec[i64]([int(65536 * math.sin(angle)) for angle in angles])


def _tangents() -> vec[i64]:
    angles = _singles([(step - 2047.5) * _PI * 2 / 8192 for step in range(4096)])
    return vec[i64]([int(value) for value in _singles([65536 * math.tan(a) for a in angles])])


def _arctangents() -> vec[i64]:
    turns = _singles([math.atan(step / 2048) / (_PI * 2) for step in range(2049)])
    return vec[i64]([int(value) for value in _singles([0xFFFFFFFF * turn for turn in turns])])


SINES: Final = _sines()
TANGENTS: Final = _tangents()
ARCTANGENTS: Final = _arctangents()


def sine(angle: i64) -> i64:
    return SINES[(angle >> 19) & 8191]  # ANGLETOFINESHIFT and FINEMASK


def cosine(angle: i64) -> i64:
    return SINES[((angle >> 19) & 8191) + 2048]


def rotate(x: i64, y: i64, angle: i64) -> tuple[i64, i64]:
    across = sine(angle)
    along = cosine(angle)
    return wrap(mul(x, along) - mul(y, across)), wrap(mul(x, across) + mul(y, along))


def slope_of_pitch(pitch: i64) -> i64:
    """The slope of a signed angle. A positive pitch points down."""
    step = (DEG90 - pitch) >> 19
    return TANGENTS[max(i64(0), min(step, i64(4095)))]


def from_fixed_degrees(degrees: i64) -> i64:
    """MBF21's conversion for spreads and fields of view, which falls a little short."""
    return unsigned((degrees * DEG1) >> 16)


def turn_of_fixed_degrees(degrees: i64) -> i64:
    """MBF21's conversion for the direction of a new thing, which is exact."""
    return unsigned(quotient(degrees << 16, 360))


def _octant_angle(short: i64, long: i64) -> i64:
    long = unsigned(long)
    if long >= 512:
        step = quotient(unsigned(short << 3), long >> 8)
        if step < 2048:  # SLOPERANGE
            return ARCTANGENTS[step]
    return ARCTANGENTS[2048]


def direction(dx: i64, dy: i64) -> i64:
    """R_PointToAngle2. The angle of a vector."""
    dx = wrap(dx)
    dy = wrap(dy)
    if dx == 0 and dy == 0:
        return 0
    run = dx if dx >= 0 else wrap(-dx)
    rise = dy if dy >= 0 else wrap(-dy)
    if run > rise:
        part = _octant_angle(rise, run)
        if dx >= 0:
            return part if dy >= 0 else unsigned(-part)
        return DEG180 - 1 - part if dy >= 0 else DEG180 + part
    part = _octant_angle(run, rise)
    if dx >= 0:
        return DEG90 - 1 - part if dy >= 0 else DEG270 + part
    return DEG90 + part if dy >= 0 else DEG270 - 1 - part
