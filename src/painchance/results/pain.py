"""The answers that `pain` gives, for monsters of any family."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from painchance.results.forms import plain
from painchance.results.summary import Spread

Status = Literal["measured", "cannot-be-hurt", "stagger-does-not-end", "removes-itself", "failed"]
Verdict = Literal["never", "sometimes", "always", "kills"]
TimeRuleKind = Literal["recovery", "rested", "clock", "failed-roll", "extended"]


class PainOptions(TypedDict, total=False):
    """The keywords of `Game.pain` and `Game.pain_table`. None stands for the default."""

    damage: float | None
    by: str | None
    type: str | None
    armor_percent: float | None
    protection: float | None
    skill: int | str | None
    hits: int | None
    interval: float | None
    at: float | None
    fields: Mapping[str, str | float | Sequence[float]] | None  # what `--set` gives
    trials: int | None
    seed: int
    progress: Callable[[int, int], None] | None  # told how many are done, and of how many


@dataclass(frozen=True, slots=True)
class Outcome:
    """One pain reaction: a state in Doom, an animation in Quake."""

    state: str
    expected: float  # entries over all the hits; for one hit, a probability
    seconds: float | None  # None if it does not end
    cooldown: float
    ci95: tuple[float, float] | None = None  # of `expected`, if that was sampled
    # Where the length or the cooldown varies, the figure above is its mean, and this its range.
    seconds_range: tuple[float, float] | None = None
    cooldown_range: tuple[float, float] | None = None
    damage: float | None = None  # only in `other_outcomes`: the hit with which it was measured

    def as_json(self) -> dict[str, Any]:
        return {
            key: value
            for key, value in plain(self).items()
            if value is not None or key == "seconds"
        }


@dataclass(frozen=True, slots=True)
class DamageBand:
    """A range of damage in which one rule holds."""

    low: int
    high: int | None  # None: as far up as was tried
    verdict: Verdict
    chance: tuple[float, float]  # at the two ends
    states: tuple[str, ...]
    divisor: int | None = None  # where the chance is damage / divisor


@dataclass(frozen=True, slots=True)
class TimeRule:
    """A time at which the answer to a hit of `damage` changes.

    recovery     after the stagger `state`, the next is possible this much later
    rested       this long after the stagger `state`, the chance becomes `chance`
    clock        when the level clock reads this, the chance of a first hit becomes `chance`
    failed-roll  a hit that does not stagger protects the monster for this long
    extended     a hit during the cooldown protects it for this long again
    """

    kind: TimeRuleKind
    seconds: float | None  # None: not within the time that was tried
    damage: float
    state: str | None = None
    chance: float | None = None
    after_cooldown: float | None = None  # `rested` only: `seconds`, less that stagger's cooldown


@dataclass(frozen=True, slots=True, kw_only=True)
class PainResult:
    """How one monster reacts to one hit, or to a stream of them."""

    monster: str
    rules: str
    generator: str
    seed: int
    trials: int
    exact: bool
    skill: int
    skill_name: str
    damage: float
    damage_taken: float  # from the first hit
    outcomes: tuple[Outcome, ...]
    because: tuple[str, ...]
    status: Status = "measured"
    health: float | None = None
    by: str | None = None
    hits: int = 1
    interval: float = 0.0
    at: float | None = None  # the level clock at the first hit
    pain_share: Spread | None = None  # of a stream's time
    hits_to_kill: Spread | None = None  # of a stream that goes on; None if it does not kill
    other_outcomes: tuple[Outcome, ...] = ()  # reactions that only other hits bring
    curve: tuple[tuple[int, float], ...] = ()  # damage, and a first hit's chance
    first_hit: tuple[DamageBand, ...] = ()
    next_hit: tuple[DamageBand, ...] = ()  # just after it has got over a stagger
    time_rules: tuple[TimeRule, ...] = ()
    warnings: tuple[str, ...] = ()
    skills: tuple[PainResult, ...] = ()  # where no skill was chosen: each one's result
    library: str | None = None  # what the mod's scripts ran on, if the engine has a choice
    label: str = ""  # the monster, as people are shown it
    by_label: str = ""
    origin: str = "stock"  # or "changed" by the mod, or "new" in it

    @property
    def expected(self) -> float:
        """Pain reactions of all kinds, over all the hits. For one hit, the chance of pain."""
        return round(sum(outcome.expected for outcome in self.outcomes), 6)

    def outcome(self, state: str) -> Outcome:
        """The outcome of that name. Raises KeyError if it never happened."""
        return {outcome.state: outcome for outcome in self.outcomes}[state]

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {"format": 1, **self._fields()}

    def _fields(self) -> dict[str, Any]:
        return {
            **plain(self),
            "outcomes": [outcome.as_json() for outcome in self.outcomes],
            "other_outcomes": [outcome.as_json() for outcome in self.other_outcomes],
            "skills": [result._fields() for result in self.skills],
        }


@dataclass(frozen=True, slots=True)
class PainTable:
    """Every monster of a mod, under the same hits."""

    rules: str
    generator: str
    seed: int
    monsters: tuple[PainResult, ...]
    skipped: tuple[str, ...] = ()  # named like monsters, but only the mod's own code calls them
    library: str | None = None

    def __getitem__(self, monster: str) -> PainResult:
        return {result.monster: result for result in self.monsters}[monster]

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "format": 1,
            "rules": self.rules,
            "generator": self.generator,
            "seed": self.seed,
            "monsters": [result._fields() for result in self.monsters],
            "skipped": list(self.skipped),
            "library": self.library,
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class FlinchResult(PainResult):
    """A `PainResult` for a monster of Doom, Eternity or ZDoom."""

    title: str = ""  # what a patch calls it
    damage_varies: bool = False  # so `damage` and `damage_taken` are means
    chance: float = 0.0  # of at least one flinch, over all the hits
    kills: float = 0.0  # the chance that it dies
    instead: str | None = None  # the Death or Wound state that the hit always leads to
    contacts: float = 1.0  # the pellets, impacts and blasts of one shot
    unsupported: tuple[str, ...] = ()  # what was reached, or could change the answer, and not run
