"""`painchance map`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import options, sheets
from painchance.cli.html import write_page
from painchance.cli.options import flag, value
from painchance.cli.terminal import print_result, progress_bar, say

if TYPE_CHECKING:
    from painchance.budget.run import MapOptions

_BAD_INPUT = 2


@click.command("map", short_help="Each map's monsters and ammunition.")
@click.argument("names", metavar="[MAP]...", nargs=-1)
@options.mods
@value("--iwad", "PATH", "For its maps, where the mod has none or lacks one that is named.")
@value("--skill", "N", "Only this one: 1 to 5, or a name.")
@flag("--fast", "Fast monsters.")
@value("--player", "turret|casual|skilled", "The turret never dodges.", str, "turret")
@value("--distance", "UNITS", "Of the fights: 256, unless they need more.", int)
@value("--max-seconds", "S", "Of game time, after which a fight has timed out.", float, 300)
@value("--error", "PERCENT", "Of each monster's cost, at 95%: 5% unless given.")
@value("--trials", "N", "Fights for each cost, in place of --error.", int)
@options.seed
@options.workers
@sheets.no_cache
@sheets.outputs
def maps(
    names: tuple[str, ...],
    mod: options.Mod,
    no_cache: bool,
    files: sheets.Files,
    as_json: bool,
    **given: Unpack[MapOptions],
) -> None:
    """Each map's monsters and supplies on each skill, and whether its ammunition is enough.

    With no MAP, every map of the mod or, if it has none, of the IWAD.
    """
    from painchance.api import guard
    from painchance.report.maps.terminal import show_maps
    from painchance.report.maps.words import unread_line

    is_quiet = files.takes_stdout(as_json)
    game = mod.start()
    guard(files.to_guard(), game, also=given.get("iwad") or "")
    with progress_bar("cells") as progress:
        given |= {"cache": not no_cache, "progress": progress}
        result = game.map(*names, **given)
    sheets.say_cached(result.cached)
    if files.has_sheets:
        from painchance.report.maps.sheets import maps_csv, maps_post

        files.write_sheets(maps_csv(result), maps_post(result))
    for it in result.unread if is_quiet or as_json else ():
        say("warning", unread_line(it))
    if not is_quiet:
        print_result(result, as_json, show_maps)
    if files.html is not None:
        from painchance.report.html.maps import maps_page

        write_page(files.html, maps_page(result))
    if not result.maps:
        sys.exit(_BAD_INPUT)
