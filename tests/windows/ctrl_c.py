"""Runs a command in this console, presses Ctrl-C at a given moment, and prints how it ended."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from tests.web.running import is_alive

PATIENCE = 45  # seconds; only a failing test waits so long


def workers(command):
    found = []
    for child in command.children(recursive=True):
        with suppress(psutil.Error, OSError):  # one that is being made has no command line yet
            found += [child] * ("--multiprocessing-fork" in child.cmdline())
    return found


def wait_for(moment, command):
    """The first line of output, or so many seconds after a worker appears."""
    if moment == "output":
        assert command.stdout.readline(), "it printed nothing"
        return
    deadline = time.monotonic() + PATIENCE
    while not workers(command):
        assert time.monotonic() < deadline and command.poll() is None, "no worker started"
        time.sleep(0.1)
    time.sleep(float(moment))


def main(moment, *words):
    signal.signal(signal.SIGINT, lambda *_: None)
    line = [sys.executable, "-m", "painchance", *words]
    errors = tempfile.TemporaryFile()  # the end of a pipe would wait for every process that has it
    with psutil.Popen(line, stdout=subprocess.PIPE, stderr=errors) as command:
        family = [command]
        try:
            wait_for(moment, command)
            family += command.children(recursive=True)
            os.kill(0, signal.CTRL_C_EVENT)
            deadline = time.monotonic() + PATIENCE
            while (left := [it for it in family if is_alive(it)]) and time.monotonic() < deadline:
                command.poll()
                time.sleep(0.1)
        finally:
            for process in family:
                with suppress(psutil.Error):
                    process.kill()
    errors.seek(0)
    said = errors.read().decode(errors="replace")
    print(json.dumps({"status": command.returncode, "left": len(left), "said": said}))


if __name__ == "__main__":
    main(*sys.argv[1:])
