"""The rarer ways to find a target, lead it, shoot at it or get near it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at, has_flag, state_at
from painchance.engines.zdoom.sim.actors.relations import angle_to, distance_2d, is_same_species
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.actors.spawning import spawn, spawn_health
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.combat.puffs import spawn_blood, spawn_puff
from painchance.engines.zdoom.sim.combat.shadows import shadow_for
from painchance.engines.zdoom.sim.combat.sight import PAST_BLOCK_EVERYTHING, check_sight
from painchance.engines.zdoom.sim.monsters.facing import face_target
from painchance.engines.zdoom.sim.monsters.targets import USUAL, look_for_players
from painchance.engines.zdoom.sim.natives.iterators import spot_within
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.physics.teleport import spawn_teleport_fog, teleport_move
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    absangle,
    atan2,
    cosine,
    divide,
    length2,
    length3,
    nearest_int,
    sine,
    sine_of_bams,
    to_int,
)
from painchance.engines.zdoom.vm.natives import cephes
from painchance.engines.zdoom.vm.states import find_state

LOOK_FOR_MONSTERS: Final = handles.generator("LookForMonsters")
LOOK_AROUND: Final = handles.generator("LookyLooky")
LEAD_TARGET: Final = handles.generator("LeadTarget")
CUSTOM_BULLET: Final = handles.generator("CustomBullet")
TELEPORT: Final = handles.generator("A_Teleport")
BOSS_SPOT: Final = handles.kind("BossSpot")
BAMS_PER_RADIAN: Final = 0x80000000 / 3.14159265358979323846

# A_Teleport's flags
TELEFRAG: Final = 0x1
BY_HEALTH: Final = 0x2
FORCED: Final = 0x4
KEEP_VELOCITY: Final = 0x8
KEEP_ANGLE: Final = 0x10
SPOT_HEIGHT: Final = 0x20
NO_FOG_BEFORE: Final = 0x40
NO_FOG_AFTER: Final = 0x80
OWN_FOG: Final = 0x100
NO_JUMP: Final = 0x200
EVEN_IF_FORBIDDEN: Final = 0x400
MUST_FIT: Final = 0x800
TELEPORT_CHANCES: Final = [192, 120, 120, 120, 64, 64, 32, 16, 0]  # by eighths of its health


def _finds_monster(world: World, actor: Actor) -> bool:
    """P_LookForMonsters."""
    pawn = world.player.mo
    if pawn is None or not check_sight(world, pawn, actor, PAST_BLOCK_EVERYTHING):
        return False
    others, tries = common.all_actors(world), 0
    while (other := common.next_actor(others)) is not None:
        if other is actor or not other.has(flags.ISMONSTER) or other.health <= 0:
            continue
        if distance_2d(other, actor) > 1280 or world.random(LOOK_FOR_MONSTERS) < 16:
            continue
        tries += 1
        if tries == 64:
            break
        if not is_same_species(world, other, actor):
            if check_sight(world, actor, other, PAST_BLOCK_EVERYTHING):
                actor.target = other
                return True
    return False


def look_for_monsters(world: World) -> None:
    world.push_bool(_finds_monster(world, world.take_actor()))


def _fidget(world: World, actor: Actor, offset: i64) -> None:
    first = state_at(actor, at.SPAWN_STATE)
    states = [] if first is None or first.owner.info is None else first.owner.info.states
    if first is None or first.index + offset >= len(states):
        raise world.abort("A_Look2 needs three more states after Spawn")
    set_state(world, actor, states[first.index + offset])


def look2(world: World) -> None:
    """Strife's people wake only to a noise."""
    actor = world.take_actor()
    if actor.has(flags.INCONVERSATION):
        return
    actor.ints[at.THRESHOLD] = 0
    heard = actor_at(actor, at.LAST_HEARD)
    if heard is not None and heard.health > 0 and heard.has(flags.SHOOTABLE):
        if heard.has(flags.FRIENDLY) == actor.has(flags.FRIENDLY):
            if look_for_players(world, actor, actor.has(flags.LOOKALLAROUND), USUAL):
                set_state(world, actor, state_at(actor, at.SEE_STATE))
                actor.set(flags.INCOMBAT)
                return
        elif not actor.has(flags.AMBUSH) or check_sight(world, actor, heard, PAST_BLOCK_EVERYTHING):
            actor.target = heard
            actor.ints[at.THRESHOLD] = 10
            set_state(world, actor, state_at(actor, at.SEE_STATE))
            return
    if world.random(LOOK_AROUND) < 30:
        _fidget(world, actor, 1 + (world.random(LOOK_AROUND) & 1))
    if not actor.has(flags.STANDSTILL) and world.random(LOOK_AROUND) < 40:
        _fidget(world, actor, 3)


