"""Making pages as a user does, and looking at them."""

import json
import re

from tests.cli.running import run_here

PHONE = {"viewport": {"width": 360, "height": 740}}
ODD_NAME = "</script><i id=odd>&amp;{{1}}"


def make(folder, *arguments):
    path = folder / "report.html"
    assert run_here(*arguments, "--html", path) == 0
    return path


def replays_in(path):
    return json.loads(re.search(r'id="replays">(.*?)</script>', path.read_text("utf-8"))[1])


def fits(tab):
    return tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
