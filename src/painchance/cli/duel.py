"""`painchance duel`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from painchance.cli import options
from painchance.cli.html import Html, Iwad, Shapes, find_sprites, write_page
from painchance.cli.sweep import Sweep, run_sweep
from painchance.cli.terminal import print_json, progress_bar, say, say_if_interpreted, say_notices
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.lab.balance.options import FightOptions


def duel(
    a: Annotated[
        str, typer.Argument(metavar="A", help="A weapon (ssg), or monsters (3xImp, 2xImp+Baron).")
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="Monsters.")],
    files: options.Files = None,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    trials: Annotated[
        int | None, Option(metavar="N", help="Fights: 2000, or all of vanilla's 256.")
    ] = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    distance: Annotated[
        int | None, Option(metavar="UNITS", help="Centre to centre: 256, unless they need more.")
    ] = None,
    skill: Annotated[str, Option(metavar="N", help="From 1 to 5, or nightmare.")] = "4",
    fast: Annotated[bool, Option("--fast", help="Fast monsters.")] = False,
    stance: Annotated[
        str, Option(metavar="free|pinned", help="Pinned, neither side walks or is pushed.")
    ] = "free",
    health: Annotated[
        int | None, Option(metavar="N", help="The player's. Without it he cannot lose.")
    ] = None,
    armor: Annotated[int, Option(metavar="N", help="Green up to 100, blue above.")] = 0,
    max_seconds: Annotated[
        float, Option(metavar="S", help="Of game time, after which a fight has timed out.")
    ] = 300,
    trial: Annotated[int | None, Option(metavar="K", help="Only this fight, from 0.")] = None,
    export: Annotated[
        str | None, Option(metavar="DIR", help="Write that fight as a demo that a port plays.")
    ] = None,
    sweep: Sweep = None,
    as_json: options.Json = False,
    html: Html = None,
    iwad: Iwad = None,
    shapes: Shapes = False,
) -> None:
    """Shots and time to kill, flinches and attacks, over many fights."""
    from painchance.api import load
    from painchance.lab import bout
    from painchance.report.duel import show_duel
    from painchance.report.page import Page

    game = load(*files or (), rules=rules, complevel=complevel)
    say_notices(game.notices)
    say_if_interpreted(bout.__file__)
    given: FightOptions = {"trials": trials, "seed": seed, "jobs": jobs, "scheduler": scheduler}
    given |= {"distance": distance, "skill": skill, "fast": fast, "stance": stance}
    given |= {"health": health, "armor": armor, "max_seconds": max_seconds}
    if sweep is not None:
        if trial is not None or export is not None:
            raise InputError("--trial and --export are for one duel, not for a sweep")
        swept = run_sweep(game, a, b, sweep, as_json, **given)
        if html is not None:
            from painchance.report.html.balance import sweep_page

            write_page(html, sweep_page(swept))
        return
    with progress_bar(f"{a} against {b}") as progress:
        given["progress"] = progress
        result = game.duel(a, b, trial=trial, export=export, **given)
    for warning in result.warnings:
        say("warning", warning)
    page = Page.on(sys.stdout)
    if as_json:
        print_json(result.as_json())
    else:
        show_duel(result, page)
        print(page.text())
    if html is not None:
        from painchance.report.html.duel import duel_page

        sprites = find_sprites(game.files, iwad, shapes)
        write_page(html, duel_page(result, game._replays(a, b, distance, result), sprites))
