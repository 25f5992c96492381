"""`painchance show`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from painchance.cli import options
from painchance.cli.streams import print_data
from painchance.cli.terminal import print_json, refuse_file, say_notices
from painchance.diagnostics import InputError


def show(
    thing: Annotated[
        str | None,
        typer.Argument(metavar="[THING]", help="A thing or a weapon. With none, they are listed."),
    ] = None,
    files: options.Files = None,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    dot: Annotated[
        bool, typer.Option("--dot", help="Print its states as a graph, for Graphviz.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """A thing or weapon as a readable actor, and what it deals."""
    from painchance.api import load
    from painchance.report.page import Page
    from painchance.report.show import show_actor, show_list
    from painchance.report.show_dot import as_dot

    if dot and as_json:
        raise InputError("choose --dot or --json, not both")
    if dot and thing is None:
        raise InputError("--dot draws one thing or weapon: name it")
    refuse_file(thing)
    game = load(*files or (), rules=rules, complevel=complevel)
    say_notices(game.notices)
    page = Page.on(sys.stdout)
    if as_json:
        print_json((game.show() if thing is None else game.show(thing)).as_json())
    elif thing is None:
        show_list(game.show(), page)
        print(page.text())
    elif dot:
        print_data(as_dot(game.show(thing)) + "\n")
    else:
        show_actor(game.show(thing), page)
        print(page.text())
