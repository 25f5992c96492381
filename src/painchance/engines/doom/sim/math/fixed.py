"""32-bit arithmetic as the engine's C does it.

Native integers wrap at 64 bits when compiled and never when interpreted, so every value that
could leave 32 bits goes through this module, and both forms agree.
"""

from typing import Final

from mypy_extensions import i64

UNIT: Final = 1 << 16
INT_MAX: Final = 0x7FFFFFFF
INT_MIN: Final = -0x80000000


def wrap(value: i64) -> i64:
    """The low 32 bits, as a signed number."""
    return ((value + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def unsigned(value: i64) -> i64:
    """The low 32 bits, as an unsigned number. Angles are kept in this form."""
    return value & 0xFFFFFFFF


def short(value: i64) -> i64:
    """The low 16 bits, as a signed number."""
    return ((value + 0x8000) & 0xFFFF) - 0x8000


def magnitude(value: i64) -> i64:
    """C's `abs`, which leaves the most negative number negative."""
    return wrap(-value) if value < 0 else value


def gap(a: i64, b: i64) -> i64:
    """`magnitude(wrap(a - b))`, in a form that compiles without a branch."""
    apart = wrap(a - b)
    sign = apart >> 63
    return wrap((apart ^ sign) - sign)


def quotient(a: i64, b: i64) -> i64:
    """C's division, which rounds toward zero."""
    whole = abs(a) // abs(b)
    return -whole if (a ^ b) < 0 else whole


def remainder(a: i64, b: i64) -> i64:
    """C's `%`, whose result has the sign of `a`."""
    return a - quotient(a, b) * b


def mul(a: i64, b: i64) -> i64:
    """FixedMul."""
    return wrap((a * b) >> 16)


def div(a: i64, b: i64) -> i64:
    """FixedDiv. A result too large to hold, as for `b` = 0, saturates."""
    if magnitude(a) >> 14 >= magnitude(b) or b == 0:
        return INT_MIN if (a ^ b) < 0 else INT_MAX
    return wrap(quotient(a << 16, b))


def rough_distance(dx: i64, dy: i64) -> i64:
    """P_AproxDistance. An octagonal approximation of a vector's length."""
    dx = gap(dx, 0)
    dy = gap(dy, 0)
    return wrap(dx + dy - ((dx if dx < dy else dy) >> 1))
