"""`painchance pain`."""

from __future__ import annotations

from typing import Any

import click

from painchance.cli import html as pages
from painchance.cli import options
from painchance.cli.options import value, values
from painchance.cli.terminal import print_result, progress_bar, refuse_file, say_if_number_misleads
from painchance.diagnostics import InputError


@click.command()
@click.argument("monster", required=False)
@options.mods
@value("--damage", "N", "Of each hit: 10 by default.", float)
@value(
    "--by",
    "ATTACK",
    "One shot of a weapon, a missile or a puff. In Quake, ten seconds of the mod's own "
    "axe, shotgun, ssg, nailgun, sng, grenade, rocket, lightning or impulse-N.",
)
@value("--type", "NAME", "A damage type. In Quake, a constant's name.")
@value("--armor-percent", "N", "ZDoom: armor on the monster that saves this much.", float)
@value("--protection", "FACTOR", "ZDoom: a PowerProtection on the monster.", float)
@value("--skill", "SKILL", "1 to 5 (in Quake, 0 to 3), or a name.")
@value("--hits", "N", "A stream of this many hits.", int)
@value("--interval", "SECONDS", "Between hits: 0.5 by default.", float)
@value("--at", "SECONDS", "The level clock at the first hit: 3 for Quake, 0 for ZDoom.", float)
@values("--set keys", "FIELD=VALUE", "Quake: a map key for the monster. Repeatable.")
@value("--trials", "N", "How many, where the answer has to be sampled.", int)
@options.seed
@options.as_json
@pages.option
def pain(
    monster: str | None,
    mod: options.Mod,
    keys: tuple[str, ...],
    as_json: bool,
    html: str | None,
    **question: Any,
) -> None:
    """How a monster reacts to being hit, and why.

    Gives each flinch's chance, length and cooldown, with the rules that decided. With no MONSTER,
    gives a table of them all. For Quake it runs the mod's own progs.dat.
    """
    from painchance.api import guard
    from painchance.report.pain.terminal import show_pain, warnings_of

    refuse_file(monster)
    game = mod.start()
    say_if_number_misleads(game, monster)
    guard({"html": html}, game)
    question["fields"] = dict(map(_key_and_value, keys))
    with progress_bar("Hitting") as progress:
        question["progress"] = progress
        answer = game.pain_table(**question) if monster is None else game.pain(monster, **question)
    if html is not None:
        from painchance.report.html.pain import pain_page

        pages.write_page(html, pain_page(answer))
    print_result(answer, as_json, show_pain, warnings_of(answer))


def _key_and_value(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not (equals and key.strip()):
        raise InputError(f"--set takes FIELD=VALUE, such as spawnflags=1, not {setting!r}")
    return key.strip(), value
