"""What an expression can read from an actor, and write to it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import states
from painchance.engines.zdoom.fixed.sim.actor import actor_of
from painchance.engines.zdoom.fixed.sim.units import degrees_of, fixed, real, turn, whole
from painchance.engines.zdoom.fixed.vm import code as codes

if TYPE_CHECKING:
    from painchance.engines.zdoom.fixed.vm.code import Call, Code

FLAG: Final = "(flag)"  # `number` is its place in `marks`, or less than 0 for one of Doom's

# Any other name is a variable, which starts at 0. These are those that the engine has too.
WHOLE: Final = ("health", "mass", "damage", "reactiontime", "tics", "painthreshold", "threshold")
REAL: Final = (
    *("x", "y", "z", "velx", "vely", "velz", "angle", "pitch", "alpha", "scalex", "scaley"),
    *("floorz", "ceilingz", "height", "radius", "speed", "gravity", "meleerange"),
)
WRITABLE: Final = (
    *("velx", "vely", "velz", "angle", "pitch", "alpha", "scalex", "scaley", "speed", "gravity"),
    *("mass", "reactiontime", "painthreshold", "threshold"),
)


def has_flag(thing: Thing, place: i64) -> bool:
    return thing.flags >> ~place & 1 != 0 if place < 0 else actor_of(thing).has(place)


def set_flag(world: World, thing: Thing, place: i64, on: bool) -> None:
    if place < 0:
        bit = i64(1) << ~place
        thing.flags = thing.flags | bit if on else thing.flags & ~bit
    else:
        actor_of(thing).put(place, on)
        states.enlist(world, thing)


def _key(call: Call, code: Code) -> str:
    if not code.parts:
        return code.text
    return f"{code.text}[{whole(codes.evaluate(call, code.parts[0]))}]"


def read(call: Call, code: Code) -> float:
    name = code.text
    thing = call.thing
    actor = call.actor
    if name == FLAG:
        return 1.0 if has_flag(thing, whole(code.number)) else 0.0
    if name in WHOLE:
        return float(_whole_field(call, name))
    if name not in REAL:
        key = _key(call, code)
        variables = actor.owned().variables
        if name == "args" and key not in variables:
            index = int(key[5:-1])
            return actor.traits.args[index] if 0 <= index < len(actor.traits.args) else 0.0
        return variables.get(key, 0.0)
    if name == "angle" or name == "pitch":
        return degrees_of(thing.angle) if name == "angle" else actor.pitch
    if name == "scalex" or name == "scaley":
        return actor.scale_x if name == "scalex" else actor.scale_y
    if name == "speed" or name == "gravity":
        return actor.speed if name == "speed" else actor.gravity
    return actor.alpha if name == "alpha" else real(_fixed_field(thing, name))


def _whole_field(call: Call, name: str) -> i64:
    thing = call.thing
    if name == "health" or name == "damage":
        return thing.health if name == "health" else thing.damage
    if name == "mass" or name == "painthreshold":
        return call.actor.mass if name == "mass" else call.actor.pain_threshold
    if name == "tics" or name == "threshold":
        return thing.tics if name == "tics" else thing.threshold
    return thing.reaction_time


def _fixed_field(thing: Thing, name: str) -> i64:
    if name == "x" or name == "y":
        return thing.x if name == "x" else thing.y
    if name == "velx" or name == "vely":
        return thing.momx if name == "velx" else thing.momy
    if name == "z" or name == "velz":
        return thing.z if name == "z" else thing.momz
    if name == "floorz" or name == "ceilingz":
        return thing.floor if name == "floorz" else thing.ceiling
    if name == "height" or name == "radius":
        return thing.height if name == "height" else thing.radius
    return thing.kind.melee_range


def write(call: Call, code: Code, value: float) -> None:
    name = code.text
    thing = call.thing
    actor = call.actor
    if name == FLAG:
        set_flag(call.world, thing, whole(code.number), value != 0.0)
    elif name not in WRITABLE:
        actor.owned().variables[_key(call, code)] = value
    elif name == "velx":
        thing.momx = fixed(value)
    elif name == "vely":
        thing.momy = fixed(value)
    elif name == "velz":
        thing.momz = fixed(value)
    elif name == "angle":
        thing.angle = turn(value)
    elif name == "pitch":
        actor.pitch = value
    elif name == "alpha":
        actor.alpha = value
    elif name == "scalex":
        actor.scale_x = value
    elif name == "scaley":
        actor.scale_y = value
    elif name == "speed":
        actor.speed = value
    elif name == "gravity":
        actor.gravity = value
    elif name == "mass":
        actor.mass = whole(value)
    elif name == "reactiontime":
        thing.reaction_time = whole(value)
    elif name == "threshold":
        thing.threshold = whole(value)
    else:
        actor.pain_threshold = whole(value)
