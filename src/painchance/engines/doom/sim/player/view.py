"""The player's bob and eye height. Bob times his weapon changes; wind depends on his eyes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, quotient, wrap
from painchance.engines.doom.sim.player.player import EYE_HEIGHT, Player
from painchance.engines.doom.sim.sector import NORMAL_FRICTION
from painchance.engines.doom.sim.world import World

_MAX_BOB: Final = 16 << 16


def update(world: World, player: Player) -> None:
    """P_CalcHeight."""
    body = player.body
    player.bob = _bob(world, player)
    if player.on_ground:
        if not player.dead:
            _settle_eyes(player)
        player.eye_z = body.z + player.eye_height
        if player.bob:
            phase = (8192 // 20 * world.time) & 8191
            player.eye_z += mul(quotient(player.bob, 2), trig.SINES[phase])
    else:
        player.eye_z = body.z + EYE_HEIGHT
    player.eye_z = min(player.eye_z, body.ceiling - 4 * UNIT)


def update_after_teleport(world: World, player: Player) -> None:
    speed = player.eye_speed
    player.eye_speed = 0
    update(world, player)
    player.eye_speed = speed


def _bob(world: World, player: Player) -> i64:
    rules = world.rules
    if not rules.bobbing:
        return 0
    body = player.body
    x = player.effort_x if rules.bobs_by_effort else body.momx
    y = player.effort_y if rules.bobs_by_effort else body.momy
    on_ice = rules.ice_limits_bob and body.friction > NORMAL_FRICTION
    return min(wrap(mul(x, x) + mul(y, y)) >> 2, i64(_MAX_BOB // 4 if on_ice else _MAX_BOB))


def _settle_eyes(player: Player) -> None:
    player.eye_height += player.eye_speed
    if player.eye_height > EYE_HEIGHT:
        player.eye_height = EYE_HEIGHT
        player.eye_speed = 0
    if player.eye_height < EYE_HEIGHT // 2:
        player.eye_height = EYE_HEIGHT // 2
        player.eye_speed = max(player.eye_speed, i64(1))
    if player.eye_speed != 0:
        player.eye_speed += UNIT // 4
        if player.eye_speed == 0:
            player.eye_speed = 1
