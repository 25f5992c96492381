"""Things with height: they pass over and under each other, and stand on each other."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map.scratch import Probe
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import collision, contact, moves, z_movement
from painchance.engines.doom.sim.thing import ON_A_THING, Thing
from painchance.engines.doom.sim.world import World

_ITEM_HEIGHT: Final = 8 << 16
_CANNOT_STEP: Final[i64] = flags.FLOAT | flags.MISSILE | flags.SKULLFLY


def is_supported(thing: Thing) -> bool:
    return thing.z <= thing.floor or thing.marks & ON_A_THING != 0


def is_free(world: World, probe: Probe, thing: Thing) -> bool:
    """P_CheckPosition3D. A thing low enough to step onto still blocks, as the probe's `blocker`."""
    if thing.flags & (flags.NOCLIP | flags.SKULLFLY) == flags.NOCLIP:
        return True
    height = thing.height
    if thing.player is not None:  # room to step up is looked for at once
        thing.height += moves.STEP
    clear = _clears_things(world, probe, thing)
    thing.height = height
    if not clear:
        return False
    step = probe.step
    if not thing.flags & flags.NOCLIP:
        bridge = probe.floor
        on_bridge = bridge != probe.dropoff
        probe.floor = probe.dropoff
        if not collision.clears_lines(world, probe) or probe.ceiling - probe.floor < height:
            return False
        if on_bridge:
            probe.dropoff = bridge
    probe.blocker = step
    return step is None


def can_step_onto_blocker(probe: Probe, thing: Thing) -> bool:
    other = probe.blocker
    if other is None or other.player is not None or thing.player is None:
        return False
    top = other.z + other.height
    unsteppable = other.flags & flags.CORPSE != 0 or other.flags3 & flags.UNSTEPPABLE != 0
    return (
        top - thing.z <= (0 if unsteppable else moves.STEP)
        and min(other.sector.ceiling, probe.ceiling) - top >= thing.height
        and not (other.flags & flags.TOUCHY and other.health <= 0)
        and probe.thing.flags3 & flags.PASSMOBJ != 0
    )


def obstacle_at(world: World, thing: Thing, z: i64) -> Thing | None:
    """P_TestMobjZ. The first solid thing that `thing` would be in, or stand on, at this height."""
    if thing.flags & (flags.NOCLIP | flags.SPECIAL):
        return None
    for other in solids_round(world, thing):
        if not other.flags & (flags.NOCLIP | flags.CORPSE):
            if z <= other.z + other.height and z + thing.height > other.z:
                return other
    return None


def solids_round(world: World, thing: Thing) -> list[Thing]:
    """The solid things, other than items, whose boxes overlap this one's as seen from above."""
    found: list[Thing] = []
    margin = thing.radius + collision.SEARCH_MARGIN
    for column in range(world.column_of(thing.x - margin), world.column_of(thing.x + margin) + 1):
        for row in range(world.row_of(thing.y - margin), world.row_of(thing.y + margin) + 1):
            other = world.first_in(column, row)
            while other is not None:
                if (
                    other.flags & (flags.SOLID | flags.SPECIAL) == flags.SOLID
                    and other is not thing
                ):
                    reach = other.radius + thing.radius
                    if abs(other.x - thing.x) < reach and abs(other.y - thing.y) < reach:
                        found.append(other)
                world.looks += 1
                other = other.next_in_cell
    return found


def thing_in_way_of_fall(world: World, thing: Thing) -> Thing | None:
    """P_GetThingUnder. What its next vertical move would bring it against."""
    z = thing.z + thing.momz
    floats = thing.flags & (flags.FLOAT | flags.SKULLFLY | flags.INFLOAT) == flags.FLOAT
    if floats:
        z += z_movement.rise_to_target(thing, z)
    return obstacle_at(world, thing, min(max(z, thing.floor), thing.ceiling - thing.height))


def _clears_things(world: World, probe: Probe, thing: Thing) -> bool:
    probe.blocker = None
    probe.step = None
    first_row = world.row_of(probe.bottom - collision.SEARCH_MARGIN)
    last_row = world.row_of(probe.top + collision.SEARCH_MARGIN)
    last_column = world.column_of(probe.right + collision.SEARCH_MARGIN)
    for column in range(world.column_of(probe.left - collision.SEARCH_MARGIN), last_column + 1):
        for row in range(first_row, last_row + 1):
            other = world.first_in(column, row)
            while other is not None:
                if other.flags & collision.TANGIBLE and collision.overlaps_probe(probe, other):
                    probe.blocker = other
                    if not _passes(world, probe, other) and not _may_be_a_step(probe, thing):
                        return False
                world.looks += 1
                other = other.next_in_cell
    probe.blocker = None
    return True


def _may_be_a_step(probe: Probe, thing: Thing) -> bool:
    other = probe.blocker
    if other is None:
        return False
    if (
        other.player is None
        and not thing.flags & _CANNOT_STEP
        and other.z + other.height - thing.z <= moves.STEP
        and not other.flags3 & flags.UNSTEPPABLE
    ):
        if probe.step is None or other.z > probe.step.z:
            probe.step = other
        return True
    # Something only in the player's extra headroom matters only if he has a step to take.
    overhead = thing.player is not None and thing.z + thing.height - other.z <= moves.STEP
    return overhead and probe.step is None


def _passes(world: World, probe: Probe, other: Thing) -> bool:
    """PIT_CheckThing3D."""
    mover = probe.thing
    top = other.z + other.height
    if other.flags3 & flags.ACTLIKEBRIDGE and other.flags & flags.SOLID:
        walks = not mover.flags & (_CANNOT_STEP | flags.NOGRAVITY)
        if (
            walks
            and rosters.is_monster(world, mover)
            and probe.floor <= top <= mover.z + moves.STEP
        ):
            probe.floor = top
    if mover.flags3 & flags.PASSMOBJ:
        if mover.flags3 & other.flags3 & flags.DONTOVERLAP:
            return False
        if other.flags & flags.TOUCHY and (mover.z == top or mover.z + mover.height == other.z):
            contact.sets_off(world, mover, other)
            mover.momz += UNIT
            return True
        if mover.z >= top or mover.z + mover.height <= other.z:
            within_reach = mover.z >= top and mover.z - other.z <= _ITEM_HEIGHT
            if other.flags & flags.SPECIAL and within_reach:
                return contact.passes_item(world, mover, other)
            return True
    return contact.passes(world, other, other.z < mover.z + mover.height - moves.STEP)
