"""QuakeC's `random()`: k / 32767 as a 32-bit float, for a fair k from 0 to 32767."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.quake.vm.words import single

VALUES: Final = 32768

# The strides of a lattice, whose points are taken in bit-reversed order, so that 2**n trials
# make a whole lattice too. Each stride is odd, so 32,768 trials see every value once. Each ratio
# of two has a continued fraction of small terms, so pairs of rolls fill their square evenly.
STRIDES: Final = (1, 4979, 13895, 9957, 17833, 19599, 17269, 13733, 21097, 15495, 17015, 8509)
STEERED_ROLLS: Final = 12

# The streams. Their numbers go into every roll.
SPAWNING: Final = 1
FIGHTING: Final = 2
WAITING: Final = 3
DUELLING: Final = 4
PLAYING: Final = 5  # `check`, `show` and the arena


def short_seed(seed: int) -> int:
    """A user's seed in 32 bits. The modulus is prime, so that its high bits count too."""
    return seed % 0xFFFFFFFB


def mix(value: i64) -> i64:
    """Scrambles 32 bits. No product reaches 2**63, so compiled and interpreted code agree."""
    value &= 0xFFFFFFFF
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & 0xFFFFFFFF
    value = ((value ^ (value >> 15)) * 0x735A2D97) & 0xFFFFFFFF
    return value ^ (value >> 15)


def _reversed(value: i64) -> i64:
    """The low 15 bits, backwards."""
    value = ((value & 0x00FF) << 8) | ((value >> 8) & 0x007F)
    value = ((value & 0x0F0F) << 4) | ((value >> 4) & 0x0F0F)
    value = ((value & 0x3333) << 2) | ((value >> 2) & 0x3333)
    value = ((value & 0x5555) << 1) | ((value >> 1) & 0x5555)
    return value >> 1


@final
class Rng:
    """A roll depends on the seed, the stream, the trial and how many rolls came before it."""

    def __init__(self) -> None:
        self.strides = vec[i64](STRIDES)
        self.stream_key: i64 = 0
        self.trial_key: i64 = 0
        self.trial: i64 = 0
        self.drawn: i64 = 0
        self.steered: i64 = STEERED_ROLLS
        self.forced: i64 = -1

    def begin(self, seed: i64, stream: i64, trial: i64) -> None:
        self.stream_key = mix(mix(seed + 0x9E3779B9) + stream)  # 2**32 over the golden ratio
        self.trial_key = mix(self.stream_key ^ mix(trial + 1))
        self.trial = trial
        self.drawn = 0
        self.release()

    def spread(self) -> None:
        """Take the next few rolls from the lattice.

        It is shifted at random, so within a trial they are as fair and independent as any.
        Across trials they cover their range evenly, and a chance settles much sooner.
        """
        self.steered = 0
        self.forced = -1

    def force(self, value: i64) -> None:
        """Make the next few rolls this one. Only a few, as a mod may loop until a roll suits it."""
        self.steered = 0
        self.forced = value

    def release(self) -> None:
        self.steered = STEERED_ROLLS

    def draw(self) -> i64:
        """C's rand(), for the engine's own choices. It is never steered."""
        self.drawn += 1
        return mix(mix(self.trial_key + self.drawn) ^ (self.stream_key + self.trial))

    def roll(self) -> float:
        value: i64 = self.forced
        if self.steered >= STEERED_ROLLS:
            value = self.draw()
        else:
            self.drawn += 1
            if value < 0:
                shift: i64 = mix(mix(self.stream_key + self.steered) + (self.trial >> 15))
                value = shift + _reversed(self.trial) * self.strides[self.steered]
            self.steered += 1
        return single(float(value & (VALUES - 1)) / 32767.0)
