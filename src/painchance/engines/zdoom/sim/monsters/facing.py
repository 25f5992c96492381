"""Turning toward another actor."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
)
from painchance.engines.zdoom.sim.combat.common import bob_offset, show_stealth
from painchance.engines.zdoom.sim.combat.shadows import shadow_for, stray
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.maths import (
    deltaangle,
    divide,
    length3,
)

FACE_TARGET: Final = handles.generator("FaceTarget")
AT_FEET: Final = 1
AT_MIDDLE: Final = 2
AT_HEAD: Final = 4


def face_target(world: World, actor: Actor) -> None:
    target = actor.target
    if target is not None:
        face(world, actor, target)


def face(
    world: World,
    actor: Actor,
    other: Actor,
    most_turn: float = 0.0,
    most_pitch: float = 270.0,
    angle_offset: float = 0.0,
    pitch_offset: float = 0.0,
    options: i64 = 0,
    up: float = 0.0,
) -> None:
    """A_Face. A limit of 0 is none, and a pitch's limit above 180 leaves the pitch alone."""
    show_stealth(actor, 1)
    actor.clear(flags.AMBUSH)
    angle = angle_to(actor, other)
    turn = deltaangle(actor.angle, angle)
    if most_turn == 0 or most_turn >= abs(turn):
        actor.angle = angle + angle_offset
    elif turn < 0:
        actor.angle -= most_turn + angle_offset
    else:
        actor.angle += most_turn + angle_offset
    if most_pitch <= 180:
        pitch = _pitch_to(world, actor, other, options, up)
        if most_pitch == 0:
            actor.pitch = pitch
        else:
            most_pitch = min(most_pitch, maths.normalized360(abs(actor.pitch - pitch)))
            actor.pitch += -most_pitch if actor.pitch > pitch else most_pitch
        actor.pitch += pitch_offset
        if most_pitch == 0 and actor.pitch == pitch and actor.has(flags.SHADOWAIMVERT):
            actor.pitch += _error(world, actor, other)
    if most_turn == 0 and actor.angle == angle:
        actor.angle += _error(world, actor, other)


def _error(world: World, actor: Actor, other: Actor) -> float:
    shadow = shadow_for(world, actor, other, actor.x, actor.y, actor.center)
    return 0.0 if shadow is None else stray(world, FACE_TARGET, 45 / 256, actor, shadow)


def _chest(world: World, actor: Actor) -> float:
    z = actor.z + 32 + bob_offset(world, actor)
    return actor.center if z >= actor.top else z


def _pitch_to(world: World, actor: Actor, other: Actor, options: i64, up: float) -> float:
    z = _chest(world, other)
    if options & (AT_FEET | AT_MIDDLE | AT_HEAD):
        z = other.top if options & AT_HEAD else other.center if options & AT_MIDDLE else other.z
        z += bob_offset(world, other)
    rise = z + up - _chest(world, actor)
    distance = length3(other.x - actor.x, other.y - actor.y, rise)
    return -maths.normalized180(maths.apply(maths.ASIN, divide(rise, distance)))
