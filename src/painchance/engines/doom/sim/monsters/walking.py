"""A monster's steps, and its choice among the eight directions."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.eternity import terrain
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.map import placement
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import (
    UNIT,
    magnitude,
    mul,
    quotient,
    rough_distance,
    wrap,
)
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import friction, ledges, moves, stacking, z_movement
from painchance.engines.doom.sim.sector import NORMAL_FRICTION, NORMAL_GRIP
from painchance.engines.doom.sim.specials import ceilings, lifts, triggers
from painchance.engines.doom.sim.thing import NO_DIR, ON_A_THING, Thing
from painchance.engines.doom.sim.world import World

# The engine's xspeed and yspeed, in which 47000 stands for UNIT over the square root of 2.
STRIDE_X: Final = vec[i64]([UNIT, 47000, 0, -47000, -UNIT, -47000, 0, 47000])
STRIDE_Y: Final = vec[i64]([0, 47000, UNIT, 47000, 0, -47000, -UNIT, -47000])

_EAST: Final = 0
_NORTH: Final = 2
_WEST: Final = 4
_SOUTH: Final = 6
_CLOSE_ENOUGH: Final = 10 << 16  # along an axis, for it not to count in choosing a direction


def step(world: World, monster: Thing) -> bool:
    """P_SmartMove. Clears `move_dir` if the step took it off a lift or under a crusher."""
    rules = world.rules
    target = monster.target
    shares_lift = (
        not rules.ignore_lifts
        and target is not None
        and target.health > 0
        and target.sector.tag == monster.sector.tag
        and lifts.is_lift(world, monster.sector)
    )
    was_safe = rules.avoid_hazards and ceilings.motion_over(world, monster) == 0
    if not stride(world, monster, moves.JUMPING if _jumps_down(world, monster) else moves.WALKING):
        return False
    if (
        shares_lift
        and world.rng.draw(streams.STAY_ON_LIFT) < 230
        and not lifts.is_lift(world, monster.sector)
    ):
        monster.move_dir = NO_DIR
    elif was_safe:
        motion = ceilings.motion_over(world, monster)
        if motion < 0 or (motion > 0 and world.rng.draw(streams.AVOID_CRUSHER) < 200):
            monster.move_dir = NO_DIR
    return True


def new_chase_dir(world: World, monster: Thing) -> None:
    """P_NewChaseDir. Picks a `move_dir` and takes the first step along it."""
    target = monster.target
    if target is None:
        raise fault(
            monster, "no-target", "it loses its target in mid-step, so the engine would crash"
        )
    dx = wrap(target.x - monster.x)
    dy = wrap(target.y - monster.y)
    monster.retreat_steps = 0
    if _overhangs_drop(world, monster):
        back_x, back_y = ledges.way_back(world, monster)
        if back_x != 0 or back_y != 0:
            _walk_toward(world, monster, back_x, back_y)
            monster.move_count = 1
            return
    if world.rules.friends and _backs_off(world, monster, target, rough_distance(dx, dy)):
        dx = -dx
        dy = -dy
    _walk_toward(world, monster, dx, dy)
    if monster.retreat_steps:
        monster.move_count = monster.retreat_steps


def _jumps_down(world: World, monster: Thing) -> bool:
    target = monster.target
    if not world.rules.helpers_jump or target is None:
        return False
    is_helper = monster.kind is world.content.tuning.helper and monster.flags & flags.FRIEND != 0
    is_dog = monster.kind.number == kinds.DOG and not world.rules.behaviour_by_flags
    return (
        (is_helper or is_dog or monster.flags2 & flags.JUMPDOWN != 0)
        and not rosters.are_opposed(monster, target)
        and rough_distance(monster.x - target.x, monster.y - target.y) < 144 * UNIT
        and world.rng.draw(streams.JUMP_DOWN) < 235
    )


def stride(world: World, monster: Thing, manner: i64) -> bool:
    """P_Move."""
    if monster.move_dir == NO_DIR:
        return False
    stacks = world.rules.things_have_height
    if stacks and not monster.flags & flags.FLOAT and not stacking.is_supported(monster):
        if monster.z > monster.floor + moves.STEP:
            return False
        monster.z = monster.floor
    speed = world.speed_of(monster.kind)
    underfoot: i64 = NORMAL_FRICTION
    grip: i64 = NORMAL_GRIP
    if world.has_friction and world.rules.monster_friction:
        underfoot = friction.friction_under(world, monster)
        grip = friction.grip_under(world, monster)
    if underfoot < NORMAL_FRICTION:
        slowed = NORMAL_GRIP - quotient(NORMAL_GRIP - grip, 2)
        speed = quotient(wrap(slowed * speed), NORMAL_GRIP) or 1
    from_x = monster.x
    from_y = monster.y
    heights = (monster.floor, monster.ceiling, monster.dropoff)
    dx = wrap(speed * STRIDE_X[monster.move_dir])
    dy = wrap(speed * STRIDE_Y[monster.move_dir])
    if not moves.try_move(world, monster, from_x + dx, from_y + dy, manner):
        return _get_past(world, monster)
    if underfoot > NORMAL_FRICTION:  # on ice, a step only gives it a push
        monster.x = from_x
        monster.y = from_y
        if world.rules.careful_movement:
            monster.floor, monster.ceiling, monster.dropoff = heights
            placement.relink(world, monster)
        monster.momx = wrap(monster.momx + mul(dx, grip * 8))
        monster.momy = wrap(monster.momy + mul(dy, grip * 8))
    monster.flags &= ~flags.INFLOAT
    if not (stacks or monster.flags & flags.FLOAT or world.probe.stepped_off_ledge):
        drops = monster.z > monster.floor
        monster.z = monster.floor
        if drops and world.rules.terrain:
            terrain.hit_floor(world, monster)
    return True


def _get_past(world: World, monster: Thing) -> bool:
    """A blocked monster floats toward an opening, or tries the lines in its way as doors."""
    probe = world.probe
    if monster.flags & flags.FLOAT and probe.fits_at_some_height:
        z = monster.z + z_movement.FLOAT_SPEED * (1 if monster.z < probe.floor else i64(-1))
        if not world.rules.things_have_height or stacking.obstacle_at(world, monster, z) is None:
            monster.z = z
            monster.flags |= flags.INFLOAT
            return True
    if not probe.special_lines:
        return False
    monster.move_dir = NO_DIR
    used_any = False
    used_blocker = False
    first = probe.special_lines[0]
    while probe.special_lines:
        line = probe.special_lines.pop()
        if triggers.use(world, monster, line, False):
            used_any = True
            if not probe.special_lines:  # a teleport empties the list, and the engine looks again
                line = first
            used_blocker = used_blocker or line is probe.blocking_line
    if not used_any or world.rules.stick_in_door_tracks:
        return used_any
    if world.rules.friends:
        return (world.rng.draw(streams.OPEN_DOOR) >= 230) != used_blocker
    return world.rng.draw(streams.WALK) & 3 != 0


def _overhangs_drop(world: World, monster: Thing) -> bool:
    return (
        not world.rules.no_falling_off_ledges
        and monster.floor - monster.dropoff > moves.STEP
        and monster.z <= monster.floor
        and not monster.marks & ON_A_THING
        and not monster.flags & (flags.DROPOFF | flags.FLOAT)
    )


def _backs_off(world: World, monster: Thing, target: Thing, distance: i64) -> bool:
    """Friends keep their distance, and monster_backing keeps a shooter out of melee range."""
    if rosters.are_friends(monster, target):
        return (
            distance < wrap(world.rules.friend_distance << 16)
            and not lifts.is_lift(world, target.sector)
            and ceilings.motion_over(world, monster) == 0
        )
    if not world.rules.back_away or target.health <= 0 or not rosters.are_opposed(monster, target):
        return False
    stands_firm = monster.flags2 & flags.NOSTRAFE != 0 or rosters.is_lost_soul(world, monster)
    if stands_firm or monster.kind.missile_frame.number == 0:
        return False
    player = target.player
    if (target.kind.missile_frame.number == 0 and distance < wrap(target.kind.melee_range * 2)) or (
        player is not None
        and player.weapon.flags & flags.FLEEMELEE
        and distance < wrap(player.body.kind.melee_range * 3)
    ):
        monster.retreat_steps = world.rng.draw(streams.BACK_AWAY) & 15
        return True
    return False


def _try_walk(world: World, monster: Thing, move_dir: i64) -> bool:
    """P_TryWalk."""
    monster.move_dir = move_dir
    if not step(world, monster):
        return False
    monster.move_count = world.rng.draw(streams.WALK) & 15
    return True


def _along_axis(distance: i64, forward: i64, backward: i64) -> i64:
    if abs(distance) <= _CLOSE_ENOUGH:
        return NO_DIR
    return forward if distance > 0 else backward


def _walk_toward(world: World, monster: Thing, dx: i64, dy: i64) -> None:
    """P_DoNewChaseDir. Tries the diagonal, each axis, the old direction, the rest, then back."""
    old = monster.move_dir
    about_turn = old if old == NO_DIR else old ^ 4
    first = _along_axis(dx, _EAST, _WEST)
    second = _along_axis(dy, _NORTH, _SOUTH)
    if first != NO_DIR and second != NO_DIR:
        diagonal = i64(7) if first == _EAST and second == _SOUTH else (first + second) >> 1
        if diagonal != about_turn and _try_walk(world, monster, diagonal):
            return
    if world.rng.draw(streams.CHASE_AXIS) > 200 or magnitude(dy) > magnitude(dx):
        first, second = second, first
    if first != NO_DIR and first != about_turn and _try_walk(world, monster, first):
        return
    if second != NO_DIR and second != about_turn and _try_walk(world, monster, second):
        return
    if old != NO_DIR and _try_walk(world, monster, old):
        return
    anticlockwise = world.rng.draw(streams.CHASE_ORDER) & 1 != 0
    for turn in range(i64(8)):
        move_dir = turn if anticlockwise else 7 - turn
        if move_dir != about_turn and _try_walk(world, monster, move_dir):
            return
    if about_turn == NO_DIR or not _try_walk(world, monster, about_turn):
        monster.move_dir = NO_DIR
