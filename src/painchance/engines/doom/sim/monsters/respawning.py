"""Dead monsters that come back, on nightmare or when asked to."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.doom.sim import spawning, start
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import placement
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import collision
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def lie_still(world: World, thing: Thing) -> None:
    """The tic of a thing whose frame lasts for ever: a corpse may respawn."""
    eager = thing.flags2 & (flags.ALWAYSRESPAWN | flags.REMOVEDEAD) != 0
    if not thing.flags & flags.COUNTKILL or not (world.respawn or eager):
        return
    thing.move_count += 1
    kind = thing.kind
    if thing.flags2 & (flags.DORMANT | flags.NORESPAWN) or thing.move_count < kind.respawn_tics:
        return
    if world.time & 31 or world.rng.draw(streams.RESPAWN) > kind.respawn_chance:
        return
    if thing.flags2 & flags.REMOVEDEAD:
        spawning.remove(world, thing)
    else:
        _respawn(world, thing)


def _has_room(world: World, corpse: Thing, x: i64, y: i64) -> bool:
    if not world.rules.solid_corpse_test:
        return collision.check_position(world, corpse, x, y)
    height = corpse.height
    corpse.flags |= flags.SOLID
    if world.rules.things_have_height:
        corpse.height = world.height_of(corpse.kind)
        fits = collision.check_position_at(
            world, corpse, x, y, placement.sector_at(world, x, y).floor
        )
    else:
        fits = collision.check_position(world, corpse, x, y)
    corpse.height = height
    corpse.flags &= ~flags.SOLID
    return fits


def _respawn(world: World, corpse: Thing) -> None:
    """P_NightmareRespawn."""
    spot = corpse.spot
    x: i64 = 0 if spot is None else spot.x << 16
    y: i64 = 0 if spot is None else spot.y << 16
    if x == 0 and y == 0 and not world.rules.respawn_at_origin:
        x = corpse.x
        y = corpse.y
    if not _has_room(world, corpse, x, y):
        return
    spawning.fog(world, corpse.x, corpse.y, corpse.sector.floor)
    spawning.fog(world, x, y, placement.sector_at(world, x, y).floor)
    monster = spawning.spawn_standing(world, corpse.kind, x, y)
    if spot is not None:
        start.settle(world, monster, spot)
    rosters.take_side_of(monster, corpse)
    monster.reaction_time = 18
    spawning.remove(world, corpse)
