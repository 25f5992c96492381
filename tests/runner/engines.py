"""A small sheet for each engine, played to its error, with cells that stop for each reason."""

import painchance
from tests.support import ROOT

_DOOM = {"weapons": "fist,chaingun", "monsters": "imp,baron,keen"}
_SHEETS = {
    "vanilla": ((), _DOOM),
    "mbf21": ((), _DOOM),
    "eternity": ((), _DOOM),
    "gzdoom": ((), _DOOM),
    None: ((ROOT / "examples" / "quake",), {"weapons": "axe,shotgun", "monsters": "wasp"}),
}
RULES = list(_SHEETS)


def sheets(rules, **how):
    files, cells = _SHEETS[rules]
    game = painchance.load(*files, rules=rules)
    asked = cells | {"error": "10%", "max_seconds": 30} | how
    return game.table(**asked), game.diff(game, **asked)
