"""Whether a thing can be at a position, and what it meets there. A check has side effects."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import bounds, clearance, geometry, sides
from painchance.engines.doom.sim.map.geometry import Line, Node
from painchance.engines.doom.sim.map.scratch import Probe
from painchance.engines.doom.sim.math.fixed import INT_MAX, gap, mul, quotient, wrap
from painchance.engines.doom.sim.physics import contact, stacking
from painchance.engines.doom.sim.thing import NO_CELL, Thing
from painchance.engines.doom.sim.world import World

# A thing is listed only in the cell of its centre, so a search reaches this much further.
SEARCH_MARGIN: Final = 32 << 16  # MAXRADIUS

_FEW: Final = 8  # so many things are sooner tried one by one than by their cells
_LINES_ADDRESS: Final = 0x01C09C98  # where doom2.exe keeps its lines: DEFAULT_SPECHIT_MAGIC
_LINE_SIZE: Final = 62  # its sizeof(line_t)
TANGIBLE: Final[i64] = flags.SOLID | flags.SPECIAL | flags.SHOOTABLE | flags.TOUCHY


def aim_probe(world: World, thing: Thing, x: i64, y: i64, leaf: Node) -> None:
    probe = world.probe
    sector = world.sectors[leaf.sector]
    if probe.thing is not thing:
        probe.thing = thing
    probe.move(x, y, thing.radius)
    probe.floor = sector.floor
    probe.dropoff = sector.floor
    probe.ceiling = sector.ceiling
    if probe.ceiling_line is not None:  # a test costs less than a store, which counts references
        probe.ceiling_line = None
    if probe.special_lines:
        probe.special_lines.clear()
    world.stamp += 1


def check_position(world: World, thing: Thing, x: i64, y: i64) -> bool:
    """P_CheckPosition."""
    return check_position_in(world, thing, x, y, sides.leaf_at(world.geometry, x, y))


def check_position_at(world: World, thing: Thing, x: i64, y: i64, z: i64) -> bool:
    """P_CheckPositionExt. Also asks that it fit its sector at this height, and picks nothing up."""
    picks_up = thing.flags & flags.PICKUP
    thing.flags &= ~flags.PICKUP
    free = check_position(world, thing, x, y)
    thing.flags |= picks_up
    sector = world.sectors[sides.leaf_at(world.geometry, x, y).sector]
    return free and sector.floor <= z <= sector.ceiling - thing.height


def check_position_in(world: World, thing: Thing, x: i64, y: i64, leaf: Node) -> bool:
    """Tries the thing's box against things and then walls. Heights are left on the probe."""
    probe = world.probe
    aim_probe(world, thing, x, y, leaf)
    if probe.floor_line is not None:
        probe.floor_line = None
    if probe.blocking_line is not None:
        probe.blocking_line = None
    probe.may_slip_out = world.rules.player_slips_out_of_walls and thing is world.player.body
    free = True
    probe.checks += 1
    if world.rules.things_have_height:
        free = stacking.is_free(world, probe, thing)
    elif not thing.flags & flags.NOCLIP:
        if probe.blocker is not None:
            probe.blocker = None
        free = _clears_things(world, probe) and clears_lines(world, probe)
    probe.checks -= 1
    return free


def overlaps_probe(probe: Probe, other: Thing) -> bool:
    reach = other.radius + probe.thing.radius
    # Most are far off, which this tells with one branch. It never turns away one that overlaps.
    east = (other.x - probe.x + reach) & INT_MAX
    north = (other.y - probe.y + reach) & INT_MAX
    if ((2 * reach - east) | (2 * reach - north)) < 0 <= reach:
        return False
    return max(gap(other.x, probe.x), gap(other.y, probe.y)) < reach and other is not probe.thing


def is_stuck_in(thing: Thing, line: Line) -> bool:
    x = thing.x
    y = thing.y
    radius = thing.radius
    return sides.box_straddles(x - radius, x + radius, y - radius, y + radius, line)


def flags_of(world: World, line: Line) -> i64:
    """A line's flags, less those that the rules do not know or that an old editor set in error."""
    if not world.rules.extra_line_flags:
        return line.flags & 0x3FF  # up to Boom's PASSES_USE
    if line.flags & geometry.RESERVED and world.rules.reserved_line_flag_clears:
        return line.flags & 0x1FF  # Doom's own nine
    return line.flags


def _meets(probe: Probe, other: Thing) -> bool:
    return overlaps_probe(probe, other) and other.flags & TANGIBLE != 0


def _clears_things(world: World, probe: Probe) -> bool:
    """Where only one thing is in the way, the search of the cells can start at that one."""
    thinkers = world.thinkers
    if len(thinkers) > _FEW:
        return _clears_cells(world, probe, None)
    met: Thing | None = None
    for index in range(len(thinkers)):
        other = thinkers[index]
        if other is not probe.thing and isinstance(other, Thing) and other.cell != NO_CELL:
            if _meets(probe, other):
                if met is not None or not world.blockmap_is_intact:
                    return _clears_cells(world, probe, None)
                met = other
    return met is None or _clears_cells(world, probe, met)


