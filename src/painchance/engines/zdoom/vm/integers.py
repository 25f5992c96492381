"""Arithmetic in 32 bits, for the machine and for the compiler's constants."""

from mypy_extensions import i64

from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.maths import wrap


def calculate(opcode: i64, left: i64, right: i64) -> i64:
    """A divisor must not be zero."""
    if opcode == op.DIVIDE or opcode == op.REMAINDER:
        size = (left if left >= 0 else -left) // (right if right >= 0 else -right)
        quotient = size if (left < 0) == (right < 0) else -size
        return wrap(quotient if opcode == op.DIVIDE else left - quotient * right)
    if opcode == op.DIVIDE_UNSIGNED:
        return wrap((left & 0xFFFFFFFF) // (right & 0xFFFFFFFF))
    if opcode == op.REMAINDER_UNSIGNED:
        return wrap((left & 0xFFFFFFFF) % (right & 0xFFFFFFFF))
    if opcode == op.SHIFT_LEFT:
        return wrap(left << (right & 31))
    if opcode == op.SHIFT_RIGHT:
        return left >> (right & 31)
    if opcode == op.SHIFT_RIGHT_UNSIGNED:
        return wrap((left & 0xFFFFFFFF) >> (right & 31))
    if opcode == op.ADD or opcode == op.SUBTRACT:
        return wrap(left + right if opcode == op.ADD else left - right)
    if opcode == op.MULTIPLY:
        return wrap(left * right)
    return left & right if opcode == op.AND else left | right if opcode == op.OR else left ^ right


def narrow(value: i64, bits: i64) -> i64:
    """As a field of so many bits keeps it. They are signed where `bits` is negative."""
    if bits > 0:
        return value & ((1 << bits) - 1)
    half = 1 << (-bits - 1)
    return ((value + half) & (2 * half - 1)) - half
