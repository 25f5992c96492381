"""Damage: thrust, armour, death, pain, and the victim's change of target."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import content, frames, spawning
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.eternity import damage
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, quotient, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import ledges
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.settings import BABY
from painchance.engines.doom.sim.thing import CHARGE_ENDS_AWAKE, Thing
from painchance.engines.doom.sim.world import World

BASE_THRESHOLD: Final = 100

_EXIT_SECTOR: Final = 11  # hurts the player until the level ends, and never kills him


def damage_thing(
    world: World,
    victim: Thing,
    inflictor: Thing | None,
    source: Thing | None,
    amount: i64,
    damage_type: str = "",
) -> None:
    """P_DamageMobj. `inflictor` is what hit, and gives the thrust; `source` is the attacker.

    An empty `damage_type` means the inflictor's own.
    """
    victim.is_idle = False
    if world.observer is not None:
        world.observer.struck(victim, inflictor, source, amount)
    if not victim.flags & (flags.SHOOTABLE | flags.BOUNCES) or victim.health <= 0:
        return
    amount = wrap(amount)
    typed = world.rules.typed_damage
    if typed and damage.shrugs_off(victim, source, amount):
        return
    if victim.flags2 & flags.DORMANT:
        victim.flags2 &= ~flags.DORMANT
        victim.tics = 1
    if victim.flags & flags.SKULLFLY:
        victim.stop()
    player = victim.player
    if player is not None and world.settings.skill == BABY:
        amount >>= 1
    if typed:
        if inflictor is not None and damage.strikes_specially(world, victim, inflictor):
            return
        damage_type = damage.type_of(inflictor, source, damage_type)
        amount = damage.scaled(victim, amount, damage_type)
        if amount == content.IMMUNE:
            return
    if inflictor is not None and not victim.flags & flags.NOCLIP and pushes(source):
        if not inflictor.flags3 & flags.NODMGTHRUST:
            push(world, victim, inflictor, amount)
    if player is not None:
        if victim.sector.special == _EXIT_SECTOR and amount >= victim.health:
            amount = victim.health - 1
        if player.invulnerable_tics and amount < 1000:  # a telefrag gets through
            return
        amount -= absorb(player, amount)
        player.health = max(wrap(player.health - amount), i64(0))
        player.attacker = source
    if victim.flags3 & flags.NODAMAGE and amount < damage.IRRESISTIBLE:
        amount = 0
    victim.health = wrap(victim.health - amount)
    if world.observer is not None:
        world.observer.hurt(victim, inflictor, source, amount)
    if victim.health <= 0:
        kill(world, victim, source, damage_type)
    else:
        _react(world, victim, source, damage_type)


def strike(world: World, victim: Thing, attacker: Thing, amount: i64) -> None:
    """A monster's melee damage."""
    damage_thing(
        world, victim, attacker, attacker, amount, "hit" if world.rules.typed_damage else ""
    )


def thrust(thing: Thing, angle: i64, force: i64) -> None:
    """P_ThrustMobj, P_Thrust."""
    thing.is_idle = False
    thing.momx = wrap(thing.momx + mul(force, trig.cosine(angle)))
    thing.momy = wrap(thing.momy + mul(force, trig.sine(angle)))


def mass_of(thing: Thing) -> i64:
    """The mass, to divide by."""
    if thing.kind.mass == 0:
        raise fault(
            thing,
            "zero-mass",
            "it is pushed with a mass of 0, so the engine would divide by zero",
            "mass",
        )
    return thing.kind.mass


def pushes(source: Thing | None) -> bool:
    if source is None or source.player is None:
        return True
    return not source.player.weapon.flags & flags.NOTHRUST


