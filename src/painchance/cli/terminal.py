"""What every command says and shows, apart from its result."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from painchance.diagnostics import InputError, Notice, Position
from painchance.report.page import Page
from painchance.report.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

Result = TypeVar("Result")

_MOST_NOTICES = 5
_MOD_SUFFIXES = (
    ".deh",
    ".bex",
    ".edf",
    ".dec",
    ".zs",
    ".wad",
    ".pk3",
    ".pke",
    ".pak",
    ".dat",
    ".zip",
)
_PATIENCE = 0.6  # seconds of work before a progress bar appears


def say(kind: str, message: object) -> None:
    """One line on stderr, such as `warning: ...`. Only a terminal gets it folded."""
    page = Page.on(sys.stderr)
    page.fold(f"{kind}: {message}", "  ")
    print(page.text(), file=sys.stderr)


def refuse_file(name: str | None) -> None:
    """For a mod that was given where a thing's name belongs."""
    if name and os.path.splitext(name)[1] and os.path.isfile(name):
        raise InputError(f"{name} is a file, where a name belongs: give a mod with -f {name}")


def spare_mods(output: str) -> None:
    """`--csv mod.deh`, with the sheet's name forgotten, must not cost the mod."""
    if output.lower().endswith(_MOD_SUFFIXES) and os.path.isfile(output):
        raise InputError("this looks like a mod, and would be overwritten", Position(output))


def say_notices(notices: Iterable[Notice]) -> None:
    found = list(dict.fromkeys(notices))
    for notice in found[:_MOST_NOTICES]:
        say("warning", notice)
    if len(found) > _MOST_NOTICES:
        say("warning", f"and {len(found) - _MOST_NOTICES} more (`painchance check` lists them)")


def say_if_interpreted(is_compiled: bool) -> None:
    if not is_compiled:
        say(
            "note",
            "the simulator is running interpreted, many times slower, because it was installed "
            "in editable mode or with no C compiler",
        )


def print_page(show: Callable[[Result, Page], None], result: Result) -> None:
    page = Page.on(sys.stdout)
    show(result, page)
    print(page.text())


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
