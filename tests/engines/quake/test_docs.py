"""The table of weapons in docs/engines/quake-pain.md."""

import re

import pytest

from painchance.engines.quake.weapons import STOCK
from tests.support import ROOT

PAGE = (ROOT / "docs" / "engines" / "quake-pain.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("weapon", STOCK, ids=lambda weapon: weapon.name)
def test_the_table_of_weapons(weapon):
    assert re.search(rf"\| `{weapon.name}`.* \| {weapon.damage}\b.*\| {weapon.interval} \|", PAGE)
