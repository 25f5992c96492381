"""Small things that attacks and actions share."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.removal import clear_counters, destroy
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.thinker import NO_STATNUM, ThinkerIterator
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.maths import (
    cosine,
    length3,
    sine,
)
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State, find_state

MISSILE_RANGE: Final = 2048.0
PLAYER_MISSILE_RANGE: Final = 8192.0

# The flags of damage
NO_ARMOR: Final = 1
INFLICTOR_IS_PUFF: Final = 2
THRUSTLESS: Final = 4
FORCED: Final = 8
NO_FACTOR: Final = 16
PLAYER_ATTACK: Final = 32
FOIL_INVULNERABILITY: Final = 64
FOIL_BUDDHA: Final = 128
NO_PROTECT: Final = 256
USE_ANGLE: Final = 512
NO_PAIN: Final = 1024
EXPLOSION: Final = 2048
NO_ENHANCE: Final = 4096
RAILGUN: Final = 8192


# A weapon's flags
NO_AUTOAIM: Final = 0x4000
MELEE_WEAPON: Final = 0x8000

ATTACK_Z_OFFSET: Final = handles.field("PlayerPawn.AttackZOffset")
WEAPON_FLAGS: Final = handles.field("Weapon.WeaponFlags")
INVENTORY: Final = handles.kind("Inventory")
OWNER: Final = handles.field("Inventory.Owner")


def library_function(world: World, receiver: Obj, hook: i64) -> Function | None:
    """One that the engine leaves to its scripts. It is reported if this library lacks it."""
    function = world.virtual(receiver, hook)
    if function is None:
        world.cannot(handles.HOOKS[hook])
    return function


def typed_state(
    world: World, actor: Actor, label: str, damage_type: i64, is_exact: bool = False
) -> State | None:
    """Such as Pain.Fire. The label is one word in lower case."""
    longer = label + "." + world.program.names.text(damage_type).lower()
    return find_state(actor.kind, [label, longer], is_exact)


def attack_offset(world: World, actor: Actor, more: float = 0.0) -> float:
    """AActor::AttackOffset."""
    player = actor.player
    if player is None:
        return 8 + more
    own = world.float_field(actor, ATTACK_Z_OFFSET, 8.0)
    return (own + more) * player.floats[player_slots.CROUCH_FACTOR]


def shooting_height(world: World, actor: Actor) -> float:
    return actor.center - actor.floats[at.FLOOR_CLIP] + attack_offset(world, actor)


def bob_offset(world: World, actor: Actor, part_of_tic: float = 0.0) -> float:
    """AActor::GetBobOffset."""
    if not actor.has(flags.FLOATBOB):
        return 0.0
    phase = float(actor.ints[at.FLOAT_BOB_PHASE])
    phase += float(world.time) * actor.floats[at.FLOAT_BOB_FACTOR]
    return sine((phase + part_of_tic) * (180 / 32)) * 8 * actor.floats[at.FLOAT_BOB_STRENGTH]


def distance_3d(one: Actor, other: Actor) -> float:
    return length3(one.x - other.x, one.y - other.y, one.z - other.z)


def thrust(actor: Actor, speed: float, angle: float) -> None:
    actor.vel_x += speed * cosine(angle)
    actor.vel_y += speed * sine(angle)


def weapon_of(actor: Actor) -> Actor | None:
    player = actor.player
    return None if player is None else player.ready_weapon


def weapon_has(actor: Actor, flag: i64) -> bool:
    """One of Actor's flags."""
    weapon = weapon_of(actor)
    return weapon is not None and weapon.has(flag)


def weapon_flags(world: World, actor: Actor) -> i64:
    weapon = weapon_of(actor)
    return 0 if weapon is None else world.int_field(weapon, WEAPON_FLAGS)


def cheats_of(actor: Actor) -> i64:
    player = actor.player
    return 0 if player is None else player.cheats


def is_missile(actor: Actor, or_was: bool) -> bool:
    return actor.has(flags.MISSILE) or (or_was and has_flag(actor.kind.defaults, flags.MISSILE))


def is_on_map(world: World, actor: Actor) -> bool:
    """IsMapActor."""
    return not world.is_a(actor, INVENTORY) or world.ref_field(actor, OWNER) is None


def remove_thing(world: World, actor: Actor) -> None:
    """P_RemoveThing."""
    if actor.own_player is None and is_on_map(world, actor):
        clear_counters(world, actor)
        destroy(world, actor)


def all_actors(world: World) -> ThinkerIterator:
    world.spend(world.thinkers.count)
    kind = world.game.struct("actor")
    return ThinkerIterator(kind, world.thinkers, kind, NO_STATNUM)


def next_actor(actors: ThinkerIterator) -> Actor | None:
    found = actors.next()
    return found if isinstance(found, Actor) else None


def show_stealth(actor: Actor, direction: i64) -> None:
    if actor.has(flags.STEALTH):
        actor.ints[at.VIS_DIR] = direction
