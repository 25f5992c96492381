"""Stopping long work from another thread, as Ctrl-C stops it in a terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_IS_ASKED: ContextVar[Callable[[], bool] | None] = ContextVar("stop", default=None)


class Stopped(BaseException):
    """Like KeyboardInterrupt it is no Exception, so nothing takes it for a failure of the work."""


@contextmanager
def stopping_when(is_asked: Callable[[], bool]) -> Iterator[None]:
    """Within this, the thread's fights raise Stopped soon after `is_asked` gives True."""
    before = _IS_ASKED.set(is_asked)
    try:
        yield
    finally:
        _IS_ASKED.reset(before)


def stop_if_asked() -> None:
    if (is_asked := _IS_ASKED.get()) and is_asked():
        raise Stopped