def push(world: World, victim: Thing, inflictor: Thing, amount: i64) -> None:
    angle = trig.direction(victim.x - inflictor.x, victim.y - inflictor.y)
    force = quotient(wrap(amount * (100 * UNIT // 8)), mass_of(victim))
    falls_forward = (
        victim.health < amount < 40
        and victim.z - inflictor.z > 64 * UNIT
        and world.rng.draw(streams.FALL_FORWARD) & 1 != 0
    )
    if falls_forward:
        angle += trig.DEG180
        force = wrap(force * 4)
    thrust(victim, angle, force)
    ledges.jolt(victim)


def absorb(player: Player, amount: i64) -> i64:
    if player.armor_divisor != 0:
        saved = quotient(wrap(amount * player.armor_factor), player.armor_divisor)
    elif player.armor_class != 0:
        saved = quotient(amount, 3 if player.armor_class == 1 else 2)
    else:
        return 0
    if player.armor <= saved:
        saved = player.armor
        player.armor_class = 0
        player.armor_divisor = 0
    player.armor = wrap(player.armor - saved)
    return saved


def _typed_frame(kind: ThingType, label: str, damage_type: str, usual: Frame) -> Frame:
    return (
        kind.labels.get(f"{label}.{damage_type}", usual) if damage_type and kind.labels else usual
    )


def _react(world: World, victim: Thing, source: Thing | None, damage_type: str) -> None:
    friends = world.rules.friends
    if friends:
        if victim.player is not None:
            victim.target = source  # so that his friends know whom to attack
        if wrap(victim.health * 2) < victim.kind.health:
            rosters.bring_to_front(world, victim)
    flinches = (
        world.rng.draw(streams.PAIN) < victim.kind.pain_chance and not victim.flags & flags.SKULLFLY
    )
    if flinches:
        if not friends:
            victim.flags |= flags.JUSTHIT
        if world.observer is not None:
            world.observer.flinched(victim, source)
        kind = victim.kind
        frames.set_state(world, victim, _typed_frame(kind, "pain", damage_type, kind.pain_frame))
    victim.reaction_time = 0
    if source is not None and is_provoked(world, victim, source):
        turn_on(world, victim, source)
    if flinches and friends:
        target = victim.target
        if target is None or target is source or not rosters.are_friends(victim, target):
            victim.flags |= flags.JUSTHIT


def is_provoked(world: World, victim: Thing, source: Thing) -> bool:
    if source is victim or source.flags2 & flags.DMGIGNORED:
        return False
    if victim.threshold and not victim.flags2 & flags.NOTHRESHOLD:
        return False
    if not world.rules.infighting and not rosters.are_opposed(victim, source):
        return False
    if world.rules.typed_damage and damage.keeps_peace(victim, source):
        return False
    group = victim.kind.infighting_group
    return group == content.NO_GROUP or group != source.kind.infighting_group


def turn_on(world: World, victim: Thing, source: Thing) -> None:
    last = victim.last_enemy
    if last is None or last.health <= 0:
        forgets = True
    elif world.rules.friends:
        forgets = not rosters.are_opposed(victim, last) and victim.target is not source
    else:
        forgets = last.player is None
    if forgets:
        victim.last_enemy = victim.target
    if world.observer is not None and victim.target is not source:
        world.observer.provoked(victim, source)
    victim.target = source
    victim.threshold = BASE_THRESHOLD
    kind = victim.kind
    # A thing that its pain frame removed is in no frame, even if its spawn frame is 0.
    if victim.frame is kind.spawn_frame and kind.see_frame.number != 0 and not victim.removed:
        frames.set_state(world, victim, kind.see_frame)


def kill(world: World, victim: Thing, source: Thing | None, damage_type: str = "") -> None:
    """P_KillMobj."""
    kind = victim.kind
    if source is not None and victim.flags3 & flags.SETTARGETONDEATH:
        victim.target = source
    victim.flags2 &= ~flags.INVULNERABLE
    victim.marks &= ~CHARGE_ENDS_AWAKE
    victim.flags &= ~(flags.SHOOTABLE | flags.FLOAT | flags.SKULLFLY)
    if not (victim.flags3 & flags.DEADFLOAT or rosters.is_lost_soul(world, victim)):
        victim.flags &= ~flags.NOGRAVITY
    victim.flags |= flags.CORPSE | flags.DROPOFF
    victim.height >>= 2
    rosters.enlist(world, victim)
    if victim.flags & flags.COUNTKILL:
        world.kills += 1
    if world.observer is not None:
        world.observer.killed(victim, source)
    player = victim.player
    if player is not None:
        victim.flags &= ~flags.SOLID
        player.dead = True
        weapons.lower(world, player)
    gib_health = -kind.health if kind.gib_health == content.USUAL else kind.gib_health
    if victim.health < gib_health and kind.gib_frame.number != 0:
        frames.set_state(world, victim, kind.gib_frame)
    else:
        frames.set_state(world, victim, _typed_frame(kind, "death", damage_type, kind.death_frame))
    spawning.hasten(world, victim, streams.DEATH_TICS)
    if kind.drop is not None:
        item = spawning.spawn(world, kind.drop, victim.x, victim.y, spawning.ON_FLOOR)
        item.flags |= flags.DROPPED
    if kind.drops:
        damage.drop_items(world, victim, False)
