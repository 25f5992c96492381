"""`table`, `diff` and `duel --sweep` as pages."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from painchance.report.balance import definitions
from painchance.report.balance import diff as diff_words
from painchance.report.balance import sweep as sweep_words
from painchance.report.balance import table as table_words
from painchance.report.balance.table import TO_KILL, marked, no_kill, shared_notes
from painchance.report.duel.words import title_of
from painchance.report.html.charts import Point, curve, histogram
from painchance.report.html.document import (
    Cell,
    Charts,
    Document,
    Grid,
    Histogram,
    Notes,
    Tabs,
    Tile,
)
from painchance.report.html.maps import add_map_changes
from painchance.results import balance
from painchance.results.actors import own_first
from painchance.results.balance import (
    MEASURES,
    Change,
    DiffResult,
    SweepResult,
    TableResult,
    shown_mean,
)
from painchance.results.duel import TICS_PER_SECOND, DuelResult

_UNITS = {"tics": (1 / TICS_PER_SECOND, " s"), "share": (100, "%"), "count": (1, "")}
_STAGGERS = {
    "stagger_chance": ("Chance of a stagger", 100, "%"),
    "stagger_seconds": ("Length of a stagger", 1, " s"),
    "cooldown_seconds": ("Cooldown", 1, " s"),
}
_MEANINGS = {
    "tics_to_kill": "From the first shot to the kill.",
    "shots": "Shots fired.",
    "ammo": "Ammunition spent.",
    "pain_share": "The share of the fight that the monster spent in pain.",
    "threat": "The damage that the monster dealt before it died.",
    "self_damage": "The damage that the player did to himself.",
    "pains": "Flinches of the monster.",
    "attacks": "Attacks that the monster got off.",
    "wins": "The share of fights that the player won.",
}
_MOST_COMPARED = 3


def _form(measure: str) -> tuple[str, float, str]:
    """Its title, and the scale and unit in which it is shown."""
    if measure in _STAGGERS:
        return _STAGGERS[measure]
    return MEASURES[measure].title, *_UNITS[MEASURES[measure].unit]


def figure(measure: str, value: float, sign: str = "") -> str:
    _, scale, unit = _form(measure)
    size = abs(value * scale)
    digits = 0 if size >= 1000 or not size else 1 if size >= 10 or unit == "%" else 2
    return f"{value * scale:{sign},.{digits}f}{unit}"


def _ci95(duel: DuelResult, measure: str) -> tuple[float, float] | None:
    """What never varied has an interval only for a fight unlike all of these, and shows none."""
    if measure == "wins":
        return None
    is_time = measure == "tics_to_kill"  # as exact as `shown_mean`
    it, scale = (duel.seconds_to_kill, TICS_PER_SECOND) if is_time else (getattr(duel, measure), 1)
    return None if it.min == it.max else (it.ci95[0] * scale, it.ci95[1] * scale)


def _doubts(*tables: TableResult) -> list[str]:
    duels = (cell.duel for table in tables for cell in table.cells if cell.duel)
    return list(dict.fromkeys(f"Unsupported: {it}." for duel in duels for it in duel.unsupported))


def table_page(table: TableResult) -> Document:
    title = table_words.heading(table, is_brief=True)
    page = Document(title, table_words.terms(table), table.terms.seed)
    page.verdict = table_words.verdict(table)
    page.doubts = _doubts(table)
    duels = [it.duel for it in table.cells if it.duel]
    grids = {MEASURES[it].title: _heat_map(table, it) for it in _MEANINGS}
    if all(it.wins.a == it.trials for it in duels):
        del grids[MEASURES["wins"].title]
    if not any(it.self_damage.max for it in duels):
        del grids[MEASURES["self_damage"].title]
    page.add("Weapons against monsters", Tabs(grids))
    problems: dict[str, list[balance.Cell]] = {}
    for it in table.cells:
        said = it.duel.warnings if it.duel else [f"Not played: {it.problem}"] * (not it.is_pending)
        for problem in said:
            problems.setdefault(problem, []).append(it)
    page.add("Warnings", Notes(table_words.placed(table, problems), alarming=True))
    notes = *_cell_notes(table, table.cells), *table_words.less_sure(table), *table.notes
    page.add("Notes", Notes(list(notes)))
    return page


def _cell_notes(table: TableResult, cells: Sequence[balance.Cell]) -> list[str]:
    """Each of the duels' notes once, with the fights that it is about."""
    found: dict[str, list[balance.Cell]] = {}
    for it in cells:
        for note in shared_notes(it.duel) if it.duel else ():
            found.setdefault(note, []).append(it)
    return table_words.placed(table, found)


