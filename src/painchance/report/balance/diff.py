"""`diff` in the terminal, and the wording that its other forms share."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from painchance.report.balance import table
from painchance.report.balance.definitions import edits, summary
from painchance.report.duel.words import conditions, foot, name_rules
from painchance.report.maps.diff import show_map_changes
from painchance.report.text import counted
from painchance.results.actors import own_first
from painchance.results.balance import Cell, Change, DiffResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_COLUMNS = {
    "tics_to_kill": "seconds",
    "shots": "shots",
    "ammo": "ammo",
    "pain_share": "stunlock",
    "threat": "monster's damage",
    "self_damage": "self-damage",
    "damage_taken": "damage taken",
    "pains": "flinches",
    "attacks": "attacks",
    "wins": "wins",
    "stagger_chance": "chance",
    "stagger_seconds": "seconds",
    "cooldown_seconds": "cooldown",
}
_MINOR = ("pains", "attacks", "damage_taken")  # they mostly follow from the others
_NAME = re.compile(
    r"(?:^|(?<=\()|(?<=, )|(?<=against )|(?<=monster )|(?<=weapon )|(?<=monsters )|(?<=weapons ))"
    r"[\w+-]+(?=$|[,)]| against | cannot )"
)


def show_diff(result: DiffResult, out: Terminal) -> None:
    out.paragraph(heading(result), "bold")
    out.paragraph(terms(result), "dim")
    if found := edits(result):
        out.section("Definitions")
        for line in summary(found):
            out.paragraph(line, indent=4)
    for title, changes in by_kind(result).items():
        out.section(f"{title} (means, old -> new)")
        _show_changes(result, changes, out)
    for title, rows in one_sided(result).items():
        out.section(title)
        out.table(rows, left=(0, 1))
    show_map_changes(result.maps, out)
    out.remarks([*unmatched(result), *doubts(result), *notes(result)])
    out.section(verdict(result))
    out.paragraph(seeds(result), "dim")


def unmatched(result: DiffResult) -> list[str]:
    return [f"{_labelled(result, it)}." for it in result.unmatched]


def notes(result: DiffResult) -> list[str]:
    said = (
        it.replace("Cells in which some trials", "Matchups in which some fights")
        for it in result.notes
    )
    return [_labelled(result, it) for it in said]


def _labelled(result: DiffResult, sentence: str) -> str:
    """These sentences are in JSON too, which keeps their released words."""
    return _NAME.sub(lambda it: result.label(it[0]), sentence)


def ordered(result: DiffResult) -> list[Change]:
    """The mod's own monsters first."""
    monsters = own_first(result.after.monsters) if result.after else []
    places = {it.name: place for place, it in enumerate(monsters)}
    return sorted(result.changes, key=lambda it: places.get(it.monster, len(places)))


def by_kind(result: DiffResult) -> dict[str, list[Change]]:
    found: dict[str, list[Change]] = {}
    for it in ordered(result):
        found.setdefault("Staggers" if it.is_of_stagger else "Outcomes", []).append(it)
    return found


def cells_of(result: DiffResult, change: Change) -> list[Cell]:
    """The old and the new. A stagger has none."""
    sheets = () if change.is_of_stagger else (result.before, result.after)
    return [it.cell(change.weapon, change.monster) for it in sheets if it]


def _show_changes(result: DiffResult, changes: list[Change], out: Terminal) -> None:
    """A table for each monster or, if they are fewer, for each weapon."""
    major = {(it.weapon, it.monster) for it in changes if it.measure not in _MINOR}
    shown = [
        it for it in changes if it.measure not in _MINOR or (it.weapon, it.monster) not in major
    ]
    by_weapon = len({it.weapon for it in shown}) < len({it.monster for it in shown})
    groups: dict[str, list[Change]] = {}
    for it in shown:
        groups.setdefault(it.weapon if by_weapon else it.monster, []).append(it)
    title, label = (1, 0) if by_weapon else (0, 1)
    for group in groups.values():
        head, *rows = outcome_rows(result, group)
        out.line()
        body = [[row[label], *row[2:]] for row in rows]
        out.wide_table([[rows[0][title], *head[2:]], *body])


def heading(result: DiffResult, is_brief: bool = False) -> str:
    sides = result.old_files, result.new_files
    is_brief = is_brief and len({table.mod_name(it, is_brief) for it in sides}) == len(set(sides))
    old, new = (table.mod_name(it, is_brief) for it in sides)
    return f"From {old} to {new}"


