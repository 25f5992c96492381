"""Working through tasks that are not worth keeping, such as a sweep's points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from painchance.runner.runner import Progress, Runner

Task = TypeVar("Task")
Answer = TypeVar("Answer")


def work_through(
    work: Callable[[Task], Answer], tasks: Sequence[Task], runner: Runner, progress: Progress | None
) -> tuple[list[Answer], int]:
    return runner.each(work, tasks, progress), 0
