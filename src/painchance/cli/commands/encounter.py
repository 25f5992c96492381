"""`painchance encounter`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import html as pages
from painchance.cli import options
from painchance.cli.options import value, values
from painchance.cli.terminal import print_result, progress_bar, refuse_file

if TYPE_CHECKING:
    from painchance.encounter.options import EncounterOptions


@click.command(short_help="The chance to survive a fight in a real map.")
@click.argument("name", metavar="MAP")
@options.mods
@value("--iwad", "PATH", "The game under the mod. By default, the first that is found.")
@value("--at", "X,Y", "Where he starts. By default, at the map's own start.")
@value(
    "--angle", "DEGREES", "Which way he faces: 0 is east. With --at, to the nearest monster.", int
)
@values("--give", "WEAPON,...", "Each with full ammunition. Also backpack, keys or red-key.")
@values("--ammo", "TYPE=N", "As in shells=20.")
@value("--health", "N", "By default, as a new game starts.", int)
@value("--armor", "N", "Green below 200, and blue from there.", int, 0)
@values("--trigger", "LINE", "A linedef's number, to set off at the start.")
@value("--player", "turret|casual|skilled", "The turret never moves.", str, "skilled")
@options.skill
@value("--trials", "N", "Fights: 200.", int)
@options.seed
@value("--max-seconds", "S", "Of game time, after which a fight has timed out.", float, 600)
@value("--trial", "K", "Only this fight, from 0.", int)
@value("--export", "DIR", "Write that fight as a demo that a port plays.")
@options.workers
@options.as_json
@pages.option
def encounter(
    name: str, mod: options.Mod, as_json: bool, html: str | None, **given: Unpack[EncounterOptions]
) -> None:
    """Puts the moving player in a map with a loadout, against all that wakes.

    A fight ends when he is dead, or all that woke is.
    """
    from painchance.api import guard
    from painchance.frontend import can_export_map, encounter_footage
    from painchance.report.maps.encounter import show_encounter

    refuse_file(name)
    game = mod.start()
    guard({"export": given.get("export"), "html": html}, game, also=given.get("iwad") or "")
    with progress_bar("fights") as progress:
        given["progress"] = progress
        result = game.encounter(name, **given)
    show = partial(show_encounter, can_export=can_export_map(game))
    print_result(result, as_json, show, result.warnings)
    if html is not None:
        from painchance.report.html.encounter import encounter_page

        pages.write_page(html, encounter_page(result, encounter_footage(game, given, result)))
