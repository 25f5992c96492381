"""A thing's horizontal momentum: the move it makes, what stops it, and friction."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT, mul, quotient, wrap
from painchance.engines.doom.sim.physics import contact, friction, moves, slide, stacking
from painchance.engines.doom.sim.sector import NORMAL_FRICTION
from painchance.engines.doom.sim.thing import ON_A_THING, Thing
from painchance.engines.doom.sim.world import World

_MAX_SPEED: Final = 30 << 16  # MAXMOVE
_MAX_STRIDE: Final = _MAX_SPEED // 2
_STANDSTILL: Final = (1 << 16) // 16  # STOPSPEED


def move(world: World, thing: Thing) -> None:
    """P_XYMovement."""
    if thing.momx == 0 and thing.momy == 0:  # a charge that something has stopped
        contact.end_charge(world, thing)
        return
    thing.momx = dx = _limit(thing.momx)
    thing.momy = dy = _limit(thing.momy)
    from_x = thing.x
    from_y = thing.y
    while dx != 0 or dy != 0:
        x = thing.x
        y = thing.y
        if _is_too_long(world, dx, dy):
            x += quotient(dx, 2)
            y += quotient(dy, 2)
            dx >>= 1
            dy >>= 1
        else:
            x += dx
            y += dy
            dx = dy = 0
        if not moves.try_move(world, thing, x, y, moves.DRIFTING) and not _bump(world, thing):
            return
    if not thing.flags & (flags.MISSILE | flags.SKULLFLY) and stacking.is_supported(thing):
        _slow_down(world, thing, thing.x != from_x or thing.y != from_y)


def _limit(speed: i64) -> i64:
    return max(i64(-_MAX_SPEED), min(speed, i64(_MAX_SPEED)))


def _is_too_long(world: World, dx: i64, dy: i64) -> bool:
    if dx > _MAX_STRIDE or dy > _MAX_STRIDE:
        return True
    return not world.rules.splits_only_positive_moves and (dx < -_MAX_STRIDE or dy < -_MAX_STRIDE)


def _bump(world: World, thing: Thing) -> bool:
    """Deals with a blocked move. False if that is the end of its movement for this tic."""
    if thing.flags & flags.MISSILE and thing.player is None:
        mirror = world.probe.blocker
        if mirror is not None and mirror.flags2 & flags.REFLECTIVE:
            missiles.reflect(world, thing, mirror)
            return False
        if missiles.has_hit_sky(world, thing, world.rules.sky_swallows_shots):
            spawning.remove(world, thing)
            return False
        missiles.explode(world, thing, True)
        return not (thing.removed and world.rules.careful_movement)
    if _rebounds(world, thing):
        _rebound(world, thing)
    elif thing.flags3 & flags.SLIDES or (thing.player and not world.rules.behaviour_by_flags):
        slide.slide(world, thing)
    else:
        thing.momx = 0
        thing.momy = 0
    return True


def _rebounds(world: World, thing: Thing) -> bool:
    if not world.rules.bouncing_things or thing.flags & flags.MISSILE:
        return False
    return thing.flags & flags.BOUNCES != 0 or (
        thing.player is None
        and world.probe.blocking_line is not None
        and thing.z <= thing.floor
        and friction.friction_under(world, thing) > NORMAL_FRICTION
    )


def _rebound(world: World, thing: Thing) -> None:
    wall = world.probe.blocking_line
    if wall is None:
        thing.momx = 0
        thing.momy = 0
        return
    run = wall.dx >> 16
    rise = wall.dy >> 16
    if run == 0 and rise == 0:
        raise fault(thing, "bad-line", f"it bounces off line {wall.index}, which has no length")
    share = quotient(wrap(run * thing.momx + rise * thing.momy), wrap(run * run + rise * rise))
    along_x = mul(share, wall.dx)
    along_y = mul(share, wall.dy)
    thing.momx = wrap(along_x * 2 - thing.momx)
    thing.momy = wrap(along_y * 2 - thing.momy)
    if not thing.flags & flags.NOGRAVITY:  # it loses half of its speed off the wall
        thing.momx = quotient(wrap(thing.momx + along_x), 2)
        thing.momy = quotient(wrap(thing.momy + along_y), 2)


def _slow_down(world: World, thing: Thing, moved: bool) -> None:
    speed = max(abs(thing.momx), abs(thing.momy))
    slips_off_steps = (
        thing.flags & flags.CORPSE != 0
        or thing.toppling
        or (thing.flags & flags.BOUNCES != 0 and thing.z > thing.dropoff)
    )
    if slips_off_steps and speed > UNIT // 4 and thing.floor != thing.sector.floor:
        return
    if thing.marks & ON_A_THING and thing.flags3 & flags.SLIDEOVERTHINGS:
        return
    if speed < _STANDSTILL and not _is_pushing_on(world, thing):
        _halt(world, thing)
        return
    if world.rules.friction_for_all:
        kept = friction.friction_under(world, thing)
        player = world.player
        if thing is player.body:
            player.effort_x = mul(player.effort_x, NORMAL_FRICTION)
            player.effort_y = mul(player.effort_y, NORMAL_FRICTION)
    else:
        kept = thing.friction if moved else i64(NORMAL_FRICTION)
        thing.friction = NORMAL_FRICTION
    thing.momx = mul(thing.momx, kept)
    thing.momy = mul(thing.momy, kept)


def _is_pushing_on(world: World, thing: Thing) -> bool:
    player = thing.player
    if player is None or (player.forward == 0 and player.side == 0):
        return False
    rules = world.rules
    if thing is player.body or not rules.dolls_stop_alone:
        return True
    return thing.carried and not rules.dolls_stop_on_conveyors


def _halt(world: World, thing: Thing) -> None:
    player = thing.player
    if player is not None:
        body = player.body
        running = frames.PLAYER_RUN <= body.frame.number <= frames.PLAYER_LAST_RUN
        by_doll = world.rules.dolls_stop_alone and not world.rules.careful_movement
        if running and (thing is body or by_doll):
            frames.set_state(world, body, world.content.frame(frames.PLAYER_STAND))
        if thing is body:
            player.effort_x = 0
            player.effort_y = 0
    thing.momx = 0
    thing.momy = 0
