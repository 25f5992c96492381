"""Moves that pass over all that lies between."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import set_velocity
from painchance.engines.zdoom.sim.actors.spawning import ON_FLOOR, spawn
from painchance.engines.zdoom.sim.combat.common import THRUSTLESS
from painchance.engines.zdoom.sim.level.blockmap import near
from painchance.engines.zdoom.sim.physics.contact import can_collide, goes_through
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.heights import (
    find_floor_and_ceiling,
    set_origin,
    settle_floor_clip,
)
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World
from painchance.engines.zdoom.vm.maths import cosine, length2, sine

INVENTORY: Final = handles.kind("Inventory")
PRE_TELEPORT: Final = handles.hook("Actor.PreTeleport")
POST_TELEPORT: Final = handles.hook("Actor.PostTeleport")
FREEZE_TIME: Final = handles.hook("PlayerPawn.GetTeleportFreezeTime")
TELEFRAG: Final = handles.name("Telefrag")

FOG_AT_END: Final = 1
FOG_AT_START: Final = 2
KEEP_ANGLE: Final = 4
KEEP_VELOCITY: Final = 8
KEEP_HEIGHT: Final = 16


def teleport_move(
    world: World, actor: Actor, x: float, y: float, z: float, telefrags: bool, moves: bool = True
) -> bool:
    """P_TeleportMove."""
    stomps = (telefrags or actor.has(flags.TELESTOMP)) and not actor.has(flags.NOTELESTOMP)
    is_slight = not actor.has(flags.SOLID) and (
        actor.has(flags.TELESTOMP) or world.is_a(actor, INVENTORY)
    )
    nearby = near(world.level, x, y, actor.radius)
    while True:
        other = nearby.next()
        if other is None:
            break
        world.spend(1)
        if not _is_under(actor, other, x, y) or goes_through(world, actor, other):
            continue
        may_pass = actor.has(flags.CANPASS) or other.has(flags.ACTLIKEBRIDGE)
        if may_pass and not (actor.has(flags.DONTOVERLAP) and other.has(flags.DONTOVERLAP)):
            if z > other.top or z + actor.height < other.z:
                continue
        if not can_collide(world, actor, other) or (is_slight and _is_creature(other)):
            continue
        if not other.has(flags.ALWAYSTELEFRAG) and (not stomps or other.has(flags.NOTELEFRAG)):
            return False
        kind = world.name(TELEFRAG)
        hurt(world, other, actor, actor, TELEFRAG_DAMAGE, kind, THRUSTLESS)
    if moves:
        set_origin(world, actor, x, y, z, False)
        find_floor_and_ceiling(world, actor, 0)
        actor.refs[at.BLOCKING_LINE] = None
        settle_floor_clip(actor)
    return True


def _is_under(actor: Actor, other: Actor, x: float, y: float) -> bool:
    reach = other.radius + actor.radius
    is_near = abs(other.x - x) < reach and abs(other.y - y) < reach
    return is_near and other is not actor and other.has(flags.SHOOTABLE)


def _is_creature(actor: Actor) -> bool:
    return actor.has(flags.ISMONSTER) or actor.player is not None


def stomp_monsters(world: World, pawn: Actor) -> None:
    """P_PlayerStartStomp."""
    nearby = near(world.level, pawn.x, pawn.y, pawn.radius)
    while True:
        other = nearby.next()
        if other is None:
            return
        world.spend(1)
        if _is_under(pawn, other, pawn.x, pawn.y) and other.has(flags.ISMONSTER):
            is_safe = other.has(flags.NOTELEFRAG) and not other.has(flags.ALWAYSTELEFRAG)
            if not is_safe and not other.player and pawn.z <= other.top and pawn.top >= other.z:
                hurt(world, other, pawn, pawn, TELEFRAG_DAMAGE, world.name(TELEFRAG))


def spawn_teleport_fog(
    world: World, actor: Actor, x: float, y: float, z: float, is_before: bool, sets_target: bool
) -> None:
    """P_SpawnTeleportFog."""
    kind = actor.refs[at.TELEFOG_SOURCE_TYPE if is_before else at.TELEFOG_DEST_TYPE]
    if kind is not None:
        lift = 0.0 if actor.has(flags.MISSILE) else world.game.settings.game.telefog_height
        fog = spawn(world, kind.kind, x, y, z + lift)
        if fog is not None and sets_target:
            fog.target = actor


def teleport(
    world: World, actor: Actor, x: float, y: float, z: float, angle: float, options: i64
) -> bool:
    """P_Teleport."""
    old_x, old_y, old_z = actor.x, actor.y, actor.z
    above, player, sector = old_z - actor.floor_z, actor.own_player, world.level.sector_at(x, y)
    speed = length2(actor.vel_x, actor.vel_y)
    if options & KEEP_HEIGHT:
        z = sector.floor + above
    elif z == ON_FLOOR:
        z = sector.floor
        if (actor.has(flags.NOGRAVITY) and above != 0) if player else actor.has(flags.MISSILE):
            z = min(z + above, sector.ceiling - actor.height)
    if _tell(world, actor, PRE_TELEPORT, x, y, z, angle, options) and not world.take_bool():
        return False
    if not teleport_move(world, actor, x, y, z, False):
        return False
    if player is not None:
        player.floats[player_slots.VIEW_Z] = actor.z + player.floats[player_slots.VIEW_HEIGHT]
    if options & KEEP_ANGLE:
        angle = actor.angle
    actor.angle = angle
    if options & FOG_AT_START:
        spawn_teleport_fog(world, actor, old_x, old_y, old_z, True, True)
    if options & FOG_AT_END:
        fog_x, fog_y = x + 20 * cosine(angle), y + 20 * sine(angle)
        spawn_teleport_fog(world, actor, fog_x, fog_y, actor.z, False, True)
    is_halted = not options & KEEP_VELOCITY
    if actor.player and is_halted and (options & FOG_AT_END or not options & KEEP_ANGLE):
        has_own = world.virtual(actor, FREEZE_TIME) is not None
        world.invoke(actor, FREEZE_TIME)
        actor.ints[at.REACTION_TIME] = world.take_int() if has_own else 18
    if actor.has(flags.MISSILE):
        set_velocity(actor, speed, actor.angle)
    elif is_halted and not options & KEEP_ANGLE:
        actor.stop()
        if player is not None:
            player.floats[player_slots.VEL] = player.floats[player_slots.VEL + 1] = 0.0
    _tell(world, actor, POST_TELEPORT, x, y, z, angle, options)
    return True


def _tell(
    world: World, actor: Actor, hook: i64, x: float, y: float, z: float, angle: float, options: i64
) -> bool:
    function = world.override(actor, hook)
    if function is None:
        return False
    world.push_ref(actor)
    world.push_vector3(x, y, z)
    world.push_float(angle)
    world.push_int(options)
    world.call(function)
    return True
