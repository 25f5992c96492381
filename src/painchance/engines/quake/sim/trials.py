"""Hits the monster of a level, and recognises and times its staggers."""

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim.level import Level, Setup
from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import reference, single, whole

LONGEST_STAGGER: Final = 30.0
# In place of a length:
ENDLESS: Final = -1
FATAL: Final = -2

# A server delivers a shot late, never early. Stretching a stream by this factor puts a hit that
# falls on the end of a cooldown after it, instead of leaving that to the rounding of the clock.
LATENESS: Final = 1.0001

# When one start of a stagger has had the same length this often, it is timed only now and then.
TRUSTED_AFTER: Final = 1000
SPOT_CHECK_EVERY: Final = 16

# Streams of the generator.
SPAWNING: Final = 1
FIGHTING: Final = 2
WAITING: Final = 3

# What a hit did.
IGNORED: Final = 0  # th_pain was not called
WITHSTOOD: Final = 1  # th_pain left the animation alone
DISTURBED: Final = 2  # it set frame or nextthink, but not think
PROVOKED: Final = 3  # it went straight to something ordinary
STAGGERED: Final = 4
KILLED: Final = 5


@final
class Volley:
    """A stream of hits. Each deals `damage`, plus a fair share of `extra`."""

    def __init__(self, damage: float, extra: float, hits: int, interval: float) -> None:
        self.damage = damage
        self.extra = extra
        self.hits: i64 = hits
        self.interval = interval


@final
class Tally:
    """The totals of some trials."""

    def __init__(self) -> None:
        self.trials: i64 = 0
        # The staggers of one trial (sorted indexes into PainTrial.kinds), and how many had them.
        self.histories: dict[tuple[int, ...], int] = {}
        self.reactions = [0] * (KILLED + 1)  # hits, by what they did
        self.rolls: i64 = 0  # drawn during hits
        self.first_damage = 0.0  # health lost to first hits
        self.shares: list[float] = []  # for each trial of a stream, the part spent staggered


@final
class _Timing:
    """How long the staggers that start in one way have lasted."""

    def __init__(self) -> None:
        self.kind: i64 = -1
        self.seen: i64 = 0
        self.steady = True


