"""Bouncing off planes, walls and actors, and being reflected."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import angle_to, set_velocity
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.states import push_defaults, set_state
from painchance.engines.zdoom.sim.fields import get_ref
from painchance.engines.zdoom.sim.level.geometry import (
    BLOCK_EVERYTHING,
    EPSILON,
    TWO_SIDED,
    Line,
    Sector,
)
from painchance.engines.zdoom.sim.level.path import lines_along
from painchance.engines.zdoom.sim.physics import impact
from painchance.engines.zdoom.sim.physics.heights import gravity_of, set_origin
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import SKY, World
from painchance.engines.zdoom.vm.maths import absangle, atan2, cosine, length2, length3, sine
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import find_state, label_keys

BOUNCE: Final = handles.generator("Bounce")
REFLECT: Final = handles.generator("Reflect")
DIE: Final = handles.hook("Actor.Die")
FACE: Final = handles.hook("Actor.A_Face")
SPECIAL_BOUNCE_HIT: Final = handles.hook("Actor.SpecialBounceHit")
OFF_FLOOR: Final = label_keys("Bounce.Floor")
OFF_CEILING: Final = label_keys("Bounce.Ceiling")
OFF_WALL: Final = label_keys("Bounce.Wall")
OFF_ACTOR: Final = label_keys("Bounce.Actor")
OFF_CREATURE: Final = label_keys("Bounce.Actor.Creature")
WORD: Final = 19  # of the flags
BOUNCE_TYPE: Final = 0x106F  # those that turn off when it comes to rest


def bounce_off_plane(world: World, actor: Actor, sector: Sector, is_ceiling: bool) -> bool:
    """AActor::FloorBounceMissile. True if it did not bounce."""
    plane = get_ref(sector, "ceilingplane" if is_ceiling else "floorplane")
    verdict = _special_hit(world, actor, None, None, plane)
    if verdict == 0 or verdict == 1:
        return verdict == 0
    if actor.z <= actor.floor_z:
        impact.hit_floor(world, actor)
    if not actor.has(flags.BOUNCEONCEILINGS if is_ceiling else flags.BOUNCEONFLOORS):
        return True
    is_sky = actor.ints[at.CEILING_PIC if is_ceiling else at.FLOOR_PIC] == SKY
    if is_sky and actor.has(flags.DONTBOUNCEONSKY):
        destroy(world, actor)
        return True
    # The level part of the plane's normal is zero, yet it decides the sign of a zero, and so
    # whether what falls straight down comes to face 0 or 180 degrees.
    zero = 0.0 * (-actor.vel_z if is_ceiling else actor.vel_z)
    actor.vel_x, actor.vel_y = actor.vel_x - zero, actor.vel_y - zero
    if _is_spent(world, actor, None) or not _rebound(world, actor, True):
        return actor.has(flags.MBFBOUNCER) or not actor.has(flags.BOUNCELIKEHERETIC)
    _show(world, actor, OFF_CEILING if is_ceiling else OFF_FLOOR)
    _settle(world, actor, not is_ceiling, is_ceiling or actor.vel_z < 3)
    return False


def _rebound(world: World, actor: Actor, may_turn: bool) -> bool:
    """Upward or downward. False for Heretic's kind, which goes to its Death state."""
    actor.vel_z -= 2 * actor.vel_z
    is_mbf = actor.has(flags.MBFBOUNCER)
    if not is_mbf and not actor.has(flags.BOUNCELIKEHERETIC):
        factor = actor.floats[at.BOUNCE_FACTOR]
        actor.vel_x *= factor
        actor.vel_y *= factor
        actor.vel_z *= factor
    if may_turn and not actor.has(flags.KEEPBOUNCEANGLE):
        actor.angle = atan2(actor.vel_y, actor.vel_x)
    if is_mbf:
        actor.vel_z *= _mbf_factor(actor)
    elif actor.has(flags.BOUNCELIKEHERETIC):
        actor.set(flags.INFLOAT)  # the same bit tells its Death state that this is a bounce
        set_state(world, actor, find_state(actor.kind, impact.DEATH))
        actor.clear(flags.INFLOAT)
        return False
    if actor.has(flags.BOUNCEMODIFIESPITCH):
        actor.pitch = -atan2(actor.vel_z, length2(actor.vel_x, actor.vel_y))
    return True


