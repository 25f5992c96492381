"""`duel --sweep` in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.report.balance.table import figure, first_few, marked_mean, shared_notes
from painchance.report.duel.words import conditions, name_generator, name_rules
from painchance.results.balance import SweepResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_COLUMNS = {"shots": "shots", "pain_share": "stunlock", "threat": "damage back", "wins": "wins"}
_COLUMNS |= {"tics_to_kill": "seconds"}
_LONGEST_BAR = 24


def show_sweep(result: SweepResult, out: Terminal) -> None:
    duels = [it.duel for it in result.points]
    first = duels[0]
    out.paragraph(f"{first.a} against {first.b}, by {result.property}", "bold")
    runs = f"{first.trials:,} fights at each value, from seed {first.seed}"
    terms = f"{name_rules(first.rules)}, {conditions(first.terms, result.property)}"
    out.paragraph(f"{terms}. Means of {runs}, with {name_generator(first.generator)}.", "dim")
    if doubt := verdict(result):
        out.section(doubt, "red")
    out.line()
    longest = max(it.seconds_to_kill.mean for it in duels) or 1
    room = max(4, min(_LONGEST_BAR, out.width - 66))
    rows: list[list[object]] = [[result.property.rpartition(".")[2], *_COLUMNS.values(), "+/-", ""]]
    for point in result.points:
        time = point.duel.seconds_to_kill
        means = (marked_mean(point.duel, it) for it in _COLUMNS)
        margin = figure("seconds", time.ci95[1] - time.mean)
        rows.append([point.value, *means, margin, out.bar(room * time.mean / longest)])
    out.table(rows, left=(len(rows[0]) - 1,))
    said = [f"Unsupported (?): {it}." for duel in duels for it in duel.unsupported]
    said += [it for duel in duels for it in shared_notes(duel)]
    if any(it.wins.a < it.trials for it in duels):
        said.append("Some fights ended with no kill, so a kill takes more than (>) this.")
    out.remarks([*result.notes, *dict.fromkeys(said)])


def verdict(result: SweepResult) -> str:
    doubts = {
        "fights timed out": [it.value for it in result.points if it.duel.timeouts],
        "something is unsupported": [it.value for it in result.points if it.duel.unsupported],
    }
    said = [f"{what} at {first_few(list(map(str, at)))}" for what, at in doubts.items() if at]
    return f"The figures are incomplete: {'; '.join(said)}." if said else ""
