"""Windows sends Ctrl-C to every process of a console, so each test has a console of its own."""

import json
import os
import subprocess
import sys

import pytest

from tests.duel.duels import EXAMPLE
from tests.support import ROOT

pytestmark = pytest.mark.skipif(os.name != "nt", reason="it needs a console of Windows")

ENDLESS = ["duel", "ssg", "imp", "--trials", "999999999", "--jobs", "2"]


@pytest.mark.parametrize(
    ("moment", "words", "status"),
    [
        ("5", ENDLESS, 130),
        ("output", ["check", EXAMPLE, "--watch"], 0),
        ("output", ["serve", EXAMPLE, "--no-browser", "--jobs", "1"], 0),
    ],
    ids=["worker", "watch", "serve"],
)
def test_it_ends_quietly_and_leaves_no_process(tmp_path, moment, words, status):
    line = [sys.executable, "-m", "tests.windows.ctrl_c", moment, *words]
    hidden_console = subprocess.CREATE_NO_WINDOW
    # The end of a pipe would wait for any process that was being made as Ctrl-C came.
    with open(tmp_path / "said", "wb") as said:
        done = subprocess.run(
            line, stdout=said, stderr=said, cwd=ROOT, creationflags=hidden_console
        )
    assert done.returncode == 0, (tmp_path / "said").read_bytes()
    ending = json.loads((tmp_path / "said").read_bytes())
    assert "Traceback" not in ending["said"] and "Error" not in ending["said"]
    assert (ending["status"], ending["left"]) == (status, 0)
