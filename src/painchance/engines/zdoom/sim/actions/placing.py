"""Actions that turn, move, resize or break up an actor."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.map_things import restore_position
from painchance.engines.zdoom.sim.actors.relations import (
    copy_friendliness,
)
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill, destroy
from painchance.engines.zdoom.sim.actors.spawning import clear_interpolation, spawn
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import common, death
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.fields import (
    put_float,
)
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.monsters.raising import restore_flags, restore_size
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.physics.moves import STAYS_UP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot, check_position, test_location
from painchance.engines.zdoom.sim.physics.teleport import spawn_teleport_fog, teleport_move
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    deltaangle,
    divide,
    length2,
    sine,
    to_int,
)

SPAWN_DEBRIS: Final = handles.generator("SpawnDebris")
BURST: Final = handles.generator("Burst")

# The flags of a turn
FORCE_CLAMP: Final = 1
INTERPOLATE: Final = 2
NEXT_TIC: Final = 4

# A_Warp's flags
ABSOLUTE_OFFSET: Final = 0x1
ABSOLUTE_ANGLE: Final = 0x2
OWN_ANGLE: Final = 0x4
ANYWHERE: Final = 0x8
SMOOTHLY: Final = 0x70
STOP: Final = 0x80
TO_FLOOR: Final = 0x100
TEST_ONLY: Final = 0x200
ABSOLUTE_POSITION: Final = 0x400
BOB: Final = 0x800
MOVE_OTHER: Final = 0x1000
BY_TID: Final = 0x2000
COPY_VELOCITY: Final = 0x4000
COPY_PITCH: Final = 0x8000


def _limited(actor: Actor, pitch: float, options: i64) -> float:
    """ClampPitch."""
    player = actor.player
    if player is not None:
        limits = player.floats
        return min(max(pitch, limits[player_slots.MIN_PITCH]), limits[player_slots.MAX_PITCH])
    return min(max(pitch, -89.0), 89.0) if options & FORCE_CLAMP else pitch


def turn(actor: Actor, slot: i64, degrees: float, options: i64) -> None:
    """SetAngle, SetPitch and SetRoll."""
    player = actor.player
    if slot == at.PITCH:
        degrees = _limited(actor, degrees, options)
    if player is not None and degrees != actor.floats[slot]:
        if options & NEXT_TIC:
            player.late_turns[slot - at.ANGLE] = deltaangle(actor.floats[slot], degrees)
            player.ints[player_slots.CHEATS] |= cheats.TURNS_LATE
            return
        if options & INTERPOLATE:
            player.ints[player_slots.CHEATS] |= cheats.SMOOTH_VIEW
    actor.floats[slot] = degrees


def _turn_pointed(world: World, slot: i64) -> None:
    degrees, options = world.take_float(), world.take_int()
    actor = pick(world, world.take_actor(), world.take_int())
    if actor is not None:
        turn(actor, slot, degrees, options)


def set_angle(world: World) -> None:
    _turn_pointed(world, at.ANGLE)


def set_pitch(world: World) -> None:
    _turn_pointed(world, at.PITCH)


def set_roll(world: World) -> None:
    _turn_pointed(world, at.ROLL)


def _view_turner(slot: i64) -> WorldNative:
    def set_view(world: World) -> None:
        degrees, options = world.take_float(), world.take_int()
        actor = pick(world, world.take_actor(), world.take_int())
        if actor is not None:
            is_limited = slot == at.VIEW_PITCH
            actor.floats[slot] = _limited(actor, degrees, options) if is_limited else degrees

    return set_view


def face_movement(world: World) -> None:
    offset, most_turn, most_pitch = world.take_float(), world.take_float(), world.take_float()
    options = world.take_int()
    actor = pick(world, world.take_actor(), world.take_int())
    keeps_pitch, keeps_angle, clamps = options & 1 != 0, options & 4 != 0, (options >> 1) & 1
    if actor is not None and not keeps_angle and (actor.vel_x != 0 or actor.vel_y != 0):
        angle = atan2(actor.vel_y, actor.vel_x)
        gap = deltaangle(actor.angle, angle)
        if 0 < most_turn < abs(gap):
            step = most_turn + offset
            turn(actor, at.ANGLE, actor.angle + (step if gap > 0 else -step), clamps)
        else:
            turn(actor, at.ANGLE, angle + offset, clamps)
    if actor is not None and not keeps_pitch:
        pitch = -atan2(actor.vel_z, length2(actor.vel_x, actor.vel_y))
        gap = deltaangle(actor.pitch, pitch)
        if 0 < most_pitch < abs(gap):
            # The engine turns a limited pitch the wrong way.
            pitch = actor.pitch - most_pitch if gap > 0 else actor.pitch + most_pitch
        turn(actor, at.PITCH, pitch, clamps)
    world.push_bool(actor is not None and not (keeps_pitch and keeps_angle))


def recoil(world: World) -> None:
    actor = world.take_actor()
    common.thrust(actor, world.take_float(), actor.angle + 180)


def set_size(world: World) -> None:
    actor, radius, height = world.take_actor(), world.take_float(), world.take_float()
    must_fit, old_radius, old_height = world.take_bool(), actor.radius, actor.height
    actor.radius = old_radius if radius < 0 else radius
    actor.height = old_height if height < 0 else height
    link(world.level, actor)
    fits = not must_fit or test_location(world, actor)
    if not fits:
        actor.radius, actor.height = old_radius, old_height
        link(world.level, actor)
    elif actor.own_player is not None:
        put_float(actor, "fullheight", actor.height)
    world.push_bool(fits)


def _warp(world: World, mover: Actor, anchor: Actor, options: i64) -> bool:
    """P_Thing_Warp. It takes the floats."""
    x, y, z, angle = world.take_float(), world.take_float(), world.take_float(), world.take_float()
    heights, radii, pitch = world.take_float(), world.take_float(), world.take_float()
    if options & MOVE_OTHER:
        mover, anchor = anchor, mover
    old_x, old_y, old_z = mover.x, mover.y, mover.z
    z += anchor.height * heights
    if not options & ABSOLUTE_ANGLE:
        angle += mover.angle if options & OWN_ANGLE else anchor.angle
    along, across, out = cosine(angle), sine(angle), radii * anchor.radius
    if not options & (ABSOLUTE_POSITION | ABSOLUTE_OFFSET):
        x, y = x * along + y * across, x * across - y * along
    x, y = x + out * along, y + out * across
    if options & ABSOLUTE_POSITION:
        set_origin(world, mover, x, y, z, True)
    else:
        set_origin(world, mover, anchor.x + x, anchor.y + y, anchor.z + z, True)
    if options & TO_FLOOR:
        mover.z = mover.floor_z + z
    fits = options & ANYWHERE != 0 or test_location(world, mover)
    if not fits or options & TEST_ONLY:
        set_origin(world, mover, old_x, old_y, old_z, True)
    else:
        mover.angle = angle
        _settle(world, mover, anchor, pitch, options)
    return fits


def _settle(world: World, mover: Actor, anchor: Actor, pitch: float, options: i64) -> None:
    if options & COPY_PITCH:
        turn(mover, at.PITCH, anchor.pitch, 0)
    if pitch != 0:
        turn(mover, at.PITCH, mover.pitch + pitch, 0)
    if options & COPY_VELOCITY:
        mover.vel_x, mover.vel_y, mover.vel_z = anchor.vel_x, anchor.vel_y, anchor.vel_z
    if options & STOP:
        mover.stop()
    if not options & SMOOTHLY:
        clear_interpolation(mover)
    if options & BOB:
        mover.z += common.bob_offset(world, anchor)
    try_move(world, mover, mover.x, mover.y, STAYS_UP, Spot(mover))


def warp(world: World) -> None:
    mover, anchor = world.take_actor(), world.take_actor_or_none()
    world.push_bool(anchor is not None and _warp(world, mover, anchor, world.take_int()))


def a_warp(world: World) -> None:
    mover, owner = world.take_actor(), world.take_ref()
    selector, options = world.take_int(), world.take_int()
    state = world.program.state_at((owner or mover).kind, world.take_int())
    anchor: Actor | None = mover
    if not options & BY_TID:
        anchor = pick(world, mover, selector)
    elif selector != 0:
        tagged = world.tids.get(selector)
        anchor = tagged[-1] if tagged else None
    has_moved = anchor is not None and _warp(world, mover, anchor, options)
    world.push_ref(state if has_moved else None)
    world.push_bool(has_moved and state is None)


def respawn(world: World) -> None:
    actor, options = world.take_actor(), world.take_int()
    has_fog, keeps_target, telefrags = options & 1 != 0, options & 2 != 0, options & 4 != 0
    x, y, z = actor.x, actor.y, actor.z
    actor.set(flags.SOLID)
    restore_size(actor)
    restore_position(world, actor)
    if telefrags:
        fits = teleport_move(world, actor, actor.x, actor.y, actor.z, True, False)
    else:
        fits = check_position(world, actor, actor.x, actor.y, Spot(actor), True)
    if not fits:
        actor.clear(flags.SOLID)
        return
    actor.health = actor.kind.defaults.ints[at.HEALTH]
    for slot in (at.TARGET, at.LAST_ENEMY, at.LAST_HEARD):
        if not keeps_target or (actor.refs[slot] is actor and slot != at.LAST_HEARD):
            actor.refs[slot] = None
    loyalties = [flags.FRIENDLY, flags.NOSIGHTCHECK, flags.HUNTPLAYERS, flags.NOHATEPLAYERS]
    kept = [actor.has(it) for it in loyalties]
    restore_flags(actor, flags.SHADOWAIM)
    for index, flag in enumerate(loyalties):
        actor.put(flag, kept[index])
    set_state(world, actor, state_at(actor, at.SPAWN_STATE))
    actor.clear(flags.INVISIBLE)
    if has_fog:
        spawn_teleport_fog(world, actor, x, y, z, True, True)
        spawn_teleport_fog(world, actor, actor.x, actor.y, actor.z, False, True)
    if counts_as_kill(actor):
        world.level.ints[level_slots.TOTAL_MONSTERS] += 1


def spawn_debris(world: World) -> None:
    actor, kind, shares_colors = world.take_actor(), world.take_class(), world.take_bool()
    outward, upward = max(world.take_float(), 0.0) or 1.0, max(world.take_float(), 0.0) or 1.0
    if kind is None:
        return
    rng = world.rng(SPAWN_DEBRIS)
    for index in range(kind.defaults.ints[at.HEALTH]):
        world.spend(10)
        x, y = actor.x + float(rng.draw() - 128) / 16, actor.y + float(rng.draw() - 128) / 16
        z = actor.z + (float(rng.draw()) * actor.height / 256 + common.bob_offset(world, actor))
        piece = spawn(world, kind, x, y, z)
        if piece is None:
            continue
        if shares_colors:
            piece.ints[at.TRANSLATION] = actor.ints[at.TRANSLATION]
        info = piece.kind.info
        if info is not None and index < len(info.states):
            set_state(world, piece, info.states[index])
        piece.vel_x = outward * float(rng.random2()) / 64
        piece.vel_y = outward * float(rng.random2()) / 64
        piece.vel_z = upward * float((rng.draw() & 7) + 5)


def burst(world: World) -> None:
    actor, kind, rng = world.take_actor(), world.take_class(), world.rng(BURST)
    if kind is None:
        return
    actor.stop()
    actor.height = actor.kind.defaults.floats[at.HEIGHT]
    count = max(to_int(actor.radius * actor.height) // 32, 4)
    count += to_int(maths.truncated_modulo(float(rng.random2()), float(count // 4)))
    for _ in range(max(count, 24) + 1):
        world.spend(10)
        x = actor.x + float(rng.draw() - 128) * actor.radius / 128
        y = actor.y + float(rng.draw() - 128) * actor.radius / 128
        piece = spawn(world, kind, x, y, actor.z + float(rng.draw()) * actor.height / 255)
        if piece is not None:
            piece.vel_z = divide(4 * (piece.z - actor.z), actor.height)
            piece.vel_x, piece.vel_y = float(rng.random2()) / 128, float(rng.random2()) / 128
            piece.ints[at.RENDER_STYLE] = actor.ints[at.RENDER_STYLE]
            piece.floats[at.ALPHA] = actor.floats[at.ALPHA]
            copy_friendliness(world, piece, actor, True, True)
    if actor.has(flags.BOSSDEATH):
        death.boss_death(world, actor)
    death.unblock(world, actor, True)
    destroy(world, actor)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_setangle": set_angle,
    "actor.a_setpitch": set_pitch,
    "actor.a_setroll": set_roll,
    "actor.a_setviewangle": _view_turner(at.VIEW_ANGLE),
    "actor.a_setviewpitch": _view_turner(at.VIEW_PITCH),
    "actor.a_setviewroll": _view_turner(at.VIEW_ROLL),
    "actor.a_facemovementdirection": face_movement,
    "actor.a_recoil": recoil,
    "actor.a_setsize": set_size,
    "actor.warp": warp,
    "actor.a_warp": a_warp,
    "actor.a_respawn": respawn,
    "actor.a_spawndebris": spawn_debris,
    "actor.a_burst": burst,
}
