"""`painchance play`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer
from typer import Option

from painchance.cli import options
from painchance.cli.terminal import print_json, say, say_if_interpreted, say_notices


def play(
    demo: Annotated[
        str, typer.Argument(metavar="DEMO", help="A demo file, a lump (DEMO1) or a case folder.")
    ],
    files: options.Files = None,
    iwad: Annotated[
        str | None, Option(metavar="WAD", help="A path, or a bare name to find as ports do.")
    ] = None,
    rules: Annotated[
        str | None, Option(metavar="NAME", help="Refuse a demo that was made under other rules.")
    ] = None,
    complevel: options.Complevel = None,
    trace: Annotated[
        str | None, Option(metavar="FILE", help="Write every thing's state on every tic, as CSV.")
    ] = None,
    trace_all: Annotated[
        bool, Option("--trace-all", help="Trace on through deaths and into later maps.")
    ] = False,
    events: Annotated[
        str | None, Option(metavar="FILE", help="Write each shot, hit, flinch and kill, as CSV.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Play a demo, and tell who hurt, staggered and killed whom."""
    from painchance.api import load
    from painchance.lab import ledger
    from painchance.lab.play import is_eternity_demo
    from painchance.report.page import Page
    from painchance.report.play import show_play

    if rules is None and complevel is None and is_eternity_demo(demo):
        rules = "eternity"  # so that patches are read in its dialect from the start
    game = load(*files or (), rules=rules, complevel=complevel)
    say_notices(game.notices)
    say_if_interpreted(ledger.__file__)
    result = game.play(demo, iwad=iwad, trace=trace, trace_all=trace_all, events=events)
    for warning in result.warnings:
        say("warning", warning)
    page = Page.on(sys.stdout)
    if as_json:
        print_json(result.as_json())
    else:
        show_play(result, page)
        print(page.text())
