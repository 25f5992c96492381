"""`painchance show`."""

from __future__ import annotations

import click

from painchance.cli import options
from painchance.cli.streams import print_data
from painchance.cli.terminal import print_result, refuse_file, say_if_number_misleads, say_notices
from painchance.diagnostics import InputError


@click.command()
@click.argument("thing", required=False)
@options.mods
@options.flag("--dot", "Print its states as a graph, for Graphviz.")
@options.as_json
def show(thing: str | None, mod: options.Mod, dot: bool, as_json: bool) -> None:
    """A thing or weapon as a readable actor, and what it deals.

    With no THING, they are listed.
    """
    from painchance.report.show.dot import as_dot
    from painchance.report.show.terminal import show_actor, show_list

    if dot and as_json:
        raise InputError("choose --dot or --json, not both")
    if dot and thing is None:
        raise InputError("--dot draws one thing or weapon: name it")
    refuse_file(thing)
    game = mod.load()
    say_notices(game.notices)
    say_if_number_misleads(game, thing)
    if thing is None:
        print_result(game.show(), as_json, show_list)
    elif dot:
        print_data(as_dot(game.show(thing)) + "\n")
    else:
        print_result(game.show(thing), as_json, show_actor)
