"""The instructions, the builtins and the generator."""

import functools
import math
import struct
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.rng import VALUES, Rng
from painchance.engines.quake.vm import words
from tests.engines.quake.mods import ODD, level_of

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def f32(value):
    try:
        return struct.unpack("<f", struct.pack("<f", value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)


@functools.cache
def odd_level():
    return level_of(ODD.read_bytes())


def call(function, **inputs):
    """Runs a check of engine_checks.qc, and gives a function that reads globals."""
    level = odd_level()
    program, machine = level.program, level.server
    level.load(Setup(1, ""))
    state = machine.state
    for name, value in inputs.items():
        for part, number in enumerate(value if isinstance(value, tuple) else (value,)):
            state.globals[program.global_named[f"in_{name}"].offset + part] = f32(number)
    machine.call(program.find(function))

    def read(*names):
        values = []
        for name in names:
            found = program.global_named.get(f"out_{name}") or program.global_named[name]
            value = state.globals[found.offset]
            if name == "text":
                value = machine.strings.text(state, value)
            elif found.type == 3:
                value = tuple(state.globals[found.offset + part] for part in range(3))
            values.append(value)
        return values

    return read


@seeded
@given(st.floats())
@example(1 + 2**-24)  # ties go to the even neighbour
@example(1 + 3 * 2**-24)
@example(2**-150)
@example(-3 * 2**-150)
@example(3.4028235677973362e38)
@example(3.4028235677973366e38)
@example(-0.0)
def test_rounding_is_the_processors(value):
    assert repr(words.single(value)) == repr(f32(value))


def test_every_kind_of_tie_rounds_to_even():
    for low_bits in range(4096):
        for value in (2**23 + low_bits + 0.5, 2**24 - low_bits - 0.5):
            assert words.single(value) == f32(value)


@pytest.mark.parametrize("number", [0, 1, 77, 2**23 - 1, 2**23, 2**24 - 1])
def test_a_reference_is_the_float_with_its_bits(number):
    assert struct.pack("<f", words.word(number)) == struct.pack("<i", number)
    assert words.reference(words.word(number)) == number


@seeded
@given(st.floats(width=32), st.floats(width=32))
def test_arithmetic_has_32_bits(a, b):
    read = call("check_arithmetic", a=a, b=b)
    assert repr(read("sum", "difference", "product")) == repr([f32(a + b), f32(a - b), f32(a * b)])
    if b:
        assert repr(read("quotient")) == repr([f32(a / b)])


def test_division_by_zero_and_bits():
    assert call("check_arithmetic", a=-1, b=0)("quotient") == [-math.inf]
    assert math.isnan(call("check_arithmetic", a=0, b=0)("quotient")[0])
    assert call("check_arithmetic", a=13.9, b=-6.5)("and", "or") == [13 & -6, 13 | -6]


def test_comparisons():
    read = call("check_comparisons", a=0, b=2, v=(0, 0, 0), w=(0, 0, 1))
    assert read("x", "y", "z") == [1 + 2 + 8, 8, 2 + 4 + 8]
    read = call("check_comparisons", a=2, b=2, v=(0, 0, 1), w=(0, 0, 1))
    assert read("x", "y", "z") == [2 + 4, 2 + 4 + 8, 1]


@pytest.mark.parametrize(
    ("value", "rounded"), [(2.5, [3, 2, 3]), (-2.5, [-3, -3, -2]), (0.4, [0, 0, 1])]
)
def test_rounding_builtins(value, rounded):
    assert call("check_rounding", a=value)("x", "y", "z") == rounded


def test_vectors():
    read = call("check_vectors", a=2, b=3, v=(3, -4, 0), w=(1, 2, 5))
    assert read("x", "y", "z", "v") == [-5, 5, 307, (8, -4, 10)]
    assert read("w") == [(f32(0.6), f32(-0.8), 0)]


def test_angles():
    read = call("check_angles", a=9, v=(30, 90, 90), w=(0, 1, 1))
    cosine = math.sqrt(0.75)
    forward, right, up = read("v_forward", "v_right", "v_up")
    assert forward == pytest.approx((0, cosine, -0.5), abs=1e-6)
    assert right == pytest.approx((0, -0.5, -cosine), abs=1e-6)
    assert up == pytest.approx((1, 0, 0), abs=1e-6)
    assert read("v", "x") == [(45, 90, 0), 5]


@seeded
@given(st.floats(width=32), st.tuples(*[st.floats(width=32)] * 3))
def test_builtins_take_any_float(a, v):
    for name in ("rounding", "vectors", "angles", "text", "powers", "parts"):
        function = f"check_{name}"
        x, y = call(function, a=a, b=a, v=v, w=v)("x", "y")
        assert repr([x, y]) == repr([f32(x), f32(y)])


def test_recursion_keeps_each_calls_locals():
    assert call("check_recursion", a=10)("x") == [math.factorial(10)]


def test_text():
    read = call("check_text", a=12, v=(1, 2.5, -3))
    assert read("x", "y", "z", "text") == [1, 12, 0, "12'  1.0   2.5  -3.0'"]


def test_entities():
    assert call("check_entities")("x", "y") == [7, 3]


def test_a_restored_level_forgets_what_happened():
    level = odd_level()
    level.load(Setup(1, "monster_moody"))
    saved = level.server.save()
    level.advance(3.0)
    for function in ("check_text", "check_entities", "check_angles", "check_arithmetic"):
        level.server.call(level.program.find(function))
    level.server.restore(saved)
    assert list(level.server.state.globals) == list(saved.globals)
    assert list(level.server.state.fields) == list(saved.fields)


def test_spread_rolls_take_every_15_bit_value_once():
    rng = Rng()
    seen = Counter()
    for trial in range(VALUES):
        rng.begin(5, 1, trial)
        rng.spread()
        seen[rng.roll()] += 1
    assert seen == Counter(f32(k / 32767) for k in range(VALUES))


def test_plain_rolls_are_fair_and_unrelated():
    rng = Rng()
    cells = Counter()
    for trial in range(6400):
        rng.begin(0, 1, trial)
        cells[tuple(int(rng.roll() * 3.9999) for _ in range(3))] += 1
    assert len(cells) == 64
    assert sum((count - 100) ** 2 / 100 for count in cells.values()) < 104  # one time in 1,000


@pytest.mark.parametrize(
    ("a", "b", "power"),
    [(2, 10, 1024), (0, -1, math.inf), (1e30, 1e30, math.inf), (-8, 0.5, math.nan)],
)
def test_powers_give_what_c_gives(a, b, power):
    x, y = call("check_powers", a=a, b=b)("x", "y")
    assert repr(x) == repr(float(power))
    assert y == pytest.approx(math.atan2(a, b))


@pytest.mark.parametrize(
    ("start", "length", "part"), [(0, 6, "rocket"), (7, -1, "launcher"), (-3, 2, "he"), (99, 5, "")]
)
def test_parts_of_strings(start, length, part):
    read = call("check_parts", a=start, b=length)
    assert read("text", "v", "x", "y", "z") == [part, (1, -2.5, 3), 11, 3, 9]
    assert 0 < math.hypot(*read("w")[0]) < 1


def test_a_chain_has_the_last_found_first():
    assert call("check_chain")("x") == [7]
