"""Runs the trials of one question, and turns their counts into outcomes."""

from __future__ import annotations

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from painchance.engines.quake.pain.question import MAX_CLOCK
from painchance.engines.quake.sim.rng import VALUES
from painchance.engines.quake.sim.trials import FATAL, PainTrial, Tally, Volley
from painchance.results.pain import Outcome
from painchance.results.summary import Spread
from painchance.stats import Z95, wilson

# Trials share this many spawnings, since spawning costs more than a hit. If that turns out to
# matter (a monster may choose its temper as it spawns), every trial gets its own.
SPAWNINGS = 128
SPAWNING_MATTERS = 2.0  # times the variance between spawnings that chance alone would give

PILOT_TRIALS = 2  # for each spawning
STREAM_TRIALS = 2048
FEWEST_TRIALS = 16
BUDGET = 200_000_000  # statements; where no number of trials is given, costly ones are fewer
LONGEST_BATCH = 4096  # compiled code does not see Ctrl-C, so it is handed little at a time

KILL_TRIALS = 256
MOST_HITS_TO_KILL = 5000
PATIENCE = 100  # hits that bring its health no lower

SAME_TIME = 5  # milliseconds; the 32-bit clock blurs lengths by about one
MOST_VARIANTS = 4  # more lengths than this are one outcome, with a range


@dataclass(frozen=True, slots=True)
class Sample:
    trials: int
    exact: bool
    outcomes: tuple[Outcome, ...]
    animations: frozenset[str]
    damage_taken: float
    dealt: float  # by a weapon, in the mean hit
    reactions: tuple[int, ...]  # hits, by what they did
    share: Spread | None
    fatal: frozenset[str]  # animations in which the monster dies or is removed


def sample(
    rig: PainTrial, volley: Volley, at: float, trials: int | None, most: int = VALUES
) -> Sample:
    exact = False
    if trials is None:
        spawning, hitting, pilot = _pilot(rig, volley, at)
        if len(pilot) == SPAWNINGS and _is_certain(pilot):
            return _conclude(rig, volley, pilot, exact=True)
        if volley.hits > 1:
            most = min(most, STREAM_TRIALS)
        trials = _within_budget(most, hitting)
        affordable = _within_budget(trials, hitting + spawning)
        spawnings = min(SPAWNINGS, _within_budget(trials, spawning))
    else:
        affordable = trials
        spawnings = min(SPAWNINGS, trials)
    tallies = _run(rig, volley, at, trials, spawnings)
    if trials > spawnings and _spawning_matters(rig, tallies):
        tallies = _run(rig, volley, at, affordable, affordable)
    elif spawnings == SPAWNINGS:
        exact = _is_certain(tallies)
    return _conclude(rig, volley, tallies, exact)


def hits_to_kill(rig: PainTrial, volley: Volley, at: float) -> tuple[Spread | None, float]:
    """The hits that it takes if the stream goes on, and the share of trials in which it dies."""
    most = MOST_HITS_TO_KILL
    if volley.interval:
        most = max(volley.hits, int(min(most, (MAX_CLOCK - at) / volley.interval)))
    endless = Volley(volley.damage, volley.extra, most, volley.interval)
    limit = rig.level.server.work + BUDGET // 4
    counts: list[int] = []
    for trial in range(KILL_TRIALS):
        counts.append(rig.hits_to_kill(rig.start(trial, at), endless, trial, PATIENCE))
        if rig.level.server.work > limit or (len(counts) >= FEWEST_TRIALS and not any(counts)):
            break
    kills = [count for count in counts if count]
    return spread(kills) if kills else None, len(kills) / len(counts)


def spread(values: Sequence[float]) -> Spread:
    ordered = sorted(values)
    mean = statistics.fmean(ordered)
    sd = math.sqrt(_variance(ordered))
    margin = Z95 * sd / math.sqrt(len(ordered))
    p95 = ordered[math.ceil(0.95 * len(ordered)) - 1]
    figures = (mean, sd, ordered[0], statistics.median(ordered), p95, ordered[-1])
    mean, sd, least, median, p95, most = (round(figure, 4) for figure in figures)
    return Spread(mean, sd, least, median, p95, most, _rounded(mean - margin, mean + margin, 4))


def _pilot(rig: PainTrial, volley: Volley, at: float) -> tuple[float, float, list[Tally]]:
    """A few trials, and the work of one spawning and of one trial."""
    server = rig.level.server
    spawning = hitting = 0
    tallies: list[Tally] = []
    while len(tallies) < SPAWNINGS and spawning + hitting < BUDGET:
        before = server.work
        start = rig.start(len(tallies), at)
        spawned = server.work
        tallies.append(Tally())
        rig.run(start, volley, (len(tallies) - 1) * PILOT_TRIALS, PILOT_TRIALS, tallies[-1])
        spawning += spawned - before
        hitting += server.work - spawned
        if len(tallies) >= FEWEST_TRIALS and not _is_certain(tallies):
            break
    return spawning / len(tallies), hitting / len(tallies) / PILOT_TRIALS, tallies


def _within_budget(count: int, cost: float) -> int:
    while count > FEWEST_TRIALS and count * cost > BUDGET:
        count //= 2
    return count


