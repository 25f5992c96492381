"""Dead monsters that come back, on nightmare or when asked to."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.sim import collision, placement, rosters, spawning, start, streams
from painchance.sim.thing import Thing
from painchance.sim.world import World

_LEAST_WAIT: Final = 12 * 35


def wait(world: World, corpse: Thing) -> None:
    corpse.steps_left += 1
    if corpse.steps_left < _LEAST_WAIT or world.time & 31 or world.dice.draw(streams.RESPAWN) > 4:
        return
    spot = corpse.spot
    x: i64 = 0 if spot is None else spot.x << 16
    y: i64 = 0 if spot is None else spot.y << 16
    if x == 0 and y == 0 and not world.rules.respawn_at_origin:
        x = corpse.x
        y = corpse.y
    if not collision.is_free(world, corpse, x, y):
        return
    spawning.fog(world, corpse.x, corpse.y, corpse.sector.floor)
    spawning.fog(world, x, y, placement.sector_at(world, x, y).floor)
    monster = spawning.spawn_standing(world, corpse.kind, x, y)
    if spot is not None:
        start.settle(monster, spot)
    rosters.take_side_of(monster, corpse)
    monster.reaction_time = 18
    spawning.remove(world, corpse)
