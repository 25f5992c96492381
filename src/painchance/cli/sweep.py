"""`painchance duel --sweep`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from painchance.cli.terminal import print_json, print_page, progress_bar, say

if TYPE_CHECKING:
    from painchance.api import Game
    from painchance.balance.options import FightOptions
    from painchance.results.balance import SweepResult


def run_sweep(
    game: Game, a: str, b: str, sweep: str, as_json: bool, **options: Unpack[FightOptions]
) -> SweepResult:
    from painchance.report.sweep import show_sweep

    over, has_values, values = sweep.partition("=")
    with progress_bar("values") as progress:
        options["progress"] = progress
        result = game.sweep(a, b, over, values if has_values else None, **options)
    for warning in dict.fromkeys(it for point in result.points for it in point.duel.warnings):
        say("warning", warning)
    if as_json:
        print_json(result.as_json())
    else:
        print_page(show_sweep, result)
    return result
