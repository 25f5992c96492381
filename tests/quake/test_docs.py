"""The examples in docs/quake.md."""

import io
import re

import pytest
from rich.console import Console

from painchance.lab.quake.question import WEAPONS
from painchance.quake import machine
from painchance.report.pain import show_pain
from tests.quake.mods import game
from tests.support import ROOT

PAGE = (ROOT / "docs" / "quake.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_python_example(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(block("python"), names)
    assert names["ogre"].monster == "monster_ogre"


@pytest.mark.skipif(machine.__file__.endswith(".py"), reason="half a minute when interpreted")
def test_the_terminal_example():
    console = Console(file=io.StringIO(), width=80)
    show_pain(game().pain("ogre"), console)
    assert console.file.getvalue().startswith(block("console").partition("\n")[2])


@pytest.mark.parametrize("weapon", WEAPONS, ids=lambda weapon: weapon.name)
def test_the_table_of_weapons(weapon):
    assert re.search(rf"\| `{weapon.name}`.* \| {weapon.damage}\b.*\| {weapon.interval} \|", PAGE)
