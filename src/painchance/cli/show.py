"""`painchance show`."""

from __future__ import annotations

import click

from painchance.cli import options
from painchance.cli.streams import print_data
from painchance.cli.terminal import print_json, print_page, refuse_file, say_notices
from painchance.diagnostics import InputError


@click.command()
@click.argument("thing", required=False)
@options.mods
@options.flag("--dot", "Print its states as a graph, for Graphviz.")
@options.as_json
def show(
    thing: str | None,
    files: tuple[str, ...],
    rules: str | None,
    complevel: int | None,
    dot: bool,
    as_json: bool,
) -> None:
    """A thing or weapon as a readable actor, and what it deals.

    With no THING, they are listed.
    """
    from painchance.api import load
    from painchance.report.show import show_actor, show_list
    from painchance.report.show_dot import as_dot

    if dot and as_json:
        raise InputError("choose --dot or --json, not both")
    if dot and thing is None:
        raise InputError("--dot draws one thing or weapon: name it")
    refuse_file(thing)
    game = load(*files, rules=rules, complevel=complevel)
    say_notices(game.notices)
    if as_json:
        print_json((game.show() if thing is None else game.show(thing)).as_json())
    elif thing is None:
        print_page(show_list, game.show())
    elif dot:
        print_data(as_dot(game.show(thing)) + "\n")
    else:
        print_page(show_actor, game.show(thing))
