"""Keeps track of where things are: their sector, their blockmap cell, the sectors they touch."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import bounds, clearance, sides
from painchance.engines.doom.sim.map.geometry import NO_SECTOR, Line, Node
from painchance.engines.doom.sim.sector import NO_SECTORS, Sector
from painchance.engines.doom.sim.thing import NO_CELL, Thing
from painchance.engines.doom.sim.world import World


def sector_at(world: World, x: i64, y: i64) -> Sector:
    return world.sectors[sides.leaf_at(world.geometry, x, y).sector]


def move(world: World, thing: Thing, x: i64, y: i64, leaf: Node) -> None:
    """Puts a thing at a position that lies in `leaf`, whatever is there."""
    thing.x = x
    thing.y = y
    if leaf is not thing.leaf:
        thing.leaf = leaf
        thing.sector = world.sectors[leaf.sector]
    _link_to_sectors(world, thing)
    if thing.flags & flags.NOBLOCKMAP:
        return
    if thing.removed:
        _leave_cell(world, thing)
        return
    cell = _cell_of(world, thing)
    # A move puts it first in its cell, which changes nothing if it is first there already.
    if cell != thing.cell or cell == NO_CELL or thing.previous_in_cell is not None:
        _leave_cell(world, thing)
        _enter_cell(world, thing, cell)


def relink(world: World, thing: Thing) -> None:
    """For a thing whose position has been changed directly."""
    move(world, thing, thing.x, thing.y, sides.leaf_at(world.geometry, thing.x, thing.y))


def change_flags(world: World, thing: Thing, changed: i64) -> None:
    """Sets a thing's `flags`, and puts it in or out of the blockmap to match."""
    toggled = (thing.flags ^ changed) & flags.NOBLOCKMAP
    thing.flags = changed
    if toggled:
        _leave_cell(world, thing)
        if not changed & flags.NOBLOCKMAP and not thing.removed:
            _enter_cell(world, thing, _cell_of(world, thing))


def change_flags_and_relink(world: World, thing: Thing, changed: i64) -> None:
    """As `change_flags`, but a change of NOBLOCKMAP or NOSECTOR places it anew, as a move would."""
    toggled = (thing.flags ^ changed) & (flags.NOBLOCKMAP | flags.NOSECTOR)
    thing.flags = changed
    if toggled:
        _leave_cell(world, thing)
        relink(world, thing)


def link(world: World, thing: Thing) -> None:
    """P_SetThingPosition. For a thing that is in no cell."""
    _link_to_sectors(world, thing)
    if not thing.flags & flags.NOBLOCKMAP and not thing.removed:
        _enter_cell(world, thing, _cell_of(world, thing))


def _link_to_sectors(world: World, thing: Thing) -> None:
    rules = world.rules
    if not thing.flags & flags.NOSECTOR:
        if rules.placing_moves_probe:
            world.probe.move(thing.x, thing.y, thing.radius)
            if rules.placing_steals_probe:
                world.probe.thing = thing
        if rules.tracks_touched_sectors and not thing.removed:
            _update_touching(world, thing)


def unlink(world: World, thing: Thing) -> None:
    """P_UnsetThingPosition."""
    _leave_cell(world, thing)
    if len(thing.touching):
        for sector in thing.touching:
            _stop_touching(world, sector, thing)
        thing.touching = NO_SECTORS
        thing.touches_only = NO_SECTOR


def lines_near(world: World, left: i64, right: i64, bottom: i64, top: i64) -> list[Line]:
    """P_BlockLinesIterator. The lines of the cells under a box, each once, as a new check."""
    world.stamp += 1
    blockmap = world.blockmap
    found: list[Line] = []
    for column in range(world.column_of(left), world.column_of(right) + 1):
        for row in range(world.row_of(bottom), world.row_of(top) + 1):
            cell = world.cell_at(column, row)
            if cell >= 0:
                for index in range(blockmap.starts[cell], blockmap.starts[cell + 1]):
                    line = blockmap.lines[index]
                    if world.meet(line):
                        found.append(line)
    return found


def _cell_of(world: World, thing: Thing) -> i64:
    return world.cell_at(world.column_of(thing.x), world.row_of(thing.y))


