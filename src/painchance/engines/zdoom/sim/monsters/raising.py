"""Brings corpses back to life."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors import map_things
from painchance.engines.zdoom.sim.actors.relations import (
    copy_friendliness,
)
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill
from painchance.engines.zdoom.sim.actors.spawning import spawn_health
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat.death import PLAYER_PAWN, RAISE
from painchance.engines.zdoom.sim.level.blockmap import link, near
from painchance.engines.zdoom.sim.monsters import walking
from painchance.engines.zdoom.sim.monsters.facing import face
from painchance.engines.zdoom.sim.physics.position import Spot, check_position
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.states import CAN_RAISE, State, find_state, label_keys

CAN_RESURRECT: Final = handles.hook("Actor.CanResurrect")
ON_REVIVE: Final = handles.hook("Actor.OnRevive")
ARCHVILE: Final = handles.kind("Archvile")
HEAL: Final = label_keys("Heal")

# For `raise_actor`
SHARE_FRIENDS: Final = 1
ANYWHERE: Final = 2


def raise_state(world: World, corpse: Actor) -> State | None:
    """AActor::GetRaiseState."""
    state = corpse.state
    is_settled = corpse.tics == -1 or (state is not None and state.flags & CAN_RAISE != 0)
    if not corpse.has(flags.CORPSE) or not is_settled or world.is_a(corpse, PLAYER_PAWN):
        return None
    return find_state(corpse.kind, RAISE)


def restore_size(actor: Actor) -> None:
    actor.height = actor.kind.defaults.floats[at.HEIGHT]
    actor.radius = actor.kind.defaults.floats[at.RADIUS]


def restore_flags(actor: Actor, last: i64) -> None:
    """Every word of them, up to the one that holds that flag."""
    for slot in range(flags.SOLID >> 5, (last >> 5) + 1):
        actor.ints[slot] = actor.kind.defaults.ints[slot]


def has_room_to_rise(world: World, corpse: Actor, keeps_radius: bool) -> bool:
    word, height, radius = corpse.ints[flags.SOLID >> 5], corpse.height, corpse.radius
    corpse.set(flags.SOLID)
    restore_size(corpse)
    if keeps_radius:
        corpse.radius = radius
    fits = check_position(world, corpse, corpse.x, corpse.y, Spot(corpse))
    corpse.ints[flags.SOLID >> 5], corpse.height, corpse.radius = word, height, radius
    return fits


def _consents(world: World, actor: Actor, other: Actor, is_passive: bool) -> bool:
    function = world.override(actor, CAN_RESURRECT)
    if function is None:
        return True
    world.push_ref(actor)
    world.push_ref(other)
    world.push_bool(is_passive)
    world.call(function)
    return world.take_bool()


def _both_consent(world: World, raiser: Actor, corpse: Actor) -> bool:
    """P_CanResurrect."""
    if not _consents(world, raiser, corpse, False):
        return False
    return corpse is raiser or _consents(world, corpse, raiser, True)


def revive(world: World, actor: Actor) -> None:
    """AActor::Revive."""
    was_loose, was_hidden = actor.has(flags.NOBLOCKMAP), actor.has(flags.NOSECTOR)
    restore_flags(actor, flags.FRIGHTENING)
    if was_loose != actor.has(flags.NOBLOCKMAP) or was_hidden != actor.has(flags.NOSECTOR):
        link(world.level, actor)
    if actor.ints[at.SPAWN_FLAGS] & map_things.FRIENDLY:
        actor.set(flags.FRIENDLY)
    actor.ints[at.DAMAGE_TYPE] = actor.kind.defaults.ints[at.DAMAGE_TYPE]
    actor.health = spawn_health(world, actor)
    actor.refs[at.TARGET] = actor.refs[at.LAST_ENEMY] = actor.refs[at.POISONER] = None
    for slot in range(at.POISON_DAMAGE_RECEIVED, at.POISON_PERIOD_RECEIVED + 1):
        actor.ints[slot] = 0
    if counts_as_kill(actor):
        world.level.ints[level_slots.TOTAL_MONSTERS] += 1
    world.invoke(actor, ON_REVIVE)
    events.thing_revived(world, actor)


def raise_actor(world: World, raiser: Actor, corpse: Actor, options: i64) -> bool:
    """P_Thing_Raise. One that is refused stays solid and of full size, as in the engine."""
    state = raise_state(world, corpse)
    if state is None:
        return False
    corpse.vel_x = corpse.vel_y = 0.0
    if not options & ANYWHERE and not has_room_to_rise(world, corpse, False):
        return False
    corpse.set(flags.SOLID)
    restore_size(corpse)
    if not _both_consent(world, raiser, corpse):
        return False
    revive(world, corpse)
    if options & SHARE_FRIENDS:
        copy_friendliness(world, corpse, raiser, False, True)
    set_state(world, corpse, state)
    return True


def raise_one_ahead(world: World, raiser: Actor, heal: State | None, as_vile: bool) -> bool:
    """P_CheckForResurrection."""
    direction = walking.direction_of(raiser)
    if direction == walking.NOWHERE:
        return False
    x = raiser.x + abs(raiser.speed) * walking.step_x(direction)
    y = raiser.y + abs(raiser.speed) * walking.step_y(direction)
    nearby = near(world.level, x, y, 32.0)
    while True:
        corpse = nearby.next()
        if corpse is None:
            return False
        world.spend(1)
        state = raise_state(world, corpse)
        reach = corpse.kind.defaults.floats[at.RADIUS] + raiser.radius
        if state is None or abs(corpse.x - x) > reach or abs(corpse.y - y) > reach:
            continue
        corpse.vel_x = corpse.vel_y = 0.0
        if has_room_to_rise(world, corpse, True) and _both_consent(world, raiser, corpse):
            _begin_healing(world, raiser, corpse, heal, as_vile)
            restore_size(corpse)
            revive(world, corpse)
            copy_friendliness(world, corpse, raiser, False, True)
            set_state(world, corpse, state)
            return True


def _begin_healing(
    world: World, raiser: Actor, corpse: Actor, heal: State | None, as_vile: bool
) -> None:
    face(world, raiser, corpse)
    if raiser.has(flags.FRIENDLY):
        last = actor_at(raiser, at.LAST_ENEMY)
        if last is corpse or last is raiser.target:
            raiser.refs[at.LAST_ENEMY] = None
        if raiser.target is corpse:
            raiser.target = None
    heal = heal or find_state(raiser.kind, HEAL)
    vile = world.find_class(ARCHVILE)
    if heal is None and as_vile and vile is not None:
        heal = find_state(vile, HEAL)
    if heal is not None:
        set_state(world, raiser, heal)
