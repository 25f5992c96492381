"""The floor and the ceiling at an actor, and the pull and the grip that it feels."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.level.exposure import FRICTION, MOVE_FACTOR
from painchance.engines.zdoom.sim.level.geometry import Sector
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import length2

ONLY_SPAWN_POSITION: Final = 1
SAME_SECTOR: Final = 2
NO_LINES: Final = 4
SAME_SECTOR_ONLY: Final = 6
NO_FLOOR: Final = 32
NO_CEILING: Final = 64
FLYING_FRICTION: Final = 0xEB00 / 65536


def take_sector_heights(actor: Actor, sector: Sector) -> None:
    take_floor(actor, sector, sector.floor)
    take_ceiling(actor, sector)
    actor.floats[at.DROPOFF_Z] = sector.floor


def take_floor(actor: Actor, sector: Sector, height: float) -> None:
    actor.floor_z = height
    actor.refs[at.FLOOR_SECTOR] = sector
    actor.ints[at.FLOOR_PIC] = sector.floor_pic


def take_ceiling(actor: Actor, sector: Sector) -> None:
    actor.ceiling_z = sector.ceiling
    actor.refs[at.CEILING_SECTOR] = sector
    actor.ints[at.CEILING_PIC] = sector.ceiling_pic


def find_floor_and_ceiling(world: World, actor: Actor, options: i64) -> None:
    """P_FindFloorCeiling. The textures stay those of the sector at its centre."""
    x, y = actor.x, actor.y
    take_sector_heights(
        actor, actor.sector if options & SAME_SECTOR else world.level.sector_at(x, y)
    )
    if options & (ONLY_SPAWN_POSITION | NO_LINES):
        return
    for line in world.level.lines_through(x, y, actor.radius):
        front, back = line.front, line.back
        if back is None:
            continue
        lower = front if front.ceiling < back.ceiling else back
        if lower.ceiling < actor.ceiling_z and not options & NO_CEILING:
            actor.ceiling_z = lower.ceiling
            actor.refs[at.CEILING_SECTOR] = lower
        if not options & NO_FLOOR:
            higher = front if front.floor >= back.floor else back
            if higher.floor > actor.floor_z:
                actor.floor_z = higher.floor
                actor.refs[at.FLOOR_SECTOR] = higher
            lowest = min(front.floor, back.floor)
            actor.floats[at.DROPOFF_Z] = min(actor.floats[at.DROPOFF_Z], lowest)


def set_origin(world: World, actor: Actor, x: float, y: float, z: float, is_moving: bool) -> None:
    """AActor::SetOrigin."""
    actor.x, actor.y, actor.z = x, y, z
    link(world.level, actor)
    take_sector_heights(actor, actor.sector)
    if not is_moving:
        actor.floats[at.PREV], actor.floats[at.PREV + 1], actor.floats[at.PREV + 2] = x, y, z


def adjust_floor_clip(actor: Actor) -> None:
    """AdjustFloorClip. No floor is liquid, so it only undoes what a script did."""
    depth, player = actor.floats[at.FLOOR_CLIP], actor.own_player
    if depth != 0 and not actor.has(flags.SPECIALFLOORCLIP):
        actor.floats[at.FLOOR_CLIP] = 0.0
        if player is not None:
            player.floats[player_slots.VIEW_HEIGHT] -= depth


def settle_floor_clip(actor: Actor) -> None:
    """After a move."""
    if actor.floats[at.FLOOR_CLIP] != 0 and actor.has(flags.FLOORCLIP):
        adjust_floor_clip(actor)


def gravity_of(world: World, actor: Actor) -> float:
    """AActor::GetGravity."""
    if actor.has(flags.NOGRAVITY):
        return 0.0
    here = world.level.floats[level_slots.GRAVITY] * actor.sector.floats[sector_slots.GRAVITY]
    return here * actor.floats[at.GRAVITY] * 0.00125


def is_flying(actor: Actor) -> bool:
    return actor.has(flags.FLY) and actor.has(flags.NOGRAVITY)


def friction_of(actor: Actor) -> float:
    """P_GetFriction."""
    friction = FLYING_FRICTION if is_flying(actor) else FRICTION
    own = actor.floats[at.FRICTION]
    return friction if own == 1 else min(max(friction * own, 0.0), 1.0)


def move_factor_of(actor: Actor) -> float:
    """P_GetMoveFactor."""
    if actor.floats[at.FRICTION] == 1:
        return MOVE_FACTOR
    friction = friction_of(actor)
    if friction >= FRICTION:
        return max(((0x10092 - friction * 65536) * 1024 / 4352 + 568) / 65536, 1 / 2048)
    factor = max((friction * 65536 - 0xDB34) * 10 / 128 / 65536, 1 / 2048)
    speed = length2(actor.vel_x, actor.vel_y)
    for threshold in (15000 / 65536, 30000 / 65536, 60000 / 65536):
        if speed > threshold:
            factor *= 2
    return factor
