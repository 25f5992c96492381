"""What an actor can find out about its surroundings."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    distance_2d,
    is_friend,
)
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.aim import aim_line_attack
from painchance.engines.zdoom.sim.combat.pointers import pick, point_at
from painchance.engines.zdoom.sim.combat.sight import IGNORE_VISIBILITY, check_sight
from painchance.engines.zdoom.sim.physics import moves
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.physics.position import Spot, test_location
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    absangle,
    cosine,
    sine,
)

CUSTOM_JUMP: Final = handles.generator("CustomJump")

# The flags of the checks for a line of sight
PROJECTILE: Final = 1
NO_SIGHT: Final = 2
CLOSE_NO_FOV: Final = 4
CLOSE_NO_SIGHT: Final = 8
CLOSE_NO_JUMP: Final = 16
DEAD_NO_JUMP: Final = 32
OF_MASTER: Final = 64
TARGET_LOOKS: Final = 128
FLIP_FOV: Final = 256
ALLY_NO_JUMP: Final = 512
ONLY_COMBATANTS: Final = 1024
NO_AUTOAIM: Final = 2048
OF_TRACER: Final = 4096

# CheckProximity's
OR_DESCENDANTS: Final = 1
OR_FEWER: Final = 2
ANY_HEIGHT: Final = 4
COUNT_DEAD: Final = 8
ONLY_DEAD: Final = 16
EXACTLY: Final = 32
FOUND_SHIFT: Final = 6
FARTHEST: Final = 512
CLOSEST: Final = 1024
SET_ON_CENTER: Final = 2048
IN_SIGHT: Final = 4096

# CheckBlock's
NO_LINES: Final = 1
SET_ON_MOVER: Final = 16
DROPOFF: Final = 32
NO_ACTORS: Final = 64
ABSOLUTE_POSITION: Final = 128
ABSOLUTE_ANGLE: Final = 256


def jump(world: World) -> None:
    actor, owner, chance = world.take_object(), world.take_ref(), world.take_int()
    state = world.program.state_at((owner or actor).kind, world.take_int())
    world.push_ref(state if chance >= 256 or world.random(CUSTOM_JUMP) < chance else None)


def sight(world: World) -> None:
    viewer, other = world.take_actor(), world.take_actor_or_none()
    world.push_bool(check_sight(world, viewer, other, world.take_int()))


def check_fov(world: World) -> None:
    viewer, other = world.take_actor(), world.take_actor()
    world.push_bool(absangle(angle_to(viewer, other), viewer.angle) <= world.take_float())


def _is_unwatched(world: World, actor: Actor, reach: float, is_flat: bool, by_sight: bool) -> bool:
    pawn, camera = world.player.mo, actor_at(world.player, player_slots.CAMERA)
    for eye in (pawn, None if camera is None or camera.player else camera):
        if eye is not None:
            dx, dy = actor.x - eye.x, actor.y - eye.y
            dz = 0.0 if is_flat else min(max(eye.center, actor.z), actor.top) - eye.center
            if reach >= 0 and dx * dx + dy * dy + dz * dz <= reach * reach:
                return False
            if by_sight and check_sight(world, eye, actor, IGNORE_VISIBILITY):
                return False
    return True


def check_if_seen(world: World) -> None:
    world.push_bool(_is_unwatched(world, world.take_actor(), -1.0, False, True))


def check_sight_or_range(world: World) -> None:
    actor, reach = world.take_actor(), abs(world.take_float())
    world.push_bool(_is_unwatched(world, actor, reach, world.take_bool(), True))


def check_range(world: World) -> None:
    actor, reach = world.take_actor(), abs(world.take_float())
    world.push_bool(_is_unwatched(world, actor, reach, world.take_bool(), False))


def _subject(actor: Actor, options: i64) -> Actor | None:
    found = actor.target
    if options & OF_MASTER:
        found = actor.master
    elif options & OF_TRACER:
        found = actor.tracer
    elif options & PROJECTILE and actor.has(flags.MISSILE):
        found = actor.tracer if actor.has(flags.SEEKERMISSILE) else None
    return None if found is None or (options & DEAD_NO_JUMP and found.health <= 0) else found


def _is_in_view(
    world: World, viewer: Actor, seen: Actor, options: i64, width: float, most: float, close: float
) -> bool:
    distance = common.distance_3d(viewer, seen)
    is_close = distance < close
    if (most != 0 and distance > most) or (is_close and options & CLOSE_NO_JUMP):
        return False
    needs_sight = not options & NO_SIGHT and not (is_close and options & CLOSE_NO_SIGHT)
    if needs_sight and not check_sight(world, viewer, seen, IGNORE_VISIBILITY):
        return False
    if width <= 0 or (is_close and options & CLOSE_NO_FOV):
        return True
    if options & FLIP_FOV:
        viewer, seen = seen, viewer
    return absangle(angle_to(viewer, seen), viewer.angle) <= width / 2


def target_in_view(world: World) -> None:
    actor, options = world.take_actor(), world.take_int()
    width, most, close = world.take_float(), world.take_float(), world.take_float()
    if actor.player is None:
        target = _subject(actor, options)
    else:
        spread = 0.5 if options & NO_AUTOAIM else 0.0
        target = aim_line_attack(world, actor, actor.angle, common.MISSILE_RANGE, spread).target
        # What he aims at is in his sight and in his field of view.
        if (options & TARGET_LOOKS != 0) == (options & FLIP_FOV != 0):
            width = 0.0
        if not options & TARGET_LOOKS:
            options |= NO_SIGHT
    if target is None or (options & ALLY_NO_JUMP and is_friend(actor, target)):
        world.push_bool(False)
    elif options & ONLY_COMBATANTS and target.player is None and not target.has(flags.ISMONSTER):
        world.push_bool(False)
    else:
        viewer, seen = (target, actor) if options & TARGET_LOOKS else (actor, target)
        world.push_bool(_is_in_view(world, viewer, seen, options, width, most, close))


def in_view_of_target(world: World) -> None:
    actor, options = world.take_actor(), world.take_int() & ~(OF_TRACER | FLIP_FOV)
    width, most, close = world.take_float(), world.take_float(), world.take_float()
    target = _subject(actor, options)
    world.push_bool(
        target is not None and _is_in_view(world, target, actor, options, width, most, close)
    )


def _is_counted(world: World, center: Actor, other: Actor, reach: float, options: i64) -> bool:
    if other is center or other.has(flags.UNMORPHED) or not common.is_on_map(world, other):
        return False
    gap = center.z - other.top if center.z > other.z else other.z - center.top
    if distance_2d(center, other) >= reach or (gap >= reach and not options & ANY_HEIGHT):
        return False
    if options & IN_SIGHT and not check_sight(world, other, center, IGNORE_VISIBILITY):
        return False
    if other.has(flags.KILLED):
        return options & (COUNT_DEAD | ONLY_DEAD) != 0
    return not options & ONLY_DEAD


def _count_near(
    world: World, actor: Actor, kind: Class | None, reach: float, options: i64, selector: i64
) -> i64:
    """P_Thing_CheckProximity. -1 if there is nothing to count around."""
    center = pick(world, actor, selector)
    if center is None or kind is None or reach <= 0:
        return -1
    count: i64 = 0
    chosen: Actor | None = None
    nearest, farthest = reach, 0.0
    actors = common.all_actors(world)
    other = common.next_actor(actors)
    while other is not None:
        is_kind = other.kind is kind or (options & OR_DESCENDANTS != 0 and other.kind.is_a(kind))
        if is_kind and _is_counted(world, center, other, reach, options):
            count += 1
            distance = distance_2d(center, other)
            if options & CLOSEST and distance < nearest:
                chosen, nearest = other, distance
            elif options & FARTHEST and distance > farthest:
                chosen, farthest = other, distance
            chosen = chosen or other
        other = common.next_actor(actors)
    if chosen is not None:
        point_at(center if options & SET_ON_CENTER else actor, chosen, options >> FOUND_SHIFT)
    return count


def count_proximity(world: World) -> None:
    actor, kind, reach = world.take_actor(), world.take_class(), world.take_float()
    options = world.take_int()
    world.push_int(max(_count_near(world, actor, kind, reach, options, world.take_int()), 0))


def check_proximity(world: World) -> None:
    actor, kind, reach = world.take_actor(), world.take_class(), world.take_float()
    wanted, options = world.take_int(), world.take_int()
    count = _count_near(world, actor, kind, reach, options, world.take_int())
    if count < 0 or count == wanted:
        world.push_bool(count >= 0)
    else:
        world.push_bool(not options & EXACTLY and (count < wanted) == (options & OR_FEWER != 0))


def check_block(world: World) -> None:
    actor, options, selector = world.take_actor(), world.take_int(), world.take_int()
    x, y, z, angle = world.take_float(), world.take_float(), world.take_float(), world.take_float()
    mover = pick(world, actor, selector)
    if mover is None:
        world.push_bool(False)
        return
    old_x, old_y, old_z = mover.x, mover.y, mover.z
    if not options & ABSOLUTE_POSITION:
        angle += 0.0 if options & ABSOLUTE_ANGLE else actor.angle
        along, across = cosine(angle), sine(angle)
        x, y, z = old_x + (x * along + y * across), old_y + (x * across - y * along), old_z + z
    if options & DROPOFF:
        how = moves.MIND_DROPOFF | (moves.IGNORE_ACTORS if options & NO_ACTORS else 0)
        how |= moves.IGNORE_LINES if options & NO_LINES else 0
        mover.z = z
        fits = moves.check_move(world, mover, x, y, how, Spot(mover))
        mover.z = old_z
    else:
        set_origin(world, mover, x, y, z, True)
        fits = test_location(world, mover)
        set_origin(world, mover, old_x, old_y, old_z, True)
    blocker = mover.blocker
    if not fits and blocker is not None and not blocker.is_destroyed:
        point_at(mover if options & SET_ON_MOVER else actor, blocker, options >> 1)
    is_by_actor = blocker is not None and not options & NO_ACTORS
    is_by_line = mover.blocking_line is not None and not options & NO_LINES
    world.push_bool(not fits and (is_by_actor or is_by_line or options & DROPOFF != 0))


def get_z_at(world: World) -> None:
    actor, options, selector = world.take_actor(), world.take_int(), world.take_int()
    x, y, angle = world.take_float(), world.take_float(), world.take_float()
    origin = pick(world, actor, selector)
    if origin is None:
        world.push_float(0.0)
        return
    if not options & 1:  # GZF_ABSOLUTEPOS
        angle += 0.0 if options & 2 else origin.angle  # GZF_ABSOLUTEANG
        along, across = cosine(angle), sine(angle)
        x, y = origin.x + (x * along + y * across), origin.y + (x * across - y * along)
    sector = world.level.sector_at(x, y)
    world.push_float(sector.ceiling if options & 4 else sector.floor)  # GZF_CEILING


def get_crouch_factor(world: World) -> None:
    actor = pick(world, world.take_actor(), world.take_int())
    player = None if actor is None else actor.player
    world.push_float(1.0 if player is None else player.floats[player_slots.CROUCH_FACTOR])


def get_player_input(world: World) -> None:
    """Eight inputs as they came, and the same eight as the tic changed them."""
    caller, which = world.take_actor(), world.take_int()
    actor = pick(world, caller, world.take_int())
    player = None if actor is None else actor.player
    if player is None or not 0 <= which < 16:
        world.push_int(0)
    elif which & 7 == 0:
        old = player_slots.ORIGINAL_OLDBUTTONS if which == 0 else player_slots.OLD_BUTTONS
        world.push_int(player.ints[old])
    else:
        command = player.original_command if which < 8 else player.command
        world.push_int(command.ints[command_slots.BUTTONS + (which & 7) - 1])


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_jump": jump,
    "actor.checksight": sight,
    "actor.checkfov": check_fov,
    "actor.checkifseen": check_if_seen,
    "actor.checksightorrange": check_sight_or_range,
    "actor.checkrange": check_range,
    "actor.checkiftargetinlos": target_in_view,
    "actor.checkifintargetlos": in_view_of_target,
    "actor.countproximity": count_proximity,
    "actor.checkproximity": check_proximity,
    "actor.checkblock": check_block,
    "actor.getzat": get_z_at,
    "actor.getcrouchfactor": get_crouch_factor,
    "actor.getplayerinput": get_player_input,
}
