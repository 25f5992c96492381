"""`painchance pain`."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from painchance.cli import options
from painchance.cli.terminal import print_json, progress_bar, say, say_if_interpreted
from painchance.diagnostics import InputError


def _option(*names: str, metavar: str, help: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, show_default=False)


def pain(
    monster: Annotated[
        str | None,
        typer.Argument(metavar="[MONSTER]", help="Such as ogre. With none, a table of them all."),
    ] = None,
    files: options.Files = None,
    damage: Annotated[
        float | None, _option(metavar="N", help="Of each hit: 10 by default.")
    ] = None,
    by: Annotated[
        str | None,
        _option(
            metavar="WEAPON",
            help="Ten seconds of a stock weapon's damage and rate: axe, shotgun, ssg, nailgun, "
            "sng, grenade, rocket or lightning. The weapon's own code is not run.",
        ),
    ] = None,
    damage_type: Annotated[
        str | None,
        _option("--type", metavar="NAME", help="A damage type: one of the mod's constants."),
    ] = None,
    skill: Annotated[
        str | None,
        _option("--skill", metavar="SKILL", help="0 to 3, or easy, normal, hard or nightmare."),
    ] = None,
    hits: Annotated[int | None, _option(metavar="N", help="A stream of this many hits.")] = None,
    interval: Annotated[
        float | None, _option(metavar="SECONDS", help="Between hits: 0.5 by default.")
    ] = None,
    at: Annotated[
        float | None,
        _option(metavar="SECONDS", help="The level clock at the first hit: 3 by default."),
    ] = None,
    keys: Annotated[
        list[str] | None,
        _option("--set", metavar="FIELD=VALUE", help="A map key for the monster. Repeatable."),
    ] = None,
    trials: Annotated[
        int | None, _option(metavar="N", help="By default up to 32768, or 2048 for a stream.")
    ] = None,
    seed: options.Seed = 0,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    as_json: options.Json = False,
) -> None:
    """How a Quake mod's monster reacts to being hit.

    Runs the mod's own progs.dat, and gives each stagger's chance, length and cooldown, with the
    damage thresholds and time rules behind them.
    """
    from rich.console import Console

    from painchance.api import load
    from painchance.quake import machine
    from painchance.report.pain import show_pain, show_pain_table, warnings_of

    game = load(*files or (), rules=rules, complevel=complevel)
    question: dict[str, Any] = {
        "damage": damage,
        "by": by,
        "type": damage_type,
        "skill": skill,
        "hits": hits,
        "interval": interval,
        "at": at,
        "fields": dict(map(_key_and_value, keys or ())),
        "trials": trials,
        "seed": seed,
    }
    console = Console(highlight=False)
    with progress_bar("Hitting") as progress:
        if monster is None:
            table = game.pain_table(**question, progress=progress)
        else:
            result = game.pain(monster, **question, progress=progress)
    say_if_interpreted(machine.__file__)
    for warning in warnings_of(table.monsters if monster is None else [result]):
        say("warning", warning)
    if as_json:
        print_json(table.as_json() if monster is None else result.as_json())
    elif monster is None:
        show_pain_table(table, console)
    else:
        show_pain(result, console)


def _key_and_value(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not (equals and key.strip()):
        raise InputError(f"--set takes FIELD=VALUE, such as spawnflags=1, not {setting!r}")
    return key.strip(), value
