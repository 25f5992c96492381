"""Where actors are: in their sector's list, and in every block that they overlap."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor, BlockLink
from painchance.engines.zdoom.sim.level.level import Level
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import sector as sector_slots

FEW: Final = 24  # actors, among which a search is quicker than a set
LOOK: Final = 8  # instructions that take as long as fetching one actor of a large crowd


def link(level: Level, actor: Actor, is_map_thing: bool = False) -> None:
    """AActor::LinkToWorld."""
    x, y = actor.x, actor.y
    sector = level.sector_at(x, y, is_map_thing)
    if actor.is_in_sector or actor.block_link is not None:
        unlink(level, actor)
    actor.sector = sector
    actor.refs[at.CUR_SECTOR] = sector
    if actor.is_client_side or actor.is_destroyed:
        return
    if not actor.has(flags.NOSECTOR):
        following = sector.refs[sector_slots.THING_LIST]
        actor.refs[at.SNEXT] = following
        if isinstance(following, Actor):
            following.previous_in_sector = actor
        sector.refs[sector_slots.THING_LIST] = actor
        actor.is_in_sector = True
    if actor.has(flags.NOBLOCKMAP):
        return
    radius, plan = actor.radius, level.plan
    first = max(level.column_of(x - radius), 0)
    last = min(level.column_of(x + radius), plan.columns - 1)
    top = min(level.row_of(y + radius), plan.rows - 1)
    newest: BlockLink | None = None
    for row in range(max(level.row_of(y - radius), 0), top + 1):
        for block in range(row * plan.columns + first, row * plan.columns + last + 1):
            # Links are used again in the engine's order, which a search in progress can notice.
            made = level.spare_link
            if made is None:
                made = BlockLink(actor)
            else:
                level.spare_link = made.sibling
                made.actor = actor
                made.sibling = made.previous = None
            made.block = block
            head = level.blocks[block]
            made.next = head
            if head is not None:
                head.previous = made
            level.blocks[block] = made
            if newest is None:
                actor.block_link = made
            else:
                newest.sibling = made
            newest = made


def unlink(level: Level, actor: Actor) -> None:
    """AActor::UnlinkFromWorld."""
    if actor.is_in_sector:
        before, following = actor.previous_in_sector, actor.refs[at.SNEXT]
        if before is None:
            actor.sector.refs[sector_slots.THING_LIST] = following
        else:
            before.refs[at.SNEXT] = following
        if isinstance(following, Actor):
            following.previous_in_sector = before
        actor.refs[at.SNEXT] = None
        actor.previous_in_sector = None
        actor.is_in_sector = False
    it = actor.block_link
    actor.block_link = None
    while it is not None:
        after, previous, sibling = it.next, it.previous, it.sibling
        if after is not None:
            after.previous = previous
        if previous is None:
            level.blocks[it.block] = after
        else:
            previous.next = after
        it.sibling = level.spare_link
        level.spare_link = it
        it = sibling


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Nearby:
    """FBlockThingsIterator: each actor in some blocks, once. Actors may move while it runs."""

    def __init__(self, level: Level, first: i64, bottom: i64, last: i64, top: i64) -> None:
        self.level = level
        self.first = max(first, 0)
        self.last = min(last, level.plan.columns - 1)
        self.top = min(top, level.plan.rows - 1)
        self.column = self.first - 1
        self.row = max(bottom, 0)
        self.link: BlockLink | None = None
        self.seen = vec[Actor]()
        self.more_seen: set[Actor] | None = None

    def switch_to(self, column: i64, row: i64) -> None:
        """To that one block, with no forgetting of those that it has given."""
        plan = self.level.plan
        self.first = self.last = self.column = column
        self.top = self.row = row
        is_inside = 0 <= column < plan.columns and 0 <= row < plan.rows
        self.link = self.level.blocks[row * plan.columns + column] if is_inside else None

    def next(self) -> Actor | None:
        while True:
            it = self.link
            while it is not None:
                actor = it.actor
                self.link = it.next
                if (it.sibling is None and actor.block_link is it) or self._is_new(actor):
                    return actor
                it = self.link
            self.column += 1
            if self.column > self.last:
                self.column = self.first
                self.row += 1
            if self.row > self.top or self.first > self.last:
                return None
            self.link = self.level.blocks[self.row * self.level.plan.columns + self.column]

    def _is_new(self, actor: Actor) -> bool:
        for it in self.seen:
            if it is actor:
                return False
        if len(self.seen) < FEW:
            self.seen = append(self.seen, actor)
            return True
        more = self.more_seen
        if more is None:
            more = self.more_seen = set()
        if actor in more:
            return False
        more.add(actor)
        return True


def near(level: Level, x: float, y: float, radius: float) -> Nearby:
    """Those in the blocks that the box touches."""
    first, last = level.column_of(x - radius), level.column_of(x + radius)
    return Nearby(level, first, level.row_of(y - radius), last, level.row_of(y + radius))