def _settle(world: World, actor: Actor, is_upward: bool, is_slow: bool) -> None:
    if actor.has(flags.MBFBOUNCER):
        if abs(actor.vel_z) < float(actor.ints[at.MASS]) * gravity_of(world, actor) / 64:
            actor.vel_z = 0.0
    elif actor.has(flags.BOUNCEAUTOOFF) or (is_upward and actor.has(flags.BOUNCEAUTOOFFFLOORONLY)):
        if is_slow and not actor.has(flags.NOGRAVITY):
            actor.ints[WORD] &= ~BOUNCE_TYPE


def _mbf_factor(actor: Actor) -> float:
    if not actor.has(flags.DEHBOUNCE):
        return actor.floats[at.BOUNCE_FACTOR]
    if actor.has(flags.NOGRAVITY):
        return 1.0
    return (0.85 if actor.has(flags.DROPOFF) else 0.7) if actor.has(flags.FLOAT) else 0.45


def _wall_factor(actor: Actor) -> float:
    if actor.has(flags.DEHBOUNCE):
        return 1.0 if actor.has(flags.NOGRAVITY) else 0.5
    return actor.floats[at.WALL_BOUNCE_FACTOR]


def _show(world: World, actor: Actor, label: list[str]) -> None:
    state = find_state(actor.kind, label) if actor.has(flags.USEBOUNCESTATE) else None
    if state is not None:
        set_state(world, actor, state)


def _special_hit(
    world: World, actor: Actor, other: Actor | None, line: Line | None, plane: Obj | None
) -> i64:
    function = world.override(actor, SPECIAL_BOUNCE_HIT)
    if function is None or not actor.has(flags.MISSILE):
        return -1
    world.push_ref(actor)
    world.push_ref(other)
    world.push_ref(line)
    world.push_ref(plane)
    push_defaults(world, function, 3)
    world.call(function)
    return world.take_int()


def _is_spent(world: World, actor: Actor, other: Actor | None) -> bool:
    """Counts a bounce, and ends the actor if that was its last."""
    left = actor.ints[at.BOUNCE_COUNT]
    if left > 0:
        actor.ints[at.BOUNCE_COUNT] = left - 1
    if left != 1:
        return False
    function = world.virtual(actor, DIE)
    if actor.has(flags.MISSILE):
        impact.explode_missile(world, actor, other)
    elif function is not None:
        world.push_ref(actor)
        world.push_ref(other)
        push_defaults(world, function, 1)
        world.call(function)
    return True


def hits_sky_wall(actor: Actor, line: Line) -> bool:
    back = line.back
    return back is not None and back.ceiling_pic == SKY and actor.z >= back.ceiling


def bounce_off_wall(world: World, actor: Actor) -> bool:
    """P_BounceWall. True if that dealt with it."""
    if actor.ints[WORD] & 7 == 0:
        return False
    line = _wall_ahead(world, actor) or actor.blocking_line
    if line is None:
        is_ceiling = actor.z - actor.floor_z > actor.ceiling_z - actor.z
        sector = actor.refs[at.CEILING_SECTOR if is_ceiling else at.FLOOR_SECTOR]
        return isinstance(sector, Sector) and not bounce_off_plane(world, actor, sector, is_ceiling)
    if not actor.has(flags.BOUNCEONWALLS):
        return False
    verdict = _special_hit(world, actor, None, line, None)
    if verdict == 0 or verdict == 1:
        return verdict == 1
    if actor.has(flags.DONTBOUNCEONSKY) and hits_sky_wall(actor, line):
        destroy(world, actor)
        return True
    if _is_spent(world, actor, None):
        return True
    wall = atan2(line.dy, line.dx) + 180 * float(line.side_of(actor.x, actor.y))
    heading = wall * 2 - atan2(actor.vel_y, actor.vel_x)
    if not actor.has(flags.KEEPBOUNCEANGLE):
        actor.angle = heading
    speed, radius = length2(actor.vel_x, actor.vel_y) * _wall_factor(actor), actor.radius
    if line.side_of_box(actor.x, actor.y, radius) == -1:
        x, y = actor.x + radius * cosine(heading), actor.y + radius * sine(heading)
        set_origin(world, actor, x, y, actor.z, True)
    set_velocity(actor, 2.0 if speed < 1 else speed, heading)
    _show(world, actor, OFF_WALL)
    return True


