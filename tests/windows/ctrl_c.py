"""Runs a command in this console, presses Ctrl-C at a given moment, and prints how it ended."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from tests.web.running import PATIENCE, is_alive


def workers(command):
    found = []
    for child in command.children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("--multiprocessing-fork" in child.cmdline())
    return found


def wait_for(moment, command):
    """The first line of output, or so many seconds after a worker appears."""
    if moment == "output":
        assert command.stdout.readline(), command.stderr.read()
        return
    deadline = time.monotonic() + PATIENCE
    while not workers(command):
        assert time.monotonic() < deadline and command.poll() is None, "no worker started"
        time.sleep(0.1)
    time.sleep(float(moment))


def main(moment, *words):
    signal.signal(signal.SIGINT, lambda *_: None)
    line = [sys.executable, "-m", "painchance", *words]
    with psutil.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        family = [command]
        try:
            wait_for(moment, command)
            family += command.children(recursive=True)
            os.kill(0, signal.CTRL_C_EVENT)
            _, said = command.communicate(timeout=PATIENCE)
            deadline = time.monotonic() + PATIENCE
            while (left := [it for it in family if is_alive(it)]) and time.monotonic() < deadline:
                time.sleep(0.1)
        finally:
            for process in family:
                with suppress(psutil.Error):
                    process.kill()
    print(json.dumps({"status": command.returncode, "left": len(left), "said": said.decode()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
