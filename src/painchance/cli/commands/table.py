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
    html: str | None,
    as_json: bool,
    **given: Unpack[SheetOptions],
) -> None:
    """Every weapon against every monster: time, shots, ammunition, stunlock and threat."""
    from painchance.api import guard
    from painchance.report.balance.sheets import table_csv, table_markdown
    from painchance.report.balance.table import show_table

    is_quiet = sheets.takes_stdout(csv, markdown, as_json)
    game = mod.start()
    guard({"csv": sheets.file_of(csv), "markdown": sheets.file_of(markdown), "html": html}, game)
    with progress_bar("cells") as progress:
        given |= {"cache": not no_cache, "progress": progress}
        result = game.table(**given)
    sheets.say_cached(result.cached)
    sheets.write(csv, table_csv(result))
    sheets.write(markdown, table_markdown(result))
    if not is_quiet:
        print_result(result, as_json, show_table)
    if html is not None:
        from painchance.report.html.balance import table_page

        write_page(html, table_page(result))
