"""The things of the map: their first spawning, and their return."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.lumps.settings import EditorNumber
from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag, state_at
from painchance.engines.zdoom.sim.actors import spawning
from painchance.engines.zdoom.sim.actors.relations import copy_friendliness
from painchance.engines.zdoom.sim.actors.removal import clear_counters, destroy
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.physics.heights import (
    ONLY_SPAWN_POSITION,
    SAME_SECTOR_ONLY,
    find_floor_and_ceiling,
)
from painchance.engines.zdoom.sim.physics.position import Spot, check_position
from painchance.engines.zdoom.sim.physics.teleport import spawn_teleport_fog
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.formats.mapdata import MapThing

SPAWN_MAP_THING: Final = handles.generator("SpawnMapThing")
RESTORE_POSITION: Final = handles.generator("RestorePos")
UNKNOWN: Final = handles.kind("Unknown")
SHOULD_SPAWN: Final = handles.hook("Actor.ShouldSpawn")

# SpawnFlags
AMBUSH: Final = 0x8
DORMANT: Final = 0x10
FOR_EVERYONE: Final = 0x7E0
FRIENDLY: Final = 0x2000
STAND_STILL: Final = 0x4000
NO_INFIGHTING: Final = 0x100000
MAP_THING: Final = 0x400000


def spawn_listed_thing(world: World, thing: MapThing) -> None:
    """SpawnMapThing, up to where the class is known."""
    settings = world.game.settings
    options = thing.options & 0x1F if thing.options & 0x100 else thing.options
    skills = (3 if options & 1 else 0) | (4 if options & 2 else 0) | (24 if options & 4 else 0)
    entry = settings.lumps.mapinfo.editor_numbers.get(thing.editor_number)
    key = world.game.editor_numbers.get(thing.editor_number, "")
    if thing.editor_number in (0, -1) or key == "none" or key.startswith("$"):
        return
    if options & 0x10 and (options & 0x40 or not settings.skill.spawn_multi):
        return
    if not skills & settings.skill.spawn_filter and not (entry and entry.ignores_skill):
        return
    kind = world.program.classes.get(key)
    if kind is None:
        if thing.editor_number not in (2, 3, 4, 11):
            world.cannot(f"the map's thing number {thing.editor_number}")
        return
    spawn_flags = options & AMBUSH | (FRIENDLY if options & 0x80 else 0)
    spawn_map_thing(world, kind, float(thing.x), float(thing.y), thing.degrees, spawn_flags, entry)


def spawn_map_thing(
    world: World,
    kind: Class,
    x: float,
    y: float,
    degrees: i64,
    spawn_flags: i64 = 0,
    entry: EditorNumber | None = None,
) -> Actor | None:
    """SpawnMapThing. None if the class declines."""
    kind = _shown(world, replacement_of(world, kind), x, y)
    if has_flag(kind.defaults, flags.ISMONSTER) and world.game.settings.number("sv_nomonsters"):
        return None
    function = world.override(kind.defaults, SHOULD_SPAWN)
    if function is not None:
        world.push_ref(kind.defaults)
        world.call(function)
        if not world.take_bool():
            return None
    actor = spawning.construct(world, kind, x, y, start_height(kind), True)
    actor.ints[at.SPAWN_ANGLE] = degrees & 0xFFFF
    actor.ints[at.SPAWN_FLAGS] = spawn_flags | FOR_EVERYONE
    find_floor_and_ceiling(world, actor, SAME_SECTOR_ONLY)
    if not actor.has(flags.ARGSDEFINED):
        # A map in Doom's format gives no special or arguments, but DoomEdNums may.
        given = entry.arguments if entry else ()
        actor.ints[at.SPECIAL] = max(entry.special, 0) if entry else 0
        for index in range(5):
            actor.ints[at.ARGS + index] = given[index] if index < len(given) else 0
    actor.angle = float(degrees)
    spawning.begin_play(world, actor)
    if not actor.is_destroyed:
        if actor.tics > 0 and not actor.has(flags.SYNCHRONIZED):
            actor.tics = 1 + world.random(SPAWN_MAP_THING) % actor.tics
        if not has_flag(kind.defaults, flags.DROPPED):
            actor.clear(flags.DROPPED)
        actor.ints[at.SPAWN_FLAGS] |= MAP_THING
        handle_spawn_flags(world, actor)
    return actor


def _shown(world: World, kind: Class, x: float, y: float) -> Class:
    """A map's thing whose first sprite does not exist becomes an Unknown."""
    first, directory = state_at(kind.defaults, at.SPAWN_STATE), world.game.settings.lumps.directory
    if first is None or directory.has_frame(world.program.sprites.text(first.sprite)):
        return kind
    print_line(world, f"{kind.name} at ({x:.1f}, {y:.1f}) has no frames")
    return world.find_class(UNKNOWN) or kind


