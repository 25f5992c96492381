"""A fight's terms and figures, ours for it, and whether two engines' figures agree."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import painchance
from painchance.diagnostics import InputError, Position

WEAPONS = {"axe": 1, "sg": 2, "ssg": 3, "ng": 4, "sng": 5, "gl": 6, "rl": 7, "lg": 8}  # impulses
MAX_SECONDS = 120
STANDARD_ERRORS, SHARE = 4, 0.05


@dataclass(frozen=True)
class Fight:
    """A is a weapon or a monster, and B a monster. A monster is its class, less `monster_`."""

    a: str
    b: str
    skill: int = 1
    distance: int = 320

    def __str__(self) -> str:
        return f"{self.a}:{self.b}:{self.skill}:{self.distance}"

    @classmethod
    def parse(cls, text: str) -> Fight:
        a, b, *numbers = *text.split(":"), *([""] * (":" not in text))
        if not (a and b) or len(numbers) > 2 or not all(it.isdecimal() for it in numbers):
            raise InputError(f"{text!r} is not a fight: write A:B[:SKILL[:DISTANCE]]")
        return cls(a, b, *map(int, numbers))


@dataclass(frozen=True)
class Measure:
    mean: float
    sd: float


@dataclass(frozen=True)
class Figures:
    trials: int
    wins: dict[str, int]  # a, b, both_die and timeouts
    seconds: Measure
    ammo: Measure
    damage_to_a: Measure

    def measures(self) -> dict[str, Measure]:
        # A fight in which both die is one that A did not outlive, so it is not among A's wins.
        return {
            "A's wins": self._share("a"),
            "timeouts": self._share("timeouts"),
            "seconds": self.seconds,
            "ammo": self.ammo,
            "damage": self.damage_to_a,
        }

    def _share(self, outcome: str) -> Measure:
        # One more fight of each outcome in the spread: a share of 0 in 200 fights is not certain.
        padded = (self.wins[outcome] + 1) / (self.trials + 2)
        return Measure(self.wins[outcome] / self.trials, math.sqrt(padded * (1 - padded)))


def our_figures(game: painchance.Game, fight: Fight, trials: int, seed: int = 0) -> Figures:
    result = game.duel(
        fight.a if fight.a in WEAPONS else f"monster_{fight.a}",
        f"monster_{fight.b}",
        skill=fight.skill,
        distance=fight.distance,
        trials=trials,
        seed=seed,
        max_seconds=MAX_SECONDS,
        jobs=1,
    )
    wins = {"a": result.wins.a, "b": result.wins.b, "both_die": 0, "timeouts": result.timeouts}
    summaries = result.seconds_to_kill, result.ammo, result.damage_taken
    return Figures(result.trials, wins, *(Measure(it.mean, it.sd) for it in summaries))


def disagreements(theirs: Figures, ours: Figures) -> list[str]:
    """The measures whose means differ by more than four standard errors, and by more than 5%."""
    found = []
    for (name, real), mine in zip(theirs.measures().items(), ours.measures().values(), strict=True):
        error = math.sqrt(real.sd**2 / theirs.trials + mine.sd**2 / ours.trials)
        if abs(mine.mean - real.mean) > max(STANDARD_ERRORS * error, SHARE * abs(real.mean)):
            found.append(name)
    return found


def as_line(fight: Fight, figures: Figures) -> str:
    return json.dumps(asdict(fight) | asdict(figures))


def read_recorded(path: Path) -> Iterator[tuple[Fight, Figures]]:
    """A file that has one fight a line, as `as_line` writes it."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            row = json.loads(line)
            measures = (Measure(**row[it]) for it in ("seconds", "ammo", "damage_to_a"))
            fight = Fight(row["a"], row["b"], row["skill"], row["distance"])
            yield fight, Figures(row["trials"], row["wins"], *measures)
        except (ValueError, KeyError, TypeError) as error:
            place = Position(str(path), number)
            raise InputError(f"this is not a recorded fight: {error!r}", place) from None
