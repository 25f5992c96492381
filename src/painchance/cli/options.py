"""The options that several commands share."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, fields, replace
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from painchance.cli.terminal import say, say_if_interpreted, say_notices, speak_of
from painchance.diagnostics import InputError
from painchance.project.settings import Settings

if TYPE_CHECKING:
    from painchance.api import Game

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_ALSO_PASSED = ("iwad", "ignore")  # only some commands have these options


def value(
    names: str,
    metavar: str,
    help: str,
    type: type = str,
    default: object = None,
    check: Callable[[str], object] | None = None,
) -> Decorator:
    """An option that takes a value. `check` sees it before any work is done."""

    def checked(context: click.Context, parameter: click.Parameter, given: Any) -> Any:
        if check is not None and given is not None:
            check(given)
        return given

    return click.option(
        *names.split(),
        metavar=metavar,
        help=help,
        type=type,
        default=default,
        show_default=default is not None,
        callback=checked,
    )


def values(names: str, metavar: str, help: str) -> Decorator:
    return click.option(*names.split(), metavar=metavar, help=help, multiple=True)


def flag(names: str, help: str) -> Decorator:
    return click.option(*names.split(), help=help, is_flag=True)


def together(*options: Decorator) -> Decorator:
    def add(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def gather(settles: bool = True, without: Collection[str] = ()) -> Decorator:
    """The command gets the options that say what to load as one argument, `mod`.

    If it `settles`, painchance.toml fills in what they leave open, but for the keys `without`.
    Files that are named as arguments are in `mod.files` too, after those of -f.
    """

    def add(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def run(**given: Any) -> Any:
            names = [it.name for it in fields(Mod) if it.name in given]
            chosen = {it: given[it] if it in _ALSO_PASSED else given.pop(it) for it in names}
            chosen["files"] += given.pop("paths", ())
            mod = Mod(**chosen)
            if settles:
                mod = mod.obey([*without, *(it for it in _ALSO_PASSED if it not in given)])
                given |= {it: getattr(mod, it) for it in _ALSO_PASSED if it in given}
            with mod.locating_errors():
                return command(mod=mod, **given)

        return run

    return add


@dataclass(frozen=True)
class Mod(Settings):
    def obey(self, without: Collection[str] = ()) -> Mod:
        """Settles it, and says what came from the file."""
        mod = self.settle(without)
        for note in mod.notes:
            say("note", note)
        return mod

    def own_files(self) -> tuple[str, ...]:
        """Those of painchance.toml, for a command that does not take them unasked."""
        others = [it.name for it in fields(self) if it.name != "files"]
        files = replace(self, files=()).obey(others).files
        if not files:
            raise InputError("name the new mod too, or list its files in painchance.toml")
        return files

    def load(self, *more: str, kind: type[Game] | None = None) -> Game:
        from painchance.api import Game

        files = *self.files, *more
        return speak_of((kind or Game)(files, self.rules, self.complevel, **self.keywords))

    def start(self) -> Game:
        """Loads it, and says what one should know before a simulation."""
        game = self.load()
        say_notices(game.notices)
        say_if_interpreted(game)
        return game


FILE_NAMES = "-f --file --deh --edf files"
files = values(
    FILE_NAMES,
    "PATH",
    "A mod: a patch, EDF, DECORATE, ZScript, WAD, PK3, PAK, progs.dat or folder. "
    "Repeat it, in load order.",
)
complevel = value("--complevel", "N", "The rules by number: 2, 9, 11 or 21.", int)
rules = together(
    value(
        "--rules",
        "NAME",
        "The engine: vanilla, boom, mbf, mbf21 (the default), eternity (with EDF), "
        "eternity-2008, zdoom or gzdoom (with DECORATE or ZScript). For a Quake mod, quake (the "
        "default), quakespasm or darkplaces.",
    ),
    complevel,
)
_loading = together(
    value("--engine-pk3", "PATH", "gzdoom.pk3 or uzdoom.pk3; none for the built-in library."),
    values("--cvar cvars", "NAME=VALUE", "Set a console variable, under GZDoom or Quake."),
    value("--player-class", "NAME", "Under GZDoom. By default, the mod's first."),
    value("--damage-function", "NAME", "Of a Quake mod, where it is not T_Damage."),
    value("--project project_path", "PATH", "A painchance.toml, in place of the nearest one."),
    flag("--no-project", "Read no painchance.toml."),
)
mods = together(files, rules, _loading, gather())
# For a command whose arguments are whole mods, so that the project's own is not loaded under them.
as_mod = together(_loading, gather(without=["files"]))
# For a command that settles `mod` itself, as at each save.
as_given = together(_loading, gather(settles=False))
as_json = flag("--json as_json", "Print one JSON object.")
seed = value("--seed", "S", "The same seed gives the same numbers.", int, 0)
skill = together(
    value("--skill", "N", "1 to 5, by default 4. In Quake 0 to 3, by default 1. Or a name."),
    flag("--fast", "Fast monsters."),
)
room = value("--room", "open|pillars", "Pillars give cover.", str, "open")
fire = value("--fire", "primary|alt", "The weapon's trigger, under GZDoom.", str, "primary")
workers = together(
    value("--jobs", "N", "Processes to use. By default, all cores for a long run.", int),
    value("--scheduler", "ADDRESS", "Run on a Dask cluster, as in tcp://host:8786."),
)

# With --trials, these are the keys of FightOptions, and a command takes them as **fight.
fight = together(
    seed,
    value("--distance", "UNITS", "Centre to centre: 256 (Quake: 320), unless they need more.", int),
    skill,
    value("--stance", "free|pinned", "Pinned, neither side walks or is pushed.", str, "free"),
    value("--player", "turret|casual|skilled", "The turret never dodges.", str, "turret"),
    flag("--awake", "The monsters are already hunting, and the player needs time to react."),
    flag("--kill-all", "A monster is beaten only when all that it spawned is dead too."),
    room,
    value("--health", "N", "The player's. Without it he cannot lose.", int),
    value("--armor", "N", "Green up to 100, blue above.", int, 0),
    value("--max-seconds", "S", "Of game time, after which a fight has timed out.", float, 300),
    fire,
    workers,
)
