"""The Icon of Sin, and Commander Keen."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.relations import copy_friendliness
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.queries import run_special
from painchance.engines.zdoom.sim.built_in.actions.things import GET_SPOT_STATE, weight_of
from painchance.engines.zdoom.sim.physics.teleport import teleport_move
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.thinker import ThinkerIterator
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.actorinfo import DropItem
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.maths import to_int, wrap
from painchance.engines.zdoom.vm.states import find_state

SCREAM: Final = handles.generator("BrainScream")
EXPLODE: Final = handles.generator("BrainExplode")
SPAWN_FLY: Final = handles.generator("pr_spawnfly")
NEXT_SPOT: Final = handles.hook("SpotState.GetNextInList")
LOOK_FOR_PLAYERS: Final = handles.hook("Actor.LookForPlayers")
ROCKET: Final = handles.kind("Rocket")
BOSS_TARGET: Final = handles.kind("BossTarget")
SPAWN_SHOT: Final = handles.kind("SpawnShot")
SPAWN_FIRE: Final = handles.kind("SpawnFire")

DOOR_OPEN: Final = 11
# What a cube brings, each after the first roll that is too high for it.
BROOD: Final = [
    (50, "doomimp"), (90, "demon"), (120, "spectre"), (130, "painelemental"), (160, "cacodemon"),
    (162, "archvile"), (172, "revenant"), (192, "arachnotron"), (222, "fatso"), (246, "hellknight"),
    (256, "baronofhell"),
]  # fmt: skip


def _burst(world: World, x: float, y: float) -> None:
    z = 1 / 512 + float(2 * world.random(EXPLODE))
    rocket = calls.spawn(world, world.find_class(ROCKET), x, y, z, False)
    if rocket is not None:
        rocket.vel_z = float(world.random(SCREAM)) / 128
        set_state(world, rocket, find_state(rocket.kind, ["brainexplode"]))
        rocket.clear(flags.ROCKETTRAIL)
        rocket.ints[at.DAMAGE], rocket.refs[at.DAMAGE_FUNCTION] = 0, None
        rocket.tics = max(rocket.tics - world.rng(SCREAM).between(0, 7), 1)


def brain_scream(world: World) -> None:
    brain = world.take_actor()
    for offset in range(-196, 320, 8):
        _burst(world, brain.x + offset, brain.y - 320)


def brain_explode(world: World) -> None:
    actor = world.take_actor()
    _burst(world, actor.x + float(world.rng(EXPLODE).random2()) / 32, actor.y)


def _next_spot(world: World) -> Actor | None:
    calls.plain(world, world.level, GET_SPOT_STATE)
    spots = world.take_object()
    world.push_ref(spots)
    world.push_class(world.find_class(BOSS_TARGET))
    world.push_bool(world.skill.easy_boss_brain)
    calls.finish(world, spots, NEXT_SPOT, 2)
    return world.take_actor_or_none()


def brain_spit(world: World) -> None:
    eye, kind = world.take_actor(), world.take_class() or world.find_class(SPAWN_SHOT)
    spot = _next_spot(world)
    cube = None if spot is None else calls.missile_at(world, eye, spot, kind)
    if spot is None or cube is None:
        return
    cube.put(flags.NOINTERACTION, cube.has(flags.NOCLIP))
    cube.set(flags.BOSSCUBE)
    cube.target, cube.master = spot, eye
    flight = 0.0
    if abs(cube.vel_y) > abs(cube.vel_x):
        flight = (spot.y - eye.y) / cube.vel_y
    elif cube.vel_x != 0:
        flight = (spot.x - eye.x) / cube.vel_x
    cube.ints[at.SPECIAL2] = wrap(to_int(flight) + world.map_time)


def _has_arrived(world: World, cube: Actor) -> bool:
    if cube.ints[at.SPECIAL2] != 0:
        return cube.ints[at.SPECIAL2] <= world.map_time
    if cube.ints[at.REACTION_TIME] == 0:
        return False
    cube.ints[at.REACTION_TIME] = wrap(cube.ints[at.REACTION_TIME] - 1)
    return cube.ints[at.REACTION_TIME] == 0


def _drops(actor: Actor | None) -> list[DropItem]:
    info = None if actor is None else actor.kind.info
    return [] if info is None else info.drop_items


def _choose(world: World, cube: Actor) -> Class | None:
    listed, kind = _drops(cube) or _drops(cube.master), None
    if listed:
        total: i64 = 0
        for it in listed:
            total += 0 if it.name == 0 else weight_of(it)
        # The roll can equal the total, and then the last one is taken.
        left = world.rng(SPAWN_FLY).between(0, total)
        for it in listed:
            left -= 0 if it.name == 0 else weight_of(it)
            kind = calls.class_named(world, it.name)
            if left < 0:
                break
    if kind is not None:
        return kind
    roll = int(world.random(SPAWN_FLY))
    return world.program.classes.get(next(key for end, key in BROOD if roll < end))


def _hatch(world: World, cube: Actor, spot: Actor) -> None:
    eye = cube.master
    made = calls.spawn(world, _choose(world, cube), spot.x, spot.y, spot.z)
    if made is None:
        return
    if eye is not None:
        copy_friendliness(world, made, eye, False, True)
    made.refs[at.LAST_HEARD] = made.sector.ref(sector_slots.SOUND_TARGET)
    if made.refs[at.SEE_STATE] is not None:
        world.push_ref(made)
        world.push_bool(True)
        calls.finish(world, made, LOOK_FOR_PLAYERS, 1)
        if world.take_bool():
            set_state(world, made, state_at(made, at.SEE_STATE))
    if not made.is_destroyed:
        teleport_move(world, made, made.x, made.y, made.z, True)
    made.set(flags.BOSSSPAWNED)


def _fly(world: World, cube: Actor, fog: Class | None) -> None:
    spot = cube.target
    if spot is not None:
        if not _has_arrived(world, cube):
            return
        calls.spawn(world, fog or world.find_class(SPAWN_FIRE), spot.x, spot.y, spot.z)
        _hatch(world, cube, spot)
    destroy(world, cube)


def spawn_fly(world: World) -> None:
    _fly(world, world.take_actor(), world.take_class())


def spawn_sound(world: World) -> None:
    _fly(world, world.take_actor(), None)


def keen_die(world: World) -> None:
    keen, tag = world.take_actor(), world.take_int()
    world.push_ref(keen)
    world.push_bool(False)
    calls.finish(world, keen, calls.NO_BLOCKING, 1)
    world.spend(world.thinkers.count)
    others = ThinkerIterator(PLAIN, world.thinkers, keen.kind, -1)
    other = others.next(True)
    while other is not None:
        if other is not keen and other.ints[at.HEALTH] > 0:
            return
        other = others.next(True)
    run_special(world, keen, DOOR_OPEN, [int(tag), 16])


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_brainscream": brain_scream,
    "actor.a_brainexplode": brain_explode,
    "actor.a_brainspit": brain_spit,
    "actor.a_spawnfly": spawn_fly,
    "actor.a_spawnsound": spawn_sound,
    "actor.a_keendie": keen_die,
}
