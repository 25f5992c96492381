"""The manual's generated pages."""

import ast
import re

import pytest

from tests.support import ROOT
from tools.docs import markdown, routines
from tools.docs.__main__ import WRITERS


@pytest.mark.parametrize("writer", WRITERS, ids=lambda it: it.PAGE.name)
def test_a_generated_page_is_current(writer):
    assert writer.PAGE.read_text(encoding="utf-8") == writer.render(), "run python -m tools.docs"


def test_a_bar_in_a_cell_does_not_split_it():
    assert markdown.table(["Flags"], [["A|B"]]).splitlines()[-1] == r"| A\|B |"


def test_routines_are_read_from_the_start_of_a_docstring():
    source = '''
def check_position(): """P_CheckPosition, PIT_CheckLine. Whether it fits."""
def mul(): """FixedMul."""
def prose(): """Doom. Not a routine."""
def mention(): """P_TryMove calls this."""
def bare(): pass
class Door:
    """EV_DoDoor. A door."""
    def think(self): """T_VerticalDoor."""
'''
    assert list(routines.routines_in(ast.parse(source))) == [
        ("P_CheckPosition", "check_position"),
        ("PIT_CheckLine", "check_position"),
        ("FixedMul", "mul"),
        ("EV_DoDoor", "Door"),
        ("T_VerticalDoor", "Door.think"),
    ]


def test_the_glossarys_types_are_where_it_says():
    section = routines.PAGE.read_text(encoding="utf-8").split("\n## ")[1]
    rows = re.findall(r"^\|[^|]*\|([^|]*)\| `(.*)` \|$", section, re.MULTILINE)
    assert rows
    for ours, module in rows:
        tree = ast.parse((ROOT / "src" / "painchance" / "engines" / module).read_bytes())
        classes = {it.name for it in tree.body if isinstance(it, ast.ClassDef)}
        assert set(re.findall(r"`([A-Z]\w+)`", ours)) <= classes, module
