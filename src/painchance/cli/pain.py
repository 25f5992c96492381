"""`painchance pain`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from painchance.cli import options
from painchance.cli.html import Html, write_page
from painchance.cli.terminal import (
    print_json,
    progress_bar,
    refuse_file,
    say,
    say_if_interpreted,
    say_notices,
)
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from rich.console import Console

    from painchance.api import Game
    from painchance.lab.pain_result import PainResult, PainTable


def _option(*names: str, metavar: str, help: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, show_default=False)


def pain(
    monster: Annotated[
        str | None,
        typer.Argument(metavar="[MONSTER]", help="Such as imp. With none, a table of them all."),
    ] = None,
    files: options.Files = None,
    damage: Annotated[
        float | None, _option(metavar="N", help="Of each hit: 10 by default.")
    ] = None,
    by: Annotated[
        str | None,
        _option(
            metavar="ATTACK",
            help="One shot of a weapon, a missile or a puff. In Quake, ten seconds of a stock "
            "weapon's damage and rate: axe, shotgun, ssg, nailgun, sng, grenade, rocket or "
            "lightning.",
        ),
    ] = None,
    damage_type: Annotated[
        str | None,
        _option("--type", metavar="NAME", help="A damage type. In Quake, a constant's name."),
    ] = None,
    armor_percent: Annotated[
        float | None, _option(metavar="N", help="ZDoom: armor on the monster that saves this much.")
    ] = None,
    protection: Annotated[
        float | None, _option(metavar="FACTOR", help="ZDoom: a PowerProtection on the monster.")
    ] = None,
    skill: Annotated[
        str | None,
        _option("--skill", metavar="SKILL", help="1 to 5 (in Quake, 0 to 3), or a name."),
    ] = None,
    hits: Annotated[int | None, _option(metavar="N", help="A stream of this many hits.")] = None,
    interval: Annotated[
        float | None, _option(metavar="SECONDS", help="Between hits: 0.5 by default.")
    ] = None,
    at: Annotated[
        float | None,
        _option(metavar="SECONDS", help="Quake: the level clock at the first hit: 3 by default."),
    ] = None,
    keys: Annotated[
        list[str] | None,
        _option(
            "--set", metavar="FIELD=VALUE", help="Quake: a map key for the monster. Repeatable."
        ),
    ] = None,
    trials: Annotated[
        int | None, _option(metavar="N", help="How many, where the answer has to be sampled.")
    ] = None,
    seed: options.Seed = 0,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    as_json: options.Json = False,
    html: Html = None,
) -> None:
    """How a monster reacts to being hit, and why.

    Gives each flinch's chance, length and cooldown, with the rules that decided. For Quake it runs
    the mod's own progs.dat.
    """
    from rich.console import Console

    from painchance.api import load

    refuse_file(monster)
    game = load(*files or (), rules=rules, complevel=complevel)
    say_notices(game.notices)
    question: dict[str, Any] = {
        "damage": damage,
        "by": by,
        "type": damage_type,
        "armor_percent": armor_percent,
        "protection": protection,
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
            result = _ask(game, monster, **question, progress=progress)
    if html is not None:
        from painchance.report.html.pain import pain_page

        write_page(html, pain_page(table if monster is None else result))
    if game.rules != "quake":
        _show_flinches(table if monster is None else result, as_json, console)
        return
    from painchance.quake import machine
    from painchance.report.pain import show_pain, show_pain_table, warnings_of

    say_if_interpreted(machine.__file__)
    for warning in warnings_of(table.monsters if monster is None else [result]):
        say("warning", warning)
    if as_json:
        print_json(table.as_json() if monster is None else result.as_json())
    elif monster is None:
        show_pain_table(table, console)
    else:
        show_pain(result, console)


def _ask(game: Game, monster: str, **question: Any) -> PainResult:
    try:
        return game.pain(monster, **question)
    except InputError as error:
        from painchance.lab.quake.census import is_stock_name

        if not game.files and error.cause.startswith("no ") and is_stock_name(monster):
            cause = f"Doom has no {monster!r}: for Quake's, give -f a progs.dat, a PAK or a folder"
            raise InputError(cause) from None
        raise


def _show_flinches(answer: PainResult | PainTable, as_json: bool, console: Console) -> None:
    from painchance.lab.pain.answer import FlinchResult
    from painchance.lab.pain_result import PainTable
    from painchance.report.flinch import show_flinch, show_flinch_table
    from painchance.sim import world

    say_if_interpreted(world.__file__)
    for warning in answer.warnings if isinstance(answer, FlinchResult) else ():
        say("warning", warning)
    if as_json:
        print_json(answer.as_json())
    elif isinstance(answer, FlinchResult):
        show_flinch(answer, console)
    elif isinstance(answer, PainTable):
        show_flinch_table(answer, console)


def _key_and_value(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not (equals and key.strip()):
        raise InputError(f"--set takes FIELD=VALUE, such as spawnflags=1, not {setting!r}")
    return key.strip(), value
