"""A tic of horizontal movement, and friction."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.states import set_idle, set_state
from painchance.engines.zdoom.sim.level.exposure import FRICTION
from painchance.engines.zdoom.sim.level.geometry import EPSILON
from painchance.engines.zdoom.sim.physics import bounce
from painchance.engines.zdoom.sim.physics.heights import friction_of, is_flying
from painchance.engines.zdoom.sim.physics.impact import explode_missile
from painchance.engines.zdoom.sim.physics.moves import MAY_DROP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.physics.slide import slide
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import cosine, deltaangle, length3, sine, to_int
from painchance.engines.zdoom.vm.objects import Obj

PLAY_IDLE: Final = handles.hook("PlayerPawn.PlayIdle")
MOST_SPEED: Final = 5000.0
STOP_SPEED: Final = 1 / 16


def move_xy(world: World, actor: Actor) -> None:
    """P_XYMovement."""
    _limit_speed(actor)
    if actor.vel_x == 0 and actor.vel_y == 0:
        if actor.has(flags.SKULLFLY) and not actor.has(flags.NOAUTOOFFSKULLFLY):
            _end_charge(world, actor)
    elif _travel(world, actor):
        _slow_down(world, actor)


def _limit_speed(actor: Actor) -> None:
    x, y, z = actor.vel_x, actor.vel_y, actor.vel_z
    player = actor.player
    if player and player.floats[player_slots.CROUCH_FACTOR] < 0.75:
        fastest = max(abs(x), abs(y))
        if fastest > 30 and not actor.has(flags.NOFRICTION):
            x = actor.vel_x = x * (30 / fastest)
            y = actor.vel_y = y * (30 / fastest)
    if x * x + y * y + z * z >= MOST_SPEED * MOST_SPEED:
        scale = MOST_SPEED / length3(x, y, z)
        actor.vel_x, actor.vel_y, actor.vel_z = x * scale, y * scale, z * scale


def _end_charge(world: World, actor: Actor) -> None:
    actor.clear(flags.SKULLFLY)
    actor.stop()
    see, is_dormant = state_at(actor, at.SEE_STATE), actor.has(flags.DORMANT)
    if see is not None and not is_dormant:
        set_state(world, actor, see)
    else:
        set_idle(world, actor)
        if is_dormant:
            actor.tics = -1


def _travel(world: World, actor: Actor) -> bool:
    """In steps shorter than its radius. False if it is a missile that met something."""
    dx, dy = actor.vel_x, actor.vel_y
    longest = actor.radius - 1 if actor.radius > 1 else 30.0
    fastest = max(abs(dx), abs(dy))
    steps: i64 = max(to_int(1 + fastest / longest), 1) if fastest > longest else i64(1)
    world.spend(steps * 10)
    share = 1 / float(steps)
    start_x, start_y, angle = actor.x, actor.y, actor.angle
    world.push_time += 1
    spot = Spot(actor)
    spot.is_ripping, spot.push_time = actor.has(flags.RIPPER), world.push_time
    step_x, step_y = dx * share, dy * share
    for count in range(i64(1), steps + 1):
        step = float(count)
        x, y = start_x + dx * step * share, start_y + dy * step * share
        vel_x, vel_y = actor.vel_x, actor.vel_y
        if try_move(world, actor, x, y, MAY_DROP, spot):
            if actor.x == x and actor.y == y:
                continue
            if actor.vel_x == 0 and actor.vel_y == 0:
                break
            turn = deltaangle(angle, actor.angle)
            if turn != 0:
                cos, sin = cosine(turn), sine(turn)
                dx, dy, angle = dx * cos - dy * sin, dy * cos + dx * sin, actor.angle
        else:
            blocker = _note_obstacle(actor, spot)
            if actor.has(flags.MISSILE):
                _strike(world, actor, blocker, spot)
                return False
            if actor.has(flags.MBFBOUNCER) and _bounces(world, actor, blocker):
                continue
            if not actor.has(flags.SLIDESONWALLS) and not actor.has(flags.BLASTED):
                actor.vel_x = actor.vel_y = 0.0
                break
            if blocker is not None:
                _brush_past(world, actor, step_x, step_y, spot)
                break
            if actor.vel_x != vel_x or actor.vel_y != vel_y:
                break
            slide(world, actor, step_x, step_y, float(steps))
            dx, dy = actor.vel_x, actor.vel_y
            if dx == 0 and dy == 0:
                break
            step_x, step_y = dx * share, dy * share
        start_x, start_y = actor.x - dx * step * share, actor.y - dy * step * share
    return True


def _note_obstacle(actor: Actor, spot: Spot) -> Actor | None:
    blocker, line = actor.blocker, actor.blocking_line
    actor.refs[at.MOVEMENT_BLOCKING_LINE] = line
    if blocker is None and line is None:
        if actor.top > spot.ceiling_sector.ceiling:
            actor.refs[at.BLOCKING_CEILING] = spot.ceiling_sector
        if actor.z < spot.floor_sector.floor:
            actor.refs[at.BLOCKING_FLOOR] = spot.floor_sector
    return blocker


def _bounces(world: World, actor: Actor, blocker: Actor | None) -> bool:
    if blocker is None:
        return bounce.bounce_off_wall(world, actor)
    return bounce.bounce_off_actor(world, actor, blocker, False)


def _strike(world: World, missile: Actor, blocker: Actor | None, spot: Spot) -> None:
    if blocker is None or missile.has(flags.ALLOWBOUNCEONACTORS):
        if _bounces(world, missile, blocker):
            return
        if blocker is not None:
            explode_missile(world, missile, blocker)
            return
    elif bounce.reflect(world, missile, blocker):
        return
    on_sky = spot.ceiling_line is not None and bounce.hits_sky_wall(missile, spot.ceiling_line)
    if on_sky and not missile.has(flags.SKYEXPLODE):
        destroy(world, missile)
    else:
        explode_missile(world, missile, blocker, on_sky)


def _brush_past(world: World, actor: Actor, dx: float, dy: float, spot: Spot) -> None:
    if try_move(world, actor, actor.x, actor.y + dy, MAY_DROP, spot):
        actor.vel_x = 0.0
    elif try_move(world, actor, actor.x + dx, actor.y, MAY_DROP, spot):
        actor.vel_y = 0.0
    else:
        actor.vel_x = actor.vel_y = 0.0
    player = actor.own_player
    if player is not None and actor.vel_x == 0:
        player.floats[player_slots.VEL] = 0.0
    if player is not None and actor.vel_y == 0:
        player.floats[player_slots.VEL + 1] = 0.0


def _slow_down(world: World, actor: Actor) -> None:
    player = actor.own_player
    friction, bob_friction, least = 0.0, 0.0, EPSILON
    if player is not None and player.cheats & cheats.NO_VELOCITY:
        pass
    elif actor.has(flags.MISSILE) or actor.has(flags.SKULLFLY) or actor.has(flags.NOFRICTION):
        return
    elif actor.z > actor.floor_z and not actor.has(flags.ONMOBJ) and not is_flying(actor):
        if actor.player is None:
            return
        friction = bob_friction = world.level.floats[level_slots.AIR_FRICTION]
        least = 0.0
    elif _is_sliding_off(actor):
        return
    elif max(abs(actor.vel_x), abs(actor.vel_y)) >= STOP_SPEED or (player and player.is_steering):
        friction, bob_friction = friction_of(actor), FRICTION
    elif player is not None:
        world.invoke(actor, PLAY_IDLE)
    _scale(actor, at.VEL_X, friction, least)
    if player is not None:
        _scale(player, player_slots.VEL, bob_friction, least)


def _scale(holder: Obj, slot: i64, factor: float, least: float) -> None:
    x, y = holder.floats[slot] * factor, holder.floats[slot + 1] * factor
    holder.floats[slot] = 0.0 if factor == 0 or abs(x) < least else x
    holder.floats[slot + 1] = 0.0 if factor == 0 or abs(y) < least else y


def _is_sliding_off(actor: Actor) -> bool:
    """A corpse that is half over a ledge keeps its speed."""
    dropoff = actor.floats[at.DROPOFF_Z]
    if actor.floor_z <= actor.sector.floor or dropoff == actor.floor_z:
        return False
    is_loose = actor.has(flags.CORPSE) or actor.has(flags.FALLING)
    is_loose = is_loose or (actor.has(flags.MBFBOUNCER) and actor.z > dropoff)
    return is_loose and max(abs(actor.vel_x), abs(actor.vel_y)) > 0.25
