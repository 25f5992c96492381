"""The instructions. Each is one word: the operation, `a` and `b` of 16 bits, and `c` of 24.

I, F, T and R are the registers of the four banks, and K the function's constants.
"""

from typing import Final

from mypy_extensions import i64

# Operations that exist for each bank are numbered so that the bank can be added to the first.
MOVE: Final = 0  # a = b
MOVE_FLOAT: Final = 1
MOVE_TEXT: Final = 2
MOVE_REF: Final = 3
CONSTANT: Final = 4  # a = K[c]
CONSTANT_FLOAT: Final = 5
CONSTANT_TEXT: Final = 6
CONSTANT_REF: Final = 7
LOAD: Final = 8  # a = slot c of R[b]
LOAD_FLOAT: Final = 9
LOAD_TEXT: Final = 10
LOAD_REF: Final = 11
STORE: Final = 12  # slot c of R[b] = a
STORE_FLOAT: Final = 13
STORE_TEXT: Final = 14
STORE_REF: Final = 15
LOAD_AT: Final = 16  # a = slot I[c] of R[b]
LOAD_FLOAT_AT: Final = 17
LOAD_TEXT_AT: Final = 18
LOAD_REF_AT: Final = 19
STORE_AT: Final = 20  # slot I[c] of R[b] = a
STORE_FLOAT_AT: Final = 21
STORE_TEXT_AT: Final = 22
STORE_REF_AT: Final = 23
LOAD_BIT: Final = 24  # c is 32 times the slot, and the bit
STORE_BIT: Final = 25

# Jumps, to c. Only LOOP goes back, and it counts the work. Each test's opposite is its number ^ 1.
IF_ZERO: Final = 26  # I[a]
IF_NOT_ZERO: Final = 27
IF_NULL: Final = 28  # R[a]
IF_NOT_NULL: Final = 29
IF_EQUAL: Final = 30  # I[a], I[b]
IF_NOT_EQUAL: Final = 31
IF_LESS: Final = 32
IF_NOT_LESS: Final = 33
IF_FLOAT_EQUAL: Final = 34
IF_FLOAT_NOT_EQUAL: Final = 35
IF_FLOAT_LESS: Final = 36
IF_FLOAT_NOT_LESS: Final = 37
IF_FLOAT_AT_MOST: Final = 38
IF_FLOAT_NOT_AT_MOST: Final = 39
IF_SAME: Final = 40  # R[a], R[b]
IF_NOT_SAME: Final = 41
JUMP: Final = 42
LOOP: Final = 43
CALL: Final = 44  # calls[c]
CALL_VIRTUAL: Final = 45
CALL_POINTER: Final = 46  # R[b], which is like the function of calls[c]
RETURN: Final = 47  # the results are in the first registers

SMALL: Final = 48  # I[a] = c
ADD_SMALL: Final = 49  # I[a] = I[b] + c
ADD: Final = 50  # I[a] = I[b] + I[c]
SUBTRACT: Final = 51
MULTIPLY: Final = 52
AND: Final = 53
OR: Final = 54
XOR: Final = 55
ADD_FLOAT: Final = 56
SUBTRACT_FLOAT: Final = 57
MULTIPLY_FLOAT: Final = 58
DIVIDE_FLOAT: Final = 59
TO_FLOAT: Final = 60  # F[a] = I[b], unsigned if c
MATH: Final = 61  # F[a] = function c of F[b]
CAST: Final = 62  # R[a] = R[b] if it is of the class R[c], or else null
GLOBALS: Final = 63  # R[a]

# The rarer ones
DIVIDE: Final = 64
REMAINDER: Final = 65
DIVIDE_UNSIGNED: Final = 66
REMAINDER_UNSIGNED: Final = 67
SHIFT_LEFT: Final = 68
SHIFT_RIGHT: Final = 69
SHIFT_RIGHT_UNSIGNED: Final = 70
MODULO_FLOAT: Final = 71
TO_INT: Final = 72  # I[a] = F[b], unsigned if c
NARROW: Final = 73  # I[a] = I[b] in c bits, which are signed if c is negative
COMPARE_TEXT: Final = 74  # I[a] = -1, 0 or 1, for T[b] against T[c]
CONCATENATE: Final = 75
LENGTH: Final = 76  # I[a] = how many slots R[b] has in bank c
CHECK_INDEX: Final = 77  # that I[a] is from 0 up to c
CHECK_SLOT: Final = 78  # that R[b] has the slot I[a] in bank c
CLASS_OF: Final = 79  # R[a] = the class of R[b]
META_OF: Final = 80
REGISTERS: Final = 81  # R[a] = the object whose banks are the registers
ADDRESS: Final = 82  # I[a] = the slot there of register b in bank c
COPY: Final = 83  # R[a] = a copy of K[c]
EMPTY: Final = 84  # the dynamic array R[a], of bank c
UNSUPPORTED: Final = 85  # reports that T[a] is not simulated

MOST_REGISTERS: Final = 1 << 14
MOST_OPERAND: Final = (1 << 23) - 1


def word(operation: i64, a: i64, b: i64, c: i64) -> i64:
    return operation | a << 8 | b << 24 | c << 40
