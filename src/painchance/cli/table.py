"""`painchance table`, and the options that `diff` and `tune` share with it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

from typer import Option

from painchance.cli import options
from painchance.cli.html import Html, write_page
from painchance.cli.streams import print_data
from painchance.cli.terminal import (
    print_json,
    progress_bar,
    say,
    say_if_interpreted,
    say_notices,
    spare_mods,
)
from painchance.diagnostics import InputError

Weapons = Annotated[str | None, Option(metavar="A,B", help="Only these weapons.")]
Monsters = Annotated[str | None, Option(metavar="A,B", help="Only these monsters.")]
Error = Annotated[
    str | None,
    Option(metavar="PERCENT", help="Of each cell's mean shots and time, at 95%: 3% unless given."),
]
Trials = Annotated[
    int | None, Option(metavar="N", help="Fights in each cell, in place of --error.")
]
Distance = Annotated[
    int | None, Option(metavar="UNITS", help="Centre to centre: 256, unless they need more.")
]
Skill = Annotated[str, Option(metavar="N", help="From 1 to 5, or nightmare.")]
Fast = Annotated[bool, Option("--fast", help="Fast monsters.")]
Stance = Annotated[
    str, Option(metavar="free|pinned", help="Pinned, neither side walks or is pushed.")
]
Health = Annotated[int | None, Option(metavar="N", help="The player's. Without it he cannot lose.")]
Armor = Annotated[int, Option(metavar="N", help="Green up to 100, blue above.")]
MaxSeconds = Annotated[
    float, Option(metavar="S", help="Of game time, after which a fight has timed out.")
]
NoCache = Annotated[
    bool, Option("--no-cache", help="Play every cell, and keep none for later runs.")
]
Csv = Annotated[
    str | None, Option("--csv", metavar="FILE", callback=spare_mods, help="Write CSV; - is stdout.")
]
Markdown = Annotated[
    str | None, Option(metavar="FILE", callback=spare_mods, help="Write Markdown; - is stdout.")
]

STDOUT = "-"


def table(
    files: options.Files = None,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    weapons: Weapons = None,
    monsters: Monsters = None,
    error: Error = None,
    trials: Trials = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    no_cache: NoCache = False,
    distance: Distance = None,
    skill: Skill = "4",
    fast: Fast = False,
    stance: Stance = "free",
    health: Health = None,
    armor: Armor = 0,
    max_seconds: MaxSeconds = 300,
    csv: Csv = None,
    markdown: Markdown = None,
    html: Html = None,
    as_json: options.Json = False,
) -> None:
    """Every weapon against every monster: time, shots, ammunition, stunlock and threat."""
    from painchance.api import load
    from painchance.lab import bout
    from painchance.report import sheets
    from painchance.report.page import Page
    from painchance.report.table import show_table

    is_quiet = takes_stdout(csv, markdown, as_json)
    game = load(*files or (), rules=rules, complevel=complevel)
    say_notices(game.notices)
    say_if_interpreted(bout.__file__)
    with sheet(csv) as write_csv, sheet(markdown) as write_markdown:
        with progress_bar("cells") as progress:
            result = game.table(
                weapons=weapons,
                monsters=monsters,
                error=error,
                trials=trials,
                seed=seed,
                jobs=jobs,
                scheduler=scheduler,
                cache=not no_cache,
                distance=distance,
                skill=skill,
                fast=fast,
                stance=stance,
                health=health,
                armor=armor,
                max_seconds=max_seconds,
                progress=progress,
            )
        say_cached(result.cached)
        write_csv(sheets.table_csv(result))
        write_markdown(sheets.table_markdown(result))
    if as_json:
        print_json(result.as_json())
    elif not is_quiet:
        page = Page.on(sys.stdout)
        show_table(result, page)
        print(page.text())
    if html is not None:
        from painchance.report.html.balance import table_page

        write_page(html, table_page(result))


def say_cached(count: int) -> None:
    if count:
        cells = "1 cell is" if count == 1 else f"{count:,} cells are"
        say("note", f"{cells} from an earlier run of these files (--no-cache plays all)")


def takes_stdout(csv: str | None, markdown: str | None, as_json: bool) -> bool:
    if (count := [csv, markdown].count(STDOUT)) + as_json > 1:
        raise InputError("only one of --json, --csv and --markdown can go to stdout")
    if csv is not None and csv == markdown:
        raise InputError("--csv and --markdown need a file each")
    return count > 0


@contextmanager
def sheet(path: str | None) -> Iterator[Callable[[str], object]]:
    """Gives a function that writes the file. A bad path is refused before the long run."""
    from painchance.lab.files import check_writable, write_text

    if path is None:
        yield lambda text: None
    elif path == STDOUT:
        yield print_data
    else:
        if path.startswith("--"):
            raise InputError(f"a file's name is missing before {path}: give one, or - for stdout")
        check_writable(path)
        yield lambda text: write_text(path, text)
