"""Numbered work, handed out in batches that take about the same time."""

from __future__ import annotations

import threading
from collections import deque


class Backlog:
    """Any thread may use it."""

    def __init__(self, numbers: range, largest: int | None) -> None:
        """`largest` is the most numbers in a batch."""
        self._lock = threading.Lock()
        self._left = numbers
        self._largest = largest or len(numbers)
        self._given_back: deque[range] = deque()
        self._seconds = 0.0
        self._timed = 0
        self.out = 0  # batches that were taken, and neither finished nor given back

    @property
    def left(self) -> int:
        return len(self._left)

    @property
    def is_done(self) -> bool:
        with self._lock:
            return not (self._left or self._given_back or self.out)

    def take(self, seconds: float, workers: int) -> range:
        """Work for about that long, or less near the end, so that all `workers` finish together."""
        with self._lock:
            if self._given_back:
                batch = self._given_back.popleft()
            else:
                # Doubling keeps a few quick numbers from promising too much.
                fitting = min(2 * self._timed, seconds * self._timed / max(self._seconds, 1e-9))
                share = len(self._left) // (2 * workers) if workers > 1 else len(self._left)
                size = max(1, min(int(fitting), share, self._largest))
                batch, self._left = self._left[:size], self._left[size:]
            self.out += bool(batch)
            return batch

    def finish(self, batch: range, seconds: float) -> None:
        with self._lock:
            self._seconds += seconds
            self._timed += len(batch)
            self.out -= 1

    def give_back(self, batch: range) -> None:
        with self._lock:
            self._given_back.append(batch)
            self.out -= 1

    def drop_the_rest(self) -> None:
        """What has been handed out is still finished, so no lower number goes missing."""
        with self._lock:
            self._left = range(0)
