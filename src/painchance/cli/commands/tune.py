"""`painchance tune`."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Unpack

import click

from painchance.cli import options, sheets
from painchance.cli.options import flag, value
from painchance.cli.terminal import print_result, progress_bar, say, say_if_number_misleads
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.balance.options import FightOptions


@click.command(short_help="Find the value of a property that meets a target.")
@click.argument("a")
@click.argument("b")
@click.argument("name", metavar="PROPERTY")
@click.option("--target", metavar="TEST", required=True, help='As in "shots<=2" or "wins>=90%".')
@value("--chance", "PERCENT", "Of fights that must meet it. Without it, their mean must.")
@value("--range between", "LOW:HIGH", "The values to search.")
@sheets.output("-o --output", "Write it as a patch; to a .dh file, as DECOHack.")
@flag("--decohack", "Use DECOHack's syntax, as is done unasked for a project built with it.")
@options.mods
@value("--trials", "N", "Fights at each value: 4000.", int)
@options.fight
@options.as_json
def tune(
    a: str,
    b: str,
    name: str,
    target: str,
    chance: str | None,
    between: str | None,
    output: str | None,
    decohack: bool,
    mod: options.Mod,
    as_json: bool,
    **given: Unpack[FightOptions],
) -> None:
    """Find the value of a property that meets a target, and print its patch lines.

    A and B are as in a duel. PROPERTY is B's, such as health or pain-chance, or is written as in
    imp.speed or frame.504.tics. A codepointer's argument is frame.1125.damage or ssg.fire.damage.
    """
    from painchance.api import guard
    from painchance.mods.outputs import stamped
    from painchance.report.balance.tune import show_tuning

    span = re.fullmatch(r"([0-9]{1,10}):([0-9]{1,10})", between or "")
    if between is not None and span is None:
        raise InputError(f"a range reads like 100:500, not {between!r}")
    is_quiet = sheets.takes_stdout(output, as_json)
    game = mod.start()
    say_if_number_misleads(game, a, b)
    guard({"output": sheets.file_of(output)}, game)
    with progress_bar("values") as progress:
        given["progress"] = progress
        ends = (int(span[1]), int(span[2])) if span else None
        result = game.tune(a, b, name, target, chance=chance, between=ends, **given)
    text = result.patch
    if decohack or (output or "").lower().endswith(".dh"):
        if result.decohack is None:
            raise InputError(f"DECOHack's syntax cannot set {result.property} to {result.value}")
        text, result = result.decohack, replace(result, is_decohack=True)
    sheets.write(output, stamped(text) if sheets.file_of(output) else text)
    for warning in result.duel.warnings:
        say("warning", warning)
    if not is_quiet:
        print_result(result, as_json, show_tuning)
