"""Says why a hit did what it did."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.diagnostics import Position
from painchance.engines.zdoom.pain import places
from painchance.engines.zdoom.pain.labels import Labels
from painchance.engines.zdoom.pain.places import Place, Places
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.combat import account
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import items_of
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.model.pain.result import KILLING_HIT

HARMLESS = "An attack of no damage does nothing, unless it has CAUSEPAIN or FORCEPAIN."

_MOST_WRITERS = 3
_PLAIN = {
    account.DEAD: "",
    account.FOILED: "FOILINVUL overcomes its invulnerability.",
    account.NO_DEATH: "The hit is cancelled: it has only typed Death states, and none for this.",
    account.KILLED: KILLING_HIT,
    account.WOUNDED: "Its health is down to its WoundHealth, and Wound comes before pain.",
    account.CHARGING: "A charging monster feels no pain.",
    account.PAINLESS_SKILL: "This skill has NoPain.",
}
# Each has the victim's flag in its place.
_BY_FLAG = {
    account.SPECTRAL: ("SPECTRAL", "It is {} and the attack is not, so the hit does nothing."),
    account.INVULNERABLE: ("INVULNERABLE", "It is {}, so it takes no damage."),
    account.DORMANT: ("DORMANT", "It is {}, so the hit does nothing."),
    account.NODAMAGE: ("NODAMAGE", "{} takes away the damage, but not the pain."),
    account.BUDDHA: ("BUDDHA", "{} leaves it 1 health."),
    account.NOPAIN: ("NOPAIN", "It has {}."),
    account.UNSHOOTABLE: ("SHOOTABLE", "It is not {}, so the hit does nothing."),
}
_UNTYPED = ("none", "hitscan", "melee")


def _at(position: Position | None) -> str:
    return "" if position is None else f" ({position})"


def _turns(by: object, before: int, after: int) -> str:
    if after < 0:
        return f"{by} gives {after}, which cancels the hit and its pain."
    return f"{by} turns {before} damage into {after}."


class Reasons:
    """Of the hits on one victim. `inflictor` and `damage_type` are those of the present one."""

    def __init__(self, world: World, victim: Actor, labels: Labels, found: Places) -> None:
        self.inflictor: Actor | None = None
        self.damage_type = 0
        self._world, self._victim, self._labels, self._places = world, victim, labels, found

    def rule(self, rule: int, damage: int) -> Iterator[str]:
        victim = self._victim
        if rule in _BY_FLAG:
            flag, sentence = _BY_FLAG[rule]
            yield sentence.format(self._flag(flag))
        elif rule == account.PAINLESS:
            yield f"The attack is {self._attack_flag('PAINLESS')}."
        elif rule == account.NO_PAIN_FLAG:
            by = self._places.drawing(self._world) or "The attack"
            yield f"{by} passes DMG_NO_PAIN, so there is no roll for pain."
        elif rule == account.PIERCED:
            if any(it.descends_from("Armor") for it in self._carried()):
                yield "The attack pierces armor."
        elif rule == account.UNFELT:
            yield "No damage is left, so there is no roll for pain."
            if self._attack_has(flags.FORCEPAIN):
                yield "In ZDoom 2.8.1, FORCEPAIN alone fails against invulnerability and armor."
            elif victim.has(flags.ALLOWPAIN):
                yield "ALLOWPAIN does not apply to an attack whose own damage is zero."
        elif rule == account.BELOW_THRESHOLD:
            origin = self._property("PainThreshold", at.PAIN_THRESHOLD)
            limit = victim.ints[at.PAIN_THRESHOLD]
            yield f"{damage} damage is below its PainThreshold of {limit}{origin}."
        elif rule == account.FELT_ANYWAY:
            if self._attack_has(flags.CAUSEPAIN) or victim.has(flags.ALLOWPAIN):
                is_caused = self._attack_has(flags.CAUSEPAIN)
                by = self._attack_flag("CAUSEPAIN") if is_caused else self._flag("ALLOWPAIN")
                yield f"{by} gives a roll for pain although no damage is left."
        elif rule == account.PAIN_TYPE:
            assert self.inflictor is not None
            picks = self._world.game.settings.rules.pain_type_picks_chance
            effect = "the chance and the state" if picks else "the state, but not the chance"
            name = self._name(self.inflictor.ints[at.PAIN_TYPE])
            yield f'The attack\'s PainType "{name}" selects {effect}.'
        elif _PLAIN[rule]:
            yield _PLAIN[rule]

    def factor(self, rule: int, factor: float, before: int, after: int) -> str:
        name, kind = self._name(self.damage_type), self._victim.kind
        if rule == account.DAMAGE_FACTOR:
            origin = self._property("DamageFactor", at.DAMAGE_FACTOR, is_real=True)
            by = f"DamageFactor {factor:g}{origin}"
        elif rule in (account.TYPED_FACTOR, account.NORMAL_FACTOR):
            name = name if rule == account.TYPED_FACTOR else "Normal"
            origin = _at(places.written(kind, "DamageFactor", name.lower()))
            by = f'DamageFactor "{name}" {factor:g}{origin}'
        elif rule == account.TYPE_DEFAULT:
            by = f'The default factor for "{name}" of {factor:g}'
        elif rule == account.SERVER_FACTOR:
            by = f"The console's damage factor of {factor:g}"
        else:
            by = f"DamageMultiply {factor:g}"
        return _turns(by, before, after)

    def call(self, owner: Actor, function: Function, before: int, after: int) -> Iterator[str]:
        """Of a virtual that has just returned."""
        is_mods = not function.namespace.is_library
        if function.name.lower() == "reacttodamage":
            if is_mods:
                yield f"{places.returned_from(self._world, function)} decides how it reacts."
            return
        if before == after:
            return
        if function.returns and function.body is not None:
            yield _turns(places.returned_from(self._world, function), before, after)
        elif is_mods:
            yield _turns(places.assignment_in(function), before, after)
        elif owner.kind.descends_from("Armor") and 0 <= after < before:
            yield f"Armor saves {before - after} of {before} damage."
        else:
            kind = owner.kind
            origin = "" if kind.namespace.is_library else _at(Position(kind.file, kind.line))
            yield _turns(kind.name + origin, before, after)

    def roll(self, chance: int, chance_type: int, state_type: int, forced: bool) -> Iterator[str]:
        kind, name = self._victim.kind, self._name(chance_type)
        if places.is_calling(self._world, "triggerpainchance"):
            how = ", and forces it" if forced else ""
            yield f"{self._places.drawing(self._world) or 'A script'} calls TriggerPainChance{how}."
        elif forced:
            yield f"{self._attack_flag('FORCEPAIN')} bypasses its PainChance and PainThreshold."
        if not forced and kind.info is not None and chance_type in kind.info.pain_chances:
            origin = _at(places.written(kind, "PainChance", name.lower()))
            yield f'Its PainChance for "{name}" is {chance} in 256{origin}.'
        elif not forced:
            origin = self._property("PainChance", at.PAIN_CHANCE)
            yield f"Its PainChance is {chance} in 256{origin}."
        if name.lower() == "electric":
            yield 'Of the rolls that succeed, "Electric" enters the state only 96 times in 256.'
        shown = self._world.program.names.text(state_type)
        if not self._labels.has(f"pain.{shown.lower()}"):
            if not self._labels.has("pain"):
                yield "It has no Pain state for this damage, so nothing shows."
            elif shown.lower() not in _UNTYPED:
                yield f"It has no Pain.{shown} state, so Pain stands in."

    def passed_on(
        self, chain: list[Place], before: int, after: int, new_type: int
    ) -> Iterator[str]:
        """Of the overrides of DamageMobj through which a hit has come to the engine's own."""
        by = ", by way of ".join(map(str, chain)) + "," * (len(chain) > 1)
        if before != after:
            yield f"{by} turns {before} damage into {after}."
        if new_type != self.damage_type:
            yield f'{by} changes the damage type to "{self._name(new_type)}".'
        elif before == after:
            yield f"{by} passes the damage on to the engine."

    def kept_back(self, function: Function) -> str:
        place = places.returned_from(self._world, function)
        return f"{place} returns without calling the engine's DamageMobj."

    def _name(self, damage_type: int) -> str:
        return self._world.program.names.text(damage_type) if damage_type else "Normal"

    def _attack_has(self, flag: int) -> bool:
        return self.inflictor is not None and self.inflictor.has(flag)

    def _attack_flag(self, name: str) -> str:
        inflictor = self.inflictor
        return name + _at(None if inflictor is None else places.written(inflictor.kind, f"+{name}"))

    def _flag(self, name: str) -> str:
        flag, victim = getattr(flags, name), self._victim
        if victim.has(flag) != has_flag(victim.kind.defaults, flag):
            return name + self._changed(op.STORE_BIT, flag)
        return name + _at(places.written(victim.kind, "-+"[victim.has(flag)] + name))

    def _property(self, name: str, slot: int, is_real: bool = False) -> str:
        victim, defaults = self._victim, self._victim.kind.defaults
        if is_real and victim.floats[slot] != defaults.floats[slot]:
            return self._changed(op.STORE_FLOAT, slot)
        if not is_real and victim.ints[slot] != defaults.ints[slot]:
            return self._changed(op.STORE, slot)
        return _at(places.written(victim.kind, name))

    def _changed(self, opcode: int, slot: int) -> str:
        handlers = (it.kind for it in self._world.static_handlers + self._world.handlers)
        found = self._places.writers(opcode, slot, [self._victim.kind, *self._carried(), *handlers])
        if not 0 < len(found) <= _MOST_WRITERS:
            return " (changed since it spawned)"
        return f" (set at {' or '.join(str(it.position) for it in found)})"

    def _carried(self) -> Iterator[Class]:
        return (it.kind for it in items_of(self._victim))
