"""Brings thinkers and actors into the world."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag, state_at
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.actors.states import set_state, tics_of
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.physics.heights import (
    ONLY_SPAWN_POSITION,
    find_floor_and_ceiling,
    take_sector_heights,
)
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import thinker as thinker_slots
from painchance.engines.zdoom.sim.thinker import STAT_DEFAULT, Thinker
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.states import find_state, label_keys

ON_FLOOR: Final = -2147483648.0
ON_CEILING: Final = 2147483647.0
ANY_HEIGHT: Final = 2147483646.0
MOST_THINKERS: Final = 100_000

SPAWN_ACTOR: Final = handles.generator("SpawnActor")
BEGIN_PLAY: Final = handles.hook("Actor.BeginPlay")
ACTIVATE: Final = handles.hook("Actor.Activate")
DEACTIVATE: Final = handles.hook("Actor.Deactivate")
PLAYER_PAWN: Final = handles.kind("PlayerPawn")
FAST_SPEED: Final = handles.field("Actor.FastSpeed")
ACTIVE: Final = label_keys("Active")
INACTIVE: Final = label_keys("Inactive")


def add_thinker(world: World, thinker: Thinker, statnum: i64 = STAT_DEFAULT) -> None:
    """CreateThinker."""
    world.spend(200)
    thinkers = world.client_thinkers if thinker.is_client_side else world.thinkers
    if thinkers.count >= MOST_THINKERS:
        raise world.abort(f"there would be more than {MOST_THINKERS} actors at once", "endless")
    thinker.fill_from(thinker.kind.defaults)
    thinker.refs[thinker_slots.LEVEL] = world.level
    thinkers.move(thinker, statnum)


def spawn(
    world: World, kind: Class, x: float, y: float, z: float, may_replace: bool = True
) -> Actor | None:
    """AActor::StaticSpawn. None for an abstract class. It may be destroyed already."""
    if kind.modifiers & mod.ABSTRACT:
        print_line(world, f"{kind.name} is abstract, and cannot be spawned")
        return None
    made = replacement_of(world, kind) if may_replace else kind
    if made.absent:
        world.cannot(f"{made.name}, which inherits from {made.absent}, which is not defined")
        return None
    return construct(world, made, x, y, z, False)


def construct(world: World, kind: Class, x: float, y: float, z: float, is_map_thing: bool) -> Actor:
    """ConstructActor. A map thing's BeginPlay is left to the caller."""
    level, settings = world.level, world.game.settings
    first = state_at(kind.defaults, at.SPAWN_STATE)
    if kind.is_opaque or first is None:
        cause = f"{kind.name} is not in the built-in library, or descends from a class that is not"
        raise world.abort(cause, "unsupported")
    actor = Actor(kind, level.sectors[0])
    actor.is_client_side = has_flag(kind.defaults, flags.CLIENTSIDE)
    add_thinker(world, actor)
    world.spawned += 1
    actor.serial = world.spawned
    actor.ints[at.SPAWN_TIME] = level.ints[level_slots.TOTAL_TIME]
    actor.x, actor.y, actor.z = x, y, z
    actor.ints[at.PICNUM] = -1
    actor.health = spawn_health(world, actor)
    if actor.floats[at.GRAVITY] == 0:
        actor.set(flags.NOGRAVITY)
    rng = world.rng(SPAWN_ACTOR)
    if actor.is_client_side:
        rng = world.generators.named("SpawnClientsideActor", True)
    if actor.has(flags.ISMONSTER):
        if settings.instant_reaction or actor.has(flags.ALWAYSFAST):
            actor.ints[at.REACTION_TIME] = 0
        actor.ints[at.LAST_LOOK_PLAYER_NUMBER] = rng.draw() % 64
        actor.ints[at.TID_TO_HATE] = 0
    actor.refs[at.CUR_STATE] = first
    actor.tics = tics_of(world, first, actor.is_client_side)
    actor.ints[at.SPRITE], actor.ints[at.FRAME] = first.sprite, first.frame
    if settings.fast_monsters:
        actor.speed = default_speed(world, kind)
    is_nudged = is_map_thing and actor.has(flags.FIXMAPTHINGPOS)
    if is_nudged and len(level.lines_through(x, y, actor.radius)) > 0:
        world.cannot("+FIXMAPTHINGPOS")
    link(level, actor, is_map_thing)
    clear_interpolation(actor)

    if is_map_thing:
        take_sector_heights(actor, actor.sector)
    elif world.is_a(actor, PLAYER_PAWN) and not actor.has(flags.NOINTERACTION):
        find_floor_and_ceiling(world, actor, 0)
    else:
        find_floor_and_ceiling(world, actor, ONLY_SPAWN_POSITION)
    actor.floats[at.SPAWN_POINT], actor.floats[at.SPAWN_POINT + 1] = x, y
    if z == ON_FLOOR:
        actor.z = actor.floor_z
    elif z == ON_CEILING:
        actor.z = actor.ceiling_z - actor.height
    elif z == ANY_HEIGHT:
        room = actor.ceiling_z - actor.height - actor.floor_z
        actor.z = actor.floor_z
        if room > 48:
            actor.z = (room - 40) * float(rng.draw()) / 256 + actor.floor_z + 40
    else:
        actor.floats[at.SPAWN_POINT + 2] = z - actor.sector.floor
    if actor.ints[at.FLOAT_BOB_PHASE] & 255 == 255:
        actor.ints[at.FLOAT_BOB_PHASE] = rng.draw()
    if world.watcher is not None:
        world.watcher.spawned(actor)
    if not is_map_thing:
        begin_play(world, actor)
        if actor.is_destroyed:
            return actor
    if counts_as_kill(actor):
        level.ints[level_slots.TOTAL_MONSTERS] += 1
    if actor.has(flags.COUNTITEM):
        level.ints[level_slots.TOTAL_ITEMS] += 1
    if actor.has(flags.COUNTSECRET):
        level.ints[level_slots.TOTAL_SECRETS] += 1
    return actor


