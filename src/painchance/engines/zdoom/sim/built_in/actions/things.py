"""FastProjectile, RandomSpawner and the other actors that mods of any game build on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors import spawning
from painchance.engines.zdoom.sim.actors.map_things import DORMANT, handle_spawn_flags
from painchance.engines.zdoom.sim.actors.relations import copy_friendliness, set_velocity
from painchance.engines.zdoom.sim.actors.removal import destroy, set_tid
from painchance.engines.zdoom.sim.actors.replacement import replacee_of, replacement_of
from painchance.engines.zdoom.sim.actors.spawning import activate
from painchance.engines.zdoom.sim.actors.states import check_no_delay, set_state
from painchance.engines.zdoom.sim.actors.tick import is_frozen, tick_actor
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.attacks import (
    MISSILE_HEIGHT,
    MISSILE_NAME,
)
from painchance.engines.zdoom.sim.built_in.actions.setters import is_moving
from painchance.engines.zdoom.sim.built_in.actions.spawns import SPECIAL_SLOTS
from painchance.engines.zdoom.sim.built_in.actions.wounds import BOSS_DEATH
from painchance.engines.zdoom.sim.built_in.items.item import meta_of
from painchance.engines.zdoom.sim.fields import get_int
from painchance.engines.zdoom.sim.natives import objects
from painchance.engines.zdoom.sim.natives.variables import variable
from painchance.engines.zdoom.sim.physics.bounce import hits_sky_wall
from painchance.engines.zdoom.sim.physics.impact import explode_missile, hit_floor
from painchance.engines.zdoom.sim.physics.moves import MAY_DROP, try_move
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import SKY, World, WorldNative
from painchance.engines.zdoom.vm.actorinfo import DropItem
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.states import find_state

RANDOM_SPAWN: Final = handles.generator("randomspawn")
EFFECT: Final = handles.hook("FastProjectile.Effect")
EXPLODE_MISSILE: Final = handles.hook("Actor.ExplodeMissile")
CHOOSE_SPAWN: Final = handles.hook("RandomSpawner.ChooseSpawn")
POST_SPAWN: Final = handles.hook("RandomSpawner.PostSpawn")
GET_SPOT_STATE: Final = handles.hook("LevelLocals.GetSpotState")
ADD_SPOT: Final = handles.hook("SpotState.AddSpot")
REMOVE_SPOT: Final = handles.hook("SpotState.RemoveSpot")
RANDOM_SPAWNER: Final = handles.kind("RandomSpawner")
UNKNOWN: Final = handles.kind("Unknown")
UNKNOWN_NAME: Final = handles.name("Unknown")

LEAST_SPEED: Final = 1 / 65536
MOST_SPAWNERS: Final = 32  # one from another
SECRET: Final = 0x80000  # MTF_
INHERITED_INTS: Final = [at.SPAWN_ANGLE, at.SPECIAL1, at.SPECIAL2, *SPECIAL_SLOTS]
INHERITED_FLOATS: Final = [at.ANGLE, at.PITCH, at.ROLL, *range(at.SPAWN_POINT, at.SPAWN_POINT + 3)]
STAT_DLIGHT: Final = 42


def leave_trail(world: World) -> None:
    missile = world.take_actor()
    meta = meta_of(missile)
    kind = calls.class_named(world, world.int_field(meta, MISSILE_NAME))
    if kind is None:
        return
    z = max(missile.z - 8, missile.floor_z) + world.float_field(meta, MISSILE_HEIGHT)
    trail = calls.spawn(world, kind, missile.x, missile.y, z)
    if trail is not None:
        trail.target = (missile.target if missile.has(flags.GETOWNER) else None) or missile
        trail.angle, trail.pitch = missile.angle, missile.pitch


def _steps(world: World, missile: Actor) -> i64:
    """Eight, or as many more as keep each step shorter than the missile."""
    across, count = max(abs(missile.vel_x), abs(missile.vel_y)), 8
    while (missile.radius > 0 and across >= missile.radius * count) or (
        missile.height > 0 and abs(missile.vel_z) >= missile.height * count
    ):
        world.spend(100 * count)
        count *= 2
    return count


def _hit_obstacle(world: World, missile: Actor, spot: Spot) -> None:
    line = spot.ceiling_line
    if line is not None and hits_sky_wall(missile, line) and not missile.has(flags.SKYEXPLODE):
        destroy(world, missile)
        return
    world.push_ref(missile)
    world.push_ref(missile.blocking_line)
    world.push_ref(missile.ref(at.BLOCKING_MOBJ))
    calls.finish(world, missile, EXPLODE_MISSILE, 2)


def _hits_plane(world: World, missile: Actor) -> bool:
    is_down = missile.z <= missile.floor_z
    if not is_down and missile.top <= missile.ceiling_z:
        return False
    picture = missile.ints[at.FLOOR_PIC if is_down else at.CEILING_PIC]
    if picture == SKY and not missile.has(flags.SKYEXPLODE):
        destroy(world, missile)
        return True
    missile.z = missile.floor_z if is_down else missile.ceiling_z - missile.height
    if is_down:
        hit_floor(world, missile)
    explode_missile(world, missile)
    return True


def _flies_on(world: World, missile: Actor) -> bool:
    count = _steps(world, missile)
    is_upright = missile.vel_x == 0 and missile.vel_y == 0
    if is_upright and missile.has(flags.MISSILE) and not missile.is_zero_damage:
        set_velocity(missile, LEAST_SPEED, missile.angle)
    parts = float(count)
    x, y, z = missile.vel_x / parts, missile.vel_y / parts, missile.vel_z / parts
    rips, goes_across = missile.has(flags.RIPPER), x != 0 or y != 0
    ripped: list[Actor] | None = None
    for step in range(count):
        # Eight times in a tic it leaves its trail, and may rip the same actors again.
        ends_an_eighth = (step + 1) % (count >> 3) == 0
        if goes_across:
            spot = Spot(missile)
            spot.is_ripping, spot.ripped = rips, None if ends_an_eighth else ripped
            if not try_move(world, missile, missile.x + x, missile.y + y, MAY_DROP, spot):
                _hit_obstacle(world, missile, spot)
                return False
            ripped = spot.ripped
        missile.z += z
        if _hits_plane(world, missile):
            return False
        if goes_across and ends_an_eighth:
            world.invoke(missile, EFFECT)
    return True


def tick_fast(world: World) -> None:
    missile = world.take_actor()
    spawning.clear_interpolation(missile)
    if is_frozen(world, missile):
        return
    is_aloft = missile.z != missile.floor_z and missile.z != missile.ceiling_z - missile.height
    if (is_aloft or is_moving(missile)) and not _flies_on(world, missile):
        return
    if not check_no_delay(world, missile):
        return
    if missile.tics > 0:
        missile.tics -= 1
    state = missile.state
    if missile.tics == 0 and state is not None:
        set_state(world, missile, state.next)


def _is_monster(world: World, name: i64) -> bool:
    kind = calls.class_named(world, name)
    return kind is not None and has_flag(kind.defaults, flags.ISMONSTER)


def is_monster(world: World) -> None:
    world.push_bool(_is_monster(world, get_int(world.take_object(), "name")))


def weight_of(choice: DropItem) -> i64:
    return 1 if choice.amount < 0 else choice.amount


def choose_spawn(world: World) -> None:
    info, is_peaceful = world.take_object().kind.info, variable(world, "sv_nomonsters").number != 0
    choices = [
        it
        for it in ([] if info is None else info.drop_items)
        if it.name != 0 and not (is_peaceful and _is_monster(world, it.name))
    ]
    total: i64 = 0
    for it in choices:
        total += weight_of(it)
    if total > 0:
        left = world.rng(RANDOM_SPAWN).between(0, total - 1)
        for it in choices:
            left -= weight_of(it)
            if left < 0:
                world.push_int(it.name if world.random(RANDOM_SPAWN) <= it.probability else 0)
                return
    world.push_int(0)


def _give_up(world: World, spawner: Actor) -> None:
    calls.spawn(world, world.find_class(UNKNOWN), spawner.x, spawner.y, spawner.z, False)
    destroy(world, spawner)


def begin_spawner(world: World) -> None:
    """It keeps its choice as its species, and flies as that would until it is replaced."""
    spawner = world.take_actor()
    spawning.base_begin_play(world, spawner)
    calls.plain(world, spawner, CHOOSE_SPAWN)
    name = world.take_int()
    kind = calls.class_named(world, name)
    if name == world.name(UNKNOWN_NAME):
        _give_up(world, spawner)
    elif name == 0:
        destroy(world, spawner)
    elif kind is None:
        missing = world.program.names.text(name)
        print_line(world, f"{spawner.kind.name} chose {missing}, which is not an actor")
        spawner.ints[at.SPECIES] = 0
    else:
        kind = replacement_of(world, kind)
        spawner.ints[at.SPECIES] = world.program.names.number(kind.name)
        spawner.speed = kind.defaults.floats[at.SPEED]
        for flag in (flags.MISSILE, flags.SEEKERMISSILE, flags.SPECTRAL):
            if has_flag(kind.defaults, flag):
                spawner.set(flag)


def _make_choice(world: World, spawner: Actor, kind: Class) -> Actor | None:
    x, y, z, shooter = spawner.x, spawner.y, spawner.z, spawner.target
    quarry = None if shooter is None else shooter.target
    if shooter is None or quarry is None or not spawner.has(flags.MISSILE):
        return calls.spawn(world, kind, x, y, z, False)
    if spawner.tracer is None and spawner.has(flags.SEEKERMISSILE):
        spawner.tracer = quarry
    return calls.unchecked_missile(world, shooter, x, y, z, quarry, kind)


def _pass_on(world: World, spawner: Actor, made: Actor) -> None:
    for slot in INHERITED_INTS:
        made.ints[slot] = spawner.ints[slot]
    for slot in INHERITED_FLOATS:
        made.floats[slot] = spawner.floats[slot]
    # The level has counted the secret already.
    options = spawner.ints[at.SPAWN_FLAGS]
    made.ints[at.SPAWN_FLAGS] = options & ~SECRET
    handle_spawn_flags(world, made)
    made.ints[at.SPAWN_FLAGS] = options
    made.put(flags.COUNTSECRET, options & SECRET != 0)
    set_tid(world, made, spawner.ints[at.TID])
    made.vel_x, made.vel_y, made.vel_z = spawner.vel_x, spawner.vel_y, spawner.vel_z
    made.target, made.master, made.tracer = spawner.target, spawner.master, spawner.tracer
    copy_friendliness(world, made, spawner, False, True)
    if spawner.health != spawning.spawn_health(world, spawner):
        made.health = spawner.health
    if not spawner.has(flags.DROPPED):
        made.clear(flags.DROPPED)
    up, room = spawner.floats[at.SPAWN_POINT + 2], made.ceiling_z - made.height - made.floor_z
    if made.has(flags.SPAWNCEILING):
        made.z = made.ceiling_z - made.height - up
    elif made.has(flags.SPAWNFLOAT):
        if room > 48:
            made.z = (room - 40) * float(world.random(RANDOM_SPAWN)) / 256 + made.floor_z + 40
        made.z += up


def replace_spawner(world: World) -> None:
    spawner = world.take_actor()
    spawner.set(flags.HANDLENODELAY)
    if spawner.ints[at.BOUNCE_COUNT] >= MOST_SPAWNERS:
        _give_up(world, spawner)
        return
    kind = calls.class_named(world, spawner.ints[at.SPECIES])
    made = None if kind is None else _make_choice(world, spawner, kind)
    if made is None:
        destroy(world, spawner)
        return
    _pass_on(world, spawner, made)
    if world.is_a(made, RANDOM_SPAWNER):
        spawner.ints[at.BOUNCE_COUNT] += 1
        made.ints[at.BOUNCE_COUNT] = spawner.ints[at.BOUNCE_COUNT]
    elif made.has(flags.MISSILE):
        calls.check_missile(world, made, 0.0)
    # It stays to do what the death of a boss does.
    stays = False
    for it in (made, replacee_of(world, spawner.kind).defaults):
        stays = stays or has_flag(it, flags.BOSSDEATH) or has_flag(it, flags.BOSS)
    world.push_ref(spawner)
    world.push_ref(made)
    calls.finish(world, spawner, POST_SPAWN, 1)
    if stays:
        spawner.tracer = made
    else:
        destroy(world, spawner)


def tick_spawner(world: World) -> None:
    spawner = world.take_actor()
    tick_actor(world, spawner)
    boss = spawner.tracer
    if boss is None or boss.health <= 0:
        calls.plain(world, spawner, BOSS_DEATH)
        destroy(world, spawner)


def _go_to(label: str) -> WorldNative:
    def switch(world: World) -> None:
        actor = world.take_actor()
        set_state(world, actor, find_state(actor.kind, [label]))

    return switch


def _list_spot(world: World, spot: Actor, hook: i64) -> None:
    calls.plain(world, world.level, GET_SPOT_STATE)
    spots = world.take_object()
    world.push_ref(spots)
    world.push_ref(spot)
    calls.finish(world, spots, hook, 1)


def begin_spot(world: World) -> None:
    spot = world.take_actor()
    _list_spot(world, spot, ADD_SPOT)
    spawning.base_begin_play(world, spot)


def end_spot(world: World) -> None:
    _list_spot(world, world.take_actor(), REMOVE_SPOT)


def begin_light(world: World) -> None:
    world.change_statnum(world.take_actor(), STAT_DLIGHT)


def _light_switch(is_on: bool) -> WorldNative:
    return lambda world: world.take_actor().put(flags.DORMANT, not is_on)


def start_light(world: World) -> None:
    light = world.take_actor()
    light.set(flags.HANDLENODELAY)
    if not light.ints[at.SPAWN_FLAGS] & DORMANT:
        activate(world, light, light, True)


NATIVES: Final[dict[str, WorldNative]] = {
    "fastprojectile.effect": leave_trail,
    "fastprojectile.tick": tick_fast,
    "randomspawner.ismonster": is_monster,
    "randomspawner.choosespawn": choose_spawn,
    "randomspawner.beginplay": begin_spawner,
    "randomspawner.postbeginplay": replace_spawner,
    "randomspawner.tick": tick_spawner,
    "specialspot.beginplay": begin_spot,
    "specialspot.ondestroy": end_spot,
    "switchabledecoration.activate": _go_to("active"),
    "switchabledecoration.deactivate": _go_to("inactive"),
    "teleportfog.postbeginplay": objects.post_begin_play,
    "dynamiclight.beginplay": begin_light,
    "dynamiclight.postbeginplay": start_light,
    "dynamiclight.activate": _light_switch(True),
    "dynamiclight.deactivate": _light_switch(False),
}
