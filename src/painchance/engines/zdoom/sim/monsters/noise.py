"""Sound, as monsters hear it."""

from __future__ import annotations

from painchance.engines.zdoom.sim import cheats, flags
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.relations import (
    distance_2d,
)
from painchance.engines.zdoom.sim.combat.common import cheats_of
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.level.geometry import Sector
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World


def noise_alert(
    world: World, emitter: Actor, target: Actor | None, is_splash: bool, reach: float
) -> None:
    """P_NoiseAlert. It floods the sectors, and passes one line that blocks sound but not two."""
    if target is not None and cheats_of(target) & cheats.NO_TARGET:
        return
    world.level.valid_count += 1
    waiting: list[tuple[Sector, int]] = [(emitter.sector, 1)]
    index = 0
    while index < len(waiting):
        sector, depth = waiting[index]
        index += 1
        is_known = sector.valid_count == world.level.valid_count
        if is_known and sector.ints[sector_slots.SOUND_TRAVERSED] <= depth:
            continue
        sector.valid_count = world.level.valid_count
        sector.ints[sector_slots.SOUND_TRAVERSED] = depth
        sector.refs[sector_slots.SOUND_TARGET] = target
        _tell(world, sector, emitter, target, is_splash, reach)
        world.spend(len(sector.lines))
        for line in sector.lines:
            other = line.back if line.front is sector else line.front
            if other is None or other is sector or not line.flags & geometry.TWO_SIDED:
                continue
            if max(sector.floor, other.floor) >= other.ceiling or other.floor >= sector.ceiling:
                continue
            if not line.flags & geometry.SOUND_BLOCK:
                waiting.append((other, depth))
            elif depth == 1:
                waiting.append((other, 2))


def _tell(
    world: World,
    sector: Sector,
    emitter: Actor,
    target: Actor | None,
    is_splash: bool,
    reach: float,
) -> None:
    actor = actor_at(sector, sector_slots.THING_LIST)
    while actor is not None:
        world.spend(1)
        if actor is not target and not (is_splash and actor.has(flags.NOSPLASHALERT)):
            if reach == 0 or distance_2d(actor, emitter) <= reach:
                actor.refs[at.LAST_HEARD] = target
        actor = actor_at(actor, at.SNEXT)
