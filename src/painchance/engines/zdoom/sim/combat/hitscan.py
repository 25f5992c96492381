"""Bullets and punches."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    is_same_species,
)
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.combat import common, puffs
from painchance.engines.zdoom.sim.combat import trace as tracing
from painchance.engines.zdoom.sim.combat.aim import Aim
from painchance.engines.zdoom.sim.combat.common import library_function, shooting_height, weapon_has
from painchance.engines.zdoom.sim.combat.poison import poison_like
from painchance.engines.zdoom.sim.combat.trace import Trace
from painchance.engines.zdoom.sim.fields import (
    put_float,
    put_floats,
    put_int,
    put_ref,
)
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.level.geometry import EPSILON
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class

IS_MELEE: Final = 1
NO_RANDOM_Z: Final = 2
NO_INTERACTION: Final = 8
TARGET_IS_SOURCE: Final = 16
FROM_FEET: Final = 32
ABSOLUTE_OFFSET: Final = 64
ABSOLUTE_POSITION: Final = 128

BULLET_PUFF: Final = handles.kind("BulletPuff")
MELEE: Final = handles.name("Melee")
HITSCAN: Final = handles.name("Hitscan")
BLEED: Final = handles.hook("Actor.SpawnLineAttackBlood")
BEFORE_FIRING: Final = handles.hook("StaticEventHandler.WorldHitscanPreFired")
AFTER_FIRING: Final = handles.hook("StaticEventHandler.WorldHitscanFired")


class PuffTrace(Trace):
    """It goes through what its puff's flags say."""

    def __init__(self, world: World, shooter: Actor, kind: Class) -> None:
        super().__init__(world, shooter.sector, shooter)
        self.shooter = shooter
        self.kind = kind
        self.model = replacement_of(world, kind).defaults
        self.sample: Actor | None = None  # a puff, for what is known only once it is spawned
        self.spares_kin = False
        self.spares_ghosts = False

    def puff_has(self, flag: i64) -> bool:
        return has_flag(self.model, flag)

    def goes_through(self, actor: Actor) -> bool:
        if self.spares_ghosts and actor.has(flags.GHOST):
            return True
        if self.spares_kin and is_same_species(self.world, actor, self.shooter):
            return True
        sample = self.sample
        if sample is None or not self.puff_has(flags.ALLOWTHRUFLAGS):
            return False
        if self.puff_has(flags.THRUSPECIES) and is_same_species(self.world, actor, sample):
            return True
        shares_bit = sample.ints[at.THRU_BITS] & actor.ints[at.THRU_BITS] != 0
        return self.puff_has(flags.THRUACTORS) or (shares_bit and sample.has(flags.ALLOWTHRUBITS))

    def puff_at_hit(self, angle: float, options: i64, victim: Actor | None) -> Actor | None:
        return puffs.spawn_puff(
            self.world, self.shooter, self.kind, self.x, self.y, self.z, angle, options, victim
        )


@final
class Shot(PuffTrace):
    def __init__(self, world: World, shooter: Actor, kind: Class) -> None:
        super().__init__(world, shooter, kind)
        self.puff: Actor | None = None
        self.is_puff_temporary = False
        self.dealt: i64 = 0
        self.victim = Aim(0.0)

    def judge(self) -> i64:
        actor = self.actor
        if self.hit != tracing.ACTOR or actor is None:
            return tracing.STOP
        is_immune = actor.has(flags.SPECTRAL) and not self.puff_has(flags.SPECTRAL)
        return tracing.SKIP if is_immune or self.goes_through(actor) else tracing.STOP


def line_attack(
    world: World,
    shooter: Actor,
    angle: float,
    reach: float,
    pitch: float,
    damage: i64,
    damage_type: i64,
    kind: Class | None,
    options: i64 = 0,
    up: float = 0.0,
    forward: float = 0.0,
    side: float = 0.0,
) -> Shot | None:
    """P_LineAttack. None if it was not fired."""
    kind = kind or world.find_class(BULLET_PUFF)
    if kind is None:
        world.cannot("BulletPuff")
        return None
    if world.watcher is not None and damage > 0:
        world.watcher.attacked(reach)
    if events.listens(world, BEFORE_FIRING):
        event = events.thing_event(world, shooter)
        put_float(event, "attackangle", angle)
        put_float(event, "attackpitch", pitch)
        put_float(event, "attackdistance", reach)
        put_int(event, "damage", damage)
        put_int(event, "damagetype", damage_type)
        put_ref(event, "attackpufftype", kind.defaults)
        put_float(event, "attackoffsetforward", forward)
        put_float(event, "attackoffsetside", side)
        put_float(event, "attackz", up)
        put_int(event, "attacklineflags", options)
        if events.send(world, BEFORE_FIRING, event, True):
            return None
    shot = Shot(world, shooter, kind)
    shot.point(angle, pitch)
    z = (shooter.z if options & FROM_FEET else shooting_height(world, shooter)) + up
    if options & ABSOLUTE_POSITION:
        shot.start_at(forward, side, up)
    elif options & ABSOLUTE_OFFSET:
        shot.start_at(shooter.x + forward, shooter.y + side, z)
    else:
        shot.start_beside(shooter, angle, forward, side, z)
    _fire(world, shot, reach, damage, damage_type, options)
    return shot


