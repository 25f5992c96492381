"""The tables and bars of a `PainResult` that gives staggers skill by skill, as Quake's does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from painchance.report.pain import words
from painchance.results.bands import percent
from painchance.results.pain import DamageBand, Outcome, PainResult, PainTable
from painchance.results.summary import Spread

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
Row = list[str]

_BAR_WIDTH = 30
_SLOPE_ROWS = 5


def show_staggers(result: PainResult, out: Terminal) -> None:
    skills = words.each_skill(result)
    if any(it.trials for it in skills):
        header = ["Stagger", "Length", "Cooldown", *(it.skill_name for it in skills)]
        rows = _stagger_rows(skills)
        if len(rows) != 1:
            rows.append(["any", "", "", *(words.amount(it.expected, it) for it in skills)])
        if result.hits > 1:
            rows += _stream_rows(skills)
        out.line()
        out.headed(out.align([header, *rows], {0}), "bold")
        _explain_brackets(rows, out)

    charts = words.grouped(skills, lambda it: [("a first hit", it.first_hit, it.curve)])
    charts |= words.grouped(skills, lambda it: [("a hit just after a stagger", it.next_hit, ())])
    for (title, bands, curve), alike in charts.items():
        if bands:
            where = f" ({words.skill_names(alike)})" if len(alike) < len(skills) else ""
            out.section(f"Chance against damage, for {title}{where}")
            _show_chart(bands, curve, out)


def show_stagger_table(table: PainTable, out: Terminal) -> None:
    header = ["Monster", "Health", "Stagger", "Length", "Cooldown"]
    grid = [header + [it.skill_name for it in words.each_skill(table.monsters[0])]]
    blocks = []
    for result in words.own_first(table.monsters):
        skills = words.each_skill(result)
        rows = _stagger_rows(skills)
        if result.hits > 1 and result.trials:
            rows += _stream_rows(skills)
        name = words.name_of(result)
        health = f"{result.health:g}" if result.health else ""
        grid += [[name, health, *(rows[0] if rows else [])], *(["", "", *it] for it in rows[1:])]
        blocks.append((name, health, rows, words.remarks(skills)))

    # Where the names leave no room for a column of their own, each gets a line.
    lines = out.align(grid, {0, 2})
    if not (roomy := len(lines[0]) <= out.table_width):
        lines = [f"  {it}" for it in out.align((row[2:] for row in grid), {0})]
    indent = lines[0].index("Stagger")
    out.row((lines.pop(0), "bold"))
    for name, health, rows, remark in blocks:
        first, *rest = (lines.pop(0) for _ in rows or [[]])
        if not roomy:
            first, rest = name + (health and f", {health} health"), [first, *rest] if rows else []
        elif not rows and indent + out.cells(remark) <= out.width:
            first, remark = first + " " * (indent - out.cells(first)) + remark, ""
        out.row((name, "cyan"), first[len(name) :])
        for line in rest:
            out.row(line)
        out.paragraph(" " * indent + remark, "dim" if rows else "", indent)
    out.line()
    _explain_brackets((row for _, _, rows, _ in blocks for row in rows), out)
    out.paragraph(words.how_fired(*table.monsters))
    closing = "Name a monster for all its rules."
    if table.skipped:
        closing += f" {len(table.skipped)} support functions named monster_* are left out."
    out.paragraph(f"{words.closing(*table.monsters)} {closing}", "dim")


def _stagger_rows(skills: Sequence[PainResult]) -> list[Row]:
    """A row for each stagger. Nightmare's own timing is in brackets; others get a row each."""
    staggers: dict[str, dict[tuple[str, str], dict[int, str]]] = {}
    for column, result in enumerate(skills):
        for outcome in words.shown_outcomes(result):
            cells = staggers.setdefault(outcome.state, {}).setdefault(_timing(outcome), {})
            cells[column] = words.amount(outcome.expected if outcome.damage is None else 0, result)
    rows = []
    for state, timings in staggers.items():
        variants = list(timings.items())
        if len(variants) == 2 and list(variants[1][1]) == [len(skills) - 1]:
            (usual, cells), (nightmare, last) = variants
            length, cooldown = (
                a if a == b else f"{a} ({b})" for a, b in zip(usual, nightmare, strict=True)
            )
            variants = [((length, cooldown), cells | last)]
        for timing, cells in variants:
            rows.append([state, *timing, *(cells.get(n, "-") for n in range(len(skills)))])
    return rows


def _stream_rows(skills: Sequence[PainResult]) -> list[Row]:
    return [
        ["time staggered", "", "", *(_share(it.pain_share) for it in skills)],
        ["hits to kill", "", "", *(_count(it.hits_to_kill) for it in skills)],
    ]


def _explain_brackets(rows: Iterable[Row], out: Terminal) -> None:
    if any("(" in row[1] + row[2] for row in rows):
        out.paragraph("Times in brackets are nightmare's.", "dim")


def _timing(outcome: Outcome) -> tuple[str, str]:
    def seconds(value: float, span: tuple[float, float] | None) -> str:
        return f"{span[0]:.2g}-{span[1]:.2g} s" if span else f"{value:g} s"

    length = (
        "no end" if outcome.seconds is None else seconds(outcome.seconds, outcome.seconds_range)
    )
    return length, seconds(outcome.cooldown, outcome.cooldown_range) if outcome.cooldown else "none"


def _share(share: Spread | None) -> str:
    return "-" if share is None else f"{share.mean:.1%}"


def _count(count: Spread | None) -> str:
    if count is None:
        return "-"
    return f"{count.mean:g}" if count.min == count.max else f"{count.mean:.1f}"


def _show_chart(
    bands: Sequence[DamageBand], curve: Sequence[tuple[int, float]], out: Terminal
) -> None:
    rows: list[tuple[str, float | None]] = []
    names: dict[str, str] = {}
    animations_vary = len({band.states for band in bands if band.verdict == "always"}) > 1
    for band in bands:
        span = f"{band.low}+" if band.high is None else f"{band.low}-{band.high}"
        if animations_vary and band.states:
            more = len(band.states) - 1
            names[span] = band.states[0] + (f" and {more} more" if more else "")
        if band.verdict == "kills":
            rows.append((span, None))
        elif band.high == band.low:
            rows.append((str(band.low), band.chance[0]))
        elif abs(band.chance[1] - band.chance[0]) < 0.01:
            rows.append((span, sum(band.chance) / 2))
        else:
            rows += [(str(damage), chance) for damage, chance in _along(band, curve)]
    full, empty = ("#", ".") if out.options.ascii_only else ("\u2588", "\u00b7")
    width = max(len(label) for label, _ in rows)
    for label, chance in rows:
        start = f"  {label:>{width}}  "
        if chance is None:
            out.row(start, ("can kill it", "dim"))
        else:
            filled = round(chance * _BAR_WIDTH)
            bar = (full * filled, "green"), (empty * (_BAR_WIDTH - filled), "dim")
            out.row(start, *bar, f" {percent(chance)}  ", (names.get(label, ""), "dim"))


def _along(band: DamageBand, curve: Sequence[tuple[int, float]]) -> list[tuple[int, float]]:
    """A few measured points of a slope, spread over its height."""
    inside = [(d, c) for d, c in curve if band.low <= d and (band.high is None or d <= band.high)]
    if not inside:
        return [(band.low, band.chance[0]), *([(band.high, band.chance[1])] if band.high else [])]
    low, high = band.chance
    heights = [low + (high - low) * step / _SLOPE_ROWS for step in range(_SLOPE_ROWS + 1)]
    return sorted({min(inside, key=lambda point: abs(point[1] - height)) for height in heights})
