"""`painchance table`."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import options, sheets
from painchance.cli.html import write_page
from painchance.cli.terminal import (
    print_report,
    print_result,
    progress_bar,
    say,
    say_if_number_misleads,
)

if TYPE_CHECKING:
    from painchance.balance.options import SheetOptions
    from painchance.results.balance import TableResult


@click.command(short_help="Every weapon against every monster.")
@options.mods
@sheets.cells
@sheets.outputs
def table(
    mod: options.Mod,
    no_cache: bool,
    files: sheets.Files,
    as_json: bool,
    **given: Unpack[SheetOptions],
) -> None:
    """Every weapon against every monster: time, shots, ammunition, stunlock and threat."""
    from painchance.api import guard
    from painchance.report.balance.table import show_table

    is_quiet = files.takes_stdout(as_json)
    game = mod.start()
    say_if_number_misleads(game, str(given.get("monsters")))
    guard(files.to_guard(), game)
    drafts: deque[TableResult] = deque(maxlen=1)
    try:
        with progress_bar("cells") as progress:
            given |= {"cache": not no_cache, "progress": progress}
            result = game.table(**given, so_far=drafts.append)
    except KeyboardInterrupt:
        # Only for people: a program must not take a part for the whole.
        if drafts and any(it.duel for it in drafts[0].cells) and not (is_quiet or as_json):
            print_report(show_table, drafts[0])
            if not no_cache:
                say("note", "the same command goes on from here")
        raise
    sheets.say_cached(result.cached)
    if files.has_sheets:
        from painchance.report.balance.sheets import table_csv, table_post

        files.write_sheets(table_csv(result), table_post(result))
    if not is_quiet:
        print_result(result, as_json, show_table)
    if files.html is not None:
        from painchance.report.html.balance import table_page

        write_page(files.html, table_page(result))
