"""Turns what a user asks into a checked question."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from painchance import spelling
from painchance.diagnostics import Fault, InputError
from painchance.engines.quake import weapons
from painchance.engines.quake.armory import Armory, Weapon
from painchance.engines.quake.progs import Type
from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.trials import Volley
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import LEVEL_START
from painchance.engines.quake.vm.words import word
from painchance.engines.quake.weapons import Stock
from painchance.model.skills import Skills

NORMAL = 1
NIGHTMARE = 3
SKILLS = Skills(range(4), NORMAL, ("easy", "normal", "hard", "nightmare"))

DAMAGE = 10.0
INTERVAL = 0.5
FIRST_HIT = 3.0  # two seconds after spawning, when every mod that was tried has settled
WEAPON_SECONDS = 10.0

MAX_DAMAGE = 1_000_000
MAX_HITS = 10_000
MAX_TRIALS = 10_000_000
MAX_CLOCK = 3600  # later, a 32-bit clock no longer tells milliseconds apart

KeyValue = str | float | Sequence[float]


@dataclass(frozen=True, slots=True)
class Question:
    damage: float
    extra: float
    hits: int
    interval: float
    at: float
    by: str | None
    weapon: Weapon | None  # the mod's own, if that is fired
    trials: int | None
    seed: int
    damage_type: float
    numbers: Mapping[int, float]  # map keys, by field offset
    texts: Mapping[int, str]

    @property
    def volley(self) -> Volley:
        return Volley(self.damage, self.extra, self.hits, self.interval)

    @property
    def rng_seed(self) -> int:
        return self.seed % 0xFFFFFFFB

    def setup(self, classname: str, skill: int) -> Setup:
        setup = Setup(skill, classname)
        setup.monster.numbers.update(self.numbers)
        setup.monster.texts.update(self.texts)
        return setup


def ask(
    armory: Armory,
    *,
    damage: float | None = None,
    by: str | None = None,
    type: str | None = None,
    hits: int | None = None,
    interval: float | None = None,
    at: float | None = None,
    fields: Mapping[str, KeyValue] | None = None,
    trials: int | None = None,
    seed: int = 0,
) -> Question:
    is_typed_in = (damage, interval, type) != (None, None, None)
    weapon, own = (None, None) if by is None else _stream_of(armory, by, is_typed_in)
    extra = weapon.extra if weapon and damage is None else 0.0
    if damage is None:
        damage = weapon.damage if weapon else DAMAGE
    if hits is None:
        hits = math.ceil(WEAPON_SECONDS / weapon.interval) if weapon else 1
    if interval is None:
        interval = weapon.interval if weapon else INTERVAL
    at = FIRST_HIT if at is None else at
    _check("damage", damage, 0, MAX_DAMAGE)
    _check("hits", hits, 1, MAX_HITS)
    _check("interval", interval, 0, MAX_CLOCK)
    _check("at (a level's clock starts at 1 second)", at, LEVEL_START, MAX_CLOCK)
    if trials is not None:
        _check("trials", trials, 1, MAX_TRIALS)
    if at + (hits - 1) * interval > MAX_CLOCK:
        raise InputError(f"the last hit would come after {MAX_CLOCK} seconds, which is the limit")
    numbers, texts = _map_keys(armory.program, fields or {})
    return Question(
        float(damage),
        float(extra),
        hits,
        float(interval) if hits > 1 or own else 0.0,
        float(at),
        weapon.name if weapon else None,
        own,
        trials,
        seed,
        damage_type(armory.program, armory.settings.damage_function, type),
        numbers,
        texts,
    )


def suggestion(name: str, known: Iterable[str]) -> str:
    close = spelling.closest(name, known, 3, 0.6)
    return f" (did you mean {' or '.join(close)}?)" if close else ""


def _check(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise InputError(f"{name} must be from {low:,.0f} to {high:,.0f}, not {value}")


def _stream_of(armory: Armory, name: str, is_typed_in: bool) -> tuple[Stock, Weapon | None]:
    """A weapon's figures, and the mod's own weapon if that is to be fired."""
    impulse = weapons.impulse_of(name)
    if impulse is None:
        names = [weapon.name for weapon in weapons.STOCK]
        raise InputError(
            f"{name!r} is not one of Quake's weapons{suggestion(name, names)}. "
            f"They are {', '.join(names)}; for any other, give its impulse, as in impulse-225"
        )
    stock = weapons.stock_weapon(impulse)
    if stock is not None and (is_typed_in or not _has_own(armory, impulse)):
        return stock, None
    own = armory.weapon(impulse)
    measured = Stock(weapons.weapon_name(impulse), own.model, own.damage, round(own.interval, 3))
    return measured, None if is_typed_in else own


def _has_own(armory: Armory, impulse: int) -> bool:
    """A mod's monsters can be measured though its player's code does not work."""
    with suppress(Fault):
        return armory.has(impulse)
    return False


def _constant(program: Program, name: str) -> float | None:
    for item in program.global_named.values():
        if item.name.lower() == name.lower() and item.type == Type.FLOAT:
            if item.offset < program.global_count:
                return program.initial_globals[item.offset]
    return None


def damage_type(program: Program, function: str, name: str | None) -> float:
    """T_Damage's fifth argument. A plain hit is 0, but in Arcane Dimensions and its kin."""
    if name is None:
        return _constant(program, "DAMARMOR") or 0.0
    if len(program.progs.functions[program.find(function)].parameters) < 5:
        raise InputError(f"this mod's {function} takes no damage type", program.progs.position)
    for written in (name, f"DMGTYPE_{name}"):
        if (value := _constant(program, written)) is not None:
            return value
    if numbers := _numbers(name):
        return numbers[0]
    known = [item.name for item in program.global_named.values() if item.type == Type.FLOAT]
    raise InputError(
        f"the mod has no constant named {name!r}{suggestion(name, known)}: "
        "give the damage type as a constant or a number",
        program.progs.position,
    )


