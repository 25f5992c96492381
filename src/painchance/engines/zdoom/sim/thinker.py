"""Thinkers, and the lists that give their order."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj

STAT_FIRST_THINKING: Final = 32
STAT_PLAYER: Final = 33
STAT_DEFAULT: Final = 100
MAX_STATNUM: Final = 127
NO_STATNUM: Final = 128


class Thinker(Obj):
    def __init__(self, kind: Class) -> None:
        super().__init__(kind)
        self.next: Thinker | None = None
        self.previous: Thinker | None = None
        self.chain: Chain | None = None
        self.statnum: i64 = STAT_DEFAULT
        self.is_fresh = True  # it has not had its first tic
        self.has_begun = False  # it has had PostBeginPlay
        self.is_client_side = False


@final
class Chain:
    def __init__(self) -> None:
        self.first: Thinker | None = None
        self.last: Thinker | None = None

    def add(self, thinker: Thinker) -> None:
        last = self.last
        thinker.previous = last
        thinker.chain = self
        if last is None:
            self.first = thinker
        else:
            last.next = thinker
        self.last = thinker


@final
class Thinkers:
    """FThinkerCollection. Each statnum has a chain, and another of those made in this tic."""

    def __init__(self) -> None:
        unused = Chain()
        self.settled = vec[Chain]([unused] * NO_STATNUM)
        self.fresh = vec[Chain]([unused] * NO_STATNUM)
        # For each statnum, the first from it on that is in use.
        self.used_from = vec[i64]([NO_STATNUM] * (NO_STATNUM + 1))
        self.next_to_think: Thinker | None = None
        self.count: i64 = 0

    def link(self, thinker: Thinker, statnum: i64) -> None:
        if self.used_from[statnum] != statnum:
            self.settled[statnum] = Chain()
            self.fresh[statnum] = Chain()
            for lower in range(statnum + 1):
                if self.used_from[lower] > statnum:
                    self.used_from[lower] = statnum
        thinker.statnum = statnum
        self.count += 1
        if thinker.is_fresh and statnum >= STAT_FIRST_THINKING:
            self.fresh[statnum].add(thinker)
        else:
            thinker.is_fresh = False
            self.settled[statnum].add(thinker)

    def remove(self, thinker: Thinker) -> None:
        chain, before, after = thinker.chain, thinker.previous, thinker.next
        if chain is None:
            return
        if thinker is self.next_to_think:
            self.next_to_think = after
        if before is None:
            chain.first = after
        else:
            before.next = after
        if after is None:
            chain.last = before
        else:
            after.previous = before
        thinker.chain = None
        thinker.previous = thinker.next = None
        self.count -= 1

    def move(self, thinker: Thinker, statnum: i64) -> None:
        """DThinker::ChangeStatNum."""
        self.remove(thinker)
        self.link(thinker, statnum if 0 <= statnum <= MAX_STATNUM else MAX_STATNUM)


@final
class ThinkerIterator(Obj):
    """FThinkerIterator. With NO_STATNUM it goes through all that think. At its end it rewinds."""

    def __init__(self, kind: Class, thinkers: Thinkers, wanted: Class, statnum: i64) -> None:
        super().__init__(kind)
        self.thinkers = thinkers
        self.wanted = wanted
        self.is_roaming = not 0 <= statnum <= MAX_STATNUM
        self.statnum: i64 = STAT_FIRST_THINKING if self.is_roaming else statnum
        self.is_in_fresh = False
        self.skipped: i64 = 0  # those of other classes, for a caller that counts them as work
        self.current: Thinker | None = thinkers.settled[self.statnum].first

    def rewind(self) -> None:
        self.current = self.thinkers.settled[self.statnum].first
        self.is_in_fresh = False

    def next(self, is_exact: bool = False) -> Thinker | None:
        while True:
            found = self.current
            while found is not None:
                self.current = found.next
                if found.kind is self.wanted or (not is_exact and found.kind.is_a(self.wanted)):
                    return found
                self.skipped += 1
                found = self.current
            if not self.is_in_fresh:
                self.is_in_fresh = True
                self.current = self.thinkers.fresh[self.statnum].first
                continue
            following = self.thinkers.used_from[self.statnum + 1]
            if self.is_roaming:
                self.statnum = STAT_FIRST_THINKING if following == NO_STATNUM else following
            self.rewind()
            if not self.is_roaming or following == NO_STATNUM:
                return None
