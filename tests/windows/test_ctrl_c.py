"""Windows sends Ctrl-C to every process of a console, so each test has a console of its own."""

import json
import os
import subprocess
import sys

import pytest

from tests.duel.duels import EXAMPLE
from tests.support import ROOT
from tests.windows.ctrl_c import PATIENCE

pytestmark = pytest.mark.skipif(os.name != "nt", reason="it needs a console of Windows")

COMMANDS = {
    "duel": (["duel", "ssg", "imp", "--trials", "999999999", "--jobs", "2"], 130),
    "watch": (["check", EXAMPLE, "--watch"], 0),
    "serve": (["serve", EXAMPLE, "--no-browser", "--jobs", "1"], 0),
}

_AS_A_WORKER_STARTS = """
import os, signal, subprocess, sys, time
from painchance.runner.worker import _without_ctrl_c

heard = []
signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
with _without_ctrl_c():
    line = [sys.executable, "-c", "import time; time.sleep(3)"]
    child = subprocess.Popen(line, executable=sys.executable)
    time.sleep(1)
    os.kill(0, signal.CTRL_C_EVENT)
    status = child.wait()
print([len(heard), status])
"""


def in_a_console(folder, *words):
    """The JSON that Python prints."""
    with open(folder / "said", "wb") as said:
        done = subprocess.run(
            [sys.executable, *words],
            stdout=said,
            stderr=said,
            cwd=ROOT,
            creationflags=subprocess.CREATE_NO_WINDOW,
            timeout=4 * PATIENCE,
        )
    assert done.returncode == 0, (folder / "said").read_bytes()
    return json.loads((folder / "said").read_bytes())


def test_as_a_worker_starts_it_reaches_us_and_not_the_worker(tmp_path):
    assert in_a_console(tmp_path, "-c", _AS_A_WORKER_STARTS) == [1, 0]


@pytest.mark.parametrize(
    ("name", "sign", "seconds"),
    [
        ("duel", "resource_tracker", 0),
        *(("duel", "--multiprocessing-fork", it) for it in (0, 0.3, 5)),
        ("watch", "Watching", 0),
        ("serve", "http://", 0),
        *(("serve", "painchance.web.worker", it) for it in (0, 0.1, 0.5, 5)),
    ],
)
def test_it_ends_quietly_and_leaves_no_process(tmp_path, name, sign, seconds):
    words, status = COMMANDS[name]
    ending = in_a_console(tmp_path, "-m", "tests.windows.ctrl_c", sign, str(seconds), *words)
    assert "Traceback" not in ending["said"] and "Error" not in ending["said"]
    assert (ending["status"], ending["left"]) == (status, [])
