"""What a save did to the balance sheet, from the cells before it and after it."""

from __future__ import annotations

from dataclasses import dataclass, field

from painchance.balance.diff import moved
from painchance.results.balance import MEASURES, Cell, Change, TableResult, mean_of

# A cell is summed up by the first of these that moved.
_TELLING = "wins", "tics_to_kill", "shots", "threat", "pain_share"

Pairing = tuple[str, str]  # a weapon and a monster


@dataclass(slots=True)
class Moved:
    changes: dict[Pairing, dict[str, Change]] = field(default_factory=dict)  # by measure
    sides: dict[Pairing, tuple[Cell, Cell]] = field(default_factory=dict)  # of those that differ
    pending: int = 0

    @property
    def unclear(self) -> int:
        """How many cells differ, but by no more than the noise."""
        played = {key for key, (old, new) in self.sides.items() if old.duel and new.duel}
        return len(played - self.changes.keys())

    @property
    def broken(self) -> list[Cell]:
        return [new for _, new in self.sides.values() if new.duel is None]

    @property
    def fixed(self) -> list[Cell]:
        return [new for old, new in self.sides.values() if old.duel is None]


def what_moved(before: TableResult | None, after: TableResult) -> Moved:
    found = Moved(pending=sum(it.is_pending for it in after.cells))
    if before is None:
        return found
    earlier = {(it.weapon, it.monster): it for it in before.cells}
    for new in after.cells:
        old = earlier.get(pairing := (new.weapon, new.monster))
        if old and not (old.is_pending or new.is_pending) and _means(old) != _means(new):
            found.sides[pairing] = old, new
    for it in sorted(moved(before, after), key=_telling):
        found.changes.setdefault((it.weapon, it.monster), {})[it.measure] = it
    return found


def _means(cell: Cell) -> list[float]:
    return [mean_of(cell.duel, it) for it in MEASURES] if cell.duel else []


def _telling(change: Change) -> int:
    return _TELLING.index(change.measure) if change.measure in _TELLING else len(_TELLING)
