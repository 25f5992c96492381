"""One worker process. Each has a loky pool to itself, so they start and are lost one by one."""

from __future__ import annotations

import multiprocessing.resource_tracker
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.connection import Connection, Pipe
from queue import SimpleQueue
from time import perf_counter
from typing import Any

import loky.backend.resource_tracker

from painchance.runner.backlog import Backlog
from painchance.runner.garbage import collect_seldom
from painchance.runner.windows import in_own_groups

_QUEUED = 3  # batches with a worker, so that it never waits for the parent to be free
_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # the current folder may be a mod's, so nothing is imported from it
    "PYTHONWARNINGS": "ignore",  # such as of the semaphores that a killed parent leaves
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e18",  # a worker that loky restarted would have lost its work
}

_work: Callable[[range], Any]  # in a worker


class Worker:
    def __init__(
        self,
        work: Callable[[range], Any],
        backlog: Backlog,
        take: Callable[[], range],
        answers: SimpleQueue[tuple[range, float, Any]],
    ) -> None:
        """A thread feeds the process, and passes its answers on."""
        _start_trackers()
        theirs, self._lifeline = Pipe(duplex=False)
        self._pool = loky.ProcessPoolExecutor(
            1, initializer=_detach, initargs=(theirs,), env=_ENVIRONMENT
        )
        with _without_ctrl_c():
            arguments = self._pool.submit(_keep, work), backlog, take, answers
        self._feeder = threading.Thread(target=self._feed, args=arguments, daemon=True)
        self._feeder.start()

    def stop(self) -> None:
        self._pool.shutdown(kill_workers=True)
        self._feeder.join()
        self._lifeline.close()

    def _feed(
        self,
        ready: loky.Future,
        backlog: Backlog,
        take: Callable[[], range],
        answers: SimpleQueue[tuple[range, float, Any]],
    ) -> None:
        batches: deque[range] = deque()
        futures: deque[loky.Future] = deque()
        # Either the worker is lost, or the parent will meet its error in running its batches.
        with suppress(Exception):
            ready.result()
            while True:
                while len(batches) < _QUEUED and (batch := take()):
                    batches.append(batch)
                    futures.append(self._pool.submit(_do, batch))
                if not batches:
                    break
                seconds, answer = futures.popleft().result()
                answers.put((batches.popleft(), seconds, answer))
        for batch in batches:
            backlog.give_back(batch)


@contextmanager
def _without_ctrl_c() -> Iterator[None]:
    """So that it cannot break into a new process's start."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    with in_own_groups():
        yield


@cache
def _start_trackers() -> None:
    """loky's two helper processes take no `env`, and only inherit ours."""
    before = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
    os.environ.update(_ENVIRONMENT)
    try:
        with _without_ctrl_c():
            loky.backend.resource_tracker.ensure_running()
        if os.name == "posix":
            multiprocessing.resource_tracker.ensure_running()
    finally:
        for name in _ENVIRONMENT:
            os.environ.pop(name, None)
        os.environ.update(before)


def _detach(lifeline: Connection) -> None:
    """Ctrl-C and the terminal are the parent's. However it ends, this process ends in mid-batch."""

    def follow() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    threading.Thread(target=follow, daemon=True).start()
    collect_seldom()


def _keep(work: Callable[[range], Any]) -> None:
    global _work
    _work = work


def _do(batch: range) -> tuple[float, Any]:
    started = perf_counter()
    answer = _work(batch)
    return perf_counter() - started, answer
