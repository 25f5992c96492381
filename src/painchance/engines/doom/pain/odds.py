"""The odds of pain, from the simulator's own damage code.

Vanilla's generator has 256 starting points, and all are played. With any other, the roll for pain
is dictated, to find the threshold of each hit. That gives an exact answer where the thresholds are
the same at the least and the most damage, and predict every one of some free trials. If they do
not, as where a shot may kill or one flinch bars the next, the odds are sampled.
"""

from __future__ import annotations

import math
import random
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain, product, repeat

from painchance.diagnostics import Fault
from painchance.engines.doom.pain.trial import Hit, PainTrial, Record
from painchance.engines.doom.sim.math.forced_rng import FREE, HIGHEST, LOWEST, ForcedRng
from painchance.engines.doom.sim.math.rng import STARTING_POINTS
from painchance.stats import Z95

USUAL_TRIALS = 4096

_CERTAIN = 65536
_FINEST = 32  # every chance is a multiple of this
_MOST_CASES = 64
_MOST_EXACT_HITS = 2000
_MOST_EXACT_THINGS = 20_000  # past these a trial is dear, and the user should choose how many
_CHECKS = 64

Thresholds = list[tuple[int, str, int]]  # a hit's number, its state, and its chance


@dataclass(slots=True)
class Odds:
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
    examples: dict[str, Hit] = field(default_factory=dict)  # of each state of pain
    first: Record | None = None
    reasons: dict[str, None] = field(default_factory=dict)
    unsupported: dict[str, None] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)

    def see(self, record: Record) -> None:
        self.trials += 1
        self.unsupported.update(dict.fromkeys(record.unsupported))
        self.warnings.update(dict.fromkeys(map(str, record.warnings)))
        for hit in record.hits:
            if hit.pain is not None:
                self.examples.setdefault(hit.pain, hit)

    def add_damage(self, record: Record, weight: float) -> None:
        self.first = self.first or record
        self.varies |= _damage(record) != _damage(self.first)
        self.reasons.update(dict.fromkeys(record.reasons))
        amount, taken = _damage(record)
        self.damage += amount * weight
        self.taken += taken * weight
        self.contacts += sum(hit.shot == 0 for hit in record.hits) * weight
        self.kills += record.died * weight

    def add(self, record: Record, weight: float) -> None:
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


def _damage(record: Record) -> tuple[int, int]:
    first = [hit for hit in record.hits if hit.shot == 0]
    return sum(hit.amount for hit in first), sum(hit.taken or 0 for hit in first)


def find_odds(
    rig: PainTrial,
    rng: Callable[[int], ForcedRng],
    trials: int | None,
    progress: Callable[[int, int], None] | None,
) -> Odds:
    """`rng` gives the generator of a trial, by its number."""
    if rig.hooks.rules.generator == "table":
        odds = Odds(exact=True)
        for start in range(STARTING_POINTS):
            odds.add(rig.play(rng(0), start=start), 1 / STARTING_POINTS)
        return odds
    try:
        if found := _Solver(rig, rng).solve():
            return found
    except Fault:  # dictated numbers can hold a state in a loop that real ones would leave
        pass
    count = trials or max(256, USUAL_TRIALS // rig.question.hits)
    odds = Odds(exact=False)
    for trial in range(count):
        odds.add(rig.play(rng(trial)), 1 / count)
        if progress:
            progress(trial + 1, count)
    return odds


class _Solver:
    def __init__(self, rig: PainTrial, rng: Callable[[int], ForcedRng]) -> None:
        self._rig = rig
        self._dice = rng
        self._odds = Odds(exact=True)
        self._random = random.Random(0)

    def solve(self) -> Odds | None:
        """A few dice are tried face by face. Otherwise no face may matter."""
        probe = self._rig.play(self._dice(0))
        if len(probe.hits) > _MOST_EXACT_HITS or probe.things > _MOST_EXACT_THINGS:
            return None
        for sides in [probe.sides] * (1 < math.prod(probe.sides) <= _MOST_CASES) + [[]]:
            self._odds = Odds(exact=True)
            cases = product(*(range(1, it + 1) for it in sides))
            if all(self._solve_case(list(faces), sides) for faces in cases):
                return self._odds
        return None

    def _play(self, faces: list[int], rest: int, rolls: Iterator[int]) -> Record:
        rng = self._dice(self._odds.trials)
        rng.faces, rng.rest = faces, rest
        record = self._rig.play(rng, rolls.__next__)
        self._odds.see(record)
        return record

    def _solve_case(self, faces: list[int], sides: list[int]) -> bool:
        low, least = self._thresholds(faces, LOWEST)
        high, most = self._thresholds(faces, HIGHEST)
        if low != high or least.died != most.died:
            return False
        anything = iter(lambda: self._random.randrange(_CERTAIN), None)
        checks = []
        for check in range(8 if len(least.hits) <= 1 or sides else _CHECKS):
            # The first check fails the first roll and passes the rest, which shows any lock-out.
            record = self._play(
                faces, FREE, anything if check else chain([_CERTAIN - 1], repeat(0))
            )
            hits = record.hits
            if record.died != least.died or (low and low[-1][0] >= len(hits)):
                return False
            foreseen = [(at, state) for at, state, chance in low if hits[at].roll < chance]
            if record.pains() != foreseen or record.sides[: len(sides)] != sides:
                return False
            checks.append(record)
        if len({_damage(it) for it in (least, most, *checks)}) > 1 and not sides:
            # With every draw alike, each die still shows each face as often as it would alone.
            checks = [self._play(faces, draw, anything) for draw in range(256)]
        # A die is a draw's remainder, so its first faces may be a little more likely.
        weight = math.prod(
            len(range(f - 1, 256, n)) / 256 for f, n in zip(faces, sides, strict=True)
        )
        for record in checks:
            self._odds.add_damage(record, weight / len(checks))
        for _, state, chance in low:
            self._odds.expected[state] += weight * chance / _CERTAIN
        self._odds.chance += weight * (1 - math.prod(1 - it / _CERTAIN for _, _, it in low))
        return True

    def _thresholds(self, faces: list[int], rest: int) -> tuple[Thresholds, Record]:
        always = self._play(faces, rest, repeat(0))

        @cache
        def pains(roll: int) -> frozenset[tuple[int, str]]:
            return frozenset(self._play(faces, rest, repeat(roll)).pains())

        def fails(pain: tuple[int, str], roll: int) -> bool:
            return pain not in pains(roll)

        rolls = range(0, _CERTAIN, _FINEST if self._rig.hooks.fraction_stream >= 0 else 256)
        found = []
        for pain in always.pains():
            passing = bisect_left(rolls, True, key=partial(fails, pain))
            found.append((*pain, passing * rolls.step))
        return found, always
