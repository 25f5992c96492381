"""Explosions."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    is_friend,
    is_same_species,
)
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.sight import IGNORE_VISIBILITY, check_sight
from painchance.engines.zdoom.sim.level.blockmap import near
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import (
    divide,
    length2,
    length3,
    to_int,
    wrap,
)

HURTS_SOURCE: Final = 1
NO_IMPACT_DAMAGE: Final = 2
SOURCE_IS_SPOT: Final = 4
NO_DAMAGE: Final = 8
THRUST_UPWARD: Final = 16
AS_IN_DOOM: Final = 32
THRUSTLESS: Final = 64
SPARES_ALLIES: Final = 128
ROUND: Final = 256
ROUND_THRUST: Final = 512


@final
class Blast:
    def __init__(self, spot: Actor, damage: i64, reach: float, core: float, options: i64) -> None:
        self.spot = spot
        self.source: Actor | None = None
        self.damage = damage
        self.reach = reach
        self.core = max(min(core, reach - 1), 0.0)  # within which it does all its damage
        self.options = options
        self.damage_type: i64 = 0
        self.species: i64 = 0  # the only one that it hurts

    def gap_to(self, actor: Actor) -> float:
        """To its box, as seen from above."""
        return max(max(abs(actor.x - self.spot.x), abs(actor.y - self.spot.y)) - actor.radius, 0.0)

    def strength_at(self, actor: Actor) -> float:
        """GetRadiusDamage."""
        gap, z = self.gap_to(actor), self.spot.z
        if self.options & ROUND:
            gap = common.distance_3d(self.spot, actor)
        elif z < actor.z or z >= actor.top:
            rise = z - actor.top if z > actor.z else actor.z - z
            gap = rise if gap == 0 else length2(gap, rise)
        falloff = max(gap - self.core, 0.0) * divide(1.0, self.reach - self.core)
        return float(self.damage) * (1.0 - falloff)

    def doom_strength_at(self, actor: Actor) -> i64:
        """GetOldRadiusDamage, for one that is in reach."""
        gap = max(self.gap_to(actor) - self.core, 0.0)
        return to_int(divide(float(self.damage) * (self.reach - gap), self.reach))


def radius_attack(world: World, blast: Blast) -> i64:
    """P_RadiusAttack: how many lost health."""
    spot, count = blast.spot, 0
    if blast.reach <= 0:
        return 0
    if world.watcher is not None and blast.damage > 0 and not blast.options & NO_DAMAGE:
        world.watcher.attacked(blast.reach)
    if blast.options & SOURCE_IS_SPOT:
        blast.source = spot
    victims: list[Actor] = []
    nearby = near(world.level, spot.x, spot.y, blast.reach)
    actor = nearby.next()
    while actor is not None:
        world.spend(10)
        if _is_exposed(world, blast, actor):
            victims.append(actor)
        actor = nearby.next()
    for it in victims:
        is_old = spot.has(flags.OLDRADIUSDMG) or it.has(flags.OLDRADIUSDMG)
        before = it.health
        if (is_old or blast.options & AS_IN_DOOM) and not blast.options & NO_DAMAGE:
            _hit_as_in_doom(world, blast, it)
        else:
            _hit(world, blast, it)
        if it.health < before:
            count += 1
    return count


def _is_exposed(world: World, blast: Blast, actor: Actor) -> bool:
    spot, source = blast.spot, blast.source
    if not actor.has(flags.SHOOTABLE) and not actor.has(flags.VULNERABLE):
        return False
    if actor.has(flags.NORADIUSDMG) and not spot.has(flags.FORCERADIUSDMG):
        return False
    is_own = actor is source or actor is spot
    if is_own and not blast.options & HURTS_SOURCE:
        return False
    own, other = actor.kind.info, spot.kind.info
    if own and other and own.splash_group != 0 and own.splash_group == other.splash_group:
        return False
    if source is not None:
        if actor.player is None:
            if source.has(flags.DONTHARMCLASS) and actor.kind is source.kind:
                return False
            if source.has(flags.DONTHARMSPECIES) and is_same_species(world, actor, source):
                return False
        if blast.options & SPARES_ALLIES and not is_own and is_friend(source, actor):
            return False
    return blast.species == 0 or actor.ints[at.SPECIES] == blast.species


def _hit_as_in_doom(world: World, blast: Blast, actor: Actor) -> None:
    spot = blast.spot
    if blast.gap_to(actor) < blast.reach and check_sight(world, actor, spot, IGNORE_VISIBILITY):
        damage = to_int(
            float(blast.doom_strength_at(actor)) * actor.floats[at.RADIUS_DAMAGE_FACTOR]
        )
        if damage > 0 or (damage == 0 and spot.has(flags.FORCEZERORADIUSDMG)):
            hurt(world, actor, spot, blast.source, damage, blast.damage_type, common.EXPLOSION)


def _hit(world: World, blast: Blast, actor: Actor) -> None:
    spot, source, options = blast.spot, blast.source, blast.options
    strength = blast.strength_at(actor) * actor.floats[at.RADIUS_DAMAGE_FACTOR]
    sign = wrap(to_int(strength) * blast.damage)
    if sign < 0 or (sign == 0 and not spot.has(flags.FORCEZERORADIUSDMG)):
        return
    if not check_sight(world, actor, spot, IGNORE_VISIBILITY):
        return
    if not options & NO_DAMAGE:
        how = common.EXPLOSION | common.THRUSTLESS if options & THRUSTLESS else common.EXPLOSION
        hurt(world, actor, spot, source, to_int(abs(strength)), blast.damage_type, how)
    elif actor.player is None and not actor.has(flags.DONTTHRUST):
        if options & THRUSTLESS or not options & NO_IMPACT_DAMAGE:
            actor.set(flags.BLASTED)
    if options & THRUSTLESS or actor.has(flags.ICECORPSE) or actor.has(flags.DONTTHRUST):
        return
    if spot.has(flags.NODAMAGETHRUST) and not options & NO_DAMAGE:
        return
    if source is None or not source.has(flags.NODAMAGETHRUST):
        _throw(blast, actor, divide(strength * 0.5, float(actor.ints[at.MASS])))


def _throw(blast: Blast, actor: Actor, speed: float) -> None:
    spot = blast.spot
    if blast.options & ROUND_THRUST:
        dx, dy = actor.x - spot.x, actor.y - spot.y
        dz = actor.z - spot.z + (actor.height / 2 - spot.height / 2)
        length = length3(dx, dy, dz)
        if length != 0:
            actor.vel_x += dx * (1 / length) * speed
            actor.vel_y += dy * (1 / length) * speed
            actor.vel_z += dz * (1 / length) * speed
        return
    common.thrust(actor, speed, angle_to(spot, actor))
    if not blast.options & NO_DAMAGE or blast.options & THRUST_UPWARD:
        actor.vel_z += (actor.center - spot.z) * speed * (0.8 if actor is blast.source else 0.5)
