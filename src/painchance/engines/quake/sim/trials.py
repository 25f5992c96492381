"""Hits the monster of a level, and recognises and times its staggers."""

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim.level import Level, Setup
from painchance.engines.quake.sim.rng import FIGHTING, SPAWNING, WAITING
from painchance.engines.quake.sim.watch import IGNORED, KILLED, STAGGERED, Hit, milliseconds_to
from painchance.engines.quake.vm.state import PLAYER, State
from painchance.engines.quake.vm.words import whole

FIRST_HIT: Final = 3.0  # two seconds after spawning, when every mod that was tried has settled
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
        self.dealt = 0.0  # by a weapon, in all its hits
        self.shares: list[float] = []  # for each trial of a stream, the part spent staggered

    def enter(self, history: list[int]) -> None:
        key = tuple(sorted(history))
        self.histories[key] = self.histories.get(key, 0) + 1
        self.trials += 1


@final
class _Timing:
    """How long the staggers that start in one way have lasted."""

    def __init__(self) -> None:
        self.kind: i64 = -1
        self.seen: i64 = 0
        self.steady = True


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
        self.hit: Hit | None = None

    def start(self, number: i64, until: float) -> State:
        """A newly spawned monster, left alone up to a time. Each number has its own rolls."""
        level = self.level
        level.server.rng.begin(self.seed, SPAWNING, number)
        level.load(self.setup)
        level.advance(until)
        level.server.state.monster = level.server.successor(level.server.state.monster)
        return level.server.save()

    def wait(self, saved: State, number: i64, until: float) -> State:
        level = self.level
        level.server.restore(saved)
        level.server.rng.begin(self.seed, WAITING, number)
        level.advance(until)
        return level.server.save()

    def learn_ordinary_life(self, saved: State, number: i64, seconds: float) -> None:
        """Wake a copy of the monster without pain, and note the functions that it goes through."""
        level = self.level
        level.server.restore(saved)
        level.server.rng.begin(self.seed, WAITING, number)
        level.server.watch.learn(True)
        try:
            if self.strike(1.0, True) != KILLED:
                level.advance(saved.clock + seconds)
        finally:
            level.server.watch.learn(False)

    def strike(self, damage: float, heal: bool) -> i64:
        """One hit, now. Gives what it did."""
        state = self.level.server.state
        self.damage_taken = 0.0
        hit = self.level.hit(damage) if state.in_use(state.monster) else None
        if hit is None:
            return IGNORED
        self.note(hit)
        if heal and hit.reaction != KILLED:
            state.put(state.monster, state.program.fields.health, hit.health)
        return hit.reaction

    def note(self, hit: Hit) -> None:
        self.hit = hit
        self.damage_taken = hit.lost
        if hit.pain_function and hit.reaction != KILLED:
            self.pain_function = hit.pain_function

    def stagger_name(self) -> str:
        """Just after a stagger."""
        assert self.hit is not None
        return self.level.server.watch.name_stagger(self.level.server.state, self.hit)

    def probe(self, saved: State, damage: float, trial: i64, forced: i64) -> i64:
        """One hit on a copy, with every roll at `forced` unless that is negative."""
        rng = self.level.server.rng
        self.level.server.restore(saved)
        rng.begin(self.seed, FIGHTING, trial)
        if forced < 0:
            rng.spread()
        else:
            rng.force(forced)
        return self.strike(damage, True)

    def run(self, saved: State, volley: Volley, first: i64, count: i64, tally: Tally) -> None:
        """Trials `first` and on. The monster's health is put back after each hit."""
        for trial in range(first, first + count):
            self.level.server.restore(saved)
            self.level.server.rng.begin(self.seed, FIGHTING, trial)
            self.play(volley, tally, trial == first)

    def play(self, volley: Volley, tally: Tally, always_time: bool) -> None:
        """One trial, from the state as it is."""
        level = self.level
        rng, watch, monster = level.server.rng, level.server.watch, level.server.state.monster
        began = level.server.state.clock
        step = volley.interval * LATENESS
        history: list[int] = []
        staggered = 0.0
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
                history.append(self.kind(always_time))
            if volley.hits > 1:
                now, then = level.server.state.clock, began + float(hit + 1) * step
                was_down = watch.is_staggering(monster)
                level.advance(then)
                if was_down:
                    staggered += (
                        then if watch.is_staggering(monster) else watch.recovered_at[monster]
                    ) - now
        tally.enter(history)
        if volley.hits > 1 and step > 0.0:
            tally.shares.append(staggered / (float(volley.hits) * step))

    def hits_to_kill(self, saved: State, volley: Volley, trial: i64, patience: i64) -> i64:
        """With no healing from us. 0 if it outlives the volley, or `patience` hits gain nothing."""
        level = self.level
        level.server.restore(saved)
        level.server.rng.begin(self.seed, FIGHTING, trial)
        state, health = level.server.state, level.program.fields.health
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
        return volley.damage + volley.extra * self.level.server.rng.roll()

    def cooldown(self) -> i64:
        """The milliseconds until pain_finished."""
        state = self.level.server.state
        field: i64 = state.program.fields.pain_finished
        return max(milliseconds_to(state, state.monster, field, state.clock), i64(0))

    def kind(self, always_time: bool) -> i64:
        """Which stagger has just begun. A copy plays it out, so later hits cannot cut it short."""
        hit = self.hit
        assert hit is not None
        writer: i64 = hit.frame_function or hit.think_writer
        key = (int(writer), int(hit.think), int(hit.hold), int(hit.cooldown))
        timing = self.timings.get(key)
        if timing is None:
            timing = self.timings[key] = _Timing()
        timing.seen += 1
        trusted = timing.steady and timing.seen > TRUSTED_AFTER
        if trusted and not always_time and timing.seen % SPOT_CHECK_EVERY != 0:
            return timing.kind

        name = self.stagger_name()
        kind = (name, int(self._play_out(hit.time)), int(hit.cooldown))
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
        self.level.server.restore(saved)
        return self._play_out(saved.clock)

    def _play_out(self, began: float) -> i64:
        server = self.level.server
        watch = server.watch
        drawn: i64 = server.rng.drawn
        saved = server.save()
        state, monster = server.state, saved.monster
        state.put(PLAYER, state.program.fields.button0, 0.0)
        watch.stagger(monster)
        watch.is_shielding = state.has_client  # from his missiles that are on their way
        try:
            self.level.advance(saved.clock + LONGEST_STAGGER, True)
        finally:
            watch.is_shielding = False
        length: i64 = ENDLESS
        if not state.is_alive(monster):
            length = FATAL
        elif not watch.is_staggering(monster):
            length = whole((watch.recovered_at[monster] - state.fit(began)) * 1000.0 + 0.5)
        server.state = saved
        server.rng.drawn = drawn
        watch.stagger(monster)
        return length