def _heat_map(table: TableResult, measure: str) -> Grid:
    _, scale, unit = _form(measure)

    def warmth(duel: DuelResult) -> float:
        """By the logarithm, or one boss would leave every other cell pale."""
        return math.log1p(max(shown_mean(duel, measure), 0) * scale)

    def has_figure(duel: DuelResult) -> bool:
        return duel.wins.a > 0 or measure not in TO_KILL

    logs = [warmth(it) for cell in table.cells if (it := cell.duel) and has_figure(it)]
    least, most = min(logs, default=0), max(logs, default=0)

    def cell(duel: DuelResult | None) -> Cell:
        if duel is None or not has_figure(duel):
            return Cell("-", detail=no_kill(duel) or "no kill" if duel else "no fight")
        shown = _mean(duel, measure)
        heat = shown.order if unit == "%" else (warmth(duel) - least) / (most - least or 1)
        if duel.unsupported:
            return replace(shown, heat=heat, detail="unsupported")
        if duel.wins.a < duel.trials and measure != "wins":
            return replace(shown, heat=heat, detail=f"won {100 * duel.wins.a // duel.trials}%")
        return replace(shown, heat=heat)

    weapons, layout = table_words.layout(table)
    rows = []
    for monster, cells in layout.items():
        shown = (cell(it.duel) if it else Cell("") for it in cells)
        pairs = zip(weapons, shown, strict=True)
        linked = (replace(it, about=("duel", weapon.name, monster.name)) for weapon, it in pairs)
        rows.append([Cell(monster.label, about=("actor", monster.name)), *linked])
    caveat = f" {table_words.threat_caveat(table)}".replace("`", '"') * (measure == "threat")
    caption = (
        f"{_MEANINGS[measure]}{caveat} Means over all fights, won or not, with margins for 95% "
        "confidence. A stronger color is a higher figure."
    )
    return Grid(["Monster", *(it.label for it in weapons)], rows, caption=caption)


def diff_page(diff: DiffResult) -> Document:
    before, after = diff.before, diff.after
    title = diff_words.heading(diff, is_brief=True)
    page = Document(title, diff_words.terms(diff), diff.seed, diff_words.verdict(diff))
    pairings = {(it.weapon, it.monster) for it in diff.changes if not it.is_of_stagger}
    hits = {(it.weapon, it.monster) for it in diff.changes if it.is_of_stagger}
    edits = definitions.edits(diff)
    page.tiles = [Tile("Changes to definitions", f"{len(edits):,}")]
    if after:
        page.tiles.append(
            Tile("Matchups changed", f"{len(pairings):,}", f"of {len(after.cells):,}")
        )
    if diff.has_staggers:
        page.tiles.append(Tile("First hits whose staggers changed", f"{len(hits):,}"))
    page.doubts = diff_words.doubts(diff)
    if before and after:
        page.doubts += _doubts(before, after)
        changes = {it: [each for each in diff.changes if each.measure == it] for it in MEASURES}
        grids = {
            _form(name)[0]: _shifts(diff, after, found) for name, found in changes.items() if found
        }
        if grids:
            page.add("What moved", Tabs(grids))
        page.add("The largest changes", Charts(list(_compared(before, after, diff.changes))))
    page.add("On one side only", Notes(diff_words.unmatched(diff), alarming=True))
    for heading, (head, *figures) in diff_words.one_sided(diff).items():
        rows = [list(map(Cell, row)) for row in figures]
        page.add(heading, Grid([it.capitalize() for it in head], rows, _first(2), sortable=False))
    for kind, moved in diff_words.by_kind(diff).items():
        cause = "Hit" if moved[0].is_of_stagger else "Weapon"
        headings = ["Monster", cause, "Measure", "Before", "After", "Change"]
        rows = [_change_row(diff, it) for it in moved]
        page.add(f"{kind}, before and after", Grid(headings, rows, _first(3)))
    add_map_changes(page, diff.maps)
    if edits:
        rows = [
            [Cell(it.name, detail=it.kind), *map(Cell, (it.property, it.old or "-", it.new or "-"))]
            for it in edits
        ]
        page.add("Definitions", Grid(["Of", "Property", "Before", "After"], rows, _first(4)))
    notes = diff_words.notes(diff)
    was, now = (
        _cell_notes(it, [cell for cell in it.cells if (cell.weapon, cell.monster) in pairings])
        if it
        else []
        for it in (before, after)
    )
    notes += (f"Before only. {it}" for it in was if it not in now)
    notes += (it if it in was else f"After only. {it}" for it in now)
    page.add("Notes", Notes(notes))
    return page


def _first(columns: int) -> frozenset[int]:
    return frozenset(range(columns))


def _size(change: Change) -> float:
    """From -1 to 1."""
    return (change.new - change.old) / (max(abs(change.old), abs(change.new)) or 1)


def shift(change: Change, detail: str) -> Cell:
    text = figure(change.measure, change.new - change.old, "+")
    if text.endswith("%"):
        text = text.replace("%", " points")
    elif change.old:
        percent = 100 * (change.new / change.old - 1)
        text = f"{percent:+,.{0 if abs(percent) >= 10 else 1}f}%"
    size = _size(change)
    return Cell(text, size, math.copysign(0.15 + 0.85 * min(abs(size), 1), size), detail)


