"""How a survivor takes a hit: it flinches, wakes, and turns on its attacker."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at, state_at
from painchance.engines.zdoom.sim.actors.relations import (
    is_friend,
    is_hostile,
    is_same_species,
)
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.common import typed_state
from painchance.engines.zdoom.sim.combat.sight import check_sight
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World

TAKE_DAMAGE: Final = handles.generator("ActorTakeDamage")
LIGHTNING: Final = handles.generator("LightningDamage")
POISON: Final = handles.generator("PoisonDamage")
SWITCH_TARGET: Final = handles.generator("SwitchTarget")
ELECTRIC: Final = handles.name("Electric")
POISON_CLOUD: Final = handles.name("PoisonCloud")
OKAY_TO_SWITCH: Final = handles.hook("Actor.OkayToSwitchTarget")

# What a roll for pain comes to
UNMOVED: Final = 0
STUNG: Final = 1  # it would flinch, but has no state for that
FLINCHED: Final = 2


def roll_for_pain(world: World, victim: Actor, damage_type: i64, is_forced: bool) -> i64:
    """TriggerPainChance."""
    if victim.has(flags.NOPAIN) or victim.health < 1:
        return UNMOVED
    chance, info = victim.ints[at.PAIN_CHANCE], victim.kind.info
    if info is not None:
        chance = info.pain_chances.get(damage_type, chance)
    if not is_forced and world.random(TAKE_DAMAGE) >= chance:
        return UNMOVED
    if damage_type == world.name(ELECTRIC) and world.random(LIGHTNING) >= 96:
        if victim.has(flags.ISMONSTER):
            world.random(LIGHTNING)  # whether it howls
        return UNMOVED
    state = typed_state(world, victim, "pain", damage_type)
    if state is not None:
        if world.watcher is not None:
            world.watcher.flinched(victim, state)
        set_state(world, victim, state)
    if damage_type == world.name(POISON_CLOUD) and victim.has(flags.ISMONSTER):
        world.random(POISON)  # likewise
    return STUNG if state is None else FLINCHED


def react_to_damage(
    world: World,
    victim: Actor,
    inflictor: Actor | None,
    source: Actor | None,
    damage: i64,
    damage_type: i64,
    options: i64,
    offered: i64,
) -> bool:
    """ReactToDamage. `offered` is the damage before anything changed it."""
    if victim.health < 1 or damage < 0 or _feels_nothing(victim, damage):
        return False
    if victim.health <= victim.ints[at.WOUND_HEALTH]:
        wound = typed_state(world, victim, "wound", damage_type)
        if wound is not None:
            set_state(world, victim, wound)
            return True
    is_felt = damage > 0
    if offered > 0 and (victim.has(flags.ALLOWPAIN) or victim.has(flags.NODAMAGE)):
        is_felt = True
    is_forced, is_painless = False, options & common.NO_PAIN != 0 or victim.has(flags.SKULLFLY)
    if inflictor is not None:
        is_forced = inflictor.has(flags.FORCEPAIN)
        is_felt = is_felt or is_forced or inflictor.has(flags.CAUSEPAIN)
        is_painless = is_painless or inflictor.has(flags.PAINLESS)
        damage_type = inflictor.ints[at.PAIN_TYPE] or damage_type
    if not is_felt:
        return False
    is_stung = False
    if not is_painless and (is_forced or damage >= victim.ints[at.PAIN_THRESHOLD]):
        if victim.player is not None or not world.skill.no_pain:
            is_stung = roll_for_pain(world, victim, damage_type, is_forced) != UNMOVED
    if victim.player is None:
        victim.ints[at.REACTION_TIME] = 0
    if source is not None:
        _turn_on(world, victim, source)
    target = victim.target
    if is_stung and (target is None or target is source or not is_friend(victim, target)):
        victim.set(flags.JUSTHIT)
    return is_stung


def _feels_nothing(victim: Actor, damage: i64) -> bool:
    player = victim.player
    pawn = None if player is None else player.mo
    if player is None or pawn is None:
        return False
    is_god = player.cheats & common.GOD != 0 and damage < TELEFRAG_DAMAGE
    return is_god or player.cheats & common.FULL_GOD != 0 or pawn.has(flags.NOPAIN)


def _turn_on(world: World, victim: Actor, source: Actor) -> None:
    if source is not victim.target:
        function = world.override(victim, OKAY_TO_SWITCH)
        if function is not None:
            world.push_ref(victim)
            world.push_ref(source)
            world.call(function)
        if not (may_switch_to(world, victim, source) if function is None else world.take_bool()):
            return
        last = actor_at(victim, at.LAST_ENEMY)
        is_minor = last is not None and last.player is None and victim.ints[at.TID_TO_HATE] == 0
        if last is None or is_minor or last.health <= 0:
            victim.refs[at.LAST_ENEMY] = victim.target
        victim.target = source
    victim.ints[at.THRESHOLD] = victim.ints[at.DEF_THRESHOLD]
    see = state_at(victim, at.SEE_STATE)
    if see is not None and victim.refs[at.CUR_STATE] is victim.refs[at.SPAWN_STATE]:
        set_state(world, victim, see)


def _serves(servant: Actor, other: Actor) -> bool:
    master = servant.master
    return master is not None and master.kind is other.kind


def may_switch_to(world: World, actor: Actor, other: Actor) -> bool:
    """AActor::OkayToSwitchTarget."""
    target, hated = actor.target, actor.ints[at.TID_TO_HATE]
    if other is actor or other.has(flags.NEVERTARGET) or not other.has(flags.SHOOTABLE):
        return False
    if target is not None and actor.has(flags.NOTARGETSWITCH):
        return False
    shares_hate = other.ints[at.TID_TO_HATE] == hated
    is_foe = is_hostile(actor, other) or (hated != 0 and other.ints[at.TID] == hated)
    if not is_foe and shares_hate and (_serves(actor, other) or _serves(other, actor)):
        return False
    own, others = actor.kind.info, other.kind.info
    if own and others and own.infighting_group and own.infighting_group == others.infighting_group:
        return False
    if actor.has(flags.NOINFIGHTSPECIES) and is_same_species(world, actor, other):
        return False
    if (other.has(flags.NOTARGET) and not is_foe) or is_friend(actor, other):
        return False
    if actor.ints[at.THRESHOLD] != 0 and not actor.has(flags.QUICKTORETALIATE):
        return False
    if other.player is not None:
        if actor.has(flags.NOHATEPLAYERS):
            return False
    elif actor.has(flags.NOINFIGHTING) or world.game.settings.infighting < 0:
        if not actor.has(flags.FORCEINFIGHTING) and not is_hostile(actor, other):
            return False
    if hated == 0:
        return True
    if shares_hate:
        return False
    if target is None or target.health <= 0 or target.ints[at.TID] != hated:
        return True
    return world.random(SWITCH_TARGET) >= 128 or not check_sight(world, actor, target)
