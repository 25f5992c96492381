"""What Eternity adds to damage: immunities, damage types, and Heretic's two special attacks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import IMMUNE
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

IRRESISTIBLE: Final = 10000


def shrugs_off(victim: Thing, source: Thing | None, amount: i64) -> bool:
    if amount >= IRRESISTIBLE:
        return False
    if victim.flags2 & (flags.INVULNERABLE | flags.DORMANT):
        return True
    if victim.flags3 & flags.NOFRIENDDMG and source is not None and source is not victim:
        if source.flags & flags.FRIEND:
            return True
    return victim.flags & flags.SKULLFLY != 0 and victim.flags3 & flags.INVULNCHARGE != 0


def type_of(inflictor: Thing | None, source: Thing | None, stated: str) -> str:
    """P_AdjustDamageType."""
    if inflictor is None:
        return stated
    if inflictor.flags3 & flags.FIREDAMAGE:
        return "fire"
    damage_type = stated or inflictor.kind.damage_type
    if damage_type == "playermisc" and source is not None and source.player is not None:
        return source.player.weapon.damage_type
    return damage_type


def scaled(victim: Thing, amount: i64, damage_type: str) -> i64:
    """The damage after the victim's factor for its type, or IMMUNE."""
    factor: i64 = victim.kind.damage_factors.get(damage_type, UNIT)
    if factor == UNIT or factor == IMMUNE:
        return amount if factor == UNIT else IMMUNE
    if damage_type in victim.kind.rounded_factors:
        return quotient(wrap(amount * factor + UNIT // 2), UNIT) or IMMUNE
    return quotient(wrap(amount * factor), UNIT)


def strikes_specially(world: World, victim: Thing, inflictor: Thing) -> bool:
    """True if the inflictor had an effect of its own in place of its damage."""
    special = inflictor.kind.damage_special
    if special == "minotaurcharge" and inflictor.flags & flags.SKULLFLY:
        _slam(world, victim, inflictor)
        return True
    if special == "whirlwind":
        _whirl(world, victim)
        return True
    return False


def keeps_peace(victim: Thing, source: Thing) -> bool:
    if rosters.are_friends(victim, source) and victim.flags3 & flags.SUPERFRIEND:
        return True
    if rosters.are_opposed(victim, source):
        return False
    if victim.kind is source.kind:
        return source.flags3 & flags.NOSPECIESINFIGHT != 0
    bosses = victim.flags3 & source.flags3 & flags.BOSSIGNORE != 0
    return bosses or victim.kind.truces & source.kind.truces != 0


def drop_items(world: World, thing: Thing, tossed: bool) -> None:
    """P_DropItems."""
    if thing.player is not None:
        return
    rng = world.rng
    for drop in thing.kind.drops:
        if drop.toss != tossed or (drop.chance != 255 and rng.draw(streams.DROP) > drop.chance):
            continue
        z = thing.z + quotient(thing.height, 2) if tossed else spawning.ON_FLOOR
        item = spawning.spawn(world, drop.kind, thing.x, thing.y, z)
        item.flags |= flags.DROPPED
        item.drop_amount = drop.amount
        if tossed:
            item.momx = rng.spread(streams.TOSS) << 8
            item.momy = rng.spread(streams.TOSS) << 8
            item.momz = (rng.draw(streams.TOSS) << 10) + 5 * UNIT


def kill_side_of(world: World, thing: Thing) -> None:
    """P_Massacre. Kills every monster on a thing's own side, and any that their deaths spawn."""
    world.looks += len(world.thinkers)
    index: i64 = 0
    while index < len(world.thinkers):
        other = world.thinkers[index]
        index += 1
        if isinstance(other, Thing) and not other.removed and other.health > 0:
            if rosters.is_monster(world, other) and not rosters.are_opposed(thing, other):
                other.flags2 &= ~flags.INVULNERABLE
                damage.damage_thing(world, other, None, None, IRRESISTIBLE)


def massacre(world: World) -> i64:
    """The cheat that kills all enemies or, if there are none, all friends. Gives the count."""
    return _massacre(world, flags.FRIEND) or _massacre(world, 0)


def _massacre(world: World, spared: i64) -> i64:
    killed: i64 = 0
    world.looks += len(world.thinkers)
    index: i64 = 0
    while index < len(world.thinkers):
        thing = world.thinkers[index]
        index += 1
        if isinstance(thing, Thing) and not thing.removed and not thing.flags & spared:
            if rosters.is_monster(world, thing):
                if thing.health > 0:
                    killed += 1
                    damage.damage_thing(world, thing, None, None, IRRESISTIBLE)
                if thing.kind.on_massacre is not None:
                    thing.kind.on_massacre.run(world, thing)
    return killed


def _slam(world: World, victim: Thing, charger: Thing) -> None:
    """P_MinotaurSlam."""
    rng = world.rng
    force = 16 * UNIT + (rng.draw(streams.SLAM) << 10)
    damage.thrust(victim, attack_checks.bearing_of(charger, victim), force)
    damage.damage_thing(world, victim, None, None, rng.roll(streams.SLAM, 8) * 6)
    if victim.player is not None:
        victim.reaction_time = 14 + (rng.draw(streams.SLAM) & 7)


def _whirl(world: World, victim: Thing) -> None:
    """P_TouchWhirlwind."""
    rng = world.rng
    victim.angle = unsigned(victim.angle + (rng.spread(streams.WHIRLWIND) << 20))
    victim.momx += rng.spread(streams.WHIRLWIND) << 10
    victim.momy += rng.spread(streams.WHIRLWIND) << 10
    if world.time & 16 and not victim.flags2 & flags.BOSS:
        lift = min(rng.draw(streams.WHIRLWIND), i64(160)) << 10
        victim.momz = min(victim.momz + lift, i64(12 * UNIT))
    if world.time & 7 == 0:
        damage.damage_thing(world, victim, None, None, 3)
