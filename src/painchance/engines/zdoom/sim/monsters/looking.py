"""The actions of a monster that is asleep."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags
from painchance.engines.zdoom.sim.actor import Actor, actor_at, state_at
from painchance.engines.zdoom.sim.actors.relations import (
    distance_2d,
    is_friend,
)
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat.common import cheats_of, show_stealth
from painchance.engines.zdoom.sim.combat.sight import PAST_BLOCK_EVERYTHING, check_sight
from painchance.engines.zdoom.sim.monsters.chase import wander
from painchance.engines.zdoom.sim.monsters.targets import (
    USUAL,
    View,
    is_after_goal,
    look_for_players,
)
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.states import State

NO_SIGHT: Final = 1
NO_SOUND: Final = 2
IGNORE_GOAL: Final = 4
NO_JUMP: Final = 32
SET_GOAL: Final = 229  # the special


def _heard(actor: Actor) -> Actor | None:
    heard = actor_at(actor, at.LAST_HEARD)
    if actor.has(flags.NOSECTOR):
        heard = actor_at(actor.sector, sector_slots.SOUND_TARGET)
    return heard if heard is not None and heard.health > 0 else None


def _begin(world: World, actor: Actor) -> None:
    if actor.ints[at.SPECIAL] == SET_GOAL and actor.ints[at.ARGS] == 0:
        world.cannot("Thing_SetGoal")
    actor.ints[at.THRESHOLD] = 0


def _sees(world: World, actor: Actor, view: View) -> bool:
    return look_for_players(world, actor, actor.has(flags.LOOKALLAROUND), view)


def _roam(world: World, actor: Actor, state: State | None) -> None:
    if state is None:
        wander(world, actor, 0)
    else:
        set_state(world, actor, state)


def _is_ready(world: World, actor: Actor) -> bool:
    """One that has only a goal waits for its time."""
    is_early = actor.ints[at.REACTION_TIME] > world.map_time
    if is_early and is_after_goal(actor):
        actor.target = None
    return actor.target is not None


def look(world: World, actor: Actor) -> None:
    """A_Look."""
    _begin(world, actor)
    heard = _heard(actor)
    if heard is not None and heard.player is not None:
        if cheats_of(heard) & cheats.NO_TARGET or not heard.has(flags.FRIENDLY):
            return
    show_stealth(actor, -1)
    is_awake = False
    if heard is not None and heard.has(flags.SHOOTABLE):
        if is_friend(actor, heard):
            is_awake = _sees(world, actor, USUAL)
            if not is_awake:
                _roam(world, actor, state_at(actor, at.SEE_STATE))
        else:
            actor.target = heard
            is_awake = not actor.has(flags.AMBUSH) or check_sight(
                world, actor, heard, PAST_BLOCK_EVERYTHING
            )
    if (is_awake or _sees(world, actor, USUAL)) and _is_ready(world, actor):
        see = state_at(actor, at.SEE_STATE)
        if see is not None:
            set_state(world, actor, see)


def look_ex(
    world: World, actor: Actor, options: i64, view: View, earshot: float, state: State | None
) -> None:
    """A_LookEx."""
    _begin(world, actor)
    heard = None if options & NO_SOUND else _heard(actor)
    if heard is not None and earshot != 0 and distance_2d(actor, heard) > earshot:
        heard = None
        actor.refs[at.LAST_HEARD] = None
    if heard is not None and cheats_of(heard) & cheats.NO_TARGET:
        return
    show_stealth(actor, -1)
    state = state or state_at(actor, at.SEE_STATE)
    has_eyes, is_awake = not options & NO_SIGHT, False
    if heard is not None and heard.has(flags.SHOOTABLE):
        if not is_friend(actor, heard):
            actor.target = None if heard is actor else heard
            is_awake = heard is not actor and _is_roused(world, actor, heard, view)
        elif not actor.has(flags.STANDSTILL):
            is_awake = has_eyes and _sees(world, actor, view)
            if not is_awake and not actor.has(flags.INCHASE):
                _roam(world, actor, state)
    if (is_awake or (has_eyes and _sees(world, actor, view))) and _is_ready(world, actor):
        if not actor.has(flags.INCHASE) and not options & NO_JUMP:
            set_state(world, actor, state)


def _is_roused(world: World, actor: Actor, heard: Actor, view: View) -> bool:
    if not actor.has(flags.AMBUSH):
        return True
    distance = distance_2d(actor, heard)
    return (
        check_sight(world, actor, heard, PAST_BLOCK_EVERYTHING)
        and (view.nearest == 0 or distance > view.nearest)
        and (view.farthest == 0 or distance < view.farthest)
    )
