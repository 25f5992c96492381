"""What a user asks of `pain`, checked and with its defaults."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

from painchance.diagnostics import InputError, check_seed, check_whole
from painchance.model.skills import DOOM_SKILLS
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.pain import PainOptions

USUAL_DAMAGE = 10
USUAL_INTERVAL = 0.5
USUAL_TRIALS = 4096

_MOST_HITS = 1000


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    form: Literal["weapon", "missile", "puff"]


@dataclass(frozen=True, slots=True)
class Protection:
    """What the monster is given before it is hit."""

    armor_percent: float | None = None
    protection: float | None = None


@dataclass(frozen=True, slots=True)
class Question:
    attack: Attack | None
    damage: int | None  # in place of the attack's own
    damage_type: str | None
    guard: Protection
    skill: int  # from 1
    hits: int
    interval: int  # in tics
    at: float | None  # the level clock at the first hit, in seconds
    seed: int
    trials: int  # if the odds have to be sampled

    @property
    def fires(self) -> bool:
        """Whether a weapon is really to be fired."""
        return self.attack is not None and self.attack.form == "weapon" and self.damage is None


def read_question(options: PainOptions, attack: Attack | None) -> Question:
    """`attack` is what `by` names."""
    seed, trials, hits = options.get("seed", 0), options.get("trials"), options.get("hits")
    check_seed(seed)
    if trials is not None:
        check_whole("the number of trials", trials, 1, 10**9)
    if options.get("fields"):
        raise InputError("--set is for Quake's monsters only")
    named_type, skill = options.get("type"), options.get("skill")
    damage = _within("the damage", options.get("damage"), 0, 10**9)
    if damage is not None and damage != math.floor(damage):
        raise InputError(f"in these engines damage is a whole number, not {damage}")
    if attack is not None and damage is None:
        if attack.form == "puff":
            raise InputError(f"{attack.name} is no weapon or missile: as a puff, it needs --damage")
        if named_type is not None and attack.form == "weapon":
            raise InputError("--type with a weapon needs --damage too")
    check_whole("the number of hits", 1 if hits is None else hits, 1, _MOST_HITS)
    interval = _within("the interval", options.get("interval"), 0, 60)
    if attack is not None and attack.form == "weapon" and damage is None:
        if interval is not None:
            raise InputError(
                "a weapon fires at its own rate: leave out --interval, or give --damage"
            )
        interval = 0
    at = _within("the level clock", options.get("at"), 0, 10**9)
    guard = Protection(
        _within("the armor percentage", options.get("armor_percent"), 0, 100),
        _within("the protection factor", options.get("protection"), 0, 10_000),
    )
    return Question(
        attack,
        (USUAL_DAMAGE if attack is None else None) if damage is None else int(damage),
        None if named_type is None else str(named_type),
        guard,
        DOOM_SKILLS.read(skill),
        hits or 1,
        round((USUAL_INTERVAL if interval is None else interval) * TICS_PER_SECOND),
        at,
        seed,
        trials or max(256, USUAL_TRIALS // (hits or 1)),
    )


def _within(what: str, value: float | None, least: float, most: float) -> float | None:
    if value is not None and not (isinstance(value, int | float) and least <= value <= most):
        raise InputError(f"{what} must be from {least:g} to {most:g}, not {value!r}")
    return value
