"""The odds of pain, from the mod's own code.

The simulator tells the chance of each roll for pain, so a trial in which all pass and one in which
all fail give the odds. Further trials, with every other number at its extremes and spread over its
range, must then come out as predicted. Where one does not, bisection finds the line that drew the
number to blame, and each of its values becomes a case of its own. If that makes too many cases, the
odds are sampled.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count as counting
from typing import NamedTuple

from painchance.engines.zdoom.pain import dice
from painchance.engines.zdoom.pain.dice import FAIL, PASS, ROLL, Draw, LoadedDice, Policy, Site
from painchance.engines.zdoom.pain.trial import Rig
from painchance.engines.zdoom.pain.watch import Hit
from painchance.engines.zdoom.vm.abort import Abort
from painchance.model.pain.odds import Odds, Progress, Record, sample

_MOST_CASES = 1024
_MOST_DAMAGE_CASES = 64  # for dice that change only the damage
_MOST_EXACT_HITS = 2000  # past this a trial is slow, and the user should choose how many
_MOST_EXTREMES = 8  # cases in which the other numbers are tried at their ends
_FEW_CHECKS, _MOST_CHECKS = 16, 64
_MEAN_TRIALS = 120  # the usual dice divide it


class Found(NamedTuple):
    odds: Odds[Hit]
    counted: list[Site]  # each of whose values was tried
    culprit: Site | None  # for which the odds had to be sampled


class _Trial(NamedTuple):
    number: int
    record: Record[Hit]
    draws: list[Draw]


@dataclass(slots=True)
class _Case:
    """One way for the counted numbers to fall."""

    path: tuple[Draw, ...]
    passing: _Trial
    failing: _Trial

    @property
    def weight(self) -> float:
        return math.prod(it.weight for it in self.path)


class _Surprise(Exception):
    def __init__(self, culprit: Site | None, draws: list[Draw]) -> None:
        self.culprit, self.draws = culprit, draws


def find_odds(rig: Rig, progress: Progress | None) -> Found:
    solver = _Solver(rig)
    if odds := solver.solve():
        return Found(odds, [it for it in solver.counted if it is not ROLL], None)
    odds = sample(lambda trial: rig.play(trial, None), rig.question.trials, progress)
    return Found(odds, [], solver.culprit)


class _Solver:
    def __init__(self, rig: Rig) -> None:
        self.counted: list[Site] = []
        self.culprit: Site | None = None
        self._rig = rig
        self._odds: Odds[Hit] = Odds(exact=True)
        self._limit = max(_MOST_DAMAGE_CASES, _MOST_CASES // rig.question.hits)
        self._cases: dict[tuple[Draw, ...], _Case] = {}
        self._loose: Site | None = None  # it changes the damage, and has too many values to count
        self._means: list[_Trial] = []

    def solve(self) -> Odds[Hit] | None:
        probe = self._play(0, dice.with_rolls(PASS, dice.free))
        if len(probe.record.hits) > _MOST_EXACT_HITS:
            return None
        if sum(it.site is ROLL for it in probe.draws) == 1:
            self.counted.append(ROLL)
        while True:
            try:
                self._explore(probe)
                self._check()
                return self._sum()
            except _Surprise as surprise:
                site = self.culprit = surprise.culprit
                if site is None or not self._fits(site, surprise.draws, self._limit):
                    return None
                self.counted.append(site)
                probe = self._follow((), PASS, dice.free)

    def _fits(self, site: Site, draws: list[Draw], limit: int) -> bool:
        sides = (it.site.sides for it in draws if it.site == site or it.site in self.counted)
        return site not in self.counted and 0 < math.prod(sides) <= limit and site.sides > 0

    def _play(self, number: int, policy: Policy) -> _Trial:
        loaded = LoadedDice(self._rig.places, policy, number)
        record = self._rig.play(number, loaded)
        self._odds.see(record)
        return _Trial(number, record, loaded.draws)

    def _follow(self, path: tuple[Draw, ...], roll: int, others: Policy) -> _Trial:
        """Counted numbers past the end of the path show their first face."""
        rest = dice.with_rolls(roll, others)

        def beyond(draw: Draw, count: int) -> int:
            return 0 if draw.site in self.counted else rest(draw, count)

        return self._play(0, dice.repeating(dice.by_site(path), beyond))

    def _path(self, trial: _Trial) -> tuple[Draw, ...]:
        return tuple(it for it in trial.draws if it.site in self.counted)

    def _explore(self, first: _Trial) -> None:
        """Goes through the cases in order, as an odometer does."""
        self._cases = {}
        passing = first
        while len(self._cases) < 2 * self._limit:
            path = self._path(passing)
            if math.prod(it.site.sides for it in path) > self._limit**2:
                raise _Surprise(path[-1].site, [])  # as where it draws until it likes the number
            case = self._cases[path] = _Case(path, passing, passing)
            if ROLL not in self.counted and any(it.rolls for it in passing.record.hits):
                case.failing = self._follow(path, FAIL, dice.free)
                is_single = all(len(it.rolls) <= 1 for it in passing.record.hits)
                if not is_single or self._is_surprising(case.failing, case):
                    longest = max(passing.draws, case.failing.draws, key=_count_rolls)
                    raise _Surprise(ROLL, longest)
            turning = [at for at, it in enumerate(path) if it.face < it.site.sides - 1]
            if not turning:
                return
            last = path[turning[-1]]
            following = (*path[: turning[-1]], last._replace(face=last.face + 1))
            passing = self._follow(following, PASS, dice.free)
        raise _Surprise(None, [])

    def _is_surprising(self, trial: _Trial, case: _Case) -> bool:
        record, passing, failing = trial.record, case.passing.record, case.failing.record
        if self._path(trial) != case.path or record.died != passing.died:
            return True
        if ROLL in self.counted:
            return record.pains() != passing.pains()
        if _chances(record) != _chances(passing):
            return True
        failed = {
            at for at, it in enumerate(record.hits) if it.rolls and not it.rolls[0].has_passed
        }
        foreseen = [it for it in passing.pains() if it[0] not in failed]
        foreseen += [it for it in failing.pains() if it[0] in failed]
        return record.pains() != sorted(foreseen)

    def _check(self) -> None:
        self._means = []
        for trial in self._checks():
            case = self._nearest(trial)
            if self._is_surprising(trial, case):
                raise _Surprise(self._blame(trial, case, self._is_surprising), trial.draws)
            if self._loose is None and _differs_in_damage(trial, case):
                site = self._blame(trial, case, _differs_in_damage) or ROLL
                if self._fits(site, trial.draws, _MOST_DAMAGE_CASES * 2):
                    raise _Surprise(site, trial.draws)
                self._loose = site

    def _checks(self) -> Iterator[_Trial]:
        # Cases that draw at the same sites and end alike need not each be tried.
        kinds = {
            (frozenset(it.site for it in case.passing.draws), *case.passing.record.pains()): case
            for case in self._cases.values()
        }
        cases = list(kinds.values())
        drawn = (it for case in cases for it in (*case.passing.draws, *case.failing.draws))
        others = {it.site for it in drawn if not it.site.is_cosmetic} - {*self.counted}
        if not others:
            return
        for case in cases[:_MOST_EXTREMES]:
            for policy in (dice.lowest, dice.highest):
                try:
                    yield self._follow(case.path, PASS, policy)
                except Abort:  # real numbers may never come out so; if they can, sampling tells
                    raise _Surprise(None, []) from None
            if ROLL in others:
                # Failing the first roll and passing the rest shows any lock-out.
                first_fails = dice.repeating({ROLL: [FAIL]}, dice.with_rolls(PASS, dice.free))
                yield self._play(0, dice.repeating(dice.by_site(case.path), first_fails))
        numbers = counting(1)
        # With as many trials as a die has sides, each of its faces comes up.
        size = max([_FEW_CHECKS, *(it.sides for it in others if it.sides <= _MOST_CHECKS)])
        if self._loose is None:
            strata = dice.Strata(size, self._rig.question.seed)
            yield from (self._play(next(numbers), strata.policy(it)) for it in range(size))
        if self._loose is not None:
            sides = self._loose.sides if 0 < self._loose.sides <= 256 else 1
            strata = dice.Strata(math.ceil(_MEAN_TRIALS / sides) * sides, self._rig.question.seed)
            for it in range(strata.size):
                self._means.append(self._play(next(numbers), strata.policy(it)))
                yield self._means[-1]

    def _nearest(self, trial: _Trial) -> _Case:
        path = self._path(trial)

        def shared(case: _Case) -> int:
            pairs = enumerate(zip(path, case.path, strict=False))
            return next((at for at, (one, other) in pairs if one != other), len(case.path))

        return self._cases.get(path) or max(self._cases.values(), key=shared)

    def _blame(
        self, trial: _Trial, case: _Case, differs: Callable[[_Trial, _Case], bool]
    ) -> Site | None:
        """Gives the case more and more of the trial's numbers, until it differs too."""
        ours, theirs = dice.by_site(case.passing.draws), dice.by_site(trial.draws)
        sites = [it for it in dict.fromkeys([ROLL, *theirs]) if it not in self.counted]

        def is_enough(last: int) -> bool:
            taken = {it: theirs.get(it, []) for it in sites[: last + 1]}
            rest = dice.with_rolls(PASS, dice.free)
            return differs(self._play(0, dice.repeating(ours | taken, rest)), case)

        first = bisect_left(range(len(sites)), True, key=is_enough)
        return sites[first] if first < len(sites) else None

    def _sum(self) -> Odds[Hit]:
        odds = self._odds
        for trial in self._means:
            odds.add_damage(trial.record, 1 / len(self._means))
        odds.kills = 0.0
        for case in self._cases.values():
            weight, passing, failing = case.weight, case.passing.record, case.failing.record
            if self._means:
                odds.kills += weight * passing.died
            else:
                odds.add_damage(passing, weight)
            never = 1.0
            for at, hit in enumerate(passing.hits):
                ways = [(hit.pain, 1.0)]
                if hit.rolls and ROLL not in self.counted:
                    chance = hit.rolls[0].chance
                    ways = [(hit.pain, chance), (failing.hits[at].pain, 1 - chance)]
                for state, share in ways:
                    if state is not None:
                        odds.expected[state] += weight * share
                never *= sum(share for state, share in ways if state is None)
            odds.chance += weight * (1 - never)
        return odds


def _count_rolls(draws: list[Draw]) -> int:
    return sum(it.site is ROLL for it in draws)


def _chances(record: Record[Hit]) -> list[tuple[int, float]]:
    return [(at, it.chance) for at, hit in enumerate(record.hits) for it in hit.rolls]


def _differs_in_damage(trial: _Trial, case: _Case) -> bool:
    one, other = trial.record, case.passing.record
    return (one.damage(), len(one.opening())) != (other.damage(), len(other.opening()))
