"""The end of a world."""

from __future__ import annotations

from librt.vecs import vec

from painchance.engines.zdoom.sim.actor import Actor, BlockLink
from painchance.engines.zdoom.sim.level.level import Level
from painchance.engines.zdoom.sim.thinker import NO_STATNUM, Chain, Thinkers
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.objects import Obj


def close(world: World) -> None:
    """Hands its stack to the next world, and cuts its cycles so that it is freed at once.

    After this its objects have their numbers and texts, but no pointers, and nothing can run.
    """
    world.release()
    world.watcher = None
    _cut_thinkers(world.thinkers)
    _cut_thinkers(world.client_thinkers)
    _cut_level(world.level)
    _cut(world.player)


def _cut(holder: Obj) -> None:
    holder.refs = vec[Obj | None]()


def _cut_thinkers(thinkers: Thinkers) -> None:
    statnum = thinkers.used_from[0]
    while statnum != NO_STATNUM:
        _cut_chain(thinkers.settled[statnum])
        _cut_chain(thinkers.fresh[statnum])
        statnum = thinkers.used_from[statnum + 1]


def _cut_chain(chain: Chain) -> None:
    it = chain.first
    chain.first = chain.last = None
    while it is not None:
        following = it.next
        it.next = it.previous = None
        _cut(it)
        if isinstance(it, Actor):
            _cut_links(it.block_link)
            it.block_link = it.previous_in_sector = it.behaviors = None
        it = following


def _cut_links(first: BlockLink | None) -> None:
    it = first
    while it is not None:
        following = it.sibling
        it.next = it.previous = it.sibling = None
        it = following


def _cut_level(level: Level) -> None:
    _cut_links(level.spare_link)
    for sector in level.sectors:
        sector.lines = []
        _cut(sector)
    for line in level.lines:
        line.sides = []
        _cut(line)
