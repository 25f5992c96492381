"""`painchance threat`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import html as pages
from painchance.cli import options, sheets
from painchance.cli.options import value
from painchance.cli.terminal import print_result, progress_bar, refuse_file, say_if_number_misleads

if TYPE_CHECKING:
    from painchance.threat.run import ThreatOptions


@click.command(short_help="How dangerous each monster is, and what a flinch is worth.")
@click.argument("monsters", nargs=-1, metavar="[MONSTER]...")
@options.mods
@value("--distance", "UNITS", "One or several, as in 128,256,512. The middle one is ranked.")
@value("--seconds", "S", "The length of each fight.", float, 10)
@value("--trials", "N", "Fights for each figure: 100.", int)
@value("--weapons", "NAMES", "Whose flinches to value: all, none, or these.")
@value("--player", "turret|casual|skilled", "Who fires those weapons.", str, "turret")
@options.together(options.seed, options.skill, options.room, options.fire, options.workers)
@sheets.no_cache
@options.as_json
@pages.option
def threat(
    monsters: tuple[str, ...],
    mod: options.Mod,
    no_cache: bool,
    as_json: bool,
    html: str | None,
    **given: Unpack[ThreatOptions],
) -> None:
    """The damage a second that monsters deal to a player who does not shoot.

    With no MONSTER, it ranks them all. For those that are named, it adds other distances, and the
    share of that damage that each weapon's fire prevents.
    """
    from painchance.api import guard
    from painchance.report.balance.threat import show_threat

    for name in monsters:
        refuse_file(name)
    game = mod.start()
    say_if_number_misleads(game, *monsters)
    guard({"html": html}, game)
    with progress_bar("figures") as progress:
        given |= {"cache": not no_cache, "progress": progress}
        result = game.threat(*monsters, **given)
    sheets.say_cached(result.cached, "figure")
    warnings = dict.fromkeys(it for monster in result.monsters for it in monster.warnings)
    print_result(result, as_json, show_threat, warnings)
    if html is not None:
        from painchance.report.html.threat import threat_page

        pages.write_page(html, threat_page(result))
