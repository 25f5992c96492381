"""ZDoom's damage and pain rules: how much of a hit is left, and the odds that it causes pain.

Nothing here draws a number or changes a frame. Fights and `pain` both go through it.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.settings import BABY
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import actor as actors
from painchance.engines.zdoom.fixed.sim import marks, states
from painchance.engines.zdoom.fixed.sim.actor import Actor, DamageType, actor_of, traits_of
from painchance.engines.zdoom.fixed.sim.units import fixed, real, whole

TELEFRAG: Final = 1_000_000
CERTAIN: Final = 65536  # a chance is out of this

# What a hit is excused from.
FORCED: Final = 1
NO_ARMOR: Final = 2
NO_FACTOR: Final = 4
NO_PROTECTION: Final = 8
FOILS_INVULNERABILITY: Final = 16
FOILS_BUDDHA: Final = 32
NO_PUSH: Final = 64

# How far a hit got.
IGNORED: Final = 0
REPELLED: Final = 1  # by invulnerability
CANCELLED: Final = 2  # by factors
ABSORBED: Final = 3  # by armor
LANDED: Final = 4


@final
class Hit:
    """`cause` is the inflictor's side of it: a puff has one even where none is spawned."""

    def __init__(self, amount: i64, damage_type: str, cause: Actor | None, excuses: i64) -> None:
        self.amount = max(amount, i64(0))
        self.damage_type = damage_type
        self.cause = cause
        self.excuses = excuses
        self.modern = False  # GZDoom's rules, and not those of ZDoom 2.8.1
        self.reasons: list[str] | None = None

        self.stage: i64 = IGNORED
        self.force: i64 = 0  # what pushes: the damage before armor
        self.taken: i64 = 0
        self.wakes = False
        self.wound: Frame | None = None
        self.chance: i64 = 0
        self.pain: Frame | None = None
        self.pain_type = ""  # whose state that is

    def has(self, mark: i64) -> bool:
        return self.cause is not None and self.cause.has(mark)

    def say(self, reason: str) -> None:
        if self.reasons is not None:
            self.reasons.append(reason)

    def changed(self, before: i64, after: i64, by: str, factor: float) -> None:
        if self.reasons is not None and factor != 1.0:
            self.say(f"{by} {factor!r} turns {before} damage into {after}.")

    def scaled(self, damage: i64, factor: float, by: str) -> i64:
        if factor == 1.0 or damage <= 0:
            return damage
        after = self.times(damage, factor)
        self.changed(damage, after, by, factor)
        return after

    def times(self, damage: i64, factor: float) -> i64:
        if self.modern:
            return whole(float(damage) * factor)
        return min(damage * fixed(factor) >> 16, i64(0x7FFFFFFF))


def weigh(world: World, hit: Hit, victim: Thing, source: Thing | None) -> None:
    """Sets the hit's `stage`, `force` and `taken`, and wears down a monster's armor."""
    actor = actor_of(victim)
    forced = hit.excuses & FORCED != 0
    telefrags = hit.amount >= TELEFRAG
    if not victim.flags & flags.SHOOTABLE or victim.health <= 0:
        hit.say("It is dead or not SHOOTABLE, so the hit does nothing.")
        return
    if actor.has(marks.SPECTRAL) and not (hit.has(marks.SPECTRAL) or telefrags):
        if not (forced and hit.modern):
            hit.say("It is SPECTRAL and the attack is not, so the hit does nothing.")
            return
    if actor.has(marks.INVULNERABLE) and not (forced or telefrags):
        foiled = hit.has(marks.FOILINVUL) or hit.excuses & FOILS_INVULNERABILITY != 0
        if not foiled or victim.player is not None:
            hit.say("It is INVULNERABLE, so it takes no damage.")
            hit.stage = REPELLED
            return
        hit.say("FOILINVUL overcomes its invulnerability.")
    damage = hit.amount
    if not forced:
        if actor.has(marks.DORMANT):
            hit.say("It is DORMANT, so the hit does nothing.")
            return
        if not telefrags or actor.has(marks.LAXTELEFRAGDMG):
            damage = _modified(world, hit, victim, source)
            if damage < 0 or not _can_die_of(hit, victim):
                hit.say("The hit is cancelled: a factor is negative, or it has no death for it.")
                return
            if damage == 0 and hit.amount > 0:
                hit.stage = CANCELLED
                return
        if actor.has(marks.NODAMAGE):
            hit.say("NODAMAGE takes away the damage, but not the pain.")
            damage = 0
    hit.force = damage
    hit.stage = LANDED
    if damage > 0 and actor.armor_kind is not None and not forced:
        damage = _armored(world, hit, actor, actor.armor_kind, damage)
        if damage <= 0:
            hit.stage = ABSORBED
    hit.taken = max(damage, i64(0))


