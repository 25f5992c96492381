"""Working through a sheet's cells: from the cache if they are there, and else by the runner."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from painchance.balance.paired import PairedDifference
from painchance.results.balance import Cell
from painchance.results.duel import DuelResult, Landmarks, Wins, Won
from painchance.results.summary import Summary
from painchance.runner.cache import Cache
from painchance.runner.runner import Progress, Runner

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_RECORDS = Cell, DuelResult, PairedDifference, Landmarks, Summary, Wins, Won


def work_through(
    work: Callable[[Task], Answer],
    tasks: Sequence[Task],
    runner: Runner,
    progress: Progress | None,
    cached: bool = False,
    records: Iterable[type] = _RECORDS,
    so_far: Callable[[Mapping[int, Answer], int], None] | None = None,
) -> tuple[list[Answer], int]:
    """The answers in order, and how many came from the cache.

    `work` is the cache's key, so it must hold all that an answer depends on, and no more.
    `records` are the classes that answers are made of.
    """
    cache = Cache(work, records) if cached else None
    found = (cache.get(task) for task in tasks) if cache else ()
    answers: dict[int, Answer] = {n: it for n, it in enumerate(found) if it is not None}
    missing = [number for number in range(len(tasks)) if number not in answers]
    tell = partial(so_far or (lambda *_: None), answers, len(answers))
    tell()

    def keep(batch: range, answer: Answer) -> bool:
        number = missing[batch.start]
        answers[number] = answer
        if cache:
            cache.put(tasks[number], answer)
        tell()
        if progress:
            progress(len(answers), len(tasks))
        return True

    one = partial(_do_one, work, [tasks[number] for number in missing])
    runner.map(one, range(len(missing)), keep, largest=1)
    return [answers[number] for number in range(len(tasks))], len(tasks) - len(missing)


def _do_one(work: Callable[[Task], Answer], tasks: list[Task], batch: range) -> Answer:
    return work(tasks[batch.start])
