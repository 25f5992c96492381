"""Working through a table's cells, in this process or, where that pays, in several."""

from __future__ import annotations

import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any, TypeVar

from painchance.lab import runner

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_WORTH_SHARING = 3.0  # seconds of work left
_work: Callable[[Any], Any]  # in a worker


def work_through(
    work: Callable[[Task], Answer],
    tasks: Sequence[Task],
    jobs: int,
    progress: runner.Progress | None,
) -> list[Answer]:
    """`work` must pickle, and give the same answer in any process."""
    answers: dict[int, Answer] = {}

    def keep(number: int, answer: Answer) -> None:
        answers[number] = answer
        if progress:
            progress(len(answers), len(tasks))

    started = perf_counter()
    for number, task in enumerate(tasks):
        if number not in answers:
            keep(number, work(task))
        left, seconds = len(tasks) - len(answers), perf_counter() - started
        if min(jobs, left) > 1 and seconds > 0.5 and seconds / len(answers) * left > _WORTH_SHARING:
            _share(work, dict(list(enumerate(tasks))[number + 1 :]), min(jobs, left), keep)
            jobs = 1  # what the workers failed to do is done here
    return [answers[number] for number in range(len(tasks))]


def _share(
    work: Callable[[Task], Answer],
    tasks: dict[int, Task],
    jobs: int,
    keep: Callable[[int, Answer], None],
) -> None:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed

    others = set(multiprocessing.active_children())
    with suppress(BrokenExecutor, OSError, NotImplementedError):
        most = min(jobs, 61)  # Windows can wait for no more
        pool = ProcessPoolExecutor(most, multiprocessing.get_context("spawn"), _start, (work,))
        workers: set[multiprocessing.process.BaseProcess] = set()
        try:
            with runner._quiet_start():
                numbers = {pool.submit(_do, task): number for number, task in tasks.items()}
                workers = set(multiprocessing.active_children()) - others
            for done in as_completed(numbers):
                keep(numbers[done], done.result())
        except BaseException:
            for worker in workers:
                worker.terminate()
            raise
        finally:
            pool.shutdown()


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work = work


def _do(task: object) -> Any:
    return _work(task)