def _lead(world: World, missile: Actor, target: Actor, rise: float, speed: float) -> None:
    """Turns the line to the target about the normal of that line and the target's course."""
    x, y = target.x - missile.x, target.y - missile.y
    z = target.z - missile.z + target.height / 2
    vx, vy = target.vel_x, target.vel_y
    distance, pace = length3(x, y, z), length3(vx, vy, rise)
    closing = divide(divide(-x * vx + -y * vy + -z * rise, pace), distance)
    bearing = cephes.acos(min(max(closing, -1.0), 1.0))
    error = float(world.rng(LEAD_TARGET).random2()) * 0.1 / 255 + 1.1
    across = sine_of_bams(nearest_int(bearing * BAMS_PER_RADIAN))
    sin = -min(max(pace * error * across / speed, -1.0), 1.0)
    cos = sine_of_bams(nearest_int(cephes.asin(sin) * BAMS_PER_RADIAN) + 0x40000000)
    a, b, c = vy * z - rise * y, rise * x - vx * z, vx * y - vy * x
    size = length3(a, b, c)
    size = 1 / size if size != 0 else 0.0
    a, b, c = a * size, b * size, c * size
    rest, scale = 1 - cos, divide(speed, distance)
    aa, ab, ac, bb, bc = rest * a * a, rest * a * b, rest * a * c, rest * b * b, rest * b * c
    missile.vel_x = ((aa + cos) * x + (ab - sin * c) * y + (ac + sin * b) * z) * scale
    missile.vel_y = ((ab + sin * c) * x + (bb + cos) * y + (bc - sin * a) * z) * scale
    missile.vel_z = ((ac - sin * b) * x + (bc + sin * a) * y + (rest - aa - bb + cos) * z) * scale
    missile.angle = atan2(missile.vel_y, missile.vel_x)


def intercept(world: World) -> None:
    """VelIntercept."""
    missile, target, speed = world.take_actor(), world.take_actor(), world.take_float()
    sets_pitch, aims_only, keeps_velocity = world.take_bool(), world.take_bool(), world.take_bool()
    speed = missile.speed if speed < 0 else speed
    vx, vy, vz = missile.vel_x, missile.vel_y, missile.vel_z
    rise = target.vel_z if target.has(flags.NOGRAVITY) else 0.0
    if speed > 0 and (target.vel_x != 0 or target.vel_y != 0 or rise != 0):
        _lead(world, missile, target, rise, speed)
        if aims_only:
            missile.vel_x, missile.vel_y, missile.vel_z = vx, vy, vz
        if sets_pitch:
            missile.pitch = -atan2(missile.vel_z, length2(missile.vel_x, missile.vel_y))
    else:
        x, y = target.x - missile.x, target.y - missile.y
        z = target.z - missile.z + target.height / 2
        scale = speed / (length3(x, y, z) or 1.0)
        missile.angle = angle_to(missile, target)
        missile.vel_x, missile.vel_y, missile.vel_z = x * scale, y * scale, z * scale
    if keeps_velocity:
        missile.vel_x, missile.vel_y, missile.vel_z = vx, vy, vz


def wolf_attack(world: World) -> None:
    """Wolfenstein's shot is not traced: it hits by a chance that falls with the distance."""
    actor, options = world.take_actor(), world.take_int()
    world.take_int()
    damage, block, near, far = (
        world.take_int(),
        world.take_int(),
        world.take_int(),
        world.take_int(),
    )
    snipe, run, puff, target = (
        world.take_float(),
        world.take_float(),
        world.take_class(),
        actor.target,
    )
    if target is None or not check_sight(world, actor, target):
        return
    face_target(world, actor)
    angle = angle_to(target, actor)
    is_wary = check_sight(world, target, actor) and absangle(target.angle, angle) < 30 * 256 / 360
    distance = max(abs(target.x - actor.x), abs(target.y - actor.y)) * snipe
    pace = target.vel_x * target.vel_x + target.vel_y * target.vel_y + target.vel_z * target.vel_z
    chance: i64 = 256 if pace < run else 160
    chance -= to_int(divide(distance, float(block))) * (16 if is_wary else 8)
    if shadow_for(world, actor, target, actor.x, actor.y, actor.center) is not None:
        chance >>= 2
    if world.random(CUSTOM_BULLET) >= chance:
        return
    if not options & 1:
        if damage == 0:
            raise world.abort("A_WolfAttack divides by a maxdamage of zero")
        damage = 1 + world.random(CUSTOM_BULLET) % abs(damage)
    damage >>= (1 if distance >= float(near) else 0) + (1 if distance >= float(far) else 0)
    x, y = target.x + target.radius * cosine(angle), target.y + target.radius * sine(angle)
    z = target.center
    bleeds = not (
        target.has(flags.NOBLOOD) or target.has(flags.INVULNERABLE) or target.has(flags.DORMANT)
    )
    damage_type: i64 = 0
    if options & 2 and puff is not None:
        model = replacement_of(world, puff).defaults
        damage_type = model.ints[at.DAMAGE_TYPE]
        if has_flag(model, flags.THRUGHOST) and target.has(flags.GHOST):
            damage = 0
        if not bleeds:
            spawn_puff(world, actor, puff, x, y, z, angle, 0)
    elif target.has(flags.GHOST):
        damage >>= 2
    if damage != 0:
        done = hurt(world, target, actor, actor, damage, damage_type, common.THRUSTLESS)
        if bleeds:
            spawn_blood(world, target, x, y, z, angle, done if done > 0 else damage)


