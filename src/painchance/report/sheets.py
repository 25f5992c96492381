"""Tables and diffs as CSV and Markdown, with a mod's names kept as text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from painchance.report import diff, table
from painchance.report.text import printable
from painchance.results.balance import MEASURES, DiffResult, TableResult, mean_of

_FORMULA_STARTS = ("=", "+", "-", "@")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#!@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def table_csv(result: TableResult) -> str:
    """One row for each cell."""
    titles = (
        {it.name: it.title for it in result.weapons},
        {it.name: it.title for it in result.monsters},
    )
    head = ["weapon", "weapon_title", "monster", "monster_title", "rules", "generator", "seed"]
    rows: list[list[object]] = [[*head, "trials", "timeouts", "error", *MEASURES, "problem"]]
    for it in result.cells:
        row: list[object] = [it.weapon, titles[0][it.weapon], it.monster, titles[1][it.monster]]
        row += result.rules, result.generator, result.terms.seed
        if duel := it.duel:
            row += duel.trials, duel.timeouts, it.error, *(mean_of(duel, m) for m in MEASURES), ""
        else:
            row += 0, *[""] * (2 + len(MEASURES)), it.problem
        rows.append(row)
    return _csv(rows)


def diff_csv(result: DiffResult) -> str:
    """One row for each change."""
    head = "weapon", "monster", "measure", "old", "new", "change_low", "change_high"
    rows = [(it.weapon, it.monster, it.measure, it.old, it.new, *it.ci95) for it in result.changes]
    return _csv([head, *rows])


def table_markdown(result: TableResult) -> str:
    parts = [f"# {_escape(table.heading(result))}", _escape(table.terms(result))]
    for measure, title in table.SHOWN.items():
        parts += f"## {title}", _grid(table.grid(result, measure), texts=1)
    return _join([*parts, _bullets(table.remarks(result))])


def diff_markdown(result: DiffResult) -> str:
    parts = [f"# {_escape(diff.heading(result))}", _escape(diff.terms(result))]
    parts += _escape(diff.verdict(result)), _bullets([*result.unmatched, *result.notes])
    if result.changes:
        parts += "## Outcomes", _grid(diff.outcome_rows(result), texts=2)
    if result.definitions:
        rows = [(it.name, it.property, it.old, it.new) for it in result.definitions]
        parts += "## Definitions", _grid([("name", "property", "old", "new"), *rows], texts=4)
    return _join(parts)


def _csv(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([map(_field, row) for row in rows])
    return out.getvalue()


def _field(value: object) -> object:
    if not isinstance(value, str):
        return round(value, 4) if isinstance(value, float) else value
    # Where a spreadsheet splits at semicolons, what follows one starts a cell too.
    parts = printable(value).split(";")
    return ";".join(f"'{it}" if it.lstrip(' "').startswith(_FORMULA_STARTS) else it for it in parts)


def _escape(text: str) -> str:
    return _MARKUP.sub(lambda found: f"\\{found[0]}", printable(text))


def _grid(rows: Sequence[Sequence[str]], texts: int) -> str:
    lines = [list(map(_escape, row)) for row in rows]
    lines.insert(1, ["---" if place < texts else "--:" for place in range(len(rows[0]))])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _bullets(remarks: Iterable[str]) -> str:
    return "\n".join(f"- {_escape(it)}" for it in remarks)


def _join(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"
