"""`painchance pain`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from painchance.cli import html as pages
from painchance.cli import options
from painchance.cli.options import value, values
from painchance.cli.terminal import (
    print_json,
    progress_bar,
    refuse_file,
    say,
    say_if_interpreted,
    say_notices,
)
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from rich.console import Console

    from painchance.results.pain import PainResult, PainTable


@click.command()
@click.argument("monster", required=False)
@options.mods
@value("--damage", "N", "Of each hit: 10 by default.", float)
@value(
    "--by",
    "ATTACK",
    "One shot of a weapon, a missile or a puff. In Quake, ten seconds of a stock weapon's damage "
    "and rate: axe, shotgun, ssg, nailgun, sng, grenade, rocket or lightning.",
)
@value("--type", "NAME", "A damage type. In Quake, a constant's name.")
@value("--armor-percent", "N", "ZDoom: armor on the monster that saves this much.", float)
@value("--protection", "FACTOR", "ZDoom: a PowerProtection on the monster.", float)
@value("--skill", "SKILL", "1 to 5 (in Quake, 0 to 3), or a name.")
@value("--hits", "N", "A stream of this many hits.", int)
@value("--interval", "SECONDS", "Between hits: 0.5 by default.", float)
@value("--at", "SECONDS", "Quake: the level clock at the first hit: 3 by default.", float)
@values("--set keys", "FIELD=VALUE", "Quake: a map key for the monster. Repeatable.")
@value("--trials", "N", "How many, where the answer has to be sampled.", int)
@options.seed
@options.as_json
@pages.option
def pain(
    monster: str | None,
    files: tuple[str, ...],
    rules: str | None,
    complevel: int | None,
    keys: tuple[str, ...],
    as_json: bool,
    html: str | None,
    **question: Any,
) -> None:
    """How a monster reacts to being hit, and why.

    Gives each flinch's chance, length and cooldown, with the rules that decided. With no MONSTER,
    gives a table of them all. For Quake it runs the mod's own progs.dat.
    """
    from rich.console import Console

    from painchance.api import is_compiled, load
    from painchance.results.pain import FlinchResult

    refuse_file(monster)
    game = load(*files, rules=rules, complevel=complevel)
    say_notices(game.notices)
    question["fields"] = dict(map(_key_and_value, keys))
    console = Console(highlight=False)
    with progress_bar("Hitting") as progress:
        if monster is None:
            table = game.pain_table(**question, progress=progress)
        else:
            result = game.pain(monster, **question, progress=progress)
    if html is not None:
        from painchance.report.html.pain import pain_page

        pages.write_page(html, pain_page(table if monster is None else result))
    say_if_interpreted(is_compiled(game))
    if isinstance(table.monsters[0] if monster is None else result, FlinchResult):
        _show_flinches(table if monster is None else result, as_json, console)
        return
    from painchance.report.quake_pain import show_pain, show_pain_table, warnings_of

    for warning in warnings_of(table.monsters if monster is None else [result]):
        say("warning", warning)
    if as_json:
        print_json(table.as_json() if monster is None else result.as_json())
    elif monster is None:
        show_pain_table(table, console)
    else:
        show_pain(result, console)


def _show_flinches(answer: PainResult | PainTable, as_json: bool, console: Console) -> None:
    from painchance.report.pain import show_flinch, show_flinch_table
    from painchance.results.pain import FlinchResult, PainTable

    for warning in answer.warnings if isinstance(answer, FlinchResult) else ():
        say("warning", warning)
    if as_json:
        print_json(answer.as_json())
    elif isinstance(answer, FlinchResult):
        show_flinch(answer, console)
    elif isinstance(answer, PainTable):
        show_flinch_table(answer, console)


def _key_and_value(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not (equals and key.strip()):
        raise InputError(f"--set takes FIELD=VALUE, such as spawnflags=1, not {setting!r}")
    return key.strip(), value
