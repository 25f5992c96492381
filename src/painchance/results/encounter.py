"""The answer that `encounter` gives."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from painchance.results.duel import Export
from painchance.results.forms import plain
from painchance.results.plan import Plan
from painchance.results.summary import Summary

Verdict = Literal["survived", "died", "timeout"]


class End(NamedTuple):
    verdict: Verdict
    title: str


# The ways in which a fight ends, by JSON name.
ENDS = {
    "cleared": End("survived", "all that woke was dead"),
    "out-of-reach": End("survived", "what still lived was out of his reach"),
    "no-fight": End("survived", "he found nothing to fight"),
    "exited": End("survived", "the map ended"),
    "died": End("died", "he died"),
    "no-ammo": End("timeout", "he ran out of ammunition"),
    "stalled": End("timeout", "he could not hurt what was left"),
    "too-long": End("timeout", "time ran out"),
}


@dataclass(frozen=True, slots=True)
class Loadout:
    """The player, as each fight starts."""

    x: int
    y: int
    angle: int
    health: int
    armor: int
    weapons: tuple[str, ...]
    ammo: dict[str, int]
    items: tuple[str, ...] = ()  # a backpack, and keys


@dataclass(frozen=True, slots=True)
class Culprit:
    """What hurt him: a type of thing, "map" for floors and crushers, or "player"."""

    name: str
    label: str
    damage: float  # the mean for a fight
    deaths: int  # in which it dealt the last blow


@dataclass(frozen=True, slots=True)
class Death:
    trial: int
    x: int
    y: int
    seconds: float
    by: str


class Path(NamedTuple):
    """One thing in a replay."""

    label: str
    role: Literal["player", "monster", "missile"]
    radius: int
    # Each is a tic, x, y, degrees, and 0 asleep, 1 awake, 2 dead or 3 gone. Only changes are noted.
    points: list[tuple[int, int, int, int, int]]


@dataclass(slots=True)
class Footage:
    """One fight, for a page to draw on its map."""

    trial: int
    end: str = ""
    last: int = 0  # tic
    is_cut: bool = False  # the fight went on after that
    paths: list[Path] = field(default_factory=list)
    # Each is a tic, his health, armor, weapon, its ammunition, and his kills.
    status: list[tuple[int, int, int, str, int | None, int]] = field(default_factory=list)


@dataclass(frozen=True, slots=True, repr=False)
class EncounterResult:
    """Every fight enters every summary, with its counts as they stood when it ended."""

    map: str
    file: str  # that holds the map
    rules: str
    generator: str
    seed: int
    skill: int
    fast: bool
    player: str
    max_seconds: float
    start: Loadout
    triggers: tuple[int, ...]
    trials: int
    survived: int
    died: int
    timeouts: int
    survival_ci95: tuple[float, float]  # of the share that he survived
    ends: dict[str, int]  # how many fights came to each of ENDS, the most first
    damage_taken: Summary
    seconds: Summary
    kills: Summary
    woken: Summary
    left: Summary  # of those, alive at the end
    ammo_used: dict[str, Summary]
    damage_by: tuple[Culprit, ...]  # the most first
    deaths: tuple[Death, ...]
    fights: dict[str, int]  # for each verdict that came up, its trial of median length
    unsupported: tuple[str, ...]
    warnings: tuple[str, ...]
    notes: tuple[str, ...]
    trial: int | None = None
    export: Export | None = None
    # Only for reports.
    plan: Plan | None = field(default=None, compare=False)
    labels: dict[str, str] = field(default_factory=dict, compare=False)

    @property
    def chance(self) -> float:
        """To survive. A fight that timed out does not count as survived."""
        return self.survived / self.trials

    def as_json(self) -> dict[str, Any]:
        hidden = {"plan", "labels"} | {
            it for it in ("trial", "export") if getattr(self, it) is None
        }
        names = (it for it in self.__slots__ if it not in hidden)
        return {"format": 1} | {name: plain(getattr(self, name)) for name in names}

    def __repr__(self) -> str:
        return (
            f"<EncounterResult {self.map} at {self.start.x},{self.start.y}: survived "
            f"{self.survived} of {self.trials}, {self.damage_taken.mean:.1f} damage taken>"
        )
