"""Running a duel's trials, in this process and, where that pays, in others too."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from types import ModuleType
from typing import TYPE_CHECKING, Protocol

from painchance.lab.tally import Tally

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Progress = Callable[[int, int], None]  # told how many trials are done, and of how many

WORTH_SHARING = 1.0  # seconds of work left; a worker takes a good part of that to start
_BATCH_SECONDS = 0.04
_QUEUED = 3  # batches with each worker, so that it never waits while we run one of our own


class Plan(Protocol):
    """It pickles, so that another process can start from it."""

    def start(self) -> Trials: ...


class Trials(Protocol):
    @property
    def plan(self) -> Plan: ...

    def run(self, numbers: range) -> Tally: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(trials: Trials, numbers: range, jobs: int, progress: Progress | None = None) -> Tally:
    """The tally does not depend on `jobs`. After a fault, it holds every trial before that one."""
    tally = Tally()
    workers: list[_Worker] = []
    left, size, seconds, played = numbers, 1, 0.0, 0

    def take() -> range:
        nonlocal left
        batch, left = left[:size], left[size:]
        return batch if not tally.faults else range(0)

    try:
        while (left and not tally.faults) or any(worker.batches for worker in workers):
            for worker in workers:
                worker.collect(tally, trials, patient=not left or bool(tally.faults))
                while worker.is_ready and len(worker.batches) < _QUEUED and (batch := take()):
                    worker.give(batch)
            if batch := take():
                started = perf_counter()
                tally.merge(trials.run(batch))
                seconds += perf_counter() - started
                played += len(batch)
                pace = max(seconds / played, 1e-6)
                size = max(1, min(2 * played, int(_BATCH_SECONDS / pace)))
                if not workers and seconds > _BATCH_SECONDS and not tally.faults:
                    wanted = min(jobs - 1, len(left), int(len(left) * pace / WORTH_SHARING))
                    _start(workers, wanted, trials.plan)
            if progress:
                progress(tally.trials, len(numbers))
    finally:
        for worker in workers:
            worker.stop()
    return tally


def _start(workers: list[_Worker], count: int, plan: Plan) -> None:
    for _ in range(count):
        try:
            workers.append(_Worker(plan))
        except OSError:  # no more processes are to be had, so we do their share
            return


class _Worker:
    def __init__(self, plan: Plan) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self.batches: deque[range] = deque()
        self.is_ready = False
        self._is_lost = False
        self._plan: Plan | None = plan
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with _quiet_start():
            self._process.start()
        theirs.close()

    def give(self, batch: range) -> None:
        self.batches.append(batch)
        try:
            self._pipe.send(batch)
        except OSError:
            self.is_ready = False  # `collect` will find it gone

    def collect(self, tally: Tally, trials: Trials, patient: bool) -> None:
        """Merges what has come back. If the worker has died, its batches are run here."""
        try:
            while not self._is_lost and self._pipe.poll(0.05 if patient and self.batches else 0):
                message = self._pipe.recv()
                if isinstance(message, Tally):
                    tally.merge(message)
                    self.batches.popleft()
                elif self._plan is not None:  # sent only now, since a large one would block us
                    self._pipe.send(self._plan)
                    self._plan = None
                else:
                    self.is_ready = True
        except (EOFError, OSError):
            self._is_lost, self.is_ready = True, False
            while self.batches:
                tally.merge(trials.run(self.batches.popleft()))

    def stop(self) -> None:
        self._process.terminate()
        self._process.join()
        self._pipe.close()


@contextmanager
def _quiet_start() -> Iterator[None]:
    """A worker must not run the user's script again, nor answer Ctrl-C, which is for us."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    is_main_thread = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if is_main_thread else None
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pipe.send(None)
        trials = pipe.recv().start()
        pipe.send(None)
        while True:
            pipe.send(trials.run(pipe.recv()))
    except Exception:
        # Either the parent has gone, or it will meet the same error when it runs our batches.
        return
