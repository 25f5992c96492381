"""What trials of `pain` record, and their sums."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from painchance.stats import Z95

LONGEST_FLINCH = 30 * 35  # in tics: it is not followed further

Progress = Callable[[int, int], None]


@dataclass(slots=True, kw_only=True)
class Hit:
    shot: int
    amount: int
    taken: int | None = None
    pain: str | None = None  # the state's label


H = TypeVar("H", bound=Hit)


@dataclass(slots=True)
class Record(Generic[H]):
    """Of one trial. Hundreds are kept at a time, so it holds no world."""

    hits: list[H] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)  # of the first shot
    died: bool = False
    unsupported: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def pains(self) -> list[tuple[int, str]]:
        return [(at, it.pain) for at, it in enumerate(self.hits) if it.pain is not None]

    def opening(self) -> list[H]:
        return [it for it in self.hits if it.shot == 0]

    def damage(self) -> tuple[int, int]:
        """What the first shot deals, and the health that it takes."""
        first = self.opening()
        return sum(hit.amount for hit in first), sum(hit.taken or 0 for hit in first)


@dataclass(slots=True)
class Odds(Generic[H]):
    """Sums over trials or cases, each with a weight."""

    exact: bool
    trials: int = 0
    expected: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    squares: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    chance: float = 0.0  # of at least one flinch
    kills: float = 0.0
    damage: float = 0.0  # this and the next two are of the first shot
    taken: float = 0.0
    contacts: float = 0.0
    varies: bool = False  # the damage does
    examples: dict[str, H] = field(default_factory=dict)  # of each state of pain
    first: Record[H] | None = None
    reasons: dict[str, float] = field(default_factory=lambda: defaultdict(float))  # and how often
    unsupported: dict[str, None] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)

    def see(self, record: Record[H]) -> None:
        self.trials += 1
        self.unsupported.update(dict.fromkeys(record.unsupported))
        self.warnings.update(dict.fromkeys(record.warnings))
        for hit in record.hits:
            if hit.pain is not None:
                self.examples.setdefault(hit.pain, hit)

    def add_damage(self, record: Record[H], weight: float) -> None:
        self.first = self.first or record
        amount, taken = record.damage()
        self.varies |= (amount, taken) != self.first.damage()
        for reason in dict.fromkeys(record.reasons):
            self.reasons[reason] += weight
        self.damage += amount * weight
        self.taken += taken * weight
        self.contacts += len(record.opening()) * weight
        self.kills += record.died * weight

    def add(self, record: Record[H], weight: float) -> None:
        self.see(record)
        self.add_damage(record, weight)
        counts = Counter(state for _, state in record.pains())
        self.chance += bool(counts) * weight
        for state, count in counts.items():
            self.expected[state] += count * weight
            self.squares[state] += count * count * weight

    def interval(self, state: str) -> tuple[float, float] | None:
        if self.exact:
            return None
        mean = self.expected[state]
        margin = Z95 * math.sqrt(max(self.squares[state] - mean**2, 0) / max(self.trials - 1, 1))
        margin = margin or 3 / self.trials  # no trial differed, which does not prove it constant
        return round(max(mean - margin, 0), 6), round(mean + margin, 6)


def sample(play: Callable[[int], Record[H]], count: int, progress: Progress | None) -> Odds[H]:
    """`play` gives a trial by its number."""
    odds: Odds[H] = Odds(exact=False)
    for trial in range(count):
        odds.add(play(trial), 1 / count)
        if progress:
            progress(trial + 1, count)
    return odds


@dataclass(slots=True)
class Lengths:
    """Of a flinch: in tics, for each trial. One that did not end in time is None."""

    pain: list[int | None] = field(default_factory=list)
    cooldown: list[int] = field(default_factory=list)
    unsupported: dict[str, None] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)

    def is_endless(self) -> bool:
        """Whether enough trials have run to their limit that more would tell nothing."""
        never_ends = all(it is None for it in self.pain)
        return len(self.pain) >= 16 and (never_ends or min(self.cooldown) >= LONGEST_FLINCH - 1)
