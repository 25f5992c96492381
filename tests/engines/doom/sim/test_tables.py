"""The tables that we compute, against digests of those dumped from dsda-doom."""

import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from painchance.engines.doom.sim.math import fixed, rng, trig

INT32 = st.integers(-(2**31), 2**31 - 1)
quick = settings(max_examples=300, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("table", "length", "digest"),
    [
        (trig.SINES, 10240, 0x342105EB),
        (trig.TANGENTS, 4096, 0xF4359979),
        (trig.ARCTANGENTS, 2049, 0xCEE31BCF),
        (rng.VANILLA_TABLE, 256, 0xD653506C),
    ],
    ids=["sines", "tangents", "arctangents", "random"],
)
def test_table(table, length, digest):
    assert len(table) == length
    assert zlib.crc32(" ".join(map(str, table)).encode()) == digest


def as_int32(value):
    return (value + 2**31) % 2**32 - 2**31


@quick
@given(INT32, INT32)
def test_products_wrap_as_in_c(a, b):
    assert fixed.mul(a, b) == as_int32(a * b >> 16)
    assert fixed.wrap(a + b) == as_int32(a + b)


@quick
@given(INT32, INT32.filter(bool))
def test_division_rounds_toward_zero(a, b):
    quotient, remainder = fixed.quotient(a, b), fixed.remainder(a, b)
    assert abs(quotient) == abs(a) // abs(b)
    assert quotient * b + remainder == a


def test_fixed_division_saturates():
    assert fixed.div(fixed.UNIT, 0) == fixed.INT_MAX
    assert fixed.div(-fixed.UNIT, 1) == fixed.INT_MIN
    assert fixed.div(3 * fixed.UNIT, -2 * fixed.UNIT) == -98304
