"""Moving a thing to a new position, if it can go there."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.eternity import terrain
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import placement, sides
from painchance.engines.doom.sim.map.geometry import Node
from painchance.engines.doom.sim.map.scratch import Probe
from painchance.engines.doom.sim.math.fixed import UNIT, mul, wrap
from painchance.engines.doom.sim.physics import collision, stacking
from painchance.engines.doom.sim.specials import triggers
from painchance.engines.doom.sim.thing import ON_A_THING, Thing
from painchance.engines.doom.sim.world import World

STEP: Final = 24 << 16  # the tallest that a thing can climb

# Why a thing moves, which decides whether it may go over a ledge.
WALKING: Final = 0
DRIFTING: Final = 1
JUMPING: Final = 2


def try_move(world: World, thing: Thing, x: i64, y: i64, manner: i64) -> bool:
    """P_TryMove."""
    x = wrap(x)
    y = wrap(y)
    probe = world.probe
    probe.stepped_off_ledge = False
    probe.fits_at_some_height = False
    leaf = sides.leaf_at(world.geometry, x, y)
    if not collision.check_position_in(world, thing, x, y, leaf):
        if not (world.rules.things_have_height and stacking.can_step_onto_blocker(probe, thing)):
            return False
    if not thing.flags & flags.NOCLIP:
        if not _has_room(probe, thing):
            return _is_working_loose(probe)
        if world.rules.things_have_height and _lacks_room_to_climb(world, probe, thing):
            return False
        if not _may_leave_floor(world, probe, thing, manner):
            return False
    from_x = thing.x
    from_y = thing.y
    _arrive(world, thing, x, y, leaf)
    if world.rules.terrain:
        terrain.adjust_feet(world, thing)
    if not thing.flags & (flags.TELEPORT | flags.NOCLIP):
        while probe.special_lines:  # a teleport empties it
            line = probe.special_lines.pop()
            behind = sides.is_behind(from_x, from_y, line)
            if behind != sides.is_behind(thing.x, thing.y, line):
                triggers.cross(world, thing, line, behind)
    return True


def teleport(world: World, thing: Thing, x: i64, y: i64, from_boss: bool) -> bool:
    """P_TeleportMove, PIT_StompThing. Ignores walls, and telefrags what is there if it may."""
    always = thing.player is not None
    if world.rules.behaviour_by_flags:
        always = thing.flags3 & flags.TELESTOMP != 0
    stomps = always or (world.settings.map == 30 if world.rules.only_map30_telefrags else from_boss)
    probe = world.probe
    leaf = sides.leaf_at(world.geometry, x, y)
    collision.aim_probe(world, thing, x, y, leaf)
    reach = thing.radius + collision.SEARCH_MARGIN
    for column in range(world.column_of(x - reach), world.column_of(x + reach) + 1):
        for row in range(world.row_of(y - reach), world.row_of(y + reach) + 1):
            other = world.first_in(column, row)
            while other is not None:
                if other.flags & flags.SHOOTABLE and collision.overlaps_probe(probe, other):
                    if not stomps:
                        return False
                    damage.damage_thing(world, other, probe.thing, probe.thing, 10000, "telefrag")
                world.looks += 1
                other = other.next_in_cell
    _arrive(world, thing, x, y, leaf)
    return True


def take_heights(thing: Thing, probe: Probe) -> None:
    thing.is_idle = False
    thing.floor = probe.floor
    thing.ceiling = probe.ceiling
    thing.dropoff = probe.dropoff


def _arrive(world: World, thing: Thing, x: i64, y: i64, leaf: Node) -> None:
    take_heights(thing, world.probe)
    placement.move(world, thing, x, y, leaf)


def _has_room(probe: Probe, thing: Thing) -> bool:
    if wrap(probe.ceiling - probe.floor) < thing.height:
        return False
    probe.fits_at_some_height = True
    if thing.flags & flags.TELEPORT:
        return True
    climbs = wrap(probe.floor - thing.z) <= STEP or thing.flags3 & flags.FLOORMISSILE != 0
    return climbs and wrap(probe.ceiling - thing.z) >= thing.height


def _lacks_room_to_climb(world: World, probe: Probe, thing: Thing) -> bool:
    if thing.z >= probe.floor or thing.flags & flags.TELEPORT or thing.flags3 & flags.FLOORMISSILE:
        return False
    return stacking.obstacle_at(world, thing, probe.floor) is not None


def _is_working_loose(probe: Probe) -> bool:
    """A player already caught on the lines that stop him is told that he moved, and stays put."""
    ceiling_line = probe.ceiling_line
    floor_line = probe.floor_line
    return (
        probe.may_slip_out
        and (ceiling_line is None or collision.is_stuck_in(probe.thing, ceiling_line))
        and (floor_line is None or collision.is_stuck_in(probe.thing, floor_line))
    )


def _may_leave_floor(world: World, probe: Probe, thing: Thing, manner: i64) -> bool:
    if not thing.flags & (flags.DROPOFF | flags.FLOAT) and _balks(world, probe, thing, manner):
        return False
    rise = probe.floor - thing.z
    rolling = thing.flags & (flags.BOUNCES | flags.MISSILE | flags.NOGRAVITY) == flags.BOUNCES
    if rolling and rise > 16 * UNIT and not thing.is_sentient():
        return False
    return not (
        thing.toppling and rise > wrap(mul(thing.momx, thing.momx) + mul(thing.momy, thing.momy))
    )


def _balks(world: World, probe: Probe, thing: Thing, manner: i64) -> bool:
    """Whether a ledge stops a thing that can neither fly nor drop."""
    rules = world.rules
    footing = max(probe.floor, thing.z) if thing.marks & ON_A_THING else probe.floor
    drop = wrap(footing - probe.dropoff)
    if rules.ledges_block and not thing.carried:
        return drop > STEP
    if rules.no_falling_off_ledges:
        return drop > STEP and (manner == WALKING or rules.ledges_block_when_no_falling)
    if manner == JUMPING:
        target = thing.target
        if drop > 128 * UNIT or target is None or target.z > probe.dropoff:
            manner = WALKING
    if manner != WALKING:
        probe.stepped_off_ledge = not thing.flags & flags.NOGRAVITY and thing.z - footing > STEP
        return False
    if rules.climbs_stairs:
        return thing.floor - footing > STEP or thing.dropoff - probe.dropoff > STEP
    return drop > STEP
