"""Runs the commands as a user does."""

import os
import subprocess
import sys
from unittest.mock import patch

from painchance.cli.main import main

COMMAND = [sys.executable, "-m", "painchance"]


def run(*arguments, **environment):
    line = [*COMMAND, *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | environment
    done = subprocess.run(line, capture_output=True, env=environment, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done


def run_here(*arguments):
    """The exit status. It runs in this process, which is quicker, and sees what a test patches."""
    with patch.object(sys, "argv", ["painchance", *map(str, arguments)]):
        try:
            main()
        except SystemExit as done:
            return done.code or 0