def _clears_cells(world: World, probe: Probe, first: Thing | None) -> bool:
    column = world.column_of(probe.left - SEARCH_MARGIN)
    last_column = world.column_of(probe.right + SEARCH_MARGIN)
    row = first_row = world.row_of(probe.bottom - SEARCH_MARGIN)
    last_row = world.row_of(probe.top + SEARCH_MARGIN)
    if first is not None:
        row = quotient(first.cell, world.columns)
        its_column = first.cell - row * world.columns
        if not (column <= its_column <= last_column and first_row <= row <= last_row):
            return True  # it is wider than the margin allows for
        if not _passes(world, probe, first) or not _passes_all(world, probe, first.next_in_cell):
            return False
        column = its_column
        row += 1
    while column <= last_column:
        while row <= last_row:
            cell = world.cell_at(column, row)
            if cell >= 0 and not _clears_cell(world, probe, cell):
                return False
            row += 1
        column += 1
        row = first_row
    return True


def _clears_cell(world: World, probe: Probe, cell: i64) -> bool:
    """A loop that can free nothing counts no references, so the usual case has one of its own."""
    other = world.cells[cell]
    looks: i64 = 0
    while other is not None:
        if _meets(probe, other):
            world.looks += looks
            return _passes(world, probe, other) and _passes_all(world, probe, other.next_in_cell)
        looks += 1
        other = other.next_in_cell
    world.looks += looks
    return True


def _passes_all(world: World, probe: Probe, other: Thing | None) -> bool:
    """This thing, and those after it in its cell."""
    while other is not None:
        if _meets(probe, other) and not _passes(world, probe, other):
            return False
        world.looks += 1
        other = other.next_in_cell
    return True


def _passes(world: World, probe: Probe, other: Thing) -> bool:
    if contact.passes(world, other, True):
        return True
    probe.blocker = other
    return False


def clears_lines(world: World, probe: Probe) -> bool:
    if world.rules.fresh_line_check:
        world.stamp += 1
    # Only the outermost check may leave its lines unstamped: an outer one would pass them by.
    if probe.checks == 1 and clearance.is_open(
        world, probe.left, probe.right, probe.bottom, probe.top
    ):
        return True
    return _clears_each_line(world, probe)


def _clears_each_line(world: World, probe: Probe) -> bool:
    blockmap = world.blockmap
    stamps = world.line_stamps
    stamp = world.stamp
    box = bounds.of_box(probe.left, probe.right, probe.bottom, probe.top)
    first_row = world.row_of(probe.bottom)
    last_row = world.row_of(probe.top)
    last_column = world.column_of(probe.right)
    for column in range(world.column_of(probe.left), last_column + 1):
        for row in range(first_row, last_row + 1):
            cell = world.cell_at(column, row)
            if cell < 0:
                continue
            for index in range(blockmap.starts[cell], blockmap.starts[cell + 1]):
                number = blockmap.numbers[index]
                was = stamps[number]
                stamps[number] = stamp
                if not bounds.may_overlap(box, blockmap.bounds[index]) or was == stamp:
                    continue
                line = blockmap.lines[index]
                if sides.box_straddles(probe.left, probe.right, probe.bottom, probe.top, line):
                    if not _passes_line(world, probe, line):
                        return False
                    if len(probe.special_lines) > 8:  # an overrun may have moved the box
                        box = bounds.of_box(probe.left, probe.right, probe.bottom, probe.top)
    return True


def _passes_line(world: World, probe: Probe, line: Line) -> bool:
    """PIT_CheckLine."""
    thing = probe.thing
    if line.back < 0:
        probe.blocking_line = line
        return (
            probe.may_slip_out
            and is_stuck_in(thing, line)
            and mul(wrap(probe.x - thing.x), line.dy) > mul(wrap(probe.y - thing.y), line.dx)
        )
    if not thing.flags & (flags.MISSILE | flags.BOUNCES):
        blocks = flags_of(world, line)
        is_player = thing.player is not None
        if blocks & geometry.BLOCKS_ALL or (is_player and blocks & geometry.BLOCKS_PLAYERS):
            return probe.may_slip_out and is_stuck_in(thing, line)
        if not (is_player or thing.flags & flags.FRIEND or thing.flags3 & flags.MONSTERPASS):
            if blocks & geometry.BLOCKS_MONSTERS:
                return False
            if blocks & geometry.BLOCKS_LAND_MONSTERS and not thing.flags & flags.FLOAT:
                return False

    front = world.sectors[line.front]
    back = world.sectors[line.back]
    ceiling = min(front.ceiling, back.ceiling)
    floor = max(front.floor, back.floor)
    if ceiling < probe.ceiling:
        probe.ceiling = ceiling
        probe.ceiling_line = line
        probe.blocking_line = line
    if floor > probe.floor:
        probe.floor = floor
        probe.floor_line = line
        probe.blocking_line = line
    probe.dropoff = min(probe.dropoff, min(front.floor, back.floor))
    if world.line_specials[line.index] != 0:
        probe.special_lines.append(line)
        if world.rules.buffer_overruns and len(probe.special_lines) > 8:
            _overrun(probe, line)
    return True


def _overrun(probe: Probe, line: Line) -> None:
    """SpechitOverrun. Vanilla has room for eight special lines, and then overwrites globals."""
    address = _LINES_ADDRESS + line.index * _LINE_SIZE
    count = len(probe.special_lines)
    if count == 9:  # the next four land on tmbbox
        probe.top = address
    elif count == 10:
        probe.bottom = address
    elif count == 11:
        probe.left = address
    elif count == 12:
        probe.right = address
    elif count == 13:
        probe.squeezed = False  # an address is not the value that the engine takes for "true"
    elif count == 14:
        probe.squeeze_hurts = True
