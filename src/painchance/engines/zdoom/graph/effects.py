"""What each of ZDoom's functions deals."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom.graph.effects import BLOWS, BULLETS
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.actions.spec import HURTS, Declared
from painchance.engines.zdoom.compiler import survey
from painchance.engines.zdoom.sim import marks
from painchance.engines.zdoom.sim.actor import traits_of
from painchance.engines.zdoom.vm import code as forms
from painchance.engines.zdoom.vm.code import Code
from painchance.model.graph import (
    BERSERK,
    FAR,
    NEAR,
    PLAIN,
    Effect,
    Span,
    dice,
    die,
    exactly,
    unknown,
)

_BULLETS = {name.lower(): it for name, it in BULLETS.items()}
_BULLETS["sposattackuseatksound"] = _BULLETS["sposattack"]
_BLOWS = {name.lower(): it for name, it in BLOWS.items()}
_THROWERS = (
    *("troopattack", "headattack", "bruisattack", "bspiattack", "cyberattack", "skelmissile"),
    *("firemissile", "fireplasma", "firebfg", "fireoldbfg", "custommissile", "spawnprojectile"),
    *("firecustommissile", "fireprojectile", "fatattack1", "fatattack2", "fatattack3"),
)
_SPAWNERS = {
    **dict.fromkeys(("spawnitem", "spawnitemex", "throwgrenade", "viletarget", "painattack"), 1),
    **{"dualpainattack": 2, "paindie": 3, "spawndebris": None},
}
_GIVERS = ("giveinventory", "givetotarget", "radiusgive")  # an item can run states of its own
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
        return Effect("missile", amount, None, note="rips: it hits on every move through a victim")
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


class _Call:
    def __init__(self, code: Code, function: Declared, doer: ThingType) -> None:
        self._given = code.arguments
        self._written = code.text
        self._spec = type(function).spec
        self._name = function.name.removeprefix("a_")
        self._doer = doer

    def effects(self) -> list[Effect]:
        switches = [self._given[it] for it in ("flags", "norandom") if it in self._given]
        is_plain = None not in map(_constant, switches)
        for family in (self._shots, self._blows, self._blasts) if is_plain else ():
            if (found := family()) is not None:
                return found
        if self._name in _SPAWNERS:
            flies = any(
                _constant(self._given[it]) != 0 for it in ("xvel", "yvel") if it in self._given
            )
            flies = flies and self._number("failchance") == 0
            flies = flies or self._name == "throwgrenade"
            return self._made("missile" if flies else "spawn", _SPAWNERS[self._name])
        if self._name in _GIVERS:
            item = self._given["itemtype"].kind
            runs = item is not None and any(it in item.labels for it in ("pickup", "use"))
            return self._made("spawn", 1) if runs else []
        hurts = self._spec.effect == HURTS and self._name != "damageself"
        if hurts or self._name in (*_THROWERS, "brainspit"):
            return [unknown(f"{self._written}: {self._spec.description.rstrip('.')}")]
        return []

    def _number(self, name: str) -> int | None:
        return _constant(self._given[name])

    def _has(self, bit: int) -> bool:
        return bool((self._number("flags") or 0) & bit)

    def _hit(self, kind: str, amount: Span | None, count: int | None = 1, case: str = "") -> Effect:
        return Effect(kind, amount, count, case=case, note="" if amount else _COMPUTED)

    def _amount(self, name: str, faces: int = 1) -> Span | None:
        found = span(self._given[name])
        return found and found.times(die(faces))

    def _made(self, how: str, count: int | None, case: str = "") -> list[Effect]:
        """Every class that it names."""
        effects = []
        for name, code in self._given.items():
            is_choice = code.form == forms.CHOICE and any(it.kind for it in survey.pieces(code))
            if is_choice:
                effects.append(unknown(f"{self._written} chooses its class as the game runs"))
            elif code.kind and name not in ("PowerStrength", "filter"):
                effects.append(Effect(how, None, count, code.kind, case=case))
        return effects

    def _fired(self, amount: Span | None, count: int | None, kind: str = "bullet") -> list[Effect]:
        return [self._hit(kind, amount, count), *self._made("spawn", count)]

    def _shots(self) -> list[Effect] | None:
        name = self._name
        if name in _BULLETS:
            count, base, faces = _BULLETS[name]
            return self._fired(dice(base, faces), count)
        if name in _THROWERS and name not in _BLOWS:
            return self._made("missile", 2 if name.startswith("fat") else 1)
        match name:
            case "bulletattack":
                return self._fired(dice(3, 5), self._doer.damage or None)
            case "custombulletattack" | "firebullets":
                bullets = self._number("numbullets")
                if name == "firebullets" and bullets is not None:
                    bullets = max(bullets, 1)
                return self._fired(
                    self._amount("damageperbullet", 1 if self._has(2) else 3), bullets
                )
            case "customrailgun" | "railattack":
                return self._fired(self._amount("damage"), 1)
            case "firerailgun" | "firerailgunleft" | "firerailgunright":
                return self._fired(exactly(150), 1)
        return None

    def _blows(self) -> list[Effect] | None:
        name, traits = self._name, traits_of(self._doer)

        def or_missile(amount: Span | None, missiles: list[Effect]) -> list[Effect]:
            if amount == exactly(0) and name != "customcomboattack":
                return missiles
            far = [it._replace(case=FAR) for it in missiles]
            return [self._hit("melee", amount, case=NEAR), *far]

        if name in _BLOWS:
            return or_missile(dice(*_BLOWS[name]), self._made("missile", 1))
        match name:
            case "custommeleeattack" | "customcomboattack":
                return or_missile(self._amount("damage"), self._made("missile", 1))
            case "basicattack":
                return or_missile(self._amount("meleedamage", 8), self._made("missile", 1))
            case "meleeattack" | "missileattack" | "comboattack":
                code = traits.missile if name != "meleeattack" else None
                thrown = [Effect("missile", thing=code.kind)] if code and code.kind else []
                if code and code.form == forms.UNSUPPORTED:
                    thrown = [unknown(code.text)]
                return or_missile(dice(traits.melee_damage * (name != "missileattack"), 8), thrown)
            case "punch":
                blows = [Effect("melee", dice(2, 10), case=PLAIN)]
                return [
                    *blows,
                    Effect("melee", dice(20, 10), case=BERSERK),
                    *self._made("spawn", 1),
                ]
            case "custompunch":
                faces = 1 if self._number("norandom") else 8
                return self._fired(self._amount("damage", faces), 1, "melee")
            case "saw":
                base = exactly(2) if self._number("damage") == 0 else self._amount("damage")
                is_known = base is not None and base.low > 0
                amount = base.times(die(1 if self._has(1) else 10)) if base and is_known else None
                return self._fired(amount, 1, "melee")
            case "skullattack":
                return [self._hit("ram", _own_damage(self._doer, die(8)))]
        return None

    def _blast(self, amount: Span | None, radius: int | None) -> list[Effect]:
        if amount is None or amount.low < 0:
            return [Effect("blast", note=_COMPUTED)]
        return [Effect("blast", Span(0, amount.high, 0), radius=radius)]

    def _blasts(self) -> list[Effect] | None:
        traits = traits_of(self._doer)
        match self._name:
            case "explode":
                amount, radius = self._amount("damage"), self._number("distance")
                if amount and amount.high < 0:
                    amount, radius = exactly(traits.blast_damage), traits.blast_radius
                if radius is not None and radius <= 0:
                    radius = amount.high if amount else None
                nails = self._fired(self._amount("naildamage"), self._number("nails"), "ray")
                return self._blast(amount, radius) + nails
            case "detonate":
                amount = _own_damage(self._doer, exactly(1))
                return self._blast(amount, amount.high if amount else None)
            case "mushroom":
                size = self._number("numspawns")
                size = self._doer.damage if size == 0 else size
                count = None if size is None else len(range(-size, size + 1, 8)) ** 2
                return self._blast(exactly(128), 128) + self._made("spawn", count)
            case "vileattack":
                wave = self._blast(self._amount("blastdmg"), self._number("blastradius"))
                return [self._hit("direct", self._amount("initialdmg")), *wave]
            case "bfgspray":
                rays, rolls, fixed = map(self._number, ("numrays", "damagecnt", "defdamage"))
                if rays is not None and rolls is not None and fixed is not None:
                    each = exactly(fixed) if fixed else die(8).times(exactly(rolls or 15))
                    return self._fired(each, rays if rays > 0 else 40, "ray")
        return None
