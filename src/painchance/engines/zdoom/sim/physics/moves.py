"""One step to another place."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.physics.bounce import bounce_off_plane
from painchance.engines.zdoom.sim.physics.contact import collided
from painchance.engines.zdoom.sim.physics.heights import (
    is_flying,
    settle_floor_clip,
    take_ceiling,
    take_floor,
)
from painchance.engines.zdoom.sim.physics.position import Spot, check_position, hurt_if_blasted
from painchance.engines.zdoom.sim.physics.stacking import has_room_at
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World

# Whether it may step off a ledge
STAYS_UP: Final = 0
MAY_DROP: Final = 1
DROPS_TO_TARGET: Final = 2

# For `check_move`
MIND_DROPOFF: Final = 1
IGNORE_ACTORS: Final = 2
IGNORE_LINES: Final = 4


def try_move(
    world: World,
    actor: Actor,
    x: float,
    y: float,
    dropoff: i64,
    spot: Spot,
    is_missile_check: bool = False,
) -> bool:
    """P_TryMove."""
    spot.float_ok = False
    old_z = actor.z
    if not check_position(world, actor, x, y, spot):
        blocker = actor.blocker
        if blocker is not None:
            collided(world, actor, blocker)
        if blocker is None or not _can_step_on(actor, blocker, spot):
            return _refuse(world, actor, old_z)
        if not actor.has(flags.CANPASS):
            actor.z = old_z
            return False
    if actor.has(flags.FLOORHUGGER):
        actor.z = spot.floor_z
    elif actor.has(flags.CEILINGHUGGER):
        actor.z = spot.ceiling_z - actor.height
    if not actor.has(flags.NOCLIP):
        if not _fits_upright(world, actor, spot):
            return _refuse(world, actor, old_z)
        if not _may_leave(actor, spot, dropoff, is_missile_check):
            actor.z = old_z
            return False
    if actor.has(flags.MBFBOUNCER) and spot.floor_z - actor.z > 16 and not actor.is_sentient:
        if not actor.has(flags.MISSILE) and not actor.has(flags.NOGRAVITY):
            return False
    take_floor(actor, spot.floor_sector, spot.floor_z)
    take_ceiling(actor, spot.ceiling_sector)
    actor.floats[at.DROPOFF_Z] = spot.dropoff_z
    actor.x, actor.y = x, y
    link(world.level, actor)
    settle_floor_clip(actor)
    return True


def _refuse(world: World, actor: Actor, old_z: float) -> bool:
    actor.z = old_z
    if not actor.has(flags.TELEPORT) and not actor.has(flags.NOCLIP):
        hurt_if_blasted(world, actor)
    return False


def _can_step_on(actor: Actor, blocker: Actor, spot: Spot) -> bool:
    if blocker.player is not None or actor.player is None:
        return False
    room = min(blocker.sector.ceiling, spot.ceiling_z) - blocker.top
    return blocker.top - actor.z <= actor.floats[at.MAX_STEP_HEIGHT] and room >= actor.height


def _minds_ceiling(actor: Actor) -> bool:
    return is_flying(actor) or not (actor.has(flags.TELEPORT) or actor.has(flags.CEILINGHUGGER))


def _minds_floor(actor: Actor) -> bool:
    is_hugging = actor.has(flags.FLOORHUGGER) and not actor.has(flags.NODROPOFF)
    return not is_hugging and not actor.has(flags.TELEPORT)


def _can_climb(actor: Actor, rise: float) -> bool:
    if rise > 0 and actor.has(flags.MISSILE):
        if not actor.has(flags.STEPMISSILE) and not actor.has(flags.FLOORHUGGER):
            return False
    return rise <= actor.floats[at.MAX_STEP_HEIGHT]


def _fits_upright(world: World, actor: Actor, spot: Spot) -> bool:
    if spot.ceiling_z - spot.floor_z < actor.height:
        return False
    spot.float_ok = True
    if spot.ceiling_z < actor.top and _minds_ceiling(actor):
        return False
    if not _minds_floor(actor):
        return True
    if not _can_climb(actor, spot.floor_z - actor.z):
        return False
    if actor.z < spot.floor_z:
        if not has_room_at(world, actor, spot.floor_z):
            return False
        if actor.has(flags.STEPMISSILE):
            actor.z = spot.floor_z
            if actor.vel_z < 0 and actor.has(flags.BOUNCEONFLOORS):
                bounce_off_plane(world, actor, spot.floor_sector, False)
            elif actor.vel_z < 0:
                actor.vel_z = 0.0
    return True


def _may_leave(actor: Actor, spot: Spot, dropoff: i64, is_missile_check: bool) -> bool:
    if dropoff == DROPS_TO_TARGET:
        target = actor.target
        if spot.floor_z - spot.dropoff_z > 128 or target is None or target.z > spot.dropoff_z:
            dropoff = STAYS_UP
    is_free = dropoff != STAYS_UP or actor.has(flags.DROPOFF) or actor.has(flags.FLOAT)
    if not (is_free or actor.has(flags.MISSILE)) or actor.has(flags.NODROPOFF):
        most = actor.floats[at.MAX_DROPOFF_HEIGHT]
        if actor.has(flags.AVOIDINGDROPOFF):
            deepening = actor.floats[at.DROPOFF_Z] - spot.dropoff_z
            if actor.floor_z - spot.floor_z > most or deepening > most:
                return False
        else:
            ground = max(actor.z, spot.floor_z) if actor.has(flags.ONMOBJ) else spot.floor_z
            if ground - spot.dropoff_z > most and not (
                actor.has(flags.BLASTED) or is_missile_check
            ):
                return False
    return not _leaves_its_flat(actor, spot, actor.z)


def _leaves_its_flat(actor: Actor, spot: Spot, z: float) -> bool:
    return actor.has(flags.CANTLEAVEFLOORPIC) and (
        spot.floor_sector.floor_pic != actor.ints[at.FLOOR_PIC] or spot.floor_z != z
    )


def check_move(world: World, actor: Actor, x: float, y: float, options: i64, spot: Spot) -> bool:
    """P_CheckMove: whether `try_move` would succeed."""
    z, picks_up = actor.z, actor.has(flags.PICKUP)
    actor.clear(flags.PICKUP)
    fits = check_position(world, actor, x, y, spot)
    if picks_up:
        actor.set(flags.PICKUP)
    if not fits and (
        not options & (IGNORE_ACTORS | IGNORE_LINES)
        or (not options & IGNORE_ACTORS and actor.blocker is not None)
        or (not options & IGNORE_LINES and actor.blocking_line is not None)
    ):
        return False
    if actor.has(flags.NOCLIP):
        return True
    if actor.has(flags.FLOORHUGGER):
        z = spot.floor_z
    elif actor.has(flags.CEILINGHUGGER):
        z = spot.ceiling_z - actor.height
    if spot.ceiling_z - spot.floor_z < actor.height:
        return False
    is_too_high = (
        actor.top > spot.ceiling_z if is_flying(actor) else spot.ceiling_z - z < actor.height
    )
    if is_too_high and _minds_ceiling(actor):
        return False
    if _minds_floor(actor):
        if not _can_climb(actor, spot.floor_z - z):
            return False
        if z < spot.floor_z:
            z = spot.floor_z
            if not has_room_at(world, actor, z):
                return False
        elif options & MIND_DROPOFF and not (actor.has(flags.FLOAT) or actor.has(flags.DROPOFF)):
            if z - spot.dropoff_z > actor.floats[at.MAX_DROPOFF_HEIGHT]:
                return False
    return not _leaves_its_flat(actor, spot, z)
