"""Tables and diffs as CSV and as a post, with a mod's names kept as text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

from painchance.report.balance import definitions, diff, table
from painchance.report.duel.words import foot
from painchance.report.maps.diff import map_change_rows, post_map_changes
from painchance.report.post import Post
from painchance.report.text import printable
from painchance.results.balance import MEASURES, Cell, DiffResult, TableResult, mean_of

# A column keeps its place, so new ones go at the end.
_LATER = ("threat", "self_damage")
_FIRST = [it for it in MEASURES if it not in _LATER]
_FORMULA_STARTS = ("=", "+", "-", "@")


def table_csv(result: TableResult) -> str:
    """One row for each cell."""
    titles = (
        {it.name: it.title for it in result.weapons},
        {it.name: it.title for it in result.monsters},
    )
    head = ["weapon", "weapon_title", "monster", "monster_title", "rules", "generator", "seed"]
    rows: list[list[object]] = [[*head, "trials", "timeouts", "error", *_FIRST, "problem"]]
    rows[0] += *_LATER, "undecided"
    for it in result.cells:
        row: list[object] = [it.weapon, titles[0][it.weapon], it.monster, titles[1][it.monster]]
        row += result.rules, result.generator, result.terms.seed
        if duel := it.duel:
            row += duel.trials, duel.timeouts, it.error, *(mean_of(duel, m) for m in _FIRST), ""
            row += (mean_of(duel, m) for m in _LATER)
        else:
            row += 0, *[""] * (2 + len(_FIRST)), it.problem, *[""] * len(_LATER)
        rows.append([*row, _doubt(it)])
    return csv_text(rows)


def diff_csv(result: DiffResult) -> str:
    """One row for each change, each figure that only one side has, and each undecided cell."""
    head = "weapon", "monster", "measure", "old", "new", "change_low", "change_high"
    rows: list[Sequence[object]] = [(*head, "status", "undecided")]
    sheets = [it for it in (result.after, result.before) if it]
    for it in result.changes:
        doubt = _doubt(*diff.cells_of(result, it))
        rows.append((it.weapon, it.monster, it.measure, it.old, it.new, *it.ci95, "changed", doubt))
    pairs = zip(*(it.cells for it in sheets), strict=True)
    lone = [(new, old) for new, old in pairs if (new.duel is None) != (old.duel is None)]
    for status, new, old in (
        *(("added", it, None) for it in result.added),
        *(("removed", None, it) for it in result.removed),
        *(("unmatched", *it) for it in lone),
    ):
        cells = [it for it in (new, old) if it]
        for measure in MEASURES:
            means = (mean_of(it.duel, measure) if it and it.duel else "" for it in (old, new))
            names = cells[0].weapon, cells[0].monster, measure
            rows.append((*names, *means, "", "", status, _doubt(*cells)))
    rows += ((it.weapon, it.monster, *[""] * 5, "undecided", it.message) for it in result.undecided)
    rows += (("", *it, "", "", "map", "") for it in map_change_rows(result.maps))
    return csv_text(rows)


def _doubt(*cells: Cell) -> str:
    return next((it.undecided.message for it in cells if it.undecided), "")


def table_post(result: TableResult) -> Post:
    post = Post(table.heading(result, is_brief=True))
    post.paragraph(table.terms(result))
    post.paragraph(table.verdict(result))
    for measure, title in table.SHOWN.items():
        post.heading(title)
        post.grid(table.grid(result, measure))
    post.paragraph(table.threat_caveat(result).replace("`", '"'))
    post.bullets(table.remarks(result))
    post.paragraph(foot(result.terms.seed, result.generator))
    return post


def diff_post(result: DiffResult) -> Post:
    post = Post(diff.heading(result, is_brief=True))
    post.paragraph(diff.terms(result))
    post.paragraph(diff.verdict(result))
    post.bullets([*diff.unmatched(result), *diff.doubts(result), *diff.notes(result)])
    for title, changes in diff.by_kind(result).items():
        post.heading(title)
        post.grid(diff.outcome_rows(result, changes), texts=2)
    for title, figures in diff.one_sided(result).items():
        post.heading(title)
        post.grid(figures, texts=2)
    post_map_changes(result.maps, post)
    if edits := definitions.edits(result):
        rows = [(it.name, it.property, it.old, it.new) for it in edits]
        post.heading("Definitions")
        post.grid([("name", "property", "old", "new"), *rows], 4, definitions.summary(edits))
    post.paragraph(diff.seeds(result))
    return post


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([map(_field, row) for row in rows])
    return out.getvalue()


def _field(value: object) -> object:
    if not isinstance(value, str):
        return round(value, 4) if isinstance(value, float) else value
    # Where a spreadsheet splits at semicolons, what follows one starts a cell too.
    parts = printable(value).split(";")
    return ";".join(f"'{it}" if it.lstrip(' "').startswith(_FORMULA_STARTS) else it for it in parts)