def _modified(world: World, hit: Hit, victim: Thing, source: Thing | None) -> i64:
    actor = actor_of(victim)
    traits = actor.traits
    damage = hit.amount
    if victim is source:
        damage = hit.scaled(damage, traits.self_damage_factor, "SelfDamageFactor")
    if victim.player is not None and world.settings.skill == BABY and damage > 1:
        damage >>= 1
    if source is not None:
        attacker = actor_of(source)
        damage = hit.scaled(damage, attacker.traits.damage_multiplier, "DamageMultiply")
        damage = _empowered(hit, attacker, actors.EXTRA_DAMAGE, damage)
    if not hit.excuses & NO_PROTECTION:
        damage = _empowered(hit, actor, actors.PROTECTION, damage)
    if hit.excuses & NO_FACTOR:
        return damage
    damage = hit.scaled(damage, traits.damage_factor, "DamageFactor")
    factors = traits.damage_factors
    name = hit.damage_type
    if name in factors:
        return hit.scaled(damage, factors[name], f'DamageFactor "{name or "normal"}"')
    defined = _definition(world, name)
    general = factors.get("", 1.0)
    if defined is None:
        return hit.scaled(damage, general, 'DamageFactor "normal"')
    factor = defined.factor
    if not defined.replaces_factor:
        factor = factor * general if hit.modern else real(fixed(factor) * fixed(general) >> 16)
    return hit.scaled(damage, factor, f'The default factor for "{name}" of')


def _definition(world: World, name: str) -> DamageType | None:
    return states.book_of(world).damage_types.get(name) if name else None


def _factor_for(factors: dict[str, float], name: str) -> float:
    return factors[name] if name in factors else factors.get("", 1.0)


def _empowered(hit: Hit, actor: Actor, role: i64, damage: i64) -> i64:
    if actor.belongings is None:
        return damage
    protects = role == actors.PROTECTION
    for power in reversed(actor.belongings.powers):
        traits = traits_of(power.kind)
        if traits.role == role and damage > 0:
            factor = 0.25 if protects else 4.0
            if traits.damage_factors:
                factor = _factor_for(traits.damage_factors, hit.damage_type)
            by = "PowerProtection" if protects else "PowerDamage"
            damage = hit.scaled(damage, factor, by)
            if damage <= 0 and not protects and (factor > 0.0 or hit.modern):
                damage = 1
    return max(damage, i64(0)) if hit.modern else damage


def _can_die_of(hit: Hit, victim: Thing) -> bool:
    if not actor_of(victim).traits.needs_typed_death or hit.damage_type == "massacre":
        return True
    name = death_type(hit)
    return states.exactly(victim.kind, f"death.{name}") is not None or freezes(victim, name)


def death_type(hit: Hit) -> str:
    return hit.damage_type if hit.cause is None else hit.cause.traits.death_type or hit.damage_type


def freezes(victim: Thing, damage_type: str) -> bool:
    actor = actor_of(victim)
    is_alive = victim.player is not None or actor.has(marks.ISMONSTER)
    return damage_type == "ice" and is_alive and not actor.has(marks.NOICEDEATH)


def _armored(world: World, hit: Hit, actor: Actor, suit: ThingType, damage: i64) -> i64:
    if hit.excuses & NO_ARMOR or hit.has(marks.PIERCEARMOR):
        hit.say("The attack pierces armor.")
        return damage
    defined = _definition(world, hit.damage_type)
    if defined is None or not defined.ignores_armor:
        share = actor.armor_percent / 100.0
        saved = min(hit.times(damage, share), actor.armor)
        hit.say(f"Armor saves {saved} of {damage} damage.")
        damage -= saved
        actor.armor -= saved
        if actor.armor == 0:
            actor.armor_kind = None
            return damage
    factor = _factor_for(traits_of(suit).damage_factors, hit.damage_type)
    return hit.scaled(damage, factor, "The armor's DamageFactor")


