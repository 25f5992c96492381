"""Who does a run's work: this process, others beside it, or a cluster."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from painchance.diagnostics import InputError, check_whole
from painchance.runner.backlog import Backlog

Task = TypeVar("Task")
Answer = TypeVar("Answer")
Progress = Callable[[int, int], None]  # told how much is done, and of how much

_MOST_JOBS = 1024


@dataclass(frozen=True, slots=True)
class Runner:
    jobs: int = 1  # processes at most, with this one
    scheduler: str | None = None  # a Dask scheduler's address, whose workers then do it all

    def map(
        self,
        work: Callable[[range], Answer],
        numbers: range,
        keep: Callable[[range, Answer], bool],
        largest: int | None = None,
    ) -> None:
        """Calls `keep` in this thread with each batch and its answer, in any order.

        `work` must pickle, and give the same answer anywhere. Once `keep` gives False, only the
        batches that are under way follow. `largest` is the most numbers in a batch.
        """
        backlog = Backlog(numbers, largest)

        def finish(batch: range, seconds: float, answer: Answer) -> None:
            backlog.finish(batch, seconds)
            if not keep(batch, answer):
                backlog.drop_the_rest()

        if self.scheduler is None:
            from painchance.runner import local

            local.run(work, backlog, finish, self.jobs)
        elif numbers:
            from painchance.runner import cluster

            cluster.run(work, backlog, finish, self.scheduler)

    def each(
        self,
        work: Callable[[Task], Answer],
        tasks: Sequence[Task],
        progress: Progress | None = None,
        keep: Callable[[int, Answer], None] | None = None,
    ) -> list[Answer]:
        """The answers in order. `keep` is given each as it comes, with its task's place."""
        answers: dict[int, Answer] = {}

        def take(batch: range, answer: Answer) -> bool:
            answers[batch.start] = answer
            if keep:
                keep(batch.start, answer)
            if progress:
                progress(len(answers), len(tasks))
            return True

        self.map(partial(_do_one, work, tasks), range(len(tasks)), take, largest=1)
        return [answers[place] for place in range(len(tasks))]


def _do_one(work: Callable[[Task], Answer], tasks: Sequence[Task], batch: range) -> Answer:
    return work(tasks[batch.start])


def choose_runner(jobs: int | None, scheduler: str | None, has_scripts: bool) -> Runner:
    """A script host is the user's own functions, which stay in this process."""
    jobs = usable_cores() if jobs is None else jobs
    check_whole("the number of jobs", jobs, 1, _MOST_JOBS)
    if scheduler is None:
        return Runner(1 if has_scripts else jobs)
    if not (isinstance(scheduler, str) and scheduler.strip()):
        raise InputError(f"a scheduler is an address such as tcp://host:8786, not {scheduler!r}")
    if has_scripts:
        raise InputError("a game with a script host runs in this process only, not on a cluster")
    return Runner(jobs, scheduler.strip())


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
