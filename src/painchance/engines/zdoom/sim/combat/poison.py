"""Both kinds of poison: that of any actor, and Hexen's, which only a player takes."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import survival
from painchance.engines.zdoom.sim.combat.common import typed_state
from painchance.engines.zdoom.sim.combat.death import kill
from painchance.engines.zdoom.sim.combat.factors import apply_damage_factor, modified_damage, scaled
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World
from painchance.engines.zdoom.vm.maths import (
    LEAST_INT,
    wrap,
)
from painchance.engines.zdoom.vm.objects import Obj


def poison_actor(
    victim: Actor,
    inflictor: Actor,
    source: Actor | None,
    damage: i64,
    duration: i64,
    period: i64,
    damage_type: i64,
) -> None:
    """P_PoisonMobj."""
    if victim.has(flags.INVULNERABLE) and not inflictor.has(flags.POISONALWAYS):
        if victim.player is not None or not inflictor.has(flags.FOILINVUL):
            return
    if inflictor.has(flags.ADDITIVEPOISONDAMAGE):
        damage += victim.ints[at.POISON_DAMAGE_RECEIVED]
    if inflictor.has(flags.ADDITIVEPOISONDURATION):
        duration += victim.ints[at.POISON_DURATION_RECEIVED]
    victim.refs[at.POISONER] = source
    victim.ints[at.POISON_DAMAGE_TYPE_RECEIVED] = damage_type
    victim.ints[at.POISON_PERIOD_RECEIVED] = period
    victim.ints[at.POISON_DAMAGE_RECEIVED] = wrap(damage)
    victim.ints[at.POISON_DURATION_RECEIVED] = wrap(duration)


def poison_like(victim: Actor, inflictor: Actor, source: Actor, model: Obj) -> None:
    """With the poison that `model` has, if any."""
    damage, duration = model.ints[at.POISON_DAMAGE], model.ints[at.POISON_DURATION]
    if damage > 0 and duration != LEAST_INT:
        period, damage_type = model.ints[at.POISON_PERIOD], model.ints[at.POISON_DAMAGE_TYPE]
        poison_actor(victim, inflictor, source, damage, duration, period, damage_type)


def poison_player(player: Player, poisoner: Actor | None, source: Actor | None, dose: i64) -> bool:
    """P_PoisonPlayer."""
    pawn, ints = player.mo, player.ints
    if pawn is None or survival.is_shielded(player, pawn, False):
        return False
    if dose > 0:
        ints[player_slots.POISON_COUNT] = min(wrap(ints[player_slots.POISON_COUNT] + dose), 100)
        player.refs[player_slots.POISONER] = source
        ints[player_slots.POISON_TYPE] = ints[player_slots.POISON_PAIN_TYPE] = 0
        if poisoner is not None:
            damage_type = ints[player_slots.POISON_TYPE] = poisoner.ints[at.DAMAGE_TYPE]
            ints[player_slots.POISON_PAIN_TYPE] = poisoner.ints[at.PAIN_TYPE] or damage_type
    return True


def poison_damage(
    world: World, player: Player, source: Actor | None, damage: i64, may_flinch: bool
) -> None:
    """P_PoisonDamage."""
    pawn, ints = player.mo, player.ints
    if pawn is None or pawn.health <= 0:
        return
    is_telefrag = damage >= TELEFRAG_DAMAGE and not pawn.has(flags.LAXTELEFRAGDMG)
    if survival.is_shielded(player, pawn, is_telefrag):
        return
    damage_type = ints[player_slots.POISON_TYPE]
    damage = scaled(damage, world.skill.damage_factor)
    damage = modified_damage(world, pawn, damage, damage_type, True, None, source, 0)
    damage = apply_damage_factor(world, pawn, damage_type, damage)
    if damage <= 0:
        return
    survival.heal_before(world, player, pawn, damage)
    ints[player_slots.HEALTH] -= damage
    survival.heal_after(world, player, pawn)
    ints[player_slots.HEALTH] = max(ints[player_slots.HEALTH], 0)
    player.refs[player_slots.ATTACKER] = source
    pawn.health -= damage
    if pawn.health <= 0:
        if not survival.is_buddha(world, player, pawn, is_telefrag):
            pawn.ints[at.SPECIAL1], pawn.ints[at.DAMAGE_TYPE] = damage, damage_type
            kill(world, pawn, source, source, 0, 0)
            return
        ints[player_slots.HEALTH] = pawn.health = 1
    if may_flinch and world.time & 63 == 0:
        state = typed_state(world, pawn, "pain", ints[player_slots.POISON_PAIN_TYPE])
        if state is not None:
            set_state(world, pawn, state)
