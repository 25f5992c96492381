"""From what a user asks for to the rules that a new game is played under."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from painchance.diagnostics import InputError, Notice, Position
from painchance.engines.doom.formats.options import read_complevel, read_options
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.presets import PRESETS, with_options
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.model.engine import LoadOptions

ETERNITY = ("eternity", "eternity-2008")
ZDOOM = ("zdoom", "gzdoom")
_NUMBERED = {PRESETS[it].complevel: it for it in ("vanilla", "boom", "mbf", "mbf21")}


def choose_rules(mod: DoomMod, name: str | None = None, complevel: int | None = None) -> Rules:
    """As in a port, a COMPLVL lump gives the default, and from MBF on OPTIONS has its say."""
    if complevel is not None:
        if complevel not in _NUMBERED:
            choices = ", ".join(map(str, _NUMBERED))
            raise InputError(f"complevel {complevel} is not played: choose {choices}")
        if name not in (None, _NUMBERED[complevel]):
            raise InputError(f"complevel {complevel} is {_NUMBERED[complevel]}, not {name}")
        name = _NUMBERED[complevel]
    if name is None and (mod.eternity or mod.main_port() == "Eternity"):
        name = "eternity"
    if name is None and (lump := mod.last_lump("COMPLVL")):
        name = read_complevel(lump)
    rules = PRESETS[name or "mbf21"]
    lump = mod.last_lump("OPTIONS")
    return with_options(rules, read_options(lump)) if lump and rules.friends else rules


def as_read_under(rules: str, mod: DoomMod) -> DoomMod:
    if rules in ETERNITY:
        return mod.for_eternity(rules=rules)
    if rules not in ZDOOM:
        return mod.without_edf(rules)
    mod = mod.as_read_by("GZDoom", rules)
    message = f"left out: DeHackEd is not run under the {rules} rules"
    left = [Notice("not-read", message, Position(it.name)) for it in mod.patches]
    return replace(mod, notices=[*mod.notices, *left]) if mod.members else mod


def choose_scripts(rules: str, options: LoadOptions) -> Scripts | None:
    if rules != "eternity-2008":
        options.refuse_scripts(rules)
    hosts = options.game_scripts, options.level_scripts
    for host in hosts:
        if not (host is None or (isinstance(host, Mapping) and all(map(callable, host.values())))):
            raise InputError('a script host maps names such as "Script3" to functions')
    return None if hosts == (None, None) else Scripts(*hosts)
