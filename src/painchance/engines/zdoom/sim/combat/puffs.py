"""Puffs and blood."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat.common import library_function
from painchance.engines.zdoom.sim.physics.impact import CRASH, EXTREME_DEATH, SKY_DEATH, mark_hit
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import find_state

HIT_THING: Final = 1
MELEE_RANGE: Final = 2
HIT_BLEEDER: Final = 8
NO_RANDOM_Z: Final = 16
HIT_SKY: Final = 32

SPAWN_PUFF: Final = handles.generator("SpawnPuff")
SPAWN_BLOOD: Final = handles.generator("SpawnBlood")
SPLATTER: Final = handles.generator("BloodSplatter")
AXE_SPLATTER: Final = handles.generator("FAxeSplatter")
GET_BLOOD_TYPE: Final = handles.hook("Actor.GetBloodType")


def spawn_puff(
    world: World,
    source: Actor,
    kind: Class,
    x: float,
    y: float,
    z: float,
    angle: float,
    options: i64,
    victim: Actor | None = None,
) -> Actor | None:
    """P_SpawnPuff."""
    if not options & NO_RANDOM_Z:
        z += float(world.rng(SPAWN_PUFF).random2()) / 64
    puff = spawn(world, kind, x, y, z)
    if puff is None:
        return None
    if puff.has(flags.RANDOMIZE) and puff.tics > 0:
        puff.tics = max(puff.tics - (world.random(SPAWN_PUFF) & 3), 1)
    if victim is not None:
        mark_hit(puff, victim)
    if puff.has(flags.PUFFGETSOWNER):
        puff.target = source
    puff.refs[at.DAMAGE_SOURCE] = source
    puff.angle = angle + 180
    puff.set(flags.ISPUFF)
    state = find_state(puff.kind, SKY_DEATH, True) if options & HIT_SKY else None
    if state is None and not options & HIT_THING:
        state = find_state(puff.kind, CRASH)
    if state is None and options & HIT_BLEEDER:
        state = find_state(puff.kind, EXTREME_DEATH, True)
    if state is None and options & MELEE_RANGE:
        state = state_at(puff, at.MELEE_STATE)
    if state is not None:
        set_state(world, puff, state)
    return puff


def _blood_type(world: World, victim: Actor, which: i64) -> Class | None:
    function = library_function(world, victim, GET_BLOOD_TYPE)
    if function is None:
        return None
    world.push_ref(victim)
    world.push_int(which)
    world.call(function)
    return world.take_class()


def _drop(
    world: World, victim: Actor, kind: Class | None, x: float, y: float, z: float
) -> Actor | None:
    blood = None if kind is None else spawn(world, kind, x, y, z, False)
    if blood is not None and not blood.has(flags.DONTTRANSLATE):
        blood.ints[at.TRANSLATION] = victim.ints[at.BLOOD_TRANSLATION]
    return blood


def spawn_blood(
    world: World, victim: Actor, x: float, y: float, z: float, angle: float, damage: i64
) -> Actor | None:
    """P_SpawnBlood."""
    kind, rng = _blood_type(world, victim, 0), world.rng(SPAWN_BLOOD)
    blood = _drop(world, victim, kind, x, y, z + float(rng.random2()) / 64)
    if blood is None:
        return None
    blood.vel_z, blood.angle = 2.0, angle
    if blood.has(flags.PUFFGETSOWNER):
        blood.target = victim
    blood.tics = max(blood.tics - (rng.draw() & 3), 1)
    first = state_at(blood, at.SPAWN_STATE)
    info = None if first is None else first.owner.info
    if damage <= 12 and first is not None and info is not None and first.owner.key != "actor":
        index = min(first.index + (2 if damage < 9 else 1), len(info.states) - 1)
        if index > first.index:
            set_state(world, blood, info.states[index])
    return blood


def splatter_blood(world: World, victim: Actor, x: float, y: float, z: float, is_axe: bool) -> None:
    """P_BloodSplatter, or P_BloodSplatter2."""
    kind = _blood_type(world, victim, 2 if is_axe else 1)
    if is_axe:
        x += float(world.random(AXE_SPLATTER) - 128) / 32
        y += float(world.random(AXE_SPLATTER) - 128) / 32
    blood = _drop(world, victim, kind, x, y, z)
    if blood is not None:
        blood.target = victim
        if not is_axe:
            blood.vel_x = float(world.rng(SPLATTER).random2()) / 64
            blood.vel_y = float(world.rng(SPLATTER).random2()) / 64
            blood.vel_z = 3.0
