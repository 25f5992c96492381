"""LevelLocals: one world's copy of the map."""

from __future__ import annotations

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.zdoom.sim.actor import BlockLink
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.geometry import (
    BLOCK_LAND_MONSTERS,
    BLOCK_PLAYERS,
    Line,
    Sector,
)
from painchance.engines.zdoom.sim.level.plan import NODE_WORDS, Plan
from painchance.engines.zdoom.sim.slots import line as line_slots
from painchance.engines.zdoom.vm.maths import nearest_int, to_int, wrap
from painchance.engines.zdoom.vm.objects import Obj
from painchance.formats.mapdata import NO_SIDE


@final
class Level(Obj):
    def __init__(self, game: Game, plan: Plan) -> None:
        super().__init__(game.struct("levellocals"))
        self.fill_from(self.kind.defaults)
        self.plan = plan
        self.sectors = _sectors(game, plan)
        self.lines = _lines(game, plan, self.sectors)
        self.blocks = vec[BlockLink | None]([None] * (plan.columns * plan.rows))
        self.spare_link: BlockLink | None = None
        self.valid_count: i64 = 0

    def column_of(self, x: float) -> i64:
        """Toward zero, as in the engine, so the first column is twice as wide."""
        return to_int((x - self.plan.left) / 128.0)

    def row_of(self, y: float) -> i64:
        return to_int((y - self.plan.bottom) / 128.0)

    def sector_at(self, x: float, y: float, is_map_thing: bool = False) -> Sector:
        """PointInSector. A map thing on a node's line goes where it went in Doom."""
        if len(self.sectors) == 1:
            return self.sectors[0]
        return self.sectors[self.plan.leaf_sectors[self.leaf_at(x, y, is_map_thing)]]

    def leaf_at(self, x: float, y: float, is_map_thing: bool = False) -> i64:
        nodes = self.plan.nodes
        fixed_x, fixed_y = nearest_int(x * 65536.0), nearest_int(y * 65536.0)
        child: i64 = len(nodes) // NODE_WORDS - 1
        while child >= 0:
            first = child * NODE_WORDS
            across, up = wrap(fixed_x - nodes[first]), wrap(fixed_y - nodes[first + 1])
            dx, dy = nodes[first + 2], nodes[first + 3]
            if not is_map_thing:
                is_behind = (up * dx - across * dy) >> 32 > 0
            elif dx == 0:
                is_behind = dy > 0 if across <= 0 else dy < 0
            elif dy == 0:
                is_behind = dx < 0 if up <= 0 else dx > 0
            else:
                is_behind = up * dx >= across * dy
            child = nodes[first + 5] if is_behind else nodes[first + 4]
        return ~child

    def lines_through(self, x: float, y: float, radius: float) -> vec[Line]:
        """Those that cut the box, in the blockmap's order."""
        plan = self.plan
        found = vec[Line]()
        first = max(self.column_of(x - radius), 0)
        last = min(self.column_of(x + radius), plan.columns - 1)
        if first > last:
            return found
        top = min(self.row_of(y + radius), plan.rows - 1)
        for row in range(max(self.row_of(y - radius), 0), top + 1):
            block = row * plan.columns
            for at in range(plan.block_starts[block + first], plan.block_starts[block + last + 1]):
                line = self.lines[plan.block_lines[at]]
                if line.cuts_box(x, y, radius):
                    if len(found) == 0:
                        self.valid_count += 1
                    if line.valid_count != self.valid_count:
                        line.valid_count = self.valid_count
                        found = append(found, line)
        return found


def _sectors(game: Game, plan: Plan) -> vec[Sector]:
    kind = game.struct("sector")
    made = vec[Sector]()
    for it in plan.data.sectors:
        # The engine's plane equation gives a floor at 0 as minus zero, which scripts can print.
        sector = Sector(kind, len(made), float(it.floor) or -0.0, float(it.ceiling))
        sector.fill_from(kind.defaults)
        sector.floor_pic = game.textures.number(it.floor_flat)
        sector.ceiling_pic = game.textures.number(it.ceiling_flat)
        sector.tag = it.tag
        made = append(made, sector)
    return made


def _lines(game: Game, plan: Plan, sectors: vec[Sector]) -> vec[Line]:
    kind, data = game.struct("line"), plan.data
    made = vec[Line]()
    for it in data.lines:
        (x1, y1), (x2, y2) = data.vertices[it.start], data.vertices[it.end]
        front = sectors[data.sides[it.front].sector]
        line = Line(kind, len(made), float(x1), float(y1), float(x2), float(y2), front)
        line.fill_from(kind.defaults)
        front.lines.append(line)
        if it.back != NO_SIDE:
            back = sectors[data.sides[it.back].sector]
            line.back = back
            if back is not front:
                back.lines.append(line)
        # A map that sets the reserved flag is taken to have rubbish in all the newer ones.
        newer = 0 if it.flags & 0x800 else it.flags
        line.ints[line_slots.FLAGS] = it.flags & 0x1FF | (BLOCK_PLAYERS if newer & 0x2000 else 0)
        line.ints[line_slots.FLAGS2] = BLOCK_LAND_MONSTERS if newer & 0x1000 else 0
        made = append(made, line)
    return made
