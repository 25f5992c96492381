"""`painchance test`."""

from __future__ import annotations

import sys
from functools import partial

import click

from painchance.cli import options
from painchance.cli.options import flag, value, values
from painchance.cli.terminal import (
    print_json,
    print_result,
    progress_bar,
    say,
    say_if_number_misleads,
)
from painchance.diagnostics import InputError


@click.command(short_help="Check the balance goals in painchance.toml.")
@options.mods
@value("--iwad", "PATH", "For goals on maps and encounters.")
@values("--only", "WORD", "Only the goals with this in their name, weapons, monsters or maps.")
@flag("--strict", "Exit with status 1 also if a goal is met, but in doubt.")
@options.workers
@options.as_json
@flag("--sarif", "Print SARIF, for a code host.")
def test(
    mod: options.Mod,
    iwad: str | None,
    only: tuple[str, ...],
    strict: bool,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    sarif: bool,
) -> None:
    """Check the goals that the [[expect]] entries of painchance.toml set.

    The exit status is 1 if one is missed, and 2 if the file or the mod does not load.
    """
    from painchance.report.expect import as_sarif, goal_of, outcome_of, show_test

    if as_json and sarif:
        raise InputError("choose one of --json and --sarif")
    if mod.project is None:
        where = "--no-project leaves out" if mod.no_project else "no folder here or above has"
        raise InputError(f"{where} the painchance.toml that holds the goals")
    game = mod.start()
    fights = (it for it in mod.project.goals if it.kind in ("duel", "threat"))
    say_if_number_misleads(game, *(name for it in fights for name in it.names))
    with progress_bar("goals") as progress:
        result = game.test(
            mod.project.path,
            only=only,
            iwad=iwad,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    if sarif:
        print_json(as_sarif(result, mod.words()))
        for it in (*result.missed, *result.unsure):  # for the log of a run whose stdout is a file
            said = goal_of(it) + ".", outcome_of(it), it.problem, *it.doubts
            say(it.verdict, f"{it.file}:{it.line}: {' '.join(filter(None, said))}")
    else:
        known = set(map(str, game.notices))
        warnings = [it for it in result.warnings if it not in known]
        print_result(result, as_json, partial(show_test, loading=mod.words()), warnings)
    if result.missed or (strict and result.unsure):
        sys.exit(1)