def _fire(
    world: World, shot: Shot, reach: float, damage: i64, damage_type: i64, options: i64
) -> None:
    shooter = shot.shooter
    shot.spares_ghosts = weapon_has(shooter, flags.THRUGHOST) or shot.puff_has(flags.THRUGHOST)
    shot.spares_kin = shot.puff_has(flags.MTHRUSPECIES)
    if shot.puff_has(flags.ALLOWTHRUFLAGS):
        sample = shot.sample = spawn(world, shot.kind, shooter.x, shooter.y, shooter.z)
        if sample is not None:
            destroy(world, sample)
    if damage_type == 0 or damage_type == world.name(MELEE) or damage_type == world.name(HITSCAN):
        damage_type = shot.model.ints[at.DAMAGE_TYPE] or damage_type
    look: i64 = puffs.MELEE_RANGE if options & IS_MELEE else 0
    if options & NO_RANDOM_Z:
        look |= puffs.NO_RANDOM_Z
    is_probe = options & NO_INTERACTION != 0
    sky = tracing.HIT_SKY if shot.puff_has(flags.SKYEXPLODE) else tracing.NO_SKY
    walls = geometry.BLOCK_EVERYTHING | geometry.BLOCK_HITSCAN
    shot.run(reach, tracing.SHOOTABLE, walls, sky)
    victim = shot.actor
    if shot.hit == tracing.NOTHING:
        if not is_probe and not shot.puff_has(flags.ALWAYSPUFF):
            return
        shot.puff = shot.puff_at_hit(shot.angle, look, None)
    elif shot.hit == tracing.ACTOR and victim is not None:
        _show_hit(shot, victim, look, is_probe)
        if not is_probe:
            _wound(world, shot, victim, damage, damage_type, look, options)
    else:
        _hit_surface(shot, look)
    if is_probe:
        return
    announce_shot(world, AFTER_FIRING, shot, shot.puff, options)
    puff = shot.puff
    if shot.is_puff_temporary and puff is not None:
        destroy(world, puff)
        shot.puff = None


def announce_shot(
    world: World, hook: i64, shot: PuffTrace, puff: Actor | None, options: i64
) -> None:
    if not shot.shooter.is_destroyed and events.listens(world, hook):
        event = events.thing_event(world, shot.shooter)
        put_floats(event, "attackpos", [shot.start_x, shot.start_y, shot.start_z])
        put_floats(event, "damageposition", [shot.x, shot.y, shot.z])
        put_ref(event, "inflictor", puff)
        put_int(event, "attacklineflags", options)
        events.send(world, hook, event)


def _hit_surface(shot: Shot, look: i64) -> None:
    shot.x -= shot.dx * 4
    shot.y -= shot.dy * 4
    shot.z -= shot.dz * 4
    if shot.hit == tracing.OPEN_SKY:
        look |= puffs.HIT_SKY
    puff = shot.puff = shot.puff_at_hit(shot.angle, look, None)
    if puff is not None:
        puff.radius = EPSILON


def _show_hit(shot: Shot, victim: Actor, look: i64, is_probe: bool) -> None:
    is_hard = victim.has(flags.INVULNERABLE) or victim.has(flags.DORMANT)
    if is_probe or is_hard or victim.has(flags.NOBLOOD) or shot.puff_has(flags.PUFFONACTORS):
        if not victim.has(flags.NOBLOOD):
            look |= puffs.HIT_BLEEDER
        shot.puff = shot.puff_at_hit(shot.angle, look | puffs.HIT_THING, victim)
    shot.victim.target = victim
    shot.victim.attack_angle = shot.angle
    shot.victim.angle_to_target = angle_to(shot.shooter, victim)


def _wound(
    world: World, shot: Shot, victim: Actor, damage: i64, damage_type: i64, look: i64, options: i64
) -> None:
    shooter, angle, dealt = shot.shooter, shot.angle, damage
    poison_like(victim, shot.puff or shooter, shooter, shot.model)
    if damage != 0 or shot.puff_has(flags.FORCEPAIN) or shot.puff_has(flags.CAUSEPAIN):
        how = common.INFLICTOR_IS_PUFF | common.USE_ANGLE
        if shooter.player is not None:
            how |= common.PLAYER_ATTACK
        if weapon_has(shooter, flags.PIERCEARMOR):
            how |= common.NO_ARMOR
        if shot.puff is None:
            shot.puff = shot.puff_at_hit(0.0, look | puffs.HIT_THING, None)
            shot.is_puff_temporary = True
        source = (shooter.target or shooter) if options & TARGET_IS_SOURCE else shooter
        dealt = hurt(world, victim, shot.puff or shooter, source, damage, damage_type, how, angle)
        shot.dealt = dealt
    if shot.puff_has(flags.BLOODLESSIMPACT):
        return
    function = library_function(world, victim, BLEED)
    if function is not None:
        world.push_ref(victim)
        world.push_ref(shooter)
        world.push_vector3(shot.x, shot.y, shot.z)
        world.push_float(angle)
        world.push_int(damage)
        world.push_int(dealt)
        world.call(function)