def _enter_cell(world: World, thing: Thing, cell: i64) -> None:
    thing.cell = cell
    thing.previous_in_cell = None
    if cell == NO_CELL:
        thing.next_in_cell = None
        return
    first = world.cells[cell]
    thing.next_in_cell = first
    if first is not None:
        first.previous_in_cell = thing
    world.cells[cell] = thing


def _leave_cell(world: World, thing: Thing) -> None:
    # `next_in_cell` stays, so that a walk along the cell can go on from a thing that it removed.
    if thing.cell == NO_CELL:
        return
    following = thing.next_in_cell
    previous = thing.previous_in_cell
    if previous is None:
        world.cells[thing.cell] = following
    else:
        previous.next_in_cell = following
    if following is not None:
        following.previous_in_cell = previous
    thing.cell = NO_CELL
    thing.previous_in_cell = None


def _update_touching(world: World, thing: Thing) -> None:
    """P_CreateSecNodeList. A sector that it already touched keeps its place in both lists."""
    x = thing.x
    y = thing.y
    radius = thing.radius
    is_open = clearance.is_open(world, x - radius, x + radius, y - radius, y + radius)
    # On open ground it touches its own sector alone, and most often that is so already.
    if not is_open or thing.touches_only != thing.sector.index:
        _list_touching(world, thing, is_open)


def _list_touching(world: World, thing: Thing, is_open: bool) -> None:
    world.visit += 1
    if not is_open and len(world.sectors) > 1:
        _touch_across_lines(world, thing)
    _touch(world, thing, thing.sector)
    for sector in thing.touching:
        if sector.touch_stamp != world.visit:
            _drop_untouched(world, thing)
            break
    thing.touches_only = thing.sector.index if len(thing.touching) == 1 else i64(NO_SECTOR)


def _touch_across_lines(world: World, thing: Thing) -> None:
    blockmap = world.blockmap
    left = thing.x - thing.radius
    right = thing.x + thing.radius
    bottom = thing.y - thing.radius
    top = thing.y + thing.radius
    box = bounds.of_box(left, right, bottom, top)
    first_row = world.row_of(bottom)
    last_row = world.row_of(top)
    for column in range(world.column_of(left), world.column_of(right) + 1):
        for row in range(first_row, last_row + 1):
            cell = world.cell_at(column, row)
            if cell >= 0:
                for index in range(blockmap.starts[cell], blockmap.starts[cell + 1]):
                    if not bounds.may_overlap(box, blockmap.bounds[index]):
                        continue
                    line = blockmap.lines[index]
                    if sides.box_straddles(left, right, bottom, top, line):
                        _touch(world, thing, world.sectors[line.front])
                        if line.back >= 0:
                            _touch(world, thing, world.sectors[line.back])


def _touch(world: World, thing: Thing, sector: Sector) -> None:
    if sector.touch_stamp == world.visit:
        return
    sector.touch_stamp = world.visit
    for known in thing.touching:
        if known is sector:
            return
    if len(thing.touching) == 0:
        thing.touching = sector.alone  # shared, so it must never be appended to
    elif len(thing.touching) == 1:
        thing.touching = vec[Sector]([thing.touching[0], sector])
    else:
        thing.touching = append(thing.touching, sector)
    sector.touching.append(thing)
    sector.touching_changes += 1


def _drop_untouched(world: World, thing: Thing) -> None:
    kept = vec[Sector]()
    for sector in thing.touching:
        if sector.touch_stamp == world.visit:
            kept = append(kept, sector)
        else:
            _stop_touching(world, sector, thing)
    thing.touching = kept


def _stop_touching(world: World, sector: Sector, thing: Thing) -> None:
    """The short-lived are near the end or, in a flood of them, near the start."""
    things = sector.touching
    count: i64 = len(things)
    step: i64 = 0
    while things[count - 1 - step] is not thing and things[step] is not thing:
        step += 1
    index = step if things[step] is thing else count - 1 - step
    world.looks += 2 * step + ((count - index) >> 4)  # closing the gap is cheaper than looking
    things.pop(index)
    sector.touching_changes += 1
