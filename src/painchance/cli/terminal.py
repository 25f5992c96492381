"""What every command says and shows, apart from its result."""

from __future__ import annotations

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, Protocol, TypeVar

from painchance.diagnostics import InputError, Notice
from painchance.report.text import counted, printable

if TYPE_CHECKING:
    from rich.progress import Progress

    from painchance.api import Game
    from painchance.report.terminal import Terminal


class _HasJson(Protocol):
    def as_json(self) -> object: ...


T = TypeVar("T")
Result = TypeVar("Result", bound=_HasJson)

_SUBJECT: ContextVar[Game | None] = ContextVar("subject", default=None)
_BARE_NUMBER = re.compile(r"\s*(?:[0-9]+\s*[x*]\s*)?([0-9]{1,4})\s*", re.IGNORECASE)
_MOST_NOTICES = 5
_PATIENCE = 0.6  # seconds of work before a progress bar appears


def speak_of(game: Game) -> Game:
    """From here on, what is said names this game's things by their labels."""
    _SUBJECT.set(game)
    return game


def say(kind: str, message: object) -> None:
    """One line on stderr, such as `warning: ...`. Only a terminal gets it folded."""
    if game := _SUBJECT.get():
        from painchance.frontend import relabel

        message = relabel(game, str(message))
    if sys.stderr.isatty():
        from painchance.report.terminal import Terminal

        Terminal(sys.stderr).message(kind, str(message))
    else:  # there is nothing to draw, and `--json` should not wait for Rich
        print(printable(f"{kind}: {message}"), file=sys.stderr)


def refuse_file(name: str | None) -> None:
    """For a mod that was given where a thing's name belongs."""
    if name and os.path.splitext(name)[1] and os.path.isfile(name):
        raise InputError(f"{name} is a file, where a name belongs: give a mod with -f {name}")


def say_if_number_misleads(game: Game, *typed: str | None) -> None:
    """For a mapper who types a monster's editor number, and gets the DeHackEd thing of that."""
    parts = (part for it in typed for part in re.split(r"[+,]", it or ""))
    numbers = {int(found[1]) for it in parts if (found := _BARE_NUMBER.fullmatch(it))}
    for number in sorted(numbers):
        with suppress(InputError):
            got, placed = game.show(number), game.show(f"ednum-{number}")
            if placed.kind == "monster" and placed.name != got.name:
                say(
                    "note",
                    f"{number} is a DeHackEd thing number, and means {got.label}: for "
                    f"{placed.label}, whose editor number it is, say ednum-{number}",
                )


def say_notices(notices: Iterable[Notice]) -> None:
    """Those that differ only in their place are said once."""
    alike: dict[str, list[Notice]] = {}
    for notice in dict.fromkeys(notices):
        alike.setdefault(notice.message, []).append(notice)
    groups = list(alike.values())
    for first, *others in groups[:_MOST_NOTICES]:
        again = f" (and in {counted(len(others), 'more place')})" if others else ""
        say("warning", f"{first}{again}")
    if rest := sum(map(len, groups[_MOST_NOTICES:])):
        say("warning", f"and {rest} more (`painchance check` lists them)")


def say_if_interpreted(game: Game) -> None:
    from painchance.compiled import why_interpreted
    from painchance.frontend import is_compiled

    if not is_compiled(game):
        say(
            "note",
            f"the simulator is running interpreted, many times slower, because {why_interpreted()}",
        )


def print_result(
    result: Result,
    as_json: bool,
    show: Callable[[Result, Terminal], None],
    warnings: Iterable[str] = (),
) -> None:
    for warning in warnings:
        say("warning", warning)
    if as_json:
        print_json(result.as_json())
    else:
        print_report(show, result)


def print_report(show: Callable[[T, Terminal], None], result: T) -> None:
    from painchance.report.terminal import Terminal

    out = Terminal(sys.stdout)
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