def _choose_spot(
    world: World, actor: Actor, kind: Class | None, least: float, most: float, options: i64
) -> Actor | None:
    if actor.has(flags.NOTELEPORT) and not options & EVEN_IF_FORBIDDEN:
        return None
    if options & BY_HEALTH:
        eighths = to_int(float(actor.health) / float(spawn_health(world, actor) // 8 or 1))
        if world.random(TELEPORT) >= TELEPORT_CHANCES[eighths if 0 <= eighths <= 8 else 8]:
            return None
    kind = kind or world.find_class(BOSS_SPOT)
    spots = [] if kind is None else world.spots.get(kind, [])
    spot = spot_within(world, spots, actor.x, actor.y, least, most)
    if spot is not None and options & MUST_FIT:
        z = spot.z if options & SPOT_HEIGHT else spot.floor_z
        if z + actor.height > spot.ceiling_z or z < spot.floor_z:
            return None
    return spot


def _fog(
    world: World, actor: Actor, kind: Class | None, x: float, y: float, z: float, options: i64
) -> None:
    """`options` has NO_FOG_AFTER for the place that it leaves."""
    if options & OWN_FOG:
        spawn_teleport_fog(world, actor, x, y, z, options & NO_FOG_AFTER != 0, True)
    elif kind is not None and (fog := spawn(world, kind, x, y, z)) is not None:
        fog.target = actor


def _go_to(world: World, actor: Actor, spot: Actor, fog: Class | None, options: i64) -> bool:
    x, y, z = actor.x, actor.y, actor.z
    height = spot.floor_z + max(spot.z - spot.floor_z, 0.0)
    if spot.top > spot.ceiling_z:
        height = spot.ceiling_z - actor.height
    if not teleport_move(world, actor, spot.x, spot.y, height, options & TELEFRAG != 0):
        if not options & FORCED:
            return False
        set_origin(world, actor, spot.x, spot.y, height, False)
    if not options & NO_FOG_BEFORE:
        _fog(world, actor, fog, x, y, z, options & OWN_FOG | NO_FOG_AFTER)
    if not options & NO_FOG_AFTER:
        _fog(world, actor, fog, actor.x, actor.y, actor.z, options & OWN_FOG)
    actor.z = spot.z if options & SPOT_HEIGHT else actor.floor_z
    if not options & KEEP_ANGLE:
        actor.angle = spot.angle
    if not options & KEEP_VELOCITY:
        actor.stop()
    return True


def teleport(world: World) -> None:
    caller, owner = world.take_actor(), world.take_ref()
    world.take_ref()
    state = world.program.state_at((owner or caller).kind, world.take_int())
    kind, fog, options = world.take_class(), world.take_class(), world.take_int()
    least, most = world.take_float(), world.take_float()
    actor = pick(world, caller, world.take_int())
    if actor is not None:
        spot = _choose_spot(world, actor, kind, least, most, options)
        if spot is not None and _go_to(world, actor, spot, fog, options):
            jumps = not options & NO_JUMP
            world.push_ref(state or find_state(caller.kind, ["teleport"]) if jumps else None)
            world.push_bool(not jumps)
            return
    world.push_ref(None)
    world.push_bool(False)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.lookformonsters": look_for_monsters,
    "actor.a_look2": look2,
    "actor.velintercept": intercept,
    "actor.a_wolfattack": wolf_attack,
    "actor.a_teleport": teleport,
}
