"""`painchance duel`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import html as pages
from painchance.cli import options
from painchance.cli.options import flag, value
from painchance.cli.terminal import print_result, progress_bar, say_if_number_misleads
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.api import Game
    from painchance.balance.options import FightOptions


@click.command()
@click.argument("a")
@click.argument("b")
@options.mods
@value("--trials", "N", "Fights: 2000, or all of vanilla's 256.", int)
@options.fight
@value("--trial", "K", "Only this fight, from 0.", int)
@value("--export", "DIR", "Write that fight as a demo that a port plays.")
@value(
    "--sweep",
    "WHAT=VALUES",
    "A curve: health=100:500:50, imp.pain-chance=0,128, distance=64:1024, or skill.",
)
@options.as_json
@pages.option
@value("--iwad", "PATH", "For the sprites of the page's replay.")
@flag("--shapes", "Leave sprites out of the page, and draw shapes.")
def duel(
    a: str,
    b: str,
    mod: options.Mod,
    trial: int | None,
    export: str | None,
    sweep: str | None,
    as_json: bool,
    html: str | None,
    iwad: str | None,
    shapes: bool,
    **given: Unpack[FightOptions],
) -> None:
    """Shots and time to kill, flinches and attacks, over many fights.

    A is weapons (ssg, ssg+rocket) or monsters (3xImp, 2xImp+Baron). B is monsters.
    """
    from painchance.api import guard
    from painchance.frontend import can_export, replays
    from painchance.report.duel.terminal import show_duel

    game = mod.start()
    say_if_number_misleads(game, a, b)
    guard({"export": export, "html": html}, game)
    if sweep is not None:
        if trial is not None or export is not None:
            raise InputError("--trial and --export are for one duel, not for a sweep")
        _sweep(game, a, b, sweep, as_json, html, given)
        return
    with progress_bar(f"{a} against {b}") as progress:
        given["progress"] = progress
        result = game.duel(a, b, trial=trial, export=export, **given)
    show = partial(show_duel, can_export=can_export(game, result))
    print_result(result, as_json, show, result.warnings)
    if html is not None:
        from painchance.report.html.duel import duel_page

        sprites = pages.find_sprites(game.files, iwad, shapes)
        fights = replays(game, a, b, given["distance"], result)
        pages.write_page(html, duel_page(result, fights, sprites))


def _sweep(
    game: Game, a: str, b: str, sweep: str, as_json: bool, html: str | None, given: FightOptions
) -> None:
    from painchance.report.balance.sweep import show_sweep

    over, has_values, values = sweep.partition("=")
    with progress_bar("values") as progress:
        given["progress"] = progress
        result = game.sweep(a, b, over, values if has_values else None, **given)
    warnings = dict.fromkeys(it for point in result.points for it in point.duel.warnings)
    print_result(result, as_json, show_sweep, warnings)
    if html is not None:
        from painchance.report.html.balance import sweep_page

        pages.write_page(html, sweep_page(result))
