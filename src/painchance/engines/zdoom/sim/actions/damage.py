"""Damage, poison, death and blasts."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import blast, common, damage, death, factors, pain, poison
from painchance.engines.zdoom.sim.combat.blast import Blast
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.impact import DEATH, explode_missile, missile_damage
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import (
    to_int,
    wrap,
)
from painchance.engines.zdoom.vm.states import find_state

BFG_SELF_DAMAGE: Final = handles.generator("BFGSelfDamage")
BFG_SPLASH: Final = handles.name("BFGSplash")


def damage_mobj(world: World) -> None:
    victim = world.take_actor()
    hit = damage.Hit(
        victim, world.take_actor_or_none(), world.take_actor_or_none(), world.take_int()
    )
    hit.damage_type, hit.options, hit.angle = world.take_int(), world.take_int(), world.take_float()
    world.push_int(damage.damage_actor(world, hit))


def react_to_damage(world: World) -> None:
    victim = world.take_actor()
    inflictor, source = world.take_actor_or_none(), world.take_actor_or_none()
    amount, kind = world.take_int(), world.take_int()
    options, offered = world.take_int(), world.take_int()
    world.push_bool(
        pain.react_to_damage(world, victim, inflictor, source, amount, kind, options, offered)
    )


def trigger_pain_chance(world: World) -> None:
    outcome = pain.roll_for_pain(world, world.take_actor(), world.take_int(), world.take_bool())
    world.push_bool(outcome == pain.FLINCHED)


def okay_to_switch_target(world: World) -> None:
    actor, other = world.take_actor(), world.take_actor_or_none()
    world.push_bool(other is not None and pain.may_switch_to(world, actor, other))


def do_special_damage(world: World) -> None:
    world.push_int(
        damage.do_special_damage(world.take_actor(), world.take_actor(), world.take_int())
    )


def take_special_damage(world: World) -> None:
    victim, inflictor = world.take_actor(), world.take_actor_or_none()
    amount, kind = world.take_int(), world.take_int()
    world.push_int(damage.take_special_damage(world, victim, inflictor, amount, kind))


def apply_damage_factor(world: World) -> None:
    actor = world.take_object()
    world.push_int(factors.apply_damage_factor(world, actor, world.take_int(), world.take_int()))


def apply_item_factors(world: World) -> None:
    kind = world.take_object().kind
    damage_type, amount, otherwise = world.take_int(), world.take_int(), world.take_int()
    world.push_int(factors.apply_damage_factors(world, kind, damage_type, amount, otherwise))


def get_modified_damage(world: World) -> None:
    owner, kind, amount = world.take_actor(), world.take_int(), world.take_int()
    is_passive, options = world.take_bool(), world.take_int()
    inflictor, other = world.take_actor_or_none(), world.take_actor_or_none()
    world.push_int(
        factors.modified_damage(world, owner, amount, kind, is_passive, inflictor, other, options)
    )


def ignores_armor(world: World) -> None:
    world.push_bool(factors.ignores_armor(world, world.take_int()))


def get_missile_damage(world: World) -> None:
    actor, mask, add = world.take_actor(), world.take_int(), world.take_int()
    missile = pick(world, actor, world.take_int())
    world.push_int(0 if missile is None else missile_damage(world, missile, mask, add))


def poison_mobj(world: World) -> None:
    victim, inflictor, source = world.take_actor(), world.take_actor(), world.take_actor_or_none()
    amount, duration, period = world.take_int(), world.take_int(), world.take_int()
    poison.poison_actor(victim, inflictor, source, amount, duration, period, world.take_int())


def poison_player(world: World) -> None:
    player = world.take_player()
    poisoner, source = world.take_actor_or_none(), world.take_actor_or_none()
    world.push_bool(poison.poison_player(player, poisoner, source, world.take_int()))


def poison_damage(world: World) -> None:
    player, source = world.take_player(), world.take_actor_or_none()
    poison.poison_damage(world, player, source, world.take_int(), world.take_bool())


def die(world: World) -> None:
    actor, source = world.take_actor(), world.take_actor_or_none()
    death.die(world, actor, source, world.take_actor_or_none(), world.take_int(), world.take_int())


def no_blocking(world: World) -> None:
    death.unblock(world, world.take_actor(), world.take_bool())


def boss_death(world: World) -> None:
    death.boss_death(world, world.take_actor())


def check_boss_death(world: World) -> None:
    world.push_bool(death.is_last_of_its_kind(world, world.take_actor()))


def countdown_arg(world: World) -> None:
    actor, index = world.take_actor(), world.take_int()
    state = world.program.state_at(actor.kind, world.take_int())
    if not 0 <= index < 5:
        return
    left = actor.ints[at.ARGS + index]
    actor.ints[at.ARGS + index] = wrap(left - 1)
    if left != 0:
        return
    if actor.has(flags.MISSILE):
        explode_missile(world, actor)
    elif actor.has(flags.SHOOTABLE):
        hurt(world, actor, None, None, actor.health, 0, common.FORCED)
    else:
        set_state(world, actor, state or find_state(actor.kind, DEATH))


def radius_attack(world: World) -> None:
    spot, source = world.take_actor(), world.take_actor_or_none()
    amount, kind, options = world.take_int(), world.take_int(), world.take_int()
    made = Blast(spot, amount, world.take_float(), world.take_float(), options)
    made.source, made.damage_type, made.species = source, kind, world.take_int()
    world.push_int(blast.radius_attack(world, made))


def get_radius_damage(world: World) -> None:
    spot, actor, amount = world.take_actor(), world.take_actor_or_none(), world.take_int()
    is_old, options = world.take_bool(), blast.ROUND if world.take_bool() else 0
    made = Blast(spot, amount, world.take_float(), world.take_float(), options)
    if made.reach <= 0:
        made.reach = float(amount)
    if actor is None or actor is spot:
        world.push_int(0 if actor is None else amount)
    elif is_old:
        world.push_int(made.doom_strength_at(actor) if made.gap_to(actor) < made.reach else 0)
    else:
        world.push_int(to_int(made.strength_at(actor)))


def radius_damage_self(world: World) -> None:
    missile, amount, reach = world.take_actor(), world.take_int(), world.take_float()
    is_rolled, kind, owner = world.take_int() & 1 != 0, world.take_class(), missile.target
    if owner is None or not common.distance_3d(missile, owner) < reach:
        return
    amount -= to_int(float(amount) * common.distance_3d(missile, owner) / reach)
    if is_rolled:
        world.spend(max(amount, 0))
        rolls, amount = amount, 0
        for _ in range(rolls):
            amount += (world.random(BFG_SELF_DAMAGE) & 7) + 1
    how: i64 = 0
    damage_type = world.name(BFG_SPLASH)
    flash = (
        None if kind is None else spawn(world, kind, owner.x, owner.y, owner.z + owner.height / 4)
    )
    if flash is not None:
        if flash.has(flags.PUFFGETSOWNER):
            flash.target = owner
        how |= common.FOIL_INVULNERABILITY if flash.has(flags.FOILINVUL) else 0
        how |= common.FOIL_BUDDHA if flash.has(flags.FOILBUDDHA) else 0
        damage_type = flash.ints[at.DAMAGE_TYPE]
    hurt(world, owner, missile, owner, amount, damage_type, how)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.damagemobj": damage_mobj,
    "actor.reacttodamage": react_to_damage,
    "actor.triggerpainchance": trigger_pain_chance,
    "actor.okaytoswitchtarget": okay_to_switch_target,
    "actor.dospecialdamage": do_special_damage,
    "actor.takespecialdamage": take_special_damage,
    "actor.applydamagefactor": apply_damage_factor,
    "actor.applydamagefactors": apply_item_factors,
    "actor.getmodifieddamage": get_modified_damage,
    "damagetypedefinition.ignorearmor": ignores_armor,
    "actor.getmissiledamage": get_missile_damage,
    "actor.poisonmobj": poison_mobj,
    "playerinfo.poisonplayer": poison_player,
    "playerinfo.poisondamage": poison_damage,
    "actor.die": die,
    "actor.a_noblocking": no_blocking,
    "actor.a_bossdeath": boss_death,
    "actor.checkbossdeath": check_boss_death,
    "actor.a_countdownarg": countdown_arg,
    "actor.radiusattack": radius_attack,
    "actor.getradiusdamage": get_radius_damage,
    "actor.a_radiusdamageself": radius_damage_self,
}
