"""What makes damage larger or smaller: factors, powers and armour."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.combat import account
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.maths import (
    to_int,
)
from painchance.engines.zdoom.vm.objects import INTS, Obj

MODIFY_DAMAGE: Final = handles.hook("Inventory.ModifyDamage")
ABSORB_DAMAGE: Final = handles.hook("Inventory.AbsorbDamage")


def scaled(damage: i64, factor: float) -> i64:
    return to_int(float(damage) * factor)


def by_factor(world: World, victim: Obj, rule: i64, damage: i64, factor: float) -> i64:
    if factor == 1.0:
        return damage
    after = scaled(damage, world.game.settings.rules.rounded(factor))
    listener = account.listening(world)
    if listener is not None:
        listener.scaled(victim, rule, factor, damage, after)
    return after


def apply_damage_factor(world: World, actor: Obj, damage_type: i64, damage: i64) -> i64:
    """AActor::ApplyDamageFactor."""
    damage = by_factor(world, actor, account.DAMAGE_FACTOR, damage, actor.floats[at.DAMAGE_FACTOR])
    info = actor.kind.info
    if damage <= 0 or info is None:
        return damage
    own = info.damage_factors.get(damage_type)
    if own is not None:
        return by_factor(world, actor, account.TYPED_FACTOR, damage, own)
    if damage_type == 0:
        return damage
    usual = info.damage_factors.get(0, -1.0)
    defined = world.program.damage_types.get(damage_type)
    if defined is None:
        return (
            damage if usual < 0 else by_factor(world, actor, account.NORMAL_FACTOR, damage, usual)
        )
    factor, rules = defined.factor, world.game.settings.rules
    if usual >= 0 and not defined.replaces_factor:
        factor = rules.rounded(usual) * rules.rounded(factor)
    return by_factor(world, actor, account.TYPE_DEFAULT, damage, factor)


def apply_damage_factors(
    world: World, kind: Class | None, damage_type: i64, damage: i64, otherwise: i64
) -> i64:
    """ApplyDamageFactors. A class with no factors at all gives `otherwise`."""
    info = None if kind is None else kind.info
    if info is None or len(info.damage_factors) == 0:
        return otherwise
    factor = info.damage_factors.get(damage_type, info.damage_factors.get(0, -1.0))
    factor = world.game.settings.rules.rounded(factor)
    return damage if factor < 0 else scaled(damage, factor)


def ignores_armor(world: World, damage_type: i64) -> bool:
    defined = world.program.damage_types.get(damage_type)
    return defined is not None and defined.ignores_armor


def _through_items(
    world: World,
    owner: Actor,
    hook: i64,
    damage: i64,
    damage_type: i64,
    is_passive: bool,
    inflictor: Actor | None,
    other: Actor | None,
    options: i64,
) -> i64:
    item = owner.inventory
    while item is not None and not item.is_destroyed:
        world.spend(2)
        following = item.inventory
        function = world.override(item, hook)
        if function is not None:
            result = Obj(PLAIN)
            result.resize(INTS, 1)
            result.ints[0] = damage
            world.push_ref(item)
            world.push_int(damage)
            world.push_int(damage_type)
            world.push_ref(result)
            world.push_int(0)
            if hook == MODIFY_DAMAGE:
                world.push_bool(is_passive)
            world.push_ref(inflictor)
            world.push_ref(other)
            world.push_int(options)
            world.call(function)
            account.tell_of_call(world, item, function, damage, result.ints[0])
            damage = result.ints[0]
        item = following
    return damage


def modified_damage(
    world: World,
    owner: Actor,
    damage: i64,
    damage_type: i64,
    is_passive: bool,
    inflictor: Actor | None,
    other: Actor | None,
    options: i64,
) -> i64:
    """AActor::GetModifiedDamage."""
    return _through_items(
        world, owner, MODIFY_DAMAGE, damage, damage_type, is_passive, inflictor, other, options
    )


def after_armor(
    world: World,
    owner: Actor,
    damage: i64,
    damage_type: i64,
    inflictor: Actor | None,
    source: Actor | None,
    options: i64,
) -> i64:
    """AActor::AbsorbDamage."""
    return _through_items(
        world, owner, ABSORB_DAMAGE, damage, damage_type, True, inflictor, source, options
    )