@final
class PainTrial:
    def __init__(self, level: Level, setup: Setup, seed: int) -> None:
        self.level = level
        self.setup = setup
        self.seed: i64 = seed
        # Each distinct stagger: its name, and its length and cooldown in milliseconds.
        self.kinds: list[tuple[str, int, int]] = []
        self.kind_index: dict[tuple[str, int, int], int] = {}
        self.timings: dict[tuple[int, int, int, int], _Timing] = {}
        self.damage_taken = 0.0  # of the last hit
        self.pain_function: i64 = 0

    def start(self, number: i64, until: float) -> State:
        """A newly spawned monster, left alone up to a time. Each number has its own rolls."""
        level = self.level
        level.machine.rng.begin(self.seed, SPAWNING, number)
        level.load(self.setup)
        level.advance(until)
        level.follow_replacement()
        return level.save()

    def wait(self, saved: State, number: i64, until: float) -> State:
        level = self.level
        level.restore(saved)
        level.machine.rng.begin(self.seed, WAITING, number)
        level.advance(until)
        return level.save()

    def learn_ordinary_life(self, saved: State, number: i64, seconds: float) -> None:
        """Wake a copy of the monster without pain, and note the functions that it goes through."""
        level = self.level
        level.restore(saved)
        level.machine.rng.begin(self.seed, WAITING, number)
        level.machine.watch.numb = level.learning = True
        try:
            if self.strike(1.0, True) != KILLED:
                level.advance(saved.clock + seconds)
        finally:
            level.machine.watch.numb = level.learning = False

    def strike(self, damage: float, heal: bool) -> i64:
        """One hit, now. Gives what it did."""
        level = self.level
        state, watch, at = level.machine.state, level.machine.watch, level.program.fields
        monster: i64 = state.monster
        self.damage_taken = 0.0
        if not state.in_use(monster):
            return IGNORED
        before = state.get(monster, at.health)
        level.hit(damage)
        after = state.get(monster, at.health)
        lowest = watch.health_at_death if watch.die_called else after
        if watch.pain_function:
            lowest = min(lowest, watch.health_in_pain)
        if abs(before - lowest) < 1e30:
            self.damage_taken = before - lowest
        if (
            after <= 0.0 < before
            or not state.in_use(monster)
            or (watch.die_called and state.get(monster, at.takedamage) == 0.0)
        ):
            return KILLED
        if heal:
            state.put(monster, at.health, before)
        if not watch.pain_function:
            return IGNORED
        self.pain_function = watch.pain_function
        if not watch.think_writer:
            return DISTURBED if watch.frame_written or watch.nextthink_written else WITHSTOOD
        goal: i64 = watch.frame_function or self._think()
        if level.is_ordinary(goal) and not watch.frame_written and 0 <= self._hold() <= 101:
            return PROVOKED
        return STAGGERED

    def stagger_name(self) -> str:
        """Just after a stagger: its first frame function or, if it has none, its think."""
        program, watch = self.level.program, self.level.machine.watch
        if watch.frame_function:
            return program.name(watch.frame_function)
        writer = program.name(watch.think_writer)
        think: i64 = self._think()
        if not think or self.level.is_ordinary(think):
            return writer
        # A frame function that is written out in full is known by its successor's name.
        digits = "0123456789"
        successor = program.name(think)
        return writer if writer.rstrip(digits) == successor.rstrip(digits) else successor

    def probe(self, saved: State, damage: float, trial: i64, forced: i64) -> i64:
        """One hit on a copy, with every roll at `forced` unless that is negative."""
        rng = self.level.machine.rng
        self.level.restore(saved)
        rng.begin(self.seed, FIGHTING, trial)
        if forced < 0:
            rng.spread()
        else:
            rng.force(forced)
        return self.strike(damage, True)

    def run(self, saved: State, volley: Volley, first: i64, count: i64, tally: Tally) -> None:
        """Trials `first` and on. The monster's health is put back after each hit."""
        for trial in range(first, first + count):
            self.level.restore(saved)
            self.level.machine.rng.begin(self.seed, FIGHTING, trial)
            self._trial(volley, tally, trial == first)

    def _trial(self, volley: Volley, tally: Tally, always_time: bool) -> None:
        level = self.level
        rng = level.machine.rng
        began = level.machine.state.clock
        step = volley.interval * LATENESS
        history: list[int] = []
        staggered = 0.0
        down = False
        rng.spread()
        for hit in range(volley.hits):
            drawn: i64 = rng.drawn
            reaction: i64 = self.strike(self._damage(volley), True)
            rng.release()
            tally.rolls += rng.drawn - drawn
            tally.reactions[reaction] += 1
            if hit == 0:
                tally.first_damage += self.damage_taken
            if reaction == KILLED:
                break
            if reaction == STAGGERED:
                history.append(self._kind(always_time))
                down = True
            if volley.hits > 1:
                now, then = level.machine.state.clock, began + float(hit + 1) * step
                level.recovered_at = -1.0
                level.advance(then)
                if down and reaction != PROVOKED:
                    down = level.recovered_at < 0.0
                    staggered += (then if down else level.recovered_at) - now
                else:
                    down = False
        history.sort()
        key = tuple(history)
        tally.histories[key] = tally.histories.get(key, 0) + 1
        tally.trials += 1
        if volley.hits > 1 and step > 0.0:
            tally.shares.append(staggered / (float(volley.hits) * step))

    def hits_to_kill(self, saved: State, volley: Volley, trial: i64, patience: i64) -> i64:
        """With no healing from us. 0 if it outlives the volley, or `patience` hits gain nothing."""
        level = self.level
        level.restore(saved)
        level.machine.rng.begin(self.seed, FIGHTING, trial)
        state, health = level.machine.state, level.program.fields.health
        lowest = state.get(state.monster, health)
        last_gain: i64 = 0
        for hit in range(volley.hits):
            if self.strike(self._damage(volley), False) == KILLED:
                return hit + 1
            if state.get(state.monster, health) < lowest:
                lowest = state.get(state.monster, health)
                last_gain = hit
            elif hit - last_gain >= patience:
                break
            level.advance(saved.clock + float(hit + 1) * volley.interval * LATENESS)
        return 0

    def _damage(self, volley: Volley) -> float:
        if volley.extra == 0.0:
            return volley.damage
        return volley.damage + volley.extra * self.level.machine.rng.roll()

    def _think(self) -> i64:
        state = self.level.machine.state
        think: i64 = reference(state.get(state.monster, self.level.program.fields.think))
        return think if 0 < think < self.level.program.function_count else 0

    def _milliseconds_to(self, field: i64) -> i64:
        state = self.level.machine.state
        ahead = state.get(state.monster, field) - single(state.clock)
        return whole(min(ahead, 1e6) * 1000.0 + 0.5) if ahead >= 0.0 else -1

    def _hold(self) -> i64:
        return self._milliseconds_to(self.level.program.fields.nextthink)

    def cooldown(self) -> i64:
        """The milliseconds until pain_finished."""
        ahead: i64 = self._milliseconds_to(self.level.program.fields.pain_finished)
        return ahead if ahead > 0 else 0

    def _kind(self, always_time: bool) -> i64:
        """Which stagger has just begun. A copy plays it out, so later hits cannot cut it short."""
        watch = self.level.machine.watch
        cooldown: i64 = self.cooldown()
        writer: i64 = watch.frame_function or watch.think_writer
        key = (int(writer), int(self._think()), int(self._hold()), int(cooldown))
        timing = self.timings.get(key)
        if timing is None:
            timing = self.timings[key] = _Timing()
        timing.seen += 1
        trusted = timing.steady and timing.seen > TRUSTED_AFTER
        if trusted and not always_time and timing.seen % SPOT_CHECK_EVERY != 0:
            return timing.kind

        name = self.stagger_name()
        kind = (name, int(self._play_out()), int(cooldown))
        if kind not in self.kind_index:
            self.kind_index[kind] = len(self.kinds)
            self.kinds.append(kind)
        index: i64 = self.kind_index[kind]
        if timing.kind >= 0 and timing.kind != index:
            timing.steady = False
        timing.kind = index
        return index

    def length_of(self, saved: State) -> i64:
        """The milliseconds that the stagger in a saved state has to run, or ENDLESS or FATAL."""
        self.level.restore(saved)
        return self._play_out()

    def _play_out(self) -> i64:
        level = self.level
        drawn: i64 = level.machine.rng.drawn
        saved = level.save()
        level.recovered_at = -1.0
        level.advance(saved.clock + LONGEST_STAGGER, True)
        state = level.machine.state
        length: i64 = ENDLESS
        if level.recovered_at >= 0.0:
            length = whole((level.recovered_at - single(saved.clock)) * 1000.0 + 0.5)
        elif not (
            state.in_use(state.monster)
            and state.get(state.monster, level.program.fields.health) > 0.0
        ):
            length = FATAL
        level.machine.state = saved
        level.machine.rng.drawn = drawn
        return length
