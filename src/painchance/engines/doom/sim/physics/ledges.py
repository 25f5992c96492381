"""MBF's ledges: objects topple off them, and monsters step back from them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import placement, sides
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, div, magnitude, mul, wrap
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# The pull halves with each gear, so that a thing that cannot fall comes to rest.
_DIRECT_GEAR: Final = 6  # OVERDRIVE
_TOP_GEAR: Final = 22  # MAXGEAR


def topple(world: World, thing: Thing) -> None:
    """P_ApplyTorque. Pulls a thing at rest toward any lower floor that its centre hangs over."""
    was_toppling = thing.toppling
    for line in _lines_under(world, thing):
        if line.back >= 0:
            _pull_over(world, thing, line)
    thing.toppling = thing.momx != 0 or thing.momy != 0
    if not thing.toppling and not was_toppling:
        thing.topple_gear = 0
    elif thing.topple_gear < _TOP_GEAR:
        thing.topple_gear += 1


def may_topple(world: World, thing: Thing) -> bool:
    if (
        thing.flags & flags.NOGRAVITY
        or thing.flags2 & flags.FLOATBOB
        or thing.flags3 & flags.NOTORQUE
    ):
        return False
    return not world.rules.no_toppling or thing.flags3 & flags.ALWAYSTORQUE != 0


def jolt(thing: Thing) -> None:
    """Lets a thing that had given up toppling start again."""
    if thing.toppling and thing.topple_gear >= _TOP_GEAR:
        thing.topple_gear = 0


def way_back(world: World, thing: Thing) -> tuple[i64, i64]:
    """P_AvoidDropoff, PIT_AvoidDropoff. A vector away from the drops under a monster, or (0, 0)."""
    dx: i64 = 0
    dy: i64 = 0
    for line in _lines_under(world, thing):
        if line.back < 0:
            continue
        front = world.sectors[line.front].floor
        back = world.sectors[line.back].floor
        if back == thing.z and front < thing.z - moves.STEP:
            angle = trig.direction(line.dx, line.dy)
        elif front == thing.z and back < thing.z - moves.STEP:
            angle = trig.direction(-line.dx, -line.dy)
        else:
            continue
        dx -= trig.sine(angle) * 32
        dy += trig.cosine(angle) * 32
    return dx, dy


def _lines_under(world: World, thing: Thing) -> list[Line]:
    box = world.probe
    box.set_box(thing.x, thing.y, thing.radius)
    return [
        line
        for line in placement.lines_near(world, box.left, box.right, box.bottom, box.top)
        if sides.box_straddles(box.left, box.right, box.bottom, box.top, line)
    ]


def _pull_over(world: World, thing: Thing, line: Line) -> None:
    """PIT_ApplyTorque."""
    # The distance from the line times the line's length, negative in front of it.
    lever = wrap(
        (line.dx >> 16) * ((thing.y >> 16) - (line.y1 >> 16))
        - (line.dy >> 16) * ((thing.x >> 16) - (line.x1 >> 16))
    )
    under = world.sectors[line.front if lever < 0 else line.back]
    support = world.sectors[line.back if lever < 0 else line.front]
    if under.floor >= thing.z or support.floor < thing.z:
        return
    long = max(magnitude(line.dx), magnitude(line.dy))
    short = min(magnitude(line.dx), magnitude(line.dy))
    slant = trig.sine(trig.ARCTANGENTS[(div(short, long) >> 5) % 2049] + trig.DEG90)
    gear = thing.topple_gear - _DIRECT_GEAR
    pull = div(mul(lever, slant << -gear if gear < 0 else slant >> gear), long)
    push_x = mul(line.dy, pull)
    push_y = mul(line.dx, pull)
    energy = wrap(mul(push_x, push_x) + mul(push_y, push_y))
    while energy > 4 * UNIT and thing.topple_gear < _TOP_GEAR:
        thing.topple_gear += 1
        push_x >>= 1
        push_y >>= 1
        energy >>= 1
    thing.momx = wrap(thing.momx - push_x)
    thing.momy = wrap(thing.momy + push_y)
