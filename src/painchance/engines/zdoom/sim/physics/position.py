"""Whether an actor fits at a place, with all that happens to what it touches there."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.level.blockmap import LOOK, near
from painchance.engines.zdoom.sim.level.geometry import Line, Sector
from painchance.engines.zdoom.sim.physics import contact
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import line as line_slots
from painchance.engines.zdoom.sim.world import World

CAN_CROSS_LINE: Final = handles.hook("Actor.CanCrossLine")
MELEE: Final = handles.name("Melee")


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Spot:
    """FCheckPosition: what was found at the place."""

    def __init__(self, actor: Actor) -> None:
        self.x = 0.0
        self.y = 0.0
        self.sector: Sector = actor.sector
        self.floor_sector: Sector = actor.sector
        self.ceiling_sector: Sector = actor.sector
        self.floor_z = 0.0
        self.ceiling_z = 0.0
        self.dropoff_z = 0.0
        self.ceiling_line: Line | None = None
        self.step_thing: Actor | None = None
        self.float_ok = False  # it would fit at another height
        self.is_walking = False  # FromPMove
        self.is_ripping = False
        self.ripped: list[Actor] | None = None
        self.push_time: i64 = 0


def check_position(
    world: World, actor: Actor, x: float, y: float, spot: Spot, actors_only: bool = False
) -> bool:
    """P_CheckPosition."""
    sector = world.level.sector_at(x, y)
    spot.x, spot.y = x, y
    spot.sector = spot.floor_sector = spot.ceiling_sector = sector
    spot.floor_z = spot.dropoff_z = sector.floor
    spot.ceiling_z = sector.ceiling
    spot.ceiling_line = None
    actor.refs[at.BLOCKING_LINE] = None
    if actor.has(flags.NOCLIP) and not actor.has(flags.SKULLFLY):
        return True
    actor.refs[at.BLOCKING_MOBJ] = None
    spot.step_thing = None
    height, step = actor.height, actor.floats[at.MAX_STEP_HEIGHT]
    is_player = actor.refs[at.PLAYER] is not None
    if is_player:
        actor.height = height + step  # to meet what he would meet after a step up

    footing: Actor | None = None  # the highest that blocks it and could be stepped on
    if not actor.has(flags.THRUACTORS):
        nearby = near(world.level, x, y, actor.radius)
        while True:
            other = nearby.next()
            if other is None:
                break
            world.fuel -= LOOK
            reach = other.radius + actor.radius
            if other is actor or abs(other.x - x) >= reach or abs(other.y - y) >= reach:
                continue
            world.fuel -= 4
            if contact.passes(world, actor, other, spot):
                continue
            blocker = actor.blocker
            if blocker is not None and _can_mount(actor, blocker):
                if footing is None or blocker.z > footing.z:
                    footing = blocker
            elif blocker is None or not is_player or actor.top - blocker.z > step or footing:
                actor.height = height
                return False
            actor.refs[at.BLOCKING_MOBJ] = None
    actor.refs[at.BLOCKING_MOBJ] = None
    actor.height = height

    if not actors_only and not actor.has(flags.NOCLIP) and not _check_lines(world, actor, spot):
        return False
    actor.refs[at.BLOCKING_MOBJ] = footing
    return footing is None


def _can_mount(actor: Actor, blocker: Actor) -> bool:
    if actor.has(flags.FLOAT) or actor.has(flags.MISSILE) or actor.has(flags.SKULLFLY):
        return False
    return blocker.player is None and blocker.top - actor.z <= actor.floats[at.MAX_STEP_HEIGHT]


def _check_lines(world: World, actor: Actor, spot: Spot) -> bool:
    on_things = spot.floor_z
    spot.floor_z = spot.dropoff_z
    fits = True
    for line in world.level.lines_through(spot.x, spot.y, actor.radius):
        if not _check_line(world, actor, line, spot, fits):
            if fits:
                actor.refs[at.BLOCKING_LINE] = line
            fits = False
    if not fits or spot.ceiling_z - spot.floor_z < actor.height:
        return False
    if spot.step_thing is not None:
        spot.dropoff_z = on_things
    return True


def _check_line(world: World, actor: Actor, line: Line, spot: Spot, has_fitted: bool) -> bool:
    """PIT_CheckLine."""
    if line.ints[line_slots.SPECIAL] != 0:
        world.cannot("a line's special")
    front, back = line.front, line.back
    is_projectile = actor.has(flags.MISSILE) or actor.has(flags.MBFBOUNCER)
    barriers: i64 = geometry.BLOCK_EVERYTHING | geometry.BLOCK_PROJECTILE
    if actor.has(flags.BLOCKASPLAYER):
        barriers |= geometry.BLOCK_PLAYERS | geometry.BLOCKING
    is_heeded = not is_projectile or line.flags & barriers != 0
    is_rail = is_heeded and line.flags & geometry.RAILING != 0
    is_barred = is_heeded and not is_rail and is_blocked_by(actor, line)
    if is_projectile and not is_rail and line.flags & geometry.BLOCK_PROJECTILE:
        is_barred = True
    if back is None or is_barred:
        hurt_if_blasted(world, actor)
        return False
    function = world.override(actor, CAN_CROSS_LINE) if actor.has(flags.CROSSLINECHECK) else None
    if function is not None:
        world.push_ref(actor)
        world.push_ref(line)
        world.push_vector3(spot.x, spot.y, actor.z)
        world.call(function)
        if not world.take_bool():
            return False
    if has_fitted:
        lower = front if front.ceiling < back.ceiling else back
        if lower.ceiling < spot.ceiling_z:
            spot.ceiling_z, spot.ceiling_sector, spot.ceiling_line = lower.ceiling, lower, line
            actor.refs[at.BLOCKING_LINE] = line
        higher = front if front.floor >= back.floor else back
        bottom = higher.floor + 32 if is_rail else higher.floor
        if bottom > spot.floor_z:
            spot.floor_z, spot.floor_sector = bottom, higher
            actor.refs[at.BLOCKING_LINE] = line
        spot.dropoff_z = min(spot.dropoff_z, min(front.floor, back.floor))
    return True


def hurt_if_blasted(world: World, actor: Actor) -> None:
    if actor.has(flags.BLASTED):
        hurt(world, actor, None, None, actor.ints[at.MASS] >> 5, world.name(MELEE))


def is_blocked_by(actor: Actor, line: Line) -> bool:
    """P_IsBlockedByLine."""
    bits = line.flags
    if bits & (geometry.BLOCKING | geometry.BLOCK_EVERYTHING):
        return True
    if not actor.has(flags.NOBLOCKMONST):
        if bits & geometry.BLOCK_MONSTERS:
            return True
        is_for_walkers = line.ints[line_slots.FLAGS2] & geometry.BLOCK_LAND_MONSTERS != 0
        if is_for_walkers and not actor.has(flags.FLOAT):
            return True
    if bits & geometry.BLOCK_PLAYERS and (actor.player or actor.has(flags.BLOCKASPLAYER)):
        return True
    return bits & geometry.BLOCK_FLOATERS != 0 and actor.has(flags.FLOAT)


def test_location(world: World, actor: Actor) -> bool:
    """P_TestMobjLocation."""
    word = actor.ints[flags.PICKUP >> 5]
    actor.clear(flags.PICKUP)
    fits = check_position(world, actor, actor.x, actor.y, Spot(actor))
    actor.ints[flags.PICKUP >> 5] = word
    return fits and not (actor.z < actor.floor_z or actor.top > actor.ceiling_z)
