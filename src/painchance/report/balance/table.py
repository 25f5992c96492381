"""`table` in the terminal, and the wording that its other forms share."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median_low
from typing import TYPE_CHECKING

from painchance.report.duel.words import conditions, foot, instant, is_instant, name_rules
from painchance.report.text import counted
from painchance.results.actors import own_first
from painchance.results.balance import MEASURES, Cell, Entry, TableResult, Undecided, shown_mean
from painchance.results.duel import CAUSES, TICS_PER_SECOND, DuelResult
from painchance.spelling import first_few

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
SHOWN = {
    "tics_to_kill": "Seconds to kill",
    "shots": "Shots to kill",
    "ammo": "Ammunition used",
    "pain_share": "Stunlock: the share of the fight that the monster spent in pain",
    "threat": "Damage that the monster dealt before it died",
}
TO_KILL = "tics_to_kill", "shots", "ammo"  # what a fight with no kill understates
CUT_SHORT = "A figure with > includes fights that ended with no kill, so the true one is higher."

_MOST_NAMED = 3
_OUTLYING = 2  # times the usual error
_REASONS = {"timeouts": "with timeouts", "unsupported": "with unsupported actions"}
_REASONS |= {"unplayed": "not played"}


def show_table(result: TableResult, out: Terminal) -> None:
    out.paragraph(heading(result), "bold")
    out.paragraph(terms(result), "dim")
    if doubt := verdict(result):
        out.section(doubt, "red")
    for measure, title in SHOWN.items():
        out.section(title)
        out.wide_table(grid(result, measure))
    out.section(threat_caveat(result), "dim")
    out.remarks(remarks(result))
    out.section(foot(result.terms.seed, result.generator), "dim")


def mod_name(files: Sequence[str], is_brief: bool = False) -> str:
    """A report that is passed on leaves out the folders. "." goes by its folder's name."""
    names = (os.path.basename(os.path.abspath(it)) if is_brief or it == "." else it for it in files)
    return " + ".join(names) or "the stock game"


def heading(result: TableResult, is_brief: bool = False) -> str:
    return f"The balance of {mod_name(result.files, is_brief)}"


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
    means = f"Means of {counted(result.trials, 'fight')}" if result.trials else ""
    said = f"{name_rules(result.rules)}, {conditions(result.terms)}", means + _precision(result)
    return " ".join(f"{it}." for it in said if it)


def _precision(result: TableResult) -> str:
    """Of the cells whose fights all ended. One with a timeout has no true mean to be near."""
    duels = [it.duel for it in result.cells if it.duel]
    if any(it.exhaustive for it in duels) and all(it.exhaustive or it.timeouts for it in duels):
        but = "" if all(it.exhaustive for it in duels) else ", except where noted"
        return f", which are all that are possible, so the means are exact{but}"
    usual, loose = _usual_error(result), loose_cells(result)
    if not usual:
        return ""
    if result.error is None:
        return f". The usual margin of shots and times is {usual:.1%}, at 95% confidence"
    errors = [it.error for it in _finished(result) if it not in loose] or [usual]
    is_all = not loose and len(errors) == sum(it.duel is not None for it in result.cells)
    within = f"within {max(*errors, 0.001):.1%}, at 95% confidence"
    return f". Shots and times are {within}{'' if is_all else ', except where noted'}"


def _finished(result: TableResult) -> list[Cell]:
    return [it for it in result.cells if it.duel and not it.duel.timeouts]


def _varies(duel: DuelResult | None) -> bool:
    """If not, its error only allows for a rare fight that none of these was like."""
    return duel is not None and any(it.min < it.max for it in (duel.shots, duel.tics_to_kill))


def _usual_error(result: TableResult) -> float:
    return median_low(
        [it.error for it in _finished(result) if it.error and _varies(it.duel)] or [0.0]
    )


def loose_cells(result: TableResult) -> list[Cell]:
    """Those that are far less sure than the headline says, the worst first."""
    bar = result.error or _OUTLYING * _usual_error(result)
    loose = (
        it for it in _finished(result) if it.error > bar and (result.error or _varies(it.duel))
    )
    return sorted(loose, key=lambda it: -it.error)


def verdict(result: TableResult) -> str:
    said, whole = [], len(result.cells)
    if pending := sum(it.is_pending for it in result.cells):
        said.append(f"{pending} of {whole} cells are still to be played.")
    doubts = [it.undecided for it in result.cells if it.undecided and not it.is_pending]
    if doubts:
        cells = f"{len(doubts)} of {counted(whole, 'cell')}"
        said.append(f"The figures of {cells} are incomplete: {count_reasons(doubts)}.")
    return " ".join(said)


def count_reasons(undecided: Sequence[Undecided]) -> str:
    counts = Counter(it.reason for it in undecided)
    return ", ".join(f"{count} {_REASONS[reason]}" for reason, count in counts.most_common())


def figure(measure: str, value: float, more_digits: int = 0) -> str:
    """A time is in seconds."""
    unit = MEASURES[measure].unit if measure in MEASURES else "count"
    if unit == "share" or measure == "stagger_chance":
        digits = 0 if value in (0, 1) or 0.1 <= value < 0.995 else 1
        return f"{value:.{digits + more_digits}%}"
    if value == 0:
        return "0"
    value /= TICS_PER_SECOND if unit == "tics" else 1
    digits = 2 if value < 10 else 1 if value < 100 else 0
    return f"{value:.{digits + more_digits}f}"


def is_unfinished(cell: Cell) -> bool:
    return cell.duel is not None and cell.duel.wins.a < cell.duel.trials