def judge(hit: Hit, victim: Thing) -> None:
    """For a victim that has lost its health and lives: sets `wound`, or `chance` and `pain`."""
    actor = actor_of(victim)
    if hit.stage == LANDED or hit.modern:
        wound = states.typed(victim.kind, "wound", hit.damage_type)
        if wound is not None and victim.health <= actor.traits.wound_health:
            hit.say("Its health is down to its WoundHealth, and the Wound state comes before pain.")
            hit.wound = wound
            return
    allows = actor.has(marks.ALLOWPAIN) or (hit.modern and actor.has(marks.NODAMAGE))
    feigned = hit.has(marks.CAUSEPAIN) or (allows and hit.amount > 0)
    forced = hit.has(marks.FORCEPAIN)
    numb = actor.has(marks.NOPAIN) or hit.has(marks.PAINLESS)
    # ZDoom 2.8.1 forces pain here before it asks whether the victim is charging.
    shortcut = not hit.modern and hit.stage == CANCELLED and forced and not numb
    if hit.modern:
        hit.wakes = hit.taken > 0 or feigned or forced
    else:
        hit.wakes = hit.stage == LANDED or feigned or shortcut
    if numb:
        hit.say("It has NOPAIN." if actor.has(marks.NOPAIN) else "The attack is PAINLESS.")
    elif not hit.wakes:
        hit.say("No damage is left, so there is no roll for pain.")
        if forced:
            hit.say("In ZDoom 2.8.1, FORCEPAIN alone fails against invulnerability and armor.")
        elif allows:
            hit.say("ALLOWPAIN does not apply to an attack whose own damage is zero.")
    elif victim.flags & flags.SKULLFLY and not shortcut:
        hit.say("A charging monster feels no pain.")
    elif not forced and hit.taken < actor.pain_threshold:
        hit.say(f"{hit.taken} damage is below its PainThreshold of {actor.pain_threshold}.")
    else:
        if feigned and hit.taken == 0 and not forced:
            flag = "CAUSEPAIN" if hit.has(marks.CAUSEPAIN) else "ALLOWPAIN (or NODAMAGE)"
            hit.say(f"{flag} gives a roll for pain although no damage is left.")
        _set_odds(hit, victim, forced)


def _set_odds(hit: Hit, victim: Thing, forced: bool) -> None:
    shown = hit.damage_type if hit.cause is None else hit.cause.traits.pain_type or hit.damage_type
    rolled = shown if hit.modern else hit.damage_type
    chances = actor_of(victim).traits.pain_chances
    chance = victim.kind.pain_chance
    if rolled in chances:
        chance = chances[rolled]
    hit.chance = CERTAIN if forced else max(min(chance, i64(256)), i64(0)) * 256
    if rolled == "electric":
        hit.chance = hit.chance * 96 >> 8
    hit.pain_type = rolled if rolled == "electric" else shown
    hit.pain = states.typed(victim.kind, "pain", hit.pain_type)
    if hit.reasons is None:
        return
    if shown != hit.damage_type:
        effect = "the chance and the state" if hit.modern else "the state, but not the chance"
        hit.say(f'The attack\'s PainType "{shown}" selects {effect}.')
    if forced:
        hit.say("FORCEPAIN bypasses its PainChance and PainThreshold.")
    elif rolled in chances:
        hit.say(f'Its PainChance for "{rolled or "normal"}" is {chance} in 256.')
    else:
        hit.say(f"Its PainChance is {chance} in 256.")
    if rolled == "electric":
        hit.say('Of the rolls that succeed, "electric" enters the state only 96 times in 256.')
    if hit.pain is None:
        hit.say("It has no Pain state for this damage, so nothing shows.")
    elif shown not in ("", "hitscan", "melee") and f"pain.{shown}" not in victim.kind.labels:
        hit.say(f"It has no Pain.{shown} state, so Pain stands in.")
