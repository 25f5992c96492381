"""`painchance diff`."""

from __future__ import annotations

import sys
from typing import Annotated, Any

import typer

from painchance.cli import options, table
from painchance.cli.html import Html, write_page
from painchance.cli.terminal import print_json, progress_bar, say_if_interpreted, say_notices

_STOCK = "stock"


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A mod, or stock for none.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Another.")],
    files: Annotated[
        list[str] | None,
        typer.Option("-f", "--file", "--deh", "--edf", metavar="PATH", help="Loaded under both."),
    ] = None,
    rules: options.Rules = None,
    complevel: options.Complevel = None,
    weapons: table.Weapons = None,
    monsters: table.Monsters = None,
    error: table.Error = None,
    trials: table.Trials = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    no_cache: table.NoCache = False,
    distance: table.Distance = None,
    skill: table.Skill = "4",
    fast: table.Fast = False,
    stance: table.Stance = "free",
    health: table.Health = None,
    armor: table.Armor = 0,
    max_seconds: table.MaxSeconds = 300,
    exit_code: Annotated[
        bool, typer.Option("--exit-code", help="Exit with 1 if play has changed.")
    ] = False,
    csv: table.Csv = None,
    markdown: table.Markdown = None,
    html: Html = None,
    as_json: options.Json = False,
) -> None:
    """What changed between two mods: definitions, and outcomes beyond the noise."""
    from painchance.api import load
    from painchance.lab import bout
    from painchance.lab.setting import Terms
    from painchance.report import sheets
    from painchance.report.diff import show_diff
    from painchance.report.page import Page

    is_quiet = table.takes_stdout(csv, markdown, as_json)
    before, after = (
        load(*files or (), *([] if it == _STOCK else [it]), rules=rules, complevel=complevel)
        for it in (old, new)
    )
    say_notices(before.notices + after.notices)
    say_if_interpreted(bout.__file__)
    given: dict[str, Any] = {"weapons": weapons, "monsters": monsters, "error": error}
    given |= {"trials": trials, "seed": seed, "jobs": jobs, "distance": distance, "skill": skill}
    given |= {"fast": fast, "stance": stance, "health": health, "armor": armor}
    given |= {"max_seconds": max_seconds, "scheduler": scheduler}
    # Only what the user set, since most of these do not apply to Quake.
    usual = {key: getattr(Terms(), key, None) for key in given} | {"skill": str(Terms().skill)}
    given = {key: it for key, it in given.items() if it != usual[key]}
    with table.sheet(csv) as write_csv, table.sheet(markdown) as write_markdown:
        with progress_bar("cells") as progress:
            result = before.diff(after, progress=progress, cache=not no_cache, **given)
        table.say_cached(result.cached)
        write_csv(sheets.diff_csv(result))
        write_markdown(sheets.diff_markdown(result))
    if as_json:
        print_json(result.as_json())
    elif not is_quiet:
        page = Page.on(sys.stdout)
        show_diff(result, page)
        print(page.text())
    if html is not None:
        from painchance.report.html.balance import diff_page

        write_page(html, diff_page(result))
    if exit_code and result.changed:
        raise typer.Exit(1)
