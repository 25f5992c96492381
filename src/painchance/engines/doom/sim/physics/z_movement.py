"""A thing's vertical movement: gravity, floating, landing and bouncing."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import damage, missiles
from painchance.engines.doom.sim.eternity import terrain
from painchance.engines.doom.sim.ids import flags, sounds
from painchance.engines.doom.sim.math.fixed import UNIT, magnitude, mul, rough_distance, wrap
from painchance.engines.doom.sim.player.player import EYE_HEIGHT, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

FLOAT_SPEED: Final = 4 << 16

_LANDING_TICS: Final = 7
_GRAVITY: Final = 1 << 16


def move(world: World, thing: Thing) -> None:
    """P_ZMovement."""
    from_z = thing.z
    if thing.flags & flags.BOUNCES and thing.momz != 0:
        if not _bounce(world, thing) or not thing.flags & flags.FLOAT or not thing.is_sentient():
            return
    else:
        viewer = _viewer(world, thing)
        if viewer is not None and thing.z < thing.floor:  # his eyes rise to a step gradually
            viewer.eye_height -= thing.floor - thing.z
            viewer.eye_speed = (EYE_HEIGHT - viewer.eye_height) >> 3
        thing.z = wrap(thing.z + thing.momz)

    if thing.flags & (flags.FLOAT | flags.SKULLFLY | flags.INFLOAT) == flags.FLOAT:
        thing.z += rise_to_target(thing, thing.z)
    if thing.z <= thing.floor:
        _land(world, thing, from_z)
        if _explodes_on_contact(thing):
            _strike_floor(world, thing)
            return
    elif thing.flags2 & flags.LOGRAV:
        _pull_down(thing, _GRAVITY // 8)
    elif not thing.flags & flags.NOGRAVITY:
        _pull_down(thing, _GRAVITY)
    if world.rules.terrain:
        terrain.adjust_feet(world, thing)
    if wrap(thing.z + thing.height) > thing.ceiling:
        _hit_ceiling(world, thing)


def _viewer(world: World, thing: Thing) -> Player | None:
    player = thing.player
    if player is not None and (thing is player.body or world.rules.dolls_squat_player):
        return player
    return None


def _explodes_on_contact(thing: Thing) -> bool:
    return thing.flags & (flags.MISSILE | flags.NOCLIP) == flags.MISSILE


def _is_live_mine(thing: Thing) -> bool:
    return thing.flags & flags.TOUCHY != 0 and thing.armed and thing.health > 0


def _pull_down(thing: Thing, gravity: i64) -> None:
    thing.momz = wrap(thing.momz - (gravity if thing.momz != 0 else 2 * gravity))


def rise_to_target(thing: Thing, z: i64) -> i64:
    """How a floater at height `z` moves to get level with a target that is near."""
    target = thing.target
    if target is None:
        return 0
    rise = wrap(target.z + (thing.height >> 1) - z)
    if rough_distance(thing.x - target.x, thing.y - target.y) >= wrap(magnitude(rise) * 3):
        return 0
    return -FLOAT_SPEED if rise < 0 else FLOAT_SPEED


def jar(world: World, player: Player, thing: Thing) -> None:
    """P_PlayerHitFloor. A hard landing lowers the player's view."""
    if thing.momz < -8 * _GRAVITY:
        player.eye_speed = thing.momz >> 3
        if thing.health > 0:
            world.sound(thing, sounds.GRUNT)


def _land(world: World, thing: Thing, from_z: i64) -> None:
    rules = world.rules
    bounces = rules.charge_bounces_off_floor or not rules.charge_ignores_planes
    if thing.flags & flags.SKULLFLY and bounces and not rules.charge_bounces_late:
        thing.momz = -thing.momz
    was_falling = thing.momz < 0
    if was_falling and not thing.flags3 & flags.HERETICBOUNCES:
        viewer = _viewer(world, thing)
        if _is_live_mine(thing):
            damage.damage_thing(world, thing, None, None, thing.health)
        elif thing.player is not None:
            thing.player.jump_tics = _LANDING_TICS
            if viewer is not None:
                jar(world, viewer, thing)
        thing.momz = 0
    thing.z = thing.floor
    if rules.terrain and was_falling and from_z != thing.floor:
        terrain.hit_floor(world, thing)
    if thing.flags & flags.SKULLFLY and rules.charge_bounces_late:
        thing.momz = -thing.momz


def _strike_floor(world: World, missile: Thing) -> None:
    if missile.flags3 & flags.HERETICBOUNCES:
        missile.momz = -missile.momz
        frames.set_state(world, missile, missile.kind.death_frame)
    elif not missile.flags3 & flags.FLOORMISSILE:
        missiles.explode(world, missile)


def _hit_ceiling(world: World, thing: Thing) -> None:
    if not thing.flags & flags.SKULLFLY:
        thing.momz = min(thing.momz, i64(0))
    elif world.rules.charge_ignores_planes:
        thing.momz = -min(thing.momz, i64(0))
    else:
        thing.momz = min(-thing.momz, i64(0))
    thing.z = wrap(thing.ceiling - thing.height)
    if _explodes_on_contact(thing):
        missiles.explode(world, thing, True)


def _bounce(world: World, thing: Thing) -> bool:
    """Moves a BOUNCES thing. False if it has gone off."""
    thing.z = wrap(thing.z + thing.momz)
    if thing.z <= thing.floor:
        thing.z = thing.floor
        if world.rules.terrain:
            terrain.hit_floor(world, thing)
        if thing.momz < 0:
            _bounce_off_floor(thing)
            if _is_live_mine(thing):
                damage.damage_thing(world, thing, None, None, thing.health)
                return False
            return True
    elif thing.z >= thing.ceiling - thing.height:
        thing.z = thing.ceiling - thing.height
        if thing.momz > 0:
            _bounce_off_ceiling(world, thing)
            return True
    else:
        if not thing.flags & flags.NOGRAVITY:
            thing.momz = wrap(thing.momz - thing.kind.mass * (_GRAVITY // 256))
        return True

    # It is pressed against a plane that it was already leaving.
    thing.momz = 0
    if thing.flags & flags.MISSILE:
        if missiles.has_hit_sky(world, thing, False):
            spawning.remove(world, thing)
        else:
            missiles.explode(world, thing, True)
    return True


def _bounce_off_floor(thing: Thing) -> None:
    thing.momz = wrap(-thing.momz)
    if thing.flags & flags.NOGRAVITY:
        return
    percent: i64 = 45
    if thing.flags & flags.FLOAT:
        percent = 85 if thing.flags & flags.DROPOFF else 70
    thing.momz = mul(thing.momz, UNIT * percent // 100)
    if magnitude(thing.momz) <= wrap(thing.kind.mass * (_GRAVITY // 64)):
        thing.momz = 0


def _bounce_off_ceiling(world: World, thing: Thing) -> None:
    if not world.has_sky(thing.sector):
        thing.momz = -thing.momz
    elif thing.flags & flags.MISSILE:
        spawning.remove(world, thing)
    elif thing.flags & flags.NOGRAVITY:
        thing.momz = -thing.momz
    elif world.rules.careful_movement:  # otherwise it would stick to the sky
        thing.momz -= thing.kind.mass * (_GRAVITY // 256)
