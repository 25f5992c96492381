"""`painchance run`."""

from __future__ import annotations

import sys
from dataclasses import replace

import click

from painchance.cli import options
from painchance.cli.streams import print_data
from painchance.cli.terminal import print_json, refuse_file, say_notices
from painchance.diagnostics import InputError
from painchance.report.text import printable


@click.command(short_help="Call a static ZScript function.")
@click.argument("function", metavar="CLASS.FUNCTION")
@options.mods
@options.value("--seed", "S", "Of the random generators.", int, 1)
@options.as_json
def run(function: str, mod: options.Mod, seed: int, as_json: bool) -> None:
    """Call a static ZScript function in an empty arena, and print what it prints.

    A compile error or a VM abort goes to stderr, innermost call first, with exit status 2.
    """
    from painchance.frontend import ScriptedGame
    from painchance.results.run import ScriptError

    refuse_file(function)
    if not mod.files:
        raise InputError("name the mod, as in `painchance run Program.Main -f test.zs`")
    game = replace(mod, rules=mod.rules or "gzdoom").load(kind=ScriptedGame)
    say_notices(game.notices)
    try:
        result = game.run(function, seed=seed)
    except ScriptError as error:
        if not as_json:
            print_data(error.output, keeps_tabs=True)
            sys.stdout.flush()
        for position, text in error.lines:
            print(printable(f"{position}: {text}" if position else text), file=sys.stderr)
        is_refused = error.code == "compile-error"
        cause = "the mod does not compile" if is_refused else f"{function} was aborted"
        raise InputError(cause) from None
    if as_json:
        print_json(result.as_json())
    else:
        print_data(result.output, keeps_tabs=True)