def start_height(kind: Class) -> float:
    if has_flag(kind.defaults, flags.SPAWNCEILING):
        return spawning.ON_CEILING
    return spawning.ANY_HEIGHT if has_flag(kind.defaults, flags.SPAWNFLOAT) else spawning.ON_FLOOR


def handle_spawn_flags(world: World, actor: Actor) -> None:
    """AActor::HandleSpawnFlags."""
    given = actor.ints[at.SPAWN_FLAGS]
    if given & AMBUSH:
        actor.set(flags.AMBUSH)
    if given & DORMANT:
        spawning.activate(world, actor, None, False)
    if given & STAND_STILL:
        actor.set(flags.STANDSTILL)
    if given & NO_INFIGHTING:
        actor.set(flags.NOINFIGHTING)
    if given & FRIENDLY:
        actor.set(flags.FRIENDLY)
        if actor.has(flags.COUNTKILL):
            actor.clear(flags.COUNTKILL)
            world.level.ints[level_slots.TOTAL_MONSTERS] -= 1
    if given & 0x281800:
        world.cannot("the spawn flags for shadows, secrets and counting")


def respawn(world: World, corpse: Actor) -> None:
    """P_NightmareRespawn."""
    corpse.ints[at.SKILL_RESPAWN_COUNT] += 1
    x, y = corpse.floats[at.SPAWN_POINT], corpse.floats[at.SPAWN_POINT + 1]
    above, height = corpse.floats[at.SPAWN_POINT + 2], start_height(corpse.kind)
    actor = spawning.construct(world, corpse.kind, x, y, height, True)
    actor.health = spawning.spawn_health(world, corpse)
    if height == spawning.ON_FLOOR:
        actor.z = min(max(actor.z + above, actor.floor_z), actor.ceiling_z - actor.height)
    elif height == spawning.ON_CEILING:
        actor.z -= above
    if not check_position(world, actor, x, y, Spot(actor), True):
        clear_counters(world, actor)
        destroy(world, actor)
        return
    z = actor.z
    actor.floats[at.SPAWN_POINT + 2] = above
    for slot in (at.SPAWN_ANGLE, at.TRANSLATION, at.SKILL_RESPAWN_COUNT):
        actor.ints[slot] = corpse.ints[slot]
    actor.ints[at.SPAWN_FLAGS] = corpse.ints[at.SPAWN_FLAGS] & ~DORMANT
    actor.angle = float(corpse.ints[at.SPAWN_ANGLE])
    handle_spawn_flags(world, actor)
    actor.ints[at.REACTION_TIME] = 18
    copy_friendliness(world, actor, corpse, False, True)
    spawn_teleport_fog(world, corpse, corpse.x, corpse.y, corpse.z, True, True)
    spawn_teleport_fog(world, corpse, x, y, z, False, True)
    destroy(world, corpse)


def restore_position(world: World, actor: Actor) -> None:
    """AActor::RestoreSpecialPosition."""
    actor.x, actor.y = actor.floats[at.SPAWN_POINT], actor.floats[at.SPAWN_POINT + 1]
    link(world.level, actor, True)
    find_floor_and_ceiling(world, actor, ONLY_SPAWN_POSITION)
    room = actor.ceiling_z - actor.height - actor.floor_z
    if actor.has(flags.SPAWNCEILING):
        actor.z = actor.ceiling_z - actor.height - actor.floats[at.SPAWN_POINT + 2]
    elif not actor.has(flags.SPAWNFLOAT):
        actor.z = actor.floats[at.SPAWN_POINT + 2] + actor.floor_z
    elif room > 48:
        actor.z = (room - 40) * float(world.random(RESTORE_POSITION)) / 256 + actor.floor_z + 40
    else:
        actor.z = actor.floor_z
    actor.z = max(actor.z, actor.floor_z)
    if actor.has(flags.SOLID) and actor.top > actor.ceiling_z:
        actor.z = actor.ceiling_z - actor.height
    spawning.clear_interpolation(actor)
