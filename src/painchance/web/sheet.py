"""The balance sheet as the workbench shows it: the report's grid, live, with what moved."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from painchance.report.balance.table import marked
from painchance.report.html.balance import figure, shift, table_page
from painchance.report.html.document import Cell, Document, Grid, Tabs
from painchance.results import balance
from painchance.results.actors import own_first
from painchance.results.balance import MEASURES, Change, TableResult, shown_mean
from painchance.results.duel import DuelResult
from painchance.web.forms import FIGHT, Options
from painchance.web.moved import Moved, Pairing, what_moved
from painchance.web.playing import Sheet
from painchance.web.question import Answer

_ARROW = "\u2192"


def slug(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())


def mean_text(duel: DuelResult, measure: str) -> str:
    return marked(duel, measure, figure(measure, shown_mean(duel, measure)))


@dataclass(frozen=True, slots=True)
class LiveSheet:
    table: TableResult  # with the last figures, for cells that are yet to be played
    page: Document  # without its grids
    grids: dict[str, Grid]  # by their measures' titles
    moved: Moved
    pending: frozenset[Pairing]
    options: Options

    @classmethod
    def of(cls, question: Sheet, answer: Answer[TableResult]) -> LiveSheet | None:
        if (table := answer.shown) is None:
            return None
        is_old = answer.value is None
        pending = frozenset(
            (it.weapon, it.monster) for it in table.cells if is_old or it.is_pending
        )
        moved = Moved(pending=len(pending)) if is_old else what_moved(answer.before, table)
        table = question.latest(answer.stale, table)
        page = table_page(table)
        grids = next(it.grids for _, it in page.sections if isinstance(it, Tabs))
        page.sections = [it for it in page.sections if not isinstance(it[1], Tabs)]
        return cls(table, page, grids, moved, pending, question.options)

    def title(self, wanted: str) -> str:
        return next((it for it in self.grids if slug(it) == wanted), next(iter(self.grids)))

    def grid(self, wanted: str = "", monster: str = "", most: int | None = None) -> Grid:
        """Of one measure: whole, or one monster's row, or the first rows."""
        title = self.title(wanted)
        measure = next(name for name, it in MEASURES.items() if it.title == title)
        cells = {(it.weapon, it.monster): it for it in self.table.cells}

        def live(cell: Cell) -> Cell:
            if cell.about[:1] != ("duel",):
                return cell
            pairing = cell.about[1], cell.about[2]
            if pairing in self.pending:
                return replace(cell, text=cell.text or "\u2026", heat=None, mark="pending")
            cell = replace(cell, about=self._about(cells[pairing]))
            if change := self.moved.changes.get(pairing, {}).get(measure):
                arrow = "\u25b2" if change.new > change.old else "\u25bc"
                detail = f"{arrow} was {self._sides(change)[0]}"
                return replace(cell, detail=detail, mark="moved")
            return cell

        grid = self.grids[title]
        rows = [it for it in grid.rows if monster in ("", it[0].about[-1])][:most]
        shown = [list(map(live, row)) for row in rows]
        return (
            Grid(grid.headings, shown, sortable=False)
            if monster or most
            else replace(grid, rows=shown)
        )

    def shifts(self) -> Grid:
        """Only the rows and columns in which something moved."""
        changes = self.moved.changes
        weapons, monsters = (
            own_first(it for it in entries if it.name in {key[side] for key in changes})
            for side, entries in enumerate((self.table.weapons, self.table.monsters))
        )

        def cell(pairing: Pairing) -> Cell:
            if pairing not in changes:
                return Cell("")
            change = next(iter(changes[pairing].values()))
            old, new = self._sides(change)
            unit = " s" if old.endswith(" s") and new.endswith(" s") else ""
            detail = f"{old.removesuffix(unit)} {_ARROW} {new}"
            if change.measure != "tics_to_kill":
                detail = f"{MEASURES[change.measure].title} {detail}"
            about = self._about(self.moved.sides[pairing][1])
            return replace(shift(change, detail), about=about)

        rows = [
            [
                Cell(row.label, about=("actor", row.name)),
                *(cell((it.name, row.name)) for it in weapons),
            ]
            for row in monsters
        ]
        caption = "Time to kill, unless a cell says otherwise. Orange rose and blue fell."
        return Grid(
            ["Monster", *(it.label for it in weapons)], rows, sortable=False, caption=caption
        )

    def pairing(self, cell: balance.Cell) -> str:
        labels = {it.name: it.label for it in (*self.table.weapons, *self.table.monsters)}
        return f"{labels[cell.weapon]} against {labels[cell.monster]}"

    def _sides(self, change: Change) -> list[str]:
        cells = self.moved.sides[change.weapon, change.monster]
        return [mean_text(it.duel, change.measure) for it in cells if it.duel]

    def _about(self, cell: balance.Cell) -> tuple[str, ...]:
        """The very fights of the cell, so that its duel has the same figures."""
        terms = {name: it for name, it in self.options if any(name == each.name for each in FIGHT)}
        terms |= {"trials": cell.duel.trials} if cell.duel else {}
        more = (str(1 if it is True else it) for pair in terms.items() for it in pair)
        return "duel", cell.weapon, cell.monster, *more
