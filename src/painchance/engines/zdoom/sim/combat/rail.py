"""The railgun."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.combat import common, puffs
from painchance.engines.zdoom.sim.combat import trace as tracing
from painchance.engines.zdoom.sim.combat.hitscan import BULLET_PUFF, PuffTrace, announce_shot
from painchance.engines.zdoom.sim.combat.poison import poison_like
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import SKY, World
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    cosine,
    length3,
    sine,
    to_int,
)

NO_PIERCING: Final = 2
FROM_CENTER: Final = 16
NO_RANDOM_Z: Final = 32

RAILGUN: Final = handles.name("Railgun")
BEFORE_FIRING: Final = handles.hook("StaticEventHandler.WorldRailgunPreFired")
AFTER_FIRING: Final = handles.hook("StaticEventHandler.WorldRailgunFired")


@final
class Rail:
    """Those of FRailParams that bear on play."""

    def __init__(self, damage: i64) -> None:
        self.damage = damage
        self.options: i64 = 0
        self.limit: i64 = 0
        self.side = 0.0
        self.up = 0.0
        self.angle = 0.0
        self.pitch = 0.0
        self.reach = 8192.0
        self.puff: Class | None = None
        self.trail: Class | None = None
        self.sparsity = 1.0
        self.jitter = 0.0


@final
class _Slug(PuffTrace):
    def __init__(self, world: World, shooter: Actor, kind: Class, limit: i64) -> None:
        super().__init__(world, shooter, kind)
        self.limit = limit
        self.victims: list[tuple[Actor, float, float, float]] = []

    def judge(self) -> i64:
        actor = self.actor
        if self.hit != tracing.ACTOR or actor is None:
            return tracing.STOP
        if self.goes_through(actor):
            return tracing.SKIP
        if actor.has(flags.INVULNERABLE) and not self.puff_has(flags.FOILINVUL):
            return tracing.STOP
        self.victims.append((actor, self.x, self.y, self.z))
        is_spent = self.limit != 0 and len(self.victims) >= self.limit
        return tracing.STOP if is_spent or actor.has(flags.STOPRAILS) else tracing.GO_ON


def rail_attack(world: World, shooter: Actor, rail: Rail) -> None:
    """P_RailAttack."""
    kind = rail.puff or world.find_class(BULLET_PUFF)
    if kind is None:
        world.cannot("BulletPuff")
        return
    if events.listens(world, BEFORE_FIRING):
        world.cannot("WorldRailgunPreFired")
    if world.watcher is not None and rail.damage > 0:
        world.watcher.attacked(rail.reach)
    slug = _Slug(world, shooter, kind, 1 if rail.options & NO_PIERCING else rail.limit)
    angle, pitch = shooter.angle + rail.angle, shooter.pitch + rail.pitch
    z = shooter.center - shooter.floats[at.FLOAT_SPEED] + rail.up - shooter.floats[at.FLOOR_CLIP]
    if not rail.options & FROM_CENTER:
        z += common.attack_offset(world, shooter)
    x, y = shooter.x + rail.side * cosine(angle - 90), shooter.y + rail.side * sine(angle - 90)
    slug.start_at(x, y, z)
    slug.point(angle, -pitch)
    slug.dz = -slug.dz
    if slug.puff_has(flags.ALLOWTHRUFLAGS):
        slug.spares_ghosts = slug.puff_has(flags.THRUGHOST)
        slug.spares_kin = slug.puff_has(flags.MTHRUSPECIES)
    sample = slug.sample = spawn(world, kind, shooter.x, shooter.y, shooter.z)
    slug.run(rail.reach, tracing.SHOOTABLE, geometry.BLOCK_EVERYTHING)
    look: i64 = puffs.NO_RANDOM_Z if rail.options & NO_RANDOM_Z else 0
    for victim, x, y, z in slug.victims:
        _pierce(world, slug, victim, x, y, z, rail.damage, look)
    if tracing.FLOOR <= slug.hit <= tracing.WALL and slug.puff_has(flags.ALWAYSPUFF):
        puff = slug.puff_at_hit(slug.angle, look, None)
        if puff is not None and slug.hit != tracing.WALL and not puff.has(flags.SKYEXPLODE):
            if puff.ints[at.FLOOR_PIC if slug.hit == tracing.FLOOR else at.CEILING_PIC] == SKY:
                destroy(world, puff)
    announce_shot(world, AFTER_FIRING, slug, sample, rail.options)
    if sample is not None:
        destroy(world, sample)
    if rail.trail is not None:
        _leave_trail(world, slug, rail, rail.trail, angle, pitch)


def _pierce(
    world: World, slug: _Slug, victim: Actor, x: float, y: float, z: float, damage: i64, look: i64
) -> None:
    shooter, angle, puff = slug.shooter, slug.angle, slug.sample
    is_dry = victim.has(flags.NOBLOOD) or victim.has(flags.DORMANT)
    is_dry = is_dry or (victim.has(flags.INVULNERABLE) and not slug.puff_has(flags.FOILINVUL))
    if is_dry or slug.puff_has(flags.ALWAYSPUFF):
        look |= puffs.HIT_THING if is_dry else puffs.HIT_THING | puffs.HIT_BLEEDER
        puff = puffs.spawn_puff(world, shooter, slug.kind, x, y, z, angle, look, victim) or puff
    poison_like(victim, puff or shooter, shooter, slug.model)
    how = common.INFLICTOR_IS_PUFF | common.USE_ANGLE | common.RAILGUN
    if slug.puff_has(flags.FOILINVUL):
        how |= common.FOIL_INVULNERABILITY
    if slug.puff_has(flags.FOILBUDDHA):
        how |= common.FOIL_BUDDHA
    if shooter.player is not None:
        how |= common.PLAYER_ATTACK
    damage_type = slug.model.ints[at.DAMAGE_TYPE] or world.name(RAILGUN)
    dealt = hurt(world, victim, puff or shooter, shooter, damage, damage_type, how, angle)
    if not is_dry and not slug.puff_has(flags.BLOODLESSIMPACT):
        puffs.spawn_blood(world, victim, x, y, z, angle, dealt if dealt > 0 else damage)


def _leave_trail(
    world: World, slug: _Slug, rail: Rail, kind: Class, angle: float, pitch: float
) -> None:
    x, y, z = slug.start_x, slug.start_y, slug.start_z
    rest = length3(slug.x - x, slug.y - y, slug.z - z)
    step = 32.0 if rail.sparsity < 1 else rail.sparsity
    off = [0.0, 0.0, 0.0]
    for _ in range(to_int(maths.floor(rest / 3) * 3 / step)):
        world.spend(10)
        if rail.jitter > 0:
            bits = world.generators.named("RailTrail", True).draw()
            for axis in range(i64(3)):
                if (bits >> axis) & 1:
                    moved = off[axis] + (1.0 if (bits >> axis) & 8 else -1.0)
                    off[axis] = min(max(moved, -rail.jitter), rail.jitter)
        made = spawn(world, kind, x + off[0], y + off[1], z + off[2])
        if made is not None:
            made.target, made.angle, made.pitch = slug.shooter, angle, pitch
        x, y, z = x + slug.dx * step, y + slug.dy * step, z + slug.dz * step
        rest -= step
        if rest <= 0:
            break
