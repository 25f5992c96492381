"""Actors above and below each other."""

from __future__ import annotations

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level.blockmap import LOOK, near
from painchance.engines.zdoom.sim.physics import contact, impact
from painchance.engines.zdoom.sim.world import World


def actor_in_the_way(world: World, actor: Actor, is_quick: bool = True) -> Actor | None:
    """P_TestMobjZ: one that it overlaps where it is; unless `is_quick`, the highest."""
    if actor.has(flags.NOCLIP) or actor.has(flags.THRUACTORS):
        return None
    x, y = actor.x, actor.y
    found: Actor | None = None
    nearby = near(world.level, x, y, actor.radius)
    while True:
        other = nearby.next()
        if other is None:
            return found
        world.spend(LOOK)
        reach = other.radius + actor.radius
        if other is actor or abs(other.x - x) >= reach or abs(other.y - y) >= reach:
            continue
        world.spend(2)
        if (found is None or other.top >= found.top) and _obstructs(world, actor, other):
            if is_quick:
                return other
            found = other


def _obstructs(world: World, actor: Actor, other: Actor) -> bool:
    if not other.has(flags.SOLID) or other.has(flags.SPECIAL) or other.has(flags.NOCLIP):
        return False
    if other.has(flags.TOUCHY) or contact.goes_through(world, actor, other):
        return False
    if other.has(flags.CORPSE) and not actor.has(flags.ICECORPSE):
        return False
    if actor.has(flags.SPECIAL) and not other.has(flags.ACTLIKEBRIDGE):
        return False
    if actor.z > other.top or actor.top <= other.z or not contact.can_collide(world, actor, other):
        return False
    if not impact.is_projectile(actor):
        return True
    return not (
        impact.ignores(world, actor, other)
        or (other.has(flags.SPECTRAL) and not actor.has(flags.SPECTRAL))
        or (actor.target is other and not actor.has(flags.HITOWNER))
        or (impact.lets_through(other) and actor.has(flags.MISSILE))
        or (impact.rips(actor, other) and impact.has_rip_level(actor, other))
    )


def has_room_at(world: World, actor: Actor, z: float) -> bool:
    saved = actor.z
    actor.z = z
    found = actor_in_the_way(world, actor)
    actor.z = saved
    return found is None
