"""How a survivor takes a hit: it flinches, wakes, and turns on its attacker."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at, state_at
from painchance.engines.zdoom.sim.actors.relations import (
    is_friend,
    is_hostile,
    is_same_species,
)
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import account, common
from painchance.engines.zdoom.sim.combat.common import typed_state
from painchance.engines.zdoom.sim.combat.sight import check_sight
from painchance.engines.zdoom.sim.rules import Rules
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World

TAKE_DAMAGE: Final = handles.generator("ActorTakeDamage")
LIGHTNING: Final = handles.generator("LightningDamage")
POISON: Final = handles.generator("PoisonDamage")
SWITCH_TARGET: Final = handles.generator("SwitchTarget")
ELECTRIC: Final = handles.name("Electric")
POISON_CLOUD: Final = handles.name("PoisonCloud")
OKAY_TO_SWITCH: Final = handles.hook("Actor.OkayToSwitchTarget")
ELECTRIC_CHANCE: Final = 96  # in 256, of a roll that has succeeded
SENSITIVE: Final = -1  # in place of a rule that bars pain

# What a roll for pain comes to
UNMOVED: Final = 0
STUNG: Final = 1  # it would flinch, but has no state for that
FLINCHED: Final = 2

# How far a hit got
LANDED: Final = 0
CANCELLED: Final = 1  # by factors
REPELLED: Final = 2  # by invulnerability or armour


def roll_for_pain(world: World, victim: Actor, damage_type: i64, is_forced: bool) -> i64:
    """TriggerPainChance."""
    return _roll(world, victim, damage_type, damage_type, is_forced)


def _roll(world: World, victim: Actor, chance_type: i64, state_type: i64, is_forced: bool) -> i64:
    if victim.has(flags.NOPAIN) or victim.health < 1:
        account.tell(world, victim, account.NOPAIN if victim.health > 0 else account.DEAD)
        return UNMOVED
    chance, info = victim.ints[at.PAIN_CHANCE], victim.kind.info
    if info is not None:
        chance = info.pain_chances.get(chance_type, chance)
    is_electric, listener = chance_type == world.name(ELECTRIC), account.listening(world)
    if is_electric:
        state_type = chance_type
    if listener is not None:
        listener.rolls(victim, chance, chance_type, state_type, is_forced)
    is_stung = is_forced or world.random(TAKE_DAMAGE) < chance
    if is_stung and is_electric and world.random(LIGHTNING) >= ELECTRIC_CHANCE:
        is_stung = False
        if victim.has(flags.ISMONSTER):
            world.random(LIGHTNING)  # whether it howls
    if listener is not None:
        listener.rolled(victim)
    if not is_stung:
        return UNMOVED
    state = typed_state(world, victim, "pain", state_type)
    if state is not None:
        if world.watcher is not None:
            world.watcher.flinched(victim, state)
        set_state(world, victim, state)
    if chance_type == world.name(POISON_CLOUD) and victim.has(flags.ISMONSTER):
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
    reach: i64 = LANDED,
) -> bool:
    """ReactToDamage. `offered` is the damage before anything changed it."""
    if victim.health < 1 or damage < 0 or _feels_nothing(victim, damage):
        return False
    rules = world.game.settings.rules
    if victim.health <= victim.ints[at.WOUND_HEALTH]:
        wound = typed_state(world, victim, "wound", damage_type)
        if wound is not None and (reach == LANDED or rules.blocked_hits_wound):
            account.tell(world, victim, account.WOUNDED)
            set_state(world, victim, wound)
            return True
    is_forced = inflictor is not None and inflictor.has(flags.FORCEPAIN)
    numbness = _numbness(world, victim, inflictor, options)
    if damage == 0 and not _is_felt(rules, victim, inflictor, offered, reach):
        account.tell(world, victim, account.UNFELT if numbness == SENSITIVE else numbness, offered)
        return False
    is_stung = False
    if numbness != SENSITIVE:
        account.tell(world, victim, numbness)
    elif not is_forced and damage < victim.ints[at.PAIN_THRESHOLD]:
        account.tell(world, victim, account.BELOW_THRESHOLD, damage)
    else:
        if damage == 0 and not is_forced:
            account.tell(world, victim, account.FELT_ANYWAY)
        shown = damage_type if inflictor is None else inflictor.ints[at.PAIN_TYPE] or damage_type
        if shown != damage_type:
            account.tell(world, victim, account.PAIN_TYPE)
        rolled = shown if rules.pain_type_picks_chance else damage_type
        is_stung = _roll(world, victim, rolled, shown, is_forced) != UNMOVED
    if victim.player is None:
        victim.ints[at.REACTION_TIME] = 0
    if source is not None:
        _turn_on(world, victim, source)
    target = victim.target
    if is_stung and (target is None or target is source or not is_friend(victim, target)):
        victim.set(flags.JUSTHIT)
    return is_stung


def _numbness(world: World, victim: Actor, inflictor: Actor | None, options: i64) -> i64:
    """The rule that bars pain. It wakes all the same."""
    if victim.has(flags.NOPAIN):
        return account.NOPAIN
    if inflictor is not None and inflictor.has(flags.PAINLESS):
        return account.PAINLESS
    if options & common.NO_PAIN:
        return account.NO_PAIN_FLAG
    if victim.has(flags.SKULLFLY):
        return account.CHARGING
    return account.PAINLESS_SKILL if victim.player is None and world.skill.no_pain else SENSITIVE


def _is_felt(
    rules: Rules, victim: Actor, inflictor: Actor | None, offered: i64, reach: i64
) -> bool:
    """Of a hit that has no damage left."""
    if inflictor is not None:
        is_forced = reach != REPELLED or rules.forces_pain_through_armor
        if inflictor.has(flags.CAUSEPAIN) or (is_forced and inflictor.has(flags.FORCEPAIN)):
            return True
    if offered > 0 and victim.has(flags.ALLOWPAIN):
        return True
    if rules.harmless_hits_roll:
        return reach == LANDED
    return offered > 0 and victim.has(flags.NODAMAGE)


def _feels_nothing(victim: Actor, damage: i64) -> bool:
    player = victim.player
    pawn = None if player is None else player.mo
    if player is None or pawn is None:
        return False
    is_god = player.cheats & cheats.GOD != 0 and damage < TELEFRAG_DAMAGE
    return is_god or player.cheats & cheats.FULL_GOD != 0 or pawn.has(flags.NOPAIN)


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
