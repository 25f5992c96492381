"""The geometry behind the builtins. Any float may come in, infinities too."""

import math
from typing import Final

from mypy_extensions import i64

from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import whole

RADIANS_PER_DEGREE: Final = 0.017453292519943295


def sine(angle: float) -> float:
    return math.nan if math.isinf(angle) else math.sin(angle)


def cosine(angle: float) -> float:
    return math.nan if math.isinf(angle) else math.cos(angle)


def wrapped(degrees: float) -> float:
    """anglemod. From 0 up to 360, in steps of 1/65536 of a turn."""
    return float(whole(degrees * (65536.0 / 360.0)) & 65535) * (360.0 / 65536.0)


def length(x: float, y: float, z: float) -> float:
    return math.sqrt(x * x + y * y + z * z)


def arc(y: float, x: float) -> float:
    """A function of ours, so that the build can put C's own in its place."""
    return math.atan2(y, x)


def direction(x: float, y: float) -> float:
    """In degrees, from 0 up to 360."""
    degrees = arc(y, x) / RADIANS_PER_DEGREE
    return degrees + 360.0 if degrees < 0.0 else degrees


def bearing(x: float, y: float) -> float:
    """PF_vectoyaw. The direction of (x, y), cut to whole degrees as the original engine does."""
    if y == 0.0:
        return 180.0 if x < 0.0 else 0.0
    degrees: i64 = whole(arc(y, x) * 180.0 / math.pi)
    return float(degrees + 360 if degrees < 0 else degrees)


def elevation(x: float, y: float, z: float) -> float:
    if x == 0.0 and y == 0.0:
        return 90.0 if z > 0.0 else 270.0
    return bearing(length(x, y, 0.0), z)


def make_axes(state: State, pitch: float, yaw: float, roll: float) -> None:
    """AngleVectors. Sets v_forward, v_right and v_up. A positive pitch looks down."""
    at = state.program.globals
    pitch, yaw = state.fit(pitch * RADIANS_PER_DEGREE), state.fit(yaw * RADIANS_PER_DEGREE)
    dip, level = state.fit(sine(pitch)), state.fit(cosine(pitch))
    north, east = state.fit(sine(yaw)), state.fit(cosine(yaw))
    lean, upright = roll, 1.0
    if roll != 0.0:
        roll = state.fit(roll * RADIANS_PER_DEGREE)
        lean, upright = state.fit(sine(roll)), state.fit(cosine(roll))
    state.set_vector(at.v_forward, level * east, level * north, -dip)
    # With no roll, right is (north, -east, 0) and up is (up_x, up_y, level). Roll mixes the two.
    up_x, up_y = dip * east, dip * north
    state.set_vector(
        at.v_right, upright * north - lean * up_x, -upright * east - lean * up_y, -lean * level
    )
    state.set_vector(
        at.v_up, upright * up_x + lean * north, upright * up_y - lean * east, upright * level
    )


def centre(state: State, entity: i64, axis: i64) -> float:
    at = state.program.fields
    middle = (state.get(entity, at.mins + axis) + state.get(entity, at.maxs + axis)) * 0.5
    return state.get(entity, at.origin + axis) + middle
