"""Turns what a user asks into a checked question."""

from __future__ import annotations

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from painchance.diagnostics import Fault, InputError, check_whole
from painchance.engines.quake import weapons
from painchance.engines.quake.armory import Armory, Weapon
from painchance.engines.quake.keys import KeyValue, damage_type, map_keys
from painchance.engines.quake.names import suggestion
from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.rng import short_seed
from painchance.engines.quake.sim.trials import FIRST_HIT, Volley
from painchance.engines.quake.vm.state import LEVEL_START
from painchance.engines.quake.weapons import Stock

DAMAGE = 10.0
INTERVAL = 0.5
WEAPON_SECONDS = 10.0

MAX_DAMAGE = 1_000_000
MAX_HITS = 10_000
MAX_TRIALS = 10_000_000
MAX_CLOCK = 3600  # later, a 32-bit clock no longer tells milliseconds apart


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
        return short_seed(self.seed)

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
    check_whole("hits", hits, 1, MAX_HITS)
    _check("interval", interval, 0, MAX_CLOCK)
    _check("at (a level's clock starts at 1 second)", at, LEVEL_START, MAX_CLOCK)
    if trials is not None:
        check_whole("trials", trials, 1, MAX_TRIALS)
    if at + (hits - 1) * interval > MAX_CLOCK:
        raise InputError(f"the last hit would come after {MAX_CLOCK} seconds, which is the limit")
    numbers, texts = map_keys(armory.program, fields or {})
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
