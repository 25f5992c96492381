"""The arithmetic, generators and hash table alone. Recorded programs check their bits."""

import itertools
import math
import random
import struct

import pytest

from painchance.engines.zdoom.vm import maths, types
from painchance.engines.zdoom.vm.maps import NOWHERE, Map
from painchance.engines.zdoom.vm.rng import Generators

SIZES = [0.0, 5e-324, 1e-310, 0.5, 1.0, 3.0, 90.0, 710.0, 746.0, 2e9, 1e19, 1.7e308, math.inf]
EDGES = [*SIZES, *(-it for it in SIZES), math.nan]


def test_no_number_makes_it_raise():
    selectors = [maths.NEGATE, maths.ABSOLUTE, maths.SINGLE, *maths.FUNCTIONS.values()]
    for selector, x in itertools.product(selectors, EDGES):
        assert isinstance(maths.apply(selector, x), float)
    for x, y in itertools.product(EDGES, EDGES):
        for function in (maths.divide, maths.floored_modulo, maths.power, maths.atan2):
            assert isinstance(function(x, y), float)
        assert -180 <= maths.deltaangle(x, y) < 180
    for x in EDGES:
        assert -(2**31) <= maths.to_int(x) < 2**31
        assert -(2**31) <= maths.to_uint(x) < 2**31


@pytest.mark.parametrize("name", ["sqrt", "exp", "log", "log10", "sinh", "cosh", "tanh"])
def test_it_is_within_a_few_bits_of_the_c_library(name):
    chance = random.Random(1)
    for _ in range(200):
        x = chance.random() * 10 ** chance.randint(-6, 2)
        expected = getattr(math, name)(x)
        assert maths.apply(maths.FUNCTIONS[name], x) == pytest.approx(expected, rel=1e-15, abs=0)


def test_single_rounds_a_half_to_even():
    chance = random.Random(2)
    for _ in range(2000):
        x = math.ldexp(chance.getrandbits(chance.choice([25, 53])), chance.randint(-190, 70))
        assert maths.single(x) == struct.unpack("f", struct.pack("f", x))[0]
    assert maths.single(-3.5e38) == -math.inf


def test_angles_wrap_as_bams_do():
    assert maths.bams(-90) == 0xC0000000
    assert maths.normalized180(180) == -180
    assert maths.normalized360(-45) == 315
    assert maths.deltaangle(337.5, 22.5) == maths.absangle(22.5, 337.5) == 45


def test_a_generator_draws_what_the_engine_drew():
    generator = Generators([], 5101).named("RandomPlayerClassChoice")
    assert [generator.bits() for _ in range(4)] == [3522012626, 2781720645, 362575122, 944218046]


def test_one_spelling_is_one_generator_and_only_play_is_logged():
    spellings = []
    generators = Generators(spellings, 1)
    early = generators.named("Chase")
    log = generators.start_log()
    spellings += [("Chase", True), ("Chase", False)]
    assert generators.at(1) is early
    first = generators.at(0).bits()
    assert (early.below(0), log) == (0, [])
    assert early.draw() == first & 255
    assert log == [("Chase", first)]


def test_a_map_holds_what_a_dict_holds():
    chance = random.Random(3)
    map, model = Map(types.INT.map_from(types.INT)), {}
    for step in range(3000):
        key = chance.randint(-20, 20) * chance.choice([1, 64])
        place = map.table.find(key, "")
        assert (None if place == NOWHERE else map.table.values.ints[place]) == model.get(key)
        if place == NOWHERE:
            place = map.add(key, "")
            map.table.values.ints[place] = model[key] = step
        else:
            map.table.remove(place)
            del model[key]
        if step % 500 == 0:
            map = map.copy()
        assert map.table.used == len(model)
