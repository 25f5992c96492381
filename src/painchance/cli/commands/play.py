"""`painchance play`."""

from __future__ import annotations

import os
from dataclasses import replace

import click

from painchance.cli import options
from painchance.cli.options import flag, value
from painchance.cli.terminal import print_result


@click.command()
@click.argument("demo")
@options.files
@value("--iwad", "WAD", "A path, or a bare name to find as ports do.")
@value("--rules", "NAME", "Refuse a demo that was made under other rules.")
@options.complevel
@options.as_given
@value("--trace", "FILE", "Write every thing's state on every tic, as CSV.")
@flag("--trace-all", "Trace on through deaths and into later maps.")
@value("--events", "FILE", "Write each shot, hit, flinch and kill, as CSV.")
@options.as_json
def play(
    demo: str,
    mod: options.Mod,
    iwad: str | None,
    trace: str | None,
    trace_all: bool,
    events: str | None,
    as_json: bool,
) -> None:
    """Play a demo, and tell who hurt, staggered and killed whom.

    DEMO is a demo file, a lump (DEMO1) or a case folder.
    """
    from painchance.frontend import rules_of_demo
    from painchance.report.duel.play import show_play

    # A demo brings its own rules, and a case folder its own mod.
    brought = ["files", "cvars", "player_class", "iwad"] if os.path.isdir(demo) else []
    mod = mod.obey(["rules", "complevel", "ignore", *brought])
    if mod.rules is None and mod.complevel is None:
        mod = replace(mod, rules=rules_of_demo(demo))
    with mod.locating_errors():
        game = mod.start()
        result = game.play(demo, iwad=mod.iwad, trace=trace, trace_all=trace_all, events=events)
    print_result(result, as_json, show_play, result.warnings)
