"""From what a user asks for to the rules that a new game is played under."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from painchance.diagnostics import InputError
from painchance.engines.doom.formats.options import read_complevel, read_options
from painchance.engines.doom.rules import PRESETS, Rules, with_options
from painchance.engines.doom.sim.eternity.scripts import Host, Scripts
from painchance.formats.wad import Lump, Wad
from painchance.mods.mod import Mod

_USUAL = {"doom": "mbf21", "eternity": "eternity", "zdoom": "gzdoom"}
_NUMBERED = ("vanilla", "boom", "mbf", "mbf21")
ETERNITY = ("eternity", "eternity-2008")
ZDOOM = ("zdoom", "gzdoom")
_PLAYED = (*_NUMBERED, *ETERNITY, *ZDOOM)


def choose_rules(mod: Mod, name: str | None = None, complevel: int | None = None) -> Rules:
    """As in a port, a COMPLVL lump gives the default, and from MBF on OPTIONS has its say."""
    by_number = {PRESETS[each].complevel: each for each in _NUMBERED}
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
    if name is None and mod.family == "doom" and (lump := mod.last_lump("COMPLVL")):
        name = read_complevel(lump)
    rules = PRESETS[name or _USUAL[mod.family]]
    lump = mod.last_lump("OPTIONS")
    return with_options(rules, read_options(lump)) if lump and rules.friends else rules


def as_read_under(rules: Rules, mod: Mod) -> Mod:
    if rules.name in ETERNITY:
        return mod.for_eternity()
    return mod.without_edf(rules.name) if mod.family == "eternity" else mod


def for_the_room(mod: Mod) -> Mod:
    """Without its maps, sounds and pictures: of its WADs, a duel reads only the options."""
    lump = mod.last_lump("OPTIONS")
    kept = [Wad("", False, [Lump(lump.name, lump.data, lump.position)])] if lump else []
    return replace(mod, wads=kept, notices=[])


def choose_scripts(rules: str, game: Host | None, level: Host | None) -> Scripts:
    if rules != "eternity-2008":
        raise InputError(f"only the eternity-2008 rules call scripts, and the rules are {rules}")
    for host in (game, level):
        if not (host is None or (isinstance(host, Mapping) and all(map(callable, host.values())))):
            raise InputError('a script host maps names such as "Script3" to functions')
    return Scripts(game, level)