def _numbers(value: KeyValue) -> list[float]:
    """The numbers in a value, or none if it holds anything else."""
    try:
        if isinstance(value, str):
            numbers = [float(part) for part in value.strip("'\"").replace(",", " ").split()]
        elif isinstance(value, Sequence):
            numbers = [float(part) for part in value]
        else:
            numbers = [float(value)]
    except (ValueError, OverflowError):
        return []
    return numbers if all(abs(number) < 1e38 for number in numbers) else []


def _map_keys(
    program: Program, keys: Mapping[str, KeyValue]
) -> tuple[dict[int, float], dict[int, str]]:
    numbers: dict[int, float] = {}
    texts: dict[int, str] = {}
    here = program.progs.position
    for name, value in keys.items():
        # Maps say `angle` for the middle part of `angles`.
        field = program.field_named.get("angles_y" if name == "angle" else name)
        if field is None:
            hint = suggestion(name, program.field_named)
            raise InputError(f"the mod has no field named {name!r}{hint}", here)
        size = 3 if field.type == Type.VECTOR else 1
        if field.offset + size > program.progs.entity_words:
            raise InputError(f"the field {name} is out of range: {field.offset}", here)
        if field.type == Type.STRING:
            texts[field.offset] = str(value)
        elif field.type == Type.FUNCTION:
            if not program.find(str(value)):
                hint = suggestion(str(value), program.function_named)
                raise InputError(f"the mod has no function named {value!r}{hint}", here)
            numbers[field.offset] = word(program.find(str(value)))
        elif field.type in (Type.FLOAT, Type.VECTOR):
            parts = _numbers(value)
            if len(parts) != size:
                wanted = "three numbers" if size == 3 else "a number"
                raise InputError(f"the field {name} needs {wanted}, not {value!r}")
            numbers.update(enumerate(parts, field.offset))
        else:
            raise InputError(f"the field {name} is not of a kind that a map key can set", here)
    return numbers, texts
