"""Builtins for numbers and vectors. Any float may come in, infinities too."""

import math

from mypy_extensions import i64

from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.builtins import kinds
from painchance.engines.quake.sim.rng import Rng
from painchance.engines.quake.sim.rules import Rules
from painchance.engines.quake.vm.opcodes import ARGUMENTS, FIRST, RESULT, SECOND, THIRD
from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import whole


def call(state: State, rng: Rng, rules: Rules, kind: i64, count: i64) -> None:
    g = state.globals
    x, y, z = g[FIRST], g[FIRST + 1], g[FIRST + 2]
    if kind == kinds.MAKE_VECTORS:
        vectors.make_axes(state, x, y, z)
    elif kind == kinds.NORMALIZE:
        size = vectors.length(x, y, z)
        scale = 1.0 / size if size != 0.0 else 0.0
        state.set_vector(RESULT, x * scale, y * scale, z * scale)
    elif kind == kinds.LENGTH:
        g[RESULT] = state.fit(vectors.length(x, y, z))
    elif kind == kinds.TO_YAW:
        g[RESULT] = vectors.bearing(x, y)
    elif kind == kinds.TO_ANGLES and not rules.whole_degree_angles:
        state.set_vector(
            RESULT, vectors.direction(vectors.length(x, y, 0.0), z), vectors.direction(x, y), 0.0
        )
    elif kind == kinds.TO_ANGLES:
        state.set_vector(RESULT, vectors.elevation(x, y, z), vectors.bearing(x, y), 0.0)
    elif kind == kinds.AXES_OF:
        pitch = vectors.direction(vectors.length(x, y, 0.0), -z)
        vectors.make_axes(state, pitch, vectors.direction(x, y), 0.0)
    elif kind == kinds.RANDOM_VECTOR:
        x = 1.0
        while not vectors.length(x, y, z) < 1.0:
            x, y, z = 2.0 * rng.roll() - 1.0, 2.0 * rng.roll() - 1.0, 2.0 * rng.roll() - 1.0
        state.set_vector(RESULT, x, y, z)
    elif kind == kinds.LEAST or kind == kinds.GREATEST:
        for place in range(i64(1), count):
            other = g[ARGUMENTS + 3 * place]
            if other < x if kind == kinds.LEAST else other > x:
                x = other
        g[RESULT] = x
    elif kind == kinds.BOUND:
        capped = g[THIRD] if g[SECOND] > g[THIRD] else g[SECOND]
        g[RESULT] = x if capped < x else capped
    elif kind <= kinds.COSINE:
        g[RESULT] = state.fit(_common(kind, x))
    else:
        g[RESULT] = state.fit(_rare(kind, x, g[SECOND], count))


def _common(kind: i64, x: float) -> float:
    if kind == kinds.MAGNITUDE:
        return abs(x)
    if kind == kinds.ROUND:
        return float(whole(x + 0.5 if x > 0.0 else x - 0.5))
    if kind == kinds.FLOOR or kind == kinds.CEILING:
        if not abs(x) < 8388608.0:  # from here up, every float is whole
            return x
        return float(math.floor(x) if kind == kinds.FLOOR else math.ceil(x))
    return vectors.sine(x) if kind == kinds.SINE else vectors.cosine(x)


def _rare(kind: i64, x: float, y: float, count: i64) -> float:
    """Where Python raises an error, C gives an infinity or not-a-number."""
    try:
        if kind == kinds.ROOT:
            return math.sqrt(x)
        if kind == kinds.POWER:
            return math.inf if x == 0.0 and y < 0.0 else math.pow(x, y)
        if kind == kinds.LOGARITHM:
            return -math.inf if x == 0.0 else math.log(x) / (math.log(y) if count > 1 else 1.0)
        if kind == kinds.REMAINDER:
            return math.fmod(x, y) if y != 0.0 else 0.0
        if kind == kinds.SHIFT:
            bits, places = int(whole(x)), int(whole(y))
            return float(bits >> min(-places, 32) if places < 0 else bits << min(places, 32))
        if kind == kinds.TANGENT:
            return math.tan(x)
        if kind == kinds.ARC_SINE or kind == kinds.ARC_COSINE:
            return math.asin(x) if kind == kinds.ARC_SINE else math.acos(x)
        return math.atan(x) if kind == kinds.ARC_TANGENT else math.atan2(x, y)
    except OverflowError:
        return math.inf
    except (ValueError, ZeroDivisionError):
        return math.nan
