"""A target such as `shots<=2`, and how far a duel meets it."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from painchance import spelling
from painchance.balance.options import read_share
from painchance.diagnostics import InputError
from painchance.results.balance import MEASURES, mean_of
from painchance.results.duel import TICS_PER_SECOND, DuelResult

_TARGET = re.compile(r"([a-z_-]+)(<=|>=)([0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)(%?)")
_SPELLINGS = {"tics": "tics_to_kill", "seconds": "tics_to_kill", "stunlock": "pain_share"}
_SPELLINGS |= {"flinches": "pains"}
_CHOICES = (
    *("shots", "seconds", "tics", "ammo", "stunlock", "threat", "damage-taken", "self-damage"),
    *("flinches", "attacks", "wins"),
)
_OF_A_KILL = ("shots", "tics_to_kill")


class Limit(NamedTuple):
    """A target of any kind, as it is written."""

    text: str
    word: str  # with underscores
    sign: int  # 1 for "at least", and -1 for "at most"
    number: str  # with any %

    def bound(self, is_share: bool = False) -> float:
        if is_share:
            return read_share(self.word, self.number)
        if self.number.endswith("%"):
            raise InputError(f"{self.word} is no share, so it takes no %")
        return float(self.number)

    def unknown(self, choices: Sequence[str]) -> InputError:
        advice = spelling.hint(self.word, choices) or f": choose {spelling.either(choices)}"
        return InputError(f"there is no measure {self.word!r}{advice}")


def read_limit(text: str, examples: str) -> Limit:
    plain = "".join(text.lower().split()).replace("≤", "<=").replace("≥", ">=")
    match = _TARGET.fullmatch(plain)
    if match is None:
        signs = ", with <= or >=" * (not re.search("[<>]=", plain))
        raise InputError(f"a target reads like {examples}{signs}, not {text!r}")
    sign = 1 if match[2] == ">=" else -1
    return Limit(match[0], match[1].replace("-", "_"), sign, match[3] + match[4])


@dataclass(frozen=True, slots=True)
class Target:
    text: str
    measure: str
    sign: int  # 1 for "at least", and -1 for "at most"
    bound: float
    unit: int  # of the measure, in one of the target's
    chance: float | None

    @property
    def needs_kills(self) -> bool:
        """A fight with no kill does not meet it, so one that timed out can only count against."""
        return (self.measure in _OF_A_KILL and self.sign < 0) or (
            self.measure == "wins" and self.sign > 0
        )

    def figure(self, duel: DuelResult) -> float:
        if self.chance is None:
            return mean_of(duel, self.measure) / self.unit
        bound = round(self.bound * self.unit, 6)
        if self.measure not in _OF_A_KILL:
            counts = getattr(duel, self.measure).histogram
            return (
                int(sum(n for x, n in counts.items() if self.sign * (x - bound) >= 0)) / duel.trials
            )
        # A fight with no kill took more than any number of shots or seconds.
        won = getattr(duel.when_a_wins, self.measure).histogram if duel.when_a_wins else {}
        meeting = sum(n for x, n in won.items() if self.sign * (x - bound) >= 0)
        return int(meeting + (duel.trials - duel.wins.a) * (self.sign > 0)) / duel.trials

    def lead(self, duel: DuelResult) -> tuple[float, float]:
        """By how much the duel meets the target, and the standard error of that."""
        figure = self.figure(duel)
        if self.chance is not None:
            lead, sd = figure - self.chance, math.sqrt(self.chance * (1 - self.chance))
        elif self.measure == "wins":
            lead, sd = self.sign * (figure - self.bound), math.sqrt(figure * (1 - figure))
        elif self.measure in _OF_A_KILL and self.sign < 0 and duel.wins.a < duel.trials:
            return -math.inf, 0.0
        else:
            lead, sd = self.sign * (figure - self.bound), getattr(duel, self.measure).sd / self.unit
        return lead, 0.0 if duel.exhaustive else sd / math.sqrt(duel.trials)


def read_target(text: str, chance: float | str | None) -> Target:
    limit = read_limit(text, "shots<=2, seconds>=3 or stunlock<=40%")
    word = limit.word.replace("seconds_to_kill", "seconds")
    measure = _SPELLINGS.get(word, word)
    if measure not in MEASURES:
        raise limit.unknown(_CHOICES)
    bound = limit.bound(MEASURES[measure].unit == "share")
    share = None if chance is None else read_share("the chance", chance)
    if share == 0 or (share and measure == "wins"):
        raise InputError("the chance must be above 0, and a target for wins takes none")
    unit = TICS_PER_SECOND if word == "seconds" else 1
    return Target(limit.text, measure, limit.sign, bound, unit, share)
