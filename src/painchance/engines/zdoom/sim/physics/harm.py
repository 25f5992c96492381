"""How movement hurts. It goes through Actor's methods, since damage in turn moves things."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import angle_to
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World

RIPPER_BLOOD: Final = handles.generator("RipperBlood")
DAMAGE_MOBJ: Final = handles.hook("Actor.DamageMobj")
POISON_MOBJ: Final = handles.hook("Actor.PoisonMobj")
BLOOD_SPLATTER: Final = handles.hook("Actor.BloodSplatter")
GET_BLOOD_TYPE: Final = handles.hook("Actor.GetBloodType")


def hurt(
    world: World,
    victim: Actor,
    inflictor: Actor | None,
    source: Actor | None,
    damage: i64,
    damage_type: i64,
    options: i64 = 0,
    angle: float = 0.0,
) -> i64:
    """P_DamageMobj: the damage that was done."""
    function = world.virtual(victim, DAMAGE_MOBJ)
    if function is None:
        return 0
    world.push_ref(victim)
    world.push_ref(inflictor)
    world.push_ref(source)
    world.push_int(damage)
    world.push_int(damage_type)
    world.push_int(options)
    world.push_float(angle)
    world.call(function)
    return world.take_int()


def poison(world: World, victim: Actor, missile: Actor) -> None:
    function = world.virtual(victim, POISON_MOBJ)
    if function is not None:
        world.push_ref(victim)
        world.push_ref(missile)
        world.push_ref(missile.target)
        for slot in (at.POISON_DAMAGE, at.POISON_DURATION, at.POISON_PERIOD, at.POISON_DAMAGE_TYPE):
            world.push_int(missile.ints[slot])
        world.call(function)


def splatter(world: World, victim: Actor, missile: Actor) -> None:
    function = world.virtual(victim, BLOOD_SPLATTER)
    if function is not None:
        world.push_ref(victim)
        world.push_vector3(missile.x, missile.y, missile.z)
        world.push_float(angle_to(missile, victim))
        world.push_bool(False)
        world.call(function)


def rip_blood(world: World, victim: Actor, missile: Actor) -> None:
    """P_RipperBlood."""
    function = world.virtual(victim, GET_BLOOD_TYPE)
    if function is None:
        return
    world.push_ref(victim)
    world.push_int(0)
    world.call(function)
    kind, rng = world.take_class(), world.rng(RIPPER_BLOOD)
    x = missile.x + float(rng.random2()) / 16
    y = missile.y + float(rng.random2()) / 16
    z = missile.z + float(rng.random2()) / 16
    blood = None if kind is None else spawn(world, kind, x, y, z, False)
    if blood is not None:
        if blood.has(flags.PUFFGETSOWNER):
            blood.target = victim
        blood.vel_x, blood.vel_y = missile.vel_x / 2, missile.vel_y / 2
        blood.tics += rng.draw() & 3
        if not blood.has(flags.DONTTRANSLATE):
            blood.ints[at.TRANSLATION] = victim.ints[at.BLOOD_TRANSLATION]