def _wall_ahead(world: World, actor: Actor) -> Line | None:
    x = actor.x + (actor.radius if actor.vel_x > 0 else -actor.radius)
    y = actor.y + (actor.radius if actor.vel_y > 0 else -actor.radius)
    for it in lines_along(world.level, x, y, x + actor.vel_x, y + actor.vel_y):
        line = it.line
        if line.flags & BLOCK_EVERYTHING:
            return line
        if line.back is None or not line.flags & TWO_SIDED:
            if line.side_of(actor.x, actor.y) == 0:
                return line
            continue
        top, bottom = line.opening_top(), line.opening_bottom()
        if top - bottom < actor.height or top < actor.top or bottom > actor.z:
            return line
    return None


def bounce_off_actor(world: World, actor: Actor, other: Actor, is_on_top: bool) -> bool:
    """P_BounceActor. True if that dealt with it."""
    verdict = impact.special_hit(world, actor, other) if actor.has(flags.MISSILE) else -1
    if verdict != 0 and verdict != 1:
        verdict = _special_hit(world, actor, other, None, None)
    if verdict == 0 or verdict == 1:
        return verdict == 1
    if impact.lets_through(other):
        return True
    is_missile, is_shootable = actor.has(flags.MISSILE), other.has(flags.SHOOTABLE)
    is_reflected = is_missile and other.has(flags.REFLECTIVE) and not impact.rips(actor, other)
    is_creature = other.player is not None or other.has(flags.ISMONSTER)
    if is_creature and not is_reflected and not actor.has(flags.BOUNCEONACTORS):
        return False
    if is_missile and is_shootable and actor.has(flags.RIPPER):
        if not (actor.has(flags.BOUNCEONUNRIPPABLES) and other.has(flags.DONTRIP)):
            return True
    if is_shootable and actor.has(flags.DONTBOUNCEONSHOOTABLES):
        actor.ints[at.BOUNCE_COUNT] = 1
    if _is_spent(world, actor, other):
        return True
    impact.mark_hit(actor, other)
    if not is_on_top:
        heading = angle_to(other, actor) + float(world.random(BOUNCE) % 16 - 8)
        speed = length2(actor.vel_x, actor.vel_y) * _wall_factor(actor)
        if not actor.has(flags.KEEPBOUNCEANGLE):
            actor.angle = heading
        set_velocity(actor, 0.0 if abs(speed) < EPSILON else speed, heading)
    elif _rebound(world, actor, False):
        _settle(world, actor, actor.vel_z >= 0, actor.vel_z < 3)
    else:
        return False
    _show(
        world, actor, OFF_CREATURE if is_shootable and not other.has(flags.NOBLOOD) else OFF_ACTOR
    )
    return True


def reflect(world: World, missile: Actor, reflector: Actor) -> bool:
    """P_ReflectOffActor."""
    if not reflector.has(flags.REFLECTIVE):
        return False
    if not reflector.has(flags.THRUREFLECT) and not _send_back(world, missile, reflector):
        return False
    impact.turn_against_shooter(missile, reflector)
    return True


def _send_back(world: World, missile: Actor, reflector: Actor) -> bool:
    heading, is_shield = angle_to(reflector, missile), reflector.has(flags.SHIELDREFLECT)
    if missile.has(flags.DONTREFLECT):
        return False
    if is_shield and (
        missile.has(flags.NOSHIELDREFLECT) or absangle(heading, reflector.angle) > 45
    ):
        return False
    draw = world.random(REFLECT)
    if is_shield or reflector.has(flags.DEFLECT):
        heading += 45.0 if draw < 128 else -45.0
    else:
        heading += float(draw % 16 - 8)
    target = missile.target or reflector.target
    if target is not None and reflector.has(flags.AIMREFLECT):
        face = world.virtual(missile, FACE)
        if face is not None:
            world.push_ref(missile)
            world.push_ref(target)
            push_defaults(world, face, 1)
            world.call(face)
        x, y = target.x - missile.x, target.y - missile.y
        z = target.z - missile.z + target.height * 0.5
        distance = length3(x, y, z)
        scale = missile.speed / distance if distance != 0 else 1.0
        missile.vel_x, missile.vel_y, missile.vel_z = x * scale, y * scale, z * scale
        return True
    if reflector.has(flags.MIRRORREFLECT):
        missile.angle += 180
        missile.vel_x *= -0.5
        missile.vel_y *= -0.5
    else:
        missile.angle = heading
        set_velocity(missile, missile.speed * 0.5, heading)
    missile.vel_z *= -0.5
    return True
