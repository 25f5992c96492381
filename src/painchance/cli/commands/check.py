"""`painchance check`."""

from __future__ import annotations

import os
import sys
from functools import partial
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from painchance.results.check import CheckResult


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1)
@options.mods
@flag("--fight", "Also play short fights with each changed monster and weapon.")
@values("--only", "NAME", "Play fights, but only with this monster or weapon.")
@options.seed
@value("--iwad", "PATH", "The game's IWAD, to find sprites that have no lump.")
@flag("--strict", "Exit with status 1 also if a part of the mod was not checked.")
@values("--ignore", "CODE", "Leave out these codes, comma-separated.")
@value("--explain", "CODE", "Say what a code means; 'all' lists them.")
@flag("--all everything", "Show every warning and note in full.")
@options.as_json
@flag("--sarif", "Print SARIF, for a code host.")
def check(
    mod: options.Mod,
    fight: bool,
    only: tuple[str, ...],
    seed: int,
    iwad: str | None,
    strict: bool,
    ignore: tuple[str, ...],
    explain: str | None,
    everything: bool,
    as_json: bool,
    sarif: bool,
) -> None:
    """Find what will crash, hang or be dropped.

    Give the mod's files in load order; they come after any -f. The exit status is 1 if there is an
    error, and 2 if the mod does not load.
    """
    from painchance.frontend import check_refused
    from painchance.report.check import show_check

    if explain is not None:
        _explain(explain, as_json)
        return
    given = list(mod.files)
    if not given:
        raise InputError("name a mod to check, as in `painchance check mymod.wad`")
    if as_json and sarif:
        raise InputError("choose one of --json and --sarif")

    def tell(result: CheckResult) -> None:
        if sarif:
            from painchance.report.check_sarif import as_sarif

            print_json(as_sarif(result, given))
        else:
            print_result(result, as_json, partial(show_check, everything=everything))

    try:
        game = mod.load()
        if fight or only:
            say_if_interpreted(game)
        with progress_bar("fights") as progress:
            result = game.check(
                ignore=ignore, fight=fight, seed=seed, progress=progress, iwad=iwad, only=only
            )
    except InputError as error:
        is_there = all(map(os.path.exists, given))
        asked = given, mod.rules, mod.complevel, error, mod.engine_pk3
        refused = check_refused(*asked) if is_there else None
        if refused and (refused.findings or as_json or sarif):
            tell(refused)
            if not (as_json or sarif) and sys.stdout.isatty():  # where it would be said twice
                sys.exit(2)
        raise
    tell(result)
    if result.errors or (strict and result.not_checked):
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
