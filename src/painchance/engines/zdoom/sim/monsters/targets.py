"""Finds a monster something to attack."""

from __future__ import annotations

from typing import Final, final

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    is_friend,
    is_hostile,
    range_to,
)
from painchance.engines.zdoom.sim.actors.spawning import spawn_health
from painchance.engines.zdoom.sim.combat.sight import PAST_SHOOTABLE_LINES, check_sight
from painchance.engines.zdoom.sim.monsters.search import actors_in_rings
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import (
    absangle,
)

LOOK_FOR_PLAYERS: Final = handles.generator("LookForPlayers")
SKIP_TARGET: Final = handles.generator("SkipTarget")


@final
class View:
    """FLookExParams. A distance of 0 is no limit."""

    def __init__(self, width: float, nearest: float, farthest: float, minds_goal: bool) -> None:
        self.width = width
        self.nearest = nearest
        self.farthest = farthest
        self.minds_goal = minds_goal


USUAL: Final = View(180.0, 0.0, 0.0, True)


def is_visible(world: World, actor: Actor, other: Actor, all_round: bool, view: View) -> bool:
    """P_IsVisible."""
    if other.has(flags.MVISBLOCKED):
        return False
    distance = range_to(world, actor, other)
    if (view.farthest != 0 and distance > view.farthest) or distance < view.nearest:
        return False
    if view.width != 0 and not all_round:
        if absangle(angle_to(actor, other), actor.angle) > view.width / 2:
            if view.nearest != 0 or distance > actor.floats[at.MELEE_RANGE] + actor.radius:
                return False
    return check_sight(world, actor, other, PAST_SHOOTABLE_LINES)


def _notices_player(world: World, actor: Actor, pawn: Actor, all_round: bool, view: View) -> bool:
    player = world.player
    if not pawn.has(flags.SHOOTABLE) or is_friend(actor, pawn) or player.cheats & cheats.NO_TARGET:
        return False
    if player.ints[player_slots.HEALTH] <= 0 or not is_visible(world, actor, pawn, all_round, view):
        return False
    if actor.has(flags.SEEINVISIBLE) or not (pawn.has(flags.SHADOW) or pawn.has(flags.GHOST)):
        return True
    is_creeping = pawn.vel_x * pawn.vel_x + pawn.vel_y * pawn.vel_y < 25
    if is_creeping and range_to(world, pawn, actor) > 128:
        return False
    return world.random(LOOK_FOR_PLAYERS) >= 225


def _is_enemy(world: World, actor: Actor, other: Actor, view: View) -> bool:
    if other is actor or not other.has(flags.SHOOTABLE) or not other.has(flags.ISMONSTER):
        return False
    if other.health <= 0 or other.has(flags.DORMANT) or other.has(flags.NEVERTARGET):
        return False
    if not is_hostile(actor, other):
        return False
    if not actor.has(flags.FRIENDLY) and not actor.has(flags.SEEFRIENDLYMONSTERS):
        return False
    rival = other.target
    if rival is not None and rival.target is other and world.random(SKIP_TARGET) > 100:
        if is_friend(actor, rival) and rival.health * 2 >= spawn_health(world, rival):
            return False
    return is_visible(world, actor, other, True, view)


def _choose(actor: Actor, target: Actor) -> None:
    if is_after_goal(actor):
        actor.ints[at.REACTION_TIME] = 0
    actor.target = target


def is_after_goal(actor: Actor) -> bool:
    goal = actor_at(actor, at.GOAL)
    return goal is not None and goal is actor.target


def _falls_back(actor: Actor, minds_goal: bool) -> bool:
    """With no target, on its goal or else its last enemy."""
    if actor.target is not None:
        return False
    goal, last = actor_at(actor, at.GOAL), actor_at(actor, at.LAST_ENEMY)
    if goal is not None and minds_goal:
        actor.target = goal
    elif last is not None and last.health > 0:
        actor.refs[at.LAST_ENEMY] = None
        if not is_friend(actor, last):
            actor.target = last
    return actor.target is not None


def look_for_enemies(world: World, actor: Actor, view: View) -> bool:
    """P_LookForEnemies."""
    for it in actors_in_rings(world, actor, actor.ints[at.FRIENDLY_SEE_BLOCKS]):
        if _is_enemy(world, actor, it, view):
            _choose(actor, it)
            return True
    return _falls_back(actor, True)


def look_for_players(world: World, actor: Actor, all_round: bool, view: View) -> bool:
    """P_LookForPlayers."""
    if actor.ints[at.TID_TO_HATE] != 0:
        world.cannot("a monster that hates a TID")
    elif actor.has(flags.FRIENDLY):
        return look_for_enemies(world, actor, view) or actor.ints[at.FRIEND_PLAYER] != 0
    elif actor.has(flags.SEEFRIENDLYMONSTERS) and look_for_enemies(world, actor, view):
        return True
    actor.ints[at.LAST_LOOK_PLAYER_NUMBER] = 0
    pawn = world.player.mo
    if pawn is not None and _notices_player(world, actor, pawn, all_round, view):
        _choose(actor, pawn)
        return True
    return _falls_back(actor, view.minds_goal) or is_after_goal(actor)
