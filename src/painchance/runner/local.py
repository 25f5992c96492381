"""Working in this process and, once a run proves long, in others beside it."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import perf_counter
from typing import TYPE_CHECKING, Any

from painchance.runner.backlog import Backlog
from painchance.runner.stopping import stop_if_asked

if TYPE_CHECKING:
    from painchance.runner.worker import Worker

WORTH_A_WORKER = 1.0  # seconds of work left; a worker takes a good part of that to start
BATCH_SECONDS = 0.1
_GLANCE = 0.05  # seconds between looks at the pace, and at what has come back


def run(
    work: Callable[[range], Any],
    backlog: Backlog,
    finish: Callable[[range, float, Any], None],
    jobs: int,
) -> None:
    """What a lost worker leaves undone comes back to the backlog, so this always ends."""
    scaler = _Scaler(work, backlog, jobs - 1)
    try:
        if jobs > 1:
            scaler.start()
        while not backlog.is_done:
            stop_if_asked()
            scaler.give_way()
            if batch := backlog.take(BATCH_SECONDS, 1 + len(scaler.workers)):
                started = perf_counter()
                answer = work(batch)
                finish(batch, perf_counter() - started, answer)
            else:
                with suppress(Empty):
                    finish(*scaler.answers.get(timeout=_GLANCE))
            while not scaler.answers.empty():
                finish(*scaler.answers.get())
    finally:
        scaler.dismiss()


class _Scaler(threading.Thread):
    """Starts workers. It is a thread, since one cell can keep the main thread for minutes."""

    def __init__(self, work: Callable[[range], Any], backlog: Backlog, most: int) -> None:
        super().__init__(daemon=True)
        self.workers: list[Worker] = []
        self.answers: SimpleQueue[tuple[range, float, Any]] = SimpleQueue()
        self._work = work
        self._backlog = backlog
        self._most = most
        self._total = backlog.left
        self._began = perf_counter()
        self._dismissed = threading.Event()
        self._starting = threading.Lock()

    def run(self) -> None:
        while len(self.workers) < self._most and not self._dismissed.wait(_GLANCE):
            while len(self.workers) < self._wanted() and not self._dismissed.is_set():
                try:
                    self._add_worker()
                except Exception:  # no more are to be had, so we do their share
                    return

    def give_way(self) -> None:
        """Beside a busy thread, each of a start's thousand system calls waits for the GIL."""
        with self._starting:
            pass

    def dismiss(self) -> None:
        self._dismissed.set()
        if self.is_alive():
            self.join()
        for worker in self.workers:
            worker.stop()

    def _add_worker(self) -> None:
        with self._starting:
            from painchance.runner.worker import Worker

            self.workers.append(Worker(self._work, self._backlog, self._take, self.answers))

    def _take(self) -> range:
        return self._backlog.take(BATCH_SECONDS, 1 + len(self.workers))

    def _wanted(self) -> int:
        left = self._backlog.left
        pace = (perf_counter() - self._began) / max(1, self._total - left)
        return min(self._most, left, int(left * pace / WORTH_A_WORKER))
