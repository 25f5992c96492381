"""`painchance diff`."""

from __future__ import annotations

import sys
from typing import Any

import click

from painchance.cli import options, sheets
from painchance.cli.html import write_page
from painchance.cli.terminal import print_result, progress_bar, say_if_interpreted, say_notices

_STOCK = "stock"


@click.command(short_help="What changed between two mods.")
@click.argument("old")
@click.argument("new", required=False)
@options.values(options.FILE_NAMES, "PATH", "Loaded under both.")
@options.rules
@options.as_mod
@sheets.cells
@options.value("--iwad", "PATH", "Also tell what changes in its maps, if the mods have none.")
@options.flag(
    "--exit-code",
    "Exit with 1 if a fight has changed, or a cell cannot be judged. Maps do not count.",
)
@sheets.outputs
def diff(
    old: str,
    new: str | None,
    mod: options.Mod,
    no_cache: bool,
    exit_code: bool,
    files: sheets.Files,
    as_json: bool,
    **given: Any,
) -> None:
    """What changed between two mods: definitions, and outcomes beyond the noise.

    OLD and NEW are each a mod, or stock for none. Without NEW, it is the mod of painchance.toml.
    """
    from painchance.api import guard
    from painchance.report.balance.diff import show_diff
    from painchance.results.duel import DuelOptions

    is_quiet = files.takes_stdout(as_json)
    sides = [old], mod.own_files() if new is None else [new]
    before, after = (mod.load(*(it for it in side if it != _STOCK)) for side in sides)
    say_notices(before.notices + after.notices)
    say_if_interpreted(after)
    # Only what the user set, since most of these do not apply to Quake.
    usual = DuelOptions().as_json()
    given = {key: it for key, it in given.items() if it != usual.get(key)}
    guard(files.to_guard(), before, after, also=given.get("iwad") or "")
    with progress_bar("cells") as progress:
        result = before.diff(after, progress=progress, cache=not no_cache, **given)
    sheets.say_cached(result.cached)
    if files.has_sheets:
        from painchance.report.balance.sheets import diff_csv, diff_post

        files.write_sheets(diff_csv(result), diff_post(result))
    if not is_quiet:
        print_result(result, as_json, show_diff)
    if files.html is not None:
        from painchance.report.html.balance import diff_page

        write_page(files.html, diff_page(result))
    if exit_code and (result.changed or result.undecided):
        sys.exit(1)
