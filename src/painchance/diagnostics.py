"""Where a value came from, and what is wrong with it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple

MOST_ERRORS = 100  # that one reading goes on past


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a user's file. A lump or archive member reads `mod.wad:DEHACKED`."""

    file: str
    line: int = 0  # 0 where the file has no lines

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that a user should know about a mod that still loads."""

    code: str
    message: str
    position: Position | None = None

    def __str__(self) -> str:
        return f"{self.position}: {self.message}" if self.position else self.message


class InputError(Exception):
    """Bad input or usage. The commands print it and exit with status 2."""

    def __init__(self, cause: str, position: Position | None = None) -> None:
        super().__init__(cause, position)
        self.cause = cause
        self.position = position

    def __str__(self) -> str:
        return f"{self.position}: {self.cause}" if self.position else self.cause


class LimitError(InputError):
    """The input is too large, so nothing reads on past this."""


_COLLECTED: ContextVar[list[InputError] | None] = ContextVar("errors", default=None)


@contextmanager
def errors_to(errors: list[InputError] | None) -> Iterator[None]:
    """Within this, a reader adds its errors to the list and reads on. With None, it raises them."""
    before = _COLLECTED.set(errors)
    try:
        yield
    finally:
        _COLLECTED.reset(before)


def report(error: InputError) -> None:
    """Raises an error that a reader could go on past, unless errors are being collected."""
    errors = _COLLECTED.get()
    if errors is None or len(errors) >= MOST_ERRORS or isinstance(error, LimitError):
        raise error
    if all(it.args != error.args for it in errors):
        errors.append(error)


@contextmanager
def recoverable(then: Callable[[], object] | None = None) -> Iterator[None]:
    """A part of a mod that a reader can do without. `then` finds where to read on."""
    try:
        yield
    except InputError as error:
        report(error)
        if then is not None:
            then()


def check_whole(what: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most}, not {value!r}")


def check_keywords(given: Iterable[str], allowed: type) -> None:
    """As Python does for a function's own parameters. `allowed` is a TypedDict."""
    for name in (it for it in given if it not in allowed.__annotations__):
        raise TypeError(f"unexpected keyword argument {name!r}")


class Problem(NamedTuple):
    """Something that goes wrong in play. An engine finds its `position` from the numbers."""

    code: str  # the same as `check`'s, where that can foresee it
    message: str
    subject: str = ""  # the thing or weapon and its frame, in words
    thing: int | None = None
    weapon: int | None = None
    frame: int | None = None
    field: str = ""  # the property or argument at fault
    position: Position | None = None

    @property
    def cause(self) -> str:
        return f"{self.subject}: {self.message}" if self.subject else self.message

    def __str__(self) -> str:
        return f"{self.position}: {self.cause}" if self.position else self.cause


class Fault(InputError):
    """The real engine would crash or hang here; in a duel, in this `trial`."""

    def __init__(self, problem: Problem, trial: int | None = None) -> None:
        where = "" if trial is None else f" (in trial {trial})"
        super().__init__(problem.cause + where, problem.position)
        self.args = problem, trial
        self.problem = problem
        self.trial = trial


class UnknownName(InputError):
    """The game has nothing of this name."""

    def __init__(self, cause: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(cause)
        self.args = cause, suggestions
        self.suggestions = tuple(suggestions)


def check_seed(seed: object) -> None:
    check_whole("the seed", seed, -(2**63), 2**64 - 1)
