"""`painchance check`."""

from __future__ import annotations

import os
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from painchance.cli import html, options
from painchance.cli.options import flag, value, values
from painchance.cli.terminal import (
    print_json,
    print_report,
    print_result,
    progress_bar,
    say_if_interpreted,
)
from painchance.diagnostics import InputError, Position

if TYPE_CHECKING:
    from painchance.cli.watch import Check
    from painchance.results.check import CheckResult

_NO_MOD = "name a mod to check, as in `painchance check mymod.wad`, or list it in painchance.toml"


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1)
@options.files
@options.rules
@options.as_given
@flag("--fight", "Also play short fights with each changed monster and weapon.")
@values("--only", "NAME", "Play fights, but only with this monster or weapon.")
@options.seed
@value("--iwad", "PATH", "The game's IWAD, for missing sprites and sounds, and for its maps.")
@flag("--strict", "Exit with status 1 also if a part of the mod was not checked.")
@values("--ignore", "CODE", "Leave out these codes, comma-separated.")
@value("--explain", "CODE", "Say what a code means; 'all' lists them.")
@flag("--all everything", "Show every warning and note in full.")
@flag("--watch", "Check again at each save, and say what came and went.")
@options.as_json
@flag("--sarif", "Print SARIF, for a code host.")
@html.option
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
    watch: bool,
    as_json: bool,
    sarif: bool,
    html: str | None,
) -> None:
    """Find what will crash, hang or be dropped.

    Give the mod's files in load order; they come after any -f. With none, it is the mod of
    painchance.toml. The exit status is 1 if there is an error, and 2 if the mod does not load.
    """
    from painchance.report.check import show_check

    if explain is not None:
        _explain(explain, as_json)
        return
    if as_json and sarif:
        raise InputError("choose one of --json and --sarif")
    is_for_people = not (as_json or sarif)
    run = partial(_run, fight=fight, only=only, seed=seed, is_for_people=is_for_people, page=html)
    if watch:
        _watch(mod, run, everything, is_for_people and html is None)
        return
    mod = mod.obey()
    with mod.locating_errors():
        result, error = run(mod)
        if result is not None and sarif:
            from painchance.report.check_sarif import as_sarif

            print_json(as_sarif(result, list(mod.files)))
        elif result is not None and (error is None or result.findings or as_json):
            print_result(result, as_json, partial(show_check, everything=everything))
            if error and is_for_people and sys.stdout.isatty():  # where it would be said twice
                sys.exit(2)
        if error:
            raise error
    if result is not None and (result.errors or (strict and result.not_checked)):
        sys.exit(1)


def _run(
    mod: options.Mod,
    fight: bool,
    only: tuple[str, ...],
    seed: int,
    is_for_people: bool,
    page: str | None,
) -> tuple[CheckResult | None, InputError | None]:
    """For a mod that does not load: its findings if it has any, and the first error."""
    from painchance.api import guard
    from painchance.frontend import check_refused, plans_with_findings
    from painchance.report.check import labelled

    if not mod.files:
        raise InputError(_NO_MOD)
    try:
        game = mod.load()
        guard({"html": page}, game, also=mod.iwad or "")
        if fight or only:
            say_if_interpreted(game)
        with progress_bar("fights") as progress:
            result = game.check(
                ignore=mod.ignore,
                fight=fight,
                seed=seed,
                progress=progress,
                iwad=mod.iwad,
                only=only,
            )
    except InputError as error:
        refused = check_refused(mod.files, mod.rules, mod.complevel, error, mod.engine_pk3)
        if refused is None:
            raise
        return refused, error
    if page is not None:
        from painchance.report.html.maps import findings_page

        plans = plans_with_findings(game, mod.iwad, result)
        html.write_page(page, findings_page(labelled(result, game), game.files, plans))
    return labelled(result, game) if is_for_people else result, None


def _watch(mod: options.Mod, run: Check, everything: bool, is_for_people: bool) -> None:
    """A mistake that no save can fix ends it at once."""
    from painchance.cli.watch import watch
    from painchance.results.codes import look_up

    if not is_for_people:
        raise InputError("--watch is for a terminal, and takes no --json, --sarif or --html")
    project = mod.project_file()
    if not (mod.files or project):
        raise InputError(_NO_MOD)
    for path in (*mod.files, *filter(None, [project])):
        if not os.path.exists(path):
            raise InputError("no such file", Position(path))
    for code in (it for each in mod.ignore for it in each.split(",") if it.strip()):
        look_up(code)
    watch(mod, run, everything)


def _explain(name: str, as_json: bool) -> None:
    from dataclasses import asdict

    from painchance.report.check import show_code, show_codes
    from painchance.results.codes import all_codes, look_up

    codes = list(all_codes().values()) if name == "all" else [look_up(name)]
    if as_json:
        print_json({"format": 1, "codes": [asdict(it) for it in codes]})
    elif name == "all":
        print_report(show_codes, codes)
    else:
        print_report(show_code, codes[0])
