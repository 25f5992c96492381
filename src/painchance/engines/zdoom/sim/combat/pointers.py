"""The AAPTR_ selectors."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.combat.aim import bullet_slope
from painchance.engines.zdoom.sim.combat.common import is_missile
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World

DEFAULT: Final = 0
NULL: Final = 1
TARGET: Final = 2
MASTER: Final = 4
TRACER: Final = 8
PLAYER_TARGET: Final = 0x10
CONVERSATION: Final = 0x20
FIRST_PLAYER: Final = 0x40
PLAYERS: Final = 0x3FC0
FRIEND: Final = 0x4000
LINE_TARGET: Final = 0x8000

# For `assign`
UNSAFE_TARGET: Final = 1
UNSAFE_MASTER: Final = 2


def pick(world: World, origin: Actor | None, selector: i64) -> Actor | None:
    """COPY_AAPTR."""
    if origin is None or selector == DEFAULT:
        return origin
    if origin.player is not None:
        chosen = selector & (PLAYER_TARGET | CONVERSATION)
        if chosen == PLAYER_TARGET:
            return bullet_slope(world, origin).target
        if chosen == CONVERSATION:
            return None
    chosen = selector & (TARGET | MASTER | TRACER | FRIEND | LINE_TARGET)
    if chosen == TARGET:
        return origin.target
    if chosen == MASTER:
        return origin.master
    if chosen == TRACER:
        return origin.tracer
    if chosen == FRIEND:
        return world.player.mo if origin.ints[at.FRIEND_PLAYER] == 1 else None
    if chosen == LINE_TARGET:
        return bullet_slope(world, origin).target
    chosen = selector & (PLAYERS | NULL)
    if chosen == FIRST_PLAYER:
        return world.player.mo
    return None if chosen != 0 and chosen & (chosen - 1) == 0 else origin


def assign(world: World, actor: Actor, selector: i64, value: Actor | None, options: i64) -> None:
    """ASSIGN_AAPTR. A chain of masters, or of missiles' owners, may not loop."""
    if selector == TRACER:
        actor.tracer = value
    elif selector == TARGET:
        actor.target = value
        if not options & UNSAFE_TARGET and _loops(world, actor, at.TARGET):
            actor.target = None
    elif selector == MASTER:
        actor.master = value
        if not options & UNSAFE_MASTER and _loops(world, actor, at.MASTER):
            actor.master = None


def point_at(actor: Actor, other: Actor | None, which: i64) -> None:
    """The lowest bits of `which` set its target, its master and its tracer."""
    for index in range(i64(3)):
        if (which >> index) & 1:
            actor.refs[at.TARGET + index] = other


def _loops(world: World, first: Actor, slot: i64) -> bool:
    seen: set[Actor] = set()
    actor: Actor | None = first
    while actor is not None and (slot == at.MASTER or is_missile(actor, True)):
        if actor in seen:
            return True
        world.spend(10)
        seen.add(actor)
        actor = actor_at(actor, slot)
    return False
