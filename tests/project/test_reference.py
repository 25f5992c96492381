"""docs/reference/commands.md names every command and option."""

import re

import pytest

from painchance.cli.main import app
from tests.support import ROOT


@pytest.mark.parametrize("name", app.commands)
def test_a_commands_section_has_its_options(name):
    page = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")
    sections = re.split(r"^## ", page, flags=re.MULTILINE)
    [own] = [it for it in sections if re.match(rf".*`{name}\b", it)]
    [common] = [it for it in sections if it.startswith("Common")]
    [duel] = [it for it in sections if it.startswith("`duel")]
    text = own + common + duel * ("a duel's options" in own)
    options = [it.opts for it in app.commands[name].params if it.param_type_name == "option"]
    assert [it for it in options if not any(re.search(rf"`{o}[` ]", text) for o in it)] == []
