"""Finds a monster's rules by experiment: where in damage, and when in time, its answer changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from painchance.diagnostics import InputError
from painchance.engines.quake.pain.bands import Reading, bands_of, same_rules, stated_chance
from painchance.engines.quake.sim.rng import VALUES
from painchance.engines.quake.sim.trials import FIRST_HIT, PainTrial
from painchance.engines.quake.sim.watch import IGNORED, KILLED, STAGGERED
from painchance.engines.quake.vm.state import State
from painchance.results.pain import DamageBand, TimeRule, Verdict

DAMAGES = (1, 2, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 500, 1000, 3000, 10000)
EVERY_DAMAGE_UP_TO = 300  # a rule for one odd amount would slip through the grid
HARDEST_HIT = 500  # beyond any weapon; mods keep more for telefrags and scripts
# Times are whole hundredths of a second.
# The steps are uneven, so that they do not fall in with a monster's own rhythm.
GAPS = (0, 23, 57, 91, 149, 213, 287, 371, 466, 598, 734, 919, 1152, 1405, 1777, 2243, 3000)
CLOCKS = (300, 371, 466, 598, 734, 919, 1152, 1405, 1777, 2243, 3000, 4461, 6000)
JUST_AFTER = 0.002  # so that a hit at a round time comes after a deadline at that time

SPAWNINGS = 16
EXAMPLES = 8  # of each stagger, to go on from
WITNESSES = 3  # of them must agree on a time rule
MOST_ANIMATIONS = 8
SEARCH_TRIALS = 64
FINE_TRIALS = 512
# Exactly 0 and exactly 1 are left out: `random() < 1` is meant as "always".
LOW_ROLL, HIGH_ROLL = 1, VALUES - 2
MOST_CHANGES = 2  # in time; more than this is not a rule
SHORTEST_SPELL = 100
MOST_POINTS = 200
BUDGET = 300_000_000  # statements


@dataclass(slots=True)
class Findings:
    curve: tuple[tuple[int, float], ...] = ()
    first_hit: tuple[DamageBand, ...] = ()
    next_hit: tuple[DamageBand, ...] = ()
    time_rules: list[TimeRule] = field(default_factory=list)
    cooldowns: dict[str, float] = field(default_factory=dict)  # of the staggers gone on from
    lengths: dict[str, float] = field(default_factory=dict)
    damage_for: dict[str, float] = field(default_factory=dict)  # a first hit that brings each
    uneven: set[str] = field(default_factory=set)  # staggers whose cooldown varies
    hurt: bool = False  # some hit took health, or reached th_pain
    erratic: bool = False  # the chance goes up and down with time
    stopped: str | None = None  # why the search is incomplete


class _TooCostly(Exception):
    pass


def find_rules(rig: PainTrial, damage: float, at: float) -> Findings:
    search = _Search(rig, damage, at)
    try:
        search.run()
    except InputError as error:
        search.found.stopped = error.cause
    except _TooCostly:
        search.found.stopped = "the mod's code takes too long to run"
    return search.found


def _scan(grid: Iterable[int], read: Callable[[int], Reading]) -> dict[int, Reading]:
    """Read a grid up to the first kill, and halve every step across which something changes."""
    points: dict[int, Reading] = {}
    for point in grid:
        points[point] = read(point)
        if points[point].verdict == "kills":
            break
    steps = list(pairwise(points))[::-1]
    while steps:
        low, high = steps.pop()
        if high - low > 1 and points[low].differs(points[high]):
            if len(points) > MOST_POINTS:
                raise _TooCostly
            middle = (low + high) // 2
            points[middle] = read(middle)
            steps += [(middle, high), (low, middle)]
    return dict(sorted(points.items()))


class _Search:
    def __init__(self, rig: PainTrial, damage: float, at: float) -> None:
        self.rig = rig
        self.damage = damage
        self.at = at
        self.limit = rig.level.server.work + BUDGET
        self.found = Findings()
        # States just after a first hit: by the stagger that it began, and those with none.
        self.staggered: dict[str, list[State]] = {}
        self.unmoved: list[State] = []
        self.strong = damage  # the hit that is likeliest to stagger

    def run(self) -> None:
        found = self.found
        starts = [self._checked(self.rig.start(number, self.at)) for number in range(SPAWNINGS)]
        self._read(starts, self.damage, keep=True)
        points = self._scan_damage(starts, keep=True)
        found.first_hit = bands_of(points)
        found.curve = tuple(
            (damage, round(reading.chance, 3))
            for damage, reading in points.items()
            if reading.verdict != "kills"
        )
        if found.curve:
            best = max(chance for _, chance in found.curve)
            likeliest = [damage for damage, chance in found.curve if chance == best]
            self.strong = max([likeliest[0], *(d for d in likeliest if d <= HARDEST_HIT)])
        self._study_clock()
        for animation, states in self.staggered.items():
            self._study_recovery(animation, states)
        if self.staggered:
            self._study_aftermath(*next(iter(self.staggered.items())))
        if self.unmoved and self._read(starts, self.strong).possible:
            protected = self._recovery(self.unmoved, self.strong)
            if protected != 0:
                found.time_rules.append(TimeRule("failed-roll", protected, self.strong))

    def _checked(self, state: State) -> State:
        if self.rig.level.server.work > self.limit:
            raise _TooCostly
        return state

    def _probe(self, state: State, damage: float, trial: int, forced: int) -> int:
        try:
            return self.rig.probe(self._checked(state), damage, trial, forced)
        except InputError:
            # How it dies is not the question here, so its death code need not work.
            if self.rig.level.server.watch.died_in_fault:
                return KILLED
            raise

    def _read(
        self, states: list[State], damage: float, keep: bool = False, trials: int = SEARCH_TRIALS
    ) -> Reading:
        """The extreme rolls tell `always` from `nearly always`; fair ones give the chance."""
        animations: set[str] = set()
        rng = self.rig.level.server.rng

        def hit(state: State, trial: int, forced: int) -> int:
            reaction = self._probe(state, damage, trial, forced)
            self.found.hurt |= reaction != IGNORED or self.rig.damage_taken > 0
            name = self.rig.stagger_name() if reaction == STAGGERED else None
            if name is not None:
                animations.add(name)
            if keep and reaction != KILLED:
                self._keep(name, damage)
            return reaction

        fair, rolled = [], False
        for trial in range(trials):
            if trial == len(states) and not rolled:
                break
            # Skewed, since trials a power of two apart have like rolls.
            turn = trial + trial // len(states)
            fair.append(hit(states[turn % len(states)], trial, -1))
            rolled |= rng.drawn > 0
        seen = set(fair)
        if rolled:
            seen |= {hit(state, 0, roll) for state in states for roll in (LOW_ROLL, HIGH_ROLL)}
        verdict: Verdict = "sometimes" if STAGGERED in seen else "never"
        if KILLED in seen:
            verdict = "kills"
        elif seen == {STAGGERED}:
            verdict = "always"
        return Reading(verdict, fair.count(STAGGERED) / len(fair), frozenset(animations))

    def _keep(self, animation: str | None, damage: float) -> None:
        rig, found = self.rig, self.found
        states = self.unmoved
        if animation is not None:
            if animation not in self.staggered and len(self.staggered) >= MOST_ANIMATIONS:
                return
            states = self.staggered.setdefault(animation, [])
            found.damage_for.setdefault(animation, damage)
            cooldown = rig.cooldown() / 1000
            if abs(found.cooldowns.setdefault(animation, cooldown) - cooldown) > 0.002:
                found.uneven.add(animation)
                return
        if len(states) < EXAMPLES:
            states.append(rig.level.server.save())

    def _scan_damage(self, states: list[State], keep: bool = False) -> dict[int, Reading]:
        grid = set(DAMAGES)
        last = None
        for damage in range(1, EVERY_DAMAGE_UP_TO + 1):
            glance = [self._probe(states[0], damage, 0, roll) for roll in (LOW_ROLL, HIGH_ROLL)]
            if last not in (None, glance):
                grid |= {damage - 1, damage}
            if KILLED in glance or len(grid) > MOST_POINTS // 2:
                break
            last = glance
        points = _scan(sorted(grid), lambda damage: self._read(states, damage, keep))
        return {
            damage: self._read(states, damage, keep, FINE_TRIALS)
            if reading.verdict == "sometimes"
            else reading
            for damage, reading in points.items()
        }

    def _after(self, states: list[State], seconds: float) -> list[State]:
        return [
            self.rig.wait(self._checked(state), number, state.clock + seconds + JUST_AFTER)
            for number, state in enumerate(states)
        ]

    def _recovery(self, states: list[State], damage: float) -> float | None:
        """The least wait after which this hit can stagger."""

        def possible(gap: int) -> bool:
            return self._read(self._after(states, gap / 100), damage).possible

        low = -1
        self.rig.level.server.restore(states[0])
        cooldown = round(self.rig.cooldown() / 10)
        for high in sorted({*GAPS, min(cooldown, GAPS[-1])}):
            if possible(high):
                if high == cooldown and high > 0 and not possible(high - 1):
                    low = high - 1
                while high - low > 1:
                    middle = (low + high) // 2
                    low, high = (low, middle) if possible(middle) else (middle, high)
                return high / 100
            low = high
        return None

    def _study_recovery(self, animation: str, states: list[State]) -> None:
        seconds = self._recovery(states, self.strong)
        self.found.time_rules.append(TimeRule("recovery", seconds, self.strong, animation))
        # A hard hit may break through a cooldown that holds for the hit that began it.
        usual = self.found.damage_for[animation]
        self.found.lengths[animation] = self.rig.length_of(states[0]) / 1000
        if not seconds or abs(seconds - self.found.cooldowns[animation]) > 0.015:
            later = self._recovery(states, usual)
            if later != seconds:
                self.found.time_rules.append(TimeRule("recovery", later, usual, animation))

    def _study_aftermath(self, animation: str, states: list[State]) -> None:
        found = self.found
        recovery = next(rule.seconds for rule in found.time_rules if rule.state == animation)
        if recovery is None:
            return
        rested = max(recovery, found.lengths[animation]) + 0.02
        first = round(rested * 100)
        grid = [first, *(gap for gap in GAPS if gap > first)]
        for gap, damage, chance in self._changes(states, grid, 0):
            found.time_rules.append(
                TimeRule(
                    "rested",
                    gap,
                    damage,
                    animation,
                    chance,
                    round(gap - found.cooldowns[animation], 2),
                )
            )

        bands = bands_of(self._scan_damage(self._after(states, rested)))
        # A few examples cannot give the odds of a monster whose answer depends on what it is at.
        unsure = found.erratic and any(band.verdict == "sometimes" for band in bands)
        if not unsure and not same_rules(bands, found.first_hit):
            found.next_hit = bands

        if recovery > 0.1:
            struck = []
            for state in self._after(states, recovery / 2):
                if self._probe(state, self.found.damage_for[animation], 0, -1) < STAGGERED:
                    struck.append(self.rig.level.server.save())
            again = self._recovery(struck, self.strong) if struck else None
            if again is not None and again > recovery / 2 + 0.05:
                found.time_rules.append(TimeRule("extended", again, self.strong, animation))

    def _study_clock(self) -> None:
        starts = [self.rig.start(number, FIRST_HIT) for number in range(WITNESSES)]
        for clock, damage, chance in self._changes(starts, CLOCKS, FIRST_HIT):
            self.found.time_rules.append(TimeRule("clock", clock, damage, None, chance))

    def _changes(
        self, states: list[State], grid: Sequence[int], now: float
    ) -> list[tuple[float, float, float]]:
        """When the weakest hit's chance changes or, if it does not, that of the hit asked about."""
        for damage in dict.fromkeys((1.0, self.damage)):
            stories = [
                self._story(state, number, grid, now, damage)
                for number, state in enumerate(states[:WITNESSES])
            ]
            times = [[time for time, _ in story] for story in stories]
            fleeting = any(end - start < SHORTEST_SPELL for start, end in pairwise(times[0]))
            if fleeting or len(times[0]) > MOST_CHANGES or times.count(times[0]) < len(times):
                self.found.erratic = True
                return []
            if stories[0]:
                return [(time / 100, damage, chance) for time, chance in stories[0]]
        return []

    def _story(
        self, state: State, number: int, grid: Sequence[int], now: float, damage: float
    ) -> list[tuple[int, float]]:
        """The times at which one monster's chance changes, and what it becomes."""
        visited = {-1: state}

        def read(time: int) -> Reading:
            # Each visit goes on from the last one before it, so this is one monster's life.
            earlier = self._checked(visited[max(known for known in visited if known <= time)])
            until = state.clock + time / 100 - now + JUST_AFTER
            visited[time] = self.rig.wait(earlier, number << 16 | time, until)
            reading = self._read([visited[time]], damage)
            return Reading(reading.verdict, reading.chance, frozenset("-"))

        return [
            (time, stated_chance(after))
            for (_, before), (time, after) in pairwise(_scan(grid, read).items())
            if before.differs(after) and after.verdict != "kills"
        ]
