"""The engine's arithmetic, bit for bit. Nothing here raises, whatever number it is given."""

from __future__ import annotations

import math
import struct
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.zdoom.vm.natives import cephes

PI: Final = 3.141592653589793
DEGREES_PER_RADIAN: Final = 180.0 / PI
RADIANS_PER_DEGREE: Final = PI / 180.0
BAMS_PER_DEGREE: Final = 1073741824.0 / 90.0
DEGREES_PER_BAM: Final = 90.0 / 1073741824.0
LEAST_INT: Final = -0x80000000

NEGATE: Final = 0
ABSOLUTE: Final = 1
SINGLE: Final = 2
SIN: Final = 3
COS: Final = 4
SQRT: Final = 5
FLOOR: Final = 6
CEIL: Final = 7
ROUND: Final = 8
TAN: Final = 9
ASIN: Final = 10
ACOS: Final = 11
ATAN: Final = 12
EXP: Final = 13
LOG: Final = 14
LOG10: Final = 15
SINH: Final = 16
COSH: Final = 17
TANH: Final = 18

FUNCTIONS: Final[dict[str, int]] = {
    "exp": EXP,
    "log": LOG,
    "log10": LOG10,
    "sqrt": SQRT,
    "ceil": CEIL,
    "floor": FLOOR,
    "acos": ACOS,
    "asin": ASIN,
    "atan": ATAN,
    "cos": COS,
    "sin": SIN,
    "tan": TAN,
    "cosh": COSH,
    "sinh": SINH,
    "tanh": TANH,
    "round": ROUND,
}

# Adding this leaves a double no bits for a fraction, so it rounds, with a half going to even.
_ROUNDER: Final = 6755399441055744.0
_STEP: Final = (1 << 19) - 1


def wrap(value: i64) -> i64:
    return ((value + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def to_int(x: float) -> i64:
    """Toward zero. What does not fit, or is no number, gives the least int."""
    if -2147483649.0 < x < 2147483648.0:
        return i64(x)
    return LEAST_INT


def floor_to_int(x: float) -> i64:
    if -2147483648.0 <= x < 2147483648.0:
        whole = i64(x)
        return whole - 1 if float(whole) > x else whole
    return LEAST_INT


def to_uint(x: float) -> i64:
    """The low half of a 64-bit conversion, with an int's bits as every uint has."""
    if -9223372036854775808.0 < x < 9223372036854775808.0:
        return wrap(i64(x) & 0xFFFFFFFF)
    return 0


def nearest_int(x: float) -> i64:
    """xs_CRoundToInt: a half goes to even, and what does not fit wraps."""
    shifted = x + _ROUNDER
    if -2251799813685248.0 < x < 2251799813685248.0:
        return wrap(i64(shifted - _ROUNDER))
    return int.from_bytes(struct.pack("<d", shifted)[:4], "little", signed=True)


def divide(a: float, b: float) -> float:
    if b != 0.0:
        return a / b
    return a * math.copysign(math.inf, b)


def floor(x: float) -> float:
    return cephes.floor(x)


def ceiling(x: float) -> float:
    return -cephes.floor(-x)


def rounded(x: float) -> float:
    """A half goes away from zero."""
    whole = cephes.floor(abs(x))
    return math.copysign(whole + 1.0 if abs(x) - whole >= 0.5 else whole, x)


def truncated_modulo(a: float, b: float) -> float:
    """C's fmod. `b` must not be zero."""
    return math.nan if math.isinf(a) else math.fmod(a, b)


def floored_modulo(a: float, b: float) -> float:
    return a - cephes.floor(divide(a, b)) * b


def single(x: float) -> float:
    """The nearest 32-bit float."""
    size = abs(x)
    if 1e-37 < size < 1e38:
        near = _top_bits(x)
        mirrored = x + (x - near)
        if near == x or _top_bits(mirrored) != mirrored:  # or else it lies halfway between two
            return near
    elif size >= 3.4028235677973366e38:
        return math.copysign(math.inf, x)
    elif not size > 0.0:
        return x
    return float(struct.unpack("<f", struct.pack("<f", x))[0])


def _top_bits(x: float) -> float:
    spread = x * 536870913.0
    return spread - (spread - x)


def sqrt(x: float) -> float:
    """Zero for a negative number."""
    return cephes.sqrt(x)


def length2(x: float, y: float) -> float:
    return cephes.sqrt(x * x + y * y)


def length3(x: float, y: float, z: float) -> float:
    return cephes.sqrt(x * x + y * y + z * z)


def power(x: float, y: float) -> float:
    return cephes.power(x, y)


def bams(degrees: float) -> i64:
    """TAngle::BAMs: from 0 up to 2 ** 32."""
    return nearest_int(degrees * BAMS_PER_DEGREE) & 0xFFFFFFFF


def from_bams(angle: i64) -> float:
    return float(angle) * DEGREES_PER_BAM


def normalized360(degrees: float) -> float:
    return from_bams(bams(degrees))


def normalized180(degrees: float) -> float:
    """From -180 up to 180."""
    return from_bams(nearest_int(degrees * BAMS_PER_DEGREE))


def deltaangle(start: float, end: float) -> float:
    return normalized180(end - start)


def absangle(start: float, end: float) -> float:
    return abs(normalized180(start - end))


_SINES: Final = vec[float]([single(math.sin(it * (PI * 2 / 8192))) for it in range(2049)])


def sine_of_bams(angle: i64) -> float:
    """FFastTrig::sin."""
    folded = angle & 0x7FFFFFFF
    if folded > 0x40000000:
        folded = 0x80000000 - folded
    index = folded >> 19
    part = folded & _STEP
    found = _SINES[index]
    if part != 0:
        found = (found * float(_STEP - part) + _SINES[index + 1] * float(part)) * (1.0 / 524287.0)
    return -found if angle & 0x80000000 else found


def sine(degrees: float) -> float:
    return sine_of_bams(bams(degrees))


def cosine(degrees: float) -> float:
    return sine_of_bams(bams(degrees) + 0x40000000)


def atan2(y: float, x: float) -> float:
    """VecToAngle, in degrees."""
    return cephes.atan2(y, x) * DEGREES_PER_RADIAN


def apply(function: i64, x: float) -> float:
    """As scripts have them, so angles are in degrees."""
    if function == NEGATE:
        return -x
    if function == ABSOLUTE:
        return abs(x)
    if function == SINGLE:
        return single(x)
    if function == SIN:
        return sine(x)
    if function == COS:
        return cosine(x)
    if function == SQRT:
        return cephes.sqrt(x)
    if function == FLOOR:
        return cephes.floor(x)
    if function == CEIL:
        return ceiling(x)
    if function == ROUND:
        return rounded(x)
    if function == TAN:
        return cephes.tan(x * RADIANS_PER_DEGREE)
    if function == ASIN:
        return cephes.asin(x) * DEGREES_PER_RADIAN
    if function == ACOS:
        return cephes.acos(x) * DEGREES_PER_RADIAN
    if function == ATAN:
        return cephes.atan(x) * DEGREES_PER_RADIAN
    if function == EXP:
        return cephes.exp(x)
    if function == LOG:
        return cephes.log(x)
    if function == LOG10:
        return cephes.log10(x)
    if function == SINH:
        return cephes.sinh(x)
    return cephes.cosh(x) if function == COSH else cephes.tanh(x)
