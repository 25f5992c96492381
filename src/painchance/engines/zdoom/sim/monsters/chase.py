"""A_Chase: a step toward the target, or the choice to attack it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    is_friend,
    range_to,
    set_velocity,
)
from painchance.engines.zdoom.sim.actors.states import is_fast, set_idle, set_state
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.aim import friend_is_in_the_way
from painchance.engines.zdoom.sim.combat.sight import PAST_BLOCK_EVERYTHING, check_sight
from painchance.engines.zdoom.sim.monsters import walking
from painchance.engines.zdoom.sim.monsters.facing import face_target
from painchance.engines.zdoom.sim.monsters.targets import USUAL, is_after_goal, look_for_players
from painchance.engines.zdoom.sim.physics.moves import STAYS_UP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import TICRATE, World
from painchance.engines.zdoom.vm.maths import (
    to_int,
    wrap,
)
from painchance.engines.zdoom.vm.states import State

DODGES: Final = 1
SILENT: Final = 2
NIGHTMARE_FAST: Final = 4
RESURRECTS: Final = 8
STANDS: Final = 16
NO_RANDOM_TURN: Final = 32
NO_DIRECTION_TURN: Final = 64
NO_TURN_AFTER_ATTACK: Final = 128
STOPS_IF_BLOCKED: Final = 256
NEVER_IDLE: Final = 512
LOOKS_AHEAD: Final = 1024

NO_ATTACK: Final = 2048  # a sector's flag

PATROL_POINT: Final = handles.kind("PatrolPoint")
PATROL_SPECIAL: Final = handles.kind("PatrolSpecial")
CHASE: Final = handles.generator("Chase")
MISSILE_RANGE: Final = handles.generator("CheckMissileRange")
DEFECT: Final = handles.generator("Defect")
COURAGE: Final = handles.generator("Anubis")


def in_melee_range(world: World, actor: Actor, reach: float = -1.0) -> bool:
    """P_CheckMeleeRange."""
    target = actor.target
    if reach < 0:
        reach = actor.floats[at.MELEE_RANGE]
    if target is None or range_to(world, actor, target) >= reach + target.radius:
        return False
    if target is actor.refs[at.GOAL]:
        return True
    if actor.sector.ints[sector_slots.FLAGS] & NO_ATTACK or is_friend(actor, target):
        return False
    if (target.z > actor.top or target.top < actor.z) and not actor.has(flags.NOVERTICALMELEERANGE):
        return False
    return check_sight(world, actor, target)


def wants_to_shoot(world: World, actor: Actor) -> bool:
    """P_CheckMissileRange."""
    target = actor.target
    if target is None or actor.sector.ints[sector_slots.FLAGS] & NO_ATTACK:
        return False
    if not check_sight(world, actor, target, PAST_BLOCK_EVERYTHING):
        return False
    if actor.has(flags.JUSTHIT):
        actor.clear(flags.JUSTHIT)
        return not actor.has(flags.FRIENDLY) or _friend_hits_back(world, actor, target)
    if actor.ints[at.REACTION_TIME] != 0 or is_friend(actor, target):
        return False
    if friend_is_in_the_way(world, actor):
        return False
    distance, farthest = range_to(world, actor, target) - 64, actor.floats[at.MAX_TARGET_RANGE]
    if actor.refs[at.MELEE_STATE] is None:
        distance -= 128
    elif distance < actor.floats[at.MELEE_THRESHOLD]:
        return False
    if 0 < farthest < distance:
        return False
    most = to_int(float(actor.ints[at.MIN_MISSILE_CHANCE]) * world.game.settings.aggressiveness)
    chance_to_hold = min(to_int(distance * actor.floats[at.MISSILE_CHANCE_MULT]), most)
    return world.random(MISSILE_RANGE) >= chance_to_hold


def _friend_hits_back(world: World, actor: Actor, target: Actor) -> bool:
    if target.health <= 0 or not is_friend(actor, target):
        return target.health > 0
    may_quarrel = target.player is not None or not target.has(flags.JUSTHIT)
    return may_quarrel and world.random(DEFECT) > 128


def _needs_direction(world: World, actor: Actor, options: i64) -> bool:
    """It takes its step, unless it has taken enough."""
    actor.ints[at.MOVE_COUNT] -= 1
    if actor.ints[at.MOVE_COUNT] < 0 and not options & NO_RANDOM_TURN:
        return True
    return not walking.move(world, actor) and not options & STOPS_IF_BLOCKED


def wander(world: World, actor: Actor, options: i64) -> None:
    """A_Wander."""
    actor.clear(flags.INCOMBAT)
    if actor.has(flags.STANDSTILL) or actor.has(flags.INCONVERSATION):
        return
    if actor.ints[at.REACTION_TIME] != 0:
        actor.ints[at.REACTION_TIME] -= 1
        return
    if not options & NO_DIRECTION_TURN:
        walking.turn_to_direction(actor)
    if _needs_direction(world, actor, options):
        walking.random_chase_direction(world, actor)
        actor.ints[at.MOVE_COUNT] += 5


def chase(
    world: World, actor: Actor, melee: State | None, missile: State | None, options: i64
) -> None:
    """A_DoChase."""
    if actor.has(flags.INCHASE) or actor.has(flags.INCONVERSATION):
        return
    actor.set(flags.INCHASE)
    _count_down(world, actor, options)
    if actor.ints[at.STRAFE_COUNT] != 0:
        face_target(world, actor)
    elif not options & NO_DIRECTION_TURN:
        walking.turn_to_direction(actor)
    target = _keep_target(world, actor, options)
    if target is not None:
        if actor.has(flags.JUSTATTACKED):
            _recover(world, actor, options)
        elif _is_at_goal(world, actor):
            _take_next_goal(world, actor)
        elif is_after_goal(actor):
            _advance(world, actor, options)
        else:
            if options & DODGES and not options & STANDS:
                _dodge(world, actor, target)
            if not _attacks(world, actor, target, melee, missile):
                _advance(world, actor, options)
    actor.clear(flags.INCHASE)


def _is_at_goal(world: World, actor: Actor) -> bool:
    goal = actor_at(actor, at.GOAL)
    if goal is None or not (goal is actor.target or actor.has(flags.CHASEGOAL)):
        return False
    return range_to(world, actor, goal) < actor.floats[at.MELEE_RANGE] + goal.radius


def _take_next_goal(world: World, actor: Actor) -> None:
    """A goal's first argument is the TID of the next, whose second is the seconds to wait."""
    goal = actor_at(actor, at.GOAL)
    assert goal is not None
    sharing, following = (
        world.tids.get(goal.ints[at.TID], []),
        world.tids.get(goal.ints[at.ARGS], []),
    )
    world.spend(len(sharing) + len(following))
    if any([world.is_a(it, PATROL_SPECIAL) for it in sharing]):  # noqa: C419
        world.cannot("a PatrolSpecial")
    points = [it for it in following if world.is_a(it, PATROL_POINT)]
    seconds: i64 = 0
    if points and goal is actor.target:
        seconds = points[-1].ints[at.ARGS + 1]
        actor.ints[at.REACTION_TIME] = wrap(seconds * TICRATE + world.time)
    else:
        actor.ints[at.REACTION_TIME] = actor.kind.defaults.ints[at.REACTION_TIME]
        actor.angle = goal.angle
    if goal is actor.target:
        actor.target = None
    actor.set(flags.JUSTATTACKED)
    if seconds != 0:
        actor.set(flags.INCOMBAT)
        set_idle(world, actor)
    actor.refs[at.GOAL] = points[-1] if points else None


