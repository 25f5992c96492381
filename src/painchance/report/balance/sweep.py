"""`duel --sweep` in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.report.balance.table import CUT_SHORT, figure, marked_mean, shared_notes
from painchance.report.duel.words import conditions, foot, name_rules, title_of
from painchance.report.text import counted
from painchance.results.balance import SweepResult
from painchance.spelling import first_few

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_COLUMNS = {
    "shots": "shots",
    "pain_share": "stunlock",
    "threat": "monster's damage",
    "wins": "wins",
    "tics_to_kill": "seconds",
}
_LONGEST_BAR = 60


def show_sweep(result: SweepResult, out: Terminal) -> None:
    duels = [it.duel for it in result.points]
    first = duels[0]
    out.paragraph(heading(result), "bold")
    out.paragraph(terms(result), "dim")
    if doubt := verdict(result):
        out.section(doubt, "red")
    out.line()
    longest = max(it.seconds_to_kill.mean for it in duels) or 1
    room = max(4, min(_LONGEST_BAR, out.width - 68))
    all_won = all(it.wins.a == it.trials for it in duels)
    columns = {name: it for name, it in _COLUMNS.items() if name != "wins" or not all_won}
    rows: list[list[object]] = [[result.property.rpartition(".")[2], *columns.values(), "+/-", ""]]
    for point in result.points:
        time = point.duel.seconds_to_kill
        means = (marked_mean(point.duel, it) for it in columns)
        margin = figure("seconds", time.ci95[1] - time.mean)
        margin = "" if time.min == time.max else margin
        rows.append([point.value, *means, margin, out.bar(room * time.mean / longest)])
    out.table(rows, left=(len(rows[0]) - 1,))
    said = [f"Unsupported (?): {it}." for duel in duels for it in duel.unsupported]
    said += [it for duel in duels for it in shared_notes(duel)]
    if not all_won:
        said.append(CUT_SHORT)
    out.remarks([*result.notes, *dict.fromkeys(said)])
    out.section(foot(first.seed, first.generator), "dim")


def heading(result: SweepResult) -> str:
    return f"{title_of(result.points[0].duel)}, by {varied(result)}"


def varied(result: SweepResult) -> str:
    return (result.label or result.property).removeprefix(f"{result.points[0].duel.b_label}.")


def terms(result: SweepResult) -> str:
    first = result.points[0].duel
    given = f"{name_rules(first.rules)}, {conditions(first.terms, result.property)}"
    return f"{given}. Means of {counted(first.trials, 'fight')} at each value."


def verdict(result: SweepResult) -> str:
    doubts = {
        "fights timed out": [it.value for it in result.points if it.duel.timeouts],
        "something is unsupported": [it.value for it in result.points if it.duel.unsupported],
    }
    said = [f"{what} at {first_few(list(map(str, at)))}" for what, at in doubts.items() if at]
    return f"The figures are incomplete: {'; '.join(said)}." if said else ""