def _run(rig: PainTrial, volley: Volley, at: float, trials: int, spawnings: int) -> list[Tally]:
    # With a spawning for every trial there is nothing to compare, so one tally will do.
    tallies = [Tally() for _ in range(spawnings if spawnings < trials else 1)]
    batch = max(1, LONGEST_BATCH // volley.hits)
    for number in range(spawnings):
        start = rig.start(number, at)
        end = trials * (number + 1) // spawnings
        for first in range(trials * number // spawnings, end, batch):
            rig.run(start, volley, first, min(batch, end - first), tallies[number % len(tallies)])
    return tallies


def _is_certain(tallies: list[Tally]) -> bool:
    """No hit rolled the dice, and whatever was rolled in between made no difference."""
    histories = {history for tally in tallies for history in tally.histories}
    return len(histories) == 1 and not any(tally.rolls for tally in tallies)


def _spawning_matters(rig: PainTrial, tallies: list[Tally]) -> bool:
    for members in _variants(rig, _totals(tallies)).values():
        _, alone, between = _moments(tallies, members)
        if between > SPAWNING_MATTERS * alone:
            return True
    return False


def _totals(tallies: list[Tally]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for tally in tallies:
        for history, trials in tally.histories.items():
            for kind in history:
                totals[kind] += trials
    return totals


def _variants(rig: PainTrial, totals: Counter[int]) -> dict[str, frozenset[int]]:
    """Group the kinds of stagger into outcomes, each with a name of its own."""
    by_name: dict[str, list[int]] = defaultdict(list)
    for kind in sorted(totals, key=lambda kind: rig.kinds[kind]):
        by_name[rig.kinds[kind][0]].append(kind)
    variants: dict[str, frozenset[int]] = {}
    for name, kinds in by_name.items():
        groups = _by_length(rig, kinds)
        if len(groups) > MOST_VARIANTS:
            groups = [
                [kind for kind in kinds if (rig.kinds[kind][1] < 0) == endless]
                for endless in (False, True)
            ]
            groups = [group for group in groups if group]
        for group in groups:
            length = _times(rig, totals, group, 1)[0]
            label = "no end" if length < 0 else f"{length:g} s"
            variants[name if len(groups) == 1 else f"{name} ({label})"] = frozenset(group)
    return variants


def _by_length(rig: PainTrial, kinds: list[int]) -> list[list[int]]:
    groups: list[list[int]] = []
    for kind in kinds:
        length = rig.kinds[kind][1]
        first = rig.kinds[groups[-1][0]][1] if groups else None
        if first is not None and length - first <= SAME_TIME and (length < 0) == (first < 0):
            groups[-1].append(kind)
        else:
            groups.append([kind])
    return groups


def _times(
    rig: PainTrial, totals: Counter[int], kinds: Iterable[int], column: int
) -> tuple[float, tuple[float, float] | None]:
    """The mean length (column 1) or cooldown (2) in seconds, and its range if it varies."""
    weighted = [(int(rig.kinds[kind][column]), totals[kind]) for kind in kinds]
    low, high = min(weighted)[0], max(weighted)[0]
    if low < 0:
        return -1.0, None
    mean = sum(time * count for time, count in weighted) / sum(count for _, count in weighted)
    if high - low > SAME_TIME:
        return round(mean / 1000, 3), (low / 1000, high / 1000)
    # 0.1 is not a 32-bit float, so many frames drift by a millisecond or two.
    tidy = round(mean, -1)
    return (tidy if abs(tidy - mean) <= 2 else round(mean)) / 1000, None


def _moments(tallies: list[Tally], kinds: frozenset[int]) -> tuple[float, float, float]:
    """The mean count, and its variance: if trials are independent, and if only spawnings are."""
    trials = total = squares = 0
    means = []
    for tally in tallies:
        before = total
        for history, times in tally.histories.items():
            count = sum(kind in kinds for kind in history)
            total += count * times
            squares += count * count * times
        trials += tally.trials
        means.append((total - before) / tally.trials)
    alone = (squares * trials - total * total) / (trials * trials * max(trials - 1, 1))
    return total / trials, alone, _variance(means) / len(means)


def _variance(values: Sequence[float]) -> float:
    mean = statistics.fmean(values)
    return sum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1)


def _interval(
    mean: float, alone: float, between: float, trials: int, hits: int
) -> tuple[float, float]:
    if hits == 1:  # for as many independent trials as these are worth
        return _rounded(*wilson(mean, trials * alone / between if between > alone else trials), 6)
    # Even if all trials agree, about 3 in as many might not.
    margin = max(Z95 * math.sqrt(max(alone, between)), 3 / trials)
    return _rounded(max(mean - margin, 0), min(mean + margin, hits), 6)


def _rounded(low: float, high: float, digits: int) -> tuple[float, float]:
    return round(low, digits), round(high, digits)


def _conclude(rig: PainTrial, volley: Volley, tallies: list[Tally], exact: bool) -> Sample:
    trials = sum(int(tally.trials) for tally in tallies)
    totals = _totals(tallies)
    outcomes = []
    for state, kinds in _variants(rig, totals).items():
        mean, alone, between = _moments(tallies, kinds)
        seconds, seconds_range = _times(rig, totals, kinds, 1)
        cooldown, cooldown_range = _times(rig, totals, kinds, 2)
        outcomes.append(
            Outcome(
                state,
                round(mean, 6),
                None if seconds < 0 else seconds,
                cooldown,
                None if exact else _interval(mean, alone, between, trials, volley.hits),
                seconds_range,
                cooldown_range,
            )
        )
    outcomes.sort(key=lambda outcome: (outcome.seconds is None, outcome.seconds, outcome.state))
    shares = [share for tally in tallies for share in tally.shares]
    reactions = tuple(map(sum, zip(*(tally.reactions for tally in tallies), strict=True)))
    return Sample(
        trials,
        exact,
        tuple(outcomes),
        frozenset(rig.kinds[kind][0] for kind in totals),
        round(sum(tally.first_damage for tally in tallies) / trials, 3),
        round(sum(tally.dealt for tally in tallies) / max(sum(reactions), 1), 1),
        reactions,
        spread(shares) if shares else None,
        frozenset(rig.kinds[kind][0] for kind in totals if rig.kinds[kind][1] == FATAL),
    )
