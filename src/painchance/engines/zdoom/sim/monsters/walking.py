"""A monster's steps, in eight directions."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.relations import (
    is_friend,
    range_to,
)
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.sight import check_sight
from painchance.engines.zdoom.sim.physics.moves import DROPS_TO_TARGET, STAYS_UP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.physics.stacking import has_room_at
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    deltaangle,
    sine,
    to_int,
)

EAST: Final = 0
NORTH: Final = 2
WEST: Final = 4
SOUTH: Final = 6
NOWHERE: Final = 8
DIAGONAL: Final = 0.7071075439453125

TRY_WALK: Final = handles.generator("TryWalk")
NEW_DIRECTION: Final = handles.generator("NewChaseDir")
DROPOFF: Final = handles.generator("Dropoff")
STRAFE: Final = handles.generator("EnemyStrafe")


def step_x(direction: i64) -> float:
    if direction == NORTH or direction == SOUTH:
        return 0.0
    size = DIAGONAL if direction & 1 else 1.0
    return -size if NORTH < direction < SOUTH else size


def step_y(direction: i64) -> float:
    return step_x((direction + 6) & 7)


def direction_of(actor: Actor) -> i64:
    return min(actor.ints[at.MOVE_DIR] & 255, NOWHERE)


def _can_jump(actor: Actor) -> bool:
    is_hopper = actor.has(flags.MBFBOUNCER) and actor.has(flags.FLOAT) and actor.is_sentient
    return is_hopper or actor.has(flags.CANJUMP)


def _is_walker(actor: Actor) -> bool:
    return not (actor.has(flags.NOGRAVITY) or actor.has(flags.ONMOBJ) or _can_jump(actor))


def _dropoff_rule(world: World, actor: Actor) -> i64:
    target = actor.target
    if actor.has(flags.JUMPDOWN) and target is not None and not is_friend(target, actor):
        if range_to(world, actor, target) < 144 and world.random(DROPOFF) < 235:
            return DROPS_TO_TARGET
    return STAYS_UP


def move(world: World, actor: Actor) -> bool:
    """P_Move."""
    if actor.has(flags.BLASTED):
        return True
    direction = actor.ints[at.MOVE_DIR] = direction_of(actor)
    if direction == NOWHERE or (actor.z > actor.floor_z and _is_walker(actor)):
        return False
    dropoff = _dropoff_rule(world, actor)
    x, y = actor.x, actor.y
    dx, dy = actor.speed * step_x(direction), actor.speed * step_y(direction)
    longest, stride = max(abs(dx), abs(dy)), actor.radius - 1
    steps = 1 + to_int(longest / stride) if 0 < stride < longest else i64(1)
    spot = Spot(actor)
    spot.is_walking = True
    for step in range(i64(1), steps + 1):
        world.spend(20)
        across, up = dx * float(step) / float(steps), dy * float(step) / float(steps)
        if not try_move(world, actor, x + across, y + up, dropoff, spot):
            return _float_past(world, actor, spot)
        if actor.x != x + across or actor.y != y + up:
            x, y = actor.x - across, actor.y - up
    if actor.z != actor.floor_z and _is_walker(actor):
        is_near = actor.z <= actor.floor_z + actor.floats[at.MAX_STEP_HEIGHT]
        if actor.z < actor.floor_z or (is_near and has_room_at(world, actor, actor.floor_z)):
            actor.z = actor.floor_z
    actor.clear(flags.INFLOAT)
    return True


def _float_past(world: World, actor: Actor, spot: Spot) -> bool:
    if not spot.float_ok or not (actor.has(flags.FLOAT) or _can_jump(actor)):
        return False
    speed = actor.floats[at.FLOAT_SPEED]
    z = actor.z + speed if actor.z < spot.floor_z else actor.z - speed
    if not has_room_at(world, actor, z):
        return False
    actor.z = z
    actor.set(flags.INFLOAT)
    return True


def _walks(world: World, actor: Actor, direction: i64) -> bool:
    """P_TryWalk."""
    actor.ints[at.MOVE_DIR] = direction
    if not move(world, actor):
        return False
    actor.ints[at.MOVE_COUNT] = world.random(TRY_WALK) & 15
    return True


def _opposite(direction: i64) -> i64:
    return NOWHERE if direction == NOWHERE else direction ^ 4


@final
class _Search:
    """For a direction that is free. It never turns right round."""

    def __init__(self, world: World, actor: Actor, tries_again: bool) -> None:
        self.world = world
        self.actor = actor
        self.before = direction_of(actor)
        self.behind = _opposite(self.before)
        self.tried: i64 = 0  # a bit for each
        self.tries_again = tries_again

    def walks(self, direction: i64, may_turn_round: bool = False) -> bool:
        if direction == NOWHERE or (direction == self.behind and not may_turn_round):
            return False
        if (self.tried >> direction) & 1 and not self.tries_again:
            return False
        self.tried |= 1 << direction
        return _walks(self.world, self.actor, direction)

    def heads_for(self, dx: float, dy: float, margin: float, is_escaping: bool) -> bool:
        first = EAST if dx > margin else WEST if dx < -margin else NOWHERE
        second = NORTH if dy > margin else SOUTH if dy < -margin else NOWHERE
        if first != NOWHERE and second != NOWHERE:
            diagonal = (1 if dx > 0 else 3) if dy > 0 else (7 if dx > 0 else 5)
            self.actor.ints[at.MOVE_DIR] = diagonal
            if self.walks(diagonal):
                return True
        if not is_escaping and (self.world.random(NEW_DIRECTION) > 200 or abs(dy) > abs(dx)):
            first, second = second, first
        return self.walks(first, is_escaping) or self.walks(second, is_escaping)


def _head_for(world: World, actor: Actor, dx: float, dy: float) -> None:
    """P_DoNewChaseDir."""
    search, is_escaping = _Search(world, actor, False), actor.has(flags.AVOIDINGDROPOFF)
    if search.heads_for(dx, dy, 10.0, is_escaping):
        return
    if not is_escaping and search.walks(search.before):
        return
    is_leftward = world.random(NEW_DIRECTION) & 1 != 0
    for index in range(i64(8)):
        if search.walks(index if is_leftward else 7 - index):
            return
    if not search.walks(search.behind, True):
        actor.ints[at.MOVE_DIR] = NOWHERE


def new_chase_direction(world: World, actor: Actor) -> None:
    """P_NewChaseDir."""
    actor.ints[at.STRAFE_COUNT] = 0
    target, goal = actor.target, actor_at(actor, at.GOAL)
    if goal is not None and (goal is target or actor.has(flags.CHASEGOAL)):
        dx, dy = goal.x - actor.x, goal.y - actor.y
    elif target is not None:
        dx, dy = target.x - actor.x, target.y - actor.y
        is_scary = target.has(flags.FRIGHTENING) or common.cheats_of(target) & cheats.FRIGHTENING
        if (is_scary or actor.has(flags.FRIGHTENED)) and not actor.has(flags.NOFEAR):
            dx, dy = -dx, -dy
    else:
        random_chase_direction(world, actor)
        return
    if _leaves_ledge(world, actor):
        return
    if target is not None and target is not goal and _backs_away(world, actor, target):
        actor.ints[at.STRAFE_COUNT] = world.random(STRAFE) & 15
        dx, dy = -dx, -dy
    _head_for(world, actor, dx, dy)
    if actor.ints[at.STRAFE_COUNT] != 0:
        actor.ints[at.MOVE_COUNT] = actor.ints[at.STRAFE_COUNT]


def _backs_away(world: World, actor: Actor, target: Actor) -> bool:
    if not actor.has(flags.AVOIDMELEE) or target.health <= 0 or is_friend(actor, target):
        return False
    distance = range_to(world, actor, target)
    if target.player is not None:
        return common.weapon_flags(world, target) & common.MELEE_WEAPON != 0 and distance < 192
    reach = (target.floats[at.MELEE_RANGE] + target.radius) * 2
    return target.refs[at.MISSILE_STATE] is None and distance < reach


def _leaves_ledge(world: World, actor: Actor) -> bool:
    most, z = actor.floats[at.MAX_DROPOFF_HEIGHT], actor.z
    if actor.floor_z - actor.floats[at.DROPOFF_Z] <= most or z > actor.floor_z:
        return False
    if actor.has(flags.DROPOFF) or actor.has(flags.ONMOBJ) or actor.has(flags.FLOAT):
        return False
    dx, dy = 0.0, 0.0
    for line in world.level.lines_through(actor.x, actor.y, actor.radius):
        back = line.back
        if back is None:
            continue
        high, low = max(back.floor, line.front.floor), min(back.floor, line.front.floor)
        if high == z and low < z - most:
            angle = atan2(line.dy, line.dx) + (0.0 if back.floor == z else 180.0)
            dx -= 32 * sine(angle)
            dy += 32 * cosine(angle)
    if dx == 0 and dy == 0:
        return False
    actor.set(flags.AVOIDINGDROPOFF)
    _head_for(world, actor, dx, dy)
    actor.clear(flags.AVOIDINGDROPOFF)
    actor.ints[at.MOVE_COUNT] = 1
    return True


def random_chase_direction(world: World, actor: Actor) -> None:
    """P_RandomChaseDir. A friend drifts toward the player."""
    search, pawn = _Search(world, actor, True), world.player.mo
    if pawn is not None and actor.has(flags.FRIENDLY) and not actor.has(flags.DONTFOLLOWPLAYERS):
        if world.random(NEW_DIRECTION) & 1 or not check_sight(world, actor, pawn):
            if search.heads_for(pawn.x - actor.x, pawn.y - actor.y, 128.0, False):
                return
    if world.random(NEW_DIRECTION) < 150 and _walks(world, actor, direction_of(actor)):
        return
    turn: i64 = 7 if world.random(NEW_DIRECTION) & 1 else 1
    start = world.random(NEW_DIRECTION) & 7 if search.before == NOWHERE else search.before
    for count in range(i64(1), i64(8)):
        if search.walks((start + turn * count) & 7):
            return
    if search.walks(search.behind, True):
        actor.ints[at.MOVE_COUNT] = world.random(NEW_DIRECTION) & 15
    else:
        actor.ints[at.MOVE_DIR] = NOWHERE


def turn_to_direction(actor: Actor) -> None:
    """By an eighth of a circle."""
    direction = direction_of(actor)
    if direction != NOWHERE:
        angle = maths.floor(actor.angle / 45) * 45
        turn = deltaangle(angle, float(direction * 45))
        actor.angle = angle - 45 if turn < 0 else angle + 45 if turn > 0 else angle
