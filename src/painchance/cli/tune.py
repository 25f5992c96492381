"""`painchance tune`."""

from __future__ import annotations

import os
import re
import sys
from typing import Annotated

from typer import Argument, Option

from painchance.cli import options, table
from painchance.cli.terminal import print_json, progress_bar, say, say_if_interpreted, say_notices
from painchance.diagnostics import InputError, Position


def tune(
    a: Annotated[str, Argument(metavar="A", help="A weapon, or monsters.")],
    b: Annotated[str, Argument(metavar="B", help="Monsters.")],
    name: Annotated[
        str,
        Argument(metavar="PROPERTY", help="B's health or pain-chance, imp.speed, frame.504.tics."),
    ],
    target: Annotated[str, Option(metavar="TEST", help='Such as "shots<=2" or "seconds>=3".')],
    chance: Annotated[
        str | None,
        Option(metavar="PERCENT", help="Of fights that must meet it. Without it, their mean must."),
    ] = None,
    between: Annotated[
        str | None, Option("--range", metavar="LOW:HIGH", help="The values to search.")
    ] = None,
    output: Annotated[
        str | None, Option("-o", "--output", metavar="FILE", help="Write it as a patch.")
    ] = None,
    files: options.Files = None,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    trials: Annotated[int | None, Option(metavar="N", help="Fights at each value: 4000.")] = None,
    seed: options.Seed = 0,
    distance: table.Distance = None,
    skill: table.Skill = "4",
    fast: table.Fast = False,
    stance: table.Stance = "free",
    health: table.Health = None,
    armor: table.Armor = 0,
    max_seconds: table.MaxSeconds = 300,
    as_json: options.Json = False,
) -> None:
    """Find the value of a property that meets a target, and print its patch lines."""
    from painchance.api import load
    from painchance.lab import bout
    from painchance.report.page import Page
    from painchance.report.tune import show_tuning

    span = re.fullmatch(r"([0-9]{1,10}):([0-9]{1,10})", between or "")
    if between is not None and span is None:
        raise InputError(f"a range reads like 100:500, not {between!r}")
    is_quiet = table.takes_stdout(output, None, as_json)
    game = load(*files or (), rules=rules, complevel=complevel)
    if output and os.path.exists(output) and any(os.path.samefile(output, it) for it in game.files):
        raise InputError("this is the mod itself: write the patch to a new file", Position(output))
    say_notices(game.notices)
    say_if_interpreted(bout.__file__)
    with table.sheet(output) as write:
        with progress_bar("values") as progress:
            result = game.tune(
                a,
                b,
                name,
                target,
                chance=chance,
                between=(int(span[1]), int(span[2])) if span else None,
                trials=trials,
                seed=seed,
                distance=distance,
                skill=skill,
                fast=fast,
                stance=stance,
                health=health,
                armor=armor,
                max_seconds=max_seconds,
                progress=progress,
            )
        write(result.patch)
    for warning in result.duel.warnings:
        say("warning", warning)
    if as_json:
        print_json(result.as_json())
    elif not is_quiet:
        page = Page.on(sys.stdout)
        show_tuning(result, page)
        print(page.text())
