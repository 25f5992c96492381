"""The table of engines, and the choice among them. None is imported before it is chosen."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.files import PathLike
from painchance.model.engine import Engine, LoadOptions
from painchance.mods.mod import Mod


class Row(NamedTuple):
    engine: str  # "module:Class"
    rules: tuple[str, ...]  # none for an engine whose mods bring their own, and play on no other
    claims: Callable[[Mod], bool] = lambda mod: False  # where the user names no rules
    modelled: tuple[str, ...] = ()  # the rules that follow the source, and no recorded trace


# The last that claims a mod gets it.
ENGINES = [
    Row(
        "painchance.engines.doom.engine:DoomEngine",
        ("vanilla", "boom", "mbf", "mbf21", "eternity", "eternity-2008"),
        lambda mod: True,
        modelled=("eternity-2008",),
    ),
    Row(
        "painchance.engines.zdoom.engine:ZDoomEngine",
        ("zdoom", "gzdoom"),
        lambda mod: mod.main_port() == "GZDoom",
        modelled=("zdoom",),
    ),
    Row("painchance.engines.quake.engine:QuakeEngine", (), lambda mod: mod.progs is not None),
]


def choose(mod: Mod, rules: str | None, options: LoadOptions) -> Engine:
    row = [it for it in ENGINES if it.claims(mod)][-1]
    if row.rules and rules is not None:
        rules = str(rules).lower()
        rows = {name: it for it in ENGINES for name in it.rules}
        if rules not in rows:
            raise InputError(f"there are no rules {rules!r} to play by: choose {', '.join(rows)}")
        row = rows[rules]
    elif row.rules and options.complevel is not None:
        row = ENGINES[0]
    elif row is ENGINES[0] and options.engine_pk3 and not (mod.patches or mod.members):
        row = ENGINES[1]  # with no mod to go by, naming GZDoom's library asks for GZDoom
    kept = options if row.rules else options._replace(cvars=())  # Quake has cvars too
    if "gzdoom" not in row.rules and (error := kept.refuse_settings("needs the gzdoom rules")):
        raise error
    if row.rules and options.damage_function is not None:
        raise InputError("--damage-function is for a Quake mod, and this is none")
    module, _, name = row.engine.partition(":")
    engine: type[Engine] = getattr(import_module(module), name)
    return engine.load(mod, rules, options)


def is_modelled(rules: str) -> bool:
    return any(rules in it.modelled for it in ENGINES)


def rules_of_demo(demo: PathLike) -> str | None:
    """The rules to load its mods under, where the usual ones would read them otherwise."""
    from painchance.engines.doom.demo.play import is_eternity_demo

    if Path(demo, "input.csv").is_file():
        return "gzdoom"
    return "eternity" if is_eternity_demo(demo) else None


def missing_game(monster: str) -> InputError | None:
    """For a name that the stock game lacks, and that another engine's game has."""
    from painchance.engines.quake.names import is_stock_name

    cause = f"Doom has no {monster!r}: for Quake's, give -f a progs.dat, a PAK or a folder"
    return InputError(cause) if is_stock_name(monster) else None
