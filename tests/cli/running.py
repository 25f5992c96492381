"""Runs the commands as a user does."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "painchance"]


def run(*arguments, **environment):
    line = [*COMMAND, *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | environment
    done = subprocess.run(line, capture_output=True, env=environment, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done
