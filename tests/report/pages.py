"""Making pages as a user does, and reading the replays out of them."""

import json
import re
import sys
from unittest.mock import patch

from painchance.cli.main import main
from tests.support import ROOT

EXAMPLE = ROOT / "examples" / "cinder.deh"
QUAKE = ROOT / "examples" / "quake" / "progs.dat"


def run(*arguments):
    """The exit status."""
    with patch.object(sys, "argv", ["painchance", *map(str, arguments)]):
        try:
            main()
        except SystemExit as done:
            return done.code or 0


def make(folder, *arguments):
    path = folder / "report.html"
    assert run(*arguments, "--html", path) == 0
    return path


def replays_in(path):
    return json.loads(re.search(r'id="replays">(.*?)</script>', path.read_text("utf-8"))[1])
