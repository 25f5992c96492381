"""What a codepointer's declared damage comes to, with one frame's arguments."""

from __future__ import annotations

from dataclasses import dataclass

from painchance.engines.doom.actions.arguments import Arguments
from painchance.engines.doom.actions.spec import Codepointer, WeaponPointer
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.model.effects import (
    BERSERK,
    FAR,
    NEAR,
    OWN,
    PLAIN,
    RIPS,
    Damage,
    Effect,
    Span,
    dice,
    die,
    exactly,
    unknown,
)
from painchance.model.setup import Named


def impact(kind: ThingType) -> Effect | None:
    if not kind.flags & flags.MISSILE or kind.flags & flags.NOCLIP:
        return None
    if kind.damage_special not in ("", "none"):
        return Effect("missile", note=f"it has the special damage {kind.damage_special}")
    if kind.damage == 0:
        return None
    if kind.flags2 & flags.RIP:
        return Effect(
            "missile", die(4).plus(exactly(1)).times(exactly(kind.damage)), None, note=RIPS
        )
    return Effect("missile", dice(kind.damage, kind.damage_dice) if kind.damage_dice > 0 else None)


def _named(kind: ThingType) -> Named:
    return Named("thing", kind.number, kind.name)


@dataclass(slots=True)
class Call:
    pointer: Codepointer
    given: Arguments
    doer: ThingType | None  # None for a weapon

    def effects(self, rules: Rules) -> list[Effect]:
        spec, declared = type(self.pointer).spec, self.pointer.effects()
        if not declared and any(it.meaning == "thing" for it in self.given.declared.values()):
            declared = (Damage("spawn"),)
        kinds_of_damage = {it.kind for it in declared}
        is_unknown = "unknown" in kinds_of_damage or (spec.attacks and not declared)
        if any(it.base == OWN or it.kind == "cloud" for it in declared):
            if self.doer is None and "blast" in kinds_of_damage:
                return [unknown(f"{spec.name} goes by the player's own damage")]
            is_special = self.doer is not None and self.doer.damage_special not in ("", "none")
            is_unknown = self.doer is None or (is_special and declared[0].faces is not None)
        if is_unknown or (spec.role == "spray" and rules.bfg >= 2):  # the other BFGs do not spray
            return [unknown(f"{spec.name}: {spec.description.rstrip('.')}")]
        effects = [effect for it in declared for effect in self._effects(it)]
        is_either = kinds_of_damage == {"melee", "missile"}
        return [it._replace(case=FAR) if is_either and it.thing else it for it in effects]

    def _effects(self, damage: Damage) -> list[Effect]:
        kind, given, times = damage.kind, self.given, self._number(damage.times)
        if kind == "cloud":
            width = self._number(damage.base)
            kind, times = "spawn", len(range(-width, width + 1, 8)) ** 2
        if kind in ("missile", "spawn"):
            speeds = (given.number(it) for it in ("forward_speed", "left_speed") if given.has(it))
            kind = "missile" if any(speeds) and not given.has("chance") else kind
            return [Effect(kind, None, times, _named(it)) for it in self._things(damage)]
        if kind == "blast":
            return _blast(self._number(damage.base), self._number(damage.radius))
        if damage.base is None:
            return [Effect(kind, case=NEAR, note="a counter holds its damage")]
        amount = self._amount(damage)
        if kind == "melee" and isinstance(self.pointer, WeaponPointer):
            return self._swing(amount, damage.berserk)
        if kind != "bullet" and not given.has("puff"):
            return [Effect(kind, amount, times, case=NEAR if kind == "melee" else "")]
        if given.has("accuracy"):  # one that has no name fires nothing
            times *= given.number("accuracy") < len(given.declared["accuracy"].words.split())
        return self._hitscan(kind, amount, times)

    def _number(self, figure: int | str | None) -> int:
        if figure == OWN and self.doer:
            return self.doer.damage
        return self.given.number(figure) if isinstance(figure, str) else figure or 0

    def _amount(self, damage: Damage) -> Span | None:
        base, faces = self._number(damage.base), self._number(damage.faces)
        if damage.faces is None:
            return exactly(base)
        clamps = type(self.pointer).spec.origin == "eternity"
        faces = max(1, min(faces, 256)) if clamps else abs(faces)
        return dice(base, faces) if faces else None

    def _things(self, damage: Damage) -> list[ThingType]:
        given = self.given
        if damage.thing is not None:
            return [given.content.kind(damage.thing)]
        chosen = (given.kind(it.name) for it in given.declared.values() if it.meaning == "thing")
        usual = map(given.content.kind, type(self.pointer).spec.spawns)
        return list(filter(None, chosen)) or list(usual)

    def _hitscan(self, kind: str, amount: Span | None, times: int, case: str = "") -> list[Effect]:
        """A mod can make the puff or the blood explode."""
        if amount is None:
            return [unknown("a die of no sides, by which the engine would divide")]
        marks = [self.given.content.kind(it) for it in (kinds.PUFF, kinds.BLOOD)]
        if self.given.has("puff") and (puff := self.given.puff("puff")):
            marks = [it for it in (puff.kind, marks[1]) if it]
        spawned = (Effect("spawn", None, times, _named(it), case=case) for it in marks)
        return [Effect(kind, amount, times, case=case), *spawned]

    def _swing(self, amount: Span | None, berserk: int | str) -> list[Effect]:
        factor = self._number(berserk)

        def scale(it: int) -> int:
            if isinstance(berserk, int) or self.given.declared[berserk].meaning != "fixed":
                return it * factor
            # The product wraps at 32 bits, and -1 is then refused as a figure.
            return it * factor >> 16 if it * factor < 2**31 else -1

        if amount is None or all(scale(it) == it for it in amount[:2]):
            return self._hitscan("melee", amount, 1)
        faces = amount.high // amount.low if amount.low else 1
        mean = sum(scale(amount.low * (draw % max(faces, 1) + 1)) for draw in range(256)) / 256
        more = Span(scale(amount.low), scale(amount.high), mean)
        return self._hitscan("melee", amount, 1, PLAIN) + self._hitscan("melee", more, 1, BERSERK)


def _blast(damage: int, radius: int) -> list[Effect]:
    """Where the two differ, the engine's formula adds 1."""
    if radius <= 0:
        return []
    most = damage + (damage != radius)
    is_sound = damage >= 0 and radius < 1 << 15 and damage * radius < 1 << 31
    return [Effect("blast", Span(0, most, 0) if is_sound else None, radius=radius)]
