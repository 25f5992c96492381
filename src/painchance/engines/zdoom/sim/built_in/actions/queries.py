"""Small questions about an actor, the level and console variables."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import angle_to
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.natives import actors, variables
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.world import TICRATE, World, WorldNative
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.actorinfo import DOOM

EXECUTE_SPECIAL: Final = handles.hook("LevelLocals.ExecuteSpecial")
RELATIVE: Final = 1
SWITCH: Final = 2


def _truncated(count: i64, size: i64) -> i64:
    return -(-count // size) if count < 0 else count // size


def tics_to_seconds(world: World) -> None:
    world.push_int(_truncated(world.take_int(), TICRATE))


def time_formatted(world: World) -> None:
    slot = level_slots.TOTAL_TIME if world.take_bool() else level_slots.TIME
    seconds = world.level.ints[slot] // TICRATE
    world.push_text(f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}")


def game_type(world: World) -> None:
    world.push_int(DOOM)


def get_age(world: World) -> None:
    born = world.take_actor().ints[at.SPAWN_TIME]
    world.push_int(world.level.ints[level_slots.TOTAL_TIME] - born)


def get_level_spawn_time(world: World) -> None:
    born = world.take_actor().ints[at.SPAWN_TIME]
    world.push_int(born - world.level.ints[level_slots.TOTAL_TIME] + world.time)


def accuracy_factor(world: World) -> None:
    steps = _truncated(maths.wrap(world.take_actor().ints[at.ACCURACY] * 5), 100)
    one: i64 = 1
    world.push_float(1.0 / float(maths.wrap(one << (steps & 31))))


def bob_sin(world: World) -> None:
    world.push_float(maths.sine(world.take_float() * (180 / 32)) * 8)


def pitch_to(world: World) -> None:
    actor, other = world.take_actor(), world.take_actor()
    start = actor.z - actor.floats[at.FLOOR_CLIP] + world.take_float()
    end = other.z - other.floats[at.FLOOR_CLIP] + world.take_float()
    run = maths.length2(other.x - actor.x, other.y - actor.y)
    world.push_float(-maths.atan2(end - start, run))


def is_pointer_equal(world: World) -> None:
    actor, one, other = world.take_actor(), world.take_int(), world.take_int()
    world.push_bool(pick(world, actor, one) is pick(world, actor, other))


def check_class(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    selector, or_descendant = world.take_int(), world.take_bool()
    it = pick(world, actor, selector)
    if it is None or kind is None:
        world.push_bool(False)
    else:
        world.push_bool(it.kind.is_a(kind) if or_descendant else it.kind is kind)


def get_distance(world: World) -> None:
    actor, with_z = world.take_actor(), world.take_bool()
    other = pick(world, actor, world.take_int()) or actor
    z = other.z - actor.z + (other.height - actor.height) / 2 if with_z else 0.0
    world.push_float(maths.length3(other.x - actor.x, other.y - actor.y, z))


def get_angle(world: World) -> None:
    actor, options = world.take_actor(), world.take_int()
    other = pick(world, actor, world.take_int())
    if other is None or other is actor:
        world.push_float(0.0)
        return
    if options & SWITCH:
        actor, other = other, actor
    angle = angle_to(actor, other)
    world.push_float(maths.deltaangle(actor.angle, angle) if options & RELATIVE else angle)


def _pointed_getter(slot: int) -> WorldNative:
    def get(world: World) -> None:
        it = pick(world, world.take_actor(), world.take_int())
        world.push_float(0.0 if it is None else it.floats[slot])

    return get


def run_special(world: World, actor: Actor, number: i64, arguments: list[int]) -> bool:
    world.push_ref(world.level)
    world.push_int(number)
    world.push_ref(actor)
    world.push_ref(None)
    world.push_bool(False)
    for it in arguments:
        world.push_int(it)
    calls.finish(world, world.level, EXECUTE_SPECIAL, 4 + len(arguments))
    return world.take_bool()


def call_special(world: World) -> None:
    actor, number = world.take_actor(), world.take_int()
    world.push_bool(run_special(world, actor, number, [int(world.take_int()) for _ in range(5)]))


NATIVES: Final[dict[str, WorldNative]] = {
    "thinker.tics2seconds": tics_to_seconds,
    "levellocals.timeformatted": time_formatted,
    "object.gametype": game_type,
    "cvar.getbool": variables.get_bool,
    "cvar.getdefaultbool": variables.get_default_bool,
    "cvar.setbool": variables.set_int,
    "actor.finduniquetid": actors.find_unique_tid,
    "actor.getage": get_age,
    "actor.getlevelspawntime": get_level_spawn_time,
    "actor.accuracyfactor": accuracy_factor,
    "actor.bobsin": bob_sin,
    "actor.pitchto": pitch_to,
    "actor.ispointerequal": is_pointer_equal,
    "actor.checkclass": check_class,
    "actor.getdistance": get_distance,
    "actor.getangle": get_angle,
    "actor.getspriteangle": _pointed_getter(at.SPRITE_ANGLE),
    "actor.getspriterotation": _pointed_getter(at.SPRITE_ROTATION),
    "actor.a_callspecial": call_special,
}
