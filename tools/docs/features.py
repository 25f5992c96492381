"""The table of what works under which rules."""

from __future__ import annotations

from typing import get_args

from painchance.engines import ENGINES, choose
from painchance.model.engine import Engine, Feature, LoadOptions
from painchance.mods.mod import read_mod
from tools.cases.case import ROOT
from tools.docs.markdown import DOCS, table, with_part

PAGE = DOCS / "engines" / "rules.md"

# A feature that is not here is the command of its own name.
_TITLES = {
    "duel": "`duel`, `table`, `threat`, `tune`, sweeps",
    "diff": "`diff` of duels",
    "pain-diff": "`diff` of staggers",
    "export": "`duel --export`",
    "arena": "The arena",
}


def _engines() -> list[Engine]:
    stock, quake = read_mod([]), read_mod([ROOT / "examples" / "quake"])
    games = [(stock, rules) for row in ENGINES for rules in row.rules]
    return [choose(mod, rules, LoadOptions()) for mod, rules in [*games, (quake, None)]]


def render() -> str:
    engines = _engines()
    rows = [
        [
            _TITLES.get(feature, f"`{feature}`"),
            *("No" if it.refusal(feature) else "Yes" for it in engines),
        ]
        for feature in get_args(Feature)
    ]
    return with_part(PAGE, table(["", *(f"`{it.info.rules}`" for it in engines)], rows))
