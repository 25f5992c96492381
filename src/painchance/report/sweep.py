"""`duel --sweep` in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.report.duel_words import name_rules
from painchance.report.table import figure
from painchance.results.balance import SweepResult, mean_of

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_COLUMNS = {"shots": "shots", "pain_share": "stunlock", "damage_taken": "threat", "wins": "wins"}
_COLUMNS |= {"tics_to_kill": "seconds"}
_LONGEST_BAR = 24


def show_sweep(result: SweepResult, out: Terminal) -> None:
    duels = [it.duel for it in result.points]
    first = duels[0]
    out.paragraph(f"{first.a} against {first.b}, by {result.property}", "bold")
    runs = f"{first.trials:,} fights at each value, from seed {first.seed}"
    out.paragraph(
        f"{name_rules(first.rules)}. Means of {runs}, {first.generator} generator.", "dim"
    )
    out.line()
    longest = max(it.tics_to_kill.mean for it in duels) or 1
    room = max(4, min(_LONGEST_BAR, out.width - 61))
    rows: list[list[object]] = [[result.property.rpartition(".")[2], *_COLUMNS.values(), "+/-", ""]]
    for point in result.points:
        time = point.duel.tics_to_kill
        means = (figure(it, mean_of(point.duel, it)) for it in _COLUMNS)
        margin = figure("tics_to_kill", time.ci95[1] - time.mean)
        rows.append([point.value, *means, margin, out.bar(room * time.mean / longest)])
    out.table(rows, left=(len(rows[0]) - 1,))
    said = [f"Unsupported: {it}." for duel in duels for it in duel.unsupported]
    said += [it for duel in duels if not duel.timeouts for it in duel.notes]
    if any(it.wins.a < it.trials for it in duels):
        said.append("Where wins are under 100%, the means include fights that ended with no kill.")
    out.remarks(list(dict.fromkeys(said)))
