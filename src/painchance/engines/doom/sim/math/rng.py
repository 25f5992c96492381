"""The engines' random number generators. Every draw is a number from 0 to 255."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import unsigned

VANILLA_TABLE: Final = bytes.fromhex(
    "00086ddcdef1956b4bf8fe8c10424a15d32f50f29a1bcd80a1594d245f6e5530"
    "d48cd3f9164fc8321cbc348cca7844913e46b8be5bc598e0956819b2fcb6cab6"
    "8dc50451b5f2912a27e39cc6e1c1db5d7aaff900af8f46ef2ef6a335a36da887"
    "02eb195c14918a4d45a64eb0add4a6715ea12932ef316fa4463c0225ab4b889c"
    "0b382a928ae549924d3d62c4876a3fc5c35660cb7165aaf7b57150fa6c07ffed"
    "81e24f6b70a667f118dfef78c63a3c528003b8428fe091e051cea32d3f5aa872"
    "3b219f5f1c8b7b627dc40f46c2fd360e6de24711a15dba57f48a14347bfb1a24"
    "112e34e7e84c1fdd5425d8a5d46ac5f2622b27affe91be5476debb8878a3ecf9"
)
STARTING_POINTS: Final = 256  # of vanilla's generator
_TABLE: Final = vec[i64](VANILLA_TABLE)


class Rng:
    """A generator. One lasts a whole game, from level to level."""

    def __init__(self) -> None:
        # Tics since the game began. A world adds one each tic; whoever drives the game adds one
        # for each tic in which no world runs (a pause, the tally, a text screen). Separate streams
        # and homing missiles both depend on it.
        self.clock: i64 = 0

    def draw(self, stream: i64) -> i64:
        """P_Random. `stream` is the engine's pr_class."""
        raise NotImplementedError

    def wide(self, stream: i64) -> i64:
        """A draw of 32 bits."""
        raise NotImplementedError

    def spread(self, stream: i64) -> i64:
        """P_SubRandom. One draw less the next: from -255 to 255, most often near 0."""
        first = self.draw(stream)
        return first - self.draw(stream)

    def roll(self, stream: i64, sides: i64) -> i64:
        """From 1 to `sides`, which must be positive."""
        return self.draw(stream) % sides + 1


@final
class TableRng(Rng):
    """Vanilla's: a walk round a fixed table, whatever the seed."""

    def __init__(self) -> None:
        super().__init__()
        self.index: i64 = 0

    def draw(self, stream: i64) -> i64:
        self.index = (self.index + 1) & 255
        return _TABLE[self.index]


@final
class CongruentialRng(Rng):
    """Boom's: a linear congruential sequence for each stream, or one that all of them share."""

    def __init__(self, seed: i64, separate: bool) -> None:
        super().__init__()
        self.separate = separate
        count: i64 = streams.COUNT if separate else streams.SHARED + 1
        self.states = vec[i64]([0] * count)
        state = unsigned(seed * 2 + 1)
        for stream in range(count):
            state = unsigned(state * 69069)  # Boom's multiplier for seeding
            self.states[stream] = state

    def draw(self, stream: i64) -> i64:
        value = self._step(stream) >> 20
        if self.separate:
            value += self.clock * 7
        return value & 255

    def wide(self, stream: i64) -> i64:
        state = self._step(stream)
        return unsigned((state << 24 | state >> 8) + self.clock * 7)

    def _step(self, stream: i64) -> i64:
        if not self.separate and stream != streams.OUTSIDE_PLAY:
            stream = streams.SHARED
        state = self.states[stream]
        self.states[stream] = unsigned(state * 1664525 + 221297 + stream * 2)  # Boom's constants
        return state


@final
class Logged(Rng):
    """Another generator, with a record of its draws as (stream, value)."""

    def __init__(self, rng: Rng) -> None:
        super().__init__()
        self.clock = rng.clock
        self.rng = rng
        self.draws: list[tuple[int, int]] = []

    def draw(self, stream: i64) -> i64:
        self.rng.clock = self.clock
        value = self.rng.draw(stream)
        self.draws.append((stream, value))
        return value

    def wide(self, stream: i64) -> i64:
        self.rng.clock = self.clock
        return self.rng.wide(stream)


def new_rng(rules: Rules, seed: int) -> Rng:
    """M_ClearRandom. A generator as a new game finds it. `seed` is the one in a demo's header."""
    if rules.generator == "table":
        return TableRng()
    return CongruentialRng(seed & 0xFFFFFFFF, rules.separate_streams)
