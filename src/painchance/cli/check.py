"""`painchance check`."""

from __future__ import annotations

import sys

import click

from painchance.cli import options
from painchance.cli.options import flag, value, values
from painchance.cli.terminal import print_json, progress_bar, say_if_interpreted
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
    files: tuple[str, ...],
    rules: str | None,
    complevel: int | None,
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
    from painchance.api import is_compiled, load
    from painchance.report.check import show_check
    from painchance.report.page import Page

    if explain is not None:
        _explain(explain, as_json)
        return
    given = [*files, *paths]
    if not given:
        raise InputError("name a mod to check, as in `painchance check mymod.wad`")
    if as_json and sarif:
        raise InputError("choose one of --json and --sarif")
    game = load(*given, rules=rules, complevel=complevel)
    if fight:
        say_if_interpreted(is_compiled(game))
    with progress_bar("fights") as progress:
        result = game.check(ignore=ignore, fight=fight, seed=seed, progress=progress)
    if sarif:
        from painchance.report.check_sarif import as_sarif

        print_json(as_sarif(result, given))
    elif as_json:
        print_json(result.as_json())
    else:
        page = Page.on(sys.stdout)
        show_check(result, page, everything)
        print(page.text())
    if result.errors:
        sys.exit(1)


def _explain(name: str, as_json: bool) -> None:
    from dataclasses import asdict

    from painchance.check.codes import CODES, look_up
    from painchance.report.check import show_code, show_codes
    from painchance.report.page import Page

    codes = list(CODES.values()) if name == "all" else [look_up(name)]
    if as_json:
        print_json({"format": 1, "codes": [asdict(it) for it in codes]})
        return
    page = Page.on(sys.stdout)
    if name == "all":
        show_codes(page)
    else:
        show_code(codes[0], page)
    print(page.text())