def _sides(diff: DiffResult, change: Change) -> Iterator[str]:
    duels = [it.duel for it in diff_words.cells_of(diff, change)] or [None, None]
    for duel, mean in zip(duels, (change.old, change.new), strict=True):
        text = figure(change.measure, mean)
        yield marked(duel, change.measure, text) if duel else text


def _shifts(diff: DiffResult, table: TableResult, changes: Sequence[Change]) -> Grid:
    cells = {}
    for it in changes:
        detail = " \u2192 ".join(_sides(diff, it))
        about = "duel", it.weapon, it.monster
        cells[it.weapon, it.monster] = replace(shift(it, detail), about=about)
    weapons = [it for it in own_first(table.weapons) if any(key[0] == it.name for key in cells)]
    rows = [
        [
            Cell(monster.label, about=("actor", monster.name)),
            *(cells.get((it.name, monster.name), Cell("")) for it in weapons),
        ]
        for monster in own_first(table.monsters)
        if any(key[1] == monster.name for key in cells)
    ]
    caption = "Orange went up, and blue went down. The rest did not change by more than the noise."
    return Grid(["Monster", *(it.label for it in weapons)], rows, caption=caption)


def _change_row(diff: DiffResult, change: Change) -> list[Cell]:
    measure = change.measure
    low, high = (figure(measure, it, "+").rstrip("%") for it in change.ci95)
    return [
        *(Cell(diff.label(it)) for it in (change.monster, change.weapon)),
        Cell(_form(measure)[0]),
        *map(Cell, _sides(diff, change), (change.old, change.new)),
        shift(change, low if low == high else f"{low} to {high}"),
    ]


def _compared(
    before: TableResult, after: TableResult, changes: Sequence[Change]
) -> Iterator[Histogram]:
    """Pairs of histograms, each pair on one axis."""
    times = sorted(
        (it for it in changes if it.measure == "tics_to_kill"), key=lambda it: -abs(_size(it))
    )
    for change in times[:_MOST_COMPARED]:
        old, new = (it.cell(change.weapon, change.monster).duel for it in (before, after))
        if old and new:
            axis = dict.fromkeys((*old.tics_to_kill.histogram, *new.tics_to_kill.histogram), 0)
            for when, it in ("Before", old), ("After", new):
                title = f"{when}: {title_of(it)}, in seconds"
                yield histogram(title, axis | it.tics_to_kill.histogram, *_UNITS["tics"])


def sweep_page(sweep: SweepResult) -> Document:
    duels = {it.value: it.duel for it in sweep.points}
    first = sweep.points[0].duel
    terms = f"{sweep_words.terms(sweep)} Bands and margins are for 95% confidence."
    page = Document(sweep_words.heading(sweep), terms, first.seed)
    label = sweep_words.varied(sweep)
    page.verdict = sweep_words.verdict(sweep)
    unsupported = (it for duel in duels.values() for it in duel.unsupported)
    page.doubts = [f"Unsupported: {it}." for it in dict.fromkeys(unsupported)]
    all_won = all(it.wins.a == it.trials for it in duels.values())
    titles = {name: MEASURES[name].title for name in _MEANINGS if name != "wins"}
    if not any(it.self_damage.max for it in duels.values()):
        del titles["self_damage"]
    if not all_won:
        titles = {"wins": f"{first.sides[0]} wins"} | titles | {"tics_to_kill": "Length of fight"}
    curves = []
    for measure, name in titles.items():
        _, scale, unit = _form(measure)
        points = []
        for value, duel in duels.items():
            ci95 = _ci95(duel, measure)
            band = (ci95[0] * scale, ci95[1] * scale) if ci95 else None
            points.append(Point(value, shown_mean(duel, measure) * scale, band))
        if any(it.y for it in points) and measure not in ("ammo", "pains", "attacks"):
            curves.append(curve(name, label, points, unit))
    page.add("Curves", Charts(curves))
    rows = [
        [Cell(f"{value:,}", value), *(_mean(duel, it) for it in titles)]
        for value, duel in duels.items()
    ]
    page.add("Figures", Grid([label, *titles.values()], rows, frozenset()))
    warnings = dict.fromkeys(it for duel in duels.values() for it in duel.warnings)
    page.add("Warnings", Notes(list(warnings), alarming=True))
    notes = list(sweep.notes)
    for note in dict.fromkeys(it for duel in duels.values() for it in duel.notes):
        values = [str(value) for value, duel in duels.items() if note in duel.notes]
        notes.append(note if len(values) == len(duels) else f"At {', '.join(values)}: {note}")
    page.add("Notes", Notes(notes))
    return page


def _mean(duel: DuelResult, measure: str) -> Cell:
    mean, ci95 = shown_mean(duel, measure), _ci95(duel, measure)
    margin = f"\u00b1{figure(measure, ci95[1] - mean)}" if ci95 and ci95[1] > mean else ""
    margin = margin if margin.strip("\u00b10. s%") else ""
    text = marked(duel, measure, figure(measure, mean))
    return Cell(text, mean, detail="" if text.startswith("<") else margin)
