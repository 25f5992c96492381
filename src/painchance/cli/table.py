"""`painchance table`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import options, sheets
from painchance.cli.html import write_page
from painchance.cli.terminal import (
    print_json,
    print_page,
    progress_bar,
    say_if_interpreted,
    say_notices,
)

if TYPE_CHECKING:
    from painchance.balance.options import SheetOptions


@click.command(short_help="Every weapon against every monster.")
@options.mods
@sheets.cells
@sheets.outputs
def table(
    files: tuple[str, ...],
    rules: str | None,
    complevel: int | None,
    no_cache: bool,
    csv: str | None,
    markdown: str | None,
    html: str | None,
    as_json: bool,
    **given: Unpack[SheetOptions],
) -> None:
    """Every weapon against every monster: time, shots, ammunition, stunlock and threat."""
    from painchance.api import is_compiled, load
    from painchance.report.sheets import table_csv, table_markdown
    from painchance.report.table import show_table

    is_quiet = sheets.takes_stdout(csv, markdown, as_json)
    game = load(*files, rules=rules, complevel=complevel)
    say_notices(game.notices)
    say_if_interpreted(is_compiled(game))
    with sheets.sheet(csv) as write_csv, sheets.sheet(markdown) as write_markdown:
        with progress_bar("cells") as progress:
            given |= {"cache": not no_cache, "progress": progress}
            result = game.table(**given)
        sheets.say_cached(result.cached)
        write_csv(table_csv(result))
        write_markdown(table_markdown(result))
    if as_json:
        print_json(result.as_json())
    elif not is_quiet:
        print_page(show_table, result)
    if html is not None:
        from painchance.report.html.balance import table_page

        write_page(html, table_page(result))
