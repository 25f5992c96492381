"""Explosions, which hurt whatever can see them, less with distance and regardless of height."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.doom.sim import content
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.map.scratch import Blast
from painchance.engines.doom.sim.math.fixed import magnitude, quotient, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def explode(world: World, spot: Thing, source: Thing | None, amount: i64, reach: i64) -> None:
    """P_RadiusAttack. `reach` is in whole units."""
    spread(world, prepare(world, spot, source, amount, reach))


def prepare(world: World, spot: Thing, source: Thing | None, amount: i64, reach: i64) -> Blast:
    blast = Blast(spot) if world.rules.nested_blasts else world.blast
    blast.spot = spot
    blast.source = source
    blast.damage = amount
    blast.reach = reach
    return blast


def spread(world: World, blast: Blast) -> None:
    spot = blast.spot
    # The engine means to search a margin further, but its sum overflows and loses the margin.
    span = blast.reach << 16
    first_column = world.column_of(spot.x - span)
    last_column = world.column_of(spot.x + span)
    last_row = world.row_of(spot.y + span)
    leaks = world.rules.inner_blast_takes_over
    if leaks:
        world.blast = blast
    for row in range(world.row_of(spot.y - span), last_row + 1):
        for column in range(first_column, last_column + 1):
            thing = world.first_in(column, row)
            while thing is not None:
                if thing.flags & (flags.SHOOTABLE | flags.BOUNCES):
                    current = world.blast if leaks else blast
                    if not _is_immune(current, thing):
                        _catch(world, current, thing)
                world.looks += 1
                thing = thing.next_in_cell
    if leaks:
        world.blast = blast


def _is_immune(blast: Blast, thing: Thing) -> bool:
    spot = blast.spot
    group = thing.kind.splash_group
    if group != content.NO_GROUP and group == spot.kind.splash_group:
        return True
    if blast.spares_source and thing is blast.source:
        return True
    if not spot.flags & flags.BOUNCES or spot.flags3 & flags.NORADIUSHACK:
        armoured = thing.flags2 & (flags.NORADIUSDMG | flags.BOSS) != 0
        return armoured and not spot.flags2 & flags.FORCERADIUSDMG
    if thing.kind.number != kinds.CYBERDEMON:
        return False
    if blast.source is None:
        raise fault(spot, "no-shooter", "a bouncing thing with no owner explodes near a cyberdemon")
    return blast.source.kind.number == kinds.CYBERDEMON


def _catch(world: World, blast: Blast, thing: Thing) -> None:
    """PIT_RadiusAttack."""
    spot = blast.spot
    apart = max(magnitude(wrap(thing.x - spot.x)), magnitude(wrap(thing.y - spot.y)))
    distance = max(wrap(apart - thing.radius) >> 16, i64(0))
    if blast.is_flattened and abs(thing.z - spot.z) >> 16 > 2 * blast.reach:
        return
    if distance >= blast.reach or not sight.check_sight(world, thing, spot):
        return
    if blast.damage == blast.reach:
        amount = blast.damage - distance
    else:
        amount = quotient(wrap(blast.damage * (blast.reach - distance)), blast.reach) + 1
    damage.damage_thing(world, thing, spot, blast.source, amount, blast.damage_type)
