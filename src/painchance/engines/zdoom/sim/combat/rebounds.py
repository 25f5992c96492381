"""What a hit does to the one who dealt it: PowerReflection and PowerDrain."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import give_body
from painchance.engines.zdoom.sim.combat.common import library_function
from painchance.engines.zdoom.sim.combat.factors import apply_damage_factor, scaled
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.world import World

ON_DRAIN: Final = handles.hook("Actor.OnDrain")
POWER_REFLECTION: Final = handles.kind("PowerReflection")
POWER_DRAIN: Final = handles.kind("PowerDrain")
STRENGTH: Final = handles.field("Powerup.Strength")
REFLECT_TYPE: Final = handles.field("PowerReflection.ReflectType")
REFLECTION: Final = handles.name("Reflection")


def reflect(world: World, victim: Actor, source: Actor, damage: i64, damage_type: i64) -> None:
    player, kind = victim.player, world.name(REFLECTION)
    if player is None or source is victim or damage <= 0 or damage_type == kind:
        return
    most: i64 = 0
    item = (player.mo or victim).inventory
    while item is not None:
        world.spend(1)
        if world.is_a(item, POWER_REFLECTION):
            sure = min(max(scaled(damage, world.float_field(item, STRENGTH)), 0), damage)
            amount = sure + apply_damage_factor(world, item, damage_type, damage - sure)
            if amount > most:
                keeps_type = world.int_field(item, REFLECT_TYPE) != 0
                most, kind = amount, damage_type if keeps_type else world.name(REFLECTION)
        item = item.inventory
    if most > 0:
        hurt(world, source, None, victim, most, kind)


def drain(world: World, victim: Actor, source: Actor, damage: i64, damage_type: i64) -> None:
    if source.player is None or victim.player or victim.has(flags.DONTDRAIN):
        return
    share, item = 0.0, source.inventory
    while item is not None:
        world.spend(1)
        if world.is_a(item, POWER_DRAIN):
            share = max(share, world.float_field(item, STRENGTH))
        item = item.inventory
    function = library_function(world, source, ON_DRAIN) if share > 0 else None
    if function is not None:
        world.push_ref(source)
        world.push_ref(victim)
        world.push_int(scaled(damage, share))
        world.push_int(damage_type)
        world.call(function)
        give_body(world, source, world.take_int())
