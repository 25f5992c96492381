"""`painchance table`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import options, sheets
from painchance.cli.html import write_page
from painchance.cli.terminal import print_result, progress_bar

if TYPE_CHECKING:
    from painchance.balance.options import SheetOptions


@click.command(short_help="Every weapon against every monster.")
@options.mods
@sheets.cells
@sheets.outputs
def table(
    mod: options.Mod,
    no_cache: bool,
    csv: str | None,
    markdown: str | None,
    bbcode: str | None,
    html: str | None,
    as_json: bool,
    **given: Unpack[SheetOptions],
) -> None:
    """Every weapon against every monster: time, shots, ammunition, stunlock and threat."""
    from painchance.api import guard
    from painchance.report.balance.sheets import table_csv, table_post
    from painchance.report.balance.table import show_table

    files = sheets.Files(csv, markdown, bbcode, html)
    is_quiet = files.takes_stdout(as_json)
    game = mod.start()
    guard(files.to_guard(), game)
    with progress_bar("cells") as progress:
        given |= {"cache": not no_cache, "progress": progress}
        result = game.table(**given)
    sheets.say_cached(result.cached)
    files.write_sheets(table_csv(result), table_post(result))
    if not is_quiet:
        print_result(result, as_json, show_table)
    if html is not None:
        from painchance.report.html.balance import table_page

        write_page(html, table_page(result))
