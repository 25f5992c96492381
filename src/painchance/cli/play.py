"""`painchance play`."""

from __future__ import annotations

import click

from painchance.cli import options
from painchance.cli.options import flag, value
from painchance.cli.terminal import print_json, print_page, say, say_if_interpreted, say_notices


@click.command()
@click.argument("demo")
@options.files
@value("--iwad", "WAD", "A path, or a bare name to find as ports do.")
@value("--rules", "NAME", "Refuse a demo that was made under other rules.")
@options.complevel
@value("--trace", "FILE", "Write every thing's state on every tic, as CSV.")
@flag("--trace-all", "Trace on through deaths and into later maps.")
@value("--events", "FILE", "Write each shot, hit, flinch and kill, as CSV.")
@options.as_json
def play(
    demo: str,
    files: tuple[str, ...],
    iwad: str | None,
    rules: str | None,
    complevel: int | None,
    trace: str | None,
    trace_all: bool,
    events: str | None,
    as_json: bool,
) -> None:
    """Play a demo, and tell who hurt, staggered and killed whom.

    DEMO is a demo file, a lump (DEMO1) or a case folder.
    """
    from painchance.api import is_compiled, load, rules_of_demo
    from painchance.report.play import show_play

    if rules is None and complevel is None:
        rules = rules_of_demo(demo)
    game = load(*files, rules=rules, complevel=complevel)
    say_notices(game.notices)
    say_if_interpreted(is_compiled(game))
    result = game.play(demo, iwad=iwad, trace=trace, trace_all=trace_all, events=events)
    for warning in result.warnings:
        say("warning", warning)
    if as_json:
        print_json(result.as_json())
    else:
        print_page(show_play, result)
