"""What every command says and shows, apart from its result."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol, TypeVar

from painchance.diagnostics import InputError, Notice
from painchance.report.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

    from painchance.api import Game
    from painchance.report.terminal import Terminal


class _HasJson(Protocol):
    def as_json(self) -> object: ...


T = TypeVar("T")
Result = TypeVar("Result", bound=_HasJson)

_MOST_NOTICES = 5
_PATIENCE = 0.6  # seconds of work before a progress bar appears


def say(kind: str, message: object) -> None:
    """One line on stderr, such as `warning: ...`. Only a terminal gets it folded."""
    if sys.stderr.isatty():
        from painchance.report.terminal import Terminal

        Terminal(sys.stderr).message(kind, str(message))
    else:  # there is nothing to draw, and `--json` should not wait for Rich
        print(printable(f"{kind}: {message}"), file=sys.stderr)


def refuse_file(name: str | None) -> None:
    """For a mod that was given where a thing's name belongs."""
    if name and os.path.splitext(name)[1] and os.path.isfile(name):
        raise InputError(f"{name} is a file, where a name belongs: give a mod with -f {name}")


def say_notices(notices: Iterable[Notice]) -> None:
    found = list(dict.fromkeys(notices))
    for notice in found[:_MOST_NOTICES]:
        say("warning", notice)
    if len(found) > _MOST_NOTICES:
        say("warning", f"and {len(found) - _MOST_NOTICES} more (`painchance check` lists them)")


def say_if_interpreted(game: Game) -> None:
    from painchance.frontend import is_compiled

    if not is_compiled(game):
        say(
            "note",
            "the simulator is running interpreted, many times slower, because it was installed "
            "in editable mode or with no C compiler",
        )


def print_result(
    result: Result,
    as_json: bool,
    show: Callable[[Result, Terminal], None],
    warnings: Iterable[str] = (),
    full_width: bool = False,
) -> None:
    for warning in warnings:
        say("warning", warning)
    if as_json:
        print_json(result.as_json())
    else:
        print_report(show, result, full_width)


def print_report(show: Callable[[T, Terminal], None], result: T, full_width: bool = False) -> None:
    from painchance.report.terminal import Terminal

    out = Terminal(sys.stdout, full_width)
    with out:  # written in one piece
        show(result, out)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=1, allow_nan=False))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with (done, total). Only a long run on a terminal shows a bar."""
    started = time.monotonic()
    bar: Progress | None = None

    def update(done: int, total: int) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() - started < _PATIENCE or done == total or not sys.stderr.isatty():
                return
            bar = _new_bar()
            bar.add_task(printable(label), total=total, completed=done)
            bar.start()
        bar.update(bar.task_ids[0], completed=done, total=total)

    try:
        yield update
    finally:
        if bar is not None:
            bar.stop()


def _new_bar() -> Progress:
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    )
