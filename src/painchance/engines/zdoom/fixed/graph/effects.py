"""What each of ZDoom's functions deals."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.fixed.actions.spec import HURTS, Declared
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.sim import marks, states
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.fixed.vm.code import Code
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

_WITH_ANY_FLAGS = {"spawn", "thrown", "debris", "item", "self"}
_COMPUTED = "it is worked out as the game runs"


def span(code: Code) -> Span | None:
    """The range of a whole number that depends on nothing but chance."""
    if code.form == forms.NUMBER:
        return exactly(int(code.number)) if abs(code.number) < 2**31 else None
    if not code.is_whole:
        return None
    if isinstance(code.function, Declared) and code.function.name == "random":
        ends = [_constant(it) for it in code.arguments.values()]
        low, high = sorted(it or 0 for it in ends)
        return None if None in ends else Span(low, high, (low + high) / 2)
    if code.form != forms.OPERATOR or code.text not in ("+", "-", "*"):
        return None
    left, right = map(span, code.parts)
    if left is None or right is None:
        return None
    if code.text == "*":
        return left.times(right)
    return left.plus(right if code.text == "+" else right.times(exactly(-1)))


def _constant(code: Code) -> int | None:
    found = span(code)
    return found.low if found and found.low == found.high else None


def _own_damage(kind: ThingType, roll: Span) -> Span | None:
    formula = traits_of(kind).damage
    return roll.times(exactly(kind.damage)) if formula is None else span(formula)


def impact(kind: ThingType) -> Effect | None:
    traits = traits_of(kind)
    if not kind.flags & flags.MISSILE or kind.flags & flags.NOCLIP:
        return None
    if traits.has(marks.THRUACTORS) or traits.has(marks.NOINTERACTION):
        return None
    rips = traits.has(marks.RIPPER)
    roll = die(4).plus(exactly(1)) if rips else die(4 if traits.has(marks.STRIFEDAMAGE) else 8)
    amount = _own_damage(kind, roll)
    if amount == exactly(0):
        return None
    if rips:
        return Effect("missile", amount, None, note=RIPS)
    return Effect("missile", amount, note="" if amount else _COMPUTED)


def effects_of(body: Code, doer: ThingType) -> list[Effect]:
    """Past the first statement that may leave, and under any condition, a count is unknown."""
    effects: list[Effect] = []
    is_sure = True
    for statement in _statements(body):
        lone = (
            statement.parts[0] if statement.form == forms.RETURN and statement.parts else statement
        )
        pieces = list(survey.pieces(statement))
        for piece in pieces:
            if piece.form == forms.UNSUPPORTED:
                effects.append(unknown(piece.text))
            elif isinstance(piece.function, Declared):
                found = _Call(piece, piece.function, doer).effects()
                effects += found if is_sure and piece is lone else [_maybe(it) for it in found]
        is_sure = is_sure and all(it.form != forms.RETURN for it in pieces)
    return effects


def _maybe(effect: Effect) -> Effect:
    return effect._replace(times=None)


def _statements(code: Code) -> Iterator[Code]:
    if code.form == forms.BLOCK:
        for part in code.parts:
            yield from _statements(part)
    else:
        yield code


def _named(kind: ThingType) -> Named:
    return Named("thing", states.replaced(kind).number, kind.name)


class _Call:
    def __init__(self, code: Code, function: Declared, doer: ThingType) -> None:
        self._given, self._written, self._doer = code.arguments, code.text, doer
        self._spec, self._declared = type(function).spec, survey.spec_of(code).damage

    def effects(self) -> list[Effect]:
        spec, kinds = self._spec, {it.kind for it in self._declared}
        switches = [self._given[it] for it in ("flags", "norandom") if it in self._given]
        is_plain = None not in map(_constant, switches) or kinds <= _WITH_ANY_FLAGS
        found = [self._effects(it) if is_plain else None for it in self._declared]
        if None in found or (not found and spec.effect == HURTS):
            return [unknown(f"{self._written}: {spec.description.rstrip('.')}")]
        effects = [it for each in found for it in each or ()]
        if not any(it.case == NEAR for it in effects):
            return effects
        return [it._replace(case=it.case or FAR) for it in effects]

    def _effects(self, damage: Damage) -> list[Effect] | None:
        kind, traits, times = damage.kind, traits_of(self._doer), self._number(damage.times)
        match kind:
            case "missile" | "thrown":
                return self._made("missile", times)
            case "spawn" | "debris":
                flies = any(self._number(it) != 0 for it in ("xvel", "yvel") if it in self._given)
                how = "missile" if flies and self._number("failchance") == 0 else "spawn"
                return self._made(how, None if kind == "debris" else times)
            case "item":  # it can run states of its own
                item = self._given["itemtype"].kind
                runs = item is not None and any(it in item.labels for it in ("pickup", "use"))
                return self._made("spawn", 1) if runs else []
            case "bullet" | "ray":
                if damage.times == OWN:
                    times = times or None
                elif "weapon only" in self._spec.traits and times is not None:
                    times = max(times, 1)
                is_fixed = damage.times == "numbullets" and self._has(2)
                return self._fired(self._amount(damage, is_fixed), times, kind)
            case "melee" | "combo":
                amount = self._amount(damage)
                is_idle = amount == exactly(0) and kind == "melee"
                return [self._hit("melee", amount, case=NEAR)] * (not is_idle) + self._made(
                    "missile", 1
                )
            case "own melee":
                return [Effect("melee", dice(traits.melee_damage, 8), case=NEAR)] * bool(
                    traits.melee_damage
                )
            case "own missile":
                code = traits.missile
                if code and code.form == forms.UNSUPPORTED:
                    return [unknown(code.text)]
                return [Effect("missile", thing=_named(code.kind))] if code and code.kind else []
            case "swing" if (amount := self._amount(damage)) and damage.berserk != 1:
                more = amount.times(exactly(int(damage.berserk)))
                blows = [Effect("melee", amount, case=PLAIN), Effect("melee", more, case=BERSERK)]
                return blows + self._made("spawn", 1)
            case "swing":
                return self._fired(self._amount(damage, bool(self._number("norandom"))), 1, "melee")
            case "cut":
                base = exactly(2) if self._number("damage") == 0 else span(self._given["damage"])
                amount = (
                    base.times(die(1 if self._has(1) else 10)) if base and base.low > 0 else None
                )
                return self._fired(amount, 1, "melee")
            case "ram" | "direct":
                return [self._hit(kind, self._amount(damage))]
            case "blast":
                return [self._blast(damage)]
            case "cloud":
                size = self._number(damage.base)
                size = self._doer.damage if size == 0 else size
                count = None if size is None else len(range(-size, size + 1, 8)) ** 2
                return self._made("spawn", count)
            case "spray":
                rays, rolls, fixed = map(self._number, ("numrays", "damagecnt", "defdamage"))
                if rays is not None and rolls is not None and fixed is not None:
                    each = exactly(fixed) if fixed else die(8).times(exactly(rolls or 15))
                    return self._fired(each, rays if rays > 0 else 40, "ray")
        return [] if kind == "self" else None

    def _number(self, figure: int | str | None) -> int | None:
        if figure == OWN:
            return self._doer.damage
        return _constant(self._given[figure]) if isinstance(figure, str) else figure

    def _has(self, bit: int) -> bool:
        return bool((self._number("flags") or 0) & bit)

    def _hit(self, kind: str, amount: Span | None, count: int | None = 1, case: str = "") -> Effect:
        return Effect(kind, amount, count, case=case, note="" if amount else _COMPUTED)

    def _amount(self, damage: Damage, is_fixed: bool = False) -> Span | None:
        roll = exactly(1) if damage.faces is None else die(1 if is_fixed else damage.faces)
        if damage.base == OWN:
            return _own_damage(self._doer, roll)
        base = (
            span(self._given[damage.base])
            if isinstance(damage.base, str)
            else exactly(damage.base or 0)
        )
        return base and base.times(roll)

    def _made(self, how: str, count: int | None) -> list[Effect]:
        """Every class that it names."""
        effects = []
        for name, code in self._given.items():
            if code.form == forms.CHOICE and any(it.kind for it in survey.pieces(code)):
                effects.append(unknown(f"{self._written} chooses its class as the game runs"))
            elif code.kind and name not in ("PowerStrength", "filter"):
                effects.append(Effect(how, None, count, _named(code.kind)))
        return effects

    def _fired(self, amount: Span | None, count: int | None, kind: str) -> list[Effect]:
        return [self._hit(kind, amount, count), *self._made("spawn", count)]

    def _blast(self, damage: Damage) -> Effect:
        amount, radius = self._amount(damage), self._number(damage.radius)
        has_defaults = damage.radius == "distance"
        if has_defaults and amount and amount.high < 0:
            traits = traits_of(self._doer)
            amount, radius = exactly(traits.blast_damage), traits.blast_radius
        if amount is None or amount.low < 0:
            return Effect("blast", note=_COMPUTED)
        if damage.radius == OWN or (has_defaults and radius is not None and radius <= 0):
            radius = amount.high
        return Effect("blast", Span(0, amount.high, 0), radius=radius)