def no_kill(duel: DuelResult) -> str:
    """Why there is no figure for a kill, if every fight timed out and a limit is not the cause."""
    cause = next(iter(duel.timeout_causes), "outlasts")
    return CAUSES[cause].title if duel.timeouts == duel.trials and cause != "outlasts" else ""


def marked(duel: DuelResult, measure: str, text: str) -> str:
    """`>` is for a figure that was cut short, and `?` for one that lacks something unsupported."""
    is_cut = duel.wins.a < duel.trials if measure in TO_KILL else duel.timeouts > 0
    is_total = MEASURES[measure].unit != "share" and text != "0"  # a fist never uses more
    if measure == "tics_to_kill" and is_instant(duel):
        text = instant(duel)
    elif measure == "tics_to_kill" and not is_cut and not text.strip("0. s"):
        text = f"<0.01{' s' * text.endswith('s')}"
    return f"{'>' * (is_cut and is_total)}{text}{'?' * bool(duel.unsupported)}"


def marked_mean(duel: DuelResult | None, measure: str) -> str:
    if duel is None:
        return "n/a"
    if measure in TO_KILL and (cause := no_kill(duel)):
        return cause + "?" * bool(duel.unsupported)
    return marked(duel, measure, figure(measure, shown_mean(duel, measure)))


def layout(result: TableResult) -> tuple[list[Entry], dict[Entry, list[Cell | None]]]:
    """The columns, and each row's cells, with the mod's own first. None is still to be played."""
    cells = {(it.weapon, it.monster): it for it in result.cells if not it.is_pending}
    weapons = own_first(result.weapons)
    return weapons, {
        monster: [cells.get((it.name, monster.name)) for it in weapons]
        for monster in own_first(result.monsters)
    }


def grid(result: TableResult, measure: str) -> list[list[str]]:
    weapons, rows = layout(result)
    body = (
        [monster.label, *(marked_mean(it.duel, measure) if it else "" for it in cells)]
        for monster, cells in rows.items()
        if any(cells)
    )
    return [["", *(it.label for it in weapons)], *body]


def shared_notes(duel: DuelResult) -> list[str]:
    """A duel's notes, with its causes of timeouts put so that many cells can share them."""
    causes = [
        f'Time ran out ("{CAUSES[it].title}") because {CAUSES[it].meaning}.'
        for it in duel.timeout_causes
    ]
    # Those of a duel with timeouts start with their count, and then with one for each cause.
    return causes + list(duel.notes[len(causes) + 1 if causes else 0 :])


def remarks(result: TableResult) -> list[str]:
    """Each once, with the fights that it concerns."""
    found: dict[str, list[Cell]] = {}
    for cell in (it for row in layout(result)[1].values() for it in row if it):
        said = [f"Not played (n/a): {cell.problem}."]
        if duel := cell.duel:
            said = [f"Unsupported (?): {it}." for it in duel.unsupported]
            said += [f"Warning: {it.partition(' (called from ')[0]}." for it in duel.warnings]
            said += shared_notes(duel)
        for remark in said:
            found.setdefault(remark, []).append(cell)
    legend = [CUT_SHORT] * any(map(is_unfinished, result.cells))
    return [*legend, *placed(result, found), *less_sure(result), *result.notes]


def placed(result: TableResult, found: dict[str, list[Cell]]) -> list[str]:
    """Each remark with the cells that it is about, unless it says so itself."""
    labels = labels_of(result)
    # A heading that is the replacing class's own name needs no note to say so.
    entries = result.weapons + result.monsters
    evident = tuple(f"In this game {it.title or it.name} replaces " for it in entries)
    lines = []
    for remark, cells in found.items():
        where = _where(result, cells)
        is_plain = not where or (where in labels.values() and f"{where} " in remark)
        if not remark.startswith(evident):
            lines.append(remark if is_plain else f"{where}: {remark}")
    return lines


def less_sure(result: TableResult) -> list[str]:
    labels = labels_of(result)
    cells = [
        f"{labels[it.weapon]} against {labels[it.monster]} ({it.error:.0%})"
        for it in loose_cells(result)
    ]
    return [f"Wider margins: {first_few(cells)}."] if cells else []


def labels_of(result: TableResult) -> dict[str, str]:
    return {it.name: it.label for it in result.weapons + result.monsters}


def _where(result: TableResult, cells: list[Cell]) -> str:
    """Whole rows and columns go by their headings. Empty for the whole table."""
    if len(cells) == len(result.cells):
        return ""
    labels = labels_of(result)
    of_monster, of_weapon = Counter(it.monster for it in cells), Counter(it.weapon for it in cells)
    rows = [it for it, count in of_monster.items() if count == len(result.weapons)]
    columns = [it for it, count in of_weapon.items() if count == len(result.monsters) > 1]
    rest = (it for it in cells if it.monster not in rows and it.weapon not in columns)
    pairs = matchups((labels[it.weapon], labels[it.monster]) for it in rest)
    return "; ".join(filter(None, (first_few([labels[it] for it in rows + columns]), pairs)))


def matchups(pairs: Iterable[tuple[str, str]]) -> str:
    """The first few of these weapons and monsters, with those that fare alike put together."""
    weapons: dict[str, list[str]] = {}
    for weapon, monster in pairs:
        weapons.setdefault(monster, []).append(weapon)
    monsters: dict[tuple[str, ...], list[str]] = {}
    for monster, its in weapons.items():
        monsters.setdefault(tuple(its), []).append(monster)
    said = [f"{first_few(a)} against {first_few(b)}" for a, b in monsters.items()]
    rest = sum(len(a) * len(b) for a, b in list(monsters.items())[_MOST_NAMED:])
    return "; ".join(said[:_MOST_NAMED] + [f"and {counted(rest, 'other matchup')}"] * (rest > 0))
