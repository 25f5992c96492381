"""How partial invisibility spoils an aim."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.combat.trace import ACTOR, ALL_ACTORS, GO_ON, STOP, Trace
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import (
    length3,
)


@final
class _ShadowTrace(Trace):
    def judge(self) -> i64:
        actor = self.actor
        if self.hit != ACTOR or actor is None or actor.has(flags.SHADOWBLOCK):
            return STOP
        return GO_ON


def shadow_for(
    world: World, shooter: Actor, target: Actor | None, x: float, y: float, z: float
) -> Actor | None:
    """PerformShadowChecks: the actor whose shadow spoils a shot from that place."""
    if shooter.has(flags.SEEINVISIBLE) and not shooter.has(flags.SHADOWAIM):
        return None
    is_shadow = target is not None and target.has(flags.SHADOW)
    if not is_shadow and not shooter.has(flags.DOSHADOWBLOCK):
        return None
    trace = _ShadowTrace(world, shooter.sector, shooter)
    trace.start_at(x, y, z)
    reach = 65536.0
    if target is None:
        trace.point(shooter.angle, shooter.pitch)
    else:
        trace.dx, trace.dy = target.x - shooter.x, target.y - shooter.y
        trace.dz = target.z - shooter.z
        reach = length3(trace.dx, trace.dy, trace.dz)
    trace.run(reach, ALL_ACTORS, geometry.BLOCK_EVERYTHING)
    blocker = trace.actor
    if blocker is not None and blocker.has(flags.SHADOWBLOCK):
        return blocker
    return target if is_shadow else None


def stray(world: World, generator: i64, step: float, shooter: Actor, shadow: Actor) -> float:
    """Degrees to either side, by up to 255 steps."""
    degrees = float(world.rng(generator).random2()) * step
    return degrees * shooter.floats[at.SHADOW_AIM_FACTOR] * shadow.floats[at.SHADOW_PENALTY_FACTOR]
