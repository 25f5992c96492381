"""From what a user asks for to the rules that a new game is played under."""

from __future__ import annotations

from painchance.diagnostics import InputError
from painchance.formats.options import read_options
from painchance.link.mod import Mod
from painchance.rules import PRESETS, Rules, with_options

_USUAL = "mbf21"
_PLAYED = ("vanilla", "boom", "mbf", "mbf21")


def choose_rules(mod: Mod, name: str | None = None, complevel: int | None = None) -> Rules:
    """As in a port, from MBF on the mod's last OPTIONS lump has its say."""
    by_number = {PRESETS[each].complevel: each for each in _PLAYED}
    if name is not None:
        name = str(name).lower()
        if name not in _PLAYED:
            raise InputError(f"there are no rules {name!r} to play by: choose {', '.join(_PLAYED)}")
    if complevel is not None:
        if complevel not in by_number:
            choices = ", ".join(map(str, by_number))
            raise InputError(f"complevel {complevel} is not played: choose {choices}")
        if name not in (None, by_number[complevel]):
            raise InputError(f"complevel {complevel} is {by_number[complevel]}, not {name}")
        name = by_number[complevel]
    rules = PRESETS[name or _USUAL]
    lump = next(filter(None, (wad.find("OPTIONS") for wad in reversed(mod.wads))), None)
    return with_options(rules, read_options(lump.data)) if lump and rules.friends else rules