def terms(result: DiffResult) -> str:
    rules = name_rules(result.old_rules, result.new_rules)
    if (after := result.after) is None:
        return f"{rules}. First hits on a fresh monster."
    staggers = " Staggers are of first hits on a fresh monster." * result.has_staggers
    fights = f"{counted(after.trials, 'fight')} on each side, with the same dice"
    return f"{rules}, {conditions(after.terms)}. {fights}.{staggers}"


def seeds(result: DiffResult) -> str:
    return foot(result.seed, result.after.generator) if result.after else f"Seed {result.seed}."


def one_sided(result: DiffResult) -> dict[str, list[list[str]]]:
    """The figures of what only one mod has, under their headings."""
    head = ["monster", "weapon", *(_COLUMNS[it] for it in table.SHOWN)]

    def row(cell: Cell) -> list[str]:
        return [
            result.label(cell.monster),
            result.label(cell.weapon),
            *(table.marked_mean(cell.duel, it) for it in table.SHOWN),
        ]

    sides = {"Only in the new mod": result.added, "Only in the old mod": result.removed}
    return {title: [head, *map(row, cells)] for title, cells in sides.items() if cells}


def doubts(result: DiffResult) -> list[str]:
    """Each reason once, with the cells that it is about."""
    alone = filter(None, (it.undecided for it in result.added + result.removed))
    found: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for head, cells in ("Cannot tell", result.undecided), ("Incomplete", alone):
        for it in cells:
            pair = result.label(it.weapon), result.label(it.monster)
            found.setdefault((head, it.message), []).append(pair)
    said = [f"{head} for {table.matchups(pairs)}: {why}." for (head, why), pairs in found.items()]
    return said + [f"No fights were compared: {result.not_fought}."] * bool(result.not_fought)


def verdict(result: DiffResult) -> str:
    if not result.undecided:
        return _judged(result)
    whole = f" of {len(result.after.cells)}" if result.after and not result.has_staggers else ""
    cells = f"{len(result.undecided)}{whole} matchups ({table.count_reasons(result.undecided)})"
    if result.changed:
        return f"{_judged(result)} Cannot tell for {cells}."
    return f"Cannot tell whether play has changed: nothing can be judged in {cells}."


def _judged(result: DiffResult) -> str:
    if result.identical:
        kinds = ["fight"] * bool(result.after) + ["stagger"] * result.has_staggers
        if result.maps and result.maps.changes:
            return "Every fight compared came out the same, but the maps' budgets change."
        return f"Play is unchanged: every {' and '.join(kinds)} compared came out the same."
    if not result.changes:
        if result.unmatched:
            return (
                "Some fights can be played on one side only. In the others, no outcome changes by "
                "more than the noise."
            )
        return "Some fights differ, but no outcome changes by more than the noise."
    counts = Counter(
        it[0] for it in {(it.is_of_stagger, it.weapon, it.monster) for it in result.changes}
    )
    said = []
    if result.after:
        said.append(f"{counts[False]} of {counted(len(result.after.cells), 'matchup')}")
    if result.has_staggers:
        said.append(f"the staggers of {counted(counts[True], 'first hit')}")
    return f"Play has changed, by more than the noise, in {' and in '.join(said)}."


def outcome_rows(result: DiffResult, changes: Sequence[Change]) -> list[list[str]]:
    """A heading, and a row for each cell that has one of these changes, which are of one kind."""
    measures = [name for name in _COLUMNS if any(it.measure == name for it in changes)]
    rows = [
        [
            "monster",
            "hit" if changes[0].is_of_stagger else "weapon",
            *(_COLUMNS[it] for it in measures),
        ]
    ]
    for (monster, weapon), group in groupby(changes, lambda it: (it.monster, it.weapon)):
        texts = {it.measure: _move(result, it) for it in group}
        names = result.label(monster), result.label(weapon)
        rows.append([*names, *(texts.get(it, "") for it in measures)])
    return rows


def _move(result: DiffResult, change: Change) -> str:
    for more_digits in range(3):  # until the change shows
        texts = [table.figure(change.measure, it, more_digits) for it in (change.old, change.new)]
        if texts[0] != texts[1]:
            break
    duels = [it.duel for it in cells_of(result, change) if it.duel]
    causes = [table.no_kill(it) * (change.measure in table.TO_KILL) for it in duels]
    for side, duel in enumerate(duels):
        cause = causes[side] if len(set(causes)) > 1 else ""  # one cause on both hides the change
        texts[side] = cause or table.marked(duel, change.measure, texts[side])
    return " -> ".join(texts)
