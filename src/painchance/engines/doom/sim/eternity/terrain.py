"""Liquid floors: splashes, and feet that sink in."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat.effects import Terrain
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import noise
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import INT_MAX, UNIT, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def _terrain_of(world: World, sector: Sector) -> Terrain | None:
    return world.content.terrain.get(world.geometry.flat_names.get(sector.floor_flat, ""))


def adjust_feet(world: World, thing: Thing) -> None:
    """P_AdjustFloorClip. A thing sinks only as far as the shallowest floor under it allows."""
    depth: i64 = INT_MAX
    if thing.flags2 & flags.FOOTCLIP:
        for sector in thing.touching:
            if sector.water is None and thing.z == sector.floor:
                ground = _terrain_of(world, sector)
                depth = min(depth, i64(0) if ground is None else ground.foot_clip)
    thing.foot_clip = i64(0) if depth == INT_MAX else depth


def hit_floor(world: World, thing: Thing) -> None:
    """E_HitFloor."""
    for index in range(len(thing.touching) - 1, -1, -1):
        sector = thing.touching[index]
        if thing.z == sector.floor:
            if sector.water is None:
                splash(world, thing, sector)
            return


def explode_over(world: World, thing: Thing, reach: i64) -> None:
    """E_ExplosionHitWater."""
    if world.rules.terrain and thing.z <= _surface(thing.sector) + reach * UNIT:
        splash(world, thing, thing.sector)


def _surface(sector: Sector) -> i64:
    return sector.floor if sector.water is None else sector.water.floor


def splash(world: World, thing: Thing, sector: Sector) -> None:
    """E_HitWater, E_TerrainHit."""
    ground = _terrain_of(world, sector)
    if ground is None or not ground.splashes or thing.flags2 & (flags.NOSPLASH | flags.FLOATBOB):
        return
    z = _surface(sector)
    is_light = thing.kind.mass < 10
    origin = thing
    if is_light and ground.small_kind is not None:
        origin = spawning.spawn(world, ground.small_kind, thing.x, thing.y, z)
        origin.foot_clip += ground.small_clip
    else:
        if ground.base_kind is not None:
            origin = spawning.spawn(world, ground.base_kind, thing.x, thing.y, z)
        if ground.chunk_kind is not None:
            origin = spawning.spawn(world, ground.chunk_kind, thing.x, thing.y, z)
            origin.target = thing
            _throw(world, origin, ground)
        if ground.alerts and not is_light and thing.player is not None:
            noise.alert(world, thing, thing)
    world.sound(origin, ground.small_sound if is_light else ground.sound)


def _throw(world: World, chunk: Thing, ground: Terrain) -> None:
    rng = world.rng
    if ground.chunk_x_shift >= 0:
        chunk.momx = wrap(rng.spread(streams.SPLASH) << (ground.chunk_x_shift & 31))
    if ground.chunk_y_shift >= 0:
        chunk.momy = wrap(rng.spread(streams.SPLASH) << (ground.chunk_y_shift & 31))
    chunk.momz = ground.chunk_z_speed
    if ground.chunk_z_shift >= 0:
        chunk.momz = wrap(chunk.momz + (rng.draw(streams.SPLASH) << (ground.chunk_z_shift & 31)))
