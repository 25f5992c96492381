"""The engine's random numbers: an SFMT-607 (Saito and Matsumoto) for each name."""

from __future__ import annotations

import zlib
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from painchance.engines.zdoom.vm.maths import wrap

UNNAMED: Final = "EX_Random"

_WORDS: Final = 20
_BITS: Final = 0xFFFFFFFF


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """Sees every draw, and may dictate it."""

    def roll(self, spelling: str, sides: i64, fair: i64) -> i64:
        """Only the remainder by `sides` will be used; with 0, any of the 32 bits may be."""
        return fair


@final
class Rng:
    """FRandom."""

    def __init__(self, spelling: str, seed: i64) -> None:
        self.spelling = spelling
        self.log: list[tuple[str, int]] | None = None
        self.dice: Dice | None = None
        self._seed = seed & _BITS
        self._is_seeded = False  # a trial uses few of them, so that waits for the first draw
        self._words = vec[i64]()
        self._next: i64 = _WORDS

    def reseed(self, seed: i64) -> None:
        """FRandom::Init."""
        self._seed = seed & _BITS
        self._is_seeded = False
        self._next = _WORDS

    def bits(self, sides: i64 = 0) -> i64:
        """GenRand32: from 0 up to 2 ** 32."""
        if self._next == _WORDS:
            self._refill()
        value = self._words[self._next]
        self._next += 1
        if self.log is not None:
            self.log.append((self.spelling, value))
        dice = self.dice
        return value if dice is None else dice.roll(self.spelling, sides, value)

    def draw(self) -> i64:
        """The plain call: from 0 to 255."""
        return self.bits(256) & 255

    def below(self, limit: i64) -> i64:
        """Zero gives zero, with no draw. A negative limit counts as unsigned."""
        return i64(0) if limit == 0 else wrap(self.bits(limit & _BITS) % (limit & _BITS))

    def random2(self, mask: i64 = 255) -> i64:
        first = self.bits(256) & mask & 255
        return first - (self.bits(256) & mask & 255)

    def between(self, one: i64, other: i64) -> i64:
        """A script's `random`: both ends are included, and either may come first."""
        least = min(one, other)
        return wrap(least + self.below(wrap(max(one, other) - least + 1)))

    def real_between(self, one: float, other: float) -> float:
        """A script's `frandom`."""
        part = float(self.bits() & 0x3FFFFFFF) / 1073741824.0
        return part * (one - other) + other if other < one else part * (other - one) + one

    def _start(self) -> None:
        """SFMT's init_by_array, for the name's CRC and the seed."""
        crc: i64 = zlib.crc32(self.spelling.encode("latin-1", "replace"))
        words = vec[i64]([0x8B8B8B8B] * _WORDS)
        for at in range(i64(_WORDS)):
            middle, far = (at + 8) % _WORDS, (at + 11) % _WORDS
            mixed = words[at] ^ words[middle] ^ words[(at + _WORDS - 1) % _WORDS]
            mixed = (mixed ^ mixed >> 27) * 1664525 & _BITS
            words[middle] = (words[middle] + mixed) & _BITS
            key = i64(2) if at == 0 else crc if at == 1 else self._seed if at == 2 else i64(0)
            words[at] = (mixed + key + at) & _BITS
            words[far] = (words[far] + words[at]) & _BITS
        for at in range(i64(_WORDS)):
            middle, far = (at + 8) % _WORDS, (at + 11) % _WORDS
            mixed = (words[at] + words[middle] + words[(at + _WORDS - 1) % _WORDS]) & _BITS
            mixed = (mixed ^ mixed >> 27) * 1566083941 & _BITS
            words[middle] ^= mixed
            words[at] = (mixed - at) & _BITS
            words[far] ^= words[at]
        # Only a state of odd parity has the full period.
        parity = words[0] & 1
        checked = words[3] & 0x5986F054
        while checked:
            parity ^= 1
            checked &= checked - 1
        words[0] ^= parity ^ 1
        self._words = words
        self._is_seeded = True

    def _refill(self) -> None:
        """Each four words are one number of 128 bits, lowest first."""
        if not self._is_seeded:
            self._start()
        words = self._words
        for at in range(i64(0), i64(_WORDS), 4):
            ahead, older, last = (at + 8) % _WORDS, (at + 12) % _WORDS, (at + 16) % _WORDS
            carried: i64 = 0
            for lane in range(i64(4)):
                own = words[at + lane]
                above: i64 = words[older + lane + 1] if lane < 3 else i64(0)
                words[at + lane] = _BITS & (
                    own
                    ^ (own << 24 | carried)
                    ^ (words[ahead + lane] >> 13 & _MASKS[lane])
                    ^ (words[older + lane] >> 24 | above << 8)
                    ^ words[last + lane] << 15
                )
                carried = own >> 8
        self._next = 0


_MASKS: Final = vec[i64]([0xFDFF37FF, 0xEF7F3F7D, 0xFF777B7D, 0x7FF7FB2F])


@final
class Generators:
    """One world's. Scripts and the engine share those that they spell alike."""

    def __init__(self, spellings: list[tuple[str, bool]], seed: i64) -> None:
        self._spellings = spellings
        self._seed = seed
        self._numbered = vec[Rng | None]()
        self._named: dict[str, Rng] = {}
        self._client_side: dict[str, Rng] = {}
        self._log: list[tuple[str, int]] | None = None
        self._dice: Dice | None = None

    def at(self, index: i64) -> Rng:
        """By its place in `Program.generators`."""
        while index >= len(self._numbered):
            self._numbered = append(self._numbered, None)
        found = self._numbered[index]
        if found is None:
            spelling, is_client_side = self._spellings[index]
            found = self.named(spelling, is_client_side)
            self._numbered[index] = found
        return found

    def named(self, spelling: str, is_client_side: bool = False) -> Rng:
        known = self._client_side if is_client_side else self._named
        found = known.get(spelling)
        if found is None:
            found = known[spelling] = Rng(spelling, self._seed)
            if not is_client_side:
                found.log = self._log
                found.dice = self._dice
        return found

    def load(self, dice: Dice | None) -> None:
        """Each later draw goes through them, but for the client-side ones."""
        self._dice = dice
        for it in self._named.values():
            it.dice = dice

    def start_log(self) -> list[tuple[str, int]]:
        """The list to which each later draw is added, but for the client-side ones."""
        log: list[tuple[str, int]] = []
        self._log = log
        for it in self._named.values():
            it.log = log
        return log
