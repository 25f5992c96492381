"""Runs a command in this console, presses Ctrl-C at a given moment, and prints how it ended."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path

import psutil

from painchance.web.worker import kill

PATIENCE = 60  # seconds; only a failing test waits so long
_MARK = "PAINCHANCE_TEST_RUN"


def until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so() and time.monotonic() < deadline:
        time.sleep(0.02)
    return time.monotonic() < deadline


class Command:
    """Its output goes to files, since a pipe does not end while any process has it."""

    def __init__(self, words, folder):
        self._mark, self._folder = uuid.uuid4().hex, folder
        self._others = set(psutil.process_iter())
        with open(folder / "out", "wb") as out, open(folder / "errors", "wb") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "painchance", *words],
                stdout=out,
                stderr=errors,
                env=os.environ | {_MARK: self._mark},
            )

    def said(self, stream="out"):
        return (self._folder / stream).read_text(encoding="utf-8", errors="replace")

    def family(self):
        """They are known by their environment, since an orphan is nobody's child."""
        found = []
        for process in set(psutil.process_iter()) - self._others:
            with suppress(psutil.Error, OSError):
                is_python = "python" in " ".join(process.cmdline()).lower()  # not Wine's desktop
                found += [process] * (is_python and process.environ().get(_MARK) == self._mark)
        return found

    def lines(self):
        """The command line of each of its processes."""
        found = []
        for process in self.family():
            with suppress(psutil.Error, OSError):
                found.append(" ".join(process.cmdline()))
        return found


def main(sign, seconds, *words):
    """Ctrl-C comes so many seconds after the sign shows, in its output or in a command line."""
    signal.signal(signal.SIGINT, lambda *_: None)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = Command(words, Path(folder))
        try:
            assert until(lambda: sign in " ".join([command.said(), *command.lines()])), (
                command.said("errors")
            )
            time.sleep(float(seconds))
            os.kill(0, signal.CTRL_C_EVENT)
            until(lambda: command.process.poll() is not None and not command.family())
            ending = {"status": command.process.poll(), "left": command.lines()}
        finally:
            kill(command.family())
        print(json.dumps(ending | {"said": command.said("errors")}))


if __name__ == "__main__":
    main(*sys.argv[1:])
