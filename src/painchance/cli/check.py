"""`painchance check`."""

from __future__ import annotations

import sys
from functools import partial

import click

from painchance.cli import options
from painchance.cli.options import flag, value, values
from painchance.cli.terminal import (
    print_json,
    print_report,
    print_result,
    progress_bar,
    say_if_interpreted,
)
from painchance.diagnostics import InputError


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1)
@options.mods
@flag("--fight", "Also play short fights with each changed monster and weapon.")
@options.seed
@values("--ignore", "CODE", "Leave out these codes, comma-separated.")
@value("--explain", "CODE", "Say what a code means; 'all' lists them.")
@flag("--all everything", "Show every warning and note, not five of each code.")
@options.as_json
@flag("--sarif", "Print SARIF, for a code host.")
def check(
    paths: tuple[str, ...],
    mod: options.Mod,
    fight: bool,
    seed: int,
    ignore: tuple[str, ...],
    explain: str | None,
    everything: bool,
    as_json: bool,
    sarif: bool,
) -> None:
    """Find what will crash, hang or be dropped.

    Give the mod's files in load order; they come after any -f. The exit status is 1 if there is an
    error.
    """
    from painchance.report.check import show_check

    if explain is not None:
        _explain(explain, as_json)
        return
    given = [*mod.files, *paths]
    if not given:
        raise InputError("name a mod to check, as in `painchance check mymod.wad`")
    if as_json and sarif:
        raise InputError("choose one of --json and --sarif")
    game = mod.load(*paths)
    if fight:
        say_if_interpreted(game)
    with progress_bar("fights") as progress:
        result = game.check(ignore=ignore, fight=fight, seed=seed, progress=progress)
    if sarif:
        from painchance.report.check_sarif import as_sarif

        print_json(as_sarif(result, given))
    else:
        print_result(result, as_json, partial(show_check, everything=everything))
    if result.errors:
        sys.exit(1)


def _explain(name: str, as_json: bool) -> None:
    from dataclasses import asdict

    from painchance.report.check import show_code, show_codes
    from painchance.results.codes import CODES, look_up

    codes = list(CODES.values()) if name == "all" else [look_up(name)]
    if as_json:
        print_json({"format": 1, "codes": [asdict(it) for it in codes]})
    elif name == "all":
        print_report(show_codes, codes)
    else:
        print_report(show_code, codes[0])
