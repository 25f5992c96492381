"""`table` in the terminal, and the wording that its other forms share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from painchance.report.duel.words import conditions, name_generator, name_rules
from painchance.results.balance import MEASURES, Cell, TableResult, Undecided, shown_mean
from painchance.results.duel import CAUSES, TICS_PER_SECOND, DuelResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
SHOWN = {
    "tics_to_kill": "Seconds to kill",
    "shots": "Shots to kill",
    "ammo": "Ammunition used",
    "pain_share": "Stunlock: the part of the fight that the monster spent in pain",
    "threat": "Damage that the monster dealt before it died",
}
TO_KILL = "tics_to_kill", "shots", "ammo"  # what a fight with no kill understates

_MOST_NAMED = 3
_REASONS = {"timeouts": "with timeouts", "unsupported": "with unsupported actions"}
_REASONS |= {"unplayed": "not played"}


def show_table(result: TableResult, out: Terminal) -> None:
    out.paragraph(heading(result), "bold")
    out.paragraph(terms(result), "dim")
    if result.undecided:
        out.section(verdict(result), "red")
    for measure, title in SHOWN.items():
        out.section(title)
        out.wide_table(grid(result, measure))
    out.paragraph(threat_caveat(result), "dim")
    out.remarks(remarks(result))


def mod_name(files: Sequence[str]) -> str:
    return ", ".join(files) or "the stock game"


def heading(result: TableResult) -> str:
    return f"The balance of {mod_name(result.files)}"


def threat_caveat(result: TableResult) -> str:
    """That figure mostly tells how long a monster lives, and is easily taken for its danger."""
    given = result.terms
    habits = ["stands still"] * (given.player == "turret") + ["shoots first"] * (not given.awake)
    who = f", and this player {' and '.join(habits)}" if habits else ""
    return (
        f"That damage is not how dangerous a monster is: it grows with its health{who}. "
        "`painchance threat` ranks the monsters."
    )


def terms(result: TableResult) -> str:
    worst = max(it.error for it in result.cells)
    is_exact = all(it.duel.exhaustive for it in result.cells if it.duel)
    error = "exact" if is_exact else f"within {worst:.1%} for shots and time, at 95% confidence"
    return (
        f"{name_rules(result.rules)}, {conditions(result.terms)}. {result.trials:,} fights from "
        f"seed {result.terms.seed}, with {name_generator(result.generator)}. The figures are "
        f"means, {error}."
    )


def verdict(result: TableResult) -> str:
    if not result.undecided:
        return ""
    cells = f"{len(result.undecided)} of {len(result.cells)} cells"
    return f"The figures of {cells} are incomplete: {count_reasons(result.undecided)}."


def count_reasons(undecided: Sequence[Undecided]) -> str:
    counts = Counter(it.reason for it in undecided)
    return ", ".join(f"{count} {_REASONS[reason]}" for reason, count in counts.most_common())


def figure(measure: str, value: float, more_digits: int = 0) -> str:
    """A time is in seconds."""
    unit = MEASURES[measure].unit if measure in MEASURES else "count"
    if unit == "share" or measure == "stagger_chance":
        digits = 0 if value in (0, 1) or 0.1 <= value < 0.995 else 1
        return f"{value:.{digits + more_digits}%}"
    value /= TICS_PER_SECOND if unit == "tics" else 1
    digits = 2 if value < 10 else 1 if value < 100 else 0
    return f"{value:.{digits + more_digits}f}"


def is_unfinished(cell: Cell) -> bool:
    return cell.duel is not None and cell.duel.wins.a < cell.duel.trials


def no_kill(duel: DuelResult) -> str:
    """Why there is no figure for a kill, if every fight timed out and a limit is not the cause."""
    cause = next(iter(duel.timeout_causes), "")
    return CAUSES[cause].title if duel.timeouts == duel.trials and cause != "outlasts" else ""


def marked(duel: DuelResult, measure: str, text: str) -> str:
    """`>` is for a figure that was cut short, and `?` for one that lacks something unsupported."""
    is_cut = duel.wins.a < duel.trials if measure in TO_KILL else duel.timeouts > 0
    is_total = MEASURES[measure].unit != "share"
    return f"{'>' * (is_cut and is_total)}{text}{'?' * bool(duel.unsupported)}"


def marked_mean(duel: DuelResult | None, measure: str) -> str:
    if duel is None:
        return "n/a"
    if measure in TO_KILL and (cause := no_kill(duel)):
        return cause + "?" * bool(duel.unsupported)
    return marked(duel, measure, figure(measure, shown_mean(duel, measure)))


def grid(result: TableResult, measure: str) -> list[list[str]]:
    def text(cell: Cell) -> str:
        return marked_mean(cell.duel, measure)

    cells, wide = result.cells, len(result.weapons)
    rows = [["", *(it.label for it in result.weapons)]]
    for place, monster in enumerate(result.monsters):
        rows.append([monster.label, *map(text, cells[place * wide : (place + 1) * wide])])
    return rows


def shared_notes(duel: DuelResult) -> list[str]:
    """A duel's notes, with its causes of timeouts put so that many cells can share them."""
    causes = [
        f"{CAUSES[it].title.capitalize()}: {CAUSES[it].meaning}." for it in duel.timeout_causes
    ]
    # Those of a duel with timeouts start with their count, and then with one for each cause.
    return causes + list(duel.notes[len(causes) + 1 if causes else 0 :])


def remarks(result: TableResult) -> list[str]:
    """Each once, with the fights that it concerns."""
    found: dict[str, list[Cell]] = {}
    # A heading that is the replacing class's own name needs no note to say so.
    evident = tuple(f"In this game {it.label} replaces " for it in result.weapons + result.monsters)
    for cell in result.cells:
        said = [f"Not played (n/a): {cell.problem}."]
        if duel := cell.duel:
            said = [f"Unsupported (?): {it}." for it in duel.unsupported]
            said += [f"Warning: {it}." for it in duel.warnings]
            if is_unfinished(cell):
                said.append("Some fights ended with no kill, so a kill takes more than (>) this.")
            said += [it for it in shared_notes(duel) if not it.startswith(evident)]
        for remark in said:
            found.setdefault(remark, []).append(cell)
    return [*(f"{it} ({_where(result, cells)})" for it, cells in found.items()), *result.notes]


def _where(result: TableResult, cells: list[Cell]) -> str:
    weapons, monsters = {it.weapon for it in cells}, {it.monster for it in cells}
    if len(monsters) == 1 and len(cells) == len(result.weapons) > 1:
        return f"all against {cells[0].monster}"
    if len(weapons) == 1 and len(cells) == len(result.monsters) > 1:
        return f"all with {cells[0].weapon}"
    return first_few([f"{it.weapon} against {it.monster}" for it in cells])


def first_few(names: Sequence[str]) -> str:
    more = f", and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more