def clear_interpolation(actor: Actor) -> None:
    floats = actor.floats
    floats[at.PREV] = floats[at.X]
    floats[at.PREV + 1] = floats[at.Y]
    floats[at.PREV + 2] = floats[at.Z]


def spawn_health(world: World, actor: Actor) -> i64:
    """AActor::SpawnHealth."""
    health = actor.ints[at.START_HEALTH] or actor.kind.defaults.ints[at.HEALTH]
    if health == 0 or not actor.has(flags.ISMONSTER):
        return health
    settings = world.game.settings
    factor = settings.friendly_health if actor.has(flags.FRIENDLY) else settings.monster_health
    return max(to_int(float(health) * factor), 1)


def default_speed(world: World, kind: Class) -> float:
    """GetDefaultSpeed."""
    meta = kind.meta
    if world.game.settings.fast_monsters and meta is not None:
        speed = world.float_field(meta, FAST_SPEED, -1.0)
        if speed >= 0:
            return speed
    return kind.defaults.floats[at.SPEED]


def begin_play(world: World, actor: Actor) -> None:
    function = world.override(actor, BEGIN_PLAY)
    if function is None:
        base_begin_play(world, actor)
    else:
        world.push_ref(actor)
        world.call(function)


def base_begin_play(world: World, actor: Actor) -> None:
    if actor.has(flags.DORMANT):
        actor.clear(flags.DORMANT)
        activate(world, actor, None, False)


def activate(world: World, actor: Actor, activator: Actor | None, is_on: bool) -> None:
    """CallActivate, or CallDeactivate."""
    function = world.override(actor, ACTIVATE if is_on else DEACTIVATE)
    if function is None:
        base_activate(world, actor, is_on)
    else:
        world.push_ref(actor)
        world.push_ref(activator)
        world.call(function)


def base_activate(world: World, actor: Actor, is_on: bool) -> None:
    is_alive = actor.health > 0 or actor.has(flags.ICECORPSE)
    if actor.has(flags.ISMONSTER) and is_alive and actor.has(flags.DORMANT) == is_on:
        actor.put(flags.DORMANT, not is_on)
        state = find_state(actor.kind, ACTIVE if is_on else INACTIVE)
        if state is not None:
            set_state(world, actor, state)
        else:
            actor.tics = 1 if is_on else -1
