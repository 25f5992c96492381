"""A map's records + rules -> the `Geometry` that worlds play on, with the engine's repairs."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from itertools import accumulate

from painchance.diagnostics import InputError
from painchance.engines.doom.link import level_blockmap
from painchance.engines.doom.link.level_tree import link_tree, straighten
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.map import geometry
from painchance.engines.doom.sim.map.geometry import (
    Blockmap,
    Geometry,
    Line,
    SectorPlan,
    Side,
    Spot,
)
from painchance.engines.doom.sim.math.fixed import INT_MAX, UNIT, div, wrap
from painchance.formats.mapdata import MapData
from painchance.formats.textures import Art

_SKY = "F_SKY1"
_WIDEST_THING = 32 * UNIT
_MOST_SECTORS = 1 << 16


def link_level(
    data: MapData, rules: Rules, art: Art | None = None, skipped_before: bool = False
) -> Geometry:
    """`skipped_before` is what `skips_first_entry` said of the level played before this one."""
    art = art or Art()
    for what in ("things", "lines", "sides", "vertices", "sectors"):
        if not getattr(data, what):
            raise InputError(f"the map has no {what}", data.position)
    if len(data.sectors) > _MOST_SECTORS:
        raise InputError(f"the map has more than {_MOST_SECTORS} sectors", data.position)
    lines = _lines(data, art)
    for line in lines:
        line.exact = rules.exact_sides
    make = level_blockmap.build_cells
    if level_blockmap.is_usable(data.blockmap):
        make = level_blockmap.read_cells
    blockmap = _blockmap(make(data, skips_first_entry(data, rules, skipped_before)), lines)
    root = link_tree(data, lines)
    flats = _flat_numbers(data, art)
    sectors = _sectors(data, lines, blockmap, flats)
    if rules.moves_slime_vertices:
        straighten(data, lines)
    linked = Geometry(
        data.name,
        lines,
        sectors,
        root,
        blockmap,
        _reject(data, sectors, rules),
        [Spot(*thing) for thing in data.things],
        flats[_SKY],
        next(iter(art.heights.values()), 0) << 16,
    )
    linked.flat_names = {number: name for name, number in flats.items() if number}
    linked.position = data.position
    return linked


def skips_first_entry(data: MapData, rules: Rules, skipped_before: bool = False) -> bool:
    """Whether the engine passes over the first entry of each blockmap list.

    MBF21 decides by looking at the lump. With no lump to look at, its last decision stands.
    """
    if rules.blockmap_start != "detect":
        return rules.blockmap_start == "skip"
    if level_blockmap.is_usable(data.blockmap):
        return level_blockmap.leads_with_zeros(data.blockmap)
    return skipped_before


def _lines(data: MapData, art: Art) -> list[Line]:
    # The first texture is a placeholder, which the engine cannot tell from no texture.
    heights = {name: height << 16 for name, height in list(art.heights.items())[1:]}
    heights = {name: height for name, height in heights.items() if not name.startswith("-")}
    none = geometry.NO_TEXTURE
    sides = [Side(heights.get(s.upper, none), heights.get(s.lower, none)) for s in data.sides]
    owners = [side.sector if side.sector < len(data.sectors) else 0 for side in data.sides]
    lines = []
    for number, (start, end, flags, special, tag, front, back) in enumerate(data.lines):
        if max(start, end) >= len(data.vertices):
            raise InputError(
                f"line {number} uses vertex {max(start, end)} of {len(data.vertices)}",
                data.position,
            )
        (x1, y1), (x2, y2) = data.vertices[start], data.vertices[end]
        line = Line(number, x1 << 16, y1 << 16, x2 << 16, y2 << 16)
        if not line.dx:
            line.slope = geometry.VERTICAL
        elif line.dy:
            line.slope = geometry.RISING if div(line.dy, line.dx) > 0 else geometry.FALLING
        if front >= min(len(sides), 0xFFFF):
            front = 0
        line.front, line.front_side = owners[front], sides[front]
        if back < min(len(sides), 0xFFFF):
            line.back, line.back_side = owners[back], sides[back]
        else:
            flags &= ~geometry.TWO_SIDED
        line.flags, line.special, line.tag = flags, special, tag
        lines.append(line)
    return lines


def _blockmap(cells: level_blockmap.Cells, lines: Sequence[Line]) -> Blockmap:
    return Blockmap(
        cells.x << 16,
        cells.y << 16,
        cells.columns,
        cells.rows,
        list(accumulate(map(len, cells.lines), initial=0)),
        [lines[number] for cell in cells.lines for number in cell],
    )


def _flat_numbers(data: MapData, art: Art) -> dict[str, int]:
    """Flats that the game lacks all become one stand-in, number 0, and so compare equal."""
    names = sorted({name for s in data.sectors for name in (s.floor_flat, s.ceiling_flat)} | {_SKY})
    return {
        name: number if art.flats is None or name in art.flats or name == _SKY else 0
        for number, name in enumerate(names, 1)
    }


def _sectors(
    data: MapData, lines: Sequence[Line], blockmap: Blockmap, flats: dict[str, int]
) -> list[SectorPlan]:
    borders: list[list[Line]] = [[] for _ in data.sectors]
    for line in lines:
        borders[line.front].append(line)
        if line.back not in (geometry.NO_SECTOR, line.front):
            borders[line.back].append(line)
    sectors = []
    for number, (given, border) in enumerate(zip(data.sectors, borders, strict=True)):
        plan = SectorPlan(number)
        plan.floor, plan.ceiling = given.floor << 16, given.ceiling << 16
        plan.floor_flat, plan.ceiling_flat = flats[given.floor_flat], flats[given.ceiling_flat]
        plan.light, plan.special, plan.tag = given.light, given.special, given.tag
        plan.set_lines(border)
        xs = [x for line in border for x in (line.x1, line.x2)]
        ys = [y for line in border for y in (line.y1, line.y2)]
        plan.first_column, plan.last_column = _reach(xs, blockmap.x, blockmap.columns)
        plan.first_row, plan.last_row = _reach(ys, blockmap.y, blockmap.rows)
        sectors.append(plan)
    return sectors


def _reach(values: list[int], origin: int, cells: int) -> tuple[int, int]:
    least, greatest = INT_MAX, -INT_MAX - 1
    for value in values:  # the engine never tries a new least as the greatest
        if value < least:
            least = value
        elif value > greatest:
            greatest = value
    first = wrap(least - origin - _WIDEST_THING) >> 23
    last = wrap(greatest - origin + _WIDEST_THING) >> 23
    return max(first, 0), min(last, cells - 1)


def _reject(data: MapData, sectors: list[SectorPlan], rules: Rules) -> bytes:
    size = (len(sectors) ** 2 + 7) // 8
    table = data.reject
    if rules.vanilla_loader:
        # Vanilla read on into the header of its next memory block, the sectors' line lists.
        block_size = 4 * sum(len(sector.lines) for sector in sectors) + 24
        table += struct.pack("<4I", block_size, 0, 50, 0x1D4A11)
    return table[:size].ljust(size, b"\0")
