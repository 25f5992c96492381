"""How two actors stand to each other: in place, in kind and in friendship."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill
from painchance.engines.zdoom.sim.actors.spawning import spawn_health
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import atan2, cosine, length2, sine


def distance_2d(one: Actor, other: Actor) -> float:
    return length2(one.x - other.x, one.y - other.y)


def range_to(world: World, one: Actor, other: Actor) -> float:
    """The distance as a monster judges it: exactly, or by P_AproxDistance."""
    if not world.game.settings.rules.rough_distances:
        return distance_2d(one, other)
    across, up = abs(one.x - other.x), abs(one.y - other.y)
    return max(across, up) + min(across, up) / 2


def angle_to(one: Actor, other: Actor) -> float:
    return atan2(other.y - one.y, other.x - one.x)


def set_velocity(actor: Actor, speed: float, angle: float) -> None:
    """VelFromAngle."""
    actor.vel_x = speed * cosine(angle)
    actor.vel_y = speed * sine(angle)


def set_velocity_3d(actor: Actor, speed: float, angle: float, pitch: float) -> None:
    """Vel3DFromAngle."""
    set_velocity(actor, speed * cosine(pitch), angle)
    actor.vel_z = speed * -sine(pitch)


def species_of(world: World, actor: Actor) -> i64:
    """AActor::GetSpecies: unless it has one, its first ancestor that is a monster."""
    if actor.ints[at.SPECIES] == 0:
        kind = actor.kind
        if has_flag(kind.defaults, flags.ISMONSTER):
            parent = kind.parent
            while parent and parent.info and has_flag(parent.defaults, flags.ISMONSTER):
                kind, parent = parent, parent.parent
        actor.ints[at.SPECIES] = world.program.names.number(kind.name)
    return actor.ints[at.SPECIES]


def is_same_species(world: World, one: Actor, other: Actor) -> bool:
    return species_of(world, one) == species_of(world, other)


def is_friend(one: Actor, other: Actor) -> bool:
    return one.has(flags.FRIENDLY) and other.has(flags.FRIENDLY)


def is_hostile(one: Actor, other: Actor) -> bool:
    return one.has(flags.FRIENDLY) != other.has(flags.FRIENDLY)


def is_teammate(one: Actor, other: Actor) -> bool:
    return one.player is not None and other.player is not None and not is_hostile(one, other)


def copy_friendliness(
    world: World, actor: Actor, model: Actor, change_target: bool, reset_health: bool
) -> None:
    """AActor::CopyFriendliness."""
    if actor.health > 0 and counts_as_kill(actor):
        world.level.ints[level_slots.TOTAL_MONSTERS] -= 1
    for slot in (at.TID_TO_HATE, at.LAST_LOOK_PLAYER_NUMBER, at.FRIEND_PLAYER, at.DESIGNATED_TEAM):
        actor.ints[slot] = model.ints[slot]
    actor.refs[at.LAST_LOOK_ACTOR] = model.refs[at.LAST_LOOK_ACTOR]
    for flag in (
        flags.FRIENDLY,
        flags.NOSIGHTCHECK,
        flags.HUNTPLAYERS,
        flags.NOHATEPLAYERS,
        flags.BOSSSPAWNED,
    ):
        actor.put(flag, model.has(flag))
    target = model.target
    if (
        change_target
        and target
        and not (target.has(flags.NOTARGET) or target.has(flags.NEVERTARGET))
    ):
        actor.target = target
        actor.refs[at.LAST_HEARD] = target
    if reset_health:
        actor.health = spawn_health(world, actor)
    if actor.health > 0 and counts_as_kill(actor):
        world.level.ints[level_slots.TOTAL_MONSTERS] += 1
