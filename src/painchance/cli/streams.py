"""Standard output and error that may be closed, full, or short of characters."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from painchance.report.text import printable_lines

_FAILED = 2
_PIPE_CLOSED = 141  # as a shell reports a death by SIGPIPE


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Losing stdout ends the command with no traceback. Losing stderr only loses the warnings."""
    with ExitStack() as stack:
        out, err = (
            it or stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
            for it in (sys.stdout, sys.stderr)
        )
        stack.enter_context(redirect_stderr(cast(TextIO, _Guard(err, is_result=False))))
        stack.enter_context(redirect_stdout(cast(TextIO, _Guard(out, is_result=True))))
        yield


def print_data(text: str, keeps_tabs: bool = False) -> None:
    """For CSV, a graph or a patch: a file or a program gets UTF-8, whatever the console has."""
    reconfigure = getattr(sys.stdout, "reconfigure", None)
    if reconfigure and not sys.stdout.isatty():
        sys.stdout.flush()
        reconfigure(encoding="utf-8", errors="replace", newline="\n")
    sys.stdout.write("\t".join(map(printable_lines, text.split("\t") if keeps_tabs else [text])))


class _Guard:
    def __init__(self, stream: TextIO, is_result: bool) -> None:
        self._stream = stream
        self._is_result = is_result
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a mod's names, on a console that lacks them

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._give_up(error)
            return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # Python flushes what is left as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        if not self._is_result:
            return
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives either for a closed pipe
            raise SystemExit(_PIPE_CLOSED)
        print(f"error: cannot write the output: {error.strerror}", file=sys.stderr)
        raise SystemExit(_FAILED)
