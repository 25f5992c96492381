"""What `threat` finds."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from painchance.diagnostics import InputError
from painchance.results.duel import DuelOptions
from painchance.results.summary import Summary


def _by_player(rates: dict[str, Summary]) -> dict[str, Any]:
    return {player: it.as_json() for player, it in rates.items()}


@dataclass(frozen=True, slots=True)
class AtDistance:
    distance: int
    damage_per_second: dict[str, Summary]  # by player; empty where there is a problem
    problem: str = ""

    def as_json(self) -> dict[str, Any]:
        return {
            "distance": self.distance,
            "damage_per_second": _by_player(self.damage_per_second),
            "problem": self.problem or None,
        }


@dataclass(frozen=True, slots=True)
class Prevented:
    """What one weapon's fire does to the damage of a monster that it cannot kill or push."""

    weapon: str
    share: float | None = None  # below 0 if it provokes more; None with too little damage to tell
    ci95: tuple[float, float] | None = None
    holding_fire: float | None = None  # damage a second
    firing: float | None = None
    pain_share: float | None = None
    hurts_player: bool = False  # its blast also throws him about, which is part of the share
    problem: str = ""

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {
            "ci95": self.ci95 and list(self.ci95),
            "problem": self.problem or None,
        }


@dataclass(frozen=True, slots=True)
class Rank:
    """A place on the scale, by its monsters' names. None is where it has no such monster."""

    above: str | None  # the most dangerous that clearly deals less
    like: str | None  # the nearest of those that cannot be told from it
    below: str | None  # the least dangerous that clearly deals more


@dataclass(frozen=True, slots=True)
class MonsterThreat:
    name: str
    title: str  # what the mod calls it, where that differs
    distance: int | None  # of `damage_per_second`
    damage_per_second: dict[str, Summary]  # by player; empty where there is a problem
    by_distance: tuple[AtDistance, ...] = field(default=(), repr=False)
    prevented: tuple[Prevented, ...] = field(default=(), repr=False)
    rank: dict[str, Rank] = field(default_factory=dict)  # by player
    is_stock: bool = False  # it is the stock game's, and no mod has edited it
    problem: str = ""  # why it could not be played
    unsupported: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    shown: str = ""

    @property
    def label(self) -> str:
        """What people are shown. It too can be typed."""
        return self.shown or self.title or self.name

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "title": self.title,
            "label": self.label,
            "is_stock": self.is_stock,
            "distance": self.distance,
            "damage_per_second": _by_player(self.damage_per_second),
            "by_distance": [it.as_json() for it in self.by_distance],
            "prevented": [it.as_json() for it in self.prevented],
            "rank": {player: asdict(it) for player, it in self.rank.items()},
            "problem": self.problem or None,
            **{key: list(getattr(self, key)) for key in ("unsupported", "warnings", "notes")},
        }


@dataclass(frozen=True, slots=True)
class ThreatResult:
    files: tuple[str, ...]
    rules: str
    generator: str
    terms: DuelOptions  # its player is the one who shoots, and its time limit each fight's length
    trials: int  # for each figure
    monsters: tuple[MonsterThreat, ...]
    scale: tuple[MonsterThreat, ...] = field(repr=False)  # none for the stock game itself
    is_scale_stock: bool = True  # or else it is the mod's own monsters that have stock names
    weapon_titles: dict[str, str] = field(default_factory=dict, repr=False)
    library: str | None = None
    cached: int = field(default=0, compare=False)  # figures that an earlier run had finished

    def monster(self, name: str) -> MonsterThreat:
        """By its name in `monsters`."""
        for it in self.monsters:
            if it.name == name:
                return it
        raise InputError(f"this result has no monster {name!r}")

    def as_json(self) -> dict[str, Any]:
        kept = "seed", "skill", "fast", "room", "fire", "player"
        return {
            "format": 1,
            "files": list(self.files),
            "rules": self.rules,
            "generator": self.generator,
            "library": self.library,
            **{key: getattr(self.terms, key) for key in kept},
            "seconds": self.terms.max_seconds,
            "trials": self.trials,
            "monsters": [it.as_json() for it in self.monsters],
            "scale": [it.as_json() for it in self.scale],
            "scale_is_stock": self.is_scale_stock,
            "undecided": [it.name for it in self.monsters if it.problem or it.unsupported],
        }
