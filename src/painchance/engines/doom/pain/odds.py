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
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, product, repeat

from painchance.diagnostics import Fault
from painchance.engines.doom.pain.trial import Hit, PainTrial, Record
from painchance.engines.doom.sim.math.forced_rng import FREE, HIGHEST, LOWEST, ForcedRng
from painchance.engines.doom.sim.math.rng import STARTING_POINTS
from painchance.model.pain.odds import Odds, Progress, sample

_CERTAIN = 256
_MOST_CASES = 64
_MOST_EXACT_HITS = 2000
_MOST_EXACT_THINGS = 20_000  # past these a trial is slow, and the user should choose how many
_CHECKS = 64

Thresholds = list[tuple[int, str, int]]  # a hit's number, its state, and its chance


def find_odds(
    rig: PainTrial, rng: Callable[[int], ForcedRng], progress: Progress | None
) -> Odds[Hit]:
    """`rng` gives the generator of a trial, by its number."""
    if rig.bench.rules.generator == "table":
        odds: Odds[Hit] = Odds(exact=True)
        for start in range(STARTING_POINTS):
            odds.add(rig.play(rng(0), start=start), 1 / STARTING_POINTS)
        return odds
    try:
        if found := _Solver(rig, rng).solve():
            return found
    except Fault:  # dictated numbers can hold a state in a loop that real ones would leave
        pass
    return sample(lambda trial: rig.play(rng(trial)), rig.question.trials, progress)


class _Solver:
    def __init__(self, rig: PainTrial, rng: Callable[[int], ForcedRng]) -> None:
        self._rig = rig
        self._dice = rng
        self._odds: Odds[Hit] = Odds(exact=True)
        self._random = random.Random(0)

    def solve(self) -> Odds[Hit] | None:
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
        anything = iter(lambda: self._random.randrange(65536) >> 8, None)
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
        if len({it.damage() for it in (least, most, *checks)}) > 1 and not sides:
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

        rolls = range(_CERTAIN)
        found = [(*it, bisect_left(rolls, True, key=partial(fails, it))) for it in always.pains()]
        return found, always