def _count_down(world: World, actor: Actor, options: i64) -> None:
    common.show_stealth(actor, -1)
    if actor.ints[at.REACTION_TIME] != 0:
        actor.ints[at.REACTION_TIME] -= 1
    target = actor.target
    if target is not None and (target.has(flags.INVISIBLE) or target.has(flags.MINVISIBLE)):
        if not is_after_goal(actor):
            actor.target = target = None
    if target is None or target.health <= 0:
        actor.ints[at.THRESHOLD] = 0
    elif actor.ints[at.THRESHOLD] != 0:
        actor.ints[at.THRESHOLD] -= 1
    if options & NIGHTMARE_FAST and world.game.settings.fast_monsters and actor.tics > 3:
        actor.tics = max(actor.tics - actor.tics // 2, 3)


def _keep_target(world: World, actor: Actor, options: i64) -> Actor | None:
    """None if looking for another took up the turn."""
    target = actor.target
    if target is not None and (target.health <= 0 or is_friend(actor, target)):
        if not is_after_goal(actor):
            actor.target = target = None
    if target is None and actor.has(flags.FRIENDLY):
        foe = actor_at(world.player, player_slots.ATTACKER)
        if foe is not None and foe.health > 0 and foe.has(flags.SHOOTABLE):
            if world.random(walking.NEW_DIRECTION) < 80 and not foe.has(flags.FRIENDLY):
                actor.target = target = foe
    if target is not None:
        if target.has(flags.SHOOTABLE):
            return target
        if target.has(flags.NONSHOOTABLE):
            actor.refs[at.LAST_ENEMY] = target
            actor.ints[at.THRESHOLD] = 0
    if look_for_players(world, actor, not options & LOOKS_AHEAD, USUAL):
        if actor.target is not actor_at(actor, at.GOAL):
            return None
    if actor.target is not None:
        return actor.target
    if not options & NEVER_IDLE and not actor.has(flags.FRIENDLY):
        set_idle(world, actor)
    elif not options & STANDS:
        wander(world, actor, 0)
    return None


def _recover(world: World, actor: Actor, options: i64) -> None:
    actor.clear(flags.JUSTATTACKED)
    if options & STOPS_IF_BLOCKED:
        actor.ints[at.MOVE_COUNT] = world.random(walking.TRY_WALK) & 15
    elif not options & (STANDS | NO_TURN_AFTER_ATTACK) and not is_fast(world, actor):
        walking.new_chase_direction(world, actor)


def _dodge(world: World, actor: Actor, target: Actor) -> None:
    if actor.ints[at.FAST_CHASE_STRAFE_COUNT] > 0:
        actor.ints[at.FAST_CHASE_STRAFE_COUNT] -= 1
        return
    actor.ints[at.FAST_CHASE_STRAFE_COUNT] = 0
    actor.vel_x = actor.vel_y = 0.0
    if range_to(world, actor, target) < 640 and world.random(CHASE) < 100:
        turn = 90.0 if world.random(CHASE) < 128 else -90.0
        set_velocity(actor, 13.0, angle_to(actor, target) + turn)
        actor.ints[at.FAST_CHASE_STRAFE_COUNT] = 3


def _attacks(
    world: World, actor: Actor, target: Actor, melee: State | None, missile: State | None
) -> bool:
    is_scary = target.player is not None and (
        target.has(flags.FRIGHTENING) or common.cheats_of(target) & cheats.FRIGHTENING != 0
    )
    if (is_scary or actor.has(flags.FRIGHTENED)) and world.random(COURAGE) >= 43:
        return False
    if melee is not None and in_melee_range(world, actor):
        set_state(world, actor, melee)
        return True
    if missile is None or (actor.ints[at.MOVE_COUNT] != 0 and not is_fast(world, actor)):
        return False
    if not wants_to_shoot(world, actor):
        return False
    set_state(world, actor, missile)
    actor.set(flags.JUSTATTACKED)
    actor.set(flags.INCOMBAT)
    return True


def _advance(world: World, actor: Actor, options: i64) -> None:
    if actor.ints[at.TID_TO_HATE] != 0:
        world.cannot("a monster that hates a TID")
    if actor.ints[at.STRAFE_COUNT] != 0:
        actor.ints[at.STRAFE_COUNT] -= 1
    if options & STANDS:
        if actor.ints[at.MOVE_COUNT] > 0:
            actor.ints[at.MOVE_COUNT] -= 1
    elif not options & DODGES or actor.ints[at.FAST_CHASE_STRAFE_COUNT] == 0:
        x, y, flat = actor.x, actor.y, actor.ints[at.FLOOR_PIC]
        if _needs_direction(world, actor, options):
            walking.new_chase_direction(world, actor)
        if actor.has(flags.CANTLEAVEFLOORPIC) and actor.ints[at.FLOOR_PIC] != flat:
            try_move(world, actor, x, y, STAYS_UP, Spot(actor))
            if not options & STOPS_IF_BLOCKED:
                walking.new_chase_direction(world, actor)
    if not options & SILENT:
        world.random(CHASE)  # whether it growls
